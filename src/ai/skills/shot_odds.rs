//! Pb: the chance that a shot gets past one rival. As in UvA Trilearn, it is the logistic of a
//! weighted sum that starts with their angle off the shot and their distance. The weights were
//! fitted to what balanced bots do in the shot drills.

use crate::math::{Metres, Seconds, Speed, Vec2, Vec3, angle_off_x, logistic, vec2};

/// A rival who would be this much too late anywhere on the shot's way is left out.
const HOPELESS: Metres = 1.8;

/// A chance that rises with a weighted sum, from `floor` to 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Logistic<const N: usize> {
    pub floor: f32,
    pub bias: f32,
    pub weights: [f32; N],
}

impl<const N: usize> Logistic<N> {
    #[inline]
    fn at(&self, terms: [f32; N]) -> f32 {
        let sum = terms.iter().zip(&self.weights).fold(self.bias, |sum, (a, b)| sum + a * b);
        self.floor + (1.0 - self.floor) * logistic(sum)
    }
}

/// The two ways in which one kind of rival stops one kind of shot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Odds {
    /// Where the ball goes by them. The terms are their angle and distance, their way to its
    /// line, the time that they have, its height there, and 1 in the side view.
    pub passing: Logistic<6>,
    /// At the target. The terms are how late they would get there, the time of flight, and 1 in
    /// the side view.
    pub arriving: Logistic<3>,
}

/// A shot's straight way to its target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Course {
    pub from: Vec3,
    pub heading: Vec2,
    pub length: Metres,
    /// Along the floor, and upwards.
    pub speed: Speed,
    pub climb: Speed,
    pub gravity: f32,
    pub side_view: bool,
}

/// A rival as a shot meets them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blocker {
    pub feet: Vec3,
    pub speed: Speed,
    /// How long they are stunned or busy.
    pub delay: Seconds,
}

impl Odds {
    #[inline]
    pub fn past(&self, course: &Course, blocker: &Blocker) -> f32 {
        course.terms(blocker).map_or(1.0, |(passing, arriving)| {
            self.passing.at(passing) * self.arriving.at(arriving)
        })
    }
}

impl Course {
    #[inline]
    pub fn terms(&self, blocker: &Blocker) -> Option<([f32; 6], [f32; 3])> {
        let offset = (blocker.feet - self.from).truncate();
        let offset = vec2(self.heading.dot(offset), self.heading.perp_dot(offset).abs());
        let nearest = offset.x.max(0.0).min(self.length);
        let (time, flight) = (nearest / self.speed, self.length / self.speed);
        let [aside, short] = [nearest, self.length].map(|along| offset.distance(Vec2::X * along));
        let late = short / blocker.speed + blocker.delay - flight;
        if aside > HOPELESS + blocker.speed * time && late * blocker.speed > HOPELESS {
            return None;
        }
        let height = (self.from.z + (self.climb - self.gravity * time / 2.0) * time).max(0.0);
        let above = (height - blocker.feet.z).abs();
        let (free, side) = ((time - blocker.delay).max(0.0), f32::from(self.side_view));
        Some((
            [angle_off_x(offset), offset.length(), aside, free, above, side],
            [late, flight, side],
        ))
    }
}

/// For a shot along or just over the floor: against a player, and against a keeper.
pub(super) const DRIVE: [Odds; 2] = [
    Odds {
        passing: Logistic {
            floor: 0.05,
            bias: -4.65,
            weights: [4.30, 0.52, 1.59, -5.58, 0.00, -0.70],
        },
        arriving: Logistic { floor: 0.14, bias: 5.07, weights: [2.96, -10.57, 0.19] },
    },
    Odds {
        passing: Logistic {
            floor: 0.06,
            bias: -1.11,
            weights: [1.31, 0.00, 4.25, -17.44, 0.00, -2.96],
        },
        arriving: Logistic { floor: 0.03, bias: 4.75, weights: [0.00, -10.76, -8.71] },
    },
];

/// The same for a lob at a goal.
pub(super) const CHIP: [Odds; 2] = [
    Odds {
        passing: Logistic {
            floor: 0.01,
            bias: -5.08,
            weights: [4.10, 0.36, 0.00, -2.25, 1.05, 0.08],
        },
        arriving: Logistic { floor: 0.12, bias: -1.56, weights: [3.99, 0.94, -0.07] },
    },
    Odds {
        passing: Logistic {
            floor: 0.01,
            bias: -4.64,
            weights: [0.00, 0.00, 1.12, -2.53, 0.00, -0.09],
        },
        arriving: Logistic { floor: 0.02, bias: -1.27, weights: [2.29, -1.23, -0.21] },
    },
];

/// The same for a lob at a hoop.
pub(super) const BASKET: [Odds; 2] = [
    Odds {
        passing: Logistic {
            floor: 0.23,
            bias: -9.92,
            weights: [3.99, 2.56, 0.00, -0.93, 0.95, 0.25],
        },
        arriving: Logistic { floor: 0.66, bias: 1.78, weights: [2.51, -0.05, 0.3] },
    },
    Odds {
        passing: Logistic {
            floor: 0.01,
            bias: -11.14,
            weights: [0.00, 5.41, 0.00, -8.04, 0.93, -0.18],
        },
        arriving: Logistic { floor: 0.15, bias: -1.08, weights: [0.19, 0.48, -0.20] },
    },
];
