//! How the events of a night with real dice change the party.

use bunco_engine::{Button, Entry, Event as NightEvent, HandBell, HandEvent, Refusal, Table};

use super::{Author, DeskEvent, Held, Margin, SheetId};
use crate::protocol::Phase;
use crate::{Changes, Party};

impl Party {
    pub(crate) fn apply_at_desk(&mut self, event: &DeskEvent) -> Result<(), Refusal> {
        let at = self.clock.wall();
        match *event {
            DeskEvent::Marked { sheet, by, mark, ref tap } => {
                self.margin(sheet, by).marks.insert(mark, (tap.clone(), by));
                return Ok(());
            }
            DeskEvent::Practised(ref event) => {
                self.desk.practice.as_mut().ok_or(Refusal::Misfit)?.apply(event)?;
                if let NightEvent::ByHand(event) = event {
                    self.follow_bell(event);
                    if self.touch_if_only_points(event) {
                        return Ok(());
                    }
                }
            }
            DeskEvent::CardsOnly(on) => self.desk.cards_only = on,
            DeskEvent::Paid { guest, paid } => self.guests.get_mut(guest)?.paid = paid,
            DeskEvent::NewSigns => self.desk.printing += 1,
            DeskEvent::PracticeBegan => {
                self.desk.practice = Some(self.night.clone());
                self.picking = false;
                self.new_phase();
            }
            DeskEvent::PracticeEnded => {
                self.desk.practice = None;
                self.desk.margins.retain(|sheet, _| sheet.round.is_some());
            }
            DeskEvent::Signed { sheet, by, ref what } => {
                self.margin(sheet, by).history.push((at, by, what.clone()))
            }
            DeskEvent::Held { sheet, by, ref id, ref amendment } => {
                self.margin(sheet, by).held.push(Held {
                    at,
                    by,
                    id: id.clone(),
                    amendment: amendment.clone(),
                });
            }
            DeskEvent::Released(sheet) => self.desk.margins.entry(sheet).or_default().held.clear(),
            DeskEvent::PrizesAsked => self.desk.prizes_asked = true,
            DeskEvent::Ruled(ref ruling) => self.desk.rulings.push(ruling.clone()),
        }
        // These come at the pace of a person, who is waiting to see them.
        self.changes = Changes::all();
        Ok(())
    }

    /// After the night itself has applied it.
    pub(crate) fn follow_by_hand(&mut self, event: &HandEvent) {
        self.follow_bell(event);
        match *event {
            HandEvent::Changed { round, table, ref entries } if self.is_in_play(round) => {
                entries.iter().for_each(|entry| self.announce_tapped_bunco(round, table, entry));
                if self.touch_if_only_points(event) {
                    return;
                }
            }
            HandEvent::Begun { .. } => {
                self.round_started();
                self.desk.began = self.since;
            }
            HandEvent::Ended => self.round_ended(),
            HandEvent::Resumed => {
                self.call_off_prizes();
                self.since = self.desk.began;
                self.desk.timer_spent |= self.since
                    + self.pace.of_seconds(self.night.rules().round_seconds)
                    <= self.clock.now();
            }
            _ => {}
        }
        self.changes = Changes::all();
    }

    /// There is more to play after all.
    pub(crate) fn call_off_prizes(&mut self) {
        (self.desk.prizes_asked, self.picking) = (false, false);
        (self.prizes_shown, self.finished_at) = (0, None);
    }

    /// Most taps change one table's score and nothing else, so only that table need hear at once.
    fn touch_if_only_points(&mut self, event: &HandEvent) -> bool {
        let HandEvent::Changed { table, entries, .. } = event else { return false };
        self.changes.tables.insert(table.index());
        entries
            .iter()
            .all(|entry| matches!(entry, Entry::Tapped { roller: None, .. } | Entry::Added { .. }))
    }

    fn is_in_play(&self, round: usize) -> bool {
        self.phase() == Phase::Playing && round == self.night.results().len()
    }

    fn follow_bell(&mut self, event: &HandEvent) {
        match event {
            HandEvent::Begun { .. } => self.desk.timer_spent = false,
            HandEvent::BellRung { by: HandBell::Timer } => self.desk.timer_spent = true,
            _ => {}
        }
    }

    fn announce_tapped_bunco(&mut self, round: usize, table: Table, entry: &Entry) {
        if let &Entry::Tapped { button: Button::Bunco, side, roller } = entry
            && let Some(sheet) = self.night.sheet(round, table)
        {
            let seats =
                roller.map_or_else(|| sheet.sides()[side.index()].clone(), |seat| vec![seat]);
            let names = seats.iter().map(|seat| self.who(sheet.seats()[seat.index()]).name);
            self.announce_bunco(bunco_engine::text::list(names, "and"), table);
        }
    }

    /// A phone is numbered when it first writes.
    fn margin(&mut self, sheet: SheetId, by: Author) -> &mut Margin {
        let phones = self.desk.phones.entry(sheet.table).or_default();
        if let Author::Phone(key) = by
            && !phones.contains(&key)
        {
            phones.push(key);
            self.changes.everything = true;
        }
        self.desk.margins.entry(sheet).or_default()
    }
}
