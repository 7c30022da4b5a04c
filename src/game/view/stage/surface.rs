//! What floors and walls are made of.

use super::Stage;
use super::venue::Surface;
use crate::game::view::lens::{Lens, rect_corners};
use crate::game::view::paint::Canvas;
use crate::game::view::palette::{PAPER, mix, shaded};
use crate::math::{Dice, Metres, Rect, Vec2, vec2};
use macroquad::color::Color;

const BRICK: Vec2 = vec2(1.1, 0.45);
/// The most tiles or flecks along a side, however large the level.
const MOST: f32 = 80.0;
const FLECK_EVERY: Metres = 1.9;

/// Covers `area` with rows of tiles, each row `stagger` of a tile along from the last. `tone`
/// colours a tile by its column and row, and `project` puts a point of `area` on screen.
fn pave(
    canvas: &mut Canvas,
    area: Rect,
    (tile, stagger): (Vec2, f32),
    tone: impl Fn(usize, usize) -> Color,
    project: impl Fn(Vec2) -> Vec2,
) {
    let tile = tile.max(area.size() / MOST);
    let counts = (area.size() / tile).ceil();
    for row in 0..counts.y as usize {
        for column in 0..=counts.x as usize {
            let along = column as f32 - (row as f32 * stagger).fract();
            let min = area.min + tile * vec2(along, row as f32);
            let rect = Rect { min: area.clamp(min), max: area.clamp(min + tile) };
            canvas.fill(&rect_corners(rect).map(&project), tone(column, row));
        }
    }
}

/// From 0 to 1, and unlike that of any neighbour.
fn mottle(column: usize, row: usize) -> f32 {
    ((row * 7 + column * 3) % 5) as f32 / 4.0
}

/// A wall of bricks that faces the viewer at depth `y`. `face` spans `x` and `z`.
pub fn brickwork(canvas: &mut Canvas, lens: &Lens, face: Rect, y: Metres, colour: Color) {
    let tone = |column, row| shaded(colour, 0.16 * mottle(column, row));
    pave(canvas, face, (BRICK, 0.5), tone, |at| lens.at(vec2(at.x, y).extend(at.y)));
}

impl Stage {
    /// The bare floor.
    pub(super) fn draw_floor(&self, canvas: &mut Canvas, lens: &Lens) {
        let (pitch, [dark, light]) = (self.pitch, self.venue.floor);
        let even = |size: Metres, length: Metres| length / (2.0 * (length / size / 2.0).ceil());
        let squares = |size| vec2(even(size, pitch.size().x), even(size, pitch.size().y));
        let mown: fn(usize, usize) -> f32 = |x, y| (x % 2) as f32 + 0.4 * (y % 2) as f32 - 0.2;
        let (tile, stagger, shade): (_, _, fn(usize, usize) -> f32) = match self.venue.surface {
            Surface::Grass => (squares(3.4), 0.0, mown),
            Surface::Mat => (squares(2.0), 0.0, |x, y| ((x + y) % 2) as f32),
            Surface::Planks => (vec2(4.0, 0.66), 0.37, mottle),
            Surface::Slabs => (squares(2.0), 0.0, mottle),
            Surface::Dirt => (vec2(5.0, 1.7), 0.41, mottle),
        };
        let tone = |column, row| {
            let nearness = (row as f32 * tile.y / pitch.size().y).min(1.0);
            shaded(mix(dark, light, shade(column, row)), 0.1 * (1.0 - nearness))
        };
        canvas.opaque(|canvas| {
            if self.venue.outdoors.is_none() {
                canvas.fill(&lens.level(self.grounds.grown(1.0), 0.0), self.venue.ground);
            }
            if self.floor != pitch {
                canvas.fill(&lens.level(self.floor, 0.0), shaded(dark, 0.14));
            }
            pave(canvas, pitch, (tile, stagger), tone, |at| lens.at(at.extend(0.0)));
            self.flecks(canvas, lens);
        });
    }

    /// Tufts or pebbles, by which the eye sees that the camera moves.
    fn flecks(&self, canvas: &mut Canvas, lens: &Lens) {
        let shape: &[[(f32, f32); 3]] = match self.venue.surface {
            Surface::Grass => &[
                [(-7., 0.), (-11., -13.), (-1., 0.)],
                [(-2., 0.), (1., -19.), (4., 0.)],
                [(3., 0.), (12., -12.), (9., 0.)],
            ],
            Surface::Dirt => {
                &[[(-12., 0.), (-5., -9.), (12., 0.)], [(-5., -9.), (6., -8.), (12., 0.)]]
            }
            _ => return,
        };
        let (area, [dark, light]) = (self.pitch.grown(-0.2), self.venue.floor);
        let cells = area.size() / FLECK_EVERY;
        let mut dice = Dice::new(0, 0);
        for fleck in 0..(cells.x * cells.y).min(MOST * MOST / 4.0) as usize {
            let share = vec2(dice.between(0.0, 1.0), dice.between(0.0, 1.0));
            let spot = (area.min + area.size() * share).extend(0.0);
            let (at, unit) = (lens.at(spot), lens.scale(spot) / 100.0);
            let colour = if fleck % 3 == 0 { mix(light, PAPER, 0.16) } else { shaded(dark, 0.16) };
            for corners in shape {
                canvas.fill(&corners.map(|corner| at + Vec2::from(corner) * unit), colour);
            }
        }
    }
}
