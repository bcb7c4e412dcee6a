//! Seats are read out and people walk to them, so a change to seats already shown must be told.

use bunco_engine::night::{Event as NightEvent, Phase as NightPhase};
use bunco_engine::real_dice::RealDiceEvent;
use bunco_engine::{Player, Seating};

use crate::protocol::ReseatCause;
use crate::state::Party;

/// The seats that the room knows, kept from the moment that they had to be worked out again.
#[derive(Clone)]
pub struct ShownSeats {
    round: usize,
    pub seating: Seating,
    pub cause: ReseatCause,
}

impl Party {
    /// Before the night applies `event`. The host's own swaps are no news to her.
    pub(in crate::state) fn keep_shown_seats(&mut self, event: &NightEvent) {
        let cause = match event {
            NightEvent::RealDice(RealDiceEvent::SeatsDropped | RealDiceEvent::Resumed) => {
                ReseatCause::Result
            }
            NightEvent::Arrived { .. } | NightEvent::Left { .. } | NightEvent::Returned { .. } => {
                ReseatCause::Guests
            }
            _ => return,
        };
        // With cards only, people move by the signs.
        let is_shown = self.night.phase() == NightPhase::Ready
            && (!self.is_cards_only() || self.night.results().is_empty());
        if is_shown
            && self.shown_seats().is_none()
            && let (Ok(real), Some(seating)) = (self.play.real_dice_mut(), self.night.seating())
        {
            let round = self.night.results().len();
            real.shown_seats = Some(ShownSeats { round, seating: seating.clone(), cause });
        }
    }

    /// Those of the round that is next or in play, unless nothing has disturbed them.
    pub(crate) fn shown_seats(&self) -> Option<&ShownSeats> {
        let has_seats = matches!(self.night.phase(), NightPhase::Ready | NightPhase::Playing);
        let shown = self.play.real_dice()?.shown_seats.as_ref();
        shown.filter(|shown| has_seats && shown.round == self.night.results().len())
    }

    /// Whether her table or her partner is not the one she was shown. One ghost is like another.
    pub(crate) fn was_reseated(&self, player: Player) -> bool {
        let Some((shown, now)) = self.shown_seats().zip(self.night.seating()) else { return false };
        let guest = |player| self.guests.playing(player).map(|(id, _)| id);
        let place = |seating: &Seating| {
            Some((seating.seat_of(player)?.0, seating.partner_of(player).map(guest)))
        };
        guest(player).is_some()
            && place(&shown.seating).zip(place(now)).is_some_and(|(was, is)| was != is)
    }

    /// By their new tables.
    pub(crate) fn reseated_players(&self) -> impl Iterator<Item = Player> {
        let seating = self.shown_seats().and(self.night.seating());
        let seats = seating.into_iter().flat_map(Seating::tables).flat_map(|(_, _, seats)| seats);
        seats.copied().filter(|&player| self.was_reseated(player))
    }
}
