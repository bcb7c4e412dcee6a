//! Parties under a system clock that is set back, or jumps ahead.

use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::json;

use super::*;
use crate::party::key_of;
use crate::store::{Sqlite, Store};

const HOUR: Millis = 3_600_000;
const TOKEN: &str = "hosthosthosthosthosthosthosthost";

#[tokio::test]
async fn a_party_keeps_its_own_time_and_its_code() {
    static NOW: AtomicU64 = AtomicU64::new(1_000 * HOUR);
    let now = || NOW.load(Ordering::Relaxed);
    let folder = tempfile::tempdir().unwrap();
    let store = Arc::new(Sqlite::open(&folder.path().join("bunco.db")).unwrap());
    let restarted =
        || Parties::new(store.clone(), Pace::scaled(1.0), now, CancellationToken::new());
    let plan = Plan::online(key_of(TOKEN).unwrap(), None).unwrap();
    let header = restarted().create(plan).await.unwrap().unwrap();
    let (id, code) = (header.id, header.code.unwrap());

    NOW.fetch_sub(HOUR, Ordering::Relaxed);
    let mut parties = restarted();
    parties.ask(id, |_| ()).await.unwrap();
    assert_eq!(parties.now_at(id), 1_000 * HOUR);

    for is_restarted in [false, true] {
        let host =
            Credentials::of(&serde_json::from_value(json!({"token": TOKEN})).unwrap()).unwrap();
        NOW.fetch_add(61 * 24 * HOUR, Ordering::Relaxed);
        assert_eq!(store.find_code(code.clone(), now()).await, Ok(None));
        if is_restarted {
            parties = restarted();
        }
        let link = parties.connect(id, host, Vec::new()).await;
        link.outbox.take().await;
        // It is answered only after the turn that renews the code.
        parties.ask(id, |_| ()).await.unwrap();
        assert_eq!(store.find_code(code.clone(), now()).await, Ok(Some(id)));
    }
}
