//! Pictures, shapes and text in screen pixels.

mod atlas;
mod canvas;
mod text;

pub(super) use atlas::Part;
pub(super) use canvas::{Canvas, placed};
pub use text::Text;

use crate::math::Rect;
use atlas::Atlas;
use macroquad::color::Color;
use macroquad::material::{Material, MaterialParams, load_material};
use macroquad::miniquad::ShaderSource;
use text::Fonts;

const FLAT_VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec4 color0;
varying lowp vec4 color;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    color = color0 / 255.0;
}";
const FLAT_FRAGMENT: &str = "#version 100
varying lowp vec4 color;
void main() { gl_FragColor = color; }";

/// The fonts and pictures. Load them once, after the window has opened.
pub struct Art {
    atlas: Atlas,
    fonts: Fonts,
    /// Neither samples nor blends, which makes large fills cheap without a graphics card.
    flat: Option<Material>,
}

impl Art {
    /// Rasterises the vector parts and reads the fonts.
    pub fn load() -> Self {
        let flat = ShaderSource::Glsl { vertex: FLAT_VERTEX, fragment: FLAT_FRAGMENT };
        Self {
            atlas: Atlas::load(),
            fonts: Fonts::load(),
            flat: load_material(flat, MaterialParams::default()).ok(),
        }
    }

    /// Fills a rectangle whose corners are rounded by `radius` pixels.
    pub fn panel(&self, rect: Rect, radius: f32, colour: Color) {
        Canvas::new(self).panel(rect, radius, colour);
    }
}
