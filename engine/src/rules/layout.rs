//! The tables that a head count needs.

use super::{Rules, ShortTables, Teams};
use crate::limits::{MAX_PLAYERS, MIN_PLAYERS};
use crate::room::{Seat, Side};

/// The shape of one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TablePlan {
    /// How many seats it has, with those of ghosts.
    pub seats: usize,
    /// Whether seats 0 and 2 play against 1 and 3.
    pub partners: bool,
    /// The score that wins, if the table races.
    pub goal: u32,
    /// How many of its seats ghosts fill.
    pub ghosts: usize,
}

impl TablePlan {
    /// How many sides play.
    pub const fn sides(self) -> usize {
        if self.partners { 2 } else { self.seats }
    }

    /// The side that `seat` plays for.
    pub const fn side(self, seat: Seat) -> Side {
        Side::of(seat, self.partners)
    }
}

impl Rules {
    /// Whether `head_count` players leave a table of partners short, so that `short_tables` matters.
    pub fn leaves_a_short_table(&self, head_count: usize) -> bool {
        head_count >= MIN_PLAYERS && self.has_partners(head_count) && !head_count.is_multiple_of(4)
    }

    fn has_partners(&self, head_count: usize) -> bool {
        match self.teams {
            Teams::Auto => head_count > self.table_size,
            Teams::Always => true,
            Teams::Never => false,
        }
    }
}

/// The first round's tables for `head_count` players, or none if that many cannot play.
///
/// ```
/// use bunco_engine::{Rules, layout};
///
/// let ghosts: Vec<_> = layout(&Rules::default(), 10).iter().map(|table| table.ghosts).collect();
/// assert_eq!(ghosts, [0, 1, 1]);
/// ```
pub fn layout(rules: &Rules, head_count: usize) -> Vec<TablePlan> {
    if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&head_count) {
        return Vec::new();
    }
    let individuals = |seats, goal| TablePlan { seats, partners: false, goal, ghosts: 0 };
    let partners = |ghosts| TablePlan { seats: 4, partners: true, goal: rules.goal, ghosts };
    let count = head_count.div_ceil(rules.table_size);
    // Splits `total` evenly among `count`, the first ones taking what is left over.
    let part =
        |total: usize, count: usize, i: usize| total / count + usize::from(i < total % count);

    if !rules.has_partners(head_count) {
        let count = count.min(head_count / 2);
        return (0..count).map(|i| individuals(part(head_count, count, i), rules.goal)).collect();
    }
    match rules.short_tables {
        ShortTables::Ghosts => {
            let ghosts = count * 4 - head_count;
            (0..count).rev().map(|i| partners(part(ghosts, count, i))).collect()
        }
        ShortTables::Individual => {
            let short: &[usize] = match head_count % 4 {
                0 => &[],
                1 => &[3, 2],
                2 => &[2],
                _ => &[3],
            };
            let mut plans = vec![partners(0); count - short.len()];
            plans.extend(short.iter().map(|&seats| individuals(seats, rules.small_goal)));
            plans
        }
    }
}

/// Who sits where when seats go in order of arrival: for each seat of each table, a position among
/// the players who are here, or `None` for a ghost.
pub fn seats_in_order(rules: &Rules, head_count: usize) -> Vec<Vec<Option<usize>>> {
    let mut arrivals = 0..;
    let fill = |plan: TablePlan| {
        let people = arrivals.by_ref().take(plan.seats - plan.ghosts).map(Some);
        people.chain(std::iter::repeat_n(None, plan.ghosts)).collect()
    };
    layout(rules, head_count).into_iter().map(fill).collect()
}
