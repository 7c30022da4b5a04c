//! Blocks, drawn as padded crates, and ledges, drawn as thin lit shelves.

use crate::game::view::lens::Lens;
use crate::game::view::paint::Canvas;
use crate::game::view::palette::{GOLD, INK, PAPER, mix, shaded};
use crate::math::{Aabb, Metres, Vec2, vec2};
use macroquad::color::Color;

const BLOCK: Color = Color::from_hex(0xe2607a);
const LEDGE: Color = Color::from_hex(0x8ee0e6);
const SHELF: Metres = 0.28;

pub fn draw(canvas: &mut Canvas, lens: &Lens, bounds: Aabb, one_way: bool) {
    let (base, top, eye) = (bounds.footprint(), bounds.max.z, lens.perspective.eye());
    let (colour, foot) = if one_way { (LEDGE, top - SHELF) } else { (BLOCK, bounds.min.z) };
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
