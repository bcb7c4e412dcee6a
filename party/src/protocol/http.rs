//! The bodies of HTTP requests and answers.

use bunco_engine::Rules;
use bunco_engine::rules::{PrizeFor, Ranking, Words};
use serde::{Deserialize, Serialize};

use super::{
    Columns, FullTable, Paper, PurseView, Results, RulesDraft, RulesSection, Speed, Standing,
    TableKey, TableSign,
};

/// `POST /api/v1/parties`. `token` is the caller's new secret, and makes her the host.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NewParty {
    /// By default, two players and the `head-to-head` preset.
    Solo {
        token: String,
        #[cfg_attr(test, ts(optional))]
        rules: Option<RulesDraft>,
        /// The person and her computers: 2 to 12.
        #[cfg_attr(test, ts(optional))]
        players: Option<usize>,
        #[cfg_attr(test, ts(optional))]
        speed: Option<Speed>,
        /// Names for the first of the computers.
        #[cfg_attr(test, ts(optional))]
        computers: Option<Vec<String>>,
    },
    /// One table with no partners, on one device, which rolls for all its people. By default,
    /// `head-to-head` cut to three rounds to 11.
    Together {
        token: String,
        #[cfg_attr(test, ts(optional))]
        rules: Option<RulesDraft>,
        /// 2 to 8 names, in playing order.
        people: Vec<String>,
        /// Up to 4 names.
        #[cfg_attr(test, ts(optional))]
        computers: Option<Vec<String>>,
        #[cfg_attr(test, ts(optional))]
        speed: Option<Speed>,
    },
    /// By default, the `classic` preset.
    Online {
        token: String,
        #[cfg_attr(test, ts(optional))]
        rules: Option<RulesDraft>,
        /// Names for its guest list.
        #[cfg_attr(test, ts(optional))]
        guests: Option<Vec<String>>,
    },
    /// By default, the `classic` preset.
    RealDice {
        token: String,
        #[cfg_attr(test, ts(optional))]
        rules: Option<RulesDraft>,
        /// Names for its guest list.
        #[cfg_attr(test, ts(optional))]
        guests: Option<Vec<String>>,
    },
    /// Two teams at one table, already in their first round. `token` keeps its score.
    QuickScorer { token: String },
    /// The rules, settings and guest list of an earlier party, with nobody checked in yet.
    /// `host_token` is its host's, or its `me.next_host_token`.
    Again { token: String, party: String, host_token: String },
}

/// A party that was made, or found by its code.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyLink {
    pub party: String,
    pub code: Option<String>,
    /// When it was found by a table's code.
    pub table: Option<TableKey>,
}

/// `GET /api/v1/server`: who can reach this server.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ServerInfo {
    pub reach: Reach,
    /// What links for other people should start with, without a final slash.
    pub url: String,
    /// `POST /api/v1/server/lan` would let phones on this network in.
    pub can_open_lan: bool,
    /// `url` is borrowed, and stops working for good when the server stops.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub only_tonight: bool,
    /// Only for the server's own computer, and without `--public-url`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub laptop: Option<Laptop>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Laptop {
    /// Such as "windows", "macos" or "linux".
    pub system: String,
    /// Those that phones can be let in at, the likeliest first.
    pub addresses: Vec<LanAddress>,
    /// Another device has reached the one that links use.
    pub reached: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LanAddress {
    pub ip: std::net::IpAddr,
    /// Its adapter's.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    ThisComputer,
    ThisNetwork,
    Anyone,
}

/// One of `GET /api/v1/presets`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PresetView {
    pub name: String,
    pub title: String,
    pub blurb: String,
    pub rules: Rules,
}

/// `GET /api/v1/rules/choices`: the lists that a rules editor offers, each in the order to show.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesChoices {
    pub prizes: Vec<PrizeChoice>,
    pub ranking: Vec<RankingChoice>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrizeChoice {
    pub value: PrizeFor,
    pub label: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RankingChoice {
    pub value: Ranking,
    pub label: &'static str,
    /// It leaves nobody tied, so no step can follow it.
    pub last: bool,
}

/// The answer to `POST /api/v1/rules`, whose body is a rules file in TOML or JSON.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckedRules {
    pub rules: Rules,
    pub summary: Vec<RulesSection>,
    /// The same rules as a file to download.
    pub toml: String,
    /// With `?players=N`: the prizes for that many, and their tables' signs.
    pub purse: Option<PurseView>,
    pub signs: Vec<TableSign>,
    pub columns: Columns,
    pub full_table: FullTable,
    pub paper: Paper,
    /// What the group calls things, whether or not its rules say.
    pub words: Words,
    /// Every kind of prize, in those words.
    pub prize_choices: Vec<PrizeChoice>,
}

/// The answer to `POST /api/v1/qr`, whose body is the text to encode.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QrCode {
    /// The side of the square, quiet zone included.
    pub size: usize,
    /// SVG path data for the dark modules.
    pub path: String,
}

/// `GET /api/v1/results/{key}`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResultsPage {
    pub finished_at: u64,
    pub rounds: usize,
    /// How many played.
    pub players: usize,
    /// The standings then list only those whose cards were typed in.
    pub cards_only: bool,
    pub results: Results,
    pub standings: Vec<Standing>,
    pub columns: Columns,
    pub rules: Rules,
    /// The rules for as many as are in `standings`. Prefer `played_by`.
    pub summary: Vec<RulesSection>,
    /// The rules in words, for as many as played.
    pub played_by: Vec<RulesSection>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub occasion: Option<super::Occasion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub picture: Option<String>,
    /// As in `Pulse`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub raised: Option<u64>,
}
