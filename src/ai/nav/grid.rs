//! Square cells over a floor.

use crate::math::{Metres, Rect, Vec2};

/// The cells of a floor, numbered row by row. A place off the floor is in the nearest cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    origin: Vec2,
    pub cell_size: Metres,
    per_metre: f32,
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    /// Cells of `finest` metres, or larger if there would be more than about `most`.
    pub fn new(floor: Rect, finest: Metres, most: f32) -> Self {
        let size = floor.size();
        let cell_size = finest.max((size.element_product() / most).sqrt());
        let [columns, rows] = (size / cell_size).to_array().map(|count| count as usize + 1);
        Self { origin: floor.min, cell_size, per_metre: 1.0 / cell_size, columns, rows }
    }

    pub fn len(&self) -> usize {
        self.columns * self.rows
    }

    /// Where `spot` is, measured in cells.
    #[inline]
    pub fn place(&self, spot: Vec2) -> Vec2 {
        (spot - self.origin) * self.per_metre
    }

    /// The least corner of a cell.
    pub fn corner(&self, column: usize, row: usize) -> Vec2 {
        self.origin + Vec2::new(column as f32, row as f32) * self.cell_size
    }

    /// The column and row.
    #[inline]
    pub fn cell(&self, spot: Vec2) -> (usize, usize) {
        let [column, row] = self.place(spot).to_array().map(|cells| usize::from(cells as u16));
        (column.min(self.columns - 1), row.min(self.rows - 1))
    }

    #[inline]
    pub fn index(&self, spot: Vec2) -> usize {
        let (column, row) = self.cell(spot);
        row * self.columns + column
    }

    pub fn under(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let ((left, top), (right, bottom)) = (self.cell(area.min), self.cell(area.max));
        let columns = self.columns;
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| row * columns + column))
    }

    /// Ever wider rings of cells round `spot`, each with the distance within which nothing is left.
    pub fn rings(&self, spot: Vec2) -> impl Iterator<Item = (impl Iterator<Item = usize>, Metres)> {
        let ((x, y), Self { columns, rows, cell_size, .. }) = (self.cell(spot), *self);
        (0..columns.max(rows)).map(move |radius| {
            let row = move |row: usize| {
                let whole = row.abs_diff(y) == radius;
                let shifted = (x..=x + 2 * radius).step_by(if whole { 1 } else { 2 * radius });
                let inside = shifted.filter_map(move |column| {
                    column.checked_sub(radius).filter(|&column| column < columns)
                });
                inside.map(move |column| row * columns + column)
            };
            let ring = (y.saturating_sub(radius)..rows.min(y + radius + 1)).flat_map(row);
            (ring, radius as f32 * cell_size)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    #[test]
    fn rings_visit_every_cell_once_from_anywhere() {
        let grid = Grid::new(Rect { min: Vec2::ONE, max: vec2(9.5, 4.5) }, 1.0, 100.0);
        for spot in [Vec2::ZERO, vec2(3.2, 2.9), vec2(9.4, 1.1), vec2(50.0, 50.0)] {
            let mut cells: Vec<usize> = grid.rings(spot).flat_map(|(ring, _)| ring).collect();
            assert_eq!(cells[0], grid.index(spot));
            cells.sort_unstable();
            assert!(cells.into_iter().eq(0..grid.len()));
        }
    }
}
