//! The one skill core: what a player can do with the ball, in any sport and either view.

pub(crate) mod aim;
pub(crate) mod approach;
pub(crate) mod ball_work;
pub(crate) mod block;
pub(crate) mod blunder;
pub(crate) mod dribble;
pub(crate) mod flight;
pub(crate) mod keeper;
pub(crate) mod kick;
pub(crate) mod lanes;
pub(crate) mod marking;
pub(crate) mod own_goal;
pub(crate) mod shot;
mod shot_odds;
pub(crate) mod swing;
pub(crate) mod touch;
pub(crate) mod travel;
pub(crate) mod turnball;
pub(crate) mod weighting;
