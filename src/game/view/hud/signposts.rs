//! Before a kick-off, signs that show the people where to score.

use crate::game::view::MatchView;
use crate::game::view::lens::rect_round;
use crate::game::view::paint::{Canvas, Part, Text, placed};
use crate::game::view::palette::{self, INK};
use crate::math::{Metres, Rect, Vec2, Vec3, vec2};
use crate::model::{FighterId, Phase, RestartReason};

/// A sign's size in a 720-line window, and the room that it keeps from the edge for its arrow.
const SIZE: Vec2 = vec2(176.0, 32.0);
const MARGIN: Vec2 = vec2(134.0, 170.0);
const ABOVE: Metres = 3.2;

impl MatchView {
    pub(super) fn draw_signposts(&self, canvas: &mut Canvas, people: &[Option<FighterId>]) {
        let Phase::Stopped { restart, .. } = self.status.phase else { return };
        let (lens, ui) = (&self.camera.lens, self.camera.lens.ui());
        let margin = (MARGIN * ui).min(canvas.screen.size() * 0.45);
        let inside = Rect { min: canvas.screen.min + margin, max: canvas.screen.max - margin };
        for target in &self.setup.arena.targets {
            let team = target.defended_by.other();
            let wanted = self.seated(people).any(|(_, actor)| actor.seen.team == team);
            if !wanted || restart.reason != RestartReason::Kickoff {
                continue;
            }
            let above = lens.at(target.centre() + Vec3::Z * ABOVE);
            let spot = inside.clamp(above);
            // From the edge of the window it points along the pitch.
            let in_sight = canvas.screen.contains(above);
            let mouth = if in_sight { lens.at(target.centre()) } else { above.with_y(spot.y) };
            let towards = (mouth - spot).normalize_or(Vec2::Y);
            let centre = spot + towards * 4.0 * ui * (self.stir.clock * 8.0).sin();
            let (plate, colour) = (rect_round(centre, SIZE * ui), palette::team(team));
            let tip = plate.grown(20.0 * ui).clamp(mouth);
            let arrow = placed(tip, 0.75 * ui, (mouth - tip).normalize_or(towards).to_angle());
            canvas.sprite(Part::prop("arrow"), arrow, colour);
            canvas.panel(plate.grown(3.0 * ui), 14.0 * ui, INK);
            canvas.panel(plate, 11.0 * ui, colour);
            let style = Text::new(17.0 * ui).colour(palette::on_team(team)).centred();
            let words = format!("{} scores here", palette::team_name(team));
            canvas.text(&words, centre, style.within(plate.size().x - 14.0 * ui));
        }
    }
}
