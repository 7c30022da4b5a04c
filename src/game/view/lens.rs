//! From the world to the screen.
//!
//! The arena is seen in perspective from a fixed point over its halfway line, and the camera pans
//! and zooms across that picture. So goal mouths always face the viewer a little.

use crate::math::{Metres, Rect, Vec2, Vec3, vec2, vec3};
use crate::model::{Arena, View};

/// How far the end lines lean in, as length for each metre of depth.
const SLANT: f32 = 0.36;
/// The most that things grow or shrink between the middle and a side line.
const MOST_TAPER: f32 = 0.19;

/// The fixed picture, in metres at the pitch's middle, with `y` down.
#[derive(Clone, Copy, Debug)]
pub struct Perspective {
    centre: Vec2,
    /// One over the distance to the eye.
    taper: f32,
    /// The height in the picture of a metre of depth.
    pub tilt: f32,
    view: View,
}

impl Perspective {
    pub fn new(arena: &Arena) -> Self {
        let half = (arena.pitch.size() / 2.0).max(Vec2::splat(0.5));
        Self {
            centre: arena.pitch.centre(),
            taper: (SLANT / half.x).min(MOST_TAPER / half.y).min(0.05),
            tilt: if arena.view == View::Side { 0.34 } else { 0.56 },
            view: arena.view,
        }
    }

    /// The same from high above, where places on the floor are easier to judge.
    pub fn raised(self) -> Self {
        match self.view {
            View::Arena => Self { taper: self.taper * 0.3, tilt: 0.9, ..self },
            View::Side => self,
        }
    }

    /// How much larger things are at depth `y` than in the middle.
    pub fn growth(&self, y: Metres) -> f32 {
        1.0 / (1.0 - self.taper * (y - self.centre.y)).max(0.2)
    }

    pub fn flatten(&self, point: Vec3) -> Vec2 {
        let offset = point.truncate() - self.centre;
        vec2(offset.x, offset.y * self.tilt - point.z) * self.growth(point.y)
    }

    /// Where the arena is seen from.
    pub fn eye(&self) -> Vec3 {
        vec3(self.centre.x, self.centre.y + 1.0 / self.taper, self.tilt / self.taper)
    }

    fn unflatten(&self, flat: Vec2) -> Vec3 {
        if self.view == View::Side {
            return vec3(self.centre.x + flat.x, 0.0, -flat.y);
        }
        let y = self.centre.y + flat.y / (self.tilt + self.taper * flat.y).max(0.05);
        vec3(self.centre.x + flat.x / self.growth(y), y, 0.0)
    }
}

/// One frame's view of the picture.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub perspective: Perspective,
    /// The point of the picture in the middle of the window.
    pub focus: Vec2,
    /// Pixels to a metre of the picture.
    pub zoom: f32,
    /// The window's size.
    pub window: Vec2,
}

impl Lens {
    pub fn at(&self, point: Vec3) -> Vec2 {
        (self.perspective.flatten(point) - self.focus) * self.zoom + self.window / 2.0
    }

    /// Pixels to a metre at `point`.
    pub fn scale(&self, point: Vec3) -> f32 {
        self.zoom * self.perspective.growth(point.y)
    }

    /// The corners of a level rectangle at height `z`, from the far left clockwise.
    pub fn level(&self, rect: Rect, z: Metres) -> [Vec2; 4] {
        rect_corners(rect).map(|corner| self.at(corner.extend(z)))
    }

    /// The corners of an upright panel: its top edge, then its foot.
    pub fn upright(&self, from: Vec2, to: Vec2, foot: Metres, top: Metres) -> [Vec2; 4] {
        [from.extend(top), to.extend(top), to.extend(foot), from.extend(foot)].map(|p| self.at(p))
    }

    /// The radii on screen of a level circle.
    pub fn radii(&self, centre: Vec3, radius: Metres) -> Vec2 {
        vec2(1.0, self.perspective.tilt) * radius * self.scale(centre)
    }

    /// The point of the floor under a pixel; in the side view, the point of the screen's plane.
    pub fn pick(&self, pixel: Vec2) -> Vec3 {
        self.perspective.unflatten((pixel - self.window / 2.0) / self.zoom + self.focus)
    }

    /// How much larger the window is than 1280 by 720, for things of a fixed size on screen.
    pub fn ui(&self) -> f32 {
        (self.window / vec2(1280.0, 720.0)).min_element()
    }
}

/// From the least corner, clockwise on screen.
pub fn rect_corners(rect: Rect) -> [Vec2; 4] {
    [rect.min, vec2(rect.max.x, rect.min.y), rect.max, vec2(rect.min.x, rect.max.y)]
}

/// The box round `points`.
pub fn box_round(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let nothing = Rect { min: Vec2::MAX, max: Vec2::MIN };
    points.into_iter().fold(nothing, |r, at| Rect { min: r.min.min(at), max: r.max.max(at) })
}

/// The rectangle of `size` round `centre`.
pub fn rect_round(centre: Vec2, size: Vec2) -> Rect {
    Rect { min: centre - size / 2.0, max: centre + size / 2.0 }
}

pub fn overlap(a: Rect, b: Rect) -> bool {
    a.min.cmplt(b.max).all() && b.min.cmplt(a.max).all()
}
