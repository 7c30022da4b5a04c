//! Numbered markers over the people, and arrows at the window's edge for whoever is out of sight.

use crate::game::view::MatchView;
use crate::game::view::lens::rect_round;
use crate::game::view::paint::{Art, Canvas, Part, Text, placed};
use crate::game::view::palette::{self, INK, PAPER};
use crate::math::{Rect, Vec2, Vec3, vec2};
use crate::model::{FighterId, Sport};
use macroquad::color::WHITE;

/// A marker's width in a 720-line window.
const SIZE: f32 = 28.0;

#[derive(Clone, Copy, Debug)]
pub struct Marker {
    /// Whose it is, or `None` for the ball's.
    pub seat: Option<usize>,
    pub centre: Vec2,
    pub size: f32,
    /// The pixel that it points at.
    pub target: Vec2,
}

impl Art {
    /// Draws the badge that marks a seat's player, `size` pixels wide.
    pub fn marker(&self, seat: usize, centre: Vec2, size: f32) {
        badge(&mut Canvas::new(self), seat, centre, size);
    }
}

fn badge(canvas: &mut Canvas, seat: usize, centre: Vec2, size: f32) {
    canvas.disc(centre, size * 0.5, INK);
    canvas.disc(centre, size * 0.41, palette::seat(seat));
    canvas.text(&(seat + 1).to_string(), centre, Text::new(size * 0.68).colour(INK).centred());
}

impl Marker {
    pub fn bounds(&self) -> Rect {
        rect_round(self.centre, Vec2::splat(self.size))
    }

    pub fn draw(&self, canvas: &mut Canvas, sport: Sport) {
        let towards = (self.target - self.centre).normalize_or(Vec2::Y);
        let arrow =
            placed(self.centre + towards * self.size * 0.58, self.size / 62.0, towards.to_angle());
        canvas.sprite(Part::prop("arrow"), arrow, self.seat.map_or(PAPER, palette::seat));
        match self.seat {
            Some(seat) => badge(canvas, seat, self.centre, self.size),
            None => {
                canvas.sprite(Part::ball(sport), placed(self.centre, self.size / 66.0, 0.0), WHITE)
            }
        }
    }
}

impl MatchView {
    /// A marker for each person, and for the ball if it is out of sight. All lie in the window
    /// and none overlap.
    pub(in crate::game::view) fn lay_out_markers(
        &self,
        people: &[Option<FighterId>],
    ) -> Vec<Marker> {
        let (lens, size) = (&self.camera.lens, SIZE * self.camera.lens.ui());
        let window = self.camera.frame();
        let people = self.seated(people).map(|(seat, actor)| {
            (
                Some(seat),
                self.over(actor) - vec2(0.0, size * 0.85),
                lens.at(actor.position + Vec3::Z),
            )
        });
        let ball =
            self.ball.iter().map(|ball| lens.at(ball.position)).filter(|&at| !window.contains(at));
        let mut markers: Vec<Marker> = Vec::new();
        for (seat, wanted, target) in people.chain(ball.map(|at| (None, at, at))) {
            let inside = window.grown(-size.min(window.size().min_element() / 2.0));
            let wanted = inside.clamp(wanted);
            let steps = (0..20).flat_map(|n| {
                [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y].map(|way| way * n as f32)
            });
            let free = |&at: &Vec2| {
                inside.contains(at) && markers.iter().all(|m| m.centre.distance(at) >= size)
            };
            let centre = steps.map(|step| wanted + step * size * 0.55).find(free).unwrap_or(wanted);
            markers.push(Marker { seat, centre, size, target });
        }
        markers
    }
}
