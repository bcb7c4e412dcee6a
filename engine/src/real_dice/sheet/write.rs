//! How each entry changes a sheet.

use super::{Mark, ScoreSheet, SheetTally};
use crate::real_dice::order::EntryOrder;
use crate::real_dice::{Button, Entry, ScoreButton, When};
use crate::refusal::Refusal;
use crate::room::{Seat, Side};
use crate::rules::Rules;

/// Where a score stops growing. Stored sheets add up by it, so it never changes.
const HIGHEST_SCORE: u32 = 99_999;

impl ScoreSheet {
    /// Writes one entry. A refusal can leave it half written, so callers work on a copy.
    pub(crate) fn write(
        &mut self,
        rules: &Rules,
        next: &mut EntryOrder,
        entry: &Entry,
    ) -> Result<(), Refusal> {
        match *entry {
            Entry::Tapped { side, button, roller, when } => {
                let roll = self.button(rules, button)?;
                let order = match when {
                    When::Now => next.now(),
                    When::Earlier => next.on_paper(),
                    When::AsUndone => self.undone.ok_or(Refusal::Misfit)?.1,
                };
                roller.map(|seat| self.check_seat(seat)).transpose()?;
                self.mark(side, Some(button), roll.points.cast_signed(), roller, order)?;
                if let Some(seat) = roller.filter(|_| button.is_tallied()) {
                    self.tally(seat, &roll, order, false)?;
                }
            }
            Entry::Added { side, points } => self.mark(side, None, points, None, next.now())?,
            Entry::Undone(number) => {
                let found = self.marks.binary_search_by_key(&number, |mark| mark.number);
                let mark = self.marks.remove(found.or(Err(Refusal::NoSuchMark))?);
                self.tallies.retain(|tally| tally.order != mark.order);
                self.undone = mark.button.filter(|it| it.is_tallied()).zip(Some(mark.order));
                self.undo_is_stale = false;
            }
            Entry::Paired(partner) if self.plan.partners && partner.index() != 0 => {
                self.partner = self.check_seat(partner)?;
            }
            Entry::Paired(_) => return Err(Refusal::WrongPartner),
            Entry::Scored(ref scores) if scores.len() != self.plan.sides() => {
                return Err(Refusal::WrongPoints);
            }
            Entry::Scored(ref scores) => self.reported = Some((scores.clone(), self.next_mark)),
            Entry::Noted(seat, button) => {
                let roll = self.button(rules, button)?;
                self.tally(self.check_seat(seat)?, &roll, next.on_paper(), true)?;
            }
            Entry::Struck(seat, button) => {
                self.tallies.remove(self.find_tally(seat, button)?);
            }
            Entry::Recredited { button, from, to } => {
                let (index, to) = (self.find_tally(from, button)?, self.check_seat(to)?);
                self.tallies[index].seat = to;
                let (order, side) = (self.tallies[index].order, self.side(to));
                // A tap's points stay with its side, so its roller follows only within that side.
                for mark in self.marks.iter_mut().filter(|mark| mark.order == order) {
                    mark.roller = (mark.side == side).then_some(to);
                }
            }
            Entry::Won(side) => self.winner = Some(self.check_side(side)?),
            Entry::Reopened => self.winner = None,
        }
        self.add_up();
        Ok(())
    }

    fn button(&self, rules: &Rules, button: Button) -> Result<ScoreButton, Refusal> {
        let mut buttons = rules.score_buttons(self.target).into_iter();
        buttons.find(|known| known.button == button).ok_or(Refusal::NoSuchButton)
    }

    /// Of several alike, one from paper is chosen first, since a tap says when it was rolled.
    fn find_tally(&self, seat: Seat, button: Button) -> Result<usize, Refusal> {
        let alike =
            self.tallies.iter().zip(0..).filter(|(it, _)| (it.seat, it.button) == (seat, button));
        let last = alike.max_by_key(|(tally, _)| (tally.from_paper, tally.order));
        last.map(|(_, index)| index).ok_or(Refusal::Misfit)
    }

    pub(super) fn check_seat(&self, seat: Seat) -> Result<Seat, Refusal> {
        if seat.index() < self.seats.len() { Ok(seat) } else { Err(Refusal::NoSuchSeat) }
    }

    fn check_side(&self, side: Side) -> Result<Side, Refusal> {
        if side.index() < self.plan.sides() { Ok(side) } else { Err(Refusal::NoSuchSeat) }
    }

    fn mark(
        &mut self,
        side: Side,
        button: Option<Button>,
        points: i32,
        roller: Option<Seat>,
        order: u32,
    ) -> Result<(), Refusal> {
        let (side, number) = (self.check_side(side)?, self.next_mark);
        self.marks.push(Mark { number, side, button, points, roller, before: 0, order });
        (self.next_mark, self.undone) = (number + 1, None);
        Ok(())
    }

    fn tally(
        &mut self,
        seat: Seat,
        roll: &ScoreButton,
        order: u32,
        from_paper: bool,
    ) -> Result<(), Refusal> {
        let &ScoreButton { button, score, tally, traveler, .. } = roll;
        let count = tally.ok_or(Refusal::NoSuchButton)?;
        self.tallies.push(SheetTally { seat, button, order, score, count, traveler, from_paper });
        Ok(())
    }

    /// Adds the marks up afresh, since undoing a wipeout brings back what came before it.
    fn add_up(&mut self) {
        let run = |scores: &mut [u32], marks: &mut [Mark]| {
            for mark in marks {
                let score = &mut scores[mark.side.index()];
                mark.before = *score;
                *score = match mark.button {
                    Some(Button::Wipeout) => 0,
                    _ => score.saturating_add_signed(mark.points).min(HIGHEST_SCORE),
                };
            }
        };
        self.scores.fill(0);
        run(&mut self.scores, &mut self.marks);
        if let Some((scores, since)) = &self.reported {
            let earlier = self.marks.partition_point(|mark| mark.number < *since);
            self.scores.clone_from(scores);
            run(&mut self.scores, &mut self.marks[earlier..]);
        }
    }
}
