//! Figures as people read them, in tables and reports alike.

use super::{CONFIDENCE, Estimate, Totals};
use crate::model::{FighterId, Place};
use crate::runner::Plan;

/// The figures that head every table, with their labels.
pub const HEADLINES: [(&str, &str); 16] = [
    ("scores", "Scores a match"),
    ("scoreless", "Matches with none"),
    ("own_goals", "Own goals a match"),
    ("own_goal_share", "Own goals, of scores conceded"),
    ("quick_score_share", "Quick scores, of scores"),
    ("crowding", "Crowding"),
    ("discipline", "Discipline"),
    ("involvement", "Involvement"),
    ("pass_completion", "Pass completion"),
    ("stalls", "Stalls a match"),
    ("blows", "Blows a match"),
    ("knockouts", "Knock-outs a match"),
    ("plays", "Plays a match"),
    ("passes", "Passes a match"),
    ("shots", "Shots a match"),
    ("saves", "Saves a match"),
];

/// The figures shown for each player, with their labels.
pub const PLAYER_COLUMNS: [(&str, &str); 8] = [
    ("scores", "Scores"),
    ("own_goals", "Own goals"),
    ("shots", "Shots"),
    ("plays", "Plays"),
    ("pass_completion", "Pass completion"),
    ("saves", "Saves"),
    ("blows", "Blows"),
    ("discipline", "Discipline"),
];

/// The shares whose names do not end in `_share`.
const SHARES: [&str; 7] = [
    "scoreless",
    "crowding",
    "discipline",
    "involvement",
    "pass_completion",
    "possession",
    "win_rate",
];

/// Whether `name` is one of the [`HEADLINES`].
pub fn is_headline(name: &str) -> bool {
    HEADLINES.iter().any(|&(headline, _)| headline == name)
}

/// `value` to about three figures, as a percentage if `name` is that of a share.
pub fn figure(name: &str, value: Option<f64>) -> String {
    let Some(value) = value.filter(|value| value.is_finite()) else { return "-".to_owned() };
    let text = match value.abs() {
        _ if name.ends_with("_share") || SHARES.contains(&name) => format!("{:.1}%", 100.0 * value),
        100.0.. => format!("{value:.0}"),
        10.0.. => format!("{value:.1}"),
        0.0 | 0.1.. => format!("{value:.2}"),
        _ => format!("{value:.3}"),
    };
    if text.contains(|c| matches!(c, '1'..='9')) { text } else { text.replace('-', "") }
}

/// A [`figure`] and, in brackets, its interval.
pub fn interval(name: &str, estimate: Option<Estimate>) -> String {
    let show = |value| figure(name, Some(value));
    match estimate {
        Some(Estimate { value, low, high }) if high.is_finite() => {
            format!("{} ({} to {})", show(value), show(low), show(high))
        }
        _ => figure(name, estimate.map(|estimate| estimate.value)),
    }
}

/// The [`figure`] called `name`, and the margin of its interval if it has one.
pub fn with_margin(totals: &Totals, name: &str) -> String {
    let estimate = totals.get(name).and_then(|total| total.pooled.estimate(CONFIDENCE));
    let margin = estimate.map(|e| e.high - e.value).filter(|margin| margin.is_normal());
    let margin = margin.map(|margin| format!(" ±{}", figure(name, Some(margin))));
    figure(name, totals.pooled(name)) + &margin.unwrap_or_default()
}

/// Each player's id, character and job, such as `3 boar, keeper`.
pub fn player_names(plan: &Plan) -> Vec<String> {
    let name = |(FighterId(id), place): (FighterId, Place)| {
        let kit = &plan.setup.kits[plan.players[usize::from(id)].kit.index()];
        format!("{id} {}, {}", kit.name, if place.keeper { "keeper" } else { place.role.name() })
    };
    (0..).map(FighterId).zip(plan.places()).map(name).collect()
}
