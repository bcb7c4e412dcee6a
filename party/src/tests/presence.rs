//! Parties that everyone leaves.

use super::*;

const EMPTY: Presence = Presence::Nobody { since: 0, certain_at: 0 };
const DAY: Millis = 86_400_000;

impl Room {
    /// Runs the party as a home would, for `span`.
    fn run(&mut self, presence: Presence, span: Millis) {
        let end = self.now + span;
        while self.now < end {
            let due = [self.party.next_due(), self.party.attend_due(presence)];
            self.now = due.into_iter().flatten().fold(end, Millis::min).max(self.now);
            self.party.attend(presence, self.now);
            self.party.tick(self.now);
            self.log.extend(self.party.take_unsaved());
        }
    }

    /// Closes the party, and opens it from its log after `span`.
    fn reopen(&mut self, presence: Presence, span: Millis) {
        (self.party, self.now) = (self.replayed(), self.now + span);
        self.party.wake(presence, self.now);
        self.party.tick(self.now);
        self.log.extend(self.party.take_unsaved());
    }

    fn is_paused(&self) -> bool {
        self.party.clock().is_paused()
    }
}

fn solo(preset: &str) -> Room {
    let rules = serde_json::from_value(json!({"preset": preset})).unwrap();
    let mut room = Room::new(Plan::solo(device(0).device, rules, Some(12), None).unwrap(), 1);
    room.log.extend(room.party.take_unsaved());
    room
}

#[test]
fn an_empty_party_pauses_after_thirty_seconds_and_goes_on_when_somebody_returns() {
    for mut room in [Room::started(json!({}), 8, 1), solo("classic"), solo("fundraiser")] {
        room.run(Presence::Somebody, 5_000);
        let empty = Presence::Nobody { since: room.now, certain_at: 0 };
        room.run(empty, 29_999);
        assert!(!room.is_paused());
        room.run(empty, 1);
        assert!(room.is_paused() && room.replayed().clock().is_deserted());

        let (night, batches) = (room.party.night().clone(), room.log.len());
        room.run(empty, DAY);
        room.reopen(EMPTY, DAY);
        assert_eq!(room.log.len(), batches);
        room.run(Presence::Somebody, 1);
        assert!(!room.is_paused());
        assert_eq!(room.party.night(), &night);
        assert_eq!(everything_shown(&room.replayed()), everything_shown(&room.party));
    }
}

#[test]
fn a_game_reopened_days_later_is_at_the_same_roll_with_the_same_time_left() {
    let mut room = solo("fundraiser");
    (0..20).for_each(|_| _ = room.wait());
    let left = |room: &Room| room.party.phase_deadline().unwrap() - room.party.clock().now();
    let before = (room.party.night().clone(), left(&room));
    room.reopen(Presence::Somebody, 3 * DAY);
    assert_eq!((room.party.night().clone(), left(&room)), before);

    // A frozen tab comes back without reading its log, and may say so twice.
    room.now += DAY;
    (0..2).for_each(|_| room.party.wake(Presence::Somebody, room.now));
    room.party.tick(room.now);
    assert_eq!((room.party.night().clone(), left(&room)), before);
    assert!(!room.is_paused());
}

#[test]
fn a_hosts_own_pause_stays() {
    let pause = json!({"type": "pause", "on": true});
    // From a big screen she can also pause a party that is already waiting.
    for empty_for in [1, 60_000] {
        let mut room = Room::started(json!({"round_ends": "timer"}), 4, 1);
        room.run(EMPTY, empty_for);
        room.act(0, pause.clone()).unwrap();
        let stopped_at = room.party.clock().now();
        room.run(EMPTY, DAY);
        room.run(Presence::Somebody, 1_000);
        room.reopen(Presence::Somebody, DAY);
        assert!(room.is_paused());
        assert_eq!(room.party.clock().now(), stopped_at);
    }
}

#[test]
fn restarts_do_not_start_the_thirty_seconds_again() {
    let mut room = Room::started(json!({}), 8, 1);
    room.run(EMPTY, 25_000);
    room.reopen(EMPTY, 1_000);
    assert!(!room.is_paused());
    room.run(EMPTY, 4_000);
    assert!(room.is_paused());
}

#[test]
fn another_home_is_given_time_to_answer() {
    let mut room = Room::started(json!({}), 8, 1);
    room.run(Presence::Somebody, 60_000);
    let unsure = Presence::Nobody { since: 0, certain_at: room.now + 2_000 };
    assert_eq!(room.party.attend_due(unsure), Some(room.now + 2_000));
}

#[test]
fn whoever_holds_the_dice_gets_her_whole_wait_after_a_return() {
    let mut room = Room::started(json!({}), 4, 1);
    room.act(0, json!({"type": "set_settings", "settings": {"speed": "normal", "wait_seconds": 31, "countdown_seconds": 30, "quiet_phones": false}})).unwrap();
    room.run(EMPTY, DAY);
    room.reopen(Presence::Somebody, 0);
    assert_eq!(room.wait(), 31_000);
}

#[test]
fn a_lobby_and_a_night_with_real_dice_never_pause() {
    let lobby = Room::new(Plan::online(device(0).device, None).unwrap(), 1);
    let real_dice = Room::new(Plan::quick_scorer(device(0).device).unwrap(), 1);
    for room in [lobby, real_dice] {
        assert_eq!(room.party.attend_due(EMPTY), None);
    }
}

#[test]
fn watchers_leavers_and_big_screens_are_nobody() {
    let mut room = Room::started(json!({}), 4, 1);
    room.act(2, json!({"type": "leave"})).unwrap();
    let hello = json!({"token": format!("{:032}", 0), "screen": true});
    let hosts_screen = Credentials::of(&serde_json::from_value(hello).unwrap()).unwrap();
    let counts = |who: Credentials| room.party.plays_for(&who, room.party.role(&who));
    assert_eq!(
        [device(0), device(1), device(2), device(9), hosts_screen].map(counts),
        [true, true, false, false, false]
    );
}
