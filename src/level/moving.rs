//! A new map with some of a level's sport points moved.

use super::drawn::{Outline, Shape};
use super::front::{Edit, Rewrite};
use super::{Level, LevelError, Point};
use crate::math::{Vec2, vec2};
use crate::model::{SportPoint, View, Zone};
use std::path::Path;

/// How a point's object is drawn, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Drawing {
    /// The `x` and `y` in the file.
    pub position: Vec2,
    pub outline: Outline,
}

impl Level {
    /// The text of a map to save at `new_path`, in the same format, in which each of these points
    /// has the given zone. All else is kept, and files that it refers to are found from there.
    ///
    /// A point drawn for both teams is one object, so moving either team's moves both. Only an
    /// ellipse can become an oval, and none is turned.
    pub fn with_points_moved(
        &self,
        moves: &[(&Point, Zone)],
        new_path: &Path,
    ) -> Result<String, LevelError> {
        let fail = |cause: String| LevelError::single(&self.path, cause);
        let edits: Vec<_> = moves.iter().map(|(point, zone)| self.edit(point, zone)).collect();
        let bytes = self.shelf.clone().read(&self.path).map_err(fail)?;
        let rewrite =
            |edits| Rewrite { edits, from: &self.path, to: new_path }.apply(&bytes).map_err(fail);
        let read = |text: &str| Level::read(super::Files::with_unsaved(new_path, text), new_path);

        let text = rewrite(&edits)?;
        let copy = read(&text)?;
        let (before, after) = (self.schemes.all(), copy.schemes.all());
        let as_asked = |(old, new): (&Point, &Point)| {
            let moved = moves
                .iter()
                .any(|(point, _)| point.drawing == old.drawing && point.origin == old.origin);
            let kept = if moved { &new.point } else { &old.point };
            let expected = SportPoint { zone: kept.zone, floor: kept.floor, ..old.point.clone() };
            (old.team, expected) == (new.team, new.point.clone())
        };
        if copy.ground != self.ground
            || before.len() != after.len()
            || !before.iter().zip(after).all(as_asked)
        {
            return Err(fail(format!(
                "a copy at {} would not play the same, since other project defaults apply there, the map has changed or two objects share an id. Write it beside the original",
                new_path.display()
            )));
        }
        Ok(text)
    }

    fn edit(&self, point: &Point, zone: &Zone) -> Edit {
        let (old, Drawing { position, outline }) = (point.point.zone, point.drawing);
        let across = if self.frame.view == View::Side { 0.0 } else { 1.0 };
        let shift =
            (zone.centre - old.centre) * vec2(if point.mirrored { -1.0 } else { 1.0 }, across);
        let mut position = position + shift * self.frame.pixels_per_metre;
        let id = point.origin.object.unwrap_or_default();
        let rounded = |number: f32| (f64::from(number) * 1000.0).round() / 1000.0;
        let mut edit = Edit { id, attributes: Vec::new(), radius: None };
        if outline.shape == Shape::Ellipse {
            let growth = zone.radii / old.radii;
            let size = outline.size
                * match self.frame.view {
                    View::Side => Vec2::splat(growth.x),
                    View::Arena if outline.axis.x == 0.0 => vec2(growth.y, growth.x),
                    View::Arena => growth,
                };
            position -= outline.axis.rotate(size - outline.size) / 2.0;
            edit.attributes = vec![("width", rounded(size.x)), ("height", rounded(size.y))];
        } else {
            edit.radius = Some(rounded(zone.radius()));
        }
        edit.attributes.extend([("x", rounded(position.x)), ("y", rounded(position.y))]);
        edit
    }
}
