use super::{Arena, Kit, WeaponSpec};
use crate::math::{Metres, Seconds, Speed, Ticks};
use serde::{Deserialize, Serialize};

/// Everything a game declares once about a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Ticks a second.
    pub tick_hz: u16,
    /// The place.
    pub arena: Arena,
    /// How the ball moves. A brawl ignores it.
    pub ball: BallSpec,
    /// The characters.
    pub kits: Vec<Kit>,
    /// The kinds of weapon.
    pub weapons: Vec<WeaponSpec>,
}

/// How the ball moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BallSpec {
    /// Its size.
    pub radius: Metres,
    /// Its fall, in m/s².
    pub gravity: f32,
    /// A rolling ball keeps `exp(-roll_drag)` of its speed each second.
    pub roll_drag: f32,
    /// The same for a flying ball.
    pub air_drag: f32,
    /// The share of its speed into a surface that comes back out.
    pub bounce: f32,
    /// The share of its speed along a surface that survives a bounce.
    pub skid: f32,
    /// `bounce` for a player's body.
    pub body_bounce: f32,
    /// Its top speed.
    pub max_speed: Speed,
}

impl Default for BallSpec {
    fn default() -> Self {
        Self {
            radius: 0.22,
            gravity: 12.0,
            roll_drag: 0.5,
            air_drag: 0.1,
            bounce: 0.55,
            skid: 0.85,
            body_bounce: 0.25,
            max_speed: 34.0,
        }
    }
}

/// Why a [`Setup`] or a team cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {problem}")]
pub struct SetupError {
    /// The path of the value at fault, such as `kits[0].body.radius`.
    pub field: String,
    /// What is wrong with it.
    pub problem: String,
}

impl Setup {
    /// The length of a tick.
    #[inline]
    pub fn tick_seconds(&self) -> Seconds {
        1.0 / f32::from(self.tick_hz)
    }

    /// The whole number of ticks nearest `seconds`.
    #[inline]
    pub fn ticks(&self, seconds: Seconds) -> Ticks {
        (seconds * f32::from(self.tick_hz) + 0.5) as Ticks
    }
}
