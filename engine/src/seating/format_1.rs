//! How the first release laid out a room. Its logs hold seats with no plan, and so does every
//! record of format 1. This is a frozen copy: a change to `rules::layout` must not come here.

use super::TableRules;
use crate::refusal::Refusal;
use crate::room::Player;
use crate::rules::{Rules, ShortTables, Teams};

/// How each of `tables` was played, if they are the tables that `head_count` players were given.
pub(crate) fn plan(
    rules: &Rules,
    head_count: usize,
    tables: &[Vec<Player>],
) -> Result<Vec<TableRules>, Refusal> {
    if head_count < 2 {
        return Err(Refusal::TooFewPlayers);
    }
    let (due, plan): (Vec<_>, _) = layout(rules, head_count).into_iter().unzip();
    let mut sizes: Vec<_> = tables.iter().map(Vec::len).collect();
    if rules.teams == Teams::Never {
        // The larger tables may stand anywhere in the room.
        sizes.sort_unstable_by(|a, b| b.cmp(a));
    }
    if sizes == due { Ok(plan) } else { Err(Refusal::WrongTables) }
}

/// The seats and rules of each table.
fn layout(rules: &Rules, head_count: usize) -> Vec<(usize, TableRules)> {
    let individuals = |seats, goal| (seats, TableRules { partners: false, goal });
    let count = head_count.div_ceil(rules.table_size);
    if rules.teams == Teams::Never || (rules.teams == Teams::Auto && count == 1) {
        let count = count.min(head_count / 2);
        let seats = |table| head_count / count + usize::from(table < head_count % count);
        return (0..count).map(|table| individuals(seats(table), rules.goal)).collect();
    }
    let short: &[usize] = match (rules.short_tables, head_count % 4) {
        (ShortTables::Ghosts, _) | (_, 0) => &[],
        (_, 1) => &[3, 2],
        (_, 2) => &[2],
        _ => &[3],
    };
    let mut tables =
        vec![(4, TableRules { partners: true, goal: rules.goal }); count - short.len()];
    tables.extend(short.iter().map(|&seats| individuals(seats, rules.small_goal)));
    tables
}
