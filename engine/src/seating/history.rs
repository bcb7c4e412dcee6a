//! What seating needs to know of past rounds, kept as they end.

use crate::room::{Player, Table};
use crate::rules::Rules;
use crate::standings::TableResult;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    players: Vec<Past>,
    rounds: usize,
    /// How many seats the last round had.
    seats: usize,
    /// The round since which every pod has had the same players.
    pub(super) same_pods_since: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Past {
    partners: Vec<Player>,
    opened: u32,
    latest: Option<Sitting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sitting {
    round: usize,
    pod: Table,
    partner: Option<Player>,
}

impl History {
    pub fn add_round(&mut self, rules: &Rules, tables: &[TableResult]) {
        let round = self.rounds;
        let seats = tables.iter().map(|table| table.seats.len()).sum();
        let mut same_pods = seats == self.seats;
        for (table, result) in tables.iter().enumerate() {
            let pod = *rules.pod(Table::new(table), tables.len()).start();
            for (seat, player) in result.players() {
                same_pods &= self.last_round(player).is_some_and(|was| was.pod == pod);
                if self.players.len() <= player.index() {
                    self.players.resize_with(player.index() + 1, Past::default);
                }
                let partner = result.partners.then(|| result.seats[seat.opposite().index()]);
                let past = &mut self.players[player.index()];
                past.partners.extend(partner);
                past.opened += u32::from(seat.index() == 0);
                past.latest = Some(Sitting { round, pod, partner });
            }
        }
        if !same_pods {
            self.same_pods_since = round;
        }
        self.seats = seats;
        self.rounds += 1;
    }

    fn last_round(&self, player: Player) -> Option<Sitting> {
        let latest = self.players.get(player.index())?.latest;
        latest.filter(|sitting| sitting.round + 1 == self.rounds)
    }

    pub(crate) fn just_partnered(&self, a: Player, b: Player) -> bool {
        self.last_round(a).is_some_and(|sitting| sitting.partner == Some(b))
    }

    pub(super) fn times_partnered(&self, a: Player, b: Player) -> usize {
        let past = self.players.get(a.index());
        past.map_or(0, |past| past.partners.iter().filter(|&&partner| partner == b).count())
    }

    pub(super) fn times_opened(&self, player: Player) -> u32 {
        self.players.get(player.index()).map_or(0, |past| past.opened)
    }
}
