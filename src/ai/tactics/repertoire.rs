//! UvA Trilearn's plays, scaled to the arena and judged on the one value scale. Each may refuse.

use super::choice::{Choice, Choices, OnBall};
use super::moves::{self, Delivery, NORMAL_PASS};
use crate::ai::context::Context;
use crate::ai::field::Field;
use crate::ai::perception::Player;
use crate::ai::skills::aim::Aim;
use crate::ai::skills::lanes::{self, CONE, Gap, ROBOCUP_PITCH};
use crate::ai::skills::weighting::{self, Clearance, RUN_ARRIVAL, RUN_MARGIN, THROUGH_ARRIVAL};
use crate::math::{Metres, Radians, Seconds, Span, Speed, Vec2, Vec3, vec2};
use crate::model::{MAX_TEAM, Sport};
use arrayvec::ArrayVec;

/// Bodies do not shrink with the pitch, so distances between players shrink only this far.
const LEAST_SCALE: f32 = 0.55;
/// Rivals this near narrow a gap to run into, and a gap to clear through.
const GAP_RANGE: Metres = 15.0;
const CLEARING_RANGE: Metres = 30.0;
/// The cosine of 20 degrees, off course by which a runner first turns with the ball.
const ON_COURSE: f32 = 0.94;
/// A runner kicks the ball ahead only if they are this sure of getting to it.
const SAFE_RUN: f32 = 0.97;
/// A pass allows for no more of its receiver's run than this.
const LONGEST_LEAD: Seconds = 0.6;
/// A pass along the floor that is this sure needs no lob to compare it with.
const SAFE_PASS: f32 = 0.7;
/// How far a receiver is asked to run.
const RECEIVERS_RUN: Metres = 9.0;
/// There is no shot from under a hoop, so attacks end this far out.
const SHORT_OF_HOOP: Metres = 3.0;
/// The steepest way over a rival in the side view, and the flattest that counts as one.
const STEEPEST: Radians = 1.0;
const LOFTED: f32 = 0.2;

/// The player at the ball, and the rivals as they stand in the plane of play.
pub(crate) struct Carrier<'a, 'b> {
    pub cx: &'a Context<'b>,
    pub on_ball: &'a OnBall<'b>,
    /// The length here of one of RoboCup's metres between players.
    pub scale: f32,
    ball: Vec2,
    rivals: ArrayVec<Vec2, MAX_TEAM>,
}

/// `point` in the plane of play: the floor, or the screen in the side view.
#[inline]
pub(crate) fn in_plane(field: &Field, point: Vec3) -> Vec2 {
    if field.is_side_view() { vec2(point.x, point.z) } else { point.truncate() }
}

/// What stretches RoboCup's pitch to the one between the two targets.
fn stretch(field: &Field) -> Vec2 {
    let size = vec2((field.theirs.x - field.own.x).abs(), field.pitch.size().y);
    size.max(Vec2::ONE) / ROBOCUP_PITCH * vec2(field.forwards, 1.0)
}

/// Where `spot` would be on RoboCup's pitch, for a team that attacks towards +x.
#[inline]
pub(crate) fn to_robocup(field: &Field, spot: Vec2) -> Vec2 {
    (spot - field.own.midpoint(field.theirs)) / stretch(field)
}

/// Where an attack heads for.
pub(crate) fn objective(field: &Field) -> Vec2 {
    let short = if field.sport == Sport::Basketball { SHORT_OF_HOOP } else { 0.0 };
    field.theirs - field.ahead() * short
}

impl<'a, 'b> Carrier<'a, 'b> {
    pub fn new(cx: &'a Context<'b>, on_ball: &'a OnBall<'b>) -> Self {
        let place = |feet: Vec3| in_plane(cx.field, feet);
        Self {
            cx,
            on_ball,
            scale: (cx.field.length() / ROBOCUP_PITCH.x).max(LEAST_SCALE),
            ball: place(cx.footing(on_ball.ball.position)),
            rivals: cx.picture.rivals.iter().map(|rival| place(rival.feet())).collect(),
        }
    }

    /// Whether the player may keep the ball.
    pub fn may_carry(&self) -> bool {
        !self.on_ball.must_release && (!self.cx.place.keeper || self.cx.picture.mates.len() == 1)
    }

    /// Offers the plain ways out for a player whose rules have all refused.
    pub fn make_do(&self, choices: &mut Choices) {
        let (cx, on_ball) = (self.cx, self.on_ball);
        super::direct::propose(cx, on_ball, choices);
        if self.may_carry() {
            let ahead = (objective(cx.field) - on_ball.spot()).normalize_or(-cx.field.ahead());
            let headings = [ahead, -ahead, ahead.perp(), -ahead.perp()];
            let ways = &headings[..if cx.field.is_side_view() { 2 } else { 4 }];
            ways.iter().filter_map(|&way| self.turn(way)).for_each(|run| choices.offer(run));
        }
    }

    /// The team-mates who may be passed to.
    pub fn receivers(&self) -> impl Iterator<Item = &'b Player> {
        let (cx, ball) = (self.cx, self.on_ball.spot());
        cx.picture.mates.iter().filter(move |mate| {
            mate.id != cx.me.id
                && mate.spot().distance(ball) > 3.0 * cx.athlete.reach
                && !moves::is_offside(cx, mate)
        })
    }

    /// How many rivals are in the cone from the ball to `to`.
    pub fn blockers(&self, to: Vec3, width: f32) -> usize {
        lanes::in_cone(self.ball, in_plane(self.cx.field, to), width, &self.rivals)
    }

    /// The distances of the rivals from `feet`.
    pub fn rivals_from(&self, feet: Vec3) -> impl Iterator<Item = Metres> {
        let spot = in_plane(self.cx.field, feet);
        self.rivals.iter().map(move |rival| rival.distance(spot))
    }

    /// The widest gap within `limit` of the unit direction `ahead`. In the side view it lies
    /// between that and the sky, and its heading's `y` is upwards.
    pub fn gap(&self, ahead: Vec2, limit: Radians) -> Gap {
        let limits = if self.cx.field.is_side_view() {
            let up = STEEPEST * ahead.x.signum();
            Span::new(up.min(0.0), up.max(0.0))
        } else {
            Span::new(-limit, limit)
        };
        lanes::widest_gap(self.ball, ahead, limits, GAP_RANGE * self.scale, &self.rivals)
    }

    /// Running with the ball: it is kicked RoboCup's `length` along `heading`, and chased.
    pub fn run(&self, heading: Vec2, length: Metres) -> Option<Choice> {
        let (cx, on_ball) = (self.cx, self.on_ball);
        if cx.field.is_side_view() && heading.y > LOFTED {
            return self.chip(heading.with_y(0.0).normalize(), weighting::FAST_RUN * self.scale);
        }
        let heading = if cx.field.is_side_view() { Vec2::X * heading.x.signum() } else { heading };
        let inside = cx.field.pitch.grown(-RUN_MARGIN * self.scale);
        let to_go = on_ball.spot().distance(objective(cx.field));
        let to = inside.clamp(on_ball.spot() + heading * (length * self.scale).min(to_go * 0.6));
        let (heading, length) = (to - on_ball.spot()).normalize_and_length();
        if length < cx.athlete.reach {
            return None;
        }
        let kicked = (cx.me.facing.dot(heading) >= ON_COURSE)
            .then(|| moves::rolled(cx, on_ball, to, RUN_ARRIVAL * NORMAL_PASS))
            .flatten()
            .and_then(|delivery| moves::self_pass(cx, on_ball, delivery, "run with the ball"));
        // With rivals about, the same run is made under close control.
        kicked.filter(|run| run.chance > SAFE_RUN).or_else(|| self.turn(heading))
    }

    /// Turning with the ball, to run along the unit direction `heading`.
    pub fn turn(&self, heading: Vec2) -> Option<Choice> {
        moves::dribble(self.cx, self.on_ball, heading, 1.0)
    }

    fn chip(&self, heading: Vec2, length: Metres) -> Option<Choice> {
        let (cx, from) = (self.cx, self.on_ball.ball.position);
        let to = cx.footing(from + (heading * length).extend(2.0));
        moves::self_pass(cx, self.on_ball, moves::lobbed(cx, self.on_ball, to)?, "chip")
    }

    /// Outplaying the nearest rival with a ball past them, or over them in the side view.
    pub fn outplay(&self, target: Vec2) -> Option<Choice> {
        let (cx, from) = (self.cx, self.on_ball.spot());
        let (ahead, to_go) = (target - from).normalize_and_length();
        if cx.field.is_side_view() {
            return self.chip(ahead, (weighting::FAST_RUN * self.scale).min(to_go));
        }
        let offsets = self.rivals.iter().map(|&rival| rival - from);
        let rival = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
        let rival = vec2(ahead.dot(rival), ahead.perp_dot(rival));
        let length = weighting::outplaying_length(rival / self.scale, to_go / self.scale)?;
        let to = (from + ahead * length * self.scale).extend(0.0);
        if self.blockers(to, CONE) > 0 {
            return None;
        }
        // The rival who is being outplayed may be nearer, since they have to turn.
        if self.rivals_from(to).filter(|&distance| distance < length * self.scale).count() > 1 {
            return None;
        }
        let delivery = moves::rolled(cx, self.on_ball, to.truncate(), RUN_ARRIVAL * NORMAL_PASS)?;
        moves::self_pass(cx, self.on_ball, delivery, "outplay")
    }

    /// A pass to `mate`'s feet: along the floor, or over the rivals if that is safer.
    pub fn pass(&self, mate: &Player, arrival: Speed, name: &'static str) -> Option<Choice> {
        let flight =
            self.on_ball.wait + mate.spot().distance(self.on_ball.spot()) / (2.0 * arrival);
        let to = mate.spot() + mate.runner.velocity * flight.min(LONGEST_LEAD) * 0.7;
        let to = to.extend(mate.floor);
        let pass =
            |delivery: Option<Delivery>| moves::pass(self.cx, self.on_ball, mate, delivery?, name);
        let low = pass(self.deliver(to, arrival));
        if low.is_some_and(|low| low.chance >= SAFE_PASS) {
            return low;
        }
        let passes = low.into_iter().chain(pass(moves::lobbed(self.cx, self.on_ball, to)));
        passes.max_by(|a, b| a.chance.total_cmp(&b.chance))
    }

    fn deliver(&self, to: Vec3, arrival: Speed) -> Option<Delivery> {
        let (cx, on_ball) = (self.cx, self.on_ball);
        let over = cx.field.is_side_view() && self.blockers(to, CONE) > 0;
        let rolled = (!over).then(|| moves::rolled(cx, on_ball, to.truncate(), arrival)).flatten();
        rolled.or_else(|| moves::lobbed(cx, on_ball, to))
    }

    /// Where on `mate`'s run towards the target a through pass would go, and the gap's clearance.
    pub fn through_gap(&self, mate: &Player) -> (Vec2, Radians) {
        let cx = self.cx;
        let (ahead, to_go) = (objective(cx.field) - mate.spot()).normalize_and_length();
        let mut end = mate.spot() + ahead * (RECEIVERS_RUN * self.scale).min(to_go * 0.6);
        if let Some(zone) = self.on_ball.roster.seat(mate.id).and_then(|seat| seat.place.zone) {
            end = zone.clamp(end);
        }
        if cx.field.is_side_view() {
            return (end, self.gap(cx.field.ahead(), STEEPEST).clearance);
        }
        let range = self.ball.distance(end).max(self.ball.distance(mate.spot()));
        lanes::through_gap(self.ball, [mate.spot(), end], range, &self.rivals)
    }

    /// A through pass that reaches `spot` as `mate` does.
    pub fn through_pass(&self, mate: &Player, spot: Vec2) -> Option<Choice> {
        let (cx, on_ball) = (self.cx, self.on_ball);
        let (distance, drag) = (spot.distance(on_ball.spot()), cx.briefing.setup.ball.roll_drag);
        let timed = weighting::timed_arrival(distance, mate.runner.time_to(spot), drag);
        let arrival = THROUGH_ARRIVAL.clamp(timed / NORMAL_PASS) * NORMAL_PASS;
        let delivery = self.deliver(spot.extend(mate.floor), arrival)?;
        moves::pass(cx, on_ball, mate, delivery, "through pass")
    }

    /// A clearance or cross through the widest angle, along the floor or over it.
    pub fn clear(&self, kind: Clearance) -> Option<Choice> {
        let (cx, on_ball, field) = (self.cx, self.on_ball, self.cx.field);
        let ball = to_robocup(field, on_ball.spot());
        let segment = kind.segment(ball).map(|mut end| {
            if kind != Clearance::Cross {
                // A clearance from just short of its line would go straight across the pitch.
                end.x = end.x.max(ball.x + 15.0).min(47.5);
            }
            field.pitch.clamp(field.own.midpoint(field.theirs) + end * stretch(field))
        });
        let to = if field.is_side_view() {
            segment[0]
        } else {
            lanes::through_gap(self.ball, segment, CLEARING_RANGE * self.scale, &self.rivals).0
        };
        let hardest = cx.kit.touch.map_or(2.0 * NORMAL_PASS, |touch| {
            touch.strength - cx.briefing.setup.ball.roll_drag * to.distance(on_ball.spot())
        });
        let arrival = kind.arrival(ball).map_or(hardest.max(2.0), |share| share * NORMAL_PASS);
        let low = moves::rolled(cx, on_ball, to, arrival)
            .or_else(|| moves::struck(cx, on_ball, Aim::Roll { to, arrival }));
        let name = if kind == Clearance::Cross { "cross" } else { "clear" };
        let deliveries = [low, moves::lobbed(cx, on_ball, to.extend(0.0))].into_iter().flatten();
        let choices = deliveries.map(|delivery| moves::clearance(cx, on_ball, delivery, name));
        choices.max_by(|a, b| a.value.total_cmp(&b.value))
    }
}
