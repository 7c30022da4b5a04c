//! Hit boxes and projectiles meet the ball and rivals. All are gathered before any takes effect.

use super::blows::{self, Blow};
use super::weapons;
use crate::math::{Seconds, Vec3};
use crate::model::{Attack, FighterId, MoveSpec, TouchKind};
use crate::sim::fighter::{Fighter, FighterSet};
use crate::sim::ground::Ground;
use crate::sim::play::{Lottery, Play};
use hecs::World;

/// How long the ball passes through whoever has just struck it.
const FOLLOW_THROUGH: Seconds = 0.2;

/// An attack that reached the ball.
pub struct BallStrike {
    pub player: FighterId,
    pub attack: Attack,
    pub velocity: Vec3,
}

#[inline]
pub fn land(
    ground: &Ground,
    play: &mut Play,
    fighters: &mut [Fighter],
    attacking: FighterSet,
    items: Option<&World>,
) {
    let mut on_ball = Lottery::new();
    for index in attacking.indices() {
        let fighter = &mut fighters[index];
        let Some((attack, spec)) = fighter.attack(ground) else { continue };
        if !spec.is_active(fighter.view.action_age) || !play.is_open_to(fighter.view.team) {
            continue;
        }
        if let Attack::Weapon(weapon) = attack
            && !weapons::wield(ground, play, fighter, weapon)
        {
            continue;
        }
        if let Some(velocity) = meet_ball(ground, play, fighter, spec) {
            on_ball.enter(&mut play.dice, BallStrike { player: fighter.view.id, attack, velocity });
        }
        meet_rivals(ground, play, fighters, index, attack, spec);
    }
    if let Some(items) = items {
        weapons::fly(ground, play, fighters, items, &mut on_ball);
    }
    if let Some(BallStrike { player, attack, velocity }) = on_ball.winner {
        let striker = &mut fighters[player.index()];
        striker.clear_of_ball_for = ground.ticks(FOLLOW_THROUGH);
        play.let_go(ground, striker);
        play.send_ball(ground, player, TouchKind::Strike, Some(attack), velocity);
    }
    if !play.blows.is_empty() {
        blows::apply_all(ground, play, fighters);
    }
}

fn meet_ball(ground: &Ground, play: &Play, fighter: &mut Fighter, spec: &MoveSpec) -> Option<Vec3> {
    let (ball, view) = (play.ball?, &fighter.view);
    let meets = match play.holder {
        Some(holder) => holder == view.id,
        None => spec.hitbox.meets_ball(
            view.position,
            view.facing,
            ball.position,
            ground.physics.ball.radius,
        ),
    };
    (meets && !fighter.struck_ball).then(|| {
        fighter.struck_ball = true;
        spec.launch.velocity(&ball, view.position, view.facing, &fighter.input, ground.physics.view)
    })
}

fn meet_rivals(
    ground: &Ground,
    play: &mut Play,
    fighters: &mut [Fighter],
    index: usize,
    attack: Attack,
    spec: &MoveSpec,
) {
    let (view, mut struck) = (fighters[index].view, fighters[index].struck);
    for victim in fighters.iter() {
        let spot = victim.view.spot();
        if blows::can_hit(ground, &view, victim)
            && spec.hitbox.meets(
                view.position,
                view.facing,
                spot,
                victim.body.radius,
                victim.heights(),
            )
            && !struck.contains(victim.view.id)
        {
            struck.insert(victim.view.id);
            let direction = (spot - view.spot()).normalize_or(view.facing);
            play.blows.push(Blow::new(view.id, victim, attack, spec.hit, direction));
        }
    }
    fighters[index].struck = struck;
}
