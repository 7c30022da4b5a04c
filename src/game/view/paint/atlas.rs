//! Every vector part, rasterised at a few sizes into one texture so that a frame is few batches.
//!
//! A part is a top-level group of a sheet in `assets/art`. Its origin is its pivot, and a unit
//! is a centimetre.

use crate::math::{Rect, Vec2, vec2};
use crate::model::Sport;
use macroquad::texture::Texture2D;
use resvg::{tiny_skia, usvg};
use std::collections::HashMap;

macro_rules! sheets {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../assets/art/", $name, ".svg")))),*]
    };
}

const SHEETS: [(&str, &str); 9] =
    sheets!("hare", "bear", "fox", "boar", "frog", "rooster", "outfit", "props", "weapons");
/// Texels to a unit, smallest first. Shrinking a picture to under half its size makes it shimmer.
const DETAILS: [f32; 4] = [0.3, 0.55, 1.0, 2.0];
const SIDE: usize = 2048;
const GAP: usize = 2;
/// The side of the white square in the texture's corner, which plain shapes sample.
const BLANK: usize = 4;

/// A picture, by sheet and group id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part<'a>(pub &'a str, pub &'a str);

impl<'a> Part<'a> {
    /// A part of the sheet of props and effects.
    pub const fn prop(id: &'a str) -> Self {
        Self("props", id)
    }

    /// The ball of a sport.
    pub fn ball(sport: Sport) -> Self {
        Self::prop(if sport == Sport::Basketball { "basketball" } else { "football" })
    }
}

/// One size of one part.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sprite {
    /// What it covers round its pivot, in units.
    pub extent: Rect,
    /// Where it is in the texture.
    pub uv: Rect,
}

type Sprites = HashMap<&'static str, HashMap<String, [Sprite; DETAILS.len()]>>;

pub struct Atlas {
    pub texture: Texture2D,
    sprites: Sprites,
}

impl Atlas {
    pub const BLANK_UV: Vec2 = Vec2::splat(BLANK as f32 / 2.0 / SIDE as f32);

    pub fn load() -> Self {
        let (pixels, sprites) = rasterise();
        Self { texture: Texture2D::from_rgba8(SIDE as u16, SIDE as u16, &pixels), sprites }
    }

    /// The best size of `part` for `scale` pixels to a unit, if the sheet has such a part.
    pub fn sprite(&self, part: Part, scale: f32) -> Option<Sprite> {
        let detail = DETAILS.iter().position(|&detail| detail >= scale);
        Some(self.sprites.get(part.0)?.get(part.1)?[detail.unwrap_or(DETAILS.len() - 1)])
    }
}

fn rasterise() -> (Vec<u8>, Sprites) {
    let trees = SHEETS.map(|(name, svg)| {
        let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default());
        (name, tree.expect("the built-in sheets are valid SVG"))
    });
    let mut pictures = Vec::new();
    for (sheet, tree) in &trees {
        for node in tree.root().children() {
            for (detail, scale) in DETAILS.into_iter().enumerate() {
                pictures
                    .extend(render(node, scale).map(|drawn| (*sheet, node.id(), detail, drawn)));
            }
        }
    }
    pictures.sort_by_key(|(.., (pixmap, _))| std::cmp::Reverse(pixmap.height()));

    let mut pixels = [255, 255, 255, 0].repeat(SIDE * SIDE);
    for row in 0..BLANK {
        pixels[row * SIDE * 4..][..BLANK * 4].fill(255);
    }
    let mut sprites = Sprites::new();
    let (mut left, mut top, mut bottom) = (BLANK + GAP, 0, 0);
    for (sheet, id, detail, (pixmap, extent)) in pictures {
        let (width, height) = (pixmap.width() as usize, pixmap.height() as usize);
        if left + width > SIDE {
            (left, top) = (0, bottom + GAP);
        }
        bottom = bottom.max(top + height);
        for (row, line) in straight_alpha(pixmap).chunks(width * 4).enumerate() {
            pixels[((top + row) * SIDE + left) * 4..][..line.len()].copy_from_slice(line);
        }
        let corner = |x: usize, y: usize| vec2(x as f32, y as f32) / SIDE as f32;
        let uv = Rect { min: corner(left, top), max: corner(left + width, top + height) };
        let sizes = sprites.entry(sheet).or_default().entry(id.to_owned()).or_default();
        sizes[detail] = Sprite { extent, uv };
        left += width + GAP;
    }
    (pixels, sprites)
}

/// A part's picture with a clear texel all round, and what that covers round the pivot.
fn render(node: &usvg::Node, scale: f32) -> Option<(tiny_skia::Pixmap, Rect)> {
    let bounds = node.abs_layer_bounding_box()?;
    let size = (vec2(bounds.width(), bounds.height()) * scale).ceil() + 2.0;
    let mut pixmap = tiny_skia::Pixmap::new(size.x as u32, size.y as u32)?;
    let transform = tiny_skia::Transform::from_scale(scale, scale).post_translate(1.0, 1.0);
    resvg::render_node(node, transform, &mut pixmap.as_mut())?;
    let pivot = node.abs_transform();
    let min = vec2(bounds.x() - pivot.tx, bounds.y() - pivot.ty) - 1.0 / scale;
    Some((pixmap, Rect { min, max: min + size / scale }))
}

/// Filtering mixes in the colour of clear texels, so they take the colour of the picture's edge.
fn straight_alpha(pixmap: tiny_skia::Pixmap) -> Vec<u8> {
    let mut bytes = pixmap.take_demultiplied();
    let (texels, _) = bytes.as_chunks_mut::<4>();
    let [red, green, blue, _] = texels.iter().find(|t| t[3] > 32).copied().unwrap_or_default();
    for texel in texels.iter_mut().filter(|texel| texel[3] == 0) {
        *texel = [red, green, blue, 0];
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sheet_fits_the_texture_and_every_animal_has_its_parts() {
        let (_, sprites) = rasterise();
        for (sheet, _) in &SHEETS[..6] {
            for id in ["head", "shout", "foot"] {
                let sizes = sprites[sheet][id];
                assert!(sizes.iter().all(|s| s.uv.size().min_element() > 0.0), "{sheet} {id}");
            }
        }
    }
}
