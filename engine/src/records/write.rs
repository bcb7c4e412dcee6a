//! From a night's events to its record.

use std::mem::take;

use super::{
    CardRecord, FORMAT, PlayerRecord, Record, RollRecord, RoundRecord, TableRecord, TallyRecord,
};
use crate::finals::Final;
use crate::night::{Event, Night, Play};
use crate::prizes::Settlement;
use crate::real_dice::RealDice;
use crate::refusal::Refusal;
use crate::room::{Bell, Kind, Player};
use crate::rules::Score;
use crate::standings::RoundResult;

impl Record {
    /// The record of a settled night, from the night as it began and all its events. `name` is
    /// asked about everyone but ghosts, by their number in the events.
    ///
    /// # Errors
    /// If the events do not fit together, or the night is not settled.
    pub fn new<'a>(
        mut night: Night,
        events: impl IntoIterator<Item = &'a Event>,
        mut name: impl FnMut(Player) -> String,
    ) -> Result<Self, Refusal> {
        let mut writer = Writer::default();
        for event in events {
            writer.note(&night, event);
            night.apply(event)?;
            if *event == Event::RoundEnded {
                writer.close_round(&night);
            }
        }
        let mut settlement = night.settlement().ok_or(Refusal::RoundsRemain)?.clone();

        let (mut players, mut numbers) = (Vec::new(), Vec::new());
        for (player, kind) in night.roster().all() {
            numbers.push(Player::new(players.len()));
            if night.has_played(player) || night.pays(player) {
                let name = if kind == Kind::Ghost { "Ghost".to_owned() } else { name(player) };
                players.push(PlayerRecord { name, kind });
            }
        }
        let (mut rounds, mut cards, traveler_handed) = match night.kind_of_play() {
            Play::Rolled(_) => (writer.rounds, Vec::new(), false),
            Play::RealDice(real) => (
                rounds_from_sheets(&night, real),
                real.cards().map(|(player, totals)| CardRecord { player, totals }).collect(),
                real.traveler_was_handed(),
            ),
        };
        let mut standings = night.standings();
        let everyone = || night.roster().all().map(|(player, _)| player);
        let is_corrected = everyone().any(|p| night.pays(p) != night.pays_by_default(p));
        let mut payers: Option<Vec<_>> = is_corrected.then(|| night.payers().collect());
        let mut barred: Vec<_> =
            everyone().filter(|&p| night.is_barred(p) && night.has_played(p)).collect();
        let mut the_final = night.the_final().cloned();
        let mut left_out_of_draws: Vec<_> =
            night.left_out_of_draws().filter(|&p| night.has_played(p)).collect();
        let mut traveler = night.traveler().filter(|&holder| night.has_played(holder));
        (rounds.iter_mut().flat_map(RoundRecord::players_mut))
            .chain(standings.iter_mut().map(|row| &mut row.player))
            .chain(cards.iter_mut().map(|card| &mut card.player))
            .chain(settlement.players_mut())
            .chain(payers.iter_mut().flatten().chain(&mut barred))
            .chain(the_final.iter_mut().flat_map(Final::players_mut))
            .chain(left_out_of_draws.iter_mut().chain(&mut traveler))
            .for_each(|player| *player = numbers[player.index()]);

        let Settlement { first_place, prizes, pot } = settlement;
        Ok(Self {
            format: FORMAT,
            rules: night.rules().clone(),
            real_dice: night.real_dice().is_some(),
            players,
            rounds,
            ended_early: night.ended_early(),
            the_final,
            first_place,
            cards,
            standings,
            traveler,
            traveler_handed,
            payers,
            barred,
            left_out_of_draws,
            prizes,
            pot,
            dice: None,
        })
    }
}

impl RoundRecord {
    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        (self.arrivals.iter_mut().chain(&mut self.departures))
            .chain(self.swaps.iter_mut().flatten())
            .chain(self.tables.iter_mut().flat_map(|table| &mut table.seats))
            .chain(self.rolls.iter_mut().map(|roll| &mut roll.player))
            .chain(self.tallies.iter_mut().map(|tally| &mut tally.player))
    }
}

/// Gathers what the night itself does not keep.
#[derive(Default)]
struct Writer {
    rounds: Vec<RoundRecord>,
    seatings: usize,
    swaps: Vec<[Player; 2]>,
    rolls: Vec<RollRecord>,
}

impl Writer {
    /// Sees an event before the night applies it.
    fn note(&mut self, night: &Night, event: &Event) {
        match *event {
            Event::Seated { .. } => {
                self.seatings += 1;
                self.swaps.clear();
            }
            Event::Swapped { a, b } => self.swaps.push([a, b]),
            Event::Rolled { table, player, dice } => {
                self.rolls.push(RollRecord { table, player, dice, called: None, outcalled: false });
            }
            Event::CallMissed { roll } => {
                if let Some(bunco) = self.rolls.get_mut(roll as usize) {
                    bunco.called = Some(false);
                }
            }
            Event::Called { roll } => {
                let waiting = night.in_play().map_or(&[][..], |round| round.waiting_calls());
                if let Some(call) = waiting.iter().find(|call| call.roll == roll)
                    && let Some(bunco) = self.rolls.get_mut(roll as usize)
                {
                    bunco.outcalled =
                        !call.traveler && night.rules().earns_traveler(Score::Bunco, bunco.dice);
                }
            }
            _ => {}
        }
    }

    fn close_round(&mut self, night: &Night) {
        let index = self.rounds.len();
        self.rounds.push(RoundRecord {
            reseated: take(&mut self.seatings) > 1 && index > 0,
            swaps: take(&mut self.swaps),
            rolls: take(&mut self.rolls),
            bell: night.round().and_then(|round| round.bell()),
            ..outline(night, index)
        });
    }
}

/// The rounds of a night with real dice, as its last corrections left them.
fn rounds_from_sheets(night: &Night, real: &RealDice) -> Vec<RoundRecord> {
    let round = |index| {
        let mut tallies = Vec::new();
        for sheet in real.sheets(index) {
            tallies.extend(sheet.tallies().iter().map(|t| (sheet.seats()[t.seat.index()], t)));
        }
        tallies.sort_by_key(|(_, tally)| tally.order);
        let tallies = (tallies.into_iter()).map(|(player, t)| TallyRecord {
            player,
            roll: t.button,
            paper: !t.is_timed(),
        });
        RoundRecord {
            tallies: tallies.collect(),
            bell: real.bell(index).map(|bell| Bell { after: 0, by: bell.ringer() }),
            ..outline(night, index)
        }
    };
    (0..night.results().len()).map(round).collect()
}

/// What a finished round's result tells by itself.
fn outline(night: &Night, index: usize) -> RoundRecord {
    let (result, before) = (&night.results()[index], &night.results()[index.saturating_sub(1)]);
    let tables = result.tables.iter().map(|table| TableRecord {
        seats: table.seats.clone(),
        scores: table.scores.clone().unwrap_or_default(),
        winner: table.winner,
    });
    RoundRecord {
        target: result.target,
        arrivals: only_in(night, result, before),
        departures: only_in(night, before, result),
        reseated: false,
        swaps: Vec::new(),
        tables: tables.collect(),
        rolls: Vec::new(),
        tallies: Vec::new(),
        bell: None,
    }
}

/// Those who played one round and not the other, ghosts aside.
fn only_in(night: &Night, one: &RoundResult, other: &RoundResult) -> Vec<Player> {
    let sorted = |round: &RoundResult| {
        let mut players: Vec<_> = round.tables.iter().flat_map(|t| t.seats.clone()).collect();
        players.sort_unstable();
        players
    };
    let (mut players, others) = (sorted(one), sorted(other));
    players.retain(|&p| !night.roster().is_ghost(p) && others.binary_search(&p).is_err());
    players
}
