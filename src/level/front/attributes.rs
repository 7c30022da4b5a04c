//! The elements and attributes that we use, and the values that each may have.

use super::element::Element;
use crate::level::problem::quoted;
use crate::text;

/// No length or position in a map comes near this many pixels.
const FAR: f64 = 1e7;
const LONGEST_NAME: usize = 100;

#[derive(Clone, Copy)]
enum Kind {
    Name,
    Path,
    Flag,
    Colour,
    Points,
    Whole(f64, f64),
    Number(f64, f64),
    Word(&'static [&'static str]),
}

const ID: Kind = Kind::Whole(0.0, u32::MAX as f64);
const COUNT: Kind = Kind::Whole(0.0, FAR);
const POSITION: Kind = Kind::Number(-FAR, FAR);
const ALIGNMENTS: &[&str] = &[
    "unspecified",
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
];

pub(super) fn is_layer(tag: &str) -> bool {
    matches!(tag, "layer" | "imagelayer" | "objectgroup" | "group")
}

/// Whether a `child` of a `parent` matters to us. Custom properties are handled apart.
pub(super) fn belongs(parent: &str, child: &str) -> bool {
    match parent {
        "map" => child == "tileset" || is_layer(child),
        "group" => is_layer(child),
        "template" => matches!(child, "tileset" | "object"),
        "tileset" => matches!(child, "image" | "tileoffset" | "tile"),
        "tile" => matches!(child, "image" | "animation"),
        "animation" => child == "frame",
        "layer" => child == "data",
        "data" => child == "chunk",
        "imagelayer" => child == "image",
        "objectgroup" => child == "object",
        "object" => {
            matches!(child, "point" | "ellipse" | "capsule" | "polygon" | "polyline" | "text")
        }
        _ => false,
    }
}

fn kind(tag: &str, name: &str) -> Option<Kind> {
    Some(match (tag, name) {
        (_, "name" | "type" | "class") | ("map", "orientation") => Kind::Name,
        ("tileset" | "image", "source") | ("object", "template") => Kind::Path,
        (_, "visible" | "infinite" | "repeatx" | "repeaty") => Kind::Flag,
        (_, "backgroundcolor" | "tintcolor" | "trans") => Kind::Colour,
        (_, "id" | "gid" | "firstgid" | "tileid" | "duration") => ID,
        (_, "opacity") => Kind::Number(0.0, 1.0),
        (_, "offsetx" | "offsety" | "parallaxx" | "parallaxy") => POSITION,
        ("object", "x" | "y" | "rotation") => POSITION,
        ("object", "width" | "height") => Kind::Number(0.0, FAR),
        ("map", "tilewidth" | "tileheight") => Kind::Whole(1.0, FAR),
        ("map" | "layer" | "chunk" | "image" | "tile", "width" | "height") => COUNT,
        ("tileset", "tilewidth" | "tileheight" | "spacing" | "margin") => COUNT,
        ("tileset", "tilecount") => ID,
        ("chunk" | "tileoffset" | "tile", "x" | "y") => Kind::Whole(-FAR, FAR),
        ("polygon" | "polyline", "points") => Kind::Points,
        ("map", "renderorder") => Kind::Word(&["right-down", "right-up", "left-down", "left-up"]),
        ("objectgroup", "draworder") => Kind::Word(&["topdown", "index"]),
        ("tileset", "objectalignment") => Kind::Word(ALIGNMENTS),
        ("tileset", "tilerendersize") => Kind::Word(&["tile", "grid"]),
        ("tileset", "fillmode") => Kind::Word(&["stretch", "preserve-aspect-fit"]),
        ("data", "encoding") => Kind::Word(&["csv", "base64"]),
        ("data", "compression") => Kind::Word(&["gzip", "zlib", "zstd"]),
        _ => return None,
    })
}

/// The first attribute that `element` needs and lacks.
pub(super) fn missing(element: &Element) -> Option<&'static str> {
    let required: &[&str] = match element.tag.as_str() {
        "map" => &["orientation", "width", "height", "tilewidth", "tileheight"],
        "tileset" if element.get("source").is_none() => &["tilewidth", "tileheight"],
        "layer" => &["width", "height"],
        "chunk" => &["x", "y", "width", "height"],
        "tileoffset" => &["x", "y"],
        "tile" => &["id"],
        "frame" => &["tileid", "duration"],
        _ => &[],
    };
    required.iter().copied().find(|name| element.get(name).is_none())
}

/// Keeps the attributes that we use, in the crate's spelling. Returns a complaint for each bad one.
pub(super) fn tidy(element: &mut Element) -> Vec<String> {
    let (tag, mut complaints) = (&element.tag, Vec::new());
    element.attributes.retain_mut(|(name, value)| {
        let Some(kind) = kind(tag, name).filter(|_| !value.trim().is_empty()) else { return false };
        match kind.read(value) {
            Ok(tidied) => *value = tidied,
            Err(wanted) => {
                complaints
                    .push(format!("the {tag}'s {name} cannot be {}. Use {wanted}", quoted(value)));
                return false;
            }
        }
        true
    });
    // Tiled 1.9 spells it `class`, which wins in Tiled but loses to a template in the crate.
    if let Some(class) = element.take("class") {
        element.set("type", class);
    }
    complaints
}

impl Kind {
    fn read(self, written: &str) -> Result<String, String> {
        let value = written.trim();
        let within =
            |text: &str, min, max| text.parse::<f64>().ok().filter(|n| (min..=max).contains(n));
        match self {
            Kind::Name => Ok(value.chars().take(LONGEST_NAME).collect()),
            Kind::Path => Ok(written.to_owned()),
            Kind::Flag => match text::fold(value).as_str() {
                "1" | "true" => Ok("1".into()),
                "0" | "false" => Ok("0".into()),
                _ => Err("1 or 0".into()),
            },
            Kind::Colour => match value.parse::<tiled::Color>() {
                Ok(_) => Ok(value.to_owned()),
                Err(()) => Err("#rrggbb or #aarrggbb".into()),
            },
            Kind::Points => {
                let point = |pair: &str| {
                    let (x, y) = pair.split_once(',')?;
                    Some(format!(
                        "{},{}",
                        within(x, -FAR, FAR)? as f32,
                        within(y, -FAR, FAR)? as f32
                    ))
                };
                let points: Option<Vec<_>> = value.split_whitespace().map(point).collect();
                points
                    .map(|points| points.join(" "))
                    .ok_or("pairs of numbers, such as 0,0 8,4".into())
            }
            Kind::Whole(min, max) => match within(value, min, max) {
                Some(number) if number.fract() == 0.0 => Ok((number as i64).to_string()),
                _ => Err(format!("a whole number from {min} to {max}")),
            },
            Kind::Number(min, max) => match within(value, min, max) {
                Some(_) => Ok(value.to_owned()),
                None => Err(format!("a number from {min} to {max}")),
            },
            Kind::Word(words) => Some(text::fold(value))
                .filter(|word| words.contains(&word.as_str()))
                .ok_or_else(|| format!("one of: {}", words.join(", "))),
        }
    }
}
