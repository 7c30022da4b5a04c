//! Keeping out of the way of the team's people.

use crate::ai::context::Context;
use crate::ai::roster::Roster;
use crate::math::{Metres, Seconds, Vec2};
use crate::model::{Action, AttackButton, Buttons, Input};

/// The room left between a bot's body and a person's, and the more that one with the ball gets.
const BERTH: Metres = 0.4;
const DRIBBLING_BERTH: Metres = 1.8;
/// A person this near the ball has it.
const HAS_BALL: Metres = 2.5;
/// How far ahead a meeting is foreseen.
const FORESIGHT: Seconds = 0.7;

/// Bends `input` so that the bot passes clear of each person, or steps out of their path.
pub(crate) fn give_way(cx: &Context, roster: &Roster, input: &mut Input) {
    let strikes = AttackButton::ALL.iter().any(|button| input.held.contains(button.flag()));
    let keeping = cx.place.keeper && input.held.contains(Buttons::CATCH);
    if cx.field.is_side_view() || cx.me.action != Action::Free || strikes || keeping {
        return;
    }
    let body = &cx.kit.body;
    let people = roster.0.iter().filter(|seat| seat.person.is_some());
    for person in people.filter_map(|seat| cx.seen.fighter(seat.id)) {
        let has_ball =
            cx.seen.ball.is_some_and(|b| b.position.distance(person.position) < HAS_BALL);
        let room = body.radius
            + cx.briefing.kit(person.kit).body.radius
            + if has_ball { DRIBBLING_BERTH } else { BERTH };
        let speed =
            if input.held.contains(Buttons::RUN) { body.run_speed } else { body.walk_speed };
        let wanted = input.tilt() * speed;
        let (offset, relative) =
            (cx.me.spot() - person.spot(), wanted - person.velocity.truncate());
        let closest = (-offset.dot(relative) / relative.length_squared().max(0.01)).min(FORESIGHT);
        let (aside, miss) = (offset + relative * closest.max(0.0)).normalize_and_length();
        if miss >= room || (closest <= 0.0 && !has_ball) {
            continue;
        }
        let aside = if miss > 0.05 { aside } else { relative.perp().normalize_or(Vec2::Y) };
        let swerve = aside * ((room - miss) / closest.max(0.15)) * 1.5;
        input.set_tilt(((wanted + swerve) / body.run_speed).clamp_length_max(1.0));
        input.held = (input.held | Buttons::RUN) & !Buttons::DASH;
    }
}
