use super::{Hit, Launch, MoveSpec};
use crate::math::{Metres, Speed};
use serde::{Deserialize, Serialize};

/// A kind of weapon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeaponSpec {
    /// Its name.
    pub name: String,
    /// How it is used.
    pub kind: WeaponKind,
    /// Attacks before it runs out.
    pub uses: u8,
    /// The timing of an attack, and a swing's hit box and effect.
    pub attack: MoveSpec,
    /// What flies when it is fired or thrown.
    pub shot: Shot,
}

/// How a weapon is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WeaponKind {
    /// Hits what is in its box.
    Swung,
    /// Flies in an arc.
    Thrown,
    /// Fires a projectile.
    Fired,
}

/// A projectile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// Its speed along the floor.
    pub speed: Speed,
    /// Its fall, in m/s².
    pub gravity: f32,
    /// Its size.
    pub radius: Metres,
    /// What it does to a rival.
    pub hit: Hit,
    /// What it does to the ball.
    pub launch: Launch,
}
