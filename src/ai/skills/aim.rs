//! Working out, from a strike's data, how to send the ball where it is wanted.

use super::kick::launch_speed;
use crate::ai::athlete::StrikeFacts;
use crate::ai::context::Context;
use crate::math::{Metres, Seconds, Speed, Vec2, Vec3, vec2};
use crate::model::{BallSpec, Heading, Input, Launch, MoveId, Stance};

/// What a strike should do with the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    /// As hard as possible through a point, and no slower than `least`.
    Drive { to: Vec3, least: Speed },
    /// Along the floor, arriving at about `arrival`.
    Roll { to: Vec2, arrival: Speed },
    /// Through the air, coming down on a point at least as steeply as the slope `descent`.
    Lob { to: Vec3, descent: f32 },
}

/// One standing strike's way of meeting an aim.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    pub velocity: Vec3,
    pub wind_up: Seconds,
    /// The share of the ball's own velocity that the strike adds.
    pub keeps_momentum: f32,
}

/// The speed that carries a ball `range` along and `rise` up from an elevation whose tangent is
/// `slope`, without drag, and how long it flies.
#[inline]
pub(crate) fn lob_speed(
    range: Metres,
    rise: Metres,
    slope: f32,
    gravity: f32,
) -> Option<(Speed, Seconds)> {
    let drop = range * slope - rise;
    (drop > 0.0).then(|| {
        let time = (2.0 * drop / gravity).sqrt();
        (range * (1.0 + slope * slope).sqrt() / time, time)
    })
}

/// The velocity, along and up, that covers `span` in `time` against the air's drag.
#[inline]
fn flying(span: Vec2, time: Seconds, ball: &BallSpec) -> Vec2 {
    let drag = ball.air_drag * time;
    let extra = 0.5 + drag / 12.0;
    span / time * (1.0 + drag * extra) + vec2(0.0, ball.gravity * time * extra)
}

impl Aim {
    #[inline]
    pub fn spot(&self) -> Vec2 {
        match *self {
            Aim::Drive { to, .. } | Aim::Lob { to, .. } => to.truncate(),
            Aim::Roll { to, .. } => to,
        }
    }

    /// The velocity with which a strike can meet this aim from `from`, if it can.
    pub fn solve(
        &self,
        launch: &Launch,
        facts: &StrikeFacts,
        ball: &BallSpec,
        from: Vec3,
    ) -> Option<Vec3> {
        let (heading, range) = (self.spot() - from.truncate()).normalize_and_length();
        let at_slope =
            |speed: Speed, slope: f32| vec2(1.0, slope) * (speed / (1.0 + slope * slope).sqrt());
        let along_and_up = match *self {
            Aim::Drive { to, least } => {
                let speed = launch.speed.max.min(ball.max_speed);
                let exact = flying(vec2(range, to.z - from.z), range.max(0.1) / speed, ball);
                let wanted = exact.y / exact.x.max(1e-3);
                let too_high = (facts.slopes.min - wanted) * range > 0.5;
                (speed >= least && !too_high)
                    .then(|| at_slope(speed, facts.slopes.clamp(wanted)))?
            }
            Aim::Roll { arrival, .. } => {
                let wanted = launch_speed(range, arrival, ball.roll_drag);
                let speed = launch.speed.clamp(wanted);
                let fits = facts.slopes.min < 0.25
                    && speed > range * ball.roll_drag * 0.7
                    && speed < wanted + 5.0;
                fits.then(|| at_slope(speed, facts.slopes.clamp(0.0)))?
            }
            Aim::Lob { to, descent } => {
                let (range, rise) = (range.max(0.05), to.z - from.z);
                let flattest = descent + 2.0 * rise / range;
                let easiest = (rise + vec2(range, rise).length()) / range;
                // Drag steepens the start a little, so the very top of the range is left spare.
                let steepest = facts.slopes.max * 0.97;
                [
                    flattest.max(facts.slopes.min * 1.03),
                    easiest.max(flattest),
                    (flattest + steepest) / 2.0,
                    steepest,
                ]
                .into_iter()
                .filter(|&slope| slope >= flattest && facts.slopes.contains(slope))
                .filter_map(|slope| lob_speed(range, rise, slope, ball.gravity))
                .map(|(_, time)| flying(vec2(range, rise), time, ball))
                .find(|start| {
                    launch.speed.contains(start.length())
                        && facts.slopes.contains(start.y / start.x)
                })?
            }
        };
        Some((heading * along_and_up.x).extend(along_and_up.y))
    }

    /// The best of a bot's standing strikes for this aim: the hardest drive, or else the quickest.
    pub fn best_stroke(&self, cx: &Context, from: Vec3) -> Option<Stroke> {
        let merit = |stroke: &Stroke| self.merit(stroke.velocity, stroke.wind_up);
        let plain = |id: &MoveId| {
            let spec = cx.strike(*id);
            spec.stance == Stance::Stand
                && !spec.follow_up
                && spec.launch.heading == Heading::Forward
        };
        let strokes = cx.strikes.iter().filter(plain).filter_map(|id| {
            let facts = &cx.athlete.strikes[id.index()];
            let velocity =
                self.solve(&cx.strike(id).launch, facts, &cx.briefing.setup.ball, from)?;
            Some(Stroke {
                velocity,
                wind_up: facts.wind_up,
                keeps_momentum: cx.strike(id).launch.keeps_momentum,
            })
        });
        strokes.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    /// Ranks the strikes that meet this aim.
    #[inline]
    pub fn merit(&self, velocity: Vec3, wind_up: Seconds) -> f32 {
        match self {
            Aim::Drive { .. } => velocity.length() / 40.0 - wind_up,
            Aim::Roll { .. } | Aim::Lob { .. } => -wind_up,
        }
    }
}

/// Sets the aim, loft and power that make `launch` give `velocity` to a ball moving at `ball`.
pub(crate) fn dial(input: &mut Input, launch: &Launch, velocity: Vec3, ball: Vec3) {
    let own = velocity - ball * launch.keeps_momentum;
    input.set_aim(own.truncate());
    input.set_loft(launch.elevation.share_of(libm::atan2f(own.z, own.truncate().length())));
    input.set_power(launch.speed.share_of(own.length()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lob_to_a_hoop_needs_the_textbook_speed() {
        let (speed, time) = lob_speed(6.0, 1.05, libm::tanf(55_f32.to_radians()), 9.81).unwrap();
        assert!((speed - 8.449).abs() < 0.001 && (time - 1.238).abs() < 0.001);
    }
}
