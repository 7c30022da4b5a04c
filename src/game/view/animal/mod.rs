//! The animals: what they look like, how they stand and move, and how they are drawn.

mod actor;
mod figure;
mod pose;
mod species;
mod strike;
mod weapon;

pub(super) use actor::Actor;
pub(super) use figure::draw_head;
pub(super) use pose::Eyes;
pub(super) use species::{SPECIES, Species};
pub(super) use weapon::draw_item;

use super::paint::{Art, Canvas};
use super::palette::INK;
use crate::math::{Seconds, Vec2, vec2};
use crate::model::Team;
use figure::Figure;
use pose::Pose;

/// How an animal feels, off the pitch or between points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    /// Bouncing on its toes.
    #[default]
    Idle,
    /// Running on the spot.
    Run,
    /// Jumping for joy.
    Cheer,
    /// Hanging its head.
    Sulk,
}

/// One animal on a menu.
#[derive(Clone, Copy, Debug)]
pub struct Portrait<'a> {
    /// The character's look, such as `hare`.
    pub look: &'a str,
    /// Whose shirt it wears.
    pub team: Team,
    /// What it does.
    pub mood: Mood,
    /// The pixel it stands on.
    pub feet: Vec2,
    /// Pixels from feet to crown. Ears rise higher.
    pub height: f32,
    /// Which way it looks.
    pub faces_left: bool,
    /// A running clock, which animates it.
    pub seconds: Seconds,
}

impl Art {
    /// Draws one animal with its shadow.
    pub fn animal(&self, portrait: &Portrait) {
        let Portrait { look, team, mood, feet, height, faces_left, seconds } = *portrait;
        let mut canvas = Canvas::new(self);
        canvas.oval("disc", feet, vec2(0.3, 0.07) * height, INK.with_alpha(0.3));
        let figure = Figure {
            ahead: if faces_left { Vec2::NEG_X } else { Vec2::X },
            ..Figure::new(Species::of(look), team, feet, height, seconds)
        };
        figure.draw(&mut canvas, &Pose::in_mood(mood, seconds));
    }
}
