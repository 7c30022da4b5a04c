//! A drill's figures, added up run by run.

use crate::analysis::{CONFIDENCE, Estimate, Quotient, Sample};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The values that a figure should have. An open end is infinite.
pub(super) type Target = Option<RangeInclusive<f64>>;

pub(super) fn at_least(least: f64) -> Target {
    Some(least..=f64::INFINITY)
}

pub(super) fn at_most(most: f64) -> Target {
    Some(f64::NEG_INFINITY..=most)
}

/// What one run adds to one figure.
#[derive(Clone, Debug)]
pub(super) struct Mark {
    pub label: String,
    pub target: Target,
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Reading {
    /// Whether something happened.
    Share(bool),
    /// A number to average.
    Mean(f64),
    /// Whether something happened in the scene, and in the one that it is compared with.
    Ratio(bool, bool),
}

/// A drill's figures.
#[derive(Clone, Debug, Default)]
pub struct Card(BTreeMap<String, Figure>);

/// One figure of a drill.
#[derive(Clone, Debug)]
pub struct Figure {
    /// The values that it should have, if that is laid down. An open end is infinite.
    pub target: Option<RangeInclusive<f64>>,
    /// How many runs counted towards it.
    pub count: u64,
    kind: Reading,
    sample: Sample,
    quotient: Quotient,
}

/// How a figure stands to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is on target.
    Met,
    /// It is not, but its interval reaches the target.
    Unsure,
    /// Its whole interval is off target.
    Missed,
}

impl Card {
    pub(super) fn add(&mut self, Mark { label, target, reading }: Mark) {
        let (sample, quotient) = Default::default();
        let fresh = Figure { target, count: 0, kind: reading, sample, quotient };
        let figure = self.0.entry(label).or_insert(fresh);
        figure.count += 1;
        match reading {
            Reading::Share(happened) => figure.sample.add(happened.into()),
            Reading::Mean(value) => figure.sample.add(value),
            Reading::Ratio(top, bottom) => figure.quotient.add(top.into(), bottom.into()),
        }
    }

    /// Each figure with its label, in the labels' order.
    pub fn figures(&self) -> impl Iterator<Item = (&str, &Figure)> {
        self.0.iter().map(|(label, figure)| (label.as_str(), figure))
    }

    /// The value of the figure called `label`.
    pub fn value(&self, label: &str) -> Option<f64> {
        Some(self.0.get(label)?.estimate()?.value)
    }
}

impl Figure {
    /// Its value and interval. Every figure is a share, or a difference or ratio of shares.
    pub fn estimate(&self) -> Option<Estimate> {
        match self.kind {
            Reading::Share(_) => self.sample.rate(CONFIDENCE),
            Reading::Mean(_) => self.sample.estimate(CONFIDENCE),
            Reading::Ratio(..) => self.quotient.estimate(CONFIDENCE),
        }
    }

    /// `None` if it has no target.
    pub fn verdict(&self) -> Option<Verdict> {
        /// Fewer runs than this can all go one way by luck, which makes an interval look tight.
        const ENOUGH: u64 = 30;
        let target = self.target.as_ref()?;
        let outside = |seen: Estimate| seen.high < *target.start() || seen.low > *target.end();
        Some(match self.estimate() {
            Some(seen) if target.contains(&seen.value) => Verdict::Met,
            Some(seen) if outside(seen) && self.count >= ENOUGH => Verdict::Missed,
            _ => Verdict::Unsure,
        })
    }
}
