//! `critterball evidence`

use super::filter;
use super::output::{self, table};
use super::page::Section;
use super::progress::{Jobs, match_count};
use crate::analysis::wording::{figure, interval};
use crate::analysis::{Evidence, Trial, Workers};
use crate::profile::{Param, params};
use anyhow::ensure;
use clap::Args;
use serde_json::json;
use std::path::PathBuf;

const HEADER: [&str; 9] = [
    "Parameter",
    "Level",
    "Statistic",
    "Should go",
    ">At lowest",
    ">At highest",
    ">Effect (99% interval)",
    ">Pairs",
    "Verdict",
];

#[derive(Args, Debug)]
pub struct Options {
    /// Parameters or groups, such as defence or ball.lob_bias [default: all]
    #[arg(value_name = "KEY")]
    only: Vec<String>,
    /// Seeds on which to play both values
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = match_count())]
    pairs: u64,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Play on this level instead of each parameter's own
    #[arg(long)]
    level: Option<String>,
    /// Only check that each parameter changes the match at all
    #[arg(long, conflicts_with_all = ["pairs", "page", "json"])]
    quick: bool,
    /// Write the rows into this page's evidence section, keep its other rows, and refresh its parameters section
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let keys = || params().map(|param| param.key);
    filter::check(&options.only, keys().map(|key| -> &str { key }))?;
    let page = options.page.as_deref().map(|page| Section::open(page, "evidence")).transpose()?;
    options.page.as_deref().map_or(Ok(()), super::params::write_page)?;
    let chosen: Vec<_> = params().filter(|param| filter::wants(&options.only, param.key)).collect();
    let (workers, bar) = options.jobs.start(2 * options.pairs * chosen.len() as u64)?;
    if options.quick {
        bar.finish_and_clear();
        return quick(options, &chosen, &workers);
    }
    let mut found = Vec::new();
    for &param in &chosen {
        bar.set_message(param.key);
        let trial = Trial::new(param, options.level.as_deref())?;
        found.push((trial.run(&workers, options.seed, options.pairs)?, trial.level().to_owned()));
    }
    bar.finish_and_clear();

    let rows: Vec<_> = found.iter().map(|(evidence, level)| row(evidence, level)).collect();
    if let Some(page) = page {
        page.merge_table(&HEADER, keys(), &rows)?;
    }
    if options.json {
        output::print_json(&found.iter().map(|(e, level)| entry(e, level)).collect::<Vec<_>>())?;
    } else {
        output::print(table(&HEADER, rows))?;
    }
    let unproven = found.iter().filter(|(e, _)| e.direction() != Some(e.param.direction)).count();
    ensure!(unproven == 0, "{unproven} of {} parameters are not proven", found.len());
    Ok(())
}

fn quick(options: &Options, chosen: &[&'static Param], workers: &Workers) -> anyhow::Result<()> {
    let connected = |index: u64| {
        let param = chosen[index as usize];
        let trial = Trial::new(param, options.level.as_deref());
        workers.carry_on().map(|()| (param.key, trial.map(|t| t.is_connected(options.seed))))
    };
    let mut dead = Vec::new();
    workers.in_order(chosen.len() as u64, connected, |(key, connected)| {
        dead.extend((!connected?).then_some(key));
        anyhow::Ok(())
    })?;
    ensure!(dead.is_empty(), "these parameters change nothing: {}", dead.join(", "));
    output::print(format_args!("All {} parameters change the match.", chosen.len()))
}

fn verdict(evidence: &Evidence) -> &'static str {
    match evidence.direction() {
        Some(direction) if direction == evidence.param.direction => "proven",
        Some(_) => "WRONG WAY",
        None if evidence.differences.count() == 0 => "NEVER SEEN",
        None => "UNPROVEN",
    }
}

fn row(evidence: &Evidence, level: &str) -> Vec<String> {
    let &Param { key, statistic, direction, .. } = evidence.param;
    vec![
        key.to_owned(),
        level.to_owned(),
        statistic.to_owned(),
        direction.name().to_owned(),
        figure(statistic, evidence.low.mean()),
        figure(statistic, evidence.high.mean()),
        interval(statistic, evidence.effect()),
        evidence.differences.count().to_string(),
        verdict(evidence).to_owned(),
    ]
}

fn entry(evidence: &Evidence, level: &str) -> serde_json::Value {
    json!({
        "key": evidence.param.key,
        "level": level,
        "statistic": evidence.param.statistic,
        "direction": evidence.param.direction,
        "at_min": evidence.low.mean(),
        "at_max": evidence.high.mean(),
        "effect": evidence.effect(),
        "pairs": evidence.differences.count(),
        "proven": evidence.direction() == Some(evidence.param.direction),
    })
}
