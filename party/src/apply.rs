//! How each event changes the party, and which parts of the view it touches.

use bunco_engine::{Event as NightEvent, LastRoll, Night, Player, Refusal, Score, Table};

use super::event::Event;
use super::view::{Changes, last_roll};
use super::{Felt, Party};
use crate::protocol::{BuncoNews, GuestId, Phase};

/// Enough for a page that missed a few updates to show every roll.
const RECENT_ROLLS: usize = 4;

impl Party {
    pub(crate) fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        let now = self.clock.now();
        match *event {
            Event::Night(ref event) => return self.apply_to_night(event),
            Event::Desk(ref event) => return self.apply_at_desk(event),
            Event::Ready(guest) => {
                self.guests.get_mut(guest)?.ready = true;
                self.changes.guests.insert(guest);
                // The last to be ready ends the countdown.
                self.changes.room = true;
                return Ok(());
            }
            Event::AutoRoll { guest: id, on } | Event::Away { guest: id, on } => {
                let guest = self.guests.get_mut(id)?;
                guest.woke_at = now;
                match event {
                    Event::Away { .. } => guest.away = on,
                    _ => (guest.auto_roll, guest.away) = (on, false),
                }
                self.touch(id);
                return Ok(());
            }
            Event::Hurried => {
                self.hurried = true;
                return Ok(());
            }

            Event::Stirred { by, entropy } => {
                self.shaker.stir(by, entropy);
                if let Some(guest) = self.guests.holding(by) {
                    self.changes.guests.insert(guest);
                    return Ok(());
                }
            }
            Event::Founded { .. } => return Err(Refusal::Misfit),
            Event::RulesSet(_) if self.phase() != Phase::Lobby => return Err(Refusal::Misfit),
            Event::RulesSet(ref rules) => {
                self.spent.rule_changes += 1;
                self.house_rules = (**rules).clone();
                self.night = Night::new((**rules).clone());
            }
            Event::SettingsSet(settings) => {
                self.settings = settings;
                // A shorter wait starts now, rather than having run out already.
                self.guests.all_mut().for_each(|guest| guest.woke_at = now);
            }
            Event::ComputersFill(on) => self.computers_fill = on,
            Event::Locked(on) => self.locked = on,
            Event::Paused(on) => self.clock.pause(on),
            Event::Slept(span) => self.clock.skip(span),

            Event::Listed { ref name, computer } => self.guests.add(name, computer),
            Event::KeyGiven { guest, key } => {
                self.guests.give_key(guest, key)?;
                let guest = self.guests.get_mut(guest)?;
                (guest.away, guest.woke_at) = (false, now);
            }
            Event::Renamed { guest, ref name } => self.guests.get_mut(guest)?.name.clone_from(name),
            Event::Here { guest, here } => {
                let guest = self.guests.get_mut(guest)?;
                (guest.here, guest.woke_at) = (here, now);
            }
            Event::Removed(guest) => self.guests.remove(guest)?,
            Event::Cohost { guest, on } => self.guests.get_mut(guest)?.cohost = on,
            Event::Claimed { guest, key } => self.guests.claim(guest, key),
            Event::ClaimDeclined(claim) => self.guests.decline(claim),
            Event::Reordered { a, b, by_host } => {
                self.guests.reorder(a, b)?;
                self.guests.arranged |= by_host;
            }
            Event::Entered { guest, player } => self.guests.enter(guest, player)?,

            Event::PickingBegan => {
                self.picking = true;
                self.new_phase();
            }
            Event::PrizeShown => {
                self.prizes_shown += 1;
                self.new_phase();
            }
            Event::Finished => {
                self.prizes_shown = self.night.rules().prizes.len();
                self.finished_at = Some(self.clock.wall());
                self.new_phase();
            }
        }
        self.changes.everything = true;
        Ok(())
    }

    fn apply_to_night(&mut self, event: &NightEvent) -> Result<(), Refusal> {
        // Only the night as it was can say whose call this is, or whether it stood waiting.
        let call = match *event {
            NightEvent::Called { roll } | NightEvent::CallMissed { roll } => (self.night.in_play())
                .and_then(|round| round.waiting_calls().iter().find(|call| call.roll == roll))
                .copied(),
            _ => None,
        };
        let was_waiting = self.night.phase() == bunco_engine::Phase::Seating;
        self.night.apply(event)?;
        match *event {
            NightEvent::Rolled { table, player, .. } => self.rolled(table, player),
            NightEvent::TableWon { table, .. } => drop(self.changes.tables.insert(table.index())),
            NightEvent::Called { .. } | NightEvent::CallMissed { .. } => {
                let call = call.ok_or(Refusal::NothingToCall)?;
                self.calls.remove(&call.roll);
                if let Some(guest) = self.guests.playing_mut(call.player) {
                    guest.missed_call = matches!(event, NightEvent::CallMissed { .. });
                }
                self.touch_table(call.table);
            }
            NightEvent::ByHand(ref event) => self.follow_by_hand(event),
            NightEvent::RoundStarted { .. } => self.round_started(),
            NightEvent::RoundEnded => self.round_ended(),
            NightEvent::BellRung { .. } => self.changes = Changes::all(),
            NightEvent::SetAdded if self.phase() != Phase::Between => {
                self.changes.everything = true
            }
            NightEvent::SetAdded | NightEvent::EndedEarly => {
                self.call_off_prizes();
                self.new_phase();
            }
            NightEvent::Settled(_) => {
                self.final_standings = self.night.standings();
                self.new_phase();
            }
            // A room that had too few players gets its whole countdown once it has enough.
            NightEvent::Arrived { .. } | NightEvent::Returned { .. } if was_waiting => {
                self.new_phase()
            }
            NightEvent::Arrived { .. }
            | NightEvent::Returned { .. }
            | NightEvent::Left { .. }
            | NightEvent::Swapped { .. } => self.changes.everything = true,
            NightEvent::Seated { .. } => {
                self.spent.seatings += 1;
                self.changes.everything = true;
            }
        }
        Ok(())
    }

    pub(crate) fn new_phase(&mut self) {
        self.since = self.clock.now();
        self.changes = Changes::all();
    }

    pub(crate) fn round_started(&mut self) {
        self.new_phase();
        (self.picking, self.hurried) = (false, false);
        self.felts = vec![Felt { rolled_at: self.since, ..Felt::default() }; self.table_count()];
        self.guests.all_mut().for_each(|guest| (guest.ready, guest.missed_call) = (false, false));
    }

    pub(crate) fn round_ended(&mut self) {
        self.new_phase();
        let [earlier @ .., last] = self.night.results() else { return };
        for (table, result) in last.tables.iter().enumerate() {
            for &player in &result.seats {
                if let Some(guest) = self.guests.playing_mut(player) {
                    guest.tables.resize(earlier.len(), None);
                    guest.tables.push(Some(Table::new(table)));
                }
            }
        }
    }

    pub(crate) fn announce_bunco(&mut self, name: String, table: Table) {
        let count = self.latest_bunco.as_ref().map_or(0, |news| news.count) + 1;
        self.latest_bunco = Some(BuncoNews { count, name, table: table.index() });
        self.changes.tally = true;
    }

    fn rolled(&mut self, table: Table, player: Player) {
        let now = self.clock.now();
        let Some(round) = self.night.in_play() else { return };
        let Some(play) = round.table(table) else { return };
        let Some(LastRoll { scored, .. }) = play.last_roll() else { return };
        if let Some(felt) = self.felts.get_mut(table.index()) {
            felt.recent.extend(last_roll(play));
            felt.recent.drain(..felt.recent.len().saturating_sub(RECENT_ROLLS));
            felt.rolled_at = now;
        }
        if let Some(call) = round.waiting_calls().last() {
            self.calls.entry(call.roll).or_insert(now);
        }
        if let Some(guest) = self.guests.playing_mut(player) {
            guest.throws.add(round.target(), scored.points);
        }
        self.changes.everything |= !std::mem::replace(&mut self.shaker.closed, true);
        if scored.score == Score::Bunco {
            self.announce_bunco(self.who(player).name, table);
        }
        // Until the dice are back with the person, wherever she sits.
        self.hurried &= self.roller(table).is_none_or(|(_, guest)| guest.computer);
        self.changes.tables.insert(table.index());
        if matches!(scored.score, Score::Bunco | Score::Triple | Score::Wipeout) {
            self.touch_table(table);
        }
    }

    /// Something changed for one guest, and so at her table.
    fn touch(&mut self, guest: GuestId) {
        self.changes.guests.insert(guest);
        self.changes.tables.extend(self.seat_of(guest).map(|(table, _)| table.index()));
        // Countdowns and picks wait only for those who play by hand.
        self.changes.room |= self.phase() != Phase::Playing;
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
