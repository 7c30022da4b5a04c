//! Cheap curves made of arithmetic alone, for the odds that bots work out many times a think.

use super::{Radians, Vec2};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

/// The angle between `vector` and +x, to within 0.0001 (Abramowitz and Stegun, 4.4.47).
#[inline]
pub fn angle_off_x(vector: Vec2) -> Radians {
    const TERMS: [f32; 5] = [0.020_835_1, -0.085_133, 0.180_141, -0.330_299_5, 0.999_866];
    let Vec2 { x, y } = vector.abs();
    let tangent = (y - x) / (y + x + f32::MIN_POSITIVE);
    let acute =
        FRAC_PI_4 + tangent * TERMS.iter().fold(0.0, |sum, term| sum * tangent * tangent + term);
    FRAC_PI_2 - (FRAC_PI_2 - acute).copysign(vector.x)
}

/// The standard normal distribution function, to within 0.00001 (Abramowitz and Stegun, 26.2.19).
#[inline]
pub fn normal_below(deviations: f32) -> f32 {
    const TERMS: [f32; 6] =
        [5.383e-6, 4.88906e-5, 3.80036e-5, 3.277_626e-3, 2.114_101e-2, 4.986_735e-2];
    let size = deviations.abs().min(8.0);
    let base = TERMS.iter().fold(0.0, |sum, term| (sum + term) * size) + 1.0;
    let tail = 0.5 / squared(base, 4);
    if deviations < 0.0 { tail } else { 1.0 - tail }
}

/// `1 / (1 + e^-value)`, to within 0.0001.
#[inline]
pub fn logistic(value: f32) -> f32 {
    let part = value.abs().min(16.0) * (1.0 / 16.0);
    let growth = squared(1.0 + part * (1.0 + part * (0.5 + part * (1.0 / 6.0))), 4);
    let tail = 1.0 / (1.0 + growth);
    if value < 0.0 { tail } else { 1.0 - tail }
}

#[inline(always)]
fn squared(value: f32, times: u32) -> f32 {
    (0..times).fold(value, |value, _| value * value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curves_are_as_close_as_they_claim() {
        for value in (-400..=400).map(|step| step as f32 * 0.05) {
            let normal = 0.5 + 0.5 * libm::erff(value * std::f32::consts::FRAC_1_SQRT_2);
            assert!((normal_below(value) - normal).abs() < 1e-5, "{value}");
            let vector = crate::math::polar(3.0, value);
            assert!(
                (angle_off_x(vector) - crate::math::bearing(vector).abs()).abs() < 1e-4,
                "{value}"
            );
            assert!((logistic(value) - 1.0 / (1.0 + libm::expf(-value))).abs() < 1e-4, "{value}");
        }
    }
}
