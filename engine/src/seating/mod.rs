//! Who sits where. Each round's seats come from movement, then a refit to whoever is here, then a
//! choice of partners and opener at each table.

mod check;
mod history;
mod layout;
mod mix;
mod movement;
mod pairing;
mod refit;

pub(crate) use self::check::Breach;
pub(crate) use self::history::History;
pub use self::layout::{TablePlan, layout, seats_in_order};
pub use self::movement::Destinations;
use self::refit::refit;
use crate::chance::Chance;
use crate::rules::Teams;
use crate::{Player, Refusal, Roster, RoundResult, Rules, Seat, Seed, Table};

/// Each table's players, from whoever opens.
type Tables = Vec<Vec<Player>>;

/// The seats of one round, known to suit the rules and the players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    tables: Tables,
    plans: Vec<TablePlan>,
    places: Vec<Option<(Table, Seat)>>,
}

impl Seating {
    pub(crate) fn new(rules: &Rules, roster: &Roster, tables: Tables) -> Result<Self, Refusal> {
        let mut plans = layout(rules, roster.head_count());
        if plans.is_empty() {
            return Err(Refusal::TooFewPlayers);
        }
        let mut sizes: Vec<_> = tables.iter().map(Vec::len).collect();
        if rules.teams == Teams::Never {
            // The larger tables may stand anywhere in the room.
            sizes.sort_unstable_by(|a, b| b.cmp(a));
        }
        if !sizes.into_iter().eq(plans.iter().map(|plan| plan.seats)) {
            return Err(Refusal::WrongTables);
        }
        let mut places = vec![None; roster.next_player().index()];
        for (table, (seats, plan)) in tables.iter().zip(&mut plans).enumerate() {
            plan.seats = seats.len();
            plan.ghosts = seats.iter().filter(|&&player| roster.is_ghost(player)).count();
            for (seat, player) in seats.iter().enumerate() {
                let place = places.get_mut(player.index()).ok_or(Refusal::NoSuchPlayer)?;
                if place.replace((Table::new(table), Seat::new(seat))).is_some() {
                    return Err(Refusal::WrongPlayers);
                }
            }
        }
        let seating = Self { tables, plans, places };
        if !seating.suits(roster) {
            return Err(Refusal::WrongPlayers);
        }
        let haunted = |a, b| roster.is_ghost(a) && roster.is_ghost(b);
        if seating.tables().any(|(_, plan, seats)| {
            plan.partners && (haunted(seats[0], seats[2]) || haunted(seats[1], seats[3]))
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

    pub(crate) fn swapped(
        &self,
        rules: &Rules,
        roster: &Roster,
        [a, b]: [Player; 2],
    ) -> Result<Self, Refusal> {
        let mut tables = self.tables.clone();
        for (from, player) in [(a, b), (b, a)] {
            let (table, seat) = self.seat_of(from).ok_or(Refusal::NoSeat)?;
            tables[table.index()][seat.index()] = player;
        }
        Self::new(rules, roster, tables)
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
pub(crate) struct Usher<'a> {
    pub rules: &'a Rules,
    pub roster: &'a Roster,
    pub history: &'a History,
    pub played: &'a [RoundResult],
}

impl Usher<'_> {
    pub fn first_seats(&self, draw: Option<Seed>) -> Tables {
        let mut players: Vec<_> = self.roster.present().collect();
        if let Some(seed) = draw {
            Chance::new(seed).shuffle(&mut players);
        }
        let tables = seats_in_order(self.rules, players.len())
            .into_iter()
            .map(|seats| seats.into_iter().flatten().map(|i| players[i]).collect())
            .collect();
        refit(self.rules, self.roster, tables).into_iter().map(|(_, seats)| seats).collect()
    }

    /// The seats that follow the last round played.
    pub fn next_seats(&self, last: &RoundResult) -> Tables {
        let tables = refit(self.rules, self.roster, self.moved(last));
        let alone = tables.len() == 1;
        let arrange = |(plan, mut seats): (TablePlan, Vec<Player>)| {
            if plan.partners {
                self.choose_partners(&mut seats);
            }
            if plan.partners || !alone {
                self.choose_opener(&mut seats);
            }
            seats
        };
        tables.into_iter().map(arrange).collect()
    }

    /// Seats already given, changed as little as will suit whoever is here now.
    pub fn mended_seats(&self, given: &Seating) -> Tables {
        let tables = refit(self.rules, self.roster, given.tables.clone());
        let mend = |(table, (plan, mut seats)): (usize, (TablePlan, Vec<Player>))| {
            let untouched = given.tables.get(table) == Some(&seats);
            if plan.partners && !untouched && self.pairing_cost(&seats).is_none() {
                self.choose_partners(&mut seats);
            }
            seats
        };
        tables.into_iter().enumerate().map(mend).collect()
    }

    fn is_ghost(&self, player: Player) -> bool {
        self.roster.is_ghost(player) || self.roster.kind(player).is_none()
    }
}
