//! Round the floor: tiers of fans, television cameras, and a studio's lamps.

use super::surface::brickwork;
use super::{Stage, Stir};
use crate::game::view::animal::{Eyes, SPECIES, draw_head};
use crate::game::view::lens::Lens;
use crate::game::view::paint::{Canvas, Part, Text, placed};
use crate::game::view::palette::{self, ACCENT, GOLD, PAPER, mix, shaded};
use crate::math::{Dice, Metres, Rect, Span, Vec2, Vec3, vec2, vec3};
use crate::model::Team;
use glam::Affine2;
use macroquad::color::Color;

pub const NIGHT: Color = Color::from_hex(0x1b1536);
/// From the grounds to the first row; then each row's depth and rise, and a seat's width.
const AISLE: Metres = 1.0;
const ROW: Metres = 1.1;
const RISE: Metres = 0.5;
const SEAT: Metres = 1.2;
/// In the side view the crowd sits above the players' heads, where it does not hide them.
const BALCONY: Metres = 2.9;
/// Pixels from the top of a 720-line window.
const SIGN_FADES: Span = Span::new(70.0, 100.0);

impl Stage {
    fn rows(&self) -> usize {
        let rows = if self.venue.outdoors.is_some() { 2 } else { 6 };
        if self.is_side() { rows / 2 } else { rows }
    }

    /// The middle of the line where the sky meets the back of the stands.
    pub(super) fn horizon(&self) -> Vec3 {
        let behind = if self.is_side() { BALCONY - RISE } else { 0.0 };
        vec3(self.pitch.centre().x, self.tier_edge(self.rows()).min.y, behind)
    }

    fn tier_height(&self, row: usize) -> Metres {
        RISE * row as f32 + if self.is_side() { BALCONY } else { 0.55 }
    }

    fn tier_edge(&self, row: usize) -> Rect {
        self.grounds.grown(AISLE + ROW * row as f32)
    }

    pub(super) fn draw_stands(&self, canvas: &mut Canvas, lens: &Lens, stir: &Stir) {
        canvas.opaque(|canvas| (0..self.rows()).rev().for_each(|row| self.tier(canvas, lens, row)));
        if self.venue.outdoors.is_none() {
            self.lights(canvas, lens, stir);
        }
        for row in (0..self.rows()).rev() {
            let (edge, z) = (self.tier_edge(row).grown(ROW / 2.0), self.tier_height(row));
            let seats = |length: Metres, gap: Metres| {
                let stagger = (row % 2) as f32 / 2.0;
                (0..(length / gap) as usize).map(move |seat| (seat as f32 + stagger) * gap)
            };
            let (extra, ends) =
                if self.is_side() { (8.0, 0.0) } else { (0.0, self.grounds.max.y - edge.min.y) };
            let far = seats(edge.size().x + 2.0 * extra, SEAT)
                .map(|x| vec3(edge.min.x - extra + x, edge.min.y, z));
            let ends = seats(ends, 1.5 * SEAT)
                .flat_map(|y| [edge.min.x, edge.max.x].map(|x| vec3(x, edge.min.y + y + SEAT, z)));
            for (seat, place) in far.chain(ends).enumerate() {
                self.fan(canvas, lens, place, row, seat, stir);
            }
        }
        for side in [-1.0, 1.0].into_iter().filter(|_| !self.is_side()) {
            let x = self.floor.centre().x + side * self.floor.size().x * 0.3;
            let spot = vec3(x, self.floor.min.y - AISLE / 2.0, 0.3);
            let size = vec2(-side, 1.0) * lens.scale(spot) / 100.0;
            let place = Affine2::from_scale_angle_translation(size, 0.0, lens.at(spot));
            canvas.sprite(Part::prop("camera"), place, PAPER);
        }
    }

    fn tier(&self, canvas: &mut Canvas, lens: &Lens, row: usize) {
        let (mut inner, mut outer, z) =
            (self.tier_edge(row), self.tier_edge(row + 1), self.tier_height(row));
        let tread = mix(self.venue.stands, NIGHT, 0.1 + 0.13 * row as f32);
        let (riser, foot) = (mix(tread, NIGHT, 0.4), if row == 0 { 0.0 } else { z - RISE });
        if self.is_side() {
            (inner.min.x, inner.max.x) = (inner.min.x - 30.0, inner.max.x + 30.0);
            (outer.min.x, outer.max.x) = (inner.min.x, inner.max.x);
        }
        let horseshoe = |edge: Rect| {
            let near = self.grounds.max.y + AISLE;
            [vec2(edge.min.x, near), edge.min, vec2(edge.max.x, edge.min.y), vec2(edge.max.x, near)]
        };
        let (inner, outer) = (horseshoe(inner), horseshoe(outer));
        for side in 0..3 {
            let top = [inner[side], inner[side + 1], outer[side + 1], outer[side]];
            canvas.fill(&top.map(|corner| lens.at(corner.extend(z))), tread);
            canvas.fill(&lens.upright(inner[side], inner[side + 1], foot, z), riser);
        }
        if self.is_side() && self.venue.outdoors.is_some() {
            let wall = Rect { min: inner[1].with_y(foot), max: inner[2].with_y(z) };
            return brickwork(canvas, lens, wall, inner[1].y, mix(tread, riser, 0.5));
        }
        for end in [0, 3] {
            canvas.fill(&lens.upright(inner[end], outer[end], 0.0, z), riser);
        }
    }

    fn fan(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        seat: Vec3,
        row: usize,
        number: usize,
        stir: &Stir,
    ) {
        let (at, metre) = (lens.at(seat), lens.scale(seat));
        if !canvas.shows(&[at - vec2(0.6, 2.0) * metre, at + vec2(0.6, 0.0) * metre]) {
            return;
        }
        let mut dice = Dice::new(row as u64, number as u64);
        if dice.chance(0.08) {
            return;
        }
        let side = (seat.x - self.pitch.centre().x).signum();
        let at_home_end = side != self.arena.forwards(Team::Home);
        let team = if at_home_end == dice.chance(0.85) { Team::Home } else { Team::Away };
        let cheers = stir.cheering == Some(team);
        let (pace, height) = if cheers { (9.0, 0.4) } else { (dice.between(1.5, 3.5), 0.07) };
        let hop = (stir.clock * pace + dice.between(0.0, 6.0)).sin().abs() * height;
        let eyes = match stir.cheering {
            Some(_) if cheers => Eyes::Happy,
            Some(_) => Eyes::Sad,
            None => Eyes::Open,
        };
        let gloom = if self.is_side() { 0.58 } else { 0.36 } + 0.085 * row as f32;
        let light = match self.venue.outdoors {
            // From the side they are level with the ledges, and must not pass for players.
            Some(outdoors) if self.is_side() => {
                mix(outdoors.light, shaded(self.venue.stands, 0.5), 0.62)
            }
            Some(outdoors) => mix(outdoors.light, self.venue.stands, gloom * 0.7),
            None => mix(PAPER, Color::from_hex(0x2a2158), gloom),
        };
        let size = vec2(-side, 1.0) * metre * dice.between(0.0088, 0.0102);
        let place = Affine2::from_scale_angle_translation(size, 0.0, at - vec2(0.0, hop * metre));
        let shirt = Color::from_vec(palette::team(team).to_vec() * light.to_vec());
        canvas.sprite(Part("outfit", "shoulders"), place, shirt);
        let head = place * placed(vec2(0.0, -34.0), 1.0, 0.0);
        draw_head(canvas, &SPECIES[dice.below(SPECIES.len())], head, (eyes, cheers), hop, light);
    }

    /// The show's sign and a rig of lamps, on the wall behind the last row.
    fn lights(&self, canvas: &mut Canvas, lens: &Lens, stir: &Stir) {
        let (wall, top) = (self.tier_edge(self.rows()).min.y, self.tier_height(self.rows()));
        let (centre, reach) = (self.pitch.centre().x, self.grounds.size().x / 2.0 + 8.0);
        let rig = |x: Metres, down: Metres| vec3(x, wall, top + 6.5 - down);
        let metre = lens.scale(rig(centre, 0.0));
        if lens.at(rig(centre, 6.0)).y < 0.0 {
            return;
        }
        let steel = mix(self.venue.stands, NIGHT, 0.2);
        for down in [0.0, -0.6] {
            canvas.line(
                lens.at(rig(centre - reach, down)),
                lens.at(rig(centre + reach, down)),
                0.12 * metre,
                steel,
            );
        }
        let struts = (reach / 0.6) as i32;
        let zigzag: Vec<Vec2> = (-struts..=struts)
            .map(|n| lens.at(rig(centre + 0.6 * n as f32, -0.6 * (n & 1) as f32)))
            .collect();
        canvas.path(&zigzag, 0.07 * metre, steel);
        let lamps = (reach / 5.0) as i32;
        for lamp in -lamps..lamps {
            let at = lens.at(rig(centre + 5.0 * (lamp as f32 + 0.5), 0.0));
            let swing = 0.35 * (stir.clock * 0.7 + lamp as f32 * 1.9).sin();
            let place = placed(at, metre / 75.0, swing);
            let usual = [ACCENT, Color::from_hex(0x7fe3ff)][(lamp & 1) as usize];
            let colour = stir.cheering.map_or(usual, palette::team);
            let beam =
                [vec2(-22.0, 54.0), vec2(22.0, 54.0), vec2(120.0, 560.0), vec2(-120.0, 560.0)];
            canvas.gradient(
                beam.map(|p| place.transform_point2(p)),
                colour.with_alpha(0.26),
                colour.with_alpha(0.0),
            );
            canvas.sprite(Part::prop("lamp"), place, PAPER);
        }
        // It fades out before it meets the scoreboard.
        let at = lens.at(rig(centre, 3.6));
        let colour = mix(GOLD, NIGHT, 0.5).with_alpha(SIGN_FADES.share_of(at.y / lens.ui()));
        canvas.text("CRITTERBALL", at, Text::new(1.9 * metre).title().centred().colour(colour));
    }
}
