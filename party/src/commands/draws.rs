//! Door prizes and the 50/50. The winner is in the log, so nothing ever draws again by itself.

use bunco_engine::night::Event as NightEvent;
use bunco_engine::rules::PrizeFor;

use super::too_late;
use crate::log::{Draw, Drawn, FundraiserEvent};
use crate::protocol::{DrawFrom, Problem};
use crate::state::{Party, allow};
use crate::{limits, names};

fn nothing_to_draw(message: impl Into<String>) -> Problem {
    Problem::new("nothing_to_draw", message)
}

fn ticket_run(first: &str, last: &str) -> Result<(u32, u32), Problem> {
    let number = |typed: &str| {
        let is_digits =
            typed.len() <= limits::TICKET_DIGITS && typed.bytes().all(|it| it.is_ascii_digit());
        typed.parse().ok().filter(|_| is_digits)
    };
    number(first).zip(number(last)).filter(|(first, last)| first <= last).ok_or_else(|| {
        let most = limits::TICKET_DIGITS;
        nothing_to_draw(format!(
            "Type the lowest and the highest ticket sold, with up to {most} digits."
        ))
    })
}

impl Party {
    pub(super) fn draw(
        &mut self,
        seen: usize,
        title: String,
        from: DrawFrom,
        fifty_fifty: bool,
    ) -> Result<(), Problem> {
        if seen != self.fundraiser().draws.len() {
            return Err(too_late());
        }
        let title = names::line(&title, "A prize’s name", limits::OCCASION_CHARS)?;
        let winner = self.pick_winner(&from, fifty_fifty)?;
        let jackpot = fifty_fifty.then(|| self.jackpot());
        self.emit(FundraiserEvent::Drawn(Box::new(Draw { title, from, jackpot, winner })))
    }

    pub(super) fn draw_again(&mut self, index: usize) -> Result<(), Problem> {
        let earlier =
            self.fundraiser().draws.get(index).filter(|it| !it.passed).ok_or_else(too_late)?;
        let winner = self.pick_winner(&earlier.draw.from, earlier.draw.jackpot.is_some())?;
        let draw = Draw { winner, ..earlier.draw.clone() };
        self.emit(FundraiserEvent::Passed(index))?;
        self.emit(FundraiserEvent::Drawn(Box::new(draw)))
    }

    pub(super) fn show_draw(&mut self, draw: Option<usize>) -> Result<(), Problem> {
        if draw.is_some_and(|draw| draw >= self.fundraiser().draws.len()) {
            return Err(too_late());
        }
        self.emit(FundraiserEvent::Shown(draw))
    }

    /// A 50/50 is a raffle of its own, so a door prize's winner is still in it.
    fn pick_winner(&self, from: &DrawFrom, fifty_fifty: bool) -> Result<Drawn, Problem> {
        let draws = &self.fundraiser().draws;
        allow(
            draws.len() < limits::DRAWS,
            &format!("A party can have {} drawings.", limits::DRAWS),
        )?;
        let earlier = || {
            draws
                .iter()
                .filter(|it| it.draw.jackpot.is_some() == fifty_fifty)
                .map(|it| it.draw.winner)
        };
        // A finished night's record reveals the seed, and a draw may come after that.
        let secret = self.setup().host.token_for("draws");
        let pick = |count| self.header().pick(&format!("draw {} {secret}", draws.len()), count);
        match from {
            DrawFrom::Names => {
                let here = self
                    .guests()
                    .listed()
                    .filter(|(_, it)| it.here && !it.computer && it.number.is_none());
                let mut names: Vec<_> = here.map(|(id, _)| Drawn::Guest(id)).collect();
                names.retain(|&name| earlier().all(|won| won != name));
                if names.is_empty() {
                    return Err(nothing_to_draw(
                        "Nobody here with a name is left to draw. Draw a ticket number.",
                    ));
                }
                Ok(names[pick(names.len())])
            }
            DrawFrom::Tickets { first, last } => {
                let (first, last) = ticket_run(first, last)?;
                let number = |won| match won {
                    Drawn::Ticket(number) => (first..=last).contains(&number).then_some(number),
                    Drawn::Guest(_) => None,
                };
                let mut gone: Vec<_> = earlier().filter_map(number).collect();
                gone.sort_unstable();
                let left = (last - first + 1) as usize - gone.len();
                if left == 0 {
                    return Err(nothing_to_draw("All of those tickets have been drawn."));
                }
                let skip = |ticket, gone| ticket + u32::from(gone <= ticket);
                Ok(Drawn::Ticket(gone.into_iter().fold(first + pick(left) as u32, skip)))
            }
        }
    }

    /// Just before the prizes: nobody in the room answers to "Player 79".
    pub(super) fn leave_numbers_out_of_draws(&mut self) -> Result<(), Problem> {
        let night = self.night();
        let unnamed = self.guests().all().filter(|(_, guest)| guest.number.is_some());
        let mut players: Vec<_> = unnamed.filter_map(|(_, guest)| guest.player).collect();
        players.sort_unstable();
        let has_draw = night.rules().prizes.iter().any(|prize| prize.won_for == PrizeFor::Draw);
        if !has_draw || night.left_out_of_draws().eq(players.iter().copied()) {
            return Ok(());
        }
        self.emit(NightEvent::LeftOutOfDraws(players))
    }
}
