//! What sets the six animals apart, besides their sheets of parts. Lengths are sheet units.

use crate::math::{Vec2, vec2};
use macroquad::color::Color;

#[derive(Debug)]
pub struct Species {
    /// The look's name, and its sheet's.
    pub name: &'static str,
    pub arms: Color,
    pub legs: Color,
    pub arm_width: f32,
    pub leg_width: f32,
    /// Stretches the shirt.
    pub girth: f32,
    /// Where the eyes go on the head.
    pub eyes: Vec2,
    pub eye_size: f32,
    /// Where the ears, comb or mane join the head.
    pub crest: Vec2,
    /// How far they swing.
    pub floppiness: f32,
    /// How far they rise above the crown.
    pub crest_height: f32,
}

const fn furry(name: &'static str, fur: u32, limbs: f32, girth: f32, eyes: Vec2) -> Species {
    Species {
        name,
        arms: Color::from_hex(fur),
        legs: Color::from_hex(fur),
        arm_width: limbs,
        leg_width: limbs * 1.1,
        girth,
        eyes,
        eye_size: 1.0,
        crest: vec2(2.0, -54.0),
        floppiness: 0.2,
        crest_height: 20.0,
    }
}

pub static SPECIES: [Species; 6] = [
    Species {
        crest: vec2(2.0, -62.0),
        floppiness: 1.0,
        crest_height: 52.0,
        ..furry("hare", 0xdcd6e6, 9.0, 0.82, vec2(14.0, -43.0))
    },
    Species {
        eye_size: 0.85,
        floppiness: 0.05,
        crest_height: 8.0,
        ..furry("bear", 0xa5673a, 16.0, 1.38, vec2(15.0, -43.0))
    },
    Species { eye_size: 0.92, ..furry("fox", 0xf4722b, 9.5, 0.9, vec2(14.0, -40.0)) },
    Species { eye_size: 0.8, ..furry("boar", 0x8b7389, 14.0, 1.25, vec2(14.0, -39.0)) },
    Species {
        eye_size: 1.3,
        crest_height: 2.0,
        ..furry("frog", 0x7fd93f, 8.0, 1.0, vec2(8.0, -53.0))
    },
    Species {
        legs: Color::from_hex(0xffb01f),
        leg_width: 5.5,
        eye_size: 0.9,
        crest: vec2(4.0, -64.0),
        floppiness: 0.5,
        crest_height: 30.0,
        ..furry("rooster", 0xfffaf0, 12.0, 1.02, vec2(11.0, -47.0))
    },
];

impl Species {
    /// The species that `look` names. Any other word always gets the same one of the six.
    pub fn of(look: &str) -> &'static Self {
        let look = look.trim().to_lowercase();
        let other = || &SPECIES[look.bytes().map(usize::from).sum::<usize>() % SPECIES.len()];
        SPECIES.iter().find(|species| look.contains(species.name)).unwrap_or_else(other)
    }
}
