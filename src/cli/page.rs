//! Generated sections of Markdown pages, which stand between `<!-- NAME -->` and `<!-- end -->`.

use super::output::table;
use super::write_atomically;
use crate::text;
use anyhow::Context;
use std::path::Path;

const END: &str = "<!-- end -->";

/// A page, cut round one section.
pub struct Section<'a> {
    path: &'a Path,
    name: &'a str,
}

impl<'a> Section<'a> {
    /// Finds the section, so that a wrong page shows before any work is done.
    pub fn open(path: &'a Path, name: &'a str) -> anyhow::Result<Self> {
        let section = Self { path, name };
        section.cut().map(|_| section)
    }

    /// The page before, inside and after the section, as it stands now.
    fn cut(&self) -> anyhow::Result<[String; 3]> {
        let (path, start) = (self.path.display(), format!("<!-- {} -->", self.name));
        let page = text::decode(&std::fs::read(self.path).with_context(|| path.to_string())?);
        let parts = page.split_once(&start).and_then(|(before, rest)| {
            let (inside, after) = rest.split_once(END)?;
            Some([format!("{before}{start}"), inside.to_owned(), format!("{END}{after}")])
        });
        parts.with_context(|| {
            format!("{path}: add the lines `{start}` and `{END}` to mark the place")
        })
    }

    pub fn replace(&self, body: &str) -> anyhow::Result<()> {
        let [before, _, after] = self.cut()?;
        write_atomically(self.path, format!("{before}\n\n{body}\n\n{after}").as_bytes())
    }

    /// Makes the section a table with rows for each of `keys`, which their first cells hold:
    /// those of `fresh`, or else those that are there already.
    pub fn merge_table<'k>(
        &self,
        header: &[&str],
        keys: impl Iterator<Item = &'k str>,
        fresh: &[Vec<String>],
    ) -> anyhow::Result<()> {
        let [_, inside, _] = self.cut()?;
        let cells = |line: &str| -> Vec<String> {
            line.trim().trim_matches('|').split('|').map(|cell| cell.trim().to_owned()).collect()
        };
        let old: Vec<_> =
            inside.lines().map(cells).filter(|row| row.len() == header.len()).collect();
        let rows = keys.flat_map(|key| {
            let source = if fresh.iter().any(|row| row[0] == key) { fresh } else { &old };
            source.iter().filter(move |row| row[0] == key).cloned()
        });
        self.replace(&table(header, rows))
    }
}
