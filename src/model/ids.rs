use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// The most players on one team.
pub const MAX_TEAM: usize = 11;
/// The most players in a match. Every [`FighterId`] is below it.
pub const MAX_FIGHTERS: usize = 2 * MAX_TEAM;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u8);

        impl $name {
            /// The id as a position in its list.
            #[inline]
            pub fn index(self) -> usize {
                usize::from(self.0)
            }
        }
    )*};
}

ids! {
    /// A player, for the whole match.
    FighterId;
    /// A character: a position in [`Setup::kits`](super::Setup::kits).
    KitId;
    /// A strike: a position in its character's [`Kit::moves`](super::Kit::moves).
    MoveId;
    /// A kind of weapon: a position in [`Setup::weapons`](super::Setup::weapons).
    WeaponId;
}

/// One of the two sides.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    /// The first side.
    #[default]
    Home,
    /// The second side.
    Away,
}

impl Team {
    /// Home, then away.
    pub const BOTH: [Team; 2] = [Team::Home, Team::Away];

    /// The rival side.
    #[inline]
    pub fn other(self) -> Team {
        match self {
            Team::Home => Team::Away,
            Team::Away => Team::Home,
        }
    }

    /// The team's word in files and output.
    pub fn name(self) -> &'static str {
        match self {
            Team::Home => "home",
            Team::Away => "away",
        }
    }
}

/// One value for each team, indexed by [`Team`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerTeam<T> {
    /// Home's value.
    pub home: T,
    /// Away's value.
    pub away: T,
}

impl<T> PerTeam<T> {
    /// Makes each team's value, home first.
    pub fn from_fn(mut make: impl FnMut(Team) -> T) -> Self {
        Self { home: make(Team::Home), away: make(Team::Away) }
    }
}

impl<T> Index<Team> for PerTeam<T> {
    type Output = T;

    #[inline]
    fn index(&self, team: Team) -> &T {
        match team {
            Team::Home => &self.home,
            Team::Away => &self.away,
        }
    }
}

impl<T> IndexMut<Team> for PerTeam<T> {
    #[inline]
    fn index_mut(&mut self, team: Team) -> &mut T {
        match team {
            Team::Home => &mut self.home,
            Team::Away => &mut self.away,
        }
    }
}
