use std::collections::BTreeSet;

use bunco_engine::prizes::{Pot, Settlement};
use bunco_engine::{Cents, Command, Kind, RollOff};

use crate::support::{Game, dice, p, rules};

/// One round at one table, at 6s. Player 3 wins with a Bunco; 0 and 1 have a triple each.
fn one_round(text: &str) -> Game {
    let mut game = Game::started(&format!("targets = [6]\nsets = 1\n{text}"), 4);
    game.roll(0, &[222, 123, 333, 123, 123, 666]);
    game
}

fn payouts(settlement: &Settlement) -> Vec<Vec<(usize, u64)>> {
    let prizes = settlement.prizes.iter();
    prizes
        .map(|award| award.winners.iter().map(|w| (w.player.index(), w.cents.0)).collect())
        .collect()
}

#[test]
fn ties_split_to_the_cent_and_what_nobody_wins_is_unawarded() {
    let settled = one_round(
        "stake = 7.51\nkeep_percent = 33\nprizes = [{for = 'most_wins', amount = 5}, \
         {for = 'most_losses', share = 2}, {for = 'most_wipeouts', share = 1}]",
    )
    .settle(0);
    // 30.04 less 9.91 kept and 5.00 fixed leaves 15.13: 10.09 and 5.04.
    assert_eq!(payouts(&settled), [vec![(3, 500)], vec![(0, 337), (1, 336), (2, 336)], vec![]]);
    let Pot { total, kept, unawarded, .. } = settled.pot;
    assert_eq!([total, kept, unawarded], [3004, 991, 504].map(Cents));
}

#[test]
fn fixed_amounts_are_scaled_down_to_the_pot() {
    let rules = rules(
        "stake = 5\nprizes = [{for = 'most_wins', amount = 20}, {for = 'traveler', amount = 10}, \
         {for = 'draw', share = 1}]",
    );
    let (short, ample) = (rules.purse(4), rules.purse(7));
    assert_eq!((short.prizes, short.scaled_down), ([1333, 667, 0].map(Cents).to_vec(), true));
    assert_eq!((ample.prizes, ample.scaled_down), ([2000, 1000, 500].map(Cents).to_vec(), false));
}

#[test]
fn winners_are_passed_over_but_not_for_a_forfeit() {
    let settled = one_round(
        "one_prize_each = true\nprizes = [{for = 'most_points'}, {for = 'most_points'}, \
         {for = 'traveler'}, {for = 'first_bunco', forfeit = 'Dishes'}, \
         {for = 'fewest_points', forfeit = 'Snacks'}, {for = 'draw'}]",
    )
    .settle(0);
    let winners: [&[_]; 6] = [&[(3, 0)], &[(0, 0), (1, 0)], &[], &[(3, 0)], &[(2, 0)], &[(2, 0)]];
    assert_eq!(payouts(&settled), winners);
}

#[test]
fn the_better_place_wins_a_tie_unless_the_rules_split_it() {
    for (ties, winners) in [("ranking", 2), ("split", 3), ("roll_off", 1)] {
        let text = format!(
            "ranking = ['points']\nprize_ties = '{ties}'\nprizes = [{{for = 'most_losses'}}]"
        );
        let award = &one_round(&text).settle(0).prizes[0];
        assert_eq!((award.tied.len(), award.winners.len()), (3, winners), "{ties}");
    }
}

#[test]
fn a_gift_is_rolled_for_by_the_documented_method() {
    let mut game = one_round("prizes = [{for = 'most_triples', gift = 'Wine'}]");
    let standings = game.standings();
    let race = game.settle(7).prizes.remove(0).roll_off.unwrap();
    // Worked out apart from the engine, with Python's hashlib.
    assert_eq!(race.players, [0, 1].map(p));
    let rolls: Vec<_> = race.rolls.iter().map(|roll| roll.dice).collect();
    assert_eq!(
        rolls,
        [634, 453, 412, 534, 164, 542, 443, 316, 533, 443, 232, 231, 163, 642, 254, 664, 513, 162]
            .map(dice)
    );
    assert_eq!(race.winner, p(1));
    assert!(race.rolls.last().unwrap().total >= RollOff::GOAL);
    assert_eq!(game.standings(), standings);
}

#[test]
fn a_roll_off_settles_first_place_only() {
    let mut game = Game::gathered("preset = 'winning-moves'\ntargets = [1]", 8);
    game.round_won_by(&[0, 0]);
    let places = |game: &Game| game.standings().iter().map(|row| row.place).collect::<Vec<_>>();
    assert_eq!(places(&game), [1, 1, 1, 1, 5, 5, 5, 5]);
    let settled = game.settle(1);
    assert_eq!(places(&game), [1, 2, 2, 2, 5, 5, 5, 5]);
    let champion = game.standings()[0].player;
    assert_eq!(payouts(&settled), [[(champion.index(), 0)]]);
    assert_eq!(settled.first_place.unwrap().winner, champion);
}

#[test]
fn only_people_who_played_pay_in_and_win() {
    let mut game = Game::gathered(
        "targets = [6]\nsets = 1\nstake = 5\nprizes = [{for = 'most_points', share = 1}]",
        2,
    );
    game.play(Command::Arrive { kind: Kind::Computer });
    game.leave(1);
    game.start();
    game.arrive();
    game.roll(0, &[612, 123, 666]);
    assert_eq!(payouts(&game.settle(0)), [[(0, 500)]]);
    assert!(game.standings().iter().map(|row| row.player).eq([2, 0].map(p)));
}

#[test]
fn fixed_amounts_come_out_of_what_is_not_kept() {
    let purse =
        rules("stake = 5\nkeep_percent = 50\nprizes = [{for = 'draw', amount = 15}]").purse(4);
    assert_eq!((purse.prizes, purse.scaled_down), (vec![Cents(1000)], true));
}

#[test]
fn a_clear_leader_does_not_roll_off() {
    assert_eq!(one_round("ranking = ['wins', 'roll_off']").settle(0).first_place, None);
}

#[test]
fn a_draw_can_fall_to_anyone_without_a_prize() {
    let drawn = |seed| {
        let settled = one_round("prizes = [{for = 'most_wins'}, {for = 'draw'}]").settle(seed);
        settled.prizes[1].winners[0].player
    };
    assert_eq!((0..12).map(drawn).collect::<BTreeSet<_>>(), [0, 1, 2].map(p).into());
}

#[test]
fn the_fuzzy_die_has_no_runner_up_and_a_prize_without_money_no_payout() {
    let settled = one_round("prizes = [{for = 'traveler'}, {for = 'traveler'}]").settle(0);
    assert_eq!(payouts(&settled), [[(3, 0)], [(3, 0)]]);
    assert_eq!(settled.payouts(), []);
}
