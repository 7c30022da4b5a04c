//! Where a level's files come from: the disk, or the program itself.

use super::LevelError;
use crate::text;
use include_dir::{Dir, include_dir};
use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

const MEGABYTE: u64 = 1 << 20;
const LARGEST_FILE: u64 = 32 * MEGABYTE;
const ALL_FILES: u64 = 256 * MEGABYTE;

/// The names of the levels built into the program, in alphabetical order.
pub fn built_in_names() -> Vec<&'static str> {
    let maps = BUILT_IN.files().filter_map(|file| file.path().to_str()?.strip_suffix(".tmx"));
    let mut names: Vec<_> = maps.collect();
    names.sort_unstable();
    names
}

/// The Tiled kit and the built-in levels, as paths within a designer's folder and their contents.
pub fn kit() -> Vec<(&'static Path, &'static [u8])> {
    let folders = std::iter::once(&BUILT_IN).chain(BUILT_IN.dirs());
    let files = folders.flat_map(Dir::files).map(|file| (file.path(), file.contents()));
    // Tiled leaves a session file beside any project that it opens.
    files.filter(|(path, _)| path.extension() != Some("tiled-session".as_ref())).collect()
}

/// Reads one level's files and remembers which.
#[derive(Clone, Debug)]
pub(super) struct Files {
    /// A file that is not on disk yet, and its contents.
    unsaved: Option<(PathBuf, Vec<u8>)>,
    built_in: bool,
    asked_for: BTreeMap<PathBuf, usize>,
    bytes_read: u64,
}

impl Files {
    pub fn on_disk() -> Self {
        Self { unsaved: None, built_in: false, asked_for: BTreeMap::new(), bytes_read: 0 }
    }

    pub fn with_unsaved(path: &Path, text: &str) -> Self {
        Self { unsaved: Some((path.to_owned(), text.into())), ..Self::on_disk() }
    }

    pub fn in_memory(path: &Path, text: &str) -> Self {
        Self { built_in: true, ..Self::with_unsaved(path, text) }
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
        if let Some((_, contents)) = self.unsaved.take_if(|(unsaved, _)| unsaved == path) {
            return Ok(contents);
        }
        if self.built_in {
            return Ok(BUILT_IN.get_file(path).ok_or("no such file")?.contents().to_vec());
        }
        self.bytes_read += self.inspect(path)?;
        if self.bytes_read > ALL_FILES {
            return Err(format!(
                "the level's files are over the limit of {} MB",
                ALL_FILES / MEGABYTE
            ));
        }
        fs::read(path).map_err(|error| error.to_string())
    }

    /// An image's width and height, from its header.
    pub fn image_size(&mut self, path: &Path) -> Result<(usize, usize), String> {
        let size = if self.built_in {
            imagesize::blob_size(&self.read(path)?)
        } else {
            self.inspect(path)?;
            imagesize::size(path)
        };
        let size = size.map_err(|_| "it is damaged or of an unknown kind. Save it as PNG")?;
        Ok((size.width, size.height))
    }

    /// The length of a file that is safe to open.
    fn inspect(&mut self, path: &Path) -> Result<u64, String> {
        // A missing file is listed too, so that a level reloads when it appears.
        let order = self.asked_for.len();
        self.asked_for.entry(path.to_owned()).or_insert(order);
        match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Err("no such file".into()),
            Err(error) => Err(error.to_string()),
            Ok(about) if !about.is_file() => Err("it is not a file".into()),
            Ok(about) if about.len() > LARGEST_FILE => {
                Err(format!("it is over the limit of {} MB for one file", LARGEST_FILE / MEGABYTE))
            }
            Ok(about) => Ok(about.len()),
        }
    }

    /// The files with `extension` in the nearest folder that has any, going up from `file`'s.
    pub fn nearest(&self, file: &Path, extension: &str) -> Vec<PathBuf> {
        let Some(file) = std::path::absolute(file).ok().filter(|_| !self.built_in) else {
            return Vec::new();
        };
        let matches = |folder: &Path| {
            let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
            // A name that starts with a dot is an editor's or an operating system's own copy.
            let shown = |path: &PathBuf| {
                !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
            };
            let mut paths: Vec<_> = paths
                .filter(|path| path.extension() == Some(extension.as_ref()))
                .filter(shown)
                .collect();
            paths.sort();
            (!paths.is_empty()).then_some(paths)
        };
        beside(&file, ".").ancestors().find_map(matches).unwrap_or_default()
    }

    /// Every file asked for, in the order of asking.
    pub fn into_paths(self) -> Vec<PathBuf> {
        let mut paths: Vec<_> = self.asked_for.into_iter().collect();
        paths.sort_by_key(|&(_, order)| order);
        paths.into_iter().map(|(path, _)| path).collect()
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

/// How to refer to `target` from the file `holder`.
pub(crate) fn relative(target: &Path, holder: &Path) -> String {
    let whole = |path: &Path| std::path::absolute(path).unwrap_or(path.to_owned());
    let (target, folder) = (beside(&whole(target).join("file"), "."), beside(&whole(holder), "."));
    let shared = target.iter().zip(&folder).take_while(|(a, b)| a == b).count();
    let up = folder.iter().skip(shared).map(|_| "..".into());
    let parts: Vec<_> =
        up.chain(target.iter().skip(shared).map(|part| part.to_string_lossy())).collect();
    // Nothing is shared between two drives.
    if shared == 0 { target.to_string_lossy().into_owned() } else { parts.join("/") }
}
