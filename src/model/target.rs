use super::Team;
use crate::math::{Metres, Span, Vec3, vec3};
use serde::{Deserialize, Serialize};

/// A goal or hoop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    /// The team that concedes when the ball goes in.
    pub defended_by: Team,
    /// The opening.
    pub mouth: Mouth,
}

/// An opening that scores when the ball's centre crosses it inwards.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mouth {
    /// Entered from the front.
    Goal(Goal),
    /// Entered from above.
    Hoop(Hoop),
}

/// A netted box, open on the side that faces along the pitch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// The `x` of the opening.
    pub line: Metres,
    /// The `x` of the back of the net.
    pub back: Metres,
    /// From post to post in `y`. In the side view, any range round 0.
    pub posts: Span,
    /// From the foot of the opening to the bar, in `z`.
    pub heights: Span,
}

/// A level ring, with a backboard on the side away from the pitch's centre.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hoop {
    /// The middle of the ring.
    pub centre: Vec3,
    /// The ring's radius.
    pub radius: Metres,
}

impl Goal {
    /// The sign of `x` along which a ball enters.
    #[inline]
    pub fn inwards(&self) -> f32 {
        (self.back - self.line).signum()
    }
}

impl Hoop {
    /// Whether a ball moving from `from` to `to` passes down through the ring.
    #[inline]
    pub fn dropped_through(&self, from: Vec3, to: Vec3) -> bool {
        let rim = self.centre.z;
        from.z > rim
            && to.z <= rim
            && from.lerp(to, (from.z - rim) / (from.z - to.z)).distance_squared(self.centre)
                < self.radius * self.radius
    }
}

impl Target {
    /// The middle of the opening.
    #[inline]
    pub fn centre(&self) -> Vec3 {
        match self.mouth {
            Mouth::Goal(goal) => vec3(goal.line, goal.posts.middle(), goal.heights.middle()),
            Mouth::Hoop(hoop) => hoop.centre,
        }
    }

    /// Whether a ball moving from `from` to `to` scores.
    #[inline]
    pub fn entered(&self, from: Vec3, to: Vec3) -> bool {
        match self.mouth {
            Mouth::Goal(goal) => {
                let depth = |point: Vec3| (point.x - goal.line) * goal.inwards();
                let (before, after) = (depth(from), depth(to));
                before <= 0.0 && after > 0.0 && {
                    let crossing = from.lerp(to, before / (before - after));
                    goal.posts.contains(crossing.y) && goal.heights.contains(crossing.z)
                }
            }
            Mouth::Hoop(hoop) => hoop.dropped_through(from, to),
        }
    }
}
