//! The waypoints of one body's terrain, and the walks and links that join them.

use super::links::Links;
use super::terrain::{Footing, Terrain};
use crate::math::{Metres, Rect, Vec2, polar};
use std::f32::consts::TAU;

/// A place keeps walks to the nearest corner and link end in each of this many directions.
/// That loses little against keeping them all, and the graph stays sparse.
const SECTORS: usize = 16;
/// Waypoints nearer each other than this are one.
const SAME_PLACE: Metres = 0.01;
/// A region with more waypoints than this is searched from the nearest outwards, and a direction
/// in it is given up when so many in a row are hidden.
const CROWDED: usize = 700;
const WALLED_OFF: u32 = 12;

/// A step of the graph, seen from where it ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub from: usize,
    pub cost: Metres,
    pub link: Option<usize>,
}

/// The graph that routes are searched on.
#[derive(Debug, Default)]
pub(super) struct Web {
    pub waypoints: Vec<Footing>,
    /// For each waypoint, the ways that end there.
    pub arrivals: Vec<Vec<Way>>,
    /// For each patch, waypoints that its middle sees.
    pub exits: Vec<Vec<usize>>,
    in_region: Vec<Vec<usize>>,
    in_cell: Vec<Vec<usize>>,
    /// How many waypoints, from the first, are obstacles' corners.
    corners: usize,
}

/// The search for the nearest waypoint of one kind in one direction.
#[derive(Clone, Copy)]
struct Sighting {
    nearest: Option<usize>,
    distance_squared: f32,
    hidden: u32,
}

impl Web {
    pub fn new(terrain: &Terrain, links: &Links) -> Self {
        let (in_region, in_cell) =
            (vec![Vec::new(); terrain.regions], vec![Vec::new(); terrain.grid.len()]);
        let mut web = Self { in_region, in_cell, ..Self::default() };
        for corner in terrain.corners() {
            web.waypoint(corner, terrain);
        }
        web.corners = web.waypoints.len();
        for (index, link) in links.all.iter().enumerate() {
            let (from, to) = (web.waypoint(link.from, terrain), web.waypoint(link.to, terrain));
            web.arrivals[to].push(Way { from, cost: link.cost, link: Some(index) });
        }
        web.add_walks(terrain);
        let patches = terrain.patches.iter().enumerate();
        web.exits = patches
            .map(|(index, patch)| web.in_sight(&terrain.middle(index), patch.area, terrain))
            .collect();
        web
    }

    /// The waypoint at `place`, which is added if it is new.
    fn waypoint(&mut self, place: Footing, terrain: &Terrain) -> usize {
        let same = |&known: &usize| {
            let known = &self.waypoints[known];
            known.region == place.region && known.spot().distance(place.spot()) < SAME_PLACE
        };
        let round = terrain
            .grid
            .under(Rect { min: place.spot() - SAME_PLACE, max: place.spot() + SAME_PLACE });
        let known = round.flat_map(|cell| &self.in_cell[cell]).copied().find(same);
        known.unwrap_or_else(|| {
            self.in_region[place.region].push(self.waypoints.len());
            self.in_cell[terrain.grid.index(place.spot())].push(self.waypoints.len());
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
        let region = &self.in_region[place.region];
        let patience = if region.len() > CROWDED { WALLED_OFF } else { u32::MAX };
        let unseen = Sighting { nearest: None, distance_squared: f32::INFINITY, hidden: 0 };
        let (mut found, mut sightings, mut blockers) =
            (Vec::new(), [[unseen; 2]; SECTORS], [None; SECTORS]);
        let mut look_at = |other: usize, sightings: &mut [[Sighting; 2]; SECTORS]| {
            let waypoint = &self.waypoints[other];
            let offset = waypoint.spot() - place.spot();
            let sector = sector(offset);
            let sighting = &mut sightings[sector][usize::from(other < self.corners)];
            if area.contains(waypoint.spot()) {
                found.push(other);
            } else if offset.length_squared() >= sighting.distance_squared
                || sighting.hidden >= patience
            {
            } else if terrain.sees_past(place, waypoint, &mut blockers[sector]) {
                (sighting.nearest, sighting.distance_squared) =
                    (Some(other), offset.length_squared());
            } else {
                sighting.hidden += 1;
            }
        };
        if region.len() <= CROWDED {
            region.iter().for_each(|&other| look_at(other, &mut sightings));
        } else {
            let horizons = horizons(place.spot(), terrain.decks[0].extent);
            for (ring, covered) in terrain.grid.rings(place.spot()) {
                let there = ring.flat_map(|cell| &self.in_cell[cell]);
                for &other in there.filter(|&&other| self.waypoints[other].region == place.region) {
                    look_at(other, &mut sightings);
                }
                let settled = |one: &Sighting| {
                    one.distance_squared <= covered * covered || one.hidden >= patience
                };
                let done = |(kinds, horizon): (&[Sighting; 2], Metres)| {
                    covered > horizon || kinds.iter().all(settled)
                };
                if sightings.iter().zip(horizons).all(done) && covered >= area.size().max_element()
                {
                    break;
                }
            }
        }
        found.extend(sightings.iter().flatten().filter_map(|sighting| sighting.nearest));
        found
    }
}

/// How far `floor` reaches from `spot` in each direction.
fn horizons(spot: Vec2, floor: Rect) -> [Metres; SECTORS] {
    let (min, max) = (floor.min - spot, floor.max - spot);
    let mut horizons = [0.0; SECTORS];
    let mut reach = |way: Vec2, distance: Metres| {
        horizons[sector(way)] = distance.max(horizons[sector(way)]);
    };
    for corner in [min, max, min.with_x(max.x), min.with_y(max.y)] {
        reach(corner, corner.length());
    }
    for edge in (0..SECTORS).map(|turn| polar(1.0, turn as f32 * TAU / SECTORS as f32)) {
        let room = Vec2::select(edge.cmpgt(Vec2::ZERO), max, -min) / (edge.abs() + 1e-6);
        for side in [-0.1, 0.1] {
            reach(edge + edge.perp() * side, room.min_element());
        }
    }
    horizons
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
