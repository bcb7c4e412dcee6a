//! Turns a draft into rules. Each key's allowed values are here, and nowhere else.

use serde::{Deserialize, Deserializer, de};

use super::draft::Value;
use super::field::{Checked, Field};
use super::{Draft, RulesError};
use crate::limits::{MAX_PLAYERS, MAX_SEATS};
use crate::rules::limits::{
    FORMAT, MAX_COUNT, MAX_GOAL, MAX_PRIZE_TEXT, MAX_PRIZES, MAX_SETS, MAX_WORD,
};
use crate::rules::{
    Points, Preset, Prize, Ranking, Reward, Rules, Settings, Snatch, Target, Teams, Traveler, Words,
};

/// Reads one key into its place.
type Setter = fn(&mut Settings, &Field) -> Checked<()>;

/// Pairs the name of each field of [`Settings`] with the way to read it.
macro_rules! keys {
    (|$field:ident| $($key:ident: $read:expr,)+) => {
        &[$((stringify!($key), |settings, $field| {
            settings.$key = $read;
            Ok(())
        })),+]
    };
}

const KEYS: &[(&str, Setter)] = keys! { |field|
    targets: targets(field)?,
    sets: field.whole(1..=MAX_SETS)?,
    goal: field.whole(1..=MAX_GOAL)?,
    triple_ends_turn: field.flag()?,
    wipeout: field.choice()?,
    teams: field.choice()?,
    table_size: field.whole(2..=MAX_SEATS as u32)? as usize,
    short_tables: field.choice()?,
    small_goal: field.whole(1..=MAX_GOAL)?,
    round_ends: field.choice()?,
    round_seconds: field.whole(10..=3600)?,
    bunco_rings: field.flag()?,
    bunco_wins: field.flag()?,
    at_bell: field.choice()?,
    tie: field.choice()?,
    movement: field.choice()?,
    move_every: field.whole(1..=MAX_COUNT)? as usize,
    pod_tables: pod_tables(field)?,
    ghost_credit: field.choice()?,
    traveler: field.face_or(Traveler::WORDS, Traveler::Face)?,
    must_call: field.flag()?,
    snatch: snatch(field)?,
    words: words(field)?,
    ranking: ranking(field)?,
    stake: field.money()?,
    currency: currency(field)?,
    keep_each: field.money()?,
    keep_percent: field.whole(0..=100)?,
    kept_for: field.text_or_blank(MAX_PRIZE_TEXT)?.unwrap_or_default(),
    round_to: Some(field.money()?),
    prizes: prizes(field)?,
    prize_ties: field.choice()?,
    tied_places: field.choice()?,
    one_prize_each: field.flag()?,
};

impl TryFrom<Draft> for Rules {
    type Error = RulesError;

    fn try_from(draft: Draft) -> Checked<Self> {
        Self::as_written(&draft).map(Self::for_new_night)
    }
}

impl Rules {
    /// Reads the rules of a night that has been played, which must settle as it did then.
    pub(crate) fn deserialize_played<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::as_written(&Draft::deserialize(from)?).map_err(de::Error::custom)
    }

    fn as_written(draft: &Draft) -> Checked<Self> {
        let file = Field { key: String::new(), name: "", node: &draft.0 };
        let fields = file.entries(r#"{"preset": "quick", "sets": 3}"#)?;
        let find = |name| fields.iter().find(|field| field.name == name);

        // First, so that a newer file is not blamed for keys this release has never heard of.
        find("format").map_or(Ok(()), format)?;
        let preset = find("preset").map_or(Ok(Preset::Classic), Field::choice)?;
        let Self(mut settings) = preset.rules();
        for field in &fields {
            match field.name {
                "format" | "preset" => {}
                "points" => points(&mut settings.points, field)?,
                name => {
                    setter(name).ok_or_else(|| field.unknown(key_names()))?(&mut settings, field)?
                }
            }
        }

        if let Some(size) = find("table_size")
            && settings.table_size != 4
            && settings.teams != Teams::Never
        {
            return Err(size.refuse("4 with partners; 2 to 12 with `teams = \"never\"`"));
        }
        if let Some(kept) = find("keep_each")
            && settings.keep_each > settings.stake
        {
            let stake = settings.stake.format(&settings.currency);
            return Err(kept.refuse(format!("no more than the {stake} that each person chips in")));
        }
        Ok(Self(settings))
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::try_from(Draft::deserialize(from)?).map_err(de::Error::custom)
    }
}

fn setter(name: &str) -> Option<Setter> {
    KEYS.iter().find(|key| key.0 == name).map(|key| key.1)
}

fn key_names() -> impl Iterator<Item = &'static str> + Clone {
    let others = KEYS.iter().map(|key| key.0);
    ["format", "preset", "points"].into_iter().chain(others)
}

fn format(field: &Field) -> Checked<()> {
    match field.whole(1..=u32::MAX) {
        Ok(..=FORMAT) => Ok(()),
        Ok(newer) => Err(field.error(format!(
            "these rules are in `format` {newer}, and this version of Bunco reads only format \
             {FORMAT}. Update Bunco to open them"
        ))),
        Err(_) => Err(field.refuse(FORMAT.to_string())),
    }
}

/// Refuses a key inside `points`, `words` or a prize. In TOML, everything below a `[heading]` belongs to
/// it, which catches out anyone adding a line at the end of the file.
fn stray(field: &Field, known: &'static [&'static str]) -> RulesError {
    if key_names().any(|name| name == field.name) {
        let name = field.name;
        field.error(format!(
            "`{name}` is being read as `{}`. Move it to the top of the file, above any [heading]",
            field.key
        ))
    } else {
        field.unknown(known.iter().copied())
    }
}

fn points(points: &mut Points, table: &Field) -> Checked<()> {
    for field in table.entries("{ two = 5, bunco = 21 }")? {
        match field.name {
            "one" => points.one = field.whole(1..=100)?,
            "two" => points.two = field.whole(1..=100)?,
            "low_triple" => points.low_triple = field.whole(0..=100)?,
            "high_triple" => points.high_triple = field.whole(0..=100)?,
            "bunco" => points.bunco = field.whole(1..=100)?,
            _ => {
                let known = &["one", "two", "low_triple", "high_triple", "bunco"];
                return Err(stray(&field, known));
            }
        }
    }
    Ok(())
}

fn words(table: &Field) -> Checked<Words> {
    let mut words = Words::default();
    for field in table.entries(r#"{ traveler = "boa", triple = "Funco" }"#)? {
        let word = match field.name {
            "triple" => &mut words.triple,
            "traveler" => &mut words.traveler,
            "wipeout" => &mut words.wipeout,
            _ => return Err(stray(&field, &["triple", "traveler", "wipeout"])),
        };
        if let Some(own) = field.text_or_blank(MAX_WORD)? {
            *word = own;
        }
    }
    Ok(words)
}

fn snatch(field: &Field) -> Checked<Snatch> {
    field
        .whole(0..=100)
        .map(Snatch::Points)
        .or_else(|_| field.word(&[("bunco", Snatch::Bunco)], Some("a whole number from 0 to 100")))
}

fn targets(list: &Field) -> Checked<Vec<Target>> {
    let target = |item: &Field| item.face_or(&[("wild", Target::Wild)], Target::Face);
    let items = list.items(1..=24, "[1, 2, 3, \"wild\"]")?;
    items.iter().map(target).collect()
}

fn pod_tables(field: &Field) -> Checked<usize> {
    match field.whole(0..=MAX_COUNT) {
        Ok(tables) if tables != 1 => Ok(tables as usize),
        _ => {
            Err(field
                .refuse(format!("0 for the whole room, or a whole number from 2 to {MAX_COUNT}")))
        }
    }
}

fn ranking(list: &Field) -> Checked<Vec<Ranking>> {
    let mut steps = Vec::new();
    for item in list.items(1..=Ranking::ALL.len(), "[\"wins\", \"buncos\"]")? {
        let step: Ranking = item.choice()?;
        let problem = if steps.contains(&step) {
            format!("`ranking` lists \"{}\" twice", step.word())
        } else if steps.contains(&Ranking::RollOff) {
            format!("`ranking` has \"{}\" after \"roll_off\"", step.word())
        } else {
            steps.push(step);
            continue;
        };
        let allowed = r#""wins", "losses", "buncos" and "points", once each, and "roll_off" last"#;
        return Err(item.error(problem).allowing(allowed));
    }
    Ok(steps)
}

fn currency(field: &Field) -> Checked<String> {
    match field.text(MAX_PRIZE_TEXT) {
        Ok(code) if code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            Ok(code.to_ascii_uppercase())
        }
        _ => Err(field.refuse(r#"a three-letter code, such as "USD", "CAD", "EUR" or "GBP""#)),
    }
}

fn prizes(list: &Field) -> Checked<Vec<Prize>> {
    let items = list.items(0..=MAX_PRIZES, "[{ for = \"most_wins\", share = 1 }]")?;
    items.iter().zip(0..).map(|(item, i)| prize(item).map_err(|error| error.in_prize(i))).collect()
}

fn prize(table: &Field) -> Checked<Prize> {
    const EXAMPLE: &str = "{ for = \"most_wins\", share = 1 }";
    const KEYS: &[&str] =
        &["for", "name", "amount", "share", "gift", "forfeit", "min_players", "max_players"];
    let (mut kind, mut reward, mut reward_key) = (None, None, None);
    let (mut name, mut least, mut most) = (None, None, None);
    for field in table.entries(EXAMPLE)? {
        reward = Some(match field.name {
            "for" => {
                kind = Some(field.choice()?);
                continue;
            }
            // Programs that write JSON often spell an absent key this way.
            key if KEYS.contains(&key) && matches!(field.node.value, Value::Null) => continue,
            "name" => {
                name = field.text_or_blank(MAX_PRIZE_TEXT)?;
                continue;
            }
            "min_players" => {
                least = Some(field.whole(0..=MAX_PLAYERS as u32)?);
                continue;
            }
            "max_players" => {
                most = Some(field);
                continue;
            }
            "amount" => Reward::Amount(field.money()?),
            "share" => Reward::Share(field.whole(0..=MAX_COUNT)?),
            "gift" => Reward::Gift(field.text(MAX_PRIZE_TEXT)?),
            "forfeit" => Reward::Forfeit(field.text(MAX_PRIZE_TEXT)?),
            _ => return Err(stray(&field, KEYS)),
        });
        if let Some(first) = reward_key.replace(field.name) {
            let second = field.name;
            let problem = format!("an entry of `prizes` has both `{first}` and `{second}`");
            let allowed = "at most one of amount, share, gift or forfeit";
            return Err(field.error(problem).allowing(allowed));
        }
    }
    let kind = kind.ok_or_else(|| {
        let problem = "an entry of `prizes` has no `for`";
        table.error(problem).allowing(format!("entries such as {EXAMPLE}"))
    })?;
    let most = most.map(|field| field.whole(least.unwrap_or(0).max(1)..=MAX_PLAYERS as u32));
    let [min_players, max_players] = [least, most.transpose()?].map(|n| n.map(|n| n as usize));
    Ok(Prize { name, min_players, max_players, ..Prize::new(kind, reward) })
}
