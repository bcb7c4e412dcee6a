//! What the first seats do to the tables that were told, and to the signs.

use bunco_engine::night::Phase as NightPhase;

use crate::house_rules::sign;
use crate::protocol::{SeatMove, StaleSigns};
use crate::state::{Guest, Party};

impl Party {
    pub(super) fn is_before_play(&self) -> bool {
        self.night().results().is_empty() && self.night().phase() != NightPhase::Playing
    }

    pub(super) fn moved_from_held_tables(&self) -> Vec<SeatMove> {
        let Some(seating) = self.night().seating().filter(|_| self.is_before_play()) else {
            return Vec::new();
        };
        let moved = |guest: &Guest| {
            let (player, from) = guest.player.zip(guest.held)?;
            let (to, _) = seating.seat_of(player).filter(|&(to, _)| to != from)?;
            let partner = seating.partner_of(player).map(|partner| self.who(partner));
            Some(SeatMove { who: self.who(player), from: from.index(), to: to.index(), partner })
        };
        self.guests().listed().filter_map(|(_, guest)| moved(guest)).collect()
    }

    pub(super) fn stale_signs(&self) -> Option<StaleSigns> {
        let (printed, now) = (usize::from(self.fundraiser().signs_printed?), self.table_count());
        let says = |table, count| {
            let sign = sign(self.night().rules(), table, count);
            (sign.pod, sign.winners_to, sign.losers_to)
        };
        let is_stale =
            |&table: &usize| table >= printed || says(table, printed) != says(table, now);
        let has_rounds = !matches!(self.night().phase(), NightPhase::Played | NightPhase::Settled);
        (now > 0 && now != printed && has_rounds).then(|| StaleSigns {
            reprint: (0..now).filter(is_stale).collect(),
            take_away: (now..printed.min(crate::limits::TABLES)).collect(),
        })
    }
}
