use std::collections::{HashMap, HashSet};

use bunco_engine::night::Phase;
use bunco_engine::rules::Count;
use bunco_engine::{Command, Kind, Refusal, Seed, Simulation, Table, layout};

use crate::support::{Game, p, rules};

#[test]
fn tables_follow_from_the_head_count() {
    // Each table's seats, sides, goal and ghosts.
    let cases: [(&str, usize, &[[usize; 4]]); 8] = [
        ("", 1, &[]),
        ("", 4, &[[4, 4, 21, 0]]),
        ("", 5, &[[4, 2, 21, 1], [4, 2, 21, 2]]),
        ("teams = 'always'", 2, &[[4, 2, 21, 2]]),
        ("short_tables = 'individual'", 6, &[[4, 2, 21, 0], [2, 2, 11, 0]]),
        ("short_tables = 'individual'", 9, &[[4, 2, 21, 0], [3, 3, 11, 0], [2, 2, 11, 0]]),
        ("teams = 'never'\ntable_size = 6", 7, &[[4, 4, 21, 0], [3, 3, 21, 0]]),
        ("teams = 'never'\ntable_size = 2", 5, &[[3, 3, 21, 0], [2, 2, 21, 0]]),
    ];
    for (text, people, expected) in cases {
        let plans = layout(&rules(text), people);
        let shapes: Vec<_> =
            plans.iter().map(|t| [t.seats, t.sides(), t.goal as usize, t.ghosts]).collect();
        assert_eq!(shapes, expected, "{people} with {text}");
    }
}

#[test]
fn a_room_holds_two_to_a_thousand() {
    assert_eq!(
        Game::gathered("", 1).attempt(Command::Seat { draw: None }),
        Err(Refusal::TooFewPlayers)
    );
    let mut full = Game::gathered("", 1000);
    assert_eq!(full.attempt(Command::Arrive { kind: Kind::Computer }), Err(Refusal::RoomFull));
    full.leave(0);
    full.arrive();
    assert_eq!(full.attempt(Command::Return { player: p(0) }), Err(Refusal::RoomFull));
}

#[test]
fn a_seed_draws_the_first_seats() {
    let drawn = |seed| {
        let mut game = Game::gathered("", 12);
        game.play(Command::Seat { draw: Some(Seed::from(seed)) });
        game.seats()
    };
    assert_eq!(drawn(1), drawn(1));
    assert_ne!(drawn(1), drawn(2));
}

#[test]
fn each_movement_sends_winners_and_losers_its_own_way() {
    // The even numbers win at every table.
    let cases = [
        ("movement = 'winners_up'", [[0, 2, 4, 6], [5, 7, 8, 10], [1, 3, 9, 11]]),
        ("movement = 'ladder'", [[0, 2, 4, 6], [1, 3, 8, 10], [5, 7, 9, 11]]),
        ("movement = 'losers_move'", [[0, 2, 9, 11], [1, 3, 4, 6], [5, 7, 8, 10]]),
        ("movement = 'winners_move'", [[1, 3, 4, 6], [5, 7, 8, 10], [0, 2, 9, 11]]),
        ("movement = 'stay'", [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]),
        ("move_every = 2", [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]),
    ];
    for (text, expected) in cases {
        let mut game = Game::gathered(text, 12);
        game.round_won_by(&[0, 0, 0]);
        game.seat();
        assert_eq!(game.company(), expected, "{text}");
    }
}

#[test]
fn short_tables_keep_their_sizes_in_a_room_of_partners() {
    let mut game = Game::gathered("short_tables = 'individual'\nmovement = 'ladder'", 9);
    game.round_won_by(&[0, 1, 1]);
    game.seat();
    assert_eq!(game.company(), [&[0, 2, 4, 5][..], &[1, 3, 8], &[6, 7]]);
}

#[test]
fn a_table_left_over_joins_the_pod_before_it() {
    let pods = |count| -> Vec<_> {
        let rules = rules("pod_tables = 3");
        let ends = (0..count).map(|table| rules.pod(Table::new(table), count).into_inner());
        ends.map(|(head, last)| (head.index(), last.index())).collect()
    };
    assert_eq!(pods(1), [(0, 0)]);
    assert_eq!(pods(4), [(0, 3); 4]);
    assert_eq!(pods(5), [(0, 2), (0, 2), (0, 2), (3, 4), (3, 4)]);
}

#[test]
fn mix_has_everyone_partner_everyone_once() {
    for people in (4..=48).step_by(4) {
        let text = "movement = 'mix'\nteams = 'always'\ngoal = 1\nsets = 8";
        let night = Simulation::new(rules(text), people).run(1, |_, _| {}).unwrap().night;
        let mut pairs = HashSet::new();
        for table in night.results()[..people - 1].iter().flat_map(|round| &round.tables) {
            pairs.extend(table.players().map(|(seat, a)| (a, table.seats[(seat.index() + 2) % 4])));
        }
        assert_eq!(pairs.len(), people * (people - 1), "{people} players");
    }
}

#[test]
fn opening_is_shared_out() {
    let mut game = Game::gathered("movement = 'stay'", 8);
    let mut opened = [0; 8];
    for _ in 0..12 {
        game.round_won_by(&[0, 0]);
        for seats in game.seats() {
            opened[seats[0]] += 1;
        }
    }
    assert_eq!(opened, [3; 8]);
}

#[test]
fn an_arrival_takes_a_ghosts_seat_and_a_leaver_gives_it_back() {
    let mut game = Game::gathered("", 7);
    game.seat();
    game.arrive();
    assert_eq!(game.attempt(Command::StartRound { wild: None }), Err(Refusal::NotSeated));
    game.seat();
    assert_eq!(game.seats(), [[0, 1, 2, 3], [4, 5, 6, 8]]);
    game.leave(1);
    game.seat();
    assert_eq!(game.seats(), [[0, 7, 2, 3], [4, 5, 6, 8]]);
}

#[test]
fn opening_or_closing_a_table_moves_as_few_as_it_can() {
    let mut game = Game::gathered("", 8);
    game.seat();
    game.arrive();
    game.seat();
    assert_eq!(game.company(), [&[0, 1, 2, 3][..], &[4, 5, 6], &[7, 8]]);
    game.leave(0);
    game.seat();
    assert_eq!(game.company(), [[1, 2, 3, 7], [4, 5, 6, 8]]);

    let mut singles = Game::gathered("teams = 'never'", 8);
    singles.seat();
    singles.leave(0);
    singles.seat();
    assert_eq!(singles.company(), [&[1, 2, 3][..], &[4, 5, 6, 7]]);
}

#[test]
fn someone_who_leaves_in_mid_round_is_rolled_for_and_keeps_her_results() {
    let mut game = Game::started("", 2);
    game.leave(0);
    game.roll(0, &[111]);
    assert_eq!((game.standings()[0].player, game.totals(p(0))[Count::Buncos]), (p(0), 1));
    assert_eq!(game.attempt(Command::Seat { draw: None }), Err(Refusal::TooFewPlayers));
    game.play(Command::Return { player: p(0) });
    game.start();
    assert_eq!(game.phase(), Phase::Playing);
}

#[test]
fn the_host_can_swap_anyone_short_of_pairing_two_ghosts() {
    let mut game = Game::gathered("", 6);
    game.seat();
    assert_eq!(game.seats(), [[0, 1, 2, 6], [3, 4, 5, 7]]);
    assert_eq!(game.attempt(Command::Swap { a: p(1), b: p(7) }), Err(Refusal::GhostPartners));
    game.play(Command::Swap { a: p(0), b: p(7) });
    assert_eq!(game.seats(), [[7, 1, 2, 6], [3, 4, 5, 0]]);
}

#[test]
fn only_partners_can_be_left_a_short_table() {
    let short =
        |text| -> Vec<_> { (0..10).filter(|&n| rules(text).leaves_a_short_table(n)).collect() };
    assert_eq!(short(""), [5, 6, 7, 9]);
    assert_eq!(short("teams = 'always'"), [2, 3, 5, 6, 7, 9]);
    assert!(short("teams = 'never'").is_empty());
}

#[test]
fn opening_is_shared_at_a_lone_table_of_partners_and_among_individuals() {
    for (text, tables) in [("teams = 'always'", 1), ("teams = 'never'\nmovement = 'stay'", 2)] {
        let mut game = Game::gathered(text, 4 * tables);
        let mut openers = HashSet::new();
        for _ in 0..4 {
            game.round_won_by(&vec![0; tables]);
            openers.extend(game.seats().iter().map(|seats| seats[0]));
        }
        assert_eq!(openers.len(), 4 * tables, "{text}");
    }
}

#[test]
fn each_table_takes_its_least_played_pairing_but_never_the_last_rounds() {
    let night = Simulation::new(rules("goal = 1\nsets = 6"), 8).run(1, |_, _| {}).unwrap().night;
    let mut rounds_together = HashMap::<_, Vec<usize>>::new();
    for (round, result) in night.results().iter().enumerate() {
        for table in &result.tables {
            let pair = |a: usize, b: usize| {
                (table.seats[a].min(table.seats[b]), table.seats[a].max(table.seats[b]))
            };
            let seated = [pair(0, 2), pair(1, 3)];
            let played = |pairs: [_; 2]| {
                let rounds: Vec<_> =
                    pairs.iter().filter_map(|it| rounds_together.get(it)).flatten().collect();
                rounds.iter().all(|&past| past + 1 != round).then_some(rounds.len())
            };
            let pairings = [seated, [pair(0, 1), pair(2, 3)], [pair(0, 3), pair(1, 2)]];
            assert_eq!(
                played(seated),
                pairings.into_iter().filter_map(played).min(),
                "round {round}"
            );
            for pair in seated {
                rounds_together.entry(pair).or_default().push(round);
            }
        }
    }
}

#[test]
fn mix_seats_any_head_count_and_brings_everyone_together() {
    for text in ["", "short_tables = 'individual'", "teams = 'never'\ntable_size = 3"] {
        for people in [5, 7, 9] {
            let rules =
                rules(&format!("movement = 'mix'\ngoal = 1\nsmall_goal = 1\nsets = 3\n{text}"));
            let night = Simulation::new(rules, people).run(1, |_, _| {}).unwrap().night;
            let tables = night.results().iter().flat_map(|round| &round.tables);
            let met: HashSet<_> = tables
                .filter(|table| table.seats.contains(&p(0)))
                .flat_map(|table| &table.seats)
                .collect();
            assert!((0..people).all(|other| met.contains(&p(other))), "{people} with {text}");
        }
    }
}

#[test]
fn seats_are_given_once_and_only_between_rounds() {
    let seat = Command::Seat { draw: None };
    let mut game = Game::started("targets = [6]", 2);
    assert_eq!(game.attempt(seat), Err(Refusal::RoundInPlay));
    game.roll(0, &[666]);
    game.seat();
    assert_eq!(game.attempt(seat), Err(Refusal::AlreadySeated));
    game.round_won_by(&[0]);
    assert_eq!(game.attempt(seat), Err(Refusal::NoRoundsLeft));
}

#[test]
fn nobody_leaves_or_comes_back_twice() {
    let mut game = Game::gathered("", 2);
    game.leave(0);
    assert_eq!(game.attempt(Command::Leave { player: p(0) }), Err(Refusal::AlreadyLeft));
    assert_eq!(game.attempt(Command::Return { player: p(1) }), Err(Refusal::AlreadyHere));
}

#[test]
fn there_is_room_for_ghosts_when_there_is_none_for_people() {
    assert_eq!(Game::started("", 999).seats().concat().len(), 1_000);

    let mut game = Game::gathered("", 5);
    for player in 5..10_000 {
        game.arrive();
        game.leave(player);
    }
    assert_eq!(game.attempt(Command::Arrive { kind: Kind::Person }), Err(Refusal::RoomFull));
    game.seat();
    assert_eq!(game.seats().concat().len(), 8);
}

#[test]
fn mix_keeps_to_its_pods_with_three_ghosts_or_odd_tables() {
    for (text, people, leavers) in
        [("", 16, &[0, 1, 4][..]), ("teams = 'never'\ntable_size = 3", 12, &[])]
    {
        let mut game = Game::gathered(&format!("movement = 'mix'\npod_tables = 2\n{text}"), people);
        game.seat();
        leavers.iter().for_each(|&player| game.leave(player));
        for round in 0..12 {
            game.round_won_by(&[0; 4]);
            let mut second_pod = game.company()[2..].concat();
            second_pod.sort_unstable();
            assert!(second_pod.into_iter().eq(people / 2..people), "round {round} with {text}");
        }
    }
}
