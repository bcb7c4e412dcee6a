//! House rules in plain English.

use bunco_engine::Preset;

use crate::support::rules;

fn told(file: &str, players: Option<usize>) -> String {
    let sections = rules(file).explain(players).sections;
    sections.iter().map(|it| format!("{}: {}\n", it.heading, it.lines.join(" "))).collect()
}

#[test]
fn every_preset_fits_on_a_wall_and_shows_no_keys() {
    for preset in Preset::ALL {
        let text = told(&format!("preset = '{}'", preset.word()), None);
        assert!(text.split_whitespace().count() < 300, "{text}");
        assert!(!text.contains('_'), "{text}");
    }
}

#[test]
fn every_key_changes_what_is_told() {
    for (base, change) in [
        ("", "targets = [2, 'wild']"),
        ("", "sets = 3"),
        ("", "goal = 22"),
        ("", "points.one = 2"),
        ("", "points.two = 3"),
        ("", "points.low_triple = 0"),
        ("", "points.high_triple = 9"),
        ("", "points.bunco = 6"),
        ("", "triple_ends_turn = true"),
        ("", "wipeout = 'zero'"),
        ("", "teams = 'always'"),
        ("teams = 'never'", "table_size = 5"),
        ("", "short_tables = 'individual'"),
        ("short_tables = 'individual'", "small_goal = 9"),
        ("", "round_ends = 'any_table'"),
        ("round_ends = 'timer'", "round_seconds = 90"),
        ("", "bunco_rings = true"),
        ("", "bunco_wins = true"),
        ("", "at_bell = 'everyone_rolls'"),
        ("", "tie = 'sudden_death'"),
        ("", "movement = 'mix'"),
        ("", "move_every = 2"),
        ("", "pod_tables = 3"),
        ("", "ghost_credit = 'nobody'"),
        ("", "traveler = 4"),
        ("", "must_call = true"),
        ("", "ranking = ['points']"),
        ("", "stake = 5"),
        ("stake = 5", "currency = 'GBP'"),
        ("stake = 5", "keep_percent = 10"),
        ("stake = 5", "keep_each = 1"),
        ("stake = 5\nkeep_each = 1", "kept_for = 'Snacks'"),
        ("stake = 5", "round_to = 1"),
        (
            "prizes = [{for = 'most_wins', share = 2}, {for = 'most_wins', share = 1}]",
            "tied_places = 'pool'",
        ),
        ("", "prizes = []"),
        ("", "prize_ties = 'split'"),
        ("", "one_prize_each = true"),
    ] {
        assert_ne!(told(base, None), told(&format!("{base}\n{change}"), None), "{change}");
    }
}

#[test]
fn the_classic_rules_are_told_word_for_word() {
    let expected = "\
        The game: Play 2 sets of 6 rounds. The target starts at 1 and goes up each round, to 6. \
        Play in teams of two, sitting across from your partner. A ghost fills any empty seat. Its \
        partner rolls for it, and gets the credit for its Buncos. Roll three dice. Keep rolling \
        while you score, then pass them to the left.\n\
        Scoring: One die on the target scores 1 point, and two score 2. Three on the target is a \
        Bunco: 21 points. Three of any other number is a Baby Bunco, worth 5 points.\n\
        Ending a round: The first team to 21 at the head table wins there and rings the bell. \
        Other tables keep playing past 21 until it rings. At the bell, stop rolling. The highest \
        score at each table wins. If it is a tie, each tied player takes one more turn, until one \
        side leads.\n\
        Between rounds: Winners move up a table and losers stay. At the head table, winners stay \
        and losers go to the last table. Take a new partner every round.\n\
        Winning: First place goes to the most rounds won. A tie is settled by the most Buncos. \
        Whoever last rolled a Bunco holds the fuzzy die.\n\
        Prizes: Everyone chips in $5. $1 of that is set aside. Most wins: 35% of what is left. Most \
        Buncos: 30% of what is left. Most losses: 20% of what is left. Holding the fuzzy die: 15% \
        of what is left. A tied prize goes to whoever finished higher. If still tied, they share \
        it.\n";
    assert_eq!(told("stake = 5\nkeep_each = 1", Some(14)), expected);
}

#[test]
fn head_to_head_with_a_partner_never_says_that_there_are_none() {
    for players in [None, Some(2), Some(4)] {
        let text = told("preset = 'head-to-head'\nteams = 'always'", players);
        assert!(text.contains("Play in teams of two"), "{text}");
        assert!(!text.contains("themselves") && !text.contains("without partners"), "{text}");
    }
    // A game against the computer shows the blurb, and chooses partners apart from the preset.
    assert!(Preset::ALL.iter().all(|preset| !preset.blurb().contains("partner")));
}

#[test]
fn a_head_count_drops_what_cannot_come_up() {
    let two = told("preset = 'head-to-head'", Some(2));
    assert!(two.contains("The first player to 21 wins the round."), "{two}");
    for word in ["table", "bell", "partner", "ghost", "fuzzy", "Prizes"] {
        assert!(!two.contains(word), "{word} in {two}");
    }
    assert!(told("", Some(11)).contains("ghost"));
    assert!(!told("", Some(12)).contains("ghost"));
    assert!(told("preset = 'winning-moves'", Some(5)).contains("first player to 11"));
}

#[test]
fn prizes_are_told_with_their_worth() {
    let file = "stake = 2.5\nprizes = [{ for = 'traveler', amount = 20 },
        { for = 'most_wins', share = 2 }, { for = 'most_wins', share = 1 }]";
    let text = told(file, Some(8));
    for line in ["chips in $2.50", "fuzzy die: $20.", "(2nd place): about 33% of what is left"] {
        assert!(text.contains(line), "{line} in {text}");
    }
    assert!(!text.contains("too small"));
    assert!(told(file, Some(7)).contains("With 7 playing the pot is too small"));
}

#[test]
fn each_rule_is_told_when_it_applies_and_not_otherwise() {
    // A phrase, a room in which it is said, and one in which it is not.
    for (phrase, said, unsaid) in [
        ("Four or fewer", ("", None), ("teams = 'always'", None)),
        ("table of two or three", ("short_tables = 'individual'", Some(7)), ("", Some(8))),
        ("head table picks", ("preset = 'wild'", Some(8)), ("preset = 'wild'", Some(4))),
        ("always 3", ("targets = [3, 3]", None), ("targets = [3, 4]", None)),
        ("starts at 2 and goes up", ("targets = [2, 3, 4]", None), ("targets = [2, 4, 5]", None)),
        (
            "nothing below the target and 5 points above",
            ("points.low_triple = 0", None),
            ("", None),
        ),
        ("It ends your turn", ("triple_ends_turn = true", None), ("points.low_triple = 0", None)),
        ("and your turn ends", ("wipeout = 'zero_and_pass'", None), ("wipeout = 'zero'", None)),
        (
            "unless the target is 1",
            ("wipeout = 'zero'", None),
            ("wipeout = 'zero'\ntargets = [2]", None),
        ),
        (
            "Any Bunco rings",
            ("bunco_rings = true\ngoal = 22", Some(2)),
            ("bunco_rings = true", Some(2)),
        ),
        ("at each table wins", ("", Some(8)), ("round_ends = 'timer'", Some(2))),
        ("after 2 minutes.", ("round_ends = 'timer'\nround_seconds = 120", None), ("", None)),
        ("1 minute and 5 seconds", ("round_ends = 'timer'\nround_seconds = 65", None), ("", None)),
        ("only after every", ("move_every = 2", None), ("", None)),
        ("every 21st round", ("move_every = 21", None), ("", None)),
        ("every 113th round", ("move_every = 113", None), ("", None)),
        ("every 3rd round", ("move_every = 3", None), ("", None)),
        ("your own group", ("pod_tables = 2", Some(16)), ("pod_tables = 2", Some(12))),
        ("your own group", ("pod_tables = 2", None), ("", None)),
        ("Winners move up", ("", None), ("teams = 'never'", None)),
        ("is settled by", ("", None), ("ranking = ['wins']", None)),
        ("holds the fuzzy die", ("", Some(2)), ("prizes = [{for = 'draw'}]", Some(2))),
        ("holds the fuzzy die", ("prizes = []", Some(8)), ("traveler = 'wipeout'", None)),
        ("Nobody can win it", ("traveler = 'off'", None), ("stake = 5", None)),
        (
            "(2nd place)",
            ("prizes = [{for = 'most_wins'}, {for = 'most_wins'}]", None),
            ("prizes = [{for = 'draw'}, {for = 'draw'}]", None),
        ),
        ("There is a prize", ("prizes = [{for = 'draw'}]", None), ("", None)),
        ("is set aside", ("stake = 5\nkeep_percent = 10", None), ("stake = 5", None)),
        ("wins: 35% of the pot", ("stake = 5", None), ("", None)),
        ("35% of what is left", ("stake = 5\nkeep_percent = 10", None), ("stake = 5", None)),
        ("all of the pot", ("preset = 'winning-moves'\nstake = 5", None), ("stake = 5", None)),
        (
            "about 67%",
            ("stake = 5\nprizes = [{for = 'draw', share = 2}, {for = 'draw', share = 1}]", None),
            ("stake = 5", None),
        ),
        (
            "under 1%",
            ("stake = 5\nprizes = [{for = 'draw', share = 999}, {for = 'draw', share = 1}]", None),
            ("stake = 5", None),
        ),
        ("A gift cannot be shared", ("prizes = [{for = 'draw', gift = 'Jam'}]", None), ("", None)),
    ] {
        assert!(told(said.0, said.1).contains(phrase), "{phrase} with {said:?}");
        assert!(!told(unsaid.0, unsaid.1).contains(phrase), "{phrase} with {unsaid:?}");
    }
}

#[test]
fn movement_is_told_of_winners_with_partners_and_of_the_winner_without() {
    for (movement, of_partners) in [
        ("ladder", "Winners"),
        ("losers_move", "Winners"),
        ("winners_move", "Winners"),
        ("mix", "partners everyone"),
    ] {
        let says = |teams| {
            told(&format!("movement = '{movement}'\nteams = '{teams}'"), None).contains(of_partners)
        };
        assert!(says("always") && !says("never"), "{movement}");
    }
}
