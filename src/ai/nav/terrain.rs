//! Where one body can stand: level decks, cut into rectangular patches.

use super::grid::Grid;
use crate::math::{Metres, Rect, Vec2, Vec3, vec2};
use crate::model::View;
use crate::motion::{Physics, Solid};
use pathfinding::prelude::bfs_reach;
use std::ops::Range;

/// Room left between a body and what it goes round.
const CLEARANCE: Metres = 0.03;
/// Lengths below this are rounding error.
const HAIR: Metres = 0.002;
/// Feet this near a surface are on it.
pub(super) const SOLE: Metres = 0.05;
/// The longest side of a patch, on all but huge floors.
const PATCH: Metres = 3.0;
/// Patches grow on a floor that would need more than this many, and more than its platforms do.
const FLOOR_PATCHES: f32 = 400.0;
/// A climb counts this much more than a step aside when looking for the nearest standing room.
const CLIMB_COST: f32 = 2.0;

/// The floor, or the top of one solid.
#[derive(Debug)]
pub(super) struct Deck {
    pub height: Metres,
    /// Where it holds up the body's axis.
    pub extent: Rect,
    pub one_way: bool,
    /// Where the body's axis cannot go.
    pub obstacles: Vec<Rect>,
    /// The same from left to right, each with the furthest right that any up to it reaches.
    by_x: Vec<(Rect, Metres)>,
    pub patches: Range<usize>,
}

/// A part of a deck in which every straight way is clear.
#[derive(Debug)]
pub(super) struct Patch {
    pub area: Rect,
    pub height: Metres,
    pub deck: usize,
    /// Shared by the patches that can be walked between.
    pub region: usize,
}

/// A place to stand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Footing {
    pub position: Vec3,
    pub patch: usize,
    pub region: usize,
}

/// All the standing room for a body of one size.
#[derive(Debug)]
pub(super) struct Terrain {
    /// The floor first.
    pub decks: Vec<Deck>,
    pub patches: Vec<Patch>,
    pub regions: usize,
    pub grid: Grid,
    cells: Vec<Cell>,
}

/// What lies over one square of the floor.
#[derive(Clone, Debug, Default)]
struct Cell {
    /// Highest first, without the floor.
    decks: Vec<usize>,
    patches: Vec<usize>,
}

impl Footing {
    #[inline]
    pub fn spot(&self) -> Vec2 {
        self.position.truncate()
    }

    /// Whether this is where `feet` stand, and not merely the nearest standing room.
    pub fn is_under(&self, feet: Vec3) -> bool {
        self.position.distance(feet) < 3.0 * SOLE
    }
}

impl Terrain {
    pub fn new(radius: Metres, height: Metres, physics: &Physics) -> Self {
        let decks = decks(radius, height, physics);
        let grid = Grid::new(decks[0].extent, PATCH, FLOOR_PATCHES.max(decks.len() as f32 * 2.0));
        let cells = vec![Cell::default(); grid.len()];
        let mut terrain = Self { decks, patches: Vec::new(), regions: 0, grid, cells };
        for deck in 0..terrain.decks.len() {
            terrain.cut_into_patches(deck);
        }
        terrain.index();
        terrain
    }

    fn cut_into_patches(&mut self, index: usize) {
        let deck = &mut self.decks[index];
        let mut pieces = vec![deck.extent];
        for &obstacle in &deck.obstacles {
            pieces = pieces.into_iter().flat_map(|piece| without(piece, obstacle)).collect();
        }
        let first = self.patches.len();
        let mut placed = vec![false; pieces.len()];
        while let Some(seed) = placed.iter().position(|placed| !placed) {
            let pieces = &pieces;
            let beside =
                |&a: &usize| (0..pieces.len()).filter(move |&b| abut(pieces[a], pieces[b]));
            for piece in bfs_reach(seed, beside) {
                placed[piece] = true;
                self.patches.extend(tiles(pieces[piece], self.grid.cell_size).map(|area| Patch {
                    area,
                    height: deck.height,
                    deck: index,
                    region: self.regions,
                }));
            }
            self.regions += 1;
        }
        deck.patches = first..self.patches.len();
    }

    fn index(&mut self) {
        let mut raised: Vec<usize> = (1..self.decks.len()).collect();
        raised.sort_by(|&a, &b| self.decks[b].height.total_cmp(&self.decks[a].height));
        for deck in raised {
            for cell in self.grid.under(self.decks[deck].extent) {
                self.cells[cell].decks.push(deck);
            }
        }
        for patch in 0..self.patches.len() {
            for cell in self.grid.under(self.patches[patch].area.grown(2.0 * SOLE)) {
                self.cells[cell].patches.push(patch);
            }
        }
    }

    /// The standing room at or under `point`, or else nearest it. `None` if there is none at all.
    pub fn locate(&self, point: Vec3) -> Option<Footing> {
        let spot = self.decks[0].extent.clamp(point.truncate());
        let cell = &self.cells[self.grid.index(spot)];
        let holds = |&deck: &usize| {
            self.decks[deck].height <= point.z + SOLE && self.decks[deck].extent.contains(spot)
        };
        let deck = &self.decks[cell.decks.iter().copied().find(holds).unwrap_or(0)];
        let on_deck = || cell.patches.iter().copied().filter(|patch| deck.patches.contains(patch));
        if let Some(patch) = on_deck().find(|&patch| self.patches[patch].area.contains(spot)) {
            return Some(self.footing(patch, spot));
        }
        let point = spot.extend(point.z.max(deck.height));
        self.nearest(spot.extend(deck.height), on_deck())
            .filter(|against_a_wall| against_a_wall.spot().distance(spot) <= 2.0 * SOLE)
            .or_else(|| self.nearest_of_all(point))
    }

    fn nearest_of_all(&self, point: Vec3) -> Option<Footing> {
        let mut best = None;
        for (ring, covered) in self.grid.rings(point.truncate()) {
            let there = ring.flat_map(|cell| &self.cells[cell].patches).copied();
            best =
                self.nearest(point, best.map(|best: Footing| best.patch).into_iter().chain(there));
            if best.is_some_and(|best| self.remoteness(point, best.patch) <= covered * covered) {
                break;
            }
        }
        best
    }

    /// The square of the distance from `point` to `patch`, with a climb counted as more.
    #[inline]
    fn remoteness(&self, point: Vec3, patch: usize) -> f32 {
        let Patch { area, height, .. } = self.patches[patch];
        let rise = height - point.z;
        let rise = if rise > 0.0 { rise * CLIMB_COST } else { rise };
        area.clamp(point.truncate()).distance_squared(point.truncate()) + rise * rise
    }

    /// The place in `patches` that is nearest `point`.
    pub fn nearest(&self, point: Vec3, patches: impl Iterator<Item = usize>) -> Option<Footing> {
        let scored = patches.map(|patch| (self.remoteness(point, patch), patch));
        let (_, patch) = scored.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(self.footing(patch, point.truncate()))
    }

    /// The place in `patch` that is nearest `spot`.
    #[inline]
    pub fn footing(&self, patch: usize, spot: Vec2) -> Footing {
        let Patch { area, height, region, .. } = self.patches[patch];
        Footing { position: area.clamp(spot).extend(height), patch, region }
    }

    pub fn middle(&self, patch: usize) -> Footing {
        self.footing(patch, self.patches[patch].area.centre())
    }

    #[inline]
    pub fn deck_of(&self, footing: &Footing) -> &Deck {
        &self.decks[self.patches[footing.patch].deck]
    }

    /// Whether a body can walk straight from one place to the other.
    #[inline]
    pub fn sees(&self, from: &Footing, to: &Footing) -> bool {
        from.region == to.region && self.sees_past(from, to, &mut None)
    }

    /// The same within one region. It tries `suspect` first, and leaves there what was in the way.
    #[inline]
    pub fn sees_past(&self, from: &Footing, to: &Footing, suspect: &mut Option<Rect>) -> bool {
        let (middle, half) = ((from.spot() + to.spot()) * 0.5, (to.spot() - from.spot()) * 0.5);
        let (left, right) = (middle.x - half.x.abs(), middle.x + half.x.abs());
        let by_x = &self.deck_of(from).by_x;
        let near = || {
            let rest = by_x[by_x.partition_point(|&(_, reach)| reach < left)..].iter();
            rest.map(|&(area, _)| area).take_while(|area| area.min.x <= right)
        };
        let in_the_way = |area: &Rect| crosses(middle, half, *area);
        let blocker = suspect.filter(in_the_way).or_else(|| near().find(in_the_way));
        *suspect = blocker.or(*suspect);
        blocker.is_none()
    }

    /// The obstacles' outer corners, at which every shortest walk bends.
    pub fn corners(&self) -> impl Iterator<Item = Footing> {
        self.decks.iter().flat_map(move |deck| {
            let corners = |&Rect { min, max }| [min, max, vec2(min.x, max.y), vec2(max.x, min.y)];
            deck.obstacles.iter().flat_map(corners).filter_map(move |corner| {
                let mut patches = deck.patches.clone();
                let patch = patches.find(|&p| self.patches[p].area.grown(HAIR).contains(corner))?;
                Some(self.footing(patch, corner))
            })
        })
    }
}

fn decks(radius: Metres, height: Metres, physics: &Physics) -> Vec<Deck> {
    let limits = physics.scenery.limits;
    let mut floor = limits.footprint().grown(-radius);
    if physics.view == View::Side {
        (floor.min.y, floor.max.y) = (-HAIR, HAIR);
    }
    let solids: Vec<&Solid> = physics.scenery.solids.iter().filter(|s| s.stops_bodies()).collect();
    let deck = |level: Metres, extent: Rect, own: Option<usize>| {
        let obstacles = solids.iter().enumerate().filter_map(|(index, solid)| {
            let (rise, area) = (solid.bounds.max.z - level, solid.bounds.footprint().grown(radius));
            let blocks = !solid.one_way && rise > 0.0 && solid.bounds.min.z < level + height;
            // Where decks of one height overlap, the first has the place.
            let covers = (0.0..=SOLE).contains(&rise) && (rise > 0.0 || Some(index) < own);
            let area = if blocks { area.grown(CLEARANCE) } else { area };
            ((blocks || covers) && overlap(area, extent).is_some()).then_some(area)
        });
        let one_way = own.is_some_and(|index| solids[index].one_way);
        let obstacles: Vec<Rect> = obstacles.collect();
        Deck { height: level, extent, one_way, by_x: by_x(&obstacles), obstacles, patches: 0..0 }
    };
    let tops = solids.iter().enumerate().filter_map(|(index, solid)| {
        let top = solid.bounds.max.z;
        let extent = overlap(solid.bounds.footprint().grown(radius), floor)?;
        (top > 0.0 && top < limits.max.z).then(|| deck(top, extent, Some(index)))
    });
    std::iter::once(deck(0.0, floor, None)).chain(tops).collect()
}

fn by_x(obstacles: &[Rect]) -> Vec<(Rect, Metres)> {
    let (mut sorted, mut reach) = (obstacles.to_vec(), f32::MIN);
    sorted.sort_by(|a, b| a.min.x.total_cmp(&b.min.x));
    let with_reach = |area: Rect| {
        reach = reach.max(area.max.x);
        (area, reach)
    };
    sorted.into_iter().map(with_reach).collect()
}

/// The area that two rectangles share, if it is more than an edge.
pub(super) fn overlap(a: Rect, b: Rect) -> Option<Rect> {
    Some(Rect { min: a.min.max(b.min), max: a.max.min(b.max) }).filter(has_area)
}

fn has_area(area: &Rect) -> bool {
    area.size().min_element() > HAIR / 2.0
}

/// What is left of `area` round `hole`, as up to four rectangles.
pub(super) fn without(area: Rect, hole: Rect) -> impl Iterator<Item = Rect> {
    let pieces = match overlap(area, hole) {
        None => [area, Rect::default(), Rect::default(), Rect::default()],
        Some(Rect { min, max }) => [
            Rect { min: area.min, max: vec2(min.x, area.max.y) },
            Rect { min: vec2(max.x, area.min.y), max: area.max },
            Rect { min: vec2(min.x, area.min.y), max: vec2(max.x, min.y) },
            Rect { min: vec2(min.x, max.y), max: vec2(max.x, area.max.y) },
        ],
    };
    pieces.into_iter().filter(has_area)
}

/// Whether two rectangles share a stretch of edge.
fn abut(a: Rect, b: Rect) -> bool {
    let shared = a.max.min(b.max) - a.min.max(b.min);
    shared.min_element() >= -HAIR && shared.max_element() > HAIR
}

/// `area` in equal parts with no side over `longest`.
pub(super) fn tiles(area: Rect, longest: Metres) -> impl Iterator<Item = Rect> {
    let counts = (area.size() / longest).ceil().max(Vec2::ONE);
    let corner = move |x: u32, y: u32| area.min + area.size() * vec2(x as f32, y as f32) / counts;
    (0..counts.x as u32).flat_map(move |x| {
        (0..counts.y as u32).map(move |y| Rect { min: corner(x, y), max: corner(x + 1, y + 1) })
    })
}

/// Whether the segment `middle ± half` passes through the inside of `area`.
#[inline]
fn crosses(middle: Vec2, half: Vec2, area: Rect) -> bool {
    let (offset, room, span) = (area.centre() - middle, area.size() * 0.5 - HAIR, half.abs());
    offset.abs().cmplt(room + span).all()
        && half.perp_dot(offset).abs() <= room.x * span.y + room.y * span.x
}
