//! What the narrator calls people, tables and rolls.

use std::cmp::Reverse;

use bunco_engine::night::Night;
use bunco_engine::rules::Words;
use bunco_engine::text::{capitalized, count};
use bunco_engine::{Player, Score, Scored, Seat, Side, Table, TablePlay};

use super::YOU;
use crate::names::COMPUTERS;

/// More scores than this would not fit beside the dice.
const SIDES_SHOWN: usize = 4;

pub fn name(night: &Night, player: Player) -> String {
    match player.index().checked_sub(1) {
        None => "You".into(),
        Some(_) if night.roster().is_ghost(player) => "Ghost".into(),
        Some(_) if night.roster().head_count() == 2 => "Computer".into(),
        Some(index) => match (COMPUTERS[index % COMPUTERS.len()], index / COMPUTERS.len()) {
            (name, 0) => name.into(),
            (name, namesakes) => format!("{name} {}", namesakes + 1),
        },
    }
}

/// A side's players, with you first.
pub fn side_name(night: &Night, play: &TablePlay, side: Side) -> String {
    let mut players: Vec<_> = (0..)
        .map(Seat::new)
        .zip(play.seats())
        .filter(|&(seat, _)| play.plan().side(seat) == side)
        .map(|(_, &player)| player)
        .collect();
    players.sort_by_key(|&player| player != YOU);
    players.iter().map(|&player| name(night, player)).collect::<Vec<_>>().join(" & ")
}

/// Your score, then your nearest rivals'.
pub fn scoreboard(night: &Night, play: &TablePlay, yours: Side) -> String {
    let mut sides: Vec<_> = (0..).map(Side::new).zip(play.scores()).collect();
    sides.sort_by_key(|&(side, score)| (side != yours, Reverse(score)));
    let entries = sides.iter().take(SIDES_SHOWN);
    let entries = entries.map(|&(side, score)| format!("{} {score}", side_name(night, play, side)));
    entries.collect::<Vec<_>>().join(" · ")
}

pub fn table_name(table: Table) -> String {
    match table {
        Table::HEAD => "the head table".into(),
        _ => format!("table {}", table.index() + 1),
    }
}

pub fn worth(words: &Words, scored: Scored) -> String {
    let points = count(scored.points as usize, "point");
    match scored.score {
        Score::Miss => "No score.".into(),
        Score::One | Score::Two => format!("{points}."),
        Score::Triple => format!("{}! {points}.", capitalized(&words.triple)),
        Score::Wipeout => format!("{}! Back to 0.", capitalized(&words.wipeout)),
        Score::Bunco => format!("BUNCO! {points}."),
    }
}

/// "You win", but "Ada wins".
pub fn verb(stem: &str, is_plural: bool) -> String {
    format!("{stem}{}", if is_plural { "" } else { "s" })
}
