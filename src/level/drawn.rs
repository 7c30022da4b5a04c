//! A map's layers and objects as Tiled shows them: offsets, anchors, rotation and inheritance
//! applied. Lengths are still pixels.

use super::front::Source;
use super::problem::Origin;
use super::properties::{Properties, values};
use crate::math::{Rect, Vec2, polar, vec2};
use crate::text;
use glam::Vec4;
use tiled::{LayerType, ObjectAlignment, ObjectShape};

/// A layer with what it inherits from the groups round it.
#[derive(Clone)]
pub(super) struct Layer<'map> {
    pub own: tiled::Layer<'map>,
    pub origin: Origin,
    pub offset: Vec2,
    pub visible: bool,
    pub parallax: bool,
    /// Red, green, blue and opacity, from 0 to 1.
    pub tint: Vec4,
    pub scheme: Option<String>,
}

/// Every layer and group, from the bottom up.
pub(super) fn layers(map: &tiled::Map) -> Vec<Layer<'_>> {
    let mut all = Vec::new();
    map.layers().for_each(|layer| gather(layer, None, &mut all));
    all
}

fn gather<'map>(own: tiled::Layer<'map>, group: Option<&Layer>, all: &mut Vec<Layer<'map>>) {
    let colour = own.tint_color.map_or([255; 4], |c| [c.red, c.green, c.blue, c.alpha]);
    let scheme = values(&own.properties).remove("scheme");
    let mut layer = Layer {
        own,
        origin: group.map_or(&Origin::MAP, |group| &group.origin).sublayer(&own.name),
        offset: vec2(own.offset_x, own.offset_y),
        visible: own.visible,
        parallax: (own.parallax_x, own.parallax_y) != (1.0, 1.0),
        tint: Vec4::from(colour.map(f32::from)) / 255.0 * Vec4::ONE.with_w(own.opacity),
        scheme: scheme.filter(|name| !name.is_empty()),
    };
    if let Some(group) = group {
        layer.offset += group.offset;
        layer.visible &= group.visible;
        layer.parallax |= group.parallax;
        layer.tint *= group.tint;
        layer.scheme = layer.scheme.or(group.scheme.clone());
    }
    all.push(layer.clone());
    if let LayerType::Group(children) = own.layer_type() {
        children.layers().for_each(|child| gather(child, Some(&layer), all));
    }
}

/// How an object is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// A point, or any shape with no size.
    Point,
    /// A rectangle, a tile, or a polygon that is a rectangle.
    Rectangle,
    /// An ellipse or capsule.
    Ellipse,
    /// A polygon, line or text.
    Other,
}

/// The turned box round a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Outline {
    pub shape: Shape,
    pub centre: Vec2,
    pub size: Vec2,
    /// The direction of its width.
    pub axis: Vec2,
}

impl Outline {
    pub fn of(object: &tiled::Object, layer: &Layer) -> Self {
        let boxed = |shape, width, height| (shape, Vec2::ZERO, vec2(width, height));
        let (mut shape, mut corner, mut size) = match object.shape {
            ObjectShape::Point(..) => boxed(Shape::Point, 0.0, 0.0),
            ObjectShape::Rect { width, height } => boxed(Shape::Rectangle, width, height),
            ObjectShape::Ellipse { width, height } | ObjectShape::Capsule { width, height } => {
                boxed(Shape::Ellipse, width, height)
            }
            ObjectShape::Text { width, height, .. } => boxed(Shape::Other, width, height),
            ObjectShape::Polygon { ref points } | ObjectShape::Polyline { ref points } => {
                polygon(points)
            }
        };
        if let Some(tile) = object.get_tile() {
            let tileset = tile.get_tileset();
            let natural = tile_source(tileset, tile.id()).map_or(size, |(_, part)| part.size());
            size = Vec2::select(size.cmpeq(Vec2::ZERO), natural, size);
            let nudge = vec2(tileset.offset_x as f32, tileset.offset_y as f32);
            corner =
                nudge * size / natural.max(Vec2::ONE) - anchor(tileset.object_alignment) * size;
        }
        if size == Vec2::ZERO {
            shape = Shape::Point;
        }
        let axis = direction(object.rotation);
        let centre = layer.offset + vec2(object.x, object.y) + axis.rotate(corner + size / 2.0);
        Self { shape, centre, size, axis }
    }

    /// Its top-left, top-right, bottom-right and bottom-left corners, as named before turning.
    pub fn corners(&self) -> [Vec2; 4] {
        [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)]
            .map(|corner| self.centre + self.axis.rotate(corner * self.size))
    }

    /// The upright box round it.
    pub fn bounds(&self) -> Rect {
        bounds(self.corners().into_iter())
    }

    /// Whether it is turned by more than about a degree from a quarter turn.
    pub fn is_tilted(&self) -> bool {
        self.axis.abs().min_element() > 0.02
    }
}

/// Quarter turns are exact, so that a turned rectangle equals one drawn upright.
fn direction(degrees: f32) -> Vec2 {
    let unit = polar(1.0, degrees.rem_euclid(360.0).to_radians());
    if degrees % 90.0 == 0.0 { unit.round() + Vec2::ZERO } else { unit }
}

fn bounds(points: impl Iterator<Item = Vec2>) -> Rect {
    let dots = points.map(|point| Rect { min: point, max: point });
    dots.reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) }).unwrap_or_default()
}

fn polygon(points: &[(f32, f32)]) -> (Shape, Vec2, Vec2) {
    let corners = || points.iter().map(|&point| Vec2::from(point));
    let round = bounds(corners());
    let from_corner = |point: Vec2| (point - round.min).min(round.max - point).max_element();
    let square = points.len() == 4 && corners().all(|point| from_corner(point) < 1.0);
    (if square { Shape::Rectangle } else { Shape::Other }, round.min, round.size())
}

/// Where a tile object's position lies in its box, as shares of its size.
fn anchor(alignment: ObjectAlignment) -> Vec2 {
    match alignment {
        ObjectAlignment::TopLeft => vec2(0.0, 0.0),
        ObjectAlignment::Top => vec2(0.5, 0.0),
        ObjectAlignment::TopRight => vec2(1.0, 0.0),
        ObjectAlignment::Left => vec2(0.0, 0.5),
        ObjectAlignment::Center => vec2(0.5, 0.5),
        ObjectAlignment::Right => vec2(1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => vec2(0.0, 1.0),
        ObjectAlignment::Bottom => vec2(0.5, 1.0),
        ObjectAlignment::BottomRight => vec2(1.0, 1.0),
    }
}

/// The image that holds a tile, and the tile's part of it.
pub(super) fn tile_source(tileset: &tiled::Tileset, id: u32) -> Option<(tiled::Image, Rect)> {
    let part = |min: Vec2, size: Vec2| Rect { min, max: min + size };
    if let Some(sheet) = &tileset.image {
        let size = vec2(tileset.tile_width as f32, tileset.tile_height as f32);
        let cell = vec2(id.checked_rem(tileset.columns)? as f32, (id / tileset.columns) as f32);
        let min = tileset.margin as f32 + cell * (size + tileset.spacing as f32);
        return Some((sheet.clone(), part(min, size)));
    }
    let tile = tileset.get_tile(id)?;
    let image = tile.image.clone()?;
    let (x, y, width, height) = match &tile.image_rect {
        Some(rect) => (rect.x, rect.y, rect.width, rect.height),
        None => (0, 0, image.width, image.height),
    };
    Some((image, part(vec2(x as f32, y as f32), vec2(width as f32, height as f32))))
}

/// An object with its class and properties worked out.
pub(super) struct Object {
    pub origin: Origin,
    pub name: String,
    /// Folded, and empty if it has none.
    pub class: String,
    pub properties: Properties,
    /// The `x` and `y` in the file.
    pub position: Vec2,
    pub outline: Outline,
    pub scheme: Option<String>,
}

impl Object {
    pub fn new(object: &tiled::Object, layer: &Layer, source: &Source) -> Self {
        let (mut class, mut set) = (text::fold(&object.user_type), values(&object.properties));
        if let Some(tile) = object.get_tile().and_then(|tile| tile.get_tile()) {
            if class.is_empty() {
                class = text::fold(&tile.user_type);
            }
            set = values(&tile.properties).into_iter().chain(set).collect();
        }
        Self {
            origin: Origin { object: Some(object.id()), ..layer.origin.clone() },
            name: object.name.clone(),
            properties: Properties { set, defaults: source.project.object_defaults(&class) },
            class,
            position: vec2(object.x, object.y),
            outline: Outline::of(object, layer),
            scheme: layer.scheme.clone(),
        }
    }
}
