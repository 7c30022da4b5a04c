//! Means, rates and ratios with confidence intervals, in constant memory.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};

/// A measured value and the interval that holds the true one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// The interval's lower end; infinite if too little was seen.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Estimate {
    /// Whether `value` lies outside the interval.
    pub fn excludes(&self, value: f64) -> bool {
        value < self.low || self.high < value
    }
}

/// The running mean and spread of some numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    count: f64,
    mean: f64,
    squares: f64,
}

impl Sample {
    /// Takes in one more number.
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        let offset = value - self.mean;
        self.mean += offset / self.count;
        self.squares += offset * (value - self.mean);
    }

    /// How many there were.
    pub fn count(&self) -> u64 {
        self.count as u64
    }

    /// Their mean, if there were any.
    pub fn mean(&self) -> Option<f64> {
        (self.count > 0.0).then_some(self.mean)
    }

    /// Their standard deviation, if there were two or more.
    pub fn deviation(&self) -> Option<f64> {
        (self.count > 1.0).then(|| (self.squares / (self.count - 1.0)).sqrt())
    }

    /// Their mean with Student's interval at `confidence`, such as 0.95.
    pub fn estimate(&self, confidence: f64) -> Option<Estimate> {
        let (value, margin) = (self.mean()?, margin(self.count, self.squares, confidence));
        Some(Estimate { value, low: value - margin, high: value + margin })
    }

    /// The same for numbers from 0 to 1. One imagined 0 and one imagined 1 keep a short run of
    /// equal results from looking certain.
    pub fn rate(&self, confidence: f64) -> Option<Estimate> {
        let (value, mut padded) = (self.mean()?, *self);
        padded.add(0.0);
        padded.add(1.0);
        let Estimate { low, high, .. } = padded.estimate(confidence)?;
        Some(Estimate { value, low: low.clamp(0.0, value), high: high.clamp(value, 1.0) })
    }
}

/// The ratio of two totals that are added to in pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quotient {
    top: Sample,
    bottom: Sample,
    products: f64,
}

impl Quotient {
    /// Takes in one more pair.
    pub fn add(&mut self, top: f64, bottom: f64) {
        let offset = top - self.top.mean;
        self.top.add(top);
        self.bottom.add(bottom);
        self.products += offset * (bottom - self.bottom.mean);
    }

    /// How many pairs there were.
    pub fn count(&self) -> u64 {
        self.top.count()
    }

    /// The means of the tops and of the bottoms, if there were any.
    pub fn means(&self) -> Option<(f64, f64)> {
        self.top.mean().zip(self.bottom.mean())
    }

    /// The ratio, unless the bottom is zero.
    pub fn value(&self) -> Option<f64> {
        (self.bottom.mean != 0.0).then(|| self.top.mean / self.bottom.mean)
    }

    /// The ratio with its interval by the delta method. Neither total may be negative.
    pub fn estimate(&self, confidence: f64) -> Option<Estimate> {
        let value = self.value()?;
        let squares =
            self.top.squares - 2.0 * value * self.products + value * value * self.bottom.squares;
        let margin = margin(self.top.count, squares.max(0.0), confidence) / self.bottom.mean;
        Some(Estimate { value, low: (value - margin).max(0.0), high: value + margin })
    }
}

/// How far one ratio of totals is above another that is measured alongside it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Gap {
    count: f64,
    /// Of the first top and bottom, and then the second.
    means: [f64; 4],
    /// The summed products of their offsets.
    products: [[f64; 4]; 4],
}

impl Gap {
    pub fn add(&mut self, values: [f64; 4]) {
        self.count += 1.0;
        let offsets: [f64; 4] = std::array::from_fn(|i| values[i] - self.means[i]);
        for (i, offset) in offsets.into_iter().enumerate() {
            self.means[i] += offset / self.count;
            let share = offset * (1.0 - 1.0 / self.count);
            self.products[i].iter_mut().zip(offsets).for_each(|(sum, other)| *sum += share * other);
        }
    }

    /// The difference with its interval by the delta method, unless a bottom is zero.
    pub fn estimate(&self, confidence: f64) -> Option<Estimate> {
        let [top, bottom, other_top, other_bottom] = self.means;
        let (first, second) = (top / bottom, other_top / other_bottom);
        let slopes = [1.0 / bottom, -first / bottom, -1.0 / other_bottom, second / other_bottom];
        let pairs = (0..4).flat_map(|i| (0..4).map(move |j| (i, j)));
        let squares: f64 = pairs.map(|(i, j)| slopes[i] * slopes[j] * self.products[i][j]).sum();
        let (value, margin) = (first - second, margin(self.count, squares.max(0.0), confidence));
        value.is_finite().then_some(Estimate { value, low: value - margin, high: value + margin })
    }
}

/// Half the width of the interval round a mean, given the summed squares of offsets from it.
fn margin(count: f64, squares: f64, confidence: f64) -> f64 {
    StudentsT::new(0.0, 1.0, count - 1.0).map_or(f64::INFINITY, |student| {
        student.inverse_cdf(0.5 + confidence / 2.0) * (squares / (count - 1.0) / count).sqrt()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Dice;

    #[test]
    fn the_interval_matches_a_table_of_students_t() {
        let mut sample = Sample::default();
        [1.0, 2.0, 3.0, 4.0, 5.0].into_iter().for_each(|value| sample.add(value));
        let estimate = sample.estimate(0.95).unwrap();
        assert!((estimate.high - 3.0 - 2.776 * 0.5_f64.sqrt()).abs() < 1e-3);
    }

    #[test]
    fn two_straight_wins_prove_nothing() {
        let mut sample = Sample::default();
        sample.add(1.0);
        assert_eq!(sample.estimate(0.95).unwrap().high, f64::INFINITY);
        sample.add(1.0);
        assert!(!sample.rate(0.95).unwrap().excludes(0.5));
    }

    #[test]
    fn intervals_hold_the_truth_as_often_as_they_claim() {
        let mut dice = Dice::new(1, 0);
        let (mut rate_misses, mut ratio_misses, mut gap_misses) = (0, 0, 0);
        for _ in 0..1000 {
            let (mut wins, mut scores) = (Sample::default(), Quotient::default());
            let mut shares = Gap::default();
            for _ in 0..100 {
                wins.add(f64::from(dice.chance(0.5)));
                let pace = f64::from(dice.between(1.0, 3.0));
                scores.add(pace * 4.0 * f64::from(dice.unit()), pace);
                let [ours, theirs] = [3.0, 1.0].map(|most| most * f64::from(dice.unit()));
                shares.add([ours * pace, pace, theirs * pace * pace, pace * pace]);
            }
            rate_misses += u32::from(wins.rate(0.95).unwrap().excludes(0.5));
            ratio_misses += u32::from(scores.estimate(0.95).unwrap().excludes(2.0));
            gap_misses += u32::from(shares.estimate(0.95).unwrap().excludes(1.0));
        }
        assert!((20..80).contains(&rate_misses), "{rate_misses}");
        assert!((20..80).contains(&ratio_misses), "{ratio_misses}");
        assert!((20..80).contains(&gap_misses), "{gap_misses}");
    }
}
