use super::Setting;
use crate::model::{Role, Sport};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Settings from one part of one file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// Where they came from.
    pub origin: Origin,
    /// Where they apply.
    pub scope: Scope,
    /// The settings.
    pub settings: Vec<Setting>,
}

/// Where settings came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// A shipped profile, by name.
    BuiltIn(String),
    /// A file, by the name that its [`Source`](super::Source) gave it.
    File(String),
    /// [`Personality::with`](super::Personality::with), as by `--home-set`.
    Override,
}

/// The sports and roles to which settings apply. The default is all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope {
    /// Only these sports.
    pub sports: Option<Sports>,
    /// Only this role.
    pub role: Option<Role>,
}

/// The sports that an overlay covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sports {
    /// Football and basketball.
    Both,
    /// One sport.
    Only(Sport),
}

impl Sports {
    /// Every overlay under `sports`.
    pub fn all() -> impl Iterator<Item = Sports> + Clone {
        [Sports::Both].into_iter().chain(Sport::ALL.map(Sports::Only))
    }

    /// The overlay's key in files.
    pub fn name(self) -> &'static str {
        match self {
            Sports::Both => "both",
            Sports::Only(sport) => sport.name(),
        }
    }
}

impl Scope {
    /// Whether it applies to `role` in `sport`.
    pub fn covers(self, sport: Sport, role: Role) -> bool {
        let in_sport = match self.sports {
            None => true,
            Some(Sports::Both) => sport != Sport::Brawl,
            Some(Sports::Only(only)) => sport == only,
        };
        in_sport && self.role.is_none_or(|only| only == role)
    }

    /// The scope that covers just what both of these do, if there is anything.
    pub fn overlap(self, other: Scope) -> Option<Scope> {
        let mut cases =
            Sport::ALL.into_iter().flat_map(|sport| Role::ALL.map(|role| (sport, role)));
        let meet = cases.any(|(sport, role)| self.covers(sport, role) && other.covers(sport, role));
        let only_one = matches!(other.sports, Some(Sports::Only(_)));
        let sports = if only_one { other.sports } else { self.sports.or(other.sports) };
        meet.then_some(Scope { sports, role: self.role.or(other.role) })
    }

    /// The keys that lead to it in a file.
    pub fn path(self) -> Vec<&'static str> {
        let sports = self.sports.map(|sports| ["sports", sports.name()]);
        let role = self.role.map(|role| ["roles", role.name()]);
        sports.into_iter().chain(role).flatten().collect()
    }

    /// Within a file, a scope of higher rank beats one of lower.
    pub(super) fn rank(self) -> (bool, bool, bool) {
        (self.role.is_some(), self.sports.is_some(), matches!(self.sports, Some(Sports::Only(_))))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Origin::BuiltIn(name) | Origin::File(name) => out.write_str(name),
            Origin::Override => out.write_str("override"),
        }
    }
}

impl fmt::Display for Layer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.scope.path().join(".").as_str() {
            "" => write!(out, "{}", self.origin),
            path => write!(out, "{} ({path})", self.origin),
        }
    }
}
