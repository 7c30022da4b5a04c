use super::source::Ancestry;
use super::{
    BASE, Key, Layer, Origin, Playbook, Profile, ProfileError, Scope, Setting, Source, StrikeSet,
};
use crate::model::{Role, Sport};
use serde::{Deserialize, Serialize};

/// A profile with its inheritance settled, and its overlays for every sport and role.
///
/// ```
/// use critterball::model::{Role, Sport};
/// use critterball::profile::Personality;
///
/// let files = [("wall", r#"{"defence": {"block_chance": 0.9}}"#)];
/// let wall = Personality::load("wall", &files)?.with(&["tactics.lobs=false".parse()?]);
/// let profile = wall.profile(Sport::Football, Role::Defender);
/// assert_eq!((profile.defence.block_chance, profile.tactics.lobs), (0.9, false));
/// # Ok::<(), critterball::profile::ProfileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Recipe", into = "Recipe")]
pub struct Personality {
    recipe: Recipe,
    /// By sport, then by role.
    profiles: Box<[[Profile; 3]; 3]>,
}

/// What a personality is worked out from, and so all that is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Recipe {
    name: String,
    description: String,
    origins: Vec<Origin>,
    /// Weakest first.
    layers: Vec<Layer>,
    playbook: Playbook,
}

impl Personality {
    /// Loads a built-in name or a file of `source`, or several joined by `+`; later ones win.
    pub fn load(name: &str, source: &dyn Source) -> Result<Self, ProfileError> {
        let mut ancestry = Ancestry::new(source);
        ancestry.add(name)?;
        let Ancestry { origins, layers, description, playbook, .. } = ancestry;
        let (name, description) = (name.trim().to_owned(), description.unwrap_or_default());
        Ok(Recipe { name, description, origins, layers, playbook }.into())
    }

    /// Loads a shipped profile, or several joined by `+`.
    pub fn built_in(name: &str) -> Result<Self, ProfileError> {
        Self::load(name, &[])
    }

    /// The same personality with `settings` on top, where they beat every overlay.
    #[must_use]
    pub fn with(&self, settings: &[Setting]) -> Self {
        self.with_in(Scope::default(), settings)
    }

    /// The same, for only some sports or one role.
    #[must_use]
    pub fn with_in(&self, scope: Scope, settings: &[Setting]) -> Self {
        let mut recipe = self.recipe.clone();
        if !settings.is_empty() {
            let settings = settings.to_vec();
            recipe.layers.push(Layer { origin: Origin::Override, scope, settings });
        }
        recipe.into()
    }

    /// `style`, with this one's difficulty and switches wherever `style` has none of its own.
    #[must_use]
    pub fn restyled(&self, style: &Personality) -> Self {
        let shared = |layer: &Layer| {
            self.origins().contains(&layer.origin) && style.origins().contains(&layer.origin)
        };
        let mut layers = self.recipe.layers.clone();
        for layer in layers.iter_mut().filter(|layer| !shared(layer)) {
            layer.settings.retain(|setting| match setting.key() {
                Key::Param(param) => param.is_difficulty(),
                key => matches!(key, Key::Switch(_)),
            });
        }
        layers.extend(style.layers().iter().filter(|layer| !shared(layer)).cloned());
        let plays = if *style.playbook() == Playbook::default() { self } else { style };
        Recipe { layers, playbook: plays.playbook().clone(), ..style.recipe.clone() }.into()
    }

    /// The same personality with other set plays.
    #[must_use]
    pub fn with_playbook(&self, playbook: Playbook) -> Self {
        Self { recipe: Recipe { playbook, ..self.recipe.clone() }, profiles: self.profiles.clone() }
    }

    /// The set plays that a team runs when this is its first bot.
    pub fn playbook(&self) -> &Playbook {
        &self.recipe.playbook
    }

    /// The final values for `role` in `sport`.
    #[inline]
    pub fn profile(&self, sport: Sport, role: Role) -> &Profile {
        &self.profiles[sport as usize][role as usize]
    }

    /// The layer that gave `key` its final value, or `None` if it has its default.
    pub fn set_by(&self, key: Key, sport: Sport, role: Role) -> Option<&Layer> {
        let tactics = self.profile(sport, role).tactics;
        let key = match key {
            Key::Strikes(_) if !tactics.role_strikes => Key::find("tactics.role_strikes").ok()?,
            key => key,
        };
        let as_a_fight = !tactics.sport_settings && key.name() != "tactics.sport_settings";
        let layers = self.recipe.covering(if as_a_fight { Sport::Brawl } else { sport }, role);
        layers.rev().find(|layer| layer.settings.iter().any(|setting| setting.key() == key))
    }

    /// The name that it was loaded by.
    pub fn name(&self) -> &str {
        &self.recipe.name
    }

    /// What its last file says about it.
    pub fn description(&self) -> &str {
        &self.recipe.description
    }

    /// The built-in profiles and files that it was read from, parents first.
    pub fn origins(&self) -> &[Origin] {
        &self.recipe.origins
    }

    /// All of its settings, weakest first.
    pub fn layers(&self) -> &[Layer] {
        &self.recipe.layers
    }
}

impl Recipe {
    fn covering(&self, sport: Sport, role: Role) -> impl DoubleEndedIterator<Item = &Layer> {
        self.layers.iter().filter(move |layer| layer.scope.covers(sport, role))
    }

    fn stack(&self, sport: Sport, role: Role) -> Profile {
        let mut profile = Profile::default();
        for setting in self.covering(sport, role).flat_map(|layer| &layer.settings) {
            setting.apply(&mut profile);
        }
        profile
    }

    fn resolve(&self, sport: Sport, role: Role) -> Profile {
        let mut profile = self.stack(sport, role);
        if !profile.tactics.sport_settings {
            profile = self.stack(Sport::Brawl, role);
            profile.tactics.sport_settings = false;
        }
        if !profile.tactics.role_strikes {
            profile.strike_set = StrikeSet::default();
        }
        profile
    }
}

impl From<Recipe> for Personality {
    fn from(recipe: Recipe) -> Self {
        let profiles = Sport::ALL.map(|sport| Role::ALL.map(|role| recipe.resolve(sport, role)));
        Self { recipe, profiles: Box::new(profiles) }
    }
}

impl From<Personality> for Recipe {
    fn from(personality: Personality) -> Self {
        personality.recipe
    }
}

impl Default for Personality {
    fn default() -> Self {
        Self::built_in(BASE).unwrap_or_else(|error| panic!("a shipped profile is broken: {error}"))
    }
}
