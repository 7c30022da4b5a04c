//! Things in a playable level that its designer probably did not mean.

use super::problem::{Origin, Problem, quoted};
use super::{Level, Point};
use crate::model::{Arena, MAX_TEAM, Role, Team, View};
use std::cmp::Reverse;

impl Level {
    /// Doubts about the level's schemes: unused or tied points, a team with none, a point in a
    /// block, and keepers, forwards or defenders at the wrong end.
    pub fn advice(&self) -> Vec<Problem> {
        let mut found: Vec<Problem> = Vec::new();
        let mut note = |origin: &Origin, message: String| {
            let problem = Problem { file: self.path.clone(), origin: origin.clone(), message };
            // A point in every scheme, or drawn for both teams, is one thing to fix.
            if found.len() < super::problem::MOST_LISTED && !found.contains(&problem) {
                found.push(problem);
            }
        };
        for team in Team::BOTH {
            let has_points = |team| self.schemes.all().iter().any(|point| point.team == team);
            if !has_points(team) && has_points(team.other()) {
                let (name, rival) = (team.name(), team.other().name());
                note(
                    &Origin::MAP,
                    format!(
                        "{name} has no sport points, so all its players are halfbacks. Add some, or set team to \"both\" on {rival}'s"
                    ),
                );
            }
            for scheme in self.scheme_choices(team) {
                let mut points = self.points(team, scheme).unwrap_or_default();
                points.sort_by_key(|point| Reverse(point.point.priority));
                check_order(&points, scheme, &mut note);
            }
        }
        for point in self.schemes.all() {
            if let Some(doubt) = misplaced(point, &self.ground, &self.origins.platforms) {
                note(&point.origin, doubt);
            }
        }
        found
    }

    /// What `team` can play: each named scheme, or `None` alone if the level names none.
    pub fn scheme_choices(&self, team: Team) -> Vec<Option<&str>> {
        let names = self.scheme_names(team);
        if names.is_empty() { vec![None] } else { names.into_iter().map(Some).collect() }
    }
}

/// `points` are one team's scheme, in the order in which they are taken.
fn check_order(points: &[&Point], scheme: Option<&str>, note: &mut impl FnMut(&Origin, String)) {
    let within = scheme.map(|name| format!(" in scheme {}", quoted(name))).unwrap_or_default();
    let id = |point: &Point| point.origin.object.unwrap_or_default();
    let (used, unused) = points.split_at(points.len().min(MAX_TEAM - 1));
    for point in unused {
        note(
            &point.origin,
            format!(
                "no team size uses this point{within}: eleven players fill only ten. Remove it or raise its priority"
            ),
        );
    }
    for tied in used.chunk_by(|a, b| a.point.priority == b.point.priority) {
        for point in &tied[1..] {
            let (priority, first) = (point.point.priority, id(tied[0]));
            note(
                &point.origin,
                format!(
                    "priority {priority} is tied with object {first}, and the lower id is taken first. Give the point that matters more a higher priority"
                ),
            );
        }
    }
    let keepers: Vec<_> = used.iter().filter(|point| point.point.keeper).collect();
    for extra in keepers.iter().skip(1) {
        note(
            &extra.origin,
            format!(
                "the team already has a keeper, object {}. Untick keeper on one",
                id(keepers[0])
            ),
        );
    }
}

fn misplaced(point: &Point, arena: &Arena, platforms: &[Origin]) -> Option<String> {
    let (zone, floor) = (point.point.zone, point.point.floor);
    // How far into the rivals' half it stands.
    let advance = (zone.centre.x - arena.pitch.centre().x) * arena.forwards(point.team);
    let deep = arena.pitch.size().x / 6.0;
    let block = arena.platforms.iter().zip(platforms).find(|(platform, _)| {
        let stands_on =
            platform.bounds.max.z == floor && platform.bounds.footprint().contains(zone.centre);
        stands_on && !platform.one_way && arena.view == View::Arena
    });
    if let Some((_, origin)) = block {
        let id = origin.object.unwrap_or_default();
        return Some(format!(
            "this point is inside a platform, object {id}, so its holder stands on top, {floor} m up. Move it if you meant the floor"
        ));
    }
    let doubt = match point.point.role {
        _ if point.point.keeper && !arena.area(point.team).grown(1.0).contains(zone.centre) => {
            "this keeper point is outside its team's own area"
        }
        _ if point.point.keeper => return None,
        Role::Forward if advance < -deep => "this forward is deep in its team's own half",
        Role::Defender if advance > deep => "this defender is deep in the rivals' half",
        _ => return None,
    };
    Some(format!("{doubt}. Check its team and role, or move it"))
}
