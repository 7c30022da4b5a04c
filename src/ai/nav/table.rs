//! The shortest ways to one place.

use super::terrain::Footing;
use super::web::Web;
use crate::math::Metres;
use pathfinding::prelude::dijkstra_reach;
use std::cell::Cell;

/// The leanings on each side of neutral that have tables of their own.
const LEANINGS: usize = 4;
/// Travel on platforms counts this many times more at the strongest dislike of them.
const STRONGEST_LEANING: f32 = 6.0;
/// What passing a shunned waypoint counts as.
pub(super) const SHUNNED_COST: Metres = 50.0;

/// How much a bot likes platforms, as one of a few steps so that bots can share tables.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Leaning(pub usize);

/// A waypoint's shortest way to the table's place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    waypoint: u32,
    /// As far as `last`.
    pub cost: Metres,
    /// The waypoint after this one, or this one if it is the last.
    pub next: u32,
    /// The waypoint from which the place is walked to.
    pub last: u32,
}

/// The ways from some waypoints, in the order of their numbers.
#[derive(Clone, Debug)]
pub(super) struct Table(Box<[Entry]>);

impl Leaning {
    pub const COUNT: usize = 2 * LEANINGS + 1;
    pub const NEUTRAL: Self = Self(LEANINGS);

    /// The step nearest `bias`, from -1 to 1.
    #[inline]
    pub fn of(bias: f32) -> Self {
        Self((((bias + 1.0) * LEANINGS as f32 + 0.5) as usize).min(2 * LEANINGS))
    }

    /// What a metre on a platform counts as.
    pub fn weight(self) -> f32 {
        libm::powf(STRONGEST_LEANING, 1.0 - self.0 as f32 / LEANINGS as f32)
    }
}

impl Table {
    #[inline]
    pub fn get(&self, waypoint: usize) -> Option<&Entry> {
        // In a table that has them all, a waypoint's number is its position.
        self.0.get(waypoint).filter(|entry| entry.waypoint as usize == waypoint).or_else(|| {
            let found = self.0.binary_search_by_key(&waypoint, |entry| entry.waypoint as usize);
            found.ok().map(|index| &self.0[index])
        })
    }

    /// The ways to `goal`, which is walked to from `exits`, that keep away from the `shunned`
    /// waypoints. It goes outwards until it has found one that is `enough`.
    pub fn search(
        web: &Web,
        (goal, exits): (Footing, &[usize]),
        leaning: Leaning,
        shunned: &dyn Fn(&Footing) -> bool,
        mut enough: impl FnMut(usize) -> bool,
    ) -> Self {
        let (waypoints, weight) = (&web.waypoints, leaning.weight());
        let toll = |at: usize| if shunned(&waypoints[at]) { SHUNNED_COST } else { 0.0 };
        let millimetres = |cost: Metres| (cost * 1000.0) as u32;
        let walk_in =
            |exit: usize| waypoints[exit].spot().distance(goal.spot()) * weight_at(&goal, weight);
        // Few steps improve on the best so far, and this sifts them faster than the search can.
        let best = &vec![Cell::new(u32::MAX); waypoints.len()];
        // The search runs backwards, from `None` for the goal itself.
        let leading_to = |&at: &Option<usize>| {
            let (exits, ways) = match at {
                None => (exits, &[][..]),
                Some(at) => (&[][..], &web.arrivals[at][..]),
            };
            let so_far = at.map_or(0, |at| best[at].get());
            let open = ways.iter().filter(move |way| best[way.from].get() > so_far);
            let steps = open.map(move |way| {
                let on_floor = way.link.is_none() && waypoints[way.from].position.z == 0.0;
                (way.from, if on_floor { way.cost } else { way.cost * weight })
            });
            let steps = exits.iter().map(move |&exit| (exit, walk_in(exit))).chain(steps);
            steps.filter_map(move |(from, cost)| {
                let cost = millimetres(cost + toll(from));
                (so_far.saturating_add(cost) < best[from].get()).then(|| {
                    best[from].set(so_far + cost);
                    (Some(from), cost)
                })
            })
        };
        let (mut entries, mut lasts) = (Vec::new(), vec![0; waypoints.len()]);
        for found in dijkstra_reach(&None, leading_to) {
            let Some(at) = found.node else { continue };
            let next = found.parent.flatten();
            lasts[at] = next.map_or(at as u32, |next| lasts[next]);
            let cost = found.total_cost as f32 / 1000.0 - walk_in(lasts[at] as usize);
            entries.push(Entry {
                waypoint: at as u32,
                cost,
                next: next.unwrap_or(at) as u32,
                last: lasts[at],
            });
            if enough(at) {
                break;
            }
        }
        entries.sort_unstable_by_key(|entry| entry.waypoint);
        Self(entries.into())
    }
}

/// What a metre counts as at `place`.
pub(super) fn weight_at(place: &Footing, on_platforms: f32) -> f32 {
    if place.position.z > 0.0 { on_platforms } else { 1.0 }
}
