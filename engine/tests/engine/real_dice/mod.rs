//! Nights with real dice. Unless a test says otherwise, players 0 to 3 sit at the head table in
//! that order, 4 to 7 at the next, and so on.

mod corrections;
mod ending;
mod group_prizes;
mod prompts;
mod properties;
mod refusals;
mod rounds;
mod sheets;

use bunco_engine::night::{Event, Night};
use bunco_engine::prizes::Settling;
use bunco_engine::real_dice::{
    Button, RealDice, RealDiceCommand, Report, ScoreSheet, SeatTally, SheetChange,
};
use bunco_engine::records::{Record, verify};
use bunco_engine::rules::Count;
use bunco_engine::standings::Totals;
use bunco_engine::{PrizeTie, Refusal, Ruling, Seat, Seed, Side, Table};

use crate::support::{Game, rules};

fn tap(side: usize, button: Button, roller: Option<usize>) -> SheetChange {
    SheetChange::Tap { side: Side::new(side), button, roller: roller.map(Seat::new), late: None }
}

fn bunco(seat: usize) -> SheetChange {
    tap(seat % 2, Button::Bunco, Some(seat))
}

fn add(side: usize, points: i32) -> SheetChange {
    SheetChange::Add { side: Side::new(side), points }
}

fn won(seats: &[usize]) -> Report {
    Report::won_by(seats.iter().copied().map(Seat::new).collect())
}

fn won_with_buncos(seats: &[usize], rollers: &[usize]) -> Report {
    let buncos = rollers.iter().map(|&at| SeatTally { seat: Seat::new(at), button: Button::Bunco });
    let mut report = won(seats);
    report.tallies = Some(buncos.collect());
    report
}

fn scored(points: Vec<u32>, mut report: Report) -> Report {
    report.points = Some(points);
    report
}

fn sure(mut report: Report) -> Report {
    report.sure = Some(true);
    report
}

fn card<const N: usize>(counts: [(Count, u32); N]) -> Totals {
    counts.into_iter().collect()
}

impl Game {
    fn at_tables(text: &str, people: usize) -> Self {
        Self::gathered_for(Night::with_real_dice(rules(text)), people)
    }

    fn real(&self) -> &RealDice {
        self.real_dice().unwrap()
    }

    fn begun(rules: &str, people: usize) -> Self {
        let mut game = Self::at_tables(rules, people);
        game.begin();
        game
    }

    fn ask(&mut self, command: RealDiceCommand) -> Result<(), Refusal> {
        self.night.play_real_dice(command, &mut self.log)
    }

    #[track_caller]
    fn order(&mut self, command: RealDiceCommand) {
        self.ask(command).unwrap();
    }

    fn begin(&mut self) {
        self.seat();
        self.order(RealDiceCommand::Begin { wild: None });
    }

    fn change(&mut self, round: usize, table: usize, change: SheetChange) -> Result<(), Refusal> {
        self.ask(RealDiceCommand::Change { round, table: Table::new(table), change })
    }

    /// Changes a sheet of the latest round.
    #[track_caller]
    fn write(&mut self, table: usize, change: SheetChange) {
        self.change(self.real().rounds_begun() - 1, table, change).unwrap();
    }

    fn report(&mut self, table: usize, report: Report) -> Result<(), Refusal> {
        self.change(self.real().rounds_begun() - 1, table, SheetChange::Report(report))
    }

    fn latest(&self, table: usize) -> &ScoreSheet {
        &self.real().sheets(self.real().rounds_begun() - 1)[table]
    }

    /// Gives the prizes, unless a tie holds them up.
    fn try_settling(&mut self, rulings: &[Ruling]) -> Option<PrizeTie> {
        match self.settle_with_rulings(Seed::from(7), rulings).unwrap() {
            Settling::Tied(tie) => Some(tie),
            Settling::Done(settlement) => {
                let event = Event::Settled(settlement);
                self.night.apply(&event).unwrap();
                self.log.push(event);
                None
            }
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    fn verified_record(&self) -> Record {
        let record = Record::from_json(&serde_json::to_vec(&self.record()).unwrap()).unwrap();
        assert_eq!(verify(&record), Ok(()));
        record
    }
}
