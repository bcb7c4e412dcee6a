//! Seeded nights with real dice in which everything goes wrong and is put right, and which must
//! come out as they do on paper.

mod evening;
mod paper;
mod round;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use self::evening::Evening;
use self::paper::{COUNTS, Guest};
use crate::Part;

const NIGHTS: u64 = 120;
/// In cents, and so that each of four equal prizes is a whole number of them.
const STAKE: u64 = 400;

fn rows(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn guest(who: &Value) -> Option<Guest> {
    who["guest"].as_u64().map(|guest| guest as Guest)
}

fn compare(Evening { room, paper, .. }: &Evening, seed: u64) {
    let card =
        |row: &Value| (guest(&row["who"]).unwrap(), COUNTS.map(|it| number(&row[it]) as u32));
    let standings: BTreeMap<_, _> = rows(&room.part(Part::Standings)).iter().map(card).collect();
    assert_eq!(standings, paper.cards(), "seed {seed}");
    assert_eq!(guest(&room.part(Part::Room)["traveler"]), paper.fuzzy_die(), "seed {seed}");
    assert_eq!(room.part(Part::Desk)["stakes"]["payers"], json!(paper.payers()), "seed {seed}");

    let (results, pot) = (room.part(Part::Results), STAKE * paper.payers().len() as u64);
    assert_eq!(results["pot"]["total"], pot, "seed {seed}");
    for (index, expected) in paper.winners().into_iter().enumerate() {
        let winners = rows(&results["prizes"][index]["winners"]);
        let named: BTreeSet<_> = winners.iter().filter_map(|it| guest(&it["who"])).collect();
        assert_eq!(named, expected, "seed {seed}, prize {index}");
        for winner in winners {
            let fair = pot / 4 / winners.len() as u64;
            assert!(winner["cents"] == fair || winner["cents"] == fair + 1, "seed {seed}");
        }
    }
    room.assert_record_verifies();
}

#[test]
fn any_night_with_real_dice_comes_out_as_it_does_on_paper() {
    let mut seen = BTreeMap::<_, u64>::new();
    for seed in 0..NIGHTS {
        let mut evening = Evening::new(seed);
        evening.play();
        compare(&evening, seed);
        evening.seen.into_iter().for_each(|mishap| *seen.entry(mishap).or_default() += 1);
    }
    assert_eq!(seen.len(), evening::MISHAPS, "{seen:?}");
    assert!(seen.values().all(|&nights| nights >= NIGHTS / 30), "{seen:?}");
}
