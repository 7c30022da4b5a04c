//! Everything baked for one body, and the ways that follow from it.
//!
//! On a small chart, each patch has a table of every waypoint's way to it. On a large one that
//! would grow with the square of the size. There a patch's table covers only its neighbourhood, and
//! ways from farther off make for a hub in it, of which there are only a few.

use super::clearings::Clearings;
use super::grid::Grid;
use super::links::Links;
use super::table::{Leaning, Table, weight_at};
use super::terrain::{Footing, Terrain};
use super::web::Web;
use crate::math::{Metres, Vec3};
use crate::model::Body;
use crate::motion::Physics;
use std::sync::OnceLock;

/// A chart with more waypoints than this is large, and a neighbourhood has at least so many.
const LARGE: usize = 1000;
const NEIGHBOURHOOD: usize = 100;
/// About how many hubs a large chart has.
const HUBS: f32 = 64.0;
/// A chart with more patches times waypoints than this fills each table when it is first read.
const EAGER_ENTRIES: usize = 100_000;

/// Everything baked for one body.
#[derive(Debug)]
pub(super) struct Chart {
    pub body: Body,
    pub terrain: Terrain,
    pub links: Links,
    pub clearings: Clearings,
    pub web: Web,
    /// Waypoints, in the order of their numbers. A small chart has none.
    hubs: Vec<usize>,
    /// For each leaning and then each patch, the ways there.
    to_patches: Vec<OnceLock<Approaches>>,
    /// The same for each hub.
    to_hubs: Vec<OnceLock<Table>>,
}

/// The ways to one patch.
#[derive(Debug)]
pub(super) struct Approaches {
    near: Table,
    /// The position in `to_hubs` of the ways from everywhere else.
    far: Option<usize>,
}

impl Chart {
    pub fn bake(body: &Body, physics: &Physics) -> Self {
        let terrain = Terrain::new(body.radius, body.height, physics);
        let links = Links::find(body, &terrain, physics);
        let web = Web::new(&terrain, &links);
        let hubs = if web.waypoints.len() > LARGE { hubs(&web, &terrain) } else { Vec::new() };
        let patches = terrain.patches.len();
        let chart = Self {
            body: *body,
            clearings: Clearings::new(body.radius, physics),
            to_patches: (0..Leaning::COUNT * patches).map(|_| OnceLock::new()).collect(),
            to_hubs: vec![OnceLock::new(); Leaning::COUNT * hubs.len()],
            terrain,
            links,
            web,
            hubs,
        };
        if patches * chart.web.waypoints.len() <= EAGER_ENTRIES {
            for patch in 0..patches {
                chart.approaches(patch, Leaning::NEUTRAL);
            }
        }
        chart
    }

    pub fn distance(&self, from: Vec3, to: Vec3) -> Option<Metres> {
        let (from, to) = (self.terrain.locate(from)?, self.terrain.locate(to)?);
        if self.terrain.sees(&from, &to) {
            return Some(from.spot().distance(to.spot()));
        }
        if !self.links.lead(from.region, to.region) {
            return None;
        }
        let walk = |exit: &Footing| from.spot().distance(exit.spot());
        let best =
            self.best_exit(self.approaches(to.patch, Leaning::NEUTRAL), &from, &to, 1.0, walk);
        best.map(|(_, cost)| cost)
    }

    /// The best waypoint to make for first, with what the whole way then counts as.
    pub fn way_in(
        &self,
        ways: &Approaches,
        from: &Footing,
        to: &Footing,
        leaning: Leaning,
    ) -> Option<(usize, Metres)> {
        let (middle, weight) = (self.terrain.middle(from.patch).spot(), leaning.weight());
        self.best_exit(ways, from, to, weight_at(to, weight), |exit| {
            let bend = if self.terrain.sees(from, exit) { from.spot() } else { middle };
            (from.spot().distance(bend) + bend.distance(exit.spot())) * weight_at(from, weight)
        })
    }

    /// `walk` is the cost of getting to an exit, and `weight` that of each metre of the last stretch.
    #[inline]
    fn best_exit(
        &self,
        ways: &Approaches,
        from: &Footing,
        to: &Footing,
        weight: f32,
        walk: impl Fn(&Footing) -> Metres,
    ) -> Option<(usize, Metres)> {
        let best = |table: &Table, by_hub: bool| {
            let via = |&exit: &usize| {
                let (entry, start) = (table.get(exit)?, &self.web.waypoints[exit]);
                let last = self.web.waypoints[entry.last as usize].spot();
                // The way is taken to be as crooked as those to the hub and on from it.
                let rest = match by_hub {
                    true => start.spot().distance(to.spot()) - start.spot().distance(last),
                    false => last.distance(to.spot()) * weight,
                };
                Some((exit, walk(start) + entry.cost + rest))
            };
            self.web.exits[from.patch]
                .iter()
                .filter_map(via)
                .reduce(|a, b| if b.1 < a.1 { b } else { a })
        };
        best(&ways.near, false).or_else(|| {
            let (exit, cost) = best(self.to_hub(ways.far?), true)?;
            let hub = self.hubs[ways.far? % self.hubs.len()];
            let onward = ways.near.get(hub)?;
            let [hub, last] = [hub, onward.last as usize].map(|at| self.web.waypoints[at].spot());
            Some((exit, cost + onward.cost + last.distance(to.spot()) - hub.distance(to.spot())))
        })
    }

    /// The waypoints from `first` on, each with the link that leaves it, if any.
    pub fn follow(
        &self,
        ways: &Approaches,
        first: usize,
    ) -> impl Iterator<Item = (usize, Option<usize>)> {
        let after = move |&at: &usize| {
            let entry = ways.near.get(at).or_else(|| self.to_hub(ways.far?).get(at))?;
            Some(entry.next as usize).filter(|&next| next != at)
        };
        std::iter::successors(Some(first), after).map(move |at| {
            let way =
                after(&at).and_then(|next| self.web.arrivals[next].iter().find(|w| w.from == at));
            (at, way.and_then(|way| way.link))
        })
    }

    /// The ways to `patch`.
    #[inline]
    pub fn approaches(&self, patch: usize, leaning: Leaning) -> &Approaches {
        self.to_patches[leaning.0 * self.terrain.patches.len() + patch]
            .get_or_init(|| self.search(patch, leaning, &|_| false))
    }

    /// The same, worked out afresh so as to keep away from the `shunned` waypoints.
    pub fn search(
        &self,
        patch: usize,
        leaning: Leaning,
        shunned: &dyn Fn(&Footing) -> bool,
    ) -> Approaches {
        let goal = self.terrain.middle(patch);
        let (mut hub, mut found) = (None, 0);
        let near =
            Table::search(&self.web, (goal, &self.web.exits[patch]), leaning, shunned, |at| {
                // Whoever can get to the patch must be able to get to its hub.
                let serves =
                    |_: &usize| self.links.lead(goal.region, self.web.waypoints[at].region);
                hub = hub.or_else(|| self.hubs.binary_search(&at).ok().filter(serves));
                found += 1;
                hub.is_some() && found >= NEIGHBOURHOOD
            });
        Approaches { near, far: hub.map(|hub| leaning.0 * self.hubs.len() + hub) }
    }

    fn to_hub(&self, index: usize) -> &Table {
        self.to_hubs[index].get_or_init(|| {
            let (leaning, hub) =
                (Leaning(index / self.hubs.len()), self.hubs[index % self.hubs.len()]);
            Table::search(&self.web, (self.web.waypoints[hub], &[hub]), leaning, &|_| false, |_| {
                false
            })
        })
    }
}

/// The lowest of the waypoints in each large cell of the floor, and of those the most central.
fn hubs(web: &Web, terrain: &Terrain) -> Vec<usize> {
    let floor = terrain.decks[0].extent;
    let grid = Grid::new(floor, floor.size().x / HUBS, HUBS);
    let rank = |at: usize| {
        let waypoint = &web.waypoints[at];
        (waypoint.position.z, (grid.place(waypoint.spot()).fract() - 0.5).length_squared())
    };
    let mut chosen = vec![None; grid.len()];
    for (at, waypoint) in web.waypoints.iter().enumerate() {
        let best = &mut chosen[grid.index(waypoint.spot())];
        *best = best.filter(|&best| rank(best) <= rank(at)).or(Some(at));
    }
    let mut hubs: Vec<usize> = chosen.into_iter().flatten().collect();
    hubs.sort_unstable();
    hubs
}
