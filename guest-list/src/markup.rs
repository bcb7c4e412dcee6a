//! What chat programs and terminals leave in text that is copied from them.

/// Takes out a terminal's color codes, whose semicolons would otherwise split a name.
pub fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let after_codes = pieces.map(|piece| {
        let rest = piece.trim_start_matches(|c| matches!(c, '0'..='?'));
        rest.strip_prefix(|c| matches!(c, '@'..='~')).unwrap_or(rest)
    });
    [first].into_iter().chain(after_codes).collect()
}

/// Takes Markdown's marks from around words, and trims. A bullet, or a mark within a word, stays.
pub fn without_emphasis(text: &str) -> String {
    if !text.contains(['*', '_', '`']) {
        return text.trim().to_owned();
    }
    let marks = ["__", "*", "_", "`"];
    marks.into_iter().fold(text.replace("**", ""), |text, mark| unwrap(&text, mark)).trim().into()
}

fn unwrap(text: &str, mark: &str) -> String {
    let (mut plain, mut copied, mut opened) = (String::new(), 0, None);
    let is_edge = |outside: Option<char>, inside: Option<char>| {
        !outside.is_some_and(char::is_alphanumeric) && inside.is_some_and(|c| !c.is_whitespace())
    };
    for (at, _) in text.match_indices(mark) {
        let end = at + mark.len();
        let (before, after) = (text[..at].chars().next_back(), text[end..].chars().next());
        match opened {
            Some(start) if is_edge(after, before) => {
                plain.extend([&text[copied..start], &text[start + mark.len()..at]]);
                (copied, opened) = (end, None);
            }
            _ if is_edge(before, after) => opened = Some(at),
            _ => {}
        }
    }
    plain + &text[copied..]
}
