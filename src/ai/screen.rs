//! Keeping a host's mistakes out of the bots: whatever comes in, what goes on is sound.

use crate::math::{Tick, Ticks, Vec3};
use crate::model::{
    Action, Attack, Event, FighterId, FighterView, ItemState, ItemView, MAX_FIGHTERS, Observation,
    Phase, Restart, Setup,
};

/// No arena reaches this far, and nothing moves this fast.
const ABSURD: f32 = 1e6;

/// Longer than any action or match, and short enough that sums of ticks cannot overflow.
const ABSURD_TICKS: Ticks = 1 << 28;
/// The most that the bots' clock moves on between two observations.
const LONGEST_GAP: Ticks = 1000;

/// Room for the sound part of an observation that has faults.
#[derive(Clone, Debug, Default)]
pub(crate) struct Screen {
    fighters: Vec<FighterView>,
    items: Vec<ItemView>,
    events: Vec<Event>,
    /// The host's latest tick, and what the bots were told instead.
    clock: Option<(Tick, Tick)>,
}

impl Screen {
    /// `seen` without the players, items and events that `setup` cannot account for. A sound
    /// observation is not copied.
    #[inline]
    pub fn pass<'a>(&'a mut self, setup: &Setup, seen: &Observation<'a>) -> Observation<'a> {
        let mut sound = *seen;
        sound.tick = self.steady_tick(seen.tick);
        sound.ticks_left = seen.ticks_left.map(|ticks| ticks.min(ABSURD_TICKS));
        sound.ball = seen.ball.filter(|ball| is_sane(ball.position.abs() + ball.velocity.abs()));
        let mut present = Present::default();
        if !seen.fighters.iter().all(|view| present.admits(setup, view)) {
            present = Present::default();
            sound.fighters =
                keep(&mut self.fighters, seen.fighters, |view| present.admits(setup, view));
        }
        let sound_item = |item: &ItemView| {
            let owned = match item.state {
                ItemState::Lying { .. } => true,
                ItemState::Thrown(by) | ItemState::Fired(by) => present.has(by),
            };
            owned
                && item.weapon.index() < setup.weapons.len()
                && is_sane(item.position.abs() + item.velocity.abs())
        };
        if !seen.items.iter().all(sound_item) {
            sound.items = keep(&mut self.items, seen.items, sound_item);
        }
        let without_events = sound;
        let sound_event = |event: &Event| is_sound_event(setup, &without_events, event);
        if !seen.events.iter().all(sound_event) {
            sound.events = keep(&mut self.events, seen.events, sound_event);
        }
        let mend = |restart: Restart| Restart {
            taker: restart.taker.filter(|&id| present.has(id)),
            spot: if is_sane(restart.spot) {
                restart.spot
            } else {
                setup.arena.pitch.centre().extend(0.0)
            },
            ..restart
        };
        sound.phase = match seen.phase {
            Phase::Taking(restart) if mend(restart) != restart => Phase::Live,
            Phase::Stopped { restart, ticks_left } => {
                Phase::Stopped { restart: mend(restart), ticks_left: ticks_left.min(ABSURD_TICKS) }
            }
            phase => phase,
        };
        sound
    }

    /// The host's tick, except that it never runs backwards or leaps far ahead.
    #[inline]
    fn steady_tick(&mut self, tick: Tick) -> Tick {
        let steady = match self.clock {
            Some((last, steady)) => steady.wrapping_add(tick.abs_diff(last).min(LONGEST_GAP)),
            None => tick % ABSURD_TICKS,
        };
        self.clock = Some((tick, steady));
        steady
    }
}

#[inline]
fn is_sane(vector: Vec3) -> bool {
    vector.abs().element_sum() < ABSURD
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
            + view.hurt.abs()
            + view.guard_wear.abs();
        let counts = view.action_age
            | view.busy_for
            | view.touch_ready_in
            | view.dash_ready_in
            | view.dodge_ready_in;
        let known_action = match view.action {
            Action::Strike(id) => id.index() < kit.moves.len(),
            Action::Weapon(id) => id.index() < setup.weapons.len(),
            _ => true,
        };
        let sound = size < ABSURD
            && counts < ABSURD_TICKS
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
        Event::Touch { player, attack, position, before, velocity, .. } => {
            can_make(player, attack) && [position, before, velocity].into_iter().all(is_sane)
        }
        Event::Attack { player, attack } => can_make(player, Some(attack)),
        Event::Hit { player, victim, attack, damage, .. } => {
            can_make(player, Some(attack)) && can_make(victim, None) && damage.is_finite()
        }
        Event::KnockOut { player, victim } | Event::GuardBreak { player, victim } => {
            can_make(player, None) && can_make(victim, None)
        }
        Event::PickUp { player, weapon, .. } | Event::Throw { player, weapon } => {
            can_make(player, Some(Attack::Weapon(weapon)))
        }
        Event::Restart(restart) => {
            is_sane(restart.spot) && restart.taker.is_none_or(|taker| can_make(taker, None))
        }
        Event::Bounce { position, .. } => is_sane(position),
        Event::Score { .. } | Event::FinalWhistle => true,
    }
}
