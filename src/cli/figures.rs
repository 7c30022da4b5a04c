//! A batch's figures as tables and as JSON.

use super::output::table;
use crate::analysis::wording::{PLAYER_COLUMNS, interval, player_names, with_margin};
use crate::analysis::{Estimate, Summary, Total, Totals};
use crate::model::{PerTeam, Team};
use crate::runner::{MatchRequest, Plan};
use serde_json::{Value, json};

/// The sport, level, sizes and length of a batch.
pub fn title(plan: &Plan, matches: u64) -> String {
    format!(
        "{} on {}, {}v{}, {matches} {} of {} s",
        plan.setup.arena.sport().name(),
        plan.level,
        plan.size(Team::Home),
        plan.size(Team::Away),
        if matches == 1 { "match" } else { "matches" },
        plan.rules.live_ticks as f32 / f32::from(plan.setup.tick_hz),
    )
}

/// The [`title`], and a line for each side.
pub fn heading(request: &MatchRequest, plan: &Plan, matches: u64) -> String {
    let PerTeam { home, away } = &request.teams;
    format!("{}\nhome: {}\naway: {}", title(plan, matches), home.label(), away.label())
}

/// What to call each side so that the two can be told apart.
pub fn side_names(request: &MatchRequest) -> PerTeam<String> {
    let labels = PerTeam::from_fn(|side| request.teams[side].label());
    match labels.home == labels.away {
        true => PerTeam::from_fn(|side| format!("{} ({})", labels[side], side.name())),
        false => labels,
    }
}

/// Home's wins, draws and losses, and what they come to.
pub fn record(
    summary: &Summary,
    win_rate: Option<Estimate>,
    score_ratio: Option<Estimate>,
) -> String {
    let PerTeam { home, away } = summary.wins;
    format!(
        "Home won {home}, drew {}, lost {away}: win rate {}, score ratio {}",
        summary.matches - home - away,
        interval("win_rate", win_rate),
        interval("score_ratio", score_ratio),
    )
}

/// Each figure of `totals` by name, as `value` gives it.
pub fn by_name<T: serde::Serialize>(totals: &Totals, value: impl Fn(&Total) -> T) -> Value {
    totals.all().iter().map(|total| (total.name, json!(value(total)))).collect()
}

/// Who each player is, with their figures as `value` gives them.
pub fn players_json<T: serde::Serialize>(
    plan: &Plan,
    summary: &Summary,
    value: impl Fn(&Total) -> T,
) -> Value {
    let players = plan.players.iter().zip(plan.places()).zip(&summary.players).enumerate();
    let players = players.map(|(id, ((player, place), totals))| {
        json!({
            "id": id,
            "team": player.team,
            "character": plan.setup.kits[player.kit.index()].name,
            "profile": player.personality.name(),
            "role": place.role,
            "keeper": place.keeper,
            "stats": by_name(totals, &value),
        })
    });
    players.collect()
}

/// A row for each player.
pub fn players_table(plan: &Plan, summary: &Summary) -> String {
    let headings = PLAYER_COLUMNS.map(|(_, label)| format!(">{label}"));
    let header: Vec<&str> =
        ["Team", "Player"].into_iter().chain(headings.iter().map(String::as_str)).collect();
    let rows = plan.players.iter().zip(player_names(plan)).zip(&summary.players);
    let rows = rows.map(|((player, name), totals)| {
        let cell = |(key, _)| with_margin(totals, key);
        [player.team.name().to_owned(), name].into_iter().chain(PLAYER_COLUMNS.map(cell)).collect()
    });
    table(&header, rows)
}
