//! The parts about one viewer.

use std::cmp::Ordering;

use bunco_engine::night::Phase as NightPhase;
use bunco_engine::rules::Count;
use bunco_engine::{Face, Player, RoundResult, Table};

use crate::protocol::{
    Card, CardCell, CardRow, CardTotals, Direction, GuestId, HostRole, Me, NextSeat, Outcome,
    PartyKind, Phase, Verdict, Who,
};
use crate::state::{Credentials, Guest, Party, Role};

impl Party {
    pub(super) fn me(&self, who: &Credentials, role: Role) -> Me {
        let guests = self.guests();
        let is_host = role.host == Some(HostRole::Host);
        let is_finished = self.has_guests() && self.phase() == Phase::Finished;
        let me = Me {
            host: role.host,
            owner: self.is_owner(who),
            next_host_token: (is_host && is_finished).then(|| self.next_host_token()),
            keeps: role.keeps.map(Table::index),
            helps: role.helps,
            author: (self.play().real_dice().zip(role.author(who)))
                .map(|(real, by)| self.author_name(real, by, role.keeps.unwrap_or(Table::HEAD))),
            can_join: self.check_door(role).is_ok(),
            can_pick: self.can_pick(role),
            can_stir: self.can_stir(who, role),
            claim: self.own_claim(who),
            claims: self.seat_claims(role),
            rescue: self.rescue(who, role),
            removed: role.host.map_or_else(Vec::new, |_| self.removed_people()),
            ..Me::default()
        };
        let Some((id, guest)) = role.guest.and_then(|id| Some((id, guests.get(id)?))) else {
            let hosts_seat = self.hosts_seat().filter(|_| is_host).map(|id| self.guest_who(id));
            return Me { hosts_seat, ..me };
        };
        let call = self.waiting_call(id).filter(|_| !guest.is_automatic());
        // A device that is passed around speaks for nobody in particular.
        let is_hers = self.setup().kind != PartyKind::Together;
        Me {
            guest: Some(id),
            name: Some(guest.name.clone()),
            here: guest.here,
            seat: self.seat_of(id).filter(|_| is_hers).map(|(_, seat)| seat.index()),
            auto_roll: guest.auto_roll,
            away: guest.away,
            ready: guest.ready,
            can_join: me.can_join && !guest.here,
            call_by: call.and_then(|call| self.clock().on_wall(self.call_deadline(call)?)),
            missed_call: guest.missed_call,
            next: guest.player.and_then(|player| self.next_seat(id, player)),
            outcome: guest.player.filter(|_| is_hers).and_then(|player| self.outcome(player)),
            ..me
        }
    }

    fn removed_people(&self) -> Vec<Who> {
        let removed = self.guests().all().filter(|(_, guest)| guest.removed && !guest.computer);
        removed.map(|(id, _)| self.guest_who(id)).collect()
    }

    fn next_seat(&self, guest: GuestId, player: Player) -> Option<NextSeat> {
        let seating = self.night().seating()?;
        let (table, seat) = seating.seat_of(player)?;
        Some(NextSeat {
            plan: self.next_table(table)?,
            seat: seat.index(),
            partner: seating.partner_of(player).map(|partner| self.who(partner)),
            changed: self.was_reseated(player),
            direction: match self.seat_of(guest).map(|(was, _)| table.cmp(&was)) {
                None => Direction::New,
                Some(Ordering::Less) => Direction::Up,
                Some(Ordering::Equal) => Direction::Stay,
                Some(Ordering::Greater) => Direction::Down,
            },
        })
    }

    fn outcome(&self, player: Player) -> Option<Outcome> {
        let standings = self.ceremony().standings();
        let row = standings
            .iter()
            .find(|row| row.player == player)
            .filter(|_| self.phase() == Phase::Finished)?;
        let verdict = match (row.place, standings.get(1).map(|second| second.place)) {
            (1, Some(1)) => Verdict::Draw,
            (1, _) => Verdict::Won,
            _ => Verdict::Lost,
        };
        Some(Outcome { verdict, place: row.place as usize, points: row.totals[Count::Points] })
    }

    pub(super) fn card(&self, viewer: GuestId) -> Option<Card> {
        let night = self.night();
        let own = self.guests().get(viewer)?.player.filter(|_| !self.is_cards_only())?;
        let rows = match night.round().map(|round| round.seating()).or(night.seating()) {
            Some(seating) if seating.table_count() == 1 => {
                let mut players = seating.table(Table::HEAD)?.1.to_vec();
                players.push(own);
                players.sort();
                players.dedup();
                players
            }
            _ => vec![own],
        };
        let playing = night.target().face().filter(|_| night.phase() == NightPhase::Playing);
        let targets = night.rules().targets.iter().cycle().take(night.round_count());
        let known = night.results().iter().map(|result| result.target).chain(playing);
        let known = known.map(Some).chain(std::iter::repeat(None));
        Some(Card {
            targets: targets
                .zip(known)
                .map(|(target, known)| known.or(target.face()).map(Face::get))
                .collect(),
            rows: rows
                .into_iter()
                .filter_map(|p| Some(self.card_row(p, self.guests().playing(p)?.1)))
                .collect(),
        })
    }

    fn card_row(&self, player: Player, guest: &Guest) -> CardRow {
        let cell = |(round, result): (usize, &RoundResult)| {
            let table = result
                .tables
                .get((*guest.tables.get(round)?)?.index())
                .filter(|table| table.winner.is_some())?;
            let (seat, _) = table.players().find(|&(_, other)| other == player)?;
            let buncos = table
                .tallies
                .iter()
                .filter(|tally| tally.player == player && tally.count == Count::Buncos);
            Some(CardCell {
                scored: table.scores.is_some(),
                points: table.points(seat),
                won: table.won(seat),
                buncos: buncos.count() as u32,
            })
        };
        CardRow {
            who: self.who(player),
            cells: self.night().results().iter().enumerate().map(cell).collect(),
            totals: CardTotals(self.night().totals(player)),
        }
    }
}
