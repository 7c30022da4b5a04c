//! The profile or scheme that is being tuned, and the file that it becomes.

use crate::analysis::tune::{ProfileSubject, SchemeSubject, Subject};
use crate::cli::BadUsage;
use crate::level::{self, Level, Point};
use crate::model::Team;
use crate::profile::{self, BASE, Origin, Personality};
use crate::runner::{Loaded, MatchRequest, ProfileFiles};
use std::path::{Path, PathBuf};

pub enum Piece<'a> {
    /// `parts` are the profiles that were joined by `+`; mostly there is one.
    Profile {
        subject: ProfileSubject,
        parts: Vec<Origin>,
    },
    Scheme {
        subject: SchemeSubject,
        level: &'a Level,
        points: Vec<&'a Point>,
    },
}

impl<'a> Piece<'a> {
    pub fn profile(request: &MatchRequest, loaded: &Loaded) -> Self {
        let name = request.teams.home.profiles.first().map_or(BASE, String::as_str);
        let last_file =
            |name: &str| Personality::load(name, &ProfileFiles).ok()?.origins().last().cloned();
        // A path may itself hold a plus sign.
        let parts = name.split('+').map(last_file).collect::<Option<_>>();
        let parts = parts.unwrap_or_else(|| last_file(name).into_iter().collect());
        let start = Personality::clone(&loaded.plan.players[0].personality);
        let subject = ProfileSubject::new(start, loaded.plan.setup.arena.sport());
        Self::Profile { subject, parts }
    }

    pub fn scheme(request: &MatchRequest, loaded: &'a Loaded) -> anyhow::Result<Self> {
        let level = &loaded.level;
        let points = level.points(Team::Home, request.teams.home.scheme.as_deref())?;
        let subject = SchemeSubject::new(&loaded.plan, &points);
        if subject.dials().is_empty() {
            let needs = "it needs a level with some, and at least two players a side";
            return Err(BadUsage(format!("nobody at home takes a sport point; {needs}")).into());
        }
        Ok(Self::Scheme { subject, level, points })
    }

    pub fn subject(&self) -> &dyn Subject {
        match self {
            Self::Profile { subject, .. } => subject,
            Self::Scheme { subject, .. } => subject,
        }
    }

    /// A name beside the original that no file has.
    pub fn free_name(&self) -> PathBuf {
        let original: PathBuf = match self {
            Self::Profile { parts, .. } => {
                let last = parts.last().map_or(BASE.into(), Origin::to_string);
                Path::new(&last).with_extension("json")
            }
            Self::Scheme { level, .. } => level.path().into(),
        };
        let stem = original.file_stem().unwrap_or_default().to_string_lossy();
        let numbered = |number: u32| {
            let number = if number == 1 { String::new() } else { format!("-{number}") };
            let name = original.with_file_name(format!("{stem}-tuned{number}"));
            name.with_added_extension(original.extension().unwrap_or_default())
        };
        (1..).map(numbered).find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
    }

    /// The text of the file at `out` that holds the piece moved by `shifts`.
    pub fn text(&self, shifts: &[f64], out: &Path) -> anyhow::Result<String> {
        match self {
            Self::Profile { subject, parts } => {
                // The parents' paths have no links in them, so this one must have none either.
                let folder = out.parent().and_then(|folder| folder.canonicalize().ok());
                let holder = folder.map_or(out.to_owned(), |folder| folder.join("file"));
                let reference = |part: &Origin| match part {
                    Origin::File(path) => level::relative(path.as_ref(), &holder),
                    built_in => built_in.to_string(),
                };
                let parent: Vec<_> = parts.iter().map(reference).collect();
                let mut text = profile::blank_file(&parent.join("+"));
                for (scope, settings) in subject.overlays(shifts) {
                    text = profile::edited(&out.to_string_lossy(), &text, scope, &settings)?;
                }
                Ok(text)
            }
            Self::Scheme { subject, level, points } => {
                let zones = subject.zones(shifts).into_iter();
                let mut moves: Vec<_> = zones.map(|(index, zone)| (points[index], zone)).collect();
                moves.retain(|(point, zone)| point.point.zone != *zone);
                Ok(level.with_points_moved(&moves, out)?)
            }
        }
    }

    /// The match of the file at `out` against the team of `request` that it came from.
    pub fn rematch(&self, request: &MatchRequest, out: &Path) -> MatchRequest {
        let (mut rematch, out) = (request.clone(), out.to_string_lossy().into_owned());
        let teams = &mut rematch.teams;
        teams.away = teams.home.clone();
        match self {
            Self::Profile { .. } => {
                teams.home.profiles.splice(..teams.home.profiles.len().min(1), [out]);
            }
            Self::Scheme { .. } => {
                let map = std::mem::replace(&mut rematch.level, out);
                let name = teams.home.scheme.as_ref().map(|name| format!(":{name}"));
                teams.away.scheme = Some(map + &name.unwrap_or_default());
            }
        }
        rematch
    }
}
