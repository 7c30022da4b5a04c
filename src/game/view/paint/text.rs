//! Lettering, in a font that covers Latin, Greek and Cyrillic.

use super::Art;
use crate::game::view::palette::{INK, PAPER};
use crate::math::{Vec2, vec2};
use macroquad::color::Color;
use macroquad::text::{Font, TextParams, draw_text_ex, load_ttf_font_from_bytes, measure_text};
use std::f32::consts::TAU;

/// Glyphs are rasterised at these sizes only, so that text which grows does not fill the cache.
const RASTER_SIZES: [u16; 5] = [15, 22, 32, 52, 96];
/// Half the height of a capital, as a share of the size.
const HALF_CAPITAL: f32 = 0.365;

pub struct Fonts {
    plain: Font,
    title: Font,
}

impl Fonts {
    pub fn load() -> Self {
        let load = |bytes| load_ttf_font_from_bytes(bytes).expect("the built-in fonts are valid");
        Self { plain: load(dejavu::sans::bold()), title: load(dejavu::sans::bold_oblique()) }
    }
}

/// How a line of text looks.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    size: f32,
    colour: Color,
    /// The share of the width that lies left of the anchor.
    align: f32,
    outlined: bool,
    title: bool,
    within: f32,
}

impl Text {
    /// Light, left-aligned text `size` pixels high.
    pub fn new(size: f32) -> Self {
        Self { size, colour: PAPER, align: 0.0, outlined: false, title: false, within: f32::MAX }
    }

    /// In another colour.
    pub fn colour(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    /// Centred on its anchor.
    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    /// Ending at its anchor.
    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// With a dark edge, to be read on any ground.
    pub fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    /// In the show's slanted, outlined lettering.
    pub fn title(self) -> Self {
        Self { title: true, ..self.outlined() }
    }

    /// Shrunk if it is wider than `width` pixels.
    pub fn within(self, width: f32) -> Self {
        Self { within: width, ..self }
    }
}

impl Art {
    /// Draws one line. `at.y` is the middle of its capitals.
    pub fn text(&self, words: &str, at: Vec2, style: Text) {
        let (params, width) = self.set(words, style);
        let size = f32::from(params.font_size) * params.font_scale;
        let start = (at + vec2(-width * style.align, size * HALF_CAPITAL)).round();
        let draw = |offset: Vec2, color| {
            let at = start + offset;
            draw_text_ex(words, at.x, at.y, TextParams { color, ..params.clone() });
        };
        if style.outlined {
            let (edge, copies) = ((size * 0.06).max(1.2), if size > 40.0 { 12 } else { 8 });
            let ink = INK.with_alpha(style.colour.a.powi(3));
            for copy in 0..copies {
                let round = Vec2::from_angle(TAU * copy as f32 / copies as f32);
                let drop = if style.title && round.y > 0.1 { edge } else { 0.0 };
                draw(round * edge + vec2(0.0, drop), ink);
            }
        }
        draw(Vec2::ZERO, style.colour);
    }

    /// How many pixels wide a line is.
    pub fn text_width(&self, words: &str, style: Text) -> f32 {
        self.set(words, style).1
    }

    fn set(&self, words: &str, style: Text) -> (TextParams<'_>, f32) {
        let font = Some(if style.title { &self.fonts.title } else { &self.fonts.plain });
        let fits = RASTER_SIZES.into_iter().find(|&size| f32::from(size) >= style.size);
        let font_size = fits.unwrap_or(RASTER_SIZES[RASTER_SIZES.len() - 1]);
        // Measuring also caches the glyphs, which would otherwise be uploaded one at a time.
        let width = measure_text(words, font, font_size, 1.0).width;
        let font_scale = (style.size / f32::from(font_size)).min(style.within / width.max(1.0));
        (TextParams { font, font_size, font_scale, ..Default::default() }, width * font_scale)
    }
}
