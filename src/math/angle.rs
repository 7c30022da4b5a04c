use super::{Radians, Vec2, vec2};
use std::f32::consts::{PI, TAU};

/// The vector of length `length` at `angle`.
pub fn polar(length: f32, angle: Radians) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    vec2(cos, sin) * length
}

/// The angle of `vector`.
pub fn bearing(vector: Vec2) -> Radians {
    libm::atan2f(vector.y, vector.x)
}

/// `vector` rotated by `angle`.
pub fn turned(vector: Vec2, angle: Radians) -> Vec2 {
    polar(1.0, angle).rotate(vector)
}

/// The same direction as `angle`, within [-π, π).
pub fn normalise_angle(angle: Radians) -> Radians {
    if (-PI..PI).contains(&angle) { angle } else { (angle + PI).rem_euclid(TAU) - PI }
}

/// The unit vector nearest `wanted` within a turn of `from`. `limit` is `polar(1.0, turn)`,
/// so callers in a hot loop work out the trigonometry once.
#[inline]
pub fn turn_towards(from: Vec2, wanted: Vec2, limit: Vec2) -> Vec2 {
    if from.dot(wanted) >= limit.x {
        return wanted;
    }
    let side = if from.perp_dot(wanted) < 0.0 { -1.0 } else { 1.0 };
    vec2(limit.x, limit.y * side).rotate(from)
}
