//! What each path given to `check` holds.

use crate::{cast, level, profile, text};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// How much of a file is read to tell what it is. A map's layers start well within it.
const GLANCE: u64 = 1 << 20;

/// One thing to check, by its built-in name or path.
pub struct Subject {
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Level,
    Profile,
    Character,
    Playbook,
    /// With its JSON.
    Weapon(String),
    /// A JSON file in a folder that is none of ours.
    Foreign,
    /// With the reason.
    Unusable(String),
}

/// Everything that one argument stands for.
pub fn find(argument: &str) -> Vec<Subject> {
    let path = Path::new(argument);
    let one = |kind| vec![Subject { name: argument.to_owned(), kind }];
    if path.is_dir() {
        let mut subjects = Vec::new();
        search(path, &mut subjects);
        if subjects.iter().all(|subject| matches!(subject.kind, Kind::Foreign)) {
            return one(Kind::Unusable(
                "there are no levels, profiles or characters in this folder".into(),
            ));
        }
        return subjects;
    }
    one(built_in(argument).unwrap_or_else(|| match kind_of(path) {
        // Its owner thinks it ours, and the profile reader says best what is wrong with it.
        Kind::Foreign => Kind::Profile,
        kind => kind,
    }))
}

fn built_in(name: &str) -> Option<Kind> {
    let name = text::fold(name);
    if level::built_in_names().contains(&name.as_str()) {
        Some(Kind::Level)
    } else if profile::built_ins().any(|(known, _)| known == name) {
        Some(Kind::Profile)
    } else if name == profile::Playbook::STANDARD {
        Some(Kind::Playbook)
    } else {
        cast::source(&name).map(|_| Kind::Character)
    }
}

fn search(folder: &Path, subjects: &mut Vec<Subject>) {
    let subject = |path: &Path, kind| Subject { name: path.to_string_lossy().into_owned(), kind };
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = match entries {
        Ok(paths) => paths,
        Err(error) => return subjects.push(subject(folder, unreadable(&error))),
    };
    paths.sort();
    for path in paths {
        let name = text::fold(&path.file_name().unwrap_or_default().to_string_lossy());
        if name.starts_with('.') || name.ends_with(".schema.json") {
            continue;
        }
        if path.is_dir() {
            // A link could lead back up, and a tagged folder holds a build's output.
            if !path.is_symlink() && !path.join("CACHEDIR.TAG").exists() {
                search(&path, subjects);
            }
        } else if [".tmx", ".tmj", ".json"].iter().any(|ending| name.ends_with(ending)) {
            subjects.push(subject(&path, kind_of(&path)));
        }
    }
}

/// Goes by the keys that the text mentions, since a file worth checking may not parse.
fn kind_of(path: &Path) -> Kind {
    let extension = text::fold(&path.extension().unwrap_or_default().to_string_lossy());
    if extension == "tmx" || extension == "tmj" {
        return Kind::Level;
    }
    if !path.is_file() {
        let cause = if path.exists() {
            "it is not a file"
        } else {
            "no such file, folder or built-in name"
        };
        return Kind::Unusable(cause.into());
    }
    let mut bytes = Vec::new();
    if let Err(error) = File::open(path).and_then(|file| file.take(GLANCE).read_to_end(&mut bytes))
    {
        return unreadable(&error);
    }
    let text = text::decode(&bytes);
    let folded = text::fold(&text);
    let has = |keys: &[&str]| keys.iter().any(|key| folded.contains(&format!("\"{key}\"")));
    if folded.starts_with('<') || has(&["layers"]) {
        Kind::Level
    } else if has(&["steps", "parts"]) || has(&["plays"]) && has(&["version"]) {
        Kind::Playbook
    } else if has(&["body", "walk_speed"]) {
        Kind::Character
    } else if has(&["uses"]) && has(&["shot"]) {
        Kind::Weapon(text)
    } else if has(&["hitbox"]) {
        Kind::Character
    } else if is_foreign(&text) {
        Kind::Foreign
    } else {
        Kind::Profile
    }
}

/// Whether `text` is sound JSON whose keys are nothing like a profile's.
fn is_foreign(text: &str) -> bool {
    let Ok(json) = serde_json::from_str::<serde_json::Value>(text) else { return false };
    let schema = profile::schema();
    let known = || {
        schema["properties"]
            .as_object()
            .into_iter()
            .flat_map(|keys| keys.keys().map(String::as_str))
    };
    let is_ours = |key: &String| {
        let group = key.split('.').next().unwrap_or(key);
        text::nearest(group, known().filter(|&known| known != "version"))
            .is_some_and(|(_, edits)| edits <= 1)
    };
    json.as_object().is_none_or(|keys| !keys.is_empty() && !keys.keys().any(is_ours))
}

fn unreadable(error: &io::Error) -> Kind {
    Kind::Unusable(format!("cannot be read: {error}"))
}
