//! The parts about a final.

use bunco_engine::finals::{FinalTable, SIZES};
use bunco_engine::night::Phase as NightPhase;
use bunco_engine::{Face, Player, Table};

use crate::protocol::{FinalChoice, FinalRoll, FinalTableView, FinalView, GuestId};
use crate::state::Party;

impl Party {
    fn guest_of(&self, player: Player) -> Option<GuestId> {
        self.guests().playing(player).map(|(id, _)| id)
    }

    pub(super) fn final_view(&self) -> Option<FinalView> {
        let story = self.night().the_final()?;
        let table = |(index, table): (usize, &FinalTable)| {
            let race = self.night().final_races().get(index);
            FinalTableView {
                decides: story.tables.len() == 1 || index == story.tables.len(),
                seats: self.who_all(&table.seats),
                winner: table.winner.and_then(|player| self.guest_of(player)),
                scores: race.map_or_else(Vec::new, |race| race.scores().to_vec()),
                turn: race.map_or(0, |race| race.rolls()),
                roller: self.final_roller(Table::new(index)).map(|(id, _)| id),
                last_roll: race.and_then(|race| race.last_roll()).map(|roll| FinalRoll {
                    seat: roll.seat.index(),
                    dice: roll.dice.pips(),
                    points: roll.scored.points,
                }),
            }
        };
        Some(FinalView {
            target: story.target.get(),
            goal: self.night().rules().goal,
            tables: story.all_tables().enumerate().map(table).collect(),
            rolled_in: story.cut.iter().map(|race| self.who(race.winner)).collect(),
            drawn: self.who_all(&story.drawn),
            champion: story.champion().map(|player| self.who(player)),
        })
    }

    pub(super) fn final_choices(&self) -> Vec<FinalChoice> {
        let night = self.night();
        if night.phase() != NightPhase::Played || night.the_final().is_some() || self.prizes_asked()
        {
            return Vec::new();
        }
        let choice = |by_standings: usize| {
            let size = SIZES.into_iter().find(|&size| size >= by_standings)?;
            let (cut, able) =
                night.final_cut(&self.final_plan(size, size - by_standings, Face::ONE)).ok()?;
            Some(FinalChoice {
                by_standings,
                sizes: SIZES.into_iter().filter(|it| (size..=able.len()).contains(it)).collect(),
                level: cut.level.into_iter().filter_map(|player| self.guest_of(player)).collect(),
                seats_left: by_standings - cut.above.len(),
            })
        };
        (1..).map_while(choice).collect()
    }
}
