//! Plain data that a game and the bots share: what is declared once ([`Setup`]), what is seen
//! each tick ([`Observation`]) and what a player presses ([`Input`]).
//!
//! Units are metres and seconds. `x` runs along the pitch, `y` across it and `z` up.

mod arena;
mod event;
mod ids;
mod input;
mod kit;
mod lineup;
mod observation;
mod setup;
mod stock;
mod target;
mod validation;
mod weapon;
mod zone;

pub use arena::{Arena, Boundary, Platform, Spawn, Sport, SportPoint, View};
pub use event::{Attack, Event, Surface, TouchKind};
pub use ids::{FighterId, KitId, MAX_FIGHTERS, MAX_TEAM, MoveId, PerTeam, Team, WeaponId};
pub use input::{Buttons, Callout, Input, Output};
pub use kit::{
    AttackButton, Body, Hands, Heading, Hit, Hitbox, Kit, Launch, MoveSpec, Stance, Touch,
};
pub use lineup::{Place, Role, line_up};
pub use observation::{
    Action, BallState, FighterView, HeldWeapon, ItemState, ItemView, Observation, Phase, Restart,
    RestartReason, offside_line,
};
pub use setup::{BallSpec, Setup, SetupError};
pub use target::{Goal, Hoop, Mouth, Target};
pub use weapon::{Shot, WeaponKind, WeaponSpec};
pub use zone::Zone;
