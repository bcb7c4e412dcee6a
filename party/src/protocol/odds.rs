//! Exact odds and the night planner. `docs/odds.md` has the method. A chance runs from 0 to 1.

use serde::Serialize;

/// The answer to `POST /api/v1/odds[?target=N]`, whose body is a rules file in TOML or JSON, and
/// what `bunco odds --json` prints. It is for two sides racing to the goal at one table.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Odds {
    /// What `roll`, `turn` and `round` are for: by default the first target, or 1 if that is wild.
    pub target: u8,
    pub goal: u32,
    pub roll: RollOdds,
    pub turn: TurnOdds,
    pub round: RoundOdds,
    pub game: GameOdds,
    /// Sentences to show with the figures: what they assume or leave out under these rules.
    pub notes: Vec<String>,
}

/// Points here and in a turn are those scored, ignoring what a wipeout takes away.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RollOdds {
    pub ways: Ways,
    /// The mean. After n rolls, expect `n * points`, give or take `sqrt(n * variance)`.
    pub points: f64,
    pub variance: f64,
}

/// How many of the 216 rolls are of each kind.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ways {
    pub miss: u32,
    pub one: u32,
    pub two: u32,
    pub triple: u32,
    pub wipeout: u32,
    pub bunco: u32,
}

/// A turn that the end of the round does not cut short.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TurnOdds {
    /// The mean number of rolls, the last included.
    pub rolls: f64,
    /// The mean.
    pub points: f64,
    /// The chance that it opens with five scoring rolls in a row.
    pub five_running: f64,
    /// The goal divided by `points`: how many turns it takes at the average pace.
    pub turns_to_goal: f64,
    pub by_rolls: Chances,
    pub by_points: Chances,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundOdds {
    /// The mean number of rolls, by both sides together.
    pub rolls: f64,
    /// The chance that either side rolls a Bunco.
    pub has_bunco: f64,
    pub opener_wins: f64,
    pub by_rolls: Chances,
}

/// The chance of each count, for a chart.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chances {
    /// `exactly[n]` is the chance of exactly n, from 0. It stops once `more` is under 1 in 10,000,
    /// so it has tens of entries for a turn, about 110 for a usual round, and thousands at most.
    pub exactly: Vec<f64>,
    /// The chance of anything higher.
    pub more: f64,
}

/// Every round of the rules, for the side that opens the first. The opening alternates.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameOdds {
    pub rounds: usize,
    /// Who wins the game under these rules, in words.
    pub first_place: String,
    /// These rules go by rounds, then points, then call it a tie, as `win` and `draw` suppose.
    pub points_settle_ties: bool,
    /// On rounds or else on points. Left out, with `draw`, for the very longest games.
    pub win: Option<f64>,
    /// Tied on rounds and on points.
    pub draw: Option<f64>,
    /// The chance of winning more rounds than the other side.
    pub more_rounds: f64,
    pub rounds_tied: f64,
    /// The chance of rolling at least one Bunco.
    pub own_bunco: f64,
    pub own_rolls: f64,
    /// The mean total of the side's round scores, after any wipeouts.
    pub own_points: f64,
}

/// The answer to `POST /api/v1/odds/race[?target=N&goal=N]`, whose body is a rules file. Give the
/// table's own goal. It holds at a table of two sides that `races`, while its stage is `open`, and
/// supposes that no bell cuts the race short.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RaceOdds {
    pub target: u8,
    pub goal: u32,
    /// `holder_wins[own][other]`, each from 0 to `goal - 1`: the chance, to four places, that the
    /// side holding the dice wins the round from those scores. The other side has the rest.
    pub holder_wins: Vec<Vec<f64>>,
}

/// `GET /api/v1/odds/casino`: stake on a number, and roll three dice.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CasinoOdds {
    /// By how many dice show the number, from 0 to 3.
    pub outcomes: Vec<CasinoOutcome>,
    /// The chips lost over all 216 rolls at one chip each: the edge is this many 216ths.
    pub edge_ways: i32,
    /// The part of each stake that the house keeps in the long run.
    pub edge: f64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CasinoOutcome {
    pub matches: usize,
    /// Of 216.
    pub ways: u32,
    /// What each chip staked gains: -1 when the stake is lost.
    pub pays: i32,
}

/// The answer to `POST /api/v1/plan?players=N`, whose body is a rules file, and what
/// `bunco simulate --nights K --json` prints. The query may add `seconds_per_roll` (0.5 to 60),
/// `seconds_between_rounds` (0 to 3,600) and `minutes_available`. One request always gets one
/// answer. It is refused with 429 `slow_down` or 503 `busy`, after which try again in a moment, or
/// with 422 `too_long` for a night too large to play through here.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NightPlan {
    pub players: usize,
    pub tables: usize,
    /// How many empty seats ghosts fill.
    pub ghosts: usize,
    /// The first round's tables, from the head table.
    pub table_sizes: Vec<TableSize>,
    /// What to set out for real dice, such as "12 dice, 3 for each table".
    pub supplies: Vec<String>,
    pub sets: u32,
    pub rounds: usize,
    pub assumptions: Assumptions,
    pub seed: u64,
    /// How many nights were simulated.
    pub nights: u64,
    /// In all of them.
    pub rolls: u64,
    pub head_table_rolls_per_round: f64,
    /// Those tallied, in the whole room.
    pub buncos_per_night: f64,
    /// From the first roll to the last, without breaks or prizes.
    pub minutes: Minutes,
    /// The same, estimated for 1 set, 2 sets and so on to 20.
    pub minutes_by_sets: Vec<Minutes>,
    /// The most sets whose median fits `minutes_available`, if that was given; 0 if none does.
    pub sets_that_fit: Option<u32>,
    /// The share of nights on which first place is tied, before any roll-off.
    pub first_place_tied: f64,
    /// One for each prize in the rules, in order.
    pub prizes: Vec<PrizePlan>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableSize {
    pub people: usize,
    pub ghosts: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Assumptions {
    pub seconds_per_roll: f64,
    pub seconds_between_rounds: f64,
}

/// One night in ten is shorter than `p10`, and one in ten longer than `p90`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Minutes {
    pub p10: f64,
    pub median: f64,
    pub p90: f64,
}

/// On what share of nights each thing happens to a prize.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrizePlan {
    pub title: String,
    /// Several have an equal claim, before the tie is broken. A drawing is never tied.
    pub tied: f64,
    /// It is still shared after that.
    pub shared: f64,
    /// Nobody wins it.
    pub unclaimed: f64,
    /// It is for a larger or a smaller party.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub not_offered: bool,
}
