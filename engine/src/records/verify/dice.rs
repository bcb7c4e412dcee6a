//! Checks that the dice are the ones the night was committed to.

use super::Replay;
use crate::dice::{Dice, DiceCup};
use crate::night::{Command, Event};
use crate::records::fault::require;
use crate::records::{Fault, Record};
use crate::room::Table;

impl Record {
    /// The cup that every roll must have come from, if the record has a commitment.
    pub(super) fn cup(&self) -> Result<Option<DiceCup>, Fault> {
        let Some(proof) = &self.dice else { return Ok(None) };
        require!(!self.real_dice, "real dice have no commitment");
        require!(
            proof.seed.commitment() == proof.commitment,
            "the seed is not the one that was committed to"
        );
        Ok(Some(DiceCup::new(proof.seed, &proof.entropy)))
    }

    /// Comes before the rules, which would trip over a changed die only later, if at all.
    pub(super) fn check_rolls(&self, cup: DiceCup) -> Result<(), Fault> {
        for (index, round) in self.rounds.iter().enumerate() {
            let mut turns = std::collections::HashMap::<Table, u32>::new();
            for (number, roll) in round.rolls.iter().enumerate() {
                let turn = turns.entry(roll.table).or_default();
                let due = cup.roll(index, roll.table, *turn);
                *turn += 1;
                if roll.dice != due {
                    let show = |dice: Dice| dice.pips().map(|pips| pips.to_string()).join("-");
                    let problem =
                        format!("the committed dice are {}, not {}", show(due), show(roll.dice));
                    return Err(Fault::new(problem).in_round(index).at_roll(number));
                }
            }
        }
        Ok(())
    }
}

impl Replay<'_> {
    pub(super) fn check_final_luck(&self, cup: DiceCup) -> Result<(), Fault> {
        let mut events = Vec::new();
        self.night.decide(Command::Settle { seed: cup.prizes() }, &mut events)?;
        let follows = matches!(&events[..], [Event::Settled(due)]
            if due.first_place == self.record.first_place && due.prizes == self.record.prizes);
        require!(follows, "the final roll-offs and draws are not those of the committed dice");
        Ok(())
    }
}
