//! Tile layers, image layers and tile objects, flattened into a list of things to draw.

use super::drawn::{Layer, Outline, Shape, layers, tile_source};
use super::files::Files;
use super::frame::Frame;
use super::problem::Report;
use crate::math::{Rect, Vec2, vec2};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use tiled::{ChunkData, DrawOrder, FillMode, LayerType, RenderOrder, TileLayer, TileRenderSize};

const MOST_SPRITES: usize = 500_000;

/// How a level looks in Tiled. It never affects play, and may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decoration {
    /// The map's background as red, green, blue and alpha.
    pub background: Option<[u8; 4]>,
    /// The images that sprites are cut from.
    pub pictures: Vec<Picture>,
    /// What to draw, from the bottom up.
    pub sprites: Vec<Sprite>,
}

/// An image file.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Where it came from.
    pub path: PathBuf,
    /// The file's contents, not yet decoded.
    pub bytes: Arc<[u8]>,
    /// A colour to treat as transparent.
    pub transparent: Option<[u8; 3]>,
}

/// Part of a picture, placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// A position in [`Decoration::pictures`].
    pub picture: usize,
    /// The part to draw, in the picture's pixels.
    pub source: Rect,
    /// Where the part's top-left, top-right, bottom-right and bottom-left corners go, with flips
    /// and rotation applied. They are `(x, y)` in the arena view and `(x, z)` in the side view.
    pub corners: [Vec2; 4],
    /// Red, green, blue and opacity to multiply by.
    pub tint: [u8; 4],
}

pub(super) fn flatten(
    map: &tiled::Map,
    frame: &Frame,
    files: &mut Files,
    report: &mut Report,
) -> Decoration {
    let background = map.background_color.map(|c| [c.red, c.green, c.blue, c.alpha]);
    let made = Decoration { background, ..Decoration::default() };
    let mut painter = Painter { map, frame, files, report, made, loaded: BTreeMap::new() };
    for layer in layers(map).iter().filter(|layer| layer.visible && layer.tint.w > 0.0) {
        match layer.own.layer_type() {
            LayerType::Tiles(tiles) => painter.tiles(&tiles, layer),
            LayerType::Image(image) => _ = painter.image(&image, layer),
            LayerType::Objects(objects) => painter.objects(&objects, layer),
            LayerType::Group(_) => {}
        }
        if painter.is_full() {
            let message =
                format!("only the first {MOST_SPRITES} tiles of a level are drawn. Use fewer");
            painter.report.warn(&layer.origin, message);
            break;
        }
    }
    painter.made
}

struct Painter<'a> {
    map: &'a tiled::Map,
    frame: &'a Frame,
    files: &'a mut Files,
    report: &'a mut Report,
    made: Decoration,
    /// Each image's place in the pictures, or `None` if it cannot be read.
    loaded: BTreeMap<PathBuf, Option<usize>>,
}

impl Painter<'_> {
    fn is_full(&self) -> bool {
        self.made.sprites.len() >= MOST_SPRITES
    }

    fn cell_size(&self) -> Vec2 {
        vec2(self.map.tile_width as f32, self.map.tile_height as f32)
    }

    fn tiles(&mut self, tiles: &TileLayer, layer: &Layer) {
        let filled = |&(x, y): &(i32, i32)| tiles.get_tile(x, y).is_some();
        let block = |left: i32, top: i32, width: u32, height: u32| {
            (0..height as i32)
                .flat_map(move |y| (0..width as i32).map(move |x| (left + x, top + y)))
        };
        let (width, height) = (ChunkData::WIDTH, ChunkData::HEIGHT);
        let mut cells: Vec<_> = match tiles {
            TileLayer::Finite(grid) => {
                block(0, 0, grid.width(), grid.height()).filter(filled).collect()
            }
            TileLayer::Infinite(chunks) => chunks
                .chunks()
                .flat_map(|((x, y), _)| block(x * width as i32, y * height as i32, width, height))
                .filter(filled)
                .collect(),
        };
        let (across, down) = match self.map.render_order {
            RenderOrder::RightDown => (1, 1),
            RenderOrder::RightUp => (1, -1),
            RenderOrder::LeftDown => (-1, 1),
            RenderOrder::LeftUp => (-1, -1),
        };
        cells.sort_by_key(|&(x, y)| (y * down, x * across));
        for (x, y) in cells {
            if self.is_full() {
                return;
            }
            if let Some(tile) = tiles.get_tile(x, y) {
                self.cell(&tile, vec2(x as f32, y as f32), layer);
            }
        }
    }

    fn cell(&mut self, tile: &tiled::LayerTile, cell: Vec2, layer: &Layer) -> Option<()> {
        let (tileset, grid) = (tile.get_tileset(), self.cell_size());
        let (picture, source) = self.tile(tileset, tile.id(), layer)?;
        let slot =
            if tileset.tile_render_size == TileRenderSize::Grid { grid } else { source.size() };
        let size = fitted(tileset, source.size(), slot);
        let nudge = vec2(tileset.offset_x as f32, tileset.offset_y as f32) * size / source.size();
        let turned = |size: Vec2| if tile.flip_d { vec2(size.y, size.x) } else { size };
        let bottom_left = layer.offset + (cell + Vec2::Y) * grid + nudge;
        let centre = bottom_left + turned(slot) * vec2(0.5, -0.5);
        let outline =
            Outline { shape: Shape::Rectangle, centre, size: turned(size), axis: Vec2::X };
        let corners = flipped(outline.corners(), tile.flip_h, tile.flip_v, tile.flip_d);
        self.add(picture, source, corners, layer, 1.0);
        Some(())
    }

    fn objects(&mut self, objects: &tiled::ObjectLayer, layer: &Layer) {
        let mut shown: Vec<_> = objects.objects().filter(|object| object.visible).collect();
        if objects.draw_order == DrawOrder::TopDown {
            shown.sort_by(|a, b| a.y.total_cmp(&b.y));
        }
        for object in shown {
            if self.is_full() {
                return;
            }
            let Some(tile) = object.get_tile() else { continue };
            let Some((picture, source)) = self.tile(tile.get_tileset(), tile.id(), layer) else {
                continue;
            };
            let mut outline = Outline::of(&object, layer);
            outline.size = fitted(tile.get_tileset(), source.size(), outline.size);
            let corners = flipped(outline.corners(), tile.flip_h, tile.flip_v, false);
            self.add(picture, source, corners, layer, object.opacity);
        }
    }

    fn image(&mut self, own: &tiled::ImageLayer, layer: &Layer) -> Option<()> {
        let image = own.image.as_ref()?;
        let picture = self.picture(image, layer)?;
        let size = vec2(image.width as f32, image.height as f32).max(Vec2::ONE);
        let map_size = vec2(self.map.width as f32, self.map.height as f32) * self.cell_size();
        let (first, last) =
            ((-layer.offset / size).floor(), ((map_size - layer.offset) / size).ceil());
        let copies =
            |repeats, first: f32, last: f32| if repeats { first as i32..last as i32 } else { 0..1 };
        let (columns, rows) =
            (copies(own.repeat_x, first.x, last.x), copies(own.repeat_y, first.y, last.y));
        for row in rows.take_while(|_| !columns.is_empty()) {
            for column in columns.clone() {
                if self.is_full() {
                    return None;
                }
                let centre = layer.offset + (vec2(column as f32, row as f32) + 0.5) * size;
                let outline = Outline { shape: Shape::Rectangle, centre, size, axis: Vec2::X };
                self.add(
                    picture,
                    Rect { min: Vec2::ZERO, max: size },
                    outline.corners(),
                    layer,
                    1.0,
                );
            }
        }
        Some(())
    }

    /// The picture and part that show a tile. An animated tile shows its first frame.
    fn tile(&mut self, tileset: &tiled::Tileset, id: u32, layer: &Layer) -> Option<(usize, Rect)> {
        let first_frame =
            tileset.get_tile(id).and_then(|tile| Some(tile.animation.as_ref()?.first()?.tile_id));
        let (image, source) = tile_source(tileset, first_frame.unwrap_or(id))?;
        let picture = self.picture(&image, layer)?;
        let in_image = source.max.cmple(vec2(image.width as f32, image.height as f32)).all();
        (in_image && source.size().min_element() > 0.0).then_some((picture, source))
    }

    fn picture(&mut self, image: &tiled::Image, layer: &Layer) -> Option<usize> {
        // The front layer has warned of an image that it left without a path.
        image.source.file_name()?;
        if let Some(&known) = self.loaded.get(&image.source) {
            return known;
        }
        let path = image.source.clone();
        let index = match self.files.read(&path) {
            Ok(bytes) => {
                let transparent = image.transparent_colour.map(|c| [c.red, c.green, c.blue]);
                self.made.pictures.push(Picture {
                    path: path.clone(),
                    bytes: bytes.into(),
                    transparent,
                });
                Some(self.made.pictures.len() - 1)
            }
            Err(cause) => {
                self.report.warn(
                    &layer.origin,
                    format!("the image {} is not drawn: {cause}", path.display()),
                );
                None
            }
        };
        self.loaded.insert(path, index);
        index
    }

    fn add(
        &mut self,
        picture: usize,
        source: Rect,
        corners: [Vec2; 4],
        layer: &Layer,
        opacity: f32,
    ) {
        let tint = layer.tint.with_w(layer.tint.w * opacity);
        self.made.sprites.push(Sprite {
            picture,
            source,
            corners: corners.map(|corner| self.frame.flat(corner)),
            tint: tint.to_array().map(|share| (share * 255.0).round() as u8),
        });
    }
}

/// The size at which a tile of size `natural` is drawn in `slot`.
fn fitted(tileset: &tiled::Tileset, natural: Vec2, slot: Vec2) -> Vec2 {
    match tileset.fill_mode {
        FillMode::Stretch => slot,
        FillMode::PreserveAspectFit => natural * (slot / natural).min_element(),
    }
}

/// Where each corner of a tile lands. Tiled swaps the axes first, then mirrors.
fn flipped(corners: [Vec2; 4], across: bool, down: bool, diagonally: bool) -> [Vec2; 4] {
    [(false, false), (true, false), (true, true), (false, true)].map(|(right, low)| {
        let (right, low) = if diagonally { (low, right) } else { (right, low) };
        match (right != across, low != down) {
            (false, false) => corners[0],
            (true, false) => corners[1],
            (true, true) => corners[2],
            (false, true) => corners[3],
        }
    })
}
