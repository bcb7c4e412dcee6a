//! What a club shows to whoever holds one of its links.

use bunco_engine::Rules;
use bunco_party::protocol::GuestDetails;
use jiff::civil::{Date, DateTime};
use serde::Serialize;

use super::{NightId, PersonId, Reply, Role, Schedule, Settings, Sorting};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClubView {
    /// Grows with each change, so that a late answer can be told from a newer one.
    pub version: usize,
    pub settings: Settings,
    #[cfg_attr(test, ts(type = "Rules"))]
    pub rules: Rules,
    pub schedule: Option<Schedule>,
    /// Such as "Second Tuesday at 7:00 PM".
    pub meets: Option<String>,
    #[cfg_attr(test, ts(type = "string"))]
    pub today: Date,
    /// Null for an organizer's link.
    pub me: Option<PersonId>,
    /// Opens the calendar feed, and nothing else.
    pub feed: String,
    /// By id.
    pub people: Vec<PersonView>,
    /// In the order to ask them.
    pub subs: Vec<PersonId>,
    pub next: Option<NightId>,
    /// Every night in order, skipped ones included.
    pub nights: Vec<NightView>,
    /// The oldest first. The last is under way.
    pub seasons: Vec<SeasonName>,
    /// Null for a member's link.
    pub organizers: Option<Vec<OrganizerView>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OrganizerView {
    pub organizer: usize,
    /// Empty for whoever started the club, or opened its file.
    pub name: String,
    pub is_me: bool,
    pub saved_link: bool,
    pub can_remove: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PersonView {
    pub person: PersonId,
    pub name: String,
    pub role: Role,
    pub left: bool,
    pub hosts: bool,
    /// For her and for organizers. Below zero, she has paid ahead.
    pub owes: Option<i64>,
    /// For organizers.
    pub private: Option<Private>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Private {
    #[cfg_attr(test, ts(type = "GuestDetails"))]
    pub details: GuestDetails,
    /// Her link's secret.
    pub token: String,
    /// Her link has been neither sent nor used.
    pub needs_link: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NightView {
    pub night: NightId,
    #[cfg_attr(test, ts(type = "string"))]
    pub when: DateTime,
    pub starts_at: i64,
    /// "Tuesday, January 12", with the year if it is not near.
    pub day: String,
    /// "7:00 PM".
    pub time: String,
    pub skipped: bool,
    pub is_past: bool,
    pub hostess: Option<PersonId>,
    pub place: String,
    pub note: String,
    pub has_results: bool,
    /// She is an organizer, or this night's hostess.
    pub can_host: bool,
    /// For those who can host: where its hostess had it last time.
    pub usual_place: Option<String>,
    pub party: Option<PartyView>,
    /// While it can be answered.
    pub replies: Option<Replies>,
    pub vote: Option<Vec<VoteDate>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyView {
    pub party: String,
    pub code: Option<String>,
    /// For those who can host.
    pub token: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replies {
    /// "11 coming. One more makes three tables."
    pub head_count: String,
    pub tables: usize,
    pub open_seats: usize,
    pub invited: bool,
    pub coming: Vec<PersonId>,
    /// Subs who said yes to full tables, first in line first.
    pub waiting: Vec<PersonId>,
    pub maybe: Vec<PersonId>,
    pub not_coming: Vec<PersonId>,
    /// Members who have not answered.
    pub silent: Vec<PersonId>,
    /// Each member who named a sub, and that sub.
    pub stand_ins: Vec<(PersonId, PersonId)>,
    /// For a member's or a sub's link.
    pub mine: Option<Mine>,
    /// For organizers.
    pub subs: Option<SubsToAsk>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mine {
    pub reply: Option<Reply>,
    /// False for a sub with no open offer, who can only say no.
    pub can_accept: bool,
    /// Where she stands, in a sentence.
    pub status: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SubsToAsk {
    /// Whom to ask, if there is a seat that no member and no open offer may fill.
    pub next: Option<PersonId>,
    /// Those who have neither an open offer nor a reply.
    pub unasked: Vec<PersonId>,
    /// Offers not yet answered.
    pub offers: Vec<OfferView>,
    /// They got a seat from the line, and have not been told.
    pub to_tell: Vec<PersonId>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfferView {
    pub person: PersonId,
    pub lapsed: bool,
    /// "Thursday, January 7 at 3:15 PM".
    pub until: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VoteDate {
    #[cfg_attr(test, ts(type = "string"))]
    pub date: DateTime,
    pub label: String,
    pub can: Vec<PersonId>,
    pub cannot: Vec<PersonId>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeasonName {
    /// "2027", or "2026–27".
    pub name: String,
    /// Once it has ended.
    pub crowning: Option<Crowning>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Crowning {
    pub sorting: Sorting,
    /// First place first, as they stood that day.
    pub podium: Vec<PodiumPlace>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PodiumPlace {
    pub place: usize,
    pub people: Vec<PersonId>,
    pub score: String,
}
