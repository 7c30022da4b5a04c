//! Shots, and whether they score as often as the shooter expects.

use super::card::Reading::{Mean, Share};
use super::card::at_least;
use super::gym::{Ground, Post, Pupil};
use super::run::{Actor, HERO, Layout, Run, Take};
use crate::ai::Order;
use crate::explain::{Note, Notes};
use crate::math::{Seconds, Vec2};
use crate::model::{Action, Buttons, FighterId, Sport, Team, View};

pub(super) const AT_GOALS: &[Ground] = &[Ground::SmallPitch, Ground::FullPitch];
pub(super) const AT_HOOPS: &[Ground] = &[Ground::Court];
pub(super) const FROM_THE_SIDE: &[Ground] = &[Ground::SidePitch, Ground::SideCourt];
/// How long the one on the post has to take up their place before anyone else moves.
const SETTLING: Seconds = 0.9;
/// How long a shooter has to get the shot away, and the shot to score.
const PATIENCE: Seconds = 2.0;
const FLIGHT: Seconds = 3.0;
/// The share of keepers who are caught out of position, and of defenders who may be behind the ball.
const STRANDED: f32 = 0.4;
const CHASING: f32 = 0.25;

/// Who stands between the shooter and the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opposition {
    Nobody,
    Keeper,
    Defenders,
    /// Any of those, or keeper and defenders together.
    Mixed,
}

/// What became of a shot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    /// The chance that the shooter gave it as they began the strike.
    pub predicted: f32,
    /// Whether it would have scored with nobody in the way.
    pub on_target: bool,
    pub scored: bool,
}

/// The spot under the target that home attacks.
pub(super) fn target(ground: Ground) -> Vec2 {
    ground.arena().defended_by(Team::Away).map_or(Vec2::ZERO, |target| target.centre().truncate())
}

/// Away's players for a scene with `post` taken: a team's first is always free, so sits it out.
pub(super) fn man_the_post(run: &mut Run, ground: Ground, ball: Vec2) -> [Actor; 2] {
    let spot = target(ground) + (ball - target(ground)).normalize() * 1.5;
    [run.partner(Team::Away, Vec2::ZERO).told(Order::Wait), run.partner(Team::Away, spot)]
}

/// Has [`HERO`] shoot, and lets `defenders` loose at the same moment. `None` if they got no shot
/// away.
pub(super) fn attempt(run: &mut Run, layout: &Layout, defenders: &[FighterId]) -> Option<Attempt> {
    let mut start = Some(if layout.post == Post::Empty { 0.0 } else { SETTLING });
    let (mut predicted, mut struck) = (None, None);
    let scored = run.play(layout, SETTLING + PATIENCE + FLIGHT, |take| {
        if start.take_if(|start| take.time() >= *start).is_some() {
            take.notes = Notes::listening();
            take.order(HERO, Some(Order::Shoot));
            defenders.iter().for_each(|&defender| take.order(defender, None));
        }
        let hero = take.fighter(HERO);
        let striking = matches!(hero.action, Action::Strike(_));
        let Some((at, _)) = struck else {
            let chance = expected_chance(take);
            if !striking || hero.action_age == 0 {
                predicted = chance.unwrap_or(predicted);
            }
            return match take.played() {
                Some(HERO) if striking => {
                    struck = Some((take.time(), is_on_target(take)));
                    take.order(HERO, Some(Order::Wait));
                    take.notes = Notes::default();
                    None
                }
                Some(HERO) | None => (take.time() > SETTLING + PATIENCE).then_some(false),
                Some(_) => Some(false),
            };
        };
        let scored = take.scored(Team::Home);
        let dead = take.ball().velocity.length() < 0.5 || take.time() > at + FLIGHT;
        (scored || dead).then_some(scored)
    });
    Some(Attempt { predicted: predicted?, on_target: struck?.1, scored: scored == Some(true) })
}

/// If the shooter thought on the last tick, the chance that they gave their shot.
fn expected_chance(take: &mut Take) -> Option<Option<f32>> {
    take.notes.drain().fold(None, |chance, note| match note {
        (HERO, Note::Thought) => Some(None),
        (HERO, Note::Considered(shot)) => Some(Some(shot.chance)),
        _ => chance,
    })
}

fn is_on_target(take: &Take) -> bool {
    let (game, mut ball) = (take.game(), take.ball());
    let target = game.setup().arena.defended_by(Team::Away);
    (0..game.setup().ticks(FLIGHT)).any(|_| {
        let from = ball.position;
        game.briefing().physics().step_ball(&mut ball);
        target.is_some_and(|target| target.entered(from, ball.position))
    })
}

/// Draws scenes until one has a shot, so that every run counts.
pub(super) fn calibrate(run: &mut Run, grounds: &[Ground], opposition: Opposition) {
    const TRIES: usize = 20;
    let shoot = |_| {
        let (layout, defenders) = draw(run, grounds, opposition);
        attempt(run, &layout, &defenders)
    };
    let Some(Attempt { predicted, scored, .. }) = (0..TRIES).find_map(shoot) else { return };
    let tenth = ((predicted * 10.0) as u8).min(9);
    let label =
        format!("chance 0.{tenth} to {:.1}: scored minus predicted", f32::from(tenth + 1) / 10.0);
    run.mark(label, Some(-0.07..=0.07), Mean(f64::from(scored) - f64::from(predicted)));
}

fn draw(run: &mut Run, grounds: &[Ground], opposition: Opposition) -> (Layout, Vec<FighterId>) {
    let ground = grounds[run.dice.below(grounds.len())];
    let (arena, target) = (ground.arena(), target(ground));
    let ranges = if arena.sport() == Sport::Basketball { (2.0, 12.0) } else { (3.0, 24.0) };
    let way = run.vector(ranges, if arena.view == View::Side { 0.0 } else { 65.0 });
    let (ball, heading) = (target - way, way.normalize());
    let spread = if arena.view == View::Side { 0.0 } else { 70.0 };
    let from = ball - run.vector((0.9, 3.0), spread).rotate(heading);
    let mut layout = Layout::new(ground, ball, vec![run.pupil(Pupil::Bot, from).told(Order::Wait)]);
    let mut has =
        |kind| opposition == kind || (opposition == Opposition::Mixed && run.dice.chance(0.5));
    let (keeper, crowd) = (has(Opposition::Keeper), has(Opposition::Defenders));
    let mut defenders = Vec::new();
    if keeper {
        layout.post = Post::Keeper;
        let [idle, mut keeper] = man_the_post(run, ground, ball);
        if run.dice.chance(STRANDED) {
            keeper.spot = target - run.vector((1.0, way.length().min(9.0) - 1.0), spread);
            keeper.order = Some(Order::Wait);
            defenders.push(FighterId(2));
        }
        layout.actors.extend([idle, keeper]);
    } else {
        layout.rolling = run.vector((0.0, 3.0), 180.0);
    }
    for _ in 0..if crowd { 1 + run.dice.below(3) } else { 0 } {
        let (ranges, degrees) = match run.dice.chance(CHASING) {
            true => ((2.5, 6.0), 180.0),
            false => ((2.5, way.length().max(4.0)), spread * 0.7),
        };
        let spot = ball + run.vector(ranges, degrees).rotate(heading);
        defenders.push(FighterId(layout.actors.len() as u8));
        layout.actors.push(run.partner(Team::Away, spot).told(Order::Wait));
    }
    (layout, defenders)
}

pub(super) fn finish(run: &mut Run, pupil: Pupil) {
    let way = run.vector((6.0, 12.0), 40.0);
    let ball = target(Ground::SmallPitch) - way;
    let facing = run.vector((1.0, 1.0), 25.0).rotate(way.normalize());
    let from = ball - if pupil == Pupil::Person { facing } else { run.vector((1.0, 4.0), 180.0) };
    let actors = vec![run.pupil(pupil, from).told(Order::Shoot)];
    let scored = run.play(&Layout::new(Ground::SmallPitch, ball, actors), 4.0, |take| {
        take.pad = Default::default();
        if take.time() < 0.1 {
            take.pad.set_tilt(facing);
            take.pad.held = Buttons::HEAVY;
        }
        take.scored(Team::Home).then_some(())
    });
    run.mark("scored within 4 s", at_least(0.85), Share(scored.is_some()));
}
