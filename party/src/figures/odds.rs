//! Exact odds.

use bunco_engine::odds::{self, Game, Race, Roll, Turn, WAYS, casino};
use bunco_engine::rules::limits::MAX_GOAL;
use bunco_engine::rules::{Ranking, RoundEnds, Target, Wipeout};
use bunco_engine::{Dice, Face, Rules, Score, Scored};

use crate::protocol::{
    CasinoOdds, CasinoOutcome, Chances, GameOdds, Odds, Problem, RaceOdds, RollOdds, RoundOdds,
    ScoredRoll, TurnOdds, Ways,
};

pub fn solve(rules: &Rules, target: Option<Face>) -> Odds {
    let target = or_first(rules, target);
    let roll = Roll::new(rules, target);
    let turn = Turn::new(&roll);
    let race = Race::new(rules, target, rules.goal);
    let round = race.round();
    let game = Game::new(rules);
    Odds {
        target: target.get(),
        goal: rules.goal,
        roll: RollOdds { ways: ways(&roll), points: roll.points(), variance: roll.variance() },
        turn: TurnOdds {
            rolls: turn.rolls,
            points: turn.points,
            five_running: turn.five_running,
            turns_to_goal: f64::from(rules.goal) / turn.points,
            by_rolls: chances(turn.by_rolls),
            by_points: chances(turn.by_points),
        },
        round: RoundOdds {
            rolls: round.rolls(),
            has_bunco: round.has_bunco(),
            opener_wins: round.opener_wins(),
            by_rolls: chances(race.by_rolls()),
        },
        game: GameOdds {
            rounds: rules.rounds(),
            first_place: rules.explain_first_place(),
            points_settle_ties: points_settle_ties(rules),
            win: game.tiebreak.map(|tiebreak| tiebreak.win),
            draw: game.tiebreak.map(|tiebreak| tiebreak.draw),
            more_rounds: game.more_rounds,
            rounds_tied: game.rounds_tied,
            own_bunco: game.own_bunco,
            own_rolls: game.own_rolls,
            own_points: game.own_points,
        },
        notes: notes(rules, &game),
    }
}

pub fn race(rules: &Rules, target: Option<Face>, goal: Option<u32>) -> Result<RaceOdds, Problem> {
    let goal = goal.unwrap_or(rules.goal);
    if !(1..=MAX_GOAL).contains(&goal) {
        return Err(Problem::bad_request(format!("The goal must be from 1 to {MAX_GOAL}.")));
    }
    let target = or_first(rules, target);
    let mut holder_wins = Race::new(rules, target, goal).holder_wins();
    for chance in holder_wins.iter_mut().flatten() {
        *chance = (*chance * 1e4).round() / 1e4;
    }
    Ok(RaceOdds { target: target.get(), goal, holder_wins })
}

pub fn rolls(rules: &Rules, target: Option<Face>) -> Vec<ScoredRoll> {
    let target = or_first(rules, target);
    let scored = |dice: Dice| {
        let Scored { score, points, again } = rules.score(target, dice);
        ScoredRoll { dice: dice.pips(), score: score.into(), points, again }
    };
    (0..WAYS as usize).map(Dice::from_index).map(scored).collect()
}

pub fn casino() -> CasinoOdds {
    let outcome = |casino::Outcome { matches, ways, pays }| CasinoOutcome { matches, ways, pays };
    CasinoOdds {
        outcomes: casino::outcomes().map(outcome).into(),
        edge_ways: casino::edge(),
        edge: f64::from(casino::edge()) / f64::from(WAYS),
    }
}

fn points_settle_ties(rules: &Rules) -> bool {
    rules.ranking == [Ranking::Wins, Ranking::Points]
}

fn or_first(rules: &Rules, target: Option<Face>) -> Face {
    target.or(rules.targets[0].face()).unwrap_or(Face::ONE)
}

fn ways(roll: &Roll) -> Ways {
    Ways {
        miss: roll.ways(Score::Miss),
        one: roll.ways(Score::One),
        two: roll.ways(Score::Two),
        triple: roll.ways(Score::Triple),
        wipeout: roll.ways(Score::Wipeout),
        bunco: roll.ways(Score::Bunco),
    }
}

fn chances(odds::Chances { exactly, more }: odds::Chances) -> Chances {
    Chances { exactly, more }
}

fn notes(rules: &Rules, game: &Game) -> Vec<String> {
    let bunco_cuts_in = rules.bunco_rings && !rules.bunco_wins && rules.points.bunco < rules.goal;
    let notes = [
        (
            rules.round_ends == RoundEnds::Timer,
            "Your rounds end on a timer. The figures for a round and a game are for a race to the \
             goal instead.",
        ),
        (
            bunco_cuts_in,
            "A Bunco rings your bell. The figures for a round and a game leave that out, and race \
             on to the goal.",
        ),
        (
            rules.wipeout != Wipeout::Off,
            "Points for a roll and a turn ignore what a wipeout takes away. There are no wipeouts \
             when the target is 1.",
        ),
        (
            rules.targets.contains(&Target::Wild),
            "Over a game, a wild target is taken to be any number with equal chance.",
        ),
        (rules.must_call, "Every Bunco rolled is counted, called or not."),
        (
            game.tiebreak.is_none() && points_settle_ties(rules),
            "This game is too long to work out who wins a tie on points, so the chances of a win \
             and a tie are left out.",
        ),
    ];
    notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note.into()).collect()
}
