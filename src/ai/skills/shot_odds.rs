//! Pb: the chance that a shot gets past one rival. As in UvA Trilearn, it is the logistic of a
//! weighted sum that starts with their angle off the shot and their distance. The weights were
//! fitted to what balanced bots do in the shot drills and in matches.

use crate::math::{Metres, Seconds, Speed, Vec2, Vec3, angle_off_x, logistic, vec2};

/// A rival who would be this much too late anywhere on the shot's way is left out.
const HOPELESS: Metres = 2.2;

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
    /// line, the time that they have, its height there, and how near they are to being hit too.
    pub passing: Logistic<6>,
    /// At the target. The terms are how late they would get there, the time of flight, and how
    /// far they are from it.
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
}

/// A rival as a shot meets them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blocker {
    pub feet: Vec3,
    pub speed: Speed,
    /// How long they are stunned or busy.
    pub delay: Seconds,
}

/// Against a player and against a keeper in the arena view, and then the same in the side view.
pub(super) type OddsTable = [Odds; 4];

impl Odds {
    /// Each list is a floor, a bias and then the weights.
    const fn new(passing: [f32; 8], arriving: [f32; 5]) -> Self {
        let [floor, bias, weights @ ..] = passing;
        let passing = Logistic { floor, bias, weights };
        let [floor, bias, weights @ ..] = arriving;
        Self { passing, arriving: Logistic { floor, bias, weights } }
    }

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
        let free = (time - blocker.delay).max(0.0);
        let at_hand = 1.0 / (1.0 + offset.length_squared() * 0.5);
        Some((
            [angle_off_x(offset), offset.length(), aside, free, above, at_hand],
            [late, flight, short],
        ))
    }
}

/// For a shot along or just over the floor.
#[rustfmt::skip]
pub(super) const DRIVE: OddsTable = [
    Odds::new([0.03, -2.30, 7.01, 0.52, 0.74, -4.77, -2.31, -5.36], [0.08, 4.77, 0.74, -13.56, 0.49]),
    Odds::new([0.01, -1.30, 0.98, -0.31, 4.54, -19.65, 3.05, -1.43], [0.04, 4.90, -3.13, -9.52, -0.06]),
    Odds::new([0.06, -2.62, 4.14, -1.51, 4.68, -5.96, 2.19, 2.17], [0.63, 0.72, 3.33, -10.32, 0.02]),
    Odds::new([0.01, -4.57, 0.85, -0.01, 4.80, -18.94, 0.00, 0.00], [0.01, -3.73, -0.90, -11.04, 0.02]),
];

/// For a lob at a goal.
#[rustfmt::skip]
pub(super) const CHIP: OddsTable = [
    Odds::new([0.01, -8.57, 4.57, 1.21, 0.00, -4.38, 1.92, -1.49], [0.01, -1.78, 1.82, 0.29, 0.09]),
    Odds::new([0.01, -4.64, 0.00, -0.03, 1.12, -2.53, -0.01, 0.00], [0.01, -1.29, 2.30, -1.26, -0.10]),
    Odds::new([0.11, -8.12, 3.57, -0.93, 0.85, -2.30, 3.29, 3.55], [0.32, -2.04, 4.30, -0.81, 0.50]),
    Odds::new([0.01, -4.79, 0.00, -0.22, 1.12, -2.55, -0.11, -0.01], [0.01, -1.73, 2.43, -1.44, -0.42]),
];

/// For a lob at a hoop.
#[rustfmt::skip]
pub(super) const BASKET: OddsTable = [
    Odds::new([0.32, -10.30, 3.23, 4.00, 0.00, -4.28, 0.21, 3.22], [0.74, 4.62, 3.03, -2.14, -0.19]),
    Odds::new([0.20, -13.18, 0.00, 3.92, 0.00, -8.76, 2.35, -0.65], [0.30, -2.29, 0.21, 1.01, -0.02]),
    Odds::new([0.31, -13.92, 4.51, 4.38, 0.00, -2.49, 1.17, -2.81], [0.61, 7.19, 3.37, -2.78, -0.01]),
    Odds::new([0.09, -11.82, 0.00, 6.14, 0.00, -8.03, 0.65, -0.33], [0.39, -1.72, 0.85, -0.02, -0.80]),
];
