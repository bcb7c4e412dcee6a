//! The parts about the whole room.

use std::collections::HashSet;

use bunco_engine::night::Phase as NightPhase;
use bunco_engine::rules::{Prize, Snatch};
use bunco_engine::text::list;
use bunco_engine::{Face, Preset, Ringer, Table, layout};

use crate::log::SheetId;
use crate::protocol::{
    BellBy, BuncoNews, FurtherTraveler, GuestId, Next, PartyKind, PartyView, People, Person, Phase,
    Pulse, Race, Room,
};
use crate::state::{Guest, Party, Play};
use crate::{house_rules, paper};

impl Party {
    pub(super) fn party_view(&self) -> PartyView {
        let (rules, players) = (self.night().rules(), self.night().roster().head_count());
        let ending = |table| rules.ending(table, rules.goal);
        let head = ending(Table::HEAD);
        let all_pay = self.stakes().is_some_and(|stakes| stakes.payers.len() == players);
        let summary = if all_pay { house_rules::summary_in_money } else { house_rules::summary };
        PartyView {
            kind: self.setup().kind,
            code: self.header().code.as_ref().map(|code| code.as_str().into()),
            standard: self.setup().kind == PartyKind::Solo
                && players == 2
                && *rules == Preset::HeadToHead.rules(),
            commitment: self.play().rolled().map(|rolled| rolled.dice().commitment()),
            rules: rules.clone(),
            summary: summary(rules, (players > 1).then_some(players)),
            words: rules.words.clone(),
            settings: self.setup().settings,
            fill: self.fill(),
            locked: self.setup().locked,
            cards_only: self.is_cards_only(),
            needs_points: rules.needs_points(),
            columns: house_rules::columns(rules),
            full_table: house_rules::full_table(rules),
            paper: paper::paper(rules, (players > 1).then_some(players)),
            others_ring: ending(Table::new(1)).can_ring(),
            bunco_interrupts: head.rings(true, false) && !head.bunco_wins(),
            occasion: self.fundraiser().occasion.clone(),
            has_picture: self.fundraiser().picture.is_some(),
        }
    }

    pub(super) fn room(&self) -> Room {
        let (night, phase) = (self.night(), self.phase());
        let deadline = self.phase_deadline();
        let target = match phase {
            Phase::Lobby | Phase::Picking => None,
            Phase::Playing if self.is_practising() => {
                self.sheet(SheetId { round: None, table: Table::HEAD }).map(|sheet| sheet.target())
            }
            Phase::Playing => night.target().face(),
            _ => night.results().last().map(|result| result.target),
        };
        Room {
            phase,
            round: self.round(),
            played: night.results().len(),
            counted: self.rounds_that_count(),
            ended_early: night.ended_early(),
            rounds: night.round_count(),
            rounds_per_set: night.rules().targets.len(),
            seats_to_come: match night.phase() {
                NightPhase::Played | NightPhase::Settled => false,
                NightPhase::Playing => night.results().len() + 1 < night.round_count(),
                _ => true,
            },
            tables: if phase == Phase::Lobby {
                self.first_tables().len()
            } else {
                self.table_count()
            },
            target: target.map(Face::get),
            next: (phase == Phase::Between).then(|| self.next()),
            bell: self.bell().filter(|_| phase != Phase::Picking).map(|by| match by {
                Ringer::Table => BellBy::Table,
                Ringer::Timer => BellBy::Timer,
                Ringer::Host => BellBy::Host,
            }),
            deadline: deadline.and_then(|at| self.clock().on_wall(at)),
            paused: self.clock().is_paused(),
            deserted: self.clock().is_deserted(),
            paused_left: deadline
                .filter(|_| self.clock().is_paused())
                .map(|at| at.saturating_sub(self.clock().now())),
            practice: self.is_practising(),
            resumed: self.is_resumed(),
            reseated: self.reseated_players().next().is_some(),
            tie: self.tie_view(),
            traveler: night.traveler().map(|player| self.who(player)),
            further_travelers: self.further_travelers(),
            the_final: self.final_view(),
            draw: self.fundraiser().on_show.and_then(|draw| self.draw_view(draw)),
            hosts_choice: self.has_hosts_choice(),
            bunco: self.latest_bunco().map(|latest| BuncoNews {
                count: latest.count,
                name: list(latest.players.iter().map(|&player| self.who(player).name), "and"),
                computer: (latest.players.iter()).all(|&player| {
                    self.guests().playing(player).is_some_and(|(_, it)| it.computer)
                }),
                table: latest.table.index(),
            }),
        }
    }

    fn further_travelers(&self) -> Vec<FurtherTraveler> {
        let (night, rules) = (self.night(), self.night().rules());
        // Nobody has played until the first round ends.
        let people = || night.head_count().max(self.guests().people_here().count());
        let mut prizes: Vec<&Prize> = Vec::new();
        for prize in rules.prizes.iter().filter(|prize| prize.won_for.travels()) {
            if prize.is_offered(people()) && prizes.iter().all(|it| it.won_for != prize.won_for) {
                prizes.push(prize);
            }
        }
        let view = |prize: &Prize| FurtherTraveler {
            holder: night.holder(prize.won_for).map(|player| self.who(player)),
            caption: match &prize.name {
                Some(name) => format!("has “{name}”"),
                None => {
                    let mut feat = rules.feat(prize.won_for);
                    feat[..1].make_ascii_lowercase();
                    format!("has the {feat}")
                }
            },
        };
        prizes.into_iter().map(view).collect()
    }

    fn next(&self) -> Next {
        let played = self.night().results().len();
        match self.night().phase() {
            NightPhase::Played => Next::Prizes,
            NightPhase::Seating => Next::TooFew,
            _ => Next::Round {
                target: self.night().target().face().map(Face::get),
                new_set: played > 0 && played.is_multiple_of(self.night().rules().targets.len()),
            },
        }
    }

    pub(super) fn pulse(&self) -> Pulse {
        let is_between = self.phase() == Phase::Between;
        let people = || self.guests().people_here();
        Pulse {
            here: people().count(),
            ready: people()
                .filter(|guest| is_between && (guest.ready || guest.is_automatic()))
                .count(),
            race: self.race(),
            raised: self.raised(),
            jackpot: Some(self.jackpot()).filter(|&cents| cents > 0),
        }
    }

    fn race(&self) -> Option<Race> {
        let rules = self.night().rules();
        let rings = rules.ending(Table::HEAD, rules.goal).rings(false, true);
        if !rings || self.phase() != Phase::Playing || self.table_count() < 2 {
            return None;
        }
        let race = |table, scores: &[u32], goal| Race {
            table,
            score: scores.iter().copied().max().unwrap_or(0),
            goal,
        };
        let rolled =
            self.night().in_play().into_iter().flat_map(|round| round.tables().iter().enumerate());
        let rolled = rolled
            .filter(|(_, play)| play.races())
            .map(|(table, play)| race(table, play.scores(), play.plan().goal));
        let tapped =
            self.current_sheets().filter(|(_, sheet)| sheet.ending().races() && sheet.is_scored());
        let tapped = tapped.map(|(id, sheet)| race(id.table.index(), sheet.scores(), sheet.goal()));
        rolled.chain(tapped).min_by_key(|race| race.goal.saturating_sub(race.score))
    }

    pub(super) fn people(&self, online: &HashSet<GuestId>) -> People {
        let is_before_play = self.is_before_play();
        let person = |(id, guest): (GuestId, &Guest)| {
            let who = self.guest_who(id);
            Person {
                guest: id,
                name: who.name,
                number: who.number,
                kind: who.kind,
                here: guest.here,
                has_device: guest.key.is_some(),
                online: online.contains(&id),
                ready: guest.ready,
                rolled_for: match self.play() {
                    Play::Rolled(_) => guest.here && !guest.computer && guest.is_automatic(),
                    Play::RealDice(_) => false,
                },
                host: self.hosts_seat() == Some(id),
                cohost: guest.cohost,
                table: guest.held.filter(|_| is_before_play).map(Table::index),
                pinned: guest.pinned,
            }
        };
        let in_lobby = self.phase() == Phase::Lobby;
        People {
            guests: self.guests().listed().map(person).collect(),
            short: in_lobby && self.is_short(),
            can_start: in_lobby && !self.first_tables().is_empty(),
            warnings: if in_lobby { self.warnings() } else { Vec::new() },
            scoring_note: self.play().real_dice().filter(|_| in_lobby).and_then(|_| {
                let people = self.guests().people_here().count();
                paper::order_note(self.night().rules(), people, self.is_cards_only())
            }),
        }
    }

    fn warnings(&self) -> Vec<String> {
        let (rules, people) = (self.night().rules(), self.guests().people_here().count());
        let purse = rules.purse(people);
        let uncovered = purse.scaled_down && !layout(rules, people).is_empty();
        let warning = || {
            let pot = (purse.total - purse.kept).format(&rules.currency);
            format!(
                "With {people} playing there is {pot} for prizes, so the fixed amounts shrink to fit."
            )
        };
        let too_long = self.check_size(rules).err().map(|problem| problem.message);
        let no_grabbing = (self.play().rolled().is_some() && rules.snatch != Snatch::default()).then(|| {
            "Nobody can grab dice on a screen, so your rule about grabbing them after a Bunco has no effect tonight.".into()
        });
        let unwinnable = paper::unwinnable_note(rules, people);
        [too_long, uncovered.then(warning), unwinnable, no_grabbing].into_iter().flatten().collect()
    }
}
