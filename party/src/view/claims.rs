//! The requests that a viewer has made, or is asked to answer.

use crate::protocol::{ClaimState, ClaimView, HostRole, Rescue, RescueKind};
use crate::state::{Claim, Credentials, Party, Role, Wish};

impl Party {
    pub(super) fn own_claim(&self, who: &Credentials) -> Option<ClaimState> {
        let claims = self.guests().claims();
        let declined = claims.was_declined(who.device).then_some(ClaimState::Declined);
        claims.made_by(who.device).map(|_| ClaimState::Waiting).or(declined)
    }

    pub(super) fn seat_claims(&self, role: Role) -> Vec<ClaimView> {
        let view = |claim: &Claim| ClaimView {
            claim: claim.number,
            name: self.name_of(claim.guest).into(),
            hosts_seat: (self.hosts_seat() == Some(claim.guest)).then_some(true),
        };
        let claims = self.guests().claims().open().iter();
        claims.filter(|claim| role.host.is_some() && claim.wish == Wish::Seat).map(view).collect()
    }

    /// The first that she can answer, or else her own.
    pub(super) fn rescue(&self, who: &Credentials, role: Role) -> Option<Rescue> {
        let is_host = role.host == Some(HostRole::Host);
        let can_answer = |claim: &Claim| match claim.wish {
            // It is among her `claims`.
            Wish::Seat if role.host.is_some() => false,
            _ => is_host || role.guest.is_some_and(|it| self.yet_to_answer(claim).contains(&it)),
        };
        let own = || self.rescues().find(|claim| claim.key == who.device);
        let claim = self.rescues().find(|claim| can_answer(claim)).or_else(own)?;
        Some(Rescue {
            claim: claim.number,
            kind: match claim.wish {
                Wish::Seat => RescueKind::NewPhone,
                Wish::StandIn => RescueKind::StandIn,
            },
            name: self.name_of(claim.guest).into(),
            mine: claim.key == who.device,
            can_answer: can_answer(claim),
            opens_at: if is_host { claim.asked_at } else { self.rescue_opens(claim) },
            needed: self.backers_needed(claim),
        })
    }
}
