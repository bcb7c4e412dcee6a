//! One suite, run on each database.

#[cfg(unix)]
#[path = "../../../tests/support/postgres.rs"]
mod cluster;
#[cfg(unix)]
mod only_on_postgres;

use futures_util::future::join_all;

use super::*;

macro_rules! on_each_database {
    ($($test:ident,)*) => {
        mod on_sqlite {
            $(#[tokio::test]
            async fn $test() {
                let folder = tempfile::tempdir().unwrap();
                let path = folder.path().join("bunco.db");
                super::$test(async || super::Sqlite::open(&path).unwrap()).await;
            })*
        }

        #[cfg(unix)]
        mod on_postgres {
            $(#[tokio::test]
            async fn $test() {
                let url = super::only_on_postgres::SHARED.new_database();
                super::$test(async || super::only_on_postgres::open(&url).await.unwrap()).await;
            })*
        }
    };
}

on_each_database! {
    what_was_stored_comes_back_after_reopening,
    only_the_next_batch_is_taken_and_a_conflict_fails_nobody_else,
    two_writers_racing_store_each_batch_once,
    a_deleted_party_is_gone_and_takes_no_more,
    a_code_belongs_to_one_party_until_it_expires,
    an_old_party_is_deleted_only_if_nobody_came_back,
    details_are_replaced_erased_and_go_with_their_party,
}

const FIRST: PartyId = PartyId(0);

fn header(code: &str) -> Header {
    Header {
        id: PartyId(rand::random_range(1..i64::MAX)),
        code: Code::parse(code),
        results_key: hex::encode(rand::random::<[u8; 16]>()),
        seed: [7; 32],
    }
}

fn batch(party: &Header, seq: usize, body: &str) -> Batch {
    Batch { party: party.id, seq, at: 100 + seq as Millis, body: body.into() }
}

async fn found(store: &impl Store, code: &str) -> Header {
    let party = header(code);
    store.create(party.clone(), batch(&party, 0, "first")).await.unwrap();
    party
}

async fn log(store: &impl Store, party: &Header) -> Vec<String> {
    store.read(party.id, 0, usize::MAX).await.unwrap()
}

async fn what_was_stored_comes_back_after_reopening<S: Store>(open: impl AsyncFn() -> S) {
    let store = open().await;
    let party = found(&store, "KTRWB").await;
    let odd = r#"Zoë 李 🎲 '"\u0000{,}"#;
    store.append(batch(&party, 1, odd)).await.unwrap();
    store.append(batch(&party, 2, "third")).await.unwrap();
    assert_eq!(store.note(Note::LanOpened).await, Ok(None));
    store.set_note(Note::LanOpened, 5).await.unwrap();
    store.set_note(Note::LanOpened, 6).await.unwrap();
    drop(store);

    let store = open().await;
    assert_eq!(store.header(party.id, 0).await.unwrap().unwrap(), party);
    assert_eq!(log(&store, &party).await, ["first", odd, "third"]);
    assert_eq!(store.read(party.id, 1, 1).await.unwrap(), [odd]);
    assert_eq!(store.read(party.id, 3, 9).await, Ok(vec![]));
    assert_eq!(store.find_results(party.results_key).await, Ok(Some(party.id)));
    assert_eq!(store.find_results("no\0such".into()).await, Ok(None));
    assert_eq!(store.note(Note::LanOpened).await, Ok(Some(6)));
}

async fn details_are_replaced_erased_and_go_with_their_party<S: Store>(open: impl AsyncFn() -> S) {
    let store = open().await;
    let change = |guest, body: Option<&str>| (GuestId(guest), body.map(String::from));
    let mut parties = Vec::new();
    for _ in 0..4 {
        let party = found(&store, "").await.id;
        store.save_details(party, (0..3).map(|id| change(id, Some("a"))).collect()).await.unwrap();
        parties.push(party);
    }
    let [kept, erased, deleted, swept] = parties[..] else { unreachable!() };
    store.save_details(kept, vec![change(0, None), change(1, Some("Zoë"))]).await.unwrap();
    store.erase_details(erased).await.unwrap();
    store.delete(deleted).await.unwrap();
    store.save_details(deleted, vec![change(0, Some("late"))]).await.unwrap();
    let ages = store.ages(FIRST, 9, true).await.unwrap();
    store.delete_unchanged(*ages.iter().find(|age| age.party == swept).unwrap()).await.unwrap();
    drop(store);

    let store = open().await;
    let left = [(GuestId(1), "Zoë".into()), (GuestId(2), "a".into())];
    assert_eq!(store.details(kept).await, Ok(left.into()));
    for party in [erased, deleted, swept] {
        assert_eq!(store.details(party).await, Ok(HashMap::new()));
    }
}

async fn only_the_next_batch_is_taken_and_a_conflict_fails_nobody_else<S: Store>(
    open: impl AsyncFn() -> S,
) {
    let store = open().await;
    let (a, b) = (found(&store, "").await, found(&store, "").await);
    let batches = [
        batch(&a, 0, "stale"),
        batch(&a, 2, "after a gap"),
        batch(&header(""), 0, "no such party"),
        batch(&b, 1, "next"),
        batch(&b, 1, "a moment too late"),
    ];
    let outcomes = join_all(batches.map(|batch| store.append(batch))).await;
    assert_eq!(outcomes, [false, false, false, true, false].map(or_conflict));
    assert_eq!(log(&store, &a).await, ["first"]);
    assert_eq!(log(&store, &b).await, ["first", "next"]);
}

async fn two_writers_racing_store_each_batch_once<S: Store>(open: impl AsyncFn() -> S) {
    let (one, other) = (open().await, open().await);
    let parties = join_all((0..20).map(|_| found(&one, ""))).await;
    for seq in 1..=10 {
        let (ones, mut others) = tokio::join!(
            join_all(parties.iter().map(|party| one.append(batch(party, seq, "one")))),
            join_all(parties.iter().rev().map(|party| other.append(batch(party, seq, "other")))),
        );
        others.reverse();
        for (party, outcomes) in parties.iter().zip(ones.into_iter().zip(others)) {
            let winner = match outcomes {
                (Ok(()), Err(StoreError::Conflict)) => "one",
                (Err(StoreError::Conflict), Ok(())) => "other",
                outcomes => panic!("{outcomes:?}"),
            };
            assert_eq!(one.read(party.id, seq, 9).await.unwrap(), [winner]);
        }
    }
}

async fn a_deleted_party_is_gone_and_takes_no_more<S: Store>(open: impl AsyncFn() -> S) {
    let store = open().await;
    let (party, neighbour) = (found(&store, "KTRWB").await, found(&store, "").await);
    store.delete(party.id).await.unwrap();
    assert_eq!(store.append(batch(&party, 1, "late")).await, Err(StoreError::Conflict));
    assert_eq!(store.header(party.id, 0).await, Ok(None));
    assert!(log(&store, &party).await.is_empty());
    assert_eq!(store.find_code(party.code.unwrap(), 0).await, Ok(None));
    assert_eq!(store.find_results(party.results_key).await, Ok(None));
    assert_eq!(store.delete(party.id).await, Ok(()));
    assert_eq!(store.ages(FIRST, 9, true).await.unwrap().len(), 1);
    assert_eq!(log(&store, &neighbour).await, ["first"]);
}

async fn a_code_belongs_to_one_party_until_it_expires<S: Store>(open: impl AsyncFn() -> S) {
    let store = open().await;
    let (old, new) = (found(&store, "KTRWB").await, header("KTRWB"));
    let code = || old.code.clone().unwrap();
    assert_eq!(store.create(new.clone(), batch(&new, 0, "")).await, Err(StoreError::Conflict));

    store.expire_code(old.id, 50).await.unwrap();
    assert_eq!(store.find_code(code(), 49).await, Ok(Some(old.id)));
    assert_eq!(store.find_code(code(), 50).await, Ok(None));
    assert_eq!(store.header(old.id, 50).await.unwrap().unwrap().code, None);

    store.create(new.clone(), batch(&new, 0, "")).await.unwrap();
    assert_eq!(store.find_code(code(), 100).await, Ok(Some(new.id)));
}

async fn an_old_party_is_deleted_only_if_nobody_came_back<S: Store>(open: impl AsyncFn() -> S) {
    let store = open().await;
    let mut parties = join_all((0..3).map(|_| found(&store, ""))).await;
    parties.sort_by_key(|party| party.id.0);
    let [written, opened, left] = &parties[..] else { unreachable!() };
    let before = store.ages(FIRST, 9, false).await.unwrap();
    assert_eq!(store.ages(written.id, 1, false).await.unwrap(), [before[1]]);

    store.append(batch(written, 1, "back")).await.unwrap();
    store.expire_code(opened.id, 500).await.unwrap();
    let outcomes = join_all(before.iter().map(|&age| store.delete_unchanged(age))).await;
    assert_eq!(outcomes, [false, false, true].map(or_conflict));
    assert_eq!(store.header(left.id, 0).await, Ok(None));
    assert_eq!(log(&store, opened).await, ["first"]);

    store.keep(written.id).await.unwrap();
    let written = Age { len: 2, written: 101, kept: true, ..before[0] };
    let opened = Age { code_expires: 500, ..before[1] };
    assert_eq!(store.ages(FIRST, 9, true).await.unwrap(), [written, opened]);
    assert_eq!(store.ages(FIRST, 9, false).await.unwrap(), [opened]);
}

#[test]
fn an_address_is_shown_without_its_password() {
    for (url, shown) in [
        ("postgres://rosa:hunter2@db.example/bunco", "postgres://db.example:5432/bunco"),
        ("postgresql://a:1,[::1]:2/b?password=hunter2", "postgres://a:1,[::1]:2/b"),
    ] {
        assert_eq!(postgres::Address::parse(url).unwrap().to_string(), shown);
    }
}
