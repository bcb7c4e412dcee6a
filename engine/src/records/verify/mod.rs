//! Plays a record through a real [`Night`], and compares as it goes.

mod dice;
mod ending;
mod finals;
mod rolls;
mod seats;
mod sheets;

use super::fault::require;
use super::{Fault, Record, RoundRecord, check_format};
use crate::night::{Command, Event, Night, Phase, Play};
use crate::room::Player;
use crate::text::count;

/// The most characters of a name that a message shows.
const MAX_NAME: usize = 60;

/// Checks a record against its own rules, and its dice against their commitment if it has one.
/// Seats are taken as given, but must be ones that the
/// rules allow. With real dice, what the tables reported is taken as given too, and all that follows
/// from it is checked. The work is in proportion to the record's size.
///
/// # Errors
/// The first thing that is wrong.
pub fn verify(record: &Record) -> Result<(), Fault> {
    check_format(record.format)?;
    let cup = record.cup()?;
    cup.map_or(Ok(()), |cup| record.check_rolls(cup))?;
    let begin = if record.real_dice { Night::with_real_dice } else { Night::with_rolled_dice };
    let mut replay = Replay {
        record,
        night: begin(record.rules.clone()),
        events: Vec::new(),
        undisturbed: true,
    };
    replay.gather()?;
    let (played, due) = (record.rounds.len(), record.rules.rounds());
    for (index, round) in record.rounds.iter().enumerate().take(due) {
        replay.check_round(round).map_err(|fault| fault.in_round(index))?;
    }
    let rounds = count(played, "round");
    if record.ended_early {
        require!((1..due).contains(&played), "a night of {due} cannot end early after {rounds}");
        replay.play(Command::EndEarly)?;
    }
    require!(
        played <= due && replay.night.phase() == Phase::Played,
        "the record has {rounds}, and its rules call for {due}"
    );
    replay.enter_cards_and_traveler()?;
    replay.check_final(cup)?;
    replay.night.apply(&Event::LeftOutOfDraws(record.left_out_of_draws.clone()))?;
    replay.enter_payers()?;
    replay.enter_named_winners()?;
    replay.check_ending()?;
    cup.map_or(Ok(()), |cup| replay.check_final_luck(cup))
}

struct Replay<'a> {
    record: &'a Record,
    night: Night,
    events: Vec<Event>,
    /// Whether movement alone has decided every seat since the first round.
    undisturbed: bool,
}

impl Replay<'_> {
    fn check_round(&mut self, told: &RoundRecord) -> Result<(), Fault> {
        self.seat(told)?;
        if let Some(due) = self.night.target().face() {
            require!(told.target == due, "the target should be {due}, not {}", told.target);
        }
        match self.night.kind_of_play() {
            Play::Rolled(_) => self.play_round(told),
            Play::RealDice(_) => self.fill_sheets(told),
        }
    }

    fn play(&mut self, command: Command) -> Result<(), Fault> {
        self.events.clear();
        Ok(self.night.play(command, &mut self.events)?)
    }

    /// A player's name with their number in the record, since names can repeat.
    fn name(&self, player: Player) -> String {
        match self.record.players.get(player.index()) {
            Some(known) => {
                let name: String = known.name.chars().take(MAX_NAME).collect();
                format!("{name} (#{})", player.index())
            }
            None => format!("an unknown player (#{})", player.index()),
        }
    }
}
