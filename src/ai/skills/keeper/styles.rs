//! Three champion teams' places for a keeper. The origin is the middle of the goal, with +x into
//! the pitch. Each takes `farthest`, the depth beyond which the keeper could be lobbed.

use crate::ai::skills::lanes::ROBOCUP_PITCH;
use crate::math::{Metres, Vec2, bearing, vec2};
use std::f32::consts::FRAC_PI_2;

/// The lines that the keepers go by. A rectangle is its depth and half its width.
#[derive(Clone, Copy, Debug)]
pub(super) struct Markings {
    half_goal: Metres,
    goal_area: Vec2,
    /// What takes the goal area to the penalty area.
    growth: Vec2,
    /// FC Portugal's track.
    track: Vec2,
    /// The ball's distance at which CMUnited's rectangle is at its largest.
    far: Metres,
    /// The depth of Trilearn's line.
    line: Metres,
}

impl Markings {
    /// RoboCup's markings, stretched to a pitch of size `pitch`.
    pub fn scaled(pitch: Vec2, goal_width: Metres) -> Self {
        let scale = pitch / ROBOCUP_PITCH;
        let half_goal = goal_width / 2.0;
        Self {
            half_goal,
            goal_area: (vec2(5.5, 9.16) * scale).max(vec2(0.0, half_goal)),
            growth: 11.0 * scale,
            track: vec2(15.0, 18.66) * scale,
            far: 40.0 * scale.x,
            line: 3.0 * scale.x,
        }
    }

    /// FC Portugal: on a rectangle, where a loose ball that has `roll` to go will cross it, or
    /// else between the ball and the goal.
    pub fn portugal(&self, ball: Vec2, roll: Vec2, farthest: Metres) -> Vec2 {
        let track = within(self.track, farthest);
        entry(track, ball, ball + roll).unwrap_or_else(|| exit(track, Vec2::ZERO, ball))
    }

    /// CMUnited: between the ball and a point shifted to its side of the goal, on a rectangle
    /// that shrinks as the ball nears.
    pub fn cmunited(&self, ball: Vec2, farthest: Metres) -> Vec2 {
        let rectangle = self.goal_area + self.growth * (ball.length() / self.far).min(1.0);
        // Nearer the line the same shift would leave the far post open, so it shrinks too.
        let shift = self.half_goal * (farthest / rectangle.x).min(1.0);
        let guarded = vec2(0.0, shift * bearing(ball) / FRAC_PI_2);
        let rectangle = within(rectangle, farthest).max(vec2(0.0, self.half_goal));
        exit(rectangle, guarded, ball)
    }

    /// CMUnited's test for a shot: the ball will cross the end line inside the goal area.
    pub fn is_shot(&self, ball: Vec2, roll: Vec2) -> bool {
        ball.x > 0.0
            && -roll.x > ball.x
            && (ball.y - roll.y * ball.x / roll.x).abs() <= self.goal_area.y
    }

    /// UvA Trilearn: on a line in front of the goal, halving the angle between the posts.
    pub fn trilearn(&self, ball: Vec2, farthest: Metres) -> Vec2 {
        let depth = self.line.min(farthest).min(ball.x * 0.9);
        let [left, right] =
            [-1.0, 1.0].map(|side| vec2(0.0, side * self.half_goal).lerp(ball, depth / ball.x));
        let share = ball.distance(left) / (ball.distance(left) + ball.distance(right));
        vec2(depth, left.lerp(right, share).y.clamp(-self.half_goal, self.half_goal))
    }
}

/// How far a ball that loses `drag` of speed for each metre goes before it stops.
#[inline]
pub(super) fn whole_roll(velocity: Vec2, drag: f32) -> Vec2 {
    velocity / drag
}

fn within(rectangle: Vec2, depth: Metres) -> Vec2 {
    rectangle * (depth / rectangle.x).min(1.0)
}

/// Where the way from `inside` to `ball` leaves `rectangle`; for a ball inside, just short of it.
fn exit(rectangle: Vec2, inside: Vec2, ball: Vec2) -> Vec2 {
    let way = ball - inside;
    let room = vec2(rectangle.x - inside.x, rectangle.y - inside.y * way.y.signum());
    inside + way * (room / way.abs().max(Vec2::splat(1e-6))).min_element().min(0.8)
}

/// Where the way from `from` to `to` comes into `rectangle`, if it does.
fn entry(rectangle: Vec2, from: Vec2, to: Vec2) -> Option<Vec2> {
    let way = to - from;
    let front = (rectangle.x - from.x) / way.x;
    let side = (rectangle.y.copysign(from.y) - from.y) / way.y;
    [front, side]
        .into_iter()
        .filter(|share| (0.0..=1.0).contains(share))
        .map(|share| from + way * share)
        .filter(|spot| spot.x >= 0.0 && spot.abs().cmple(rectangle + 1e-3).all())
        .min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const GOAL: Vec2 = vec2(-52.5, 0.0);
    const FLAT: Metres = f32::INFINITY;

    fn robocup() -> Markings {
        Markings::scaled(ROBOCUP_PITCH, 14.02)
    }

    #[track_caller]
    fn stands_at(spot: Vec2, x: f32, y: f32) {
        assert!((spot + GOAL).abs_diff_eq(vec2(x, y), 0.001), "{}", spot + GOAL);
    }

    #[test]
    fn robocup_portugal_keeper_walks_its_rectangle() {
        let slow = |x, y| robocup().portugal(vec2(x, y) - GOAL, Vec2::ZERO, FLAT);
        stands_at(slow(-20.0, 10.0), -37.5, 4.615);
        stands_at(slow(-45.0, 30.0), -47.835, 18.66);
        let roll = whole_roll(vec2(-2.0, -0.8), 0.06);
        stands_at(robocup().portugal(vec2(-25.0, 10.0) - GOAL, roll, FLAT), -37.5, 5.0);
    }

    #[test]
    fn robocup_cmunited_keeper_shifts_with_the_ball() {
        stands_at(robocup().cmunited(vec2(-32.5, 20.0) - GOAL, FLAT), -39.222, 14.456);
    }

    #[test]
    fn robocup_trilearn_keeper_halves_the_angle() {
        stands_at(robocup().trilearn(vec2(-35.0, 10.0) - GOAL, FLAT), -49.5, 2.631);
    }

    #[test]
    fn robocup_shot_needs_the_line_and_the_legs() {
        assert!((whole_roll(vec2(2.0, 0.0), 1.0 - 0.94).x - 33.333).abs() < 0.001);
        let ball = vec2(20.0, 0.0);
        assert!(robocup().is_shot(ball, vec2(-30.0, 12.0)));
        assert!(!robocup().is_shot(ball, vec2(-30.0, 15.0)));
        assert!(!robocup().is_shot(ball, vec2(-19.0, 0.0)));
    }

    #[test]
    fn every_style_stands_back_for_a_lob() {
        let (markings, ball) = (robocup(), vec2(25.0, 6.0));
        let spots = [
            markings.portugal(ball, Vec2::ZERO, 2.0),
            markings.cmunited(ball, 2.0),
            markings.trilearn(ball, 2.0),
        ];
        assert!(spots.iter().all(|spot| (spot.x - 2.0).abs() < 0.001), "{spots:?}");
    }
}
