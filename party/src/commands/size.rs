//! How large a night may grow. It is judged when it is set up or enlarged, and never stops play.

use std::time::Duration;

use bunco_engine::text::count;
use bunco_engine::{Rules, layout, rules::RoundEnds};

use super::pace;
use crate::limits;
use crate::protocol::{PartyKind, Problem};
use crate::state::Party;

/// Real dice are slower than any phone, and only the rolls that score are tapped.
const REAL_ROLL: Duration = Duration::from_secs(4);

/// How many sets of these rules there is room for.
fn sets_allowed(kind: PartyKind, rules: &Rules, players: usize) -> u64 {
    // The fastest there can be, since the speed can change in play.
    let roll_time = match kind {
        PartyKind::RealDice | PartyKind::QuickScorer => REAL_ROLL,
        PartyKind::Online if layout(rules, players).len() > 1 => {
            Duration::from_millis(pace::LEAST_SPACING)
        }
        // Nobody taps faster than a hurried computer rolls.
        PartyKind::Online | PartyKind::Solo | PartyKind::Together => {
            Duration::from_millis(pace::HURRIED)
        }
    };
    limits::NIGHT_ROLLS / rules.rolls_in_a_set(players, roll_time).max(1)
}

/// For rules that can still be changed.
pub(super) fn check(kind: PartyKind, rules: &Rules, players: usize) -> Result<(), Problem> {
    let players = players.max(bunco_engine::limits::MIN_PLAYERS);
    let shorter =
        if rules.round_ends == RoundEnds::Timer { "shorter rounds" } else { "a lower goal" };
    let advice = match sets_allowed(kind, rules, players) {
        sets if sets >= rules.sets.into() => return Ok(()),
        0 => format!("Choose {shorter}, or fewer rounds in a set."),
        sets => format!("Play no more than {}, or choose {shorter}.", count(sets as usize, "set")),
    };
    Err(too_long(format!("That night is too long for {players} players. {advice}")))
}

fn too_long(message: impl Into<String>) -> Problem {
    Problem::new("too_long", message)
}

impl Party {
    /// Whether those in the lobby could play a night by `rules`.
    pub(crate) fn check_size(&self, rules: &Rules) -> Result<(), Problem> {
        check(self.setup().kind, rules, self.guests().line_up().len())
    }

    pub(super) fn check_size_with_extra_set(&self) -> Result<(), Problem> {
        let players = self.most_players().max(self.guests().people_here().count());
        if self.has_room_for(self.night().rules().sets + 1, players) {
            return Ok(());
        }
        Err(too_long("This night is as long as it can be. Start a new party to play on."))
    }

    /// Once play has begun. There is always room for as many as have played, so anyone can come back.
    pub(super) fn check_size_with(&self, newcomers: usize) -> Result<(), Problem> {
        let players = self.guests().people_here().count() + newcomers;
        if players <= self.most_players() || self.has_room_for(self.night().rules().sets, players) {
            return Ok(());
        }
        Err(too_long("A night this long has no room for more players, unless someone leaves."))
    }

    fn has_room_for(&self, sets: u32, players: usize) -> bool {
        sets_allowed(self.setup().kind, self.night().rules(), players) >= sets.into()
    }

    /// Seats in the largest round so far.
    fn most_players(&self) -> usize {
        let largest = self.night().results().iter().max_by_key(|round| round.tables.len());
        let seats = largest.iter().flat_map(|round| &round.tables).map(|table| table.seats.len());
        seats.sum::<usize>().max(self.night().roster().head_count())
    }
}
