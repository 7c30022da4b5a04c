//! Weapons appear, are picked up, used and thrown.

use super::actions::begin_attack;
use super::blows::{self, Blow};
use super::strikes::BallStrike;
use crate::math::{Metres, Seconds, Ticks, Vec3, nearest_on_segment, vec3};
use crate::model::{
    Action, Attack, Event, HeldWeapon, Input, ItemState, ItemView, Shot, Sport, WeaponId,
    WeaponKind, WeaponSpec,
};
use crate::sim::fighter::{Fighter, FighterSet};
use crate::sim::ground::Ground;
use crate::sim::item::Item;
use crate::sim::play::{Lottery, Play};
use hecs::World;

const FIRST_DELIVERY: Seconds = 3.0;
const DELIVERY_INTERVAL: Seconds = 14.0;
/// A weapon lying this near a spawn keeps the next one from appearing.
const SPAWN_CLEARANCE: Metres = 1.0;
/// Deliveries pause while there are this many weapons about for each spawn.
const WEAPONS_PER_SPAWN: usize = 2;
/// No more spawns than this are served in one delivery.
const LARGEST_DELIVERY: usize = 32;

/// Where weapons appear, and when.
#[derive(Clone)]
pub struct Armoury {
    spawns: Vec<Vec3>,
    next_in: Ticks,
}

impl Armoury {
    pub fn new(ground: &Ground) -> Self {
        let arena = &ground.setup.arena;
        let mut spawns = arena.weapon_spawns.clone();
        if ground.setup.weapons.is_empty() {
            spawns.clear();
        } else if spawns.is_empty() && ground.sport == Sport::Brawl {
            let (centre, offset) = (arena.pitch.centre(), arena.pitch.size().x / 6.0);
            spawns.extend([-offset, offset].map(|offset| vec3(centre.x + offset, centre.y, 0.0)));
        }
        spawns.truncate(LARGEST_DELIVERY);
        for spawn in &mut spawns {
            *spawn = ground.ball_rest(*spawn);
        }
        Self { spawns, next_in: ground.ticks(FIRST_DELIVERY) }
    }

    #[inline]
    pub fn restock(
        &mut self,
        ground: &Ground,
        play: &mut Play,
        fighters: &[Fighter],
        items: &[ItemView],
    ) {
        if self.spawns.is_empty() || !play.phase.is_live() {
            return;
        }
        self.next_in = self.next_in.saturating_sub(1);
        if self.next_in > 0 {
            return;
        }
        self.next_in = ground.ticks(DELIVERY_INTERVAL);
        let held = fighters.iter().filter(|fighter| fighter.view.weapon.is_some()).count();
        if held + items.len() >= WEAPONS_PER_SPAWN * self.spawns.len() {
            return;
        }
        for &spawn in &self.spawns {
            if items.iter().all(|item| item.position.distance(spawn) > SPAWN_CLEARANCE) {
                let index = play.dice.below(ground.setup.weapons.len());
                let held = HeldWeapon {
                    weapon: WeaponId(index as u8),
                    uses_left: ground.setup.weapons[index].uses,
                };
                play.new_items.push(Item::lying(ground, held, spawn));
            }
        }
    }
}

/// The grab button picks up a weapon within reach, or else throws the one in hand.
#[inline]
pub fn grab(
    ground: &Ground,
    play: &mut Play,
    fighters: &mut [Fighter],
    grabbing: FighterSet,
    items: Option<&World>,
) {
    if grabbing.is_empty() || !play.phase.is_live() {
        return;
    }
    let (mut reached, mut served) = (FighterSet::default(), FighterSet::default());
    if let Some(items) = items {
        for item in items.query::<&mut Item>().iter() {
            let ItemState::Lying { uses_left } = item.view.state else { continue };
            let mut lottery = Lottery::new();
            for fighter in grabbing.indices().map(|index| &fighters[index]) {
                if WeaponSpec::within_grasp(
                    &fighter.body,
                    fighter.view.position,
                    item.view.position,
                ) {
                    reached.insert(fighter.view.id);
                    if !served.contains(fighter.view.id) {
                        lottery.enter(&mut play.dice, fighter.view.id);
                    }
                }
            }
            let Some(player) = lottery.winner else { continue };
            served.insert(player);
            let (view, weapon) = (&mut fighters[player.index()].view, item.view.weapon);
            let dropped = view.weapon.replace(HeldWeapon { weapon, uses_left });
            play.new_items.extend(dropped.map(|held| Item::lying(ground, held, view.position)));
            play.events.push(Event::PickUp { player, weapon, swapped: dropped.is_some() });
            item.ticks_left = 0;
        }
    }
    for index in grabbing.indices() {
        let fighter = &mut fighters[index];
        if let Some(held) = fighter.view.weapon.filter(|_| !reached.contains(fighter.view.id)) {
            begin_attack(ground, play, fighter, Action::Weapon(held.weapon));
            fighter.throwing = true;
        }
    }
}

/// Uses the weapon on an attack's first active tick. Returns whether the attack has a hit box.
pub fn wield(ground: &Ground, play: &mut Play, fighter: &mut Fighter, weapon: WeaponId) -> bool {
    let (spec, view) = (&ground.setup.weapons[weapon.index()], &mut fighter.view);
    let swings = spec.kind == WeaponKind::Swung && !fighter.throwing;
    let Some(held) = view.weapon.take_if(|_| view.action_age == spec.attack.startup) else {
        return swings;
    };
    let uses_left = held.uses_left.saturating_sub(1);
    if fighter.throwing {
        play.events.push(Event::Throw { player: view.id, weapon });
    } else if uses_left > 0 {
        view.weapon = Some(HeldWeapon { weapon, uses_left });
    }
    if !swings {
        let shot = if fighter.throwing { spec.thrown() } else { spec.shot };
        let state =
            if fighter.throwing { ItemState::Thrown(view.id) } else { ItemState::Fired(view.id) };
        let position = view.position + Vec3::Z * Shot::HEIGHT;
        let velocity = (view.facing * shot.speed).extend(shot.gravity * Shot::CLIMB);
        play.new_items.push(Item {
            view: ItemView { weapon, position, velocity, state },
            uses_left: if fighter.throwing { uses_left } else { 0 },
            ticks_left: ground.ticks(Shot::LIFE),
        });
    }
    swings
}

/// Ages every item and moves those in flight, which stop at the first thing they meet.
pub fn fly(
    ground: &Ground,
    play: &mut Play,
    fighters: &[Fighter],
    items: &World,
    on_ball: &mut Lottery<BallStrike>,
) {
    for item in items.query::<&mut Item>().iter() {
        item.ticks_left = item.ticks_left.saturating_sub(1);
        let spec = &ground.setup.weapons[item.view.weapon.index()];
        let (owner, shot) = match item.view.state {
            ItemState::Lying { .. } => continue,
            ItemState::Thrown(owner) => (owner, spec.thrown()),
            ItemState::Fired(owner) => (owner, spec.shot),
        };
        let from = item.view.position;
        item.view.velocity.z -= shot.gravity * ground.physics.dt;
        item.view.position += item.view.velocity * ground.physics.dt;
        let owner = &fighters[owner.index()];
        let stopped = !play.is_open_to(owner.view.team)
            || hits_scenery(ground, from, item.view.position)
            || hits_player(ground, play, fighters, owner, &item.view, &shot, from)
            || hits_ball(ground, play, owner, &item.view, &shot, on_ball);
        if stopped || item.ticks_left == 0 {
            item.ticks_left = 0;
            let held = HeldWeapon { weapon: item.view.weapon, uses_left: item.uses_left };
            play.new_items.extend((held.uses_left > 0).then(|| Item::lying(ground, held, from)));
        }
    }
}

fn hits_scenery(ground: &Ground, from: Vec3, to: Vec3) -> bool {
    let scenery = &ground.physics.scenery;
    let (low, high) = (from.min(to), from.max(to));
    scenery.limits.clamp(to) != to
        || scenery.near(from.truncate()).iter().any(|solid| {
            let bounds = solid.bounds;
            let crosses = low.cmple(bounds.max).all() && high.cmpge(bounds.min).all();
            crosses && (!solid.one_way || from.z > bounds.max.z)
        })
}

fn hits_player(
    ground: &Ground,
    play: &mut Play,
    fighters: &[Fighter],
    owner: &Fighter,
    item: &ItemView,
    shot: &Shot,
    from: Vec3,
) -> bool {
    let mut lottery = Lottery::new();
    for victim in fighters.iter().filter(|victim| blows::can_hit(ground, &owner.view, victim)) {
        let spot = victim.view.spot();
        let passing = nearest_on_segment(spot, from.truncate(), item.position.truncate());
        if passing.distance(spot) <= victim.body.radius + shot.radius
            && victim.heights().grown(shot.radius).contains(item.position.z)
        {
            lottery.enter(&mut play.dice, victim);
        }
    }
    let Some(victim) = lottery.winner else { return false };
    let direction = item.velocity.truncate().normalize_or_zero();
    play.blows.push(Blow::new(
        owner.view.id,
        victim,
        Attack::Weapon(item.weapon),
        shot.hit,
        direction,
    ));
    true
}

fn hits_ball(
    ground: &Ground,
    play: &mut Play,
    owner: &Fighter,
    item: &ItemView,
    shot: &Shot,
    on_ball: &mut Lottery<BallStrike>,
) -> bool {
    let physics = &ground.physics;
    // Half a tick's travel is added, so that a fast shot cannot step over the ball.
    let reach = shot.radius + physics.ball.radius + shot.speed * physics.dt / 2.0;
    let free_ball = play.ball.filter(|_| play.holder.is_none());
    let Some(ball) = free_ball.filter(|ball| ball.position.distance(item.position) <= reach) else {
        return false;
    };
    let heading = item.velocity.truncate().normalize_or_zero();
    let squarely = Input { power: u8::MAX, ..Input::default() };
    let velocity = shot.launch.velocity(&ball, item.position, heading, &squarely, physics.view);
    let attack = Attack::Weapon(item.weapon);
    on_ball.enter(&mut play.dice, BallStrike { player: owner.view.id, attack, velocity });
    true
}
