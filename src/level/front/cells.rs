//! Tile layer data. The crate inflates it without limit, and panics later if it is short.

use super::element::Element;
use base64::Engine;
use std::io::{self, Read};
use tiled::ChunkData;

const BYTES_PER_CELL: u64 = 4;

/// Rewrites a `data` element in Tiled's one-element-a-cell format as CSV.
pub(super) fn from_elements(data: &mut Element) {
    fn join(holder: &mut Element) {
        let cells: Vec<_> =
            holder.named("tile").map(|tile| tile.get("gid").unwrap_or("0")).collect();
        holder.text = cells.join(",");
    }
    join(data);
    data.children.iter_mut().for_each(join);
    data.set("encoding", "csv");
}

/// The cells that a layer or chunk declares.
pub(super) fn area(holder: &Element) -> u64 {
    holder.number::<u64>("width").unwrap_or(0) * holder.number::<u64>("height").unwrap_or(0)
}

/// The cells that the crate sets aside for a chunk: every block of its own that the chunk touches.
pub(super) fn footprint(chunk: &Element) -> u64 {
    let reach = |start: &str, length: &str, block: u32| {
        let lead = chunk.number::<i64>(start).unwrap_or(0).rem_euclid(block.into()) as u64;
        (lead + chunk.number::<u64>(length).unwrap_or(0)).max(1).next_multiple_of(block.into())
    };
    reach("x", "width", ChunkData::WIDTH) * reach("y", "height", ChunkData::HEIGHT)
}

/// Checks that `text`, stored as the element `data` says, holds exactly `expected` cells.
pub(super) fn verify(text: &mut String, data: &Element, expected: u64) -> Result<(), String> {
    let found = if data.get("encoding") == Some("csv") {
        let count = |count, cell: &str| cell.trim().parse::<u32>().map(|_| count + 1);
        text.split(',').try_fold(0, count).map_err(|error| error.to_string())
    } else {
        text.retain(|c| !c.is_ascii_whitespace());
        inflated_cells(text, data.get("compression"), expected).map_err(|error| error.to_string())
    };
    match found {
        Ok(found) if found == expected => Ok(()),
        Ok(found) if found < expected => Err(format!("it holds {found} of its {expected} cells")),
        Ok(_) => Err(format!("it holds more than its {expected} cells")),
        Err(cause) => Err(cause),
    }
}

/// Counts cells, stopping just past `expected`.
fn inflated_cells(base64: &str, compression: Option<&str>, expected: u64) -> io::Result<u64> {
    let packed = base64::prelude::BASE64_STANDARD.decode(base64).map_err(io::Error::other)?;
    let packed = packed.as_slice();
    let reader: Box<dyn Read> = match compression {
        Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(packed)),
        Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        Some(_) => Box::new(zstd::Decoder::with_buffer(packed)?),
        None => Box::new(packed),
    };
    let bytes = io::copy(&mut reader.take((expected + 1) * BYTES_PER_CELL), &mut io::sink())?;
    Ok(bytes / BYTES_PER_CELL)
}
