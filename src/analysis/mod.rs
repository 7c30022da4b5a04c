//! Batches of matches and what can be learnt from them: measures, traces, comparisons, evidence
//! for parameters, reports and tuning.

mod batch;
pub mod drills;
mod duel;
mod estimate;
mod evidence;
#[doc(hidden)]
pub mod experiments;
mod likeness;
mod measures;
mod plays;
mod report;
mod rungs;
mod scene;
mod sheet;
#[doc(hidden)]
pub mod soak;
mod stall;
pub mod standards;
mod stats;
mod summary;
mod survey;
mod tally;
mod trace;
pub mod tune;
#[doc(hidden)]
pub mod wording;

pub use batch::{Extras, Interrupted, Outcome, Workers};
pub use duel::{CONFIDENCE, Comparison, Duel, Series};
pub use estimate::{Estimate, Quotient, Sample};
pub use evidence::{Evidence, Trial};
pub use likeness::Likenesses;
pub use measures::{Deeds, Scored, Stall};
pub use report::Report;
pub use rungs::RungCounts;
pub use scene::{FRAME_TICKS, Scene};
pub use sheet::{Sheet, Stat, Total, Totals};
pub use stats::statistics;
pub use summary::{Mishap, Moment, Summary};
pub use survey::Survey;
pub use tally::{Figures, Tally};
pub use trace::Trace;
