//! A team's scheme, wherever it was drawn: for the team, for its rivals, or in another map.

use super::placement::{mirrored, standing};
use super::{Level, LevelError, Point, built_in_names};
use crate::model::Team;
use crate::text;
use std::path::{Path, PathBuf};

/// The points that one team plays.
#[derive(Clone, Debug)]
pub struct Scheme {
    /// In the order of [`Arena::sport_points`](crate::model::Arena::sport_points).
    pub points: Vec<Point>,
    /// The files of the other map that they came from, if they did.
    pub files: Vec<PathBuf>,
}

impl Level {
    /// The scheme that `team` plays when asked for `wanted`, or else its first.
    ///
    /// A scheme drawn only for the rivals is mirrored. `MAP` or `MAP:NAME` takes the points of
    /// another map with the same pitch, such as an earlier save of this one.
    pub fn scheme(&self, team: Team, wanted: Option<&str>) -> Result<Scheme, LevelError> {
        let refusal = match self.own_scheme(team, wanted) {
            Ok(points) => return Ok(Scheme { points, files: Vec::new() }),
            Err(refusal) => refusal,
        };
        let (map, name) = wanted.and_then(map_and_name).ok_or(refusal)?;
        let other = Level::load(map)?;
        let (ours, theirs) = (&self.ground, &other.ground);
        if (ours.view, ours.pitch, ours.forwards(team))
            != (theirs.view, theirs.pitch, theirs.forwards(team))
        {
            let message = format!(
                "its scheme does not fit {}: the two need the same view, pitch and ends",
                self.path.display()
            );
            return Err(LevelError::single(&other.path, message));
        }
        let mut points = other.own_scheme(team, name)?;
        points.iter_mut().for_each(|point| self.settle(point));
        Ok(Scheme { points, files: other.files })
    }

    fn own_scheme(&self, team: Team, wanted: Option<&str>) -> Result<Vec<Point>, LevelError> {
        let refusal = match self.points(team, wanted) {
            Ok(points) => return Ok(points.into_iter().cloned().collect()),
            Err(refusal) => refusal,
        };
        let rivals = self.points(team.other(), wanted).map_err(|_| refusal)?;
        let reflected = rivals.into_iter().filter(|point| point.scheme.is_some()).map(|point| {
            let mut point = Point { team, mirrored: true, ..point.clone() };
            let zone = &mut point.point.zone;
            zone.centre = mirrored(&self.ground, zone.centre.extend(0.0)).truncate();
            zone.axis = zone.mirrored(0.0).axis;
            self.settle(&mut point);
            point
        });
        let always = self.all_points().iter().filter(|p| p.team == team && p.scheme.is_none());
        let mut points: Vec<_> = always.cloned().chain(reflected).collect();
        points.sort_by_key(|point| point.origin.object);
        Ok(points)
    }

    /// Stands a point that was drawn elsewhere on this level's platforms.
    fn settle(&self, Point { point, .. }: &mut Point) {
        point.floor = standing(&self.ground, point.zone.centre.extend(point.floor)).z;
    }
}

fn map_and_name(wanted: &str) -> Option<(&str, Option<&str>)> {
    let is_map = |map: &str| {
        built_in_names().contains(&text::fold(map).as_str()) || Path::new(map).is_file()
    };
    if is_map(wanted) {
        return Some((wanted, None));
    }
    wanted.rsplit_once(':').filter(|(map, _)| is_map(map)).map(|(map, name)| (map, Some(name)))
}
