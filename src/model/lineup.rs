use super::{SportPoint, Zone};
use crate::math::Metres;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A player's job, which picks their strike set and profile overlay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Finishes attacks.
    Forward,
    /// Guards the team's own end.
    Defender,
    /// Links the two.
    #[default]
    Halfback,
}

impl Role {
    /// Every role.
    pub const ALL: [Role; 3] = [Role::Forward, Role::Defender, Role::Halfback];

    /// The role's word in files and output.
    pub fn name(self) -> &'static str {
        match self {
            Role::Forward => "forward",
            Role::Defender => "defender",
            Role::Halfback => "halfback",
        }
    }
}

/// What a team's scheme gives one member. The default is the free halfback.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The member's role.
    pub role: Role,
    /// Whether the member keeps goal.
    pub keeper: bool,
    /// Where the member plays, widened for each earlier holder. `None` is anywhere.
    pub zone: Option<Zone>,
    /// The point's position in the team's scheme.
    pub point: Option<usize>,
    /// How many members took the same place earlier.
    pub round: usize,
}

/// The place of each member of a team, given whether each is a person.
///
/// A round is a free halfback and then each point by falling priority; rounds repeat until
/// everyone is placed. All the people together are the first round's halfback.
pub fn line_up(points: &[SportPoint], radius_step: Metres, people: &[bool]) -> Vec<Place> {
    let mut by_priority: Vec<usize> = (0..points.len()).collect();
    by_priority.sort_by_key(|&index| Reverse(points[index].priority));
    let place = |turn: usize| {
        let (round, step) = (turn / (points.len() + 1), turn % (points.len() + 1));
        let Some(&index) = step.checked_sub(1).map(|rank| &by_priority[rank]) else {
            return Place { round, ..Place::default() };
        };
        let point = &points[index];
        Place {
            role: if point.keeper { Role::Defender } else { point.role },
            keeper: point.keeper && round == 0,
            zone: Some(point.zone.grown(radius_step * round as f32)),
            point: Some(index),
            round,
        }
    };
    let mut bots = (usize::from(people.contains(&true))..).map(place);
    people
        .iter()
        .map(|&person| if person { None } else { bots.next() }.unwrap_or_default())
        .collect()
}
