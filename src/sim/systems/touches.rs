//! Controlled touches and catches, judged on the positions that everyone has just seen.

use super::keeper;
use crate::math::{Metres, Seconds};
use crate::model::{Action, Buttons, TouchKind};
use crate::sim::fighter::{Fighter, FighterSet};
use crate::sim::ground::Ground;
use crate::sim::play::{Lottery, Play};

/// This near a wall, a touched ball passes between its player's feet for this long.
const BY_A_WALL: Metres = 1.1;
const BETWEEN_THE_FEET: Seconds = 0.25;

enum Claim {
    Hands,
    Touch,
}

#[inline]
pub fn judge(ground: &Ground, play: &mut Play, fighters: &mut [Fighter], reaching: FighterSet) {
    let Some(ball) = play.ball else { return };
    if let Some(holder) = play.holder {
        return keeper::roll_out(ground, play, &mut fighters[holder.index()]);
    }
    let mut lottery = Lottery::new();
    for index in reaching.indices() {
        let fighter = &mut fighters[index];
        if !play.is_open_to(fighter.view.team) {
            continue;
        }
        if keeper::can_reach(ground, play, fighter, ball.position) {
            lottery.enter(&mut play.dice, (index, Claim::Hands));
        } else if let Some(touch) = ground.kit(fighter.view.kit).touch
            && fighter.holds(Buttons::TOUCH)
            && fighter.view.touch_ready_in == 0
            && matches!(fighter.view.action, Action::Free | Action::Dash)
            && touch.reaches(fighter.view.position, ball.position)
        {
            // The loser's touch is spent too, or they would take the ball on the next tick.
            fighter.view.touch_ready_in = touch.cooldown;
            lottery.enter(&mut play.dice, (index, Claim::Touch));
        }
    }
    match lottery.winner {
        Some((index, Claim::Hands)) => keeper::save(ground, play, &mut fighters[index], ball),
        Some((index, Claim::Touch)) => {
            let fighter = &mut fighters[index];
            touch(ground, play, fighter);
            // Or a body could hold the ball in a corner for ever.
            let floor = ball.position.with_z(fighter.view.position.z);
            if !ground.fits(floor, BY_A_WALL, fighter.body.height) {
                fighter.clear_of_ball_for = ground.ticks(BETWEEN_THE_FEET);
            }
        }
        None => {}
    }
}

/// Adds `fighter`'s push to the ball.
pub fn touch(ground: &Ground, play: &mut Play, fighter: &Fighter) {
    let (Some(ball), Some(touch)) = (play.ball, ground.kit(fighter.view.kit).touch) else { return };
    let velocity =
        touch.velocity(ball.velocity, fighter.view.facing, &fighter.input, ground.physics.view);
    play.send_ball(ground, fighter.view.id, TouchKind::Touch, None, velocity);
}
