//! What reading a character or a weapon adds to reading any file.

use super::{CastError, TICK_HZ};
use crate::math::{Seconds, Ticks};
pub use crate::reading::{Checked, Fault, name, number, one_of, parse, span, version, within};
use std::ops::RangeInclusive;

impl Fault {
    pub fn in_file(self, file: &str) -> CastError {
        CastError { file: file.into(), field: self.field, problem: self.problem }
    }
}

/// A duration as the nearest number of ticks. Only 0 seconds becomes 0 ticks.
pub fn ticks(field: &str, value: Seconds, allowed: RangeInclusive<Seconds>) -> Checked<Ticks> {
    let ticks = (number(field, value, allowed)? * f32::from(TICK_HZ)).round() as Ticks;
    Ok(ticks.max(Ticks::from(value > 0.0)))
}
