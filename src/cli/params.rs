//! `critterball params`

use super::output::{self, table};
use super::page::Section;
use crate::profile::{self, GROUPS, Key, Param, SWITCHES};
use clap::Args;
use serde::Serialize;
use std::path::PathBuf;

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
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    if let Some(page) = &options.page {
        return Section::open(page, "parameters")?.replace(&reference());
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
        Entry { key, min, max, default, statistic, direction, unit, meaning, sport }
    };
    output::print_json(&profile::params().map(entry).collect::<Vec<_>>())
}

/// Every key, a table for each group.
fn reference() -> String {
    let groups = GROUPS.iter().map(|group| {
        let rows = group.params.iter().map(|param| {
            vec![
                param.key.to_owned(),
                param.default.to_string(),
                format!("{} to {}", param.min, param.max),
                param.unit.name().to_owned(),
                param.meaning.to_owned(),
            ]
        });
        let table = table(&["Key", ">Default", "Range", "Unit", "Meaning"], rows);
        format!("### {}\n\n{}\n\n{table}", group.name, group.about)
    });
    let switches =
        SWITCHES.iter().map(|s| vec![s.key.into(), s.words.join(", "), s.meaning.into()]);
    let switches = table(&["Key", "Values, default first", "Meaning"], switches);
    let lists = Key::all().filter(|key| matches!(key, Key::Strikes(_)));
    let lists =
        table(&["Key", "Meaning"], lists.map(|k| vec![k.name().into(), k.meaning().into()]));
    let rest = [format!("### tactics\n\n{switches}"), format!("### strike_set\n\n{lists}")];
    groups.chain(rest).collect::<Vec<_>>().join("\n\n")
}
