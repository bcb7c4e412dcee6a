//! What a command can ask for.

use bunco_party::protocol::{GuestDetails, NightOutcome, RulesDraft};
use jiff::civil::DateTime;
use serde::Deserialize;

use super::{EntryKind, NightId, PersonId, Reply, Role, Schedule, Settings, Sorting};

/// `POST /api/v1/clubs`. `token` is the caller's new secret, and makes her the organizer.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewClub {
    pub token: String,
    pub name: String,
    pub zone: String,
    #[cfg_attr(test, ts(type = "RulesDraft", optional))]
    pub rules: Option<RulesDraft>,
}

/// A command sent again under the same `id` changes nothing more.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Command {
    pub id: String,
    pub action: Action,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewPerson {
    pub name: String,
    /// `sub` makes her a sub.
    #[serde(default)]
    #[cfg_attr(test, ts(type = "GuestDetails"))]
    pub details: GuestDetails,
}

/// Each is for organizers, unless it says who else.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    SetSettings {
        settings: Settings,
    },
    SetRules {
        #[cfg_attr(test, ts(type = "RulesDraft"))]
        rules: RulesDraft,
    },
    AddOrganizer {
        name: String,
        token: String,
    },
    /// Only while another has saved her link, so that nobody is locked out.
    RemoveOrganizer {
        organizer: usize,
    },
    /// She has kept a way back in.
    SavedLink,

    /// Someone who is known already comes back if she had left, and gains the details she lacks.
    AddPeople {
        people: Vec<NewPerson>,
    },
    EditPerson {
        person: PersonId,
        name: String,
        role: Role,
        hosts: bool,
        #[cfg_attr(test, ts(type = "GuestDetails"))]
        details: GuestDetails,
    },
    EraseDetails {
        person: PersonId,
    },
    /// Her link stops working, and her history stays.
    SetLeft {
        person: PersonId,
        left: bool,
    },
    /// Moves a sub one place up the list.
    RaiseSub {
        person: PersonId,
    },
    ReplaceLink {
        person: PersonId,
    },
    SentLink {
        person: PersonId,
    },

    /// Nights that people have heard of keep their dates.
    SetSchedule {
        schedule: Option<Schedule>,
    },
    AddNight {
        #[cfg_attr(test, ts(type = "string"))]
        when: DateTime,
    },
    MoveNight {
        night: NightId,
        #[cfg_attr(test, ts(type = "string"))]
        when: DateTime,
        /// Clears the replies.
        ask_again: bool,
    },
    SkipNight {
        night: NightId,
        skipped: bool,
    },
    SetHostess {
        night: NightId,
        person: PersonId,
    },
    SwapHostesses {
        a: NightId,
        b: NightId,
    },
    /// The hostess too.
    Describe {
        night: NightId,
        place: String,
        note: String,
    },
    SetTables {
        night: NightId,
        tables: u16,
    },
    SentInvitation {
        night: NightId,
    },
    OpenVote {
        night: NightId,
        #[cfg_attr(test, ts(type = "Array<string>"))]
        dates: Vec<DateTime>,
    },
    /// A member too, for herself: whether she can make one of the dates.
    Vote {
        night: NightId,
        person: PersonId,
        #[cfg_attr(test, ts(type = "string"))]
        date: DateTime,
        can: bool,
    },
    /// The votes for the chosen date become replies. With null the night stays as it was.
    CloseVote {
        night: NightId,
        #[cfg_attr(test, ts(type = "string | null"))]
        date: Option<DateTime>,
    },

    /// Anyone, for herself. A sub must have been asked, and waits in line if the tables are full.
    Reply {
        night: NightId,
        person: PersonId,
        reply: Option<Reply>,
    },
    Ask {
        night: NightId,
        people: Vec<PersonId>,
    },
    TakeBackOffer {
        night: NightId,
        person: PersonId,
    },
    /// Lets a sub in from the line, full or not.
    Seat {
        night: NightId,
        person: PersonId,
    },
    /// A sub who got a seat from the line has been told.
    Told {
        night: NightId,
        person: PersonId,
    },
    /// A member too, for herself. A new name joins the list of subs.
    NameSub {
        night: NightId,
        person: PersonId,
        name: String,
    },

    /// The hostess too: this party, which `token` hosts, is the night's.
    LinkParty {
        night: NightId,
        party: String,
        code: Option<String>,
        token: String,
    },
    /// For a night played on paper or elsewhere. It replaces any results, and null removes them.
    SetResults {
        night: NightId,
        #[cfg_attr(test, ts(type = "NightOutcome | null"))]
        outcome: Option<NightOutcome>,
    },
    /// Says who played under a name in a night's results.
    Identify {
        night: NightId,
        name: String,
        person: PersonId,
    },
    EndSeason {
        sorting: Sorting,
    },
    /// `season` is the last one ended.
    ReopenSeason {
        season: usize,
    },

    /// Dues with no `person` are charged to every member.
    Enter {
        kind: EntryKind,
        person: Option<PersonId>,
        cents: u64,
        note: String,
    },
    /// Adds the opposite entry.
    Reverse {
        entry: usize,
    },
}
