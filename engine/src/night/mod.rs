//! One whole game, as a state machine.

mod apply;
mod command;
mod decide;
mod event;
mod finals;
mod limits;
mod payers;
mod placing;
mod prizes;
mod progress;
mod real_dice;
mod roll;

pub use self::command::Command;
pub use self::event::Event;
pub use self::finals::FinalCommand;
pub use self::progress::Phase;
use self::progress::Progress;
use crate::dice::Face;
use crate::prizes::Settlement;
use crate::real_dice::{Prompt, RealDice, RealDiceCommand};
use crate::refusal::Refusal;
use crate::rolled::{Rolled, Round};
use crate::room::{Player, Roster, Table};
use crate::rules::{Count, Rules, Target};
use crate::seating::{SeatPlanner, Seating};
use crate::standings::{RoundResult, Standing, Tally, Totals, crown, rank};

/// A night of Bunco. It changes only by [`apply`](Self::apply), so its events rebuild it exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    progress: Progress,
    pub(crate) play: Play,
}

/// The kind of play, with the state that only that kind has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    /// Dice are rolled on screen.
    Rolled(Rolled),
    /// People roll their own dice, and each table keeps a score sheet.
    RealDice(RealDice),
}

impl Night {
    /// A night with dice on screen, that nobody has come to yet.
    pub fn with_rolled_dice(rules: Rules) -> Self {
        Self { progress: Progress::new(rules), play: Play::Rolled(Rolled::default()) }
    }

    /// A night with real dice, that nobody has come to yet.
    pub fn with_real_dice(rules: Rules) -> Self {
        Self { progress: Progress::new(rules), play: Play::RealDice(RealDice::default()) }
    }

    /// Decides a command and applies its events, which are added to `events`.
    ///
    /// # Errors
    /// If the command is refused, neither the night nor `events` changes.
    pub fn play(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let before = events.len();
        self.decide(command, events)?;
        events[before..].iter().try_for_each(|event| self.apply(event))
    }

    /// The same, for a command that only real dice have.
    ///
    /// # Errors
    /// If the command is refused, neither the night nor `events` changes.
    pub fn play_real_dice(
        &mut self,
        command: RealDiceCommand,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let before = events.len();
        self.decide_real_dice(command, events)?;
        events[before..].iter().try_for_each(|event| self.apply(event))
    }

    /// How the night is played.
    pub fn kind_of_play(&self) -> &Play {
        &self.play
    }

    /// The score sheets and cards, if the night has real dice.
    pub fn real_dice(&self) -> Option<&RealDice> {
        match &self.play {
            Play::Rolled(_) => None,
            Play::RealDice(real) => Some(real),
        }
    }

    /// With rolled dice, the round in play; or the one just finished, until the next starts.
    pub fn round(&self) -> Option<&Round> {
        match &self.play {
            Play::Rolled(rolled) => rolled.round.as_ref(),
            Play::RealDice(_) => None,
        }
    }

    /// With rolled dice, the round in play.
    pub fn in_play(&self) -> Option<&Round> {
        self.round().filter(|_| self.phase() == Phase::Playing)
    }

    /// With real dice, what the rules would have a table do now, while its round is in play and it
    /// has not reported.
    pub fn prompt(&self, round: usize, table: Table) -> Option<Prompt> {
        let live = self.real_dice()?.in_play(&self.progress).ok();
        let live = live.filter(|_| round == self.results().len())?;
        live.sheet(table).ok()?.prompt(self.rules(), table, live.bell)
    }

    /// The rules, with any sets that were added.
    pub fn rules(&self) -> &Rules {
        &self.progress.rules
    }

    /// Where the night stands.
    pub fn phase(&self) -> Phase {
        self.progress.phase
    }

    /// Who has come.
    pub fn roster(&self) -> &Roster {
        &self.progress.roster
    }

    /// Every finished round, in order.
    pub fn results(&self) -> &[RoundResult] {
        &self.progress.results
    }

    /// The round in play or about to start, from 1 across the whole night; or else the last one.
    pub fn round_number(&self) -> usize {
        self.results().len() + usize::from(!self.progress.is_over())
    }

    /// How many rounds the night has in all.
    pub fn round_count(&self) -> usize {
        if self.ended_early() { self.results().len() } else { self.rules().rounds() }
    }

    /// The target of [`round_number`](Self::round_number). It is wild only until that round starts.
    pub fn target(&self) -> Target {
        match self.latest_round() {
            Some((face, _)) if self.phase() == Phase::Playing => Target::Face(face),
            _ => self.progress.target_between_rounds(),
        }
    }

    /// The latest seats given: those of the next round once it has any, else those of the last one
    /// begun. With real dice, a round's sheets say who really partnered whom.
    pub fn seating(&self) -> Option<&Seating> {
        let latest = self.latest_round().map(|(_, seating)| seating);
        self.progress.next_seating.as_ref().or(latest)
    }

    /// A player's finished rounds, plus her tallies in the one in play; or else her paper card.
    pub fn totals(&self, player: Player) -> Totals {
        let mut totals = self.finished_totals(player).unwrap_or_default();
        let count = |tally: Tally| {
            totals[tally.count] += u32::from(tally.player == player);
        };
        match &self.play {
            Play::Rolled(_) => {
                if let Some(round) = self.in_play()
                    && let Some((table, _)) = round.seating().seat_of(player)
                {
                    round.tallies(table).iter().copied().for_each(count);
                }
            }
            Play::RealDice(real) => {
                if let Ok(round) = real.in_play(&self.progress)
                    && let Some((table, _)) = round.seating.seat_of(player)
                    && !real.cards.contains_key(&player)
                {
                    let sheet = &round.sheets[table.index()];
                    sheet.credits(self.rules(), self.roster()).for_each(count);
                }
            }
        }
        totals
    }

    /// Who holds the traveler now.
    pub fn traveler(&self) -> Option<Player> {
        match &self.play {
            Play::Rolled(rolled) => self.in_play().and_then(Round::traveler).or(rolled.traveler),
            Play::RealDice(real) => real.traveler(),
        }
    }

    /// With real dice, those who may hold the traveler, if it could be any of several because a
    /// roll that earns it came from paper or arrived late. Handing it over settles that.
    pub fn traveler_doubt(&self) -> Vec<Player> {
        self.real_dice().map_or_else(Vec::new, |it| it.traveler_doubt(self.rules(), self.roster()))
    }

    /// The standings after the finished rounds, sorted on each call. They list everyone but ghosts
    /// who has finished a round, and while rounds remain, everyone who is here; or, once paper
    /// cards are entered, only those who have one. Someone barred has no standing.
    pub fn standings(&self) -> Vec<Standing> {
        let roster = self.roster();
        let is_entrant = |&(player, _): &(Player, Totals)| !self.is_barred(player);
        let mut standings = match self.real_dice().filter(|real| !real.cards.is_empty()) {
            Some(real) => rank(self.rules(), real.cards().filter(is_entrant)),
            None => {
                let rows = roster.all().filter_map(|(player, _)| {
                    let is_waiting = roster.is_present(player) && !self.progress.is_over();
                    let totals = self.finished_totals(player).or(is_waiting.then(Totals::default));
                    Some((player, totals.filter(|_| !roster.is_ghost(player))?))
                });
                rank(self.rules(), rows.filter(is_entrant))
            }
        };
        if let Some(roll_off) = self.settlement().and_then(|settled| settled.first_place.as_ref()) {
            crown(&mut standings, roll_off.winner);
        }
        standings
    }

    /// Whether a paper card could be true of this night. `EnterCard` takes any card at its word.
    ///
    /// # Errors
    /// If it has more wins and losses than the rules have rounds, more rounds at the head table
    /// than that, or more wins in a row than wins.
    pub fn check_card(&self, card: Totals) -> Result<(), Refusal> {
        let rounds = self.rules().rounds();
        if card.rounds() as usize > rounds {
            Err(Refusal::TooManyRounds)
        } else if card[Count::HeadTable] as usize > rounds {
            Err(Refusal::TooLongAtHeadTable)
        } else if card[Count::WinsInARow] > card[Count::Wins] {
            Err(Refusal::StreakTooLong)
        } else {
            Ok(())
        }
    }

    /// The prizes and the pot, once they are settled.
    pub fn settlement(&self) -> Option<&Settlement> {
        self.progress.settlement.as_ref()
    }

    /// Whether `player` had a seat in a finished round, even at a table that never reported, or
    /// has handed in a card.
    pub fn has_played(&self, player: Player) -> bool {
        self.finished_totals(player).is_some()
    }

    /// Whether the host cut the night short.
    pub fn ended_early(&self) -> bool {
        self.progress.ended_early
    }

    /// The last round's target, once no rounds are left.
    pub(crate) fn check_played(&self) -> Result<Face, Refusal> {
        let last = self.results().last().filter(|_| self.phase() == Phase::Played);
        last.map(|round| round.target).ok_or(Refusal::RoundsRemain)
    }

    /// The same, once any final has its champion.
    fn check_settling(&self) -> Result<Face, Refusal> {
        if self.is_in_final() { Err(Refusal::FinalUnfinished) } else { self.check_played() }
    }

    pub(crate) fn seat_planner(&self) -> SeatPlanner<'_> {
        let Progress { rules, roster, history, results: played, .. } = &self.progress;
        SeatPlanner { rules, roster, history, played }
    }

    fn finished_totals(&self, player: Player) -> Option<Totals> {
        let card = self.real_dice().and_then(|real| real.cards.get(&player));
        card.copied().or(self.progress.totals.of(player))
    }

    /// The target and seats of the last round begun.
    fn latest_round(&self) -> Option<(Face, &Seating)> {
        match &self.play {
            Play::Rolled(it) => it.round.as_ref().map(|round| (round.target(), round.seating())),
            Play::RealDice(it) => it.rounds.last().map(|round| (round.target, &round.seating)),
        }
    }
}
