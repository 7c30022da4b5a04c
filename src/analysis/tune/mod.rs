//! Searches for a stronger profile or scheme.
//!
//! A [`Subject`] turns a list of numbers into a team. The [`Tuner`] moves those numbers with
//! CMA-ES and judges them by matches.

mod profile;
mod scheme;
mod search;

pub use profile::ProfileSubject;
pub use scheme::SchemeSubject;
pub use search::{Progress, Tuner};

use crate::runner::Plan;

/// Something about the home team that can be tuned.
pub trait Subject: Sync {
    /// What can be turned.
    fn dials(&self) -> &[Dial];

    /// `plan` with home's dials moved by `shifts`, each a share of its dial's range.
    fn applied(&self, plan: &Plan, shifts: &[f64]) -> Plan;

    /// The key, old value and new value of each dial that `shifts` changes.
    fn changes(&self, shifts: &[f64]) -> Vec<(&str, f32, f32)> {
        let dials = self.dials().iter().zip(shifts);
        let values = dials.map(|(dial, &shift)| (dial.key.as_str(), dial.start, dial.moved(shift)));
        values.filter(|(_, old, new)| old != new).collect()
    }
}

/// One number that can be tuned.
#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    /// Its name, in parts joined by dots.
    pub key: String,
    /// Its value at the start.
    pub start: f32,
    /// The lowest that it may go.
    pub min: f32,
    /// The highest.
    pub max: f32,
    /// Values are whole numbers of this many parts to the unit.
    pub parts: f32,
}

impl Dial {
    /// Its value when moved by `shift`, a share of its range.
    pub fn moved(&self, shift: f64) -> f32 {
        self.moved_from(self.start, shift)
    }

    fn moved_from(&self, start: f32, shift: f64) -> f32 {
        if shift == 0.0 {
            return start;
        }
        let value = start + shift as f32 * (self.max - self.min);
        ((value * self.parts).round() / self.parts).clamp(self.min, self.max)
    }

    /// How far `shift` would take it past either end, as a share of its range.
    fn overshoot(&self, shift: f64) -> f64 {
        let share = f64::from((self.start - self.min) / (self.max - self.min)) + shift;
        (share - share.clamp(0.0, 1.0)).abs()
    }
}
