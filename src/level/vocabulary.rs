//! The classes and properties that a level may use, and what counts as misspelling one.

use crate::text;

/// The properties of the map itself.
pub(super) const MAP_PROPERTIES: [&str; 6] =
    ["view", "boundary", "offside", "pixels_per_metre", "radius_step", "team_size"];
/// The properties that may name a file.
pub(super) const FILE_PROPERTIES: [&str; 2] = ["profile", "character"];
const OTHER_PROPERTIES: [&str; 8] =
    ["scheme", "team", "height", "radius", "role", "priority", "keeper", "one_way"];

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

/// The property of ours that the folded `word` names or misspells.
pub(super) fn property_meant(word: &str) -> Option<&'static str> {
    let names = || OTHER_PROPERTIES.into_iter().chain(MAP_PROPERTIES).chain(FILE_PROPERTIES);
    names().find(|&name| name == word).or_else(|| names().find(|name| is_slip(word, name)))
}

/// Whether the folded `word` looks like a slip for `known`.
pub(super) fn is_slip(word: &str, known: &str) -> bool {
    if word.chars().take(64).count().abs_diff(known.len()) > 2 {
        return false;
    }
    let Some((_, edits)) = text::nearest(word, [known]) else { return false };
    // A short word with a new first letter is another word: `weight`, `pawn`, `hole`.
    let starts_alike = word.chars().take(2).any(|letter| known.starts_with(letter));
    match known.len() {
        ..=6 => edits == 1 && starts_alike,
        7 => edits == 1,
        _ => edits == 1 || edits == 2 && starts_alike,
    }
}
