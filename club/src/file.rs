//! A whole club as one file, which opens on a server or a device.

use bunco_engine::text;
use bunco_party::key_of;
use bunco_party::protocol::Problem;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::commands::secret;
use crate::limits;
use crate::log::{Event, PersonEvent, Stored};
use crate::state::night::Night;
use crate::state::{Club, Context};

const FORMAT: &str = "bunco-club";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    #[serde(default)]
    checksum: String,
    #[serde(default)]
    club: Stored,
}

fn checksum(club: &Stored) -> String {
    let parts = club.log.iter().chain([&club.details]);
    hex::encode(
        parts.fold(Sha256::new(), |hash, it| hash.chain_update(it).chain_update("\n")).finalize(),
    )
}

impl Club {
    pub(crate) fn into_file(self) -> String {
        let club = self.into_stored();
        let file =
            File { format: FORMAT.into(), version: VERSION, checksum: checksum(&club), club };
        let json = serde_json::to_string_pretty(&file).expect("it has only string keys");
        // Plain ASCII comes through any mail program or editor with its names whole.
        json.encode_utf16().fold(String::new(), |mut ascii, unit| {
            match u8::try_from(unit) {
                Ok(byte @ ..0x80) => ascii.push(byte.into()),
                _ => ascii.push_str(&format!("\\u{unit:04x}")),
            }
            ascii
        }) + "\n"
    }

    /// A file may not have come from us, and these are repeated in each view and calendar.
    fn is_within_limits(&self) -> bool {
        let fits = |text: &str| text.chars().count() <= 2 * limits::NOTE_CHARS;
        let is_sound = |night: &Night| {
            night.vote.as_ref().is_none_or(|it| it.dates.len() <= *limits::VOTE_DATES.end())
                && night.results.as_ref().is_none_or(|it| it.lines.len() <= 2 * limits::PEOPLE)
                && fits(&night.place)
                && fits(&night.note)
        };
        self.seasons.len() <= limits::NIGHTS
            && self.open_nights().len() <= 2 * limits::COMING_NIGHTS
            && self.nights.values().all(is_sound)
            && self.people.iter().all(|it| fits(&it.name))
            && [&self.uid, &self.settings.name].into_iter().all(|it| fits(it))
    }
}

/// The club in a file, with `token` as its one organizer.
pub fn open_file(bytes: &[u8], token: &str, context: Context) -> Result<Stored, Problem> {
    let refusal = |message: &str| Problem::new("bad_file", message);
    let damaged =
        || refusal("This club file is damaged, or only part of it arrived. Try another copy.");
    if bytes.len() > limits::FILE_BYTES {
        return Err(too_large());
    }
    let text = text::decode(bytes);
    let file: File = match serde_json::from_str(&text) {
        Ok(File { format, version, .. }) if format == FORMAT && version > VERSION => {
            return Err(refusal("This club file is from a newer Bunco. Update Bunco to open it."));
        }
        Ok(file) if file.format == FORMAT => file,
        Err(_) if text.contains(&format!("\"{FORMAT}\"")) => return Err(damaged()),
        _ => {
            return Err(refusal(
                "This is not a club file. Look for a name that starts with “bunco-club”.",
            ));
        }
    };
    let has_bad_text = |batch: &String| batch.contains(['\n', '\0']);
    if file.checksum != checksum(&file.club) || file.club.log.iter().any(has_bad_text) {
        return Err(damaged());
    }
    if file.club.log.iter().map(String::len).sum::<usize>()
        > limits::LOG_BYTES + limits::SPARE_BYTES
    {
        return Err(too_large());
    }
    let mut club = Club::replay(file.club, context).map_err(|problem| refusal(&problem.message))?;
    if !club.is_within_limits() {
        return Err(too_large());
    }
    club.emit(Event::Reopened { key: key_of(token)? })?;
    // A link to the original must do nothing in the copy.
    for person in club.people().map(|(id, _)| id).collect::<Vec<_>>() {
        let token = secret(context, &format!("link {}", person.0));
        club.emit(Event::Person(person, PersonEvent::Linked(token)))?;
    }
    club.seal(None, None);
    Ok(club.into_stored())
}

pub fn too_large() -> Problem {
    let megabytes = limits::FILE_BYTES >> 20;
    Problem::new(
        "too_large",
        format!("This is more than a club can hold. Its file is at most {megabytes} MB."),
    )
}
