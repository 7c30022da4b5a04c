//! `critterball params`

use super::output::{self, table};
use super::page::Section;
use crate::analysis::statistics;
use crate::profile::{self, Company, GROUPS, Key, Param, SWITCHES};
use clap::Args;
use serde::Serialize;
use std::path::{Path, PathBuf};

#[derive(Args, Debug)]
#[group(multiple = false)]
pub struct Options {
    /// Print the numeric parameters as JSON
    #[arg(long)]
    json: bool,
    /// Print the JSON Schema of a profile file
    #[arg(long)]
    schema: bool,
    /// Write the tables into this page's parameters section
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
}

#[derive(Serialize)]
struct Entry {
    key: &'static str,
    min: f32,
    max: f32,
    default: f32,
    statistic: &'static str,
    direction: profile::Direction,
    unit: &'static str,
    meaning: &'static str,
    sport: crate::model::Sport,
    /// A built-in level on which the effect shows.
    level: &'static str,
    /// Whether it shows only beside a person, such as the one of `sim --beginner`.
    needs_person: bool,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    if let Some(page) = &options.page {
        return write_page(page);
    }
    if options.schema {
        return output::print_json(&profile::schema());
    }
    if !options.json {
        return output::print(reference());
    }
    let entry = |param: &Param| {
        let &Param { key, min, max, default, statistic, direction, meaning, .. } = param;
        let (unit, sport) = (param.unit.name(), param.stage.sport);
        let (level, needs_person) = (param.stage.level(), param.stage.company == Company::Person);
        Entry {
            key,
            min,
            max,
            default,
            statistic,
            direction,
            unit,
            meaning,
            sport,
            level,
            needs_person,
        }
    };
    output::print_json(&profile::params().map(entry).collect::<Vec<_>>())
}

pub fn write_page(page: &Path) -> anyhow::Result<()> {
    Section::open(page, "parameters")?.replace(&reference())
}

/// Every key, a table for each group, and then the statistics.
fn reference() -> String {
    let groups = GROUPS.iter().map(|group| {
        let rows = group.params.iter().map(|param| {
            vec![
                param.key.to_owned(),
                param.default.to_string(),
                format!("{} to {}", param.min, param.max),
                param.unit.name().to_owned(),
                param.meaning.to_owned(),
                format!("{} {}", param.statistic, param.direction.name()),
            ]
        });
        let table = table(&["Key", ">Default", "Range", "Unit", "Meaning", "Moves"], rows);
        format!("### {}\n\n{}\n\n{table}", group.name, group.about)
    });
    let switches =
        SWITCHES.iter().map(|s| vec![s.key.into(), s.words.join(", "), s.meaning.into()]);
    let switches = table(&["Key", "Values, default first", "Meaning"], switches);
    let lists = Key::all().filter(|key| matches!(key, Key::Strikes(_)));
    let lists =
        table(&["Key", "Meaning"], lists.map(|k| vec![k.name().into(), k.meaning().into()]));
    let statistics = statistics().into_iter().map(|(name, about)| vec![name.into(), about.into()]);
    let statistics = table(&["Statistic", "What it counts"], statistics);
    let rest = [("tactics", switches), ("strike_set", lists), ("Statistics", statistics)]
        .map(|(heading, table)| format!("### {heading}\n\n{table}"));
    groups.chain(rest).collect::<Vec<_>>().join("\n\n")
}
