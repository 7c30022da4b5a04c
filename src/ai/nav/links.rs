//! Finds the steps, jumps and drops that join a terrain's regions.

use super::leap::{Gait, Leap, time_to_land};
use super::terrain::{Footing, Patch, SOLE, Terrain, overlap, without};
use crate::math::{Metres, Rect, Vec2, Vec3};
use crate::model::{Body, View};
use crate::motion::{BodyState, Physics, STEP_UP};

/// How far inside their patches a link's ends lie.
const INSET: Metres = 0.25;
/// Links between two regions that run the same way are at least this far apart.
const SPACING: Metres = 1.8;
/// Links that a patch keeps to other platforms which it could already reach some other way.
const SHORT_CUTS: usize = 3;
/// Among very many regions, once so many leaps from a patch have failed, only those to somewhere
/// new are tried.
const MANY_REGIONS: usize = 60;
const PERSEVERANCE: u32 = 24;
/// Nobody starts a link exactly, so it must also work from this far off, for a slightly weaker body.
const SLIP: Metres = 0.06;
const OFF_DAY: f32 = 0.99;
/// Links are timed from a standstill, but a runner spends part of that time covering ground
/// before and after. This share of the time beyond a plain run is really lost.
const DELAY_SHARE: f32 = 0.5;

/// A rehearsed way from one region to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub from: Footing,
    pub to: Footing,
    pub gait: Gait,
    /// Its time, as a distance run.
    pub cost: Metres,
}

/// A body's links, and where they lead.
#[derive(Debug)]
pub(super) struct Links {
    pub all: Vec<Link>,
    /// For each region, whether each region can be reached from it.
    reach: Vec<Vec<bool>>,
}

impl Links {
    pub fn find(body: &Body, terrain: &Terrain, physics: &Physics) -> Self {
        let regions = 0..terrain.regions;
        let reach = regions.clone().map(|a| regions.clone().map(|b| a == b).collect()).collect();
        let mut links = Self { all: Vec::new(), reach };
        let mut leaving: Vec<Vec<Link>> = vec![Vec::new(); terrain.regions];
        let aloft = |from: &Footing, to: &Footing| from.position.z.min(to.position.z) > 0.0;
        let mut failures = vec![0; terrain.patches.len()];
        for (from, to) in candidates(body, terrain) {
            if failures[from.patch] >= PERSEVERANCE
                && terrain.regions > MANY_REGIONS
                && links.lead(from.region, to.region)
            {
                continue;
            }
            let known = &leaving[from.region];
            let spoilt_for_choice = aloft(&from, &to) && links.lead(from.region, to.region) && {
                let others = known.iter().filter(|l| l.from.patch == from.patch);
                others.filter(|link| aloft(&link.from, &link.to)).count() >= SHORT_CUTS
            };
            if spoilt_for_choice || known.iter().any(|link| link.is_like(&from, &to)) {
                continue;
            }
            if let Some(link) = Link::rehearsed(from, to, body, terrain, physics) {
                leaving[from.region].push(link);
                links.add(link);
            } else {
                failures[from.patch] += 1;
            }
        }
        links
    }

    /// Whether there is a way from one region to another.
    #[inline]
    pub fn lead(&self, from: usize, to: usize) -> bool {
        self.reach[from][to]
    }

    fn add(&mut self, link: Link) {
        self.all.push(link);
        let (from, to) = (link.from.region, link.to.region);
        if self.lead(from, to) {
            return;
        }
        let onward = self.reach[to].clone();
        for reach in self.reach.iter_mut().filter(|reach| reach[from] && !reach[to]) {
            reach.iter_mut().zip(&onward).for_each(|(known, new)| *known |= new);
        }
    }
}

impl Link {
    /// The first gait that works between two places.
    fn rehearsed(
        from: Footing,
        to: Footing,
        body: &Body,
        terrain: &Terrain,
        physics: &Physics,
    ) -> Option<Self> {
        let weaker = Body {
            jump_speed: body.jump_speed * OFF_DAY,
            run_speed: body.run_speed * OFF_DAY,
            ..*body
        };
        let (rise, offset) = (to.position.z - from.position.z, to.spot() - from.spot());
        let along = offset.normalize_or(Vec2::X) * SLIP;
        let slip = if physics.view == View::Side { along } else { along + along.perp() };
        let attempt = |from: Footing, gait| {
            let still = BodyState { position: from.position, velocity: Vec3::ZERO, grounded: true };
            let leap = Leap::new(gait, &still, to);
            let time = leap.rehearse(body, still, terrain, physics)?;
            for slip in [slip, -slip] {
                let position = from.position + slip.extend(0.0);
                let held_up = terrain.decks[0].extent.clamp(position.truncate());
                terrain.deck_of(&from).extent.contains(held_up).then_some(())?;
                leap.rehearse(&weaker, BodyState { position, ..still }, terrain, physics)?;
            }
            let length = from.spot().distance(to.spot());
            let cost = length + DELAY_SHARE * (time * body.run_speed - length).max(0.0);
            Some(Self { from, to, gait, cost })
        };
        let run_up = || {
            let room = body.run_speed * body.run_speed / (2.0 * body.acceleration) + INSET;
            let back = from.spot() - offset.try_normalize()? * room;
            let back = inset(terrain.deck_of(&from).extent).clamp(back);
            let start = terrain.locate(back.extend(from.position.z))?;
            terrain.sees(&start, &from).then(|| attempt(start, Gait::RunUp(offset.length())))?
        };
        let through = terrain.deck_of(&from).one_way && rise < 0.0;
        [
            (Gait::Drop, through),
            (Gait::Step, rise <= STEP_UP),
            (Gait::Jump, true),
            (Gait::Climb, rise > 0.0),
        ]
        .into_iter()
        .find_map(|(gait, fits)| fits.then(|| attempt(from, gait))?)
        .or_else(run_up)
    }

    /// Whether a link between these places would add little to this one.
    fn is_like(&self, from: &Footing, to: &Footing) -> bool {
        let heading = |from: &Footing, to: &Footing| {
            let offset = to.spot() - from.spot();
            if offset.length() < SOLE { Vec3::Z } else { offset.normalize().extend(0.0) }
        };
        let apart = if to.position.z > from.position.z {
            self.to.spot().distance(to.spot())
        } else {
            self.from.spot().distance(from.spot())
        };
        let (old, new) = (heading(&self.from, &self.to), heading(from, to));
        self.to.region == to.region && apart < SPACING && (old == Vec3::Z || old.dot(new) > 0.3)
    }
}

/// The ends of every link that might work, shortest first.
fn candidates(body: &Body, terrain: &Terrain) -> Vec<(Footing, Footing)> {
    let mut pairs = Vec::new();
    let in_range = |rise: Metres, gap: Metres| {
        time_to_land(body, -rise, body.jump_speed).is_some_and(|time| gap <= time * body.run_speed)
    };
    for (upper, high) in terrain.patches.iter().enumerate().filter(|(_, patch)| patch.deck > 0) {
        for (lower, low) in terrain.patches.iter().enumerate() {
            let below = (low.height, upper) < (high.height, lower) && low.region != high.region;
            let gap = (low.area.min - high.area.max).max(high.area.min - low.area.max);
            let (gap, drop) = (gap.max(Vec2::ZERO).length(), high.height - low.height);
            if !below || !in_range(-drop, gap) {
                continue;
            }
            for (top, bottom) in nearest_ends(high, low, terrain) {
                let (top, bottom) = (terrain.footing(upper, top), terrain.footing(lower, bottom));
                pairs.push((top, bottom));
                pairs.extend(in_range(drop, gap).then_some((bottom, top)));
            }
        }
    }
    // Equal links are taken from the middle outwards, so that mirrored halves get the same ones.
    let middle = terrain.decks[0].extent.centre();
    pairs.sort_by_cached_key(|(from, to)| {
        let centimetres = |length: Metres| (length * 100.0 + 0.5) as u32;
        (centimetres(from.spot().distance(to.spot())), centimetres(from.spot().distance(middle)))
    });
    pairs
}

/// Pairs of spots on two patches that face each other: on each side of the higher deck, and
/// straight through it if it is a ledge.
fn nearest_ends(
    high: &Patch,
    low: &Patch,
    terrain: &Terrain,
) -> impl Iterator<Item = (Vec2, Vec2)> {
    let deck = &terrain.decks[high.deck];
    let under = overlap(low.area, deck.extent).filter(|_| deck.one_way);
    let top = inset(high.area);
    without(low.area, deck.extent).chain(under).map(inset).map(move |bottom| {
        let between = (top.min.max(bottom.min) + top.max.min(bottom.max)) * 0.5;
        (top.clamp(between), bottom.clamp(between))
    })
}

/// `area` without its rim.
pub(super) fn inset(area: Rect) -> Rect {
    area.grown(-INSET)
}
