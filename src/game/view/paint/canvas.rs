//! A batch of sprites and smooth-edged shapes that all sample the one atlas.

use super::{Art, Part, Text, atlas::Atlas};
use crate::game::view::lens::{box_round, overlap, rect_corners};
use crate::math::{Radians, Rect, Vec2, vec2};
use glam::Affine2;
use macroquad::color::Color;
use macroquad::material::{gl_use_default_material, gl_use_material};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;
use macroquad::window::{screen_height, screen_width};
use std::f32::consts::FRAC_PI_2;

/// Well under macroquad's limit for one batch, with room for the largest shape.
const FLUSH_AT: usize = 3000;
/// The width of the round props, in sheet units.
const ROUND: f32 = 100.0;

/// Draws in the order of the calls. What is left is drawn when it is dropped.
pub struct Canvas<'a> {
    pub art: &'a Art,
    /// The window, in pixels.
    pub screen: Rect,
    mesh: Mesh,
}

/// Puts a part's pivot at `at`, turned clockwise by `angle`, at `scale` pixels to a unit.
pub fn placed(at: Vec2, scale: f32, angle: Radians) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), angle, at)
}

impl<'a> Canvas<'a> {
    pub fn new(art: &'a Art) -> Self {
        let texture = Some(art.atlas.texture.clone());
        Self {
            art,
            screen: Rect { min: Vec2::ZERO, max: vec2(screen_width(), screen_height()) },
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture },
        }
    }

    fn flush(&mut self) {
        if !self.mesh.indices.is_empty() {
            draw_mesh(&self.mesh);
            self.mesh.vertices.clear();
            self.mesh.indices.clear();
        }
    }

    /// Runs `draw` with the fast material that suits only opaque fills.
    pub fn opaque(&mut self, draw: impl FnOnce(&mut Self)) {
        self.flush();
        self.art.flat.iter().for_each(gl_use_material);
        draw(self);
        self.flush();
        gl_use_default_material();
    }

    /// Runs `draw` with `texture` in place of the atlas, for [`Canvas::textured`].
    pub fn with_texture(&mut self, texture: &Texture2D, draw: impl FnOnce(&mut Self)) {
        self.flush();
        let atlas = self.mesh.texture.replace(texture.clone());
        draw(self);
        self.flush();
        self.mesh.texture = atlas;
    }

    /// Whether any of the box round `points` is in the window.
    pub fn shows(&self, points: &[Vec2]) -> bool {
        overlap(box_round(points.iter().copied()), self.screen)
    }

    fn fan(&mut self, points: impl IntoIterator<Item = (Vec2, Vec2, Color)>) {
        if self.mesh.indices.len() > FLUSH_AT {
            self.flush();
        }
        let first = self.mesh.vertices.len() as u16;
        let vertex =
            |(at, uv, colour): (Vec2, Vec2, _)| Vertex::new(at.x, at.y, 0.0, uv.x, uv.y, colour);
        self.mesh.vertices.extend(points.into_iter().map(vertex));
        for last in first + 2..self.mesh.vertices.len() as u16 {
            self.mesh.indices.extend([first, last - 1, last]);
        }
    }

    /// A quadrilateral that shows `uv` of the texture, from its top left corner clockwise.
    pub fn textured(&mut self, quad: [Vec2; 4], uv: Rect, tint: Color) {
        if self.shows(&quad) {
            self.fan(quad.into_iter().zip(rect_corners(uv)).map(|(at, uv)| (at, uv, tint)));
        }
    }

    /// Draws `part`, if its sheet has it.
    pub fn sprite(&mut self, part: Part, place: Affine2, tint: Color) {
        let scale = place.matrix2.determinant().abs().sqrt();
        if let Some(sprite) = self.art.atlas.sprite(part, scale) {
            self.textured(
                rect_corners(sprite.extent).map(|at| place.transform_point2(at)),
                sprite.uv,
                tint,
            );
        }
    }

    /// One of the round props (`disc`, `ring`, `glow`), stretched to `radii`.
    pub fn oval(&mut self, prop: &str, centre: Vec2, radii: Vec2, colour: Color) {
        let place = Affine2::from_scale_angle_translation(radii * 2.0 / ROUND, 0.0, centre);
        self.sprite(Part::prop(prop), place, colour);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.oval("disc", centre, Vec2::splat(radius), colour);
    }

    /// A convex polygon with hard edges.
    pub fn fill(&mut self, points: &[Vec2], colour: Color) {
        if self.shows(points) {
            self.fan(points.iter().map(|&at| (at, Atlas::BLANK_UV, colour)));
        }
    }

    pub fn rect(&mut self, rect: Rect, colour: Color) {
        self.fill(&rect_corners(rect), colour);
    }

    /// A quadrilateral that fades from its first two corners to its last two.
    pub fn gradient(&mut self, quad: [Vec2; 4], from: Color, to: Color) {
        if self.shows(&quad) {
            self.fan(
                quad.into_iter().zip([from, from, to, to]).map(|(at, c)| (at, Atlas::BLANK_UV, c)),
            );
        }
    }

    /// A smooth line with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let across = (to - from).normalize_or_zero().perp();
        let (core, colour) =
            ((width - 1.0).max(0.0) / 2.0, colour.with_alpha(colour.a * width.min(1.0)));
        let strip = |a: f32, b: f32| {
            [from + across * a, to + across * a, to + across * b, from + across * b]
        };
        if core > 0.0 {
            self.fill(&strip(-core, core), colour);
        }
        for side in [-1.0, 1.0] {
            self.gradient(strip(side * core, side * (core + 1.0)), colour, colour.with_alpha(0.0));
        }
    }

    /// Lines from each point to the next.
    pub fn path(&mut self, points: &[Vec2], width: f32, colour: Color) {
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], width, colour);
        }
    }

    /// The edge of a polygon.
    pub fn outline(&mut self, points: &[Vec2], width: f32, colour: Color) {
        for (index, &point) in points.iter().enumerate() {
            self.line(point, points[(index + 1) % points.len()], width, colour);
        }
    }

    /// A bent tube with round joints and an outline `edge` wide.
    pub fn tube(&mut self, points: &[Vec2], width: f32, edge: f32, colour: Color, ink: Color) {
        for (width, colour) in [(width + 2.0 * edge, ink), (width, colour)] {
            self.path(points, width, colour);
            for &point in points {
                self.disc(point, width / 2.0, colour);
            }
        }
    }

    /// A rectangle with round corners.
    pub fn panel(&mut self, rect: Rect, radius: f32, colour: Color) {
        const STEPS: usize = 6;
        let radius = radius.min(rect.size().min_element() / 2.0).max(0.5);
        let centres = rect_corners(rect.grown(-radius));
        let rim = |index: usize, reach: f32| {
            let (corner, step) = (index / (STEPS + 1) % 4, index % (STEPS + 1));
            let angle = FRAC_PI_2 * (2.0 + corner as f32 + step as f32 / STEPS as f32);
            centres[corner] + Vec2::from_angle(angle) * reach
        };
        let (inner, outer) = (radius - 0.5, radius + 0.5);
        let points: [Vec2; 4 * (STEPS + 1)] = std::array::from_fn(|index| rim(index, inner));
        self.fill(&points, colour);
        for (index, &point) in points.iter().enumerate() {
            let edge = [point, rim(index + 1, inner), rim(index + 1, outer), rim(index, outer)];
            self.gradient(edge, colour, colour.with_alpha(0.0));
        }
    }

    pub fn text(&mut self, words: &str, at: Vec2, style: Text) {
        self.flush();
        self.art.text(words, at, style);
    }
}

impl Drop for Canvas<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
