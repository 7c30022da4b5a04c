//! Writes that never leave a file half done.

use super::BadUsage;
use crate::profile::{self, Scope, Setting};
use crate::text;
use anyhow::Context;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// Replaces the file at `path` with `bytes`, or else leaves it as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let mut file = PendingFile::create(path)?;
    file.append(bytes)?;
    file.commit()
}

/// Writes `settings` into the profile at `path` and keeps the rest of it as it was typed. If
/// there is no such file, a new one extends `parent`.
pub fn save_profile(
    path: &Path,
    parent: &str,
    scope: Scope,
    settings: &[Setting],
) -> anyhow::Result<()> {
    let name = path.to_string_lossy();
    let old = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => profile::blank_file(parent),
        read => text::decode(&read.with_context(|| format!("cannot read {name}"))?),
    };
    write_atomically(path, profile::edited(&name, &old, scope, settings)?.as_bytes())
}

/// A file that takes its place only when committed. Dropped, it leaves no trace.
#[derive(Debug)]
pub struct PendingFile {
    path: PathBuf,
    writer: BufWriter<File>,
    /// The temporary file and the one that it will replace. A pipe or device has neither.
    swap: Option<(TempPath, PathBuf)>,
}

impl PendingFile {
    /// Starts the file, so that a place that cannot be written shows before any work is done.
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        Self::open(path).with_context(|| cannot_write(path))
    }

    fn open(path: &Path) -> io::Result<Self> {
        let pending = |file, swap| Self { path: path.into(), writer: BufWriter::new(file), swap };
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|about| !about.is_file()) {
            return Ok(pending(File::options().write(true).open(path)?, None));
        }
        if existing.as_ref().is_some_and(|about| about.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        // Through a link, the file that it leads to is replaced.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        // Opened by hand, since a temporary file's usual permissions are for its owner alone.
        let mut builder = tempfile::Builder::new();
        let made = builder.prefix(".critterball-").make_in(folder, |path| File::create_new(path));
        let (file, temporary) = made?.into_parts();
        if let Some(about) = existing {
            file.set_permissions(about.permissions())?;
        }
        Ok(pending(file, Some((temporary, target))))
    }

    /// Where it will go.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds `bytes` at the end.
    pub fn append(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        self.writer.write_all(bytes).with_context(|| cannot_write(&self.path))
    }

    /// Puts the file in its place.
    pub fn commit(self) -> anyhow::Result<()> {
        let Self { path, writer, swap } = self;
        let finish = || -> io::Result<()> {
            let file = writer.into_inner()?;
            if let Some((temporary, target)) = swap {
                file.sync_all()?;
                drop(file);
                temporary.persist(target)?;
            }
            Ok(())
        };
        finish().with_context(|| cannot_write(&path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Refuses `outputs` that would replace one of `inputs`, or each other.
pub(super) fn keep_apart<'a>(
    outputs: impl IntoIterator<Item = &'a PathBuf>,
    inputs: &[PathBuf],
) -> Result<(), BadUsage> {
    let whole = |path: &PathBuf| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let mut taken: Vec<_> = inputs.iter().map(whole).collect();
    for output in outputs.into_iter().filter(|path| path.is_file() || !path.exists()) {
        if taken.contains(&whole(output)) {
            let path = output.display();
            return Err(BadUsage(format!(
                "{path} is already used by this command; write elsewhere"
            )));
        }
        taken.push(whole(output));
    }
    Ok(())
}
