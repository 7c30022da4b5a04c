//! Notices a ball that is going nowhere.

use super::{FRAME_TICKS, Scene};
use crate::math::{Metres, Seconds, Vec3};
use std::collections::VecDeque;

const RADIUS: Metres = 1.0;
/// How long the ball must stay put.
pub(super) const STALL: Seconds = 6.0;

#[derive(Clone, Debug, Default)]
pub(super) struct StallWatch {
    /// The ball in the last frames of live play, oldest first.
    recent: VecDeque<Vec3>,
    /// Where the stall that has been counted is still going on.
    counted: Option<Vec3>,
}

impl StallWatch {
    /// Whether this frame completes a new stall.
    pub fn frame(&mut self, scene: &Scene, ball: Vec3) -> bool {
        if self.counted.is_some_and(|spot| spot.distance(ball) <= 2.0 * RADIUS) {
            return false;
        }
        let frames = (scene.setup.ticks(STALL) / FRAME_TICKS) as usize + 1;
        if self.recent.len() == frames {
            self.recent.pop_front();
        }
        self.recent.push_back(ball);
        self.counted = (self.recent.len() == frames).then(|| self.resting_spot(ball)).flatten();
        if self.counted.is_some() {
            self.recent.clear();
        }
        self.counted.is_some()
    }

    /// Whether a restart is a new stall.
    pub fn restart(&mut self, stuck: bool) -> bool {
        self.recent.clear();
        self.counted.take().is_none() && stuck
    }

    /// A spot that every recent position is within the radius of.
    fn resting_spot(&self, latest: Vec3) -> Option<Vec3> {
        if self.recent.iter().any(|at| at.distance_squared(latest) > 4.0 * RADIUS * RADIUS) {
            return None;
        }
        // Ever shorter steps towards the farthest point close in on the smallest enclosing ball.
        let mut spot = latest;
        for step in 2..64 {
            let reach = |at: &&Vec3| at.distance_squared(spot);
            let farthest = *self.recent.iter().max_by(|a, b| reach(a).total_cmp(&reach(b)))?;
            if farthest.distance(spot) <= RADIUS {
                return Some(spot);
            }
            spot = spot.lerp(farthest, 1.0 / step as f32);
        }
        None
    }
}
