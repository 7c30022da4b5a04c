//! What never changes during a match.

use super::Rules;
use crate::math::{Metres, Rect, Seconds, Ticks, Vec2, Vec3, polar, vec2};
use crate::model::{Kit, KitId, Mouth, PerTeam, Setup, Sport, View};
use crate::motion::Physics;
use std::f32::consts::TAU;
use std::sync::Arc;

/// Something placed inside a block goes on top of it, if the top is no higher than this.
const HIGHEST_PERCH: Metres = 2.0;
const SEARCH_STEP: Metres = 0.5;

pub struct Ground {
    pub setup: Arc<Setup>,
    pub rules: Rules,
    pub physics: Physics,
    pub sport: Sport,
    /// The sign of `x` along which each team attacks.
    pub forwards: PerTeam<f32>,
    /// Each keeper's area, less whatever lies behind their goal line.
    pub areas: PerTeam<Rect>,
}

impl Ground {
    pub fn new(setup: Arc<Setup>, rules: Rules) -> Self {
        let arena = &setup.arena;
        let areas = PerTeam::from_fn(|team| {
            let mut area = arena.area(team);
            match arena.defended_by(team).map(|target| target.mouth) {
                Some(Mouth::Goal(goal)) if goal.inwards() > 0.0 => {
                    area.max.x = area.max.x.min(goal.line);
                }
                Some(Mouth::Goal(goal)) => area.min.x = area.min.x.max(goal.line),
                _ => {}
            }
            area
        });
        Self {
            rules,
            physics: Physics::new(&setup),
            sport: arena.sport(),
            forwards: PerTeam::from_fn(|team| arena.forwards(team)),
            areas,
            setup,
        }
    }

    #[inline]
    pub fn ticks(&self, seconds: Seconds) -> Ticks {
        self.setup.ticks(seconds)
    }

    #[inline]
    pub fn kit(&self, kit: KitId) -> &Kit {
        &self.setup.kits[kit.index()]
    }

    #[inline]
    pub fn is_side_view(&self) -> bool {
        self.physics.view == View::Side
    }

    /// `vector` without the depth that the side view lacks.
    #[inline]
    pub fn flatten(&self, vector: Vec2) -> Vec2 {
        if self.is_side_view() { vec2(vector.x, 0.0) } else { vector }
    }

    /// The top of the highest solid that an upright cylinder would overlap.
    fn obstacle(&self, feet: Vec3, radius: Metres, height: Metres) -> Option<Metres> {
        let (spot, slack) = (feet.truncate(), 1e-3);
        let solids = self.physics.scenery.near(spot).iter();
        solids
            .filter(|solid| solid.stops_bodies() && !solid.one_way)
            .map(|solid| solid.bounds)
            .filter(|bounds| bounds.footprint().grown(radius - slack).contains(spot))
            .filter(|bounds| {
                feet.z + slack < bounds.max.z && feet.z + height - slack > bounds.min.z
            })
            .map(|bounds| bounds.max.z)
            .reduce(f32::max)
    }

    /// Whether an upright cylinder is within the walls and clear of every solid.
    pub fn fits(&self, feet: Vec3, radius: Metres, height: Metres) -> bool {
        let floor = self.physics.scenery.limits.footprint().grown(1e-3 - radius);
        floor.contains(feet.truncate()) && self.obstacle(feet, radius, height).is_none()
    }

    /// The nearest place to `wanted` where an upright cylinder can stand.
    pub fn footing(&self, wanted: Vec3, radius: Metres, height: Metres) -> Vec3 {
        let scenery = &self.physics.scenery;
        let floor = scenery.limits.footprint().grown(-radius);
        let centre = floor.clamp(self.flatten(wanted.truncate()));
        let stand = |spot: Vec2| {
            let feet = spot.extend(scenery.floor_under(spot.extend(wanted.z)));
            let feet = feet.with_z(self.obstacle(feet, radius, height).unwrap_or(feet.z));
            (feet.z <= wanted.z + HIGHEST_PERCH && self.fits(feet, radius, height)).then_some(feet)
        };
        // The search starts towards the middle, so that both ends are treated alike.
        let inwards = vec2((floor.centre().x - centre.x).signum(), 1.0);
        let turns = if self.is_side_view() { 2 } else { 8 };
        let rings = (floor.size().max_element() / SEARCH_STEP) as u32;
        let offsets = (1..=rings).flat_map(|ring| {
            (0..turns)
                .map(move |turn| polar(ring as f32 * SEARCH_STEP, TAU * turn as f32 / turns as f32))
        });
        std::iter::once(Vec2::ZERO)
            .chain(offsets)
            .find_map(|offset| stand(centre + self.flatten(offset * inwards)))
            .unwrap_or(centre.extend(wanted.z))
    }

    /// Where a ball put down at `wanted` comes to rest.
    pub fn ball_rest(&self, wanted: Vec3) -> Vec3 {
        let radius = self.physics.ball.radius;
        self.footing(wanted, radius, 2.0 * radius) + Vec3::Z * radius
    }
}
