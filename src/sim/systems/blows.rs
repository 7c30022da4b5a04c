//! What a hit does to the player it reaches.

use super::recovery::{self, LONGEST_HELPLESS};
use crate::math::{Seconds, Speed, Vec2};
use crate::model::{Action, Attack, Event, FighterId, FighterView, Hit};
use crate::sim::fighter::Fighter;
use crate::sim::ground::Ground;
use crate::sim::item::Item;
use crate::sim::play::Play;

const BLOCK_STUN: Seconds = 0.1;
/// The share of a hit's knock-back that a guard lets through.
const BLOCK_PUSH: f32 = 0.4;
const GUARD_BREAK_STUN: Seconds = 0.8;
/// The least upward speed of someone knocked off their feet or hit again in the air.
const TOPPLE: Speed = 4.5;
const FLOORED_DAMAGE: f32 = 0.6;
const KNOCKED_OUT: Seconds = 1.6;
/// A hit cannot knock out unless this much of the longest helpless spell is left to serve.
const SHORTEST_KNOCK_OUT: Seconds = 0.7;
const LAST_BREATH: f32 = 0.99;
const COMEBACK_PROTECTION: Seconds = 1.0;
const HEALS_AFTER: Seconds = 4.0;

/// A hit that has been judged but has not taken effect.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    player: FighterId,
    victim: FighterId,
    attack: Attack,
    hit: Hit,
    direction: Vec2,
    blocked: bool,
}

impl Blow {
    /// A hit that pushes `victim` along `direction`. A guard covers only the front.
    pub fn new(
        player: FighterId,
        victim: &Fighter,
        attack: Attack,
        hit: Hit,
        direction: Vec2,
    ) -> Self {
        let blocked =
            victim.view.action == Action::Block && victim.view.facing.dot(direction) < 0.0;
        Self { player, victim: victim.view.id, attack, hit, direction, blocked }
    }
}

#[inline]
pub fn can_hit(ground: &Ground, attacker: &FighterView, victim: &Fighter) -> bool {
    (victim.view.team != attacker.team
        || (ground.rules.friendly_fire && victim.view.id != attacker.id))
        && victim.protected_for == 0
}

/// Applies the gathered hits in an order that the dice choose, so that no id comes first.
pub fn apply_all(ground: &Ground, play: &mut Play, fighters: &mut [Fighter]) {
    while !play.blows.is_empty() {
        let next = play.dice.below(play.blows.len());
        let blow = play.blows.swap_remove(next);
        let Blow { player, victim, attack, blocked, .. } = blow;
        let rivals = fighters[victim.index()].view.team != fighters[player.index()].view.team;
        let fighter = &mut fighters[victim.index()];
        if fighter.view.action == Action::KnockedOut {
            continue;
        }
        let damage = if blocked { 0.0 } else { wound(ground, fighter, &blow) };
        play.events.push(Event::Hit { player, victim, attack, blocked, damage });
        if blocked {
            wear_guard(ground, play, fighter, &blow);
        } else if fighter.view.hurt >= 1.0 {
            knock_out(ground, play, fighter);
            let tally = &mut fighters[player.index()].view.knockouts;
            *tally = tally.saturating_add(u16::from(rivals));
            play.events.push(Event::KnockOut { player, victim });
        }
    }
}

fn wear_guard(ground: &Ground, play: &mut Play, fighter: &mut Fighter, blow: &Blow) {
    if fighter.view.action != Action::Block {
        return;
    }
    push(fighter, blow, BLOCK_PUSH);
    fighter.view.guard_wear += blow.hit.guard_damage;
    fighter.view.busy_for = ground.ticks(BLOCK_STUN);
    if fighter.view.guard_wear >= 1.0 {
        fighter.view.guard_wear = 0.0;
        fighter.under_attack_for.get_or_insert(0);
        fighter.begin(Action::Stunned, ground.ticks(GUARD_BREAK_STUN));
        play.events.push(Event::GuardBreak { player: blow.player, victim: blow.victim });
    }
}

/// Takes health and control, and returns the health taken.
fn wound(ground: &Ground, fighter: &mut Fighter, blow: &Blow) -> f32 {
    let (hit, floored) = (blow.hit, fighter.view.action == Action::Floored);
    let spell = *fighter.under_attack_for.get_or_insert(0);
    let may_finish = spell <= ground.ticks(LONGEST_HELPLESS - SHORTEST_KNOCK_OUT);
    let damage = hit.damage * if floored { FLOORED_DAMAGE } else { 1.0 };
    let before = fighter.view.hurt;
    let most = if may_finish { 1.0 } else { LAST_BREATH.max(before) };
    fighter.view.hurt = (before + damage / fighter.body.health).min(most);
    fighter.heals_in = ground.ticks(HEALS_AFTER);
    if floored {
        // One hit while down is all that anyone takes.
        fighter.protected_for = fighter.view.busy_for;
    } else if hit.knocks_down || hit.lift > 0.0 || fighter.view.action == Action::Launched {
        push(fighter, blow, 1.0);
        fighter.view.velocity.z = (hit.lift / fighter.body.weight.sqrt()).max(TOPPLE);
        recovery::launch(ground, fighter);
    } else {
        push(fighter, blow, 1.0);
        fighter.begin(Action::Stunned, hit.stun.max(1));
    }
    (fighter.view.hurt - before) * fighter.body.health
}

fn push(fighter: &mut Fighter, blow: &Blow, share: f32) {
    let speed = blow.hit.knockback * share / fighter.body.weight;
    fighter.view.velocity = (blow.direction * speed).extend(fighter.view.velocity.z);
}

pub fn knock_out(ground: &Ground, play: &mut Play, fighter: &mut Fighter) {
    play.let_go(ground, fighter);
    let served = fighter.under_attack_for.take().unwrap_or(0);
    let ticks =
        ground.ticks(KNOCKED_OUT).min(ground.ticks(LONGEST_HELPLESS).saturating_sub(served));
    fighter.begin(Action::KnockedOut, ticks.max(1));
    fighter.protected_for = ticks + ground.ticks(COMEBACK_PROTECTION);
    (fighter.view.hurt, fighter.view.protected) = (1.0, true);
    if let Some(held) = fighter.view.weapon.take() {
        play.new_items.push(Item::lying(ground, held, fighter.view.position));
    }
}
