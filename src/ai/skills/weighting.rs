//! How far and how hard to send the ball for each of UvA Trilearn's plays. Lengths and speeds
//! are RoboCup's, which the caller scales.

use crate::math::{Metres, Seconds, Span, Speed, Vec2, vec2};

/// How far ahead a player who runs with the ball kicks it.
pub(crate) const SLOW_RUN: Metres = 5.0;
pub(crate) const FAST_RUN: Metres = 10.0;
/// How far inside the lines they keep it.
pub(crate) const RUN_MARGIN: Metres = 3.0;
/// Arrival speeds, as shares of a normal pass's.
pub(crate) const RUN_ARRIVAL: f32 = 0.5 / 1.2;
pub(crate) const THROUGH_ARRIVAL: Span = Span::new(0.6 / 1.2, 1.0);

/// How far to kick the ball past a rival at `rival`, with +x the way to a target `to_go` away.
/// `None` if the rival would get there first.
pub(crate) fn outplaying_length(rival: Vec2, to_go: Metres) -> Option<Metres> {
    let (along, aside) = (rival.x, rival.y.abs());
    let level = rival.length_squared() / (2.0 * along.max(1e-3));
    let length = if level > 7.0 {
        (level - 2.5).min(12.0)
    } else if along < aside - 0.3 {
        12.0
    } else {
        return None;
    };
    Some(length.min(to_go)).filter(|&length| length >= 2.5)
}

/// The speed at which a ball arrives if it rolls `distance` in just `time`.
pub(crate) fn timed_arrival(distance: Metres, time: Seconds, drag: f32) -> Speed {
    let drag = drag.max(1e-3);
    distance * drag / libm::expm1f(drag * time.max(1e-3))
}

/// The speed of a setting-up tap followed by a full kick, after CMUnited. The kick keeps the
/// share `kept` of the tap's speed. A ball that one kick sends slower than this is set up first.
#[inline]
pub(crate) fn two_kick_speed(tap: Speed, kept: f32, strength: Speed, top: Speed) -> Speed {
    (tap * kept + strength).min(top)
}

/// The ways of getting rid of the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clearance {
    /// To the halfway line.
    Defensive,
    /// To just short of the rivals' area.
    Attacking,
    /// The same, up the kicker's own wing.
    Wing,
    /// Across the front of the goal.
    Cross,
}

impl Clearance {
    /// The line that it is aimed onto, from the centre of RoboCup's pitch.
    pub fn segment(self, ball: Vec2) -> [Vec2; 2] {
        let wing = ball.y.signum();
        match self {
            Self::Defensive => [vec2(0.0, -29.0), vec2(0.0, 29.0)],
            Self::Attacking => [vec2(31.0, -29.0), vec2(31.0, 29.0)],
            Self::Wing => [vec2(31.0, 15.0 * wing), vec2(31.0, 26.0 * wing)],
            Self::Cross => [vec2((ball.x - 10.0).max(34.0), 0.0), vec2(47.5, 0.0)],
        }
    }

    /// Its arrival speed as a share of a normal pass's; `None` is the hardest kick.
    pub fn arrival(self, ball: Vec2) -> Option<f32> {
        match self {
            Self::Defensive => Some(0.5 / 1.2),
            Self::Attacking => Some(0.25 / 1.2),
            Self::Wing => (ball.x > 20.0).then_some(1.0),
            Self::Cross => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::skills::kick::launch_speed;
    use crate::math::{Rect, vec3};
    use crate::model::{Arena, BallSpec, BallState, Setup, View};
    use crate::motion::Physics;

    #[test]
    fn robocup_rival_is_outplayed_only_from_the_side() {
        assert_eq!(outplaying_length(vec2(1.0, 4.0), 50.0), Some(6.0));
        assert_eq!(outplaying_length(vec2(3.0, 2.0), 50.0), None);
        assert_eq!(outplaying_length(vec2(0.0, 2.0), 50.0), Some(12.0));
        assert_eq!(outplaying_length(vec2(1.0, 4.0), 4.0), Some(4.0));
        assert_eq!(outplaying_length(vec2(1.0, 4.0), 2.0), None);
    }

    #[test]
    fn robocup_ball_rolls_as_the_bots_physics_predicts() {
        let drag = -libm::logf(0.94);
        let ball = BallSpec { radius: 0.085, gravity: 0.1, roll_drag: drag, ..BallSpec::default() };
        let arena =
            Arena::bare(View::Arena, Rect { min: vec2(-52.5, -34.0), max: vec2(52.5, 34.0) });
        let physics =
            Physics::new(&Setup { tick_hz: 1, arena, ball, kits: vec![], weapons: vec![] });
        let mut ball = BallState { position: vec3(0.0, 0.0, 0.085), velocity: vec3(2.0, 0.0, 0.0) };
        for _ in 0..10 {
            physics.step_ball(&mut ball);
        }
        assert!((ball.position.x - 15.379).abs() < 0.001);
        assert!((ball.velocity.x - 1.077).abs() < 0.001);
    }

    #[test]
    fn a_through_pass_arrives_with_its_runner() {
        let arrival = timed_arrival(12.0, 1.4, 0.5);
        let time = libm::logf(launch_speed(12.0, arrival, 0.5) / arrival) / 0.5;
        assert!((time - 1.4).abs() < 0.001);
    }

    #[test]
    fn robocup_tap_adds_to_a_full_kick_up_to_the_top_speed() {
        assert!((two_kick_speed(0.5, 0.94, 2.025, 3.0) - 2.495).abs() < 0.001);
        assert_eq!(two_kick_speed(1.5, 0.94, 2.025, 3.0), 3.0);
    }

    #[test]
    fn robocup_crosses_and_wing_clearances_follow_the_ball() {
        let ball = vec2(48.0, -20.0);
        assert_eq!(Clearance::Cross.segment(ball), [vec2(38.0, 0.0), vec2(47.5, 0.0)]);
        assert_eq!(Clearance::Wing.segment(ball), [vec2(31.0, -15.0), vec2(31.0, -26.0)]);
        assert_eq!(Clearance::Wing.arrival(vec2(25.0, 20.0)), Some(1.0));
        assert_eq!(Clearance::Wing.arrival(vec2(5.0, 20.0)), None);
    }
}
