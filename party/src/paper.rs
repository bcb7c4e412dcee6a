//! What score cards and score sheets have room for, and what they cannot tell.

use bunco_engine::real_dice::{Button, ScoreButton};
use bunco_engine::rules::{Count, Snatch};
use bunco_engine::text::{list, plural};
use bunco_engine::{Face, Rules};

use crate::protocol::{Paper, RollName};

pub(crate) fn paper(rules: &Rules, people: Option<usize>) -> Paper {
    // The row of wins and losses gives these.
    let has_row = |count: &Count| !matches!(count, Count::Wins | Count::Losses | Count::WinsInARow);
    let rows = card_counts(rules).into_iter().filter(has_row);
    let has_own_names = rules.prizes.iter().any(|prize| prize.name.is_some());
    Paper {
        card_rows: rows.map(|count| card_label(rules, count)).collect(),
        card_prizes: titles(rules, people, |_| has_own_names),
        sheet_tallies: sheet_tallies(rules),
    }
}

/// The totals on a printed card. Every group counts the first three, whatever its prizes are.
pub(crate) fn card_counts(rules: &Rules) -> Vec<Count> {
    unique([Count::Wins, Count::Losses, Count::Buncos].into_iter().chain(rules.counts()))
}

/// A guest fills in her card unaided, so it spells out what the standings abbreviate.
pub(crate) fn card_label(rules: &Rules, count: Count) -> String {
    match count {
        Count::Travels => format!("Times with the {}", rules.words.traveler),
        Count::HeadTable => "Rounds at the head table".into(),
        _ => rules.count_label(count),
    }
}

/// Whether a roll goes to whoever grabs the dice, and not to its roller.
pub(crate) fn is_grabbed(rules: &Rules, button: Button) -> bool {
    button == Button::Bunco && rules.snatch == Snatch::Bunco
}

/// What a tallied roll is called inside a sentence.
pub(crate) fn roll_name(rules: &Rules, roll: &ScoreButton) -> Option<RollName> {
    let one = match roll.button {
        Button::LowTriple => format!("low {}", rules.words.triple),
        Button::HighTriple => format!("high {}", rules.words.triple),
        Button::TravelerTriple => {
            let dice = roll.label.to_lowercase();
            let (one, many) = (format!("roll of {dice}"), format!("rolls of {dice}"));
            return Some(RollName { one, many });
        }
        _ => rules.count_noun(roll.tally?, true),
    };
    Some(RollName { many: plural(&one), one })
}

fn sheet_tallies(rules: &Rules) -> Vec<String> {
    let is_played =
        |&face: &Face| rules.targets.iter().any(|it| it.face().is_none_or(|f| f == face));
    let rolls = Face::ALL.into_iter().filter(is_played).flat_map(|face| rules.score_buttons(face));
    let mut rolls: Vec<_> = rolls.filter(|it| it.needed || it.button == Button::Bunco).collect();
    rolls.sort_by_key(|roll| (roll.tally, roll.button == Button::TravelerTriple));
    unique(rolls.into_iter().filter_map(|roll| {
        let name = match roll.button {
            Button::TravelerTriple => roll.label,
            _ => rules.count_label(roll.tally?),
        };
        Some(name + if is_grabbed(rules, roll.button) { " grabbed by" } else { " by" })
    }))
}

/// Tells the host of the prizes that she must follow herself, if there are any.
pub(crate) fn order_note(rules: &Rules, people: usize, cards_only: bool) -> Option<String> {
    let is_unknown = |index: usize| {
        let kind = rules.prizes[index].won_for;
        // A card has a total for each count, even one that sheets must put in order.
        let is_on_card = cards_only && kind.count().is_some();
        kind.needs_order() && !is_on_card && rules.can_be_won(kind)
    };
    let titles = titles(rules, Some(people), is_unknown);
    let winners = match titles.len() {
        0 => return None,
        1 => "winner",
        _ => "winners",
    };
    let scores = if cards_only { "Score cards" } else { "Results entered after a round" };
    let prizes = list(titles.iter().map(|title| format!("“{title}”")), "and");
    Some(format!(
        "{scores} do not show the order of the rolls, so keep track of {prizes} yourself, and \
         name the {winners} at the end."
    ))
}

/// Tells the host of prizes that her other rules put out of reach, if there are any.
pub(crate) fn unwinnable_note(rules: &Rules, people: usize) -> Option<String> {
    let titles = titles(rules, Some(people), |it| !rules.can_be_won(rules.prizes[it].won_for));
    let prizes = list(titles.iter().map(|title| format!("“{title}”")), "or");
    (!titles.is_empty()).then(|| format!("Nobody can win {prizes} under these rules."))
}

/// The titles of the wanted prizes, among those offered to `people` if that is known.
fn titles(rules: &Rules, people: Option<usize>, is_wanted: impl Fn(usize) -> bool) -> Vec<String> {
    let is_offered = |index: usize| people.is_none_or(|it| rules.prizes[index].is_offered(it));
    let wanted = (0..rules.prizes.len()).filter(|&index| is_offered(index) && is_wanted(index));
    unique(wanted.map(|index| rules.prize_title_among(index, people.unwrap_or(0))))
}

fn unique<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
