//! The ball, its spin and its trail.

use super::between;
use super::lens::Lens;
use super::paint::{Canvas, Part, placed};
use super::palette::{GOLD, PAPER, mix};
use crate::math::{Radians, Seconds, Span, Vec3};
use crate::model::{BallState, Setup};
use glam::Affine2;
use macroquad::color::WHITE;
use std::collections::VecDeque;
use std::f32::consts::TAU;

/// The ball is drawn larger than it collides, to be found at a glance.
const LARGER: f32 = 1.3;
/// Its radius on the sheet.
const DRAWN_RADIUS: f32 = 30.0;
const TRAIL_TICKS: usize = 12;
/// From the speed at which the trail appears to that at which it is brightest.
const TRAIL_SPEEDS: Span = Span::new(7.0, 22.0);

#[derive(Clone, Debug, Default)]
pub struct Ball {
    pub state: BallState,
    /// Its centre in this frame.
    pub position: Vec3,
    /// Where it was on earlier ticks, latest first.
    trail: VecDeque<Vec3>,
    spin: Radians,
}

impl Ball {
    /// The ball one tick on from `earlier`.
    pub fn after(earlier: Option<Self>, state: BallState) -> Self {
        let mut ball =
            earlier.unwrap_or(Self { state, position: state.position, ..Self::default() });
        if between(ball.state.position, state.position, 0.0) != ball.state.position {
            ball.trail.clear();
        } else {
            ball.trail.truncate(TRAIL_TICKS);
            ball.trail.push_front(ball.state.position);
        }
        Self { state, ..ball }
    }

    pub fn animate(&mut self, blend: f32, seconds: Seconds) {
        let BallState { position, velocity } = self.state;
        self.position = self.trail.front().map_or(position, |before| before.lerp(position, blend));
        let pace = (velocity.truncate().length() * 2.5).min(20.0);
        self.spin = (self.spin + pace * velocity.x.signum() * seconds) % TAU;
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, position: Vec3, setup: &Setup) {
        let lift = Vec3::Z * setup.ball.radius * (LARGER - 1.0);
        let (at, radius) =
            (lens.at(position + lift), setup.ball.radius * LARGER * lens.scale(position));
        let heat = TRAIL_SPEEDS.share_of(self.state.velocity.length());
        if heat > 0.0 {
            let colour = mix(PAPER, GOLD, heat * heat);
            let mut head = [at, at];
            let mut last = at;
            for (age, &point) in self.trail.iter().enumerate() {
                let (point, left) = (lens.at(point + lift), 1.0 - age as f32 / TRAIL_TICKS as f32);
                let across = (last - point).normalize_or_zero().perp() * radius * 0.9 * left;
                let tail = [point + across, point - across];
                canvas.fill(
                    &[head[0], head[1], tail[1], tail[0]],
                    colour.with_alpha(0.75 * heat.sqrt() * left),
                );
                (head, last) = (tail, point);
            }
        }
        let heading =
            (lens.at(position + self.state.velocity * 0.01) - lens.at(position)).to_angle();
        let stretch = Affine2::from_scale([1.0 + 0.25 * heat, 1.0 - 0.12 * heat].into());
        let place =
            placed(at, radius / DRAWN_RADIUS, heading) * stretch * Affine2::from_angle(-heading);
        canvas.oval("glow", at, [radius * 2.2; 2].into(), WHITE.with_alpha(0.55));
        canvas.sprite(
            Part::ball(setup.arena.sport()),
            place * Affine2::from_angle(self.spin),
            WHITE,
        );
        canvas.sprite(Part::prop("gloss"), place, WHITE);
    }
}
