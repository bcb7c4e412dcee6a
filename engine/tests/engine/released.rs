//! A program written against the first release. It must compile and pass as it stands: its matches
//! have no wildcard arms, and its struct literals name every field.

#![allow(deprecated)]

use bunco_engine::record::{Record, verify};
use bunco_engine::rules::PrizeKind;
use bunco_engine::{
    Button, Cents, Command, DiceProof, Event, Face, HandBell, HandCommand, Kind, Night, Phase,
    Player, Pot, Refusal, Report, Rules, Score, Seat, Seed, Settling, SheetChange, Side,
    Simulation, Table, Totals,
};

fn is_over(phase: Phase) -> bool {
    match phase {
        Phase::Gathering | Phase::Seating | Phase::Ready | Phase::Playing => false,
        Phase::Played | Phase::Settled => true,
    }
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_simulated_night_is_stored_replayed_and_recorded() {
    let rules = Rules::read(b"preset = 'quick'\nstake = 5").unwrap();
    let mut log = Vec::new();
    let played = Simulation::new(rules.clone(), 11).play(7, |_, it| log.push(it.clone())).unwrap();
    let rolls = log.iter().filter(|event| matches!(event, Event::Rolled { .. })).count();
    assert_eq!(played.rolls, rolls as u64);

    let stored: Vec<Event> = serde_json::from_str(&serde_json::to_string(&log).unwrap()).unwrap();
    let mut night = Night::new(rules.clone());
    stored.iter().for_each(|event| night.apply(event).unwrap());
    assert!(night == played.night && is_over(night.phase()));
    let settled = night.settlement().unwrap();
    let Pot { total, kept, unawarded } = settled.pot;
    let paid: Cents = settled.payouts().iter().map(|payout| payout.exact).sum();
    assert_eq!((total, paid + kept + unawarded), (Cents(5500), Cents(5500)));
    assert_eq!([rules.prizes[1].kind, settled.prizes[1].kind], [PrizeKind::MostBuncos; 2]);

    let mut record = Record::new(rules, &log, |player| player.index().to_string()).unwrap();
    assert_eq!(verify(&record), Ok(()));
    record.standings[0].totals.wins += 1;
    assert!(verify(&record).is_err());
}

#[test]
fn a_night_becomes_one_with_real_dice_at_its_first_sheet() {
    let rules = Rules::read(b"targets = [1]\nsets = 1\nteams = 'always'").unwrap();
    assert_eq!(rules.buttons(Face::ONE).last().map(|it| it.score), Some(Score::Bunco));
    let (mut night, mut log) = (Night::new(rules.clone()), Vec::new());
    (0..4).for_each(|_| night.play(Command::Arrive { kind: Kind::Person }, &mut log).unwrap());
    night.play(Command::Seat { draw: None }, &mut log).unwrap();
    let mut rolled = night.clone();
    rolled.play(Command::StartRound { wild: None }, &mut Vec::new()).unwrap();
    assert_eq!(rolled.play_by_hand(HandCommand::Close, &mut log), Err(Refusal::OtherDice));

    night.play_by_hand(HandCommand::Begin { wild: None }, &mut log).unwrap();
    let tallies = Some(vec![(Seat::new(2), Button::Bunco), (Seat::new(1), Button::Triple)]);
    let report =
        Report { winners: vec![Seat::new(0), Seat::new(2)], points: None, tallies, sure: false };
    let tap =
        SheetChange::Tap { side: Side::new(0), button: Button::Bunco, roller: Some(Seat::new(2)) };
    for (change, tallied) in [(tap, 1), (SheetChange::Report(report), 2)] {
        let command = HandCommand::Change { round: 0, table: Table::HEAD, change };
        night.play_by_hand(command, &mut log).unwrap();
        assert_eq!(night.sheets(0)[0].tallies().len(), tallied);
    }
    assert_eq!(night.sheets(0)[0].marks()[0].button, Some(Button::Bunco));
    assert_eq!(night.hand_bell(0), Some(HandBell::Sheet(Table::HEAD)));
    let totals = Totals { wins: 1, losses: 0, points: 21, buncos: 1, triples: 0, wipeouts: 0 };
    assert_eq!(night.totals(Player::new(2)), totals);

    match night.settle_by_hand(Seed::from(1), &[]).unwrap() {
        Settling::Done(event) => log.push(event),
        Settling::Tied(tie) => panic!("{tie:?}"),
    }
    let record = Record::new(rules, &log, |_| "Ann".into()).unwrap();
    assert_eq!((verify(&record), record.rounds[0].tallies[1].roll), (Ok(()), Button::Bunco));
}

#[test]
fn released_records_open() {
    for name in ["rolled-dice.json", "real-dice.json", "score-cards.json"] {
        let record = Record::from_json(&fixture(name)).unwrap();
        assert_eq!(verify(&record), Ok(()), "{name}");
        if let Some(DiceProof { commitment, seed, entropy }) = record.dice {
            assert!(seed.commitment() == commitment && !entropy.is_empty());
        }
    }
}
