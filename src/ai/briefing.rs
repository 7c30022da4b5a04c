use super::athlete::Athlete;
use super::field::Field;
use super::nav::Routes;
use crate::math::{Vec2, Vec3};
use crate::model::{Kit, KitId, PerTeam, Setup, SetupError};
use crate::motion::Physics;
use std::sync::Arc;

/// A [`Setup`], checked and baked once. Every team and match played on it can share it.
#[derive(Debug)]
pub struct Briefing {
    pub(crate) setup: Setup,
    pub(crate) physics: Physics,
    pub(crate) routes: Routes,
    pub(crate) fields: PerTeam<Field>,
    /// Whether nothing solid stands between the lines, so that every way in play is straight.
    pub(crate) clear_pitch: bool,
    athletes: Vec<Athlete>,
}

impl Briefing {
    /// Checks and bakes `setup`.
    pub fn new(setup: Setup) -> Result<Arc<Self>, SetupError> {
        setup.validate()?;
        let physics = Physics::new(&setup);
        let routes = Routes::bake(&setup, &physics);
        let fields = PerTeam::from_fn(|team| Field::new(&setup.arena, team));
        let athletes = setup.kits.iter().map(|kit| Athlete::new(&setup, kit)).collect();
        let clear_pitch = !physics.scenery.obstructs(setup.arena.pitch);
        Ok(Arc::new(Self { setup, physics, routes, fields, clear_pitch, athletes }))
    }

    /// What was declared.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The physics that the bots predict with.
    pub fn physics(&self) -> &Physics {
        &self.physics
    }

    /// The ways round the arena.
    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    #[inline]
    pub(crate) fn kit(&self, id: KitId) -> &Kit {
        &self.setup.kits[id.index()]
    }

    #[inline]
    pub(crate) fn athlete(&self, id: KitId) -> &Athlete {
        &self.athletes[id.index()]
    }

    /// The place on the surface under `point`.
    #[inline]
    pub(crate) fn footing(&self, point: Vec3) -> Vec3 {
        point.with_z(if self.clear_pitch { 0.0 } else { self.physics.scenery.floor_under(point) })
    }

    /// The place at `offset` from `feet`, if `kit` has room to stand there at the same height.
    pub(crate) fn standing_room(&self, kit: KitId, feet: Vec3, offset: Vec2) -> Option<Vec3> {
        let walls = self.physics.scenery.limits.footprint().grown(-self.kit(kit).body.radius);
        let wanted = feet + offset.extend(0.0);
        let place = self.routes.footing(kit, walls.clamp(wanted.truncate()).extend(feet.z + 0.05));
        (place.distance_squared(wanted) < 0.1).then_some(place)
    }
}
