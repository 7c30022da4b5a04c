//! Measures the free ball.

use super::Step;
use super::gauges::Gauges;
use super::quantity::{OfBall, Quantity};
use crate::math::{Speed, Vec3};
use crate::model::Event;

/// Slower motion than this is mostly rounding and settling.
const BRISK: Speed = 1.0;
/// A ball that rises or falls slower than this is rolling.
const LEVEL: Speed = 0.05;

/// What is remembered of the ball between ticks.
#[derive(Clone, Debug, Default)]
pub(super) struct Flight {
    /// Its velocity two ticks ago. Some engines spread a bounce over two ticks.
    earlier: Vec3,
}

impl Flight {
    pub fn measure(&mut self, step: &Step, gauges: &mut Gauges) {
        let Some((before, after)) = step.ball_before.zip(step.seen.ball) else { return };
        let earlier = std::mem::replace(&mut self.earlier, before.velocity);
        let (spec, dt) = (step.setup.ball, step.physics.dt);
        let (was, is) = (before.velocity, after.velocity);
        if step.seen.events.iter().any(|event| matches!(event, Event::Touch { .. })) {
            gauges.attempt(Quantity::Ball(OfBall::MaxSpeed), spec.max_speed, is.length(), true);
            self.earlier = is;
            return;
        }
        let mut value = |what, declared, measured| gauges.value(what, declared, measured);
        let height = after.position.z - step.physics.scenery.floor_under(after.position);
        let moving = was.truncate().length() > BRISK;
        let kept = is.truncate().length() / was.truncate().length();
        let drag = -libm::logf(kept) / dt;
        if was.z.abs().max(is.z.abs()) < LEVEL {
            if moving {
                value(Quantity::Ball(OfBall::RollDrag), spec.roll_drag, drag);
                value(Quantity::Ball(OfBall::Radius), spec.radius, height);
            }
        } else if is.z < was.z && moving {
            value(Quantity::Ball(OfBall::AirDrag), spec.air_drag, drag);
            value(Quantity::Ball(OfBall::Gravity), spec.gravity, (was.z - is.z / kept) / dt);
        } else if was.z <= 0.0 && is.z > 0.0 {
            let fall = -was.z.min(earlier.z) + spec.gravity * dt / 2.0;
            if fall > 3.0 * BRISK && height < 2.0 * spec.radius + fall * dt {
                value(Quantity::Ball(OfBall::Bounce), spec.bounce, is.z / fall);
                if moving {
                    value(Quantity::Ball(OfBall::Skid), spec.skid, kept);
                }
            }
        }
        if moving {
            let moved = (after.position - before.position).truncate().length();
            let speed = (was + is).truncate().length() / 2.0;
            value(Quantity::TickRate, f32::from(step.setup.tick_hz), speed / moved);
        }
    }
}
