//! The names a party goes by, and the secrets that open it.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Names a party in URLs and in the store. Knowing it opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PartyId(pub i64);

impl PartyId {
    pub fn parse(text: &str) -> Option<Self> {
        i64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for PartyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// The hash of a client's token, which is all the server keeps of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(#[serde(with = "hex")] [u8; 16]);

impl Key {
    /// None for a token too short to be a secret.
    pub fn of(token: &str) -> Option<Self> {
        let sound =
            (32..=64).contains(&token.len()) && token.bytes().all(|b| b.is_ascii_alphanumeric());
        sound.then(|| Self(leading(&Sha256::digest(token))))
    }

    /// A token that follows from this key, and from which the key cannot be worked out.
    pub fn token_for(self, purpose: &str) -> String {
        hex::encode(&Sha256::new().chain_update(purpose).chain_update(self.0).finalize()[..20])
    }

    /// Mixing in the key keeps one sender's ids from shadowing another's.
    pub fn command(self, id: &str) -> CommandId {
        CommandId(leading(&Sha256::new().chain_update(self.0).chain_update(id).finalize()))
    }
}

/// What the log keeps of a command's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CommandId(#[serde(with = "hex")] [u8; 8]);

fn leading<const N: usize>(digest: &[u8]) -> [u8; N] {
    std::array::from_fn(|i| digest[i])
}

/// Five letters that let someone join or watch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    const LENGTH: usize = 5;
    const TABLE_LENGTH: usize = 6;
    /// No vowels, so no words, and none of L, Q, V and Y, which pass for I, O, U and V.
    const LETTERS: &[u8] = b"BCDFGHJKMNPRSTWXZ";
    /// Rude even without vowels.
    const UNWANTED: &[&str] = &[
        "BCH", "BJ", "CCK", "CNT", "CRP", "DCK", "DMN", "FCK", "FG", "FK", "GSM", "JZ", "KK",
        "KNT", "NG", "NZ", "PNS", "PRN", "PSS", "RP", "RTRD", "SCK", "SHT", "SPC", "SS", "STD",
        "STF", "SX", "TCH", "TT", "TWT", "WHR", "WNK", "WTF", "XX",
    ];

    pub fn from_random(bytes: [u8; 32]) -> Self {
        Self(Self::letters(Self::LENGTH, bytes))
    }

    /// What follows the party's code in a table's.
    pub fn table_letters(secret: [u8; 32]) -> String {
        Self::letters(Self::TABLE_LENGTH, secret)
    }

    /// Plain hashing, so that a sign printed by one release works in the next.
    fn letters(count: usize, mut secret: [u8; 32]) -> String {
        loop {
            let letter =
                |&byte: &u8| char::from(Self::LETTERS[usize::from(byte) % Self::LETTERS.len()]);
            let letters: String = secret[..count].iter().map(letter).collect();
            if !Self::UNWANTED.iter().any(|part| letters.contains(part)) {
                return letters;
            }
            secret = Sha256::digest(secret).into();
        }
    }

    pub fn parse(typed: &str) -> Option<Self> {
        Self::parse_with_table(typed).filter(|(_, table)| table.is_empty()).map(|(code, _)| code)
    }

    /// Reads a code as people type it: in any case, with spaces or dashes, or a digit for its twin.
    /// A table's code has more letters, which come second.
    pub fn parse_with_table(typed: &str) -> Option<(Self, String)> {
        let letters = typed.chars().filter(|c| !c.is_whitespace() && *c != '-');
        let code: String = letters
            .map(|c| match c {
                '2' => 'Z',
                '5' => 'S',
                '6' => 'G',
                '8' => 'B',
                _ => c.to_ascii_uppercase(),
            })
            .collect();
        let (party, table) = code.split_at_checked(Self::LENGTH)?;
        let fits = [0, Self::TABLE_LENGTH].contains(&table.len());
        (fits && code.bytes().all(|b| b.is_ascii_uppercase()))
            .then(|| (Self(party.into()), table.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_have_no_vowels_look_alikes_or_rude_runs() {
        for seed in 0..2_000_u32 {
            let code = Code::from_random(Sha256::digest(seed.to_le_bytes()).into());
            assert!(!code.as_str().contains(['A', 'E', 'I', 'O', 'U', 'Y', 'L', 'Q', 'V']));
            assert!(!["FCK", "KKK", "SHT"].iter().any(|rude| code.as_str().contains(rude)));
            assert_eq!(Code::parse(code.as_str()), Some(code));
        }
    }

    #[test]
    fn codes_are_read_as_people_type_them() {
        for typed in ["KTRWB", "ktrwb", " k t r w b ", "KT-RWB", "ktrw8"] {
            assert_eq!(Code::parse(typed).unwrap().as_str(), "KTRWB");
        }
        for typed in ["", "KTRW", "KTRWBB", "KTRÉ", "../.."] {
            assert_eq!(Code::parse(typed), None);
        }
    }

    #[test]
    fn a_short_token_is_no_key() {
        assert_eq!(Key::of("secret"), None);
        assert!(Key::of(&"a".repeat(32)).is_some());
    }
}
