//! The race between a moving ball and the rivals who might cut it out.

use crate::ai::perception::pack::{Pack, Row, fold, smooth_steps};
use crate::math::{Metres, Seconds, Span, Speed, Vec2, Vec3};
use crate::model::BallSpec;
use wide::f32x4;

/// How long a rival is taken to need before they answer a kick.
pub(crate) const RIVAL_REACTION: Seconds = 0.14;
/// A ball above this passes over a standing player.
const OVERHEAD: Metres = 1.9;
/// How unsure a race is: from the start, and for each second that it lasts.
const DOUBT: Seconds = 0.08;
const DOUBT_RATE: f32 = 0.12;
/// How long rivals are taken to carry on as they are while a play is set up.
const CARRYING_ON: Seconds = 0.3;
/// A rival this near the ball is hit by a strike at it.
const PUNCHED: Metres = 1.8;
/// A ball is never taken to be slower than this.
const CRAWL: Speed = 0.3;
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
    /// The least chance of getting past a rival who is near enough to be hit along with the ball.
    pub punch: f32,
}

impl Flight {
    /// A ball that stays on the floor.
    #[inline]
    pub fn rolling(from: Vec2, to: Vec2, speed: Speed, drag: f32) -> Self {
        let (heading, length) = (to - from).normalize_and_length();
        Self { from, heading, length, speed, drag, overhead: None, delay: 0.0, punch: 0.0 }
    }

    /// A ball struck at `velocity`, followed as far as `to`.
    pub fn struck(from: Vec3, to: Vec2, velocity: Vec3, ball: &BallSpec) -> Self {
        let speed = velocity.truncate().length();
        let mut flight = Self::rolling(from.truncate(), to, speed, ball.roll_drag);
        let aloft = speed * 2.0 * velocity.z.max(0.0) / ball.gravity;
        flight.drag += (ball.air_drag - ball.roll_drag) * (aloft / flight.length.max(0.1)).min(1.0);
        let spare =
            velocity.z * velocity.z - 2.0 * ball.gravity * (OVERHEAD - from.z.min(OVERHEAD));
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

    /// When the ball has gone each of `distances`, from the kick.
    #[inline(always)]
    fn times_at(&self, distances: f32x4) -> f32x4 {
        // Two terms of the series for the logarithm are plenty, and far cheaper.
        let (start, end) = (self.speed.max(CRAWL), self.speeds_at(distances));
        let scale = 1.0 / (end + start);
        let slowing = (start - end) * scale;
        distances * scale * (slowing * slowing * 0.8 + 2.0)
    }

    #[inline(always)]
    fn speeds_at(&self, distances: f32x4) -> f32x4 {
        (self.speed - distances * self.drag).fast_max(f32x4::splat(CRAWL))
    }

    #[inline]
    pub fn time(&self) -> Seconds {
        self.times_at(f32x4::splat(self.length)).to_array()[0]
    }

    /// The chance that none of `rivals` gets to the ball on its way.
    #[inline]
    pub fn safety(&self, rivals: &Pack) -> f32 {
        let time = self.times_at(f32x4::splat(self.length));
        let chances = rivals.rows().iter().fold(f32x4::ONE, |all, row| all * self.past(row, time));
        fold(chances, |a, b| a * b)
    }

    /// The chance that the ball gets past each of four rivals.
    #[inline(always)]
    fn past(&self, rivals: &Row, whole_time: f32x4) -> f32x4 {
        let (zero, length) = (f32x4::ZERO, f32x4::splat(self.length));
        let spot = rivals.spots.seen_from(self.from).turned_to(self.heading);
        let velocity = rivals.velocities.turned_to(self.heading);
        let after =
            |time: Seconds| (spot.0 + velocity.0 * time, (spot.1 + velocity.1 * time).abs());
        let carrying_on = self.delay.min(CARRYING_ON);
        let (along, aside) = after(RIVAL_REACTION + carrying_on);
        let range = rivals.reach + rivals.speed * whole_time * 1.1;
        if aside.fast_max(-along).fast_max(along - length).simd_gt(range).all() {
            return f32x4::ONE;
        }
        let ready = (rivals.delay - self.delay).fast_max(f32x4::splat(RIVAL_REACTION));
        let lead = |distance: f32x4, time: f32x4| {
            let gap = ((distance - along) * (distance - along) + aside * aside).sqrt();
            let gap = (gap - rivals.reach).fast_max(zero);
            let needed = ready + gap * rivals.slowness + (gap * 0.3).fast_min(rivals.run_up);
            (needed - time) / (time * DOUBT_RATE + DOUBT)
        };
        let lead_at = |distance: f32x4| lead(distance, self.times_at(distance));
        // They do best by running at the angle where their speed matches the ball's.
        let pace = self.speeds_at(along.fast_max(zero)) * rivals.slowness;
        let slant = aside / (pace * pace - 1.0).fast_max(f32x4::HALF).sqrt();
        let best = along + slant.fast_max(rivals.reach - aside);
        let low_until =
            self.overhead.map_or(length, |high| f32x4::splat(high.min).fast_min(length));
        let mut least = lead_at(best.fast_min(low_until).fast_max(zero));
        if self.overhead.is_none_or(|high| high.max < self.length) {
            least = least.fast_min(lead(length, whole_time));
            if let Some(high) = self.overhead {
                least = least.fast_min(lead_at(best.fast_min(length).fast_max(high.max.into())));
            }
        }
        let (ahead, beside) = after(carrying_on);
        let in_the_way = ahead.simd_ge(zero) & ahead.simd_lt(low_until + rivals.clearance);
        let room = beside.fast_min(aside + 0.3) - rivals.clearance;
        let past_body = smooth_steps((room + 0.1) * (1.0 / 0.45)) + PAST_A_BODY;
        let chance =
            smooth_steps(least * 0.5 + 0.5).fast_min(in_the_way.select(past_body, f32x4::ONE));
        let punched = (ahead * ahead + beside * beside).simd_lt(f32x4::splat(PUNCHED * PUNCHED));
        chance.fast_max(punched & f32x4::splat(self.punch))
    }
}
