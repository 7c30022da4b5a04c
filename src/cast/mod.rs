//! Characters and weapons, read from JSON. Files hold seconds, metres and degrees.

mod character;
mod reading;
mod strike;
mod weapon;

use crate::model::{Kit, WeaponSpec};
use crate::text;
use include_dir::{Dir, include_dir};
use std::io::Read;
use std::path::Path;

/// The built-in characters, in the order in which they are dealt to a team.
pub const NAMES: [&str; 6] = ["hare", "bear", "fox", "boar", "frog", "rooster"];
/// The built-in weapons, in the order of [`weapons`].
pub const WEAPON_NAMES: [&str; 3] = ["bat", "coconuts", "popgun"];
/// The tick rate for which durations are converted.
pub const TICK_HZ: u16 = 60;

const LARGEST_FILE: u64 = 1 << 20;

static CHARACTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/characters");
static WEAPONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/weapons");

/// A playable animal.
#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    /// What it can do.
    pub kit: Kit,
    /// The animal that is drawn for it: one of [`NAMES`].
    pub look: String,
}

/// Why a character or weapon cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {field}{}{problem}", if field.is_empty() { "" } else { ": " })]
pub struct CastError {
    /// The file, or the name that was asked for.
    pub file: String,
    /// The path of the value at fault, such as `strikes[2].startup`; empty for the whole file.
    pub field: String,
    /// What is wrong.
    pub problem: String,
}

/// A built-in character by its name, or else the one in the file at that path.
pub fn character(name_or_path: &str) -> Result<Character, CastError> {
    if let Some(json) = source(name_or_path) {
        return parse_character(name_or_path, json);
    }
    let fault = |problem| CastError { file: name_or_path.into(), field: String::new(), problem };
    let path = Path::new(name_or_path);
    if !path.exists() {
        let hint = reading::one_of(name_or_path, &NAMES);
        return Err(fault(format!("no such file or built-in character; {hint}")));
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|error| fault(format!("cannot be read: {error}")))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(fault("a character file is at most 1 MiB".into()));
    }
    parse_character(name_or_path, &text::decode(&bytes))
}

/// The character that `json` describes. `file` names it in errors.
pub fn parse_character(file: &str, json: &str) -> Result<Character, CastError> {
    reading::parse(json)
        .and_then(character::CharacterFile::build)
        .map_err(|fault| fault.in_file(file))
}

/// The weapon that `json` describes. `file` names it in errors.
pub fn parse_weapon(file: &str, json: &str) -> Result<WeaponSpec, CastError> {
    reading::parse(json).and_then(weapon::WeaponFile::build).map_err(|fault| fault.in_file(file))
}

/// The JSON of a built-in character, as a start for one's own.
pub fn source(name: &str) -> Option<&'static str> {
    built_in(&CHARACTERS, &text::fold(name))
}

/// The built-in weapons.
pub fn weapons() -> Vec<WeaponSpec> {
    let load = |name| parse_weapon(name, built_in(&WEAPONS, name)?).ok();
    WEAPON_NAMES.map(|name| load(name).expect("built-in weapons are valid")).into()
}

fn built_in(folder: &'static Dir, name: &str) -> Option<&'static str> {
    folder.get_file(format!("{name}.json"))?.contents_utf8()
}
