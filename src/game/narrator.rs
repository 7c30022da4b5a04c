//! With `CRITTERBALL_NARRATE` set, the window says on standard output what it shows, so that a
//! script can drive it.

use super::menu::Menu;
use super::session::Session;
use crate::model::Team;
use std::fmt::Arguments;
use std::io::Write;
use std::time::{Duration, Instant};

/// Ticks from one report of positions to the next.
const POSITIONS_EVERY: u32 = 6;

pub struct Narrator {
    on: bool,
    menu: String,
    launch: Instant,
    first_and_last_frame: Option<(Instant, Instant)>,
    frames: u32,
    slowest: Duration,
}

impl Narrator {
    pub fn new(launch: Instant) -> Self {
        let on = std::env::var_os("CRITTERBALL_NARRATE").is_some_and(|value| !value.is_empty());
        let (menu, first_and_last_frame, frames, slowest) = Default::default();
        Self { on, menu, launch, first_and_last_frame, frames, slowest }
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

    pub fn frame_shown(&mut self) {
        let now = Instant::now();
        if let Some((_, last)) = &mut self.first_and_last_frame {
            self.slowest = self.slowest.max(now - std::mem::replace(last, now));
            self.frames += 1;
        } else {
            self.first_and_last_frame = Some((now, now));
            self.say(format_args!("first frame after {} ms", (now - self.launch).as_millis()));
        }
    }

    pub fn sign_off(&self) {
        if let Some((first, last)) = self.first_and_last_frame.filter(|_| self.frames > 0) {
            let (rate, slowest) =
                (self.frames as f32 / (last - first).as_secs_f32(), self.slowest.as_millis());
            self.say(format_args!(
                "closed after {} frames, {rate:.1} a second, the slowest {slowest} ms",
                self.frames
            ));
        }
    }
}
