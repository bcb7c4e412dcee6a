//! Kept money, rounding, pooled places, and prizes that depend on the head count.

use bunco_engine::night::Night;
use bunco_engine::records::{Record, verify};
use bunco_engine::rules::StoredRules;
use bunco_engine::{Cents, Command, Rules};
use serde_json::json;

use crate::support::{Game, p, rules};

const ONE_ROUND: &str = "targets = [6]\nsets = 1\nprize_ties = 'split'";
const YEN: &str = "stake = 500\ncurrency = 'JPY'\nkeep_percent = 1\n\
    prizes = [{for = 'most_wins', share = 2}, {for = 'most_buncos', share = 5}]";

/// Four play one round. Player 3 wins with a Bunco, and 0 and 1 have a triple each.
fn played(rules: Rules) -> Game {
    let mut game = Game::gathered_for(Night::with_rolled_dice(rules), 4);
    game.start();
    game.roll(0, &[222, 123, 333, 123, 123, 666]);
    game
}

fn one_round(text: &str) -> Game {
    played(rules(&format!("{ONE_ROUND}\n{text}")))
}

/// What each prize pays its winners, from a night whose record verifies once it is read back.
fn paid(game: &mut Game) -> Vec<Vec<u64>> {
    let awards = game.settle(0).prizes;
    let record = Record::from_json(json!(game.record()).to_string().as_bytes()).unwrap();
    assert_eq!(verify(&record), Ok(()));
    awards.iter().map(|award| award.winners.iter().map(|it| it.cents.0).collect()).collect()
}

#[test]
fn what_rounding_frees_goes_back_down_the_list() {
    let purse = rules("stake = 8\nround_to = 1").purse(12);
    assert_eq!(purse.prizes, [3400, 2900, 1900, 1400].map(Cents));
}

#[test]
fn those_who_share_get_the_same_and_a_prize_that_cannot_be_evened_up_is_skipped() {
    let mut game = one_round(
        "stake = 5\nround_to = 1\nprizes = [{for = 'most_buncos', amount = 3}, \
         {for = 'most_losses', amount = 8}, {for = 'most_wins', amount = 4.5}, \
         {for = 'most_wipeouts', share = 1}]",
    );
    assert_eq!(paid(&mut game), [vec![300], vec![200; 3], vec![500], vec![]]);
    assert_eq!(game.settlement().unwrap().pot.unawarded, Cents(600));

    let mut record = game.record();
    record.prizes[2].winners[0].cents = Cents(450);
    assert!(verify(&record).unwrap_err().to_string().contains("should pay $5 to P3"));
}

#[test]
fn money_is_kept_from_each_payer_and_prizes_are_offered_by_who_played() {
    let mut game = one_round(
        "stake = 10\nkeep_each = 2\nkeep_percent = 25\nprizes = [\
         {for = 'most_wins', amount = 9, max_players = 3}, {for = 'most_wins', share = 1}, \
         {for = 'draw', amount = 5, min_players = 4}, {for = 'draw', share = 1, min_players = 5}]",
    );
    game.play(Command::SetPaid { player: p(0), paid: false });
    assert_eq!(paid(&mut game), [vec![], vec![1300], vec![500], vec![]]);
    assert_eq!(game.settlement().unwrap().pot.kept, Cents(1200));
    assert!(game.offered_prizes().eq([1, 2]));
    let titles = [3, 4].map(|people| game.rules().prize_title_among(1, people));
    assert_eq!(titles, ["Most wins (2nd place)", "Most wins"]);
}

#[test]
fn those_who_tie_pool_as_many_money_places_as_they_fill() {
    let prizes = "stake = 5\none_prize_each = true\nprizes = [{for = 'most_points', amount = 7}, \
        {for = 'most_points', amount = 6}, {for = 'most_points', amount = 9, min_players = 5}, \
        {for = 'most_points', amount = 4}, {for = 'most_points', amount = 1}]";
    let mut game = Game::started(&format!("{ONE_ROUND}\n{prizes}\ntied_places = 'pool'"), 4);
    game.roll(0, &[222, 123, 333, 123, 612, 123, 666]);
    assert_eq!(paid(&mut game), [vec![700], vec![300; 2], vec![], vec![200; 2], vec![100]]);

    let mut game = Game::started(&format!("{ONE_ROUND}\n{prizes}"), 4);
    game.roll(0, &[222, 123, 333, 123, 612, 123, 666]);
    assert_eq!(paid(&mut game), [vec![700], vec![300; 2], vec![], vec![400], vec![]]);
}

#[test]
fn yen_are_paid_and_kept_whole() {
    assert_eq!(paid(&mut one_round(YEN)), [[56_600], [141_400]]);
    assert_eq!(rules(YEN).purse(3).kept, Cents(1500));
    assert_eq!(rules(&YEN.replace("500", "550")).purse(3).kept, Cents(1600));
}

#[test]
fn a_yen_night_stored_without_round_to_still_settles_to_the_cent() {
    let today = rules(&format!("{ONE_ROUND}\n{YEN}"));
    let mut stored = json!(today);
    stored.as_object_mut().unwrap().remove("round_to").unwrap();
    let StoredRules(stored) = serde_json::from_value(stored).unwrap();
    let mut game = played(stored.clone());
    assert_eq!(paid(&mut game), [[56_571], [141_429]]);
    game.play(Command::SetPaid { player: p(0), paid: false });
    assert_eq!(paid(&mut game), [[42_429], [106_071]]);
    assert_eq!(stored.for_new_night(), today);

    #[allow(deprecated)]
    {
        use bunco_engine::record::{Record, verify};
        let mut game = played(game.rules().clone());
        game.settle(0);
        let file = json!(game.record()).to_string();
        assert_eq!(verify(&Record::from_json(file.as_bytes()).unwrap()), Ok(()));
    }
}

#[test]
fn the_keys_are_written_told_and_left_out_at_their_default() {
    let club = rules(
        "stake = 10\nkeep_each = 2.5\nkept_for = 'Christmas fund'\nround_to = 0.25\n\
         tied_places = 'pool'\nprizes = [{for = 'most_wins', name = 'Étoile'}, \
         {for = 'draw', amount = 10, min_players = 13, max_players = 20}]",
    );
    assert_eq!(rules(&club.to_toml()), club);
    assert_eq!(serde_json::from_value::<StoredRules>(json!(club)).unwrap().0, club);
    assert_eq!(
        club.explain(Some(12)).sections.last().unwrap().lines[..4],
        [
            "Everyone chips in $10. $2.50 of that is set aside: Christmas fund.",
            "Étoile, for most wins.",
            "Lucky draw: $10. Only with 13 to 20 playing.",
            "Prizes are rounded to multiples of $0.25.",
        ]
    );
    let plain = Rules::default().to_toml();
    for key in ["keep_each", "kept_for", "round_to", "tied_places", "name", "_players"] {
        assert!(!plain.contains(key), "{key}");
    }
}

#[test]
fn a_refusal_says_which_prize_is_at_fault() {
    let error = Rules::read(b"prizes = [{for = 'draw'}, {for = 'draw', amount = -1}]").unwrap_err();
    assert_eq!(error.prize, Some(1));
}
