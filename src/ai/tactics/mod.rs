//! What one player chooses to do: on the ball, and off it.

pub(crate) mod choice;
mod direct;
pub(crate) mod moves;
pub(crate) mod positioning;
pub(crate) mod pressing;
mod search;
pub(crate) mod support;
pub(crate) mod worth;

use crate::ai::context::Context;
use crate::profile::AttackStyle;
use choice::{Choices, OnBall};

/// Adds the options that the bot's style of attack sees, each with its value.
pub(crate) fn propose(cx: &Context, on_ball: &OnBall, choices: &mut Choices) {
    match cx.profile.tactics.attack {
        AttackStyle::Search | AttackStyle::Zones | AttackStyle::Novauro => {
            search::propose(cx, on_ball, choices)
        }
        AttackStyle::Direct => direct::propose(cx, on_ball, choices),
    }
}
