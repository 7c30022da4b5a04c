//! Personalities: the probabilities and switches that drive a bot.
//!
//! A [`Personality`] is loaded from sparse JSON and holds a finished [`Profile`] for each sport
//! and role. This module opens no files: a [`Source`] supplies their text.

#[cfg(feature = "analysis")]
mod edit;
mod error;
mod file;
mod layer;
mod params;
mod personality;
mod playbook;
mod schema;
mod setting;
mod source;
mod strike_set;
mod tactics;

#[cfg(feature = "analysis")]
pub use edit::{blank_file, edited};
pub use error::{Problem, ProfileError};
pub use file::MAX_FILE_BYTES;
pub use layer::{Layer, Origin, Scope, Sports};
pub use params::{
    Ball, Combos, Company, Defence, Direction, GROUPS, Group, Movement, Param, Routes, Skill,
    Stage, Strikes, Targeting, Teamwork, Unit, Weapons, params,
};
pub use personality::Personality;
pub use playbook::Playbook;
pub(crate) use playbook::{BallKind, Landmark, MAX_PLAYS, Run, SetPlay, Step, Trigger, Until};
pub use schema::schema;
pub use setting::{Key, Setting};
pub use source::{BASE, DIFFICULTIES, PERSONALITIES, Source, SourceFile, built_ins};
pub use strike_set::{StrikeList, StrikeSet};
pub use tactics::{
    AttackStyle, Coordination, KeeperStyle, Perception, SWITCHES, Switch, Tactics, Talk,
};

/// The final values that drive one bot in one sport and role.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// Whom it goes after.
    pub targeting: Targeting,
    /// Which strikes it throws.
    pub strikes: Strikes,
    /// How it strings them together.
    pub combos: Combos,
    /// How it uses weapons.
    pub weapons: Weapons,
    /// How it moves in a fight.
    pub movement: Movement,
    /// How it keeps from being hurt.
    pub defence: Defence,
    /// How it finds its way.
    pub routes: Routes,
    /// What it does with the ball.
    pub ball: Ball,
    /// How it plays with team-mates.
    pub team: Teamwork,
    /// Its difficulty.
    pub skill: Skill,
    /// Which layers of the AI it uses.
    pub tactics: Tactics,
    /// The strikes that it may use: all of them when `tactics.role_strikes` is false.
    pub strike_set: StrikeSet,
}
