//! Replies to an invitation.

use super::phrases::{Phrases, words};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    No,
    Unsure,
    Yes,
}

static YES: Phrases = Phrases::new(
    "yes, yep, yup, yeah, sure, ok, okay, absolutely, definitely, of course, yes please, yeses,
    definite",
);
static NO: Phrases = Phrases::new(
    "no, nope, nah, sorry, out, im out, away, sick, busy, pass, cant, no thanks, no thank you, nos,
    noes",
);
static UNSURE: Phrases = Phrases::new(
    "maybe, tentative, unsure, not sure, undecided, pending, invited, not yet, no reply,
    no response, no answer, no rsvp, no word, no idea, not responded, not replied, not confirmed,
    awaiting, waitlist, wait list, waiting list, tbd, might, possibly, probably, dont know,
    havent heard, not heard, cant say, maybes, havent heard from",
);
static DECLINES: Phrases = Phrases::new(
    "declined, decline, declines, regrets, cancelled, canceled, refunded, unable, unavailable,
    absent, not available, not attending, not coming, not going, not playing, not attend,
    not able, not be attending, not be there, not be able, not come, not make, isnt coming,
    cant come, cant make, cant make it, cant attend, cant go, cant play, cant be there,
    cannot come, cannot go, cannot make, cannot make it, cannot attend, cannot play,
    wont be there, wont be coming, wont be able, wont be attending, wont make, wont come,
    not this time, not this month, out of town, on vacation, count me out, is out, is sick,
    is away, said no, says no, dropped out, backed out, have to miss, will miss, next time,
    unable to attend, unable to come, unable to play, not able to attend, not able to come,
    out this month, out this time, need a sub, needs a sub, wish i could, cancellations,
    have to work",
);
static ACCEPTS: Phrases = Phrases::new(
    "attending, coming, going, playing, accepted, accepts, confirmed, be there, count me in, im in,
    said yes, says yes, can come, will attend, signed up",
);
/// Each has a word of refusal in it, and is not one.
static EAGER: Phrases = Phrases::new(
    "no problem, no prob, no worries, no doubt, no question, not a problem, why not, cant wait,
    cannot wait, can not wait, wouldnt miss, would not miss, wont miss, will not miss, cant miss,
    not miss, not missing, never miss, late, id miss, i would miss, keep me away, be missed,
    rather be",
);
static NEGATIONS: Phrases = Phrases::new(
    "not, cant, cannot, wont, unfortunately, sadly, afraid, regret, regretfully, vacation,
    traveling, skip, skipping, conflict",
);
static OTHER_PEOPLE: Phrases =
    Phrases::new("husband, sister, friend, daughter, mom, mother, guest, spouse");

impl Answer {
    /// A cell of an RSVP column.
    pub fn read(cell: &str) -> Option<Self> {
        let words = words(cell);
        let refuses = NO.begin(&words) || NEGATIONS.within(&words);
        // One clause settles it in "Going - not bringing Bob" and "Can't believe it! Yes".
        let mut clauses = cell.split([',', '-', '(', '!']).flat_map(|it| it.split(" but "));
        let is_yes = |clause| {
            let plain = self::words(clause);
            plain == "yes"
                || ACCEPTS.has(plain.trim_start_matches("im ").trim_start_matches("ill "))
        };
        let accepts = clauses.any(is_yes) && !NO.begin(&words);
        match Self::phrased(&words) {
            _ if accepts || (YES.begin(&words) && !words.ends_with(" not")) => Some(Self::Yes),
            _ if words.ends_with("maybe next time") => Some(Self::No),
            Some(Self::Yes) | None if EAGER.within(&words) => Some(Self::Yes),
            Some(Self::Yes) | None if refuses => Some(Self::No),
            None if words == "in" => Some(Self::Yes),
            answer => answer.or_else(|| Self::tick(cell)),
        }
    }

    /// A bare yes or no, which says nothing of what the question was.
    pub fn tick(cell: &str) -> Option<Self> {
        match cell.trim().trim_end_matches('\u{fe0f}').to_lowercase().as_str() {
            "yes" | "y" | "true" | "1" | "x" | "*" | "√" | "✓" | "✔" | "✅" | "☑" | "👍" => {
                Some(Self::Yes)
            }
            "no" | "n" | "false" | "0" | "✗" | "✘" | "❌" | "👎" => Some(Self::No),
            _ => None,
        }
    }

    /// Words that can only be about her coming.
    pub fn spelled_out(text: &str) -> Option<Self> {
        let words = words(text);
        match Self::phrased(&words) {
            Some(Self::No) if OTHER_PEOPLE.begin(&words) => Some(Self::Unsure),
            Some(Self::No) if words.contains(" to bring") => None,
            Some(Self::No) if words.rsplit_once(" but ").is_some_and(|it| ACCEPTS.has(it.1)) => {
                Some(Self::Yes)
            }
            answer => answer,
        }
    }

    /// A reply with nothing else in it, so that Pat Going and Grace No stay guests.
    pub fn alone(text: &str) -> Option<Self> {
        let words = words(text);
        let known = [&YES, &NO, &UNSURE, &DECLINES, &ACCEPTS].iter().any(|set| set.has(&words));
        (known || words == "in").then(|| Self::read(text))?
    }

    /// The reply that a tick under this heading gives.
    pub fn heading(cell: &str) -> Option<Self> {
        Self::alone(cell).or(Self::tick(cell).filter(|_| matches!(cell, "Y" | "N" | "y" | "n")))
    }

    fn phrased(words: &str) -> Option<Self> {
        [(&UNSURE, Self::Unsure), (&DECLINES, Self::No), (&ACCEPTS, Self::Yes)]
            .into_iter()
            .find_map(|(phrases, answer)| phrases.within(words).then_some(answer))
    }
}
