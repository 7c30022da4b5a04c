//! Tilesets and images, measured afresh as Tiled does each time it opens a map.

use super::element::Element;
use crate::level::files::{Files, beside};
use std::path::Path;

/// Graphics cards take no larger texture.
const LONGEST_SIDE: usize = 16_384;
const MOST_PIXELS: usize = 8192 * 8192;

/// What stands in for a tileset that cannot be read.
pub(super) fn empty() -> Element {
    let attributes = ["tilewidth", "tileheight", "tilecount", "columns"];
    attributes.into_iter().fold(Element::new("tileset"), |tileset, name| tileset.with(name, 0))
}

/// Fills in what old tilesets lack, and returns a warning for them. The image is already measured.
pub(super) fn complete(tileset: &mut Element) -> Option<String> {
    let old = tileset.get("tilecount").is_none();
    let [width, height, margin, spacing] = ["tilewidth", "tileheight", "margin", "spacing"]
        .map(|name| tileset.number::<u32>(name).unwrap_or(0));
    if width == 0 || height == 0 {
        tileset.children.retain(|child| child.tag != "image");
    }
    let sheet = tileset.named("image").last().and_then(|image| image.number::<u32>("width"));
    let columns =
        sheet.map_or(0, |sheet| (sheet + spacing).saturating_sub(margin) / (width + spacing));
    tileset.set("columns", columns);
    // The crate allocates for every tile counted, and we need only those that the file describes.
    tileset.set("tilecount", 0);
    let name = crate::level::problem::quoted(tileset.get("name").unwrap_or_default());
    old.then(|| format!("the tileset {name} is in an old format. Save it again in Tiled"))
}

/// Gives an image written in `file` its full path and true size, or an empty path if it cannot be
/// drawn. Returns what the designer should know.
pub(super) fn measure(image: &mut Element, file: &Path, files: &mut Files) -> Option<String> {
    let saved = image.number::<usize>("width").zip(image.number::<usize>("height"));
    let path = image.take("source").map(|source| beside(file, &source));
    let (width, height) = saved.unwrap_or_default();
    *image = std::mem::take(image).with("source", "").with("width", width).with("height", height);
    let Some(path) = path else {
        // An image layer with no image yet is nothing to warn of.
        return saved
            .map(|_| "an image stored inside the file is not drawn. Use an image file".into());
    };
    let shown = path.display();
    let (width, height) = match files.image_size(&path) {
        Ok((width, height)) if width.max(height) > LONGEST_SIDE || width * height > MOST_PIXELS => {
            return Some(format!(
                "the image {shown} is not drawn: {width} by {height} pixels is too large. Split it"
            ));
        }
        Ok(size) => size,
        Err(cause) => return Some(format!("the image {shown} is not drawn: {cause}")),
    };
    *image =
        std::mem::take(image).with("source", &shown).with("width", width).with("height", height);
    saved.filter(|&saved| saved != (width, height)).map(|(was_wide, was_high)| {
        format!("the image {shown} was {was_wide} by {was_high} pixels and is now {width} by {height}, so its tiles may have moved. Check it in Tiled and save")
    })
}
