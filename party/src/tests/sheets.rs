//! What a table's phone is told about its sheet, and the cases that its offline drawing must match.

use super::*;

/// A night with real dice in its first round.
pub(super) fn playing(rules: &Value, players: usize) -> Room {
    let rules = serde_json::from_value(rules.clone()).unwrap();
    let mut room = Room::new(Plan::real_dice(device(0).device, rules).unwrap(), 1);
    let names: Vec<_> = (1..=players).map(|guest| format!("Guest {guest}")).collect();
    room.act(0, json!({"type": "add_guests", "names": names, "here": true})).unwrap();
    room.act(0, json!({"type": "start"})).unwrap();
    room.act(0, json!({"type": "next", "round": 0})).unwrap();
    room
}

impl Room {
    pub(super) fn sheet(&self, table: usize) -> Value {
        serde_json::to_value(&self.party.round_sheets(0)[table]).unwrap()
    }

    pub(super) fn phone(&self, table: usize) -> Credentials {
        let token = self.party.signs(0).remove(table).key.unwrap().token;
        let hello = json!({"token": format!("{:032}", 100 + table), "table_token": token});
        Credentials::of(&serde_json::from_value(hello).unwrap()).unwrap()
    }
}

#[test]
fn a_table_is_offered_the_bell_when_the_rules_let_it_ring() {
    for (rules, expected) in [
        (json!({}), [true, false]),
        (json!({"bunco_rings": true}), [true, true]),
        (json!({"preset": "winning-moves"}), [true, true]),
        (json!({"round_ends": "any_table"}), [true, true]),
        (json!({"round_ends": "each_table"}), [false, false]),
        (json!({"round_ends": "timer"}), [false, false]),
        (json!({"round_ends": "timer", "bunco_rings": true}), [true, true]),
    ] {
        let mut room = playing(&rules, 8);
        for (table, can_ring) in expected.into_iter().enumerate() {
            assert_eq!(room.sheet(table)["can_ring"], can_ring, "{rules}");
            if can_ring {
                let phone = room.phone(table);
                room.act_as(&phone, json!({"type": "ring_bell", "round": 0})).unwrap();
                assert_eq!(room.sheet(table)["rang"], true);
                assert_eq!(room.sheet(1 - table)["rang"], false);
                room.act_as(&phone, json!({"type": "undo_bell", "round": 0})).unwrap();
            }
        }
    }
}

#[test]
fn columns_follow_the_ranking_and_the_prizes() {
    let rules = json!({"ranking": ["points", "buncos"], "prizes": [{"for": "most_triples"}]});
    let rules = house_rules::from_draft(serde_json::from_value(rules).unwrap()).unwrap();
    let columns = house_rules::columns(&rules);
    let labels =
        |list: &[protocol::Column]| list.iter().map(|it| it.label.clone()).collect::<Vec<_>>();
    assert_eq!(labels(&columns.ranking), ["Points", "Buncos"]);
    assert_eq!(labels(&columns.standings), ["Points", "Buncos", "Baby Buncos"]);
    assert_eq!(labels(&columns.printed), ["Wins", "Losses", "Buncos", "Points", "Baby Buncos"]);
    assert_eq!(labels(&columns.typed), ["Wins", "Points", "Buncos", "Baby Buncos"]);
}

/// The fields of a sheet that a phone redraws.
const DRAWN: [&str; 6] = ["sides", "scored", "points_reported", "winner", "tallies", "taps"];

/// Plays `changes` at the second table, noting what each leaves or why it is refused.
fn case(name: &str, rules: &Value, changes: &[Value]) -> String {
    let mut room = playing(rules, 8);
    let sheet = room.sheet(1);
    let mut step = |change: &Value| {
        let mut change = change.clone();
        if change["type"] == "undo" {
            change["tap"] =
                room.sheet(1)["taps"].as_array().unwrap().last().unwrap()["tap"].clone();
        }
        let outcome =
            room.act(0, json!({"type": "score", "round": 0, "table": 1, "change": change}));
        let sheet = room.sheet(1);
        let after: Value = DRAWN.iter().map(|&key| (key, sheet[key].clone())).collect();
        let (id, leader) = (room.commands.to_string(), &sheet["prompt"]["leader"]);
        json!({"id": id, "change": change, "refused": outcome.err(), "after": after, "leader": leader})
    };
    let steps: Vec<_> = changes.iter().map(|change| step(change).to_string()).collect();
    format!("{{\"name\":{},\"sheet\":{sheet},\"steps\":[\n{}\n]}}", json!(name), steps.join(",\n"))
}

/// A new kind of change needs a case here. A new button is covered once `every_roll` turns it on.
#[test]
fn the_sheet_cases_are_current() {
    let tap = |side, button: &str, roller: Option<usize>| json!({"type": "tap", "side": side, "button": button, "roller": roller});
    let add = |side: usize, points: i32| json!({"type": "add", "side": side, "points": points});
    let pair = |partner: usize| json!({"type": "pair", "partner": partner});
    let won = |winners: &[usize]| json!({"type": "report", "winners": winners});
    let scored = |winners: &[usize], points: [u32; 4]| json!({"type": "report", "winners": winners, "points": points});
    let with = |mut change: Value, key: &str, value: Value| {
        change[key] = value;
        change
    };
    let (undo, reopen) = (|| json!({"type": "undo"}), || json!({"type": "reopen"}));
    let bunco_by = |seat: usize| json!([{"seat": seat, "button": "bunco"}]);

    let (classic, bunco_wins) = (json!({}), json!({"bunco_wins": true}));
    let every_roll = json!({"targets": [3], "wipeout": "zero", "traveler": 6, "points": {"low_triple": 7}, "snatch": 4, "prizes": [{"for": "most_runs"}]});
    let mut taps = vec![add(0, 3)];
    for kind in playing(&every_roll, 8).sheet(1)["buttons"].as_array().unwrap() {
        taps.extend([tap(0, kind["button"].as_str().unwrap(), Some(2)), undo()]);
    }
    let doubtful = [
        scored(&[0, 2], [22, 25, 22, 25]),
        scored(&[0, 2], [21, 21, 21, 21]),
        with(scored(&[0, 2], [22, 25, 22, 25]), "tallies", bunco_by(0)),
        with(scored(&[0, 2], [21, 21, 21, 21]), "tallies", bunco_by(1)),
        with(scored(&[0, 2], [21, 21, 21, 21]), "tallies", bunco_by(2)),
    ];
    let mut cases = vec![
        case("every button, and its undoing", &every_roll, &taps),
        case(
            "both sides grab dice, and a 1-2-3 that scores nothing is tallied",
            &json!({"targets": [5], "snatch": 5, "prizes": [{"for": "most_runs"}]}),
            &[
                tap(1, "run", Some(3)),
                tap(0, "bunco", Some(0)),
                tap(1, "snatch", None),
                tap(0, "snatch", None),
                undo(),
                won(&[0, 2]),
            ],
        ),
        case(
            "amounts stop at 0, and undoing them all leaves no score",
            &classic,
            &[add(1, 4), add(1, -9), tap(0, "triple", None), undo(), undo(), undo()],
        ),
        case(
            "partners change",
            &classic,
            &[add(0, 5), pair(1), pair(3), won(&[1, 2]), won(&[3, 0]), reopen(), won(&[0, 2])],
        ),
        case(
            "reported points outlast the taps before them",
            &classic,
            &[
                tap(1, "bunco", Some(1)),
                scored(&[1, 3], [7, 23, 7, 23]),
                reopen(),
                add(0, 2),
                undo(),
                undo(),
            ],
        ),
        case(
            "reported points that agree with the taps change nothing",
            &classic,
            &[add(0, 9), scored(&[0, 2], [9, 0, 9, 0]), reopen(), undo()],
        ),
        case("a report from paper", &classic, &[with(won(&[1, 2]), "tallies", bunco_by(3))]),
        case(
            "players on their own",
            &json!({"teams": "never"}),
            &[tap(2, "bunco", Some(2)), won(&[3]), with(won(&[3]), "sure", json!(true))],
        ),
        case(
            "a tapped Bunco wins from behind",
            &bunco_wins,
            &[add(1, 25), tap(0, "one", None), tap(0, "bunco", Some(0)), won(&[0, 2])],
        ),
        case("doubtful reports", &classic, &doubtful),
    ];
    cases.extend(doubtful.into_iter().enumerate().map(|(number, report)| {
        case(&format!("doubtful report {number} where a Bunco wins"), &bunco_wins, &[report])
    }));
    assert_generated("tests/sheet-cases.json", &format!("[\n{}\n]\n", cases.join(",\n")));
}
