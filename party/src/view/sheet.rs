//! The parts about score sheets.

use bunco_engine::real_dice::{Button, Mark, RungBy, ScoreButton, ScoreSheet, SeatTally};
use bunco_engine::{Player, PrizeTie, Seat, Side, Table};

use crate::house_rules::sign;
use crate::log::SheetId;
use crate::protocol::{
    BoardSide, BoardTable, ButtonView, CardTotals, Desk, EnteredCard, LateChanges, Phase, Prompt,
    Reseated, RoundTable, SeatMove, SettledTie, SheetSide, SheetView, Stage, TableSign, TapView,
    TieView,
};
use crate::state::{Party, RealDice};
use crate::{limits, paper};

/// More than anyone undoes in a row.
const TAPS_SHOWN: usize = 30;
const HISTORY_SHOWN: usize = 50;
const DICE_TO_GRAB: usize = 3;

impl Party {
    pub(super) fn current_sheet_view(&self, table: usize) -> Option<SheetView> {
        let real = self.play().real_dice()?;
        self.current_sheets().nth(table).map(|(id, sheet)| self.sheet_view(real, id, sheet))
    }

    /// For a host who is correcting it.
    pub fn round_sheets(&self, round: usize) -> Vec<SheetView> {
        let ids = (0..).map(|table| SheetId { round: Some(round), table: Table::new(table) });
        ids.map_while(|id| Some(self.sheet_view(self.play().real_dice()?, id, self.sheet(id)?)))
            .collect()
    }

    /// One for each table, and spares up to `wanted`.
    pub fn signs(&self, wanted: usize) -> Vec<TableSign> {
        let wanted = wanted.min(limits::TABLES);
        let count = match self.phase() {
            // The signs are printed before everyone has come.
            Phase::Lobby if wanted > 0 => wanted,
            Phase::Lobby => self.first_tables().len(),
            _ => self.table_count(),
        };
        // A spare is used only as the room's last table.
        let keyed = |table| TableSign {
            key: self.table_key(table),
            ..sign(self.night().rules(), table, count.max(table + 1))
        };
        (0..count.max(wanted)).map(keyed).collect()
    }

    fn sheet_view(&self, real: &RealDice, id: SheetId, sheet: &ScoreSheet) -> SheetView {
        let notes = self.sheet_notes(id);
        let tap = |mark: &Mark| {
            let (tap, by) = notes.marks.get(&mark.number)?;
            Some(TapView {
                tap: tap.clone(),
                side: mark.side.index(),
                button: mark.button,
                points: mark.points,
                roller: mark.roller.map(Seat::index),
                before: mark.before,
                superseded: sheet.is_superseded(mark),
                by: self.author_name(real, *by, id.table),
            })
        };
        let change = |entry| self.history_view(real, id.table, sheet, entry);
        SheetView {
            taps: last(sheet.marks(), TAPS_SHOWN).iter().filter_map(tap).collect(),
            history: last(&notes.history, HISTORY_SHOWN).iter().map(change).collect(),
            ..self.sheet_summary(id, sheet)
        }
    }

    fn sheet_summary(&self, id: SheetId, sheet: &ScoreSheet) -> SheetView {
        let side = |(seats, &score): (Vec<Seat>, &u32)| SheetSide {
            seats: seats.into_iter().map(Seat::index).collect(),
            score,
        };
        let rules = self.night().rules();
        let button = |roll: ScoreButton| ButtonView {
            button: roll.button,
            points: roll.points,
            wipes: roll.wipes,
            wins: sheet.is_won_by(roll.button),
            personal: roll.button.is_tallied(),
            needed: roll.needed,
            name: paper::roll_name(rules, &roll),
            grabbed: paper::is_grabbed(rules, roll.button),
            after_bunco: (roll.button == Button::Snatch).then_some(DICE_TO_GRAB),
            label: roll.label,
        };
        let prompt = self.locate(id).and_then(|(night, round)| night.prompt(round, id.table));
        let bell = self.locate(id).and_then(|(night, round)| night.real_dice()?.bell(round));
        SheetView {
            round: id.round,
            table: id.table.index(),
            revision: self.sheet_notes(id).revision,
            target: sheet.target().get(),
            seats: self.who_all(sheet.seats()),
            sides: sheet.sides().into_iter().zip(sheet.scores()).map(side).collect(),
            scored: sheet.is_scored(),
            points_reported: sheet.has_reported_scores(),
            goal: sheet.goal(),
            races: sheet.ending().races(),
            can_ring: sheet.ending().can_ring(),
            rang: bell.and_then(RungBy::table) == Some(id.table),
            winner_may_trail: sheet.winner_may_trail(),
            buttons: rules.score_buttons(sheet.target()).into_iter().map(button).collect(),
            prompt: prompt.map(|prompt| Prompt {
                message: prompt.message,
                leader: prompt.leader.map(Side::index),
            }),
            winner: sheet.winner().map(Side::index),
            reopened: self.sheet_notes(id).was_reported && sheet.winner().is_none(),
            tallies: (sheet.tallies().iter())
                .map(|tally| SeatTally { seat: tally.seat, button: tally.button })
                .collect(),
            taps: Vec::new(),
            history: Vec::new(),
            held: (0..=self.night().results().len())
                .map(|round| self.sheet_notes(SheetId { round: Some(round), ..id }).held.len())
                .sum(),
        }
    }

    pub(super) fn sheet_summaries(&self) -> Vec<SheetView> {
        self.current_sheets().map(|(id, sheet)| self.sheet_summary(id, sheet)).collect()
    }

    pub(super) fn desk_view(&self) -> Desk {
        let for_any_dice = Desk {
            stakes: self.stakes(),
            prizes: self.prizes_to_name(),
            in_the_running: self.in_the_running(),
            moved: self.moved_from_held_tables(),
            stale_signs: self.stale_signs(),
            finals: self.final_choices(),
            draws: (0..self.fundraiser().draws.len())
                .filter_map(|draw| self.draw_view(draw))
                .collect(),
            accounts: self.accounts(),
            ..Desk::default()
        };
        let Some(real) = self.play().real_dice() else { return for_any_dice };
        let finished = self.night().results().iter().enumerate().filter(|_| !self.is_cards_only());
        let missing = finished.flat_map(|(round, result)| {
            let silent =
                result.tables.iter().enumerate().filter(|(_, table)| table.winner.is_none());
            silent.map(move |(table, _)| RoundTable { round, table })
        });
        let late = real.held().filter_map(|(id, held)| {
            let changes = held.iter().filter_map(|held| self.held_view(real, id, held)).collect();
            Some(LateChanges { round: id.round?, table: id.table.index(), changes })
        });
        let cards = self.night().real_dice().into_iter().flat_map(|night| night.cards());
        let cards = cards.filter_map(|(player, totals)| {
            Some(EnteredCard {
                guest: self.guests().playing(player)?.0,
                totals: CardTotals(totals),
            })
        });
        Desk {
            sheets: self.sheet_summaries(),
            missing: missing.collect(),
            late: late.collect(),
            paid: self
                .guests()
                .listed()
                .filter(|(_, guest)| guest.paid)
                .map(|(id, _)| id)
                .collect(),
            cards: cards.collect(),
            traveler_question: self.traveler_question(),
            can_undo_start: self.can_undo_start(),
            reseated: self.reseated_view(),
            settled_ties: self.settled_ties(),
            ..for_any_dice
        }
    }

    pub(super) fn board_of_sheets(&self) -> Vec<BoardTable> {
        let rung = self.bell().is_some();
        let table = |(id, sheet): (SheetId, &ScoreSheet)| {
            let side = |(seats, &score): (Vec<Seat>, &u32)| BoardSide {
                players: seats
                    .into_iter()
                    .map(|seat| self.who(sheet.seats()[seat.index()]))
                    .collect(),
                score,
            };
            BoardTable {
                table: id.table.index(),
                sides: sheet.sides().into_iter().zip(sheet.scores()).map(side).collect(),
                scored: sheet.is_scored(),
                goal: sheet.goal(),
                races: sheet.ending().races(),
                stage: match sheet.winner() {
                    Some(side) => Stage::Won { side: side.index() },
                    None if rung => Stage::Finishing,
                    None => Stage::Open,
                },
            }
        };
        self.current_sheets().map(table).collect()
    }

    pub(super) fn tie_view(&self) -> Option<TieView> {
        let (real, tie) = self.play().real_dice().zip(self.prize_tie())?;
        Some(TieView {
            tie: real.ties_settled(),
            title: self.tie_title(&tie),
            players: self.who_all(&tie.players),
            message: tie.message,
        })
    }

    fn settled_ties(&self) -> Vec<SettledTie> {
        let settled = |(number, tie, winner): (usize, PrizeTie, Option<Player>)| SettledTie {
            tie: number,
            title: self.tie_title(&tie),
            winner: winner.map(|player| self.who(player)),
        };
        self.rulings_in_force().into_iter().map(settled).collect()
    }

    fn tie_title(&self, tie: &PrizeTie) -> String {
        let title =
            |index| self.night().rules().prize_title_among(index, self.night().head_count());
        tie.prize.map_or(tie.title.into(), title)
    }

    fn reseated_view(&self) -> Option<Reseated> {
        let (shown, now) = self.shown_seats().zip(self.night().seating())?;
        let moved = |player| {
            Some(SeatMove {
                who: self.who(player),
                from: shown.seating.seat_of(player)?.0.index(),
                to: now.seat_of(player)?.0.index(),
                partner: now.partner_of(player).map(|partner| self.who(partner)),
            })
        };
        let moves: Vec<_> = self.reseated_players().filter_map(moved).collect();
        (!moves.is_empty()).then_some(Reseated { cause: shown.cause, moves })
    }
}

fn last<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}
