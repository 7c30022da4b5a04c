//! The game as a whole: each frame reads the devices, carries out what the menus ask, and draws.

use super::backdrop::Backdrop;
use super::bench::Bench;
use super::catalogue::Catalogue;
use super::controls::{DeviceEvent, Gamepads, Keyboard, Source};
use super::menu::{Effect, Menu};
use super::screens::{self, Extras, Notices, Stage};
use super::session::Session;
use super::settings::{SettingsFile, own_folder, unused_path};
use super::show::Show;
use super::summary::Summary;
use super::view::palette;
use super::window::{Opening, Studio};
use crate::cli::PendingFile;
use crate::math::Vec2;
use anyhow::Context;
use macroquad::input::{MouseButton, is_mouse_button_pressed, mouse_position};
use macroquad::window::clear_background;
use std::time::{SystemTime, UNIX_EPOCH};

pub struct App {
    menu: Menu,
    settings_file: SettingsFile,
    keyboard: Keyboard,
    gamepads: Result<Gamepads, String>,
    backdrop: Backdrop,
    show: Option<Show>,
    summary: Option<Summary>,
    bench: Bench,
    notices: Notices,
    /// Where the replay of the first match goes.
    record: Option<PendingFile>,
    /// Why that replay could not be saved.
    failure: Option<anyhow::Error>,
    mouse: Vec2,
    was_full_screen: bool,
}

impl App {
    pub fn new(
        opening: Opening,
        settings_file: SettingsFile,
        complaint: Option<String>,
        studio: &mut Studio,
    ) -> Self {
        let (catalogue, faults) = Catalogue::load(own_folder());
        let mut plugged = Vec::new();
        let mut app = Self {
            menu: Menu::new(settings_file.settings().clone(), catalogue),
            settings_file,
            keyboard: Keyboard::listen(),
            gamepads: Gamepads::listen(&mut plugged),
            backdrop: Backdrop::default(),
            show: None,
            summary: None,
            bench: Bench::default(),
            notices: Notices::default(),
            record: None,
            failure: None,
            mouse: mouse_position().into(),
            was_full_screen: studio.full_screen,
        };
        let news: Vec<String> = complaint.into_iter().chain(faults).collect();
        if !news.is_empty() {
            app.notices.tell(news.join("\n"));
        }
        if let Opening::Match { session, record, bench } = opening {
            app.menu.party = session.party(&mut app.menu.catalogue);
            for event in &plugged {
                if let DeviceEvent::Plugged(pad) = *event {
                    app.menu.party.plug(pad);
                }
            }
            app.record = record;
            app.bench.set_open(bench);
            app.begin(Show::new(*session), studio);
        }
        app
    }

    pub fn frame(&mut self, studio: &mut Studio) {
        self.read_devices(studio);
        self.keep_settings(studio);
        self.play(studio);
        studio.narrator.menu(&self.menu);
        self.draw(studio);
    }

    /// Saves what is still unsaved.
    pub fn close(mut self) -> anyhow::Result<()> {
        self.finish_recording();
        self.failure.map_or(Ok(()), Err)
    }

    fn read_devices(&mut self, studio: &mut Studio) {
        let mut events = Vec::new();
        self.keyboard.poll(&mut events);
        if let Ok(gamepads) = &mut self.gamepads {
            gamepads.poll(&mut events);
        }
        if self.bench.wants_keyboard() {
            events.retain(|event| !matches!(event, DeviceEvent::Down(Source::Keyboard, _)));
        }
        self.menu.wait(studio.elapsed);
        self.carry_out_effects(studio);
        for event in &events {
            self.menu.handle(event);
            // At once, so that the next event of this frame meets the page that follows.
            self.carry_out_effects(studio);
        }
    }

    fn carry_out_effects(&mut self, studio: &mut Studio) {
        for effect in self.menu.take_effects() {
            if let Err(error) = self.carry_out(effect, studio) {
                self.notices.tell(format!("{error:#}"));
            }
        }
    }

    fn carry_out(&mut self, effect: Effect, studio: &mut Studio) -> anyhow::Result<()> {
        match effect {
            Effect::KickOff => {
                let request = self.menu.request();
                let loaded = request.load()?;
                self.begin(Show::new(Session::requested(request, loaded, fresh_seed())?), studio);
            }
            Effect::Restart | Effect::Rematch => {
                if let Some(show) = self.show.take() {
                    self.begin(show.restarted(effect == Effect::Rematch), studio);
                }
            }
            Effect::Leave => {
                self.finish_recording();
                self.show = None;
                self.bench.set_open(false);
                self.notices.set_fault(None);
            }
            Effect::Skip => self.show.iter_mut().for_each(Show::skip_highlight),
            Effect::OpenBench => self.bench.set_open(true),
            Effect::SaveReplay => self.save_replay()?,
            Effect::Quit => studio.closing = true,
            Effect::Stepped(step) => studio.speaker.blip(step),
        }
        Ok(())
    }

    fn begin(&mut self, show: Show, studio: &Studio) {
        let (game, sizes) = (&show.session.game, show.session.sizes());
        let (level, seed) = (&game.plan().level, game.seed());
        studio
            .narrator
            .say(format_args!("match {level} {}v{} seed {seed}", sizes.home, sizes.away));
        self.menu.match_began(sizes);
        (self.show, self.summary) = (Some(show), None);
    }

    fn keep_settings(&mut self, studio: &mut Studio) {
        let settings = &mut self.menu.settings;
        // F11 and the options page each switch it.
        if studio.full_screen == self.was_full_screen {
            studio.full_screen = settings.full_screen;
        }
        (settings.full_screen, self.was_full_screen) = (studio.full_screen, studio.full_screen);
        studio.speaker.set_volume(settings.volume);
        if let Err(error) = self.settings_file.save(settings) {
            self.notices.tell(format!("Settings are not saved: {error:#}"));
        }
    }

    fn play(&mut self, studio: &mut Studio) {
        if self.menu.page().is_some() {
            studio.speaker.hush();
        }
        let Some(show) = &mut self.show else {
            if let Err(error) =
                self.backdrop.advance(self.menu.request(), studio.elapsed, fresh_seed())
            {
                self.notices.tell(error.to_string());
            }
            return;
        };
        show.follow_edits(studio, &mut self.notices);
        if self.menu.page().is_some() {
            return;
        }
        if let Err(error) = show.session.seat(&self.menu.party, &self.menu.catalogue) {
            self.notices.tell(error.to_string());
        }
        self.bench.read_keys();
        show.advance(studio, &mut self.menu, &mut self.bench);
        if show.is_finished() {
            let summary = self.summary.insert(show.session.summary());
            self.menu.match_ended(summary.winner);
            self.finish_recording();
        }
    }

    fn draw(&mut self, studio: &Studio) {
        clear_background(palette::INK);
        match &mut self.show {
            Some(show) => show.draw(studio, &self.menu, &mut self.bench, &mut self.notices),
            None => self.backdrop.draw(&studio.art, screens::framing(&self.menu)),
        }
        self.bench.finish_frame();
        let stage = Stage::new(&studio.art, studio.clock);
        let mouse: Vec2 = mouse_position().into();
        let no_pads = self.gamepads.as_ref().err().map(String::as_str);
        let pointed = screens::draw(
            &stage,
            &self.menu,
            &Extras { summary: self.summary.as_ref(), no_pads, mouse },
        );
        let clicked = is_mouse_button_pressed(MouseButton::Left);
        // Where the mouse was when the window opened is not a move.
        let moved = ![mouse, Vec2::ZERO].contains(&std::mem::replace(&mut self.mouse, mouse));
        if let Some((item, command)) = pointed.filter(|_| moved || clicked) {
            self.menu.point_at(item, clicked.then_some(command));
        }
        self.notices.draw(&stage.beside(self.bench.width()).at_top(), studio.elapsed);
    }

    fn finish_recording(&mut self) {
        if let Some(Err(error)) = self.record.take().map(|file| self.write_replay(file)) {
            self.notices.tell(format!("{error:#}"));
            self.failure = Some(error);
        }
    }

    fn save_replay(&mut self) -> anyhow::Result<()> {
        let folder = own_folder().unwrap_or_default().join("replays");
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        let level = self.show.as_ref().map_or("match", |show| &show.session.game.plan().level);
        let path = unused_path(&folder, level, "replay");
        self.write_replay(PendingFile::create(&path)?)?;
        self.notices.tell(format!("Saved {}", path.display()));
        Ok(())
    }

    fn write_replay(&self, mut file: PendingFile) -> anyhow::Result<()> {
        let replay = self.show.as_ref().and_then(|show| show.session.game.replay());
        let mut bytes = Vec::new();
        replay.context("this match was not recorded")?.write(&mut bytes)?;
        file.append(&bytes)?;
        file.commit()
    }
}

/// A seed that differs from one evening to the next.
fn fresh_seed() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(1, |since| u64::from(since.subsec_micros()))
}
