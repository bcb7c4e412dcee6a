//! Who has come, and who is still here.

use serde::{Deserialize, Serialize};

use super::Player;

/// What sort of player sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Pays in, and can win prizes.
    Person,
    /// Has a standing, but neither chips in nor wins a prize when people play.
    Computer,
    /// Fills an empty seat. Its partner rolls for it, and it has no standing.
    Ghost,
}

/// Everyone the night has known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    members: Vec<Member>,
    head_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Member {
    kind: Kind,
    present: bool,
}

impl Roster {
    /// The number that the next arrival gets.
    pub fn next_player(&self) -> Player {
        Player::new(self.members.len())
    }

    /// How many people and computers are here now.
    pub fn head_count(&self) -> usize {
        self.head_count
    }

    /// What `player` is, if the night knows them.
    pub fn kind(&self, player: Player) -> Option<Kind> {
        self.members.get(player.index()).map(|member| member.kind)
    }

    /// Whether `player` is a ghost.
    pub fn is_ghost(&self, player: Player) -> bool {
        self.kind(player) == Some(Kind::Ghost)
    }

    /// Whether `player` is a person or computer who has arrived and not left.
    pub fn is_present(&self, player: Player) -> bool {
        self.members.get(player.index()).is_some_and(|member| member.present)
    }

    /// Everyone in order of arrival, with ghosts and those who have left.
    pub fn all(&self) -> impl Iterator<Item = (Player, Kind)> + '_ {
        (0..).map(Player::new).zip(self.members.iter().map(|member| member.kind))
    }

    /// The people and computers who are here now, in order of arrival.
    pub(crate) fn present(&self) -> impl Iterator<Item = Player> + '_ {
        self.all().map(|(player, _)| player).filter(|&player| self.is_present(player))
    }

    pub(crate) fn add(&mut self, kind: Kind) {
        let present = kind != Kind::Ghost;
        self.members.push(Member { kind, present });
        self.head_count += usize::from(present);
    }

    pub(crate) fn set_present(&mut self, player: Player, present: bool) {
        let was = std::mem::replace(&mut self.members[player.index()].present, present);
        self.head_count = self.head_count + usize::from(present) - usize::from(was);
    }
}
