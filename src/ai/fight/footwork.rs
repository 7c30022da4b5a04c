//! Moving about in a fight when not attacking.

use super::turn::{Turn, body_of, body_widths, line_to, rivals};
use crate::ai::context::Context;
use crate::ai::nav::{Navigator, skirt_rivals};
use crate::ai::skills::travel::{Pace, go};
use crate::math::{Metres, Seconds, Vec2, Vec3, vec2};
use crate::model::{Buttons, FighterView, Input};

/// A bot this near the distance that it wants does not correct it.
const CLOSE_ENOUGH: Metres = 0.35;
/// From this far off that distance it hurries rather than shuffles.
const FAR_OFF: Metres = 1.5;
/// The least gap that is left by a bot waiting for its turn.
const QUEUE_GAP: Metres = 3.2;
/// Refuges, as shares of half the pitch from its centre.
const REFUGES: [Vec2; 8] = [
    vec2(-0.8, -0.7),
    vec2(0.8, 0.7),
    vec2(0.0, -0.8),
    vec2(0.0, 0.8),
    vec2(0.8, -0.7),
    vec2(-0.8, 0.7),
    vec2(-0.85, 0.0),
    vec2(0.85, 0.0),
];

/// One tick of travel.
pub(super) struct Step {
    pub input: Input,
    /// Whether the destination is straight ahead on the same level.
    pub direct: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Footwork {
    clockwise: bool,
    runs: bool,
    hops: bool,
}

impl Footwork {
    /// Picks the way round and the pace for the next spell of waiting.
    pub fn change_step(&mut self, turn: &mut Turn) {
        self.clockwise = turn.dice.chance(0.5);
        self.runs = roll!(turn, movement.run_chance);
    }

    pub fn fidget(&mut self, turn: &mut Turn, elapsed: Seconds) {
        self.hops |= roll!(turn, movement.hop_chance, for elapsed);
    }

    /// Holds `spacing` from the target while circling it, on the side towards the middle.
    pub fn keep_distance(
        &mut self,
        cx: &Context,
        navigator: &mut Navigator,
        target: &FighterView,
        spacing: Metres,
    ) -> Input {
        let (towards, distance) = line_to(cx, target);
        let step = travel(cx, navigator, cx.footing(target.position), self.runs);
        if !step.direct || distance > spacing + FAR_OFF {
            return step.input;
        }
        let (movement, error) = (&cx.profile.movement, distance - spacing);
        let mut tilt = towards * (error - error.clamp(-CLOSE_ENOUGH, CLOSE_ENOUGH)) * 2.0;
        if !cx.field.is_side_view() {
            tilt += towards.perp()
                * if self.clockwise { movement.circling } else { -movement.circling };
        }
        let to_centre = (cx.field.pitch.centre() - cx.me.spot()) / (cx.field.length() / 8.0);
        tilt += to_centre.clamp_length_max(1.0) * movement.centre_bias;
        let hop = cx.me.grounded && std::mem::take(&mut self.hops);
        let tilt =
            if tilt.length_squared() < 0.01 { Vec2::ZERO } else { tilt.clamp_length_max(1.0) };
        let mut input = stride(tilt, if hop { Buttons::JUMP } else { Buttons::empty() });
        input.held.set(Buttons::RUN, error < -FAR_OFF);
        input
    }
}

/// The distance, centre to centre, that the bot keeps between attacks.
pub(super) fn spacing(cx: &Context, target: &FighterView, queuing: bool) -> Metres {
    let gap = body_widths(cx, cx.profile.movement.fight_spacing);
    cx.kit.body.radius + body_of(cx, target).radius + if queuing { gap.max(QUEUE_GAP) } else { gap }
}

/// Whether the bot has about as much room as it likes to attack from.
pub(super) fn has_room(cx: &Context, target: &FighterView) -> bool {
    line_to(cx, target).1 > spacing(cx, target, false) - 2.0 * CLOSE_ENOUGH
}

pub(super) fn stride(tilt: Vec2, held: Buttons) -> Input {
    let mut input = Input { held, ..Input::default() };
    input.set_tilt(tilt);
    input
}

/// Heads for `place` by its route, round other rivals and the ball.
pub(super) fn travel(cx: &Context, navigator: &mut Navigator, place: Vec3, runs: bool) -> Step {
    if cx.seen.ball.is_some() {
        let mut input = go(cx, navigator, place, Pace::Hurry);
        let towards = (place - cx.me.position).truncate().normalize_or_zero();
        let direct = (cx.footing(cx.me.position).z - place.z).abs() < 0.3
            && input.tilt().normalize_or(towards).dot(towards) > 0.9;
        input.held.set(Buttons::RUN, runs || !direct);
        return Step { input, direct };
    }
    let routes = &cx.profile.routes;
    let route = navigator.steer(cx.briefing, cx.me, place, routes, cx.seen);
    if !route.direct {
        return Step { input: stride(route.tilt, route.held), direct: false };
    }
    let tilt = ((place - cx.me.position).truncate() * 2.0).clamp_length_max(1.0);
    let bent = skirt_rivals(cx.briefing, cx.me, place, tilt, routes, cx.seen);
    Step {
        input: stride(bent.tilt, if runs { bent.held | Buttons::RUN } else { bent.held }),
        direct: true,
    }
}

pub(super) fn back_away(cx: &Context, from: &FighterView) -> Input {
    stride(-line_to(cx, from).0, Buttons::RUN)
}

/// With nobody left to fight, the middle is nearest to wherever they come back.
pub(super) fn take_the_centre(cx: &Context, navigator: &mut Navigator) -> Input {
    let centre = cx.field.pitch.centre();
    if centre.distance(cx.me.spot()) < 2.0 {
        return Input::default();
    }
    go(cx, navigator, cx.footing(centre.extend(0.0)), Pace::Easy)
}

/// The place near the edge that the bot can reach furthest ahead of every rival.
pub(super) fn refuge(cx: &Context) -> Vec3 {
    let pitch = cx.field.pitch;
    let half = pitch.size() / 2.0 * vec2(cx.field.forwards, 1.0);
    let safety = |spot: Vec2| {
        let nearest =
            rivals(cx).map(|rival| rival.spot().distance(spot)).fold(cx.field.length(), f32::min);
        nearest - 0.7 * spot.distance(cx.me.spot())
    };
    let spots = REFUGES.map(|share| pitch.centre() + half * share);
    let best = spots.into_iter().max_by(|&a, &b| safety(a).total_cmp(&safety(b)));
    cx.footing(best.unwrap_or_default().extend(cx.me.position.z))
}
