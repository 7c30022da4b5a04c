//! Getting to the ball: to the right side of it when there is time, and into the air for a high one.

use super::own_goal::rolls_home;
use super::touch::is_cramped;
use super::travel::{Course, Pace, go};
use crate::ai::context::Context;
use crate::ai::nav::Navigator;
use crate::ai::perception::{Meeting, Player};
use crate::math::{Seconds, Tick, Vec2, Vec3};
use crate::model::Buttons;

/// How long a meeting that has been worked out is trusted.
const FRESH: Seconds = 0.06;
/// With a meeting farther off than this, there is nothing to time yet.
const FAR_OFF: Seconds = 0.35;

/// How a bot reads one flight of the ball. It is drawn once and held, or the bot would shake.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading {
    /// How far off it judges a ball that is a second away.
    pub error: Vec2,
    /// Whether it will jump for this ball.
    pub jumps: bool,
    /// Whether it will dash for this ball.
    pub dashes: bool,
    /// Whether it will tackle with a wild strike.
    pub lashes_out: bool,
    /// Where it last found that it would meet the ball: straight, and from behind it.
    pub meetings: [Remembered; 2],
}

/// A meeting, and the tick on which it was worked out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Remembered(Option<(Tick, Option<Meeting>)>);

impl Remembered {
    /// The same meeting while that is fresh and the ball is undisturbed, or else a new one.
    #[inline]
    fn or_meet(&mut self, cx: &Context, me: &Player, offset: Vec2) -> Option<Meeting> {
        let age = |tick: Tick| cx.seen.tick.wrapping_sub(tick) as f32 * cx.dt();
        match self.0 {
            Some((tick, meeting)) if tick >= cx.picture.path.made && age(tick) < FRESH => {
                meeting.map(|at| Meeting { time: (at.time - age(tick)).max(0.0), ..at })
            }
            _ => self.0.insert((cx.seen.tick, me.meet(cx.briefing, &cx.picture.path, offset))).1,
        }
    }
}

/// The input that takes the bot to the ball, to play it along `heading`.
pub(crate) fn approach(
    cx: &Context,
    navigator: &mut Navigator,
    heading: Vec2,
    reading: &mut Reading,
) -> Course {
    let mut me = Player::new(cx.briefing, cx.me);
    // Aiming well inside its reach leaves room for a bad bounce.
    me.runner.reach *= 0.6;
    let Some(direct) = reading.meetings[0]
        .or_meet(cx, &me, Vec2::ZERO)
        .or(cx.picture.mate(me.id).and_then(|me| me.meeting))
    else {
        return go(
            cx,
            navigator,
            cx.footing(cx.picture.path.at(u32::MAX / 2).position),
            Pace::Hurry,
        )
        .into();
    };
    let lead = cx.picture.rival_time() - direct.time;
    let stand_off = -heading * cx.athlete.control();
    let incoming = direct.ball.velocity.truncate();
    let has_touch = cx.kit.touch.is_some();
    let slow = incoming.length() < me.runner.speed * 0.6;
    let beside =
        (direct.ball.position - cx.me.position).truncate().length() < cx.athlete.reach * 1.3;
    let wrong_side = heading.dot((direct.ball.position - cx.me.position).truncate()) < 0.0;
    let way = (direct.ball.position - cx.me.position).truncate().normalize_or_zero();
    let gets_round = !has_touch
        // Running into it from here would put it in.
        || (slow && rolls_home(cx, direct.ball.position.truncate(), way * me.runner.speed))
        || cx.runs_past(&direct.ball)
        || (cx.field.is_side_view()
            && wrong_side
            && incoming.dot(heading) > -me.runner.speed * 0.6)
        || (slow && (lead > cx.weights.time_to_get_round || beside) && (wrong_side || !beside));
    let mut input = if gets_round && !(wrong_side && is_cramped(cx, heading)) {
        me.runner.reach = 0.1;
        let meeting = reading.meetings[1].or_meet(cx, &me, stand_off).unwrap_or(direct);
        let ball = cx.footing(as_read(cx, &meeting, reading));
        match cx.briefing.standing_room(cx.me.kit, ball, stand_off) {
            Some(place) => go(cx, navigator, place, Pace::Hurry),
            None => go(cx, navigator, ball, Pace::Flat),
        }
    } else {
        let place = cx.footing(as_read(cx, &direct, reading));
        let early = me.runner.time_to(place.truncate()) < direct.time - 0.15;
        go(cx, navigator, place, if early { Pace::Hurry } else { Pace::Flat })
    };
    if reading.jumps && cx.me.grounded && meets_in_the_air(cx, direct.time) {
        input.held |= Buttons::JUMP;
    } else if reading.dashes
        && lead < cx.weights.time_to_get_round
        && (0.3..0.9).contains(&direct.time)
        && input.held == Buttons::RUN
    {
        let far = direct.ball.position.truncate().distance(cx.me.spot())
            > cx.kit.body.dash_speed * cx.kit.body.dash as f32 * cx.dt() + 0.8;
        input.held.set(Buttons::DASH, far && cx.me.dash_ready_in == 0 && cx.me.grounded);
    }
    if !cx.me.grounded
        && cx.ball().position.z > cx.me.position.z
        && cx.ball().position.z > cx.athlete.reach_height
    {
        let soon = cx.picture.path.at(cx.ticks(0.2)).position;
        let offset = (soon - cx.me.position).truncate() + stand_off * 0.7;
        if offset.length() < 3.0 {
            input.set_tilt(offset.clamp_length_max(1.0));
        }
    }
    let just_running = input.held == Buttons::RUN
        && cx.me.grounded
        && direct.time > FAR_OFF
        && cx.briefing.clear_pitch;
    Course { input, lasts: if just_running { cx.ticks(FRESH) } else { 1 } }
}

/// Where the bot believes that `meeting` takes place.
fn as_read(cx: &Context, meeting: &Meeting, reading: &Reading) -> Vec3 {
    let foreseen = cx.profile.skill.ball_lookahead_s;
    let ball = if meeting.time > foreseen {
        cx.picture.path.at(cx.ticks(foreseen))
    } else {
        &meeting.ball
    };
    let moving = (cx.ball().velocity.length() / 6.0).min(1.0);
    ball.position + (reading.error * (meeting.time.min(1.0) * moving)).extend(0.0)
}

/// Whether a jump now brings a high ball in reach before the meeting on the ground.
pub(crate) fn meets_in_the_air(cx: &Context, ground_time: Seconds) -> bool {
    let (body, me) = (&cx.kit.body, cx.me);
    let apex = body.jump_speed / body.gravity;
    [0.55, 0.75, 0.95]
        .into_iter()
        .map(|share| apex * share)
        .filter(|&time| time < ground_time - 0.2)
        .any(|time| {
            let ball = cx.picture.path.at(cx.ticks(time)).position;
            let feet = me.position
                + (me.velocity.truncate() * time)
                    .extend((body.jump_speed - body.gravity * time / 2.0) * time);
            let steering = body.air_acceleration * time * time * 0.3;
            (0.3..cx.athlete.reach_height).contains(&(ball.z - feet.z))
                && ball.truncate().distance(feet.truncate()) < cx.athlete.reach * 0.8 + steering
        })
}
