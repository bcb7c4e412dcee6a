//! What every night has, whichever dice it is played with: who is here, the seats, and the rounds
//! that are finished.

use super::payers::Entrants;
use crate::dice::Face;
use crate::finals::FinalPlay;
use crate::prizes::Settlement;
use crate::refusal::Refusal;
use crate::room::{Kind, Player, Roster, Table};
use crate::rules::{Rules, Target};
use crate::seating::{History, Seating};
use crate::standings::{RoundResult, RunningTotals};

/// Where a night stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// People are arriving, and no seats have been given.
    Gathering,
    /// [`Command::Seat`](super::Command::Seat) is due: a round has ended, or someone has come or
    /// gone since seats were given. The night waits here while there are too few players.
    Seating,
    /// Everyone has a seat, and the next round can start.
    Ready,
    /// A round is in play.
    Playing,
    /// No rounds are left, and [`Command::Settle`](super::Command::Settle) is due.
    Played,
    /// The prizes have been given, and nothing can change unless real dice are unsettled.
    Settled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Progress {
    pub rules: Rules,
    pub phase: Phase,
    pub roster: Roster,
    /// Seats given for a round that has not started.
    pub next_seating: Option<Seating>,
    /// The host's swaps since seats were last worked out, with the table that each player left.
    pub swaps: Vec<[(Player, Table); 2]>,
    /// Those that went into the latest round's seats, in case its start is taken back.
    started_swaps: Vec<[(Player, Table); 2]>,
    pub entrants: Entrants,
    pub results: Vec<RoundResult>,
    pub totals: RunningTotals,
    pub history: History,
    pub ended_early: bool,
    pub the_final: Option<FinalPlay>,
    pub settlement: Option<Settlement>,
}

impl Progress {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            phase: Phase::Gathering,
            roster: Roster::default(),
            next_seating: None,
            swaps: Vec::new(),
            started_swaps: Vec::new(),
            entrants: Entrants::default(),
            results: Vec::new(),
            totals: RunningTotals::default(),
            history: History::default(),
            ended_early: false,
            the_final: None,
            settlement: None,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Played | Phase::Settled)
    }

    /// The next round's target, or the last one's when none are left.
    pub fn target_between_rounds(&self) -> Target {
        match self.results.last() {
            Some(last) if self.is_over() => Target::Face(last.target),
            _ => self.rules.targets[self.results.len() % self.rules.targets.len()],
        }
    }

    pub fn check_between_rounds(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Gathering | Phase::Seating | Phase::Ready => Ok(()),
            Phase::Playing => Err(Refusal::RoundInPlay),
            Phase::Played | Phase::Settled => Err(Refusal::NoRoundsLeft),
        }
    }

    /// The seats of a round that could start now.
    pub fn ready(&self) -> Result<&Seating, Refusal> {
        self.check_between_rounds()?;
        self.next_seating.as_ref().filter(|_| self.phase == Phase::Ready).ok_or(Refusal::NotSeated)
    }

    /// Whether `player` can become present, or absent.
    pub fn check_presence(&self, player: Player, present: bool) -> Result<(), Refusal> {
        if self.roster.kind(player).ok_or(Refusal::NoSuchPlayer)? == Kind::Ghost {
            return Err(Refusal::NotForGhosts);
        }
        match (self.roster.is_present(player), present) {
            (true, true) => Err(Refusal::AlreadyHere),
            (false, false) => Err(Refusal::AlreadyLeft),
            _ => Ok(()),
        }
    }

    /// The next round's target, given the face asked for, if any.
    pub fn check_start(&self, asked: Option<Face>) -> Result<Face, Refusal> {
        self.ready()?;
        match (self.target_between_rounds().face(), asked) {
            (Some(set), Some(asked)) if set != asked => Err(Refusal::TargetIsSet),
            (set, asked) => set.or(asked).ok_or(Refusal::PickNeeded),
        }
    }

    pub fn check_person(&self, player: Player) -> Result<(), Refusal> {
        match self.roster.kind(player).ok_or(Refusal::NoSuchPlayer)? {
            Kind::Person => Ok(()),
            Kind::Computer | Kind::Ghost => Err(Refusal::NotAPerson),
        }
    }

    pub fn check_extra_set(&self) -> Result<(), Refusal> {
        if self.the_final.is_some() {
            return Err(Refusal::FinalBegun);
        }
        if self.ended_early { Err(Refusal::NightOver) } else { Ok(()) }
    }

    pub fn check_early_end(&self) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::NoRoundsLeft)
        } else if self.results.is_empty() {
            Err(Refusal::NothingPlayed)
        } else {
            Ok(())
        }
    }

    pub fn arrive(&mut self, player: Player, kind: Kind) -> Result<(), Refusal> {
        // The highest number stands for no player.
        if player != self.roster.next_player() || player == Player::new(usize::MAX) {
            return Err(Refusal::Misfit);
        }
        self.roster.add(kind);
        self.review_seats();
        Ok(())
    }

    pub fn set_present(&mut self, player: Player, present: bool) -> Result<(), Refusal> {
        self.check_presence(player, present)?;
        self.roster.set_present(player, present);
        self.review_seats();
        Ok(())
    }

    /// Gives the next round's seats.
    pub fn seat(&mut self, seating: Seating) {
        if self.next_seating.replace(seating).is_none() {
            self.swaps.clear();
        }
        self.review_seats();
    }

    pub fn swap(&mut self, players: [Player; 2]) -> Result<(), Refusal> {
        let seating = self.ready()?;
        let swapped = seating.swapped(&self.roster, players)?;
        let from = players.map(|it| (it, seating.seat_of(it).map_or(Table::HEAD, |at| at.0)));
        self.swaps.push(from);
        self.next_seating = Some(swapped);
        Ok(())
    }

    /// Takes back the prizes, if they were given.
    pub fn unsettle(&mut self) {
        if self.settlement.take().is_some() {
            self.phase = Phase::Played;
        }
    }

    /// Puts a round in play, and hands over its seats.
    pub fn start_round(&mut self, target: Face) -> Result<Seating, Refusal> {
        self.check_start(Some(target))?;
        self.phase = Phase::Playing;
        self.started_swaps = std::mem::take(&mut self.swaps);
        self.next_seating.take().ok_or(Refusal::NotSeated)
    }

    /// Takes back the seats of a round that had just started.
    pub fn unstart_round(&mut self, seating: Seating) {
        self.seat(seating);
        self.swaps = std::mem::take(&mut self.started_swaps);
    }

    pub fn add_result(&mut self, result: RoundResult) {
        self.totals.add_round(&self.rules, &result.tables);
        self.history.add_round(&self.rules, &result.tables);
        self.results.push(result);
        let more = self.results.len() < self.rules.rounds();
        self.phase = if more { Phase::Seating } else { Phase::Played };
    }

    /// Follows a correction to a round, if it has finished.
    pub fn correct_result(&mut self, round: usize, corrected: impl FnOnce(&Self) -> RoundResult) {
        if round >= self.results.len() {
            return;
        }
        let corrected = corrected(self);
        let was = std::mem::replace(&mut self.results[round], corrected);
        let now = &self.results[round];
        let kept_seats =
            was.tables.iter().zip(&now.tables).all(|(was, now)| was.seats == now.seats);
        if kept_seats && RunningTotals::can_correct(&self.rules) {
            self.totals.correct(&self.rules, &was.tables, &now.tables);
        } else {
            self.recount();
        }
    }

    /// Puts the last finished round back in play.
    pub fn resume(&mut self) {
        self.results.pop();
        self.recount();
        self.next_seating = None;
        self.phase = Phase::Playing;
    }

    fn recount(&mut self) {
        (self.totals, self.history) = Default::default();
        for round in &self.results {
            self.totals.add_round(&self.rules, &round.tables);
            self.history.add_round(&self.rules, &round.tables);
        }
    }

    /// Seats already given hold only while the same players are here.
    fn review_seats(&mut self) {
        if let Some(seating) = &self.next_seating {
            self.phase = if seating.suits(&self.roster) { Phase::Ready } else { Phase::Seating };
        }
    }
}
