//! Who partners whom at a table, and who opens.

use super::SeatPlanner;
use crate::room::Player;

impl SeatPlanner<'_> {
    /// How often the two pairs in these four seats have played, or `None` if either is not allowed.
    pub(super) fn pairing_cost(&self, seats: &[Player]) -> Option<usize> {
        let cost = |a, b| {
            let barred =
                self.history.just_partnered(a, b) || (self.is_ghost(a) && self.is_ghost(b));
            (!barred).then(|| self.history.times_partnered(a, b))
        };
        Some(cost(seats[0], seats[2])? + cost(seats[1], seats[3])?)
    }

    /// Takes the least played of the pairings allowed, preferring the one already seated.
    ///
    /// One is always allowed: of the three, last round's partners rule out at most one, and a
    /// table's two ghosts another.
    pub(super) fn choose_partners(&self, seats: &mut [Player]) {
        let &mut [a, b, c, d] = seats else { return };
        let best = [[a, b, c, d], [a, c, b, d], [a, b, d, c]]
            .into_iter()
            .filter_map(|pairing| Some((self.pairing_cost(&pairing)?, pairing)))
            .min_by_key(|&(cost, _)| cost);
        if let Some((_, pairing)) = best {
            seats.copy_from_slice(&pairing);
        }
    }

    /// Turns the table so that whoever has opened least goes first.
    pub(super) fn choose_opener(&self, seats: &mut [Player]) {
        let opener = (0..seats.len()).min_by_key(|&seat| self.history.times_opened(seats[seat]));
        seats.rotate_left(opener.unwrap_or(0));
    }
}
