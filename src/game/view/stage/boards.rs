//! What fences the floor: sponsors' boards for a sport, and ropes for a brawl.

use super::{Piece, Stage, Stir};
use crate::game::view::lens::{Lens, rect_corners};
use crate::game::view::paint::{Canvas, Part, Text, placed};
use crate::game::view::palette::{self, ACCENT, GOLD, INK, PAPER, mix, shaded};
use crate::math::{Metres, Span, Vec2, vec2};
use crate::model::{Boundary, Sport, Team};
use macroquad::color::{Color, WHITE};

const HEIGHT: Metres = 1.0;
const PANEL: Metres = 6.0;
const RAIL: Color = Color::from_hex(0xd8d2f0);
const GLASS: Color = Color::new(0.7, 0.85, 1.0, 0.1);
/// Each board's words, ground and lettering.
const SPONSORS: [(&str, u32, u32); 6] = [
    ("CRITTERBALL", 0xa82a63, 0xffe9a8),
    ("ACORN BANK", 0x1c6468, 0xcdf5e6),
    ("SWAMP COLA", 0x4b3596, 0xc9f58f),
    ("CARROT AIR", 0xb9502a, 0xfff0dc),
    ("TRUFFLE TV", 0x28306e, 0xa9dcff),
    ("HONEY & CO", 0x6b3d22, 0xffd873),
];

impl Stage {
    pub(super) fn draw_far_boards(&self, canvas: &mut Canvas, lens: &Lens, stir: &Stir) {
        let [far_left, far_right, near_right, near_left] = rect_corners(self.floor);
        if self.is_side() {
            for (far, near) in [(far_left, near_left), (far_right, near_right)] {
                let pane = lens.upright(far, near, 0.0, self.arena.ceiling);
                canvas.fill(&pane, GLASS);
                canvas.outline(&pane, 0.05 * lens.zoom, RAIL.with_alpha(0.35));
            }
        }
        if self.arena.sport() == Sport::Brawl {
            self.ropes(canvas, lens, &[near_left, far_left, far_right, near_right], 1.0);
            return;
        }
        self.sponsors(canvas, lens, stir);
        for x in [far_left.x, far_right.x] {
            self.end_boards(canvas, lens, x);
        }
        if self.arena.boundary == Boundary::Lines && !self.is_side() {
            for corner in rect_corners(self.pitch).map(|corner| corner.extend(0.0)) {
                let sway = 0.04 * (stir.clock * 3.0).sin();
                canvas.sprite(
                    Part::prop("flag"),
                    placed(lens.at(corner), lens.scale(corner) / 100.0, sway),
                    WHITE,
                );
            }
        }
    }

    fn sponsors(&self, canvas: &mut Canvas, lens: &Lens, stir: &Stir) {
        let (length, y) = (Span::new(self.floor.min.x, self.floor.max.x), self.floor.min.y);
        let count = (length.size() / PANEL).max(1.0) as usize | 1;
        let metre = lens.scale(self.floor.min.extend(0.0));
        let mut lettering = Vec::new();
        for index in 0..count {
            let edge = |index: usize| vec2(length.at(index as f32 / count as f32), y);
            let board = lens.upright(edge(index), edge(index + 1), 0.0, HEIGHT);
            let (words, ground, ink) =
                SPONSORS[(index + count / 2 * (SPONSORS.len() - 1)) % SPONSORS.len()];
            let (words, ground, ink) = match stir.cheering {
                Some(team) if (index + (stir.clock * 4.0) as usize).is_multiple_of(2) => {
                    ("HOORAY!", palette::team(team), palette::on_team(team))
                }
                _ => (words, Color::from_hex(ground), Color::from_hex(ink)),
            };
            // From the side they are right behind the players, and must not vie with them.
            let fade = if self.is_side() { 0.5 } else { 0.0 };
            let (ground, ink) =
                (shaded(ground, fade * 0.7), mix(shaded(ink, fade), ground, fade * 0.6));
            if canvas.shows(&board) {
                canvas.gradient(board, ground, shaded(ground, 0.3));
                canvas.line(board[0], board[3], 0.05 * metre, INK);
                let style = Text::new(0.58 * metre)
                    .colour(ink)
                    .centred()
                    .within(0.88 * (board[1].x - board[0].x));
                lettering.push((words, board[0].midpoint(board[2]), style));
            }
        }
        let [left, right, foot_right, foot_left] =
            lens.upright(self.floor.min, vec2(length.max, y), 0.0, HEIGHT);
        let shade = vec2(0.0, 0.45 * metre);
        canvas.gradient(
            [foot_left, foot_right, foot_right + shade, foot_left + shade],
            INK.with_alpha(0.3),
            INK.with_alpha(0.0),
        );
        canvas.tube(&[left, right], 0.1 * metre, 0.03 * metre, RAIL, INK);
        for (words, at, style) in lettering {
            canvas.text(words, at, style);
        }
    }

    /// The boards across one end, in its defenders' colour, with a gap for a goal let into them.
    fn end_boards(&self, canvas: &mut Canvas, lens: &Lens, x: Metres) {
        let outwards = (x - self.floor.centre().x).signum();
        let team =
            if outwards == self.arena.forwards(Team::Home) { Team::Away } else { Team::Home };
        let gap = self.pieces.iter().find_map(|piece| match piece {
            Piece::GoalBack(goal, _)
                if (goal.back - x) * outwards > 0.01 && goal.heights.min < HEIGHT =>
            {
                Some(goal.posts)
            }
            _ => None,
        });
        let (far, near) = (self.floor.min.y, self.floor.max.y);
        let gap = gap.unwrap_or(Span::new(near, near));
        for (from, to) in
            [(far, gap.min), (gap.max, near)].into_iter().filter(|(from, to)| from < to)
        {
            let board = lens.upright(vec2(x, from), vec2(x, to), 0.0, HEIGHT);
            canvas.gradient(
                board,
                shaded(palette::team(team), 0.15),
                shaded(palette::team(team), 0.45),
            );
            canvas.outline(&board, 0.04 * lens.zoom, INK);
            canvas.tube(&board[..2], 0.1 * lens.zoom, 0.03 * lens.zoom, RAIL, INK);
        }
    }

    /// The near side is glass, so that it hides nobody.
    pub(super) fn draw_near_boards(&self, canvas: &mut Canvas, lens: &Lens) {
        let [.., right, left] = rect_corners(self.floor);
        let apron = lens.upright(left, right, -0.5, 0.0);
        canvas.gradient(apron, Color::from_hex(0x5a4a9e), Color::from_hex(0x2e2552));
        let bulbs = (self.floor.size().x / 1.5) as usize + 1;
        for bulb in 0..bulbs {
            let at = apron[0]
                .midpoint(apron[3])
                .lerp(apron[1].midpoint(apron[2]), (bulb as f32 + 0.5) / bulbs as f32);
            canvas.oval("glow", at, Vec2::splat(0.3 * lens.zoom), GOLD);
            canvas.disc(at, 0.07 * lens.zoom, PAPER);
        }
        if self.is_side() {
            return;
        }
        if self.arena.sport() == Sport::Brawl {
            self.ropes(canvas, lens, &[left, right], 0.45);
        } else {
            let pane = lens.upright(left, right, 0.0, HEIGHT);
            canvas.fill(&pane, GLASS);
            canvas.line(pane[0], pane[1], 0.07 * lens.zoom, RAIL.with_alpha(0.5));
        }
    }

    fn ropes(&self, canvas: &mut Canvas, lens: &Lens, posts: &[Vec2], opacity: f32) {
        for (z, colour) in [(0.45, PAPER), (0.9, ACCENT), (1.35, PAPER)] {
            let rope: Vec<Vec2> = posts.iter().map(|post| lens.at(post.extend(z))).collect();
            canvas.path(&rope, 0.13 * lens.zoom, INK.with_alpha(opacity * opacity));
            canvas.path(&rope, 0.08 * lens.zoom, colour.with_alpha(opacity));
        }
        for post in posts {
            let team = if post.x < self.floor.centre().x { Team::Home } else { Team::Away };
            let (metre, colour) = (lens.scale(post.extend(0.0)), palette::team(team));
            let span = |from: Metres, to: Metres| [from, to].map(|z| lens.at(post.extend(z)));
            canvas.tube(&span(0.0, 1.65), 0.16 * metre, 0.04 * metre, RAIL, INK);
            canvas.tube(&span(0.45, 1.35), 0.4 * metre, 0.04 * metre, colour, INK);
            canvas.path(&span(0.5, 1.3), 0.08 * metre, mix(colour, PAPER, 0.5));
        }
    }
}
