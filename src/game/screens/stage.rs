//! A 1280 by 720 stage that is scaled to fit the window, and the pieces that pages are made of.

use crate::game::view::palette::{ACCENT, GOLD, INK, MUTED, PANEL, PAPER, shaded};
use crate::game::view::{Art, Mood, Portrait, Text};
use crate::math::{Rect, Seconds, Vec2, vec2};
use crate::model::Team;
use macroquad::color::Color;
use macroquad::shapes::{draw_rectangle, draw_triangle};
use macroquad::window::{screen_height, screen_width};

pub const WIDTH: f32 = 1280.0;
pub const HEIGHT: f32 = 720.0;
pub const MIDDLE: f32 = WIDTH / 2.0;
/// How far a banner's top leans to the right, for each unit of its height.
const SLANT: f32 = 0.22;

/// Draws in stage units.
pub struct Stage<'a> {
    art: &'a Art,
    /// The window's clock, for what moves.
    pub seconds: Seconds,
    origin: Vec2,
    scale: f32,
}

/// The rectangle with this top-left corner and size.
pub fn area(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: vec2(x, y), max: vec2(x + width, y + height) }
}

impl<'a> Stage<'a> {
    pub fn new(art: &'a Art, seconds: Seconds) -> Self {
        Self { art, seconds, origin: Vec2::ZERO, scale: 1.0 }.beside(0.0)
    }

    /// Fitted to what a panel `width` pixels wide on the right leaves of the window. It then
    /// stands at the bottom.
    pub fn beside(self, width: f32) -> Self {
        let (room, size) = (vec2(screen_width() - width, screen_height()), vec2(WIDTH, HEIGHT));
        let scale = (room / size).min_element().max(0.01);
        let origin = (room - size * scale) * vec2(0.5, if width > 0.0 { 1.0 } else { 0.5 });
        Self { origin, scale, ..self }
    }

    /// The same, moved to the top of the window.
    pub fn at_top(self) -> Self {
        Self { origin: self.origin.with_y(0.0), ..self }
    }

    fn pixels(&self, at: Vec2) -> Vec2 {
        self.origin + at * self.scale
    }

    /// The place on the stage under a pixel of the window.
    pub fn locate(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    /// Text `size` units high.
    pub fn font(&self, size: f32) -> Text {
        Text::new(size * self.scale)
    }

    /// Text that shrinks to fit `width`.
    pub fn fitted(&self, size: f32, width: f32) -> Text {
        self.font(size).within(width * self.scale)
    }

    pub fn text(&self, words: &str, x: f32, y: f32, style: Text) {
        self.art.text(words, self.pixels(vec2(x, y)), style);
    }

    pub fn width(&self, words: &str, style: Text) -> f32 {
        self.art.text_width(words, style) / self.scale
    }

    /// Breaks `words` into lines no wider than `width`, where spaces allow.
    pub fn wrap(&self, words: &str, style: Text, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for paragraph in words.lines() {
            let first = lines.len();
            for word in paragraph.split_whitespace() {
                let longer = lines[first..].last().map(|line| format!("{line} {word}"));
                match longer.filter(|longer| self.width(longer, style) <= width) {
                    Some(longer) => *lines.last_mut().expect("it was just read") = longer,
                    None => lines.push(word.to_owned()),
                }
            }
        }
        lines
    }

    pub fn panel(&self, rect: Rect, radius: f32, colour: Color) {
        let rect = Rect { min: self.pixels(rect.min), max: self.pixels(rect.max) };
        self.art.panel(rect, radius * self.scale, colour);
    }

    /// A panel with a coloured edge.
    pub fn card(&self, rect: Rect, edge: Color) {
        self.panel(rect.grown(4.0), 18.0, edge);
        self.panel(rect, 14.0, PANEL);
    }

    /// Darkens the whole window.
    pub fn dim(&self, depth: f32) {
        draw_rectangle(0.0, 0.0, screen_width(), screen_height(), INK.with_alpha(depth));
    }

    pub fn triangle(&self, corners: [Vec2; 3], colour: Color) {
        let [a, b, c] = corners.map(|corner| self.pixels(corner).to_array().into());
        draw_triangle(a, b, c, colour);
    }

    /// A leaning strip, the show's signature shape.
    pub fn banner(&self, rect: Rect, colour: Color) {
        let lean = vec2(rect.size().y * SLANT / 2.0, 0.0);
        let (top_right, bottom_left) = (vec2(rect.max.x, rect.min.y), vec2(rect.min.x, rect.max.y));
        self.triangle([rect.min + lean, top_right + lean, rect.max - lean], colour);
        self.triangle([rect.min + lean, rect.max - lean, bottom_left - lean], colour);
    }

    /// A page's name on a banner centred on `x`.
    pub fn heading(&self, words: &str, x: f32, y: f32) {
        let style = self.fitted(36.0, 900.0).title().centred();
        let width = self.width(words, style) + 80.0;
        self.banner(area(x - width / 2.0 + 6.0, y - 22.0, width, 56.0), GOLD);
        self.banner(area(x - width / 2.0, y - 28.0, width, 56.0), ACCENT);
        self.text(words, x, y, style);
    }

    /// An arrowhead that points along `direction`.
    pub fn arrow(&self, at: Vec2, direction: Vec2, size: f32, colour: Color) {
        let (along, across) = (direction * size * 0.7, direction.perp() * size);
        self.triangle([at + along, at - along + across, at - along - across], colour);
    }

    /// How wide [`Stage::key`] draws `cap`.
    pub fn key_width(&self, cap: &str, height: f32) -> f32 {
        (self.width(cap, self.font(height * 0.6)) + height * 0.45).max(height)
    }

    /// A key or button whose left edge is at `x`. Returns its width.
    pub fn key(&self, cap: &str, x: f32, y: f32, height: f32) -> f32 {
        let width = self.key_width(cap, height);
        let top = y - height / 2.0;
        self.panel(area(x, top, width, height), height * 0.22, shaded(MUTED, 0.25));
        self.panel(area(x, top, width, height * 0.88), height * 0.22, PAPER);
        let style = self.font(height * 0.6).colour(INK).centred();
        self.text(cap, x + width / 2.0, y - height * 0.05, style);
        width
    }

    /// Keys and what they do, in a line centred on `x`. Returns its left edge.
    pub fn prompts(&self, prompts: &[(Vec<&str>, &str)], x: f32, y: f32, height: f32) -> f32 {
        let (style, gap) = (self.font(height * 0.66), height * 0.7);
        let span = |(caps, words): &(Vec<&str>, &str)| {
            let keys: f32 = caps.iter().map(|cap| self.key_width(cap, height) + 3.0).sum();
            keys + 4.0 + self.width(words, style) + gap
        };
        let width = prompts.iter().map(span).sum::<f32>() - gap;
        let left = x - width / 2.0;
        let mut x = left;
        self.panel(area(x, y - height / 2.0, width, height).grown(7.0), 11.0, INK.with_alpha(0.88));
        for (caps, words) in prompts {
            for cap in caps {
                x += self.key(cap, x, y, height) + 3.0;
            }
            self.text(words, x + 4.0, y, style);
            x += 4.0 + self.width(words, style) + gap;
        }
        left
    }

    pub fn marker(&self, seat: usize, x: f32, y: f32, size: f32) {
        self.art.marker(seat, self.pixels(vec2(x, y)), size * self.scale);
    }

    /// An animal standing at `feet`, facing the middle of the stage.
    pub fn animal(&self, look: &str, team: Team, mood: Mood, feet: Vec2, height: f32) {
        self.art.animal(&Portrait {
            look,
            team,
            mood,
            feet: self.pixels(feet),
            height: height * self.scale,
            faces_left: feet.x > MIDDLE,
            // Out of step with its neighbours.
            seconds: self.seconds + feet.x * 0.013,
        });
    }

    /// A fan of turning light behind `centre`.
    pub fn sunburst(&self, centre: Vec2, radii: Vec2, colour: Color) {
        const RAYS: usize = 14;
        let step = std::f32::consts::TAU / RAYS as f32;
        for ray in 0..RAYS {
            let angle = self.seconds * 0.15 + step * ray as f32;
            let [a, b] = [angle, angle + step / 2.0].map(|a| centre + Vec2::from_angle(a) * radii);
            self.triangle([centre, a, b], colour);
        }
    }
}
