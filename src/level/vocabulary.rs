//! The classes and properties that a level may use, and what counts as misspelling one.

use crate::text;

/// What an object is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Pitch,
    Goal,
    Hoop,
    SportPoint,
    Platform,
    Spawn,
    BallSpawn,
    WeaponSpawn,
}

impl Class {
    pub const ALL: [Class; 8] = [
        Class::Pitch,
        Class::Goal,
        Class::Hoop,
        Class::SportPoint,
        Class::Platform,
        Class::Spawn,
        Class::BallSpawn,
        Class::WeaponSpawn,
    ];

    pub fn named(name: &str) -> Option<Class> {
        Class::ALL.into_iter().find(|class| class.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Class::Pitch => "pitch",
            Class::Goal => "goal",
            Class::Hoop => "hoop",
            Class::SportPoint => "sport_point",
            Class::Platform => "platform",
            Class::Spawn => "spawn",
            Class::BallSpawn => "ball_spawn",
            Class::WeaponSpawn => "weapon_spawn",
        }
    }

    /// The properties that mark an object as meant for this class.
    pub fn telltales(self) -> &'static [&'static str] {
        match self {
            Class::Goal => &["team", "height"],
            Class::Hoop => &["team", "height", "radius"],
            Class::SportPoint => &["team", "role", "priority", "radius", "keeper"],
            Class::Platform => &["height", "one_way"],
            Class::Spawn => &["team"],
            Class::Pitch | Class::BallSpawn | Class::WeaponSpawn => &[],
        }
    }
}

/// Whether the folded `word` looks like a slip for `known`.
pub(super) fn is_slip(word: &str, known: &str) -> bool {
    let Some((_, edits)) = text::nearest(word, [known]) else { return false };
    // A short word with a new first letter is another word: `weight`, `pawn`, `hole`.
    let starts_alike = word.chars().take(2).any(|letter| known.starts_with(letter));
    match known.len() {
        ..=6 => edits == 1 && starts_alike,
        7 => edits == 1,
        _ => edits == 1 || edits == 2 && starts_alike,
    }
}
