//! A team of bots placed on a scheme, as `check` and `preview` show it.

use crate::level::Point;
use crate::math::Metres;
use crate::model::{Place, Role, line_up};

/// One player's place, and the point that gives it.
pub struct Member<'a> {
    pub place: Place,
    pub point: Option<&'a Point>,
}

pub fn members<'a>(points: &[&'a Point], radius_step: Metres, size: usize) -> Vec<Member<'a>> {
    let scheme: Vec<_> = points.iter().map(|point| point.point.clone()).collect();
    let places = line_up(&scheme, radius_step, &vec![false; size]);
    places
        .into_iter()
        .map(|place| Member { place, point: place.point.map(|index| points[index]) })
        .collect()
}

impl Member<'_> {
    pub fn job(&self) -> &'static str {
        if self.place.keeper { "keeper" } else { self.place.role.name() }
    }

    pub fn letter(&self) -> &'static str {
        match self.place.role {
            _ if self.place.keeper => "K",
            Role::Forward => "F",
            Role::Defender => "D",
            Role::Halfback => "H",
        }
    }

    /// How the designer finds the point in Tiled.
    pub fn label(&self) -> String {
        let Some(point) = self.point else { return "no point".into() };
        let id = point.origin.object.unwrap_or_default();
        match printable(&point.name) {
            name if name.is_empty() => format!("object {id}"),
            name => format!("object {id}, {name}"),
        }
    }
}

/// A name from a file, short and without the characters that would steer a terminal or break XML.
pub fn printable(name: &str) -> String {
    name.chars()
        .filter(|c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}'))
        .take(32)
        .collect()
}
