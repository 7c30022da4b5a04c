//! Where a player waits: a home that shifts with the ball, after UvA Trilearn and FC Portugal.

use crate::ai::context::Context;
use crate::math::{Metres, Span, Vec2, vec2};
use crate::model::{Role, Zone};

/// How far short of the offside line a player waits.
pub(crate) const ONSIDE_MARGIN: Metres = 1.5;
/// How far from the ball a player who is not needed there stays.
const CROWD: Metres = 4.8;
/// Where a team's further free players wait, in the order that they are handed out: a share of the way
/// from the ball to the team's own target (negative) or the rivals' (positive), and a share of
/// the pitch's width to the side.
const STATIONS: [Vec2; 9] = [
    vec2(0.5, 0.15),
    vec2(0.1, -0.3),
    vec2(-0.85, 0.0),
    vec2(0.1, 0.3),
    vec2(0.7, -0.15),
    vec2(-0.4, 0.25),
    vec2(-0.4, -0.25),
    vec2(0.4, -0.35),
    vec2(0.4, 0.38),
];

/// One role's strategic position, for a team that attacks towards +x from the pitch's centre.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Post {
    pub home: Vec2,
    /// How far the post moves for each metre that the ball does.
    pub attraction: Vec2,
    pub stays_behind_ball: bool,
    pub depths: Span,
    pub half_width: Metres,
}

impl Post {
    /// Where to stand for a ball at `ball`, with the offside line at depth `offside`.
    #[inline]
    pub fn position(&self, ball: Vec2, offside: Metres) -> Vec2 {
        let spot = self.home + self.attraction * ball;
        let depth = if self.stays_behind_ball { spot.x.min(ball.x) } else { spot.x };
        vec2(
            self.depths.clamp(depth).min(offside - ONSIDE_MARGIN),
            spot.y.min(self.half_width).max(-self.half_width),
        )
    }
}

/// The part of its zone in which a bot waits, so that a step or a shove leaves it inside.
#[inline]
pub(crate) fn waiting_zone(cx: &Context) -> Option<Zone> {
    let discipline = cx.profile.team.zone_discipline;
    cx.place.zone.map(|zone| zone.grown(zone.radius() * (0.5 - 0.8 * discipline)))
}

/// Where the bot waits while someone else has the ball. `rank` counts the free players before it.
#[inline]
pub(crate) fn strategic_spot(cx: &Context, ball: Vec2, rank: usize, attacking: bool) -> Vec2 {
    let field = cx.field;
    let half = field.pitch.size() / 2.0;
    let shift = cx.profile.team.ball_follow_shift;
    let local_ball = field.to_local(ball);
    let mut post = Post {
        home: Vec2::ZERO,
        attraction: vec2(shift, shift * 0.6),
        stays_behind_ball: cx.place.role == Role::Defender,
        depths: Span::new(field.depth(field.own) + 1.0, field.depth(field.theirs) - 2.5),
        half_width: half.y * 0.85,
    };
    let Some(zone) = waiting_zone(cx) else {
        let station = match rank {
            0 if attacking => vec2(cx.weights.free_support - 1.0, 0.0),
            0 => vec2(-cx.weights.free_cover, 0.0),
            _ => STATIONS[(rank - 1) % STATIONS.len()],
        };
        let end = field.to_local(if station.x < 0.0 { field.own } else { field.theirs });
        post.home = end * station.x.abs() + vec2(0.0, station.y * 2.0 * half.y);
        post.attraction = Vec2::splat(1.0 - station.x.abs());
        return field.to_world(post.position(local_ball, cx.picture.offside_depth));
    };
    let advance = match (cx.place.role, attacking) {
        (Role::Defender, true) => cx.weights.backs_up - cx.weights.backs_deep,
        (Role::Defender, false) => -cx.weights.backs_deep,
        (_, true) => cx.weights.push_up,
        (Role::Halfback, false) => -cx.weights.track_back,
        (Role::Forward, false) => cx.weights.push_up - cx.weights.forwards_back,
    };
    post.home = field.to_local(zone.centre) + Vec2::X * (advance * zone.radius());
    let mut local = post.position(local_ball, cx.picture.offside_depth);
    if cx.place.role == Role::Defender {
        // Central defenders stand in the way of a shot; wide ones keep their side.
        let own = field.to_local(field.own);
        let in_line =
            own.lerp(local_ball, ((local.x - own.x) / (local_ball.x - own.x).max(1.0)).min(1.0)).y;
        local.y = in_line + (post.home.y - own.y) * cx.weights.back_width;
    }
    // Later holders of a point stand to alternate sides of the first.
    let beside =
        cx.place.round.div_ceil(2) as f32 * if cx.place.round % 2 == 1 { 1.0 } else { -1.0 };
    let spacing = beside * cx.profile.team.mate_spacing * 2.0 * cx.kit.body.radius;
    local += if field.is_side_view() { vec2(spacing, 0.0) } else { vec2(0.0, spacing) };
    field.pitch.clamp(zone.clamp(field.to_world(local)))
}

/// A spot clear of the ball, if going to `wanted` would put the bot there with `enough` others.
#[inline]
pub(crate) fn out_of_the_crowd(
    cx: &Context,
    ball: Vec2,
    wanted: Vec2,
    enough: usize,
) -> Option<Vec2> {
    if wanted.distance_squared(ball) > CROWD * CROWD {
        return None;
    }
    let mine = cx.me.spot().distance_squared(ball).min(CROWD * CROWD * 1.5);
    let nearer = cx.picture.mates.iter().filter(|mate| mate.spot().distance_squared(ball) < mine);
    let outwards = (wanted.lerp(cx.me.spot(), 0.5) - ball).normalize_or(-cx.field.ahead());
    let spot = ball + outwards * CROWD;
    // Against a wall there is room only on the other side.
    let spot = if cx.field.pitch.contains(spot) {
        spot
    } else {
        ball + (cx.field.pitch.centre() - ball).normalize_or_zero() * CROWD
    };
    (nearer.filter(|mate| mate.id != cx.me.id).count() >= enough).then_some(spot)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn robocup_posts_follow_the_ball_within_their_range() {
        let attacker = Post {
            home: vec2(15.0, -0.5),
            attraction: vec2(0.6, 0.25),
            stays_behind_ball: false,
            depths: Span::new(-2.0, 44.0),
            half_width: 27.2,
        };
        assert_eq!(attacker.position(vec2(20.0, 10.0), f32::INFINITY), vec2(27.0, 2.0));
        assert_eq!(attacker.position(vec2(20.0, 10.0), 25.0), vec2(23.5, 2.0));
        let defender = Post {
            home: vec2(-15.0, 0.0),
            attraction: vec2(0.7, 0.2),
            stays_behind_ball: true,
            depths: Span::new(-42.0, 0.0),
            ..attacker
        };
        assert_eq!(defender.position(vec2(-40.0, -20.0), f32::INFINITY), vec2(-42.0, -4.0));
    }
}
