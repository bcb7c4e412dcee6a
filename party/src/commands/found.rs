//! How a party begins.

use bunco_engine::limits::MAX_SEATS;
use bunco_engine::rules::StoredRules;
use bunco_engine::{Preset, Rules};

use super::{no_guest_list, size};
use crate::house_rules;
use crate::keys::Key;
use crate::limits::{SOLO_PLAYERS, TOGETHER_COMPUTERS, TOGETHER_PEOPLE};
use crate::log::{Event, Header, Listing, RealDiceEvent};
use crate::names::{self, Taken};
use crate::protocol::{NewParty, PartyKind, Problem, RulesDraft, Settings, Speed};
use crate::state::{Party, key_of};
use crate::time::{Millis, Pace};

/// All that is needed to found a party, already checked.
#[derive(Clone)]
pub struct Plan {
    kind: PartyKind,
    host: Key,
    rules: Rules,
    settings: Settings,
    invited: Players,
}

#[derive(Clone)]
enum Players {
    /// The people share the host's device. A computer with no name is given one.
    AtOneDevice {
        people: Vec<String>,
        computers: Vec<Option<String>>,
    },
    Guests {
        expected: Vec<Listing>,
        computers_fill: bool,
        cards_only: bool,
    },
    TwoTeams,
}

impl Plan {
    /// A party that follows an earlier one is planned by that one, with `Party::plan_again`.
    pub fn new(party: NewParty) -> Result<Self, Problem> {
        match party {
            NewParty::Solo { token, rules, players, speed, computers } => {
                Self::solo(key_of(&token)?, rules, players, speed)?.naming(computers)
            }
            NewParty::Together { token, rules, people, computers, speed } => {
                let count = computers.as_ref().map_or(0, Vec::len);
                Self::together(key_of(&token)?, rules, &people, count, speed)?.naming(computers)
            }
            NewParty::Online { token, rules, guests } => {
                Self::online(key_of(&token)?, rules)?.inviting(guests)
            }
            NewParty::RealDice { token, rules, guests } => {
                Self::real_dice(key_of(&token)?, rules)?.inviting(guests)
            }
            NewParty::QuickScorer { token } => Self::quick_scorer(key_of(&token)?),
            NewParty::Again { .. } => Err(Problem::no_party()),
        }
    }

    pub fn solo(
        host: Key,
        rules: Option<RulesDraft>,
        players: Option<usize>,
        speed: Option<Speed>,
    ) -> Result<Self, Problem> {
        let players = players.unwrap_or(2);
        if !SOLO_PLAYERS.contains(&players) {
            let (fewest, most) = SOLO_PLAYERS.into_inner();
            let message = format!("A game against the computer is for {fewest} to {most} players.");
            return Err(Problem::bad_request(message));
        }
        let rules =
            rules.map_or_else(|| Ok(Preset::HeadToHead.rules()), house_rules::from_draft)?;
        let computers = vec![(players == 2).then(|| "Computer".into()); players - 1];
        Self::at_one_device(PartyKind::Solo, host, rules, speed, vec!["You".into()], computers)
    }

    fn together(
        host: Key,
        rules: Option<RulesDraft>,
        people: &[String],
        computers: usize,
        speed: Option<Speed>,
    ) -> Result<Self, Problem> {
        if !TOGETHER_PEOPLE.contains(&people.len()) || computers > TOGETHER_COMPUTERS {
            let (fewest, most) = TOGETHER_PEOPLE.into_inner();
            return Err(Problem::bad_request(format!(
                "Playing together is for {fewest} to {most} people, and up to {TOGETHER_COMPUTERS} computers."
            )));
        }
        let RulesDraft(mut draft) = rules.unwrap_or_else(short_game);
        draft.insert("teams".into(), "never".into());
        draft.insert("table_size".into(), MAX_SEATS.into());
        let rules = house_rules::from_draft(RulesDraft(draft))?;
        let people = distinct(&mut Taken::new(std::iter::empty()), people)?;
        Self::at_one_device(PartyKind::Together, host, rules, speed, people, vec![None; computers])
    }

    fn at_one_device(
        kind: PartyKind,
        host: Key,
        rules: Rules,
        speed: Option<Speed>,
        people: Vec<String>,
        computers: Vec<Option<String>>,
    ) -> Result<Self, Problem> {
        size::check(kind, &rules, people.len() + computers.len())?;
        let settings = Settings {
            speed: speed.unwrap_or_default(),
            wait_seconds: None,
            countdown_seconds: None,
            quiet_phones: false,
        };
        Ok(Self {
            kind,
            host,
            rules,
            settings,
            invited: Players::AtOneDevice { people, computers },
        })
    }

    fn naming(mut self, typed: Option<Vec<String>>) -> Result<Self, Problem> {
        if let (Players::AtOneDevice { people, computers }, Some(typed)) =
            (&mut self.invited, typed)
        {
            if typed.len() > computers.len() {
                return Err(Problem::bad_request("There are more names than computers."));
            }
            let names = distinct(&mut Taken::new(people.iter().map(|name| &**name)), &typed)?;
            for (computer, name) in computers.iter_mut().zip(names) {
                *computer = Some(name);
            }
        }
        Ok(self)
    }

    pub fn online(host: Key, rules: Option<RulesDraft>) -> Result<Self, Problem> {
        Self::with_guests(PartyKind::Online, host, rules)
    }

    pub fn real_dice(host: Key, rules: Option<RulesDraft>) -> Result<Self, Problem> {
        Self::with_guests(PartyKind::RealDice, host, rules)
    }

    fn with_guests(kind: PartyKind, host: Key, rules: Option<RulesDraft>) -> Result<Self, Problem> {
        let rules = house_rules::from_draft(rules.unwrap_or_default())?;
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
            invited: Players::Guests {
                expected: Vec::new(),
                computers_fill: false,
                cards_only: false,
            },
        })
    }

    fn inviting(mut self, guests: Option<Vec<String>>) -> Result<Self, Problem> {
        if let Players::Guests { expected, .. } = &mut self.invited {
            let names = distinct(&mut Taken::new(std::iter::empty()), &guests.unwrap_or_default())?;
            expected.extend(names.into_iter().map(|name| Listing {
                name,
                computer: false,
                number: None,
            }));
        }
        Ok(self)
    }

    pub fn quick_scorer(host: Key) -> Result<Self, Problem> {
        Ok(Self {
            kind: PartyKind::QuickScorer,
            invited: Players::TwoTeams,
            ..Self::solo(host, None, None, None)?
        })
    }

    pub fn has_code(&self) -> bool {
        self.kind.has_guests()
    }
}

/// Short enough for a small child to see the end of.
fn short_game() -> RulesDraft {
    RulesDraft(serde_json::Map::from_iter([
        ("preset".into(), "head-to-head".into()),
        ("targets".into(), vec![1, 2, 3].into()),
        ("goal".into(), 11.into()),
    ]))
}

fn distinct(taken: &mut Taken, typed: &[String]) -> Result<Vec<String>, Problem> {
    typed.iter().map(|name| Ok(taken.claim(&names::clean(name)?))).collect()
}

impl Party {
    pub fn found(header: Header, plan: Plan, pace: Pace, at: Millis) -> Result<Self, Problem> {
        let Plan { kind, host, rules, settings, invited } = plan;
        // They may be those of an earlier party.
        let rules = Box::new(StoredRules(rules.for_new_night()));
        let founded = Event::Founded { kind, host, rules, settings };
        let mut party = Self::start_log(header, founded, pace, at).expect("it is a founding");
        party.transact(None, |party| party.add_players(invited))?;
        Ok(party)
    }

    fn add_players(&mut self, invited: Players) -> Result<(), Problem> {
        match invited {
            Players::TwoTeams => {
                self.add_guests(&["Team 1".into(), "Team 2".into()], true)?;
                self.start()
            }
            Players::Guests { expected, computers_fill, cards_only } => {
                if cards_only {
                    self.emit(RealDiceEvent::CardsOnly(true))?;
                }
                self.emit(Event::ComputersFill(computers_fill))?;
                expected.into_iter().try_for_each(|listing| self.list_as(listing).map(drop))
            }
            Players::AtOneDevice { people, computers } => {
                let guests = people.into_iter().map(|name| self.list(name, false));
                // The device holds every seat, and is known by the one it was given last.
                for guest in guests.collect::<Result<Vec<_>, _>>()?.into_iter().rev() {
                    let key = self.setup().host;
                    self.emit(Event::KeyGiven { guest, key, checked_in: false })?;
                    self.emit(Event::Here { guest, here: true })?;
                }
                for name in computers {
                    self.add_computer(name.as_deref())?;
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
        let people = self.guests().listed().filter(|(_, guest)| !guest.computer);
        let expected = people
            .map(|(_, guest)| Listing {
                name: guest.name.clone(),
                computer: false,
                number: guest.number,
            })
            .collect();
        let invited = Players::Guests {
            expected,
            computers_fill: self.setup().computers_fill,
            cards_only: self.is_cards_only(),
        };
        Ok(Plan {
            kind: self.setup().kind,
            host,
            rules: self.setup().rules.clone(),
            settings: self.setup().settings,
            invited,
        })
    }
}
