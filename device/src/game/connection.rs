//! One page's connection to a party: what a socket is to the server.

use std::sync::Arc;

use bunco_party::protocol::{Action, ClientMessage, GuestId, Notice, Problem, Reaction};
use bunco_party::time::Millis;
use bunco_party::{Credentials, Pace, Part, Party, Presence, Scene, Submitted};
use serde::Serialize;

use super::saved::{self, Saved};

/// A timer this late shows that the page was asleep, and not just busy.
const ASLEEP: Millis = 2_000;

#[derive(Default)]
pub struct Connection {
    party: Option<Party>,
    just_opened: bool,
    who: Option<Credentials>,
    follows: Vec<Part>,
    sent: [Option<Arc<str>>; Part::ALL.len()],
    /// They stay until what they led to is stored, since it may have to be decided again.
    commands: Vec<Command>,
    reactions: Vec<Reaction>,
    notices: Vec<Notice>,
    /// By the last batch decided.
    pub removed: Vec<GuestId>,
}

struct Command {
    id: String,
    action: Action,
    outcome: Option<Result<Submitted, Problem>>,
}

#[derive(Default, Serialize)]
pub struct Announcement {
    /// Each is a `ServerMessage`, as JSON.
    messages: Vec<String>,
    due: Option<Millis>,
}

impl Connection {
    pub fn receive(&mut self, json: &[u8]) {
        match ClientMessage::read(json) {
            Ok(ClientMessage::Hello(hello)) => match Credentials::of(&hello) {
                Ok(who) => (self.who, self.follows) = (Some(who), Part::followed(&hello.topics)),
                Err(problem) => self.notices.push(Notice::Refused { id: None, problem }),
            },
            Ok(ClientMessage::Command { id, action }) => {
                self.commands.push(Command { id, action, outcome: None });
            }
            Ok(ClientMessage::Follow { topics }) => {
                let before = std::mem::replace(&mut self.follows, Part::followed(&topics));
                for &part in self.follows.iter().filter(|part| !before.contains(part)) {
                    self.sent[part as usize] = None;
                }
            }
            Ok(ClientMessage::React { reaction }) => self.reactions.push(reaction),
            // A worker cannot go quiet as a network can, so the page never asks.
            Ok(ClientMessage::Ping) => {}
            Err((id, problem)) => self.notices.push(Notice::Refused { id, problem }),
        }
    }

    pub fn read_on(
        &mut self,
        saved: &Saved,
        log: &[u8],
        from: usize,
        pace: Pace,
    ) -> Result<(), Problem> {
        if from == 0 {
            // The page may have been told that play waits, and a whole view ends that.
            self.sent = Default::default();
            self.just_opened = true;
        }
        self.party = Some(match self.party.take().filter(|_| from > 0) {
            None => saved.replay(log, pace, Party::replay)?,
            Some(mut party) => {
                for (seq, batch) in (from..).zip(saved::batches(log)?) {
                    party.follow(seq, batch).map_err(saved::damaged)?;
                }
                party
            }
        });
        Ok(())
    }

    pub fn decide(&mut self, now: Millis) -> Option<String> {
        let (party, who) = self.party.as_mut().zip(self.who.as_ref())?;
        party.admit(who).ok()?;
        let was_asleep = party.next_due().is_some_and(|due| due + ASLEEP < now);
        if std::mem::take(&mut self.just_opened) || was_asleep {
            party.wake(Presence::Somebody, now);
        }
        for Command { id, action, outcome } in &mut self.commands {
            *outcome = Some(party.submit(who, id, action.clone(), now));
        }
        party.tick(now);
        self.removed = party.unsaved_removals();
        party.take_unsaved()
    }

    /// The view goes first, so that an answer never arrives before what it led to.
    pub fn announce(&mut self) -> Announcement {
        let mut announcement = Announcement::default();
        if let Some((party, who)) = self.party.as_ref().zip(self.who.as_ref()) {
            match party.admit(who) {
                Ok(role) => {
                    let scene = Scene { party, online: &role.guest.into_iter().collect() };
                    let mut changed: [_; Part::ALL.len()] = Default::default();
                    for (part, json) in scene.whole(who, role, &self.follows) {
                        if self.sent[part as usize].replace(json.clone()).as_ref() != Some(&json) {
                            changed[part as usize] = Some(json);
                        }
                    }
                    announcement.messages.extend(Part::view(&changed));
                    announcement.due = party.next_due();
                    for (reaction, guest) in self.reactions.drain(..).zip(role.guest.iter().cycle())
                    {
                        let name = party.name_of(*guest).into();
                        self.notices.push(Notice::Reaction { name, reaction });
                    }
                }
                Err(reason) => self.notices.push(Notice::Bye { reason }),
            }
        }
        for mut command in std::mem::take(&mut self.commands) {
            match command.outcome.take() {
                Some(Ok(Submitted::Done)) => self.notices.push(Notice::Done { id: command.id }),
                Some(Err(problem)) => {
                    self.notices.push(Notice::Refused { id: Some(command.id), problem });
                }
                Some(Ok(Submitted::NotBefore(at))) => {
                    announcement.due = Some(announcement.due.map_or(at, |due| due.min(at)));
                    self.commands.push(command);
                }
                None => self.commands.push(command),
            }
        }
        let notices = self.notices.drain(..).filter_map(|it| serde_json::to_string(&it).ok());
        announcement.messages.extend(notices);
        announcement
    }
}
