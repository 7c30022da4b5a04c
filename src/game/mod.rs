//! The window: a television show in which animals brawl for prize money.

// Nothing drawn or heard feeds back into a match, so it need not be the same on every machine.
#![allow(clippy::disallowed_methods)]

pub mod sound;
pub mod view;
