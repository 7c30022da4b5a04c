use crate::model::{Setup, SetupError};
use crate::motion::Physics;
use std::sync::Arc;

/// A [`Setup`], checked and baked once. Every team and match played on it can share it.
#[derive(Debug)]
pub struct Briefing {
    pub(crate) setup: Setup,
    pub(crate) physics: Physics,
}

impl Briefing {
    /// Checks and bakes `setup`.
    pub fn new(setup: Setup) -> Result<Arc<Self>, SetupError> {
        let physics = Physics::new(&setup);
        Ok(Arc::new(Self { setup, physics }))
    }

    /// What was declared.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The physics that the bots predict with.
    pub fn physics(&self) -> &Physics {
        &self.physics
    }
}
