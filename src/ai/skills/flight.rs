//! The race between a moving ball and the rivals who might cut it out.

use crate::ai::perception::Player;
use crate::math::{Metres, Seconds, Span, Speed, Vec2, Vec3, smooth_step};
use crate::model::BallSpec;

/// How long a rival is taken to need before they answer a kick.
pub(crate) const RIVAL_REACTION: Seconds = 0.2;
/// A ball above this passes over a standing player.
const OVERHEAD: Metres = 1.9;
/// What a keeper's hands and dive add to their reach.
const KEEPER_REACH: Metres = 0.8;
/// The chance that a ball gets past a body that stands right in its way.
const PAST_A_BODY: f32 = 0.08;

/// The ball's straight way over the floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    pub from: Vec2,
    pub heading: Vec2,
    pub length: Metres,
    /// Its starting speed along the floor.
    pub speed: Speed,
    /// The speed that it loses for each metre.
    pub drag: f32,
    /// The stretch of the way that it spends over everyone's heads.
    pub overhead: Option<Span>,
    /// How long rivals have before it leaves.
    pub delay: Seconds,
}

impl Flight {
    /// A ball that stays on the floor.
    #[inline]
    pub fn rolling(from: Vec2, to: Vec2, speed: Speed, drag: f32) -> Self {
        let (heading, length) = (to - from).normalize_and_length();
        Self { from, heading, length, speed, drag, overhead: None, delay: 0.0 }
    }

    /// A ball struck at `velocity`, followed as far as `to`.
    pub fn struck(from: Vec3, to: Vec2, velocity: Vec3, ball: &BallSpec) -> Self {
        let speed = velocity.truncate().length();
        let mut flight = Self::rolling(from.truncate(), to, speed, ball.roll_drag);
        let aloft = speed * 2.0 * velocity.z.max(0.0) / ball.gravity;
        flight.drag += (ball.air_drag - ball.roll_drag) * (aloft / flight.length.max(0.1)).min(1.0);
        let spare = velocity.z * velocity.z - 2.0 * ball.gravity * (OVERHEAD - ball.radius);
        if velocity.z > 0.0 && spare > 0.0 {
            let at = |climb: f32| speed * climb / ball.gravity;
            flight.overhead = Some(Span::new(
                at(velocity.z - spare.sqrt()),
                at(velocity.z + spare.sqrt()) * 0.95,
            ));
        }
        flight
    }

    #[inline]
    pub fn after(self, delay: Seconds) -> Self {
        Self { delay, ..self }
    }

    #[inline]
    pub fn spot_at(&self, distance: Metres) -> Vec2 {
        self.from + self.heading * distance
    }

    #[inline]
    fn speed_at(&self, distance: Metres) -> Speed {
        (self.speed - self.drag * distance).max(0.3)
    }

    /// When the ball has gone `distance`, from the kick.
    #[inline]
    pub fn time_at(&self, distance: Metres) -> Seconds {
        // Two terms of the series for the logarithm are plenty, and far cheaper.
        let (start, end) = (self.speed.max(0.3), self.speed_at(distance));
        let scale = 1.0 / (start + end);
        let slowing = (start - end) * scale;
        2.0 * distance * scale * (1.0 + slowing * slowing * 0.4)
    }

    #[inline]
    pub fn time(&self) -> Seconds {
        self.time_at(self.length)
    }

    /// The chance that none of `rivals` gets to the ball on its way.
    #[inline]
    pub fn safety(&self, rivals: &[Player]) -> f32 {
        let time = self.time();
        let mut chance = 1.0;
        for rival in rivals {
            chance *= self.past(rival, time);
            if chance < 0.02 {
                return 0.0;
            }
        }
        chance
    }

    /// The chance that the ball gets past one rival.
    #[inline]
    fn past(&self, rival: &Player, whole_time: Seconds) -> f32 {
        let runner = &rival.runner;
        let reach = runner.reach + if rival.keeping { KEEPER_REACH } else { 0.0 };
        let offset =
            runner.spot + runner.velocity * (RIVAL_REACTION + self.delay.min(0.3)) - self.from;
        let (along, aside) = (self.heading.dot(offset), self.heading.perp_dot(offset).abs());
        let range = reach + runner.speed * whole_time * 1.1;
        if aside > range || along < -range || along > self.length + range {
            return 1.0;
        }
        let ready = RIVAL_REACTION.max(runner.delay - self.delay);
        let run_up = runner.speed / (2.0 * runner.acceleration);
        let race = |distance: Metres| {
            let gap = ((distance - along) * (distance - along) + aside * aside).sqrt() - reach;
            let needed = ready + gap.max(0.0) / runner.speed + (gap * 0.3).min(run_up).max(0.0);
            let time = self.time_at(distance);
            let doubt = 0.08 + 0.12 * time;
            smooth_step(-doubt, doubt, needed - time)
        };
        // They do best by running at the angle where their speed matches the ball's.
        let pace = self.speed_at(along.max(0.0));
        let slant = runner.speed
            / (pace * pace - runner.speed * runner.speed)
                .max(runner.speed * runner.speed * 0.5)
                .sqrt();
        let best = along + (aside * slant).max(reach - aside);
        let low_until = self.overhead.map_or(self.length, |high| high.min.min(self.length));
        let mut chance = race(best.min(low_until).max(0.0));
        match self.overhead {
            Some(high) if high.max >= self.length => {}
            Some(high) => {
                chance =
                    chance.min(race(best.min(self.length).max(high.max))).min(race(self.length))
            }
            None if best < self.length => chance = chance.min(race(self.length)),
            None => {}
        }
        let now = runner.spot + runner.velocity * self.delay.min(0.3) - self.from;
        if (0.0..low_until + rival.clearance).contains(&self.heading.dot(now)) {
            let room = self.heading.perp_dot(now).abs().min(aside + 0.3) - rival.clearance;
            chance = chance.min(PAST_A_BODY + smooth_step(-0.1, 0.35, room));
        }
        chance
    }
}
