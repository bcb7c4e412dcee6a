//! Rules files, and all that is done with rules once they are accepted.

use std::time::Duration;

use bolero::any;
use bunco_engine::rules::{
    AtBell, Movement, PrizeFor, PrizeTies, RoundEnds, ShortTables, Teams, Tie, Wipeout,
};
use bunco_engine::{Preset, Rules, Simulation};
use serde_json::{Value, json};

use super::choose::{change, one_in, pick, splice, splice_text, within};
use crate::party::{house_rules, signs};

const WORDS: &[&str] =
    &["\n[points]\n", "\n[[prizes]]\n", "[", "{a=", ".x", "nan", "0x", "1979-05-27", "'''", "```"];

/// Sound rules for a night of a few short rounds.
pub fn sound() -> Value {
    let prize = || {
        let (key, worth) =
            pick(&[("share", json!(3)), ("amount", json!(9.99)), ("gift", json!("Jam"))]);
        json!({"for": pick(PrizeFor::ALL), key: worth})
    };
    let teams = pick(Teams::ALL);
    json!({
        "preset": pick(Preset::ALL).word(), "sets": 1, "goal": 3, "small_goal": 2,
        "targets": pick(&[json!([2, 1]), json!(["wild", 6, 3])]), "round_seconds": 10,
        "points": {"two": 2, "low_triple": pick(&[0, 5]), "bunco": pick(&[1, 21])},
        "teams": teams, "table_size": if teams == Teams::Never { pick(&[2, 3, 12]) } else { 4 },
        "short_tables": pick(ShortTables::ALL), "round_ends": pick(RoundEnds::ALL),
        "at_bell": pick(AtBell::ALL), "tie": pick(Tie::ALL),
        "movement": pick(Movement::ALL), "move_every": 1, "pod_tables": pick(&[0, 2]),
        "wipeout": pick(Wipeout::ALL), "bunco_wins": any::<bool>(),
        "snatch": pick(&[json!(0), json!(5), json!("bunco")]), "words": {"triple": "Funco"},
        "stake": 7.5, "keep_percent": 10, "prize_ties": pick(PrizeTies::ALL),
        "prizes": [prize(), prize(), prize()], "one_prize_each": any::<bool>(),
    })
}

fn put_to_use(rules: Rules) {
    assert_eq!(Rules::read(rules.to_toml().as_bytes()).as_ref(), Ok(&rules));
    let crowd = pick(&[0, 1, 2, 5, 13, 1_000, 65_535]);
    house_rules::summary(&rules, Some(crowd));
    house_rules::purse(&rules, crowd);
    signs(&rules, crowd.min(9));
    rules.rolls_in_a_set(crowd, Duration::ZERO);

    let night = Simulation::new(rules, within(2..14));
    let set = night.rules.rolls_in_a_set(night.players, night.roll_time);
    if set * u64::from(night.rules.sets) < 5_000 {
        let played = night.run(any(), |_, _| {}).unwrap();
        assert_eq!(played.night.results().len(), night.rules.rounds());
    }
}

#[test]
fn files() {
    fuzz!(100, || {
        let mut rules = sound();
        let mut file = match within(0..4) {
            0 => splice_text(&rules.to_string(), WORDS),
            1 => splice_text(&serde_json::from_value::<Rules>(rules).unwrap().to_toml(), WORDS),
            _ => {
                (0..within(1..4)).for_each(|_| change(&mut rules));
                rules.to_string()
            }
        }
        .into_bytes();
        if one_in(10) {
            file = splice(file, &[]);
        }
        match Rules::read(&file) {
            Ok(rules) => put_to_use(rules),
            Err(error) => {
                let message = crate::protocol::Problem::from(error).message;
                assert!(
                    message.len() < 2_000 && !message.contains(char::is_control),
                    "{message:?}"
                );
                return 0;
            }
        }
        1
    });
}
