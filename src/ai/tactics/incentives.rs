//! What the look-ahead adds to an option's value for reasons other than where the ball ends up.

use super::choice::{Choice, OnBall, Purpose};
use crate::ai::context::Context;
use crate::ai::skills::aim::Aim;
use crate::ai::skills::ball_work::Play;
use crate::math::{Seconds, smooth_step};

/// With a rival this near, the bot looks for a way past them.
pub(super) const CHALLENGED: Seconds = 0.6;
/// What a mood adds to the options that suit it.
pub(super) const INCLINATION: f32 = 0.004;
/// What a sure pass gains if it was called for, or goes to a person, and loses if they are idle.
const CALLED_FOR: f32 = 0.6;
const TO_A_PERSON: f32 = 0.08;
const IDLE_PERSON: f32 = 0.1;
/// What it costs a keeper to carry the ball a metre outside their point.
const KEEPER_ASTRAY: f32 = 0.03;
/// What a lob gains at the highest `lob_bias`.
pub(super) const LOBBING: f32 = 0.15;

/// What the bot's mood, its place and its standing intent add to an option's value.
#[inline]
pub(super) fn incentive(cx: &Context, on_ball: &OnBall, choice: &Choice) -> f32 {
    let lean = |yes: bool| if yes { INCLINATION } else { -INCLINATION };
    let mut gain = match choice.purpose {
        Purpose::Pass(mate) => {
            let person = on_ball.roster.seat(mate).and_then(|seat| seat.person);
            let called = cx.picture.mate(mate).is_some_and(|mate| mate.calling);
            let favour = match person {
                _ if called => CALLED_FOR,
                Some(person) if person.idle => -IDLE_PERSON,
                Some(_) => TO_A_PERSON * cx.profile.team.human_pass_bias,
                None => 0.0,
            };
            lean(on_ball.mood.passes)
                + pass_bonus(cx) * choice.value.abs()
                + favour * choice.chance * choice.chance
        }
        Purpose::Carry => {
            let astray =
                cx.place.zone.map_or(0.0, |zone| zone.clamp(choice.end).distance(choice.end));
            let retreat = (choice.end.distance(cx.field.theirs)
                - on_ball.mood.nearest
                - cx.weights.free_retreat)
                .max(0.0);
            lean(on_ball.mood.dribbles)
                - cx.weights.retreat * retreat
                - astray
                    * cx.profile.team.zone_discipline
                    * if cx.place.keeper { KEEPER_ASTRAY } else { cx.weights.astray }
        }
        Purpose::Shot | Purpose::Clear => 0.0,
    };
    if matches!(choice.play, Play::Strike(_)) {
        gain += cx.weights.knock
            * (1.0 - smooth_step(0.0, CHALLENGED, on_ball.pressure - cx.weights.grace));
    }
    if matches!(choice.play, Play::Strike(Aim::Lob { .. })) {
        gain += LOBBING * cx.profile.ball.lob_bias;
    }
    let same = |current: &Choice| {
        current.purpose == choice.purpose
            && current.play.heading(on_ball.spot()).dot(choice.play.heading(on_ball.spot())) > 0.96
    };
    gain + if on_ball.current.is_some_and(same) { cx.weights.loyalty } else { 0.0 }
}

/// The share of its value that a pass gains by moving the ball about: most on a short, bare pitch,
/// where there is no other way through.
#[inline]
pub(super) fn pass_bonus(cx: &Context) -> f32 {
    let share = (cx.weights.snug_length / cx.field.length()).min(1.0);
    let open = cx.briefing.clear_pitch || cx.field.is_side_view();
    if open { cx.weights.pass_bonus * (share * share) * (share * share) } else { 0.0 }
}
