//! Keeping goal: where to stand, and how to stop a shot.

mod save;
mod styles;

pub(crate) use save::{Answer, use_hands};

use crate::ai::context::Context;
use crate::ai::field::Field;
use crate::ai::perception::Fate;
use crate::math::{Metres, Seconds, Vec2, vec2};
use crate::model::{Goal, Mouth};
use crate::profile::KeeperStyle;
use styles::Markings;

/// How far in front of a hoop, or of a goal in the side view, its keeper stands.
const DOORSTEP: Metres = 1.1;
/// Any nearer the line, a ball could be in before it is in reach.
const OFF_THE_LINE: Metres = 0.7;
/// A player this near the ball may turn it at any moment.
const AT_THE_BALL: Metres = 2.0;
/// The slope at which the flattest lob over a keeper leaves the floor.
const FLATTEST_LOB: f32 = 0.55;
/// What a keeper loses in turning round and getting up to speed.
const TURNING_BACK: Seconds = 0.4;

/// Whether the ball is on its way into the bot's goal or hoop.
#[inline]
pub(crate) fn faces_shot(cx: &Context) -> bool {
    cx.picture.path.fate() == Some(Fate::Beats(cx.field.team))
}

/// Whether a keeper should drop everything and get their hands to the ball.
pub(crate) fn must_save(cx: &Context) -> bool {
    let wide_shot = || {
        cx.profile.tactics.keeper == KeeperStyle::Cmunited
            && cx.picture.last_play.is_some_and(|play| play.team != cx.me.team)
            && open_goal(cx).is_some_and(|goal| {
                let ball = from_goal(cx.field, cx.ball().position.truncate());
                markings(cx, &goal).is_shot(ball, roll(cx))
            })
    };
    cx.kit.hands.is_some()
        && cx.picture.last_play.is_none_or(|play| play.player != cx.me.id)
        && (faces_shot(cx) || wide_shot())
}

/// Where to wait, in the keeper's own style and inside their sport point.
pub(crate) fn guard_spot(cx: &Context) -> Vec2 {
    let ball = from_goal(cx.field, cx.ball().position.truncate());
    let spot = match open_goal(cx) {
        None => ball.with_x(ball.x.max(DOORSTEP)).normalize() * DOORSTEP,
        Some(goal) => {
            let ball = ball.with_x(ball.x.max(OFF_THE_LINE));
            let (markings, farthest) = (markings(cx, &goal), lob_proof_depth(cx, ball.length()));
            let spot = match cx.profile.tactics.keeper {
                KeeperStyle::Portugal => {
                    let loose = !is_attended(cx);
                    markings.portugal(ball, if loose { roll(cx) } else { Vec2::ZERO }, farthest)
                }
                KeeperStyle::Cmunited => markings.cmunited(ball, farthest),
                KeeperStyle::Trilearn => markings.trilearn(ball, farthest),
            };
            spot.with_x(spot.x.max(OFF_THE_LINE))
        }
    };
    let spot = cx.field.own + vec2(spot.x * cx.field.forwards, spot.y);
    cx.place.zone.map_or(spot, |zone| zone.grown(-0.4).clamp(spot))
}

/// The bot's own goal, if it has a width to cover.
fn open_goal(cx: &Context) -> Option<Goal> {
    match cx.field.own_target?.mouth {
        Mouth::Goal(goal) if !cx.field.is_side_view() => Some(goal),
        _ => None,
    }
}

fn markings(cx: &Context, goal: &Goal) -> Markings {
    Markings::scaled(cx.field.pitch.size(), goal.posts.size())
}

/// `spot` as seen from the middle of the team's goal, with +x into the pitch.
fn from_goal(field: &Field, spot: Vec2) -> Vec2 {
    (spot - field.own) * vec2(field.forwards, 1.0)
}

/// How far the ball has yet to roll, in the same frame.
fn roll(cx: &Context) -> Vec2 {
    let velocity = cx.ball().velocity.truncate() * vec2(cx.field.forwards, 1.0);
    styles::whole_roll(velocity, cx.briefing.setup.ball.roll_drag.max(0.01))
}

fn is_attended(cx: &Context) -> bool {
    let ball = cx.ball().position.truncate();
    let mut players = cx.picture.rivals.iter().chain(&cx.picture.mates);
    players.any(|player| player.spot().distance_squared(ball) < AT_THE_BALL * AT_THE_BALL)
}

/// The farthest from goal that the keeper can stand and still get back under a lob from `range`.
fn lob_proof_depth(cx: &Context, range: Metres) -> Metres {
    let flight = (2.0 * range * FLATTEST_LOB / cx.briefing.setup.ball.gravity).sqrt();
    let running = flight - cx.profile.skill.reaction_s - TURNING_BACK;
    (running * cx.kit.body.run_speed).max(1.5)
}
