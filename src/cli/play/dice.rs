//! Dice in text. Those that count differ in shape as well as color.

use anstyle::Style;
use bunco_engine::Face;

use crate::cli::style::{FAINT, paint};

/// A die, and its color if it counts.
pub type Lit = (Face, Option<Style>);

const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// Three dice side by side, five rows high.
pub fn large(dice: [Lit; 3]) -> [String; 5] {
    let drawn = dice.map(|(face, light)| {
        let (top, wall, bottom) = match light {
            Some(_) => ("╔═══════╗", '║', "╚═══════╝"),
            None => ("╭───────╮", '│', "╰───────╯"),
        };
        let [a, b, c] = PIPS[usize::from(face.get()) - 1].map(|row| format!("{wall} {row} {wall}"));
        [top, &a, &b, &c, bottom].map(|row| paint(light.unwrap_or_default(), row))
    });
    std::array::from_fn(|row| drawn.each_ref().map(|die| die[row].as_str()).join(" "))
}

/// Three dice on one line.
pub fn small(dice: [Lit; 3]) -> String {
    dice.map(|(face, light)| match light {
        Some(style) => paint(style, format_args!("[{face}]")),
        None => paint(FAINT, format_args!(" {face} ")),
    })
    .concat()
}
