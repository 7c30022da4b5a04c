//! Blocks, drawn as padded crates or as masonry, and ledges, drawn as thin shelves on legs.

use super::surface::brickwork;
use super::venue::Venue;
use crate::game::view::lens::{Lens, rect_corners};
use crate::game::view::paint::Canvas;
use crate::game::view::palette::{GOLD, INK, PAPER, mix, shaded};
use crate::math::{Aabb, Metres, Rect, Vec2, vec2};
use macroquad::color::Color;

const SHELF: Metres = 0.28;

/// What a ledge stands on: its far legs, and its near ones too if `all` is set.
pub fn draw_legs(canvas: &mut Canvas, lens: &Lens, bounds: Aabb, venue: &Venue, all: bool) {
    let corners = rect_corners(bounds.footprint().grown(-0.2));
    for corner in &corners[..if all { 4 } else { 2 }] {
        let metre = lens.scale(corner.extend(0.0));
        let leg = [0.0, bounds.max.z - SHELF].map(|z| lens.at(corner.extend(z)));
        let colour = shaded(venue.ledge, 0.5);
        canvas.tube(&leg, 0.09 * metre, 0.02 * metre, colour, shaded(colour, 0.5));
    }
}

pub fn draw(canvas: &mut Canvas, lens: &Lens, bounds: Aabb, one_way: bool, venue: &Venue) {
    let (base, top, eye) = (bounds.footprint(), bounds.max.z, lens.perspective.eye());
    let (colour, foot) =
        if one_way { (venue.ledge, top - SHELF) } else { (venue.block, bounds.min.z) };
    let metre = lens.scale(bounds.max);
    let mut face = |corners: [Vec2; 4], colour: Color| {
        canvas.gradient(corners, colour, shaded(colour, 0.1));
        canvas.outline(&corners, 0.045 * metre, INK);
    };
    let facing = base.clamp(eye.truncate()).x;
    if facing != eye.x {
        face(
            lens.upright(vec2(facing, base.min.y), vec2(facing, base.max.y), foot, top),
            shaded(colour, 0.42),
        );
    }
    if top < eye.z {
        face(lens.level(base, top), mix(colour, PAPER, 0.3));
    } else if foot > eye.z {
        face(lens.level(base, foot), shaded(colour, 0.55));
    }
    let front = lens.upright(vec2(base.min.x, base.max.y), base.max, foot, top);
    face(front, shaded(colour, 0.2));
    if !one_way && venue.outdoors.is_some() {
        let wall = Rect { min: vec2(base.min.x, foot), max: vec2(base.max.x, top) };
        brickwork(canvas, lens, wall, base.max.y, shaded(colour, 0.15));
        return canvas.outline(&front, 0.045 * metre, INK);
    }

    let count = (base.size().x / if one_way { 0.7 } else { 1.0 }).round().clamp(1.0, 60.0);
    for index in 0..count as usize {
        let along = |share: f32, [a, b]: [usize; 2]| {
            front[a].lerp(front[b], (index as f32 + share) / count)
        };
        let middle = along(0.5, [0, 1]).midpoint(along(0.5, [3, 2]));
        if one_way {
            canvas.disc(middle, 0.07 * metre, PAPER);
            continue;
        }
        if index > 0 {
            canvas.line(along(0.0, [0, 1]), along(0.0, [3, 2]), 0.03 * metre, shaded(colour, 0.5));
        }
        canvas.disc(middle, 0.1 * metre, shaded(colour, 0.55));
        canvas.disc(middle, 0.065 * metre, GOLD);
    }
}
