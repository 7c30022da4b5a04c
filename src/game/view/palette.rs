//! The show's colours. The teams differ in lightness as well as hue, and their shirts in pattern.

use crate::model::Team;
use macroquad::color::Color;

/// Outlines, and text on a light ground.
pub const INK: Color = Color::from_hex(0x22182e);
/// Text on a dark ground.
pub const PAPER: Color = Color::from_hex(0xfffaf0);
/// Titles and prizes.
pub const GOLD: Color = Color::from_hex(0xffc820);
/// The ground of panels.
pub const PANEL: Color = Color::from_hex(0x2e2552);
/// Text that matters less.
pub const MUTED: Color = Color::from_hex(0xaaa2cf);
/// Whatever is chosen or urgent.
pub const ACCENT: Color = Color::from_hex(0xff4f8b);

const SEATS: [u32; 8] =
    [0xff6b81, 0x7fe3ff, 0xa6f25c, 0xffffff, 0xffa94d, 0xd9a6ff, 0x5cf2c8, 0xfff08a];

/// A team's colour.
pub fn team(team: Team) -> Color {
    match team {
        Team::Home => GOLD,
        Team::Away => Color::from_hex(0x3568f5),
    }
}

/// The colour of text on a team's colour.
pub fn on_team(team: Team) -> Color {
    match team {
        Team::Home => INK,
        Team::Away => PAPER,
    }
}

/// What the host calls a team.
pub fn team_name(team: Team) -> &'static str {
    match team {
        Team::Home => "Gold",
        Team::Away => "Blue",
    }
}

/// The colour of a person's marker, by seat from 0.
pub fn seat(seat: usize) -> Color {
    Color::from_hex(SEATS[seat % SEATS.len()])
}

/// The colour `share` of the way from `from` to `to`.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

/// `colour` in shadow.
pub fn shaded(colour: Color, depth: f32) -> Color {
    mix(colour, INK.with_alpha(colour.a), depth)
}
