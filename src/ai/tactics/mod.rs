//! What one player chooses to do: on the ball, and off it.

pub(crate) mod choice;
mod delivery;
mod direct;
mod follow_up;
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
mod support;
pub(crate) mod worth;
pub(crate) mod zones;

use crate::ai::context::Context;
use crate::ai::intent::Job;
use crate::ai::perception::Meeting;
use crate::ai::roster::Roster;
use crate::ai::skills::travel::Pace;
use crate::ai::team::{Plan, Possession};
use crate::explain::Notes;
use crate::math::{Dice, Vec2};
use crate::model::Role;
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

/// Whether the bot's style sends it for a ball that the team has sent another for.
#[inline]
pub(crate) fn challenges(cx: &Context, roster: &Roster, plan: &Plan, meeting: &Meeting) -> bool {
    cx.profile.tactics.attack == AttackStyle::Novauro
        && novauro::challenges(cx, roster, plan, meeting)
}

/// What the bot's style has it do about its `post`, given where it is already `offering`.
#[inline]
pub(crate) fn wait_near(
    cx: &Context,
    roster: &Roster,
    plan: &Plan,
    (post, offering): (Vec2, Option<Vec2>),
    dice: &mut Dice,
) -> (Job, Vec2, Pace) {
    let attacking = plan.possession == Possession::Ours;
    match cx.profile.tactics.attack {
        AttackStyle::Novauro => {
            let pace = if attacking { Pace::Easy } else { Pace::Hurry };
            (Job::Hold, novauro::off_ball_spot(cx, roster, plan, post), pace)
        }
        AttackStyle::Search
            if attacking
                && cx.place.role != Role::Defender
                && post.distance(plan.focus) < support::SUPPORT_RANGE =>
        {
            (Job::Offer, support::offer(cx, plan.focus, post, offering, dice), Pace::Easy)
        }
        _ => (Job::Hold, post, Pace::Easy),
    }
}
