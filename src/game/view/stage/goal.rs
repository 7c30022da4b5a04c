//! A goal: a frame in its defenders' colour and a net that ripples.

use super::Stir;
use crate::game::view::lens::{Lens, box_round};
use crate::game::view::paint::Canvas;
use crate::game::view::palette::{self, INK, PAPER};
use crate::math::{Metres, Vec2, Vec3, vec2, vec3};
use crate::model::{Goal, Team};

const MESH: Metres = 0.42;
const MOST_STRANDS: f32 = 24.0;

/// A point of the goal by its shares of the depth, of the way to the near post, and of the height.
fn point(goal: &Goal, depth: f32, across: f32, up: f32) -> Vec3 {
    vec3(goal.line + (goal.back - goal.line) * depth, goal.posts.at(across), goal.heights.at(up))
}

fn in_sight(canvas: &Canvas, lens: &Lens, goal: &Goal) -> bool {
    let corners = [(0.0, 0.0, 1.0), (1.0, 1.0, 0.0), (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)];
    let seen = box_round(corners.map(|(x, y, z)| lens.at(point(goal, x, y, z)))).grown(lens.zoom);
    canvas.shows(&[seen.min, seen.max])
}

/// The floor of the goal, the back and far side of its net, and the far post.
pub fn draw_back(canvas: &mut Canvas, lens: &Lens, goal: &Goal, team: Team, stir: &Stir) {
    if !in_sight(canvas, lens, goal) {
        return;
    }
    let at = |depth, across, up| point(goal, depth, across, up);
    let base = box_round([vec2(goal.line, goal.posts.min), vec2(goal.back, goal.posts.max)]);
    canvas.fill(&lens.level(base, goal.heights.min), palette::shaded(palette::team(team), 0.55));
    net(canvas, lens, [at(0., 0., 0.), at(1., 0., 0.), at(0., 0., 1.)], Vec3::NEG_Y, stir);
    net(
        canvas,
        lens,
        [at(1., 0., 0.), at(1., 1., 0.), at(1., 0., 1.)],
        Vec3::X * goal.inwards(),
        stir,
    );
    stay(canvas, lens, &[at(0., 0., 1.), at(1., 0., 1.), at(1., 0., 0.), at(1., 1., 0.)]);
    if goal.heights.min > 0.1 {
        bar(canvas, lens, at(0., 0., 0.), at(0., 1., 0.), team);
    }
    bar(canvas, lens, at(0., 0., 0.), at(0., 0., 1.), team);
}

/// The roof and near side of the net, the crossbar and the near post.
pub fn draw_front(canvas: &mut Canvas, lens: &Lens, goal: &Goal, team: Team, stir: &Stir) {
    if !in_sight(canvas, lens, goal) {
        return;
    }
    let at = |depth, across, up| point(goal, depth, across, up);
    net(canvas, lens, [at(0., 0., 1.), at(1., 0., 1.), at(0., 1., 1.)], Vec3::Z, stir);
    net(canvas, lens, [at(0., 1., 0.), at(1., 1., 0.), at(0., 1., 1.)], Vec3::Y, stir);
    stay(canvas, lens, &[at(1., 0., 1.), at(1., 1., 1.), at(0., 1., 1.)]);
    stay(canvas, lens, &[at(1., 1., 1.), at(1., 1., 0.), at(0., 1., 0.)]);
    bar(canvas, lens, at(0., 0., 1.), at(0., 1., 1.), team);
    bar(canvas, lens, at(0., 1., 1.), at(0., 1., 0.), team);
}

fn stay(canvas: &mut Canvas, lens: &Lens, points: &[Vec3]) {
    let points: Vec<Vec2> = points.iter().map(|&point| lens.at(point)).collect();
    canvas.path(&points, 0.06 * lens.zoom, PAPER.with_alpha(0.85));
}

fn bar(canvas: &mut Canvas, lens: &Lens, from: Vec3, to: Vec3, team: Team) {
    let (metre, from, to) = (lens.scale(from), lens.at(from), lens.at(to));
    canvas.tube(&[from, to], 0.16 * metre, 0.04 * metre, PAPER, INK);
    for band in [1.0, 3.0, 5.0] {
        canvas.line(
            from.lerp(to, band / 7.0),
            from.lerp(to, (band + 1.0) / 7.0),
            0.16 * metre,
            palette::team(team),
        );
    }
}

/// A panel of net from one corner to its two neighbours, which bulges along `outwards`.
fn net(canvas: &mut Canvas, lens: &Lens, [corner, a, b]: [Vec3; 3], outwards: Vec3, stir: &Stir) {
    let (a, b) = (a - corner, b - corner);
    let [columns, rows] =
        [a, b].map(|edge| (edge.length() / MESH).clamp(2.0, MOST_STRANDS) as usize);
    let knot = |column: usize, row: usize| {
        let share = vec2(column as f32 / columns as f32, row as f32 / rows as f32);
        let (point, slack) =
            (corner + a * share.x + b * share.y, (share * (1.0 - share) * 8.0).min(Vec2::ONE));
        lens.at(point + outwards * stir.ripple(point) * slack.x * slack.y)
    };
    canvas.fill(
        &[knot(0, 0), knot(columns, 0), knot(columns, rows), knot(0, rows)],
        PAPER.with_alpha(0.07),
    );
    let (width, colour) = (0.024 * lens.zoom, PAPER.with_alpha(0.5));
    for column in 0..columns {
        for row in 0..rows {
            let here = knot(column, row);
            canvas.line(here, knot(column + 1, row), width, colour);
            canvas.line(here, knot(column, row + 1), width, colour);
        }
    }
}
