//! What the bots know and plan, drawn on the pitch.

use super::bots;
use super::thoughts::Mind;
use crate::game::monitor::Monitor;
use crate::game::view::palette::{self, ACCENT, INK, PAPER};
use crate::game::view::{Art, Text, overlap, rect_round};
use crate::math::{Rect, Vec2, Vec3, vec2};
use crate::model::{FighterId, View, Zone};
use crate::runner::Match;
use egui_macroquad::egui::{RichText, Ui};
use macroquad::color::Color;
use macroquad::shapes::{draw_circle, draw_line};
use std::f32::consts::TAU;

const BALL_PATH: Color = PAPER;
const ROUTE: Color = Color::from_hex(0x7fe3ff);
const LINK: Color = Color::from_hex(0xd9a6ff);
pub const CHOSEN: Color = Color::from_hex(0xa6f25c);
const REJECTED: Color = Color::from_hex(0xffa94d);
/// The best few options carry their numbers; more would hide the pitch.
const OPTIONS_LABELLED: usize = 5;
const OPTIONS_DRAWN: usize = 24;

/// Which parts of the overlay are drawn.
#[derive(Clone, Copy, Debug)]
pub struct Layers {
    points: bool,
    intents: bool,
    ball: bool,
    routes: bool,
    links: bool,
    options: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self { points: true, intents: true, ball: true, routes: true, links: true, options: true }
    }
}

impl Layers {
    pub fn ui(&mut self, ui: &mut Ui) {
        let rows = [
            [
                (&mut self.points, "Sport points", palette::GOLD),
                (&mut self.intents, "Roles and intents", PAPER),
                (&mut self.ball, "Ball path", BALL_PATH),
            ],
            [
                (&mut self.routes, "Routes", ROUTE),
                (&mut self.links, "Coordination links", LINK),
                (&mut self.options, "Options", REJECTED),
            ],
        ];
        egui_macroquad::egui::Grid::new("layers").show(ui, |ui| {
            for row in rows {
                for (on, name, colour) in row {
                    ui.checkbox(on, RichText::new(name).color(super::colour32(colour)));
                }
                ui.end_row();
            }
        });
    }
}

pub struct Overlay<'a> {
    pub art: &'a Art,
    pub game: &'a Match,
    pub monitor: &'a Monitor,
    pub selected: Option<FighterId>,
}

impl Overlay<'_> {
    pub fn draw(&self, layers: Layers) {
        for who in bots(self.game) {
            let (mind, feet) = (self.mind(who), self.feet(who));
            if layers.points {
                self.sport_point(who);
            }
            if layers.routes {
                self.path([feet].iter().chain(&mind.route.items).copied(), 2.0, ROUTE);
                mind.route.items.iter().for_each(|&corner| self.dot(corner, 3.0, ROUTE));
            }
            for &mate in mind.links.items.iter().filter(|_| layers.links) {
                self.path([feet, self.feet(mate)], 2.0, LINK.with_alpha(0.8));
            }
        }
        if layers.ball {
            let path = &self.monitor.thoughts.ball_path.items;
            self.path(path.iter().map(|point| point.with_z(0.0)), 2.0, INK.with_alpha(0.35));
            self.path(path.iter().copied(), 2.5, BALL_PATH);
            path.last().into_iter().for_each(|&end| self.dot(end, 4.0, BALL_PATH));
        }
        let mut labels = Vec::new();
        if let Some(who) = self.selected {
            self.ring(Zone::circle(self.feet(who).truncate(), 0.8), self.feet(who).z, 4.0, ACCENT);
            if layers.options {
                self.options(who, &mut labels);
            }
        }
        for who in self.selected.into_iter().chain(bots(self.game)).filter(|_| layers.intents) {
            let intent =
                self.mind(who).chose.map_or(String::new(), |(intent, _)| format!(": {intent}"));
            let words = format!("{} {}{intent}", who.0, super::mind::role(self.game, who));
            let colour = if self.selected == Some(who) { CHOSEN } else { PAPER };
            self.label(&words, self.pixel(self.feet(who)) + vec2(0.0, 16.0), colour, &mut labels);
        }
    }

    fn sport_point(&self, who: FighterId) {
        let (place, team) =
            (self.game.places()[who.index()], self.game.players()[who.index()].team);
        let (Some(zone), Some(index)) = (place.zone, place.point) else { return };
        let floor = self.game.setup().arena.sport_points[team][index].floor;
        let colour = palette::mix(palette::team(team), PAPER, 0.25);
        let centre = zone.centre.extend(floor);
        if self.selected == Some(who) {
            self.ring(zone, floor, 4.0, colour);
            self.path([centre, self.feet(who)], 1.5, colour);
        } else {
            self.ring(zone, floor, 2.0, colour);
        }
        self.dot(centre, 4.0, colour);
    }

    fn options(&self, who: FighterId, labels: &mut Vec<Rect>) {
        let (mind, feet) = (self.mind(who), self.feet(who));
        let options =
            mind.options.iter().take(OPTIONS_DRAWN).filter(|_| mind.is_weighing(self.game));
        for (rank, option) in options.enumerate() {
            let colour = if mind.took(option) { CHOSEN } else { REJECTED };
            self.path([feet, option.target], 1.5, colour.with_alpha(0.55));
            self.dot(option.target, 3.5, colour);
            let at = self.pixel(option.target) - vec2(0.0, 14.0);
            if rank < OPTIONS_LABELLED {
                self.label(&format!("{} {:.3}", option.option, option.value), at, colour, labels);
            }
        }
        if let Some((_, Some(target))) = mind.chose {
            self.path([feet, target], 4.0, CHOSEN);
            self.dot(target, 6.0, CHOSEN);
        }
    }

    fn mind(&self, who: FighterId) -> &Mind {
        self.monitor.thoughts.of(who)
    }

    fn feet(&self, who: FighterId) -> Vec3 {
        self.game.observation().fighter(who).map_or(Vec3::ZERO, |fighter| fighter.position)
    }

    fn pixel(&self, point: Vec3) -> Vec2 {
        self.monitor.view.to_screen(point)
    }

    /// A zone's outline, as far as it is on the pitch. From the side it is a range with two posts.
    fn ring(&self, zone: Zone, floor: f32, width: f32, colour: Color) {
        const SIDES: usize = 64;
        let arena = &self.game.setup().arena;
        if arena.view == View::Side {
            let end = |side: f32| arena.pitch.clamp(zone.clamp(zone.centre + Vec2::X * side * 1e3));
            let corners = [(-1.0, 0.6), (-1.0, 0.05), (1.0, 0.05), (1.0, 0.6)];
            return self.path(
                corners.map(|(side, up)| end(side).extend(floor + up)),
                width,
                colour,
            );
        }
        let edge = |side| {
            zone.axis.rotate(Vec2::from_angle(TAU * side as f32 / SIDES as f32) * zone.radii)
        };
        self.path(
            (0..=SIDES).map(|side| arena.pitch.clamp(zone.centre + edge(side)).extend(floor)),
            width,
            colour,
        );
    }

    fn path(&self, points: impl IntoIterator<Item = Vec3>, width: f32, colour: Color) {
        points.into_iter().map(|point| self.pixel(point)).reduce(|from, to| {
            draw_line(from.x, from.y, to.x, to.y, width, colour);
            to
        });
    }

    fn dot(&self, point: Vec3, radius: f32, colour: Color) {
        let Vec2 { x, y } = self.pixel(point);
        draw_circle(x, y, radius + 1.5, INK);
        draw_circle(x, y, radius, colour);
    }

    /// Leaves the label out if it would cover one of those `drawn` before it.
    fn label(&self, words: &str, at: Vec2, colour: Color, drawn: &mut Vec<Rect>) {
        let style = Text::new(12.0).centred().colour(colour);
        let plate = rect_round(at, vec2(self.art.text_width(words, style) + 8.0, 16.0));
        if !drawn.iter().any(|&other| overlap(plate, other)) {
            self.art.panel(plate, 4.0, INK.with_alpha(0.75));
            self.art.text(words, at, style);
            drawn.push(plate);
        }
    }
}
