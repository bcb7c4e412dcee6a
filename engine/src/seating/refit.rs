//! Fitting seats to whoever is here, moving as few as possible.

use std::cmp::Reverse;

use super::Tables;
use crate::room::{Kind, Player, Roster};
use crate::rules::{Rules, TablePlan, Teams, layout};

/// A table being refitted. Those who stay keep their seats.
struct Draft {
    plan: TablePlan,
    seats: Vec<Option<Player>>,
}

/// Unseats those who have left, counts the tables again, seats arrivals, and fills what remains
/// with ghosts. Ghosts that the roster lacks are numbered on from its last player.
pub(super) fn refit(
    rules: &Rules,
    roster: &Roster,
    mut tables: Tables,
) -> Vec<(TablePlan, Vec<Player>)> {
    let mut plans = layout(rules, roster.head_count());
    tables.resize(plans.len(), Vec::new());
    if rules.teams == Teams::Never {
        plans = largest_for_fullest(&plans, &tables, roster);
    }
    let mut drafts: Vec<_> =
        plans.into_iter().zip(&tables).map(|(plan, was)| Draft::new(plan, was, roster)).collect();

    let mut seated = vec![false; roster.next_player().index()];
    for player in drafts.iter().flat_map(|draft| draft.seats.iter().flatten()) {
        seated[player.index()] = true;
    }
    let mut standing = roster.present().filter(|player| !seated[player.index()]);

    // Tables that could not play are served first, if need be from tables with players to spare.
    for table in 0..drafts.len() {
        while drafts[table].players() < drafts[table].fewest() {
            let spare = || drafts.iter_mut().rev().find_map(Draft::give_up_player);
            let Some(player) = standing.next().or_else(spare) else { break };
            drafts[table].seat(player);
        }
    }
    for seat in drafts.iter_mut().flat_map(|draft| &mut draft.seats) {
        *seat = seat.or_else(|| standing.next());
    }
    fill_with_ghosts(drafts, &tables, roster)
}

/// Without partners any table may be one of the larger ones.
fn largest_for_fullest(plans: &[TablePlan], tables: &Tables, roster: &Roster) -> Vec<TablePlan> {
    let mut fullest: Vec<_> = (0..tables.len()).collect();
    fullest.sort_by_cached_key(|&table| {
        Reverse(tables[table].iter().filter(|&&player| roster.is_present(player)).count())
    });
    let mut placed = plans.to_vec();
    for (table, &plan) in fullest.into_iter().zip(plans) {
        placed[table] = plan;
    }
    placed
}

fn fill_with_ghosts(
    mut drafts: Vec<Draft>,
    before: &Tables,
    roster: &Roster,
) -> Vec<(TablePlan, Vec<Player>)> {
    let mut kept = Vec::new();
    for (draft, was) in drafts.iter_mut().zip(before) {
        for (seat, &player) in draft.seats.iter_mut().zip(was) {
            if seat.is_none() && roster.is_ghost(player) {
                *seat = Some(player);
                kept.push(player);
            }
        }
    }
    let idle = roster
        .all()
        .filter(|(player, kind)| *kind == Kind::Ghost && !kept.contains(player))
        .map(|(player, _)| player);
    let mut ghosts = idle.chain((roster.next_player().index()..).map(Player::new));
    let fill = |draft: Draft| {
        let seats = draft.seats.into_iter().filter_map(|seat| seat.or_else(|| ghosts.next()));
        (draft.plan, seats.collect())
    };
    drafts.into_iter().map(fill).collect()
}

impl Draft {
    fn new(plan: TablePlan, was: &[Player], roster: &Roster) -> Self {
        let mut seats: Vec<_> = was.iter().map(|&p| roster.is_present(p).then_some(p)).collect();
        // A table that shrinks loses its empty seats before any player.
        while seats.len() > plan.seats {
            seats.remove(seats.iter().rposition(Option::is_none).unwrap_or(seats.len() - 1));
        }
        seats.resize(plan.seats, None);
        Self { plan, seats }
    }

    fn players(&self) -> usize {
        self.seats.iter().flatten().count()
    }

    /// Each ghost needs a partner, and a table without partners has no ghosts.
    fn fewest(&self) -> usize {
        self.plan.sides()
    }

    fn seat(&mut self, player: Player) {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.is_none()) {
            *seat = Some(player);
        }
    }

    fn give_up_player(&mut self) -> Option<Player> {
        if self.players() <= self.fewest() {
            return None;
        }
        self.seats.iter_mut().rev().find_map(Option::take)
    }
}
