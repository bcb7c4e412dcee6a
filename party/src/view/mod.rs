//! What each viewer is shown. Views say what is allowed, so that the page needs no rules.

mod claims;
mod doubts;
mod export;
mod finals;
mod fundraiser;
mod held_tables;
mod history;
mod outcome;
mod patch;
mod personal;
mod prize_checks;
mod results;
mod room;
mod sheet;
mod table;

use std::collections::HashSet;
use std::sync::Arc;

use bunco_engine::Player;
use serde::Serialize;

pub use self::export::{record, roll_log, spreadsheet};
pub use self::patch::Patcher;
use crate::protocol::{GuestId, PartyKind, Topic, Who, WhoKind};
use crate::state::{Credentials, Party, Role};

/// The pieces of a view, each sent only when it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Party,
    Room,
    Pulse,
    Me,
    Table,
    Sheet,
    Card,
    Results,
    People,
    Seating,
    Board,
    Standings,
    Desk,
    Door,
    Sheets,
    Picture,
    Stalled,
}

impl Part {
    pub const ALL: [Self; 17] = [
        Self::Party,
        Self::Room,
        Self::Pulse,
        Self::Me,
        Self::Table,
        Self::Sheet,
        Self::Card,
        Self::Results,
        Self::People,
        Self::Seating,
        Self::Board,
        Self::Standings,
        Self::Desk,
        Self::Door,
        Self::Sheets,
        Self::Picture,
        Self::Stalled,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Party => "party",
            Self::Room => "room",
            Self::Pulse => "pulse",
            Self::Me => "me",
            Self::Table => "table",
            Self::Sheet => "sheet",
            Self::Card => "card",
            Self::Results => "results",
            Self::People => "people",
            Self::Seating => "seating",
            Self::Board => "board",
            Self::Standings => "standings",
            Self::Desk => "desk",
            Self::Door => "door",
            Self::Sheets => "sheets",
            Self::Picture => "picture",
            Self::Stalled => "stalled",
        }
    }

    /// The `view` message that holds these parts, which are in the order of `ALL`.
    pub fn view(parts: &[Option<Arc<str>>; Self::ALL.len()]) -> Option<String> {
        let size: usize = parts.iter().flatten().map(|json| json.len() + 16).sum();
        (size > 0).then(|| {
            let mut view = String::with_capacity(size + 16);
            view.push_str(r#"{"type":"view""#);
            for (part, json) in Self::ALL.iter().zip(parts) {
                if let Some(json) = json {
                    view.extend([",\"", part.name(), "\":", json]);
                }
            }
            view.push('}');
            view
        })
    }

    /// The parts that are the same for everyone, and that `role` is shown.
    pub fn shared(role: Role, follows: &[Self]) -> impl Iterator<Item = Self> {
        let follows = follows.iter().filter(move |part| match part {
            Self::Desk => role.host.is_some(),
            Self::Door => role.works_the_door(),
            Self::Sheets => role.host.is_some() || role.is_scorer(),
            _ => true,
        });
        [Self::Party, Self::Room, Self::Pulse, Self::Results].into_iter().chain(follows.copied())
    }

    /// The parts that a socket gets only by following `topics`.
    pub fn followed(topics: &[Topic]) -> Vec<Self> {
        let all = [
            (Topic::People, Self::People),
            (Topic::Seating, Self::Seating),
            (Topic::Board, Self::Board),
            (Topic::Standings, Self::Standings),
            (Topic::Desk, Self::Desk),
            (Topic::Door, Self::Door),
            (Topic::Sheets, Self::Sheets),
            (Topic::Picture, Self::Picture),
        ];
        let asked = all.into_iter().filter(|(topic, _)| topics.contains(topic));
        asked.map(|(_, part)| part).collect()
    }
}

/// Encodes the parts of a party's view as JSON. Who is online is not in the log, so it is given.
pub struct Scene<'a> {
    pub party: &'a Party,
    pub online: &'a HashSet<GuestId>,
}

impl Scene<'_> {
    /// Every part of one viewer's view, while play is not stalled.
    pub fn whole(&self, who: &Credentials, role: Role, follows: &[Part]) -> Vec<(Part, Arc<str>)> {
        let [table, sheet] = self.table(self.party.table_seen_by(role));
        let own = [
            (Part::Table, table),
            (Part::Sheet, sheet),
            (Part::Me, self.me(who, role)),
            (Part::Card, self.card(role)),
            (Part::Stalled, encode(&false)),
        ];
        Part::shared(role, follows).map(|part| (part, self.shared(part))).chain(own).collect()
    }

    /// A part that is the same for everyone.
    pub fn shared(&self, part: Part) -> Arc<str> {
        let party = self.party;
        match part {
            Part::Party => encode(&party.party_view()),
            Part::Room => encode(&party.room()),
            Part::Pulse => encode(&party.pulse()),
            Part::Results => encode(&party.results()),
            Part::People => encode(&party.people(self.online)),
            Part::Seating => encode(&party.seating()),
            Part::Board => encode(&party.board()),
            Part::Standings => encode(&party.standings()),
            Part::Desk => encode(&party.desk_view()),
            Part::Door => encode(&party.door()),
            Part::Sheets => encode(&party.sheet_summaries()),
            Part::Picture => encode(&party.fundraiser().picture),
            Part::Me | Part::Table | Part::Sheet | Part::Card | Part::Stalled => encode(&()),
        }
    }

    /// The `Table` part and the `Sheet` part, of which a night has only one.
    pub fn table(&self, table: Option<usize>) -> [Arc<str>; 2] {
        [
            encode(&table.and_then(|table| self.party.table_view(table))),
            encode(&table.and_then(|table| self.party.current_sheet_view(table))),
        ]
    }

    pub fn me(&self, who: &Credentials, role: Role) -> Arc<str> {
        encode(&self.party.me(who, role))
    }

    pub fn card(&self, role: Role) -> Arc<str> {
        // A quick scorer has no seat, and one card has both teams.
        let teams = (self.party.setup().kind == PartyKind::QuickScorer).then_some(GuestId(0));
        encode(&role.guest.or(teams).and_then(|guest| self.party.card(guest)))
    }
}

fn encode(part: &impl Serialize) -> Arc<str> {
    // Room for a table, so that a roll's does not grow step by step.
    let mut json = Vec::with_capacity(1_000);
    serde_json::to_writer(&mut json, part).expect("views have string keys");
    str::from_utf8(&json).expect("JSON is UTF-8").into()
}

impl Party {
    fn who(&self, player: Player) -> Who {
        self.guests().playing(player).map_or_else(ghost, |(id, _)| self.guest_who(id))
    }

    fn guest_who(&self, id: GuestId) -> Who {
        let guest = self.guests().get(id);
        let computer = guest.is_some_and(|guest| guest.computer);
        let number = guest.and_then(|guest| guest.number);
        let kind = if computer { WhoKind::Computer } else { WhoKind::Person };
        Who { guest: Some(id), name: self.name_of(id).into(), number, kind }
    }

    fn who_all(&self, players: &[Player]) -> Vec<Who> {
        players.iter().map(|&player| self.who(player)).collect()
    }
}

fn ghost() -> Who {
    Who { guest: None, name: "Ghost".into(), number: None, kind: WhoKind::Ghost }
}
