//! The designer's bench: an overlay on the pitch, and a panel that shows and tunes the bots.

mod mind;
mod overlay;
mod sliders;
mod thoughts;
mod transport;
mod tuning;

pub use thoughts::Thoughts;
pub use tuning::Tuning;

use super::monitor::Monitor;
use super::screens::Notices;
use super::session::Session;
use super::view::{Art, Framing, Shot, palette};
use crate::math::{Seconds, Span, Vec2, Vec3};
use crate::model::FighterId;
use crate::runner::{Change, Match, Seat};
use egui_macroquad::egui::{self, Color32, Ui};
use macroquad::color::Color;
use macroquad::input::{
    KeyCode, MouseButton, is_key_pressed, is_mouse_button_down, is_mouse_button_pressed,
    mouse_position,
};
use macroquad::window::screen_width;
use overlay::{Layers, Overlay};
use transport::Transport;

const PANEL_WIDTH: f32 = 360.0;
/// How near a click must be, in pixels.
const BALL_GRIP: f32 = 22.0;
const FIGHTER_GRIP: f32 = 50.0;

#[derive(Default)]
pub struct Bench {
    pub transport: Transport,
    open: bool,
    layers: Layers,
    selected: Option<FighterId>,
    tuning_tab: bool,
    /// Whether the camera works as in play, instead of showing the whole pitch.
    follows_ball: bool,
    dragging: bool,
    egui: Egui,
}

/// Where egui has got to.
#[derive(Default)]
struct Egui {
    /// Once it has started it must run on every frame, or its input piles up.
    started: bool,
    ran: bool,
    wants_keyboard: bool,
    wants_mouse: bool,
}

impl Bench {
    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn set_open(&mut self, open: bool) {
        self.open = open;
        if !open {
            (self.transport, self.dragging) = Default::default();
        }
    }

    /// How many pixels the panel takes.
    pub fn width(&self) -> f32 {
        if self.open { PANEL_WIDTH } else { 0.0 }
    }

    /// What the camera should show beside the panel.
    pub fn framing(&self) -> Framing {
        let shot = if self.open && !self.follows_ball { Shot::Overview } else { Shot::Play };
        Framing { shot, clear: Span::new(0.0, (1.0 - self.width() / screen_width()).max(0.3)) }
    }

    /// Whether someone is typing in the panel.
    pub fn wants_keyboard(&self) -> bool {
        self.egui.wants_keyboard
    }

    pub fn read_keys(&mut self) {
        if is_key_pressed(KeyCode::F1) {
            self.set_open(!self.open);
        }
        if self.open {
            self.transport.paused ^= is_key_pressed(KeyCode::F5);
            if is_key_pressed(KeyCode::F6) {
                self.transport.step();
            }
            let [slower, faster] =
                [KeyCode::F7, KeyCode::F8].map(|key| isize::from(is_key_pressed(key)));
            self.transport.change_speed(faster - slower);
        }
    }

    /// How many ticks to play on `monitor` in a frame of `elapsed` seconds.
    pub fn ticks_due(&mut self, monitor: &mut Monitor, elapsed: Seconds) -> u32 {
        monitor.listen(self.open);
        let due = match self.transport.paused {
            true => monitor.step_by(self.transport.take_steps()),
            false => monitor.ticks_due(elapsed, self.transport.speed),
        };
        if self.dragging {
            // A camera that chased the ball would pull the pitch from under the mouse.
            monitor.hold_still();
        }
        due
    }

    /// Shows a match that cannot be changed.
    pub fn look_at(&mut self, game: &Match, monitor: &Monitor, art: &Art) {
        self.draw_overlay(game, monitor, art);
        self.show_panel(|bench, ui| {
            if let Some(who) = bench.head(ui, game, false) {
                mind::ui(ui, game, monitor.thoughts.of(who));
            }
        });
        self.pick(game, monitor);
    }

    /// Shows a match, and lets the designer drag its ball and tune its bots.
    pub fn work_on(
        &mut self,
        session: &mut Session,
        monitor: &mut Monitor,
        tuning: &mut Tuning,
        art: &Art,
        notices: &mut Notices,
    ) {
        self.draw_overlay(&session.game, monitor, art);
        self.show_panel(|bench, ui| match bench.head(ui, &session.game, true) {
            Some(who) if bench.tuning_tab => sliders::ui(ui, session, who, tuning, notices),
            Some(who) => mind::ui(ui, &session.game, monitor.thoughts.of(who)),
            None => {}
        });

        let (game, mouse) = (&mut session.game, Vec2::from(mouse_position()));
        let ball = game.observation().ball.map(|ball| monitor.view.to_screen(ball.position));
        let gripped = self.clicked() && ball.is_some_and(|ball| ball.distance(mouse) < BALL_GRIP);
        self.dragging = (self.dragging || gripped) && is_mouse_button_down(MouseButton::Left);
        if !self.dragging {
            return self.pick(game, monitor);
        }
        let spot = monitor.view.to_floor(mouse);
        let floor = game.briefing().physics().scenery.floor_under(spot + Vec3::Z * 2.0);
        let position = spot.with_z(spot.z.max(floor + game.setup().ball.radius));
        if game.apply(Change::PlaceBall { position, velocity: Vec3::ZERO }).is_ok() {
            monitor.refresh(game);
        }
    }

    /// Draws the panel over everything so far. Call it once on every frame.
    pub fn finish_frame(&mut self) {
        if !std::mem::take(&mut self.egui.ran) {
            (self.egui.wants_keyboard, self.egui.wants_mouse) = (false, false);
            if !self.egui.started {
                return;
            }
            egui_macroquad::ui(|_| {});
        }
        egui_macroquad::draw();
    }

    fn clicked(&self) -> bool {
        is_mouse_button_pressed(MouseButton::Left) && !self.egui.wants_mouse
    }

    fn pick(&mut self, game: &Match, monitor: &Monitor) {
        let mouse = Vec2::from(mouse_position());
        let gap = |who: FighterId| {
            let fighter = game.observation().fighters[who.index()];
            let height = game.setup().kits[fighter.kit.index()].body.height;
            monitor.view.to_screen(fighter.position + Vec3::Z * height / 2.0).distance(mouse)
        };
        if self.clicked() {
            let near = bots(game).filter(|&who| gap(who) < FIGHTER_GRIP);
            self.selected = near.min_by(|&a, &b| gap(a).total_cmp(&gap(b))).or(self.selected);
        }
    }

    fn draw_overlay(&mut self, game: &Match, monitor: &Monitor, art: &Art) {
        self.selected = bots(game).find(|&who| Some(who) == self.selected).or(bots(game).next());
        Overlay { art, game, monitor, selected: self.selected }.draw(self.layers);
    }

    fn show_panel(&mut self, mut contents: impl FnMut(&mut Self, &mut Ui)) {
        if !std::mem::replace(&mut self.egui.started, true) {
            egui_macroquad::cfg(dress);
        }
        self.egui.ran = true;
        egui_macroquad::ui(|context| {
            let panel = egui::SidePanel::right("bench").exact_width(PANEL_WIDTH).resizable(false);
            panel.show(context, |ui| contents(self, ui));
            self.egui.wants_keyboard = context.wants_keyboard_input();
            self.egui.wants_mouse = context.is_pointer_over_area() || context.is_using_pointer();
        });
    }

    /// The top of the panel. Gives the selected bot.
    fn head(&mut self, ui: &mut Ui, game: &Match, editable: bool) -> Option<FighterId> {
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            ui.heading("Bench");
            ui.weak(format!("seed {}, tick {}. F1 closes.", game.seed(), game.observation().tick));
        });
        self.transport.ui(ui);
        self.layers.ui(ui);
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.follows_ball, "Follow the ball");
            ui.weak(if editable { "Click a bot, or drag the ball." } else { "Click a bot." });
        });
        ui.separator();
        let Some(who) = self.selected else {
            ui.label("No bots are playing.");
            return None;
        };
        egui::ComboBox::from_id_salt("bot")
            .width(ui.available_width())
            .height(500.0)
            .selected_text(mind::name(game, who))
            .show_ui(ui, |ui| {
                for bot in bots(game) {
                    ui.selectable_value(&mut self.selected, Some(bot), mind::name(game, bot));
                }
            });
        if editable {
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.tuning_tab, false, "What it thinks");
                ui.selectable_value(&mut self.tuning_tab, true, "Tune its profile");
            });
        }
        ui.separator();
        Some(who)
    }
}

fn bots(game: &Match) -> impl Iterator<Item = FighterId> {
    let players = (0..).map(FighterId).zip(game.players());
    players.filter(|(_, player)| player.seat == Seat::Bot).map(|(who, _)| who)
}

fn colour32(colour: Color) -> Color32 {
    let [red, green, blue, _]: [u8; 4] = colour.into();
    Color32::from_rgb(red, green, blue)
}

/// Gives egui the show's colours.
fn dress(context: &egui::Context) {
    let tint = |share| colour32(palette::mix(palette::PANEL, palette::MUTED, share));
    context.style_mut(|style| {
        style.spacing.item_spacing = egui::vec2(6.0, 5.0);
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        *visuals = egui::Visuals::dark();
        (visuals.panel_fill, visuals.window_fill) = (colour32(palette::INK), tint(0.0));
        (visuals.faint_bg_color, visuals.slider_trailing_fill) = (tint(0.0), true);
        visuals.selection.bg_fill = colour32(palette::shaded(palette::ACCENT, 0.3));
        visuals.selection.stroke.color = Color32::WHITE;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.fg_stroke.color = colour32(palette::PAPER);
        widgets.noninteractive.weak_bg_fill = tint(0.45);
        widgets.inactive.fg_stroke.color = colour32(palette::PAPER);
        (widgets.inactive.bg_fill, widgets.inactive.weak_bg_fill) = (tint(0.2), tint(0.2));
        (widgets.hovered.bg_fill, widgets.hovered.weak_bg_fill) = (tint(0.4), tint(0.4));
    });
}
