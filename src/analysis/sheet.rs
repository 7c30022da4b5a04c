//! Named figures from one match, and their totals over many.

use super::{Quotient, Sample};

/// One named figure from one match: `top / bottom`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stat {
    /// Its name in output.
    pub name: &'static str,
    /// What it counts, in one line.
    pub meaning: &'static str,
    /// What was counted.
    pub top: f64,
    /// What it is a share or mean of; 1 for a plain count.
    pub bottom: f64,
}

impl Stat {
    /// The figure, unless the match gave no occasion for it.
    pub fn value(&self) -> Option<f64> {
        (self.bottom > 0.0).then(|| self.top / self.bottom)
    }
}

/// The figures of one team or player from one match. Every match lists them in the same order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    stats: Vec<Stat>,
    minutes: f64,
}

impl Sheet {
    pub(super) fn new(minutes: f64) -> Self {
        Self { stats: Vec::new(), minutes }
    }

    /// Every figure.
    pub fn stats(&self) -> &[Stat] {
        &self.stats
    }

    /// The figure called `name`, if there is one and the match gave occasion for it.
    pub fn get(&self, name: &str) -> Option<f64> {
        self.stats.iter().find(|stat| stat.name == name)?.value()
    }

    pub(super) fn ratio(
        &mut self,
        name: &'static str,
        meaning: &'static str,
        top: impl Into<f64>,
        bottom: impl Into<f64>,
    ) {
        self.stats.push(Stat { name, meaning, top: top.into(), bottom: bottom.into() });
    }

    pub(super) fn count(&mut self, name: &'static str, meaning: &'static str, n: impl Into<f64>) {
        self.ratio(name, meaning, n, 1);
    }

    pub(super) fn per_minute(
        &mut self,
        name: &'static str,
        meaning: &'static str,
        count: impl Into<f64>,
    ) {
        self.ratio(name, meaning, count, self.minutes);
    }

    pub(super) fn mean(&mut self, name: &'static str, meaning: &'static str, mean: Mean) {
        self.ratio(name, meaning, mean.sum, mean.count);
    }
}

/// A mean within one match. A mean of booleans is a share.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Mean {
    pub sum: f64,
    pub count: u32,
}

impl Mean {
    #[inline]
    pub fn add(&mut self, value: impl Into<f64>) {
        self.sum += value.into();
        self.count += 1;
    }

    pub fn joined(self, other: Mean) -> Mean {
        Mean { sum: self.sum + other.sum, count: self.count + other.count }
    }
}

/// One named figure over many matches.
#[derive(Clone, Debug, PartialEq)]
pub struct Total {
    /// Its name in output.
    pub name: &'static str,
    /// What it counts.
    pub meaning: &'static str,
    /// Its value in each match that gave occasion for it.
    pub per_match: Sample,
    /// Its value with all the matches taken as one.
    pub pooled: Quotient,
}

/// [`Sheet`]s added up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals(Vec<Total>);

impl Totals {
    /// Takes in one more match.
    pub fn add(&mut self, sheet: &Sheet) {
        if self.0.is_empty() {
            self.0.extend(sheet.stats.iter().map(|&Stat { name, meaning, .. }| Total {
                name,
                meaning,
                per_match: Sample::default(),
                pooled: Quotient::default(),
            }));
        }
        for (total, stat) in self.0.iter_mut().zip(&sheet.stats) {
            total.pooled.add(stat.top, stat.bottom);
            if let Some(value) = stat.value() {
                total.per_match.add(value);
            }
        }
    }

    /// Every figure.
    pub fn all(&self) -> &[Total] {
        &self.0
    }

    /// The figure called `name`.
    pub fn get(&self, name: &str) -> Option<&Total> {
        self.0.iter().find(|total| total.name == name)
    }

    /// The pooled value of the figure called `name`.
    pub fn pooled(&self, name: &str) -> Option<f64> {
        self.get(name)?.pooled.value()
    }
}
