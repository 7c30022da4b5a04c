//! Everything that stands in front of the `tiled` crate.
//!
//! The crate reads only XML, refuses some files that Tiled writes, misreads others, and trusts
//! every size. So each file is parsed here first, checked against the limits, cut down to the
//! parts that we use, and written out again in the one form that the crate reads correctly.

mod attributes;
mod cells;
mod custom;
mod element;
mod json;
mod limits;
mod prepare;
mod project;
mod rewrite;
mod tileset;
mod xml;

pub(super) use rewrite::{Edit, Rewrite};

use super::files::Files;
use super::problem::{Origin, Report};
use project::Project;
use std::io;
use std::path::Path;

/// A map with everything that it refers to.
pub(super) struct Source {
    /// Paths in it are already joined to their folders.
    pub map: tiled::Map,
    pub project: Project,
}

pub(super) fn read(path: &Path, files: &mut Files, report: &mut Report) -> Option<Source> {
    let source = prepare::map(path, files, report).and_then(|(documents, project)| {
        // Prepared documents refer to each other by position, and the map is the last.
        let reader = |path: &Path| {
            let index = path.to_str().and_then(|index| index.parse::<usize>().ok());
            let document = index.and_then(|index| documents.get(index));
            document.map(|text| text.as_bytes()).ok_or(io::Error::from(io::ErrorKind::NotFound))
        };
        let map =
            tiled::Loader::with_reader(reader).load_tmx_map((documents.len() - 1).to_string());
        Ok(Source { map: map.map_err(|error| error.to_string())?, project })
    });
    source.map_err(|cause| report.error(&Origin::MAP, cause)).ok()
}
