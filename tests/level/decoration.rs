//! Tile and image layers.

use crate::maps::*;
use critterball::level::{Level, Sprite};
use critterball::math::vec2;

const SHEET: &str = r#"<tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="4" columns="2" margin="1" spacing="2">
    <image source="sheet.png" width="68" height="68"/></tileset>"#;
const TURNED_RIGHT: u32 = 0xa000_0000;

fn decorated(layers: &str, infinite: bool) -> Level {
    let folder = Folder::new();
    folder.write("sheet.png", png(68, 68));
    let map = football("", &format!("{SHEET}{layers}"));
    folder.read(map.replace("<map ", &format!(r#"<map infinite="{infinite}" "#))).unwrap()
}

fn tiles(data: &str) -> String {
    format!(r#"<layer name="grass" width="2" height="2">{data}</layer>"#)
}

fn corners(sprite: &Sprite) -> [[f32; 2]; 4] {
    sprite.corners.map(|corner| corner.to_array())
}

#[test]
fn every_encoding_gives_the_same_sprites() {
    let cells = [0, 4, 1 | TURNED_RIGHT, 99];
    let csv = cells.map(|cell| cell.to_string()).join(",\n");
    let sprites = decorated(&tiles(&format!(r#"<data encoding="csv">{csv}</data>"#)), false)
        .decoration
        .sprites;
    assert_eq!(sprites.len(), 2);
    assert_eq!(
        (sprites[0].source.min, sprites[0].source.max),
        (vec2(35.0, 35.0), vec2(67.0, 67.0))
    );
    assert_eq!(corners(&sprites[0]), [[1.0, 0.0], [2.0, 0.0], [2.0, 1.0], [1.0, 1.0]]);
    assert_eq!(corners(&sprites[1]), [[1.0, 1.0], [1.0, 2.0], [0.0, 2.0], [0.0, 1.0]]);

    let elements = cells
        .map(|cell| if cell == 0 { "<tile/>".into() } else { format!(r#"<tile gid="{cell}"/>"#) })
        .concat();
    for data in ["", "gzip", "zlib", "zstd"]
        .map(|how| packed(&cells, how))
        .into_iter()
        .chain([format!("<data>{elements}</data>")])
    {
        assert_eq!(decorated(&tiles(&data), false).decoration.sprites, sprites, "{data}");
    }
    let chunk =
        format!(r#"<data><chunk x="-2" y="0" width="2" height="2">{elements}</chunk></data>"#);
    assert_eq!(
        decorated(&format!(r#"<group offsetx="64">{}</group>"#, tiles(&chunk)), true)
            .decoration
            .sprites,
        sprites
    );
}

#[test]
fn groups_pass_down_opacity_tint_and_visibility() {
    let image =
        r#"<imagelayer opacity="0.5" offsety="32"><image source="sheet.png"/></imagelayer>"#;
    let layers = format!(
        r##"<group opacity="0.5" tintcolor="#ff0000">{image}</group><group visible="0">{image}</group>"##
    );
    let sprites = decorated(&layers, false).decoration.sprites;
    assert_eq!(sprites.len(), 1);
    assert_eq!((sprites[0].tint, sprites[0].corners[2]), ([255, 0, 0, 64], vec2(2.125, 3.125)));
}

#[test]
fn a_repeating_image_covers_the_map() {
    let layer = r#"<imagelayer repeatx="1" offsetx="100"><image source="sheet.png"/></imagelayer>"#;
    let sprites = decorated(layer, false).decoration.sprites;
    assert!(sprites[0].corners[0].x <= 0.0 && sprites.last().unwrap().corners[1].x >= 46.0);
}

#[test]
fn missing_or_stale_art_is_only_a_warning() {
    let layers = r#"<tileset firstgid="5" source="gone.tsx"/><tileset firstgid="9" source=":/automap-tiles.tsx"/>
        <tileset firstgid="20" name="aged" tilewidth="8" tileheight="8"><image source="sheet.png" width="16" height="16"/></tileset>
        <imagelayer name="sky"><image source="gone.png"/></imagelayer>
        <imagelayer><image format="png" width="1" height="1"><data encoding="base64">AAAA</data></image></imagelayer>"#;
    let level = decorated(&format!("{layers}{}", tiles(&packed(&[5, 9, 1, 0], ""))), false);
    assert_says(
        &warnings(&level),
        &[
            "gone.tsx",
            "layer \"sky\"",
            "gone.png",
            "old format",
            "is now 68 by 68",
            "inside the file",
        ],
    );
    assert_eq!((level.warnings.len(), level.decoration.sprites.len()), (5, 1));
}
