//! Who rolled the night's first or last of something.

use super::{RoundResult, Tally};
use crate::room::Player;
use crate::rules::End;

/// Those who may have made the first or last of the tallies that count, by player number. A tally
/// that is not timed could have come at any point in its round.
pub(crate) fn at_end(
    results: &[RoundResult],
    end: End,
    counts: impl Fn(&Tally) -> bool,
    is_timed: impl Fn(&Tally) -> bool,
) -> Vec<Player> {
    let in_round = |round: &RoundResult| {
        let tallies = round.tables.iter().flat_map(|table| &table.tallies);
        let (timed, untimed): (Vec<&Tally>, Vec<_>) =
            tallies.filter(|tally| counts(tally)).partition(|tally| is_timed(tally));
        let timed = match end {
            End::First => timed.into_iter().min_by_key(|tally| tally.order),
            End::Last => timed.into_iter().max_by_key(|tally| tally.order),
        };
        let mut players: Vec<_> = untimed.iter().chain(&timed).map(|it| it.player).collect();
        players.sort_unstable();
        players.dedup();
        (!players.is_empty()).then_some(players)
    };
    match end {
        End::First => results.iter().find_map(in_round),
        End::Last => results.iter().rev().find_map(in_round),
    }
    .unwrap_or_default()
}
