//! Starting and playing a final.

use bunco_engine::finals::FinalPlan;
use bunco_engine::night::FinalCommand;
use bunco_engine::{DiceCup, Face, Refusal, Seed, Table};

use super::{not_allowed, too_late};
use crate::log::Event;
use crate::protocol::{GuestId, Problem};
use crate::state::{Party, Play};

impl Party {
    fn decide_final(&mut self, command: FinalCommand) -> Result<(), Problem> {
        let cup = match self.play() {
            Play::Rolled(rolled) => rolled.dice().cup(),
            Play::RealDice(_) => &DiceCup::new(Seed(self.header().seed), &[]),
        };
        let mut events = Vec::new();
        self.night().decide_final(command, cup.final_seats(), &mut events)?;
        events.into_iter().try_for_each(|event| self.emit(event))
    }

    /// The night hears of comings and goings only while it has rounds to seat.
    pub(crate) fn final_plan(&self, size: usize, drawn: usize, target: Face) -> FinalPlan {
        let mut plan = FinalPlan::new(size, drawn, target);
        plan.absent = self
            .guests()
            .all()
            .filter(|(_, it)| !it.here)
            .filter_map(|(_, it)| it.player)
            .collect();
        plan
    }

    pub(super) fn start_final(
        &mut self,
        size: usize,
        drawn: usize,
        target: u8,
        cut_winners: Option<Vec<GuestId>>,
    ) -> Result<(), Problem> {
        if self.prizes_asked() {
            return Err(too_late());
        }
        let target = Face::new(target)
            .ok_or_else(|| Problem::new("bad_message", "Pick a number from 1 to 6."))?;
        let mut plan = self.final_plan(size, drawn, target);
        let players = |guests: Vec<_>| guests.into_iter().map(|it| self.player_of(it)).collect();
        plan.cut_winners = cut_winners.map(players).transpose()?;
        self.decide_final(FinalCommand::Begin(plan))?;
        self.pause(false)
    }

    pub(super) fn roll_in_final(
        &mut self,
        guest: GuestId,
        table: usize,
        turn: u32,
    ) -> Result<(), Problem> {
        let race = self.night().final_races().get(table);
        race.filter(|race| race.rolls() == turn).ok_or_else(too_late)?;
        let roller = self.final_roller(Table::new(table)).filter(|&(id, _)| id == guest);
        let (_, roller) =
            roller.ok_or_else(|| Problem::new("not_your_turn", "It is not your turn."))?;
        if self.clock().is_paused() {
            return Err(Problem::new("paused", "The game is paused."));
        }
        if roller.away {
            self.emit(Event::Away { guest, on: false })?;
        }
        self.roll_at_final_table(Table::new(table))
    }

    pub(super) fn roll_at_final_table(&mut self, table: Table) -> Result<(), Problem> {
        let turn = self.night().final_races().get(table.index()).ok_or(Refusal::NoFinal)?.rolls();
        let dice = self.rolled_dice()?.dice().cup().final_roll(table, turn);
        self.decide_final(FinalCommand::Roll(table, dice))
    }

    pub(super) fn win_final_table(
        &mut self,
        table: usize,
        winner: Option<GuestId>,
    ) -> Result<(), Problem> {
        let winner = winner.map(|guest| self.player_of(guest)).transpose()?;
        if winner.is_some_and(|player| self.night().is_barred(player)) {
            return Err(not_allowed("She has been removed from the party."));
        }
        let tables = self.night().the_final().map_or(0, |it| it.all_tables().count());
        if self.prizes_asked() && (winner.is_none() || table.checked_add(1) != Some(tables)) {
            return Err(not_allowed(
                "The prizes have started, so only the champion can be changed.",
            ));
        }
        self.decide_final(FinalCommand::NameWinner(Table::new(table), winner))
    }

    pub(super) fn call_off_final(&mut self) -> Result<(), Problem> {
        // Another would have the same dice, which the room has now seen.
        if self.night().final_races().iter().any(|race| race.rolls() > 0) {
            return Err(not_allowed("The dice are rolling, so this final must be played out."));
        }
        self.decide_final(FinalCommand::CallOff)
    }

    pub(super) fn check_no_final(&self) -> Result<(), Problem> {
        if self.night().is_in_final() { Err(Refusal::FinalUnfinished.into()) } else { Ok(()) }
    }
}
