//! Playing a final, once no rounds are left.

use super::{Event, Night, Phase, Play};
use crate::dice::{Chance, Dice, Seed};
use crate::finals::{Cut, Final, FinalEvent, FinalPlan, FinalPlay, SIZES};
use crate::refusal::Refusal;
use crate::rolled::TablePlay;
use crate::room::{Kind, Player, Table};

/// A request to [`Night::decide_final`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FinalCommand {
    /// Finds the finalists, and draws their seats.
    Begin(FinalPlan),
    /// With rolled dice, whoever holds them at a table rolls.
    Roll(Table, Dice),
    /// With real dice, names a table's winner or takes that back. Any prizes are taken back too.
    NameWinner(Table, Option<Player>),
    /// Does without the final, until the prizes are given.
    CallOff,
}

impl Night {
    /// The final, if one has begun.
    pub fn the_final(&self) -> Option<&Final> {
        self.progress.the_final.as_ref().map(|it| &it.story)
    }

    /// With rolled dice, the scores and the turn at each table of the final.
    pub fn final_races(&self) -> &[TablePlay] {
        match (&self.play, &self.progress.the_final) {
            (Play::Rolled(_), Some(it)) => &it.races,
            _ => &[],
        }
    }

    /// Whether a final has begun and has no champion, so that the prizes must wait.
    pub fn is_in_final(&self) -> bool {
        self.the_final().is_some_and(|it| it.champion().is_none())
    }

    /// Who would have a seat by the standings, and then everyone who could play, by player number.
    ///
    /// # Errors
    /// If the plan's size is not allowed, or there are too few people for it.
    pub fn final_cut(&self, plan: &FinalPlan) -> Result<(Cut, Vec<Player>), Refusal> {
        if !SIZES.contains(&plan.size) || plan.drawn >= plan.size {
            return Err(Refusal::WrongFinal);
        }
        let mut able = self.people_who_played();
        let mut absent = plan.absent.clone();
        absent.sort_unstable();
        able.retain(|&it| {
            self.roster().is_present(it)
                && !self.is_barred(it)
                && absent.binary_search(&it).is_err()
        });
        let mut standings = self.standings();
        standings.retain(|row| able.binary_search(&row.player).is_ok());
        if able.len() < plan.size || standings.len() < plan.size - plan.drawn {
            return Err(Refusal::TooFewForFinal);
        }
        Ok((Cut::new(&standings, plan.size - plan.drawn), able))
    }

    fn people_who_played(&self) -> Vec<Player> {
        let people =
            self.roster().all().filter(|&(it, kind)| kind == Kind::Person && self.has_played(it));
        people.map(|(player, _)| player).collect()
    }

    /// Adds to `events` what `command` would make happen, and changes nothing. `seed` must be the
    /// same throughout a final, as [`DiceCup::final_seats`](crate::DiceCup::final_seats) is.
    ///
    /// # Errors
    /// If the command is refused, `events` is left as it was.
    pub fn decide_final(
        &self,
        command: FinalCommand,
        seed: Seed,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let event = match command {
            FinalCommand::Begin(mut plan) => {
                let race_for = self.check_played()?;
                let (cut, able) = self.final_cut(&plan)?;
                plan.absent = self.people_who_played();
                plan.absent.retain(|player| able.binary_search(player).is_err());
                if plan.cut_winners.is_some() && self.real_dice().is_none() {
                    return Err(Refusal::OtherDice);
                }
                FinalEvent::Begun(Box::new(Final::draw(
                    self.rules(),
                    &plan,
                    (cut, able),
                    race_for,
                    seed,
                )?))
            }
            FinalCommand::Roll(table, dice) => FinalEvent::Rolled(table, dice),
            FinalCommand::NameWinner(table, winner) => FinalEvent::Won(table, winner),
            FinalCommand::CallOff => FinalEvent::CalledOff,
        };
        let mut after = self.progress.the_final.clone();
        self.step_final(&mut after, &event)?;
        events.push(Event::Final(event));
        if let Some(mut winners) = after.and_then(|it| it.story.waiting()) {
            Chance::new(seed.branch(1)).shuffle(&mut winners);
            events.push(Event::Final(FinalEvent::LastTable(winners)));
        }
        Ok(())
    }

    pub(super) fn apply_final(&mut self, event: &FinalEvent) -> Result<(), Refusal> {
        let mut the_final = self.progress.the_final.take();
        let outcome = self.step_final(&mut the_final, event);
        self.progress.the_final = the_final;
        outcome.map(|()| self.progress.unsettle())
    }

    /// Leaves `play` as it was if the event cannot follow.
    fn step_final(&self, play: &mut Option<FinalPlay>, event: &FinalEvent) -> Result<(), Refusal> {
        let (rules, is_real) = (self.rules(), self.real_dice().is_some());
        if self.phase() == Phase::Settled && !matches!(event, FinalEvent::Won(..)) {
            return Err(Refusal::NightOver);
        }
        match (event, play.as_mut()) {
            (FinalEvent::Begun(_), Some(_)) => Err(Refusal::FinalBegun),
            (FinalEvent::Begun(story), None) => {
                self.check_played()?;
                let mut seats = story.tables.iter().flat_map(|table| &table.seats);
                seats.try_for_each(|&player| self.progress.check_person(player))?;
                if !story.clone().players_mut().iter().all(|&&mut player| self.has_played(player)) {
                    return Err(Refusal::NotInTheRunning);
                }
                FinalPlay::begin(rules, story).map(|begun| *play = Some(begun))
            }
            (_, None) => Err(Refusal::NoFinal),
            (&FinalEvent::Rolled(table, dice), Some(it)) if !is_real => it.roll(rules, table, dice),
            (&FinalEvent::Won(table, winner), Some(it)) if is_real => it.name_winner(table, winner),
            (FinalEvent::Rolled(..) | FinalEvent::Won(..), _) => Err(Refusal::OtherDice),
            (FinalEvent::LastTable(seats), Some(it)) => it.seat_last_table(rules, seats),
            (FinalEvent::CalledOff, Some(_)) => {
                *play = None;
                Ok(())
            }
        }
    }
}
