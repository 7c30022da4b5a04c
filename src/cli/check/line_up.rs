//! Who goes where at each team size, as tables.

use crate::cli::members::{Member, members};
use crate::cli::output::table;
use crate::level::{Level, Point};
use crate::model::{Arena, MAX_TEAM, Sport, Team, View};

/// One table for each scheme of each team. Away's is left out where it mirrors home's.
pub fn tables(level: &Level, arena: &Arena) -> Vec<String> {
    if arena.sport() == Sport::Brawl {
        return Vec::new();
    }
    if level.all_points().is_empty() {
        return vec![
            "No sport points: at every size, all players of both teams are free halfbacks.".into(),
        ];
    }
    let mut tables = Vec::new();
    for team in Team::BOTH {
        for scheme in level.scheme_choices(team) {
            let points = |team| level.points(team, scheme).ok();
            let shared = points(Team::Home).zip(points(Team::Away)).is_some_and(|(home, away)| {
                home.len() == away.len()
                    && home
                        .iter()
                        .zip(away)
                        .all(|(home, away)| away.mirrored && home.origin == away.origin)
            });
            let whose = match team {
                Team::Home if shared => "home, and away mirrored",
                Team::Away if shared => continue,
                _ => team.name(),
            };
            let scheme = scheme.map(|name| format!(", scheme {name:?}")).unwrap_or_default();
            tables.push(format!(
                "{whose}{scheme}\n{}",
                rows(&points(team).unwrap_or_default(), arena)
            ));
        }
    }
    tables
}

/// A larger team keeps every place of a smaller one, so each size adds one row.
fn rows(points: &[&Point], arena: &Arena) -> String {
    let members = members(points, arena.radius_step, MAX_TEAM);
    let row = |(index, member): (usize, &Member)| {
        let letters: Vec<_> = members[..=index].iter().map(Member::letter).collect();
        let mut row = vec![(index + 1).to_string(), letters.join(" "), member.job().to_owned()];
        match member.point.zip(member.place.zone) {
            None => row.extend(["none".into(), "anywhere".into(), String::new()]),
            Some((point, zone)) => {
                let (centre, radii) = (zone.centre, zone.radii);
                let second = if arena.view == View::Side { point.point.floor } else { centre.y };
                let oval =
                    if radii.x == radii.y { String::new() } else { format!(" by {:.1}", radii.y) };
                row.extend([
                    member.label(),
                    format!("{:.1}, {second:.1}", centre.x),
                    format!("{:.1}{oval}", radii.x),
                ]);
            }
        }
        row
    };
    let at = if arena.view == View::Side { "At x, z" } else { "At x, y" };
    table(
        &[">Size", "Line-up", "Adds a", "Point", at, ">Radius"],
        members.iter().enumerate().map(row),
    )
}
