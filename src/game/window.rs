//! Opens the window and runs frames until it closes.

use super::app::App;
use super::narrator::Narrator;
use super::session::Session;
use super::settings::{SettingsFile, own_folder};
use super::sound::Speaker;
use super::view::Art;
use super::viewer::Viewer;
use crate::cli::PendingFile;
use crate::math::{Seconds, vec2};
use crate::runner::Playback;
use macroquad::input::{KeyCode, is_key_pressed, is_quit_requested, prevent_quit};
use macroquad::window::{
    Conf, next_frame, request_new_screen_size, screen_height, screen_width, set_fullscreen,
};
use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

const SIZE: (i32, i32) = (1280, 720);

static OPENED: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// What the window opens on.
pub enum Opening {
    /// The title page.
    Menu,
    /// A match.
    Match {
        /// The match.
        session: Box<Session>,
        /// Where its replay goes.
        record: Option<PendingFile>,
        /// Whether the designer's bench is open from the start.
        bench: bool,
    },
    /// A recording, from where it stands.
    Replay(Box<Playback>),
}

impl Opening {
    /// Straight into `session`.
    pub fn of(session: Session) -> Self {
        Self::Match { session: Box::new(session), record: None, bench: false }
    }
}

/// What every frame may use.
pub(super) struct Studio {
    pub art: Art,
    pub speaker: Speaker,
    pub narrator: Narrator,
    pub full_screen: bool,
    /// Seconds since the launch.
    pub clock: Seconds,
    /// Seconds since the last frame.
    pub elapsed: Seconds,
    /// Set to close the window after this frame.
    pub closing: bool,
}

/// Runs the window until it is closed. A process can do so once.
///
/// With no display, it prints one line and ends the process with status 1.
pub fn open(opening: Opening) -> anyhow::Result<()> {
    let launch = Instant::now();
    let (settings, complaint) = SettingsFile::open(own_folder().as_deref());
    explain_failure_to_open();
    // Ctrl-C closes the window, so that a recording is saved. Without the handler it just quits.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).ok();
    let conf = Conf {
        window_title: "Critterball".to_owned(),
        window_width: SIZE.0,
        window_height: SIZE.1,
        high_dpi: true,
        fullscreen: settings.settings().full_screen,
        ..Conf::default()
    };
    let outcome = Rc::new(Cell::new(None));
    let result = outcome.clone();
    macroquad::Window::from_config(conf, async move {
        OPENED.store(true, Relaxed);
        prevent_quit();
        let mut studio = Studio {
            art: Art::load(),
            speaker: Speaker::open(),
            narrator: Narrator::new(launch),
            full_screen: settings.settings().full_screen,
            clock: 0.0,
            elapsed: 0.0,
            closing: false,
        };
        if let Opening::Replay(playback) = opening {
            let mut viewer = Viewer::new(*playback, settings.settings(), complaint);
            studio.run(launch, |studio| viewer.frame(studio)).await;
        } else {
            let mut app = App::new(opening, settings, complaint, &mut studio);
            studio.run(launch, |studio| app.frame(studio)).await;
            result.set(app.close().err());
        }
    });
    outcome.take().map_or(Ok(()), Err)
}

impl Studio {
    async fn run(&mut self, launch: Instant, mut frame: impl FnMut(&mut Self)) {
        let mut last = Instant::now();
        while !(self.closing || is_quit_requested() || INTERRUPTED.load(Relaxed)) {
            let now = Instant::now();
            self.elapsed = (now - std::mem::replace(&mut last, now)).as_secs_f32();
            self.clock = (now - launch).as_secs_f32();
            let was_full = self.full_screen;
            self.full_screen ^= is_key_pressed(KeyCode::F11);
            frame(self);
            if self.full_screen != was_full {
                set_fullscreen(self.full_screen);
                if !self.full_screen {
                    request_new_screen_size(SIZE.0 as f32, SIZE.1 as f32);
                }
            }
            next_frame().await;
            self.narrator.frame_shown(vec2(screen_width(), screen_height()));
        }
        self.narrator.sign_off();
    }
}

/// macroquad reports a missing display or graphics library by panicking.
fn explain_failure_to_open() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Relaxed) {
            return usual(panic);
        }
        let cause = panic.payload_as_str().and_then(|words| words.lines().next());
        eprintln!(
            "error: cannot open a window ({}). `critterball sim` plays matches without one.",
            cause.unwrap_or("no display")
        );
        std::process::exit(1);
    }));
}
