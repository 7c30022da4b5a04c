//! A hoop: its stand, backboard, ring and swinging net.

use super::Stir;
use crate::game::view::lens::Lens;
use crate::game::view::paint::Canvas;
use crate::game::view::palette::{self, INK, PAPER};
use crate::math::{Aabb, Rect, Vec2, vec2, vec3};
use crate::model::{Hoop, Team};
use macroquad::color::Color;
use std::f32::consts::PI;

const RING: Color = Color::from_hex(0xff5a2a);
const STEEL: Color = Color::from_hex(0xb4addb);
/// Strands of net on each half of the ring.
const STRANDS: usize = 6;

/// The backboard, held out from a post that stands off the `floor`, where nobody walks.
pub fn draw_board(
    canvas: &mut Canvas,
    lens: &Lens,
    hoop: &Hoop,
    board: Aabb,
    team: Team,
    floor: Rect,
) {
    let (centre, metre, colour) = (hoop.centre, lens.scale(hoop.centre), palette::team(team));
    let (face, back, end) = match board.min.x > centre.x {
        true => (board.min.x, board.max.x, floor.max.x + 0.6),
        false => (board.max.x, board.min.x, floor.min.x - 0.6),
    };
    let at = |x, z| lens.at(vec3(x, centre.y, z));
    let arm = (board.min.z + board.max.z) / 2.0;
    canvas.tube(&[at(end, arm - 1.4), at(back, arm - 0.2)], 0.1 * metre, 0.04 * metre, STEEL, INK);
    canvas.tube(
        &[at(end, 0.1), at(end, arm), at(back, arm)],
        0.22 * metre,
        0.04 * metre,
        STEEL,
        INK,
    );
    canvas.tube(&[at(end, 0.2), at(end, 1.5)], 0.5 * metre, 0.04 * metre, colour, INK);

    let (far, near) = (vec2(face, board.min.y), vec2(face, board.max.y));
    let pane = lens.upright(far, near, board.min.z, board.max.z);
    let edge = lens.upright(near, vec2(back, near.y), board.min.z, board.max.z);
    let top = lens.level(board.footprint(), board.max.z);
    for (side, colour) in [(top, colour), (edge, palette::shaded(colour, 0.25)), (pane, PAPER)] {
        canvas.fill(&side, colour);
        canvas.outline(&side, 0.045 * metre, INK);
    }
    let target =
        lens.upright(far.lerp(near, 0.27), far.lerp(near, 0.73), centre.z + 0.08, centre.z + 0.75);
    canvas.outline(&target, 0.08 * metre, colour);
    let bracket =
        [at(face, centre.z), at(centre.x + (face - centre.x).signum() * hoop.radius, centre.z)];
    canvas.tube(&bracket, 0.1 * metre, 0.03 * metre, RING, INK);
}

/// The near half of the ring and net if `side` is 1, or the far half if it is -1.
pub fn draw_half(canvas: &mut Canvas, lens: &Lens, hoop: &Hoop, side: f32, stir: &Stir) {
    let (metre, swing) = (lens.scale(hoop.centre), stir.ripple(hoop.centre));
    let knot = |strand: f32, level: usize| {
        let drop = level as f32 / 3.0;
        let radius = hoop.radius * [1.0, 0.76, 0.6, 0.55][level];
        let round = Vec2::from_angle(side * PI * strand / STRANDS as f32) * radius;
        let sway = swing * drop * (stir.clock * 13.0).sin() * 0.5;
        lens.at(hoop.centre + (round + vec2(sway, 0.0)).extend(-drop * (0.95 + swing)))
    };
    let cord = PAPER.with_alpha(if side > 0.0 { 0.95 } else { 0.55 });
    for strand in 0..STRANDS {
        for (edge, middle) in [(0.0, 0.5), (1.0, 0.5)] {
            let zigzag =
                [0, 1, 2, 3].map(|level| knot(strand as f32 + [edge, middle][level % 2], level));
            canvas.path(&zigzag, 0.035 * metre, cord);
        }
    }
    let ring: [Vec2; 2 * STRANDS + 1] = std::array::from_fn(|step| knot(step as f32 / 2.0, 0));
    canvas.tube(&ring, 0.09 * metre, 0.03 * metre, RING, INK);
}
