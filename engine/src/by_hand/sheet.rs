//! One table's score in one round.

use super::book::Clock;
use super::{Button, Entry, ScoreButton};
use crate::limits::{MAX_AMOUNT, MAX_FIGURE, MAX_MARKS, MAX_TALLIES};
use crate::rules::GhostCredit;
use crate::{Face, Player, Refusal, Roster, Rules, Score, Seat, Side};
use crate::{TablePlan, TableResult, Tally};

/// A tap or an amount that stands on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// From 0 on each sheet. A number is never used again, even once its mark is undone.
    pub number: u32,
    /// Whose score it changed.
    pub side: Side,
    /// What was rolled, or `None` for any other amount.
    pub button: Option<Button>,
    /// What it adds.
    pub points: i32,
    /// Who rolled it, if that was said.
    pub roller: Option<Seat>,
    /// The side's score before it.
    pub before: u32,
    pub(super) order: u32,
}

/// A Bunco, triple or wipeout on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetTally {
    /// Whose roll it was, even a ghost's.
    pub seat: Seat,
    /// What was rolled.
    pub button: Button,
    /// Its place in the round, by the round's [`Clock`].
    pub(crate) order: u32,
    score: Score,
    traveler: bool,
}

impl SheetTally {
    /// Whether it was reported from paper, so that nobody knows just when it was rolled.
    pub fn is_from_paper(&self) -> bool {
        Clock::is_paper(self.order)
    }
}

/// One table's score in one round. Seats keep their numbers however people pair up, and side 0 is
/// always that of seat 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    target: Face,
    pub(super) plan: TablePlan,
    races: bool,
    /// Who sits where.
    pub(super) seats: Vec<Player>,
    /// The partner of seat 0, at a table of partners.
    pub(super) partner: Seat,
    pub(super) marks: Vec<Mark>,
    next_mark: u32,
    /// The scores last reported, and the first mark that adds to them.
    reported: Option<(Vec<u32>, u32)>,
    scores: Vec<u32>,
    pub(super) tallies: Vec<SheetTally>,
    winner: Option<Side>,
}

impl Sheet {
    pub(super) fn new(target: Face, plan: TablePlan, races: bool, seats: &[Player]) -> Self {
        Self {
            target,
            plan,
            races,
            seats: seats.to_vec(),
            partner: Seat::new(0).opposite(),
            marks: Vec::new(),
            next_mark: 0,
            reported: None,
            scores: vec![0; plan.sides()],
            tallies: Vec::new(),
            winner: None,
        }
    }

    /// The face that scores.
    pub fn target(&self) -> Face {
        self.target
    }

    /// The score that wins, if the table races.
    pub fn goal(&self) -> u32 {
        self.plan.goal
    }

    /// Whether reaching the goal before the bell wins.
    pub fn races(&self) -> bool {
        self.races
    }

    /// The players, in the order that seats were given.
    pub fn seats(&self) -> &[Player] {
        &self.seats
    }

    /// The side that `seat` plays for.
    pub fn side(&self, seat: Seat) -> Side {
        if self.plan.partners {
            Side::new(usize::from(seat.index() != 0 && seat != self.partner))
        } else {
            self.plan.side(seat)
        }
    }

    /// The seats of each side.
    pub fn sides(&self) -> Vec<Vec<Seat>> {
        (0..self.plan.sides()).map(|side| self.seats_of(Side::new(side)).collect()).collect()
    }

    /// Who shares the score of `seat`, at a table of partners.
    pub fn partner_of(&self, seat: Seat) -> Option<Seat> {
        self.seats_of(self.side(seat)).find(|&other| other != seat)
    }

    /// The score of each side. They mean nothing unless the sheet [is scored](Self::is_scored).
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// Whether the scores are known, from marks or from a report.
    pub fn is_scored(&self) -> bool {
        self.reported.is_some() || !self.marks.is_empty()
    }

    /// Whether a report gave the scores, as opposed to their being the sum of the marks.
    pub fn has_reported_scores(&self) -> bool {
        self.reported.is_some()
    }

    /// The marks that stand, oldest first.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The number that the next mark gets.
    pub fn next_mark(&self) -> u32 {
        self.next_mark
    }

    /// The Buncos, triples and wipeouts, whether tapped or reported.
    pub fn tallies(&self) -> &[SheetTally] {
        &self.tallies
    }

    /// The winning side, once the table has reported.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    fn seats_of(&self, side: Side) -> impl Iterator<Item = Seat> + '_ {
        (0..self.seats.len()).map(Seat::new).filter(move |&seat| self.side(seat) == side)
    }

    /// The tallies that count for someone.
    pub(crate) fn credits<'a>(
        &'a self,
        rules: &'a Rules,
        roster: &'a Roster,
    ) -> impl Iterator<Item = Tally> + 'a {
        self.tallies.iter().filter_map(|&SheetTally { seat, order, score, traveler, .. }| {
            let seat = match (roster.is_ghost(self.seats[seat.index()]), rules.ghost_credit) {
                (false, _) => seat,
                (true, GhostCredit::Partner) => self.partner_of(seat)?,
                (true, GhostCredit::Nobody) => return None,
            };
            Some(Tally { order, player: self.seats[seat.index()], score, traveler })
        })
    }

    /// The sheet as a result, in which partners sit opposite.
    pub(crate) fn result(&self, rules: &Rules, roster: &Roster) -> TableResult {
        let mut seats = self.seats.clone();
        if self.plan.partners {
            seats.swap(2, self.partner.index());
        }
        let mut tallies: Vec<_> = self.credits(rules, roster).collect();
        tallies.sort_by_key(|tally| tally.order);
        TableResult {
            seats,
            partners: self.plan.partners,
            winner: self.winner,
            scores: self.is_scored().then(|| self.scores.clone()),
            tallies,
        }
    }

    /// Whether the same people would move from either sheet, having had the same partners.
    pub(crate) fn moves_like(&self, other: &Self) -> bool {
        let movers = |sheet: &Self| (sheet.partner, sheet.winner.unwrap_or(Side::FIRST));
        movers(self) == movers(other)
    }

    pub(super) fn check_partners(&self, roster: &Roster) -> Result<(), Refusal> {
        let haunted = |side| self.seats_of(side).all(|s| roster.is_ghost(self.seats[s.index()]));
        let any = (0..self.plan.sides()).map(Side::new).any(haunted);
        if any { Err(Refusal::GhostPartners) } else { Ok(()) }
    }

    /// Writes one entry. A refusal can leave it half written, so callers work on a copy.
    pub(super) fn write(
        &mut self,
        rules: &Rules,
        clock: &mut Clock,
        entry: &Entry,
    ) -> Result<(), Refusal> {
        match *entry {
            Entry::Tapped { side, button, roller } => {
                let (roll, order) = (self.button(rules, button)?, clock.now());
                roller.map(|seat| self.check_seat(seat)).transpose()?;
                self.mark(side, Some(button), roll.points.cast_signed(), roller, order)?;
                if let Some(seat) = roller.filter(|_| roll.personal) {
                    self.tally(seat, &roll, order)?;
                }
            }
            Entry::Added { points, .. } if points.unsigned_abs() > MAX_AMOUNT => {
                return Err(Refusal::AmountTooLarge);
            }
            Entry::Added { side, points } => self.mark(side, None, points, None, clock.now())?,
            Entry::Undone(number) => {
                let found = self.marks.binary_search_by_key(&number, |mark| mark.number);
                let mark = self.marks.remove(found.or(Err(Refusal::NoSuchMark))?);
                self.tallies.retain(|tally| tally.order != mark.order);
            }
            Entry::Paired(partner) if self.plan.partners && partner.index() != 0 => {
                self.partner = self.check_seat(partner)?;
            }
            Entry::Paired(_) => return Err(Refusal::WrongPartner),
            Entry::Scored(ref scores) if scores.len() != self.plan.sides() => {
                return Err(Refusal::WrongPoints);
            }
            Entry::Scored(ref scores) if scores.iter().any(|&score| score > MAX_FIGURE) => {
                return Err(Refusal::FigureTooLarge);
            }
            Entry::Scored(ref scores) => self.reported = Some((scores.clone(), self.next_mark)),
            Entry::Noted(seat, button) => {
                let roll = Some(self.button(rules, button)?).filter(|roll| roll.personal);
                let roll = roll.ok_or(Refusal::NoSuchButton)?;
                self.tally(self.check_seat(seat)?, &roll, clock.on_paper())?;
            }
            Entry::Struck(seat, button) => {
                // Of several alike, one from paper goes first, since a tap says when it was rolled.
                let alike = self.tallies.iter().filter(|t| (t.seat, t.button) == (seat, button));
                let last = alike.max_by_key(|tally| (tally.is_from_paper(), tally.order));
                let order = last.ok_or(Refusal::Misfit)?.order;
                self.tallies.retain(|tally| tally.order != order);
            }
            Entry::Won(side) => self.winner = Some(self.check_side(side)?),
            Entry::Reopened => self.winner = None,
        }
        self.add_up();
        Ok(())
    }

    fn button(&self, rules: &Rules, button: Button) -> Result<ScoreButton, Refusal> {
        let mut buttons = rules.buttons(self.target).into_iter();
        buttons.find(|known| known.button == button).ok_or(Refusal::NoSuchButton)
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
        if number >= MAX_MARKS {
            return Err(Refusal::TooManyMarks);
        }
        self.marks.push(Mark { number, side, button, points, roller, before: 0, order });
        self.next_mark += 1;
        Ok(())
    }

    fn tally(&mut self, seat: Seat, roll: &ScoreButton, order: u32) -> Result<(), Refusal> {
        if self.tallies.len() >= MAX_TALLIES {
            return Err(Refusal::TooManyTallies);
        }
        let &ScoreButton { button, score, traveler, .. } = roll;
        self.tallies.push(SheetTally { seat, button, order, score, traveler });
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
                    _ => score.saturating_add_signed(mark.points).min(MAX_FIGURE),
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
