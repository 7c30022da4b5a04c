//! How well the bots play the ball, in scenes and in short batches.

#![cfg(feature = "analysis")]

mod allocation;
mod layers;
mod scenes;
mod sharing;
mod standards;
