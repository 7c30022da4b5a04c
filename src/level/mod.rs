//! Levels: Tiled maps read into an [`Arena`]. This is the only module that knows pixels.
//!
//! ```
//! use critterball::{level::Level, model::PerTeam};
//!
//! let level = Level::load("stadium")?;
//! let arena = level.arena(PerTeam { home: Some("3-4-3"), away: None })?;
//! assert_eq!(arena.sport_points.home.len(), 10);
//! # Ok::<(), critterball::level::LevelError>(())
//! ```

mod advice;
mod borrowing;
mod build;
mod classify;
mod decoration;
mod drawn;
mod files;
mod frame;
mod front;
mod moving;
mod placement;
mod problem;
mod properties;
mod scheme;
mod targets;
mod vocabulary;

pub use borrowing::Scheme;
pub use decoration::{Decoration, Picture, Sprite};
#[cfg(feature = "cli")]
pub(crate) use files::relative;
pub use files::{built_in_names, kit};
pub use problem::{LevelError, Origin, Problem};
pub use scheme::{Choice, Point};

use crate::model::{Arena, PerTeam, Team};
use files::Files;
use problem::Report;
use scheme::Schemes;
use std::path::{Path, PathBuf};

/// A level that has been read and found playable.
#[derive(Clone, Debug)]
pub struct Level {
    /// The built-in name, or the map's file name without its extension.
    pub name: String,
    /// What did not stop the level loading, but its designer should know.
    pub warnings: Vec<Problem>,
    /// Every file on disk that the level depends on, the map first. Empty for a built-in level.
    pub files: Vec<PathBuf>,
    /// The players a side that suit it.
    pub suggested_size: usize,
    /// Its tile and image layers.
    pub decoration: Decoration,
    /// Where the arena's parts were drawn.
    pub origins: Origins,
    path: PathBuf,
    /// Where to read the map again.
    shelf: Files,
    frame: frame::Frame,
    /// The arena without its sport points.
    ground: Arena,
    schemes: Schemes,
}

/// The object behind each entry of an [`Arena`]'s lists, in the same order.
#[derive(Clone, Debug, Default)]
pub struct Origins {
    /// For [`Arena::targets`].
    pub targets: Vec<Origin>,
    /// For [`Arena::platforms`].
    pub platforms: Vec<Origin>,
    /// For [`Arena::spawns`].
    pub spawns: Vec<Origin>,
    /// For [`Arena::ball_spawn`].
    pub ball_spawn: Option<Origin>,
    /// For [`Arena::weapon_spawns`].
    pub weapon_spawns: Vec<Origin>,
}

impl Level {
    /// Reads a built-in level or a map file.
    pub fn load(name_or_path: &str) -> Result<Self, LevelError> {
        let (files, path) = Files::find(name_or_path)?;
        Self::read(files, &path)
    }

    /// Reads a map file, even one that has a built-in level's name.
    pub fn open(path: &Path) -> Result<Self, LevelError> {
        Self::read(Files::on_disk(), path)
    }

    /// Reads a map from its text, touching no disk. `name` stands for its file in messages.
    pub fn parse(name: &str, text: &str) -> Result<Self, LevelError> {
        Self::read(Files::in_memory(name.as_ref(), text), name.as_ref())
    }

    fn read(mut files: Files, path: &Path) -> Result<Self, LevelError> {
        let (mut report, shelf) = (Report::new(path), files.clone());
        let built = front::read(path, &mut files, &mut report).and_then(|source| {
            let built = build::build(&source, &mut report)?;
            let decoration =
                decoration::flatten(&source.map, &built.frame, &mut files, &mut report);
            Some((built, decoration))
        });
        let ((built, decoration), warnings) = report.finish(built)?;
        Ok(Self {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            warnings,
            files: files.into_paths(),
            suggested_size: built.suggested_size,
            decoration,
            origins: built.origins,
            path: path.to_owned(),
            shelf,
            frame: built.frame,
            ground: built.ground,
            schemes: built.schemes,
        })
    }

    /// The map's file, as messages name it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The named schemes that `team` can play. It plays the first unless told otherwise.
    pub fn scheme_names(&self, team: Team) -> Vec<&str> {
        self.schemes.names(team)
    }

    /// The points of both teams in every scheme, in order of object id.
    pub fn all_points(&self) -> &[Point] {
        self.schemes.all()
    }

    /// The points of `team`'s scheme, in the order of [`Arena::sport_points`].
    pub fn points(&self, team: Team, scheme: Option<&str>) -> Result<Vec<&Point>, LevelError> {
        self.schemes.points(team, scheme).map_err(|cause| LevelError::single(&self.path, cause))
    }

    /// The arena in which each team plays the named scheme, or its first.
    pub fn arena(&self, schemes: PerTeam<Option<&str>>) -> Result<Arena, LevelError> {
        let mut arena = self.ground.clone();
        for team in Team::BOTH {
            let points = self.scheme(team, schemes[team])?.points;
            arena.sport_points[team] = points.into_iter().map(|point| point.point).collect();
        }
        Ok(arena)
    }
}
