//! From a change that is asked for to the entries that make it.

use super::ScoreSheet;
use crate::limits::MAX_TALLIES;
use crate::real_dice::{Button, Entry, Report, SeatTally, SheetChange, When};
use crate::refusal::Refusal;
use crate::room::{Seat, Side};

impl ScoreSheet {
    pub(crate) fn entries(&self, change: &SheetChange) -> Result<Vec<Entry>, Refusal> {
        Ok(vec![match *change {
            SheetChange::Tap { side, button, roller, late } => {
                let when = match self.undone {
                    Some((undone, _)) if undone == button && self.undo_is_stale => When::Earlier,
                    Some((undone, _)) if undone == button => When::AsUndone,
                    _ if late == Some(true) => When::Earlier,
                    _ => When::Now,
                };
                Entry::Tapped { side, button, roller, when }
            }
            SheetChange::Add { side, points } => Entry::Added { side, points },
            SheetChange::Undo { mark } => Entry::Undone(mark),
            SheetChange::Pair { partner } => Entry::Paired(partner),
            SheetChange::Reopen => Entry::Reopened,
            SheetChange::Report(ref report) => return self.report(report),
        }])
    }

    /// Whether a winner with fewer points goes unqueried: a Bunco may have won, tallied or not.
    pub fn winner_may_trail(&self) -> bool {
        self.ending.bunco_wins()
    }

    /// Whether `button` wins the table whatever the scores are.
    pub fn is_won_by(&self, button: Button) -> bool {
        button == Button::Bunco && self.ending.bunco_wins()
    }

    /// Queries a winner that the scores do not bear out, unless `before` had already accepted it.
    pub(crate) fn check_winner(&self, before: &Self) -> Result<(), Refusal> {
        let Some(winner) = self.winner().filter(|_| self.is_scored()) else { return Ok(()) };
        let leaders = self.leaders();
        let as_before = before.is_scored()
            && (before.winner(), before.partner, before.scores())
                == (self.winner(), self.partner, self.scores());
        if as_before || leaders == [winner] {
            Ok(())
        } else if !leaders.contains(&winner) {
            if self.winner_may_trail() { Ok(()) } else { Err(Refusal::WinnerBehind) }
        } else if self.ending.bunco_wins() && self.sides_with_buncos().any(|side| side == winner) {
            Ok(())
        } else {
            Err(Refusal::Tied)
        }
    }

    /// Only what differs is written, so that sending the same report again changes nothing.
    fn report(&self, report: &Report) -> Result<Vec<Entry>, Refusal> {
        let (mut paired, mut entries) = (self.clone(), Vec::new());
        report.winners.iter().try_for_each(|&seat| self.check_seat(seat).map(drop))?;
        let winner = match (self.plan.partners, &report.winners[..]) {
            (false, &[seat]) => seat,
            (true, &[a, b]) if a != b => {
                // Seat 0 is with the other winner, or else with the one of 1, 2 and 3 left over.
                let sum = a.index() + b.index();
                paired.partner = Seat::new(if a.min(b).index() == 0 { sum } else { 6 - sum });
                a
            }
            _ => return Err(Refusal::WrongWinners),
        };
        if paired.partner != self.partner {
            entries.push(Entry::Paired(paired.partner));
        }
        if let Some(points) = &report.points {
            let scores = paired.by_side(points).ok_or(Refusal::WrongPoints)?;
            if !self.is_scored() || scores != self.scores() {
                entries.push(Entry::Scored(scores));
            }
        }
        if let Some(tallies) = &report.tallies {
            if tallies.len() > MAX_TALLIES {
                return Err(Refusal::TooManyTallies);
            }
            self.retally(tallies.clone(), &mut entries);
        }
        entries.push(Entry::Won(paired.side(winner)));
        Ok(entries)
    }

    fn by_side(&self, points: &[u32]) -> Option<Vec<u32>> {
        if points.len() != self.seats.len() {
            return None;
        }
        let shared = |seats: Vec<Seat>| {
            let score = points[seats.first()?.index()];
            seats.iter().all(|seat| points[seat.index()] == score).then_some(score)
        };
        self.sides().into_iter().map(shared).collect()
    }

    fn retally(&self, mut told: Vec<SeatTally>, entries: &mut Vec<Entry>) {
        let mut left_out = Vec::new();
        for tally in &self.tallies {
            match told.iter().position(|it| (it.seat, it.button) == (tally.seat, tally.button)) {
                Some(kept) => drop(told.remove(kept)),
                None => left_out.push((tally.seat, tally.button)),
            }
        }
        for (from, button) in left_out {
            entries.push(match told.iter().position(|it| it.button == button) {
                Some(moved) => Entry::Recredited { button, from, to: told.remove(moved).seat },
                None => Entry::Struck(from, button),
            });
        }
        entries.extend(told.into_iter().map(|it| Entry::Noted(it.seat, it.button)));
    }

    /// The sides with the highest score.
    pub(super) fn leaders(&self) -> Vec<Side> {
        let best = self.scores().iter().max();
        let sides = (0..).map(Side::new).zip(self.scores());
        sides.filter(|&(_, score)| Some(score) == best).map(|(side, _)| side).collect()
    }

    /// The side of each Bunco, tapped or tallied; taps first.
    pub(super) fn sides_with_buncos(&self) -> impl Iterator<Item = Side> + '_ {
        let tapped = self.marks.iter().filter(|mark| mark.button == Some(Button::Bunco));
        let tallied = self.tallies.iter().filter(|tally| tally.button == Button::Bunco);
        tapped.map(|mark| mark.side).chain(tallied.map(|tally| self.side(tally.seat)))
    }
}
