//! The broadcast's graphics, drawn over the world.

mod bubbles;
mod host;
mod markers;
mod minimap;
mod scoreboard;
mod signposts;
#[cfg(test)]
mod tests;

pub(super) use bubbles::Bubbles;
pub(super) use host::Host;

use super::MatchView;
use super::animal::Actor;
use super::lens::rect_round;
use super::paint::Canvas;
use super::palette::{ACCENT, GOLD, INK, mix};
use crate::math::{Rect, Vec2, Vec3, vec2};
use crate::model::{Action, FighterId};
use macroquad::color::Color;

impl MatchView {
    pub(super) fn draw_hud(&self, canvas: &mut Canvas, people: &[Option<FighterId>]) {
        self.actors.iter().for_each(|actor| self.draw_health(canvas, actor));
        let markers = self.lay_out_markers(people);
        self.draw_signposts(canvas, people);
        self.draw_bubbles(canvas, &markers);
        self.draw_scoreboard(canvas);
        if self.camera.needs_map() {
            self.draw_minimap(canvas, people);
        }
        self.draw_countdown(canvas);
        self.host.draw(canvas, self.camera.lens.ui());
        // Last, so that nothing covers them.
        markers.iter().for_each(|marker| marker.draw(canvas, self.setup.arena.sport()));
    }

    /// The pixel just over an animal's ears.
    fn over(&self, actor: &Actor) -> Vec2 {
        self.camera.lens.at(actor.position + Vec3::Z * actor.height())
    }

    fn draw_health(&self, canvas: &mut Canvas, actor: &Actor) {
        let (hurt, ui) = (actor.seen.hurt.min(1.0), self.camera.lens.ui());
        if hurt < 0.02 || actor.seen.action == Action::KnockedOut {
            return;
        }
        let lens = &self.camera.lens;
        let under =
            lens.at(actor.position) + vec2(0.0, lens.radii(actor.position, 0.6).y + 4.0 * ui);
        let bar = rect_round(under, vec2(34.0, 4.0) * ui);
        let healthy = mix(Color::from_hex(0x8cf5a0), GOLD, (2.0 * hurt).min(1.0));
        canvas.panel(bar.grown(1.5 * ui), 3.0 * ui, INK.with_alpha(0.85));
        let left = Rect { max: bar.max - vec2(bar.size().x * hurt, 0.0), ..bar };
        canvas.rect(left, mix(healthy, ACCENT, (2.0 * hurt - 1.0).max(0.0)));
    }
}
