//! A party's state, and how each event changes it.
//!
//! Only this module can change a party. Commands and views read its parts, and a command changes
//! them by [`Party::emit`], so that nothing happens which the log does not hold.

mod access;
mod allowance;
mod apply;
mod ceremony;
mod changes;
mod claims;
mod clock;
mod dice;
mod fundraiser;
mod guests;
mod journal;
mod pot;
mod real_dice;
mod replay;
mod rolled;
mod running_order;

use bunco_engine::night::{Night, Phase as NightPhase};
use bunco_engine::real_dice::RungBy;
use bunco_engine::{Player, Refusal, Ringer, Rules, Seat, Seed, Table};

pub use self::access::{Credentials, Role, key_of};
pub use self::allowance::allow;
use self::ceremony::Ceremony;
pub use self::changes::Changes;
pub use self::claims::{Claim, Wish};
use self::clock::PlayClock;
pub use self::dice::roll_odds;
use self::fundraiser::Fundraiser;
pub use self::fundraiser::{DrawResult, Ticket};
pub use self::guests::Guest;
use self::guests::Guests;
use self::journal::Journal;
pub use self::real_dice::{Held, HistoryEntry, Lineup, RealDice, What};
pub use self::rolled::{Rolled, last_roll};
use crate::keys::{Key, PartyId};
use crate::limits;
use crate::log::Header;
use crate::protocol::{GuestId, PartyKind, Phase, Settings};
use crate::time::{self, Millis, Pace};

#[derive(Clone)]
pub struct Party {
    header: Header,
    setup: Setup,
    guests: Guests,
    night: Night,
    play: Play,
    /// The next round is wild, and its time to start has come.
    picking: bool,
    latest_bunco: Option<LatestBunco>,
    ceremony: Ceremony,
    /// Boxed, since most parties have none of it.
    fundraiser: Box<Fundraiser>,
    /// When each table of a final last rolled, or was seated.
    final_rolled_at: Vec<Millis>,
    clock: PlayClock,
    journal: Journal,
    changes: Changes,
}

/// What the host chose.
#[derive(Clone)]
pub struct Setup {
    pub kind: PartyKind,
    pub host: Key,
    /// As she set them. The night's own grow with each added set.
    pub rules: Rules,
    pub settings: Settings,
    /// Computers take the seats that ghosts would.
    pub computers_fill: bool,
    pub locked: bool,
}

/// The kind of play, with the state that only that kind has.
#[derive(Clone)]
pub enum Play {
    Rolled(Box<Rolled>),
    RealDice(Box<RealDice>),
}

impl Play {
    fn new(kind: PartyKind, seed: Seed) -> Self {
        match kind {
            PartyKind::Solo | PartyKind::Together | PartyKind::Online => {
                Self::Rolled(Box::new(Rolled::new(seed)))
            }
            PartyKind::RealDice | PartyKind::QuickScorer => Self::RealDice(Box::default()),
        }
    }

    /// A night of this kind that nobody has come to yet.
    pub fn new_night(&self, rules: Rules) -> Night {
        match self {
            Self::Rolled(_) => Night::with_rolled_dice(rules),
            Self::RealDice(_) => Night::with_real_dice(rules),
        }
    }

    pub fn rolled(&self) -> Option<&Rolled> {
        match self {
            Self::Rolled(rolled) => Some(rolled),
            Self::RealDice(_) => None,
        }
    }

    pub fn real_dice(&self) -> Option<&RealDice> {
        match self {
            Self::Rolled(_) => None,
            Self::RealDice(real) => Some(real),
        }
    }

    fn rolled_mut(&mut self) -> Result<&mut Rolled, Refusal> {
        match self {
            Self::Rolled(rolled) => Ok(rolled),
            Self::RealDice(_) => Err(Refusal::OtherDice),
        }
    }

    fn real_dice_mut(&mut self) -> Result<&mut RealDice, Refusal> {
        match self {
            Self::Rolled(_) => Err(Refusal::OtherDice),
            Self::RealDice(real) => Ok(real),
        }
    }
}

#[derive(Clone)]
pub struct LatestBunco {
    /// How many the night has had.
    pub count: u32,
    /// The whole side, if nobody said who rolled it.
    pub players: Vec<Player>,
    pub table: Table,
}

impl Party {
    pub(crate) fn header(&self) -> &Header {
        &self.header
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn guests(&self) -> &Guests {
        &self.guests
    }

    pub(crate) fn night(&self) -> &Night {
        &self.night
    }

    pub(crate) fn play(&self) -> &Play {
        &self.play
    }

    pub(crate) fn ceremony(&self) -> &Ceremony {
        &self.ceremony
    }

    pub(crate) fn fundraiser(&self) -> &Fundraiser {
        &self.fundraiser
    }

    pub(crate) fn final_rolled_at(&self, table: Table) -> Option<Millis> {
        self.final_rolled_at.get(table.index()).copied()
    }

    /// Who throws next at a table of a final with rolled dice.
    pub(crate) fn final_roller(&self, table: Table) -> Option<(GuestId, &Guest)> {
        self.guests.playing(self.night.final_races().get(table.index())?.roller()?)
    }

    pub(crate) fn clock(&self) -> &PlayClock {
        &self.clock
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }

    pub(crate) fn is_picking(&self) -> bool {
        self.picking
    }

    pub(crate) fn latest_bunco(&self) -> Option<&LatestBunco> {
        self.latest_bunco.as_ref()
    }

    pub fn id(&self) -> PartyId {
        self.header.id
    }

    pub fn pace(&self) -> Pace {
        self.clock.pace()
    }

    /// Every table has a roll of its own every few seconds.
    pub fn is_rolling(&self) -> bool {
        self.night.in_play().is_some()
    }

    /// Whether one device rolls for all its people: against the computer, or together.
    pub fn is_own_game(&self) -> bool {
        matches!(self.setup.kind, PartyKind::Solo | PartyKind::Together)
    }

    /// Whom the device that holds `guest`'s seat plays for: all the people who share it.
    pub(crate) fn sharing_with(&self, guest: GuestId) -> Vec<GuestId> {
        if self.setup.kind != PartyKind::Together {
            return vec![guest];
        }
        self.guests.all().filter(|(_, it)| !it.computer).map(|(id, _)| id).collect()
    }

    /// Whether people come to it, as opposed to its being one person's own.
    pub fn has_guests(&self) -> bool {
        self.setup.kind.has_guests()
    }

    pub fn has_started(&self) -> bool {
        self.night.phase() != NightPhase::Gathering
    }

    pub fn name_of(&self, guest: GuestId) -> &str {
        self.guests.get(guest).map_or("", |guest| &guest.name)
    }

    /// When the code should stop working, given that the party was opened at `opened`. One person's
    /// own game has no code, and this is when it counts as abandoned.
    pub fn code_expires(&self, opened: Millis) -> Option<Millis> {
        match (&self.header.code, self.ceremony.finished_at()) {
            (None, _) if self.has_guests() => None,
            (Some(_), Some(at)) => Some(at + time::millis(limits::CODE_AFTERLIFE)),
            _ => Some(opened + time::millis(limits::CODE_LIFE)),
        }
    }

    pub fn drop_expired_code(&mut self, now: Millis) {
        if self.code_expires(now).is_some_and(|at| at <= now) {
            self.header.code = None;
        }
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    pub(crate) fn phase(&self) -> Phase {
        match self.night.phase() {
            _ if self.is_practising() => Phase::Playing,
            NightPhase::Gathering => Phase::Lobby,
            NightPhase::Ready if self.picking => Phase::Picking,
            NightPhase::Playing => Phase::Playing,
            NightPhase::Settled if self.ceremony.finished_at().is_some() => Phase::Finished,
            NightPhase::Settled => Phase::Prizes,
            _ => Phase::Between,
        }
    }

    /// The round being picked for or played; afterward, the one just played.
    pub(crate) fn round(&self) -> usize {
        let finished = self.night.results().len();
        match self.phase() {
            Phase::Picking | Phase::Playing => finished,
            _ => finished.saturating_sub(1),
        }
    }

    /// What rang the bell in the round in play, or the one just played.
    pub(crate) fn bell(&self) -> Option<Ringer> {
        match self.play {
            Play::Rolled(_) => self.night.round()?.bell().map(|bell| bell.by),
            Play::RealDice(_) => self.rung_by(self.current_sheet_round()?).map(RungBy::ringer),
        }
    }

    pub(crate) fn table_count(&self) -> usize {
        self.night.seating().map_or(0, bunco_engine::Seating::table_count)
    }

    /// Where she sits in the round in play, or sat in the one just finished.
    pub(crate) fn seat_of(&self, guest: GuestId) -> Option<(Table, Seat)> {
        let player = self.guests.get(guest)?.player?;
        match self.play {
            Play::Rolled(_) => self.night.round()?.seating().seat_of(player),
            Play::RealDice(_) => self.current_sheets().find_map(|(id, sheet)| {
                let seat = sheet.seats().iter().position(|&other| other == player)?;
                Some((id.table, Seat::new(seat)))
            }),
        }
    }

    /// Who throws next at a table in play.
    pub(crate) fn roller(&self, table: Table) -> Option<(GuestId, &Guest)> {
        self.guests.playing(self.night.in_play()?.table(table)?.roller()?)
    }
}
