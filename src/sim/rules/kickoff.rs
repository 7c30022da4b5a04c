//! Where everyone stands at a kick-off. Both teams are placed by the same rules, mirrored.

use crate::math::{Metres, Span, Vec2, Vec3, vec2, vec3};
use crate::model::{BallState, MAX_FIGHTERS, Restart, RestartReason, Sport, Team};
use crate::sim::fighter::Fighter;
use crate::sim::ground::Ground;
use crate::sim::play::Play;
use arrayvec::ArrayVec;

const TAKER_GAP: Metres = 2.0;
/// How far back the other team's first free player stands: a share of the pitch, within limits.
const GUARD_SHARE: f32 = 0.2;
const GUARD_GAP: Span = Span::new(3.5, 9.0);
const ELBOW_ROOM: Metres = 4.0;
const JITTER: Metres = 0.15;
/// Places in a team's half, best first, as shares of its depth and of half its width.
const DEPTHS: [f32; 7] = [0.4, 0.2, 0.65, 0.85, 0.3, 0.52, 0.75];
const WIDTHS: [f32; 5] = [0.0, -0.45, 0.45, -0.8, 0.8];

/// Where the ball starts: on the level's spawn, even in mid-air, or on the floor at the centre.
pub fn ball_spot(ground: &Ground) -> Vec3 {
    let arena = &ground.setup.arena;
    let wanted = arena.ball_spawn.unwrap_or(arena.pitch.centre().extend(0.0));
    let rest = ground.ball_rest(wanted);
    rest.with_z(rest.z.max(wanted.z))
}

/// Places spread over `team`'s half.
pub fn open_floor(ground: &Ground, team: Team) -> impl Iterator<Item = Vec3> {
    let pitch = ground.setup.arena.pitch;
    let half = pitch.size() / 2.0 * vec2(-ground.forwards[team], 1.0);
    let place = move |depth, width| (pitch.centre() + half * vec2(depth, width)).extend(0.0);
    DEPTHS.into_iter().flat_map(move |depth| WIDTHS.map(|width| place(depth, width)))
}

/// Places the ball and both teams for `kicking`'s kick-off.
pub fn line_up(
    ground: &Ground,
    play: &mut Play,
    fighters: &mut [Fighter],
    kicking: Team,
) -> Restart {
    let spot = ball_spot(ground);
    let has_ball = ground.sport != Sport::Brawl;
    play.holder = None;
    play.ball = has_ball.then_some(BallState { position: spot, velocity: Vec3::ZERO });
    let mut taker = None;
    for team in Team::BOTH {
        let members = || fighters.iter().filter(|fighter| fighter.view.team == team);
        let distance =
            |fighter: &Fighter| fighter.start.map_or(0.0, |start| 1.0 + start.distance(spot));
        let leader = members()
            .filter(|fighter| has_ball && (team == kicking || fighter.start.is_none()))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .map(|fighter| fighter.view.id);
        if team == kicking {
            taker = leader;
        }
        let leader_place = leader_place(ground, team, spot, team == kicking);
        let points = members().filter_map(|fighter| fighter.start);
        let mut taken: ArrayVec<Vec3, { MAX_FIGHTERS + 2 }> = points.chain([spot]).collect();
        taken.extend(leader.map(|_| leader_place));
        let mut spawns = own_spawns(ground, team);
        for fighter in fighters.iter_mut().filter(|fighter| fighter.view.team == team) {
            let place = match fighter.start {
                _ if leader == Some(fighter.view.id) => leader_place,
                Some(point) => onside(ground, team, point),
                None => {
                    let place = spawns.next().unwrap_or_else(|| roomiest(ground, team, &taken));
                    taken.push(place);
                    place
                }
            };
            let jitter =
                vec2(play.dice.between(-JITTER, JITTER), play.dice.between(-JITTER, JITTER));
            fighter.line_up(ground, place + jitter.extend(0.0));
        }
    }
    Restart { reason: RestartReason::Kickoff, team: kicking, spot, taker }
}

/// Where a team's first free player stands: just behind the ball, or well back to guard.
fn leader_place(ground: &Ground, team: Team, ball: Vec3, kicking: bool) -> Vec3 {
    let arena = &ground.setup.arena;
    let backwards = Vec2::X * -ground.forwards[team];
    let offset = match arena.defended_by(team) {
        Some(own) if !kicking => {
            let home = (own.centre() - ball).truncate();
            let gap = GUARD_GAP.clamp(GUARD_SHARE * arena.pitch.size().x);
            home.normalize_or(backwards) * gap.min(0.8 * home.length())
        }
        _ => backwards * TAKER_GAP,
    };
    ball + offset.extend(0.0)
}

/// With offside on, the nearest place to `point` in the team's own half.
fn onside(ground: &Ground, team: Team, point: Vec3) -> Vec3 {
    let (arena, forwards) = (&ground.setup.arena, ground.forwards[team]);
    let beyond = (point.x - arena.pitch.centre().x) * forwards + 2.0 * JITTER;
    if arena.offside && beyond > 0.0 { point - vec3(beyond * forwards, 0.0, 0.0) } else { point }
}

/// The spawns that are the team's own, or anyone's and in its half.
fn own_spawns(ground: &Ground, team: Team) -> impl Iterator<Item = Vec3> {
    let arena = &ground.setup.arena;
    let in_own_half =
        move |place: Vec3| (place.x - arena.pitch.centre().x) * ground.forwards[team] < -0.01;
    let spawns = arena.spawns.iter();
    spawns
        .filter(move |spawn| spawn.team.map_or(in_own_half(spawn.position), |owner| owner == team))
        .map(|spawn| spawn.position)
}

/// The best place with elbow room, or failing that the one with most.
fn roomiest(ground: &Ground, team: Team, taken: &[Vec3]) -> Vec3 {
    // Whole centimetres, so that rounding never tells a place from its mirror image.
    let lack = |place: &Vec3| {
        let enough = ELBOW_ROOM + 3.0 * JITTER;
        let room = taken
            .iter()
            .map(|other| other.truncate().distance(place.truncate()))
            .fold(enough, f32::min);
        ((enough - room) * 100.0 + 0.37) as u32
    };
    open_floor(ground, team).min_by_key(lack).unwrap_or_default()
}
