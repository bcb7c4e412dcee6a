//! How each event changes the party, and which parts of the view it touches.

use bunco_engine::finals::FinalEvent;
use bunco_engine::night::{Event as NightEvent, Phase as NightPhase};
use bunco_engine::{Player, Refusal, Table};

use super::{Ceremony, Changes, LatestBunco, Party, Play, Wish};
use crate::log::Event;
use crate::protocol::{GuestId, Phase};

impl Party {
    pub(super) fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        let now = self.clock.now();
        match *event {
            Event::Night(ref event) => return self.apply_to_night(event),
            Event::RealDice(ref event) => return self.apply_real_dice(event),
            Event::Fundraiser(ref event) => self.apply_fundraiser(event)?,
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
                self.play.rolled_mut()?.hurry();
                return Ok(());
            }

            Event::Stirred { by, entropy } => {
                self.play.rolled_mut()?.stir(by, entropy);
                if let Some(guest) = self.guests.holding(by) {
                    self.changes.guests.insert(guest);
                    return Ok(());
                }
            }
            Event::Founded { .. } => return Err(Refusal::Misfit),
            Event::RulesSet(_) if self.phase() != Phase::Lobby => return Err(Refusal::Misfit),
            Event::RulesSet(ref rules) => {
                self.journal.spent_mut().rule_changes += 1;
                self.setup.rules = rules.0.clone();
                self.night = self.play.new_night(rules.0.clone());
            }
            Event::SettingsSet(settings) => {
                self.setup.settings = settings;
                // A shorter wait starts now, rather than having run out already.
                self.guests.all_mut().for_each(|guest| guest.woke_at = now);
            }
            Event::ComputersFill(on) => self.setup.computers_fill = on,
            Event::Locked(on) => self.setup.locked = on,
            Event::Paused(on) => self.clock.pause(on),
            Event::Deserted(on) => {
                self.clock.desert(on);
                // Nobody comes back to a wait that has all but run out.
                self.guests.all_mut().for_each(|guest| guest.woke_at = now);
            }
            Event::Slept(span) => self.clock.skip(span),

            Event::Listed(ref listing) => self.guests.add(listing.clone()),
            Event::KeyGiven { guest, key, checked_in } => {
                self.guests.give_key(guest, key)?;
                let guest = self.guests.get_mut(guest)?;
                (guest.away, guest.woke_at) = (false, now);
                guest.checked_herself_in = checked_in;
            }
            Event::KeyReturned(guest) => drop(self.guests.vacate(guest)?),
            Event::HostSeated(guest) => self.guests.seat_host(guest),
            Event::Renamed { guest, ref name } => self.guests.get_mut(guest)?.rename(name),
            Event::Here { guest, here } => {
                let guest = self.guests.get_mut(guest)?;
                (guest.here, guest.woke_at) = (here, now);
                guest.checked_herself_in = false;
            }
            Event::Removed(guest) => self.guests.remove(guest)?,
            Event::LetBack(guest) => self.guests.let_back(guest)?,
            Event::Cohost { guest, on } => self.guests.set_cohost(guest, on)?,
            Event::Claimed { guest, key } => {
                self.guests.claims_mut().add(Wish::Seat, guest, key, self.clock.wall())
            }
            Event::StandInOffered { guest, key } => {
                self.guests.claims_mut().add(Wish::StandIn, guest, key, self.clock.wall())
            }
            Event::ClaimBacked { claim, guest } => self.guests.claims_mut().back(claim, guest),
            Event::ClaimDeclined(claim) => self.guests.claims_mut().decline(claim),
            Event::ClaimWithdrawn(key) => self.guests.claims_mut().forget_device(key),
            Event::InPot { guest, on } => {
                let guest = self.guests.get_mut(guest)?;
                (guest.paid, guest.in_pot) = (on, Some(on));
                guest.ticket =
                    guest.ticket.or(on.then_some(super::Ticket::Ahead(guest.bought.max(1))));
                self.changes = Changes::all();
            }
            Event::Reordered { a, b, by_host } => self.guests.reorder(a, b, by_host)?,
            Event::Placed(ref places) => {
                // A whole list's worth is as large as a seating.
                self.journal.spent_mut().seatings += (places.len() / 100) as u32;
                for &(guest, table) in places {
                    self.guests.get_mut(guest)?.held = table;
                }
            }
            Event::Pinned { guest, on } => self.guests.get_mut(guest)?.pinned = on,
            Event::Entered { guest, player } => self.guests.enter(guest, player)?,

            Event::PickingBegan => {
                self.picking = true;
                self.new_phase();
            }
            Event::PrizeShown => {
                let prize = self.night.offered_prizes().nth(self.ceremony.prizes_shown());
                self.ceremony.show_prize(prize, self.clock.wall());
                self.new_phase();
            }
            Event::Announced(what) => {
                self.ceremony.announce(what, self.clock.wall());
                self.new_phase();
            }
            Event::Finished => {
                self.ceremony.finish(self.night.rules().prizes.len(), self.clock.wall());
                self.new_phase();
            }
        }
        self.changes.everything = true;
        Ok(())
    }

    fn apply_to_night(&mut self, event: &NightEvent) -> Result<(), Refusal> {
        // Read before the event, which removes the call and can change the phase.
        let call = match *event {
            NightEvent::Called { roll } | NightEvent::CallMissed { roll } => (self.night.in_play())
                .and_then(|round| round.waiting_calls().iter().find(|call| call.roll == roll))
                .copied(),
            _ => None,
        };
        let was_waiting = self.night.phase() == NightPhase::Seating;
        self.keep_shown_seats(event);
        self.night.apply(event)?;
        match *event {
            NightEvent::Rolled { table, player, .. } => self.after_roll(table, player)?,
            NightEvent::TableWon { table, .. } => drop(self.changes.tables.insert(table.index())),
            NightEvent::Called { .. } | NightEvent::CallMissed { .. } => {
                let call = call.ok_or(Refusal::NothingToCall)?;
                self.after_call(call, matches!(event, NightEvent::CallMissed { .. }))?;
            }
            NightEvent::RealDice(ref event) => self.after_real_dice_event(event)?,
            NightEvent::Final(ref event) => self.after_final_event(event),
            NightEvent::RoundStarted { .. } => self.round_started(),
            NightEvent::RoundEnded => self.round_ended(),
            NightEvent::BellRung { .. } => self.changes = Changes::all(),
            NightEvent::SetAdded if self.phase() != Phase::Between => {
                self.changes.everything = true
            }
            NightEvent::SetAdded | NightEvent::EndedEarly => {
                self.forget_dropped_round();
                self.call_off_prizes();
                self.new_phase();
            }
            NightEvent::Settled(_) => {
                self.ceremony.settle(self.night.standings());
                self.new_phase();
            }
            // A room that had too few players gets its whole countdown once it has enough.
            NightEvent::Arrived { .. } | NightEvent::Returned { .. } if was_waiting => {
                self.new_phase()
            }
            NightEvent::Seated { .. } => {
                self.journal.spent_mut().seatings += 1;
                self.changes.everything = true;
            }
            _ => self.changes.everything = true,
        }
        Ok(())
    }

    fn after_final_event(&mut self, event: &FinalEvent) {
        let now = self.clock.now();
        self.final_rolled_at.resize(self.night.final_races().len(), now);
        match *event {
            FinalEvent::Rolled(table, _) if self.night.is_in_final() => {
                self.final_rolled_at[table.index()] = now;
                self.changes.room = true;
            }
            // Those who were ready for the prizes were ready before this.
            _ => {
                self.guests.all_mut().for_each(|guest| guest.ready = false);
                self.new_phase();
            }
        }
    }

    pub(super) fn new_phase(&mut self) {
        self.clock.begin_phase(self.clock.now());
        self.changes = Changes::all();
    }

    pub(super) fn round_started(&mut self) {
        self.new_phase();
        self.picking = false;
        let (tables, now) = (self.table_count(), self.clock.now());
        match &mut self.play {
            Play::Rolled(rolled) => rolled.start_round(tables, now),
            Play::RealDice(real) => real.start_round(now),
        }
        for guest in self.guests.all_mut() {
            (guest.ready, guest.missed_call) = (false, false);
            guest.began_a_round |= guest.here && guest.key.is_some();
        }
    }

    pub(super) fn round_ended(&mut self) {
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

    /// There is more to play after all.
    pub(super) fn call_off_prizes(&mut self) {
        (self.picking, self.ceremony) = (false, Ceremony::default());
        match &mut self.play {
            Play::Rolled(_) => {}
            Play::RealDice(real) => real.call_off_prizes(),
        }
    }

    pub(super) fn announce_bunco(&mut self, players: Vec<Player>, table: Table) {
        let count = self.latest_bunco.as_ref().map_or(0, |latest| latest.count) + 1;
        self.latest_bunco = Some(LatestBunco { count, players, table });
        self.changes.tally = true;
    }

    /// Something changed for one guest, and so at her table.
    fn touch(&mut self, guest: GuestId) {
        self.changes.guests.insert(guest);
        self.changes.tables.extend(self.seat_of(guest).map(|(table, _)| table.index()));
        // Countdowns and picks wait only for those who are not rolled for.
        self.changes.room |= self.phase() != Phase::Playing;
    }
}
