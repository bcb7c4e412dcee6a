//! A final: the best few play for themselves, at tables of four and then at one last table.
//!
//! It changes no tally or standing, and decides only the `champion` prize.

use serde::{Deserialize, Serialize};

use crate::dice::{Chance, Dice, Face, Seed};
use crate::prizes::RollOff;
use crate::refusal::Refusal;
use crate::rolled::TablePlay;
use crate::room::{Player, Table};
use crate::rules::{Rules, TablePlan};
use crate::standings::Standing;

/// How many can play in a final.
pub const SIZES: [usize; 4] = [4, 8, 12, 16];
const SEATS: usize = 4;

/// What the host asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinalPlan {
    /// One of [`SIZES`].
    pub size: usize,
    /// How many of those seats are drawn among everyone else.
    pub drawn: usize,
    /// The face that scores.
    pub target: Face,
    /// Who has gone home, besides those whom the night knows to have left.
    pub absent: Vec<Player>,
    /// With real dice, who won the roll-off at the cut. Without it, that is rolled from the seed.
    pub cut_winners: Option<Vec<Player>>,
}

impl FinalPlan {
    /// With nobody absent, and any roll-off left to the seed.
    pub fn new(size: usize, drawn: usize, target: Face) -> Self {
        Self { size, drawn, target, absent: Vec::new(), cut_winners: None }
    }
}

/// Where the standings put the line for a number of seats.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut {
    /// Those above it, best first.
    pub above: Vec<Player>,
    /// Those level across it, by player number. They roll off for the seats that are left.
    pub level: Vec<Player>,
}

impl Cut {
    /// `standings` has only those who can play.
    pub(crate) fn new(standings: &[Standing], seats: usize) -> Self {
        let first_out = standings.get(seats).map_or(u32::MAX, |row| row.place);
        let at = |is_wanted: fn(u32, u32) -> bool| {
            let rows = standings.iter().filter(|row| is_wanted(row.place, first_out));
            rows.map(|row| row.player).collect::<Vec<_>>()
        };
        let (above, mut level) = (at(|place, out| place < out), at(|place, out| place == out));
        level.retain(|_| above.len() < seats);
        level.sort_unstable();
        Self { above, level }
    }
}

/// A final, as far as it has been played.
///
/// Its luck comes from one [`Seed`], used in order: each roll-off at the cut, as for a prize; then a
/// pick for each drawn seat, among those left by player number; then a shuffle of the finalists,
/// from player order into the order of seats. The last table is shuffled from a seed of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Final {
    /// The face that scores.
    pub target: Face,
    /// Who had played and could not take part.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<Player>,
    /// One roll-off for each seat that went to someone level at the cut.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cut: Vec<RollOff>,
    /// Those whose seats were drawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawn: Vec<Player>,
    /// The tables of four.
    pub tables: Vec<FinalTable>,
    /// Where their winners meet, if there are several tables, once all have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_table: Option<FinalTable>,
}

/// One table of a [`Final`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FinalTable {
    /// The players, from whoever opens.
    pub seats: Vec<Player>,
    /// Every roll, or none with real dice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Dice>,
    /// Who won, once someone has.
    pub winner: Option<Player>,
}

/// Something that happened in a final. The last table is numbered after the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FinalEvent {
    /// The finalists were seated.
    Begun(Box<Final>),
    /// Whoever held the dice at a table rolled them.
    Rolled(Table, Dice),
    /// With real dice, a table's winner was named, or taken back. So was any last table after it.
    Won(Table, Option<Player>),
    /// The winners were seated at the last table.
    LastTable(Vec<Player>),
    /// There is no final after all.
    CalledOff,
}

impl FinalTable {
    pub(crate) fn new(seats: &[Player]) -> Self {
        Self { seats: seats.to_vec(), rolls: Vec::new(), winner: None }
    }
}

impl Final {
    /// `others` is everyone who can play, by player number, and `race_for` the roll-offs' target.
    pub(crate) fn draw(
        rules: &Rules,
        plan: &FinalPlan,
        (Cut { above: mut finalists, mut level }, mut others): (Cut, Vec<Player>),
        race_for: Face,
        seed: Seed,
    ) -> Result<Self, Refusal> {
        let (mut chance, mut cut) = (Chance::new(seed), Vec::new());
        let open = (plan.size - plan.drawn).checked_sub(finalists.len()).ok_or(Refusal::Misfit)?;
        if plan.cut_winners.as_ref().is_some_and(|winners| winners.len() != open) {
            return Err(Refusal::WrongCut);
        }
        for seat in 0..open {
            let mut players = level.clone();
            let race = match &plan.cut_winners {
                Some(winners) => level.contains(&winners[seat]).then(|| RollOff {
                    players,
                    rolls: Vec::new(),
                    winner: winners[seat],
                }),
                None => {
                    chance.shuffle(&mut players);
                    RollOff::play(
                        rules,
                        race_for,
                        players,
                        std::iter::repeat_with(|| chance.dice()),
                    )
                }
            };
            let race = race.ok_or(Refusal::WrongCut)?;
            level.retain(|&player| player != race.winner);
            finalists.push(race.winner);
            cut.push(race);
        }
        others.retain(|player| !finalists.contains(player));
        let drawn: Vec<_> =
            (0..plan.drawn).map(|_| others.remove(chance.pick(others.len()))).collect();
        finalists.extend(&drawn);
        finalists.sort_unstable();
        chance.shuffle(&mut finalists);
        let tables = finalists.chunks(SEATS).map(FinalTable::new).collect();
        Ok(Self {
            target: plan.target,
            absent: plan.absent.clone(),
            cut,
            drawn,
            tables,
            last_table: None,
        })
    }

    /// Its winner, once it has one.
    pub fn champion(&self) -> Option<Player> {
        match &self.tables[..] {
            [only] => only.winner,
            _ => self.last_table.as_ref()?.winner,
        }
    }

    /// Every table, with the last one last.
    pub fn all_tables(&self) -> impl Iterator<Item = &FinalTable> {
        self.tables.iter().chain(&self.last_table)
    }

    /// The winners who are waiting to be seated at the last table, in order of their tables.
    pub(crate) fn waiting(&self) -> Option<Vec<Player>> {
        let is_due = self.tables.len() > 1 && self.last_table.is_none();
        is_due.then(|| self.tables.iter().map(|table| table.winner).collect())?
    }

    pub(crate) fn players_mut(&mut self) -> Vec<&mut Player> {
        let mut players: Vec<_> = self.absent.iter_mut().chain(&mut self.drawn).collect();
        players.extend(self.cut.iter_mut().flat_map(RollOff::players_mut));
        for table in self.tables.iter_mut().chain(&mut self.last_table) {
            players.extend(table.seats.iter_mut().chain(&mut table.winner));
        }
        players
    }
}

/// A final with the state of each table's race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FinalPlay {
    pub story: Final,
    pub races: Vec<TablePlay>,
}

fn race(rules: &Rules, seats: &[Player]) -> TablePlay {
    let plan = TablePlan { seats: seats.len(), partners: false, goal: rules.goal, ghosts: 0 };
    TablePlay::new(plan, rules.ending(Table::HEAD, rules.goal).racing(), seats, |_| false)
}

impl FinalPlay {
    pub fn begin(rules: &Rules, story: &Final) -> Result<Self, Refusal> {
        let mut seated: Vec<_> = story.tables.iter().flat_map(|table| &table.seats).collect();
        seated.sort_unstable();
        seated.dedup();
        let is_fresh =
            |it: &FinalTable| it.seats.len() == SEATS && *it == FinalTable::new(&it.seats);
        let fits = (1..=SEATS).contains(&story.tables.len())
            && story.tables.iter().all(is_fresh)
            && seated.len() == SEATS * story.tables.len()
            && story.last_table.is_none();
        let races = || story.tables.iter().map(|table| race(rules, &table.seats)).collect();
        fits.then(|| Self { story: story.clone(), races: races() }).ok_or(Refusal::WrongTables)
    }

    fn table(&mut self, table: Table) -> Result<&mut FinalTable, Refusal> {
        let mut tables = self.story.tables.iter_mut().chain(&mut self.story.last_table);
        tables.nth(table.index()).ok_or(Refusal::NoSuchTable)
    }

    pub fn roll(&mut self, rules: &Rules, table: Table, dice: Dice) -> Result<(), Refusal> {
        let mut race = *self.races.get(table.index()).ok_or(Refusal::NoSuchTable)?;
        race.holder().ok_or(Refusal::TableClosed)?;
        race.roll(rules, dice, rules.score(self.story.target, dice));
        self.races[table.index()] = race;
        let table = self.table(table)?;
        table.rolls.push(dice);
        table.winner = race.winner().map(|side| table.seats[side.index()]);
        Ok(())
    }

    pub fn name_winner(&mut self, at: Table, winner: Option<Player>) -> Result<(), Refusal> {
        let table = self.table(at)?;
        if winner.is_some_and(|winner| !table.seats.contains(&winner)) {
            return Err(Refusal::NoSuchSeat);
        }
        let has_changed = std::mem::replace(&mut table.winner, winner) != winner;
        if has_changed && at.index() < self.story.tables.len() {
            self.story.last_table = None;
            self.races.truncate(self.story.tables.len());
        }
        Ok(())
    }

    pub fn seat_last_table(&mut self, rules: &Rules, seats: &[Player]) -> Result<(), Refusal> {
        let winners = self.story.waiting().ok_or(Refusal::Misfit)?;
        if seats.len() != winners.len() || !winners.iter().all(|winner| seats.contains(winner)) {
            return Err(Refusal::WrongPlayers);
        }
        self.story.last_table = Some(FinalTable::new(seats));
        self.races.push(race(rules, seats));
        Ok(())
    }
}
