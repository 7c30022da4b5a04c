//! The component for a weapon on the floor or something in flight.

use super::ground::Ground;
use crate::math::{Seconds, Ticks, Vec3};
use crate::model::{HeldWeapon, ItemState, ItemView};
use hecs::{Entity, World};

/// How long a weapon waits to be picked up. One that landed out of reach makes way for another.
const SHELF_LIFE: Seconds = 20.0;

#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub view: ItemView,
    /// The attacks left in a thrown weapon, which is picked up again where it falls.
    pub uses_left: u8,
    /// It is removed when this reaches 0.
    pub ticks_left: Ticks,
}

impl Item {
    /// A weapon lying on whatever is under `above`.
    pub fn lying(ground: &Ground, held: HeldWeapon, above: Vec3) -> Self {
        let HeldWeapon { weapon, uses_left } = held;
        let position = ground.ball_rest(above);
        let state = ItemState::Lying { uses_left };
        let view = ItemView { weapon, position, velocity: Vec3::ZERO, state };
        Self { view, uses_left, ticks_left: ground.ticks(SHELF_LIFE) }
    }
}

/// Removes spent items, adds new ones and refreshes their views.
#[inline]
pub fn settle(world: &mut World, new_items: &mut Vec<Item>, views: &mut Vec<ItemView>) {
    if views.is_empty() && new_items.is_empty() {
        return;
    }
    for item in new_items.drain(..) {
        world.spawn((item,));
    }
    loop {
        let mut items = world.query_mut::<(Entity, &Item)>().into_iter();
        let Some((spent, _)) = items.find(|(_, item)| item.ticks_left == 0) else { break };
        world.despawn(spent).expect("the query has just found it");
    }
    views.clear();
    views.extend(world.query_mut::<&Item>().into_iter().map(|item| item.view));
}
