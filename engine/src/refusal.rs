//! Why a command was not carried out, or an event could not be applied.

use crate::limits::{MAX_AMOUNT, MAX_FIGURE, MAX_MARKS, MAX_PLAYERS, MAX_TALLIES, MIN_PLAYERS};

/// A reason for saying no. The night is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what the variant means")]
pub enum Refusal {
    #[error("The party is full: {MAX_PLAYERS} can play at once.")]
    RoomFull,
    #[error("Bunco needs at least {MIN_PLAYERS} players.")]
    TooFewPlayers,
    #[error("That player is not in this game.")]
    NoSuchPlayer,
    #[error("That table is not in this game.")]
    NoSuchTable,
    #[error("Ghosts come and go by themselves, as seats need to be filled.")]
    NotForGhosts,
    #[error("That player has already left.")]
    AlreadyLeft,
    #[error("That player is already here.")]
    AlreadyHere,
    #[error("That player has no seat in this round.")]
    NoSeat,
    #[error("Seats have not been assigned for the next round yet.")]
    NotSeated,
    #[error("Everyone already has a seat for the next round.")]
    AlreadySeated,
    #[error("Two ghosts cannot be partners: nobody would roll for them.")]
    GhostPartners,
    #[error("The tables are not the sizes that this many players need.")]
    WrongTables,
    #[error("Everyone who is here needs exactly one seat.")]
    WrongPlayers,
    #[error("This round is wild, so its number must be picked first.")]
    PickNeeded,
    #[error("This round's number is set by the rules.")]
    TargetIsSet,
    #[error("A round is being played.")]
    RoundInPlay,
    #[error("No round is being played.")]
    NoRoundInPlay,
    #[error("That table has finished its round.")]
    TableClosed,
    #[error("That Bunco is not waiting to be called.")]
    NothingToCall,
    #[error("The bell has already rung.")]
    BellAlreadyRung,
    #[error("These rounds have no timer.")]
    NoTimer,
    #[error("The night has as many sets as it can have.")]
    TooManySets,
    #[error("No round has been finished yet.")]
    NothingPlayed,
    #[error("There are rounds still to play.")]
    RoundsRemain,
    #[error("There are no more rounds to play.")]
    NoRoundsLeft,
    #[error("The night is over.")]
    NightOver,
    #[error("That does not fit what has happened so far.")]
    Misfit,
    #[error("A night is played with real dice or on screen, not both.")]
    OtherDice,
    #[error("That round has not started.")]
    NoSuchRound,
    #[error("That table has no such seat or side.")]
    NoSuchSeat,
    #[error("That roll cannot be entered in this round.")]
    NoSuchButton,
    #[error("That is not on the score sheet, or has already been undone.")]
    NoSuchMark,
    #[error("Those two cannot be partners at this table.")]
    WrongPartner,
    #[error("Choose two winners at a table of partners, and one at any other.")]
    WrongWinners,
    #[error("Give points for every seat, the same for both partners.")]
    WrongPoints,
    #[error("The scores are tied. Roll off to find the winner.")]
    Tied,
    #[error("The winners have fewer points than another side.")]
    WinnerBehind,
    #[error("That table has not reported.")]
    NotReported,
    #[error("The bell has not rung.")]
    BellNotRung,
    #[error("The prizes have not been given out yet.")]
    NotSettled,
    #[error("A ghost has no score card, and wins nothing.")]
    GhostsWinNothing,
    #[error("A score sheet holds {MAX_MARKS} taps. Report the final points instead.")]
    TooManyMarks,
    #[error("A score sheet holds {MAX_TALLIES} Buncos and other tallies.")]
    TooManyTallies,
    #[error("At most {MAX_AMOUNT} points can be added or taken off at once.")]
    AmountTooLarge,
    #[error("A score or a total can be at most {MAX_FIGURE}.")]
    FigureTooLarge,
    #[error("That is more wins and losses than the night has rounds.")]
    TooManyRounds,
    #[error("A table has already scored in this round.")]
    AlreadyScored,
    #[error("Only people pay in and win prizes.")]
    NotAPerson,
    #[error("That prize is not being offered tonight.")]
    NoSuchPrize,
    #[error("Only someone who has played tonight can win a prize.")]
    NotInTheRunning,
    #[error("That is more rounds at the head table than the night has.")]
    TooLongAtHeadTable,
    #[error("That is more wins in a row than wins.")]
    StreakTooLong,
    #[error("A final is for 4, 8, 12 or 16, and at least one seat goes by the standings.")]
    WrongFinal,
    #[error("Too few people with scores are here for a final of that size.")]
    TooFewForFinal,
    #[error("Choose one winner of the roll-off for each seat that is left.")]
    WrongCut,
    #[error("The final has started.")]
    FinalBegun,
    #[error("There is no final.")]
    NoFinal,
    #[error("Finish the final first, or call it off.")]
    FinalUnfinished,
}

impl Refusal {
    /// A name for programs, which never changes.
    pub const fn code(self) -> &'static str {
        match self {
            Self::RoomFull => "room_full",
            Self::TooFewPlayers => "too_few_players",
            Self::NoSuchPlayer => "no_such_player",
            Self::NoSuchTable => "no_such_table",
            Self::NotForGhosts => "not_for_ghosts",
            Self::AlreadyLeft => "already_left",
            Self::AlreadyHere => "already_here",
            Self::NoSeat => "no_seat",
            Self::NotSeated => "not_seated",
            Self::AlreadySeated => "already_seated",
            Self::GhostPartners => "ghost_partners",
            Self::WrongTables => "wrong_tables",
            Self::WrongPlayers => "wrong_players",
            Self::PickNeeded => "pick_needed",
            Self::TargetIsSet => "target_is_set",
            Self::RoundInPlay => "round_in_play",
            Self::NoRoundInPlay => "no_round_in_play",
            Self::TableClosed => "table_closed",
            Self::NothingToCall => "nothing_to_call",
            Self::BellAlreadyRung => "bell_already_rung",
            Self::NoTimer => "no_timer",
            Self::TooManySets => "too_many_sets",
            Self::NothingPlayed => "nothing_played",
            Self::RoundsRemain => "rounds_remain",
            Self::NoRoundsLeft => "no_rounds_left",
            Self::NightOver => "night_over",
            Self::Misfit => "misfit",
            Self::OtherDice => "other_dice",
            Self::NoSuchRound => "no_such_round",
            Self::NoSuchSeat => "no_such_seat",
            Self::NoSuchButton => "no_such_button",
            Self::NoSuchMark => "no_such_mark",
            Self::WrongPartner => "wrong_partner",
            Self::WrongWinners => "wrong_winners",
            Self::WrongPoints => "wrong_points",
            Self::Tied => "tied",
            Self::WinnerBehind => "winner_behind",
            Self::NotReported => "not_reported",
            Self::BellNotRung => "bell_not_rung",
            Self::NotSettled => "not_settled",
            Self::GhostsWinNothing => "ghosts_win_nothing",
            Self::TooManyMarks => "too_many_marks",
            Self::TooManyTallies => "too_many_tallies",
            Self::AmountTooLarge => "amount_too_large",
            Self::FigureTooLarge => "figure_too_large",
            Self::TooManyRounds => "too_many_rounds",
            Self::AlreadyScored => "already_scored",
            Self::NotAPerson => "not_a_person",
            Self::NoSuchPrize => "no_such_prize",
            Self::NotInTheRunning => "not_in_the_running",
            Self::TooLongAtHeadTable => "too_long_at_head_table",
            Self::StreakTooLong => "streak_too_long",
            Self::WrongFinal => "wrong_final",
            Self::TooFewForFinal => "too_few_for_final",
            Self::WrongCut => "wrong_cut",
            Self::FinalBegun => "final_begun",
            Self::NoFinal => "no_final",
            Self::FinalUnfinished => "final_unfinished",
        }
    }
}
