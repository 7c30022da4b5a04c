//! Noticing that a bot is getting nowhere, and shaking it loose.

use super::Stride;
use crate::math::{Metres, Seconds, Vec2, Vec3};
use crate::model::{Buttons, View};

/// Moving this far is progress.
const PROGRESS: Metres = 0.35;
/// How long a bot spends getting clear.
const ESCAPE: Seconds = 0.3;

/// A watch on one bot's progress.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stall {
    anchor: Vec3,
    waited: Seconds,
    escape_left: Seconds,
    /// Escapes so far. Each differs from the one before.
    tries: u8,
}

impl Stall {
    /// Starts the wait again.
    #[inline]
    pub fn reset(&mut self) {
        (self.waited, self.escape_left) = (0.0, 0.0);
    }

    /// Counts `dt` more of travel. True if that uses up the bot's patience.
    #[inline]
    pub fn runs_out(&mut self, feet: Vec3, patience: Seconds, dt: Seconds) -> bool {
        self.waited += dt;
        self.escape_left -= dt;
        let progress = feet.distance_squared(self.anchor);
        if progress > PROGRESS * PROGRESS || progress.is_nan() {
            (self.anchor, self.waited) = (feet, 0.0);
        }
        let stuck = self.waited > patience;
        if stuck {
            (self.waited, self.escape_left) = (-ESCAPE, ESCAPE);
            self.tries = self.tries.wrapping_add(1);
        }
        stuck
    }

    #[inline]
    pub fn is_escaping(&self) -> bool {
        self.escape_left > 0.0
    }

    /// A step aside from `heading`, or a jump where there is no aside.
    pub fn escape(&self, heading: Vec2, grounded: bool, view: View) -> Stride {
        let ahead = heading.normalize_or(Vec2::X);
        let side = if self.tries.is_multiple_of(2) { 1.0 } else { -1.0 };
        let (tilt, jump) = match view {
            View::Arena => (ahead.perp() * side, self.tries.is_multiple_of(3)),
            View::Side => (ahead, true),
        };
        Stride { direct: false, tilt, held: Buttons::RUN }.holding(Buttons::JUMP, jump && grounded)
    }
}
