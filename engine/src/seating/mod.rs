//! Who sits where. Each round's seats come from movement, then a refit to whoever is here, then a
//! choice of partners and opener at each table.

mod check;
pub(crate) mod format_1;
mod history;
mod mix;
mod movement;
mod pairing;
mod refit;

use serde::{Deserialize, Serialize};

pub(crate) use self::check::Breach;
pub(crate) use self::history::History;
pub use self::movement::Destinations;
use self::refit::refit;
use crate::dice::{Chance, Seed};
use crate::limits::MAX_SEATS;
use crate::refusal::Refusal;
use crate::room::{Player, Roster, Seat, Table};
use crate::rules::{Rules, TablePlan, seats_in_order};
use crate::standings::RoundResult;

/// Each table's players, from whoever opens.
type Tables = Vec<Vec<Player>>;

/// Each table's shape and players.
pub(crate) type Planned = Vec<(TablePlan, Vec<Player>)>;

/// How one table plays a round. It is stored with the seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableRules {
    /// Whether seats 0 and 2 play against 1 and 3.
    pub partners: bool,
    /// The score that wins, if the table races.
    pub goal: u32,
}

impl From<TablePlan> for TableRules {
    fn from(TablePlan { partners, goal, .. }: TablePlan) -> Self {
        Self { partners, goal }
    }
}

/// The seats of one round, known to be playable by those who are here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    tables: Tables,
    plans: Vec<TablePlan>,
    places: Vec<Option<(Table, Seat)>>,
}

impl Seating {
    pub(crate) fn new(
        roster: &Roster,
        tables: Tables,
        plan: &[TableRules],
    ) -> Result<Self, Refusal> {
        if tables.is_empty() || tables.len() != plan.len() {
            return Err(Refusal::WrongTables);
        }
        let (mut plans, mut places) = (Vec::new(), vec![None; roster.next_player().index()]);
        for (table, (seats, &TableRules { partners, goal })) in tables.iter().zip(plan).enumerate()
        {
            let ghosts = seats.iter().filter(|&&player| roster.is_ghost(player)).count();
            if !(if partners { 4..=4 } else { 2..=MAX_SEATS }).contains(&seats.len()) {
                return Err(Refusal::WrongTables);
            }
            plans.push(TablePlan { seats: seats.len(), partners, goal, ghosts });
            for (seat, player) in seats.iter().enumerate() {
                let place = places.get_mut(player.index()).ok_or(Refusal::NoSuchPlayer)?;
                if place.replace((Table::new(table), Seat::new(seat))).is_some() {
                    return Err(Refusal::WrongPlayers);
                }
            }
        }
        let seating = Self { tables, plans, places };
        let lone_ghost = seating.plans.iter().any(|plan| plan.ghosts > 0 && !plan.partners);
        if lone_ghost || !seating.suits(roster) {
            return Err(Refusal::WrongPlayers);
        }
        let all_ghosts = |a, b| roster.is_ghost(a) && roster.is_ghost(b);
        if seating.tables().any(|(_, plan, seats)| {
            plan.partners && (all_ghosts(seats[0], seats[2]) || all_ghosts(seats[1], seats[3]))
        }) {
            return Err(Refusal::GhostPartners);
        }
        Ok(seating)
    }

    /// How many tables there are.
    pub fn table_count(&self) -> usize {
        self.tables.len()
    }

    /// Every table with its shape and its players, from the head table.
    pub fn tables(&self) -> impl Iterator<Item = (Table, TablePlan, &[Player])> {
        let tables = self.plans.iter().zip(&self.tables).enumerate();
        tables.map(|(table, (&plan, seats))| (Table::new(table), plan, seats.as_slice()))
    }

    pub(crate) fn by_table(&self) -> &[Vec<Player>] {
        &self.tables
    }

    /// One table's shape and players.
    pub fn table(&self, table: Table) -> Option<(TablePlan, &[Player])> {
        Some((*self.plans.get(table.index())?, &self.tables[table.index()]))
    }

    /// Where `player` sits.
    pub fn seat_of(&self, player: Player) -> Option<(Table, Seat)> {
        *self.places.get(player.index())?
    }

    /// Who sits opposite `player`, at a table of partners.
    pub fn partner_of(&self, player: Player) -> Option<Player> {
        let (table, seat) = self.seat_of(player)?;
        let (plan, seats) = self.table(table)?;
        plan.partners.then(|| seats[seat.opposite().index()])
    }

    /// Whether these seats are for exactly the players who are here.
    pub(crate) fn suits(&self, roster: &Roster) -> bool {
        let seated: usize = self.plans.iter().map(|plan| plan.seats - plan.ghosts).sum();
        seated == roster.head_count() && roster.present().all(|p| self.seat_of(p).is_some())
    }

    pub(crate) fn swapped(&self, roster: &Roster, [a, b]: [Player; 2]) -> Result<Self, Refusal> {
        let mut tables = self.tables.clone();
        for (from, player) in [(a, b), (b, a)] {
            let (table, seat) = self.seat_of(from).ok_or(Refusal::NoSeat)?;
            tables[table.index()][seat.index()] = player;
        }
        self.refilled(roster, tables)
    }

    /// The same tables, with other people in their seats.
    pub(crate) fn refilled(&self, roster: &Roster, tables: Tables) -> Result<Self, Refusal> {
        let plan: Vec<_> = self.plans.iter().map(|&plan| plan.into()).collect();
        Self::new(roster, tables, &plan)
    }

    /// Swaps whoever is in two seats in mid-round, when those seated need no longer be those here.
    pub(crate) fn exchange(&mut self, roster: &Roster, here: (Table, Seat), there: (Table, Seat)) {
        let [a, b] = [here, there].map(|(table, seat)| self.tables[table.index()][seat.index()]);
        for (player, (table, seat)) in [(a, there), (b, here)] {
            let seats = &mut self.tables[table.index()];
            seats[seat.index()] = player;
            self.plans[table.index()].ghosts =
                seats.iter().filter(|&&p| roster.is_ghost(p)).count();
            self.places[player.index()] = Some((table, seat));
        }
    }
}

/// Works out seats. Any player in them that the roster does not know is a new ghost.
pub(crate) struct SeatPlanner<'a> {
    pub rules: &'a Rules,
    pub roster: &'a Roster,
    pub history: &'a History,
    pub played: &'a [RoundResult],
}

impl SeatPlanner<'_> {
    pub fn first_seats(&self, draw: Option<Seed>) -> Planned {
        let mut players: Vec<_> = self.roster.present().collect();
        if let Some(seed) = draw {
            Chance::new(seed).shuffle(&mut players);
        }
        let tables = seats_in_order(self.rules, players.len())
            .into_iter()
            .map(|seats| seats.into_iter().flatten().map(|i| players[i]).collect())
            .collect();
        refit(self.rules, self.roster, tables)
    }

    /// The seats that follow the last round played.
    pub fn next_seats(&self, last: &RoundResult) -> Planned {
        let tables = refit(self.rules, self.roster, self.moved(last));
        let alone = tables.len() == 1;
        let arrange = |(plan, mut seats): (TablePlan, Vec<Player>)| {
            if plan.partners {
                self.choose_partners(&mut seats);
            }
            if plan.partners || !alone {
                self.choose_opener(&mut seats);
            }
            (plan, seats)
        };
        tables.into_iter().map(arrange).collect()
    }

    /// Seats already given, changed as little as will suit whoever is here now.
    pub fn mended_seats(&self, given: &[Vec<Player>]) -> Planned {
        let tables = refit(self.rules, self.roster, given.to_vec());
        let mend = |(table, (plan, mut seats)): (usize, (TablePlan, Vec<Player>))| {
            let untouched = given.get(table) == Some(&seats);
            if plan.partners && !untouched && self.pairing_cost(&seats).is_none() {
                self.choose_partners(&mut seats);
            }
            (plan, seats)
        };
        tables.into_iter().enumerate().map(mend).collect()
    }

    fn is_ghost(&self, player: Player) -> bool {
        self.roster.is_ghost(player) || self.roster.kind(player).is_none()
    }
}
