//! The messages on a party's socket.

use bunco_engine::Refusal;
use bunco_engine::rules::RulesError;
use serde::{Deserialize, Serialize};

use super::Action;

/// What a client sends. `hello` must come first.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    Hello(Hello),
    /// Sending an `id` again changes nothing, so resend until it is answered.
    Command {
        id: String,
        action: Action,
    },
    /// Replaces the list of optional parts this socket gets.
    Follow {
        topics: Vec<Topic>,
    },
    /// A cheer or a groan from a player. It is not stored.
    React {
        reaction: Reaction,
    },
    /// Answered with `pong`.
    Ping,
}

impl ClientMessage {
    /// A message that cannot be read is refused with its command id, if any, so that it is not resent.
    pub fn read(json: &[u8]) -> Result<Self, (Option<String>, Problem)> {
        #[derive(Deserialize)]
        struct Id {
            id: String,
        }
        serde_json::from_slice(json).map_err(|error| {
            let id = serde_json::from_slice::<Id>(json).ok().map(|command| command.id);
            (id, Problem::new("bad_message", format!("That message cannot be read: {error}.")))
        })
    }
}

/// Who is asking. Without a token the party knows, `code` is needed, and gives a watcher's view.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hello {
    /// This device's own secret for this party: 32 to 64 random letters and digits.
    pub token: String,
    /// The token the party was created with, when it is not `token`.
    #[cfg_attr(test, ts(optional))]
    pub host_token: Option<String>,
    /// From a table's sign: lets this socket keep that table's score.
    #[cfg_attr(test, ts(optional))]
    pub table_token: Option<String>,
    /// From a volunteer's link.
    #[cfg_attr(test, ts(optional))]
    pub volunteer_token: Option<String>,
    #[cfg_attr(test, ts(optional))]
    pub code: Option<String>,
    #[serde(default)]
    pub topics: Vec<Topic>,
    /// This is a big screen, so play does not go on for it alone, whatever tokens it holds.
    #[cfg_attr(test, ts(optional))]
    pub screen: Option<bool>,
    /// A large part that has changed little may come as a `patch`.
    #[cfg_attr(test, ts(optional))]
    pub patches: Option<bool>,
}

/// The parts of a view that grow with the room, sent only to sockets that ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    People,
    Seating,
    Board,
    Standings,
    /// Hosts only.
    Desk,
    /// Hosts, and volunteers at the door.
    Door,
    /// Hosts, and volunteers who enter scores.
    Sheets,
    Picture,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Cheer,
    Clap,
    Laugh,
    Groan,
}

/// What the server sends besides views. Ignore types and fields you do not know.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice {
    /// First on every socket. `build` names the page this server serves.
    Welcome {
        build: String,
        now: u64,
    },
    /// The command is stored. The view that shows it came just before.
    Done {
        id: String,
    },
    /// The command changed nothing. `id` is null for a message that could not be read.
    Refused {
        id: Option<String>,
        problem: Problem,
    },
    Reaction {
        name: String,
        reaction: Reaction,
    },
    Pong {
        now: u64,
    },
    /// The socket closes, and reconnecting with the same hello will not help.
    Bye {
        reason: Farewell,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// No such party, or nothing in the hello opens it.
    NotFound,
    Deleted,
    /// The host removed this guest.
    Removed,
    /// The seat moved to another device, or the table has a new sign.
    Replaced,
    /// The party has as many sockets as it may.
    Full,
    /// A message was over the limit. Sending it again would end the same way.
    TooLarge,
}

/// Why something was refused, on the socket or as the body of an HTTP error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    /// Stable, for programs.
    pub code: &'static str,
    /// A sentence to show to a person.
    pub message: String,
    /// With `name_taken`: who has the name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub guest: Option<super::GuestId>,
    /// With `bad_rules`: the key at fault, if one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub key: Option<String>,
    /// With `bad_rules`: what `key` takes, such as "a whole number from 1 to 100".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub allowed: Option<String>,
    /// With `bad_rules`: the position in `prizes`, from 0, of the prize at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub prize: Option<u16>,
}

impl Problem {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), guest: None, key: None, allowed: None, prize: None }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new("bad_request", message)
    }

    pub fn no_party() -> Self {
        Self::new("not_found", "That game is not here. It may have been deleted.")
    }

    pub fn no_results() -> Self {
        Self::new("not_found", "These results are not here. The host may have deleted them.")
    }

    /// Makes a sentence of an error's message, with a capital and a period.
    pub fn caused_by(code: &'static str, error: impl ToString) -> Self {
        let text = error.to_string();
        let mut letters = text.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        let stop = (!text.ends_with(['.', '?', '!'])).then_some('.');
        Self::new(code, capital.chain(letters).chain(stop).collect::<String>())
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.code(), refusal.to_string())
    }
}

impl From<RulesError> for Problem {
    fn from(error: RulesError) -> Self {
        let (key, allowed) = (error.key.clone(), error.allowed_values().map(Into::into));
        Self { key, allowed, prize: error.prize, ..Self::caused_by("bad_rules", error) }
    }
}
