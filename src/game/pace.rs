//! Turns frames of any length into whole ticks.

use crate::math::Seconds;

/// After a longer frame the match falls behind the clock instead of jumping ahead.
const LONGEST_FRAME: Seconds = 0.1;

/// The time that has passed since the last tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// In ticks, and always below one.
    owed: f32,
    frozen: Seconds,
}

impl Pace {
    /// How many ticks fall due in a frame of `elapsed` seconds, at `rate` ticks a second.
    pub fn ticks_due(&mut self, elapsed: Seconds, rate: f32) -> u32 {
        let elapsed = elapsed.min(LONGEST_FRAME);
        let frozen = self.frozen.min(elapsed);
        self.frozen -= frozen;
        self.owed += (elapsed - frozen) * rate;
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    /// Holds the match still for `seconds`, to give a hit its weight.
    pub fn freeze(&mut self, seconds: Seconds) {
        self.frozen = self.frozen.max(seconds);
    }

    /// How far the picture is from the last tick but one to the last.
    pub fn blend(&self) -> f32 {
        self.owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::controls::{Control, Hands};
    use crate::math::{Dice, Rect, Vec2, vec2};
    use crate::model::{Arena, Buttons, FighterView, View};

    #[test]
    fn every_short_tap_registers_exactly_once_at_any_frame_rate() {
        let arena = Arena::bare(View::Arena, Rect { min: Vec2::ZERO, max: vec2(20.0, 10.0) });
        let me = FighterView { grounded: true, ..FighterView::default() };
        for rate in [20.0, 60.0, 144.0] {
            // Taps of 2 to 30 ms, some so close together that one frame holds two of them.
            let (mut dice, mut time, mut edges) = (Dice::new(7, 0), 0.0, Vec::new());
            for down in [true, false].repeat(300) {
                time += if down { dice.between(0.005, 0.2) } else { dice.between(0.002, 0.03) };
                edges.push((time, down));
            }
            let mut edges = edges.into_iter().peekable();
            let (mut hands, mut pace) = (Hands::default(), Pace::default());
            let (mut presses, mut before) = (0, Buttons::empty());
            for frame in 1..((time + 1.0) * rate) as u32 {
                while let Some((_, down)) = edges.next_if(|&(at, _)| at <= frame as f32 / rate) {
                    hands.set(Control::Strike, down);
                }
                for _ in 0..pace.ticks_due(1.0 / rate, 60.0) {
                    let held = hands.next_input(&me, None, &arena).held;
                    presses += u32::from((held - before).contains(Buttons::LIGHT));
                    before = held;
                }
            }
            assert_eq!(presses, 300, "at {rate} frames a second");
        }
    }

    #[test]
    fn a_freeze_or_a_stall_delays_the_match_and_never_hurries_it() {
        let mut pace = Pace::default();
        assert_eq!(pace.ticks_due(5.0, 60.0), 6);
        pace.freeze(0.125);
        assert_eq!([0.0625; 3].map(|frame| pace.ticks_due(frame, 64.0)), [0, 0, 4]);
    }
}
