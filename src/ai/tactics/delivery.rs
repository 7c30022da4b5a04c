//! Ways of sending the ball somewhere: along the floor, struck or lobbed, and how long each takes
//! to set up.

use super::choice::OnBall;
use crate::ai::context::Context;
use crate::ai::skills::aim::{Aim, Stroke};
use crate::ai::skills::ball_work::Play;
use crate::ai::skills::flight::Flight;
use crate::ai::skills::kick::{corrected, launch_speed};
use crate::ai::skills::own_goal::rolls_home;
use crate::ai::skills::touch::{first_time_speed, has_room};
use crate::math::{Seconds, Speed, Vec2, Vec3};

/// The slope at which a lobbed pass comes down.
pub(crate) const LOB_DESCENT: f32 = 0.6;
/// How long it takes to jump over the ball in the side view.
const VAULT: Seconds = 0.7;

/// A way of sending the ball somewhere, before anyone has been asked to receive it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Delivery {
    pub play: Play,
    pub flight: Flight,
    /// From the bot's first touch until the ball leaves.
    pub set_up: Seconds,
}

impl Delivery {
    /// The chance that the ball leaves before a rival takes it.
    #[inline]
    pub fn is_released(&self, cx: &Context, on_ball: &OnBall) -> f32 {
        let swinging = matches!(self.play, Play::Strike(_));
        on_ball.survives(cx, self.set_up - if swinging { cx.weights.swing_cover } else { 0.0 })
    }
}

/// The time needed to get the ball to the side of the body from which it can leave along `heading`.
#[inline]
pub(super) fn turning_time(cx: &Context, on_ball: &OnBall, heading: Vec2) -> Seconds {
    if on_ball.must_release || has_room(cx, on_ball.offset, heading) {
        0.0
    } else if cx.field.is_side_view() {
        VAULT
    } else {
        cx.athlete.cooldown.max(0.25) * 1.2
    }
}

/// The time before a strike along `heading` connects.
#[inline]
pub(super) fn striking_time(
    cx: &Context,
    on_ball: &OnBall,
    heading: Vec2,
    stroke: &Stroke,
) -> Seconds {
    let facing_it = on_ball.offset.normalize_or_zero().dot(heading) > 0.4;
    let settled = on_ball.ball.velocity.truncate().distance(cx.me.velocity.truncate()) < 7.0;
    let settling = if facing_it && settled { 0.0 } else { 0.15 };
    stroke.wind_up + settling + turning_time(cx, on_ball, heading)
}

/// The ball struck as `aim` asks.
pub(crate) fn struck(cx: &Context, on_ball: &OnBall, aim: Aim) -> Option<Delivery> {
    let from = on_ball.ball.position;
    let stroke = aim.best_stroke(cx, from)?;
    let mut flight = Flight::struck(from, aim.spot(), stroke.velocity, &cx.briefing.setup.ball);
    flight.punch = cx.weights.punch;
    let set_up = striking_time(cx, on_ball, flight.heading, &stroke);
    Some(Delivery { play: Play::Strike(aim), flight: flight.after(on_ball.wait + set_up), set_up })
}

/// The ball sent along the floor to `to`: by a touch, or by a strike for a character with none.
#[inline]
pub(crate) fn rolled(cx: &Context, on_ball: &OnBall, to: Vec2, arrival: Speed) -> Option<Delivery> {
    let Some(touch) = &cx.kit.touch else {
        return struck(cx, on_ball, Aim::Roll { to, arrival: arrival * 0.6 });
    };
    let drag = cx.briefing.setup.ball.roll_drag;
    let mut flight = Flight::rolling(on_ball.spot(), to, 0.0, drag);
    let wanted = flight.heading * launch_speed(flight.length, arrival, drag);
    let ball = on_ball.ball.velocity.truncate();
    let turning = turning_time(cx, on_ball, flight.heading);
    let first_time =
        first_time_speed(wanted, ball + corrected(wanted, ball, touch.strength), touch);
    let (speed, set_up) = match first_time {
        Some(speed) if turning == 0.0 => (speed, 0.0),
        _ => (wanted.length().min(touch.strength), turning.max(cx.athlete.cooldown)),
    };
    flight.speed = speed;
    let gets_there = speed > drag * flight.length + arrival.min(2.0) - 0.1;
    (gets_there && !rolls_home(cx, flight.from, flight.heading * speed)).then(|| Delivery {
        play: Play::Kick { to, arrival },
        flight: flight.after(on_ball.wait + set_up),
        set_up,
    })
}

/// The ball lobbed to come down at `to`.
pub(crate) fn lobbed(cx: &Context, on_ball: &OnBall, to: Vec3) -> Option<Delivery> {
    lobbed_at(cx, on_ball, to, LOB_DESCENT)
}

/// The same, coming down at least as steeply as the slope `descent`.
pub(crate) fn lobbed_at(
    cx: &Context,
    on_ball: &OnBall,
    to: Vec3,
    descent: f32,
) -> Option<Delivery> {
    let delivery = struck(cx, on_ball, Aim::Lob { to: to + Vec3::Z * 0.6, descent })?;
    (!rolls_home(cx, delivery.flight.from, delivery.flight.heading * delivery.flight.speed * 1.5))
        .then_some(delivery)
}
