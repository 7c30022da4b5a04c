//! One body's graph of waypoints, and its tables of shortest ways.

use super::links::Links;
use super::terrain::{Footing, Terrain};
use crate::math::{Metres, Rect, Span, Vec2, Vec3};
use crate::model::Body;
use crate::motion::Physics;
use pathfinding::prelude::dijkstra_reach;
use std::cell::Cell;
use std::sync::OnceLock;

/// A place keeps walks to the nearest corner and link end in each of this many directions.
/// That loses little against keeping them all, and the graph stays sparse.
const SECTORS: usize = 16;
/// Waypoints nearer each other than this are one.
const SAME_PLACE: Metres = 0.01;
/// A chart with more patches times waypoints than this fills each table when it is first read.
const EAGER_ENTRIES: usize = 100_000;
/// The leanings on each side of neutral that have tables of their own.
const LEANINGS: usize = 4;
/// Travel on platforms counts this many times more at the strongest dislike of them.
const STRONGEST_LEANING: f32 = 6.0;
/// What passing a shunned waypoint counts as.
pub(super) const SHUNNED_COST: Metres = 50.0;

/// A step of the graph, seen from where it ends.
#[derive(Clone, Copy, Debug)]
struct Way {
    from: usize,
    cost: Metres,
    link: Option<usize>,
}

/// A waypoint's shortest way to one patch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// As far as `last`; infinite if there is no way.
    cost: Metres,
    /// The waypoint after this one, or this one if it is the last.
    next: u32,
    /// The waypoint from which the patch is walked to.
    last: u32,
}

/// How much a bot likes platforms, as one of a few steps so that bots can share tables.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Leaning(usize);

/// Everything baked for one body.
#[derive(Debug)]
pub(super) struct Chart {
    pub body: Body,
    pub terrain: Terrain,
    pub links: Links,
    pub waypoints: Vec<Footing>,
    /// The stretch of `x` round the middle that has nothing in it.
    clearing: Span,
    /// For each waypoint, the ways that end there.
    arrivals: Vec<Vec<Way>>,
    /// For each patch, waypoints that its middle sees.
    exits: Vec<Vec<usize>>,
    /// For each leaning and then each patch, every waypoint's way there.
    tables: Vec<OnceLock<Box<[Entry]>>>,
}

impl Leaning {
    pub const NEUTRAL: Self = Self(LEANINGS);

    /// The step nearest `bias`, from -1 to 1.
    #[inline]
    pub fn of(bias: f32) -> Self {
        Self((((bias + 1.0) * LEANINGS as f32 + 0.5) as usize).min(2 * LEANINGS))
    }

    /// What a metre on a platform counts as.
    fn weight(self) -> f32 {
        libm::powf(STRONGEST_LEANING, 1.0 - self.0 as f32 / LEANINGS as f32)
    }
}

impl Chart {
    pub fn bake(body: &Body, physics: &Physics) -> Self {
        let terrain = Terrain::new(body.radius, body.height, physics);
        let links = Links::find(body, &terrain, physics);
        let mut graph = Graph { in_region: vec![Vec::new(); terrain.regions], ..Graph::default() };
        for corner in terrain.corners() {
            graph.waypoint(corner);
        }
        graph.corners = graph.waypoints.len();
        for (index, link) in links.all.iter().enumerate() {
            let (from, to) = (graph.waypoint(link.from), graph.waypoint(link.to));
            graph.arrivals[to].push(Way { from, cost: link.cost, link: Some(index) });
        }
        graph.add_walks(&terrain);
        let patches = terrain.patches.len();
        let chart = Self {
            body: *body,
            clearing: clearing(body, physics),
            exits: (0..patches)
                .map(|p| graph.in_sight(&terrain.middle(p), terrain.patches[p].area, &terrain))
                .collect(),
            tables: vec![OnceLock::new(); (2 * LEANINGS + 1) * patches],
            terrain,
            links,
            waypoints: graph.waypoints,
            arrivals: graph.arrivals,
        };
        if patches * chart.waypoints.len() <= EAGER_ENTRIES {
            for patch in 0..patches {
                chart.table(patch, Leaning::NEUTRAL);
            }
        }
        chart
    }

    /// A quick test that often shows the way between two points to be straight.
    #[inline]
    pub fn in_clearing(&self, from: Vec3, to: Vec3) -> bool {
        self.clearing.contains(from.x) && self.clearing.contains(to.x)
    }

    pub fn distance(&self, from: Vec3, to: Vec3) -> Option<Metres> {
        let (from, to) = (self.terrain.locate(from)?, self.terrain.locate(to)?);
        if self.terrain.sees(&from, &to) {
            return Some(from.spot().distance(to.spot()));
        }
        if !self.links.lead(from.region, to.region) {
            return None;
        }
        let table = self.table(to.patch, Leaning::NEUTRAL);
        let via = |&exit: &usize| {
            from.spot().distance(self.waypoints[exit].spot()) + self.onward(table[exit], &to, 1.0)
        };
        Some(self.exits[from.patch].iter().map(via).fold(f32::INFINITY, f32::min))
            .filter(|cost| cost.is_finite())
    }

    #[inline]
    fn onward(&self, entry: Entry, to: &Footing, weight: f32) -> Metres {
        entry.cost + self.waypoints[entry.last as usize].spot().distance(to.spot()) * weight
    }

    /// The best waypoint to make for first, with what the whole way then counts as.
    pub fn way_in(
        &self,
        table: &[Entry],
        from: &Footing,
        to: &Footing,
        leaning: Leaning,
    ) -> Option<(usize, Metres)> {
        let (middle, weight) = (self.terrain.middle(from.patch).spot(), leaning.weight());
        let cost = |&exit: &usize| {
            let waypoint = &self.waypoints[exit];
            let bend = if self.terrain.sees(from, waypoint) { from.spot() } else { middle };
            let walk = from.spot().distance(bend) + bend.distance(waypoint.spot());
            let onward = self.onward(table[exit], to, weight_at(to, weight));
            (exit, walk * weight_at(from, weight) + onward)
        };
        let ways = self.exits[from.patch].iter().map(cost).filter(|way| way.1.is_finite());
        ways.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The waypoints from `first` on, each with the link that leaves it, if any.
    pub fn follow(
        &self,
        table: &[Entry],
        first: usize,
    ) -> impl Iterator<Item = (usize, Option<usize>)> {
        let after = |&at: &usize| Some(table[at].next as usize).filter(|&next| next != at);
        std::iter::successors(Some(first), after).map(move |at| {
            let way = after(&at).and_then(|next| self.arrivals[next].iter().find(|w| w.from == at));
            (at, way.and_then(|way| way.link))
        })
    }

    /// Every waypoint's way to `patch`.
    #[inline]
    pub fn table(&self, patch: usize, leaning: Leaning) -> &[Entry] {
        self.tables[leaning.0 * self.exits.len() + patch]
            .get_or_init(|| self.search(patch, leaning, &|_| false))
    }

    /// The same, worked out afresh so as to keep away from the `shunned` waypoints.
    pub fn search(
        &self,
        patch: usize,
        leaning: Leaning,
        shunned: &dyn Fn(&Footing) -> bool,
    ) -> Box<[Entry]> {
        let (goal, weight) = (self.terrain.middle(patch), leaning.weight());
        let toll = |at: usize| if shunned(&self.waypoints[at]) { SHUNNED_COST } else { 0.0 };
        let millimetres = |cost: Metres| (cost * 1000.0) as u64;
        let walk_in = |exit: usize| {
            self.waypoints[exit].spot().distance(goal.spot()) * weight_at(&goal, weight)
        };
        // Few steps improve on the best so far, and this sifts them faster than the search can.
        let best = &vec![Cell::new(u64::MAX); self.waypoints.len()];
        // The search runs backwards, from `None` for the patch itself.
        let leading_to = |&at: &Option<usize>| {
            let (exits, ways) = match at {
                None => (&self.exits[patch][..], &[][..]),
                Some(at) => (&[][..], &self.arrivals[at][..]),
            };
            let so_far = at.map_or(0, |at| best[at].get());
            let open = ways.iter().filter(move |way| best[way.from].get() > so_far);
            let steps = open.map(move |way| {
                let on_floor = way.link.is_none() && self.waypoints[way.from].position.z == 0.0;
                (way.from, if on_floor { way.cost } else { way.cost * weight })
            });
            let steps = exits.iter().map(move |&exit| (exit, walk_in(exit))).chain(steps);
            steps.filter_map(move |(from, cost)| {
                let cost = millimetres(cost + toll(from));
                (so_far + cost < best[from].get()).then(|| {
                    best[from].set(so_far + cost);
                    (Some(from), cost)
                })
            })
        };
        let mut table = vec![Entry { cost: f32::INFINITY, next: 0, last: 0 }; self.waypoints.len()];
        for found in dijkstra_reach(&None, leading_to) {
            let Some(at) = found.node else { continue };
            let next = found.parent.flatten();
            let last = next.map_or(at, |next| table[next].last as usize);
            let cost = found.total_cost as f32 / 1000.0 - walk_in(last);
            table[at] = Entry { cost, next: next.unwrap_or(at) as u32, last: last as u32 };
        }
        table.into()
    }
}

fn weight_at(place: &Footing, on_platforms: f32) -> f32 {
    if place.position.z > 0.0 { on_platforms } else { 1.0 }
}

fn clearing(body: &Body, physics: &Physics) -> Span {
    let middle = physics.scenery.limits.footprint().centre().x;
    let mut clearing = Span::new(f32::MIN, f32::MAX);
    for solid in physics.scenery.solids.iter().filter(|solid| solid.stops_bodies()) {
        let area = solid.bounds.footprint().grown(body.radius);
        if area.centre().x < middle {
            clearing.min = clearing.min.max(area.max.x);
        } else {
            clearing.max = clearing.max.min(area.min.x);
        }
    }
    clearing
}

/// The graph while it is being built.
#[derive(Default)]
struct Graph {
    waypoints: Vec<Footing>,
    arrivals: Vec<Vec<Way>>,
    in_region: Vec<Vec<usize>>,
    /// How many waypoints, from the first, are obstacles' corners.
    corners: usize,
}

impl Graph {
    /// The waypoint at `place`, which is added if it is new.
    fn waypoint(&mut self, place: Footing) -> usize {
        let region = &mut self.in_region[place.region];
        let same =
            |&known: &usize| self.waypoints[known].spot().distance(place.spot()) < SAME_PLACE;
        region.iter().copied().find(same).unwrap_or_else(|| {
            region.push(self.waypoints.len());
            self.waypoints.push(place);
            self.arrivals.push(Vec::new());
            self.waypoints.len() - 1
        })
    }

    fn add_walks(&mut self, terrain: &Terrain) {
        for a in 0..self.waypoints.len() {
            let place = self.waypoints[a];
            for b in self.in_sight(&place, Rect { min: place.spot(), max: place.spot() }, terrain) {
                if a != b && self.arrivals[a].iter().all(|way| way.from != b) {
                    let cost = self.waypoints[a].spot().distance(self.waypoints[b].spot());
                    self.arrivals[a].push(Way { from: b, cost, link: None });
                    self.arrivals[b].push(Way { from: a, cost, link: None });
                }
            }
        }
    }

    /// The waypoints in `area`, and beyond it the nearest of each kind that `place` sees in each
    /// direction.
    fn in_sight(&self, place: &Footing, area: Rect, terrain: &Terrain) -> Vec<usize> {
        let mut found = Vec::new();
        let mut nearest = [[(f32::INFINITY, None); 2]; SECTORS];
        let mut blockers = [None; SECTORS];
        for &other in &self.in_region[place.region] {
            let waypoint = &self.waypoints[other];
            let offset = waypoint.spot() - place.spot();
            let sector = sector(offset);
            let best = &mut nearest[sector][usize::from(other < self.corners)];
            if area.contains(waypoint.spot()) {
                found.push(other);
            } else if offset.length_squared() < best.0
                && terrain.sees_past(place, waypoint, &mut blockers[sector])
            {
                *best = (offset.length_squared(), Some(other));
            }
        }
        found.extend(nearest.iter().flatten().filter_map(|nearest| nearest.1));
        found
    }
}

/// Which of [`SECTORS`] directions `offset` points in.
fn sector(offset: Vec2) -> usize {
    const TAN_SIXTEENTH_TURN: f32 = std::f32::consts::SQRT_2 - 1.0;
    let (long, short) = (offset.abs().max_element(), offset.abs().min_element());

    let steep = offset.y.abs() > offset.x.abs();
    [offset.x < 0.0, offset.y < 0.0, steep, short > long * TAN_SIXTEENTH_TURN]
        .into_iter()
        .fold(0, |sector, half| sector * 2 + usize::from(half))
}
