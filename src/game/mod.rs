//! The window: menus, devices, the designer's bench and the replay viewer. It holds no rules and
//! makes no decisions for bots.
//!
//! Any match of the [`runner`](crate::runner) can be opened in it:
//!
//! ```no_run
//! use critterball::game::{self, Opening, Session};
//! use critterball::runner::{Change, MatchRequest};
//!
//! let mut scene = MatchRequest::new("yard", 2).fixture()?.start(1);
//! scene.apply(Change::GoLive)?;
//! game::open(Opening::of(Session::prepared(scene, &[])))?;
//! # Ok::<(), anyhow::Error>(())
//! ```

// Nothing drawn feeds back into a match, so the platform's trigonometry is good enough.
#![allow(clippy::disallowed_methods)]

mod app;
mod backdrop;
mod bench;
mod catalogue;
mod controls;
mod highlight;
mod menu;
mod monitor;
mod narrator;
mod pace;
mod party;
mod programme;
mod screens;
mod session;
mod settings;
mod show;
mod sound;
mod summary;
pub mod view;
mod viewer;
mod window;

pub use party::MAX_PEOPLE;
pub use session::Session;
pub use window::{Opening, open};
