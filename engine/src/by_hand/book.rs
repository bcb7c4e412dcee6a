//! Every sheet of the night, and what follows from the order things were entered in.

use super::{Entry, HandBell, Sheet, SheetTally};
use crate::limits::MAX_TALLIES;
use crate::{
    Face, Player, Refusal, Roster, RoundResult, Rules, Score, Seat, Seating, Table, Tally,
};

/// Orders what is entered in a round. Whatever comes from paper sorts before every tap and
/// hand-over, since it was rolled some time before it was reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clock(u32);

impl Clock {
    const LIVE: u32 = 1 << 31;
    /// After everything in the round, however late it is entered.
    const AFTERWARDS: u32 = u32::MAX;

    pub(super) fn on_paper(&mut self) -> u32 {
        self.0 = (self.0 + 1).min(Self::LIVE - 2);
        self.0
    }

    pub(super) fn now(&mut self) -> u32 {
        Self::LIVE + self.on_paper()
    }

    pub(super) fn is_paper(order: u32) -> bool {
        order < Self::LIVE
    }
}

/// The whole room's sheets for one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HandRound {
    pub target: Face,
    pub seating: Seating,
    pub sheets: Vec<Sheet>,
    pub bell: Option<HandBell>,
    clock: Clock,
    /// Who last earned the traveler, and when.
    traveler: Option<(u32, Player)>,
}

impl HandRound {
    pub fn new(rules: &Rules, seating: Seating, target: Face) -> Self {
        let blank = |(table, plan, seats)| Sheet::new(target, plan, rules.races(table), seats);
        let sheets = seating.tables().map(blank).collect();
        Self { target, seating, sheets, bell: None, clock: Clock::default(), traveler: None }
    }

    pub fn sheet(&self, table: Table) -> Result<&Sheet, Refusal> {
        self.sheets.get(table.index()).ok_or(Refusal::NoSuchTable)
    }

    /// The tables that have not reported.
    pub fn silent(&self) -> impl Iterator<Item = Table> + '_ {
        let tables = (0..).map(Table::new).zip(&self.sheets);
        tables.filter(|(_, sheet)| sheet.winner().is_none()).map(|(table, _)| table)
    }

    pub fn result(&self, rules: &Rules, roster: &Roster) -> RoundResult {
        let tables = self.sheets.iter().map(|sheet| sheet.result(rules, roster)).collect();
        RoundResult { target: self.target, tables }
    }

    /// The sheet and the clock as `entries` would leave them.
    pub fn amended(
        &self,
        rules: &Rules,
        roster: &Roster,
        table: Table,
        entries: &[Entry],
    ) -> Result<(Sheet, Clock), Refusal> {
        let (mut sheet, mut clock) = (self.sheet(table)?.clone(), self.clock);
        entries.iter().try_for_each(|entry| sheet.write(rules, &mut clock, entry))?;
        sheet.check_partners(roster)?;
        Ok((sheet, clock))
    }

    pub fn amend(
        &mut self,
        rules: &Rules,
        roster: &Roster,
        table: Table,
        entries: &[Entry],
    ) -> Result<(), Refusal> {
        let (sheet, clock) = self.amended(rules, roster, table, entries)?;
        let before = std::mem::replace(&mut self.sheets[table.index()], sheet);
        self.clock = clock;
        // An undone mark's tally may have gone to another table with its player.
        for mark in before.marks.iter().filter(|m| entries.contains(&Entry::Undone(m.number))) {
            for sheet in &mut self.sheets {
                sheet.tallies.retain(|tally| tally.order != mark.order);
            }
        }
        self.find_traveler(rules, roster);
        Ok(())
    }

    /// The round once two players have changed seats, each taking her tallies along.
    pub fn exchanged(
        &self,
        rules: &Rules,
        roster: &Roster,
        [a, b]: [Player; 2],
    ) -> Result<Self, Refusal> {
        let place = |player| self.seating.seat_of(player).ok_or(Refusal::NoSeat);
        let (here, there) = (place(a)?, place(b)?);
        let mut round = self.clone();
        round.seating.exchange(roster, here, there);

        let moves = [(a, here, there), (b, there, here)].map(|(player, (table, seat), to)| {
            let tallies = &mut round.sheets[table.index()].tallies;
            let own: Vec<SheetTally> = tallies.extract_if(.., |t| t.seat == seat).collect();
            (player, own, to)
        });
        for (player, mut tallies, (table, seat)) in moves {
            let sheet = &mut round.sheets[table.index()];
            tallies.iter_mut().for_each(|tally| tally.seat = seat);
            sheet.seats[seat.index()] = player;
            sheet.tallies.extend(tallies);
        }
        let now_at = |table: Table, seat: Seat| match (table, seat) {
            place if place == here => (there.0 == table).then_some(there.1),
            place if place == there => (here.0 == table).then_some(here.1),
            _ => Some(seat),
        };
        for (table, sheet) in (0..).map(Table::new).zip(&mut round.sheets) {
            if table != here.0 && table != there.0 {
                continue;
            }
            if sheet.winner().is_some() {
                return Err(Refusal::TableClosed);
            }
            if sheet.tallies.len() > MAX_TALLIES {
                return Err(Refusal::TooManyTallies);
            }
            sheet.check_partners(roster)?;
            for mark in &mut sheet.marks {
                mark.roller = mark.roller.and_then(|seat| now_at(table, seat));
            }
        }
        round.find_traveler(rules, roster);
        Ok(round)
    }

    fn find_traveler(&mut self, rules: &Rules, roster: &Roster) {
        let credits = self.sheets.iter().flat_map(|sheet| sheet.credits(rules, roster));
        self.traveler = credits.filter(|t| t.traveler).map(|t| (t.order, t.player)).max();
    }
}

/// The rounds that have begun on a night with real dice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Book {
    pub rounds: Vec<HandRound>,
    handed: Option<Holding>,
}

/// Who has had the traveler since when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Holding {
    rounds_begun: usize,
    order: u32,
    player: Option<Player>,
}

impl Book {
    pub fn is_blank(&self) -> bool {
        self.rounds.is_empty() && self.handed.is_none()
    }

    pub fn hand_traveler(&mut self, player: Option<Player>, in_play: bool) {
        let live = self.rounds.last_mut().filter(|_| in_play);
        let order = live.map_or(Clock::AFTERWARDS, |round| round.clock.now());
        self.handed = Some(Holding { rounds_begun: self.rounds.len(), order, player });
    }

    /// With the last round back in play, new taps come after a hand-over made since it ended.
    pub fn resume(&mut self) {
        if let Some(Holding { rounds_begun, order: Clock::AFTERWARDS, player }) = self.handed
            && rounds_begun == self.rounds.len()
        {
            self.hand_traveler(player, true);
        }
    }

    pub fn traveler(&self) -> Option<Player> {
        self.handed.max(self.earned())?.player
    }

    /// Whether a hand-over, and not a roll, has the last word on the traveler.
    pub fn traveler_was_handed(&self) -> bool {
        self.handed > self.earned()
    }

    fn earned(&self) -> Option<Holding> {
        self.rounds.iter().enumerate().rev().find_map(|(index, round)| {
            let (order, player) = round.traveler?;
            Some(Holding { rounds_begun: index + 1, order, player: Some(player) })
        })
    }

    /// Who may have rolled the first Bunco in these results, by player number. Taps are in order,
    /// but one from paper could have come at any time in its round.
    pub fn first_buncos(results: &[RoundResult]) -> Vec<Player> {
        let in_round = |round: &RoundResult| {
            let tallies = round.tables.iter().flat_map(|table| &table.tallies);
            let (paper, tapped): (Vec<&Tally>, Vec<_>) = tallies
                .filter(|tally| tally.score == Score::Bunco)
                .partition(|tally| Clock::is_paper(tally.order));
            let first_tapped = tapped.into_iter().min_by_key(|tally| tally.order);
            let mut players: Vec<_> = paper.iter().chain(&first_tapped).map(|t| t.player).collect();
            players.sort_unstable();
            players.dedup();
            players
        };
        results.iter().map(in_round).find(|players| !players.is_empty()).unwrap_or_default()
    }
}
