//! Statistics of the `team` parameters and switches.

use super::Counter;
use crate::analysis::plays::Play;
use crate::analysis::sheet::Mean;
use crate::analysis::{Scene, Sheet};
use crate::math::{Metres, Speed, Vec2};
use crate::model::{Callout, Event, FighterView, PerTeam, RestartReason, Team};

/// Frames between looks at a team's shape, which changes slowly and costs a lot to measure.
const SHAPE_FRAMES: u32 = 10;
/// A person this near the ball was about to reach it.
const PERSONS_BALL: Metres = 4.0;
/// A ball is sent to someone when it leaves this fast, within this cosine of the line to them.
const SENT: Speed = 8.0;
const STRAIGHT_AT: f32 = 0.94;
const OFF_BALL: Metres = 5.0;
const MARKING: Metres = 3.0;

#[derive(Clone, Debug, Default)]
pub(super) struct TeamPlay {
    teams: PerTeam<Counts>,
    possession: Option<Team>,
}

#[derive(Clone, Debug, Default)]
struct Counts {
    possessions: u32,
    possession: Mean,
    passes: u32,
    to_people: u32,
    taken_from_people: u32,
    /// Sums for the slope of a player's offset from their point against the ball's from halfway.
    shift_by_ball: f64,
    ball_squared: f64,
    mate_distance: Mean,
    marking: Mean,
    callouts: u32,
    messages: u32,
    offsides_won: u32,
}

impl TeamPlay {
    /// Call-outs last one tick, so frames would miss most of them.
    pub fn listen(&mut self, scene: &Scene) {
        for (who, callout) in scene.callouts {
            let is_task = !matches!(callout, Callout::Role(_) | Callout::Keeper);
            self.teams[scene.fighter(*who).team].callouts += u32::from(is_task);
        }
    }

    fn measure_shape(&mut self, scene: &Scene, fighter: &FighterView, ball: Vec2) {
        let (arena, spot) = (&scene.setup.arena, fighter.spot());
        let (place, counts) = (&scene.places[fighter.id.index()], &mut self.teams[fighter.team]);
        if place.keeper {
            return;
        }
        let mates = scene.side(fighter.team).filter(|mate| mate.id != fighter.id);
        if let Some(nearest) = mates.map(|mate| mate.spot().distance_squared(spot)).reduce(f32::min)
        {
            counts.mate_distance.add(nearest.sqrt());
        }
        if spot.distance(ball) < OFF_BALL {
            return;
        }
        if let Some(zone) = place.zone {
            let ball_offset = ball.x - arena.pitch.centre().x;
            counts.shift_by_ball += f64::from((spot.x - zone.centre.x) * ball_offset);
            counts.ball_squared += f64::from(ball_offset * ball_offset);
        }
        if self.possession == Some(fighter.team.other()) {
            let forwards = arena.forwards(fighter.team);
            counts.marking.add(scene.side(fighter.team.other()).any(|rival| {
                let offset = rival.spot() - spot;
                offset.x * forwards > 0.0 && offset.length_squared() < MARKING * MARKING
            }));
        }
    }
}

impl Counter for TeamPlay {
    fn event(&mut self, _scene: &Scene, event: &Event) {
        if let Event::Restart(restart) = event {
            self.teams[restart.team].offsides_won +=
                u32::from(restart.reason == RestartReason::Offside);
            self.possession = None;
        }
    }

    fn play(&mut self, scene: &Scene, play: &Play, last: Option<&Play>) {
        let counts = &mut self.teams[play.team];
        counts.possessions += u32::from(self.possession.replace(play.team) != Some(play.team));
        let by_person = scene.people.contains(&play.player);
        let people = scene.people.iter().map(|&person| scene.fighter(person));
        let mut to_people = people
            .filter(|person| person.team == play.team)
            .map(|person| (person.position - play.position).truncate());
        let (heading, speed) = play.velocity.truncate().normalize_and_length();
        let aimed = |offset: Vec2| offset.normalize_or_zero().dot(heading) > STRAIGHT_AT;
        counts.to_people += u32::from(!by_person && speed > SENT && to_people.clone().any(aimed));
        if last.is_some_and(|last| last.player == play.player) {
            return;
        }
        counts.passes += u32::from(last.is_some_and(|last| last.team == play.team));
        let was_coming = to_people.any(|offset| offset.length() < PERSONS_BALL);
        counts.taken_from_people += u32::from(was_coming && !by_person);
    }

    fn frame(&mut self, scene: &Scene) {
        for team in Team::BOTH {
            self.teams[team].messages = scene.messages[team];
            if let Some(holder) = self.possession {
                self.teams[team].possession.add(holder == team);
            }
        }
        if let Some(ball) = scene.seen.ball.filter(|_| scene.every(SHAPE_FRAMES)) {
            for fighter in scene.seen.fighters {
                self.measure_shape(scene, fighter, ball.position.truncate());
            }
        }
    }

    fn report(&self, team: Team, sheet: &mut Sheet) {
        let counts = &self.teams[team];
        sheet.mean("possession", "Frames in which the team made the last play.", counts.possession);
        sheet.ratio(
            "passes_per_possession",
            "Passes for each spell with the ball.",
            counts.passes,
            counts.possessions,
        );
        sheet.count(
            "balls_sent_to_people",
            "Balls that a bot sent straight at a person on its team.",
            counts.to_people,
        );
        sheet.count(
            "balls_taken_from_people",
            "Balls that a bot took with a person on its team within 4 m.",
            counts.taken_from_people,
        );
        sheet.ratio(
            "ball_follow_slope",
            "Metres that a point's holder shifts, off the ball, for each metre that the ball does.",
            counts.shift_by_ball,
            counts.ball_squared,
        );
        sheet.mean("mate_distance", "Metres to the nearest team-mate.", counts.mate_distance);
        sheet.mean(
            "marking_share",
            "Off-ball defending time spent goal-side of a rival within 3 m.",
            counts.marking,
        );
        sheet.count("callouts", "Call-outs, other than of roles.", counts.callouts);
        sheet.count("messages", "Messages between the team's bots.", counts.messages);
        sheet.count("offsides_won", "Rivals caught offside.", counts.offsides_won);
    }
}
