//! The NOVAURO style: everyone rates their own shot, and the ball goes to whoever has one.

mod rating;
mod regions;

pub(crate) use regions::{challenges, off_ball_spot};

use super::choice::{Choice, Choices, OnBall};
use super::moves::{self, FAST_PASS, SIDE_TURNS, TURNS};
use super::repertoire::{Carrier, in_plane, objective};
use crate::ai::context::Context;
use crate::ai::field::Field;
use crate::ai::perception::Player;
use crate::ai::roster::Roster;
use crate::ai::skills::weighting::Clearance;
use crate::explain::{Note, Notes};
use crate::math::{Metres, Seconds, Vec2, Vec3, vec2};
use crate::model::Mouth;
use crate::profile::Perception;
use rating::Sight;

/// The aim error, in degrees, that leaves a shooter no ability at all.
const HOPELESS_AIM: f32 = 40.0;
/// A shot must be rated as well as an open one from this far.
const OPEN_GOAL_RANGE: Metres = 28.0;
const OPEN_HOOP_RANGE: Metres = 6.5;
/// A lob passes over opponents who are farther off than this.
const UNDER_THE_LOB: Metres = 2.2;
/// A pass or a run that is less likely than this to come off is not made: at the rivals' end,
/// and at the team's own.
const LEAST_CHANCE: f32 = 0.7;
const LEAST_CHANCE_AT_HOME: f32 = 0.88;
/// The least chance that a clearance gets away.
const LEAST_CLEARANCE: f32 = 0.4;
/// A team with no keeper does not move for a shot with a rival this near in midfield. It needs
/// more room nearer home.
const PRESSED: Seconds = 1.4;
/// The least chance of a shot, which the rating alone would take through a keeper.
const LEAST_SHOT: f32 = 0.1;
/// How much better placed a team-mate with no shot yet must be to get the ball.
const BETTER_PLACED: f32 = 1.2;
/// A rival's stand is as high as this in the side view.
const CHEST: Metres = 0.8;

/// The view of `field`'s rivals' target from a ball at `from`; `None` where there is no shot.
fn sight(field: &Field, from: Vec3) -> Option<Sight> {
    let eye = in_plane(field, from);
    let (posts, distance) = match field.their_target?.mouth {
        Mouth::Goal(goal) => {
            let mouth = if field.is_side_view() { goal.heights } else { goal.posts };
            let posts = [vec2(goal.line, mouth.min), vec2(goal.line, mouth.max)];
            (posts, (goal.line - from.x) * goal.inwards())
        }
        // A lob sees the ring from above, so it is as wide from every side.
        Mouth::Hoop(hoop) => {
            let centre = in_plane(field, hoop.centre.with_z(from.z));
            let (towards, distance) = (centre - eye).normalize_and_length();
            if distance < hoop.radius * 2.5 || towards.dot(field.ahead()) < -0.2 {
                return None;
            }
            ([-1.0, 1.0].map(|side| centre + towards.perp() * (side * hoop.radius)), distance)
        }
    };
    (distance >= 0.0).then_some(Sight { from: eye, posts, distance })
}

/// Those of `players` who can get in the way of a shot from `from`, each as a disc.
fn discs<'a>(
    field: &'a Field,
    from: Vec3,
    players: impl Iterator<Item = (Vec3, Metres)> + 'a,
) -> impl Iterator<Item = (Vec2, Metres)> + 'a {
    let lobbed = matches!(field.their_target.map(|target| target.mouth), Some(Mouth::Hoop(_)));
    players
        .filter(move |(feet, _)| !lobbed || feet.distance(from) < UNDER_THE_LOB)
        .map(move |(feet, reach)| (in_plane(field, feet + Vec3::Z * CHEST), reach))
}

fn ability(cx: &Context) -> f32 {
    (1.0 - cx.profile.skill.aim_error_deg / HOPELESS_AIM).max(0.1)
}

/// The bot's evaluation of a shot from `from`, against the rivals in its own picture. It is what
/// a player reports to their team-mates.
pub(crate) fn shot_rating(cx: &Context, from: Vec3) -> f32 {
    let rivals = cx.picture.rivals.iter().map(|rival| (rival.feet(), rival.runner.reach));
    sight(cx.field, from)
        .map_or(0.0, |sight| sight.success(ability(cx), discs(cx.field, from, rivals)))
}

/// The rating above which a player shoots.
pub(crate) fn threshold(cx: &Context) -> f32 {
    let range = match cx.field.their_target.map(|target| target.mouth) {
        Some(Mouth::Hoop(_)) => OPEN_HOOP_RANGE,
        _ => OPEN_GOAL_RANGE,
    };
    let from = (cx.field.theirs - cx.field.ahead() * range).extend(0.0);
    sight(cx.field, from).map_or(0.0, |sight| sight.success(0.9, std::iter::empty()))
}

/// What `mate` makes of their own shot. With everything in view, the bot can work it out.
/// Otherwise only their report shows that a bot has one, since rivals may stand there unseen.
fn reported_rating(cx: &Context, roster: &Roster, mate: &Player) -> f32 {
    let sees_all = cx.profile.tactics.perception == Perception::Full;
    let Some(seat) = roster.seat(mate.id).filter(|seat| !sees_all && seat.person.is_none()) else {
        return shot_rating(cx, mate.feet());
    };
    let fresh = seat.shot.filter(|report| cx.seen.tick < report.until);
    fresh.map_or_else(|| shot_rating(cx, mate.feet()).min(threshold(cx)), |report| report.rating)
}

pub(super) fn propose(cx: &Context, on_ball: &OnBall, choices: &mut Choices, notes: &mut Notes) {
    let carrier = Carrier::new(cx, on_ball);
    let (own, threshold) = (shot_rating(cx, on_ball.ball.position), threshold(cx));
    let possible = |choice: &Choice| moves::is_unobstructed(cx, on_ball, choice);
    let homewards = 0.5 - cx.field.depth(on_ball.spot()) / cx.field.length();
    let least_chance =
        LEAST_CHANCE + (LEAST_CHANCE_AT_HOME - LEAST_CHANCE) * homewards.clamp(0.0, 1.0);
    let likely = |choice: &Choice| choice.chance >= least_chance && possible(choice);
    let shoot = || moves::shot(cx, on_ball, LEAST_SHOT).filter(possible);
    let pass_above = |least: f32| {
        let rated =
            carrier.receivers().map(|mate| (mate, reported_rating(cx, on_ball.roster, mate)));
        let passes = rated.filter(|&(_, rating)| rating > least).filter_map(|(mate, rating)| {
            let pass = carrier.pass(mate, FAST_PASS, "pass").filter(likely)?;
            Some((pass, rating * pass.chance))
        });
        best(passes)
    };
    let dribble = |least: f32| {
        let ahead = (objective(cx.field) - on_ball.spot()).normalize_or(cx.field.ahead());
        let turns = if cx.field.is_side_view() { &SIDE_TURNS[..] } else { &TURNS };
        let runs =
            turns.iter().copied().flatten().filter(|_| carrier.may_carry()).filter_map(|turn| {
                let run = carrier.turn(turn.rotate(ahead)).filter(likely)?;
                let rating = shot_rating(cx, run.end.extend(on_ball.ball.position.z));
                (rating > least).then_some((run, rating * run.chance))
            });
        best(runs)
    };
    let open_goal = !on_ball.roster.has_keeper();
    let pressed = open_goal && on_ball.pressure < PRESSED * (0.5 + homewards);
    let clear = || {
        carrier
            .clear(Clearance::Attacking)
            .filter(|ball| ball.chance > LEAST_CLEARANCE && possible(ball))
    };
    let named = |name: &'static str, choice: Option<Choice>| Some((name, choice?));
    let decision = named("shoot", (own > threshold).then(shoot).flatten())
        .or_else(|| named("pass to a shot", pass_above(threshold)))
        .or_else(|| named("pass to a better place", pass_above(own * BETTER_PLACED)))
        .or_else(|| named("move for a shot", (!pressed).then(|| dribble(own)).flatten()))
        .or_else(|| named("clear", (pressed && homewards > 0.5).then(clear).flatten()));
    match decision {
        Some((name, choice)) => {
            notes.note(cx.me.id, || Note::Rule(name.to_owned()));
            choices.offer(choice);
        }
        None if pressed => super::direct::propose(cx, on_ball, choices),
        None => carrier.make_do(choices),
    }
}

fn best<T>(rated: impl Iterator<Item = (T, f32)>) -> Option<T> {
    rated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}
