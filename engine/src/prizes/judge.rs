//! Who has a claim to each prize. Everything here is certain; luck is left to the caller.

use std::collections::BTreeMap;

use crate::room::{Kind, Player};
use crate::rules::{Basis, Count, Prize, PrizeFor, PrizeTies, Ranking, Reward, Rules, TiedPlaces};
use crate::standings::{Standing, Totals};

/// How a prize is decided among those left with a claim to it.
pub(crate) enum Claim {
    /// They all win; perhaps one, perhaps nobody.
    Shared(Vec<Player>),
    /// Two or more roll off.
    RolledFor(Vec<Player>),
    /// One of two or more is drawn.
    Drawn(Vec<Player>),
}

/// Takes the prizes in order, remembering who has won what.
pub(crate) struct Judge<'a> {
    rules: &'a Rules,
    /// For each basis among the prizes that only one can meet, those who may have met it.
    holders: Vec<(Basis, Vec<Player>)>,
    named: &'a BTreeMap<usize, Vec<Player>>,
    /// Those in first place, computers too.
    leaders: Vec<Player>,
    /// Those who can win a prize, by player number.
    entrants: Vec<Entrant>,
    /// How many people played.
    people: usize,
    pools: Vec<Pool>,
}

/// Those who shared a place, and so share the next money prizes of its kind too.
struct Pool {
    won_for: PrizeFor,
    players: Vec<Player>,
    places_left: usize,
}

struct Entrant {
    /// Last, with nothing, for someone whose paper card was not entered.
    row: Standing,
    /// The prizes and forfeits that have fallen to them.
    holds: Vec<PrizeFor>,
    has_won: bool,
    is_in_draws: bool,
}

impl<'a> Judge<'a> {
    /// `played` is everyone who had a seat or a card, by player number.
    pub fn new(
        rules: &'a Rules,
        played: &[(Player, Kind)],
        standings: Vec<Standing>,
        holders_of: impl Fn(Basis) -> Vec<Player>,
        named: &'a BTreeMap<usize, Vec<Player>>,
    ) -> Self {
        let mut holders: Vec<(Basis, _)> = Vec::new();
        for basis in rules.prizes.iter().map(|prize| prize.won_for.basis()) {
            if holders.iter().all(|known| known.0 != basis) {
                holders.push((basis, holders_of(basis)));
            }
        }
        let played = || played.iter().copied();
        let people = played().filter(|&(_, kind)| kind == Kind::Person).count();
        let enters = if people > 0 { Kind::Person } else { Kind::Computer };
        let unplaced = |(player, _)| Entrant {
            row: Standing { player, place: u32::MAX, totals: Totals::default() },
            holds: Vec::new(),
            has_won: false,
            is_in_draws: true,
        };
        let leaders = standings.iter().take_while(|row| row.place == 1);
        let mut judge = Self {
            rules,
            holders,
            named,
            leaders: leaders.map(|row| row.player).collect(),
            entrants: played().filter(|&(_, kind)| kind == enters).map(unplaced).collect(),
            people,
            pools: Vec::new(),
        };
        for row in standings {
            if let Some(i) = judge.find(row.player) {
                judge.entrants[i].row = row;
            }
        }
        judge
    }

    /// Takes players out of the running for every prize.
    pub fn without(mut self, is_barred: impl Fn(Player) -> bool) -> Self {
        self.entrants.retain(|entrant| !is_barred(entrant.row.player));
        self
    }

    pub fn without_draws_for(mut self, players: impl Iterator<Item = Player>) -> Self {
        for player in players {
            if let Some(i) = self.find(player) {
                self.entrants[i].is_in_draws = false;
            }
        }
        self
    }

    /// Ignores the winners that the host has named.
    pub fn by_the_rules(self) -> Self {
        static NONE: BTreeMap<usize, Vec<Player>> = BTreeMap::new();
        Self { named: &NONE, ..self }
    }

    /// How many people played, which decides the prizes on offer.
    pub fn people(&self) -> usize {
        self.people
    }

    /// The leaders, if they must roll off.
    pub fn tied_for_first(&self) -> Option<Vec<Player>> {
        let rolls_off = self.leaders.len() > 1 && self.rules.ranking.contains(&Ranking::RollOff);
        rolls_off.then(|| self.leaders.clone())
    }

    pub fn crown(&mut self, winner: Player) {
        for entrant in self.entrants.iter_mut().filter(|entrant| entrant.row.player != winner) {
            entrant.row.place = entrant.row.place.max(2);
        }
    }

    /// The winners that the host has named for a prize on offer, as far as they can still win.
    pub fn named(&self, index: usize) -> Option<Vec<Player>> {
        let is_offered = self.rules.prizes[index].is_offered(self.people);
        let named = self.named.get(&index).filter(|_| is_offered)?;
        Some(named.iter().copied().filter(|&player| self.find(player).is_some()).collect())
    }

    /// Those with an equal claim to the next prize, before any tie is broken.
    pub fn contenders(&self, prize: &Prize) -> Vec<Player> {
        if !prize.is_offered(self.people) {
            return Vec::new();
        }
        if let Some(pool) = self.pool_for(prize) {
            return self.pools[pool].players.clone();
        }
        if self.is_in_doubt(prize) {
            return self.holders(prize.won_for).to_vec();
        }
        let claims = || {
            let eligible = self.entrants.iter().filter(|entrant| !self.passes_over(entrant, prize));
            eligible.filter_map(|entrant| {
                Some((entrant.row.player, self.merit(entrant, prize.won_for)?))
            })
        };
        let best = claims().map(|(_, merit)| merit).max();
        claims().filter(|&(_, merit)| Some(merit) == best).map(|(player, _)| player).collect()
    }

    /// Breaks a tie among `contenders` as far as the rules do without luck.
    pub fn claim(&self, prize: &Prize, mut contenders: Vec<Player>) -> Claim {
        if self.is_in_doubt(prize) {
            return Claim::RolledFor(contenders);
        }
        let drawn = prize.won_for == PrizeFor::Draw;
        if !drawn && self.rules.prize_ties == PrizeTies::Ranking {
            let place = |&player: &Player| self.find(player).map(|i| self.entrants[i].row.place);
            let best = contenders.iter().filter_map(place).min();
            contenders.retain(|player| place(player) == best);
        }
        let is_gift = matches!(prize.reward, Some(Reward::Gift(_)));
        if contenders.len() < 2 {
            Claim::Shared(contenders)
        } else if drawn {
            Claim::Drawn(contenders)
        } else if is_gift || self.rules.prize_ties == PrizeTies::RollOff {
            Claim::RolledFor(contenders)
        } else {
            Claim::Shared(contenders)
        }
    }

    /// Whether the winner of a roll-off takes the prize. Someone who is passed over can still
    /// turn out to have rolled the first Bunco, and then nobody does.
    pub fn may_take(&self, prize: &Prize, player: Player) -> bool {
        self.find(player).is_some_and(|i| !self.passes_over(&self.entrants[i], prize))
    }

    /// Whether it is for a first or last roll that any of several may have made.
    fn is_in_doubt(&self, prize: &Prize) -> bool {
        self.holders(prize.won_for).len() > 1 && prize.is_offered(self.people)
    }

    fn holders(&self, kind: PrizeFor) -> &[Player] {
        let known = self.holders.iter().find(|(basis, _)| *basis == kind.basis());
        known.map_or(&[], |(_, players)| players)
    }

    fn can_be_pooled(&self, prize: &Prize) -> bool {
        self.rules.tied_places == TiedPlaces::Pool
            && prize.won_for.has_runner_up()
            && prize.is_money()
            && prize.is_offered(self.people)
    }

    /// The position of the pool that has a claim to this prize.
    fn pool_for(&self, prize: &Prize) -> Option<usize> {
        let is_owed = |pool: &Pool| pool.won_for == prize.won_for && pool.places_left > 0;
        self.pools.iter().position(is_owed).filter(|_| self.can_be_pooled(prize))
    }

    pub fn award(&mut self, prize: &Prize, winners: &[Player]) {
        if let Some(pool) = self.pool_for(prize) {
            self.pools[pool].places_left -= 1;
        } else if winners.len() > 1 && self.can_be_pooled(prize) {
            let (players, places_left) = (winners.to_vec(), winners.len() - 1);
            self.pools.push(Pool { won_for: prize.won_for, players, places_left });
        }
        for &winner in winners {
            if let Some(i) = self.find(winner) {
                self.entrants[i].holds.push(prize.won_for);
                self.entrants[i].has_won |= counts_as_a_win(prize);
            }
        }
    }

    fn find(&self, player: Player) -> Option<usize> {
        self.entrants.binary_search_by_key(&player, |entrant| entrant.row.player).ok()
    }

    fn passes_over(&self, entrant: &Entrant, prize: &Prize) -> bool {
        (prize.won_for.has_runner_up() && entrant.holds.contains(&prize.won_for))
            || (self.rules.one_prize_each && entrant.has_won && counts_as_a_win(prize))
    }

    /// The strength of a claim, higher being better, or `None` for no claim at all.
    fn merit(&self, entrant: &Entrant, kind: PrizeFor) -> Option<u32> {
        let Standing { player, totals, .. } = entrant.row;
        let only_if = |holds: bool| holds.then_some(0);
        let (wins, losses) = (totals[Count::Wins], totals[Count::Losses]);
        match kind.basis() {
            Basis::Most(count) => Some(totals[count]).filter(|&number| number > 0),
            // A missing card or a night of silent tables is not a low score.
            Basis::Fewest(count) => (totals != Totals::default()).then(|| u32::MAX - totals[count]),
            Basis::Rolled(..) | Basis::Traveler | Basis::Champion => {
                only_if(self.holders(kind).contains(&player))
            }
            Basis::EvenSplit => only_if(wins == losses && wins > 0),
            Basis::Draw => only_if(!entrant.has_won && entrant.is_in_draws),
            Basis::Host => None,
        }
    }
}

/// For draws and `one_prize_each`. A final changes no other prize.
fn counts_as_a_win(prize: &Prize) -> bool {
    !matches!(prize.reward, Some(Reward::Forfeit(_))) && prize.won_for != PrizeFor::Champion
}
