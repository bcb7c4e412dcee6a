//! A party as the browser stores it, and what can be asked of its log.

use bunco_party::keys::{Key, PartyId};
use bunco_party::protocol::{GuestId, Problem};
use bunco_party::{Header, Pace, Party, Stored};
use serde::Deserialize;

use crate::{Answer, json};

/// What is stored beside the log.
#[derive(Deserialize)]
pub struct Saved {
    /// Sixteen hex digits. It also names the results, which only this browser can open.
    id: String,
    #[serde(with = "hex")]
    seed: [u8; 32],
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// Refuses a log that cannot be read to its end.
    Check {},
    MayDelete {
        token: String,
    },
    MayKeepDetails {
        token: String,
        guests: Vec<GuestId>,
    },
    DetailsCarried {
        token: String,
    },
    PeopleListed {},
    Rolls {
        token: String,
    },
    ScoreSheets {
        token: String,
        round: usize,
    },
    TableSigns {
        token: String,
        tables: Option<u16>,
    },
    Accounts {
        token: String,
    },
    Outcome {},
    Results {},
    Spreadsheet {},
    Record {},
}

impl Saved {
    pub fn header(&self) -> Result<Header, Problem> {
        let id = u64::from_str_radix(&self.id, 16).map_err(|error| damaged(error.to_string()))?;
        let id = PartyId(id.cast_signed());
        Ok(Header { id, code: None, results_key: self.id.clone(), seed: self.seed })
    }

    /// Replays the log through `read`.
    pub fn replay<T>(
        &self,
        log: &[u8],
        pace: Pace,
        read: fn(Stored, Pace) -> Result<T, String>,
    ) -> Result<T, Problem> {
        let log = batches(log)?.map(String::from).collect();
        read(Stored { header: self.header()?, log }, pace).map_err(damaged)
    }

    /// A token that `may` turns down gets the same answer as a party that is not there.
    pub fn open(
        &self,
        log: &[u8],
        token: &str,
        may: fn(&Party, Key) -> bool,
    ) -> Result<Party, Problem> {
        let party = self.replay(log, Pace::scaled(1.0), Party::replay)?;
        let is_allowed = Key::of(token).is_some_and(|key| may(&party, key));
        is_allowed.then_some(party).ok_or_else(Problem::no_party)
    }

    pub fn answer(&self, log: &[u8], question: Question) -> Answer {
        let pace = Pace::scaled(1.0);
        let party = || self.replay(log, pace, Party::replay);
        let results = || party()?.results_page().ok_or_else(Problem::no_results);
        match question {
            Question::Check {} => json(party().map(drop)?),
            Question::MayDelete { token } => {
                json(self.open(log, &token, Party::is_owned_by).map(drop)?)
            }
            Question::MayKeepDetails { token, guests } => {
                json(self.open(log, &token, Party::is_run_by)?.check_listed(&guests)?)
            }
            Question::DetailsCarried { token } => {
                json(party()?.details_carried_by(bunco_party::key_of(&token)?))
            }
            Question::PeopleListed {} => json(party()?.people_listed()),
            Question::Rolls { token } => {
                self.open(log, &token, Party::is_hosted_by)?;
                json(self.replay(log, pace, bunco_party::roll_log)?)
            }
            Question::ScoreSheets { token, round } => {
                json(self.open(log, &token, Party::is_run_by)?.round_sheets(round))
            }
            Question::TableSigns { token, tables } => {
                json(self.open(log, &token, Party::is_run_by)?.signs(tables.map_or(0, usize::from)))
            }
            Question::Accounts { token } => json(String::from_utf8_lossy(
                &self.open(log, &token, Party::is_run_by)?.accounts_csv(),
            )),
            Question::Outcome {} => json(party()?.night_outcome()),
            Question::Results {} => json(results()?),
            Question::Spreadsheet {} => {
                json(String::from_utf8_lossy(&bunco_party::spreadsheet(&results()?, true)))
            }
            Question::Record {} => {
                results()?;
                json(String::from_utf8_lossy(&self.replay(log, pace, bunco_party::record)?))
            }
        }
    }
}

pub fn batches(log: &[u8]) -> Result<impl Iterator<Item = &str>, Problem> {
    Ok(str::from_utf8(log).map_err(|error| damaged(error.to_string()))?.lines())
}

pub fn damaged(cause: String) -> Problem {
    Problem::new("unavailable", format!("This game cannot be opened: {cause}."))
}
