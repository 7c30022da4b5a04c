//! What the menus offer: the built-in levels, personalities and characters, and the player's own.

use super::programme::{Programme, Side};
use crate::cast;
use crate::level::{self, Level};
use crate::model::{Boundary, Kit, PerTeam, Sport, View};
use crate::profile::{BASE, DIFFICULTIES, Personality, built_ins};
use crate::runner::ProfileFiles;
use std::path::{Path, PathBuf};

/// Everything that can be picked. The built-in entries mean that no list is empty.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    /// Smallest first.
    pub levels: Vec<LevelEntry>,
    pub personalities: Vec<Entry>,
    /// Weakest first.
    pub difficulties: Vec<String>,
    pub characters: Vec<CharacterEntry>,
    /// Where the player's own files are looked for.
    pub own_folder: Option<PathBuf>,
}

/// Something that can be picked.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its built-in name or path.
    pub id: String,
    pub title: String,
    /// A line about it.
    pub about: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelEntry {
    pub entry: Entry,
    pub sport: Sport,
    /// The players a side that suit it.
    pub size: usize,
    pub schemes: PerTeam<Vec<String>>,
}

#[derive(Clone, Debug)]
pub struct CharacterEntry {
    pub entry: Entry,
    pub look: String,
    pub kit: Kit,
}

impl Entry {
    fn new(id: &str, about: String) -> Self {
        Self { id: id.to_owned(), title: Self::title_of(id), about }
    }

    /// A name or path as a menu shows it.
    pub fn title_of(id: &str) -> String {
        let stem =
            Path::new(id).file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
        let mut letters = stem.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }
}

impl Catalogue {
    /// Reads everything, and says which of the player's files had to be left out and why.
    pub fn load(own_folder: Option<PathBuf>) -> (Self, Vec<String>) {
        let own = |folder, extensions| own_files(own_folder.as_deref(), folder, extensions);
        let mut all = Self::default();
        let mut faults = Vec::new();
        let levels = level::built_in_names().into_iter().map(str::to_owned);
        for id in levels.chain(own("levels", &["tmx", "tmj"])) {
            faults.extend(all.add_level(&id).err());
        }
        all.levels.sort_by_key(|level| level.size);
        let shipped = || built_ins().map(|(name, _)| name);
        let styles = shipped().filter(|name| !DIFFICULTIES.contains(name));
        for id in
            [BASE].into_iter().chain(styles).map(str::to_owned).chain(own("ai_profiles", &["json"]))
        {
            faults.extend(all.add_personality(&id).err());
        }
        let difficulties =
            DIFFICULTIES.into_iter().filter(|&name| shipped().any(|one| one == name));
        all.difficulties = difficulties.map(str::to_owned).collect();
        for id in cast::NAMES.map(str::to_owned).into_iter().chain(own("characters", &["json"])) {
            faults.extend(all.add_character(&id).err());
        }
        let first_line = |fault: anyhow::Error| {
            format!(
                "Left out of the menus: {}",
                fault.to_string().lines().next().unwrap_or_default()
            )
        };
        (Self { own_folder, ..all }, faults.into_iter().map(first_line).collect())
    }

    fn add_level(&mut self, id: &str) -> anyhow::Result<()> {
        let level = Level::load(id)?;
        let arena = level.arena(PerTeam::default())?;
        let traits = [
            (arena.view == View::Side, " Seen from the side."),
            (arena.boundary == Boundary::Lines, " Throw-ins and corners."),
            (arena.offside, " Offside applies."),
            (!arena.platforms.is_empty(), " Things to climb on."),
        ];
        let traits: String =
            traits.into_iter().filter_map(|(has, words)| has.then_some(words)).collect();
        let (length, size) = (arena.pitch.size().x, level.suggested_size);
        self.levels.push(LevelEntry {
            entry: Entry::new(id, format!("{length:.0} m long, best at {size} a side.{traits}")),
            sport: arena.sport(),
            size,
            schemes: PerTeam::from_fn(|t| {
                level.scheme_names(t).into_iter().map(str::to_owned).collect()
            }),
        });
        Ok(())
    }

    /// Offers a personality too, unless it is a yardstick for measuring bots by.
    pub fn add_personality(&mut self, id: &str) -> anyhow::Result<()> {
        let about = Personality::load(id, &ProfileFiles)?.description().to_owned();
        if !about.starts_with("Yardstick") && self.personalities.iter().all(|one| one.id != id) {
            self.personalities.push(Entry::new(id, about));
        }
        Ok(())
    }

    /// Offers a character too.
    pub fn add_character(&mut self, id: &str) -> anyhow::Result<()> {
        if self.character(id).is_none() {
            let cast::Character { kit, look, .. } = cast::character(id)?;
            self.characters.push(CharacterEntry {
                entry: Entry::new(id, String::new()),
                look,
                kit,
            });
        }
        Ok(())
    }

    pub fn character(&self, id: &str) -> Option<&CharacterEntry> {
        self.characters.iter().find(|character| character.entry.id == id)
    }

    /// The level `id`, or the first if there is none such.
    pub fn level(&self, id: &str) -> &LevelEntry {
        self.levels.iter().find(|level| level.entry.id == id).unwrap_or(&self.levels[0])
    }

    /// Replaces the choices that are no longer on offer, as when a file has been deleted.
    pub fn mend(&self, programme: &mut Programme) {
        programme.level = self.level(&programme.level).entry.id.clone();
        for side in [&mut programme.allies, &mut programme.rivals] {
            if side
                .personality
                .as_ref()
                .is_some_and(|id| self.personalities.iter().all(|p| p.id != *id))
            {
                side.personality = Side::default().personality;
            }
            if !self.difficulties.contains(&side.difficulty) {
                side.difficulty = BASE.to_owned();
            }
        }
    }
}

fn own_files(own_folder: Option<&Path>, folder: &str, extensions: &[&str]) -> Vec<String> {
    let listing = own_folder.and_then(|own| own.join(folder).read_dir().ok());
    let paths = listing.into_iter().flatten().flatten().map(|file| file.path());
    let wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let ends_well = extensions.iter().any(|extension| name.ends_with(&format!(".{extension}")));
        ends_well && !name.starts_with('.') && !name.ends_with(".schema.json") && path.is_file()
    };
    let mut ids: Vec<String> =
        paths.filter(wanted).map(|p| p.to_string_lossy().into_owned()).collect();
    ids.sort();
    ids
}
