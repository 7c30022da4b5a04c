//! Football, basketball and fighting bots for party brawlers.
//!
//! The bots see what the screen shows and press what a person would press, so they work with any
//! engine and physics. With `default-features = false` this crate is the bots alone.
//!
//! 1. Declare your game in a [`Setup`](model::Setup), and bake it into a [`Briefing`](ai::Briefing).
//! 2. Make a [`TeamAi`](ai::TeamAi) for each side that has bots.
//! 3. Each tick, show it an [`Observation`](model::Observation) and apply the
//!    [`Output`](model::Output)s as you would a gamepad.
//! 4. Run a [`conformance`] check to learn where the declaration is wrong.
//!
//! ```
//! use critterball::ai::{Briefing, Member, TeamAi};
//! use critterball::explain::Notes;
//! use critterball::math::{Span, Vec3, vec3};
//! use critterball::model::*;
//!
//! let launch = Launch::forwards(Span::new(0.0, 0.3), Span::new(6.0, 20.0));
//! let kick = MoveSpec::new("kick", AttackButton::Light, launch);
//! let mole = Kit::new("mole", Body::default(), vec![kick]);
//! let arena = Arena::floor(30.0, 18.0).with_goals(6.0, 2.4);
//! let briefing = Briefing::new(Setup::new(60, arena, vec![mole]))?;
//!
//! let (id, kit) = (FighterId(0), KitId(0));
//! let mut bots = TeamAi::new(briefing, Team::Home, &[Member::bot(id, kit)], 1)?;
//!
//! let fighters = [FighterView::standing(id, Team::Home, kit, vec3(5.0, 9.0, 0.0))];
//! let ball = Some(BallState { position: vec3(15.0, 9.0, 0.22), velocity: Vec3::ZERO });
//! let mut pad = Input::default();
//! for tick in 0..30 {
//!     let seen = Observation { tick, ball, fighters: &fighters, ..Observation::default() };
//!     pad = bots.tick(&seen, &mut Notes::default())[0].input;
//!     // Your game moves its players here.
//! }
//! assert!(pad.tilt().x > 0.5, "the bot makes for the ball");
//!
//! // The bots' whole state is a value: keep a clone to roll back to.
//! let saved = bots.clone();
//! # Ok::<(), SetupError>(())
//! ```
//!
//! Units are metres, seconds and radians. `x` runs along the pitch, `y` across it and `z` up.
//! The bots use no clock, thread or global, and the same seed and observations give the same
//! inputs.
//!
//! | Feature | Adds |
//! |---|---|
//! | none | [`ai`], [`model`], [`profile`], [`motion`], [`conformance`], [`explain`] |
//! | `sim` | our brawler, its characters and the match loop |
//! | `tiled` | levels from Tiled maps |
//! | `analysis` | batches, statistics, comparisons and tuning |
//! | `cli`, `game` (default) | the `critterball` program and its window |

pub mod ai;
#[cfg(feature = "analysis")]
pub mod analysis;
#[cfg(feature = "sim")]
pub mod cast;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod conformance;
pub mod explain;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod game;
#[cfg(feature = "tiled")]
pub mod level;
pub mod math;
pub mod model;
pub mod motion;
pub mod profile;
mod reading;
#[cfg(feature = "sim")]
pub mod runner;
#[cfg(feature = "sim")]
pub mod sim;
#[doc(hidden)]
pub mod text;
