use super::nav::Routes;
use crate::model::{Setup, SetupError};
use crate::motion::Physics;
use std::sync::Arc;

/// A [`Setup`], checked and baked once. Every team and match played on it can share it.
#[derive(Debug)]
pub struct Briefing {
    pub(crate) setup: Setup,
    pub(crate) physics: Physics,
    pub(crate) routes: Routes,
}

impl Briefing {
    /// Checks and bakes `setup`.
    pub fn new(setup: Setup) -> Result<Arc<Self>, SetupError> {
        let physics = Physics::new(&setup);
        let routes = Routes::bake(&setup, &physics);
        Ok(Arc::new(Self { setup, physics, routes }))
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
}
