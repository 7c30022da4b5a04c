//! Team play: operators, set plays, limited perception, talk, and people as team-mates.
#![cfg(feature = "analysis")]

mod limited;
mod operators;
mod people;
mod playbooks;
mod set_plays;
mod stage;
