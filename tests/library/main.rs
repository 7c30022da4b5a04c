//! The crate as another game's programmer uses it.

#[cfg(feature = "analysis")]
mod conformance;
#[cfg(feature = "analysis")]
mod json_fuzz;
#[cfg(feature = "analysis")]
mod rough_hosts;
mod validation;
