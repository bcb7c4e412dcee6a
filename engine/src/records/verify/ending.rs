//! Checks the standings, the traveler, the prizes and the pot.

use std::ops::RangeInclusive;

use super::Replay;
use crate::money::Cents;
use crate::night::Command;
use crate::prizes::{Award, Claim, Judge, RollOff};
use crate::records::Fault;
use crate::records::fault::require;
use crate::room::Player;
use crate::rules::Budget;
use crate::standings::{Standing, crown};
use crate::text::{count, list};

/// The most names that a message lists.
const MAX_NAMES: usize = 6;

impl Replay<'_> {
    pub(super) fn enter_payers(&mut self) -> Result<(), Fault> {
        let record = self.record;
        for &player in &record.barred {
            self.play(Command::Bar { player, barred: true })?;
        }
        let everyone: Vec<_> = self.night.roster().all().map(|(player, _)| player).collect();
        for player in everyone {
            if self.night.pays_by_default(player) {
                self.play(Command::SetPaid { player, paid: record.payers.is_none() })?;
            }
        }
        let mut payers = record.payers.iter().flatten();
        payers.try_for_each(|&player| self.play(Command::SetPaid { player, paid: true }))
    }

    pub(super) fn enter_named_winners(&mut self) -> Result<(), Fault> {
        for (index, award) in self.record.prizes.iter().enumerate().filter(|it| it.1.named_by_host)
        {
            let winners = award.winners.iter().map(|winner| winner.player).collect();
            self.events.clear();
            self.night.decide_winners(index, Some(winners), &mut self.events)?;
            self.events.iter().try_for_each(|event| self.night.apply(event))?;
        }
        Ok(())
    }

    pub(super) fn check_ending(&self) -> Result<(), Fault> {
        let (record, rules) = (self.record, self.night.rules());
        let is_idle = |player| !self.night.has_played(player) && !self.night.pays(player);
        if let Some((idle, _)) = self.night.roster().all().find(|&(player, _)| is_idle(player)) {
            return Err(Fault::new(format!("{} never has a seat", self.name(idle))));
        }
        let mut judge = self.night.judge();
        let mut standings = self.night.standings();
        if let Some(leaders) = judge.tied_for_first() {
            let first = record.standings.iter().filter(|row| row.place == 1).map(|row| row.player);
            let winner = self.check_lucky("first place", &leaders, &first.collect::<Vec<_>>())?;
            self.check_roll_off("first place", record.first_place.as_ref(), &leaders, winner)?;
            judge.crown(winner);
            crown(&mut standings, winner);
        } else {
            require!(record.first_place.is_none(), "first place needed no roll-off");
        }
        self.check_standings(standings)?;

        let traveler = self.night.traveler();
        require!(
            record.traveler == traveler,
            "the {} should be with {}",
            rules.words.traveler,
            self.names(traveler.as_slice())
        );

        let listed = rules.prizes.iter().map(|prize| prize.won_for);
        require!(
            listed.eq(record.prizes.iter().map(|award| award.won_for)),
            "the prizes are not those in the rules"
        );
        for (index, award) in record.prizes.iter().enumerate() {
            self.check_winners(&mut judge, index, award)?;
        }
        self.check_money(self.night.payers().count(), judge.people())
    }

    fn names(&self, players: &[Player]) -> String {
        match players.len() {
            0 => "nobody".to_owned(),
            1..=MAX_NAMES => list(players.iter().map(|&player| self.name(player)), "and"),
            many => format!("{} and {}", self.name(players[0]), count(many - 1, "other")),
        }
    }

    fn check_standings(&self, mut rows: Vec<Standing>) -> Result<(), Fault> {
        let mut told = self.record.standings.clone();
        told.sort_by_key(|row| row.player);
        rows.sort_by_key(|row| row.player);
        require!(
            told.iter().map(|row| row.player).eq(rows.iter().map(|row| row.player)),
            "the standings should have one row for {}",
            if self.record.cards.is_empty() { "everyone but ghosts" } else { "each card" }
        );
        let figures = |row: Standing| {
            let counts = row.totals.iter().map(|(count, number)| (count.word(), number));
            counts.chain([("place", row.place)])
        };
        for (told, row) in told.into_iter().zip(rows) {
            for ((what, said), (_, due)) in figures(told).zip(figures(row)) {
                require!(
                    said == due,
                    "the {what} of {} should be {due}, not {said}",
                    self.name(row.player)
                );
            }
        }
        Ok(())
    }

    /// The one winner of something that luck decides among `players`.
    fn check_lucky(
        &self,
        what: &str,
        players: &[Player],
        winners: &[Player],
    ) -> Result<Player, Fault> {
        match *winners {
            [winner] if players.contains(&winner) => Ok(winner),
            _ => Err(Fault::new(format!("{what} should go to one of {}", self.names(players)))),
        }
    }

    /// A record need not show a roll-off's rolls. Those it shows must lead to its winner.
    fn check_roll_off(
        &self,
        what: &str,
        told: Option<&RollOff>,
        players: &[Player],
        winner: Player,
    ) -> Result<(), Fault> {
        let Some(told) = told else { return Ok(()) };
        let mut entered = told.players.clone();
        entered.sort_unstable();
        require!(
            entered == players,
            "the roll-off for {what} should be between {}",
            self.names(players)
        );
        let dice = told.rolls.iter().map(|roll| roll.dice);
        let replayed = RollOff::play(
            self.night.rules(),
            self.night.check_played()?,
            told.players.clone(),
            dice,
        );
        let unseen = self.record.real_dice && told.rolls.is_empty();
        require!(
            (unseen || replayed.as_ref() == Some(told)) && told.winner == winner,
            "the roll-off for {what} does not show {} winning it",
            self.name(winner)
        );
        Ok(())
    }

    fn check_winners(
        &self,
        judge: &mut Judge<'_>,
        index: usize,
        award: &Award,
    ) -> Result<(), Fault> {
        let prize = &self.night.rules().prizes[index];
        let what = format!("the prize \"{}\"", prize.won_for.title());
        let mut winners: Vec<_> = award.winners.iter().map(|winner| winner.player).collect();
        winners.sort_unstable();
        let named = judge.named(index);
        let contenders = if named.is_some() { Vec::new() } else { judge.contenders(prize) };
        require!(
            award.tied.is_empty() || award.tied == contenders,
            "{what} lists the wrong players as tied"
        );
        let claim = named.map_or_else(|| judge.claim(prize, contenders), Claim::Shared);
        require!(
            award.roll_off.is_none() || matches!(claim, Claim::RolledFor(_)),
            "{what} needed no roll-off"
        );
        match claim {
            Claim::Shared(players) => {
                require!(winners == players, "{what} should go to {}", self.names(&players))
            }
            Claim::Drawn(players) | Claim::RolledFor(players) => {
                let lucky = award.roll_off.as_ref().map(|race| race.winner);
                let passed_over = lucky.filter(|&lucky| !judge.may_take(prize, lucky));
                require!(passed_over.is_none() || winners.is_empty(), "{what} should go to nobody");
                let named = passed_over.map_or_else(|| winners.clone(), |lucky| vec![lucky]);
                let winner = self.check_lucky(&what, &players, &named)?;
                self.check_roll_off(&what, award.roll_off.as_ref(), &players, winner)?;
            }
        }
        judge.award(prize, &winners);
        Ok(())
    }

    fn check_money(&self, payers: usize, people: usize) -> Result<(), Fault> {
        let pot = self.record.pot;
        let budget = self.night.rules().budget(payers, people);
        require!(pot.total == budget.total, "the pot should be {}", self.money(budget.total));
        require!(pot.kept == budget.kept, "{} of the pot should be kept", self.money(budget.kept));

        let counts: Vec<_> = self.record.prizes.iter().map(|award| award.winners.len()).collect();
        let paid = match budget.rounded(&counts) {
            Some(parts) => self.check_rounded(&parts)?,
            None => self.check_to_the_cent(&budget)?,
        };
        let left = budget.total - budget.kept - paid;
        require!(pot.unawarded == left, "{} of the pot should be unawarded", self.money(left));
        Ok(())
    }

    fn money(&self, cents: Cents) -> String {
        cents.format(&self.night.rules().currency)
    }

    /// Holds every winner to her prize's part, and gives what is paid in all.
    fn check_rounded(&self, parts: &[Cents]) -> Result<Cents, Fault> {
        let mut paid = Cents::ZERO;
        for (award, &part) in self.record.prizes.iter().zip(parts) {
            for winner in &award.winners {
                require!(
                    winner.cents == part,
                    "the prize \"{}\" should pay {} to {}",
                    award.won_for.title(),
                    self.money(part),
                    self.name(winner.player)
                );
                paid += part;
            }
        }
        Ok(paid)
    }

    /// Gives what is paid in all. The rules leave open who gets an odd cent, so any fair rounding
    /// passes.
    fn check_to_the_cent(&self, budget: &Budget) -> Result<Cents, Fault> {
        let prizes = budget.to_the_cent();
        let mut paid = Cents::ZERO;
        let mut unwon: Vec<RangeInclusive<Cents>> = Vec::new();
        let worths = budget.bounds().into_iter().zip(&prizes);
        for (award, (bounds, &worth)) in self.record.prizes.iter().zip(worths) {
            let parts = || award.winners.iter().map(|winner| winner.cents.0);
            let (Some(least), Some(most)) = (parts().min(), parts().max()) else {
                unwon.push(bounds);
                continue;
            };
            let (title, sum) = (award.won_for.title(), Cents(parts().fold(0, u64::saturating_add)));
            require!(
                bounds.contains(&sum),
                "the prize \"{title}\" should pay {}",
                self.money(worth)
            );
            require!(most - least <= 1, "the prize \"{title}\" is not split evenly");
            paid += sum;
        }
        let offered: Cents = prizes.iter().copied().sum();
        let least: Cents = unwon.iter().map(|bounds| *bounds.start()).sum();
        let most: Cents = unwon.iter().map(|bounds| *bounds.end()).sum();
        require!(
            (paid + least..=paid + most).contains(&offered),
            "rounding the prizes gained or lost a cent"
        );
        Ok(paid)
    }
}
