//! How long things take.

use bunco_engine::Table;

use crate::protocol::{Phase, Speed};
use crate::state::{Party, Rolled};
use crate::time::Millis;

/// After the bell, before a computer opens the round.
pub const OPENING: Millis = 800;
/// Time to enjoy a Bunco before a computer rolls on.
pub const CELEBRATION: Millis = 2_500;
/// Five seconds to call a Bunco, counted from when the dice land.
pub const CALL: Millis = 5_400;
/// Before a computer calls a Bunco or picks a target.
pub const COMPUTER_DELAY: Millis = 1_200;
/// Between rounds when nobody is there to press "ready": long enough to read who won.
pub const SHORT_BREAK: Millis = 8_000;
/// With nobody connected, before play pauses: long enough for a reload or a change of network.
pub const EMPTY_ROOM: Millis = 30_000;
pub const BEFORE_PRIZES: Millis = 5_000;
/// The prizes wait this long for a host who has winners to choose, or a final to start. She may have left the party.
pub const HOSTS_CHOICE: Millis = 300_000;
/// A draw keeps the room guessing for this long.
pub const SUSPENSE: Millis = 4_000;
/// To cheer the champion of a final, before the prizes.
pub const AFTER_FINAL: Millis = 15_000;
pub const PRIZE: Millis = 9_000;
/// The least that a prize stays on stage: its drum roll, and a moment to read the name.
pub const LEAST_PRIZE: Millis = 2_000;
/// For each roll of a prize's roll-off, up to `LONGEST_ROLL_OFF`.
pub const ROLL_OFF_ROLL: Millis = 1_000;
pub const LONGEST_ROLL_OFF: Millis = 45_000;

pub const HURRIED: Millis = 160;
const FAST_AT_A_PARTY: Millis = 1_200;
/// Between a table's rolls, at the fastest that a party of several tables can be set to.
pub const LEAST_SPACING: Millis = spacing(FAST_AT_A_PARTY);
/// Between updates of what grows with the room.
const SLOW_PARTS: Millis = 1_000;
/// A lobby this small is cheap to update at once.
const SMALL_PARTY: u16 = 50;

const fn spacing(roll_gap: Millis) -> Millis {
    roll_gap * 3 / 5
}

impl Party {
    /// Between the rolls of a computer, or of someone being rolled for.
    pub(super) fn roll_gap(&self, rolled: &Rolled) -> Millis {
        match (self.is_own_game(), self.setup().settings.speed) {
            _ if rolled.is_hurried() => HURRIED,
            (true, Speed::Fast) => 550,
            (true, Speed::Normal) => 850,
            (true, Speed::Relaxed) => 1_400,
            (false, Speed::Fast) => FAST_AT_A_PARTY,
            (false, Speed::Normal) => 1_800,
            (false, Speed::Relaxed) => 2_600,
        }
    }

    /// The least time between a table's rolls. There is none when it is the only table.
    pub(super) fn roll_spacing(&self, rolled: &Rolled) -> Millis {
        if self.table_count() > 1 { self.pace().of(spacing(self.roll_gap(rolled))) } else { 0 }
    }

    /// Between rounds, unless everyone is ready sooner.
    pub(super) fn countdown(&self, rolled: &Rolled) -> Option<Millis> {
        if self.is_own_game() {
            // With other tables there are new seats to read about, so the game waits for her.
            let ended_on_bunco = rolled.recent(Table::HEAD).is_some_and(|it| it.last_was_bunco());
            let pause = 4_500 + if ended_on_bunco { CELEBRATION } else { 0 };
            return (self.table_count() == 1).then(|| self.pace().of(pause));
        }
        // After a set, the host needs time to call a break or add another.
        let set_over =
            self.night().results().len().is_multiple_of(self.night().rules().targets.len());
        let countdown = self.pace().of_seconds(self.setup().settings.countdown_seconds?);
        Some(if set_over { 2 * countdown } else { countdown })
    }

    /// Between updates of the parts that grow with the room.
    pub fn slow_gap(&self) -> Millis {
        let quiet = self.phase() != Phase::Playing && self.guests().next_id().0 <= SMALL_PARTY;
        if quiet { 0 } else { self.pace().of(SLOW_PARTS) }
    }
}
