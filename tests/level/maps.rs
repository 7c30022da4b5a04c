//! Small maps written into a scratch folder.

use critterball::level::{Level, LevelError};
use critterball::model::{Arena, PerTeam};
use std::fs;
use std::path::{Path, PathBuf};

/// A 40 by 24 m pitch with its corner at (3, 2), and its goals.
pub const PITCH: &str = r#"<object id="1" type="pitch" x="96" y="64" width="1280" height="768"/>"#;
pub const HOME_GOAL: &str =
    r#"<object id="2" type="goal" x="48" y="352" width="48" height="192"/>"#;
pub const AWAY_GOAL: &str = r#"<object id="3" type="goal" x="1376" y="352" width="48" height="192">
    <properties><property name="team" value="away"/></properties></object>"#;

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/levels").join(name)
}

/// Every file under `folder`, in order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|e| e.unwrap().path()).collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] })
        .collect()
}

pub fn is_map(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "tmx" || extension == "tmj")
}

pub fn map(body: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="46" height="28" tilewidth="32" tileheight="32">{body}</map>"#
    )
}

pub fn layer(objects: &str) -> String {
    format!(r#"<objectgroup name="sport">{objects}</objectgroup>"#)
}

/// The pitch and goals, with `objects` on their layer and `rest` before it.
pub fn football(objects: &str, rest: &str) -> String {
    map(&format!("{rest}{}", layer(&[PITCH, HOME_GOAL, AWAY_GOAL, objects].concat())))
}

/// A `properties` element from `name=value` words.
pub fn properties(pairs: &str) -> String {
    let property = |(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#);
    let list: String =
        pairs.split_whitespace().filter_map(|pair| pair.split_once('=')).map(property).collect();
    format!("<properties>{list}</properties>")
}

/// A point object, placed in metres.
pub fn point(id: u32, class: &str, (x, y): (f32, f32), pairs: &str) -> String {
    let (x, y, properties) = (x * 32.0, y * 32.0, properties(pairs));
    format!(r#"<object id="{id}" type="{class}" x="{x}" y="{y}">{properties}<point/></object>"#)
}

pub struct Folder(tempfile::TempDir);

impl Default for Folder {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Folder {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, map: impl AsRef<[u8]>) -> Result<Level, LevelError> {
        Level::open(&self.write("level.tmx", map))
    }
}

pub fn level(map: &str) -> Level {
    Folder::new().read(map).unwrap_or_else(|error| panic!("{error}"))
}

pub fn arena(level: &Level) -> Arena {
    level.arena(PerTeam::default()).unwrap()
}

pub fn refusal(map: &str) -> String {
    Folder::new().read(map).expect_err("the level should be refused").to_string()
}

pub fn warnings(level: &Level) -> String {
    level.warnings.iter().chain(&level.advice()).map(|warning| format!("{warning}\n")).collect()
}

#[track_caller]
pub fn assert_says(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in: {message}");
    }
}

/// The header of a PNG, which is all that the reader looks at.
pub fn png(width: u32, height: u32) -> Vec<u8> {
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(),
        &width.to_be_bytes(),
        &height.to_be_bytes(),
        &[8, 6, 0, 0, 0],
    ]
    .concat()
}

/// A `data` element holding `cells` in base64.
pub fn packed(cells: &[u32], compression: &str) -> String {
    use base64::Engine;
    use flate2::read::{GzEncoder, ZlibEncoder};
    use std::io::Read;
    let raw: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let (mut bytes, speed) = (Vec::new(), flate2::Compression::fast());
    match compression {
        "gzip" => _ = GzEncoder::new(&raw[..], speed).read_to_end(&mut bytes).unwrap(),
        "zlib" => _ = ZlibEncoder::new(&raw[..], speed).read_to_end(&mut bytes).unwrap(),
        "zstd" => bytes = zstd::encode_all(&raw[..], 1).unwrap(),
        _ => bytes = raw,
    }
    let text = base64::prelude::BASE64_STANDARD.encode(bytes);
    format!("<data encoding=\"base64\" compression=\"{compression}\">\n  {text}\n</data>")
}
