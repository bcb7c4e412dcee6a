//! Tells of the pot and the prizes.

use super::Room;
use crate::money::Cents;
use crate::rules::{Prize, PrizeFor, PrizeTies, Reward, Rules, TiedPlaces};
use crate::text::{list, ordinal};

impl Rules {
    /// The name to show for `prizes[index]`: the group's own, or else such as "Most wins", or
    /// "Most wins (2nd place)" for a runner-up.
    ///
    /// # Panics
    ///
    /// If there is no such prize.
    pub fn prize_title(&self, index: usize) -> String {
        self.prize_title_among(index, 0)
    }

    /// The same for a head count. A prize that is not offered to so many takes up no place.
    ///
    /// # Panics
    ///
    /// If there is no such prize.
    pub fn prize_title_among(&self, index: usize, people: usize) -> String {
        self.prizes[index].name.clone().unwrap_or_else(|| self.prize_feat(index, people))
    }

    /// What a prize is won for, whatever it is called.
    fn prize_feat(&self, index: usize, people: usize) -> String {
        let prize = &self.prizes[index];
        let (kind, people) = (prize.won_for, prize.nearest_head_count(people));
        let is_alike = |it: &&Prize| it.won_for == kind && it.is_offered(people);
        match self.prizes[..=index].iter().filter(is_alike).count() {
            place @ 2.. if kind.has_runner_up() => {
                format!("{} ({} place)", self.feat(kind), ordinal(place))
            }
            _ => self.feat(kind),
        }
    }
}

pub(super) fn prizes(rules: &Rules, room: &Room) -> Vec<String> {
    let mut lines = Vec::from_iter(pot(rules));
    if let Some((people, purse)) = room.players.zip(room.purse.as_ref())
        && purse.total > Cents::ZERO
    {
        let pot = purse.total.format(&rules.currency);
        lines.push(format!("With {people} playing, the pot is {pot}."));
    }
    let mut honors = Vec::new();
    for (index, prize) in rules.prizes.iter().enumerate() {
        let people = prize.nearest_head_count(room.players.unwrap_or(0));
        let mut feat = rules.prize_feat(index, people);
        let title = prize.name.clone().unwrap_or_else(|| feat.clone());
        feat[..1].make_ascii_lowercase();
        let (worth, when) = (worth(rules, room, index, people), head_counts(prize));
        let mut line = match prize.name {
            Some(_) if prize.won_for == PrizeFor::HostsChoice => {
                format!("{title}, chosen by the host{worth}")
            }
            Some(_) => format!("{title}, for {feat}{worth}"),
            None if worth.is_empty() && when.is_none() && rules.can_be_won(prize.won_for) => {
                honors.push(feat);
                continue;
            }
            None => title + &worth,
        };
        end_sentence(&mut line);
        if !rules.can_be_won(prize.won_for) {
            line += " Nobody can win it under these rules.";
        } else if let Some(when) = when {
            line += &format!(" Only with {when} playing.");
        }
        lines.push(line);
    }

    if !honors.is_empty() {
        let lead = if honors.len() == 1 { "is a prize" } else { "are prizes" };
        lines.push(format!("There {lead} for {}.", list(honors, "and")));
    }
    if rules.prizes.iter().any(is_fixed) {
        lines.extend(shortfall(rules, room));
    }
    if rules.stake > Cents::ZERO && rules.prizes.iter().any(Prize::is_money) {
        lines.extend(rules.rounding().map(|unit| {
            format!("Prizes are rounded to multiples of {}.", unit.format(&rules.currency))
        }));
    }
    if !rules.prizes.is_empty() {
        lines.push(ties(rules));
    }
    lines
}

fn end_sentence(line: &mut String) {
    if !line.ends_with(['.', '!', '?']) {
        line.push('.');
    }
}

fn is_fixed(prize: &Prize) -> bool {
    matches!(prize.reward, Some(Reward::Amount(Cents(1..))))
}

/// What is paid in and what is kept, if anything is.
fn pot(rules: &Rules) -> Option<String> {
    if rules.stake == Cents::ZERO {
        return None;
    }
    let money = |cents: Cents| cents.format(&rules.currency);
    let mut line = format!("Everyone chips in {}.", money(rules.stake));
    let kept = match (rules.keep_each, rules.keep_percent) {
        (Cents::ZERO, 0) => return Some(line),
        (Cents::ZERO, percent) => format!("{percent}% of the pot is"),
        (each, 0) => format!("{} of that is", money(each)),
        (each, percent) => format!("{} of that and {percent}% of the rest are", money(each)),
    };
    line += &format!(" {kept} set aside");
    if !rules.kept_for.is_empty() {
        line += &format!(": {}", rules.kept_for);
    }
    end_sentence(&mut line);
    Some(line)
}

/// What follows a prize's title, when `people` play. It may be nothing.
fn worth(rules: &Rules, room: &Room, index: usize, people: usize) -> String {
    match &rules.prizes[index].reward {
        Some(Reward::Amount(amount)) => format!(": {}", amount.format(&rules.currency)),
        Some(Reward::Share(weight @ 1..)) if rules.stake > Cents::ZERO => {
            if let Some(purse) = &room.purse {
                return match room.players == Some(people) {
                    true => format!(": {}", purse.prizes[index].format(&rules.currency)),
                    false => ": part of the pot".into(),
                };
            }
            let offered = || rules.prizes.iter().filter(|prize| prize.is_offered(people));
            let shares = offered().map(|prize| match prize.reward {
                Some(Reward::Share(weight)) => u64::from(weight),
                _ => 0,
            });
            let is_kept = rules.keep_each > Cents::ZERO || rules.keep_percent > 0;
            let whole = match (offered().any(is_fixed), is_kept) {
                // Rules that say nothing of rounding are told as the first release told them.
                (true, _) if rules.round_to.is_some() => "what is left after the fixed amounts",
                (false, false) => "the pot",
                _ => "what is left",
            };
            format!(": {} of {whole}", portion(u64::from(*weight), shares.sum::<u64>().max(1)))
        }
        Some(Reward::Gift(gift)) => format!(": {gift}"),
        Some(Reward::Forfeit(forfeit)) => format!(" is a forfeit: {forfeit}"),
        Some(Reward::Share(_)) | None => String::new(),
    }
}

/// The head counts that a prize is limited to, such as "13 or more".
fn head_counts(prize: &Prize) -> Option<String> {
    Some(match (prize.min_players.filter(|&least| least > 0), prize.max_players) {
        (None, None) => return None,
        (Some(least), None) => format!("{least} or more"),
        (None, Some(most)) => format!("{most} or fewer"),
        (Some(least), Some(most)) if least == most => least.to_string(),
        (Some(least), Some(most)) => format!("{least} to {most}"),
    })
}

/// Whether those who tie could come to share a runner-up's money.
fn pools_places(rules: &Rules) -> bool {
    let placed = || rules.prizes.iter().filter(|it| it.is_money() && it.won_for.has_runner_up());
    rules.tied_places == TiedPlaces::Pool
        && rules.prize_ties != PrizeTies::RollOff
        && placed().any(|prize| placed().filter(|it| it.won_for == prize.won_for).count() > 1)
}

fn portion(weight: u64, total: u64) -> String {
    match (100 * weight + total / 2) / total {
        _ if weight == total => "all".into(),
        percent if percent * total == 100 * weight => format!("{percent}%"),
        0 => "under 1%".into(),
        percent => format!("about {percent}%"),
    }
}

/// The warning, if one is due, that the pot cannot cover the fixed amounts.
fn shortfall(rules: &Rules, room: &Room) -> Option<String> {
    if rules.stake == Cents::ZERO {
        return Some("Nobody chips in, so there is no pot to pay these amounts from.".into());
    }
    let Some(players) = room.players else {
        return Some("If the pot is too small, the amounts shrink in proportion.".into());
    };
    rules.purse(players).scaled_down.then(|| {
        format!("With {players} playing the pot is too small, so the amounts shrink in proportion.")
    })
}

fn ties(rules: &Rules) -> String {
    let mut line = match rules.prize_ties {
        PrizeTies::Ranking => {
            "A tied prize goes to whoever finished higher. If still tied, they share it."
        }
        PrizeTies::Split => "A tied prize is shared.",
        PrizeTies::RollOff => "Roll off for a tied prize.",
    }
    .to_owned();
    let has_gift = (rules.prizes.iter()).any(|it| matches!(it.reward, Some(Reward::Gift(_))));
    if has_gift && rules.prize_ties != PrizeTies::RollOff {
        line += " A gift cannot be shared, so roll off for it.";
    }
    if pools_places(rules) {
        line += " Two who share first place share the second-place money too, and so on.";
    }
    if rules.one_prize_each {
        line += " Nobody wins more than one prize.";
    }
    line
}
