//! A team's one channel: narrow, late and lossy.

use super::{Message, News};
use crate::math::{Dice, Seconds, Tick};
use crate::model::{FighterId, MAX_FIGHTERS, Setup};
use std::collections::VecDeque;

/// Of the messages spoken within one slot, only so many can be made out.
const SLOT: Seconds = 0.1;
const WIDTH: usize = 2;
/// From the end of a message's slot until it is understood.
const DELAY: Seconds = 0.05;
/// The chance that one listener misses one message.
const LOSS: f32 = 0.15;
/// How long a message waits for its listeners' next think.
const KEPT: Seconds = 0.8;

/// The messages in the air and lately heard.
#[derive(Clone, Debug)]
pub(crate) struct Channel {
    dice: Dice,
    /// Oldest first.
    carried: VecDeque<Carried>,
    /// The tick at which the present slot's messages arrive, and how many were spoken in it.
    slot: (Tick, usize),
    sent: u32,
}

#[derive(Clone, Debug)]
struct Carried {
    message: Message,
    arrives: Tick,
    /// One bit for each player who hears it, by id.
    listeners: u32,
}

impl Channel {
    pub fn new(dice: Dice) -> Self {
        Self { dice, carried: VecDeque::with_capacity(32), slot: (0, 0), sent: 0 }
    }

    /// How many messages have been spoken, whether or not they were heard.
    pub fn sent(&self) -> u32 {
        self.sent
    }

    /// Speaks. In a full slot every speaker has the same chance of being one of those heard.
    pub fn send(&mut self, setup: &Setup, message: Message) {
        self.sent = self.sent.saturating_add(1);
        let (tick, slot) = (message.sent, setup.ticks(SLOT).max(1));
        let arrives = (tick - tick % slot).saturating_add(slot + setup.ticks(DELAY));
        let current = tick.saturating_sub(setup.ticks(KEPT))..=arrives;
        self.carried.retain(|old| current.contains(&old.arrives));
        let earlier = if self.slot.0 == arrives { self.slot.1 } else { 0 };
        self.slot = (arrives, earlier + 1);
        let place = if earlier < WIDTH { None } else { Some(self.dice.below(earlier + 1)) };
        if place.is_some_and(|place| place >= WIDTH) {
            return;
        }
        let hears = (0..MAX_FIGHTERS).filter(|_| !self.dice.chance(LOSS));
        let listeners = hears.map(|id| 1 << id).sum::<u32>() & !(1 << message.speaker.0);
        let carried = Carried { message, arrives, listeners };
        match place.and_then(|place| self.carried.iter_mut().nth_back(place)) {
            Some(drowned) => *drowned = carried,
            None => self.carried.push_back(carried),
        }
    }

    /// What has reached `listener` after tick `since`, up to `now`.
    #[inline]
    pub fn heard(
        &self,
        listener: FighterId,
        since: Tick,
        now: Tick,
    ) -> impl Iterator<Item = &Message> {
        let reached = move |carried: &&Carried| {
            since < carried.arrives
                && carried.arrives <= now
                && carried.listeners & (1 << listener.0) != 0
        };
        self.carried.iter().filter(reached).map(|carried| &carried.message)
    }

    /// One bit for each player who hears something on this tick that cannot wait.
    #[inline]
    pub fn rouses(&self, now: Tick) -> u32 {
        let recent = self.carried.iter().rev().take_while(|carried| carried.arrives >= now);
        let urgent = |carried: &Carried| match carried.message.news {
            Some(News::Pass(Some(pass))) => carried.listeners & (1 << pass.receiver.0),
            Some(News::Steam(_)) => carried.listeners,
            _ => 0,
        };
        recent.filter(|carried| carried.arrives == now).map(urgent).fold(0, |all, one| all | one)
    }
}
