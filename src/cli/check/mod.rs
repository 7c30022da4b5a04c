//! `critterball check`

mod cast;
mod level;
mod line_up;
mod subject;

use super::output;
use anyhow::bail;
use clap::Args;
use std::fmt::Display;
use subject::{Kind, Subject};

#[derive(Args, Debug)]
pub struct Options {
    /// Levels, profiles, characters and set plays: files, folders of them, or built-in names
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<String>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Leave out the tables of who goes where
    #[arg(long, short)]
    quiet: bool,
}

/// What checking one file showed.
#[derive(Default)]
struct Verdict {
    /// What the file is, in a few words, if it could be read.
    summary: Option<String>,
    details: Vec<String>,
    errors: Vec<String>,
    warnings: Vec<String>,
}

impl Verdict {
    fn fail(&mut self, error: impl Display) {
        self.errors.extend(error.to_string().lines().map(str::to_owned));
    }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let subjects: Vec<Subject> =
        options.paths.iter().flat_map(|path| subject::find(path)).collect();
    let (mut checked, mut failed) = (0, 0);
    for Subject { name, kind } in &subjects {
        let mut verdict = Verdict::default();
        match kind {
            Kind::Level => level::check(name, &mut verdict),
            Kind::Profile => cast::profile(name, &mut verdict),
            Kind::Character => cast::character(name, &mut verdict),
            Kind::Playbook => cast::playbook(name, &mut verdict),
            Kind::Weapon(json) => cast::weapon(name, json, &mut verdict),
            Kind::Unusable(cause) => verdict.fail(format_args!("{name}: {cause}")),
            Kind::Foreign => {
                output::print(format_args!("{name}: skipped (not a level, profile or character)"))?;
                continue;
            }
        }
        let fails = !verdict.errors.is_empty() || options.strict && !verdict.warnings.is_empty();
        checked += 1;
        failed += usize::from(fails);
        show(name, &verdict, fails, options.quiet)?;
    }
    if failed > 0 {
        bail!("{failed} of {} failed the check", counted(checked, "file"));
    }
    Ok(())
}

fn show(name: &str, verdict: &Verdict, fails: bool, quiet: bool) -> anyhow::Result<()> {
    let counts = [(verdict.errors.len(), "error"), (verdict.warnings.len(), "warning")];
    let counts = counts.into_iter().filter(|&(count, _)| count > 0);
    let counts: String =
        counts.map(|(count, what)| format!(", {}", counted(count, what))).collect();
    let summary =
        verdict.summary.as_ref().map(|summary| format!(" ({summary})")).unwrap_or_default();
    output::print(format_args!(
        "{name}: {}{counts}{summary}",
        if fails { "failed" } else { "ok" }
    ))?;
    if !quiet && !verdict.details.is_empty() {
        output::print(format_args!("\n{}\n", verdict.details.join("\n\n")))?;
    }
    // Last, so that they are what stays on the screen.
    verdict.warnings.iter().for_each(output::warn);
    verdict.errors.iter().for_each(|error| output::note(format_args!("error: {error}")));
    Ok(())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
