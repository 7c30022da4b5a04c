//! Pause, step and slow motion.

const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

#[derive(Clone, Copy, Debug)]
pub struct Transport {
    pub paused: bool,
    pub speed: f32,
    steps: u32,
}

impl Default for Transport {
    fn default() -> Self {
        Self { paused: false, speed: 1.0, steps: 0 }
    }
}

impl Transport {
    /// Pauses, and asks for one more tick.
    pub fn step(&mut self) {
        self.paused = true;
        self.steps += 1;
    }

    /// Hands over the ticks that were asked for one by one.
    pub(super) fn take_steps(&mut self) -> u32 {
        std::mem::take(&mut self.steps)
    }

    /// Goes `notches` faster, or slower if that is negative.
    pub fn change_speed(&mut self, notches: isize) {
        let notch = SPEEDS.partition_point(|&speed| speed < self.speed);
        self.speed = SPEEDS[notch.saturating_add_signed(notches).min(SPEEDS.len() - 1)];
    }

    pub fn label(&self) -> String {
        if self.paused { "Paused".to_owned() } else { format!("Speed ×{}", self.speed) }
    }

    pub(super) fn ui(&mut self, ui: &mut egui_macroquad::egui::Ui) {
        ui.horizontal(|ui| {
            ui.toggle_value(&mut self.paused, "Pause").on_hover_text("F5");
            if ui.button("Step").on_hover_text("One tick: F6").clicked() {
                self.step();
            }
            for speed in SPEEDS {
                ui.selectable_value(&mut self.speed, speed, format!("×{speed}"))
                    .on_hover_text("F7 slower, F8 faster");
            }
        });
    }
}
