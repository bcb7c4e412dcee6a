//! One round: what is rolled goes on paper, and reaches the party as best it can.

use rand::RngExt;
use serde_json::json;

use super::evening::{Evening, Mishap};
use super::paper::{Game, Round};
use crate::protocol::{Phase, SheetView};
use crate::tests::prizes::score;

struct Roll {
    table: usize,
    seat: usize,
    is_bunco: bool,
}

fn blank_game(sheet: &SheetView) -> Game {
    let side = |seat| sheet.sides.iter().position(|side| side.seats.contains(&seat)).unwrap();
    Game {
        seats: sheet.seats.iter().map(|who| who.guest.map(|guest| guest.0)).collect(),
        sides: (0..sheet.seats.len()).map(side).collect(),
        points: vec![0; sheet.sides.len()],
        buncos: Vec::new(),
        winner: 0,
    }
}

impl Evening {
    /// False if the host ended the night in the middle of it.
    pub fn play_round(&mut self) -> bool {
        let round = self.paper.rounds.len();
        let games: Vec<_> = self.room.party.round_sheets(round).iter().map(blank_game).collect();
        let rolls: Vec<_> = (0..5 * games.len()).map(|_| self.roll(&games)).collect();
        // A phone that is still offline has not heard of this round.
        let on_phone: Vec<_> = (0..games.len())
            .map(|table| self.phone(table).outbox.is_none() && self.rng.random_bool(0.8))
            .collect();
        self.paper.rounds.push(Round { games, last_bunco: None });

        for (index, roll) in rolls.iter().enumerate() {
            let on_paper = &mut self.paper.rounds[round];
            let game = &mut on_paper.games[roll.table];
            game.points[game.sides[roll.seat]] += if roll.is_bunco { 21 } else { 1 };
            if roll.is_bunco {
                game.buncos.push(roll.seat);
                on_paper.last_bunco = game.seats[roll.seat];
            }
            if on_phone[roll.table] {
                let more =
                    rolls[index + 1..].iter().any(|it| it.table == roll.table && it.is_bunco);
                self.tap(round, roll, !more);
            }
        }
        self.come_and_go();

        for (table, &on_phone) in on_phone.iter().enumerate() {
            if round > 0 && self.happens(Mishap::EarlyEnd, 0.06) {
                let how = if self.rng.random() { "stop_playing" } else { "end_early" };
                self.room.as_host(json!({"type": how}));
                self.paper.rounds.pop();
                return false;
            }
            self.finish(round, table, on_phone);
        }
        if self.room.party.phase() == Phase::Playing {
            self.seen.insert(Mishap::WentOnWithout);
            self.room.as_host(json!({"type": "close_round", "round": round}));
        }
        if self.happens(Mishap::BellUndone, 0.1) {
            self.room.as_host(json!({"type": "undo_bell", "round": round}));
            self.room.as_host(json!({"type": "close_round", "round": round}));
        }
        true
    }

    fn roll(&mut self, games: &[Game]) -> Roll {
        let table = self.rng.random_range(0..games.len());
        let seat = self.rng.random_range(0..games[table].seats.len());
        let is_bunco = games[table].seats[seat].is_some() && self.rng.random_bool(0.2);
        Roll { table, seat, is_bunco }
    }

    /// A report cannot say which of someone's Buncos was not hers, so only a table's last is left
    /// with the wrong roller.
    fn tap(&mut self, round: usize, &Roll { table, seat, is_bunco }: &Roll, may_stay_wrong: bool) {
        if self.happens(Mishap::Outage, 0.1) {
            self.phone(table).outbox.get_or_insert_default();
        } else if self.rng.random_bool(0.1) {
            self.reconnect(table);
        }
        let game = &self.paper.rounds[round].games[table];
        let side = game.sides[seat];
        let partner = game.seats_of(side).into_iter().find(|&other| other != seat);
        let tap = |button, roller| json!({"type": "tap", "side": side, "button": button, "roller": roller});
        if self.happens(Mishap::TapUndone, 0.1) {
            let slip = if self.rng.random() { "bunco" } else { "two" };
            let slip = self.enter(round, table, tap(slip, partner.unwrap_or(seat)));
            self.enter(round, table, json!({"type": "undo", "tap": slip}));
        }
        let mistaken = partner
            .filter(|_| is_bunco && may_stay_wrong && self.happens(Mishap::WrongRoller, 0.3));
        self.wrong.extend(mistaken.map(|_| (round, table)));
        let button = if is_bunco { "bunco" } else { "one" };
        self.enter(round, table, tap(button, mistaken.unwrap_or(seat)));
    }

    fn finish(&mut self, round: usize, table: usize, on_phone: bool) {
        let game = &mut self.paper.rounds[round].games[table];
        let sides = game.points.len();
        game.winner = (0..sides).max_by_key(|&side| game.points[side]).unwrap();
        let [right, wrong] = [game.winner, (game.winner + 1) % sides]
            .map(|side| json!({"type": "report", "winners": game.seats_of(side), "sure": true}));
        if !on_phone {
            // Otherwise it is among the loose ends.
            if self.rng.random_bool(0.8) {
                self.report_from_paper(round, table);
            }
            return;
        }
        let is_wrong = self.happens(Mishap::WrongWinner, 0.1);
        self.wrong.extend(is_wrong.then_some((round, table)));
        self.enter(round, table, if is_wrong { wrong } else { right.clone() });
        if self.phone(table).outbox.is_some() {
            // The host walks over and takes down all of it, or only the winners, or does not.
            match self.rng.random_range(0..3) {
                0 => self.report_from_paper(round, table),
                1 => self.room.as_host(score(round, table, right)),
                _ => {}
            }
        }
    }
}
