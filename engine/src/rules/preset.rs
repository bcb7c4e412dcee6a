//! The rule sets that come with the game.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::choices::{Choice, choice};
use super::file::excerpt;
use super::{
    AtBell, GhostCredit, Movement, Points, Prize, PrizeFor, PrizeTies, Ranking, Reward, RoundEnds,
    Rules, RulesError, Settings, ShortTables, Snatch, Target, Teams, Tie, TiedPlaces, Traveler,
    Wipeout, Words,
};
use crate::dice::Face;
use crate::money::Cents;
use crate::text::list;

choice! {
    /// A named rule set, and the base that a rules file overrides.
    #[non_exhaustive]
    Preset {
        /// Two sets, and the head table's bell stops everyone.
        Classic = "classic",
        /// One set without partners or prizes.
        HeadToHead = "head-to-head",
        /// One set, to 11.
        Quick = "quick",
        /// Targets go up to 6 and back.
        Progressive = "progressive",
        /// The head table picks every target.
        Wild = "wild",
        /// After published summaries of the boxed edition.
        WinningMoves = "winning-moves",
        /// Every table plays to the goal.
        Tournament = "tournament",
        /// After published summaries of the World Bunco Association's rules.
        Association = "association",
        /// Timed rounds in pods, with half the pot kept.
        Fundraiser = "fundraiser",
    }
}

impl Preset {
    /// The name to show.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::HeadToHead => "Head to head",
            Self::Quick => "Quick",
            Self::Progressive => "Progressive",
            Self::Wild => "Wild",
            Self::WinningMoves => "Winning Moves",
            Self::Tournament => "Tournament",
            Self::Association => "Association",
            Self::Fundraiser => "Fundraiser",
        }
    }

    /// One line to choose it by.
    pub const fn blurb(self) -> &'static str {
        match self {
            Self::Classic => "Twelve rounds, and the head table rings the bell.",
            Self::HeadToHead => "Six rounds. Win the most, and points break a tie.",
            Self::Quick => "Six short rounds, each to 11 points.",
            Self::Progressive => "Twelve rounds, from 1s up to 6s and back down.",
            Self::Wild => "The head table picks the number for every round.",
            Self::WinningMoves => "Like the boxed game: any Bunco rings the bell.",
            Self::Tournament => "Six rounds, and every table plays all the way to 21.",
            Self::Association => "Four sets on a ladder, and you must call your Buncos.",
            Self::Fundraiser => "Timed rounds for a big room. Half the pot goes to your cause.",
        }
    }

    /// The preset's rules.
    pub fn rules(self) -> Rules {
        let mut it = classic();
        match self {
            Self::Classic => {}
            Self::HeadToHead => {
                it.sets = 1;
                it.teams = Teams::Never;
                it.ranking = vec![Ranking::Wins, Ranking::Points];
                it.prizes.clear();
            }
            Self::Quick => {
                it.sets = 1;
                it.goal = 11;
            }
            Self::Progressive => {
                it.sets = 1;
                it.targets.extend(Face::ALL.into_iter().rev().map(Target::Face));
            }
            Self::Wild => it.targets.fill(Target::Wild),
            Self::WinningMoves => {
                it.sets = 1;
                it.points.low_triple = 7;
                it.round_ends = RoundEnds::EachTable;
                it.bunco_rings = true;
                it.movement = Movement::LosersMove;
                it.short_tables = ShortTables::Individual;
                it.ranking.push(Ranking::RollOff);
                it.prizes = vec![share(PrizeFor::MostWins, 1)];
            }
            Self::Tournament => {
                it.sets = 1;
                it.round_ends = RoundEnds::EachTable;
            }
            Self::Association => {
                it.sets = 4;
                it.at_bell = AtBell::FinishTurn;
                it.movement = Movement::Ladder;
                it.must_call = true;
            }
            Self::Fundraiser => {
                it.sets = 3;
                it.round_ends = RoundEnds::Timer;
                it.at_bell = AtBell::FinishTurn;
                it.pod_tables = 3;
                it.keep_percent = 50;
            }
        }
        Rules(it)
    }
}

impl FromStr for Preset {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        let names = Self::ALL.iter().map(|preset| preset.word());
        Self::ALL.iter().copied().find(|preset| preset.word() == name).ok_or_else(|| {
            RulesError::new(format!("there is no preset called `{}`", excerpt(name)))
                .suggesting(name, names.clone())
                .allowing(list(names, "or"))
        })
    }
}

fn share(kind: PrizeFor, weight: u32) -> Prize {
    Prize::new(kind, Some(Reward::Share(weight)))
}

fn classic() -> Settings {
    Settings {
        targets: Face::ALL.map(Target::Face).to_vec(),
        sets: 2,
        goal: 21,
        points: Points { one: 1, two: 2, low_triple: 5, high_triple: 5, bunco: 21 },
        triple_ends_turn: false,
        wipeout: Wipeout::Off,
        teams: Teams::Auto,
        table_size: 4,
        short_tables: ShortTables::Ghosts,
        small_goal: 11,
        round_ends: RoundEnds::HeadTable,
        round_seconds: 180,
        bunco_rings: false,
        bunco_wins: false,
        at_bell: AtBell::Stop,
        tie: Tie::Circuit,
        movement: Movement::WinnersUp,
        move_every: 1,
        pod_tables: 0,
        ghost_credit: GhostCredit::Partner,
        traveler: Traveler::Bunco,
        must_call: false,
        ranking: vec![Ranking::Wins, Ranking::Buncos],
        stake: Cents::ZERO,
        currency: "USD".into(),
        keep_each: Cents::ZERO,
        keep_percent: 0,
        kept_for: String::new(),
        snatch: Snatch::default(),
        words: Words::default(),
        round_to: None,
        prizes: vec![
            share(PrizeFor::MostWins, 35),
            share(PrizeFor::MostBuncos, 30),
            share(PrizeFor::MostLosses, 20),
            share(PrizeFor::Traveler, 15),
        ],
        prize_ties: PrizeTies::Ranking,
        tied_places: TiedPlaces::PassDown,
        one_prize_each: false,
    }
}
