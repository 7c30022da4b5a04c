//! What is painted on the floor.

use super::{Piece, Stage};
use crate::game::view::lens::{Lens, rect_corners, rect_round};
use crate::game::view::paint::{Canvas, Part};
use crate::game::view::palette::{self, INK, PAPER, mix};
use crate::math::{Metres, Radians, Rect, Span, Vec2, vec2};
use crate::model::{Sport, Team};
use glam::Affine2;
use macroquad::color::{Color, WHITE};
use std::f32::consts::{FRAC_PI_2, TAU};

const PAINT: Color = Color::new(1.0, 0.99, 0.95, 0.85);
const LINE: Metres = 0.09;
const WHOLE: Span = Span::new(0.0, TAU);

fn arc(lens: &Lens, centre: Vec2, radius: Metres, angles: Span) -> [Vec2; 73] {
    std::array::from_fn(|step| {
        let angle: Radians = angles.at(step as f32 / 72.0);
        lens.at((centre + Vec2::from_angle(angle) * radius).extend(0.0))
    })
}

impl Stage {
    /// Lines, areas, and the shadows of the scenery.
    pub(super) fn draw_markings(&self, canvas: &mut Canvas, lens: &Lens) {
        let (pitch, centre, width) = (self.pitch, self.pitch.centre(), LINE * lens.zoom);
        let circle = (pitch.size().y * 0.15).clamp(1.4, 9.15).min(pitch.size().min_element() * 0.4);
        if self.arena.sport() == Sport::Brawl {
            let radius = pitch.size().min_element() * 0.34;
            canvas.fill(&arc(lens, centre, radius, WHOLE), INK.with_alpha(0.14));
            canvas.path(&arc(lens, centre, radius, WHOLE), 2.0 * width, PAINT);
            self.emblem(canvas, lens, radius * 0.85);
        } else {
            self.emblem(canvas, lens, circle * 0.8);
            canvas.path(&arc(lens, centre, circle, WHOLE), width, PAINT);
            let halfway =
                [pitch.min.y, pitch.max.y].map(|y| lens.at(vec2(centre.x, y).extend(0.0)));
            canvas.path(&halfway, width, PAINT);
        }
        canvas.outline(&lens.level(pitch, 0.0), width, PAINT);
        for piece in &self.pieces {
            match *piece {
                Piece::GoalBack(_, team) => self.penalty_area(canvas, lens, team, circle),
                Piece::HoopBack(hoop, _, team) => {
                    self.key(canvas, lens, hoop.centre.truncate(), hoop.radius, team)
                }
                Piece::Platform { bounds, .. } => {
                    canvas.fill(
                        &lens.level(bounds.footprint().grown(0.15), 0.0),
                        INK.with_alpha(0.22),
                    );
                }
                _ => {}
            }
        }
        if self.arena.sport() == Sport::Football && !self.is_side() {
            for (index, corner) in rect_corners(pitch).into_iter().enumerate() {
                let from = FRAC_PI_2 * index as f32;
                canvas.path(
                    &arc(lens, corner, 1.0, Span::new(from, from + FRAC_PI_2)),
                    width,
                    PAINT,
                );
            }
        }
    }

    fn emblem(&self, canvas: &mut Canvas, lens: &Lens, radius: Metres) {
        let centre = self.pitch.centre().extend(0.0);
        let place = Affine2::from_scale_angle_translation(
            lens.radii(centre, radius.min(3.2)) / 26.0,
            0.0,
            lens.at(centre),
        );
        canvas.sprite(Part::prop("paw"), place, WHITE.with_alpha(0.16));
    }

    fn penalty_area(&self, canvas: &mut Canvas, lens: &Lens, team: Team, circle: Metres) {
        let (mut area, width) = (self.arena.area(team), LINE * lens.zoom);
        if self.is_side() {
            (area.min.y, area.max.y) = (self.pitch.min.y * 0.85, self.pitch.max.y * 0.85);
        }
        canvas.outline(&lens.level(area, 0.0), width, PAINT);
        let forwards = self.arena.forwards(team);
        let spot = area.centre() + vec2(forwards * area.size().x / 6.0, 0.0);
        canvas.oval("disc", lens.at(spot.extend(0.0)), lens.radii(spot.extend(0.0), 0.2), PAINT);
        let beyond = area.size().x / 3.0 / circle;
        if beyond < 1.0 && !self.is_side() {
            let ahead = forwards.acos();
            canvas.path(
                &arc(lens, spot, circle, Span::new(ahead, ahead).grown(beyond.acos())),
                width,
                PAINT,
            );
        }
    }

    /// The painted lane under a hoop, and the arcs round it.
    fn key(&self, canvas: &mut Canvas, lens: &Lens, hoop: Vec2, rim: Metres, team: Team) {
        let (pitch, width, forwards) = (self.pitch, LINE * lens.zoom, self.arena.forwards(team));
        let end = vec2(pitch.centre().x - forwards * pitch.size().x / 2.0, hoop.y);
        let size = (pitch.size() * vec2(0.19, 0.3)).max(vec2((hoop.x - end.x).abs() + 2.0, 2.6));
        let lane = rect_round(end + vec2(forwards * size.x / 2.0, 0.0), size);
        let lane = lens.level(Rect { min: pitch.clamp(lane.min), max: pitch.clamp(lane.max) }, 0.0);
        canvas.fill(&lane, mix(palette::team(team), PAPER, 0.1).with_alpha(0.8));
        canvas.outline(&lane, width, PAINT);
        let half_turn = Span::new(forwards.acos(), forwards.acos()).grown(FRAC_PI_2);
        canvas.path(
            &arc(lens, end + vec2(forwards * size.x, 0.0), size.y / 2.0, half_turn),
            width,
            PAINT,
        );
        canvas.path(&arc(lens, hoop, rim, WHOLE), width, INK.with_alpha(0.25));
        let room = (hoop.y - pitch.min.y).min(pitch.max.y - hoop.y) * 0.88;
        let radius = room.min((pitch.centre().x - hoop.x).abs() * 0.7);
        if !self.is_side() && radius > size.y / 2.0 {
            let curve = arc(lens, hoop, radius, half_turn);
            let on_end =
                |side: f32| lens.at((end + vec2(0.0, side * forwards * radius)).extend(0.0));
            canvas.path(&curve, width, PAINT);
            canvas.line(curve[0], on_end(-1.0), width, PAINT);
            canvas.line(curve[curve.len() - 1], on_end(1.0), width, PAINT);
        }
    }
}
