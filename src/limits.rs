//! Every size and rate the server allows, each well above real use. `docs/operating.md` lists them.

use std::time::Duration;

pub use bunco_party::limits::*;

/// A hall of 1,000 with two devices each, all loading the page over six connections at once.
pub const CONNECTIONS_PER_ADDRESS: usize = 20_000;
/// Fewer, if the system allows fewer open files.
pub const CONNECTIONS: usize = 250_000;
/// Open files that connections may not take, so that the database always has some.
pub const SPARE_FILES: usize = 256;
/// A request's line and headers, with room for the cookies of other programs on `localhost`.
pub const HEADER_BYTES: usize = 32 * 1024;

/// On one server: a gigabyte or so, before their sockets.
pub const PARTIES_IN_MEMORY: usize = 50_000;
/// One socket message. The largest real one holds a set of house rules.
pub const MESSAGE_BYTES: usize = 64 * 1024;
/// Of a longer message, this much is read and dropped so that its refusal arrives.
pub const OVERRUN_BYTES: u64 = 16 << 20;
/// From one socket; anything faster is read more slowly.
pub const MESSAGES_PER_SECOND: u32 = 100;
/// Commands from one socket that wait on the store or on a table's spacing.
pub const UNANSWERED_COMMANDS: usize = 256;
/// A longer command counts as several of those.
pub const COMMAND_BYTES: usize = 512;
/// Between one player's cheers.
pub const REACTION_GAP_MS: u64 = 700;
pub const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
/// A socket that is silent, or takes no data, for this long is closed.
pub const SILENCE: Duration = Duration::from_secs(75);

/// One HTTP body.
pub const BODY_BYTES: usize = 64 * 1024;
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
pub const QR_BYTES: usize = 400;

pub const ROSTERS_AT_ONCE: usize = 2;
/// All the guest lists and club files that are arriving or waiting to be read.
pub const UPLOAD_BYTES: usize = 64 << 20;
/// All the records that are on their way out: several of the largest night.
pub const DOWNLOAD_BYTES: usize = 256 << 20;

/// A burst that one address may spend at once, and how soon each unit comes back.
pub struct Rate {
    pub burst: u32,
    pub refill: Duration,
}

/// A hall of 1,000 behind one address, all arriving together.
pub const REQUESTS: Rate = Rate { burst: 10_000, refill: Duration::from_millis(5) };
/// A hall's typing mistakes, but weeks to try every code.
pub const WRONG_CODES: Rate = Rate { burst: 60, refill: Duration::from_secs(2) };
pub const ROSTERS: Rate = Rate { burst: 200, refill: Duration::from_secs(1) };
pub const NEW_PARTIES: Rate = Rate { burst: 600, refill: Duration::from_secs(2) };
pub const NEW_CLUBS: Rate = Rate { burst: 60, refill: Duration::from_secs(60) };
/// Each reads a club's whole log. The largest club can all answer from one room.
pub const CLUB_REQUESTS: Rate = Rate { burst: 2_000, refill: Duration::from_millis(200) };
/// Records and roll logs, which replay a whole night.
pub const REPLAYS: Rate = Rate { burst: 200, refill: Duration::from_millis(500) };
/// Odds and plans: a host changing her rules as fast as she can, or a hall reading the odds.
pub const CALCULATIONS: Rate = Rate { burst: 200, refill: Duration::from_secs(2) };
/// Tables of the live chance, which cost far less. A whole hall may want one as a round starts.
pub const RACES: Rate = Rate { burst: 2_000, refill: Duration::from_millis(100) };

/// Behind the one in hand. Most take milliseconds, and the very slowest a second or two.
pub const CALCULATIONS_WAITING: usize = 16;
/// Tables of the live chance have their own queue, with a place for every player in a hall.
pub const RACES_WAITING: usize = PLAYERS;

pub const REPLAYS_AT_ONCE: usize = 2;
/// Clubs whose logs are being read.
pub const CLUBS_AT_ONCE: usize = 4;

/// A party with no sockets leaves memory after this, and its timers rest until someone returns.
pub const IDLE: Duration = Duration::from_secs(120);
/// How long "Let phones on this Wi-Fi join" outlasts a restart.
pub const LAN_MEMORY: Duration = Duration::from_secs(12 * 60 * 60);
