//! Everything that stands in front of the `tiled` crate.

use super::files::Files;
use super::problem::{Origin, Report};
use std::cell::RefCell;
use std::io;
use std::path::Path;

/// A map as the `tiled` crate read it.
pub(super) struct Source {
    pub map: tiled::Map,
}

pub(super) fn read(path: &Path, files: &mut Files, report: &mut Report) -> Option<Source> {
    let files = RefCell::new(files);
    let reader =
        |path: &Path| files.borrow_mut().read(path).map(io::Cursor::new).map_err(io::Error::other);
    let map = tiled::Loader::with_reader(reader).load_tmx_map(path);
    map.map(|map| Source { map })
        .map_err(|error| report.error(&Origin::MAP, error.to_string()))
        .ok()
}
