//! `critterball play`

use super::{BadUsage, MatchOptions, PendingFile, files, options};
use crate::game::{self, MAX_PEOPLE, Opening, Session};
use crate::model::Team;
use crate::text;
use clap::Args;
use std::path::PathBuf;

#[derive(Args, Debug)]
pub struct Options {
    #[command(flatten)]
    game: MatchOptions,
    /// Each person's side, or none. The first two share the keyboard and the rest take pads
    /// [default: one, at home]
    #[arg(long, value_name = "SIDE[,SIDE...]", value_parser = sides, help_heading = "Window")]
    people: Option<Sides>,
    /// Seat nobody: the same as --people none
    #[arg(long, conflicts_with = "people", help_heading = "Window")]
    watch: bool,
    /// Open the overlay and tuning panel, as F1 does
    #[arg(long, help_heading = "Window")]
    bench: bool,
    /// Let a tie stand, as `sim` does, instead of playing for a golden goal
    #[arg(long, help_heading = "Window")]
    allow_draw: bool,
    /// Save the match for `critterball replay`
    #[arg(long, value_name = "FILE", help_heading = "Window")]
    record: Option<PathBuf>,
}

#[derive(Clone, Debug)]
struct Sides(Vec<Team>);

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut request = options.game.request();
    request.rules.golden_goal = !options.allow_draw;
    let sides = match &options.people {
        Some(Sides(sides)) => sides.clone(),
        None if options.watch => Vec::new(),
        None => vec![if request.teams.home.size > 0 { Team::Home } else { Team::Away }],
    };
    let first_away = request.teams.home.size;
    let mut seats = Vec::new();
    for side in sides {
        let team = &mut request.teams[side];
        if team.people == team.size {
            let (name, size) = (side.name(), team.size);
            return Err(BadUsage(format!(
                "--people seats more at {name} than its {size} players; raise --size"
            ))
            .into());
        }
        let id = team.people + if side == Team::Away { first_away } else { 0 };
        seats.push(crate::model::FighterId(id as u8));
        team.people += 1;
    }
    let loaded = options::load(&request)?;
    files::keep_apart(&options.record, &loaded.files)?;
    let session = Session::requested(request, loaded, options.game.seed)?.seated_in_order(seats);
    let record = options.record.as_deref().map(PendingFile::create).transpose()?;
    game::open(Opening::Match { session: Box::new(session), record, bench: options.bench })
}

fn sides(typed: &str) -> Result<Sides, String> {
    if text::fold(typed) == "none" {
        return Ok(Sides(Vec::new()));
    }
    let side = |word| Team::BOTH.into_iter().find(|team| team.name() == text::fold(word));
    let sides: Option<Vec<Team>> = typed.split(',').map(side).collect();
    let expected = || format!("expected none, or up to {MAX_PEOPLE} sides such as home,home,away");
    sides.filter(|sides| sides.len() <= MAX_PEOPLE).map(Sides).ok_or_else(expected)
}
