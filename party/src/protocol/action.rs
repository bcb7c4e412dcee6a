//! What a command can ask for.

use serde::Deserialize;

use super::{
    CardTotals, DrawFrom, Fill, GuestId, Occasion, Payment, RulesDraft, SeatGroup, Settings,
    Takings,
};

/// `round` is always `room.round` as the sender saw it, so a late tap never lands in a later round.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Anyone: take a seat. A name in use is refused with `name_taken` unless `another` is set,
    /// which adds a number to it. A name on the guest list that no device holds is simply taken up.
    Join {
        name: String,
        #[cfg_attr(test, ts(optional))]
        another: Option<bool>,
    },
    /// Anyone: "that's me". If another device holds the seat, a host must agree.
    Claim { guest: GuestId },
    /// Anyone: take back a `claim` or a `stand_in` that has not been answered.
    WithdrawClaim,
    /// A guest: give up a seat taken by mistake. The name stays on the list, free to be claimed.
    NotMe,
    /// A guest: ask to be a co-host, because the host's device is dead. See `Rescue`.
    StandIn,
    /// While `me.rescue.can_answer`, and from its `opens_at`.
    AnswerRescue { claim: u32, allow: bool },

    /// While `me.can_stir`: add 32 random hex digits to what the dice follow from.
    Stir { entropy: String },

    /// A player: roll when `table.roller` is you. `turn` is `table.turn`.
    Roll { round: usize, turn: u32 },
    /// A player: call "Bunco!" while `me.call_by` is set.
    Call { round: usize },
    /// A player: ready for the next round, or for the prizes.
    Ready { round: usize },
    /// The head table or a host: choose a wild round's target.
    Pick { round: usize, target: u8 },
    /// A player: be rolled for, or take the dice back.
    AutoRoll { on: bool },
    /// Against the computer: rush the computers until the dice come back.
    Hurry { round: usize, turn: u32 },
    /// A player: go home. Results so far are kept.
    Leave,

    /// A host, in the lobby.
    SetRules { rules: RulesDraft },
    /// A host, in the lobby: how to fill the empty seats.
    SetFill { fill: Fill },
    /// A host. Against the computer the player is the host.
    SetSettings { settings: Settings },
    /// A host: leave the lobby for the first round.
    Start,
    /// A host: start the next round, or the prizes, without waiting.
    Next { round: usize },
    /// A host; with real dice, the phone of a table whose goal rings it too.
    RingBell { round: usize },
    /// A host: stop every clock and all rolling, or go on.
    Pause { on: bool },
    /// A host: turn newcomers away, or let them in again.
    Lock { on: bool },
    /// A host, until the prizes begin. `rounds` is `room.rounds`, so that two taps add one set.
    AddSet { rounds: usize },
    /// A host: go to the prizes, dropping an unfinished round.
    EndEarly,
    /// A host: as `end_early`, but the prizes wait as they do after the last round.
    StopPlaying,
    /// A host: say whether a guest's stake is in the pot, whether or not she played or was removed.
    /// Prizes already given are worked out again.
    SetInPot { guest: GuestId, on: bool },
    /// A host: name the winners of one of `desk.prizes`, who share it. An empty list gives it to
    /// nobody, and null lets it go by the rules again. Prizes already given are worked out again.
    NameWinners { prize: usize, winners: Option<Vec<GuestId>> },
    /// A host, from `results.show.next_at`: go on from `step`, which is `results.show.step`. After
    /// the last step, the night is finished.
    NextPrize { step: usize },
    /// A host: go back from `step`.
    PreviousPrize { step: usize },
    /// A host: show the next prize in the order of the rules, or after the last finish the night.
    /// `shown` is the length of `results.prizes`.
    Reveal { shown: usize },
    /// A host, in the lobby or between rounds: two guests change places. With real dice, during
    /// a round too.
    Swap { a: GuestId, b: GuestId },
    /// A host, or a guest for herself.
    Rename { guest: GuestId, name: String },
    /// A host: put a guest out. Her device loses its seat, and she leaves the standings, the prizes
    /// and the pot. Her partners keep their results.
    Remove { guest: GuestId },
    /// A host: undo the removal of one of `me.removed`.
    LetBack { guest: GuestId },
    /// A host: check someone in or out. The change takes effect from the next round.
    SetHere { guest: GuestId, here: bool },
    /// A host, in the lobby: check everyone in.
    CheckInAll,
    /// A host: answer one of `me.claims`.
    AnswerClaim { claim: u32, allow: bool },
    /// The host alone: let a guest do all that a host does, but for this and deleting the party.
    SetCohost { guest: GuestId, on: bool },
    /// A host: put names on the guest list, checked in or not. A name already there gets a number,
    /// unless `another` is false, when it is refused with `name_taken`.
    AddGuests {
        names: Vec<String>,
        here: bool,
        #[cfg_attr(test, ts(optional))]
        another: Option<bool>,
    },
    /// A host: check in `count` more players, who go by the lowest free numbers until renamed.
    AddNumbered { count: u16 },

    /// Real dice; a host, or the table's phone: change one score sheet. `round` is the sheet's.
    /// An `undo` names a `tap` or an `add` by the `id` of the command that made it. A report of tied
    /// scores is refused with `tied`, and of a winner who is behind with `winner_behind`, unless `sure`.
    /// What a phone sends to a table that has reported is held for the host.
    Score {
        round: Option<usize>,
        table: usize,
        change: SheetChange,
        /// The sheet's `revision` as the sender saw it. A report that would overwrite something
        /// newer is then refused with `sheet_changed`.
        #[cfg_attr(test, ts(optional))]
        seen: Option<u32>,
        /// `room.bunco.count` as the sender saw it, or 0. A tap made before hearing of the latest
        /// Bunco may have come before it, and counts as `late`.
        #[cfg_attr(test, ts(optional))]
        buncos_heard: Option<u32>,
    },
    /// Real dice; a host: accept or drop all that is held for one sheet.
    AnswerLate { round: usize, table: usize, allow: bool },
    /// Real dice; a host, or the table that rang it: take back the bell, until the next round starts.
    UndoBell { round: usize },
    /// Real dice; a host, while `desk.can_undo_start`: take back the start of a round, or of its pick.
    UndoStart { round: usize },
    /// Real dice; a host: the room has been told of `desk.reseated`.
    SeatsRead,
    /// Real dice; a host: end the round without the tables that have not reported.
    CloseRound { round: usize },
    /// Real dice; a host, between rounds: start or end a round that does not count.
    Practice { on: bool },
    /// Real dice; a host, in the lobby: whether scores are kept on paper cards alone.
    SetCardsOnly { on: bool },
    /// Cards only; a host: type in someone's card, or with null take it out again.
    /// If `replace` is false, a second card for her is refused with `has_card`.
    EnterCard {
        guest: GuestId,
        totals: Option<CardTotals>,
        #[cfg_attr(test, ts(optional))]
        replace: Option<bool>,
        /// If true, a card that cannot be true is refused, as with `too_many_rounds`.
        #[cfg_attr(test, ts(optional))]
        check: Option<bool>,
    },
    /// Real dice; a host: mark a guest paid, which puts her in the pot even if she never plays.
    SetPaid {
        guest: GuestId,
        paid: bool,
        /// How many tickets that was for, if not one.
        #[cfg_attr(test, ts(optional))]
        tickets: Option<u16>,
    },
    /// Real dice; a host: say who holds the traveler now.
    HandTraveler { guest: Option<GuestId> },
    /// Real dice; a host: name the winner of `room.tie`, or with null have it rolled on screen.
    SettleTie { tie: usize, winner: Option<GuestId> },
    /// Real dice; a host: put one of `desk.settled_ties` back in question, even after the prizes.
    UndoTie { tie: usize },
    /// Real dice; a host: shut out every table's phone, and give the tables new codes.
    NewSigns,
    /// Real dice; a host: the signs that are out were printed for this many tables.
    SignsPrinted { tables: u16 },

    /// A host: name the party, and say what it is for.
    SetOccasion { occasion: Occasion },
    /// A host: a data URL of a PNG or a JPEG, or null for none.
    SetPicture { picture: Option<String> },
    /// A host, in the lobby: hold a table for each group, as far as there is room.
    SeatGroups { groups: Vec<SeatGroup> },
    /// A host, in the lobby: hold a table for everyone on the list who has none.
    HoldSeats,
    /// A host, in the lobby: hold no tables.
    ReleaseSeats,
    /// A host: keep a guest at her table whatever her result, or let her move again.
    Pin { guest: GuestId, on: bool },

    /// Real dice; a host or the door: check a guest in or out. In the lobby she is given a table.
    CheckIn { guest: GuestId, here: bool },
    /// Likewise: take a guest's payment, or with null take it back. A second is refused with `has_paid`.
    Pay { guest: GuestId, payment: Option<Payment> },
    /// Likewise: add a guest and check her in. Someone by that name is taken to be her.
    WalkIn { name: String, payment: Option<Payment> },
    /// Real dice; a host: shut out every volunteer's link.
    NewVolunteerLinks,
    /// A host: add to the accounts.
    Enter { kind: Takings, cents: u64, note: String },
    /// A host: add the opposite of one of `desk.accounts.entries`.
    Reverse { entry: usize },

    /// A host: draw a winner, and put it on show. `drawn` is the length of `desk.draws`.
    Draw { drawn: usize, title: String, from: DrawFrom, fifty_fifty: bool },
    /// A host: that draw's winner is not here, so it is drawn again.
    DrawAgain { draw: usize },
    /// A host: show a draw, or with null none.
    ShowDraw { draw: Option<usize> },

    /// A host, with no rounds left. With real dice, `cut_winners` won the roll-off among those tied
    /// at the cut; without it, that is rolled for them.
    StartFinal {
        size: usize,
        drawn: usize,
        target: u8,
        #[cfg_attr(test, ts(optional))]
        cut_winners: Option<Vec<GuestId>>,
    },
    /// A finalist: roll when a table of `room.final` has her as its `roller`.
    RollInFinal { table: usize, turn: u32 },
    /// Real dice; a host: name the winner at a table of `room.final`, or with null take that back.
    WinFinalTable { table: usize, winner: Option<GuestId> },
    /// A host, until the prizes.
    CallOffFinal,
}

/// Marks are named by the ids of the commands that made them.
pub type SheetChange = bunco_engine::real_dice::SheetChange<String>;
