//! From the map's pixels to the arena's metres.

use crate::math::{Aabb, Metres, Rect, Vec2, Vec3, vec2, vec3};
use crate::model::View;

/// How far to each side of the plane of play a side view's solids reach.
pub(super) const SIDE_REACH: Metres = 1.0;

/// A map's scale and view.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub view: View,
    pub pixels_per_metre: f32,
    /// The map's `y` of the pitch's bottom edge, in pixels.
    pub ground: f32,
}

/// Rounds to the millimetre, so that the many ways to save one drawing give one arena.
pub(super) fn tidy(length: Metres) -> Metres {
    ((f64::from(length) * 1000.0).round() / 1000.0) as f32 + 0.0
}

impl Frame {
    pub fn length(&self, pixels: f32) -> Metres {
        tidy(pixels / self.pixels_per_metre)
    }

    /// A place on the map as `(x, y)` in the arena view and `(x, z)` in the side view.
    pub fn flat(&self, pixel: Vec2) -> Vec2 {
        let second = if self.view == View::Side { self.ground - pixel.y } else { pixel.y };
        vec2(self.length(pixel.x), self.length(second))
    }

    /// A place on the map. In the arena view it is on the floor.
    pub fn place(&self, pixel: Vec2) -> Vec3 {
        let flat = self.flat(pixel);
        if self.view == View::Side { vec3(flat.x, 0.0, flat.y) } else { flat.extend(0.0) }
    }

    /// The box that a rectangle stands for. `height` counts in the arena view only.
    pub fn solid(&self, pixels: Rect, height: Metres) -> Aabb {
        let Aabb { min, max } = Aabb::between(self.place(pixels.min), self.place(pixels.max));
        match self.view {
            View::Arena => Aabb { min, max: max.with_z(height) },
            View::Side => Aabb { min: min.with_y(-SIDE_REACH), max: max.with_y(SIDE_REACH) },
        }
    }
}
