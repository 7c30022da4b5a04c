//! The match that the menus are setting up, and the series that it belongs to.

use crate::model::{PerTeam, Team};
use crate::profile::BASE;
use serde::{Deserialize, Serialize};

/// What the winners take for each match that they had to win, in thousands of dollars.
const PRIZE_A_WIN: u32 = 25;

/// The lengths of match on offer, in minutes.
pub const MINUTES: [u32; 7] = [1, 2, 3, 4, 5, 7, 10];
/// The score limits on offer; 0 is none.
pub const SCORE_LIMITS: [u32; 8] = [0, 1, 2, 3, 5, 7, 10, 21];
/// The lengths of series on offer.
pub const SERIES: [u32; 4] = [1, 3, 5, 7];

/// Everything on the set-up page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Programme {
    /// The level, by name or path.
    pub level: String,
    /// The side of the first person.
    pub allies: Side,
    /// The other side.
    pub rivals: Side,
    /// Minutes of live play.
    pub minutes: u32,
    /// The score that ends the match early; 0 for none.
    pub score_limit: u32,
    /// Whether strikes hurt team-mates.
    pub friendly_fire: bool,
    /// The most matches in the series.
    pub best_of: u32,
}

/// The choices for one team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Side {
    /// Players, people included.
    pub size: usize,
    /// The level's scheme; `None` for its first.
    pub scheme: Option<String>,
    /// The bots' profile, by name or path; `None` for a mixture.
    pub personality: Option<String>,
    /// The bots' difficulty.
    pub difficulty: String,
}

impl Default for Programme {
    fn default() -> Self {
        Self {
            level: "park".to_owned(),
            allies: Side { difficulty: BASE.to_owned(), ..Side::default() },
            rivals: Side::default(),
            minutes: 3,
            score_limit: 0,
            friendly_fire: false,
            best_of: 1,
        }
    }
}

impl Default for Side {
    fn default() -> Self {
        Self {
            size: 3,
            scheme: None,
            personality: Some(BASE.to_owned()),
            difficulty: "casual".to_owned(),
        }
    }
}

impl Programme {
    /// The choices for `team`, when the allies play as `ours`.
    pub fn side(&self, team: Team, ours: Team) -> &Side {
        if team == ours { &self.allies } else { &self.rivals }
    }

    /// The same, to change.
    pub fn side_mut(&mut self, team: Team, ours: Team) -> &mut Side {
        if team == ours { &mut self.allies } else { &mut self.rivals }
    }
}

/// A best-of series for the prize.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// The most matches that it takes.
    pub best_of: u32,
    /// Matches won so far.
    pub wins: PerTeam<u32>,
}

impl Series {
    /// A series that nobody has played in yet.
    pub fn new(best_of: u32) -> Self {
        Self { best_of, wins: PerTeam::default() }
    }

    /// How many wins take the prize.
    pub fn wins_needed(&self) -> u32 {
        self.best_of / 2 + 1
    }

    /// The team that has taken the prize.
    pub fn champion(&self) -> Option<Team> {
        Team::BOTH.into_iter().find(|&team| self.wins[team] >= self.wins_needed())
    }

    /// The prize, as the host says it.
    pub fn prize(&self) -> String {
        format!("${},000", PRIZE_A_WIN * self.wins_needed())
    }
}
