//! Messages over whatever else is on screen.

use super::stage::{MIDDLE, Stage, area};
use crate::game::view::palette::{ACCENT, GOLD};
use crate::math::Seconds;

const LINES_SHOWN: usize = 6;
const NEWS_SHOWN: usize = 2;
const WIDTH: f32 = 900.0;
/// News stays this long, and a little longer for each letter.
const SHORTEST: Seconds = 2.0;
const PER_LETTER: Seconds = 0.04;

/// A little passing news, and one fault that stays until it is mended.
#[derive(Debug, Default)]
pub struct Notices {
    news: Vec<(String, Seconds)>,
    fault: Option<String>,
}

impl Notices {
    /// Shows `words` for a moment, and prints them.
    pub fn tell(&mut self, words: String) {
        eprintln!("{words}");
        let seconds = SHORTEST + PER_LETTER * words.len().min(300) as f32;
        self.news.retain(|(old, _)| *old != words);
        self.news.drain(..self.news.len().saturating_sub(NEWS_SHOWN - 1));
        self.news.push((words, seconds));
    }

    /// Shows and prints a fault, or takes it away.
    pub fn set_fault(&mut self, fault: Option<String>) {
        if let Some(words) = &fault {
            eprintln!("{words}");
            self.news.clear();
        }
        self.fault = fault;
    }

    /// Draws the messages, `elapsed` seconds after the last time.
    pub fn draw(&mut self, stage: &Stage, elapsed: Seconds) {
        self.news.retain_mut(|(_, left)| {
            *left -= elapsed;
            *left > 0.0
        });
        let fault = self.fault.iter().map(|words| (words, ACCENT));
        let mut top = 96.0;
        for (words, edge) in fault.chain(self.news.iter().map(|(words, _)| (words, GOLD))) {
            let mut lines = stage.wrap(words, stage.font(17.0), WIDTH);
            if lines.len() > LINES_SHOWN {
                lines.truncate(LINES_SHOWN - 1);
                lines.push("… and more: `critterball check` lists everything.".to_owned());
            }
            let style = stage.fitted(17.0, WIDTH);
            let width = lines.iter().map(|line| stage.width(line, style)).fold(0.0, f32::max);
            let (left, height) = (MIDDLE - width / 2.0, 23.0 * lines.len() as f32 + 18.0);
            stage.card(area(left - 18.0, top, width + 36.0, height), edge);
            for (row, line) in lines.iter().enumerate() {
                stage.text(line, left, top + 20.0 + 23.0 * row as f32, style);
            }
            top += height + 18.0;
        }
    }
}
