//! The bell and what follows it. The target is 6 throughout: 123 misses and 612 scores one.

use bunco_engine::night::{Event, Phase};
use bunco_engine::rules::Count;
use bunco_engine::{Bell, Command, Face, Refusal, Ringer, Side, Simulation, Stage, Table};

use crate::support::{Game, dice, p, rules};

fn sixes(rules: &str, people: usize) -> Game {
    Game::started(&format!("targets = [6]\n{rules}"), people)
}

fn bell(game: &Game) -> Option<Bell> {
    game.round().unwrap().bell()
}

#[test]
fn only_the_head_table_races_and_its_bell_stops_the_room() {
    let mut game = sixes("", 8);
    game.roll(1, &[666, 666, 123, 612]);
    assert_eq!((game.table(1).scores(), game.table(1).stage()), (&[42, 1][..], Stage::Open));
    game.roll(0, &[123, 666]);
    assert_eq!(bell(&game), Some(Bell { after: 6, by: Ringer::Table }));
    assert_eq!((game.winner(0), game.winner(1), game.phase()), (Some(1), Some(0), Phase::Seating));
    let [roller, partner] = [4, 6].map(|player| game.totals(p(player)));
    assert_eq!((roller[Count::Wins], roller[Count::Points], roller[Count::Buncos]), (1, 42, 2));
    assert_eq!((partner[Count::Wins], partner[Count::Points], partner[Count::Buncos]), (1, 42, 0));
    assert_eq!(game.traveler(), Some(p(1)));
}

#[test]
fn any_table_can_ring() {
    let mut game = sixes("round_ends = 'any_table'", 8);
    game.roll(0, &[612]);
    game.roll(1, &[666]);
    assert_eq!(game.phase(), Phase::Seating);
}

#[test]
fn each_table_plays_to_its_goal_without_a_bell() {
    let mut game = sixes("round_ends = 'each_table'\nshort_tables = 'individual'", 7);
    game.roll(0, &[666]);
    let late = Command::Roll { table: Table::HEAD, dice: dice(612) };
    assert_eq!(game.attempt(late), Err(Refusal::TableClosed));
    game.roll(1, &[123, 123, 222, 222, 612]);
    assert_eq!((game.winner(1), bell(&game), game.phase()), (Some(2), None, Phase::Seating));
}

#[test]
fn nobody_races_against_a_timer_and_the_bell_rings_once() {
    let timer = Command::RingBell { by: Ringer::Timer };
    assert_eq!(sixes("", 8).attempt(timer), Err(Refusal::NoTimer));

    let mut game = sixes("round_ends = 'timer'", 8);
    game.roll(0, &[666]);
    assert_eq!(game.winner(0), None);
    game.play(timer);
    assert_eq!((game.winner(0), game.table(1).stage()), (Some(0), Stage::RollingOff));
    assert_eq!(game.attempt(timer), Err(Refusal::BellAlreadyRung));
}

#[test]
fn a_bunco_can_ring_and_can_win_from_behind() {
    let mut game = sixes("bunco_rings = true\nbunco_wins = true\npoints.bunco = 1", 8);
    game.roll(1, &[222, 123, 666]);
    assert_eq!((game.table(1).scores(), game.winner(1)), (&[5, 1][..], Some(1)));
    game.roll(0, &[222, 123, 666]);
    assert_eq!((game.winner(0), bell(&game).unwrap().after), (Some(1), 3));
}

#[test]
fn the_holder_finishes_her_turn_and_the_goal_no_longer_matters() {
    let mut game = sixes("at_bell = 'finish_turn'", 2);
    game.roll(0, &[612, 123]);
    game.ring();
    game.roll(0, &[666, 612]);
    assert_eq!(game.table(0).stage(), Stage::Finishing);
    game.roll(0, &[123]);
    assert_eq!(game.winner(0), Some(1));
}

#[test]
fn everyone_gets_a_turn_after_an_early_bell() {
    let mut game = sixes("at_bell = 'everyone_rolls'", 4);
    game.roll(0, &[612, 123]);
    game.ring();
    game.roll(0, &[123, 123, 661]);
    assert_eq!(game.winner(0), None);
    game.roll(0, &[123]);
    assert_eq!(game.winner(0), Some(3));
}

#[test]
fn a_circuit_skips_sides_that_are_not_tied_and_repeats() {
    let mut game = sixes("", 4);
    game.roll(0, &[612, 123, 123, 612, 123, 612, 123, 123]);
    game.ring();
    assert_eq!(game.table(0).holder(), Some(p(2)));
    game.roll(0, &[612, 123, 123, 612, 123]);
    assert!(game.table(0).contenders().eq([0, 2].map(Side::new)));
    game.roll(0, &[612, 123]);
    assert_eq!((game.table(0).holder(), game.winner(0)), (Some(p(0)), None));
    game.roll(0, &[123]);
    assert_eq!((game.table(0).scores(), game.winner(0)), (&[2, 0, 3, 1][..], Some(2)));
}

#[test]
fn sudden_death_compares_after_every_roll() {
    let mut game = sixes("tie = 'sudden_death'\nwipeout = 'zero'", 2);
    game.roll(0, &[612, 123, 612]);
    game.ring();
    game.roll(0, &[123, 111]);
    assert_eq!((game.table(0).scores(), game.winner(0)), (&[0, 1][..], Some(1)));
    assert_eq!(game.totals(p(0))[Count::Wipeouts], 1);
}

#[test]
fn a_ghost_is_rolled_for_and_credits_its_partner_or_nobody() {
    for (credit, buncos, traveler) in [("partner", 1, 5), ("nobody", 0, 4)] {
        let mut game = sixes(&format!("ghost_credit = '{credit}'"), 7);
        game.roll(1, &[666, 123, 123, 123]);
        assert_eq!((game.table(1).holder(), game.table(1).roller()), (Some(p(7)), Some(p(5))));
        game.roll(1, &[666]);
        assert_eq!(game.table(1).scores(), [21, 21]);
        assert_eq!(
            (game.totals(p(5))[Count::Buncos], game.traveler()),
            (buncos, Some(p(traveler)))
        );
    }
}

#[test]
fn the_traveler_follows_what_the_rules_name() {
    for (earns, holder) in
        [("'triple'", Some(2)), ("'wipeout'", Some(1)), ("4", Some(0)), ("'off'", None)]
    {
        let mut game = sixes(&format!("traveler = {earns}\nwipeout = 'zero'"), 4);
        game.roll(0, &[444, 123, 111, 123, 555, 123, 666]);
        assert_eq!(game.traveler(), holder.map(p), "{earns}");
    }
}

#[test]
fn only_a_wild_round_takes_a_pick() {
    let four = Command::StartRound { wild: Face::new(4) };
    let mut game = Game::gathered("targets = ['wild', 1]", 2);
    game.seat();
    assert_eq!(game.attempt(Command::StartRound { wild: None }), Err(Refusal::PickNeeded));
    game.play(four);
    game.roll(0, &[444]);
    game.seat();
    assert_eq!(game.attempt(four), Err(Refusal::TargetIsSet));
}

#[test]
fn a_set_can_be_added_until_the_night_is_settled() {
    let mut game = sixes("sets = 1", 2);
    game.roll(0, &[666]);
    game.play(Command::AddSet);
    assert_eq!((game.round_number(), game.round_count()), (2, 2));
    game.round_won_by(&[0]);
    game.settle(0);
    assert_eq!(game.attempt(Command::AddSet), Err(Refusal::NightOver));
    let mut long = sixes("sets = 19", 2);
    long.play(Command::AddSet);
    assert_eq!(long.attempt(Command::AddSet), Err(Refusal::TooManySets));
}

#[test]
fn ending_in_mid_round_drops_that_round() {
    let mut game = sixes("sets = 3", 8);
    assert_eq!(game.attempt(Command::EndEarly), Err(Refusal::NothingPlayed));
    game.roll(1, &[612]);
    game.roll(0, &[666]);
    let standings = game.standings();
    game.start();
    game.roll(1, &[666]);
    game.play(Command::EndEarly);
    assert_eq!((game.standings(), game.traveler()), (standings, Some(p(0))));
    assert_eq!((game.phase(), game.round_number(), game.round_count()), (Phase::Played, 1, 1));
}

#[test]
fn a_table_tells_whether_it_races_and_what_it_last_rolled() {
    let mut game = sixes("", 8);
    game.roll(1, &[123, 661]);
    let last = game.table(1).last_roll().unwrap();
    assert_eq!((last.seat.index(), last.dice, last.scored.points), (1, dice(661), 2));
    assert_eq!(
        [0, 1].map(|t| (game.table(t).races(), game.table(t).rolls())),
        [(true, 0), (false, 2)]
    );
}

#[test]
fn a_bunco_that_wins_nothing_still_rings() {
    let mut game = sixes("bunco_rings = true", 8);
    game.roll(1, &[666]);
    assert_eq!(bell(&game), Some(Bell { after: 1, by: Ringer::Table }));
}

#[test]
fn the_target_is_the_one_picked_and_stays_when_the_night_is_over() {
    let mut game = Game::gathered("targets = ['wild']\nsets = 1", 2);
    game.seat();
    game.play(Command::StartRound { wild: Face::new(4) });
    assert_eq!(game.target().face(), Face::new(4));
    game.roll(0, &[444]);
    assert_eq!((game.phase(), game.target().face()), (Phase::Played, Face::new(4)));
}

#[test]
fn a_timer_rings_on_time_and_simulated_players_forget_one_call_in_ten() {
    let text = "round_ends = 'timer'\nround_seconds = 400\nmust_call = true";
    let (mut called, mut missed) = (0, 0);
    let played = Simulation::new(rules(text), 100).run(1, |_, event| {
        called += u32::from(matches!(event, Event::Called { .. }));
        missed += u32::from(matches!(event, Event::CallMissed { .. }));
    });
    // Each of 25 tables rolls every four seconds.
    let bell = played.unwrap().night.round().unwrap().bell();
    assert_eq!(bell, Some(Bell { after: 2_500, by: Ringer::Timer }));
    assert!((5 * missed..20 * missed).contains(&called), "{missed} against {called}");
}
