//! A night that tests can steer. Dice are written as a number: 335 is 3-3-5.

use std::ops::Deref;

use bunco_engine::night::{Event, Night, Phase};
use bunco_engine::prizes::Settlement;
use bunco_engine::records::Record;
use bunco_engine::{
    Command, Dice, Face, Kind, Player, Refusal, Ringer, Rules, Seed, Table, TablePlay,
};

pub fn rules(text: &str) -> Rules {
    if text.is_empty() { Rules::default() } else { Rules::read(text.as_bytes()).unwrap() }
}

pub fn dice(digits: u32) -> Dice {
    Dice([digits / 100, digits / 10 % 10, digits % 10].map(|pips| Face::new(pips as u8).unwrap()))
}

pub fn p(index: usize) -> Player {
    Player::new(index)
}

pub struct Game {
    pub at_first: Night,
    pub night: Night,
    pub log: Vec<Event>,
}

impl Deref for Game {
    type Target = Night;

    fn deref(&self) -> &Night {
        &self.night
    }
}

impl Game {
    pub fn gathered(text: &str, people: usize) -> Self {
        Self::gathered_for(Night::with_rolled_dice(rules(text)), people)
    }

    pub fn gathered_for(night: Night, people: usize) -> Self {
        let mut game = Self { at_first: night.clone(), night, log: Vec::new() };
        for _ in 0..people {
            game.arrive();
        }
        game
    }

    /// The first round in play, with seats in order of arrival.
    pub fn started(text: &str, people: usize) -> Self {
        let mut game = Self::gathered(text, people);
        game.start();
        game
    }

    pub fn attempt(&mut self, command: Command) -> Result<(), Refusal> {
        self.night.play(command, &mut self.log)
    }

    #[track_caller]
    pub fn play(&mut self, command: Command) {
        self.attempt(command).unwrap();
    }

    pub fn arrive(&mut self) {
        self.play(Command::Arrive { kind: Kind::Person });
    }

    pub fn leave(&mut self, player: usize) {
        self.play(Command::Leave { player: p(player) });
    }

    pub fn seat(&mut self) {
        if self.phase() != Phase::Ready {
            self.play(Command::Seat { draw: None });
        }
    }

    pub fn start(&mut self) {
        self.seat();
        self.play(Command::StartRound { wild: None });
    }

    #[track_caller]
    pub fn roll(&mut self, table: usize, rolls: &[u32]) {
        for &digits in rolls {
            self.play(Command::Roll { table: Table::new(table), dice: dice(digits) });
        }
    }

    pub fn ring(&mut self) {
        self.play(Command::RingBell { by: Ringer::Host });
    }

    /// Plays a round that the given seat's side wins at each table, 1 to 0.
    pub fn round_won_by(&mut self, seats: &[usize]) {
        self.start();
        let target = self.target().face().unwrap();
        let others: Vec<_> = Face::ALL.into_iter().filter(|&face| face != target).collect();
        for (table, &seat) in (0..).map(Table::new).zip(seats) {
            for third in std::iter::repeat_n(others[2], seat).chain([target]) {
                self.play(Command::Roll { table, dice: Dice([others[0], others[1], third]) });
            }
        }
        self.ring();
    }

    pub fn name_winners(&mut self, prize: usize, who: Option<&[usize]>) -> Result<(), Refusal> {
        let winners = who.map(|who| who.iter().copied().map(p).collect());
        self.night.decide_winners(prize, winners, &mut self.log)?;
        self.night.apply(self.log.last().unwrap())
    }

    pub fn settle(&mut self, seed: u64) -> Settlement {
        self.play(Command::Settle { seed: Seed::from(seed) });
        self.settlement().unwrap().clone()
    }

    pub fn table(&self, table: usize) -> &TablePlay {
        &self.round().unwrap().tables()[table]
    }

    pub fn winner(&self, table: usize) -> Option<usize> {
        self.table(table).winner().map(|side| side.index())
    }

    pub fn seats(&self) -> Vec<Vec<usize>> {
        let tables = self.seating().unwrap().tables();
        tables.map(|(_, _, seats)| seats.iter().map(|player| player.index()).collect()).collect()
    }

    /// Who is at each table, in no matter which seats, and without ghosts.
    pub fn company(&self) -> Vec<Vec<usize>> {
        let mut tables = self.seats();
        for seats in &mut tables {
            seats.retain(|&player| !self.roster().is_ghost(p(player)));
            seats.sort_unstable();
        }
        tables
    }

    pub fn record(&self) -> Record {
        Record::new(self.at_first.clone(), &self.log, |p| format!("P{}", p.index())).unwrap()
    }
}
