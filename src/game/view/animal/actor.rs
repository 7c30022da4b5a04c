//! One player's animation: what was seen of them, turned into a smoothly changing pose.

use super::Mood;
use super::figure::Figure;
use super::pose::{Eyes, Pose, STATURE, at};
use super::species::Species;
use super::strike::{Style, Swing};
use crate::game::view::between;
use crate::game::view::camera::easing;
use crate::game::view::lens::Lens;
use crate::game::view::paint::{Canvas, Part, placed};
use crate::game::view::palette::{self, GOLD, mix};
use crate::math::{Metres, Radians, Seconds, Vec2, Vec3, normalise_angle, vec2, vec3};
use crate::model::{Action, BallState, Body, FighterView, Setup};
use glam::Affine2;
use macroquad::color::{Color, WHITE};
use std::f32::consts::TAU;

/// Animals are drawn a little larger than they collide, to be read from the sofa.
const LARGER: f32 = 1.1;
/// A knocked-out animal lies this long before it is whisked away.
const LIES_FOR: Seconds = 1.4;
const FLINCH: Seconds = 0.16;
const TAP: Seconds = 0.16;

#[derive(Clone, Debug)]
pub struct Actor {
    pub seen: FighterView,
    /// Their feet in this frame.
    pub position: Vec3,
    pub species: &'static Species,
    pub body: Body,
    before: Vec3,
    pose: Pose,
    swing: Option<Swing>,
    /// Whether its strike began with the ball at its feet.
    stoops: bool,
    /// Seconds since the action began.
    age: Seconds,
    /// The sign of `x` that the body faces.
    side: f32,
    stride: Radians,
    trail: Radians,
    flinch: Seconds,
    tap: Seconds,
    /// Its own clock, so that a team does not breathe in step.
    clock: Seconds,
}

impl Actor {
    pub fn new(seen: &FighterView, species: &'static Species, body: Body) -> Self {
        Self {
            seen: *seen,
            position: seen.position,
            species,
            body,
            before: seen.position,
            pose: Pose::READY,
            swing: None,
            stoops: false,
            age: 0.0,
            side: seen.facing.x.signum(),
            stride: 0.0,
            trail: 0.0,
            flinch: 0.0,
            tap: 0.0,
            clock: f32::from(seen.id.0) * 0.77,
        }
    }

    pub fn observe(&mut self, seen: &FighterView, ball: Option<BallState>) {
        if seen.action_age == 0 {
            let low_and_near = |offset: Vec3| offset.z < 0.6 && offset.length() < 2.6;
            self.stoops = ball.is_some_and(|ball| low_and_near(ball.position - seen.position));
        }
        if seen.grounded && !self.seen.grounded {
            self.pose.stretch = 0.72;
        }
        if seen.facing.x.abs() > 0.15 {
            self.side = seen.facing.x.signum();
        }
        (self.before, self.seen) = (self.seen.position, *seen);
    }

    /// Shows that a blow landed.
    pub fn flinch(&mut self) {
        self.flinch = FLINCH;
    }

    /// Shows a touch of the ball.
    pub fn tap(&mut self) {
        self.tap = TAP;
    }

    /// From the feet to the tips of the ears.
    pub fn height(&self) -> Metres {
        self.body.height * LARGER * (1.0 + self.species.crest_height / STATURE)
    }

    /// Where it holds a caught ball.
    pub fn hands(&self) -> Vec3 {
        self.position + vec3(0.27 * self.side, 0.0, 0.5) * self.body.height
    }

    /// The share of its full size at which it is drawn: 0 once a knocked-out animal has gone.
    pub fn presence(&self) -> f32 {
        match self.seen.action {
            Action::KnockedOut => (1.0 - (self.age - LIES_FOR) * 5.0).clamp(0.0, 1.0),
            _ => 1.0,
        }
    }

    pub fn animate(&mut self, setup: &Setup, mood: Mood, blend: f32, seconds: Seconds) {
        self.position = between(self.before, self.seen.position, blend);
        self.clock += seconds;
        self.flinch = (self.flinch - seconds).max(0.0);
        self.tap = (self.tap - seconds).max(0.0);
        let speed = self.seen.velocity.truncate().length();
        self.stride = (self.stride + seconds * (7.0 + 1.7 * speed)) % TAU;
        let drag = self.seen.velocity.x * self.side * 0.09 + self.seen.velocity.z * 0.05;
        let flutter =
            0.1 * if speed > 1.0 { (2.0 * self.stride).sin() } else { (self.clock * 6.5).cos() };
        self.trail += (drag.clamp(-0.6, 0.8) + flutter - self.trail) * easing(14.0, seconds);

        let ticks = (self.seen.action_age as f32 + blend - 1.0).max(0.0);
        self.age = ticks * setup.tick_seconds();
        // A blow that holds the ticks is shown landed, not a fraction of a tick before.
        self.swing = swing(&self.seen, setup, self.seen.action_age as f32 + blend * 0.5);
        let wanted =
            self.wanted(mood, ticks / (self.seen.action_age + self.seen.busy_for).max(1) as f32);
        self.pose.roll = wanted.roll + normalise_angle(self.pose.roll - wanted.roll);
        let rate = if self.swing.is_some() { 70.0 } else { 28.0 };
        let eased =
            self.pose.towards(&wanted, if seconds > 0.0 { easing(rate, seconds) } else { 1.0 });
        self.pose = Pose { twirl: wanted.twirl, eyes: wanted.eyes, shouts: wanted.shouts, ..eased };
    }

    /// The pose for an action that is `share` done.
    fn wanted(&self, mood: Mood, share: f32) -> Pose {
        let moving = self.moving(mood);
        match self.seen.action {
            Action::Free => moving,
            Action::Strike(_) | Action::Weapon(_) => {
                self.swing.map_or(moving, |s| s.pose(&moving, self.stoops))
            }
            Action::Dash => Pose::DASH,
            Action::Block => Pose::BLOCK,
            Action::Dodge => Pose::dodging(share),
            Action::Dive => Pose::diving(share),
            Action::Holding => Pose { hands: Pose::HOLDING.hands, ..moving },
            Action::Taunt => Pose::taunting(self.age),
            Action::Stunned => Pose::stunned(self.age),
            Action::Launched => Pose::launched(self.age),
            Action::Floored => Pose::floored(Eyes::Shut),
            Action::Rising => Pose::rising(share),
            Action::KnockedOut if self.seen.grounded => Pose::floored(Eyes::Out),
            Action::KnockedOut => Pose { eyes: Eyes::Out, ..Pose::launched(self.age) },
        }
    }

    fn moving(&self, mood: Mood) -> Pose {
        let effort = self.seen.velocity.truncate().length() / self.body.run_speed.max(0.1);
        let mut pose = if !self.seen.grounded {
            Pose::jumping((self.seen.velocity.z / self.body.jump_speed.max(0.1)).clamp(-1.0, 1.0))
        } else if effort > 0.1 && mood == Mood::Idle {
            Pose::running(self.stride, effort.min(1.0))
        } else {
            Pose::in_mood(mood, self.clock)
        };
        if self.tap > 0.0 {
            pose.feet[0] = at(52, 18);
            pose.lean -= 0.2;
        }
        if self.seen.calling {
            pose.hands[1] = vec2(50.0 + 10.0 * (self.clock * 18.0).sin(), 150.0);
            pose.shouts = true;
        }
        pose
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, setup: &Setup, keeper: bool) {
        let seen = &self.seen;
        let height = self.body.height * LARGER * lens.scale(self.position) * self.presence();
        let shudder = self.flinch / FLINCH;
        let feet =
            lens.at(self.position) + Vec2::X * shudder * 0.04 * height * (self.clock * 90.0).sin();
        if height < 1.0 || !canvas.shows(&[feet - 1.5 * height, feet + height]) {
            return;
        }
        let middle = feet - vec2(0.0, height / 2.0);
        if seen.protected && !seen.action.is_helpless() {
            let pulse = 0.55 + 0.2 * (self.clock * 20.0).sin();
            canvas.oval("glow", middle, vec2(0.7, 0.9) * height, WHITE.with_alpha(pulse));
        }
        let in_use = if let Action::Weapon(id) = seen.action { Some(id) } else { None };
        let winding_up = in_use.filter(|_| self.swing.is_some_and(|swing| swing.stage < 1.0));
        let weapon = seen.weapon.map(|held| held.weapon).or(winding_up);
        let figure = Figure {
            keeper,
            ahead: vec2(
                self.side * seen.facing.x.abs().max(0.01),
                seen.facing.y * lens.perspective.tilt,
            ),
            trail: self.trail,
            swing: self.swing,
            weapon: weapon.and_then(|id| setup.weapons.get(id.index())),
            tint: mix(WHITE, Color::from_hex(0xff6a6a), shudder),
            ..Figure::new(self.species, seen.team, feet, height, self.clock)
        };
        figure.draw(canvas, &self.pose);
        match seen.action {
            Action::Block => {
                let colour = mix(Color::from_hex(0x9fefff), palette::ACCENT, seen.guard_wear);
                let size = vec2(self.side, 1.0) * height / 125.0;
                let at = middle + vec2(self.side * 0.28 * height, 0.0);
                canvas.sprite(
                    Part::prop("shield"),
                    Affine2::from_scale_angle_translation(size, 0.0, at),
                    colour,
                );
            }
            Action::Stunned if self.age > 0.25 => {
                self.stars(canvas, feet - vec2(0.0, height), height)
            }
            Action::Floored | Action::KnockedOut if seen.grounded => {
                self.stars(canvas, feet - vec2(self.side * 0.33, 0.5) * height, height);
            }
            _ => {}
        }
    }

    fn stars(&self, canvas: &mut Canvas, centre: Vec2, height: f32) {
        for star in 0..3 {
            let angle = self.clock * 6.0 + TAU * star as f32 / 3.0;
            let at = centre + Vec2::from_angle(angle) * vec2(0.26, 0.07) * height;
            canvas.sprite(Part::prop("star"), placed(at, height / 300.0, angle), GOLD);
        }
    }
}

fn swing(seen: &FighterView, setup: &Setup, age: f32) -> Option<Swing> {
    match seen.action {
        Action::Strike(id) => {
            let spec = setup.kits.get(seen.kit.index())?.moves.get(id.index())?;
            Some(Swing::new(Style::of(spec), spec, age))
        }
        Action::Weapon(id) => {
            let spec = setup.weapons.get(id.index())?;
            Some(Swing::new(Style::of_weapon(spec), &spec.attack, age))
        }
        _ => None,
    }
}
