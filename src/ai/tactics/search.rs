//! Look-ahead on the ball: short chains of passes, dribbles, lobs and shots on one value scale.
//!
//! Every first action is valued by the run that could follow it. The best few are then tried with
//! a shot or a second pass on the end, so the number of evaluations is fixed by the team's size.

use super::choice::{Choice, Choices, OnBall, Purpose};
use super::moves::{self, FAST_PASS, NORMAL_PASS, SCORE};
use super::worth::{ground, keeping, losing};
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::skills::aim::Aim;
use crate::ai::skills::ball_work::Play;
use crate::ai::skills::shot::best_shot;
use crate::math::{Metres, Vec2, Vec3, vec2};
use crate::profile::Coordination;

/// Dribbling directions as turns from the way to the target: 0, ±30, ±60, ±95, ±135 and 180 degrees.
pub(super) const TURNS: [Vec2; 10] = [
    vec2(1.0, 0.0),
    vec2(-1.0, 0.0),
    vec2(0.866, 0.5),
    vec2(0.866, -0.5),
    vec2(0.5, 0.866),
    vec2(0.5, -0.866),
    vec2(-0.087, 0.996),
    vec2(-0.087, -0.996),
    vec2(-0.707, 0.707),
    vec2(-0.707, -0.707),
];
/// How many first actions are given a second.
const EXTENDED: usize = 3;
/// The share of a second action's gain that is counted, since the picture will have changed.
const FORESIGHT: f32 = 0.7;
/// What a new option must gain over the current one.
const LOYALTY: f32 = 0.006;
/// What a mood adds to the options that suit it.
const INCLINATION: f32 = 0.004;
/// Backing away only puts a challenge off, so each metre beyond the first few costs this.
const RETREAT: f32 = 0.03;
const FREE_RETREAT: Metres = 2.0;
const SHORTEST_PASS: Metres = 3.0;
const LONGEST_PASS: Metres = 32.0;

pub(super) fn propose(cx: &Context, on_ball: &OnBall, choices: &mut Choices) {
    let mut search = Search { cx, on_ball, choices };
    search.shoot();
    if !on_ball.must_release {
        search.carry();
    }
    for mate in &cx.picture.mates {
        search.pass_to(mate);
    }
    search.clear();
    for choice in search.choices.0.iter_mut().take(EXTENDED) {
        choice.value += choice.chance * FORESIGHT * second_action_gain(cx, choice);
    }
    choices.rank_again();
}

struct Search<'a, 'b> {
    cx: &'a Context<'b>,
    on_ball: &'a OnBall<'b>,
    choices: &'a mut Choices,
}

impl Search<'_, '_> {
    #[inline]
    fn offer(&mut self, choice: Option<Choice>) {
        if let Some(mut choice) = choice {
            choice.value += taste(self.cx, self.on_ball, &choice);
            self.choices.offer(choice);
        }
    }

    fn shoot(&mut self) {
        let (cx, on_ball) = (self.cx, self.on_ball);
        if moves::in_range(cx, on_ball.spot()) {
            self.offer(
                moves::shot(cx, on_ball)
                    .filter(|shot| shot.chance >= cx.profile.ball.shot_min_quality),
            );
        }
    }

    fn carry(&mut self) {
        let (cx, on_ball) = (self.cx, self.on_ball);
        let ahead = (cx.field.theirs - on_ball.spot()).normalize_or(cx.field.ahead());
        for turn in if cx.field.is_side_view() { &TURNS[..2] } else { &TURNS } {
            self.offer(moves::dribble(cx, on_ball, turn.rotate(ahead), 1.0));
        }
        if cx.field.is_side_view() || !cx.briefing.clear_pitch {
            for distance in [5.0, 9.0] {
                let to = cx.briefing.footing(
                    (on_ball.spot() + ahead * distance).extend(on_ball.ball.position.z + 2.0),
                );
                self.offer(
                    moves::lobbed(cx, on_ball, to)
                        .and_then(|chip| moves::self_pass(cx, on_ball, chip, "chip")),
                );
            }
        }
    }

    fn pass_to(&mut self, mate: &Player) {
        let (cx, on_ball) = (self.cx, self.on_ball);
        let distance = mate.spot().distance(on_ball.spot());
        if mate.id == cx.me.id
            || !(SHORTEST_PASS..LONGEST_PASS).contains(&distance)
            || moves::is_offside(cx, mate)
        {
            return;
        }
        let Some(seat) = on_ball.roster.seat(mate.id) else { return };
        let to_target = (cx.field.theirs - mate.spot()).normalize_or_zero();
        // Even a certain pass and a clear run after it could not beat what is already found.
        if !mate.calling
            && ground(cx, mate.spot() + to_target * 9.0, cx.field.theirs) + 0.03
                < self.choices.best_value()
        {
            return;
        }
        let feet =
            mate.spot() + mate.runner.velocity * (on_ball.wait + distance / 16.0).min(0.6) * 0.7;
        let along_floor = |to: Vec2, arrival, name| {
            moves::pass(cx, on_ball, mate, moves::rolled(cx, on_ball, to, arrival)?, name)
        };
        let to_feet = along_floor(feet, FAST_PASS, "pass");
        self.offer(to_feet);
        let lead = (1.5 + distance * 0.2).min(6.0);
        if seat.person.is_none() && seat.may_play_at(feet + to_target * lead) {
            self.offer(along_floor(feet + to_target * lead, NORMAL_PASS, "through pass"));
        }
        if to_feet.is_some_and(|pass| pass.chance > 0.8) {
            return;
        }
        if !cx.field.is_side_view() && seat.person.is_none() {
            let aside = (feet - on_ball.spot()).perp() * (lead * 0.8 / distance);
            for to in [feet + aside, feet - aside].into_iter().filter(|&to| seat.may_play_at(to)) {
                self.offer(along_floor(to, NORMAL_PASS, "pass into space"));
            }
        }
        if distance > 6.0 {
            let lob = moves::lobbed(cx, on_ball, (feet + to_target).extend(mate.floor));
            self.offer(lob.and_then(|lob| moves::pass(cx, on_ball, mate, lob, "lob")));
        }
    }

    fn clear(&mut self) {
        let (cx, on_ball) = (self.cx, self.on_ball);
        let deep =
            on_ball.spot().distance(cx.field.own) < cx.profile.ball.clear_range * cx.field.length();
        if !(deep && on_ball.pressure < 1.0) && self.choices.best_value() > -0.02 {
            return;
        }
        let length = (cx.field.length() * 0.45).min(28.0);
        for turn in if cx.field.is_side_view() {
            &TURNS[..1]
        } else {
            &[TURNS[0], TURNS[2], TURNS[3], TURNS[4], TURNS[5]][..]
        } {
            let to = cx
                .field
                .pitch
                .grown(-2.0)
                .clamp(on_ball.spot() + turn.rotate(cx.field.ahead()) * length);
            let low = moves::rolled(cx, on_ball, to, 3.0);
            let high = (turn.y == 0.0)
                .then(|| moves::lobbed(cx, on_ball, on_ball.spot().lerp(to, 0.7).extend(0.0)))
                .flatten();
            for delivery in [low, high].into_iter().flatten() {
                let mut choice = moves::clearance(cx, on_ball, delivery, "clear");
                choice.value += if deep { INCLINATION * 2.0 } else { 0.0 };
                self.offer(Some(choice));
            }
        }
    }
}

/// What the bot's personality, its place and its standing intent add to an option's value.
#[inline]
fn taste(cx: &Context, on_ball: &OnBall, choice: &Choice) -> f32 {
    let lean = |yes: bool| if yes { INCLINATION } else { -INCLINATION };
    let mut taste = match choice.purpose {
        Purpose::Pass(mate) => {
            let person = on_ball.roster.seat(mate).and_then(|seat| seat.person);
            let called = cx.picture.mate(mate).is_some_and(|mate| mate.calling);
            let favour = match person {
                _ if called => 0.6,
                Some(person) if person.idle => -0.1,
                Some(_) => 0.08 * cx.profile.team.human_pass_bias,
                None => 0.0,
            };
            lean(on_ball.mood.passes) + favour * choice.chance * choice.chance
        }
        Purpose::Carry => {
            let astray =
                cx.place.zone.map_or(0.0, |zone| zone.clamp(choice.end).distance(choice.end));
            let retreat =
                (choice.end.distance(cx.field.theirs) - on_ball.mood.nearest - FREE_RETREAT)
                    .max(0.0);
            lean(on_ball.mood.dribbles)
                - RETREAT * retreat
                - astray
                    * cx.profile.team.zone_discipline
                    * if cx.place.keeper { 0.03 } else { 0.004 }
        }
        Purpose::Shot | Purpose::Clear => 0.0,
    };
    if matches!(choice.play, Play::Strike(Aim::Lob { .. })) {
        taste += 0.15 * cx.profile.ball.lob_bias;
    }
    let same = |current: &Choice| {
        current.purpose == choice.purpose
            && current.play.heading(on_ball.spot()).dot(choice.play.heading(on_ball.spot())) > 0.96
    };
    taste + if on_ball.current.is_some_and(same) { LOYALTY } else { 0.0 }
}

/// How much better than a run the best shot or pass would be, once `first` has come off.
fn second_action_gain(cx: &Context, first: &Choice) -> f32 {
    let holder = match first.purpose {
        Purpose::Pass(mate) => mate,
        Purpose::Carry => cx.me.id,
        Purpose::Shot | Purpose::Clear => return 0.0,
    };
    let from = first.end;
    let run = keeping(cx, from, first.time);
    let mut best = run;
    if moves::in_range(cx, from)
        && let Some(shot) = best_shot(
            cx,
            cx.briefing.footing(from.extend(0.3)) + Vec3::Z * cx.briefing.setup.ball.radius,
        )
    {
        best = best.max(shot.chance * SCORE * 0.85 + 0.15 * losing(cx, from));
    }
    // A coordination graph chooses the second pass together with the run that meets it.
    if cx.profile.tactics.coordination != Coordination::Graph {
        for mate in cx.picture.mates.iter().filter(|mate| mate.id != holder && mate.id != cx.me.id)
        {
            let promising = cx.field.depth(mate.spot()) > cx.field.depth(from) - 3.0
                && (SHORTEST_PASS..20.0).contains(&mate.spot().distance(from));
            if promising && !moves::is_offside(cx, mate) {
                best = best.max(moves::onward_pass(
                    cx,
                    first,
                    mate.spot(),
                    keeping(cx, mate.spot(), 0.8),
                ));
            }
        }
    }
    best - run
}
