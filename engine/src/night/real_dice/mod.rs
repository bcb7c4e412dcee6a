//! A night with real dice as a state machine, and the checks that its commands and events share.

mod apply;
mod decide;

use super::progress::{Phase, Progress};
use crate::real_dice::{RealDice, RungBy, ScoreSheet, SheetRound};
use crate::refusal::Refusal;
use crate::room::{Kind, Player};
use crate::rules::RoundEnds;

impl RealDice {
    pub(super) fn in_play(&self, night: &Progress) -> Result<&SheetRound, Refusal> {
        self.rounds.last().filter(|_| night.phase == Phase::Playing).ok_or(Refusal::NoRoundInPlay)
    }

    fn check_unbegin(&self, night: &Progress) -> Result<(), Refusal> {
        let is_blank = self.in_play(night)?.sheets.iter().all(ScoreSheet::is_blank);
        if is_blank { Ok(()) } else { Err(Refusal::AlreadyScored) }
    }

    fn check_bell(&self, night: &Progress, by: RungBy) -> Result<(), Refusal> {
        let round = self.in_play(night)?;
        by.table().map(|table| round.sheet(table)).transpose()?;
        if round.bell.is_some() {
            Err(Refusal::BellAlreadyRung)
        } else if by == RungBy::Timer && night.rules.round_ends != RoundEnds::Timer {
            Err(Refusal::NoTimer)
        } else {
            Ok(())
        }
    }
}

impl Progress {
    /// A settled night can only be unsettled.
    fn check_settled(&self, unsettles: bool) -> Result<(), Refusal> {
        match (self.phase == Phase::Settled, unsettles) {
            (true, false) => Err(Refusal::NightOver),
            (false, true) => Err(Refusal::NotSettled),
            _ => Ok(()),
        }
    }

    /// Whether the last round has ended and could go back in play.
    fn check_resume(&self) -> Result<(), Refusal> {
        if self.phase == Phase::Playing {
            Err(Refusal::RoundInPlay)
        } else if self.results.is_empty() {
            Err(Refusal::NothingPlayed)
        } else if self.ended_early || self.the_final.is_some() {
            Err(Refusal::NoRoundsLeft)
        } else {
            Ok(())
        }
    }

    fn check_not_ghost(&self, player: Player) -> Result<(), Refusal> {
        match self.roster.kind(player).ok_or(Refusal::NoSuchPlayer)? {
            Kind::Ghost => Err(Refusal::GhostsWinNothing),
            Kind::Person | Kind::Computer => Ok(()),
        }
    }

    fn check_card(&self, player: Player, is_entered: bool) -> Result<(), Refusal> {
        self.check_not_ghost(player)?;
        if is_entered && self.results.is_empty() { Err(Refusal::NothingPlayed) } else { Ok(()) }
    }
}
