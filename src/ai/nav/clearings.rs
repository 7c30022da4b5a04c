//! Quick tests that often show the way between two places to be straight.

use super::grid::Grid;
use crate::math::{Metres, Span, Vec2};
use crate::motion::Physics;

const CELL: Metres = 0.5;
const MOST_CELLS: f32 = 60_000.0;

/// The parts of the floor that have nothing on or over them for one body.
#[derive(Debug)]
pub(super) struct Clearings {
    /// The stretch of `x` round the middle that has nothing in it.
    middle: Span,
    grid: Grid,
    /// For each corner of a cell, how many cells above and to the left of it have something in them.
    cluttered: Vec<u32>,
}

impl Clearings {
    pub fn new(radius: Metres, physics: &Physics) -> Self {
        let floor = physics.scenery.limits.footprint();
        let grid = Grid::new(floor, CELL, MOST_CELLS);
        let (mut middle, mut taken) = (Span::new(f32::MIN, f32::MAX), vec![false; grid.len()]);
        for solid in physics.scenery.solids.iter().filter(|solid| solid.stops_bodies()) {
            let area = solid.bounds.footprint().grown(radius);
            grid.under(area).for_each(|cell| taken[cell] = true);
            if area.centre().x < floor.centre().x {
                middle.min = middle.min.max(area.max.x);
            } else {
                middle.max = middle.max.min(area.min.x);
            }
        }
        let mut cluttered = vec![0; grid.columns + 1];
        for row in taken.chunks(grid.columns) {
            let mut in_row = 0;
            cluttered.push(0);
            for &taken in row {
                in_row += u32::from(taken);
                cluttered.push(in_row + cluttered[cluttered.len() - grid.columns - 1]);
            }
        }
        Self { middle, grid, cluttered }
    }

    /// Whether there is nothing right across the pitch between two spots, so no other way tempts.
    #[inline]
    pub fn is_bare(&self, from: Vec2, to: Vec2) -> bool {
        self.middle.contains(from.x) && self.middle.contains(to.x)
    }

    /// Whether there is nothing in the box that two spots span.
    #[inline]
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.is_bare(from, to) || {
            let ((left, top), (right, bottom)) =
                (self.grid.cell(from.min(to)), self.grid.cell(from.max(to)));
            let before =
                |column: usize, row: usize| self.cluttered[row * (self.grid.columns + 1) + column];
            before(right + 1, bottom + 1) + before(left, top)
                == before(right + 1, top) + before(left, bottom + 1)
        }
    }
}
