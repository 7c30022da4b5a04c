//! What follows from a character's data, worked out once.

use crate::math::{Metres, Seconds, Span, Speed, Vec2, polar};
use crate::model::{Kit, MoveId, MoveSpec, Setup, Stance};
use crate::profile::Profile;

/// A strike is a lob if it can raise a ball from the floor above this.
const LOB_HEIGHT: Metres = 2.0;

/// A character as a ball player.
#[derive(Clone, Debug)]
pub(crate) struct Athlete {
    /// How far from the body's axis it can play the ball.
    pub reach: Metres,
    /// The highest ball that it can play without jumping.
    pub reach_height: Metres,
    /// The ball rebounds off the body inside this distance.
    pub clearance: Metres,
    /// The least time that it needs to play a ball in reach.
    pub wind_up: Seconds,
    /// From one touch to the next.
    pub cooldown: Seconds,
    /// How fast it runs with the ball.
    pub dribble_speed: Speed,
    /// By [`MoveId`].
    pub strikes: Vec<StrikeFacts>,
}

/// One strike's trigonometry and timing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StrikeFacts {
    /// A turn by most of the cone, leaving some for the ball's last movement.
    pub cone: Vec2,
    /// The tangents of the least and greatest elevation.
    pub slopes: Span,
    pub wind_up: Seconds,
    pub lobs: bool,
}

impl Athlete {
    pub fn new(setup: &Setup, kit: &Kit) -> Self {
        let dt = setup.tick_seconds();
        let clearance = kit.body.radius + setup.ball.radius;
        let standing =
            || kit.moves.iter().filter(|spec| spec.stance == Stance::Stand && !spec.follow_up);
        let quickest = standing().min_by_key(|spec| spec.startup);
        let (reach, reach_height, wind_up) = match (kit.touch, quickest) {
            (Some(touch), _) => (touch.reach, touch.height, 0.0),
            (None, Some(spec)) => {
                (spec.hitbox.ahead.max, spec.hitbox.up.max, spec.startup as f32 * dt)
            }
            (None, None) => (clearance, kit.body.height, 0.0),
        };
        let facts = |spec: &MoveSpec| {
            let slope = |elevation: f32| libm::tanf(elevation.clamp(-1.5, 1.5));
            StrikeFacts {
                cone: polar(1.0, (spec.launch.cone * 0.8).max(0.02)),
                slopes: Span::new(
                    slope(spec.launch.elevation.min),
                    slope(spec.launch.elevation.max),
                ),
                wind_up: (spec.startup + 1) as f32 * dt,
                lobs: spec.launch.highest_rise(setup.ball.gravity) + setup.ball.radius > LOB_HEIGHT,
            }
        };
        Self {
            reach: reach.max(clearance),
            reach_height,
            clearance,
            wind_up,
            cooldown: kit.touch.map_or(0.0, |touch| touch.cooldown as f32 * dt),
            dribble_speed: kit.body.run_speed
                * kit.touch.map_or(1.0, |touch| touch.pace * 0.7 + 0.3),
            strikes: kit.moves.iter().map(facts).collect(),
        }
    }

    /// The best distance at which to have the ball: clear of the body and well in reach.
    #[inline]
    pub fn control(&self) -> Metres {
        (self.clearance + self.reach) / 2.0
    }
}

/// Some of one character's strikes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveSet(u64);

impl MoveSet {
    /// The strikes that `profile` lets this character use.
    pub fn permitted(kit: &Kit, athlete: &Athlete, profile: &Profile) -> Self {
        let tactics = &profile.tactics;
        let allowed = kit.moves.iter().zip(&athlete.strikes).map(|(spec, facts)| {
            (!tactics.role_strikes || profile.strike_set.permits(spec))
                && (tactics.lobs || !facts.lobs)
        });
        Self((0..u64::BITS).zip(allowed).map(|(bit, allowed)| u64::from(allowed) << bit).sum())
    }

    #[inline]
    pub fn only(id: MoveId) -> Self {
        Self(1_u64.checked_shl(id.0.into()).unwrap_or(0))
    }

    #[inline]
    pub fn contains(self, id: MoveId) -> bool {
        self.0 & Self::only(id).0 != 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = MoveId> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let next = (left != 0).then(|| MoveId(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            next
        })
    }
}
