//! The window's key events, in order and without the system's auto-repeat.

use super::{DeviceEvent, Source};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};

/// The keyboard of an open window.
pub struct Keyboard {
    subscriber: usize,
}

struct Collector<'a>(&'a mut Vec<DeviceEvent>);

impl Keyboard {
    /// Starts listening.
    pub fn listen() -> Self {
        Self { subscriber: register_input_subscriber() }
    }

    /// Adds what has happened since the last call. Polling key states instead would lose a
    /// second tap within one frame.
    pub fn poll(&self, events: &mut Vec<DeviceEvent>) {
        repeat_all_miniquad_input(&mut Collector(events), self.subscriber);
    }
}

impl EventHandler for Collector<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, repeat: bool) {
        if !repeat {
            self.0.push(DeviceEvent::Down(Source::Keyboard, format!("{key:?}")));
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.0.push(DeviceEvent::Up(Source::Keyboard, format!("{key:?}")));
    }

    fn window_minimized_event(&mut self) {
        self.0.push(DeviceEvent::FocusLost);
    }
}
