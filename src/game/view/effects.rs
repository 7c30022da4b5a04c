//! Sparks, dust, confetti and comic-book words.

use super::lens::Lens;
use super::paint::{Canvas, Part, Text, placed};
use super::palette::{GOLD, PAPER};
use crate::math::{Dice, Metres, Seconds, Speed, Tick, Vec2, Vec3, vec2, vec3};
use crate::model::{Action, FighterView};
use macroquad::color::{Color, WHITE};

const MOST_PARTICLES: usize = 400;
const DUST: Color = Color::new(1.0, 0.97, 0.88, 0.6);
/// A runner faster than this kicks up dust.
const DUSTY: Speed = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Burst,
    Ring,
    Spark,
    Star,
    Dust,
    Confetti,
    Coin,
    Word(&'static str),
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    kind: Kind,
    position: Vec3,
    velocity: Vec3,
    size: Metres,
    colour: Color,
    /// From 0 when it appears to 1 when it is gone.
    age: f32,
    turn: f32,
}

#[derive(Clone, Debug)]
pub struct Effects {
    particles: Vec<Particle>,
    dice: Dice,
}

impl Kind {
    /// How long it lasts, how fast it falls and how quickly the air slows it.
    fn physics(self) -> (Seconds, f32, f32) {
        match self {
            Kind::Burst => (0.16, 0.0, 0.0),
            Kind::Ring => (0.24, 0.0, 0.0),
            Kind::Spark => (0.26, 8.0, 4.0),
            Kind::Star => (0.6, 12.0, 1.5),
            Kind::Dust => (0.42, -1.5, 5.0),
            Kind::Confetti => (2.2, 5.0, 1.8),
            Kind::Coin => (1.4, 12.0, 0.5),
            Kind::Word(_) => (0.6, -2.0, 0.0),
        }
    }
}

impl Effects {
    pub fn new() -> Self {
        Self { particles: Vec::new(), dice: Dice::new(0, 0) }
    }

    /// Adds one thing that stays where it is put.
    pub fn show(&mut self, kind: Kind, position: Vec3, size: Metres, colour: Color) {
        self.spray(kind, position, size, colour, (1, 0.0));
    }

    /// Throws out a number of things, at up to a speed.
    pub fn spray(
        &mut self,
        kind: Kind,
        position: Vec3,
        size: Metres,
        colour: Color,
        (count, speed): (usize, Speed),
    ) {
        for _ in 0..count {
            let mut roll = |low| self.dice.between(low, 1.0);
            let heading = vec3(roll(-1.0), roll(-1.0), roll(0.0));
            let rise = match kind {
                Kind::Dust => 0.25,
                Kind::Confetti | Kind::Coin => 1.6,
                _ => 1.0,
            };
            let (velocity, turn) = (heading * vec3(1.0, 0.7, rise) * speed, 3.0 * roll(-1.0));
            self.particles.push(Particle {
                kind,
                position,
                velocity,
                size,
                colour,
                age: 0.0,
                turn,
            });
        }
        self.particles.drain(..self.particles.len().saturating_sub(MOST_PARTICLES));
    }

    pub fn dust(&mut self, position: Vec3, size: Metres, count: usize) {
        self.spray(Kind::Dust, position, size, DUST, (count, 0.8 * count as f32));
    }

    /// Raises dust where a player sprints, dashes, jumps, lands or comes back.
    pub fn footwork(&mut self, before: &FighterView, now: &FighterView, tick: Tick) {
        let beat = |every: u32| (tick + u32::from(now.id.0)).is_multiple_of(every);
        if before.action == Action::KnockedOut && now.action != Action::KnockedOut {
            self.dust(now.position + Vec3::Z * 0.8, 1.1, 7);
        } else if before.grounded != now.grounded {
            let feet = if now.grounded { now.position } else { before.position };
            self.dust(feet, 0.5, if now.action.is_helpless() { 6 } else { 3 });
        } else if now.grounded
            && now.velocity.length() > DUSTY
            && beat(if now.action == Action::Free { 11 } else { 3 })
        {
            self.dust(before.position, 0.42, 1);
        }
    }

    pub fn advance(&mut self, seconds: Seconds) {
        self.particles.retain_mut(|particle| {
            let (life, gravity, drag) = particle.kind.physics();
            particle.velocity =
                (particle.velocity - Vec3::Z * gravity * seconds) * (-drag * seconds).exp();
            particle.position += particle.velocity * seconds;
            particle.position.z = particle.position.z.max(0.0);
            particle.age += seconds / life;
            particle.age < 1.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        for particle in &self.particles {
            let Particle { kind, position, velocity, colour, age, turn, .. } = *particle;
            let (at, size) = (lens.at(position), particle.size * lens.scale(position));
            let faded = colour.with_alpha(colour.a * (3.0 - 3.0 * age).min(1.0));
            let mut prop = |id, scale: f32, angle, colour| {
                canvas.sprite(Part::prop(id), placed(at, size * scale / 100.0, angle), colour);
            };
            match kind {
                Kind::Burst => {
                    prop("burst", 0.8 + 0.5 * age, turn, faded);
                    prop("burst", 0.6 * (1.0 - age), turn, WHITE);
                }
                Kind::Ring => {
                    prop("ring", 0.3 + age.sqrt(), 0.0, colour.with_alpha(0.8 * (1.0 - age)))
                }
                Kind::Star => {
                    prop("star", 2.0 * (1.0 - age * age), turn * (1.0 + 4.0 * age), colour)
                }
                Kind::Dust => {
                    prop("puff", 1.0 + age, turn, colour.with_alpha(colour.a * (1.0 - age)))
                }
                Kind::Coin => prop("coin", 2.7, turn * 5.0 * age, faded),
                Kind::Spark => {
                    canvas.line(at, lens.at(position - velocity * 0.04), size * (1.0 - age), colour)
                }
                Kind::Confetti => {
                    let along = Vec2::from_angle(turn * (1.0 + 8.0 * age)) * size / 2.0;
                    let across = along.perp() * 0.6 * (age * 30.0 + turn).sin();
                    canvas.fill(
                        &[
                            at - along - across,
                            at + along - across,
                            at + along + across,
                            at - along + across,
                        ],
                        faded,
                    );
                }
                Kind::Word(words) => {
                    let style = Text::new(size * (0.6 + 4.0 * age).min(1.0)).title().centred();
                    canvas.text(words, at + vec2(turn * 0.1 * size, 0.0), style.colour(faded));
                }
            }
        }
    }

    /// A flash with sparks, for a blow of `force` from 0 to 1.
    pub fn impact(&mut self, position: Vec3, force: f32) {
        self.show(Kind::Burst, position, 0.7 + 0.9 * force, GOLD);
        self.spray(
            Kind::Spark,
            position,
            0.09,
            PAPER,
            (3 + (7.0 * force) as usize, 8.0 + 6.0 * force),
        );
    }
}
