//! Nights with real dice under random rules, in which anything may be asked at any moment.

use std::collections::HashMap;

use bunco_engine::night::{Event, Night, Phase};
use bunco_engine::real_dice::{Button, RealDiceCommand, Report, RungBy, SeatTally, SheetChange};
use bunco_engine::rules::{Count, GhostCredit};
use bunco_engine::standings::Totals;
use bunco_engine::{Cents, Command, Face, Kind, Player, Seat, Side, Table};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::properties::any_rules;
use crate::support::{Game, p};

const STEPS: usize = 250;

const BUTTONS: [Button; 8] = [
    Button::One,
    Button::Two,
    Button::Triple,
    Button::LowTriple,
    Button::HighTriple,
    Button::TravelerTriple,
    Button::Bunco,
    Button::Wipeout,
];

/// One of `count`, and now and then one too many.
fn about(count: usize, luck: &mut ChaCha8Rng) -> usize {
    if luck.random_bool(0.03) { count } else { luck.random_range(0..count.max(1)) }
}

fn any_change(night: &Night, luck: &mut ChaCha8Rng) -> RealDiceCommand {
    let begun = night.real_dice().unwrap().rounds_begun();
    let round = if luck.random_bool(0.7) { begun.saturating_sub(1) } else { about(begun, luck) };
    let table = Table::new(about(night.real_dice().unwrap().sheets(round).len(), luck));
    let (seats, sides, marks) = (night.real_dice().unwrap().sheet(round, table))
        .map_or((4, 2, 0), |s| (s.seats().len(), s.scores().len(), s.next_mark() as usize));
    let seat = |luck: &mut ChaCha8Rng| Seat::new(about(seats, luck));
    let button = |luck: &mut ChaCha8Rng| *BUTTONS.choose(luck).unwrap();
    let side = Side::new(about(sides, luck));
    let change = match luck.random_range(0..14) {
        0..5 => SheetChange::Tap {
            side,
            button: button(luck),
            roller: Some(seat(luck)),
            late: Some(luck.random_bool(0.2)),
        },
        5 => SheetChange::Add { side, points: luck.random_range(-9..25) },
        6 | 7 => SheetChange::Undo { mark: about(marks, luck) as u32 },
        8 => SheetChange::Pair { partner: seat(luck) },
        9 => SheetChange::Reopen,
        _ => {
            let winners: Vec<_> = (0..seats / sides).map(|_| seat(luck)).collect();
            let points = (0..seats).map(|s| if winners.contains(&Seat::new(s)) { 21 } else { 6 });
            let tallies = (0..luck.random_range(0..3))
                .map(|_| SeatTally { seat: seat(luck), button: Button::Bunco });
            let tallies = Some(tallies.collect()).filter(|_| luck.random());
            let points = luck.random::<bool>().then(|| points.collect());
            let mut report = Report::won_by(winners);
            (report.points, report.tallies, report.sure) = (points, tallies, Some(luck.random()));
            SheetChange::Report(report)
        }
    };
    RealDiceCommand::Change { round, table, change }
}

/// Asks for something, and says whether it was accepted.
fn step(game: &mut Game, luck: &mut ChaCha8Rng) -> bool {
    let known = game.roster().next_player().index();
    let [a, b] = [(); 2].map(|()| p(about(known, luck)));
    let card = super::card([
        (Count::Wins, luck.random_range(0..3)),
        (Count::Losses, 1),
        (Count::Buncos, 1),
    ]);
    let command = match luck.random_range(0..200) {
        0..30 => {
            let _ = game.attempt(Command::Seat { draw: None });
            RealDiceCommand::Begin { wild: game.target().face().or(Face::new(5)) }
        }
        30..36 => RealDiceCommand::Close,
        36..38 => RealDiceCommand::Unbegin,
        38..42 => RealDiceCommand::UndoBell,
        42..46 => RealDiceCommand::RingBell { by: RungBy::Table(Table::new(a.index() / 4)) },
        46..54 => RealDiceCommand::Exchange { a, b },
        54..57 => RealDiceCommand::HandTraveler { player: Some(a) },
        57 if luck.random() => RealDiceCommand::EnterCard { player: a, totals: Some(card) },
        58..78 => {
            let commands = [
                Command::Arrive { kind: Kind::Person },
                Command::Leave { player: a },
                Command::Return { player: a },
                Command::Seat { draw: None },
                Command::Swap { a, b },
                if luck.random_bool(0.1) { Command::EndEarly } else { Command::AddSet },
            ];
            return game.attempt(*commands.choose(luck).unwrap()).is_ok();
        }
        _ => any_change(game, luck),
    };
    let before = (game.night.clone(), game.log.len());
    let accepted = game.ask(command.clone()).is_ok();
    assert!(accepted || (&game.night, game.log.len()) == (&before.0, before.1), "{command:?}");
    accepted
}

fn recount(night: &Night) -> HashMap<Player, Totals> {
    let mut all = HashMap::<Player, Totals>::new();
    for round in 0..night.real_dice().unwrap().rounds_begun() {
        for sheet in night.real_dice().unwrap().sheets(round) {
            for (seat, &player) in (0..).map(Seat::new).zip(sheet.seats()) {
                let (totals, side) = (all.entry(player).or_default(), sheet.side(seat));
                if round < night.results().len() {
                    totals[Count::Wins] += u32::from(sheet.winner() == Some(side));
                    totals[Count::Losses] +=
                        u32::from(sheet.winner().is_some_and(|won| won != side));
                    totals[Count::Points] += sheet.scores()[side.index()];
                }
            }
            for tally in sheet.tallies() {
                let mut player = sheet.seats()[tally.seat.index()];
                if night.roster().is_ghost(player) {
                    if night.rules().ghost_credit == GhostCredit::Nobody {
                        continue;
                    }
                    let side = &sheet.sides()[sheet.side(tally.seat).index()];
                    player = sheet.seats()[side[usize::from(side[0] == tally.seat)].index()];
                }
                let totals = all.get_mut(&player).unwrap();
                *match tally.button {
                    Button::Bunco => &mut totals[Count::Buncos],
                    Button::Wipeout => &mut totals[Count::Wipeouts],
                    Button::Run => &mut totals[Count::Runs],
                    _ => &mut totals[Count::Triples],
                } += 1;
            }
        }
    }
    all.extend(night.real_dice().unwrap().cards());
    all
}

fn settle(game: &mut Game, luck: &mut ChaCha8Rng) {
    let mut rulings = Vec::new();
    while let Some(tie) = game.try_settling(&rulings) {
        let winner = tie.players.choose(luck).copied().filter(|_| luck.random());
        rulings.push(tie.ruling(winner).unwrap());
    }
    let settled = game.settlement().unwrap();
    let seated = recount(game).into_keys().filter(|&player| !game.roster().is_ghost(player));
    assert_eq!(settled.pot.total.0, game.rules().stake.0 * seated.count() as u64);

    let payouts = settled.payouts();
    let paid = settled.pot.total - settled.pot.kept - settled.pot.unawarded;
    assert_eq!(payouts.iter().map(|payout| payout.exact).sum::<Cents>(), paid);
    assert_eq!(payouts.iter().map(|payout| payout.rounded).sum::<Cents>(), paid);
    assert!(payouts.iter().all(|payout| payout.exact.0.abs_diff(payout.rounded.0) < 100));
    let odd = payouts.iter().filter(|payout| !payout.rounded.0.is_multiple_of(100)).count();
    assert_eq!(odd, usize::from(!paid.0.is_multiple_of(100)));
    game.verified_record();
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_night_adds_up_to_its_sheets(rules in any_rules(), people in 2..15_usize, seed: u64) {
        let mut luck = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Game::at_tables(&rules, people);
        game.seat();
        game.order(RealDiceCommand::Begin { wild: game.target().face().or(Face::new(2)) });
        for _ in 0..STEPS {
            if step(&mut game, &mut luck) {
                for (player, totals) in recount(&game) {
                    for &count in Count::ALL.iter().filter(|it| it.is_always_kept() || it.is_tally()) {
                        prop_assert_eq!(game.totals(player)[count], totals[count], "{:?}", count);
                    }
                }
            }
            if game.phase() == Phase::Played && luck.random_bool(0.02) {
                settle(&mut game, &mut luck);
                game.order(RealDiceCommand::Unsettle);
            }
        }
        if game.phase() != Phase::Played {
            // A first round that is only half reported, or taken back, cannot be all that counts.
            if game.results().is_empty() {
                let _ = game.attempt(Command::Seat { draw: None });
                let _ = game.ask(RealDiceCommand::Begin { wild: game.target().face().or(Face::new(2)) });
                prop_assume!(game.ask(RealDiceCommand::Close).is_ok());
            }
            if game.phase() != Phase::Played {
                game.play(Command::EndEarly);
            }
        }
        settle(&mut game, &mut luck);

        let stored = serde_json::to_string(&game.log).unwrap();
        let mut replayed = game.at_first.clone();
        for event in serde_json::from_str::<Vec<Event>>(&stored).unwrap() {
            // An event out of place, as in a damaged log, fits or else changes nothing.
            let mut damaged = replayed.clone();
            let fits = damaged.apply(game.log.choose(&mut luck).unwrap()).is_ok();
            prop_assert!(fits || damaged == replayed);
            replayed.apply(&event).unwrap();
        }
        prop_assert!(replayed == game.night, "replay differs from the live night");
    }
}
