use crate::profile::{MAX_FILE_BYTES, Source, SourceFile};
use crate::text;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Reads profiles from the disk. A path in `extends` starts from the folder of the file that it
/// is written in, and `.json` may be left off.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProfileFiles;

impl Source for ProfileFiles {
    fn read(&self, name: &str, within: Option<&str>) -> Result<Option<SourceFile>, String> {
        let path = match within.and_then(|file| Path::new(file).parent()) {
            // A file that was written on Windows must load anywhere.
            Some(folder) => folder.join(name.replace('\\', "/")),
            None => PathBuf::from(name),
        };
        let candidates = [path.clone(), path.with_added_extension("json")];
        let Some(found) = candidates.iter().find(|path| path.is_file()) else {
            return if path.exists() { Err("it is not a file".to_owned()) } else { Ok(None) };
        };
        read(found).map(Some).map_err(|error| format!("cannot be read: {error}"))
    }
}

fn read(path: &Path) -> io::Result<SourceFile> {
    let mut bytes = Vec::new();
    // Enough past the limit, even in UTF-16, for the parser to refuse it.
    File::open(path)?.take(3 * MAX_FILE_BYTES as u64).read_to_end(&mut bytes)?;
    let whole = path.canonicalize()?;
    let here = std::env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default();
    let name = whole.strip_prefix(here).unwrap_or(&whole).to_string_lossy().into_owned();
    Ok(SourceFile { name, text: text::decode(&bytes) })
}
