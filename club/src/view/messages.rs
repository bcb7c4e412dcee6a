//! Ready-written messages, for an organizer to send from her own phone.

use bunco_party::protocol::Problem;

use super::season::best;
use crate::log::Status;
use crate::protocol::{Measure, Message, PersonId, Reply, Role, Topic, Totals};
use crate::state::Club;
use crate::state::night::Night;
use crate::words;

impl Club {
    pub(super) fn message(&self, topic: Topic, page: Option<&str>) -> Result<Message, Problem> {
        let members = || self.members().collect();
        // A personal link is only ever in a message to her alone.
        let link = |to: Option<PersonId>| {
            let own = to.and_then(|id| self.person(id).ok()).map(|it| format!("#{}", it.token));
            page.map(|page| format!("{page}{}", own.unwrap_or_default()))
        };
        let answer = |to| match link(to) {
            Some(link) => format!("Tap to answer: {link}"),
            None => "Please answer yes or no.".into(),
        };
        let hi = |id| self.person(id).map(|it| format!("Hi {}!", it.name));
        let (subject, lines, to): (&str, Vec<String>, Vec<PersonId>) = match topic {
            Topic::Invitation { night } => {
                let ask = if self.settings.assume_yes {
                    "We’re counting on you, unless you say no."
                } else {
                    "Can you come?"
                };
                let lines = [self.announcement(self.night(night)?), ask.into(), answer(None)];
                ("Can you come?", lines.into(), members())
            }
            Topic::Link { person } => {
                let club = &self.settings.name;
                let next = self.open_nights().first().map(|night| self.announcement(night));
                let next = next.filter(|_| self.is(person, Role::Member));
                let own = link(Some(person)).map(|link| {
                    format!("Here is your own link for {club}. Keep it, and tap it to say if you can come: {link}")
                });
                let lines = [Some(hi(person)?), next, own.or_else(|| Some(answer(None)))];
                ("Your link", lines.into_iter().flatten().collect(), vec![person])
            }
            Topic::Nudge { night } => {
                let night = self.night(night)?;
                let mut to = self.silent(night);
                to.extend(self.members().filter(|&id| self.reply(night, id) == Some(Reply::Maybe)));
                let count = words::head_count(self.coming(night).len(), self.table_size());
                let ask = format!("Can you make Bunco on {}? {count}", self.when(night));
                let alone = to.first().copied().filter(|_| to.len() == 1);
                ("Can you make it?", vec![ask, answer(alone)], to)
            }
            Topic::Ask { night, person } => {
                let night = self.night(night)?;
                let mut to = person.map_or_else(|| self.subs(), |id| vec![id]);
                to.retain(|&id| person.is_some() || self.is_deciding(night, id));
                let ask = match person {
                    Some(id) => format!("{} Can you sub for us?", hi(id)?),
                    None => "We need a sub! The first to say yes gets the seat.".into(),
                };
                let ends = to.first().and_then(|&id| self.offer_ends(night, id));
                let ends = ends.map(|until| format!("Please let me know by {until}."));
                let lines = [Some(ask), Some(self.announcement(night)), ends, Some(answer(person))];
                ("Can you sub?", lines.into_iter().flatten().collect(), to)
            }
            Topic::Seat { night, person } => {
                let news = format!("{} A seat has opened up, and it’s yours.", hi(person)?);
                ("You have a seat", vec![news, self.announcement(self.night(night)?)], vec![person])
            }
            Topic::Change { night } => {
                let night = self.night(night)?;
                let mut to: Vec<_> = members();
                to.extend(self.expected_subs(night));
                let lines = match night.status {
                    Status::On => {
                        vec!["A change of plans!".into(), self.announcement(night), answer(None)]
                    }
                    _ => vec![format!(
                        "There is no Bunco on {}.",
                        words::day(night.when.date(), self.today)
                    )],
                };
                ("A change of plans", lines, to)
            }
            Topic::Vote { night } => {
                let dates = self.night(night)?.vote.iter().flat_map(|vote| &vote.dates);
                let mut lines = vec!["Which of these dates work for Bunco?".into()];
                lines.extend(dates.map(|&date| words::day_and_time(date, self.today)));
                lines.extend(link(None).map(|link| format!("Tap to vote: {link}")));
                ("Which date works?", lines, members())
            }
            Topic::Results { night } => {
                let mut lines = self.highlights(self.night(night)?);
                lines.extend(link(None).map(|link| format!("The season so far: {link}")));
                ("The results", lines, members())
            }
        };
        Ok(Message {
            subject: format!("{}: {subject}", self.settings.name),
            body: lines.join("\n"),
            to,
        })
    }

    fn when(&self, night: &Night) -> String {
        words::day_and_time(night.when, self.today)
    }

    fn announcement(&self, night: &Night) -> String {
        let mut text = format!("Bunco is {}.", self.when(night));
        text.extend(night.hostess.map(|id| format!(" {} is hosting.", self.name(id))));
        for (label, words) in [("Where: ", &night.place), ("", &night.note)] {
            text.extend((!words.is_empty()).then(|| format!("\n{label}{words}")));
        }
        text
    }

    fn highlights(&self, night: &Night) -> Vec<String> {
        let players: Vec<_> =
            night.players().map(|(id, it)| (id, Totals::default().plus(it))).collect();
        let mut lines = vec![format!("Bunco on {}:", words::day(night.when.date(), self.today))];
        for (title, by) in [("Most wins", Measure::Wins), ("Most Buncos", Measure::Buncos)] {
            lines.extend(best(players.iter().map(|&(id, it)| (id, it.of(by)))).map(
                |(most, who)| {
                    let names: Vec<_> = who.into_iter().map(|id| self.name(id)).collect();
                    format!("{title}: {} ({most})", words::list(&names))
                },
            ));
        }
        let winners = players.iter().filter(|(_, totals)| totals.winnings > 0);
        let prize = |&(id, it): &(_, Totals)| {
            format!("{} {}", self.name(id), self.figure(Measure::Winnings, it.winnings))
        };
        let prizes: Vec<_> = winners.map(prize).collect();
        lines.extend((!prizes.is_empty()).then(|| format!("Prizes: {}", words::list(&prizes))));
        lines.extend(night.hostess.map(|id| format!("Thank you for hosting, {}!", self.name(id))));
        let next = self.open_nights().into_iter().find(|it| it.when > night.when);
        lines.extend(next.map(|next| format!("Next time: {}.", self.when(next))));
        lines
    }
}
