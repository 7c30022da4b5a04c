//! A plan of a pitch that is too large to see at once.

use crate::game::view::MatchView;
use crate::game::view::lens::{box_round, rect_corners};
use crate::game::view::paint::Canvas;
use crate::game::view::palette::{self, INK, PAPER};
use crate::math::{Rect, Vec2, Vec3, vec2};
use crate::model::{Action, FighterId, Team, View};

/// The most room that it takes in a 720-line window, and its distance from the corner.
const ROOM: Vec2 = vec2(180.0, 112.0);
const MARGIN: f32 = 18.0;

impl MatchView {
    pub(super) fn draw_minimap(&self, canvas: &mut Canvas, people: &[Option<FighterId>]) {
        let (arena, lens, ui) = (&self.setup.arena, &self.camera.lens, self.camera.lens.ui());
        let plan = |point: Vec3| {
            if arena.view == View::Side { vec2(point.x, -point.z) } else { point.truncate() }
        };
        let world = box_round([
            plan(arena.pitch.min.extend(0.0)),
            plan(arena.pitch.max.extend(arena.ceiling)),
        ]);
        let scale = (ROOM * ui / world.size()).min_element();
        let corner = vec2(canvas.screen.max.x - MARGIN * ui - world.size().x * scale, MARGIN * ui);
        let map = Rect { min: corner, max: corner + world.size() * scale };
        let at = |point: Vec3| map.clamp(corner + (plan(point) - world.min) * scale);

        let faint = PAPER.with_alpha(0.45);
        canvas.panel(map.grown(8.0 * ui), 12.0 * ui, INK);
        canvas.rect(map, palette::shaded(self.stage.venue.floor[0], 0.55));
        let in_sight = rect_corners(canvas.screen).map(|pixel| at(lens.pick(pixel)));
        canvas.rect(box_round(in_sight), PAPER.with_alpha(0.12));
        canvas.outline(&rect_corners(map), ui, faint);
        canvas.line(vec2(map.centre().x, map.min.y), vec2(map.centre().x, map.max.y), ui, faint);
        for platform in &arena.platforms {
            canvas.rect(
                box_round([at(platform.bounds.min), at(platform.bounds.max)]).grown(0.5),
                faint,
            );
        }
        for target in &arena.targets {
            let (centre, half) = (at(target.centre()), vec2(0.0, 8.0 * ui));
            canvas.line(centre - half, centre + half, 4.0 * ui, palette::team(target.defended_by));
        }
        for actor in self.actors.iter().filter(|actor| actor.seen.action != Action::KnockedOut) {
            let (team, centre) = (actor.seen.team, at(actor.position));
            if team == Team::Away {
                canvas.disc(centre, 4.0 * ui, PAPER.with_alpha(0.7));
            }
            canvas.disc(centre, 3.2 * ui, palette::team(team));
        }
        for (seat, actor) in self.seated(people) {
            canvas.oval("ring", at(actor.position), Vec2::splat(7.0 * ui), palette::seat(seat));
        }
        if let Some(ball) = &self.ball {
            canvas.disc(at(ball.position), 4.6 * ui, INK);
            canvas.disc(at(ball.position), 3.2 * ui, PAPER);
        }
    }
}
