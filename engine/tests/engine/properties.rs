//! Nights under random rules, with people coming and going and commands sent at any moment.

use bunco_engine::night::{Event, Night, Phase};
use bunco_engine::records::verify;
use bunco_engine::rules::{Count, PrizeFor};
use bunco_engine::{Cents, Command, Dice, Face, Kind, Player, Ringer, Seed, Table, layout};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{Game, p};

/// Far more commands than any of these nights needs.
const PATIENCE: usize = 200_000;

/// Each key with values to choose from.
const KEYS: &[(&str, &[&str])] = &[
    ("targets", &["[1, 2, 3, 4, 5, 6]", "[6]", "['wild', 3, 1]"]),
    ("sets", &["1", "2"]),
    ("goal", &["1", "5", "21"]),
    ("small_goal", &["2", "11"]),
    ("points", &["{}", "{low_triple = 0, bunco = 3}", "{two = 5, high_triple = 0}"]),
    ("triple_ends_turn", &["false", "true"]),
    ("wipeout", &["'off'", "'zero'", "'zero_and_pass'"]),
    (
        "teams",
        &["'auto'", "'auto'", "'always'", "'never'\ntable_size = 2", "'never'\ntable_size = 5"],
    ),
    ("short_tables", &["'ghosts'", "'individual'"]),
    ("round_ends", &["'head_table'", "'any_table'", "'each_table'", "'timer'"]),
    ("bunco_rings", &["false", "true"]),
    ("bunco_wins", &["false", "true"]),
    ("at_bell", &["'stop'", "'finish_turn'", "'everyone_rolls'"]),
    ("tie", &["'circuit'", "'sudden_death'"]),
    (
        "movement",
        &["'winners_up'", "'ladder'", "'losers_move'", "'winners_move'", "'mix'", "'stay'"],
    ),
    ("move_every", &["1", "1", "2"]),
    ("pod_tables", &["0", "0", "2", "3"]),
    ("ghost_credit", &["'partner'", "'nobody'"]),
    ("traveler", &["'bunco'", "'triple'", "'off'", "6"]),
    ("must_call", &["false", "true"]),
    ("ranking", &["['wins', 'buncos']", "['points']", "['wins', 'roll_off']"]),
    ("stake", &["0", "0.01", "7.5", "7.5\nkeep_each = 1.25"]),
    ("currency", &["'USD'", "'USD'", "'JPY'"]),
    ("round_to", &["0", "0", "0.25", "1", "5"]),
    ("tied_places", &["'pass_down'", "'pool'"]),
    ("keep_percent", &["0", "33"]),
    ("prize_ties", &["'ranking'", "'split'", "'roll_off'"]),
    ("one_prize_each", &["false", "true"]),
];

pub fn any_rules() -> impl Strategy<Value = String> {
    let line = |&(key, values): &(&'static str, &'static [&str])| {
        select(values).prop_map(move |value| format!("{key} = {value}\n"))
    };
    let rewards = &[
        "share = 3",
        "share = 7",
        "amount = 9.99",
        "gift = 'Wine'",
        "forfeit = 'Dishes'",
        "share = 5, min_players = 7",
        "amount = 3, max_players = 6, name = 'Été'",
    ];
    let prize = (select(PrizeFor::ALL), select(rewards))
        .prop_map(|(kind, reward)| format!("{{for = '{}', {reward}}}", kind.word()));
    (KEYS.iter().map(line).collect::<Vec<_>>(), prop::collection::vec(prize, 0..7))
        .prop_map(|(lines, prizes)| format!("{}prizes = [{}]", lines.concat(), prizes.join(", ")))
}

/// Something that a host or guest might do at any moment, allowed or not.
fn interruption(night: &Night, luck: &mut ChaCha8Rng) -> Command {
    let known = night.roster().next_player().index();
    let [player, b] = [(); 2].map(|()| p(luck.random_range(0..=known)));
    match luck.random_range(0..40) {
        0..8 => Command::Arrive {
            kind: [Kind::Person, Kind::Computer, Kind::Ghost][luck.random_range(0..3)],
        },
        8..18 => Command::Leave { player },
        18..24 => Command::Return { player },
        24..28 => Command::Swap { a: player, b },
        28..30 => Command::Seat { draw: None },
        30..32 => Command::StartRound { wild: None },
        32..34 => Command::RingBell {
            by: [Ringer::Host, Ringer::Timer, Ringer::Table][luck.random_range(0..3)],
        },
        34..36 => Command::Roll { table: Table::new(player.index()), dice: Dice::from_index(0) },
        36 => Command::Call { roll: luck.random_range(0..50) },
        37 if night.rules().sets < 3 => Command::AddSet,
        38 if luck.random_bool(0.2) => Command::EndEarly,
        _ => Command::Settle { seed: Seed::from(0) },
    }
}

/// Something that moves the night on.
fn progress(night: &Night, luck: &mut ChaCha8Rng) -> Command {
    let Some(round) = night.in_play() else {
        let wild = night.target().face().or(Face::new(luck.random_range(1..=6)));
        return match night.phase() {
            Phase::Ready => Command::StartRound { wild },
            Phase::Played => Command::Settle { seed: Seed(luck.random()) },
            _ if night.roster().head_count() < 2 => Command::Arrive { kind: Kind::Person },
            _ => Command::Seat { draw: Some(Seed(luck.random())) },
        };
    };
    let (tables, calls) = (round.tables(), round.waiting_calls());
    let open: Vec<_> = (0..tables.len()).filter(|&t| tables[t].winner().is_none()).collect();
    if !calls.is_empty() && (open.is_empty() || luck.random_bool(0.05)) {
        let roll = calls[luck.random_range(0..calls.len())].roll;
        return if luck.random_bool(0.8) {
            Command::Call { roll }
        } else {
            Command::MissCall { roll }
        };
    }
    if round.bell().is_none() && round.rolls() as usize > 60 * tables.len() {
        return Command::RingBell { by: Ringer::Host };
    }
    // Triples, Buncos and wipeouts are where the rules differ, so the dice favour them.
    let roll = if luck.random_bool(0.1) {
        43 * luck.random_range(0..6)
    } else {
        luck.random_range(0..216)
    };
    Command::Roll {
        table: Table::new(open[luck.random_range(0..open.len())]),
        dice: Dice::from_index(roll),
    }
}

fn present(night: &Night) -> impl Iterator<Item = Player> {
    night.roster().all().map(|(player, _)| player).filter(|&p| night.roster().is_present(p))
}

fn check_seats(night: &Night) {
    let (seating, roster) = (night.seating().unwrap(), night.roster());
    let mut seated: Vec<Player> =
        seating.tables().flat_map(|(_, _, seats)| seats.to_vec()).collect();
    assert_eq!(seating.table_count(), layout(night.rules(), roster.head_count()).len());
    for &player in &seated {
        let (table, seat) = seating.seat_of(player).unwrap();
        assert_eq!(seating.table(table).unwrap().1[seat.index()], player);
        let partner = seating.partner_of(player);
        assert!(!roster.is_ghost(player) || partner.is_some_and(|p| !roster.is_ghost(p)));
    }
    seated.retain(|&player| !roster.is_ghost(player));
    seated.sort_unstable();
    assert!(seated.into_iter().eq(present(night)), "everyone has exactly one seat");
    assert!(
        roster.all().filter(|&(_, kind)| kind == Kind::Ghost).count() <= 3,
        "ghosts are reused"
    );
}

fn check_fresh_partners(night: &Night) {
    let Some(last) = night.round() else { return };
    for player in present(night) {
        let now = night.seating().unwrap().partner_of(player);
        assert!(
            now.is_none() || now != last.seating().partner_of(player),
            "{player:?} keeps {now:?}"
        );
    }
}

fn check_ending(game: &Game) {
    let standings = game.standings();
    for row in &standings {
        let tables = game.results().iter().flat_map(|round| &round.tables);
        let sat =
            tables.flat_map(|table| table.players().map(move |(seat, p)| (p, table.won(seat))));
        let won: Vec<_> =
            sat.filter(|&(p, _)| p == row.player).map(|(_, won)| u32::from(won)).collect();
        assert_eq!(
            (row.totals[Count::Wins], row.totals.rounds()),
            (won.iter().sum(), won.len() as u32)
        );
    }
    for table in game.results().iter().flat_map(|round| &round.tables) {
        let winners = table.players().filter(|&(seat, _)| table.won(seat)).count();
        assert_eq!(winners, if table.partners { 2 } else { 1 }, "one side wins");
    }
    let settled = game.settlement().unwrap();
    let people =
        standings.iter().filter(|row| game.roster().kind(row.player) == Some(Kind::Person));
    let paid: Cents = settled.prizes.iter().flat_map(|award| &award.winners).map(|w| w.cents).sum();
    assert_eq!(settled.pot.total.0, game.rules().stake.0 * people.count() as u64);
    assert_eq!(paid + settled.pot.kept + settled.pot.unawarded, settled.pot.total);
}

fn play(rules: &str, people: usize, unrest: f64, seed: u64) -> Game {
    let mut game = Game::gathered(rules, people);
    let mut luck = ChaCha8Rng::seed_from_u64(seed);
    let mut swapped = false;
    for _ in 0..PATIENCE {
        let logged = game.log.len();
        match game.phase() {
            Phase::Settled => return game,
            phase
                if luck.random_bool(if phase == Phase::Playing {
                    unrest / 30.0
                } else {
                    unrest
                }) =>
            {
                let (before, command) = (game.night.clone(), interruption(&game, &mut luck));
                if game.attempt(command).is_err() {
                    assert!(
                        game.night == before && game.log.len() == logged,
                        "refused {command:?}"
                    );
                }
            }
            _ => game.play(progress(&game, &mut luck)),
        }
        match game.log[logged..].last() {
            Some(Event::Swapped { .. }) => swapped = true,
            Some(Event::Seated { .. }) if !swapped => check_fresh_partners(&game),
            Some(Event::RoundStarted { .. }) => swapped = false,
            _ => {}
        }
        if game.phase() == Phase::Ready {
            check_seats(&game);
        }
    }
    panic!("the night did not end");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_night_ends_in_good_order(
        rules in any_rules(),
        people in prop_oneof![2..10_usize, 2..30_usize],
        unrest in select(&[0.0, 0.3, 0.7]),
        seed: u64,
    ) {
        let game = play(&rules, people, unrest, seed);
        check_ending(&game);
        prop_assert_eq!(verify(&game.record()), Ok(()));

        let stored = serde_json::to_string(&game.log).unwrap();
        let mut replayed = game.at_first.clone();
        for event in serde_json::from_str::<Vec<Event>>(&stored).unwrap() {
            replayed.apply(&event).unwrap();
        }
        prop_assert!(replayed == game.night, "replay differs from the live night");
    }
}
