//! Where the luck of the prizes comes from: one stream of a seed, or the host's rulings.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{RollOff, Settlement};
use crate::dice::{Chance, Face, Seed};
use crate::room::Player;
use crate::rules::{Basis, PrizeFor, Rules};

/// Settles what merit cannot, among two or more players listed by number.
pub(crate) trait Luck {
    /// Why it cannot say yet.
    type Wait;

    /// `prize` is a position in the rules, or `None` for first place.
    fn roll_off(
        &mut self,
        prize: Option<usize>,
        players: Vec<Player>,
    ) -> Result<Option<RollOff>, Self::Wait>;

    fn draw(&mut self, prize: usize, players: &[Player]) -> Option<Player>;
}

/// Takes everything from one stream, in order.
pub(crate) struct Stream<'a> {
    pub rules: &'a Rules,
    pub target: Face,
    pub chance: Chance,
}

impl Luck for Stream<'_> {
    type Wait = Infallible;

    fn roll_off(
        &mut self,
        _: Option<usize>,
        mut players: Vec<Player>,
    ) -> Result<Option<RollOff>, Infallible> {
        self.chance.shuffle(&mut players);
        let dice = std::iter::repeat_with(|| self.chance.dice());
        Ok(RollOff::play(self.rules, self.target, players, dice))
    }

    fn draw(&mut self, _: usize, players: &[Player]) -> Option<Player> {
        players.get(self.chance.pick(players.len())).copied()
    }
}

/// For a night with named winners. It keeps the luck that a [`Stream`] gave without them, since
/// one roll-off fewer would shift all that follows it in the stream.
pub(crate) struct Kept<'a> {
    pub rules: &'a Rules,
    pub target: Face,
    pub seed: Seed,
    pub by_the_rules: Settlement,
}

impl Luck for Kept<'_> {
    type Wait = Infallible;

    fn roll_off(
        &mut self,
        prize: Option<usize>,
        players: Vec<Player>,
    ) -> Result<Option<RollOff>, Infallible> {
        let Settlement { first_place, prizes, .. } = &self.by_the_rules;
        let made = prize.map_or(first_place, |prize| &prizes[prize].roll_off);
        let is_same = |race: &RollOff| {
            race.players.len() == players.len()
                && race.players.iter().all(|player| players.binary_search(player).is_ok())
        };
        if made.as_ref().is_some_and(is_same) {
            return Ok(made.clone());
        }
        let chance = Chance::new(seed_for(self.seed, prize));
        Stream { rules: self.rules, target: self.target, chance }.roll_off(prize, players)
    }

    /// The stream's winner trades tickets with whoever had the lowest in her draw. So she keeps
    /// winning as others leave, and anyone who joins has an even chance.
    fn draw(&mut self, prize: usize, players: &[Player]) -> Option<Player> {
        let made = &self.by_the_rules.prizes[prize];
        let ticket = |player| ticket(self.seed, prize, player);
        let lowest = made.tied.iter().copied().min_by_key(|&player| ticket(player));
        let trade = made.winners.first().map(|winner| winner.player).zip(lowest);
        players.iter().copied().min_by_key(|&player| match trade {
            Some((winner, lowest)) if player == winner => ticket(lowest),
            Some((winner, lowest)) if player == lowest => ticket(winner),
            _ => ticket(player),
        })
    }
}

fn seed_for(seed: Seed, prize: Option<usize>) -> Seed {
    seed.branch(prize.map_or(0, |prize| prize + 1))
}

/// Everyone in a draw has a ticket and the lowest wins, so it keeps winning as others leave.
fn ticket(seed: Seed, prize: usize, player: Player) -> [u8; 32] {
    seed_for(seed, Some(prize)).branch(player.index()).0
}

/// How far [`Night::settle_with_rulings`](crate::night::Night::settle_with_rulings) got.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Settling {
    /// The prizes, for [`Event::Settled`](crate::night::Event::Settled).
    Done(Box<Settlement>),
    /// A tie needs a [`Ruling`] first.
    Tied(PrizeTie),
}

/// A tie that holds up the prizes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrizeTie {
    /// The prize's position in the rules, or `None` for first place.
    pub prize: Option<usize>,
    /// Such as "Most wins" or "First place", in the usual words.
    pub title: &'static str,
    /// Who is in it, by player number.
    pub players: Vec<Player>,
    /// How to settle it with real dice.
    pub message: String,
}

impl PrizeTie {
    /// The ruling that names its winner, or with `None` has it rolled on screen. There is none for
    /// a winner who is not in the tie.
    pub fn ruling(&self, winner: Option<Player>) -> Option<Ruling> {
        let ruling = Ruling { prize: self.prize, players: self.players.clone(), winner };
        ruling.settles(self.prize, &self.players).then_some(ruling)
    }
}

/// The host's word on a [`PrizeTie`]. It is ignored once a correction has changed who is tied, and
/// of two on one tie the later counts. Rulings are stored, so their serde form only ever grows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ruling {
    /// The tie's [`prize`](PrizeTie::prize).
    pub prize: Option<usize>,
    /// The tie's [`players`](PrizeTie::players).
    pub players: Vec<Player>,
    /// Who won with real dice, or `None` to roll it on screen.
    pub winner: Option<Player>,
}

impl Ruling {
    fn settles(&self, prize: Option<usize>, players: &[Player]) -> bool {
        self.prize == prize
            && self.players == players
            && self.winner.is_none_or(|winner| players.contains(&winner))
    }
}

/// Leaves roll-offs to the host, and gives each prize a seed of its own.
pub(crate) struct Rulings<'a> {
    pub rules: &'a Rules,
    pub target: Face,
    pub seed: Seed,
    pub rulings: &'a [Ruling],
}

impl Rulings<'_> {
    fn tie(&self, prize: Option<usize>, players: Vec<Player>) -> PrizeTie {
        let kind = prize.map(|prize| self.rules.prizes[prize].won_for);
        let race = format!("turns rolling for {}s. The first to {}", self.target, RollOff::GOAL);
        let message = match kind.filter(|kind| matches!(kind.basis(), Basis::Rolled(..))) {
            Some(kind) => {
                let mut roll = self.rules.feat(kind);
                roll[..1].make_ascii_lowercase();
                format!("Ask who rolled the {roll}. If nobody knows, take {race} points wins.")
            }
            None => format!("Take {race} points wins."),
        };
        PrizeTie { prize, title: kind.map_or("First place", PrizeFor::title), players, message }
    }
}

impl Luck for Rulings<'_> {
    type Wait = PrizeTie;

    fn roll_off(
        &mut self,
        prize: Option<usize>,
        players: Vec<Player>,
    ) -> Result<Option<RollOff>, PrizeTie> {
        match self.rulings.iter().rfind(|ruling| ruling.settles(prize, &players)) {
            None => Err(self.tie(prize, players)),
            Some(&Ruling { winner: Some(winner), .. }) => {
                Ok(Some(RollOff { players, rolls: Vec::new(), winner }))
            }
            Some(_) => {
                let chance = Chance::new(seed_for(self.seed, prize));
                let mut stream = Stream { rules: self.rules, target: self.target, chance };
                let Ok(race) = stream.roll_off(prize, players);
                Ok(race)
            }
        }
    }

    fn draw(&mut self, prize: usize, players: &[Player]) -> Option<Player> {
        players.iter().copied().min_by_key(|&player| ticket(self.seed, prize, player))
    }
}
