//! How far out of the straight way one place is from all over the floor.

use super::chart::Chart;
use super::grid::Grid;
use crate::math::{Metres, Vec2};
use glam::FloatExt;

const CELL: Metres = 1.0;
const MOST_CELLS: f32 = 2500.0;

/// A map of the extra distance that obstacles put between the floor and one goal.
#[derive(Debug)]
pub(super) struct Detours {
    grid: Grid,
    /// At each corner of a cell.
    extra: Vec<Metres>,
}

impl Detours {
    pub fn to(goal: Vec2, chart: &Chart) -> Self {
        let grid = Grid::new(chart.terrain.decks[0].extent, CELL, MOST_CELLS);
        let corners = (0..=grid.rows)
            .flat_map(|row| (0..=grid.columns).map(move |column| grid.corner(column, row)));
        let extra = |spot: Vec2| {
            let way = chart.distance(spot.extend(0.0), goal.extend(0.0));
            way.map_or(0.0, |way| (way - spot.distance(goal)).max(0.0))
        };
        Self { grid, extra: corners.map(extra).collect() }
    }

    #[inline]
    pub fn from(&self, spot: Vec2) -> Metres {
        let (column, row) = self.grid.cell(spot);
        let within = (self.grid.place(spot) - Vec2::new(column as f32, row as f32))
            .clamp(Vec2::ZERO, Vec2::ONE);
        let along = |row: usize| {
            let left = row * (self.grid.columns + 1) + column;
            self.extra[left].lerp(self.extra[left + 1], within.x)
        };
        along(row).lerp(along(row + 1), within.y)
    }
}
