//! Statistics of the `skill` parameters.

use super::{Counter, degrees_between};
use crate::analysis::plays::Play;
use crate::analysis::sheet::Mean;
use crate::analysis::{Scene, Sheet};
use crate::math::{Metres, Seconds, Speed, Tick, Vec2, Vec3};
use crate::model::{Event, FighterId, FighterView, MAX_FIGHTERS, PerTeam, Team};

/// The cosine of 40 degrees: a stick that turns further has changed course.
const SAME_COURSE: f32 = 0.766;
/// A contact that changes the ball's velocity by this much calls for a response.
const DEFLECTION: Speed = 6.0;
const LONGEST_RESPONSE: Seconds = 1.2;
/// A ball above this is flying, and it lands on coming down to `LANDING`.
const FLYING: Metres = 3.0;
const LANDING: Metres = 2.0;
/// A strike begun this near the ball, with no rival nearer, was meant for it.
const AT_BALL: Metres = 3.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Skill {
    teams: PerTeam<Counts>,
    /// Each player's stick in the last frame.
    courses: [Vec2; MAX_FIGHTERS],
    /// Whether each player's latest strike was meant for the ball and has yet to meet it.
    swinging: [bool; MAX_FIGHTERS],
    /// Whether the ball has flown since the last play, and whether it is still up.
    flew: bool,
    aloft: bool,
}

#[derive(Clone, Debug, Default)]
struct Counts {
    awaited: Option<Response>,
    response_delay: Mean,
    course_changes: u32,
    flying_won: Mean,
    landing_miss: Mean,
    shot_spread: Mean,
    ball_misses: Mean,
}

/// A player who has yet to change course after a rival deflected the ball.
#[derive(Clone, Copy, Debug)]
struct Response {
    player: FighterId,
    since: Tick,
    course: Vec2,
}

fn nearest<'a>(scene: &Scene<'a>, team: Team, to: Vec3) -> Option<(&'a FighterView, Metres)> {
    let gaps = scene.side(team).map(|f| (f, f.spot().distance_squared(to.truncate())));
    gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(fighter, squared)| (fighter, squared.sqrt()))
}

fn course(scene: &Scene, player: FighterId) -> Vec2 {
    Vec2::from(scene.inputs[player.index()].stick.map(f32::from))
}

fn differ(a: Vec2, b: Vec2) -> bool {
    let (dot, lengths) = (a.dot(b), a.length_squared() * b.length_squared());
    (a.distance_squared(b) > 0.0)
        & ((dot <= 0.0) | (dot * dot < SAME_COURSE * SAME_COURSE * lengths))
}

impl Counter for Skill {
    fn event(&mut self, scene: &Scene, event: &Event) {
        match *event {
            Event::Attack { player, .. } => {
                let Some(ball) = scene.seen.ball else { return };
                let fighter = scene.fighter(player);
                let gap = fighter.spot().distance(ball.position.truncate());
                let rival = nearest(scene, fighter.team.other(), fighter.position);
                let at_ball = gap < AT_BALL && rival.is_none_or(|(_, rival_gap)| gap < rival_gap);
                self.swinging[player.index()] = at_ball;
                if at_ball {
                    self.teams[fighter.team].ball_misses.add(true);
                }
            }
            Event::Touch { player, attack, position, before, velocity, .. } => {
                let team = scene.fighter(player).team;
                if attack.is_some() && std::mem::take(&mut self.swinging[player.index()]) {
                    self.teams[team].ball_misses.sum -= 1.0;
                }
                if before.distance(velocity) >= DEFLECTION {
                    let chaser = nearest(scene, team.other(), position).map(|(f, _)| f.id);
                    self.teams[team.other()].awaited = chaser.map(|player| Response {
                        player,
                        since: scene.seen.tick,
                        course: course(scene, player),
                    });
                }
            }
            Event::Restart(_) => {
                (self.flew, self.aloft) = (false, false);
                (self.teams.home.awaited, self.teams.away.awaited) = (None, None);
            }
            _ => {}
        }
    }

    fn play(&mut self, _scene: &Scene, play: &Play, _last: Option<&Play>) {
        if std::mem::take(&mut self.flew) {
            for team in Team::BOTH {
                self.teams[team].flying_won.add(team == play.team);
            }
        }
        if let Some(shot) = play.shot {
            let angle = degrees_between(shot.offset.truncate(), play.velocity.truncate());
            self.teams[play.team].shot_spread.add(angle);
        }
    }

    fn frame(&mut self, scene: &Scene) {
        for (fighter, before) in scene.seen.fighters.iter().zip(&mut self.courses) {
            let now = course(scene, fighter.id);
            self.teams[fighter.team].course_changes += u32::from(differ(*before, now));
            *before = now;
        }
        let Some(ball) = scene.seen.ball else { return };
        let landing = self.aloft && ball.position.z < LANDING;
        self.aloft = (self.aloft || ball.position.z > FLYING) && !landing;
        self.flew |= self.aloft;
        for team in Team::BOTH {
            let counts = &mut self.teams[team];
            if landing && let Some((_, gap)) = nearest(scene, team, ball.position) {
                counts.landing_miss.add(gap);
            }
            if let Some(Response { player, since, course }) = counts.awaited {
                let delay = scene.seconds_since(since);
                if differ(course, self.courses[player.index()]) || delay >= LONGEST_RESPONSE {
                    counts.response_delay.add(delay);
                    counts.awaited = None;
                }
            }
        }
    }

    fn report(&self, team: Team, sheet: &mut Sheet) {
        let counts = &self.teams[team];
        sheet.mean(
            "response_delay_s",
            "Seconds from a rival's deflection until the nearest player changes course.",
            counts.response_delay,
        );
        sheet.per_minute(
            "course_changes_per_minute",
            "Starts, stops and turns of over 40 degrees.",
            counts.course_changes,
        );
        sheet.mean(
            "flying_balls_won_share",
            "Balls that rose above 3 m and that the team played next.",
            counts.flying_won,
        );
        sheet.mean(
            "landing_miss",
            "Metres from a dropping high ball to the nearest player.",
            counts.landing_miss,
        );
        sheet.mean(
            "shot_spread_deg",
            "Degrees between a shot and the middle of its target.",
            counts.shot_spread,
        );
        sheet.mean("ball_miss_share", "Strikes at the ball that miss it.", counts.ball_misses);
    }
}
