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
    Odds::new([0.04, -1.46, 8.59, 0.42, 0.27, -4.37, -2.31, -8.71], [0.12, 4.92, 0.03, -13.92, 0.57]),
    Odds::new([0.01, -2.45, 1.53, -0.43, 4.51, -19.94, 5.49, -2.17], [0.01, 4.75, -3.85, -8.96, 0.02]),
    Odds::new([0.06, -2.50, 4.14, -2.94, 5.17, -6.04, 2.54, 3.03], [0.88, 0.59, 3.18, -10.34, -1.01]),
    Odds::new([0.01, -4.57, 0.85, -0.01, 4.80, -18.94, 0.00, 0.00], [0.01, -3.73, -0.90, -11.04, 0.02]),
];

/// For a lob at a goal.
#[rustfmt::skip]
pub(super) const CHIP: OddsTable = [
    Odds::new([0.01, -9.04, 4.80, 1.10, 0.00, -4.49, 2.10, -1.77], [0.01, -1.57, 1.92, -0.07, 0.13]),
    Odds::new([0.01, -4.64, 0.00, -0.03, 1.12, -2.53, -0.01, 0.00], [0.01, -1.29, 2.30, -1.26, -0.10]),
    Odds::new([0.11, -10.71, 4.24, -1.57, 1.41, -2.44, 5.00, 3.04], [0.36, -3.49, 5.80, -2.09, 0.92]),
    Odds::new([0.01, -4.76, 0.00, -0.27, 1.12, -2.55, -0.10, 0.02], [0.01, -1.81, 2.51, -1.51, -0.39]),
];

/// For a lob at a hoop.
#[rustfmt::skip]
pub(super) const BASKET: OddsTable = [
    Odds::new([0.48, -10.67, 3.37, 3.71, 0.00, -2.52, 0.28, 3.82], [0.77, 4.19, 3.11, -2.46, -2.02]),
    Odds::new([0.19, -13.56, 0.00, 4.79, 0.00, -8.51, 1.96, -1.00], [0.25, -2.51, 0.14, 1.31, -0.05]),
    Odds::new([0.15, -15.99, 5.59, 3.80, 1.34, 1.48, 1.86, -4.02], [0.32, 7.01, 2.61, -1.49, 3.35]),
    Odds::new([0.07, -12.00, 0.00, 6.87, 0.00, -7.74, 0.63, -0.57], [0.36, -1.06, 0.70, 0.23, -0.32]),
];
