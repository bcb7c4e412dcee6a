//! One table through one round.

use crate::dice::Dice;
use crate::limits::MAX_SEATS;
use crate::room::{Player, Seat, Side};
use crate::rules::{AtBell, Ending, GhostCredit, Rules, Score, Scored, TablePlan, Tie};

/// How far a table's round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The bell has not rung.
    Open,
    /// The bell has rung, and turns are being played out.
    Finishing,
    /// The highest sides are level: see [`TablePlay::contenders`].
    RollingOff,
    /// The table has closed.
    Won(Side),
}

/// A table's latest roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LastRoll {
    /// Whose it was.
    pub seat: Seat,
    /// What the dice showed.
    pub dice: Dice,
    /// What it was worth.
    pub scored: Scored,
}

/// A table in a round. It is `Copy`, so that a roll can be tried without allocating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TablePlay {
    plan: TablePlan,
    ending: Ending,
    seats: [Player; MAX_SEATS],
    scores: [u32; MAX_SEATS],
    ghosts: [bool; MAX_SEATS],
    contending: [bool; MAX_SEATS],
    stage: Stage,
    turn: Seat,
    /// Turns finished since the round, or else the current circuit of a roll-off, began.
    turns: u32,
    rolls: u32,
    last_roll: Option<LastRoll>,
}

impl TablePlay {
    pub(crate) fn new(
        plan: TablePlan,
        ending: Ending,
        players: &[Player],
        is_ghost: impl Fn(Player) -> bool,
    ) -> Self {
        let mut seats = [Player::new(0); MAX_SEATS];
        seats[..players.len()].copy_from_slice(players);
        Self {
            plan,
            ending,
            seats,
            scores: [0; MAX_SEATS],
            ghosts: std::array::from_fn(|seat| players.get(seat).is_some_and(|&p| is_ghost(p))),
            contending: [true; MAX_SEATS],
            stage: Stage::Open,
            turn: Seat::new(0),
            turns: 0,
            rolls: 0,
            last_roll: None,
        }
    }

    /// The table's size, sides and goal.
    pub fn plan(&self) -> TablePlan {
        self.plan
    }

    /// Whether reaching the goal before the bell wins.
    pub fn races(&self) -> bool {
        self.ending.races()
    }

    /// The players, from whoever opened.
    pub fn seats(&self) -> &[Player] {
        &self.seats[..self.plan.seats]
    }

    /// The score of each side.
    pub fn scores(&self) -> &[u32] {
        &self.scores[..self.plan.sides()]
    }

    /// How far the round has come here.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The winning side, once the table has closed.
    pub fn winner(&self) -> Option<Side> {
        match self.stage {
            Stage::Won(side) => Some(side),
            _ => None,
        }
    }

    /// The sides still playing for the win: all of them, until scores are first compared.
    pub fn contenders(&self) -> impl Iterator<Item = Side> + '_ {
        (0..self.plan.sides()).filter(|&side| self.contending[side]).map(Side::new)
    }

    /// The seat that holds the dice, while the table is in play.
    pub fn turn(&self) -> Option<Seat> {
        self.winner().is_none().then_some(self.turn)
    }

    /// The owner of the seat that holds the dice, even a ghost.
    pub fn holder(&self) -> Option<Player> {
        self.turn().map(|seat| self.seats[seat.index()])
    }

    /// Who throws next: the holder, or a ghost's partner.
    pub fn roller(&self) -> Option<Player> {
        let seat = self.turn()?;
        let hands = if self.ghosts[seat.index()] { seat.opposite() } else { seat };
        Some(self.seats[hands.index()])
    }

    /// How many rolls the table has made in this round.
    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    /// The latest of them.
    pub fn last_roll(&self) -> Option<LastRoll> {
        self.last_roll
    }

    /// Who is credited with the next roll, should it be tallied.
    pub(crate) fn credited(&self, rules: &Rules) -> Option<Player> {
        let roller = self.roller();
        roller.filter(|_| roller == self.holder() || rules.ghost_credit == GhostCredit::Partner)
    }

    /// Plays the holder's roll, and says whether it rings the bell.
    #[inline(always)] // Each roll comes here twice: to be decided, and to be applied.
    pub(crate) fn roll(&mut self, rules: &Rules, dice: Dice, scored: Scored) -> bool {
        let seat = self.turn;
        let side = self.plan.side(seat);
        let total = scored.added_to(self.scores[side.index()]);
        self.scores[side.index()] = total;
        self.rolls = self.rolls.saturating_add(1);
        self.last_roll = Some(LastRoll { seat, dice, scored });

        let before_bell = self.stage == Stage::Open;
        let ending = if before_bell { self.ending } else { self.ending.after_bell() };
        let is_bunco = scored.score == Score::Bunco;
        let wins = ending.closes(total, is_bunco);
        if wins {
            self.stage = Stage::Won(side);
        } else {
            if !scored.again {
                self.turns = self.turns.saturating_add(1);
                self.pass_dice();
            }
            if !before_bell && self.is_time_to_compare(rules, scored.again) {
                self.compare();
            }
        }
        ending.rings(is_bunco, wins)
    }

    pub(crate) fn hear_bell(&mut self, rules: &Rules) {
        if self.stage == Stage::Open {
            match rules.at_bell {
                AtBell::Stop => self.compare(),
                AtBell::FinishTurn | AtBell::EveryoneRolls => self.stage = Stage::Finishing,
            }
        }
    }

    #[cold]
    fn is_time_to_compare(&self, rules: &Rules, again: bool) -> bool {
        let turns = self.turns as usize;
        match self.stage {
            Stage::Open | Stage::Won(_) => false,
            Stage::Finishing => {
                !again && (rules.at_bell != AtBell::EveryoneRolls || turns >= self.plan.seats)
            }
            Stage::RollingOff => match rules.tie {
                Tie::SuddenDeath => true,
                Tie::Circuit => {
                    turns == self.contenders().count() * self.plan.seats / self.plan.sides()
                }
            },
        }
    }

    /// Keeps only the highest contenders. One wins, and several roll off.
    #[cold]
    fn compare(&mut self) {
        let best = self.contenders().map(|side| self.scores[side.index()]).max();
        for (contending, &score) in self.contending.iter_mut().zip(&self.scores) {
            *contending &= Some(score) == best;
        }
        let (first, second) = (self.contenders().next(), self.contenders().nth(1));
        if let (Some(winner), None) = (first, second) {
            self.stage = Stage::Won(winner);
            return;
        }
        self.stage = Stage::RollingOff;
        self.turns = 0;
        if !self.holder_contends() {
            self.pass_dice();
        }
    }

    fn pass_dice(&mut self) {
        loop {
            let next = self.turn.index() + 1;
            self.turn = Seat::new(if next < self.plan.seats { next } else { 0 });
            if self.holder_contends() {
                return;
            }
        }
    }

    fn holder_contends(&self) -> bool {
        self.contending[self.plan.side(self.turn).index()]
    }
}
