//! How a party begins.

use bunco_engine::{Preset, Rules};

use super::commands::no_guest_list;
use super::event::{Entry, Event, Kind, Settings, Speed};
use super::real_dice::DeskEvent;
use super::{Pace, Party, house_rules, size};
use crate::Header;
use crate::keys::Key;
use crate::limits::SOLO_PLAYERS;
use crate::protocol::{self, Problem, RulesJson};
use crate::time::Millis;

/// All that is needed to found a party, already checked.
#[derive(Clone)]
pub struct Plan {
    kind: Kind,
    host: Key,
    rules: Rules,
    settings: Settings,
    company: Company,
}

#[derive(Clone)]
enum Company {
    Computers(usize),
    Guests { expected: Vec<String>, computers_fill: bool, cards_only: bool },
    TwoTeams,
}

impl Plan {
    pub fn solo(
        host: Key,
        rules: Option<RulesJson>,
        players: Option<usize>,
        speed: Option<protocol::Speed>,
    ) -> Result<Self, Problem> {
        let players = players.unwrap_or(2);
        if !SOLO_PLAYERS.contains(&players) {
            let (fewest, most) = SOLO_PLAYERS.into_inner();
            let message = format!("A game against the computer is for {fewest} to {most} players.");
            return Err(Problem::new("bad_request", message));
        }
        let speed = speed.unwrap_or_default().into();
        let rules = rules.map_or_else(|| Ok(Preset::HeadToHead.rules()), house_rules::from_json)?;
        size::check(Kind::Solo, &rules, players)?;
        Ok(Self {
            kind: Kind::Solo,
            host,
            rules,
            settings: Settings {
                speed,
                wait_seconds: None,
                countdown_seconds: None,
                quiet_phones: false,
            },
            company: Company::Computers(players - 1),
        })
    }

    pub fn online(host: Key, rules: Option<RulesJson>) -> Result<Self, Problem> {
        Self::with_guests(Kind::Online, host, rules)
    }

    pub fn real_dice(host: Key, rules: Option<RulesJson>) -> Result<Self, Problem> {
        Self::with_guests(Kind::RealDice, host, rules)
    }

    fn with_guests(kind: Kind, host: Key, rules: Option<RulesJson>) -> Result<Self, Problem> {
        let rules = house_rules::from_json(rules.unwrap_or_default())?;
        size::check(kind, &rules, 0)?;
        Ok(Self {
            kind,
            host,
            rules,
            settings: Settings {
                speed: Speed::Normal,
                wait_seconds: Some(20),
                countdown_seconds: Some(30),
                quiet_phones: false,
            },
            company: Company::Guests {
                expected: Vec::new(),
                computers_fill: false,
                cards_only: false,
            },
        })
    }

    pub fn quick_scorer(host: Key) -> Result<Self, Problem> {
        Ok(Self {
            kind: Kind::QuickScorer,
            company: Company::TwoTeams,
            ..Self::solo(host, None, None, None)?
        })
    }

    pub fn has_code(&self) -> bool {
        self.kind.has_guests()
    }
}

impl Party {
    pub fn found(header: Header, plan: Plan, pace: Pace, at: Millis) -> Result<Self, Problem> {
        let Plan { kind, host, rules, settings, company } = plan;
        let founded = Event::Founded { kind, host, rules: Box::new(rules), settings };
        let mut party = Self::begin(header, &founded, pace, at).expect("it is a founding");
        party.unsaved.push(Entry { command: None, events: vec![founded] });
        party.transact(None, |party| party.gather(company))?;
        Ok(party)
    }

    fn gather(&mut self, company: Company) -> Result<(), Problem> {
        match company {
            Company::TwoTeams => {
                self.add_guests(&["Team 1".into(), "Team 2".into()], true)?;
                self.start()
            }
            Company::Guests { expected, computers_fill, cards_only } => {
                if cards_only {
                    self.emit(Event::Desk(DeskEvent::CardsOnly(true)))?;
                }
                self.emit(Event::ComputersFill(computers_fill))?;
                expected.into_iter().try_for_each(|name| self.list(name, false).map(drop))
            }
            Company::Computers(count) => {
                // First in line, so she opens.
                let guest = self.list("You".into(), false)?;
                self.emit(Event::KeyGiven { guest, key: self.host })?;
                self.emit(Event::Here { guest, here: true })?;

                for _ in 0..count {
                    self.add_computer((count == 1).then_some("Computer"))?;
                }
                self.start()
            }
        }
    }

    /// Next month's party: these rules as they were set, and these people.
    pub fn plan_again(&self, host: Key) -> Result<Plan, Problem> {
        if !self.has_guests() {
            return Err(no_guest_list());
        }
        let people = self.guests.listed().filter(|(_, guest)| !guest.computer);
        let expected = people.map(|(_, guest)| guest.name.clone()).collect();
        let company = Company::Guests {
            expected,
            computers_fill: self.computers_fill,
            cards_only: self.desk.cards_only,
        };
        Ok(Plan {
            kind: self.kind,
            host,
            rules: self.house_rules.clone(),
            settings: self.settings,
            company,
        })
    }
}
