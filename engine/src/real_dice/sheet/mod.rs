//! One table's score in one round.

mod prompt;
mod report;
mod write;

pub use self::prompt::Prompt;
use super::Button;
use super::order::EntryOrder;
use crate::dice::Face;
use crate::refusal::Refusal;
use crate::room::{Player, Roster, Seat, Side, Table};
use crate::rules::{Count, Ending, GhostCredit, Rules, Score, TablePlan};
use crate::standings::{TableResult, Tally};

/// A tap or an amount that stands on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// A tallied roll on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetTally {
    /// Whose roll it was, even a ghost's.
    pub seat: Seat,
    /// What was rolled.
    pub button: Button,
    /// Its place in the round, by the round's [`EntryOrder`].
    pub(crate) order: u32,
    score: Score,
    count: Count,
    traveler: bool,
    from_paper: bool,
}

impl SheetTally {
    /// Whether it came in a report, rather than as a tap.
    pub fn is_from_paper(&self) -> bool {
        self.from_paper
    }

    /// Whether its place in the round is known. It is not for paper, or a tap that arrived late.
    pub fn is_timed(&self) -> bool {
        !EntryOrder::is_paper(self.order)
    }
}

/// One table's score in one round. Seats keep their numbers however people pair up, and side 0 is
/// always that of seat 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreSheet {
    target: Face,
    plan: TablePlan,
    ending: Ending,
    /// Who sits where.
    pub(super) seats: Vec<Player>,
    /// The partner of seat 0, at a table of partners.
    partner: Seat,
    pub(super) marks: Vec<Mark>,
    next_mark: u32,
    /// The button and order of a tally that was undone, until the next mark.
    undone: Option<(Button, u32)>,
    /// Another table has tallied since, so the next like it may be a correction or a new roll.
    pub(super) undo_is_stale: bool,
    /// The scores last reported, and the first mark that adds to them.
    reported: Option<(Vec<u32>, u32)>,
    scores: Vec<u32>,
    pub(super) tallies: Vec<SheetTally>,
    winner: Option<Side>,
}

impl ScoreSheet {
    pub(super) fn new(
        rules: &Rules,
        target: Face,
        table: Table,
        plan: TablePlan,
        seats: &[Player],
    ) -> Self {
        Self {
            target,
            plan,
            ending: rules.ending(table, plan.goal),
            seats: seats.to_vec(),
            partner: Seat::new(0).opposite(),
            marks: Vec::new(),
            next_mark: 0,
            undone: None,
            undo_is_stale: false,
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

    /// What wins the table, and what rings the bell.
    pub fn ending(&self) -> Ending {
        self.ending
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
    fn partner_of(&self, seat: Seat) -> Option<Seat> {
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

    /// Whether scores were reported after `mark`, so that undoing it changes none.
    pub fn is_superseded(&self, mark: &Mark) -> bool {
        self.reported.as_ref().is_some_and(|&(_, since)| mark.number < since)
    }

    /// The marks that stand, oldest first.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The number that the next mark gets.
    pub fn next_mark(&self) -> u32 {
        self.next_mark
    }

    /// The tallied rolls, whether tapped or reported.
    pub fn tallies(&self) -> &[SheetTally] {
        &self.tallies
    }

    /// The winning side, once the table has reported.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// Whether nothing stands on it.
    pub fn is_blank(&self) -> bool {
        !self.is_scored() && self.tallies.is_empty() && self.winner.is_none()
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
        self.tallies.iter().filter_map(
            |&SheetTally { seat, order, score, count, traveler, .. }| {
                let seat = match (roster.is_ghost(self.seats[seat.index()]), rules.ghost_credit) {
                    (false, _) => seat,
                    (true, GhostCredit::Partner) => self.partner_of(seat)?,
                    (true, GhostCredit::Nobody) => return None,
                };
                Some(Tally { order, player: self.seats[seat.index()], score, count, traveler })
            },
        )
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

    pub(crate) fn check_partners(&self, roster: &Roster) -> Result<(), Refusal> {
        let all_ghosts = |side| self.seats_of(side).all(|s| roster.is_ghost(self.seats[s.index()]));
        let any = (0..self.plan.sides()).map(Side::new).any(all_ghosts);
        if any { Err(Refusal::GhostPartners) } else { Ok(()) }
    }
}
