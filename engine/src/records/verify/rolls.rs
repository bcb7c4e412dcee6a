//! Checks a round's rolls, calls, bell and results.

use super::Replay;
use crate::night::Command;
use crate::records::fault::require;
use crate::records::{Fault, RollRecord, RoundRecord};
use crate::refusal::Refusal;
use crate::rolled::{Round, WaitingCall};
use crate::room::{Bell, Ringer};
use crate::rules::Score;
use crate::text::{count, list};

impl Replay<'_> {
    pub(super) fn play_round(&mut self, told: &RoundRecord) -> Result<(), Fault> {
        require!(told.tallies.is_empty(), "only a night with real dice lists its tallies");
        self.play(Command::StartRound { wild: Some(told.target) })?;

        // A record says which Buncos were outcalled, but not when anyone called. So one that kept
        // the traveler is called as late as it can be: just before the next such one.
        let mut keeper = None;
        for (index, roll) in told.rolls.iter().enumerate() {
            self.ring_from_outside(told.bell)?;
            let checked =
                self.roll(roll, told, &mut keeper).and_then(|()| self.check_table_bell(told.bell));
            checked.map_err(|fault| fault.at_roll(index))?;
        }
        self.ring_from_outside(told.bell)?;
        self.call_after(keeper)?;
        self.check_round_end(told)
    }

    fn round(&self) -> Result<&Round, Fault> {
        Ok(self.night.round().ok_or(Refusal::NoRoundInPlay)?)
    }

    fn ring_from_outside(&mut self, told: Option<Bell>) -> Result<(), Fault> {
        match (told, self.night.in_play()) {
            (Some(Bell { after, by }), Some(round))
                if by != Ringer::Table && after == round.rolls() =>
            {
                self.play(Command::RingBell { by })
            }
            _ => Ok(()),
        }
    }

    /// Whether the roll just made rang the bell exactly if the record says so.
    fn check_table_bell(&self, told: Option<Bell>) -> Result<(), Fault> {
        let round = self.round()?;
        let now = Some(Bell { after: round.rolls(), by: Ringer::Table });
        require!(round.bell() != now || told == now, "it rings the bell, but the record disagrees");
        require!(
            round.bell() == now || told != now,
            "it does not ring the bell, as the record says it does"
        );
        Ok(())
    }

    fn roll(
        &mut self,
        roll: &RollRecord,
        told: &RoundRecord,
        keeper: &mut Option<u32>,
    ) -> Result<(), Fault> {
        let RollRecord { table, player, dice, called, outcalled } = *roll;
        let (round, number) = (self.round()?, table.index() + 1);
        let order = round.rolls();
        let play =
            round.table(table).ok_or_else(|| Fault::new(format!("there is no table {number}")))?;
        let holder =
            play.holder().ok_or_else(|| Fault::new(format!("table {number} had finished")))?;
        require!(
            player == holder,
            "{} held the dice at table {number}, not {}",
            self.name(holder),
            self.name(player)
        );
        let rules = self.night.rules();
        let is_bunco = rules.score(told.target, dice).score == Score::Bunco;
        let missed = called == Some(false);
        require!(
            !(missed || outcalled) || (is_bunco && rules.must_call),
            "nothing had to be called"
        );

        if is_bunco && !missed && !outcalled && play.credited(rules).is_some() {
            self.call_after(keeper.take())?;
        }
        self.play(Command::Roll { table, dice })?;
        match self.newest_call().filter(|call| call.roll == order) {
            None => Ok(()),
            Some(_) if missed => self.play(Command::MissCall { roll: order }),
            Some(call) if !call.traveler => self.play(Command::Call { roll: order }),
            Some(_) if outcalled => Ok(()),
            Some(_) => {
                *keeper = Some(order);
                Ok(())
            }
        }
    }

    fn newest_call(&self) -> Option<WaitingCall> {
        self.night.in_play()?.waiting_calls().last().copied()
    }

    /// Calls the Bunco that kept the traveler, and then those it outcalled.
    fn call_after(&mut self, keeper: Option<u32>) -> Result<(), Fault> {
        if let Some(roll) = keeper {
            self.play(Command::Call { roll })?;
            while let Some(WaitingCall { roll, .. }) = self.newest_call() {
                self.play(Command::Call { roll })?;
            }
        }
        Ok(())
    }

    fn check_round_end(&self, told: &RoundRecord) -> Result<(), Fault> {
        let round = self.round()?;
        if let Some(call) = round.waiting_calls().first() {
            return Err(Fault::new("no other Bunco was called sooner").at_roll(call.roll as usize));
        }
        for (number, (play, told)) in (1..).zip(round.tables().iter().zip(&told.tables)) {
            let Some(winner) = play.winner() else {
                return Err(Fault::new(format!(
                    "the rolls stop before table {number} has finished"
                )));
            };
            let scores = || list(play.scores(), "and");
            require!(
                told.scores == play.scores(),
                "the rolls make table {number}'s scores {}",
                scores()
            );
            let name = || self.name(play.seats()[winner.index()]);
            require!(
                told.winner == Some(winner),
                "table {number} was won by the side of {}",
                name()
            );
        }
        if let (Some(bell), None) = (told.bell, round.bell()) {
            // It can be rung when every table has closed, while a call is still waiting.
            let from_outside = bell.after == round.rolls()
                && round.check_bell(self.night.rules(), bell.by).is_ok();
            require!(from_outside, "no bell rang after {}", count(bell.after as usize, "roll"));
        }
        Ok(())
    }
}
