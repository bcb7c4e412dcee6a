//! The parts about how the night came out.

use bunco_engine::prizes::{Award, Settlement};
use bunco_engine::rules::{Count, Prize, PrizeFor, Reward};
use bunco_engine::standings;

use crate::house_rules;
use crate::log::Announcement;
use crate::protocol::{
    CardTotals, Honor, Payout, Pot, PrizeView, PrizeWinner, Results, ResultsPage, RollOff,
    RollOffRoll, Show, Standing,
};
use crate::state::{Party, roll_odds};

impl Party {
    pub(super) fn standings(&self) -> Vec<Standing> {
        // Only rolled dice tell what each player's own rolls were.
        let odds = self
            .night()
            .settlement()
            .and(self.play().rolled())
            .map(|_| roll_odds(self.night().rules()));
        let row = |row: standings::Standing| {
            let luck = self
                .guests()
                .playing(row.player)
                .zip(odds.as_ref())
                .map(|((_, guest), odds)| guest.rolls.luck(odds));
            let (place, who) = (row.place as usize, self.who(row.player));
            Standing { place, who, totals: CardTotals(row.totals), luck }
        };
        self.night().standings().into_iter().map(row).collect()
    }

    pub(super) fn results(&self) -> Option<Results> {
        let (settlement, rules) = (self.night().settlement()?, self.night().rules());
        let champions = self.ceremony().standings().iter().take_while(|row| row.place == 1);
        let people = self.night().head_count();
        let shown = self.night().offered_prizes().take(self.ceremony().prizes_shown());
        let view = |index| {
            let title = rules.prize_title_among(index, people);
            self.prize(
                title,
                &rules.prizes[index],
                &settlement.prizes[index],
                &settlement.prizes[..index],
            )
        };
        let pot = settlement.pot;
        Some(Results {
            key: self.ceremony().finished_at().map(|_| self.header().results_key.clone()),
            champions: champions.map(|row| self.who(row.player)).collect(),
            final_winner: self
                .night()
                .the_final()
                .and_then(|it| it.champion())
                .map(|it| self.who(it)),
            first_place_roll_off: settlement
                .first_place
                .as_ref()
                .and_then(|race| self.roll_off(race)),
            show: self.ceremony().finished_at().is_none().then(|| self.show(view)),
            prizes: shown.map(view).collect(),
            prize_count: self.night().offered_prizes().count(),
            currency: rules.currency.clone(),
            pot: Pot { total: pot.total.0, kept: pot.kept.0, unawarded: pot.unawarded.0 },
            kept_for: Some(rules.kept_for.clone()).filter(|name| !name.is_empty()),
            payouts: self
                .ceremony()
                .finished_at()
                .map_or_else(Vec::new, |_| self.payouts(settlement)),
        })
    }

    fn show(&self, view: impl Fn(usize) -> PrizeView) -> Show {
        let order = self.running_order();
        let on_stage = order.step(order.at);
        Show {
            step: order.at,
            steps: order.steps.len(),
            honor: on_stage.and_then(|step| match step.what {
                Announcement::Prize(_) => None,
                Announcement::FirstPlace => Some(Honor::FirstPlace),
                Announcement::Champion => Some(Honor::Champion),
            }),
            prizes: on_stage.iter().flat_map(|step| &step.prizes).copied().map(view).collect(),
            next_at: self.next_prize_at(),
        }
    }

    /// None until the night is finished.
    pub fn results_page(&self) -> Option<ResultsPage> {
        let night = self.night();
        let players = self.guests().all().filter_map(|(_, guest)| guest.player);
        let players = players.filter(|&it| night.has_played(it) && !night.is_barred(it)).count();
        Some(ResultsPage {
            players,
            cards_only: self.is_cards_only(),
            finished_at: self.ceremony().finished_at()?,
            rounds: self.night().results().len(),
            results: self.results()?,
            standings: self.standings(),
            columns: house_rules::columns(self.night().rules()),
            rules: self.night().rules().clone(),
            summary: house_rules::summary(night.rules(), Some(self.ceremony().standings().len())),
            occasion: self.fundraiser().occasion.clone(),
            picture: self.fundraiser().picture.clone(),
            raised: self.raised(),
            played_by: house_rules::summary(night.rules(), (players > 1).then_some(players)),
        })
    }

    /// The largest sum first, then those who won only things.
    fn payouts(&self, settlement: &Settlement) -> Vec<Payout> {
        let rules = self.night().rules();
        let row = |player, cents, rounded_cents| Payout {
            who: self.who(player),
            prizes: Vec::new(),
            cents,
            rounded_cents,
        };
        let money = settlement.payouts().into_iter().map(|paid| {
            let rounded = if rules.rounding().is_some() { paid.exact } else { paid.rounded };
            (paid.player, row(paid.player, paid.exact.0, rounded.0))
        });
        let (mut rows, people) = (money.collect::<Vec<_>>(), self.night().head_count());
        for (index, (award, prize)) in settlement.prizes.iter().zip(&rules.prizes).enumerate() {
            let title = rules.prize_title_among(index, people);
            let mut title = house_rules::thing(prize)
                .map_or(title.clone(), |thing| format!("{title}: {thing}"));
            if award.named_by_host {
                title.push_str(" (named by the host)");
            }
            for winner in &award.winners {
                let at = rows
                    .iter()
                    .position(|&(player, _)| player == winner.player)
                    .unwrap_or_else(|| {
                        rows.push((winner.player, row(winner.player, 0, 0)));
                        rows.len() - 1
                    });
                rows[at].1.prizes.push(title.clone());
            }
        }
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn prize(&self, title: String, prize: &Prize, award: &Award, earlier: &[Award]) -> PrizeView {
        let (gift, forfeit) = match &prize.reward {
            Some(Reward::Gift(gift)) => (Some(gift.clone()), None),
            Some(Reward::Forfeit(forfeit)) => (None, Some(forfeit.clone())),
            _ => (None, None),
        };
        let winner = |winner: &bunco_engine::Winner| PrizeWinner {
            who: self.who(winner.player),
            cents: winner.cents.0,
        };
        PrizeView {
            title,
            reason: self.reason(award, earlier),
            gift,
            forfeit,
            winners: award.winners.iter().map(winner).collect(),
            roll_off: award.roll_off.as_ref().and_then(|race| self.roll_off(race)),
            named_by_host: award.named_by_host,
        }
    }

    fn reason(&self, award: &Award, earlier: &[Award]) -> Option<String> {
        if award.named_by_host {
            let is_won = !award.winners.is_empty();
            return Some(if is_won { "Named by the host" } else { "The host’s decision" }.into());
        }
        let totals = self.night().totals(award.winners.first()?.player);
        let feat = match award.won_for {
            PrizeFor::EvenSplit => {
                format!("{} won and {} lost", totals[Count::Wins], totals[Count::Losses])
            }
            PrizeFor::Draw if award.tied.is_empty() => return None,
            PrizeFor::Draw => return Some(format!("Drawn from {} names", award.tied.len())),
            won_for => {
                won_for.count().map(|count| self.night().rules().counted(count, totals[count]))?
            }
        };
        let (tied, winners) = (award.tied.len(), award.winners.len());
        let is_pooled = |above: &Award| {
            let player = |winner: &bunco_engine::Winner| winner.player;
            above.won_for == award.won_for
                && award.won_for.count().is_some()
                && above.winners.iter().map(player).eq(award.winners.iter().map(player))
        };
        Some(match tied {
            0 => feat,
            _ if earlier.iter().any(is_pooled) => {
                "They tied for the place above, so they share this one too".into()
            }
            _ if award.roll_off.is_some() => {
                format!("{feat}. {tied} tied, and a roll-off settled it")
            }
            _ if tied == winners => format!("{feat} each, so they share it"),
            _ => format!("{feat}. {tied} tied, so it goes to whoever finished higher overall"),
        })
    }

    pub(super) fn roll_off(&self, race: &bunco_engine::RollOff) -> Option<RollOff> {
        let roll = |roll: &bunco_engine::RollOffRoll| {
            let player = race.players.iter().position(|&player| player == roll.player)?;
            Some(RollOffRoll { player, dice: roll.dice.pips(), total: roll.total })
        };
        // One made with real dice has nothing to show.
        race.rolls.first()?;
        Some(RollOff {
            target: self.night().results().last()?.target.get(),
            goal: bunco_engine::RollOff::GOAL,
            players: self.who_all(&race.players),
            rolls: race.rolls.iter().filter_map(roll).collect(),
        })
    }
}
