//! A session on air: played at the clock's pace, heard, drawn, and replayed after each score.

use super::bench::{Bench, Tuning};
use super::highlight::{Highlight, Tape};
use super::menu::Menu;
use super::monitor::{Monitor, Trimmings};
use super::screens::{self, Notices, Stage};
use super::session::Session;
use super::view::{Framing, Shot};
use super::window::Studio;
use crate::math::Seconds;

/// The controls stay on screen for this long at the start.
const CRIB_TIME: Seconds = 12.0;
/// From the final whistle to the results.
const CURTAIN_CALL: Seconds = 2.5;

pub struct Show {
    pub session: Session,
    monitor: Monitor,
    tuning: Tuning,
    tape: Tape,
    highlight: Option<Highlight>,
    played: Seconds,
    since_whistle: Seconds,
}

impl Show {
    pub fn new(session: Session) -> Self {
        let monitor = Monitor::new(&session.game, session.level());
        let (tuning, tape, highlight, played, since_whistle) = Default::default();
        Self { session, monitor, tuning, tape, highlight, played, since_whistle }
    }

    /// The same teams and tuning from the start, on the same seed or else the next.
    pub fn restarted(mut self, next_seed: bool) -> Self {
        self.session.restart(next_seed);
        self.tuning.reapply();
        Self { tuning: self.tuning, ..Self::new(self.session) }
    }

    /// Whether it is time for the results.
    pub fn is_finished(&self) -> bool {
        self.since_whistle >= CURTAIN_CALL
    }

    pub fn skip_highlight(&mut self) {
        self.highlight = None;
    }

    /// Takes in saved files and moved sliders. This goes on while the match is paused.
    pub fn follow_edits(&mut self, studio: &Studio, notices: &mut Notices) {
        match self.session.follow_files(studio.elapsed) {
            Some(Ok(warnings)) => {
                self.monitor = self.monitor.renewed(&self.session.game, self.session.level());
                (self.tape, self.highlight) = Default::default();
                self.tuning.reapply();
                notices.set_fault(None);
                notices.tell(
                    ["Reloaded.".to_owned()]
                        .into_iter()
                        .chain(warnings)
                        .collect::<Vec<_>>()
                        .join("\n"),
                );
                studio.narrator.say(format_args!("reloaded"));
            }
            Some(Err(error)) => {
                notices.set_fault(Some(format!("The last good version plays on.\n{error}")));
                studio.narrator.say(format_args!("not reloaded"));
            }
            None => {}
        }
        if let Err(error) = self.tuning.apply(&mut self.session, studio.elapsed) {
            notices.tell(error.to_string());
        }
    }

    /// Plays the ticks that this frame is worth.
    pub fn advance(&mut self, studio: &mut Studio, menu: &mut Menu, bench: &mut Bench) {
        if let Some(highlight) = &mut self.highlight {
            menu.party.people_mut().iter_mut().for_each(|person| person.hands.forget_taps());
            if !highlight.advance(studio.elapsed) {
                self.highlight = None;
            }
            return;
        }
        self.since_whistle += if self.session.game.is_over() { studio.elapsed } else { 0.0 };
        for _ in 0..bench.ticks_due(&mut self.monitor, studio.elapsed) {
            if self.session.game.is_over() {
                self.monitor.refresh(&self.session.game);
                break;
            }
            self.session.step(&mut menu.party, &mut self.monitor.notes);
            let game = &self.session.game;
            self.played += game.setup().tick_seconds();
            self.monitor.follow(game, self.session.scores());
            studio.speaker.hear(&game.observation());
            studio.narrator.tick(&self.session);
            let clip = self.tape.keep(&game.observation());
            if let Some(clip) = clip.filter(|_| menu.settings.goal_replays && !bench.is_open()) {
                self.highlight = Some(Highlight::new(clip, self.monitor.clone()));
                studio.narrator.say(format_args!("goal replay"));
                break;
            }
        }
    }

    pub fn draw(&mut self, studio: &Studio, menu: &Menu, bench: &mut Bench, notices: &mut Notices) {
        let (art, playing) = (&studio.art, menu.page().is_none());
        let stage = Stage::new(art, studio.clock);
        let (people, shake) = (self.session.seats(), menu.settings.shake && playing);
        if let Some(highlight) = &mut self.highlight {
            let framing = Framing { shot: Shot::CloseUp, ..Framing::default() };
            highlight.monitor.draw(art, Trimmings { people, hud: false, shake, framing });
            if playing {
                screens::replay_bug(&stage, menu);
            }
            return;
        }
        let framing = if playing { bench.framing() } else { Framing::default() };
        self.monitor.draw(art, Trimmings { people, hud: playing, shake, framing });
        if playing && bench.is_open() {
            bench.work_on(&mut self.session, &mut self.monitor, &mut self.tuning, art, notices);
        } else if playing && self.played < CRIB_TIME {
            screens::controls_strip(&stage, menu);
        }
    }
}
