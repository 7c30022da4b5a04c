use crate::math::{Metres, Speed, Vec2};
use crate::model::{Body, Buttons, Input};

/// The share of its acceleration that a body counts on for braking.
pub(super) const BRAKING: f32 = 0.7;
/// The last stretch is covered at this many times its length a second, so as not to overshoot.
const SETTLING: f32 = 12.0;

/// One tick of travel.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stride {
    /// The destination is straight ahead on the same surface, so the caller steers for itself.
    pub direct: bool,
    /// Otherwise, the stick.
    pub tilt: Vec2,
    /// And the buttons: run, jump and drop.
    pub held: Buttons,
}

impl Stride {
    pub(super) const DIRECT: Self = Self { direct: true, tilt: Vec2::ZERO, held: Buttons::empty() };

    /// Along `offset` at `speed`, or as near that as `body` can run.
    pub(super) fn at(speed: Speed, offset: Vec2, body: &Body) -> Self {
        let tilt = offset.normalize_or_zero() * (speed / body.run_speed).min(1.0);
        Self { direct: false, tilt, held: Buttons::RUN }
    }

    /// Along `offset`, braking so as to stop `beyond` its end.
    pub(super) fn to_stop(offset: Vec2, beyond: Metres, body: &Body) -> Self {
        let distance = offset.length() + beyond;
        let speed = (2.0 * BRAKING * body.acceleration * distance).sqrt();
        Self::at(speed.min(distance * SETTLING), offset, body)
    }

    /// The same with `button` down if `down`.
    pub(super) fn holding(mut self, button: Buttons, down: bool) -> Self {
        self.held.set(button, down);
        self
    }
}

impl From<Stride> for Input {
    #[inline]
    fn from(stride: Stride) -> Self {
        let mut input = Self { held: stride.held, ..Self::default() };
        input.set_tilt(stride.tilt);
        input
    }
}
