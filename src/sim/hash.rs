//! A running hash of the states that a match goes through.

use crate::math::Vec3;
use crate::model::{Action, FighterView, Observation};

/// One step of a multiply-and-rotate hash. It is a bijection of `hash`, so no difference is lost.
#[inline]
fn mix(hash: u64, word: u64) -> u64 {
    (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
}

#[inline]
fn pair(high: f32, low: f32) -> u64 {
    u64::from(high.to_bits()) << 32 | u64::from(low.to_bits())
}

#[inline]
fn motion(position: Vec3, velocity: Vec3) -> u64 {
    let place = mix(0, pair(position.x, position.y));
    mix(mix(place, pair(position.z, velocity.z)), pair(velocity.x, velocity.y))
}

#[inline]
fn fighter(view: &FighterView) -> u64 {
    let action = match view.action {
        Action::Strike(strike) => 0x100 | u64::from(strike.0),
        Action::Weapon(weapon) => 0x200 | u64::from(weapon.0),
        Action::Free => 0,
        Action::Block => 1,
        _ => 2,
    };
    let doing = action << 48 ^ u64::from(view.busy_for) << 32 ^ u64::from(view.action_age);
    let condition = pair(view.hurt, view.guard_wear) ^ pair(view.facing.y, view.facing.x);
    mix(motion(view.position, view.velocity), condition) ^ doing
}

/// `hash` with one more tick's state folded in.
#[inline]
pub fn fold(hash: u64, seen: &Observation) -> u64 {
    let score = u64::from(seen.score.home) << 32 | u64::from(seen.score.away);
    let hash =
        mix(mix(hash, score), u64::from(seen.phase.is_live()) | (seen.events.len() as u64) << 1);
    let ball = seen.ball.map(|ball| motion(ball.position, ball.velocity));
    let items = seen
        .items
        .iter()
        .map(|item| motion(item.position, item.velocity) ^ u64::from(item.weapon.0));
    seen.fighters.iter().map(fighter).chain(ball).chain(items).fold(hash, mix)
}
