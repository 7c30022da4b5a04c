//! Goals and hoops.

use super::drawn::{Object, Shape};
use super::frame::{Frame, tidy};
use super::placement::{SLACK, TEAMS, upright_box};
use super::problem::{Origin, Report};
use super::properties::Reader;
use crate::math::{Metres, Span};
use crate::model::{Arena, Goal, Hoop, Mouth, Target, Team, View};

const GOAL_HEIGHT: Metres = 2.4;
const HOOP_HEIGHT: Metres = 3.05;
const HOOP_RADIUS: Metres = 0.7;
/// A ball must fit behind the line, so a thinner goal is deepened.
const SHALLOWEST_GOAL: Metres = 0.8;
/// An opening that the ball can pass.
const NARROWEST: Metres = 0.5;

pub(super) fn goal(
    object: &Object,
    read: &mut Reader,
    frame: &Frame,
    arena: &Arena,
) -> Option<Target> {
    let defended_by = read.choice("team", &TEAMS).unwrap_or_default();
    let height =
        read.number("height", NARROWEST..=arena.ceiling.max(GOAL_HEIGHT)).unwrap_or(GOAL_HEIGHT);
    let drawn = frame.solid(upright_box(object, read)?, height);
    let pitch = arena.pitch;
    let halfway = pitch.centre().x;
    if (drawn.min.x..=drawn.max.x).contains(&halfway) {
        read.error(
            "this goal stands on the halfway line. Play runs left to right: move it to one end",
        );
        return None;
    }
    let (mut line, mut back, end, outwards) = if drawn.min.x > halfway {
        (drawn.min.x, drawn.max.x, pitch.max.x, 1.0)
    } else {
        (drawn.max.x, drawn.min.x, pitch.min.x, -1.0)
    };
    let beyond = |x: Metres| (x - end) * outwards;
    if beyond(line) > 2.0 * SLACK {
        read.error(format!(
            "this goal is {:.1} m beyond the pitch. Move it against the end",
            beyond(line)
        ));
        return None;
    }
    if beyond(line) > -SLACK.min(beyond(back)) {
        (line, back) = (end, back + end - line);
    } else if beyond(back).abs() < SLACK {
        back = end;
    }
    back = tidy(line + outwards * (back - line).abs().max(SHALLOWEST_GOAL));

    let (mut posts, mut heights) =
        (Span::new(drawn.min.y, drawn.max.y), Span::new(drawn.min.z, drawn.max.z));
    match frame.view {
        View::Arena => posts = Span::new(posts.min.max(pitch.min.y), posts.max.min(pitch.max.y)),
        View::Side if heights.min < SLACK => heights.min = 0.0,
        View::Side => {}
    }
    heights.max = heights.max.min(arena.ceiling);
    if posts.size().min(heights.size()) < NARROWEST {
        read.error(format!(
            "less than {NARROWEST} m of this goal's mouth faces the pitch. Move or enlarge it"
        ));
        return None;
    }
    Some(Target { defended_by, mouth: Mouth::Goal(Goal { line, back, posts, heights }) })
}

pub(super) fn hoop(
    object: &Object,
    read: &mut Reader,
    frame: &Frame,
    arena: &Arena,
) -> Option<Target> {
    let defended_by = read.choice("team", &TEAMS).unwrap_or_default();
    let height = read.number("height", 0.5..=19.0).unwrap_or(HOOP_HEIGHT);
    let mut radius = read.number("radius", NARROWEST / 2.0..=10.0).unwrap_or(HOOP_RADIUS);
    let mut centre = frame.place(object.outline.centre);
    if object.outline.shape == Shape::Ellipse {
        let size = object.outline.size;
        radius = frame.length(size.max_element() / 2.0);
        if frame.view == View::Arena && size.min_element() < 0.9 * size.max_element() {
            read.warn("a rim is round, so this oval's longer side is used. Draw a circle");
        }
        if !(NARROWEST / 2.0..=10.0).contains(&radius) {
            read.error(format!("this rim's radius is {radius} m. Draw it from 0.25 to 10 m"));
        }
    }
    if frame.view == View::Arena {
        centre.z = height;
    }
    if !arena.pitch.contains(centre.truncate()) || centre.z <= 0.0 || centre.z >= arena.ceiling {
        read.error("this hoop is outside the pitch. Move it inside");
        return None;
    }
    Some(Target { defended_by, mouth: Mouth::Hoop(Hoop { centre, radius }) })
}

/// Reports whatever keeps the targets from being one of a kind for each team, at opposite ends.
pub(super) fn check_pair(arena: &Arena, origins: &[Origin], report: &mut Report) {
    let kind =
        |target: &Target| if matches!(target.mouth, Mouth::Goal(_)) { "goal" } else { "hoop" };
    let Some(first) = arena.targets.first() else { return };
    let word = kind(first);
    if let Some(odd) = arena.targets.iter().position(|target| kind(target) != word) {
        return report.error(&origins[odd], "the level has both goals and hoops. Keep one kind");
    }
    for team in Team::BOTH {
        let (name, rival) = (team.name(), team.other().name());
        let mut own =
            arena.targets.iter().zip(origins).filter(|(target, _)| target.defended_by == team);
        let Some((_, kept)) = own.next() else {
            let message = format!(
                "{name} has no {word}. Each team needs one: set a {word}'s team to \"{name}\""
            );
            report.error(&Origin::MAP, message);
            continue;
        };
        for (_, extra) in own {
            let id = kept.object.unwrap_or_default();
            let message = format!(
                "{name} already defends a {word}, object {id}. Set this one's team to \"{rival}\" or remove it"
            );
            report.error(extra, message);
        }
    }
    let side = |target: &Target| (target.centre().x - arena.pitch.centre().x).signum();
    if arena.targets.len() == 2 && side(first) == side(&arena.targets[1]) {
        let message = format!(
            "both {word}s are in the same half. Play runs left to right: move one to the other end"
        );
        report.error(&origins[1], message);
    }
}
