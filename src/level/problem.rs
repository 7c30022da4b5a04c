//! What is wrong with a level, and where.

use std::fmt;
use std::path::{Path, PathBuf};

/// More problems than this are counted and not listed.
pub(super) const MOST_LISTED: usize = 100;
/// Users' words are cut to this many characters in messages.
const LONGEST_QUOTE: usize = 60;

/// Where something is in a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// Its layer's name, after those of the groups round it.
    pub layer: Option<String>,
    /// Its object id.
    pub object: Option<u32>,
}

/// One fault or doubt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The map.
    pub file: PathBuf,
    /// The place in it.
    pub origin: Origin,
    /// The cause and the fix.
    pub message: String,
}

/// Why a level cannot be played. It displays one problem a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct LevelError {
    /// Every fault found.
    pub problems: Vec<Problem>,
    /// Lesser doubts, which may explain the faults.
    pub warnings: Vec<Problem>,
}

impl Origin {
    /// The map as a whole.
    pub const MAP: Origin = Origin { layer: None, object: None };

    /// The layer called `name` within this map or group.
    pub(super) fn sublayer(&self, name: &str) -> Origin {
        let path = self.layer.as_ref().map_or(name.to_owned(), |group| format!("{group}/{name}"));
        Origin { layer: Some(path), object: None }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(layer) = &self.origin.layer {
            write!(f, ", layer {}", quoted(layer))?;
        }
        if let Some(object) = self.origin.object {
            write!(f, ", object {object}")?;
        }
        write!(f, ": {}", self.message)
    }
}

impl LevelError {
    pub(super) fn single(file: &Path, message: String) -> Self {
        let problem = Problem { file: file.to_owned(), origin: Origin::MAP, message };
        Self { problems: vec![problem], warnings: Vec::new() }
    }
}

/// A user's word as a message shows it: quoted, short and on one line.
pub(super) fn quoted(word: &str) -> String {
    let mut short: String = word.chars().take(LONGEST_QUOTE).collect();
    if short.len() < word.len() {
        short.push('…');
    }
    format!("{short:?}")
}

/// Gathers problems, so that one run shows them all.
pub(super) struct Report {
    file: PathBuf,
    errors: Listed,
    warnings: Listed,
}

#[derive(Default)]
struct Listed {
    problems: Vec<Problem>,
    unlisted: usize,
}

impl Listed {
    fn add(&mut self, file: &Path, origin: &Origin, message: String) {
        let problem = Problem { file: file.to_owned(), origin: origin.clone(), message };
        if self.problems.len() == MOST_LISTED {
            self.unlisted += 1;
        } else if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    fn close(mut self, file: &Path) -> Vec<Problem> {
        if self.unlisted > 0 {
            let message = format!("and {} more", self.unlisted);
            self.problems.push(Problem { file: file.to_owned(), origin: Origin::MAP, message });
        }
        self.problems
    }
}

impl Report {
    pub fn new(file: &Path) -> Self {
        Self { file: file.to_owned(), errors: Listed::default(), warnings: Listed::default() }
    }

    pub fn error(&mut self, origin: &Origin, message: impl Into<String>) {
        self.errors.add(&self.file, origin, message.into());
    }

    pub fn warn(&mut self, origin: &Origin, message: impl Into<String>) {
        self.warnings.add(&self.file, origin, message.into());
    }

    /// `made` and the warnings, unless there was an error. Whatever gives up reports why first.
    pub fn finish<T>(self, made: Option<T>) -> Result<(T, Vec<Problem>), LevelError> {
        let (problems, warnings) = (self.errors.close(&self.file), self.warnings.close(&self.file));
        match made {
            Some(made) if problems.is_empty() => Ok((made, warnings)),
            _ => Err(LevelError { problems, warnings }),
        }
    }
}
