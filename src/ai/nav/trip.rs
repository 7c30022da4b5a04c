//! A planned route, and the feedback that keeps a bot on it.

use super::Stride;
use super::chart::{Approaches, Chart};
use super::leap::{Gait, Leap, time_to_land};
use super::links::Link;
use super::table::Leaning;
use super::terrain::{Footing, SOLE};
use crate::math::{Metres, Seconds, Tick, Ticks, Vec2, Vec3};
use crate::motion::{BodyState, Physics};
use arrayvec::ArrayVec;
use std::sync::Arc;

/// A longer route is planned again when these run out.
const MOST_LEGS: usize = 16;
/// How many failures a bot remembers, and for how long.
const MOST_SHUNNED: usize = 4;
const SHUN_FOR: Seconds = 5.0;
/// This near a corner, a bot sets off for the next place even if it cannot yet see it.
const AT_CORNER: Metres = 0.06;
/// A link's start has been reached when it is this near.
const REACHED: Metres = 0.04;
/// This near a link's start, a bot looks for the first moment at which it can leap.
const LOOK_FROM: Metres = 4.0;
/// It looks this often, since every look is a whole rehearsal.
const LOOK_EVERY: Ticks = 4;
/// A body slower than this is standing still, in m/s.
const STILL: f32 = 0.6;

/// One place on a route.
#[derive(Clone, Copy, Debug)]
struct Leg {
    to: Footing,
    /// The link that starts there.
    link: Option<usize>,
}

/// Where a bot was lately stuck or missed a leap.
#[derive(Clone, Copy, Debug)]
struct Shunned {
    place: Vec3,
    radius: Metres,
    since: Tick,
}

/// What a bot knows of itself and the world on one tick.
pub(super) struct Moment<'a> {
    pub chart: &'a Chart,
    pub physics: &'a Physics,
    pub state: BodyState,
    pub tick: Tick,
}

/// The way that a bot is taking.
#[derive(Clone, Debug, Default)]
pub(super) struct Trip {
    legs: ArrayVec<Leg, MOST_LEGS>,
    leap: Option<Leap>,
    /// Whether the next corner has been overrun once.
    creeping: bool,
    shunned: ArrayVec<Shunned, MOST_SHUNNED>,
    /// The ways round those to one patch, kept until another is shunned.
    diversion: Option<(usize, Arc<Approaches>)>,
}

impl Trip {
    pub fn is_planned(&self) -> bool {
        !self.legs.is_empty()
    }

    pub fn is_leaping(&self) -> bool {
        self.leap.is_some()
    }

    /// Whether more than the last straight stretch lies ahead.
    pub fn has_turns(&self) -> bool {
        self.legs.len() > 1
    }

    pub fn places(&self) -> impl Iterator<Item = Vec3> {
        self.legs.iter().map(|leg| leg.to.position)
    }

    #[inline]
    pub fn abandon(&mut self) {
        self.legs.clear();
        (self.leap, self.creeping) = (None, false);
    }

    /// Abandons the route unless the bot is in the middle of a leap.
    pub fn reconsider(&mut self) {
        if !self.leap.is_some_and(|leap| leap.is_committed()) {
            self.abandon();
        }
    }

    /// Abandons the route, and for a while keeps away from waypoints within `radius` of `place`.
    pub fn shun(&mut self, place: Vec3, radius: Metres, since: Tick) {
        if self.shunned.is_full() {
            self.shunned.remove(0);
        }
        self.shunned.push(Shunned { place, radius, since });
        self.diversion = None;
        self.abandon();
    }

    /// Plans the best way that counts as less than `limit`, if there is one.
    pub fn plan(
        &mut self,
        now: &Moment,
        here: &Footing,
        there: &Footing,
        leaning: Leaning,
        limit: Metres,
    ) {
        let chart = now.chart;
        self.shunned
            .retain(|shun| now.tick.abs_diff(shun.since) as f32 * now.physics.dt < SHUN_FOR);
        let shunned = |at: &Footing| {
            self.shunned.iter().any(|shun| {
                (shun.place.z - at.position.z).abs() < SOLE
                    && shun.place.distance(at.position) < shun.radius
            })
        };
        let usual = chart.approaches(there.patch, leaning);
        let spoilt = !self.shunned.is_empty()
            && chart.way_in(usual, here, there, leaning).is_some_and(|(first, _)| {
                chart
                    .follow(usual, first)
                    .any(|(waypoint, _)| shunned(&chart.web.waypoints[waypoint]))
            });
        let fresh = spoilt.then(|| match &self.diversion {
            Some((patch, known)) if *patch == there.patch => known.clone(),
            _ => Arc::new(chart.search(there.patch, leaning, &shunned)),
        });
        if let Some(fresh) = &fresh {
            self.diversion = Some((there.patch, fresh.clone()));
        }
        let table = fresh.as_deref().unwrap_or(usual);
        self.abandon();
        let way_in = chart.way_in(table, here, there, leaning);
        let Some((first, _)) = way_in.filter(|&(_, cost)| cost < limit) else { return };
        let middle = |patch| Leg { to: chart.terrain.middle(patch), link: None };
        let hidden = !chart.terrain.sees(here, &chart.web.waypoints[first]);
        let waypoints =
            chart.follow(table, first).map(|(at, link)| Leg { to: chart.web.waypoints[at], link });
        let route = hidden
            .then(|| middle(here.patch))
            .into_iter()
            .chain(waypoints)
            .chain([middle(there.patch)]);
        self.legs.extend(pulled_taut(route, *here, chart).take(MOST_LEGS));
    }

    /// Carries on with a leap, if one is under way.
    pub fn fly(&mut self, now: &Moment) -> Option<Stride> {
        let leap = self.leap.as_mut()?;
        match leap.outcome(&now.chart.terrain, &now.state, now.physics.dt) {
            None => return Some(leap.stride(&now.chart.body, &now.state)),
            Some(arrived) => {
                self.leap = None;
                let start = self.legs.first_mut()?;
                match start.link.take().filter(|_| arrived) {
                    Some(link) => start.to = now.chart.links.all[link].to,
                    None => {
                        let place = start.to.position;
                        self.shun(place, REACHED, now.tick);
                    }
                }
            }
        }
        None
    }

    /// The next tick of the route, or `None` if it has run out or the bot has lost it.
    pub fn follow(&mut self, now: &Moment, here: &Footing, there: &Footing) -> Option<Stride> {
        let (terrain, body) = (&now.chart.terrain, &now.chart.body);
        let passed = |legs: &[Leg]| {
            legs[0].link.is_none()
                && legs
                    .get(1)
                    .map_or(here.position.distance(legs[0].to.position) < body.radius, |next| {
                        terrain.sees(here, &next.to)
                    })
        };
        while self.is_planned() && passed(&self.legs) {
            self.legs.remove(0);
            self.creeping = false;
        }
        let leg = *self.legs.first().filter(|leg| terrain.sees(here, &leg.to))?;
        let offset = leg.to.spot() - now.state.position.truncate();
        let Some(link) = leg.link.map(|link| &now.chart.links.all[link]) else {
            return Some(self.round_corner(now, offset));
        };
        let at_start = offset.length() < REACHED && now.state.velocity.length() < STILL;
        if at_start && now.state.grounded {
            // If it would not work from just here, a moment more of settling may put that right.
            let leap = Leap::new(link.gait, &now.state, link.to);
            let settled = now.state.velocity.length() < STILL / 4.0;
            let works = || leap.rehearse(body, now.state, terrain, now.physics).is_some();
            self.leap = (settled || works()).then_some(leap);
        } else if offset.length() < LOOK_FROM && now.tick.is_multiple_of(LOOK_EVERY) {
            self.leap = self.flying_start(now, link, there);
        }
        Some(match &mut self.leap {
            Some(leap) => leap.stride(body, &now.state),
            None => Stride::to_stop(offset, 0.0, body),
        })
    }

    /// Towards the corner at `offset`, as fast as the turn there allows.
    fn round_corner(&mut self, now: &Moment, offset: Vec2) -> Stride {
        let body = &now.chart.body;
        let onward =
            self.legs.get(1).map_or(offset, |next| next.to.spot() - self.legs[0].to.spot());
        if offset.length() < AT_CORNER {
            return Stride::at(body.walk_speed / 2.0, onward, body);
        }
        // Running past without a sight of the next place means that the gap is narrow.
        self.creeping |=
            offset.length() < body.radius && offset.dot(now.state.velocity.truncate()) < 0.0;
        let straightness = (1.0 + offset.normalize().dot(onward.normalize_or_zero())) / 2.0;
        // On a platform, swinging wide could mean falling off.
        let swing = if now.state.position.z > 0.0 {
            body.radius
        } else {
            body.run_speed * body.run_speed / body.acceleration
        };
        Stride::to_stop(
            offset,
            if self.creeping { 0.0 } else { swing * straightness * straightness },
            body,
        )
    }

    /// A leap that would do the work of `link` from where the bot is, without stopping first.
    fn flying_start(&self, now: &Moment, link: &Link, there: &Footing) -> Option<Leap> {
        let Moment { chart, physics, state, .. } = now;
        let gait = if matches!(link.gait, Gait::RunUp(_)) { Gait::Jump } else { link.gait };
        if gait.jumps() {
            let above = state.position.z - link.to.position.z;
            let time = time_to_land(&chart.body, above, chart.body.jump_speed)?;
            let gap = link.to.spot().distance(state.position.truncate());
            if !state.grounded || gap > time * chart.body.run_speed {
                return None;
            }
        }
        let onward = [Some(*there), self.legs.get(1).map(|leg| leg.to)]
            .into_iter()
            .flatten()
            .find(|place| *place != link.to && chart.terrain.sees(&link.to, place));
        onward
            .into_iter()
            .chain([link.to])
            .map(|aim| Leap::new(gait, state, aim))
            .find(|leap| leap.rehearse(&chart.body, *state, &chart.terrain, physics).is_some())
    }
}

/// `route` without the places that can be cut out by walking straight.
fn pulled_taut(
    route: impl Iterator<Item = Leg>,
    mut from: Footing,
    chart: &Chart,
) -> impl Iterator<Item = Leg> {
    let mut route = route.peekable();
    std::iter::from_fn(move || {
        let mut leg = route.next()?;
        while let Some(next) =
            route.next_if(|next| leg.link.is_none() && chart.terrain.sees(&from, &next.to))
        {
            leg = next;
        }
        from = leg.link.map_or(leg.to, |link| chart.links.all[link].to);
        Some(leg)
    })
}
