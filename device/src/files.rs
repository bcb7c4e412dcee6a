//! Files that a host opens. Their readers are large, and most games need none of them.

use bunco_engine::Rules;
use bunco_party::protocol::{DetailsChanges, GuestList, GuestToCheck, ListOptions, Problem};
use bunco_party::{details, house_rules};
use serde::Deserialize;

use crate::{json, serve};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    CheckGuests { guests: Vec<GuestToCheck> },
    CleanDetails { changes: DetailsChanges },
    RulesFile { players: Option<u16> },
    GuestList(ListOptions),
}

/// The reader of guest lists is passed in, or every module would be linked with its libraries.
pub fn answer<E: Into<Problem>>(
    request: &[u8],
    read_guest_list: fn(&[u8], &ListOptions) -> Result<GuestList, E>,
) -> Vec<u8> {
    serve(request, |call, file| match call {
        Call::CheckGuests { guests } => json(details::check(guests)),
        Call::CleanDetails { changes } => json(details::clean(changes)?),
        Call::RulesFile { players } => {
            json(house_rules::check(&Rules::read(file)?, players.map(usize::from)))
        }
        Call::GuestList(options) => json(read_guest_list(file, &options).map_err(E::into)?),
    })
}
