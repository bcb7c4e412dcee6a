//! From a night's events to its record.

use std::mem::take;

use super::{FORMAT, PlayerRecord, Record, RollRecord, RoundRecord, TableRecord};
use crate::{Event, Kind, Night, Player, Refusal, RoundResult, Rules, Score, Settlement};

impl Record {
    /// The record of a settled night, from the rules it began with and all its events. `name` is
    /// asked about everyone but ghosts, by their number in the events.
    ///
    /// # Errors
    /// If the events do not fit together, or the night is not settled.
    pub fn new<'a>(
        rules: Rules,
        events: impl IntoIterator<Item = &'a Event>,
        mut name: impl FnMut(Player) -> String,
    ) -> Result<Self, Refusal> {
        let mut night = Night::new(rules);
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
            if night.totals(player).rounds() > 0 {
                let name = if kind == Kind::Ghost { "Ghost".to_owned() } else { name(player) };
                players.push(PlayerRecord { name, kind });
            }
        }
        let (mut rounds, mut standings) = (writer.rounds, night.standings());
        let mut traveler = night.traveler();
        (rounds.iter_mut().flat_map(RoundRecord::players_mut))
            .chain(standings.iter_mut().map(|row| &mut row.player))
            .chain(settlement.players_mut())
            .chain(&mut traveler)
            .for_each(|player| *player = numbers[player.index()]);

        let Settlement { first_place, prizes, pot } = settlement;
        Ok(Self {
            format: FORMAT,
            rules: night.rules().clone(),
            players,
            rounds,
            ended_early: night.ended_early(),
            first_place,
            standings,
            traveler,
            prizes,
            pot,
        })
    }
}

impl RoundRecord {
    fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        (self.arrivals.iter_mut().chain(&mut self.departures))
            .chain(self.swaps.iter_mut().flatten())
            .chain(self.tables.iter_mut().flat_map(|table| &mut table.seats))
            .chain(self.rolls.iter_mut().map(|roll| &mut roll.player))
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
        let [earlier @ .., result] = night.results() else { return };
        let before = earlier.last().unwrap_or(result);
        let tables = result.tables.iter().map(|table| TableRecord {
            seats: table.seats.clone(),
            scores: table.scores.clone().unwrap_or_default(),
            winner: table.winner,
        });
        self.rounds.push(RoundRecord {
            target: result.target,
            arrivals: only_in(night, result, before),
            departures: only_in(night, before, result),
            reseated: take(&mut self.seatings) > 1 && !earlier.is_empty(),
            swaps: take(&mut self.swaps),
            tables: tables.collect(),
            rolls: take(&mut self.rolls),
            bell: night.round().and_then(|round| round.bell()),
        });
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
