//! Personalities: the probabilities and switches that drive a bot.

/// A profile with its inheritance settled, and its overlays for every sport and role.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Personality {}
