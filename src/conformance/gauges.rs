//! Turns noisy samples into verdicts.

use super::quantity::Quantity;
use super::{Reading, Verdict};
use crate::model::Setup;
use std::collections::BTreeMap;

/// Each quantity keeps this many of its latest samples.
const KEPT: usize = 1000;
/// Fewer samples than this prove nothing.
const ENOUGH: usize = 5;
/// The share by which a measurement may differ from its declaration.
const TOLERANCE: f32 = 0.04;

#[derive(Clone, Debug, Default)]
pub(super) struct Gauges(BTreeMap<Quantity, Gauge>);

#[derive(Clone, Debug, Default)]
struct Gauge {
    samples: Vec<Sample>,
    taken: usize,
}

#[derive(Clone, Copy, Debug)]
struct Sample {
    declared: f32,
    measured: f32,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// The quantity itself.
    Value,
    /// A value that the quantity is at least, such as the distance of a hit.
    Reached,
    /// A value that it should have been at least, such as the distance of a miss.
    Missed,
}

impl Gauges {
    pub fn value(&mut self, what: Quantity, declared: f32, measured: f32) {
        self.add(what, Sample { declared, measured, kind: Kind::Value });
    }

    /// Notes an attempt at `measured` on a limit that is declared to be `declared`.
    pub fn attempt(&mut self, what: Quantity, declared: f32, measured: f32, reached: bool) {
        let kind = if reached { Kind::Reached } else { Kind::Missed };
        self.add(what, Sample { declared, measured, kind });
    }

    fn add(&mut self, what: Quantity, sample: Sample) {
        if !(sample.declared + sample.measured).is_finite() {
            return;
        }
        let gauge = self.0.entry(what).or_default();
        match gauge.samples.get_mut(gauge.taken % KEPT) {
            Some(oldest) => *oldest = sample,
            None => gauge.samples.push(sample),
        }
        gauge.taken += 1;
    }

    pub fn read(&self, what: Quantity, setup: &Setup) -> Reading {
        let (terms, (field, owner)) = (what.terms(), what.describe(setup));
        let mut samples = self.0.get(&what).map(|gauge| gauge.samples.clone()).unwrap_or_default();
        samples.sort_by(|a, b| (a.measured - a.declared).total_cmp(&(b.measured - b.declared)));
        let slack = |sample: &Sample| terms.slack.max(TOLERANCE * sample.declared.abs());
        let (typical, differs) = match samples.get(samples.len() / 2) {
            None => (None, false),
            // The median shrugs off the samples that a collision spoilt.
            Some(median) if median.kind == Kind::Value => {
                (Some(*median), (median.measured - median.declared).abs() > slack(median))
            }
            Some(any) => limit(&samples, slack(any)),
        };
        let verdict = match samples.len() {
            ..ENOUGH => Verdict::Unseen,
            _ if differs => Verdict::Differs,
            _ => Verdict::Agrees,
        };
        Reading {
            field,
            owner,
            verdict,
            declared: typical.map_or(f32::NAN, |sample| sample.declared),
            measured: typical.map_or(f32::NAN, |sample| sample.measured),
            unit: terms.unit,
            samples: samples.len(),
            effect: terms.effect,
        }
    }
}

/// The furthest attempt that worked, or else the nearest miss, and whether the limit is wrong:
/// several hits lie beyond it, or several misses lie inside it and beyond every hit.
fn limit(sorted: &[Sample], slack: f32) -> (Option<Sample>, bool) {
    let furthest = sorted.iter().rposition(|sample| sample.kind == Kind::Reached);
    let (within, beyond) = sorted.split_at(furthest.map_or(0, |index| index + 1));
    let too_far = |s: &&Sample| s.kind == Kind::Reached && s.measured > s.declared + slack;
    let too_short = |s: &&Sample| s.measured < s.declared - slack;
    let strays = within.iter().filter(too_far).count().max(beyond.iter().filter(too_short).count());
    (sorted.get(furthest.unwrap_or(0)).copied(), strays >= 3)
}
