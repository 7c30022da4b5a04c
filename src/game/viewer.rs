//! Plays a recording, with pause, seek and the overlay.

use super::bench::Bench;
use super::monitor::{Monitor, Trimmings};
use super::screens::{self, Notices, Stage};
use super::settings::Settings;
use super::view::palette;
use super::window::Studio;
use crate::analysis::{Scene, Scored, Tally};
use crate::explain::Notes;
use crate::math::{Seconds, Tick};
use crate::runner::Playback;
use macroquad::input::{
    KeyCode, MouseButton, get_keys_pressed, is_mouse_button_down, mouse_position,
};
use macroquad::window::clear_background;

/// How far an arrow key jumps, and how long before a score its key lands.
const JUMP: Seconds = 5.0;
/// Played up to a seek's target, so that the overlay has the bots' thoughts there.
const RUN_UP: Tick = 30;

pub struct Viewer {
    playback: Playback,
    monitor: Monitor,
    bench: Bench,
    notices: Notices,
    scores: Vec<Scored>,
    volume: u8,
    shake: bool,
}

impl Viewer {
    pub fn new(playback: Playback, settings: &Settings, complaint: Option<String>) -> Self {
        let (mut scout, mut tally) = (playback.clone(), Tally::default());
        scout.seek(0);
        while !scout.at_end() {
            scout.step(&mut Notes::default());
            tally.observe(&Scene::of(scout.game()));
        }
        let mut notices = Notices::default();
        complaint.into_iter().for_each(|words| notices.tell(words));
        Self {
            monitor: Monitor::new(playback.game(), None),
            playback,
            bench: Bench::default(),
            notices,
            scores: tally.scores().to_vec(),
            volume: settings.volume,
            shake: settings.shake,
        }
    }

    pub fn frame(&mut self, studio: &mut Studio) {
        self.bench.read_keys();
        for key in get_keys_pressed() {
            self.press(key, studio);
        }
        studio.speaker.set_volume(self.volume);
        if self.bench.transport.paused || self.playback.at_end() {
            studio.speaker.hush();
        }
        for _ in 0..self.bench.ticks_due(&mut self.monitor, studio.elapsed) {
            if self.playback.at_end() {
                self.monitor.refresh(self.playback.game());
            } else {
                self.step();
                studio.speaker.hear(&self.playback.game().observation());
            }
        }
        self.draw(studio);
    }

    fn now(&self) -> Tick {
        self.playback.game().observation().tick
    }

    fn step(&mut self) {
        self.playback.step(&mut self.monitor.notes);
        self.monitor.follow(self.playback.game(), &self.scores);
    }

    fn press(&mut self, key: KeyCode, studio: &mut Studio) {
        let (now, jump) = (self.now(), self.playback.game().setup().ticks(JUMP));
        let transport = &mut self.bench.transport;
        match key {
            KeyCode::Escape => studio.closing = true,
            KeyCode::Space if self.playback.at_end() => {
                transport.paused = false;
                self.seek(0, studio);
            }
            KeyCode::Space => transport.paused ^= true,
            KeyCode::Up => transport.change_speed(1),
            KeyCode::Down => transport.change_speed(-1),
            KeyCode::Period => transport.step(),
            KeyCode::Comma => {
                transport.paused = true;
                self.seek(now.saturating_sub(1), studio);
            }
            KeyCode::Left => self.seek(now.saturating_sub(jump), studio),
            KeyCode::Right => self.seek(now + jump, studio),
            KeyCode::Home => self.seek(0, studio),
            KeyCode::G => {
                let starts = self.scores.iter().map(|scored| scored.tick.saturating_sub(jump));
                if let Some(start) = starts.clone().find(|&start| start > now).or(starts.min()) {
                    self.seek(start, studio);
                }
            }
            _ => {}
        }
    }

    fn seek(&mut self, tick: Tick, studio: &Studio) {
        let tick = tick.min(self.playback.replay().ticks());
        self.playback.seek(tick.saturating_sub(RUN_UP));
        self.monitor.thoughts = Default::default();
        self.monitor.listen(true);
        while self.now() < tick {
            self.playback.step(&mut self.monitor.notes);
            self.monitor
                .thoughts
                .absorb(&mut self.monitor.notes, self.playback.game().observation().tick);
        }
        self.monitor.refresh(self.playback.game());
        studio.narrator.say(format_args!("seek {tick}"));
    }

    fn draw(&mut self, studio: &Studio) {
        clear_background(palette::INK);
        let game = self.playback.game();
        let people: Vec<_> = game.people().iter().copied().map(Some).collect();
        let (shake, framing) = (self.shake, self.bench.framing());
        self.monitor.draw(&studio.art, Trimmings { people: &people, hud: true, shake, framing });
        if self.bench.is_open() {
            self.bench.look_at(game, &self.monitor, &studio.art);
        }
        let stage = Stage::new(&studio.art, studio.clock).beside(self.bench.width());
        let (length, seconds) =
            (self.playback.replay().ticks(), |t| t as f32 * game.setup().tick_seconds());
        let scores: Vec<_> =
            self.scores.iter().map(|scored| (seconds(scored.tick), scored.team)).collect();
        let state = if self.playback.at_end() {
            "The end".to_owned()
        } else {
            self.bench.transport.label()
        };
        let times = (seconds(self.now()), seconds(length));
        let pointed = screens::timeline(&stage, times, &scores, &state, mouse_position().into());
        if let Some(share) = pointed.filter(|_| is_mouse_button_down(MouseButton::Left)) {
            self.seek((share * length as f32) as Tick, studio);
        }
        self.bench.finish_frame();
        self.notices.draw(&stage.at_top(), studio.elapsed);
    }
}
