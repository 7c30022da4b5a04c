//! The ball flies, and rebounds off scenery and bodies.

use super::keeper;
use crate::math::{Seconds, Speed, Vec3};
use crate::model::{Event, FighterView, Phase, TouchKind};
use crate::sim::fighter::Fighter;
use crate::sim::ground::Ground;
use crate::sim::play::{Lottery, Play};

/// Side-on, a ball has no way round a body. So a body deadens it, nudges it and then lets it by.
const DEADENED: Speed = 4.0;
const NUDGE: Speed = 2.0;
const GLANCE: Seconds = 0.25;
/// Side-on, a ball that has been played passes its player's team-mates for this long.
const PAST_MATES: Seconds = 2.2;

#[inline]
pub fn roll(ground: &Ground, play: &mut Play, fighters: &mut [Fighter]) {
    if let Some(holder) = play.holder {
        return keeper::carry(ground, play, &mut fighters[holder.index()]);
    }
    let Some(ball) = &mut play.ball else { return };
    let (physics, from) = (&ground.physics, ball.position);
    if let Some(bounce) = physics.step_ball(ball) {
        let (surface, speed) = (bounce.surface, bounce.speed);
        play.events.push(Event::Bounce { surface, position: ball.position, speed });
    }
    play.flight = Some((from, ball.position));
    if play.phase != Phase::Live {
        return;
    }
    let reach = physics.ball.radius + from.distance(ball.position);
    let mut lottery = Lottery::new();
    for fighter in fighters.iter() {
        let (view, near) = (&fighter.view, reach + fighter.body.radius);
        if view.spot().distance_squared(from.truncate()) < near * near
            && !fighter.is_down()
            && fighter.clear_of_ball_for == 0
            && let Some(velocity) =
                physics.body_rebound(from, ball, &fighter.body, view.position, shove(ground, view))
        {
            lottery.enter(&mut play.dice, (view, velocity));
        }
    }
    if let Some((view, velocity)) = lottery.winner {
        let saves = view.keeper && ground.areas[view.team].contains(ball.position.truncate());
        let kind = if saves { TouchKind::Save } else { TouchKind::Body };
        let id = view.id;
        let fastest = if ground.is_side_view() { DEADENED } else { f32::INFINITY };
        play.send_ball(ground, id, kind, None, velocity.clamp_length_max(fastest));
        if ground.is_side_view() {
            fighters[id.index()].clear_of_ball_for = ground.ticks(GLANCE);
        }
    }
}

/// The velocity with which a body pushes the ball. A jump is not a header, and being
/// knocked into the ball is not a kick.
#[inline]
fn shove(ground: &Ground, view: &FighterView) -> Vec3 {
    if view.action.is_helpless() {
        Vec3::ZERO
    } else if ground.is_side_view() {
        view.velocity.clamp_length_max(NUDGE)
    } else {
        view.velocity.with_z(view.velocity.z.min(NUDGE))
    }
}

/// Side-on, team-mates pass through each other, and stand clear of each other's plays. A touch
/// can roll the ball between its own player's feet.
#[inline]
pub fn stand_clear(ground: &Ground, play: &Play, fighters: &mut [Fighter]) {
    for event in play.events.iter().filter(|_| ground.is_side_view()) {
        if let Event::Touch { player, kind: TouchKind::Strike | TouchKind::Touch, .. } = *event {
            let team = fighters[player.index()].view.team;
            for other in fighters.iter_mut() {
                other.clear_of_ball_for = match other.view.team == team {
                    true if other.view.id == player => ground.ticks(GLANCE),
                    true => ground.ticks(PAST_MATES),
                    false => 0,
                };
            }
        }
    }
}
