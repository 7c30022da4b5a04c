//! Catching, parrying, carrying and releasing the ball.

use super::touches;
use crate::math::{Metres, Seconds, Speed, Vec2, Vec3, vec2};
use crate::model::{Action, BallState, Buttons, Mouth, Phase, TouchKind};
use crate::sim::fighter::Fighter;
use crate::sim::ground::Ground;
use crate::sim::play::Play;

/// The share of its speed that a parried ball keeps, and how fast it rises.
const PARRY_PACE: f32 = 0.4;
const PARRY_RISE: Speed = 2.0;
const PARRY_RECOVERY: Seconds = 0.25;
const CARRY_HEIGHT: Metres = 0.6;
const CARRY_GAP: Metres = 0.1;

pub fn can_reach(ground: &Ground, play: &Play, keeper: &Fighter, ball: Vec3) -> bool {
    let view = &keeper.view;
    view.keeper
        && keeper.holds(Buttons::CATCH)
        && keeper.hands_ready_in == 0
        && play.phase == Phase::Live
        && matches!(view.action, Action::Free | Action::Dash | Action::Dive)
        && ground.areas[view.team].contains(ball.truncate())
        && ground.kit(view.kit).hands.is_some_and(|hands| hands.reach_to(view.position, ball))
}

/// Catches the ball, or parries one that is too fast to hold.
pub fn save(ground: &Ground, play: &mut Play, keeper: &mut Fighter, ball: BallState) {
    let Some(hands) = ground.kit(keeper.view.kit).hands else { return };
    let speed = ball.velocity.length();
    let velocity = if speed < hands.catch_speed {
        keeper.begin(Action::Holding, hands.hold);
        keeper.view.facing = Vec2::X * ground.forwards[keeper.view.team];
        play.holder = Some(keeper.view.id);
        Vec3::ZERO
    } else {
        keeper.hands_ready_in = ground.ticks(PARRY_RECOVERY);
        keeper.clear_of_ball_for = keeper.hands_ready_in;
        (parry_heading(ground, keeper, ball.position) * speed * PARRY_PACE).extend(PARRY_RISE)
    };
    play.send_ball(ground, keeper.view.id, TouchKind::Save, None, velocity);
}

fn parry_heading(ground: &Ground, keeper: &Fighter, ball: Vec3) -> Vec2 {
    let forwards = Vec2::X * ground.forwards[keeper.view.team];
    let Some(target) = ground.setup.arena.defended_by(keeper.view.team) else { return forwards };
    let offset = (ball - target.centre()).truncate();
    let heading = match target.mouth {
        Mouth::Goal(_) => vec2(0.6 * forwards.x, offset.y.signum()),
        Mouth::Hoop(_) => offset,
    };
    ground.flatten(heading).normalize_or(forwards)
}

/// Rolls a held ball out along the floor if the keeper asks to.
pub fn roll_out(ground: &Ground, play: &mut Play, keeper: &mut Fighter) {
    let Some(touch) = ground.kit(keeper.view.kit).touch else { return };
    if keeper.view.action != Action::Holding || !keeper.holds(Buttons::TOUCH) {
        return;
    }
    let aim = keeper.input.aim_direction().and_then(|aim| ground.flatten(aim).try_normalize());
    let position =
        beside(ground, keeper, aim.unwrap_or(keeper.view.facing), ground.physics.ball.radius);
    play.ball = Some(BallState { position, velocity: Vec3::ZERO });
    play.let_go(ground, keeper);
    keeper.view.touch_ready_in = touch.cooldown;
    keeper.clear_of_ball_for = touch.cooldown;
    touches::touch(ground, play, keeper);
}

/// Keeps a held ball ahead of its keeper, and the keeper inside their area.
pub fn carry(ground: &Ground, play: &mut Play, keeper: &mut Fighter) {
    let spot = keeper.view.spot();
    let outside = spot - ground.areas[keeper.view.team].clamp(spot);
    if outside != Vec2::ZERO {
        let step = keeper.view.velocity.truncate().length().max(keeper.body.walk_speed)
            * ground.physics.dt;
        keeper.nudge(ground, -outside.clamp_length_max(step));
    }
    // One tick more than the coming one, so that it shows in what everyone sees.
    keeper.protected_for = keeper.protected_for.max(2);
    let position = beside(ground, keeper, keeper.view.facing, CARRY_HEIGHT);
    play.ball = Some(BallState { position, velocity: Vec3::ZERO });
}

/// A place for the ball just clear of the keeper's body, never over a line or inside a solid.
fn beside(ground: &Ground, keeper: &Fighter, direction: Vec2, height: Metres) -> Vec3 {
    let radius = ground.physics.ball.radius;
    let area = ground.areas[keeper.view.team].grown(-radius);
    let place = |spot| area.clamp(spot).extend(keeper.view.position.z + height);
    let ahead = place(keeper.view.spot() + direction * (keeper.body.radius + radius + CARRY_GAP));
    let fits = ground.fits(ahead - Vec3::Z * radius, radius, 2.0 * radius);
    if fits { ahead } else { place(keeper.view.spot()) }
}
