//! The HTML report of `sim` and `compare`.

use super::files::PendingFile;
use super::{figures, options, output};
use crate::analysis::{Comparison, Moment, Report, Summary};
use crate::model::PerTeam;
use crate::runner::{MatchRequest, Plan};

/// A replay starts this many seconds before its moment.
const RUN_UP: u32 = 5;

pub fn write(
    mut file: PendingFile,
    (request, plan): (&MatchRequest, &Plan),
    (summary, comparison): (&Summary, Option<&Comparison>),
    verdict: &str,
) -> anyhow::Result<()> {
    let names = figures::side_names(request);
    let report = Report {
        plan,
        summary,
        comparison,
        title: &figures::title(plan, summary.matches),
        names: PerTeam { home: &names.home, away: &names.away },
        verdict,
        command: &|moment| replay_command(request, plan, moment),
    };
    file.append(report.html().as_bytes())?;
    let done = format!("Report: {}", file.path().display());
    file.commit().map(|()| output::note(done))
}

fn replay_command(request: &MatchRequest, plan: &Plan, moment: &Moment) -> String {
    let request = if moment.swapped { &request.swapped() } else { request };
    let arguments = output::quoted(&options::arguments(request, moment.seed));
    let file = format!("seed-{}.replay", moment.seed);
    let at = (moment.tick / u32::from(plan.setup.tick_hz)).saturating_sub(RUN_UP);
    format!("critterball sim {arguments} --record {file} && critterball replay {file} --at {at}")
}
