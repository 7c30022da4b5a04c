//! Looking ahead for kicks and strikes that would score for the other side.

use crate::ai::context::Context;
use crate::ai::perception::{BallPath, Fate};
use crate::math::{Metres, Seconds, Vec2, Vec3, nearest_on_segment};
use crate::model::{BallState, Heading, Input, Mouth, MoveSpec};

/// How far outside a post a fully cautious bot still refuses to send the ball.
const WIDEST_MARGIN: Metres = 3.0;
const OVER_THE_HOOP: Metres = 1.3;
const REHEARSAL: Seconds = 2.5;
/// Someone may move the ball this far during a wind-up.
const DRIFT: Metres = 0.8;

/// Whether a ball that leaves `from` at `velocity` rolls straight into, or close by, the bot's
/// own goal.
#[inline]
pub(crate) fn rolls_home(cx: &Context, from: Vec2, velocity: Vec2) -> bool {
    let Some(Mouth::Goal(goal)) = cx.field.own_target.map(|target| target.mouth) else {
        return false;
    };
    let (gap, speed) = ((goal.line - from.x) * goal.inwards(), velocity.x * goal.inwards());
    if gap < -0.3 || speed <= gap.max(0.0) * cx.briefing.setup.ball.roll_drag * 0.9 {
        return false;
    }
    let margin = WIDEST_MARGIN * cx.profile.ball.own_goal_caution * (gap / 6.0).clamp(0.1, 1.0);
    goal.posts.grown(margin).contains(from.y + velocity.y * gap / speed)
}

/// Whether a ball at `ball` is so near the top of the bot's own hoop that any slip drops it in.
#[inline]
pub(crate) fn hangs_over_home(cx: &Context, ball: Vec3) -> bool {
    matches!(cx.field.own_target.map(|target| target.mouth), Some(Mouth::Hoop(hoop))
        if ball.z > hoop.centre.z - 0.2
            && ball.truncate().distance(hoop.centre.truncate()) < hoop.radius + OVER_THE_HOOP)
}

/// Whether a strike that gives the ball this state ends in or close to the bot's own goal,
/// rebounds included. It is always false when the profile turns the look-ahead off.
pub(crate) fn strikes_home(cx: &Context, ball: BallState) -> bool {
    cx.profile.tactics.own_goal_check
        && (rolls_home(cx, ball.position.truncate(), ball.velocity.truncate())
            || (hangs_over_home(cx, ball.position) && ball.velocity.x * cx.field.forwards < 4.0)
            || BallPath::rehearse(cx.briefing, ball, REHEARSAL).0
                == Some(Fate::Beats(cx.field.team)))
}

/// Whether an attack meant for a rival, started now with `input`, may put the ball in the bot's
/// own goal.
pub(crate) fn blow_risks_own_goal(cx: &Context, spec: &MoveSpec, input: &Input) -> bool {
    if !cx.profile.tactics.own_goal_check || cx.seen.ball.is_none() {
        return false;
    }
    let facing = input.tilt().normalize_or(cx.me.facing);
    let travel = spec.travel(cx.me.velocity.truncate(), facing).extend(0.0);
    let radius = cx.briefing.setup.ball.radius + DRIFT;
    let view = cx.field.view;
    [spec.startup + 1, spec.startup + spec.active].into_iter().any(|ticks| {
        let (ball, feet) =
            (cx.picture.path.at(ticks), cx.me.position + travel * (ticks as f32 * cx.dt()));
        let struck = |velocity: Vec3| BallState { position: ball.position, velocity };
        // An outward strike sends the ball wherever it happens to lie by then.
        let unaimed_near_home = spec.launch.heading == Heading::Outward
            && feet.truncate().distance(cx.field.own)
                < spec.launch.speed.min / cx.briefing.setup.ball.roll_drag.max(1.0);
        spec.hitbox.meets_ball(feet, facing, ball.position, radius)
            && (unaimed_near_home
                || strikes_home(cx, struck(spec.launch.velocity(ball, feet, facing, input, view))))
    })
}

/// Whether a dash along `input`'s stick would barge the ball into the bot's own goal.
pub(crate) fn dash_risks_own_goal(cx: &Context, input: &Input) -> bool {
    let (body, heading) = (&cx.kit.body, input.tilt().normalize_or(cx.me.facing));
    let ball = cx.picture.path.at(body.dash / 2).position.truncate();
    let end = cx.me.spot() + heading * (body.dash_speed * body.dash as f32 * cx.dt() + DRIFT * 2.0);
    cx.profile.tactics.own_goal_check
        && cx.seen.ball.is_some()
        && nearest_on_segment(ball, cx.me.spot(), end).distance(ball) < cx.athlete.reach
        && rolls_home(
            cx,
            ball,
            heading * (body.dash_speed * (1.0 + cx.briefing.setup.ball.body_bounce)),
        )
}
