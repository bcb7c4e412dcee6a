//! The kinds of roll that a scorekeeper can enter.

use serde::{Deserialize, Serialize};

use crate::dice::{Dice, Face};
use crate::rules::{Count, Rules, Score, Snatch, Traveler};
use crate::text::capitalized;

/// A kind of roll that scores. Which ones a round has depends on the rules and the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Button {
    /// One die on the target.
    One,
    /// Two dice on the target.
    Two,
    /// A triple, where all are worth the same.
    Triple,
    /// A triple below the target.
    LowTriple,
    /// A triple above the target.
    HighTriple,
    /// Three of the face that earns the traveler.
    TravelerTriple,
    /// Three dice on the target.
    Bunco,
    /// Three 1s, where they cost the side its score.
    Wipeout,
    /// A 1, a 2 and a 3, where a prize counts them.
    Run,
    /// One die grabbed after a Bunco, where that scores.
    Snatch,
}

impl Button {
    /// Whether it is tallied to whoever rolled it.
    pub const fn is_tallied(self) -> bool {
        !matches!(self, Self::One | Self::Two | Self::Snatch)
    }
}

/// What a [`Button`] says and does in one round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreButton {
    /// Which it is.
    pub button: Button,
    /// Such as "+2" or "Baby Bunco".
    pub label: String,
    /// The kind of roll it stands for. A grabbed die is no roll, and counts as a miss.
    pub score: Score,
    /// What it adds to the side.
    pub points: u32,
    /// Whether it sets the side's score to 0.
    pub wipes: bool,
    /// What it adds one to, for whoever rolled it.
    pub tally: Option<Count>,
    /// Whether it earns the traveler.
    pub(crate) traveler: bool,
    /// Whether a prize, the standings or the traveler depend on its tally.
    pub needed: bool,
}

impl Rules {
    /// A button for every roll that matters in a round with this target.
    ///
    /// ```
    /// use bunco_engine::{Face, Rules};
    ///
    /// let buttons = Rules::read(b"traveler = 6").unwrap().score_buttons(Face::ONE);
    /// let labels: Vec<_> = buttons.iter().map(|button| button.label.as_str()).collect();
    /// assert_eq!(labels, ["+1", "+2", "Baby Bunco", "Three 6s", "Bunco!"]);
    /// ```
    pub fn score_buttons(&self, target: Face) -> Vec<ScoreButton> {
        let describe = |(button, dice)| self.describe(target, button, dice);
        self.sample_rolls(target).into_iter().map(describe).chain(self.snatch_button()).collect()
    }

    fn snatch_button(&self) -> Option<ScoreButton> {
        let Snatch::Points(points @ 1..) = self.snatch else { return None };
        Some(ScoreButton {
            button: Button::Snatch,
            label: format!("Grabbed a die +{points}"),
            score: Score::Miss,
            points,
            wipes: false,
            tally: None,
            traveler: false,
            needed: false,
        })
    }

    /// Each button with a roll it stands for, so that it is scored as those dice would be.
    fn sample_rolls(&self, target: Face) -> Vec<(Button, Dice)> {
        let other = Face::ALL[usize::from(target.get()) % 6];
        let three = |face| Dice([face; 3]);
        let judge = |face| self.score(target, three(face));
        let (special, plain): (Vec<_>, Vec<_>) = (Face::ALL.into_iter())
            .filter(|&face| judge(face).score == Score::Triple)
            .partition(|&face| self.traveler == Traveler::Face(face));

        let mut rolls = vec![
            (Button::One, Dice([target, other, other])),
            (Button::Two, Dice([target, target, other])),
        ];
        match plain[..] {
            [low, .., high] if judge(low).points != judge(high).points => {
                rolls.extend([(Button::LowTriple, three(low)), (Button::HighTriple, three(high))]);
            }
            _ => rolls.extend(plain.first().map(|&face| (Button::Triple, three(face)))),
        }
        rolls.extend(special.first().map(|&face| (Button::TravelerTriple, three(face))));
        rolls.push((Button::Bunco, three(target)));
        if judge(Face::ONE).score == Score::Wipeout {
            rolls.push((Button::Wipeout, three(Face::ONE)));
        }
        if self.needs(Count::Runs) {
            rolls.push((Button::Run, Dice([Face::ALL[0], Face::ALL[1], Face::ALL[2]])));
        }
        rolls
    }

    fn describe(&self, target: Face, button: Button, dice: Dice) -> ScoreButton {
        let scored = self.score(target, dice);
        let (score, points) = (scored.score, scored.points);
        let label = match button {
            Button::One | Button::Two | Button::Snatch => format!("+{points}"),
            Button::Triple => capitalized(&self.words.triple),
            Button::LowTriple => format!("Low {}", self.words.triple),
            Button::HighTriple => format!("High {}", self.words.triple),
            Button::TravelerTriple => format!("Three {}s", dice.0[0]),
            Button::Bunco => "Bunco!".to_owned(),
            Button::Wipeout => capitalized(&self.words.wipeout),
            Button::Run => "1-2-3".to_owned(),
        };
        let tally = self.tally(target, dice);
        let traveler = self.earns_traveler(score, dice);
        ScoreButton {
            button,
            label,
            score,
            points,
            wipes: score == Score::Wipeout,
            tally,
            traveler,
            needed: traveler || tally.is_some_and(|count| self.needs(count)),
        }
    }
}
