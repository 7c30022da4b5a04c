use super::{Dial, Subject};
use crate::level::Point;
use crate::math::{Metres, Rect};
use crate::model::{Team, View, Zone};
use crate::motion::{Physics, Scenery};
use crate::runner::Plan;
use std::sync::Arc;

/// A point stays this far inside the pitch.
const EDGE: Metres = 1.0;
const SMALLEST_RADIUS: Metres = 2.0;
/// As a share of the pitch's length. A larger point would hardly be one.
const LARGEST_RADIUS: f32 = 0.3;

/// The places and radii of home's sport points. Each has the dials `point.ID.x`, `point.ID.y`
/// and `point.ID.radius`, after its object's id.
#[derive(Clone, Debug)]
pub struct SchemeSubject {
    /// The points that somebody takes, with their positions in the scheme.
    points: Vec<(usize, Zone)>,
    dials: Vec<Dial>,
    view: View,
    scenery: Scenery,
}

impl SchemeSubject {
    /// The points that home's players take in `plan`. `drawn` is home's scheme in the level.
    pub fn new(plan: &Plan, drawn: &[&Point]) -> Self {
        let (arena, places) = (&plan.setup.arena, plan.places());
        let taken =
            |index| plan.side(Team::Home).any(|(id, _)| places[id.index()].point == Some(index));
        let Rect { min, max } = arena.pitch.grown(-EDGE);
        let largest = LARGEST_RADIUS * arena.pitch.size().x;
        let (mut points, mut dials) = (Vec::new(), Vec::new());
        for (index, point) in drawn.iter().enumerate().filter(|&(index, _)| taken(index)) {
            let zone = point.point.zone;
            let dial = |part, start: f32, min: f32, max: f32| Dial {
                key: format!("point.{}.{part}", point.origin.object.unwrap_or_default()),
                start,
                min: min.min(start),
                max: max.max(start),
                parts: 10.0,
            };
            points.push((index, zone));
            dials.push(dial("x", zone.centre.x, min.x, max.x));
            dials.push(dial("radius", zone.radius(), SMALLEST_RADIUS, largest));
            dials.extend(
                (arena.view == View::Arena).then(|| dial("y", zone.centre.y, min.y, max.y)),
            );
        }
        Self { points, dials, view: arena.view, scenery: Physics::new(&plan.setup).scenery }
    }

    /// Each tuned point's position in the scheme, and its zone when moved by `shifts`.
    pub fn zones(&self, shifts: &[f64]) -> Vec<(usize, Zone)> {
        let mut values = self.dials.iter().zip(shifts).map(|(dial, &shift)| dial.moved(shift));
        let mut next = || values.next().expect("there is a shift for each dial");
        let moved = |&(index, mut zone): &(usize, Zone)| {
            zone.centre.x = next();
            zone.radii *= next() / zone.radius();
            if self.view == View::Arena {
                zone.centre.y = next();
            }
            (index, zone)
        };
        self.points.iter().map(moved).collect()
    }
}

impl Subject for SchemeSubject {
    fn dials(&self) -> &[Dial] {
        &self.dials
    }

    fn applied(&self, plan: &Plan, shifts: &[f64]) -> Plan {
        let mut plan = plan.clone();
        let arena = &mut Arc::make_mut(&mut plan.setup).arena;
        for (index, zone) in self.zones(shifts) {
            let point = &mut arena.sport_points.home[index];
            if zone.centre != point.zone.centre {
                let above = if self.view == View::Arena { arena.ceiling } else { point.floor };
                point.floor = self.scenery.floor_under(zone.centre.extend(above));
            }
            point.zone = zone;
        }
        plan
    }
}
