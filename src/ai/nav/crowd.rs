//! Getting past rivals on the way somewhere.

use super::Stride;
use super::leap::time_to_land;
use crate::ai::Briefing;
use crate::math::{Metres, Vec2, Vec3};
use crate::model::{Action, Body, Buttons, FighterView, Observation, View};
use crate::profile::Routes as RouteParams;

/// The room that the wariest bot leaves between its body and a rival's.
const WIDEST_BERTH: Metres = 2.2;
/// How far ahead a bot looks, in berths.
const LOOK_AHEAD: f32 = 2.5;
/// A rival this near the destination is what the bot has come for.
const AT_DESTINATION: Metres = 1.2;
/// From this avoidance up, a bot jumps early enough to clear a rival untouched.
const CLEAN_JUMP: f32 = 0.3;

/// Bends `tilt`, which leads straight to `destination`, round the nearest rival in the way. In the
/// side view it adds a jump over them instead. `held` never has any other button.
pub fn skirt_rivals(
    briefing: &Briefing,
    me: &FighterView,
    destination: Vec3,
    tilt: Vec2,
    params: &RouteParams,
    seen: &Observation,
) -> Stride {
    let unbent = Stride { direct: false, tilt, held: Buttons::empty() };
    let body_of = |who: &FighterView| briefing.setup.kits.get(who.kit.index()).map(|kit| &kit.body);
    let avoidance = params.crowd_avoidance;
    let journey = (destination - me.position).truncate();
    let worthwhile = avoidance > 0.0 && journey.length_squared() > AT_DESTINATION * AT_DESTINATION;
    let Some(body) = body_of(me).filter(|_| worthwhile) else { return unbent };
    let Some(heading) = tilt.try_normalize() else { return unbent };
    let view = briefing.physics.view;
    let berth = 2.0 * body.radius + avoidance * WIDEST_BERTH;
    let look = if view == View::Side { body.run_speed } else { berth * LOOK_AHEAD };
    let mut nearest = (look.min(journey.dot(heading) - AT_DESTINATION), None);
    for rival in seen.fighters.iter().filter(|other| other.team != me.team) {
        let offset = rival.position - me.position;
        let ahead = offset.truncate().dot(heading);
        if (0.0..nearest.0).contains(&ahead)
            && heading.perp_dot(offset.truncate()).abs() < berth
            && offset.z.abs() < body.height
            && rival.action != Action::KnockedOut
        {
            nearest = (ahead, Some(rival));
        }
    }
    let (ahead, Some(rival)) = nearest else { return unbent };
    match view {
        View::Arena => {
            let aside = heading.perp_dot(rival.spot() - me.spot());
            let swerve = (berth - aside.abs()) / ahead.max(berth) * -aside.signum();
            let bent = (heading + heading.perp() * swerve).normalize_or(heading);
            Stride { tilt: bent * tilt.length(), ..unbent }
        }
        View::Side => {
            let closing = (me.velocity - rival.velocity).truncate().dot(heading);
            let earliness = (avoidance / CLEAN_JUMP).min(1.0);
            let jump = body_of(rival).and_then(|theirs| {
                let rise = time_to_rise(body, rival.position.z + theirs.height - me.position.z)?;
                let gap = ahead - body.radius - theirs.radius;
                Some(gap < earliness * (closing.max(0.0) * rise + body.radius))
            });
            // Pressing on every other tick makes each press a fresh one.
            let pressing = me.grounded && seen.tick.is_multiple_of(2);
            unbent.holding(Buttons::JUMP, pressing && jump == Some(true))
        }
    }
}

/// How long a jump takes to lift the feet by `height`, if it can.
fn time_to_rise(body: &Body, height: Metres) -> Option<f32> {
    let down = time_to_land(body, -height, body.jump_speed)?;
    Some(2.0 * body.jump_speed / body.gravity - down)
}
