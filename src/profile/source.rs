//! Finds profiles by name and follows `extends`.

use super::file::ProfileFile;
use super::{Layer, Origin, Playbook, ProfileError};
use crate::text;
use include_dir::{Dir, include_dir};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/ai_profiles");

/// What a profile with no `extends` starts from.
pub const BASE: &str = "balanced";
/// The shipped difficulties, weakest first.
pub const DIFFICULTIES: [&str; 5] = ["rookie", "casual", "balanced", "pro", "champion"];
/// The shipped personalities.
pub const PERSONALITIES: [&str; 10] = [
    BASE,
    "acrobat",
    "brute",
    "coward",
    "dawdler",
    "hothead",
    "playmaker",
    "showboat",
    "sniper",
    "turtle",
];
/// The most files in one personality.
const MAX_FILES: usize = 64;

/// Supplies the profiles that are not built in.
pub trait Source {
    /// The file that `name` means when it is written in the file `within`, or by the user if
    /// that is `None`. `Ok(None)` if there is no such file, and `Err` if it cannot be read.
    fn read(&self, name: &str, within: Option<&str>) -> Result<Option<SourceFile>, String>;
}

/// A profile's text.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// The file's name, which must be the same however it was reached.
    pub name: String,
    /// Its JSON.
    pub text: String,
}

/// Pairs of name and JSON text.
impl<const N: usize> Source for [(&str, &str); N] {
    fn read(&self, name: &str, _within: Option<&str>) -> Result<Option<SourceFile>, String> {
        let found = self.iter().find(|(known, _)| *known == name);
        Ok(found.map(|&(name, text)| SourceFile { name: name.into(), text: text.into() }))
    }
}

/// The name and JSON text of each shipped profile, in alphabetical order.
pub fn built_ins() -> impl Iterator<Item = (&'static str, &'static str)> {
    BUILT_IN.files().filter_map(|file| {
        let name = file.path().to_str()?.strip_suffix(".json")?;
        (!name.ends_with(".schema")).then_some((name, file.contents_utf8()?))
    })
}

/// The files of one personality, gathered parents first.
pub(super) struct Ancestry<'a> {
    source: &'a dyn Source,
    /// The files whose parents are being read, outermost first.
    open: Vec<Origin>,
    pub origins: Vec<Origin>,
    pub layers: Vec<Layer>,
    pub description: Option<String>,
    pub playbook: Playbook,
}

impl<'a> Ancestry<'a> {
    pub fn new(source: &'a dyn Source) -> Self {
        let playbook = Playbook::default();
        Self { source, open: vec![], origins: vec![], layers: vec![], description: None, playbook }
    }

    /// Adds one profile, or several joined by `+`. A file that is already in is not added again,
    /// so a shared parent cannot undo an earlier part.
    pub fn add(&mut self, names: &str) -> Result<(), ProfileError> {
        // A path may itself hold a plus sign.
        let whole = self.find(names);
        if whole.is_err() && names.contains('+') {
            return names.split('+').try_for_each(|name| self.add(name));
        }
        let (origin, json) = whole?;
        if let Some(start) = self.open.iter().position(|open| *open == origin) {
            let ring = self.open[start..].iter().chain([&origin]).map(Origin::to_string);
            let ring = ring.collect::<Vec<_>>().join(" -> ");
            return Err(self.refusal(names, format!("these files form a cycle: {ring}")));
        }
        if self.origins.contains(&origin) {
            return Ok(());
        }
        if self.open.len() + self.origins.len() >= MAX_FILES {
            return Err(self.refusal(names, format!("more than {MAX_FILES} files in one profile")));
        }
        let file = ProfileFile::parse(&origin, &json)?;
        if origin != Origin::BuiltIn(BASE.to_owned()) {
            self.open.push(origin.clone());
            self.add(file.extends.as_deref().unwrap_or(BASE))?;
            self.open.pop();
        }
        if let Some(name) = &file.playbook {
            self.playbook = Playbook::find(name, Some(&origin.to_string()), self.source)?;
        }
        self.origins.push(origin);
        self.layers.extend(file.layers);
        self.description = file.description;
        Ok(())
    }

    fn find(&self, name: &str) -> Result<(Origin, String), ProfileError> {
        let folded = text::fold(name);
        if let Some((_, json)) = built_ins().find(|&(known, _)| known == folded) {
            return Ok((Origin::BuiltIn(folded), json.to_owned()));
        }
        if folded.is_empty() {
            return Err(self.refusal("\"\"", "a profile's name is missing".to_owned()));
        }
        let within = self.open.last().map(Origin::to_string);
        match self.source.read(name.trim(), within.as_deref()) {
            Ok(Some(file)) => Ok((Origin::File(file.name), file.text)),
            Ok(None) => {
                let names: Vec<&str> = built_ins().map(|(name, _)| name).collect();
                let hint = match text::nearest(name, names.iter().copied()) {
                    Some((nearest, ..=2)) => format!("did you mean `{nearest}`?"),
                    _ => format!("built in are {}", names.join(", ")),
                };
                Err(self.refusal(name, format!("no such profile or file; {hint}")))
            }
            Err(cause) => Err(self.refusal(name, cause)),
        }
    }

    /// Blames the file that asked for `name`, if one did.
    fn refusal(&self, name: &str, cause: String) -> ProfileError {
        match self.open.last() {
            Some(file) => ProfileError::new(&file.to_string(), &format!("extends {name}"), cause),
            None => ProfileError::new(name, "", cause),
        }
    }
}
