//! From the names that a user gives to a [`Plan`].

use super::{Fixture, Plan, Player, ProfileFiles, Seat};
use crate::cast::{self, CastError, Character};
use crate::level::{Level, LevelError};
use crate::model::{BallSpec, KitId, MAX_TEAM, PerTeam, Setup, SetupError, Team};
use crate::profile::{BASE, Key, Origin, Personality, Playbook, ProfileError, Setting, StrikeSet};
use crate::sim::Rules;
use crate::text;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A match as a user asks for it. Each name is a built-in one or a file's path.
///
/// ```
/// use critterball::{explain::Notes, runner::MatchRequest};
///
/// let mut request = MatchRequest::new("yard", 2);
/// request.teams.away.profiles = vec!["swarm".into()];
/// request.rules.live_ticks = 10 * 60;
/// let mut game = request.fixture()?.start(1);
/// while !game.is_over() {
///     game.step(&[], &mut Notes::default());
/// }
/// # Ok::<(), critterball::runner::LoadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchRequest {
    /// The level.
    pub level: String,
    /// Who plays.
    pub teams: PerTeam<TeamRequest>,
    /// How the match is won.
    pub rules: Rules,
}

/// One team of a [`MatchRequest`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TeamRequest {
    /// How many play, people included.
    pub size: usize,
    /// How many of them are people. They take the first ids.
    pub people: usize,
    /// Profiles, dealt to the bots in turn. None means `balanced`.
    pub profiles: Vec<String>,
    /// Values that beat every profile and overlay.
    pub settings: Vec<Setting>,
    /// Characters, dealt to all the players in turn. None means the whole cast.
    pub characters: Vec<String>,
    /// The scheme of sport points, if not the level's first.
    pub scheme: Option<String>,
    /// The set plays, if not those of the first profile.
    #[serde(default)]
    pub playbook: Option<String>,
}

/// What a [`MatchRequest`] came to.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The match.
    pub plan: Plan,
    /// Its level.
    pub level: Level,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
    /// What the user should know, one line each.
    pub warnings: Vec<String>,
}

/// Why a [`MatchRequest`] cannot be played.
#[derive(Clone, Debug, thiserror::Error)]
pub enum LoadError {
    /// The level is at fault.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// A profile is.
    #[error(transparent)]
    Profile(#[from] ProfileError),
    /// A character is.
    #[error(transparent)]
    Character(#[from] CastError),
    /// They do not fit together.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl MatchRequest {
    /// Three minutes on `level` between teams of `size` balanced bots.
    pub fn new(level: &str, size: usize) -> Self {
        let teams = PerTeam::from_fn(|_| TeamRequest { size, ..TeamRequest::default() });
        Self { level: level.to_owned(), teams, rules: Rules::default() }
    }

    /// The same teams, each at the other's end.
    #[must_use]
    pub fn swapped(&self) -> Self {
        Self { teams: PerTeam::from_fn(|team| self.teams[team.other()].clone()), ..self.clone() }
    }

    /// Reads everything that it names, and bakes the plan.
    pub fn fixture(&self) -> Result<Fixture, LoadError> {
        Ok(Fixture::new(self.load()?.plan)?)
    }

    /// Reads everything that it names.
    pub fn load(&self) -> Result<Loaded, LoadError> {
        self.load_on(Level::load(&self.level)?)
    }

    /// The same on a level that has already been read.
    pub fn load_on(&self, level: Level) -> Result<Loaded, LoadError> {
        let scheme = |team| level.scheme(team, self.teams[team].scheme.as_deref());
        let schemes = PerTeam { home: scheme(Team::Home)?, away: scheme(Team::Away)? };
        let mut arena = level.arena(PerTeam::default())?;
        let mut shelf = Shelf::with_cast()?;
        let mut players = Vec::new();
        for team in Team::BOTH {
            arena.sport_points[team] =
                schemes[team].points.iter().map(|point| point.point.clone()).collect();
            shelf.files.extend_from_slice(&schemes[team].files);
            players.extend(self.teams[team].deal(team, &mut shelf)?);
        }
        // Points' own choices come after places are dealt, so they cannot change who goes where.
        let places = super::plan::places(&arena, &players);
        for (player, place) in players.iter_mut().zip(places) {
            let asked = &self.teams[player.team];
            let Some(index) = place.point.filter(|_| place.round == 0) else { continue };
            let point = &schemes[player.team].points[index];
            if let Some(choice) = &point.profile {
                let style = shelf.personality(&choice.name_or_path())?;
                player.personality =
                    Arc::new(player.personality.restyled(&style).with(&asked.settings));
            }
            if let Some(choice) = &point.character {
                player.kit = shelf.kit(&choice.name_or_path())?;
            }
        }

        for team in Team::BOTH {
            let Some(name) = &self.teams[team].playbook else { continue };
            let playbook = Playbook::load(name, &ProfileFiles)?;
            shelf.watch([playbook.origin()]);
            for player in players.iter_mut().filter(|player| player.team == team) {
                player.personality = Arc::new(player.personality.with_playbook(playbook.clone()));
            }
        }

        let mut warnings: Vec<String> = level.warnings.iter().map(ToString::to_string).collect();
        warnings.extend(shelf.unknown_strikes(&players));
        let (kits, looks) = shelf.characters.into_iter().map(|(_, c)| (c.kit, c.look)).unzip();
        let (ball, weapons) = (BallSpec::default(), cast::weapons());
        let setup = Arc::new(Setup { tick_hz: cast::TICK_HZ, arena, ball, kits, weapons });
        let plan = Plan { level: level.name.clone(), setup, looks, rules: self.rules, players };
        let mut files = [level.files.clone(), shelf.files].concat();
        files[level.files.len()..].sort();
        files.dedup();
        Ok(Loaded { plan, level, files, warnings })
    }
}

impl TeamRequest {
    /// The team in a few words: its profiles, scheme and settings.
    pub fn label(&self) -> String {
        let profiles = if self.profiles.is_empty() { BASE.into() } else { self.profiles.join(",") };
        let settings = self.settings.iter().map(Setting::to_string);
        let words: Vec<_> =
            self.scheme.iter().chain(&self.playbook).cloned().chain(settings).collect();
        if words.is_empty() { profiles } else { format!("{profiles} ({})", words.join(", ")) }
    }

    fn deal(&self, team: Team, shelf: &mut Shelf) -> Result<Vec<Player>, LoadError> {
        if self.size > MAX_TEAM {
            let problem = format!("a team has at most {MAX_TEAM} players");
            return Err(SetupError { field: team.name().to_owned(), problem }.into());
        }
        // Every name is read, even one that a small team never reaches, so a slip always shows.
        let mut personalities = Vec::new();
        for name in or(&self.profiles, &[BASE]) {
            personalities.push(Arc::new(shelf.personality(name)?.with(&self.settings)));
        }
        let characters = or(&self.characters, &cast::NAMES);
        let kits: Vec<_> =
            characters.iter().map(|name| shelf.kit(name)).collect::<Result<_, _>>()?;
        let player = |index: usize| Player {
            team,
            kit: kits[index % kits.len()],
            seat: if index < self.people { Seat::Person } else { Seat::Bot },
            personality: personalities[index.saturating_sub(self.people) % personalities.len()]
                .clone(),
        };
        Ok((0..self.size).map(player).collect())
    }
}

fn or<'a>(names: &'a [String], default: &[&'a str]) -> Vec<&'a str> {
    if names.is_empty() { default.to_vec() } else { names.iter().map(|name| name.trim()).collect() }
}

/// The profiles and characters that have been read, so that none is read twice.
#[derive(Default)]
struct Shelf {
    personalities: BTreeMap<String, Personality>,
    /// By kit id.
    characters: Vec<(String, Character)>,
    files: Vec<PathBuf>,
}

impl Shelf {
    /// The whole cast comes first, so that a person who joins late can be any of them.
    fn with_cast() -> Result<Self, LoadError> {
        let mut shelf = Self::default();
        cast::NAMES.iter().try_for_each(|name| shelf.kit(name).map(drop))?;
        Ok(shelf)
    }

    fn personality(&mut self, name: &str) -> Result<Personality, ProfileError> {
        if !self.personalities.contains_key(name) {
            let personality = Personality::load(name, &ProfileFiles)?;
            self.watch(personality.origins().iter().chain([personality.playbook().origin()]));
            self.personalities.insert(name.to_owned(), personality);
        }
        Ok(self.personalities[name].clone())
    }

    fn watch<'a>(&mut self, origins: impl IntoIterator<Item = &'a Origin>) {
        self.files.extend(origins.into_iter().filter_map(|origin| match origin {
            Origin::File(path) => Some(PathBuf::from(path)),
            _ => None,
        }));
    }

    fn kit(&mut self, name: &str) -> Result<KitId, LoadError> {
        let built_in = cast::source(name).is_some();
        let name = if built_in { text::fold(name) } else { name.to_owned() };
        let known = self.characters.iter().position(|(known, _)| *known == name);
        let index = known.unwrap_or(self.characters.len());
        if known.is_none() {
            self.files.extend((!built_in).then(|| Path::new(&name).to_owned()));
            self.characters.push((name.clone(), cast::character(&name)?));
        }
        let problem = format!("a match has at most {} characters", u8::MAX);
        Ok(KitId(u8::try_from(index).map_err(|_| SetupError { field: name, problem })?))
    }

    /// A word that picks no strike is most likely misspelt, and would silently do nothing.
    fn unknown_strikes(&self, players: &[Player]) -> Vec<String> {
        let strikes = || self.characters.iter().flat_map(|(_, character)| &character.kit.moves);
        let mut warnings = Vec::new();
        for layer in players.iter().flat_map(|player| player.personality.layers()) {
            for setting in layer.settings.iter().filter(|s| matches!(s.key(), Key::Strikes(_))) {
                let words = setting.value_text();
                for word in words.split(',').filter(|word| !word.is_empty()) {
                    if !strikes().any(|strike| StrikeSet::picks(word, strike)) {
                        let known = strikes().flat_map(|s| s.tags.iter().chain([&s.name]));
                        let nearest = text::nearest(word, known.map(String::as_str));
                        warnings.push(format!(
                            "{layer}: {}: no strike has the tag or name `{word}`; the nearest is `{}`",
                            setting.key().name(),
                            nearest.unwrap_or_default().0,
                        ));
                    }
                }
            }
        }
        warnings.sort();
        warnings.dedup();
        warnings
    }
}
