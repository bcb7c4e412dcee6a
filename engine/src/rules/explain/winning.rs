//! Tells who wins the night, and what.

use super::Room;
use crate::money::Cents;
use crate::rules::{Count, PrizeFor, PrizeTies, ROLL_OFF_GOAL, Ranking, Reward, Rules, Traveler};
use crate::text::{list, ordinal};

impl Rules {
    /// The name to show for `prizes[index]`: "Most wins", or "Most wins (2nd place)" for a runner-up.
    ///
    /// # Panics
    ///
    /// If there is no such prize.
    pub fn prize_title(&self, index: usize) -> String {
        let kind = self.prizes[index].won_for;
        let alike = self.prizes[..=index].iter().filter(|it| it.won_for == kind);
        match alike.count() {
            place @ 2.. if kind.has_runner_up() => {
                format!("{} ({} place)", kind.title(), ordinal(place))
            }
            _ => kind.title().into(),
        }
    }

    /// Who comes first and how a tie is settled, in a sentence or two.
    pub fn explain_first_place(&self) -> String {
        let steps: Vec<_> = self
            .ranking
            .iter()
            .map(|step| match step {
                Ranking::Wins => "the most rounds won".into(),
                Ranking::Buncos => "the most Buncos".into(),
                Ranking::Points => "the most points".into(),
                Ranking::RollOff => format!("a roll-off to {} points", ROLL_OFF_GOAL),
            })
            .collect();
        let mut line = format!("First place goes to {}.", steps[0]);
        if steps.len() > 1 {
            line += &format!(" A tie is settled by {}.", steps[1..].join(", then "));
        }
        line
    }
}

pub(super) fn standings(rules: &Rules, room: &Room) -> Vec<String> {
    let mut lines = vec![rules.explain_first_place()];
    let feat = match rules.traveler {
        Traveler::Off => return lines,
        Traveler::Bunco => "a Bunco".into(),
        Traveler::Triple => "a Baby Bunco".into(),
        Traveler::Wipeout => "a wipeout".into(),
        Traveler::Face(face) => format!("three {face}s"),
    };
    let has_prize = rules.prizes.iter().any(|it| it.won_for == PrizeFor::Traveler);
    if can_be_won(rules, PrizeFor::Traveler) && (has_prize || room.tables > 1) {
        lines.push(format!("Whoever last rolled {feat} holds the fuzzy die."));
    }
    lines
}

fn can_be_won(rules: &Rules, kind: PrizeFor) -> bool {
    match (kind, rules.traveler) {
        (PrizeFor::Traveler, Traveler::Off) => false,
        (PrizeFor::Traveler, Traveler::Wipeout) => rules.can_count(Count::Wipeouts),
        _ => kind.count().is_none_or(|count| rules.can_count(count)),
    }
}

pub(super) fn prizes(rules: &Rules, room: &Room) -> Vec<String> {
    let money = |cents: Cents| cents.format(&rules.currency);
    let has_pot = rules.stake > Cents::ZERO;
    let (mut fixed, mut shares) = (Cents::ZERO, 0);
    for prize in &rules.prizes {
        match prize.reward {
            Some(Reward::Amount(amount)) => fixed += amount,
            Some(Reward::Share(weight)) => shares += u64::from(weight),
            _ => {}
        }
    }

    let mut lines = Vec::new();
    if has_pot {
        let mut line = format!("Everyone pays in {}.", money(rules.stake));
        if rules.keep_percent > 0 {
            line += &format!(" {}% of the pot is kept back.", rules.keep_percent);
        }
        lines.push(line);
    }

    let whole = match fixed > Cents::ZERO || rules.keep_percent > 0 {
        true => "what is left",
        false => "the pot",
    };
    let mut honours = Vec::new();
    for (index, prize) in rules.prizes.iter().enumerate() {
        let worth = match &prize.reward {
            Some(Reward::Amount(amount)) => format!(": {}", money(*amount)),
            Some(Reward::Share(weight @ 1..)) if has_pot => {
                format!(": {} of {whole}", portion(u64::from(*weight), shares))
            }
            Some(Reward::Gift(gift)) => format!(": {gift}"),
            Some(Reward::Forfeit(forfeit)) => format!(" is a forfeit: {forfeit}"),
            Some(Reward::Share(_)) | None => String::new(),
        };
        let mut line = rules.prize_title(index) + &worth;
        if worth.is_empty() && can_be_won(rules, prize.won_for) {
            line[..1].make_ascii_lowercase();
            honours.push(line);
            continue;
        }
        if !line.ends_with(['.', '!', '?']) {
            line.push('.');
        }
        if !can_be_won(rules, prize.won_for) {
            line += " Nobody can win it under these rules.";
        }
        lines.push(line);
    }

    if !honours.is_empty() {
        let lead = if honours.len() == 1 { "is a prize" } else { "are prizes" };
        lines.push(format!("There {lead} for {}.", list(honours, "and")));
    }
    if fixed > Cents::ZERO {
        lines.extend(shortfall(rules, room));
    }
    if !rules.prizes.is_empty() {
        lines.push(ties(rules));
    }
    lines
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
        return Some("Nobody pays in, so there is no pot to pay these amounts from.".into());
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
        PrizeTies::Ranking => "A tied prize goes to whoever finished higher, and equals share it.",
        PrizeTies::Split => "A tied prize is shared.",
        PrizeTies::RollOff => "Roll off for a tied prize.",
    }
    .to_owned();
    let has_gift = (rules.prizes.iter()).any(|it| matches!(it.reward, Some(Reward::Gift(_))));
    if has_gift && rules.prize_ties != PrizeTies::RollOff {
        line += " A gift cannot be shared, so roll off for it.";
    }
    if rules.one_prize_each {
        line += " Nobody wins more than one prize.";
    }
    line
}
