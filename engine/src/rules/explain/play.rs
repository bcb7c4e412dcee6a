//! Tells how a round is played.

use super::Room;
use crate::dice::Face;
use crate::room::Table;
use crate::rules::{
    AtBell, Count, GhostCredit, Movement, RoundEnds, Rules, Snatch, Target, Teams, Tie, Wipeout,
};
use crate::text::{count, list, one, ordinal};

pub(super) fn game(rules: &Rules, room: &Room) -> Vec<String> {
    let mut lines = vec![rounds(rules, room)];
    let size = rules.table_size;
    lines.push(if room.partners {
        let mut line = "Play in teams of two, sitting across from your partner.".to_owned();
        if room.players.is_none() && rules.teams == Teams::Auto {
            line += " Four or fewer people play without partners.";
        }
        line
    } else if room.tables > 1 && !room.short_tables {
        format!("Everyone plays for themselves, at tables of up to {size}.")
    } else {
        "Everyone plays for themselves.".into()
    });
    if room.ghosts {
        let credit = match rules.ghost_credit {
            GhostCredit::Partner => "and gets the credit for its Buncos",
            GhostCredit::Nobody => "but only its points count",
        };
        lines.push(format!("A ghost fills any empty seat. Its partner rolls for it, {credit}."));
    } else if room.short_tables && room.partners {
        let goal = rules.small_goal;
        lines
            .push(format!("At a table of two or three, everyone plays for themselves, to {goal}."));
    }
    lines.push("Roll three dice. Keep rolling while you score, then pass them to the left.".into());
    lines
}

fn rounds(rules: &Rules, room: &Room) -> String {
    let picker = if room.tables > 1 { "head table" } else { "table" };
    let total = count(rules.rounds(), "round");
    let first = rules.targets[0];
    if rules.targets.iter().all(|&target| target == first) {
        return match first {
            Target::Face(face) => format!("Play {total}. The target is always {face}."),
            Target::Wild => format!("Play {total}. The {picker} picks the target for each."),
        };
    }
    let length = match rules.sets {
        1 => total,
        sets => format!("{sets} sets of {} rounds", rules.targets.len()),
    };
    let faces: Vec<_> = rules.targets.iter().filter_map(|it| it.face()).collect();
    if let [from, _, .., to] = faces[..]
        && faces.len() == rules.targets.len()
        && faces.windows(2).all(|pair| pair[0].get() + 1 == pair[1].get())
    {
        return format!(
            "Play {length}. The target starts at {from} and goes up each round, to {to}."
        );
    }
    let targets = rules.targets.iter().map(|target| match target {
        Target::Face(face) => face.to_string(),
        Target::Wild => "wild".into(),
    });
    let mut line =
        format!("Play {length}. The target, round by round, is {}.", list(targets, "and"));
    if rules.targets.contains(&Target::Wild) {
        line += &format!(" When it is wild, the {picker} picks.");
    }
    line
}

pub(super) fn scoring(rules: &Rules, room: &Room) -> Vec<String> {
    let points = rules.points;
    let worth = |points: u32| match points {
        0 => "nothing".into(),
        _ => count(points as usize, "point"),
    };
    let mut lines = vec![
        format!(
            "One die on the target scores {}, and two score {}.",
            worth(points.one),
            points.two
        ),
        format!("Three on the target is a Bunco: {}.", worth(points.bunco)),
    ];

    let (low, high) = (points.low_triple, points.high_triple);
    let mut triple =
        format!("Three of any other number is {}, worth {}", one(&rules.words.triple), worth(low));
    if low != high {
        triple += &format!(" below the target and {} above it", worth(high));
    }
    if rules.triple_ends_turn || low + high == 0 {
        triple += ". It ends your turn";
    }
    lines.push(triple + ".");

    if rules.wipeout != Wipeout::Off {
        let whose = if room.partners { "team's " } else { "" };
        let then = match rules.wipeout {
            Wipeout::ZeroAndPass => "and your turn ends",
            _ => "but you keep rolling",
        };
        let is_safe = |target: &Target| target.face().is_none_or(|face| face == Face::ONE);
        let unless = match rules.targets.iter().any(is_safe) {
            true => ", unless the target is 1",
            false => "",
        };
        lines.push(format!(
            "Three 1s is {}{unless}: your {whose}score for the round goes back to 0, {then}.",
            one(&rules.words.wipeout)
        ));
    }
    if rules.needs(Count::Runs) {
        lines.push(
            "Keep count of your 1-2-3s: a 1, a 2 and a 3 in one roll. They score as usual.".into(),
        );
    }
    let grabbed = match rules.snatch {
        Snatch::Points(0) => None,
        Snatch::Points(each) => {
            Some(format!("Each one scores {} for whoever gets it.", worth(each)))
        }
        Snatch::Bunco => Some("Whoever gets them takes the Bunco and its points.".into()),
    };
    lines.extend(
        grabbed
            .map(|then| format!("With real dice, everyone grabs for them after a Bunco. {then}")),
    );
    if rules.must_call {
        lines.push(
            "Call \"Bunco!\" within five seconds, or you get the points but not the Bunco.".into(),
        );
    }
    lines
}

pub(super) fn round_end(rules: &Rules, room: &Room) -> Vec<String> {
    let side = room.side();
    let all_short = room.short_tables && !room.partners;
    let goal = if all_short { rules.small_goal } else { rules.goal };
    let (mut has_bell, opening) = match rules.round_ends {
        RoundEnds::Timer => {
            let time = duration(rules.round_seconds as usize);
            (true, format!("The bell rings after {time}."))
        }
        _ if room.tables == 1 => (false, format!("The first {side} to {goal} wins the round.")),
        RoundEnds::HeadTable => (
            true,
            format!(
                "The first {side} to {goal} at the head table wins there and rings the bell. \
                 Other tables keep playing past {goal} until it rings."
            ),
        ),
        RoundEnds::AnyTable => (
            true,
            format!("The first {side} to {goal} at any table wins there and rings the bell."),
        ),
        RoundEnds::EachTable => (false, format!("At each table, the first {side} to {goal} wins.")),
    };
    let mut lines = vec![opening];
    if rules.bunco_wins {
        lines.push("A Bunco wins its table on the spot, no matter the score.".into());
    }
    // At a lone table, a Bunco that ends the round anyway leaves the bell nobody to stop.
    let bunco_closes = rules.ending(Table::HEAD, goal).closes(rules.points.bunco, true);
    if rules.bunco_rings && (room.tables > 1 || !bunco_closes) {
        has_bell = true;
        lines.push("Any Bunco rings the bell.".into());
    }
    if has_bell {
        let bell = match rules.at_bell {
            AtBell::Stop => "stop rolling",
            AtBell::FinishTurn => "whoever has the dice finishes their turn",
            AtBell::EveryoneRolls => "finish the turn, and keep playing until everyone has had one",
        };
        let place = if room.tables > 1 { " at each table" } else { "" };
        lines.push(format!("At the bell, {bell}. The highest score{place} wins."));
        lines.push(
            match rules.tie {
                Tie::Circuit => {
                    "If it is a tie, each tied player takes one more turn, until one side leads."
                }
                Tie::SuddenDeath => "If it is a tie, keep rolling until one side leads.",
            }
            .into(),
        );
    }
    lines
}

fn duration(seconds: usize) -> String {
    let parts = [(seconds / 60, "minute"), (seconds % 60, "second")];
    let parts = parts.into_iter().filter(|&(number, _)| number > 0);
    list(parts.map(|(number, unit)| count(number, unit)), "and")
}

pub(super) fn movement(rules: &Rules, room: &Room) -> Vec<String> {
    let mut lines = Vec::new();
    if room.tables > 1 {
        lines.push(who_moves(rules.movement, room).into());
        if rules.movement != Movement::Stay {
            if rules.move_every > 1 {
                let nth = ordinal(rules.move_every);
                lines.push(format!("Change tables only after every {nth} round."));
            }
            let pod = rules.pod_tables;
            if pod > 0 && room.tables > pod + 1 {
                lines.push(format!(
                    "Move only within your own group of {pod} tables, as if it were the whole room."
                ));
            }
        }
    }
    if room.partners {
        lines.push("Take a new partner every round.".into());
    }
    lines
}

fn who_moves(movement: Movement, room: &Room) -> &'static str {
    match movement {
        Movement::Stay => "Everyone stays at their table.",
        Movement::Mix if room.partners => {
            "Win or lose, seats change so that everyone partners everyone."
        }
        Movement::Mix => "Win or lose, seats change so that everyone meets everyone.",
        Movement::WinnersUp if room.partners => {
            "Winners move up a table and losers stay. At the head table, winners stay and losers \
             go to the last table."
        }
        Movement::WinnersUp => {
            "The winner moves up a table. At the head table the winner stays, and the lowest score \
             goes to the last table."
        }
        Movement::Ladder if room.partners => {
            "Winners move up a table and losers move down. If there is no table to go to, stay."
        }
        Movement::Ladder => {
            "The winner moves up a table and the lowest score moves down. If there is no table to \
             go to, stay."
        }
        Movement::LosersMove if room.partners => {
            "Winners stay. Losers move to the next table, and from the last to the head table."
        }
        Movement::LosersMove => {
            "The lowest score moves to the next table, and from the last to the head table."
        }
        Movement::WinnersMove if room.partners => {
            "Losers stay. Winners move up a table, and from the head table to the last."
        }
        Movement::WinnersMove => {
            "The winner moves up a table, and from the head table to the last."
        }
    }
}
