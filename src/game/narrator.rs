//! With `CRITTERBALL_NARRATE` set, the window says on standard output what it shows, so that a
//! script can drive it.

use super::menu::Menu;
use super::session::Session;
use crate::math::Vec2;
use crate::model::Team;
use cpu_time::ProcessTime;
use std::fmt::Arguments;
use std::io::Write;
use std::time::{Duration, Instant};

/// Ticks from one report of positions to the next.
const POSITIONS_EVERY: u32 = 6;

pub struct Narrator {
    on: bool,
    menu: String,
    window: Vec2,
    launch: Instant,
    last_frame: Option<(Instant, ProcessTime)>,
    frames: u32,
    clock: Timing,
    /// Of all threads, a software renderer's included.
    cpu: Timing,
}

/// What the frames after the first have taken.
#[derive(Default)]
struct Timing {
    total: Duration,
    longest: Duration,
}

impl Timing {
    fn add(&mut self, frame: Duration) {
        (self.total, self.longest) = (self.total + frame, self.longest.max(frame));
    }
}

impl Narrator {
    pub fn new(launch: Instant) -> Self {
        let on = std::env::var_os("CRITTERBALL_NARRATE").is_some_and(|value| !value.is_empty());
        let (menu, window, last_frame, frames, clock, cpu) = Default::default();
        Self { on, menu, window, launch, last_frame, frames, clock, cpu }
    }

    pub fn say(&self, line: Arguments) {
        if self.on {
            // A reader that has gone away is no reason to stop the game.
            writeln!(std::io::stdout(), "{line}").ok();
        }
    }

    /// Reports the page, the row under the cursor and the people, whenever they change.
    pub fn menu(&mut self, menu: &Menu) {
        if !self.on {
            return;
        }
        let page = menu.page().map_or("play".to_owned(), |page| format!("{page:?}").to_lowercase());
        let row = menu.selected().map(|item| [Some(menu.label(item)), menu.value(item)]);
        let row: Vec<String> = row.into_iter().flatten().flatten().collect();
        let people = menu.party.people().iter().map(|person| {
            format!(
                " P{}={}{}",
                person.seat + 1,
                person.team.name(),
                if person.ready { "!" } else { "" }
            )
        });
        let ears = if menu.is_deaf() { "" } else { " listening" };
        let line = format!("page {page} [{}]{}{ears}", row.join(": "), people.collect::<String>());
        if line != self.menu {
            self.say(format_args!("{line}"));
            self.menu = line;
        }
    }

    /// Reports the tick that `session` has just played.
    pub fn tick(&self, session: &Session) {
        let seen = session.game.observation();
        for scored in session.scores().iter().filter(|scored| scored.tick == seen.tick) {
            let seat =
                session.seats().iter().position(|&who| who.is_some() && who == scored.player);
            let scorer = seat.map_or("a bot".to_owned(), |seat| format!("P{}", seat + 1));
            let how = if scored.own_goal { "own goal " } else { "" };
            let [home, away] = Team::BOTH.map(|team| seen.score[team]);
            self.say(format_args!("score {home}-{away} {how}by {scorer}"));
        }
        if session.game.is_over() {
            let (score, hash) = (seen.score, session.game.hash());
            self.say(format_args!(
                "over {}-{} after {} ticks, hash {hash:016x}",
                score.home, score.away, seen.tick
            ));
        }
        if self.on && seen.phase.is_live() && seen.tick.is_multiple_of(POSITIONS_EVERY) {
            let people = session.seats().iter().flatten().filter_map(|&who| seen.fighter(who));
            let places =
                seen.ball.map(|ball| ball.position).into_iter().chain(people.map(|p| p.position));
            let places: String = places.map(|at| format!(" {:.2} {:.2}", at.x, at.y)).collect();
            self.say(format_args!("tick {}{places}", seen.tick));
        }
    }

    pub fn frame_shown(&mut self, window: Vec2) {
        if std::mem::replace(&mut self.window, window) != window {
            self.say(format_args!("window {}x{}", window.x, window.y));
        }
        let (now, cpu) = (Instant::now(), ProcessTime::now());
        if let Some((then, cpu_then)) = self.last_frame.replace((now, cpu)) {
            self.clock.add(now - then);
            self.cpu.add(cpu.duration_since(cpu_then));
            self.frames += 1;
        } else {
            let (clock, cpu) = ((now - self.launch).as_millis(), cpu.as_duration().as_millis());
            self.say(format_args!("first frame after {clock} ms, and {cpu} ms of CPU time"));
        }
    }

    pub fn sign_off(&self) {
        let Self { frames, clock, cpu, .. } = self;
        self.say(format_args!(
            "closed after {frames} frames, {:.1} a second, the slowest {} ms; \
             CPU time a frame {:.1?}, the most {:.1?}",
            *frames as f32 / clock.total.as_secs_f32().max(f32::EPSILON),
            clock.longest.as_millis(),
            cpu.total / (*frames).max(1),
            cpu.longest,
        ));
    }
}
