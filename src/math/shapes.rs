use super::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// A closed range of numbers, which may be a single value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// The least value.
    pub min: f32,
    /// The greatest value.
    pub max: f32,
}

impl Span {
    /// From `min` to `max`.
    pub const fn new(min: f32, max: f32) -> Self {
        Self { min, max }
    }

    /// Whether `value` lies in the range.
    #[inline]
    pub fn contains(self, value: f32) -> bool {
        self.min <= value && value <= self.max
    }

    /// The value in the range nearest `value`.
    #[inline]
    pub fn clamp(self, value: f32) -> f32 {
        value.max(self.min).min(self.max)
    }

    /// The value `share` of the way from `min` to `max`.
    #[inline]
    pub fn at(self, share: f32) -> f32 {
        self.min + self.size() * share
    }

    /// How far through the range `value` lies, from 0 to 1.
    #[inline]
    pub fn share_of(self, value: f32) -> f32 {
        if self.size() > 0.0 { (self.clamp(value) - self.min) / self.size() } else { 0.0 }
    }

    /// The middle value.
    #[inline]
    pub fn middle(self) -> f32 {
        self.at(0.5)
    }

    /// `max` less `min`.
    #[inline]
    pub fn size(self) -> f32 {
        self.max - self.min
    }

    /// The range with `margin` added at both ends.
    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }
}

/// A rectangle on the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The corner with the least coordinates.
    pub min: Vec2,
    /// The opposite corner.
    pub max: Vec2,
}

impl Rect {
    /// The middle.
    #[inline]
    pub fn centre(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// Length and width.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Whether `point` is inside or on the edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// The point of the rectangle nearest `point`.
    #[inline]
    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// The rectangle with `margin` added all round. A negative margin stops at the centre.
    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        let centre = self.centre();
        Self { min: (self.min - margin).min(centre), max: (self.max + margin).max(centre) }
    }
}

/// A box aligned with the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aabb {
    /// The corner with the least coordinates.
    pub min: Vec3,
    /// The opposite corner.
    pub max: Vec3,
}

impl Aabb {
    /// Whether `point` is inside or on it.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// The box with opposite corners `a` and `b`.
    pub fn between(a: Vec3, b: Vec3) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The point of the box nearest `point`.
    #[inline]
    pub fn clamp(self, point: Vec3) -> Vec3 {
        point.max(self.min).min(self.max)
    }

    /// What the box covers on the floor.
    #[inline]
    pub fn footprint(self) -> Rect {
        Rect { min: self.min.truncate(), max: self.max.truncate() }
    }
}

/// The point between `from` and `to` that is nearest `point`.
#[inline]
pub fn nearest_on_segment(point: Vec2, from: Vec2, to: Vec2) -> Vec2 {
    let along = to - from;
    from + along * ((point - from).dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0)
}
