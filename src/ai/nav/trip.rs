//! A planned route, and the feedback that keeps a bot on it.

use super::Stride;
use super::chart::{Chart, Entry, Leaning};
use super::leap::{Gait, Leap, time_to_land};
use super::links::Link;
use super::terrain::Footing;
use crate::math::{Metres, Seconds, Tick, Ticks, Vec3};
use crate::motion::{BodyState, Physics};
use arrayvec::ArrayVec;

/// A longer route is planned again when these run out.
const MOST_LEGS: usize = 16;
/// How many failures a bot remembers, and for how long.
const MOST_SHUNNED: usize = 4;
const SHUN_FOR: Seconds = 5.0;
/// A waypoint this near has been reached.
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
    waypoint: Option<usize>,
    /// The link that starts there.
    link: Option<usize>,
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
    /// Waypoints at which the bot was lately stuck or missed a leap, and when.
    shunned: ArrayVec<(usize, Tick), MOST_SHUNNED>,
}

impl Trip {
    pub fn is_planned(&self) -> bool {
        !self.legs.is_empty()
    }

    pub fn is_leaping(&self) -> bool {
        self.leap.is_some()
    }

    /// Whether a link lies ahead.
    pub fn leaves_the_deck(&self) -> bool {
        self.legs.iter().any(|leg| leg.link.is_some())
    }

    pub fn places(&self) -> impl Iterator<Item = Vec3> {
        self.legs.iter().map(|leg| leg.to.position)
    }

    #[inline]
    pub fn abandon(&mut self) {
        self.legs.clear();
        self.leap = None;
    }

    /// Abandons the route unless the bot is in the middle of a leap.
    pub fn reconsider(&mut self) {
        if !self.leap.is_some_and(|leap| leap.is_committed()) {
            self.abandon();
        }
    }

    /// Abandons the route, and keeps away from its next waypoint for a while.
    pub fn give_up(&mut self, tick: Tick) {
        if let Some(waypoint) = self.legs.first().and_then(|leg| leg.waypoint) {
            if self.shunned.is_full() {
                self.shunned.remove(0);
            }
            self.shunned.push((waypoint, tick));
        }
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
        let lay = |legs: &mut ArrayVec<Leg, MOST_LEGS>, table: &[Entry]| {
            legs.clear();
            let way_in = chart.way_in(table, here, there, leaning);
            let Some((first, _)) = way_in.filter(|&(_, cost)| cost < limit) else { return };
            let middle =
                |patch| Leg { to: chart.terrain.middle(patch), waypoint: None, link: None };
            let hidden = !chart.terrain.sees(here, &chart.waypoints[first]);
            let waypoints = chart.follow(table, first).map(|(waypoint, link)| Leg {
                to: chart.waypoints[waypoint],
                waypoint: Some(waypoint),
                link,
            });
            let route = hidden.then(|| middle(here.patch)).into_iter().chain(waypoints);
            legs.extend(route.chain([middle(there.patch)]).take(MOST_LEGS));
        };
        lay(&mut self.legs, chart.table(there.patch, leaning));
        self.shunned
            .retain(|&mut (_, since)| now.tick.abs_diff(since) as f32 * now.physics.dt < SHUN_FOR);
        let shunned: ArrayVec<_, MOST_SHUNNED> = self.shunned.iter().map(|entry| entry.0).collect();
        if self.legs.iter().any(|leg| leg.waypoint.is_some_and(|at| shunned.contains(&at))) {
            lay(&mut self.legs, &chart.search(there.patch, leaning, &shunned));
        }
    }

    /// Carries on with a leap, if one is under way.
    pub fn fly(&mut self, now: &Moment) -> Option<Stride> {
        let leap = self.leap.as_mut()?;
        match leap.outcome(&now.chart.terrain, &now.state, now.physics.dt) {
            None => return Some(leap.stride(&now.chart.body, &now.state)),
            Some(true) => drop(self.legs.pop_at(0)),
            Some(false) => self.give_up(now.tick),
        }
        self.leap = None;
        None
    }

    /// The next tick of the route, or `None` if it has run out or the bot has lost it.
    pub fn follow(&mut self, now: &Moment, here: &Footing, there: &Footing) -> Option<Stride> {
        let (terrain, body) = (&now.chart.terrain, &now.chart.body);
        let passed = |legs: &[Leg]| {
            legs[0].link.is_none()
                && (here.position.distance(legs[0].to.position) < REACHED / 4.0
                    || legs.get(1).is_some_and(|next| terrain.sees(here, &next.to)))
        };
        while self.is_planned() && passed(&self.legs) {
            self.legs.remove(0);
        }
        let leg = *self.legs.first().filter(|leg| terrain.sees(here, &leg.to))?;
        let offset = leg.to.spot() - now.state.position.truncate();
        let Some(link) = leg.link.map(|link| &now.chart.links.all[link]) else {
            // On a platform, rounding a corner too fast could mean falling off.
            let beyond = if here.position.z > 0.0 { body.radius / 2.0 } else { 3.0 * body.radius };
            return Some(Stride::to_stop(offset, beyond, body));
        };
        let at_start = offset.length() < REACHED && now.state.velocity.length() < STILL;
        if at_start && now.state.grounded {
            self.leap = Some(Leap::new(link.gait, &now.state, link.to));
        } else if offset.length() < LOOK_FROM && now.tick.is_multiple_of(LOOK_EVERY) {
            self.leap = self.flying_start(now, link, there);
        }
        Some(match &mut self.leap {
            Some(leap) => leap.stride(body, &now.state),
            None => Stride::to_stop(offset, 0.0, body),
        })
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
        let ahead = self.legs[1..].iter().take_while(|leg| leg.to.region == link.to.region);
        let onward = match ahead.clone().find(|leg| leg.link.is_some()) {
            _ if chart.terrain.sees(&link.to, there) => Some(*there),
            Some(next_link) => Some(next_link.to),
            None => ahead.take(2).last().map(|leg| leg.to),
        };
        onward
            .into_iter()
            .chain([link.to])
            .map(|aim| Leap::new(gait, state, aim))
            .find(|leap| leap.rehearse(&chart.body, *state, &chart.terrain, physics).is_some())
    }
}
