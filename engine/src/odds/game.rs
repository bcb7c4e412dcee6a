//! A whole game between two sides.

use super::margins::Margins;
use super::{Race, Round, add_scaled};
use crate::dice::Face;
use crate::rules::{Rules, Target};

/// The most multiplications spent on settling a tie by points: a fraction of a second. It covers
/// 20 sets of the usual rules, and four sets to a goal of 100.
const TIEBREAK_WORK: usize = 1_000_000_000;

/// Every round of the rules, for the side that opens the first. The opening alternates, and a wild
/// target is equally likely to be any face.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Game {
    /// The chance that it wins more rounds than the other side.
    pub more_rounds: f64,
    /// The chance that the sides win as many rounds each.
    pub rounds_tied: f64,
    /// How the game ends when points settle such a tie. The longest games leave it out.
    pub tiebreak: Option<Tiebreak>,
    /// The chance that it rolls at least one Bunco.
    pub own_bunco: f64,
    /// The mean number of its rolls.
    pub own_rolls: f64,
    /// The mean total of its round scores, after any wipeouts.
    pub own_points: f64,
}

/// A game's result when points settle a tie on rounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiebreak {
    /// The chance of winning, on rounds or on points.
    pub win: f64,
    /// The chance of being level on both.
    pub draw: f64,
}

impl Game {
    /// Solves the game that `rules` describe.
    pub fn new(rules: &Rules) -> Self {
        let rounds = solve_faces(rules);
        // After two sets the openings repeat, even if a set has an odd number of rounds.
        let two_sets = rules.targets.iter().chain(&rules.targets).zip([0, 1].into_iter().cycle());
        let two_sets: Vec<_> =
            two_sets.map(|(&target, side)| Leg::new(&rounds, target, side)).collect();
        let legs: Vec<_> = two_sets.iter().cycle().take(rules.rounds()).collect();

        let by_wins = by_wins(&legs);
        let half = legs.len() / 2;
        let more_rounds = by_wins[half + 1..].iter().sum();
        let can_tie = legs.len().is_multiple_of(2);
        let tied = if can_tie { margins_when_tied(&legs) } else { Some(Margins::default()) };
        Self {
            more_rounds,
            rounds_tied: if can_tie { by_wins[half] } else { 0.0 },
            tiebreak: tied.map(|tied| Tiebreak {
                win: more_rounds + tied.chance_that(|margin| margin > 0),
                draw: tied.chance_that(|margin| margin == 0),
            }),
            own_bunco: 1.0 - legs.iter().map(|leg| leg.no_bunco).product::<f64>(),
            own_rolls: legs.iter().map(|leg| leg.rolls).sum(),
            own_points: legs.iter().map(|leg| leg.points).sum(),
        }
    }
}

/// A round for each face, solving only once those that score alike.
fn solve_faces(rules: &Rules) -> Vec<Round> {
    let races = Face::ALL.map(|face| Race::new(rules, face, rules.goal));
    let mut rounds: Vec<Round> = Vec::new();
    for race in &races {
        let alike = races.iter().zip(&rounds).find(|&(earlier, _)| earlier == race);
        rounds.push(alike.map_or_else(|| race.round(), |(_, round)| round.clone()));
    }
    rounds
}

/// One round of the game, as our side sees it.
#[derive(Default)]
struct Leg {
    rolls: f64,
    points: f64,
    no_bunco: f64,
    won: Margins,
    lost: Margins,
}

impl Leg {
    /// `side` is 0 when we open.
    fn new(rounds: &[Round], target: Target, side: usize) -> Self {
        let possible = match target {
            Target::Face(face) => std::slice::from_ref(&rounds[usize::from(face.get()) - 1]),
            Target::Wild => rounds,
        };
        let share = 1.0 / possible.len() as f64;
        let mut leg = Self::default();
        for round in possible {
            let (ours, theirs) = (&round.sides[side], &round.sides[1 - side]);
            leg.rolls += share * ours.rolls;
            leg.points += share * ours.points;
            leg.no_bunco += share * ours.no_bunco;
            ours.wins.each().for_each(|(margin, chance)| leg.won.add(margin, share * chance));
            theirs.wins.each().for_each(|(margin, chance)| leg.lost.add(-margin, share * chance));
        }
        leg
    }
}

/// The chance of winning each number of rounds.
fn by_wins(legs: &[&Leg]) -> Vec<f64> {
    legs.iter().fold(vec![1.0], |before, leg| {
        let mut after = vec![0.0; before.len() + 1];
        add_scaled(&mut after, &before, leg.lost.chance());
        add_scaled(&mut after[1..], &before, leg.won.chance());
        after
    })
}

/// The lead on points in the games that end level on rounds, unless it is too much work.
fn margins_when_tied(legs: &[&Leg]) -> Option<Margins> {
    let half = legs.len() / 2;
    let mut by_wins = vec![Margins::level()];
    for (played, leg) in legs.iter().enumerate() {
        // Each round has an equal share, so that a game far too long is given up early.
        let mut work_left = TIEBREAK_WORK / legs.len();
        let mut after = vec![Margins::default(); half + 1];
        for (wins, before) in by_wins.iter().enumerate().take(played + 1) {
            // A side with more than half the rounds cannot be caught.
            for (count, wins, round) in
                [(wins, wins + 1, &leg.won), (played - wins, wins, &leg.lost)]
            {
                if count < half {
                    work_left = work_left.checked_sub(before.width() * round.width())?;
                    after[wins].add_sum(before, round);
                }
            }
        }
        after.iter_mut().for_each(Margins::trim);
        by_wins = after;
    }
    by_wins.pop()
}
