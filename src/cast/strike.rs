//! A strike as a file describes it.

use super::reading::{Checked, name, number, span, ticks, within};
use crate::math::{Metres, Seconds, Span, Speed};
use crate::model::{AttackButton, BallSpec, Heading, Hit, Hitbox, Launch, MoveSpec, Stance};
use serde::Deserialize;

/// A strike that can raise the ball this high is tagged `lob`, whether or not its file says so.
const LOB_HEIGHT: Metres = 2.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a strike")]
pub struct StrikeFile {
    pub name: String,
    #[serde(default)]
    tags: Vec<String>,
    stance: Stance,
    button: AttackButton,
    #[serde(default)]
    follow_up: bool,
    startup: Seconds,
    active: Seconds,
    recovery: Seconds,
    #[serde(default)]
    carry: f32,
    #[serde(default)]
    lunge: Speed,
    hitbox: HitboxFile,
    hit: HitFile,
    ball: LaunchFile,
    #[serde(default)]
    pub cancels_into: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a hit box")]
struct HitboxFile {
    ahead: [Metres; 2],
    half_width: Metres,
    up: [Metres; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a hit")]
pub struct HitFile {
    damage: f32,
    stun: Seconds,
    knockback: Speed,
    #[serde(default)]
    lift: Speed,
    #[serde(default)]
    knocks_down: bool,
    guard_damage: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an effect on the ball")]
pub struct LaunchFile {
    heading: Option<Heading>,
    #[serde(default)]
    cone: f32,
    elevation: [f32; 2],
    speed: [Speed; 2],
    #[serde(default)]
    keeps_momentum: f32,
}

impl StrikeFile {
    /// The strike, with no cancels yet: those need the whole move list.
    pub fn build(&self) -> Checked<MoveSpec> {
        let launch = within("ball", self.ball.build())?;
        let mut tags =
            self.tags.iter().map(|tag| name("tags", tag)).collect::<Checked<Vec<_>>>()?;
        let ball = BallSpec::default();
        if launch.highest_rise(ball.gravity) + ball.radius > LOB_HEIGHT
            && !tags.iter().any(|tag| tag == "lob")
        {
            tags.push("lob".into());
        }
        Ok(MoveSpec {
            name: name("name", &self.name)?,
            tags,
            stance: self.stance,
            button: self.button,
            follow_up: self.follow_up,
            startup: ticks("startup", self.startup, 0.01..=2.0)?,
            active: ticks("active", self.active, 0.01..=2.0)?,
            recovery: ticks("recovery", self.recovery, 0.01..=2.0)?,
            hitbox: within("hitbox", self.hitbox.build())?,
            carry: number("carry", self.carry, 0.0..=1.0)?,
            lunge: number("lunge", self.lunge, -15.0..=15.0)?,
            hit: within("hit", self.hit.build())?,
            launch,
            cancels_into: Vec::new(),
        })
    }
}

impl HitboxFile {
    fn build(&self) -> Checked<Hitbox> {
        Ok(Hitbox {
            ahead: span("ahead", self.ahead, -4.0..=4.0)?,
            half_width: number("half_width", self.half_width, 0.05..=4.0)?,
            up: span("up", self.up, -2.0..=5.0)?,
        })
    }
}

impl HitFile {
    pub fn build(&self) -> Checked<Hit> {
        Ok(Hit {
            damage: number("damage", self.damage, 0.0..=1000.0)?,
            stun: ticks("stun", self.stun, 0.0..=1.5)?,
            knockback: number("knockback", self.knockback, 0.0..=20.0)?,
            lift: number("lift", self.lift, 0.0..=20.0)?,
            knocks_down: self.knocks_down,
            guard_damage: number("guard_damage", self.guard_damage, 0.0..=1.0)?,
        })
    }
}

impl LaunchFile {
    pub fn build(&self) -> Checked<Launch> {
        let elevation = span("elevation", self.elevation, -90.0..=90.0)?;
        Ok(Launch {
            heading: self.heading.unwrap_or(Heading::Forward),
            cone: number("cone", self.cone, 0.0..=180.0)?.to_radians(),
            elevation: Span::new(elevation.min.to_radians(), elevation.max.to_radians()),
            speed: span("speed", self.speed, 0.0..=BallSpec::default().max_speed)?,
            keeps_momentum: number("keeps_momentum", self.keeps_momentum, 0.0..=1.0)?,
        })
    }
}
