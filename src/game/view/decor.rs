//! A level's own tile and image layers: laid on the floor, or stood behind a side view.

use super::lens::{Lens, box_round, rect_corners};
use super::paint::Canvas;
use crate::level::{Decoration, Picture, Sprite};
use crate::math::{Metres, Rect, Vec2, vec2, vec3};
use crate::model::View;
use macroquad::color::Color;
use macroquad::texture::{FilterMode, Image, Texture2D};

/// Textures are not mapped in perspective, so a picture on the floor is cut into pieces this deep.
const PIECE: Metres = 1.5;
const MOST_PIECES: f32 = 64.0;
/// The largest texture that every graphics card takes.
const MOST_TEXELS: u16 = 8192;
/// A tile with at most this many texels to a side is pixel art, and is not smoothed.
const PIXEL_ART: f32 = 32.0;

pub struct Decor {
    view: View,
    textures: Vec<Option<Texture2D>>,
    sprites: Vec<Sprite>,
    background: Option<Color>,
    extent: Rect,
}

fn decode(picture: &Picture) -> Result<Image, &'static str> {
    let mut image =
        Image::from_file_with_format(&picture.bytes, None).map_err(|_| "it is not a PNG image")?;
    if image.bytes.len() != image.width() * image.height() * 4
        || image.width.max(image.height) > MOST_TEXELS
    {
        return Err("it is over 8192 pixels wide or high");
    }
    for texel in image.get_image_data_mut() {
        if picture.transparent.is_some_and(|key| texel.starts_with(&key)) {
            texel[3] = 0;
        }
    }
    Ok(image)
}

impl Decor {
    /// The decoration ready to draw, if there is any.
    pub fn new(decoration: &Decoration, view: View) -> Option<Self> {
        let textures = decoration.pictures.iter().enumerate().map(|(index, picture)| {
            let warn = |cause: &&str| {
                eprintln!("warning: {} is not drawn: {cause}", picture.path.display())
            };
            let texture = Texture2D::from_image(&decode(picture).inspect_err(warn).ok()?);
            let sprite = decoration.sprites.iter().find(|sprite| sprite.picture == index)?;
            if sprite.source.size().max_element() <= PIXEL_ART {
                texture.set_filter(FilterMode::Nearest);
            }
            Some(texture)
        });
        (!decoration.sprites.is_empty()).then(|| Self {
            view,
            textures: textures.collect(),
            sprites: decoration.sprites.clone(),
            background: decoration.background.map(Color::from),
            extent: box_round(decoration.sprites.iter().flat_map(|sprite| sprite.corners)),
        })
    }

    /// The floor that it covers, unless it stands upright.
    pub fn floor(&self) -> Option<Rect> {
        (self.view == View::Arena).then_some(self.extent)
    }

    fn project(&self, lens: &Lens, point: Vec2) -> Vec2 {
        lens.at(if self.view == View::Side {
            vec3(point.x, 0.0, point.y)
        } else {
            point.extend(0.0)
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        if let (Some(colour), View::Side) = (self.background, self.view) {
            let sky = box_round([self.extent.min, self.extent.max].map(|p| self.project(lens, p)));
            canvas.rect(sky, colour);
        }
        for run in self.sprites.chunk_by(|a, b| a.picture == b.picture) {
            let Some(Some(texture)) = self.textures.get(run[0].picture) else { continue };
            let texels = vec2(texture.width(), texture.height());
            canvas.with_texture(texture, |canvas| {
                run.iter().for_each(|sprite| self.draw_sprite(canvas, lens, sprite, texels));
            });
        }
    }

    fn draw_sprite(&self, canvas: &mut Canvas, lens: &Lens, sprite: &Sprite, texels: Vec2) {
        let [origin, right, _, down] = sprite.corners;
        let (right, down) = (right - origin, down - origin);
        let counts = match self.view {
            View::Arena => {
                (vec2(right.length(), down.length()) / PIECE).ceil().min(Vec2::splat(MOST_PIECES))
            }
            View::Side => Vec2::ONE,
        };
        // Half a texel in from the edge, a tile does not pick up its neighbours in the tileset.
        let source = sprite.source.grown(-0.5);
        for row in 0..counts.y as usize {
            for column in 0..counts.x as usize {
                let min = vec2(column as f32, row as f32);
                let share = Rect { min: min / counts, max: (min + 1.0) / counts };
                let place =
                    |share: Vec2| self.project(lens, origin + right * share.x + down * share.y);
                let uv = |share: Vec2| (source.min + source.size() * share) / texels;
                let quad = rect_corners(share).map(place);
                canvas.textured(
                    quad,
                    Rect { min: uv(share.min), max: uv(share.max) },
                    sprite.tint.into(),
                );
            }
        }
    }
}
