use super::chart::Chart;
use super::links::inset;
use super::stall::Stall;
use super::table::{Leaning, SHUNNED_COST};
use super::terrain::Footing;
use super::trip::{Moment, Trip};
use super::{Stride, skirt_rivals};
use crate::ai::Briefing;
use crate::math::{Metres, Seconds, Tick, Vec3};
use crate::model::{Action, Body, Buttons, FighterView, Observation, View};
use crate::motion::BodyState;
use crate::profile::Routes as RouteParams;

/// A destination that moves this far at once is a new one.
const NEW_DESTINATION: Metres = 3.0;
/// This near its destination a bot is jostling rather than travelling, and free to turn.
const ARRIVING: Metres = 1.5;
/// A destination this little inside a wall can still be steered at.
const AGAINST_A_WALL: Metres = 0.35;
/// After this long without steering, what was under way is out of date.
const LAPSE: Seconds = 0.15;
/// The radius of the space in front of a stuck bot whose waypoints it shuns.
const BLOCKAGE: Metres = 2.0;
/// A way over platforms must count as less than this share of a clear run to be preferred.
const WORTH_A_DETOUR: f32 = 0.95;

/// Takes one bot to wherever it wants to be.
#[derive(Clone, Debug, Default)]
pub struct Navigator {
    /// The destination that it has accepted.
    goal: Vec3,
    /// Time until it will turn to a new destination, and until it will plan again.
    turn_wait: Seconds,
    plan_wait: Seconds,
    /// Where the trip leads, which differs from `goal` when that is out of reach.
    end: Option<Footing>,
    trip: Trip,
    /// Whether the trip was chosen over a straight way.
    detour: bool,
    /// Whether it has been stuck since it last planned.
    blocked: bool,
    stall: Stall,
    position: Vec3,
    steered_at: Tick,
    jump_held: bool,
}

impl Navigator {
    /// One tick of travel towards `destination`, a place for the feet. One that is inside a solid
    /// or out of reach leads to the nearest place that can be reached.
    #[inline]
    pub fn steer(
        &mut self,
        briefing: &Briefing,
        me: &FighterView,
        destination: Vec3,
        params: &RouteParams,
        seen: &Observation,
    ) -> Stride {
        let Some(kit) = briefing.setup.kits.get(me.kit.index()) else { return Stride::DIRECT };
        let (dt, view) = (briefing.physics.dt, briefing.physics.view);
        let elapsed = self.keep_time(me, seen, dt);
        let lagging = !self.accept(destination, params);
        let near = me.position.distance_squared(self.goal) < ARRIVING * ARRIVING;
        if self.trip.is_leaping() || (near && !self.trip.is_planned()) {
            self.stall.reset();
        } else if self.stall.runs_out(me.position, params.stuck_patience_s, elapsed) {
            let ahead = (self.trip.places().next().unwrap_or(self.goal) - me.position).with_z(0.0);
            self.trip.shun(me.position + ahead.normalize_or_zero() * BLOCKAGE, BLOCKAGE, seen.tick);
            self.blocked = true;
        }
        let offset = (self.goal - me.position).truncate();
        let mut stride = match briefing.routes.chart(me.kit) {
            _ if self.stall.is_escaping() => self.stall.escape(offset, me.grounded, view),
            Some(chart) if self.trip.is_leaping() || !self.is_plain_sailing(chart, params) => {
                let state = BodyState::from(me);
                let now = Moment { chart, physics: &briefing.physics, state, tick: seen.tick };
                let stride = self.travel(&now, params);
                self.mind_rivals(stride, briefing, me, params, seen)
            }
            _ => {
                self.trip.abandon();
                self.end = None;
                Stride::DIRECT
            }
        };
        if stride.direct && lagging {
            stride = Stride::to_stop(offset, 0.0, &kit.body);
        }
        if view == View::Side {
            stride.tilt.y = 0.0;
        }
        // A jump needs a fresh press.
        self.jump_held = stride.held.contains(Buttons::JUMP) && !self.jump_held;
        stride.holding(Buttons::JUMP, self.jump_held)
    }

    /// Whether the way is sure to be straight, with no reason to look for another.
    #[inline]
    fn is_plain_sailing(&self, chart: &Chart, params: &RouteParams) -> bool {
        let (from, to) = (self.position.truncate(), self.goal.truncate());
        let restless = self.blocked || self.trip.is_planned() || params.jump_route_bias > 0.0;
        if restless {
            chart.clearings.is_bare(from, to)
        } else {
            chart.clearings.is_clear(from, to)
        }
    }

    /// The way that it means to take, from where it last stood.
    pub fn route(&self) -> Vec<Vec3> {
        let mut route: Vec<Vec3> = [self.position].into_iter().chain(self.trip.places()).collect();
        // A plan ends in the middle of the destination's patch, which the bot never visits.
        route.truncate(route.len().max(2) - 1);
        route.push(self.end.map_or(self.goal, |end| end.position));
        route
    }

    /// Returns the time spent travelling since the last call.
    #[inline]
    fn keep_time(&mut self, me: &FighterView, seen: &Observation, dt: Seconds) -> Seconds {
        let elapsed = seen.tick.abs_diff(self.steered_at) as f32 * dt;
        (self.steered_at, self.position) = (seen.tick, me.position);
        self.turn_wait -= elapsed;
        self.plan_wait -= elapsed;
        if elapsed > LAPSE || !matches!(me.action, Action::Free | Action::Dash) {
            self.trip.abandon();
            self.stall.reset();
            self.turn_wait = 0.0;
            return dt;
        } else if !seen.phase.is_live() {
            self.stall.reset();
        }
        elapsed
    }

    /// Takes up `destination`, unless that means a second change of course too soon.
    #[inline]
    fn accept(&mut self, destination: Vec3, params: &RouteParams) -> bool {
        if destination.distance_squared(self.goal) > NEW_DESTINATION * NEW_DESTINATION {
            if self.turn_wait > 0.0 && self.position.distance(self.goal) > ARRIVING {
                return false;
            }
            (self.turn_wait, self.plan_wait) = (params.replan_interval_s, 0.0);
            self.trip.reconsider();
            self.stall.reset();
        }
        if destination.is_finite() {
            self.goal = destination;
        }
        true
    }

    fn travel(&mut self, now: &Moment, params: &RouteParams) -> Stride {
        if let Some(stride) = self.trip.fly(now) {
            return stride;
        }
        let (terrain, body) = (&now.chart.terrain, &now.chart.body);
        let (Some(here), Some(wanted)) = (terrain.locate(self.position), terrain.locate(self.goal))
        else {
            return Stride::DIRECT;
        };
        if now.state.grounded && !here.is_under(self.position) {
            // The bot is in a crack too tight to have a patch.
            let out = here.spot() - self.position.truncate();
            return Stride::at(body.walk_speed, out, body).holding(Buttons::JUMP, true);
        }
        let due = self.plan_wait <= 0.0;
        if due {
            self.plan_wait = params.replan_interval_s;
        }
        let there = self.within_reach(now, &here, wanted, due);
        let moved = self.end.is_none_or(|end| end.patch != there.patch);
        if due && moved {
            self.trip.abandon();
        }
        if !self.trip.is_planned() {
            self.end = Some(there);
        }
        let leaning = Leaning::of(params.jump_route_bias);
        let blocked = std::mem::take(&mut self.blocked);
        if terrain.sees(&here, &there) {
            let tempted = due && leaning > Leaning::NEUTRAL && here.position.z == 0.0;
            if (blocked || tempted) && !self.trip.is_planned() {
                let straight = here.spot().distance(there.spot());
                let limit =
                    if blocked { straight + SHUNNED_COST } else { straight * WORTH_A_DETOUR };
                self.trip.plan(now, &here, &there, leaning, limit);
                self.detour = true;
            }
            let detour = self.detour && self.trip.has_turns();
            if let Some(stride) = detour.then(|| self.trip.follow(now, &here, &there)).flatten() {
                return stride;
            }
            self.trip.abandon();
            return self.arrive(&there, there == wanted, body);
        }
        self.trip.follow(now, &here, &there).unwrap_or_else(|| {
            (self.end, self.detour) = (Some(there), false);
            self.trip.plan(now, &here, &there, leaning, f32::INFINITY);
            self.trip.follow(now, &here, &there).unwrap_or_else(|| self.arrive(&there, false, body))
        })
    }

    /// `wanted`, or else the nearest place to it that can be reached from `here`.
    fn within_reach(&self, now: &Moment, here: &Footing, wanted: Footing, due: bool) -> Footing {
        let terrain = &now.chart.terrain;
        let reachable = |region| now.chart.links.lead(here.region, region);
        if reachable(wanted.region) {
            return wanted;
        }
        let known = self.end.filter(|end| !due && end.patch < terrain.patches.len());
        let patch = known.filter(|end| reachable(end.region)).or_else(|| {
            let patches = 0..terrain.patches.len();
            terrain
                .nearest(wanted.position, patches.filter(|&p| reachable(terrain.patches[p].region)))
        });
        patch.map_or(*here, |near| {
            terrain.footing(near.patch, inset(terrain.deck_of(&near).extent).clamp(wanted.spot()))
        })
    }

    /// The last, straight stretch to `there`.
    fn arrive(&mut self, there: &Footing, as_wanted: bool, body: &Body) -> Stride {
        let offset = there.spot() - self.position.truncate();
        if offset.length() < ARRIVING {
            self.stall.reset();
        }
        if as_wanted && there.spot().distance(self.goal.truncate()) < AGAINST_A_WALL {
            Stride::DIRECT
        } else {
            Stride::to_stop(offset, 0.0, body)
        }
    }

    /// Bends a walk along the floor round the rivals on it.
    fn mind_rivals(
        &self,
        stride: Stride,
        briefing: &Briefing,
        me: &FighterView,
        params: &RouteParams,
        seen: &Observation,
    ) -> Stride {
        match self.trip.places().next() {
            Some(next) if next.z == 0.0 && !self.trip.is_leaping() => {
                let bent = skirt_rivals(briefing, me, next, stride.tilt, params, seen);
                Stride { held: stride.held | bent.held, ..bent }
            }
            _ => stride,
        }
    }
}
