//! What a party adds to a night whose dice are rolled on screen.

use std::collections::{HashMap, VecDeque};

use bunco_engine::{
    Entropy, LastRoll, Player, Refusal, Score, Seed, Table, TablePlay, WaitingCall,
};

use super::Party;
use super::dice::DiceSource;
use crate::keys::Key;
use crate::protocol::{Roll, ScoreKind};
use crate::time::Millis;

/// Enough for a page that missed a few updates to show every roll.
const RECENT_ROLLS: usize = 4;

#[derive(Clone)]
pub struct Rolled {
    dice: DiceSource,
    /// By table, for the latest round.
    tables: Vec<RecentRolls>,
    /// When each Bunco waiting to be called was rolled.
    calls: HashMap<u32, Millis>,
    /// The computers are rushing until the person's next turn.
    hurried: bool,
}

#[derive(Clone)]
pub struct RecentRolls {
    /// Oldest first.
    pub rolls: VecDeque<Roll>,
    /// When the last roll was made, or else the round began.
    pub rolled_at: Millis,
}

impl RecentRolls {
    pub fn last_was_bunco(&self) -> bool {
        self.rolls.back().is_some_and(|roll| roll.score == ScoreKind::Bunco)
    }
}

impl Rolled {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            dice: DiceSource::new(seed),
            tables: Vec::new(),
            calls: HashMap::new(),
            hurried: false,
        }
    }

    pub fn dice(&self) -> &DiceSource {
        &self.dice
    }

    pub fn recent(&self, table: Table) -> Option<&RecentRolls> {
        self.tables.get(table.index())
    }

    pub fn call_began(&self, call: WaitingCall) -> Option<Millis> {
        self.calls.get(&call.roll).copied()
    }

    pub fn is_hurried(&self) -> bool {
        self.hurried
    }

    pub(super) fn hurry(&mut self) {
        self.hurried = true;
    }

    pub(super) fn stir(&mut self, by: Key, entropy: Entropy) {
        self.dice.stir(by, entropy);
    }

    pub(super) fn start_round(&mut self, tables: usize, at: Millis) {
        self.hurried = false;
        self.tables = vec![RecentRolls { rolls: VecDeque::new(), rolled_at: at }; tables];
    }
}

impl Party {
    /// After the night has applied the roll.
    pub(super) fn after_roll(&mut self, table: Table, player: Player) -> Result<(), Refusal> {
        let now = self.clock.now();
        let Some(round) = self.night.in_play() else { return Ok(()) };
        let Some(play) = round.table(table) else { return Ok(()) };
        let Some(LastRoll { scored, .. }) = play.last_roll() else { return Ok(()) };
        let person_is_next = self.roller(table).is_some_and(|(_, guest)| !guest.computer);
        let rolled = self.play.rolled_mut()?;
        if let Some(RecentRolls { rolls, rolled_at }) = rolled.tables.get_mut(table.index()) {
            rolls.extend(last_roll(play));
            rolls.drain(..rolls.len().saturating_sub(RECENT_ROLLS));
            *rolled_at = now;
        }
        if let Some(call) = round.waiting_calls().last() {
            rolled.calls.entry(call.roll).or_insert(now);
        }
        rolled.hurried &= !person_is_next;
        if let Some(guest) = self.guests.playing_mut(player) {
            guest.rolls.add(round.target(), scored.points);
        }
        self.changes.everything |= rolled.dice.close();
        self.changes.tables.insert(table.index());
        let is_tallied =
            round.tallies(table).last().is_some_and(|it| it.order + 1 == round.rolls());
        if scored.score == Score::Bunco {
            self.announce_bunco(vec![player], table);
        }
        if is_tallied || scored.score == Score::Bunco {
            self.touch_table(table);
        }
        Ok(())
    }

    /// After the night has applied a call, or a missed one.
    pub(super) fn after_call(&mut self, call: WaitingCall, missed: bool) -> Result<(), Refusal> {
        self.play.rolled_mut()?.calls.remove(&call.roll);
        if let Some(guest) = self.guests.playing_mut(call.player) {
            guest.missed_call = missed;
        }
        self.touch_table(call.table);
        Ok(())
    }

    /// A tally changed, and perhaps the traveler.
    fn touch_table(&mut self, table: Table) {
        let seats = self
            .night
            .round()
            .and_then(|round| round.table(table))
            .map_or(&[][..], |play| play.seats());
        self.changes
            .guests
            .extend(seats.iter().filter_map(|&player| Some(self.guests.playing(player)?.0)));
        self.changes.tally = true;
    }
}

pub fn last_roll(play: &TablePlay) -> Option<Roll> {
    let roll = play.last_roll()?;
    Some(Roll {
        turn: play.rolls() - 1,
        seat: roll.seat.index(),
        dice: roll.dice.pips(),
        score: roll.scored.score.into(),
        points: roll.scored.points,
        total: play.scores()[play.plan().side(roll.seat).index()],
        again: roll.scored.again && play.turn() == Some(roll.seat),
    })
}
