//! Prizes that some groups add, and the host's last word.

use bunco_engine::records::verify;
use bunco_engine::rules::{Count, PrizeFor};
use bunco_engine::{Command, Face, Refusal, Rules};

use crate::support::{Game, p, rules};

fn prizes(kinds: &[&str]) -> String {
    let entries: Vec<_> = kinds.iter().map(|kind| format!("{{for = '{kind}'}}")).collect();
    format!("prize_ties = 'split'\nprizes = [{}]", entries.join(", "))
}

fn winners(game: &mut Game) -> Vec<Vec<usize>> {
    let settled = game.settle(0);
    verify(&game.record()).unwrap();
    let prizes = settled.prizes.iter();
    prizes.map(|award| award.winners.iter().map(|it| it.player.index()).collect()).collect()
}

/// One round of four at 6s, won by player 3.
fn one_round(text: &str) -> Game {
    let mut game = Game::started(&format!("targets = [6]\nsets = 1\n{text}"), 4);
    game.roll(0, &[222, 321, 333, 124, 124, 666]);
    game
}

#[test]
fn a_run_scores_as_usual_and_is_counted_only_for_a_prize() {
    for (kind, runs) in [("most_runs", 2), ("most_wins", 0)] {
        let mut game = Game::started(&format!("targets = [2]\nsets = 1\n{}", prizes(&[kind])), 4);
        game.roll(0, &[312, 123, 445, 222]);
        let totals = game.totals(p(0));
        assert_eq!((totals[Count::Runs], totals[Count::Points]), (runs, 2));
        assert_eq!(winners(&mut game), [[if runs > 0 { 0 } else { 1 }]]);
        assert_eq!(serde_json::to_string(&game.record()).unwrap().contains("runs"), runs > 0);
    }
}

#[test]
fn the_traveler_travels_only_when_it_changes_hands() {
    let text =
        format!("targets = [6]\nsets = 1\ntraveler = 'triple'\n{}", prizes(&["most_travels"]));
    let mut game = Game::started(&text, 2);
    game.roll(0, &[222, 124, 333, 333, 333, 124, 444, 666]);
    assert_eq!([0, 1].map(|it| game.totals(p(it))[Count::Travels]), [2, 1]);
    assert_eq!(winners(&mut game), [[0]]);
}

#[test]
fn streaks_and_rounds_at_the_head_table_are_counted() {
    let kinds = prizes(&["most_wins_in_a_row", "most_head_table"]);
    let mut game = Game::gathered(&format!("sets = 1\nround_ends = 'head_table'\n{kinds}"), 8);
    let (mut at_head, mut streaks, mut best) = ([0; 8], [0; 8], [0; 8]);
    for seat in [0, 1, 1, 0, 0, 1] {
        game.round_won_by(&[seat, 0]);
        for (index, table) in game.results().last().unwrap().tables.iter().enumerate() {
            for (seat, player) in table.players() {
                let at = player.index();
                at_head[at] += u32::from(index == 0);
                streaks[at] = if table.won(seat) { streaks[at] + 1 } else { 0 };
                best[at] = best[at].max(streaks[at]);
            }
        }
    }
    let of = |count| std::array::from_fn::<_, 8, _>(|it| game.totals(p(it))[count]);
    assert_eq!((of(Count::HeadTable), of(Count::WinsInARow)), (at_head, best));
    let most = |counts: [u32; 8]| -> Vec<_> {
        (0..8).filter(|&it| Some(&counts[it]) == counts.iter().max()).collect()
    };
    assert_eq!(winners(&mut game), [most(best), most(at_head)]);
}

#[test]
fn the_last_of_a_roll_is_held_during_play_and_wins_at_the_end() {
    let kinds = prizes(&["last_triple", "last_wipeout", "fewest_buncos", "hosts_choice"]);
    let mut game = Game::started(&format!("targets = [6]\nsets = 1\nwipeout = 'zero'\n{kinds}"), 4);
    assert_eq!(game.holder(PrizeFor::LastTriple), None);
    game.roll(0, &[222, 111, 124]);
    assert_eq!(game.holder(PrizeFor::LastTriple), Some(p(0)));
    game.roll(0, &[333, 124, 666]);
    assert_eq!(game.holder(PrizeFor::LastTriple), Some(p(1)));
    assert_eq!(winners(&mut game), [vec![1], vec![0], vec![0, 1, 3], vec![]]);
}

#[test]
fn losing_can_be_the_aim() {
    let game = one_round("ranking = ['losses', 'points']");
    let order: Vec<_> = game.standings().iter().map(|it| (it.player.index(), it.place)).collect();
    assert_eq!(order, [(0, 1), (1, 1), (2, 3), (3, 4)]);
}

#[test]
fn later_prizes_settle_around_the_winners_that_the_host_names() {
    let mut game = one_round(
        "stake = 5\none_prize_each = true\nprizes = [{for = 'hosts_choice', share = 1}, \
         {for = 'most_points', share = 1}, {for = 'draw', min_players = 5}]",
    );
    assert_eq!(winners(&mut game), [vec![], vec![3], vec![]]);

    game.name_winners(0, Some(&[3, 0, 3])).unwrap();
    assert_eq!(winners(&mut game), [vec![0, 3], vec![1], vec![]]);
    let mut record = game.record();
    assert_eq!(record.prizes[0].winners[0].cents.0, 500);
    assert!(record.prizes[0].named_by_host && !record.prizes[1].named_by_host);
    record.prizes[0].named_by_host = false;
    assert!(verify(&record).is_err());

    game.play(Command::Bar { player: p(0), barred: true });
    assert_eq!(winners(&mut game)[0], [3]);
    assert_eq!(game.name_winners(0, Some(&[0])), Err(Refusal::NotInTheRunning));
    assert_eq!(game.name_winners(0, Some(&[9])), Err(Refusal::NoSuchPlayer));
    assert_eq!(game.name_winners(2, Some(&[1])), Err(Refusal::NoSuchPrize));
    game.name_winners(0, None).unwrap();
    assert_eq!(winners(&mut game), [vec![], vec![3], vec![]]);
}

#[test]
fn a_groups_own_words_replace_the_usual_ones() {
    let kinds: Vec<_> = PrizeFor::ALL.iter().map(|kind| kind.word()).collect();
    let own = rules(&format!(
        "wipeout = 'zero'\npoints.low_triple = 3\n{}\n\
         [words]\ntriple = 'Itty-bitty'\ntraveler = 'boa'\nwipeout = 'snake eyes'",
        prizes(&kinds)
    ));
    let mut said: Vec<_> = own.explain(None).sections.into_iter().flat_map(|it| it.lines).collect();
    said.extend(own.score_buttons(Face::ALL[3]).into_iter().map(|button| button.label));
    said.extend(Count::ALL.iter().map(|&count| own.count_label(count)));
    let said = said.join("\n");
    for usual in ["baby", "fuzzy", "wipeout", "travel"] {
        assert!(!said.to_lowercase().contains(usual), "{said}");
    }
    for words in ["an Itty-bitty", "most Itty-bitties", "holds the boa", "Snake eyes"] {
        assert!(said.contains(words), "{words} is not in {said}");
    }
    assert_eq!(own.counted(Count::Travels, 3), "3 times with the boa");
    assert_eq!(Rules::read(own.to_toml().as_bytes()).unwrap(), own);
    assert!(PrizeFor::ALL.iter().all(|&kind| Rules::default().feat(kind) == kind.title()));
}

#[test]
fn bad_words_and_snatches_are_refused_by_name() {
    for (text, key) in [
        ("words.bunco = 'Yahtzee'", "words.bunco"),
        ("words.triple = 'A name that goes on for far too long'", "words.triple"),
        ("snatch = 101", "snatch"),
        ("snatch = 'dice'", "snatch"),
    ] {
        assert_eq!(Rules::read(text.as_bytes()).unwrap_err().key.as_deref(), Some(key));
    }
}
