//! What one player chooses to do: on the ball, and off it.

pub(crate) mod choice;
mod delivery;
mod direct;
mod incentives;
pub(crate) mod moves;
pub(crate) mod novauro;
mod obstruction;
pub(crate) mod order;
pub(crate) mod positioning;
pub(crate) mod pressing;
pub(crate) mod repertoire;
mod search;
pub(crate) mod style;
pub(crate) mod support;
pub(crate) mod worth;
pub(crate) mod zones;

use crate::ai::context::Context;
use crate::explain::Notes;
use crate::profile::AttackStyle;
use choice::{Choices, OnBall};

/// Adds the options that the bot's style of attack sees, each with its value.
pub(crate) fn propose(cx: &Context, on_ball: &OnBall, choices: &mut Choices, notes: &mut Notes) {
    match cx.profile.tactics.attack {
        AttackStyle::Search => search::propose(cx, on_ball, choices),
        AttackStyle::Zones => zones::propose(cx, on_ball, choices, notes),
        AttackStyle::Novauro => novauro::propose(cx, on_ball, choices, notes),
        AttackStyle::Direct => direct::propose(cx, on_ball, choices),
    }
}
