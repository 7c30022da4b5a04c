//! Sport points, and the named schemes that they make up.

use super::moving::Drawing;
use super::problem::{Origin, quoted};
use crate::model::{SportPoint, Team};
use crate::text;
use std::path::PathBuf;

/// A sport point with what the map says about it besides.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    /// The point as the arena has it.
    pub point: SportPoint,
    /// The team that it is for.
    pub team: Team,
    /// The object that it was drawn as.
    pub origin: Origin,
    /// Whether it is away's reflection of an object drawn for both teams.
    pub mirrored: bool,
    /// Its scheme, or `None` if it counts in all of them.
    pub scheme: Option<String>,
    /// Its first holder's profile.
    pub profile: Option<Choice>,
    /// Its first holder's character.
    pub character: Option<Choice>,
    /// Its object's name, which may be empty.
    pub name: String,
    pub(super) drawing: Drawing,
}

/// A profile or character that a map asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A built-in one.
    BuiltIn(String),
    /// A file. The path is already joined to the folder of the file that named it.
    File(PathBuf),
}

impl Choice {
    pub(super) fn new(written: &str) -> Self {
        if is_path(written) {
            Self::File(written.into())
        } else {
            Self::BuiltIn(text::fold(written))
        }
    }

    /// The choice as it would be given on the command line.
    pub fn name_or_path(&self) -> String {
        match self {
            Self::BuiltIn(name) => name.clone(),
            Self::File(path) => path.to_string_lossy().into_owned(),
        }
    }
}

pub(super) fn is_path(choice: &str) -> bool {
    choice.contains(['/', '\\', '.'])
}

/// Every point of a level.
#[derive(Clone, Debug, Default)]
pub(super) struct Schemes {
    /// From the bottom layer up, each once.
    names: Vec<String>,
    /// In order of object id.
    points: Vec<Point>,
}

impl Schemes {
    pub fn new(layer_names: impl Iterator<Item = String>, mut points: Vec<Point>) -> Self {
        let mut names: Vec<String> = Vec::new();
        for name in layer_names {
            if !names.iter().any(|known| same(known, &name)) {
                names.push(name);
            }
        }
        for name in points.iter_mut().filter_map(|point| point.scheme.as_mut()) {
            if let Some(spelling) = names.iter().find(|known| same(known, name)) {
                name.clone_from(spelling);
            }
        }
        Self { names, points }
    }

    pub fn all(&self) -> &[Point] {
        &self.points
    }

    /// The schemes with a point for `team`, and those with no points, which leave everyone free.
    pub fn names(&self, team: Team) -> Vec<&str> {
        let open = |name: &&str| {
            let mut own = self.points.iter().filter(|point| point.scheme.as_deref() == Some(name));
            own.clone().next().is_none() || own.any(|point| point.team == team)
        };
        self.names.iter().map(String::as_str).filter(open).collect()
    }

    pub fn points(&self, team: Team, wanted: Option<&str>) -> Result<Vec<&Point>, String> {
        let names = self.names(team);
        let chosen = match wanted {
            None => names.first(),
            Some(wanted) => {
                Some(names.iter().find(|name| same(name, wanted)).ok_or_else(|| {
                    let known: Vec<_> = names.iter().map(|name| quoted(name)).collect();
                    let known = if known.is_empty() { "none".into() } else { known.join(", ") };
                    format!(
                        "{} has no scheme called {}. It has {known}",
                        team.name(),
                        quoted(wanted)
                    )
                })?)
            }
        };
        let counts =
            |point: &&Point| point.scheme.as_deref().is_none_or(|own| Some(&own) == chosen);
        Ok(self.points.iter().filter(|point| point.team == team).filter(counts).collect())
    }
}

fn same(a: &str, b: &str) -> bool {
    text::fold(a) == text::fold(b)
}
