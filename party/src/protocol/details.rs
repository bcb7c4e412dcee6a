//! Guests' details on their way to being stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GuestDetails, GuestId};

/// The body of `POST /api/v1/parties/ID/details`. Null erases a guest's, and others are untouched.
pub type DetailsChanges = BTreeMap<GuestId, Option<GuestDetails>>;

/// One of the list that is the body of `POST /api/v1/guests/check`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuestToCheck {
    pub name: String,
    #[cfg_attr(test, ts(optional))]
    pub details: Option<GuestDetails>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckedGuest {
    /// As a party would list it.
    pub name: String,
    /// Equal for names that a party takes to be the same.
    pub key: String,
    /// Why the name or the details would be refused.
    pub problem: Option<String>,
}
