//! The parts about how the night came out.

use bunco_engine::rules::{Prize, PrizeKind, Reward};
use bunco_engine::text::count;
use bunco_engine::{Award, Settlement, Totals};

use crate::dice::roll_odds;
use crate::protocol::{
    Payout, Pot, PrizeView, PrizeWinner, Results, ResultsPage, RollOff, RollOffRoll, Standing,
};
use crate::{Party, house_rules};

impl Party {
    pub(super) fn standings(&self) -> Vec<Standing> {
        let odds = self
            .night
            .settlement()
            .filter(|_| !self.has_real_dice())
            .map(|_| roll_odds(self.night.rules()));
        let row = |row: bunco_engine::Standing| {
            let luck = self
                .guests
                .playing(row.player)
                .zip(odds.as_ref())
                .map(|((_, guest), odds)| guest.throws.luck(odds));
            let Totals { wins, losses, points, buncos, triples, wipeouts } = row.totals;
            let (place, who) = (row.place as usize, self.who(row.player));
            Standing { place, who, wins, losses, points, buncos, triples, wipeouts, luck }
        };
        self.night.standings().into_iter().map(row).collect()
    }

    pub(super) fn results(&self) -> Option<Results> {
        let (settlement, rules) = (self.night.settlement()?, self.night.rules());
        let champions = self.final_standings.iter().take_while(|row| row.place == 1);
        let shown = settlement.prizes.iter().zip(&rules.prizes).enumerate().take(self.prizes_shown);
        let pot = settlement.pot;
        Some(Results {
            key: self.finished_at.map(|_| self.header.results_key.clone()),
            champions: champions.map(|row| self.who(row.player)).collect(),
            first_place_roll_off: settlement
                .first_place
                .as_ref()
                .and_then(|race| self.roll_off(race)),
            prizes: shown.map(|(index, (award, prize))| self.prize(index, prize, award)).collect(),
            prize_count: rules.prizes.len(),
            currency: rules.currency.clone(),
            pot: Pot { total: pot.total.0, kept: pot.kept.0, unawarded: pot.unawarded.0 },
            payouts: self.finished_at.map_or_else(Vec::new, |_| self.payouts(settlement)),
        })
    }

    /// None until the night is finished.
    pub fn results_page(&self) -> Option<ResultsPage> {
        Some(ResultsPage {
            finished_at: self.finished_at?,
            rounds: self.night.results().len(),
            results: self.results()?,
            standings: self.standings(),
            rules: house_rules::to_json(self.night.rules()),
            summary: house_rules::summary(self.night.rules(), Some(self.final_standings.len())),
        })
    }

    /// The largest sum first, then those who won only things.
    fn payouts(&self, settlement: &Settlement) -> Vec<Payout> {
        let rules = self.night.rules();
        let row = |player, cents, rounded_cents| Payout {
            who: self.who(player),
            prizes: Vec::new(),
            cents,
            rounded_cents,
        };
        let money = settlement.payouts().into_iter();
        let mut rows: Vec<_> = money
            .map(|paid| (paid.player, row(paid.player, paid.exact.0, paid.rounded.0)))
            .collect();
        for (index, (award, prize)) in settlement.prizes.iter().zip(&rules.prizes).enumerate() {
            let title = rules.prize_title(index);
            let title = house_rules::thing(prize)
                .map_or(title.clone(), |thing| format!("{title}: {thing}"));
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

    fn prize(&self, index: usize, prize: &Prize, award: &Award) -> PrizeView {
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
            title: self.night.rules().prize_title(index),
            reason: self.reason(award),
            gift,
            forfeit,
            winners: award.winners.iter().map(winner).collect(),
            roll_off: award.roll_off.as_ref().and_then(|race| self.roll_off(race)),
        }
    }

    fn reason(&self, award: &Award) -> Option<String> {
        let totals = self.night.totals(award.winners.first()?.player);
        let counted = |number: u32, noun| count(number as usize, noun);
        let feat = match award.kind {
            PrizeKind::MostWins => counted(totals.wins, "win"),
            PrizeKind::MostLosses if totals.losses == 1 => "1 loss".into(),
            PrizeKind::MostLosses => format!("{} losses", totals.losses),
            PrizeKind::MostBuncos => counted(totals.buncos, "Bunco"),
            PrizeKind::MostTriples => counted(totals.triples, "Baby Bunco"),
            PrizeKind::MostWipeouts => counted(totals.wipeouts, "wipeout"),
            PrizeKind::MostPoints | PrizeKind::FewestPoints => counted(totals.points, "point"),
            PrizeKind::EvenSplit => format!("{} won and {} lost", totals.wins, totals.losses),
            PrizeKind::Draw if award.tied.is_empty() => return None,
            PrizeKind::Draw => return Some(format!("Drawn from {} names", award.tied.len())),
            PrizeKind::FirstBunco | PrizeKind::Traveler => return None,
        };
        let (tied, winners) = (award.tied.len(), award.winners.len());
        Some(match tied {
            0 => feat,
            _ if award.roll_off.is_some() => {
                format!("{feat}. {tied} tied, and a roll-off settled it")
            }
            _ if tied == winners => format!("{feat} each, so they share it"),
            _ => format!("{feat}. {tied} tied, and the standings settled it"),
        })
    }

    fn roll_off(&self, race: &bunco_engine::RollOff) -> Option<RollOff> {
        let roll = |roll: &bunco_engine::RollOffRoll| {
            let player = race.players.iter().position(|&player| player == roll.player)?;
            Some(RollOffRoll { player, dice: roll.dice.pips(), total: roll.total })
        };
        // One made with real dice has nothing to show.
        race.rolls.first()?;
        Some(RollOff {
            target: self.night.results().last()?.target.get(),
            goal: bunco_engine::RollOff::GOAL,
            players: self.who_all(&race.players),
            rolls: race.rolls.iter().filter_map(roll).collect(),
        })
    }
}
