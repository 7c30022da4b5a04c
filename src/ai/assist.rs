//! The bots' skills, lent to a person.

use super::Briefing;
use super::athlete::MoveSet;
use super::context::Context;
use super::perception::{Picture, Player, Sharing};
use super::screen::Screen;
use super::skills::aim::{Aim, dial};
use super::skills::kick::launch_speed;
use super::skills::shot::best_shot;
use super::skills::touch;
use super::tactics::moves::NORMAL_PASS;
use crate::math::{Metres, Seconds, Tick, Vec2};
use crate::model::{
    Action, AttackButton, Buttons, FighterId, Input, MoveId, Observation, Place, Role,
};
use crate::profile::{Personality, Profile};
use std::sync::Arc;

/// A press of the pass button waits this long for the ball to be in place.
const PASS_PATIENCE: Seconds = 0.5;
/// The cosine of the widest angle at which a person still counts as pointing at someone.
const POINTING: f32 = 0.7;
/// How far a pass to nobody, or a lob to nobody, goes.
const INTO_SPACE: Metres = 10.0;

/// Traps, dribbles and aims for a person, with the bots' own skills.
#[derive(Clone, Debug)]
pub struct Assist {
    briefing: Arc<Briefing>,
    who: FighterId,
    profile: Arc<Profile>,
    picture: Picture,
    screen: Screen,
    hands: Hands,
}

/// What the assist remembers of the person's presses.
#[derive(Clone, Debug, Default)]
struct Hands {
    /// Until this tick, a pass is wanted.
    pass_until: Tick,
    /// Until this tick, the ball is left alone because it was just sent away.
    released_until: Tick,
}

impl Assist {
    /// An assist for the person who plays `who`.
    pub fn new(briefing: Arc<Briefing>, who: FighterId) -> Self {
        let profile = Arc::new(
            Personality::default().profile(briefing.setup.arena.sport(), Role::Halfback).clone(),
        );
        Self {
            picture: Picture::new(&briefing),
            briefing,
            who,
            profile,
            screen: Screen::default(),
            hands: Hands::default(),
        }
    }

    /// Fills in aim, loft and power for a person's stick and buttons. Their touch button
    /// passes to the team-mate they point at; traps and dribbling touches are added for them.
    /// Call it on every tick.
    pub fn complete(&mut self, seen: &Observation, pad: Input) -> Input {
        let briefing = &*self.briefing;
        let seen = &self.screen.pass(&briefing.setup, seen);
        self.picture.follow(briefing, seen, Sharing::Alone);
        let mut input = Input { held: pad.held - Buttons::TOUCH, power: u8::MAX, ..pad };
        let Some(me) =
            seen.fighter(self.who).filter(|_| seen.ball.is_some() && seen.phase.is_live())
        else {
            return input;
        };
        let field = &briefing.fields[me.team];
        self.picture.survey(briefing, field, seen, Sharing::Alone);
        let mut cx = Context {
            briefing,
            field,
            seen,
            picture: &self.picture,
            me,
            kit: briefing.kit(me.kit),
            athlete: briefing.athlete(me.kit),
            weights: self.picture.weights,
            profile: &self.profile,
            place: &Place::default(),
            strikes: MoveSet::default(),
        };
        if pad.held.contains(Buttons::TOUCH) {
            self.hands.pass_until = seen.tick.saturating_add(cx.ticks(PASS_PATIENCE));
        }
        if let Action::Strike(id) = me.action {
            cx.strikes = MoveSet::only(id);
            aim_strike(&cx, id, &mut input);
        } else if !AttackButton::ALL.iter().any(|button| pad.held.contains(button.flag())) {
            self.hands.control(&cx, &mut input);
        }
        input
    }
}

impl Hands {
    fn control(&mut self, cx: &Context, input: &mut Input) {
        let catching = input.held.contains(Buttons::CATCH)
            && cx.me.keeper
            && cx.field.area.contains(cx.me.spot());
        let Some(touch) =
            touch::ready(cx).filter(|_| cx.seen.tick >= self.released_until && !catching)
        else {
            return;
        };
        let ball = cx.ball().position.truncate();
        let tilt = if cx.field.is_side_view() { input.tilt().with_y(0.0) } else { input.tilt() };
        let mut side = tilt
            .try_normalize()
            .unwrap_or_else(|| (ball - cx.me.spot()).normalize_or(cx.me.facing));
        if cx.seen.tick < self.pass_until {
            let pointing = tilt.normalize_or(cx.me.facing);
            let (heading, distance) = (pass_target(cx, pointing) - ball).normalize_and_length();
            let wanted =
                heading * launch_speed(distance, NORMAL_PASS, cx.briefing.setup.ball.roll_drag);
            if touch::can_send(cx, touch, wanted) {
                (self.pass_until, self.released_until) =
                    (0, cx.seen.tick.saturating_add(cx.ticks(0.4)));
                return touch::send(cx, touch, wanted, input);
            }
            side = heading;
        }
        let body = &cx.kit.body;
        let speed =
            if input.held.contains(Buttons::RUN) { body.run_speed } else { body.walk_speed };
        let running =
            if cx.me.action == Action::Dash { cx.me.velocity.truncate() } else { tilt * speed };
        if let Some(wanted) =
            touch::keeping(cx, side, running).filter(|_| cx.me.action != Action::Holding)
        {
            touch::send(cx, touch, wanted, input);
        }
    }
}

/// The team-mate nearest the line along which the person points.
fn pointed_at<'a>(cx: &Context<'a>, pointing: Vec2) -> Option<&'a Player> {
    let alignment = |mate: &Player| (mate.spot() - cx.me.spot()).normalize_or_zero().dot(pointing);
    let merit = |mate: &Player| alignment(mate) - mate.spot().distance(cx.me.spot()) * 0.005;
    let candidates =
        cx.picture.mates.iter().filter(|mate| mate.id != cx.me.id && alignment(mate) > POINTING);
    candidates.max_by(|a, b| merit(a).total_cmp(&merit(b)))
}

fn pass_target(cx: &Context, pointing: Vec2) -> Vec2 {
    pointed_at(cx, pointing).map_or(cx.me.spot() + pointing * INTO_SPACE, |mate| {
        mate.spot() + mate.runner.velocity * 0.4
    })
}

/// Aims at the target if the person faces it, else lobs to a team-mate, else hits straight on.
fn aim_strike(cx: &Context, id: MoveId, input: &mut Input) {
    let (spec, facts) = (cx.strike(id), &cx.athlete.strikes[id.index()]);
    let ball = cx.picture.path.at(spec.startup.saturating_sub(cx.me.action_age).max(1));
    let from = ball.position;
    let heading = spec.launch.natural_heading(
        cx.me.facing,
        (from - cx.me.position).truncate(),
        cx.field.view,
    );
    let in_cone = |aim: &Aim| {
        (aim.spot() - from.truncate()).normalize_or_zero().dot(heading) > facts.cone.x - 0.25
    };
    let onwards = if facts.lobs {
        Aim::Lob { to: pass_target(cx, heading).extend(0.6), descent: 0.6 }
    } else {
        Aim::Drive { to: (from.truncate() + heading * INTO_SPACE).extend(0.5), least: 0.0 }
    };
    let shot = best_shot(cx, from, 0.0).map(|shot| shot.aim).filter(in_cone);
    let solve = |aim: Aim| aim.solve(&spec.launch, facts, &cx.briefing.setup.ball, from);
    match shot.and_then(solve).or_else(|| solve(onwards)) {
        Some(velocity) => dial(input, &spec.launch, velocity, ball.velocity),
        None => input.set_loft(0.5),
    }
}
