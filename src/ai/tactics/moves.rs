//! The plays that every style of attack is made of, each judged on the one value scale.

use super::choice::{Choice, OnBall, Purpose};
pub(crate) use super::delivery::{Delivery, LOB_DESCENT, lobbed, lobbed_at, rolled, struck};
use super::delivery::{striking_time, turning_time};
pub(crate) use super::obstruction::is_unobstructed;
use super::worth::{gamble, ground, keeping, losing};
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::skills::aim::Aim;
use crate::ai::skills::ball_work::Play;
use crate::ai::skills::flight::Flight;
use crate::ai::skills::kick::launch_speed;
use crate::ai::skills::own_goal::rolls_home;
use crate::ai::skills::shot::best_shot;
use crate::math::{Seconds, Speed, Vec2, smooth_step, vec2};
use crate::model::{Phase, RestartReason};
use glam::FloatExt;

/// How fast a pass should arrive: easy to trap, and hard to cut out.
pub(crate) const NORMAL_PASS: Speed = 8.0;
pub(crate) const FAST_PASS: Speed = 11.5;
/// Dribbling directions as turns from the way to the target, the gentlest first.
pub(super) const TURNS: [&[Vec2]; 5] = [
    &[vec2(1.0, 0.0)],
    &[vec2(0.82, 0.572), vec2(0.82, -0.572)],
    &[vec2(0.342, 0.94), vec2(0.342, -0.94)],
    &[vec2(-0.259, 0.966), vec2(-0.259, -0.966)],
    &[vec2(-0.866, 0.5), vec2(-0.866, -0.5)],
];
pub(super) const SIDE_TURNS: [&[Vec2]; 2] = [&[Vec2::X], &[Vec2::NEG_X]];
/// The chance that a pass goes astray unopposed, for each metre and each degree of aiming error.
const PASS_RISK: f32 = 0.0004;
const LOB_RISK: f32 = 0.0015;
/// The same chance for a ball that is knocked on for oneself.
const SELF_PASS_RISK: f32 = 0.05;

/// Whether a pass to `mate` would be called offside.
#[inline]
pub(crate) fn is_offside(cx: &Context, mate: &Player) -> bool {
    let exempt =
        matches!(cx.seen.phase, Phase::Taking(restart) if restart.reason != RestartReason::Offside);
    !exempt
        && cx.field.depth(mate.spot() + mate.runner.velocity * 0.15)
            > cx.picture.offside_depth - 0.1
}

/// `delivery` as a pass to `mate`, unless they cannot be there for it.
#[inline]
pub(crate) fn pass(
    cx: &Context,
    on_ball: &OnBall,
    mate: &Player,
    delivery: Delivery,
    name: &'static str,
) -> Option<Choice> {
    let mut flight = delivery.flight;
    let end = flight.spot_at(flight.length);
    let time = delivery.set_up + flight.time();
    if mate.runner.time_to(end) > on_ball.wait + time + 0.05 || !cx.field.pitch.contains(end) {
        return None;
    }
    // The receiver meets it an arm's length early.
    flight.length = (flight.length - mate.runner.reach * 0.8).max(0.5);
    let risk = if flight.overhead.is_some() { LOB_RISK } else { PASS_RISK };
    let wayward = flight.length * cx.profile.skill.aim_error_deg * risk;
    let Outcome { chance, worth, value } = outcome(
        cx,
        on_ball,
        &Delivery { flight, ..delivery },
        (1.0 - wayward).max(0.1),
        end,
        time,
    )?;
    Some(Choice {
        play: delivery.play,
        purpose: Purpose::Pass(mate.id),
        name,
        end,
        chance,
        time,
        worth,
        value,
    })
}

/// The parts of a [`Choice`] that its rivals decide.
struct Outcome {
    chance: f32,
    worth: f32,
    value: f32,
}

/// How `delivery` fares at leaving the team with the ball at `end` in `time`. `skill` is its
/// chance with no rivals about. `None` if it is hopeless.
#[inline]
fn outcome(
    cx: &Context,
    on_ball: &OnBall,
    delivery: &Delivery,
    skill: f32,
    end: Vec2,
    time: Seconds,
) -> Option<Outcome> {
    let flight = &delivery.flight;
    let (released, safety) = (delivery.is_released(cx, on_ball), flight.safety(&cx.picture.pack));
    let Some(high) = flight.overhead else {
        let (chance, midway) = (released * safety * skill, flight.spot_at(flight.length * 0.5));
        return (chance > on_ball.hopeless).then(|| {
            let worth = keeping(cx, end, time);
            Outcome { chance, worth, value: gamble(cx, chance, worth, midway) }
        });
    };
    // A ball that gets over the near rivals can only be lost where it lands, and is fought for there.
    let climb = Flight { length: high.min.min(flight.length), overhead: None, ..*flight };
    let away = climb.safety(&cx.picture.pack).max(safety);
    let won = skill * cx.weights.dropping_ball.lerp(1.0, safety / away.max(0.01));
    let worth = keeping(cx, end, time);
    let value = gamble(cx, released * away, gamble(cx, won, worth, end), flight.from);
    Some(Outcome { chance: released * away * won, worth, value })
}

/// The value of passing on to `spot`, where the ball is worth `worth`, once `first` has come off.
#[inline]
pub(crate) fn onward_pass(cx: &Context, first: &Choice, spot: Vec2, worth: f32) -> f32 {
    let drag = cx.briefing.setup.ball.roll_drag;
    let speed = launch_speed(first.end.distance(spot), NORMAL_PASS, drag);
    let strength = cx.kit.touch.map_or(speed, |touch| touch.strength);
    let flight = Flight::rolling(first.end, spot, speed.min(strength), drag).after(first.time);
    gamble(cx, flight.safety(&cx.picture.pack) * 0.9, worth, first.end)
}

/// `delivery` as a ball that the bot runs on to: running with the ball, or outplaying a rival.
pub(crate) fn self_pass(
    cx: &Context,
    on_ball: &OnBall,
    delivery: Delivery,
    name: &'static str,
) -> Option<Choice> {
    let flight = delivery.flight;
    let end = flight.spot_at(flight.length);
    if !cx.field.pitch.grown(-0.5).contains(end) {
        return None;
    }
    let run = flight.length / cx.kit.body.run_speed
        + if matches!(delivery.play, Play::Strike(_)) { 0.25 } else { 0.05 };
    let time = delivery.set_up + flight.time().max(run);
    let race = Flight {
        speed: flight.speed.min(flight.length / run + flight.drag * flight.length / 2.0),
        ..flight
    };
    let race = Delivery { flight: race, ..delivery };
    let Outcome { chance, worth, value } =
        outcome(cx, on_ball, &race, 1.0 - SELF_PASS_RISK, end, time)?;
    Some(Choice {
        play: delivery.play,
        purpose: Purpose::Carry,
        name,
        end,
        chance,
        time,
        worth,
        value,
    })
}

/// Running with the ball under close control, at the share `pace` of running speed.
pub(crate) fn dribble(cx: &Context, on_ball: &OnBall, heading: Vec2, pace: f32) -> Option<Choice> {
    let from = on_ball.spot();
    let end = from + heading * cx.weights.dribble_length;
    if cx.kit.touch.is_none() {
        return self_pass(
            cx,
            on_ball,
            struck(cx, on_ball, Aim::Roll { to: end + heading * 2.0, arrival: 3.0 })?,
            "knock on",
        );
    }
    let speed = cx.athlete.dribble_speed * pace;
    if !cx.field.pitch.grown(-0.4).contains(from + heading * cx.weights.dribble_length * 0.6)
        || rolls_home(cx, from, heading * speed * 1.3)
    {
        return None;
    }
    let reversing = (speed - cx.me.velocity.truncate().dot(heading)).max(0.0)
        / (2.0 * cx.kit.body.acceleration);
    let turning = turning_time(cx, on_ball, heading);
    let set_up = turning * if cx.field.is_side_view() { 1.0 } else { 0.5 };
    let time = set_up + reversing * 0.5 + cx.weights.dribble_length / speed;
    let flight =
        Flight::rolling(from, end, cx.weights.dribble_length / time, 0.0).after(on_ball.wait);
    // A dribbler can still change their mind, which a ball cannot.
    let danger = (1.0 - flight.safety(&cx.picture.pack)) * cx.weights.dribble_danger;
    let chance = (1.0 - danger - cx.weights.dribble_risk).max(0.0) * on_ball.survives(cx, set_up);
    let end = cx.field.pitch.clamp(end);
    let worth = keeping(cx, end, time);
    let value = gamble(cx, chance, worth, from + heading * (cx.weights.dribble_length * 0.4));
    Some(Choice {
        play: Play::Dribble { heading, pace },
        purpose: Purpose::Carry,
        name: "dribble",
        end,
        chance,
        time,
        worth,
        value,
    })
}

/// `delivery` as a ball for whoever gets to it.
pub(crate) fn clearance(
    cx: &Context,
    on_ball: &OnBall,
    delivery: Delivery,
    name: &'static str,
) -> Choice {
    let flight = delivery.flight;
    let end = cx.field.pitch.clamp(flight.spot_at(flight.length));
    let first = |players: &[Player]| {
        players.iter().map(|player| player.runner.time_to(end)).fold(9.0, f32::min)
    };
    let ours = smooth_step(-0.5, 0.7, first(&cx.picture.rivals) - first(&cx.picture.mates));
    let time = delivery.set_up + flight.time();
    let low = flight.overhead.map_or(5.0, |high| high.min.min(5.0));
    let climb = Flight { length: flight.length.min(low), overhead: None, ..flight };
    let away = climb.safety(&cx.picture.pack) * delivery.is_released(cx, on_ball);
    let chance = ours * flight.safety(&cx.picture.pack) * cx.weights.loose_ball;
    let worth = keeping(cx, end, time);
    let landed = gamble(cx, chance, worth, flight.spot_at(flight.length * 0.7));
    Choice {
        play: delivery.play,
        purpose: Purpose::Clear,
        name,
        end,
        chance: away,
        time,
        worth,
        value: gamble(cx, away, landed, flight.from),
    }
}

/// Whether the ball is within the distance from which the bot shoots.
#[inline]
pub(crate) fn in_range(cx: &Context, spot: Vec2) -> bool {
    spot.distance(cx.field.theirs) <= cx.profile.ball.shot_range * cx.field.length()
}

/// The bot's best shot, if its chance is at least `least`.
pub(crate) fn shot(cx: &Context, on_ball: &OnBall, least: f32) -> Option<Choice> {
    let shot = best_shot(cx, on_ball.ball.position, least)?;
    let heading = (shot.aim.spot() - on_ball.spot()).normalize_or_zero();
    let set_up = striking_time(cx, on_ball, heading, &shot.stroke);
    let released = on_ball.survives(cx, set_up - cx.weights.swing_cover);
    // A miss is a loose ball at the far end, which may well be ours.
    let missed = cx.weights.rebound * ground(cx, on_ball.spot(), cx.field.theirs);
    let struck = missed.lerp(cx.weights.shot, shot.chance);
    let value = gamble(cx, released, struck, on_ball.spot());
    let (end, time) = (shot.aim.spot(), set_up + shot.time);
    Some(Choice {
        play: Play::Strike(shot.aim),
        purpose: Purpose::Shot,
        name: "shot",
        end,
        chance: shot.chance,
        time,
        worth: cx.weights.shot,
        value,
    })
}

/// Stopping the ball, for want of anything better.
pub(crate) fn trap(cx: &Context, on_ball: &OnBall) -> Choice {
    let end = on_ball.spot();
    let towards = (cx.field.theirs - end).normalize_or(cx.field.ahead());
    let play = match cx.kit.touch {
        Some(_) if !on_ball.must_release => Play::Trap { towards },
        _ => Play::Strike(Aim::Drive { to: cx.field.theirs.extend(0.5), least: 0.0 }),
    };
    Choice {
        play,
        purpose: Purpose::Carry,
        name: "trap",
        end,
        chance: 0.5,
        time: 0.5,
        worth: 0.0,
        value: losing(cx, end) - 0.1,
    }
}
