//! Traps, dribbling touches and passes, made with the touch button.

use super::dribble::{TwoSteps, voted_angle};
use super::kick::corrected;
use super::own_goal::{hangs_over_home, rolls_home};
use super::turnball::{Circles, way_round};
use crate::ai::context::Context;
use crate::math::{Metres, Radians, Seconds, Speed, Vec2, polar, vec2};
use crate::model::{Action, Buttons, Input, Touch};

/// Rivals this near have a say in which side the ball is kept.
const VOTING_RANGE: Metres = 4.5;
/// A full right angle would put the ball in the way of the next turn.
const WIDEST_DRIBBLE: Radians = 1.3;
/// A ball that will be this near its place needs no touch.
const CLOSE_ENOUGH: Metres = 0.17;
/// Side-on, a rival this near the ball would be in the way of a jump over it.
const CRAMPED: Metres = 2.0;
/// How far a touch moves the ball against a run, when their product in m²/s is over this.
const LONGEST_SHIFT: Metres = 1.0;
const TURNING_AFTER: f32 = 3.0;
const BODY_MARGIN: Metres = 0.07;

/// The bot's touch, if it can be used on the ball on this tick.
#[inline]
pub(crate) fn ready<'a>(cx: &Context<'a>) -> Option<&'a Touch> {
    let touch = cx.kit.touch.as_ref()?;
    let free = matches!(cx.me.action, Action::Free | Action::Dash) && cx.me.touch_ready_in == 0;
    (cx.me.action == Action::Holding || (free && touch.reaches(cx.me.position, cx.ball().position)))
        .then_some(touch)
}

/// Presses the touch button to give the ball, as nearly as it can, the velocity `wanted`. A
/// touch that would roll the ball into the bot's own goal only stops it.
pub(crate) fn send(cx: &Context, touch: &Touch, wanted: Vec2, input: &mut Input) {
    let (spot, ball) = (cx.ball().position.truncate(), cx.ball().velocity.truncate());
    if hangs_over_home(cx, cx.ball().position) {
        return;
    }
    let mut push = corrected(wanted, ball, touch.strength);
    if rolls_home(cx, spot, ball + push) {
        push = corrected(Vec2::ZERO, ball, touch.strength);
        if ball.length_squared() < 0.05 {
            return;
        }
    }
    input.held |= Buttons::TOUCH;
    input.set_aim(push);
    input.set_power(push.length() / touch.strength);
}

fn circles(cx: &Context) -> Circles {
    Circles {
        clearance: cx.athlete.clearance + BODY_MARGIN,
        control: cx.athlete.control() + BODY_MARGIN,
    }
}

/// Whether a ball at `offset` from the bot can leave along `heading` without hitting them.
#[inline]
pub(crate) fn has_room(cx: &Context, offset: Vec2, heading: Vec2) -> bool {
    circles(cx).is_clear(offset, offset + heading * 3.0) || is_cramped(cx, heading)
}

/// Whether there is no room to get behind the ball and play it along `heading`, so that it has
/// to go between the bot's feet.
pub(crate) fn is_cramped(cx: &Context, heading: Vec2) -> bool {
    let (ball, behind) = (cx.ball().position, -heading * cx.athlete.control());
    let no_vault = || {
        cx.picture.pack.nearest_squared(ball.truncate()) < CRAMPED * CRAMPED
            || ball.truncate().distance(cx.field.own) < 1.5 * CRAMPED
    };
    let walled_in = || {
        !cx.briefing.physics.scenery.open_floor.contains(ball.truncate())
            && cx.briefing.standing_room(cx.me.kit, cx.footing(ball), behind).is_none()
    };
    cx.kit.touch.is_some() && ((cx.field.is_side_view() && no_vault()) || walled_in())
}

/// Whether one touch can send the ball off at close to `wanted`.
pub(crate) fn can_send(cx: &Context, touch: &Touch, wanted: Vec2) -> bool {
    if cx.me.action == Action::Holding {
        return true;
    }
    let ball = cx.ball().velocity.truncate();
    let result = ball + corrected(wanted, ball, touch.strength);
    let offset = (cx.ball().position - cx.me.position).truncate();
    first_time_speed(wanted, result, touch).is_some()
        && has_room(cx, offset, (result - cx.me.velocity.truncate()).normalize_or_zero())
}

/// The speed along `wanted` of a first-time `result`, unless trapping first would do much better.
#[inline]
pub(crate) fn first_time_speed(wanted: Vec2, result: Vec2, touch: &Touch) -> Option<Speed> {
    let (heading, speed) = wanted.normalize_and_length();
    Some(heading.dot(result)).filter(|&along| along >= speed.min(touch.strength) * 0.82)
}

/// How far the bot moves in `time` while steering towards `wanted`.
#[inline]
fn displacement(cx: &Context, wanted: Vec2, time: Seconds) -> Vec2 {
    let body = &cx.kit.body;
    let acceleration = if cx.me.grounded { body.acceleration } else { body.air_acceleration };
    let velocity = cx.me.velocity.truncate();
    let (direction, change) = (wanted - velocity).normalize_and_length();
    let speeding_up = (change / acceleration).min(time);
    velocity * time + direction * (acceleration * speeding_up * (time - speeding_up / 2.0))
}

/// The unit direction in which to keep the ball while running along `heading`.
pub(crate) fn shielded(cx: &Context, heading: Vec2) -> Vec2 {
    if cx.field.is_side_view() {
        return heading;
    }
    let rivals = cx
        .seen
        .fighters
        .iter()
        .filter(|other| other.team != cx.me.team && !other.action.is_helpless());
    let in_frame = |offset: Vec2| vec2(heading.dot(offset), heading.perp_dot(offset));
    let angle = voted_angle(
        rivals.map(|rival| in_frame(rival.spot() - cx.me.spot())),
        VOTING_RANGE,
        heading.perp_dot(cx.ball().position.truncate() - cx.me.spot()),
    );
    let angle = angle.clamp(-WIDEST_DRIBBLE, WIDEST_DRIBBLE) * cx.profile.ball.dribble_shielding;
    if angle == 0.0 { heading } else { polar(1.0, angle).rotate(heading) }
}

/// The ball's velocity that keeps it on the unit direction `side` of a bot who steers towards
/// `running`, going round the body if need be. `None` if it is going there anyway.
pub(crate) fn keeping(cx: &Context, side: Vec2, running: Vec2) -> Option<Vec2> {
    let half = cx.ticks(cx.athlete.cooldown * 0.6).max(3);
    let step = half as f32 * cx.dt();
    // The touch itself slows the bot for most of both steps.
    let running = running * cx.kit.touch.map_or(1.0, |touch| touch.pace + (1.0 - touch.pace) * 0.1);
    let first = displacement(cx, running, step);
    let steps = TwoSteps {
        from: cx.me.spot(),
        first,
        second: displacement(cx, running, 2.0 * step) - first,
    };
    let (ball, circles) = (cx.ball().position.truncate(), circles(cx));
    let now = ball - cx.me.spot();
    let wanted = side * cx.athlete.control();
    let offset = if circles.is_clear(now, wanted) || is_cramped(cx, side) {
        wanted
    } else if cx.field.is_side_view() {
        // There is no way round: the ball is stopped, and the bot jumps over it.
        return (cx.ball().velocity.length_squared() > 0.3).then_some(Vec2::ZERO);
    } else {
        let nearest = cx.picture.quickest_rival().map(|rival| rival.spot() - cx.me.spot());
        circles.next_offset(
            now,
            side,
            way_round(now, side, nearest.filter(|rival| rival.length() < 2.5)),
        )
    };
    // A ball sent far against the bot's own run would be gone before it could turn after it.
    let against = cx.me.velocity.truncate().dot(offset - now) < -TURNING_AFTER;
    let offset =
        if against { now + (offset - now).clamp_length_max(LONGEST_SHIFT) } else { offset };
    let end = steps.from + steps.first + steps.second + offset;
    let untouched = cx.picture.path.at(2 * half);
    if untouched.position.truncate().distance(end) < CLOSE_ENOUGH
        && untouched.velocity.z.abs() < 1.5
    {
        return None;
    }
    let drag = cx.briefing.setup.ball.roll_drag * step;
    let inside = cx.field.pitch.grown(if cx.field.lined { -0.4 } else { 3.0 }).clamp(end) - end;
    Some(steps.ball_step(ball, offset + inside, 1.0 - drag) / (step * (1.0 - drag / 2.0)))
}
