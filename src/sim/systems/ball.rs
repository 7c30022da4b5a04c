//! The ball flies, and rebounds off scenery and bodies.

use super::keeper;
use crate::model::{Event, Phase, TouchKind};
use crate::sim::fighter::Fighter;
use crate::sim::ground::Ground;
use crate::sim::play::{Lottery, Play};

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
                physics.body_rebound(from, ball, &fighter.body, view.position, view.velocity)
        {
            lottery.enter(&mut play.dice, (view, velocity));
        }
    }
    if let Some((view, velocity)) = lottery.winner {
        let saves = view.keeper && ground.areas[view.team].contains(ball.position.truncate());
        let kind = if saves { TouchKind::Save } else { TouchKind::Body };
        play.send_ball(ground, view.id, kind, None, velocity);
    }
}
