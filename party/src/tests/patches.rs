//! A socket that takes patches has the same view as one that does not, for far fewer bytes.

use super::*;

#[derive(Default)]
struct Page {
    patcher: Patcher,
    sent: [Option<std::sync::Arc<str>>; Part::ALL.len()],
    view: Value,
}

impl Page {
    /// How many bytes that took.
    fn catch_up(&mut self, room: &Room) -> usize {
        let scene = Scene { party: &room.party, online: &HashSet::new() };
        let mut changed: [_; Part::ALL.len()] = Default::default();
        for part in Part::ALL {
            let json = Some(scene.shared(part));
            if self.sent[part as usize] != json {
                (self.sent[part as usize], changed[part as usize]) = (json.clone(), json);
            }
        }
        let frame = self.patcher.view(&changed).unwrap();
        let mut message: serde_json::Map<_, _> = serde_json::from_str(&frame).unwrap();
        let patch = message.remove("patch").unwrap_or(json!([]));
        message.into_iter().for_each(|(part, value)| self.view[part] = value);
        for edit in patch.as_array().unwrap() {
            let path = edit[0].as_array().unwrap().iter();
            let place = path.fold(&mut self.view, |it, key| &mut it[key.as_str().unwrap()]);
            match edit[3].as_array() {
                Some(items) => {
                    let [at, gone] = [1, 2].map(|it| edit[it].as_u64().unwrap() as usize);
                    place.as_array_mut().unwrap().splice(at..at + gone, items.clone());
                }
                None => *place = edit[1].clone(),
            }
        }
        assert_eq!(
            self.view,
            serde_json::from_str::<Value>(&Part::view(&self.sent).unwrap()).unwrap()
        );
        frame.len()
    }
}

#[test]
fn patches_rebuild_every_part_through_a_night() {
    let prize = json!({"for": "most_wins", "share": 1});
    let rules = json!({"sets": 1, "targets": [1, 2], "stake": 5, "prizes": [prize, prize, prize]});
    let (mut room, mut page) = (Room::listed(rules, 200, 1), Page::default());
    let mut bytes = |room: &mut Room, action: Value| {
        room.must(action);
        page.catch_up(room)
    };
    assert!(bytes(&mut room, json!({"type": "hold_seats"})) > 30_000);
    for guest in [150, 3, 77] {
        assert!(
            bytes(&mut room, json!({"type": "check_in", "guest": guest, "here": true})) < 2_000
        );
    }
    bytes(&mut room, json!({"type": "remove", "guest": 9}));
    bytes(&mut room, json!({"type": "check_in_all"}));
    bytes(&mut room, json!({"type": "start"}));
    for round in 0..2 {
        bytes(&mut room, json!({"type": "next", "round": 0}));
        room.report(2..50);
        bytes(
            &mut room,
            json!({"type": "walk_in", "name": format!("Late {round}"), "payment": null}),
        );
        let report = json!({"type": "report", "winners": [0, 2]});
        assert!(
            bytes(
                &mut room,
                json!({"type": "score", "round": round, "table": 1, "change": report})
            ) < 5_000
        );
        room.report(0..1);
    }
    bytes(&mut room, json!({"type": "next", "round": 1}));
    let prizes = [0, 1, 2].map(|shown| bytes(&mut room, json!({"type": "reveal", "shown": shown})));
    assert!(prizes[2] < prizes[1] + 200, "{prizes:?}");
}
