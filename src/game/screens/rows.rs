//! Buttons and choices, and where the mouse finds them.

use super::stage::{Stage, area};
use crate::game::controls::Command;
use crate::game::menu::{Item, Menu};
use crate::game::view::palette::{ACCENT, GOLD, INK, MUTED, PANEL, PAPER, mix};
use crate::math::{Rect, Vec2, vec2};

/// The share of a row that a choice's value takes, arrows included.
const VALUE_SHARE: f32 = 0.52;

/// Draws the rows of the open page and remembers where they are.
pub struct Rows<'a> {
    pub stage: &'a Stage<'a>,
    pub menu: &'a Menu,
    selected: Option<Item>,
    placed: Vec<(Item, Rect)>,
}

impl<'a> Rows<'a> {
    pub fn new(stage: &'a Stage, menu: &'a Menu) -> Self {
        Self { stage, menu, selected: menu.selected(), placed: Vec::new() }
    }

    /// The row at `point`, and what a click there does.
    pub fn at(&self, point: Vec2) -> Option<(Item, Command)> {
        let &(item, rect) = self.placed.iter().find(|(_, rect)| rect.contains(point))?;
        let from_right = (rect.max.x - point.x) / rect.size().x;
        let back = self.menu.value(item).is_some() && from_right > VALUE_SHARE * 0.7;
        Some((item, if back { Command::Left } else { Command::Confirm }))
    }

    /// A large leaning button.
    pub fn button(&mut self, item: Item, rect: Rect) {
        self.placed.push((item, rect));
        let (stage, chosen) = (self.stage, self.selected == Some(item));
        let rect = if chosen { rect.grown(2.5 + 1.5 * (stage.seconds * 5.0).sin()) } else { rect };
        let shadow = Rect { min: rect.min + 4.0, max: rect.max + 4.0 };
        stage.banner(shadow, if chosen { ACCENT } else { INK });
        stage.banner(rect, if chosen { GOLD } else { mix(PANEL, MUTED, 0.18) });
        let size = (rect.size().y * 0.5).round().min(28.0);
        let style = stage.fitted(size, rect.size().x - 30.0).centred();
        let Vec2 { x, y } = rect.centre();
        stage.text(&self.menu.label(item), x, y, style.colour(if chosen { INK } else { PAPER }));
    }

    /// A line of a list: a label and, if it has one, a value between arrows.
    pub fn line(&mut self, item: Item, rect: Rect) {
        self.placed.push((item, rect));
        let (stage, chosen, y) = (self.stage, self.selected == Some(item), rect.centre().y);
        if chosen {
            stage.panel(rect, 9.0, GOLD);
        }
        let (size, ink) = (rect.size().y * 0.6, if chosen { INK } else { PAPER });
        let Some(value) = self.menu.value(item) else {
            return stage.text(
                &self.menu.label(item),
                rect.min.x + 16.0,
                y,
                stage.font(size).colour(ink),
            );
        };
        let label = stage.font(size).colour(if chosen { INK } else { MUTED });
        stage.text(&self.menu.label(item), rect.min.x + 16.0, y, label);
        let width = rect.size().x * VALUE_SHARE;
        let middle = rect.max.x - width / 2.0;
        stage.text(&value, middle, y, stage.fitted(size, width - 70.0).colour(ink).centred());
        for side in [-1.0, 1.0] {
            let at = vec2(middle + side * (width / 2.0 - 20.0), y);
            let colour = if chosen { INK } else { mix(PANEL, MUTED, 0.35) };
            stage.arrow(at, Vec2::X * side, size * 0.4, colour);
        }
    }

    /// All the page's rows as buttons, one under another from `first`.
    pub fn column(&mut self, first: Rect, pitch: f32) {
        for (row, item) in self.menu.items().into_iter().enumerate() {
            let Vec2 { x: width, y: height } = first.size();
            self.button(item, area(first.min.x, first.min.y + pitch * row as f32, width, height));
        }
    }

    /// The help for the row under the cursor, centred on `x`.
    pub fn hint(&self, x: f32, y: f32, width: f32) {
        let words = self.selected.map(|item| self.menu.hint(item)).unwrap_or_default();
        let style = self.stage.font(18.0).centred().outlined();
        for (row, line) in self.stage.wrap(&words, style, width).iter().take(2).enumerate() {
            self.stage.text(line, x, y + 24.0 * row as f32, style);
        }
    }
}
