use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A seeded, portable stream of random numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Stream number `stream` of `seed`. Streams are independent, so one user's rolls never
    /// shift another's.
    pub fn new(seed: u64, stream: u64) -> Self {
        let scrambled: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ stream))
    }

    /// Uniform in [0, 1).
    #[inline]
    pub fn unit(&mut self) -> f32 {
        self.0.random()
    }

    /// True with probability `chance`.
    #[inline]
    pub fn chance(&mut self, chance: f32) -> bool {
        self.unit() < chance
    }

    /// Uniform between `low` and `high`.
    #[inline]
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// A whole number under `count`, or 0 when there is none.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count.max(1) as u32) as usize
    }

    /// Bell-shaped with mean 0 and deviation 1. It never passes ±3, so no error is absurd.
    #[inline]
    pub fn bell(&mut self) -> f32 {
        (self.unit() + self.unit() + self.unit() - 1.5) * 2.0
    }
}
