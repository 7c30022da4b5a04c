//! Path finding, on bodies moved by `motion` alone.

mod random_layouts;
mod scenes;
mod surveys;
mod walker;
