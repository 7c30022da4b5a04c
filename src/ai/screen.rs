//! Keeping a host's mistakes out of the bots: whatever comes in, what goes on is sound.

use crate::model::{
    Action, Attack, Event, FighterId, FighterView, ItemView, MAX_FIGHTERS, Observation, Phase,
    Setup,
};

/// No arena reaches this far, and nothing moves this fast.
const ABSURD: f32 = 1e6;

/// Room for the sound part of an observation that has faults.
#[derive(Clone, Debug, Default)]
pub(crate) struct Screen {
    fighters: Vec<FighterView>,
    items: Vec<ItemView>,
    events: Vec<Event>,
}

impl Screen {
    /// `seen` without the players, items and events that `setup` cannot account for. A sound
    /// observation is not copied.
    #[inline]
    pub fn pass<'a>(&'a mut self, setup: &Setup, seen: &Observation<'a>) -> Observation<'a> {
        let mut sound = *seen;
        sound.ball = seen
            .ball
            .filter(|ball| (ball.position.abs() + ball.velocity.abs()).element_sum() < ABSURD);
        let mut present = Present::default();
        if !seen.fighters.iter().all(|view| present.admits(setup, view)) {
            present = Present::default();
            sound.fighters =
                keep(&mut self.fighters, seen.fighters, |view| present.admits(setup, view));
        }
        let sound_item = |item: &ItemView| {
            item.weapon.index() < setup.weapons.len() && (item.position + item.velocity).is_finite()
        };
        if !seen.items.iter().all(sound_item) {
            sound.items = keep(&mut self.items, seen.items, sound_item);
        }
        let without_events = sound;
        let sound_event = |event: &Event| is_sound_event(setup, &without_events, event);
        if !seen.events.iter().all(sound_event) {
            sound.events = keep(&mut self.events, seen.events, sound_event);
        }
        let unknown_taker = seen
            .phase
            .restart()
            .and_then(|restart| restart.taker)
            .is_some_and(|id| !present.has(id));
        if unknown_taker && seen.phase.is_live() {
            sound.phase = Phase::Live;
        }
        sound
    }
}

#[cold]
fn keep<'a, T: Copy>(
    room: &'a mut Vec<T>,
    all: &[T],
    mut sound: impl FnMut(&T) -> bool,
) -> &'a [T] {
    room.clear();
    room.extend(all.iter().filter(|one| sound(one)));
    room
}

/// One bit for each player admitted so far.
#[derive(Default)]
struct Present(u32);

impl Present {
    #[inline]
    fn has(&self, id: FighterId) -> bool {
        id.index() < MAX_FIGHTERS && self.0 & (1 << id.0) != 0
    }

    #[inline]
    fn admits(&mut self, setup: &Setup, view: &FighterView) -> bool {
        let Some(kit) = setup.kits.get(view.kit.index()) else { return false };
        let size = (view.position.abs() + view.velocity.abs()).element_sum()
            + view.facing.abs().element_sum()
            + view.hurt.abs();
        let known_action = match view.action {
            Action::Strike(id) => id.index() < kit.moves.len(),
            Action::Weapon(id) => id.index() < setup.weapons.len(),
            _ => true,
        };
        let sound = size < ABSURD
            && known_action
            && view.weapon.is_none_or(|held| held.weapon.index() < setup.weapons.len())
            && view.id.index() < MAX_FIGHTERS
            && !self.has(view.id);
        if sound {
            self.0 |= 1 << view.id.0;
        }
        sound
    }
}

fn is_sound_event(setup: &Setup, seen: &Observation, event: &Event) -> bool {
    let can_make = |player: FighterId, attack: Option<Attack>| {
        seen.fighter(player).is_some_and(|view| match attack {
            Some(Attack::Move(id)) => id.index() < setup.kits[view.kit.index()].moves.len(),
            Some(Attack::Weapon(id)) => id.index() < setup.weapons.len(),
            None => true,
        })
    };
    match *event {
        Event::Touch { player, attack, .. } => can_make(player, attack),
        Event::Attack { player, attack } => can_make(player, Some(attack)),
        Event::Hit { player, victim, attack, .. } => {
            can_make(player, Some(attack)) && can_make(victim, None)
        }
        Event::KnockOut { player, victim } => can_make(player, None) && can_make(victim, None),
        _ => true,
    }
}
