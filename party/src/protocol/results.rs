//! Standings and prizes.

use bunco_engine::rules::Count;
use serde::{Deserialize, Serialize};

use super::{CardTotals, Who};

/// One row of the standings. As a topic, `standings` lists them best first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    /// From 1. Equal players share a place.
    pub place: usize,
    pub who: Who,
    #[serde(flatten)]
    pub totals: CardTotals,
    /// Once the prizes are settled, unless the dice were real.
    pub luck: Option<Luck>,
}

/// Which counts to show where, in order.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Columns {
    /// What the standings are sorted by.
    pub ranking: Vec<Column>,
    /// The ranking, then whatever else a prize is given for.
    pub standings: Vec<Column>,
    /// The totals on a printed score card.
    pub printed: Vec<Column>,
    /// What a host types in from such a card.
    pub typed: Vec<Column>,
    /// Every count that is kept, whether or not these rules use it.
    pub all: Vec<Column>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Column {
    /// Its key in a `Standing` or `CardTotals`.
    pub count: Count,
    pub label: String,
}

/// What a player's own rolls scored, beside what that many rolls score on average.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Luck {
    pub rolls: u32,
    pub points: u32,
    pub expected: f64,
    /// One standard deviation of the points.
    pub spread: f64,
}

/// Null until the prizes begin.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Results {
    /// Once the night is finished: opens `/results/{key}` for anyone.
    pub key: Option<String>,
    /// Who came in first.
    pub champions: Vec<Who>,
    /// Who won the final, if one was played.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub final_winner: Option<Who>,
    /// How a shared first place was settled, if the rules settle it.
    pub first_place_roll_off: Option<RollOff>,
    /// Until the night is finished: what is being announced.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub show: Option<Show>,
    /// The start of the prize list, in the order of the rules. It grows as the show goes on, and is
    /// whole once the night is finished. One that is not offered to this many is left out.
    pub prizes: Vec<PrizeView>,
    pub prize_count: usize,
    pub currency: String,
    pub pot: Pot,
    /// What the kept money is called, if the rules name it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub kept_for: Option<String>,
    /// Once the night is finished: who gets what.
    pub payouts: Vec<Payout>,
}

/// The prizes are announced from the least up, then first place, then the champion of any final.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Show {
    /// From 1 to `steps`, or 0 at the opening, when nothing is announced.
    pub step: usize,
    pub steps: usize,
    pub honor: Option<Honor>,
    /// The one prize being announced, or any that come with the `honor`.
    pub prizes: Vec<PrizeView>,
    /// `next_prize` is refused before this time.
    pub next_at: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Honor {
    /// Of `results.champions`.
    FirstPlace,
    /// Of `results.final_winner`.
    Champion,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Payout {
    pub who: Who,
    /// The titles of her prizes, with any gifts, and a note on those that the host named.
    pub prizes: Vec<String>,
    pub cents: u64,
    /// In whole units of the currency, as far as the same total allows. If the rules round the
    /// prizes, it is `cents`.
    pub rounded_cents: u64,
}

/// What the prizes would be worth for a head count.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PurseView {
    pub total: u64,
    pub kept: u64,
    pub prizes: Vec<PlannedPrize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlannedPrize {
    pub title: String,
    pub cents: u64,
    /// Its gift or forfeit.
    pub thing: Option<String>,
    /// It is for a larger or a smaller party.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub not_offered: bool,
    /// What it is won for cannot happen under the other rules.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub unwinnable: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrizeView {
    /// Such as "Most wins".
    pub title: String,
    /// What won it, such as "9 wins", and how a tie was settled.
    pub reason: Option<String>,
    pub gift: Option<String>,
    pub forfeit: Option<String>,
    /// Empty when nobody won it.
    pub winners: Vec<PrizeWinner>,
    pub roll_off: Option<RollOff>,
    /// The host named its winners, as `reason` says.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub named_by_host: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrizeWinner {
    pub who: Who,
    pub cents: u64,
}

/// Tied players take turns until one reaches `goal`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RollOff {
    pub target: u8,
    pub goal: u32,
    pub players: Vec<Who>,
    pub rolls: Vec<RollOffRoll>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RollOffRoll {
    /// An index into `players`.
    pub player: usize,
    pub dice: [u8; 3],
    pub total: u32,
}

/// Paid, kept and unawarded add up to the total.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pot {
    pub total: u64,
    pub kept: u64,
    pub unawarded: u64,
}

/// `GET /api/v1/parties/{id}/outcome`: a finished night, as a club takes it in.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NightOutcome {
    /// Null for a night that was scored on paper.
    pub party: Option<String>,
    pub finished_at: u64,
    pub currency: String,
    /// What each in the pot paid in.
    pub stake: u64,
    /// Prize money that nobody won.
    pub unwon: u64,
    pub lines: Vec<OutcomeLine>,
}

/// Someone who played, or paid in.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OutcomeLine {
    pub name: String,
    /// She went by a number.
    pub unnamed: bool,
    pub played: bool,
    pub place: Option<u32>,
    pub wins: u32,
    pub buncos: u32,
    pub won: u64,
    pub in_pot: bool,
    /// Others were marked as paid, and she was not.
    pub owes: bool,
}
