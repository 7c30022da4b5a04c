use super::{Body, Hit, Launch, MoveSpec};
use crate::math::{Metres, Seconds, Speed, Vec3};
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

impl WeaponSpec {
    /// Whether a player at `feet` can pick up a weapon lying at `item`.
    #[inline]
    pub fn within_grasp(body: &Body, feet: Vec3, item: Vec3) -> bool {
        let offset = item - feet;
        offset.truncate().length() <= body.radius + 0.7 && (-0.3..=body.height).contains(&offset.z)
    }

    /// How the weapon itself flies when it is thrown away: even a gun falls in an arc.
    pub fn thrown(&self) -> Shot {
        Shot { speed: self.shot.speed.min(15.0), gravity: self.shot.gravity.max(14.0), ..self.shot }
    }
}

impl Shot {
    /// How far above the feet it leaves the hand.
    pub const HEIGHT: Metres = 0.7;
    /// How long it climbs, if it has any gravity.
    pub const CLIMB: Seconds = 0.3;
    /// The longest it flies.
    pub const LIFE: Seconds = 1.2;

    /// How far it flies over level ground.
    pub fn range(&self) -> Metres {
        let fall = (Self::CLIMB * Self::CLIMB + 2.0 * Self::HEIGHT / self.gravity).sqrt();
        self.speed * (Self::CLIMB + fall).min(Self::LIFE)
    }
}
