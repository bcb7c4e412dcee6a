//! How the events of a night with real dice change the party.

use bunco_engine::real_dice::{Button, Entry, RealDiceEvent as NightEvent, RungBy};
use bunco_engine::{Refusal, Table, night};

use super::{Held, HistoryEntry, Lineup, RealDice, SheetNotes, What};
use crate::log::{Author, RealDiceEvent, SheetId};
use crate::protocol::Phase;
use crate::state::Ticket;
use crate::state::{Changes, Party};
use crate::time::Millis;

impl Party {
    pub(in crate::state) fn apply_real_dice(
        &mut self,
        event: &RealDiceEvent,
    ) -> Result<(), Refusal> {
        let (at, real) = (self.clock.wall(), self.play.real_dice_mut()?);
        match *event {
            RealDiceEvent::Marked { sheet, by, mark, ref tap } => {
                self.changes.everything |= real.add_phone(sheet.table, by);
                real.notes_mut(sheet).marks.insert(mark, (tap.clone(), by));
                return Ok(());
            }
            RealDiceEvent::Practised(ref event) => {
                real.practice.as_mut().ok_or(Refusal::Misfit)?.apply(event)?;
                if let night::Event::RealDice(event) = event {
                    real.follow_timer(event);
                    real.follow_sheet(event, true);
                    if self.touch_if_only_points(event) {
                        return Ok(());
                    }
                }
            }
            RealDiceEvent::CardsOnly(on) => real.cards_only = on,
            RealDiceEvent::Paid { guest, paid } => {
                let guest = self.guests.get_mut(guest)?;
                (guest.paid, guest.in_pot) = (paid, None);
                guest.ticket =
                    guest.ticket.or(Some(Ticket::Ahead(guest.bought.max(1)))).filter(|_| paid);
            }
            RealDiceEvent::NewSigns => real.code_changes += 1,
            RealDiceEvent::PracticeBegan => {
                real.practice = Some(self.night.clone());
                self.picking = false;
                self.new_phase();
            }
            RealDiceEvent::PracticeEnded => {
                real.practice = None;
                real.notes.retain(|sheet, _| sheet.round.is_some());
            }
            RealDiceEvent::Amended { sheet, by, ref change } => {
                let lineup = Lineup::of(self.sheet(sheet).ok_or(Refusal::Misfit)?);
                let what = What::Change(change.clone(), lineup);
                self.play.real_dice_mut()?.add_history(sheet, HistoryEntry { at, by, what });
            }
            RealDiceEvent::LateAnswered { sheet, by, accepted, ref refused } => {
                let what = What::LateAnswered { accepted, refused: refused.clone() };
                real.add_history(sheet, HistoryEntry { at, by, what });
            }
            RealDiceEvent::Signed { sheet, by, ref what } => {
                real.add_history(
                    sheet,
                    HistoryEntry { at, by, what: What::Sentence(what.clone()) },
                );
            }
            RealDiceEvent::Held { sheet, by, ref id, ref change } => {
                real.add_phone(sheet.table, by);
                real.notes_mut(sheet).held.push(Held {
                    at,
                    by,
                    id: id.clone(),
                    change: change.clone(),
                });
            }
            RealDiceEvent::Released(sheet) => real.notes_mut(sheet).held.clear(),
            RealDiceEvent::PrizesAsked => real.prizes_asked = true,
            RealDiceEvent::Ruled(ref ruling) => real.rulings.push(Some(ruling.clone())),
            RealDiceEvent::RulingUndone(number) => {
                real.rulings.get_mut(number).and_then(Option::take).ok_or(Refusal::Misfit)?;
            }
            RealDiceEvent::SeatsRead => real.shown_seats = None,
            RealDiceEvent::PickingUndone => {
                self.picking = false;
                self.new_phase();
            }
        }
        // These are rare, and whoever asked is waiting, so every part is sent at once.
        self.changes = Changes::all();
        Ok(())
    }

    /// After the night has applied it.
    pub(in crate::state) fn after_real_dice_event(
        &mut self,
        event: &NightEvent,
    ) -> Result<(), Refusal> {
        let real = self.play.real_dice_mut()?;
        real.follow_timer(event);
        real.follow_sheet(event, false);
        match *event {
            NightEvent::Unbegun => {
                let round = Some(self.night.results().len());
                real.notes.retain(|sheet, _| sheet.round != round);
                self.new_phase();
            }
            NightEvent::Resumed => {
                real.resumed = true;
                let length = self.clock.pace().of_seconds(self.night.rules().round_seconds);
                real.timer_has_rung |= real.round_began + length <= self.clock.now();
                self.clock.begin_phase(real.round_began);
                self.call_off_prizes();
            }
            NightEvent::Changed { round, table, ref entries } if self.is_in_play(round) => {
                let id = SheetId { round: Some(round), table };
                entries.iter().for_each(|entry| self.announce_tapped_bunco(id, entry));
                if self.touch_if_only_points(event) {
                    return Ok(());
                }
            }
            NightEvent::Begun { .. } => self.round_started(),
            NightEvent::Ended => self.round_ended(),
            _ => {}
        }
        self.changes = Changes::all();
        Ok(())
    }

    /// Nothing is left waiting for the host on a round that no longer counts.
    pub(in crate::state) fn forget_dropped_round(&mut self) {
        let begun = self.night.real_dice().map_or(0, |night| night.rounds_begun());
        if let Ok(real) = self.play.real_dice_mut() {
            real.notes.retain(|sheet, _| sheet.round.is_none_or(|round| round < begun));
        }
    }

    /// Most taps change one table's score and nothing else, so only that table need hear at once.
    fn touch_if_only_points(&mut self, event: &NightEvent) -> bool {
        let NightEvent::Changed { table, entries, .. } = event else { return false };
        self.changes.tables.insert(table.index());
        entries
            .iter()
            .all(|entry| matches!(entry, Entry::Tapped { roller: None, .. } | Entry::Added { .. }))
    }

    fn is_in_play(&self, round: usize) -> bool {
        self.phase() == Phase::Playing && round == self.night.results().len()
    }

    fn announce_tapped_bunco(&mut self, id: SheetId, entry: &Entry) {
        if let &Entry::Tapped { button: Button::Bunco, side, roller, .. } = entry
            && let Some(sheet) = self.sheet(id)
        {
            let seats =
                roller.map_or_else(|| sheet.sides()[side.index()].clone(), |seat| vec![seat]);
            let players = seats.iter().map(|seat| sheet.seats()[seat.index()]).collect();
            self.announce_bunco(players, id.table);
        }
    }
}

impl RealDice {
    pub(in crate::state) fn start_round(&mut self, at: Millis) {
        (self.round_began, self.resumed) = (at, false);
    }

    pub(in crate::state) fn call_off_prizes(&mut self) {
        self.prizes_asked = false;
    }

    fn follow_timer(&mut self, event: &NightEvent) {
        match event {
            NightEvent::Begun { .. } => self.timer_has_rung = false,
            // After an unstart, the round before it has lost its start time.
            NightEvent::BellRung { by: RungBy::Timer } | NightEvent::Unbegun => {
                self.timer_has_rung = true;
            }
            _ => {}
        }
    }

    fn follow_sheet(&mut self, event: &NightEvent, is_practice: bool) {
        let &NightEvent::Changed { round, table, ref entries } = event else { return };
        let notes = self.notes_mut(SheetId { round: (!is_practice).then_some(round), table });
        notes.revision += 1;
        notes.was_reported |= entries.iter().any(|entry| matches!(entry, Entry::Won(_)));
    }

    /// Numbers a phone when it first writes, and says whether it was new.
    fn add_phone(&mut self, table: Table, by: Author) -> bool {
        let Author::Phone(key) = by else { return false };
        let phones = self.phones.entry(table).or_default();
        let is_new = !phones.contains(&key);
        phones.extend(is_new.then_some(key));
        is_new
    }

    fn add_history(&mut self, sheet: SheetId, entry: HistoryEntry) {
        self.add_phone(sheet.table, entry.by);
        self.notes_mut(sheet).history.push(entry);
    }

    fn notes_mut(&mut self, sheet: SheetId) -> &mut SheetNotes {
        self.notes.entry(sheet).or_default()
    }
}
