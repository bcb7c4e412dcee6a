//! From a command with real dice to its events.

use crate::night::progress::{Phase, Progress};
use crate::real_dice::{
    Entry, RealDice, RealDiceCommand, RealDiceEvent, RungBy, ScoreSheet, SheetChange, SheetRound,
};
use crate::refusal::Refusal;
use crate::room::Table;

impl RealDice {
    pub(in crate::night) fn decide(
        &self,
        night: &Progress,
        command: RealDiceCommand,
    ) -> Result<Vec<RealDiceEvent>, Refusal> {
        night.check_settled(command == RealDiceCommand::Unsettle)?;
        Ok(match command {
            RealDiceCommand::Begin { wild } => {
                vec![RealDiceEvent::Begun { target: night.check_start(wild)? }]
            }
            RealDiceCommand::Unbegin => {
                self.check_unbegin(night)?;
                vec![RealDiceEvent::Unbegun]
            }
            RealDiceCommand::Change { round, table, change } => {
                self.decide_change(night, round, table, &change)?
            }
            RealDiceCommand::RingBell { by } => {
                self.check_bell(night, by)?;
                let all_in = self.in_play(night)?.silent().next().is_none();
                let ended = all_in.then_some(RealDiceEvent::Ended);
                [RealDiceEvent::BellRung { by }].into_iter().chain(ended).collect()
            }
            RealDiceCommand::UndoBell => self.decide_undo_bell(night)?,
            RealDiceCommand::Close => {
                self.in_play(night)?;
                vec![RealDiceEvent::Ended]
            }
            RealDiceCommand::Exchange { a, b } => {
                self.in_play(night)?.exchanged(&night.rules, &night.roster, [a, b])?;
                vec![RealDiceEvent::Exchanged { a, b }]
            }
            RealDiceCommand::HandTraveler { player } => {
                player.map_or(Ok(()), |player| night.check_not_ghost(player))?;
                vec![RealDiceEvent::TravelerHanded { player }]
            }
            RealDiceCommand::EnterCard { player, totals } => {
                night.check_card(player, totals.is_some())?;
                vec![RealDiceEvent::CardEntered { player, totals }]
            }
            RealDiceCommand::Unsettle => vec![RealDiceEvent::Unsettled],
        })
    }

    /// Whether an early end keeps the round in play. Half of a round would give some players one
    /// more than the rest. With cards only no table reports, and the first may be all that began.
    pub(in crate::night) fn keeps_round_at_early_end(&self, night: &Progress) -> bool {
        self.in_play(night).is_ok_and(|round| match round.silent().count() {
            0 => true,
            silent => silent == round.sheets.len() && night.results.is_empty(),
        })
    }

    fn decide_change(
        &self,
        night: &Progress,
        index: usize,
        table: Table,
        change: &SheetChange,
    ) -> Result<Vec<RealDiceEvent>, Refusal> {
        let Progress { rules, roster, results, .. } = night;
        let round = self.rounds.get(index).ok_or(Refusal::NoSuchRound)?;
        let before = round.sheet(table)?;
        let entries = before.entries(change)?;
        let (after, _) = round.amended(rules, roster, table, &entries)?;
        let just_ended = index + 1 == results.len() && night.check_resume().is_ok();
        let resumes = just_ended && *change == SheetChange::Reopen;
        match change {
            SheetChange::Report(report) if report.sure != Some(true) => {
                after.check_winner(before)?
            }
            SheetChange::Reopen if before.winner().is_none() && !resumes => {
                return Err(Refusal::NotReported);
            }
            _ => {}
        }

        let placed = |sheet: &ScoreSheet| sheet.result(rules, roster).placed();
        let mut then = Vec::new();
        if resumes || index == results.len() {
            then.extend(follow_with_bell(round, table, &entries, [before, &after]));
            let reports = matches!(change, SheetChange::Report(_));
            if reports && round.silent().all(|silent| silent == table) {
                then.push(RealDiceEvent::Ended);
            }
        } else if just_ended && night.next_seating.is_some() && placed(&after) != placed(before) {
            then.push(RealDiceEvent::SeatsDropped);
        }
        let changed = RealDiceEvent::Changed { round: index, table, entries };
        let resumed = resumes.then_some(RealDiceEvent::Resumed);
        Ok(resumed.into_iter().chain([changed]).chain(then).collect())
    }

    fn decide_undo_bell(&self, night: &Progress) -> Result<Vec<RealDiceEvent>, Refusal> {
        let undone = self.rounds.last().and_then(|r| r.bell).map(|_| RealDiceEvent::BellUndone);
        if night.phase == Phase::Playing {
            return Ok(vec![undone.ok_or(Refusal::BellNotRung)?]);
        }
        night.check_resume()?;
        Ok([RealDiceEvent::Resumed].into_iter().chain(undone).collect())
    }
}

/// What a change to a sheet in play does to the bell.
fn follow_with_bell(
    round: &SheetRound,
    table: Table,
    entries: &[Entry],
    [before, after]: [&ScoreSheet; 2],
) -> Option<RealDiceEvent> {
    let by = RungBy::Sheet(table);
    match round.bell {
        None => (entries.iter().any(|entry| after.is_rung_by(entry, before)))
            .then_some(RealDiceEvent::BellRung { by }),
        Some(bell) if bell == by && !after.rings() => {
            let mut sheets = (0..).map(Table::new).zip(&round.sheets);
            Some(match sheets.find(|&(other, sheet)| other != table && sheet.rings()) {
                Some((table, _)) => RealDiceEvent::BellPassed { table },
                None => RealDiceEvent::BellUndone,
            })
        }
        Some(_) => None,
    }
}
