//! Measures how players run and jump.

use super::gauges::Gauges;
use super::quantity::{OfKit, Quantity};
use super::{Step, Turn};
use crate::math::{Metres, Speed, Vec3};
use crate::model::{Action, Buttons};
use crate::motion::Solid;

/// A velocity that changes less than this in a tick is steady.
const STEADY: Speed = 0.01;
/// A body this far short of the speed it wants is accelerating as hard as it can.
const STRAINING: Speed = 2.0;

/// The height from which a player's rising jump began.
pub(super) type Jump = Option<Metres>;

pub(super) fn measure(step: &Step, turn: &Turn, jump: &mut Jump, gauges: &mut Gauges) {
    let Turn { before, after, .. } = turn;
    let (body, dt) = (&step.setup.kits[after.kit.index()].body, step.physics.dt);
    let mut value = |what, declared, measured| {
        gauges.value(Quantity::Kit(after.kit, what), declared, measured);
    };
    let (was, is) = (before.velocity.truncate(), after.velocity.truncate());
    if (before.action, after.action) == (Action::Dash, Action::Dash) {
        value(OfKit::DashSpeed, body.dash_speed, is.length());
    }
    if (before.action, after.action) != (Action::Free, Action::Free) {
        *jump = None;
        return;
    }
    if !before.grounded && !after.grounded {
        value(OfKit::Gravity, body.gravity, (before.velocity.z - after.velocity.z) / dt);
    }
    if let Some(start) = jump.take_if(|_| after.velocity.z <= 0.0) {
        let top = before.position.z.max(after.position.z);
        value(OfKit::JumpHeight, body.jump_height(), top - start);
    }
    if before.grounded && turn.pressed.contains(Buttons::JUMP) {
        let lost = if after.grounded { 0.0 } else { body.gravity * dt };
        value(OfKit::JumpSpeed, body.jump_speed, after.velocity.z + lost);
        let overhead = |solid: &Solid| {
            let head = after.position + Vec3::Z * body.height;
            !solid.one_way && solid.bounds.min.z >= head.z - 0.5
        };
        let open_sky = !step.physics.scenery.near(after.spot()).iter().any(overhead);
        *jump = (open_sky && !after.grounded).then_some(before.position.z);
    }
    let Some(input) = turn.input.filter(|_| before.grounded == after.grounded) else { return };
    let (top_speed, declared) = match input.held.contains(Buttons::RUN) {
        true => (OfKit::RunSpeed, body.run_speed),
        false => (OfKit::WalkSpeed, body.walk_speed),
    };
    let (tilt, change) = (input.tilt(), was.distance(is));
    if change < STEADY {
        let on_course = is.normalize_or_zero().dot(tilt.normalize_or_zero()) > 0.99;
        if after.grounded && on_course && before.touch_ready_in == 0 && tilt.length() > 0.5 {
            value(top_speed, declared, is.length() / tilt.length());
        }
        return;
    }
    // Only well under top speed, so that a wrong top speed is not blamed on the acceleration.
    let straining = (tilt * declared).distance(is) > STRAINING
        && is.dot(tilt) < declared * tilt.length_squared() / 2.0;
    match (straining, after.grounded) {
        (true, true) => value(OfKit::Acceleration, body.acceleration, change / dt),
        (true, false) => value(OfKit::AirAcceleration, body.air_acceleration, change / dt),
        (false, _) => {}
    }
}
