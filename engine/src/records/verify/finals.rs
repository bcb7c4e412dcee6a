//! Checks a final.

use super::Replay;
use crate::dice::{DiceCup, Seed};
use crate::finals::{Final, FinalEvent, FinalPlan, FinalTable};
use crate::night::Event;
use crate::night::FinalCommand;
use crate::prizes::RollOff;
use crate::records::Fault;
use crate::records::fault::require;
use crate::room::Table;

impl Replay<'_> {
    pub(super) fn check_final(&mut self, cup: Option<DiceCup>) -> Result<(), Fault> {
        let Some(told) = &self.record.the_final else { return Ok(()) };
        let tables = told.tables.iter().map(|table| FinalTable::new(&table.seats)).collect();
        let begun = Final { tables, last_table: None, ..told.clone() };
        // With real dice, a correction after the final began leaves its seats alone.
        if !self.record.real_dice {
            self.check_finalists(&begun, cup.map(|cup| cup.final_seats()))?;
        }
        self.night.apply(&Event::Final(FinalEvent::Begun(Box::new(begun))))?;
        for (at, table) in (0..).map(Table::new).zip(told.all_tables()) {
            if at.index() == told.tables.len() {
                let seated = Event::Final(FinalEvent::LastTable(table.seats.clone()));
                let is_drawn = cup.is_none() || self.events.last() == Some(&seated);
                require!(
                    is_drawn,
                    "the final's last table is not seated as the committed dice say"
                );
                self.night.apply(&seated)?;
            }
            if self.record.real_dice {
                self.night.apply(&Event::Final(FinalEvent::Won(at, table.winner)))?;
            }
            for (turn, &dice) in (0..).zip(&table.rolls) {
                let is_fair = cup.is_none_or(|cup| cup.final_roll(at, turn) == dice);
                require!(
                    is_fair,
                    "roll {turn} at the final's table {} is not the committed one",
                    at.index() + 1
                );
                // Only a table's last roll can lead to the last table's seats.
                self.events.clear();
                if let Some(cup) = cup.filter(|_| turn as usize + 1 == table.rolls.len()) {
                    self.night.decide_final(
                        FinalCommand::Roll(at, dice),
                        cup.final_seats(),
                        &mut self.events,
                    )?;
                }
                self.night.apply(&Event::Final(FinalEvent::Rolled(at, dice)))?;
            }
        }
        require!(
            self.night.the_final() == Some(told),
            "the final's winners do not follow from its rolls"
        );
        require!(told.champion().is_some(), "the final has no champion");
        Ok(())
    }

    fn check_finalists(&self, begun: &Final, seed: Option<Seed>) -> Result<(), Fault> {
        let seated: Vec<_> = begun.tables.iter().flat_map(|table| table.seats.clone()).collect();
        let plan = FinalPlan::new(seated.len(), begun.drawn.len(), begun.target);
        let plan = FinalPlan { absent: begun.absent.clone(), ..plan };
        let (rules, race_for) = (self.night.rules(), self.night.check_played()?);
        let (cut, able) = self.night.final_cut(&plan)?;
        if let Some(seed) = seed {
            let due = Final::draw(rules, &plan, (cut, able), race_for, seed)?;
            require!(due == *begun, "the final's seats are not those of the committed dice");
            return Ok(());
        }
        let (mut earned, mut level) = (cut.above, cut.level);
        for race in &begun.cut {
            let dice = race.rolls.iter().map(|roll| roll.dice);
            let mut players = race.players.clone();
            let follows =
                RollOff::play(rules, race_for, players.clone(), dice).as_ref() == Some(race);
            players.sort_unstable();
            require!(follows && players == level, "a roll-off for a seat in the final is wrong");
            level.retain(|&player| player != race.winner);
            earned.push(race.winner);
        }
        earned.extend(begun.drawn.iter().filter(|player| able.contains(player)));
        let is_right = earned.len() == seated.len() && seated.iter().all(|it| earned.contains(it));
        require!(is_right, "the finalists are not the best of those present");
        Ok(())
    }
}
