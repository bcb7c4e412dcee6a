//! The whole room through one round: its tables, the bell and the calls that are waiting.

mod apply;

use super::TablePlay;
use crate::dice::Face;
use crate::refusal::Refusal;
use crate::room::{Bell, Player, Ringer, Roster, Side, Table};
use crate::rules::{RoundEnds, Rules};
use crate::seating::Seating;
use crate::standings::Tally;

/// Room for tallies is set aside so that rolls do not allocate. A table makes one in 36 rolls.
const TALLIES_PER_TABLE: usize = 16;

/// A Bunco that must be called before it is tallied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WaitingCall {
    /// Its position among the room's rolls in this round, which names it in a command.
    pub roll: u32,
    /// Where it was rolled.
    pub table: Table,
    /// Who must call it: the roller, or a ghost's partner.
    pub player: Player,
    /// Whether a call would take the traveler. It will not once another Bunco is called sooner.
    pub traveler: bool,
}

/// A round in play, or the one just finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    target: Face,
    seating: Seating,
    tables: Vec<TablePlay>,
    /// The winners that the log has recorded.
    winners: Vec<Option<Side>>,
    /// How many tables have no recorded winner.
    undecided: usize,
    rolls: u32,
    bell: Option<Bell>,
    /// A roll has rung the bell, and the next events must say so.
    bell_due: bool,
    tallies: Vec<Vec<Tally>>,
    waiting: Vec<WaitingCall>,
    traveler: Option<Player>,
}

impl Round {
    pub(crate) fn new(rules: &Rules, roster: &Roster, seating: Seating, target: Face) -> Self {
        let tables: Vec<_> = seating
            .tables()
            .map(|(table, plan, seats)| {
                let ending = rules.ending(table, plan.goal);
                TablePlay::new(plan, ending, seats, |player| roster.is_ghost(player))
            })
            .collect();
        let count = tables.len();
        Self {
            target,
            seating,
            tables,
            winners: vec![None; count],
            undecided: count,
            rolls: 0,
            bell: None,
            bell_due: false,
            tallies: (0..count).map(|_| Vec::with_capacity(TALLIES_PER_TABLE)).collect(),
            waiting: Vec::with_capacity(if rules.must_call { count + 3 } else { 0 }),
            traveler: None,
        }
    }

    /// The face that scores.
    pub fn target(&self) -> Face {
        self.target
    }

    /// Who sits where in this round.
    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// Every table, from the head table.
    pub fn tables(&self) -> &[TablePlay] {
        &self.tables
    }

    /// One table, if the room has it.
    pub fn table(&self, table: Table) -> Option<&TablePlay> {
        self.tables.get(table.index())
    }

    /// How many tables have not closed.
    pub(crate) fn tables_in_play(&self) -> usize {
        self.undecided
    }

    /// How many rolls the room has made.
    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    /// The bell, once it has rung.
    pub fn bell(&self) -> Option<Bell> {
        self.bell
    }

    /// The Buncos still to be called or missed, oldest first.
    pub fn waiting_calls(&self) -> &[WaitingCall] {
        &self.waiting
    }

    /// What has been tallied at `table` in this round.
    pub fn tallies(&self, table: Table) -> &[Tally] {
        self.tallies.get(table.index()).map_or(&[], Vec::as_slice)
    }

    /// Who last earned the traveler in this round.
    pub(crate) fn traveler(&self) -> Option<Player> {
        self.traveler
    }

    /// A table that can roll, with the owner of the seat that holds its dice.
    pub(crate) fn in_play(&self, table: Table) -> Result<(&TablePlay, Player), Refusal> {
        let play = self.table(table).ok_or(Refusal::NoSuchTable)?;
        Ok((play, play.holder().ok_or(Refusal::TableClosed)?))
    }

    pub(crate) fn check_bell(&self, rules: &Rules, by: Ringer) -> Result<(), Refusal> {
        if self.bell.is_some() {
            Err(Refusal::BellAlreadyRung)
        } else if by == Ringer::Timer && rules.round_ends != RoundEnds::Timer {
            Err(Refusal::NoTimer)
        } else if (by == Ringer::Table) != self.bell_due {
            Err(Refusal::Misfit)
        } else {
            Ok(())
        }
    }

    pub(crate) fn find_call(&self, roll: u32) -> Result<usize, Refusal> {
        self.waiting.binary_search_by_key(&roll, |call| call.roll).or(Err(Refusal::NothingToCall))
    }
}
