//! How many connections may be open, in all and from one address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::rates::household;
use crate::limits;

pub struct ConnectionLimit {
    in_all: usize,
    per_address: usize,
    open: Mutex<Open>,
}

#[derive(Default)]
struct Open {
    in_all: usize,
    by_address: HashMap<IpAddr, usize>,
}

impl ConnectionLimit {
    /// As many as the system's limit on open files allows, with some left for the database.
    pub fn new() -> Arc<Self> {
        let wanted = limits::CONNECTIONS + limits::SPARE_FILES;
        // A Mac's terminal starts with only 256.
        let files = rlimit::increase_nofile_limit(wanted as u64)
            .map_or(wanted, |files| files.min(wanted as u64) as usize);
        let in_all = files - limits::SPARE_FILES.min(files / 2);
        // However low the limit, one address cannot use it all.
        let per_address = limits::CONNECTIONS_PER_ADDRESS.min(in_all * 3 / 4);
        Arc::new(Self { in_all, per_address, open: Mutex::default() })
    }

    /// None when the server is full.
    pub fn admit(self: &Arc<Self>) -> Option<ConnectionPermit> {
        let mut open = self.open();
        (open.in_all < self.in_all).then(|| {
            open.in_all += 1;
            ConnectionPermit { limit: Arc::clone(self), holder: Mutex::new(None) }
        })
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Open {
    fn release(&mut self, holder: Option<IpAddr>) {
        if let Some(holder) = holder
            && let Some(count) = self.by_address.get_mut(&holder)
        {
            *count -= 1;
            if *count == 0 {
                self.by_address.remove(&holder);
            }
        }
    }
}

/// One connection's place, given back when it is dropped.
pub struct ConnectionPermit {
    limit: Arc<ConnectionLimit>,
    /// None on a proxy's connection, until it carries someone's socket.
    holder: Mutex<Option<IpAddr>>,
}

impl ConnectionPermit {
    /// Counts the connection against an address, unless that has too many already.
    pub fn count_against(&self, address: IpAddr) -> bool {
        let address = household(address);
        let mut holder = self.holder.lock().unwrap_or_else(PoisonError::into_inner);
        let mut open = self.limit.open();
        open.release(holder.take());
        let has_room =
            open.by_address.get(&address).is_none_or(|&count| count < self.limit.per_address);
        if has_room {
            *open.by_address.entry(address).or_default() += 1;
            *holder = Some(address);
        }
        has_room
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let holder = *self.holder.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut open = self.limit.open();
        open.in_all -= 1;
        open.release(holder);
    }
}
