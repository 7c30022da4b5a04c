use crate::math::{Metres, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The ellipse on the floor that bounds a sport point's holder.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    /// The middle.
    pub centre: Vec2,
    /// The half-lengths along `axis` and across it.
    pub radii: Vec2,
    /// The unit direction of the first radius.
    pub axis: Vec2,
}

impl Zone {
    /// A round zone.
    pub fn circle(centre: Vec2, radius: Metres) -> Self {
        Self { centre, radii: Vec2::splat(radius), axis: Vec2::X }
    }

    /// The longer radius.
    pub fn radius(&self) -> Metres {
        self.radii.max_element()
    }

    /// The zone with `margin` added to both radii. A negative margin never empties it.
    #[inline]
    pub fn grown(&self, margin: Metres) -> Self {
        Self { radii: (self.radii + margin).max(self.radii * 0.25), ..*self }
    }

    /// The zone reflected about the line `x = halfway`.
    pub fn mirrored(&self, halfway: Metres) -> Self {
        Self {
            centre: vec2(2.0 * halfway - self.centre.x, self.centre.y),
            axis: vec2(self.axis.x, -self.axis.y),
            ..*self
        }
    }

    /// Whether `point` is inside or on the edge.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        self.in_radii(point).length_squared() <= 1.0
    }

    /// `point`, pulled towards the centre until it is inside.
    #[inline]
    pub fn clamp(&self, point: Vec2) -> Vec2 {
        let reach = self.in_radii(point).length_squared();
        if reach <= 1.0 { point } else { self.centre + (point - self.centre) / reach.sqrt() }
    }

    #[inline]
    fn in_radii(&self, point: Vec2) -> Vec2 {
        let offset = point - self.centre;
        vec2(self.axis.dot(offset), self.axis.perp_dot(offset)) / self.radii
    }
}
