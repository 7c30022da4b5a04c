//! Vectors, angles and dice that give the same answer on every machine.
//!
//! Angles are radians from +x towards +y.

mod angle;
mod curves;
mod dice;
mod shapes;

pub use angle::{bearing, normalise_angle, polar, turn_towards, turned};
pub(crate) use curves::{angle_off_x, logistic, normal_below};
pub use dice::Dice;
pub use glam::{Vec2, Vec3, vec2, vec3};
pub use shapes::{Aabb, Rect, Span, nearest_on_segment};

/// A length.
pub type Metres = f32;
/// A duration that does not depend on the tick rate.
pub type Seconds = f32;
/// Metres a second.
pub type Speed = f32;
/// An angle from +x towards +y, or up from the floor.
pub type Radians = f32;
/// A moment, counted in ticks from the start of the match.
pub type Tick = u32;
/// A duration in the host's ticks.
pub type Ticks = u32;

/// Rises smoothly from 0 at `low` to 1 at `high`.
#[inline]
pub fn smooth_step(low: f32, high: f32, value: f32) -> f32 {
    let share = ((value - low) * (1.0 / (high - low))).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// `vector`, shortened to `longest` if need be. It has no branch, which a processor would often
/// guess wrong.
#[inline(always)]
pub(crate) fn capped(vector: Vec2, longest: f32) -> Vec2 {
    vector * (longest / vector.length()).min(1.0)
}
