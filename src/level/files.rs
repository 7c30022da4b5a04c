//! Where a level's files come from: the disk, or the program itself.

use super::LevelError;
use crate::text;
use include_dir::{Dir, include_dir};
use std::fs;
use std::path::{Component, Path, PathBuf};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

const MEGABYTE: u64 = 1 << 20;
const LARGEST_FILE: u64 = 32 * MEGABYTE;

/// The names of the levels built into the program, in alphabetical order.
pub fn built_in_names() -> Vec<&'static str> {
    let maps = BUILT_IN.files().filter_map(|file| file.path().to_str()?.strip_suffix(".tmx"));
    let mut names: Vec<_> = maps.collect();
    names.sort_unstable();
    names
}

/// Reads one level's files and remembers which.
pub(super) struct Files {
    built_in: bool,
    asked_for: Vec<PathBuf>,
}

impl Files {
    pub fn on_disk() -> Self {
        Self { built_in: false, asked_for: Vec::new() }
    }

    /// The source and path of the level that a user named.
    pub fn find(name_or_path: &str) -> Result<(Self, PathBuf), LevelError> {
        let (names, name, path) =
            (built_in_names(), text::fold(name_or_path), Path::new(name_or_path));
        if names.contains(&name.as_str()) {
            return Ok((Self { built_in: true, ..Self::on_disk() }, format!("{name}.tmx").into()));
        }
        if path.exists() || path.extension().is_some() || path.components().count() > 1 {
            return Ok((Self::on_disk(), path.to_owned()));
        }
        let guess = match text::nearest(&name, names.iter().copied()) {
            Some((nearest, ..=2)) => format!(" Did you mean \"{nearest}\"?"),
            _ => String::new(),
        };
        let names = names.join(", ");
        let message = format!("no such level or file.{guess} The built-in levels are {names}");
        Err(LevelError::single(path, message))
    }

    /// A file's contents, or why there are none.
    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        if self.built_in {
            let file = BUILT_IN.get_file(path).ok_or("no such file")?;
            return Ok(file.contents().to_vec());
        }
        // A missing file is listed too, so that a level reloads when it appears.
        if !self.asked_for.iter().any(|known| known == path) {
            self.asked_for.push(path.to_owned());
        }
        let about = fs::metadata(path).map_err(|error| error.to_string())?;
        if !about.is_file() {
            return Err("it is not a file".into());
        }
        if about.len() > LARGEST_FILE {
            return Err(format!("it is over the limit of {} MB", LARGEST_FILE / MEGABYTE));
        }
        fs::read(path).map_err(|error| error.to_string())
    }

    pub fn into_paths(self) -> Vec<PathBuf> {
        self.asked_for
    }
}

/// The path that `reference` means when it is written in the file `holder`.
pub(super) fn beside(holder: &Path, reference: &str) -> PathBuf {
    let joined = holder.parent().unwrap_or(holder).join(reference.replace('\\', "/"));
    let mut path = PathBuf::new();
    for part in joined.components() {
        match (part, path.components().next_back()) {
            (Component::CurDir, _) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => _ = path.pop(),
            _ => path.push(part),
        }
    }
    path
}
