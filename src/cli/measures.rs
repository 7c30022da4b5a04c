//! `critterball measures`

use super::output::{self, table};
use super::page::Section;
use super::progress::{Jobs, match_count};
use crate::analysis::standards::{Grade, grades, scoring_alone};
use crate::analysis::wording::figure;
use crate::analysis::{Extras, Summary, Workers};
use crate::cast;
use crate::level::{Level, built_in_names};
use crate::math::Span;
use crate::model::{MAX_TEAM, PerTeam, Sport};
use crate::runner::MatchRequest;
use anyhow::ensure;
use clap::Args;
use std::path::PathBuf;

const HEADER: [&str; 14] = [
    "Level",
    ">Matches",
    ">Scores",
    ">None",
    ">Own",
    ">Quick",
    ">Crowding",
    ">Discipline",
    ">Involvement",
    ">Passes",
    ">Stalls",
    ">Blows",
    ">Home",
    ">Alone",
];
/// Side bias is judged only over this many matches, since fewer stray out of range by chance.
const ENOUGH_FOR_BIAS: u64 = 1000;
const FAIR: Span = Span::new(0.45, 0.55);
const SURE_ALONE: Span = Span::new(0.95, 1.0);
const SEEDS_ALONE: u64 = 100;

#[derive(Args, Debug)]
pub struct Options {
    /// Football or basketball levels, by name or path [default: all the built-in ones]
    #[arg(value_name = "LEVEL")]
    levels: Vec<String>,
    /// Players a side [default: each level's own team_size]
    #[arg(long, value_name = "N,...", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..=MAX_TEAM as i64))]
    sizes: Vec<u8>,
    /// Matches for each row
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = match_count())]
    matches: u64,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the table into the section of this page that is named by --section
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
    #[arg(long, value_name = "NAME", default_value = "measures", requires = "page")]
    section: String,
    #[command(flatten)]
    jobs: Jobs,
}

/// One row's level and size.
struct Ground {
    level: String,
    name: String,
    sport: Sport,
    size: usize,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let grounds = options.grounds()?;
    let page =
        options.page.as_deref().map(|page| Section::open(page, &options.section)).transpose()?;
    let each = options.matches + SEEDS_ALONE * cast::NAMES.len() as u64;
    let (workers, bar) = options.jobs.start(each * grounds.len() as u64)?;
    let (mut rows, mut missed) = (Vec::new(), 0);
    for ground in &grounds {
        let grades = options.grade(&workers, ground)?;
        missed += grades.iter().filter(|grade| !grade.passes()).count();
        let cells = grades.iter().map(|grade| {
            let number = figure(grade.name, grade.value);
            if grade.passes() { number } else { format!("{number} (!)") }
        });
        let row = [format!("{} {1}v{1}", ground.name, ground.size), options.matches.to_string()];
        rows.push(row.into_iter().chain(cells).collect());
    }
    bar.finish_and_clear();
    let table = table(&HEADER, rows);
    page.map(|page| page.replace(&table)).transpose()?;
    output::print(table)?;
    ensure!(missed == 0, "the figures marked (!) are outside their standards");
    Ok(())
}

impl Options {
    fn grounds(&self) -> anyhow::Result<Vec<Ground>> {
        let built_in: Vec<_> = built_in_names().into_iter().map(String::from).collect();
        let mut grounds = Vec::new();
        for name in if self.levels.is_empty() { &built_in } else { &self.levels } {
            let level = Level::load(name)?;
            let sport = level.arena(PerTeam::default())?.sport();
            if sport == Sport::Brawl {
                ensure!(
                    self.levels.is_empty(),
                    "{name} has no goals or hoops, so no ball play to measure"
                );
                continue;
            }
            let own_size = self.sizes.is_empty().then_some(level.suggested_size);
            let sizes = self.sizes.iter().map(|&size| size.into()).chain(own_size);
            grounds.extend(sizes.map(|size| Ground {
                level: name.clone(),
                name: level.name.clone(),
                sport,
                size,
            }));
        }
        Ok(grounds)
    }

    fn grade(&self, workers: &Workers, ground: &Ground) -> anyhow::Result<Vec<Grade>> {
        let fixture = MatchRequest::new(&ground.level, ground.size).fixture()?;
        let mut summary = Summary::default();
        workers.batch(&fixture, (self.seed, self.matches), Extras::default(), |outcome| {
            summary.add(fixture.plan(), &outcome, false);
            anyhow::Ok(())
        })?;
        let wanted = (self.matches >= ENOUGH_FOR_BIAS).then_some(FAIR);
        let bias = Grade { name: "win_rate", value: summary.results.mean(), wanted };
        let seeds = (self.seed, SEEDS_ALONE);
        let scoring = scoring_alone::<anyhow::Error>(workers, &ground.level, ground.sport, seeds)?;
        let alone = Grade { name: "scoring_share", value: Some(scoring), wanted: Some(SURE_ALONE) };
        Ok(grades(fixture.plan(), &summary).into_iter().chain([bias, alone]).collect())
    }
}
