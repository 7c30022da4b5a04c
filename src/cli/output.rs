//! Printing that reports a closed pipe or a full disk instead of panicking.

use anyhow::Context;
use comfy_table::{CellAlignment, Table, presets};
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

/// Writes a result and a line end to standard output.
pub fn print(text: impl Display) -> anyhow::Result<()> {
    to_stdout(|out| write!(out, "{text}"))
}

/// Writes a result to standard output as JSON.
pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    to_stdout(|out| Ok(serde_json::to_writer_pretty(out, value)?))
}

fn to_stdout(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = write(&mut out).and_then(|()| writeln!(out)).and_then(|()| out.flush());
    written.context("cannot write to standard output")
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Writes a warning to standard error.
pub fn warn(text: impl Display) {
    note(format_args!("warning: {text}"));
}

/// `words` as a shell command's arguments, quoted so that names from files stay text.
pub fn quoted(words: &[String]) -> String {
    // Arguments cannot hold a NUL, which is all that quoting refuses.
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}

/// Rows under a header, as Markdown that reads as well in a terminal. Columns whose heading
/// starts with `>` are aligned to the right.
pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN);
    table.set_header(header.iter().map(|heading| heading.trim_start_matches('>')));
    table.add_rows(rows);
    for (column, heading) in table.column_iter_mut().zip(header) {
        if heading.starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.to_string()
}
