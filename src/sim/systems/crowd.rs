//! Bodies make room for each other.

use crate::math::{Metres, Seconds, Speed, Ticks, Vec2, polar};
use crate::model::{Action, MAX_FIGHTERS};
use crate::sim::fighter::{Fighter, FighterSet};
use crate::sim::ground::Ground;
use crate::sim::play::Play;
use arrayvec::ArrayVec;
use std::f32::consts::TAU;

/// The share of an overlap that each of two bodies gives up in a tick, and its top speed.
const YIELD: f32 = 0.25;
const YIELD_SPEED: Speed = 5.0;
/// How often neighbours are looked for, and how far two runners can close in that time.
const LOOK_EVERY: Seconds = 0.1;
const CLOSING: Metres = 1.6;

/// The pairs of fighters who are near enough to meet soon.
#[derive(Clone)]
pub struct Crowd {
    /// The fighters in order of `x`, which barely changes between looks.
    by_x: ArrayVec<(Vec2, u8), MAX_FIGHTERS>,
    neighbours: ArrayVec<[u8; 2], { MAX_FIGHTERS * (MAX_FIGHTERS - 1) / 2 }>,
    next_look: Ticks,
}

impl Crowd {
    pub fn new(count: usize) -> Self {
        let by_x = (0..count as u8).map(|index| (Vec2::ZERO, index)).collect();
        Self { by_x, neighbours: ArrayVec::new(), next_look: 0 }
    }

    /// Call it when someone has been put somewhere else.
    #[inline]
    pub fn look_again(&mut self) {
        self.next_look = 0;
    }

    /// Eases overlapping bodies apart. Every push is worked out before any is made.
    #[inline]
    pub fn separate(&mut self, ground: &Ground, play: &mut Play, fighters: &mut [Fighter]) {
        if self.next_look == 0 {
            self.find_neighbours(fighters);
            self.next_look = ground.ticks(LOOK_EVERY).max(1);
        }
        self.next_look -= 1;
        let mut pushes = None;
        for pair in &self.neighbours {
            let [first, second] = pair.map(usize::from);
            if let Some(push) = overlap(ground, play, &fighters[first], &fighters[second]) {
                let (pushes, pushed) =
                    pushes.get_or_insert(([Vec2::ZERO; MAX_FIGHTERS], FighterSet::default()));
                for (index, push) in [(first, -push), (second, push)] {
                    pushes[index] += push;
                    pushed.insert(fighters[index].view.id);
                }
            }
        }
        let Some((pushes, pushed)) = &pushes else { return };
        for index in pushed.indices() {
            fighters[index].nudge(
                ground,
                (pushes[index] * YIELD).clamp_length_max(YIELD_SPEED * ground.physics.dt),
            );
        }
    }

    fn find_neighbours(&mut self, fighters: &[Fighter]) {
        let mut widest: Metres = 0.0;
        for (spot, index) in &mut self.by_x {
            let fighter = &fighters[usize::from(*index)];
            (*spot, widest) = (fighter.view.spot(), widest.max(fighter.body.radius));
        }
        self.by_x.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
        let range = 2.0 * widest + CLOSING;
        self.neighbours.clear();
        for (rank, &(spot, first)) in self.by_x.iter().enumerate() {
            let level = self.by_x[rank + 1..].iter().take_while(|other| other.0.x - spot.x < range);
            for &(_, second) in level.filter(|other| (other.0.y - spot.y).abs() < range) {
                self.neighbours.push([first, second]);
            }
        }
    }
}

/// How far `second` must move to be clear of `first`.
#[inline]
fn overlap(ground: &Ground, play: &mut Play, first: &Fighter, second: &Fighter) -> Option<Vec2> {
    let offset = second.view.spot() - first.view.spot();
    let clearance = first.body.radius + second.body.radius;
    if offset.length_squared() >= clearance * clearance {
        return None;
    }
    let passes = |fighter: &Fighter| fighter.is_down() || fighter.view.action == Action::Dodge;
    let (low, high) = (first.heights(), second.heights());
    let mates_in_a_line = ground.is_side_view() && first.view.team == second.view.team;
    if mates_in_a_line
        || passes(first)
        || passes(second)
        || low.min >= high.max
        || high.min >= low.max
    {
        return None;
    }
    let apart = offset.try_normalize().unwrap_or_else(|| {
        ground.flatten(polar(1.0, play.dice.between(0.0, TAU))).normalize_or(Vec2::X)
    });
    Some(apart * (clearance - offset.length()))
}
