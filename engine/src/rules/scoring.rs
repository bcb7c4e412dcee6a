//! What a roll is worth.

use serde::{Deserialize, Serialize};

use super::{Count, Rules, Traveler, Wipeout};
use crate::dice::{Dice, Face};

/// The kind of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// Nothing.
    Miss,
    /// One die on the target.
    One,
    /// Two dice on the target.
    Two,
    /// Three of another face.
    Triple,
    /// Three 1s, where the rules make them cost the side its score.
    Wipeout,
    /// Three dice on the target.
    Bunco,
}

/// A roll as the rules judge it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scored {
    /// Its kind.
    pub score: Score,
    /// What it adds to the side.
    pub points: u32,
    /// Whether the turn goes on, unless the roll also closes the table.
    pub again: bool,
}

impl Scored {
    /// A side's score after this roll.
    pub(crate) fn added_to(self, before: u32) -> u32 {
        match self.score {
            Score::Wipeout => 0,
            _ => before.saturating_add(self.points),
        }
    }
}

impl Rules {
    /// Judges one roll.
    ///
    /// ```
    /// use bunco_engine::{Dice, Face, Rules, Score};
    ///
    /// let three = Face::new(3).unwrap();
    /// let roll = Rules::default().score(three, Dice([Face::ONE; 3]));
    /// assert_eq!((roll.score, roll.points, roll.again), (Score::Triple, 5, true));
    /// ```
    #[inline]
    pub fn score(&self, target: Face, dice: Dice) -> Scored {
        let Dice([a, b, c]) = dice;
        let hits = dice.0.iter().filter(|&&face| face == target).count();
        let (score, points, again) = match hits {
            1 => (Score::One, self.points.one, true),
            2 => (Score::Two, self.points.two, true),
            3 => (Score::Bunco, self.points.bunco, true),
            _ if a != b || b != c => (Score::Miss, 0, false),
            _ if a == Face::ONE && self.wipeout != Wipeout::Off => {
                (Score::Wipeout, 0, self.wipeout == Wipeout::Zero)
            }
            _ => {
                let points =
                    if a < target { self.points.low_triple } else { self.points.high_triple };
                (Score::Triple, points, points > 0 && !self.triple_ends_turn)
            }
        };
        Scored { score, points, again }
    }

    /// The tally that a roll adds to, if any.
    #[inline]
    pub(crate) fn tally(&self, target: Face, dice: Dice) -> Option<Count> {
        let is_run = (1..=3).all(|pips| dice.pips().contains(&pips));
        if is_run && self.needs(Count::Runs) {
            return Some(Count::Runs);
        }
        Count::of(self.score(target, dice).score)
    }

    pub(crate) fn earns_traveler(&self, score: Score, dice: Dice) -> bool {
        match self.traveler {
            Traveler::Bunco => score == Score::Bunco,
            Traveler::Triple => score == Score::Triple,
            Traveler::Wipeout => score == Score::Wipeout,
            Traveler::Face(face) => dice.0 == [face; 3],
            Traveler::Off => false,
        }
    }
}
