//! Floods of requests and random taps, which must never keep a night from ending.

use super::*;

#[test]
fn nobody_can_swell_the_log_and_the_host_can_always_finish() {
    let mut room = Room::started(json!({}), 4, 1);
    let by_tap = || json!({"type": "auto_roll", "on": false});
    let spend = |room: &mut Room, guest, commands| {
        room.party.spent_mut().commands.insert(Actor::Guest(GuestId(guest)), commands);
    };
    spend(&mut room, 0, limits::GUEST_COMMANDS - 1);
    assert_eq!(
        [1, 1, 2].map(|guest| room.act(guest, by_tap()).err()),
        [None, Some("too_many"), None]
    );

    spend(&mut room, 0, limits::PARTY_COMMANDS - limits::HOST_COMMANDS);
    assert_eq!(room.act(2, by_tap()), Err("too_many"));
    room.act(room.head_roller(), json!({"type": "roll", "round": 0, "turn": 0})).unwrap();
    room.act(0, json!({"type": "ring_bell", "round": 0})).unwrap();

    assert!(room.party.spent_mut().seatings > 0);
    room.party.spent_mut().seatings = limits::SEATINGS;
    assert_eq!(room.act(5, json!({"type": "join", "name": "Ida"})), Err("too_many"));
}

#[test]
fn a_lobby_takes_only_so_many_rules_and_requests_for_a_seat() {
    let mut room = Room::new(Plan::online(device(0).device, None).unwrap(), 1);
    room.party.spent_mut().rule_changes = limits::RULE_CHANGES - 1;
    let rules = || json!({"type": "set_rules", "rules": {}});
    assert_eq!([0, 0].map(|host| room.act(host, rules()).err()), [None, Some("too_many")]);

    room.act(1, json!({"type": "join", "name": "Ida"})).unwrap();
    let asks = |&number: &usize| room.act(number, json!({"type": "claim", "guest": 0})).is_ok();
    assert_eq!((2..100).filter(asks).count(), limits::OPEN_CLAIMS);
}

/// Random taps from everyone, most of them refused, with the timers running in between.
#[test]
fn any_night_ends_and_its_log_rebuilds_it() {
    let presets = ["classic", "wild", "association", "fundraiser", "winning-moves", "head-to-head"];
    for seed in 0..24 {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed.into());
        let rules = json!({"preset": presets[usize::from(seed) % 6], "sets": 1, "goal": 6, "round_seconds": 20});
        let mut room = Room::started(rules, rng.random_range(2..12), seed);
        for step in 0.. {
            assert!(step < 20_000, "seed {seed} never ends");
            if room.party.phase() == Phase::Finished {
                break;
            }
            let kinds = [
                "roll",
                "roll",
                "call",
                "ready",
                "pick",
                "auto_roll",
                "join",
                "leave",
                "claim",
                "answer_claim",
                "withdraw_claim",
                "stand_in",
                "answer_rescue",
                "swap",
                "set_here",
                "rename",
                "next",
                "ring_bell",
                "pause",
            ];
            let sender = if rng.random_bool(0.2) { 0 } else { rng.random_range(0..16) };
            let seat =
                room.party.role(&device(sender)).guest.and_then(|guest| room.party.seat_of(guest));
            let turn =
                seat.and_then(|(table, _)| Some(room.party.night().round()?.table(table)?.rolls()));
            let action = json!({
                "type": kinds[rng.random_range(0..kinds.len())], "round": room.party.round(), "turn": turn.unwrap_or(0),
                "on": rng.random_bool(0.2), "here": rng.random_bool(0.8), "allow": true, "target": rng.random_range(0..8),
                "guest": rng.random_range(0..14), "a": rng.random_range(0..14), "b": rng.random_range(0..14),
                "claim": rng.random_range(0..4), "name": format!("Guest {}", rng.random_range(0..20)),
            });
            let batches = room.log.len();
            if room.act(sender, action).is_err() {
                assert_eq!(room.log.len(), batches, "seed {seed}: a refused command was stored");
            }
            if room.party.next_due().is_some() {
                room.wait();
            }
            if step % 97 == 0 {
                assert_eq!(
                    everything_shown(&room.replayed()),
                    everything_shown(&room.party),
                    "seed {seed}"
                );
            }
        }
        assert_eq!(room.replayed().night(), room.party.night());
        verify(&room.record()).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
    }
}
