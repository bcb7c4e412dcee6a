//! Tells who wins the night.

use super::Room;
use crate::rules::{Count, PrizeFor, ROLL_OFF_GOAL, Ranking, Rules, Traveler};
use crate::text::one;

impl Rules {
    /// Who comes first and how a tie is settled, in a sentence or two.
    pub fn explain_first_place(&self) -> String {
        let steps: Vec<_> = self
            .ranking
            .iter()
            .map(|step| match step {
                Ranking::Wins => "the most rounds won".into(),
                Ranking::Losses => "the most rounds lost".into(),
                Ranking::Buncos => "the most Buncos".into(),
                Ranking::Points => "the most points".into(),
                Ranking::RollOff => format!("a roll-off to {} points", ROLL_OFF_GOAL),
            })
            .collect();
        let mut line = format!("First place goes to {}.", steps[0]);
        if steps.len() > 1 {
            line += &format!(" A tie is settled by {}.", steps[1..].join(", then "));
        }
        line
    }
}

pub(super) fn standings(rules: &Rules, room: &Room) -> Vec<String> {
    let mut lines = vec![rules.explain_first_place()];
    let feat = match rules.traveler {
        Traveler::Off => return lines,
        Traveler::Bunco => "a Bunco".into(),
        Traveler::Triple => one(&rules.words.triple),
        Traveler::Wipeout => one(&rules.words.wipeout),
        Traveler::Face(face) => format!("three {face}s"),
    };
    let has_prize = rules
        .prizes
        .iter()
        .any(|it| matches!(it.won_for, PrizeFor::Traveler | PrizeFor::MostTravels));
    if rules.can_be_won(PrizeFor::Traveler) && (has_prize || room.tables > 1) {
        lines.push(format!("Whoever last rolled {feat} holds the {}.", rules.words.traveler));
    }
    lines
}

impl Rules {
    /// Whether anything under these rules can win a kind of prize.
    pub fn can_be_won(&self, kind: PrizeFor) -> bool {
        let count =
            if kind == PrizeFor::Traveler { Some(Count::Travels) } else { kind.depends_on() };
        count.is_none_or(|count| self.can_count(count))
    }
}
