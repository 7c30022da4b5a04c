//! A view cone, where it points, and the errors in what it shows.

use crate::math::{Dice, Metres, Seconds, Span, Tick, Ticks, Vec2, Vec3, turn_towards, vec2};
use crate::model::{FighterView, MAX_FIGHTERS};

/// Within this distance things are sensed exactly, on every side.
pub(super) const NEAR: Metres = 3.0;
/// Players can be made out within this share of the pitch's length, and these limits. The ball can
/// at any distance.
const RANGE_SHARE: f32 = 1.0 / 3.0;
const RANGE: Span = Span::new(14.0, 24.0);
/// The cosine of half the cone's 90 degrees.
const CONE: f32 = std::f32::consts::FRAC_1_SQRT_2;
/// A runner looks at most 80 degrees from the way they face. Anyone slower can turn round.
const NECK: Vec2 = vec2(0.174, 0.985);
/// The deviation of a sighting, for each metre beyond [`NEAR`].
const NOISE: f32 = 0.04;
/// An error is held this long, or the world would seem to shake.
pub(super) const ERROR_HELD: Seconds = 0.8;
/// Successive looks as turns from what is being watched. Turns of 30 degrees keep it in view.
const WATCHING: [Vec2; 2] = [vec2(0.866, 0.5), vec2(0.866, -0.5)];
const SCANNING: [Vec2; 6] =
    [WATCHING[0], WATCHING[1], vec2(-0.5, 0.866), WATCHING[1], WATCHING[0], vec2(-0.5, -0.866)];

/// What a bot wants of its next look.
#[derive(Clone, Copy, Debug)]
pub(super) enum Attention {
    /// Never lose sight of this direction.
    Watch(Vec2),
    /// Mostly this direction, with a glance over each shoulder.
    Scan(Vec2),
    /// Turn a whole cone further on.
    Search,
}

/// One bot's sight.
#[derive(Clone, Debug)]
pub(super) struct Eyes {
    gaze: Vec2,
    range: Metres,
    looks: usize,
    dice: Dice,
    /// The error in each player's sighting and then the ball's, in deviations.
    errors: [Vec2; MAX_FIGHTERS + 1],
    errors_drawn: Option<Tick>,
}

impl Eyes {
    pub const BALL: usize = MAX_FIGHTERS;

    pub fn new(pitch_length: Metres, mut dice: Dice) -> Self {
        let (looks, errors) = (dice.below(SCANNING.len()), [Vec2::ZERO; MAX_FIGHTERS + 1]);
        Self {
            gaze: Vec2::X,
            range: RANGE.clamp(pitch_length * RANGE_SHARE),
            looks,
            dice,
            errors,
            errors_drawn: None,
        }
    }

    /// Points the cone until the next look. `flat` is the side view, with only two ways to look.
    pub fn turn(&mut self, attention: Attention, me: &FighterView, running: bool, flat: bool) {
        self.looks += 1;
        let wanted = match attention {
            Attention::Watch(way) => WATCHING[self.looks % WATCHING.len()].rotate(way),
            Attention::Scan(way) => SCANNING[self.looks % SCANNING.len()].rotate(way),
            Attention::Search if flat => -self.gaze,
            Attention::Search => self.gaze.perp(),
        };
        self.gaze = match (flat, running) {
            (true, _) => vec2(wanted.x.signum(), 0.0),
            (false, true) => turn_towards(me.facing, wanted, NECK),
            (false, false) => wanted,
        };
    }

    /// Draws new errors once the old ones have been held for `held` ticks.
    pub fn blink(&mut self, tick: Tick, held: Ticks, flat: bool) {
        if self.errors_drawn.is_none_or(|drawn| tick.wrapping_sub(drawn) >= held) {
            self.errors_drawn = Some(tick);
            // Even between these bounds, which gives a deviation of 1.
            let mut error = || self.dice.between(-1.73, 1.73);
            self.errors.fill_with(|| vec2(error(), if flat { 0.0 } else { error() }));
        }
    }

    /// Whether something at `offset` from the bot shows, by `margin` to spare.
    #[inline]
    pub fn shows_ball(&self, offset: Vec2, margin: Metres) -> bool {
        let distance = offset.length();
        (distance + margin < NEAR) | (self.gaze.dot(offset) - margin > CONE * distance)
    }

    #[inline]
    pub fn shows_player(&self, offset: Vec2, margin: Metres) -> bool {
        (offset.length() + margin < self.range) & self.shows_ball(offset, margin)
    }

    /// The deviation of a sighting at `offset`.
    #[inline]
    pub fn blur(offset: Vec2) -> Metres {
        (offset.length() - NEAR).max(0.0) * NOISE
    }

    /// How far off the sighting of thing number `index` is.
    #[inline]
    pub fn error(&self, index: usize, offset: Vec2) -> Vec3 {
        (self.errors[index] * Self::blur(offset)).extend(0.0)
    }
}
