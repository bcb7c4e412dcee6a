//! What a messaging app shows for a link to one of our pages.
//!
//! It follows from the shape of the address alone. Looking a party up would let link scrapers use
//! up an address's guesses at codes, and would tell them who is playing.

use crate::keys::Code;

/// Pages whose names could pass for a party's code.
const FIVE_LETTER_PAGES: [&str; 3] = ["clubs", "learn", "print"];

/// Some apps show only the title, so it must do alone.
fn title_and_description(path: &str) -> (&'static str, &'static str) {
    let path = path.trim_matches('/');
    if path.starts_with("results/") {
        ("Our Bunco results", "See who won the prizes, and how everyone did.")
    } else if path.starts_with("club/") {
        ("Our Bunco club", "Say if you can come, and see the dates and the standings.")
    } else if Code::parse(path).is_some() && !FIVE_LETTER_PAGES.contains(&path) {
        ("You’re invited to Bunco!", "Tap to join the party. There is nothing to install.")
    } else {
        ("Bunco!", "Three dice, six rounds, all luck. Play the computer, or host a party.")
    }
}

/// The page with Open Graph tags for `path`. Scrapers want the picture's address in full.
pub fn add_to(page: &str, origin: &str, path: &str) -> String {
    let (title, description) = title_and_description(path);
    let picture = format!("{origin}/preview.png");
    let tags = [
        ("title", title),
        ("description", description),
        ("image", &quick_xml::escape::escape(&picture)),
        ("image:width", "1200"),
        ("image:height", "630"),
    ]
    .map(|(name, content)| format!(r#"<meta property="og:{name}" content="{content}" />"#))
    .concat();
    // Without this, some apps shrink the picture to a thumbnail.
    let large = r#"<meta name="twitter:card" content="summary_large_image" />"#;
    page.replacen("</head>", &format!("{tags}{large}</head>"), 1)
}
