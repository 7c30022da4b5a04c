//! A weapon as a file describes it.

use super::reading::{Checked, Fault, name, number, version, within};
use super::strike::{HitFile, LaunchFile, StrikeFile};
use crate::math::{Metres, Speed};
use crate::model::{Shot, WeaponKind, WeaponSpec};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a weapon")]
pub struct WeaponFile {
    version: Option<u32>,
    name: String,
    kind: WeaponKind,
    uses: u8,
    attack: StrikeFile,
    shot: ShotFile,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a projectile")]
struct ShotFile {
    speed: Speed,
    gravity: f32,
    radius: Metres,
    hit: HitFile,
    ball: LaunchFile,
}

impl WeaponFile {
    pub fn build(self) -> Checked<WeaponSpec> {
        version(self.version)?;
        number("uses", f32::from(self.uses), 1.0..=255.0)?;
        if !self.attack.cancels_into.is_empty() {
            return Err(Fault::new("attack.cancels_into", "a weapon's attack cannot be cancelled"));
        }
        Ok(WeaponSpec {
            name: name("name", &self.name)?,
            kind: self.kind,
            uses: self.uses,
            attack: within("attack", self.attack.build())?,
            shot: within("shot", self.shot.build())?,
        })
    }
}

impl ShotFile {
    fn build(&self) -> Checked<Shot> {
        Ok(Shot {
            speed: number("speed", self.speed, 1.0..=40.0)?,
            gravity: number("gravity", self.gravity, 0.0..=60.0)?,
            radius: number("radius", self.radius, 0.05..=1.0)?,
            hit: within("hit", self.hit.build())?,
            launch: within("ball", self.ball.build())?,
        })
    }
}
