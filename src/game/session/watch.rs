//! Notices when the files behind a match are saved.

use crate::math::Seconds;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A change is reported on the first look that finds it unchanged since the look before, so
/// within two of these, and never while an editor is halfway through writing.
const LOOK_EVERY: Seconds = 0.15;

/// Smaller files are compared by their contents too: some file systems keep time only to the
/// nearest two seconds, and changing a digit keeps the length.
const SMALL: u64 = 64 * 1024;

type Stamp = Option<(SystemTime, u64, Option<Vec<u8>>)>;

/// A few files, looked at a few times a second. Unlike the system's notifications, this follows
/// a path through an editor's save by rename, and works on network drives.
#[derive(Debug, Default)]
pub struct Watch {
    files: Vec<(PathBuf, Stamp)>,
    since_look: Seconds,
    changed: bool,
}

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    let small = metadata.is_file() && metadata.len() <= SMALL;
    let contents = small.then(|| std::fs::read(path).ok()).flatten();
    Some((metadata.modified().ok()?, metadata.len(), contents))
}

impl Watch {
    /// Watches `paths` as well.
    pub fn add(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            if self.files.iter().all(|(known, _)| *known != path) {
                let stamp = stamp(&path);
                self.files.push((path, stamp));
            }
        }
    }

    /// Reports a save at the next look, although no watched file has changed.
    pub fn prompt(&mut self) {
        self.changed = true;
    }

    /// Lets `elapsed` seconds pass. True once after each save.
    pub fn saved(&mut self, elapsed: Seconds) -> bool {
        self.since_look += elapsed;
        if self.since_look < LOOK_EVERY {
            return false;
        }
        self.since_look = 0.0;
        let mut changing = false;
        for (path, known) in &mut self.files {
            let now = stamp(path);
            changing |= *known != now;
            *known = now;
        }
        std::mem::replace(&mut self.changed, changing) && !changing
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_save_by_rename_is_reported_once_within_half_a_second() {
        let folder = tempfile::tempdir().unwrap();
        let (path, temporary) = (folder.path().join("a.json"), folder.path().join("a.tmp"));
        fs::write(&path, "{}").unwrap();
        let mut watch = Watch::default();
        watch.add([path.clone()]);
        let mut reports = |frames| (0..frames).filter(|_| watch.saved(1.0 / 60.0)).count();
        assert_eq!(reports(60), 0);
        fs::write(&temporary, "{ }").unwrap();
        fs::rename(&temporary, &path).unwrap();
        assert_eq!((reports(30), reports(60)), (1, 0));

        let then = path.metadata().unwrap().modified().unwrap();
        fs::write(&path, "[ ]").unwrap();
        fs::File::options().write(true).open(&path).unwrap().set_modified(then).unwrap();
        assert_eq!(reports(30), 1, "the same length at the same time");
    }
}
