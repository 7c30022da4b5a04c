use crate::math::{Metres, Seconds, Speed, Vec2};
use std::hint::select_unpredictable;

/// A player reduced to what decides a race.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Runner {
    pub spot: Vec2,
    pub velocity: Vec2,
    pub speed: Speed,
    pub acceleration: f32,
    pub reach: Metres,
    /// Time lost to a stun, a strike or a wind-up.
    pub delay: Seconds,
}

impl Runner {
    /// How long until `target` is in reach, counting the time to turn and get up to speed.
    #[inline(always)]
    pub fn time_to(&self, target: Vec2) -> Seconds {
        let offset = target - self.spot;
        let distance = offset.length();
        self.time_over(distance, self.velocity.dot(offset) / (distance + 1e-6))
    }

    /// The same for a place `distance` away along a route that starts in `direction`.
    #[inline]
    pub fn time_along(&self, direction: Vec2, distance: Metres) -> Seconds {
        self.time_over(distance, self.velocity.dot(direction))
    }

    #[inline(always)]
    fn time_over(&self, distance: Metres, towards: Speed) -> Seconds {
        let gap = distance - self.reach;
        if gap <= 0.0 {
            return self.delay;
        }
        let top = self.speed;
        let start = if towards < top { towards } else { top };
        let (short, lag) = (top - start, 0.5 / self.acceleration);
        let speeding_up =
            ((start * start + 2.0 * self.acceleration * gap).sqrt() - start) * (2.0 * lag);
        let flat_out = (gap + short * short * lag) * (1.0 / top);
        let running =
            select_unpredictable(gap < short * (top + start) * lag, speeding_up, flat_out);
        self.delay + running
    }
}
