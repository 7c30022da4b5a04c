//! Path finding, baked from an arena's geometry and each character's own run and jump.
//!
//! Baking cuts the places where a body can stand into patches, finds the jumps and drops between
//! them by running [`motion`](crate::motion), and joins those and the obstacles' corners into a
//! graph. [`Routes`] answers how far things are, and a [`Navigator`] takes one bot there.

mod chart;
mod clearings;
mod crowd;
mod detours;
mod grid;
mod leap;
mod links;
mod navigator;
mod stall;
mod stride;
mod survey;
mod table;
mod terrain;
mod trip;
mod web;

pub use crowd::skirt_rivals;
pub use navigator::Navigator;
pub use stride::Stride;
pub use survey::{Finding, Trouble, survey};

use super::field::Field;
use crate::math::{Metres, Vec2, Vec3};
use crate::model::{Boundary, KitId, PerTeam, Setup};
use crate::motion::Physics;
use chart::Chart;
use detours::Detours;
use std::sync::{Arc, OnceLock};

/// Every character's ways round an arena.
#[derive(Debug)]
pub struct Routes {
    /// One for each kit, or none on an open pitch.
    charts: Vec<Arc<Chart>>,
    /// For each chart, to the ends that the teams defend. Filled when first read.
    detours: Vec<PerTeam<OnceLock<Detours>>>,
}

impl Routes {
    /// Works out where each of `setup`'s characters can go, and how.
    pub fn bake(setup: &Setup, physics: &Physics) -> Self {
        let floor = match setup.arena.boundary {
            Boundary::Walls => setup.arena.pitch,
            Boundary::Lines => physics.scenery.limits.footprint(),
        };
        let in_the_way = physics.scenery.obstructs(floor);
        let mut charts: Vec<Arc<Chart>> = Vec::new();
        for kit in setup.kits.iter().filter(|_| in_the_way) {
            let twin = charts.iter().find(|chart| chart.body == kit.body).cloned();
            charts.push(twin.unwrap_or_else(|| Arc::new(Chart::bake(&kit.body, physics))));
        }
        Self { detours: charts.iter().map(|_| PerTeam::default()).collect(), charts }
    }

    /// Whether there is nothing to stand on or go round, so that every way is straight. The nets
    /// of a pitch with lines count, since players can run behind them.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.charts.is_empty()
    }

    /// How far `kit` could run in the time that it needs between two places for its feet, or
    /// `None` if it cannot get there. A place in the air stands for the surface below it, and one
    /// inside a solid for the nearest standing room.
    #[inline]
    pub fn distance(&self, kit: KitId, from: Vec3, to: Vec3) -> Option<Metres> {
        match self.chart(kit) {
            Some(chart) if !chart.clearings.is_clear(from.truncate(), to.truncate()) => {
                chart.distance(from, to)
            }
            _ => Some(from.truncate().distance(to.truncate())),
        }
    }

    /// About how much longer than the straight way `kit`'s run from `spot` to the end that `field`'s
    /// team defends is.
    pub(crate) fn detour_home(&self, kit: KitId, field: &Field, spot: Vec2) -> Metres {
        self.chart(kit).map_or(0.0, |chart| {
            self.detours[kit.index()][field.team]
                .get_or_init(|| Detours::to(field.own, chart))
                .from(spot)
        })
    }

    /// The standing room for `kit` that `point` stands for: the surface below it, or the nearest
    /// place outside a solid. On an open pitch that is the floor.
    pub fn footing(&self, kit: KitId, point: Vec3) -> Vec3 {
        self.chart(kit)
            .and_then(|chart| chart.terrain.locate(point))
            .map_or(point.with_z(0.0), |footing| footing.position)
    }

    #[inline]
    fn chart(&self, kit: KitId) -> Option<&Chart> {
        self.charts.get(kit.index()).map(Arc::as_ref)
    }
}
