#![cfg(feature = "tiled")]
//! Reading levels.

mod shipped;
