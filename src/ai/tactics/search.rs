//! Look-ahead on the ball: short chains of passes, dribbles, lobs and shots on one value scale.
//!
//! Every first action is valued by the run that could follow it. The best few are then tried with
//! a shot or a second pass on the end, so the number of evaluations is fixed by the team's size.

use super::choice::{Choice, Choices, OnBall, Purpose};
use super::follow_up::{FORESEEN_SHOT, second_action_gain};
use super::incentives::{CHALLENGED, INCLINATION, incentive, pass_bonus};
use super::moves::{self, LOB_DESCENT, SIDE_TURNS, TURNS};
use super::style;
use super::worth::{gamble, keeping};
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::skills::aim::Aim;
use crate::ai::skills::weighting::timed_arrival;
use crate::math::{Metres, Seconds, Speed, Vec2, Vec3};
use crate::model::Role;

/// A play this likely to come off needs no safer variants.
const SAFE: f32 = 0.9;
/// Once there is a safe play that gains, one that is less likely than this is not weighed.
const RASH: f32 = 0.5;
/// What a second action, a run or standing by a choice can add to a pass: a share, and in scores.
const UPSIDE: f32 = 0.15;
const LEAST_UPSIDE: f32 = 0.01;
/// How many of the dribbling turns lead onwards, and the cosine beyond which one is wide.
const GENTLE_TURNS: usize = 3;
const WIDE_TURN: f32 = 0.5;
/// How many first actions are given a second.
const EXTENDED: usize = 2;
/// How far ahead a bot pops the ball up for itself, and the slope at which it comes down.
const POP_UP: Metres = 1.8;
const POP_UP_DESCENT: f32 = 3.5;
/// It does so only before a shot at least this likely.
const WORTH_A_FLOURISH: f32 = 0.3;
/// Scenery nearer than this is worth chipping the ball over.
const WALL_RANGE: Metres = 5.0;
pub(super) const SHORTEST_PASS: Metres = 4.0;
/// About how fast a pass goes, before one has been worked out.
const USUAL_PASS: Speed = 16.0;
const LONGEST_PASS: Metres = 32.0;

pub(super) fn propose(cx: &Context, on_ball: &OnBall, choices: &mut Choices) {
    let mut search =
        Search { cx, on_ball: *on_ball, choices, better_side: None, has_safe_run: false };
    search.shoot();
    if !on_ball.must_release {
        search.carry();
    }
    for mate in &cx.picture.mates {
        search.pass_to(mate);
    }
    if !on_ball.must_release && (search.on_ball.hopeless < RASH || !cx.briefing.clear_pitch) {
        search.turn_back();
    }
    search.clear();
    if let Some(flair) = style::flair(cx, on_ball)
        && let Some(&best) = search.choices.0.first().filter(|best| best.purpose != Purpose::Shot)
    {
        search.pop_up(&Choice { end: cx.field.theirs, value: best.value + flair, ..best });
    }
    for choice in search.choices.0.iter_mut().take(EXTENDED) {
        choice.value += choice.chance * cx.weights.foresight * second_action_gain(cx, choice);
    }
    choices.rank_again();
}

struct Search<'a, 'b> {
    cx: &'a Context<'b>,
    on_ball: OnBall<'b>,
    choices: &'a mut Choices,
    /// Which way, by its sign, the last wide turn went better.
    better_side: Option<f32>,
    has_safe_run: bool,
}

impl Search<'_, '_> {
    #[inline]
    fn offer(&mut self, choice: Option<Choice>) {
        if let Some(mut choice) = choice {
            choice.value += incentive(self.cx, &self.on_ball, &choice)
                + style::taste(self.cx, &self.on_ball, &choice);
            self.choices.offer(choice);
            if choice.chance > SAFE && choice.value > 0.0 {
                self.on_ball.hopeless = RASH;
            }
        }
    }

    /// Offers `choice` as if the ball were lost at its end with the further chance `risk`.
    #[inline]
    fn offer_warily(&mut self, choice: Option<Choice>, risk: f32) {
        let kept = (1.0 - risk).max(0.1);
        self.offer(choice.map(|choice| Choice {
            chance: choice.chance * kept,
            value: gamble(self.cx, kept, choice.value, choice.end),
            ..choice
        }));
    }

    fn shoot(&mut self) {
        let Self { cx, on_ball, .. } = *self;
        let on_ball = &on_ball;
        let least = cx.profile.ball.shot_min_quality.max(cx.weights.least_shot);
        if moves::in_range(cx, on_ball.spot())
            && let Some(shot) = moves::shot(cx, on_ball, least)
        {
            self.offer(Some(shot));
            self.pop_up(&shot);
        }
    }

    fn carry(&mut self) {
        let Self { cx, on_ball, .. } = *self;
        let on_ball = &on_ball;
        let ahead = (cx.field.theirs - on_ball.spot()).normalize_or(cx.field.ahead());
        let side_view = cx.field.is_side_view();
        let turns = if side_view { &SIDE_TURNS[..] } else { &TURNS[..GENTLE_TURNS] };
        self.dribble(turns, ahead);
        let challenged = on_ball.pressure < CHALLENGED;
        if challenged && !side_view && 1.0 - cx.weights.self_pass_risk > self.on_ball.hopeless {
            for turn in TURNS[1] {
                let to = on_ball.spot() + turn.rotate(ahead) * cx.weights.outplay;
                let knock = moves::rolled(cx, on_ball, to, 0.8 * cx.kit.body.run_speed);
                let knock = knock.and_then(|knock| moves::self_pass(cx, on_ball, knock, "outplay"));
                self.offer_warily(knock, cx.weights.self_pass_risk);
            }
        }
        if side_view || is_walled_off(cx, on_ball.ball.position, ahead) {
            for (length, descent) in [(1.0, cx.weights.high_lob), (1.6, LOB_DESCENT)] {
                let to = on_ball.spot() + ahead * (cx.weights.outplay * length);
                let to = cx.briefing.footing(to.extend(on_ball.ball.position.z + 2.0));
                let chip = moves::lobbed_at(cx, on_ball, to, descent);
                let chip = chip.and_then(|chip| moves::self_pass(cx, on_ball, chip, "chip"));
                self.offer_warily(chip, cx.weights.self_pass_risk);
            }
        }
    }

    /// Looks at ever sharper `turns` from `ahead` until one is safe, keeping to the better side.
    fn dribble(&mut self, turns: &[&[Vec2]], ahead: Vec2) {
        for pair in turns {
            let (mut safe, mut best) = (false, f32::NEG_INFINITY);
            let side = self.better_side.filter(|_| self.cx.briefing.clear_pitch);
            for turn in pair.iter().filter(|turn| side.is_none_or(|side| side * turn.y >= 0.0)) {
                let dribble = moves::dribble(self.cx, &self.on_ball, turn.rotate(ahead), 1.0);
                if let Some(dribble) = dribble.filter(|dribble| dribble.value > best) {
                    (safe, best) = (safe || dribble.chance > SAFE, dribble.value);
                    self.better_side = (turn.x < WIDE_TURN && turn.y != 0.0).then_some(turn.y);
                }
                self.offer(dribble);
            }
            if safe && self.cx.briefing.clear_pitch {
                self.has_safe_run = true;
                break;
            }
        }
    }

    fn turn_back(&mut self) {
        if !self.has_safe_run && !self.cx.field.is_side_view() {
            let ahead =
                (self.cx.field.theirs - self.on_ball.spot()).normalize_or(self.cx.field.ahead());
            self.dribble(&TURNS[GENTLE_TURNS..], ahead);
        }
    }

    fn pass_to(&mut self, mate: &Player) {
        let Self { cx, on_ball, .. } = *self;
        let on_ball = &on_ball;
        let distance = mate.spot().distance(on_ball.spot());
        if mate.id == cx.me.id
            || !(SHORTEST_PASS..LONGEST_PASS).contains(&distance)
            || moves::is_offside(cx, mate)
        {
            return;
        }
        let Some(seat) = on_ball.roster.seat(mate.id) else { return };
        let to_target = (cx.field.theirs - mate.spot()).normalize_or_zero();
        let travel = distance / USUAL_PASS;
        let feet = mate.spot() + mate.runner.velocity * (on_ball.wait + travel).min(0.6) * 0.7;
        let lead = (cx.weights.lead + distance * cx.weights.lead_rate).min(6.0);
        let runs_to = |to: Vec2| seat.person.is_none() && seat.may_play_at(to);
        let onwards = cx.field.depth(feet) > cx.field.depth(on_ball.spot()) - 3.0;
        let wanted = mate.calling
            || seat.person.is_some()
            || on_ball.current.is_some_and(|current| current.purpose == Purpose::Pass(mate.id));
        let along_floor = |to: Vec2, arrival, name| {
            moves::pass(cx, on_ball, mate, moves::rolled(cx, on_ball, to, arrival)?, name)
        };
        let deep = feet + (to_target + cx.field.ahead()) * (0.5 * cx.weights.deep_lead);
        if onwards && seat.place.role != Role::Defender && runs_to(deep) && !cx.field.is_side_view()
        {
            let time = mate.runner.time_to(deep) - on_ball.wait;
            let drag = cx.briefing.setup.ball.roll_drag;
            let arrival = timed_arrival(deep.distance(on_ball.spot()), time, drag);
            self.offer(along_floor(deep, arrival.min(cx.weights.lead_speed), "ball in behind"));
        }
        if !wanted
            && !self.could_pay(if onwards { feet + to_target * (lead * 0.5) } else { feet }, travel)
        {
            return;
        }
        let to_feet = along_floor(feet, cx.weights.pass_speed, "pass");
        self.offer(to_feet);
        let open = to_feet.is_some_and(|pass| pass.chance > SAFE);
        if onwards && runs_to(feet + to_target * lead) {
            self.offer(along_floor(feet + to_target * lead, cx.weights.lead_speed, "through pass"));
        }
        if (open && cx.profile.ball.lob_bias <= 0.0)
            || !(onwards || self.choices.best_value() < 0.0)
        {
            return;
        }
        if !cx.field.is_side_view() {
            // Rivals shut one side of the lane, so only the other is tried.
            let aside = (feet - on_ball.spot()).perp() * (lead * 0.8 / distance);
            let room = |to: Vec2| cx.picture.pack.nearest_squared(to.lerp(on_ball.spot(), 0.2));
            let to =
                if room(feet + aside) > room(feet - aside) { feet + aside } else { feet - aside };
            if runs_to(to) {
                self.offer(along_floor(to, cx.weights.lead_speed, "pass into space"));
            }
        }
        let risk = cx.weights.lob_risk * distance;
        if distance > 5.0
            && ((1.0 - risk).max(0.1) >= self.on_ball.hopeless || cx.profile.ball.lob_bias > 0.0)
        {
            let to = (feet + to_target).extend(mate.floor);
            let near = on_ball.pressure < CHALLENGED && cx.field.is_side_view();
            let steep = near.then(|| moves::lobbed_at(cx, on_ball, to, cx.weights.high_lob));
            for lob in [moves::lobbed(cx, on_ball, to), steep.flatten()].into_iter().flatten() {
                self.offer_warily(moves::pass(cx, on_ball, mate, lob, "lob"), risk);
            }
        }
    }

    /// Whether even a certain pass to `spot` in `time` could beat what is already found.
    #[inline]
    fn could_pay(&self, spot: Vec2, time: Seconds) -> bool {
        let (cx, best) = (self.cx, self.choices.best_value());
        best <= 0.0 || {
            let worth = keeping(cx, spot, time);
            worth + worth.abs() * (pass_bonus(cx) + UPSIDE) + LEAST_UPSIDE + style::eagerness(cx)
                > best
        }
    }

    /// Lifts the ball to strike it again as it drops, when the mood takes a bot who has the time.
    fn pop_up(&mut self, shot: &Choice) {
        let Self { cx, on_ball, .. } = *self;
        let on_ball = &on_ball;
        let unhurried = !on_ball.must_release && on_ball.pressure >= CHALLENGED;
        let near = on_ball.spot().distance(shot.end) < FORESEEN_SHOT;
        if !(on_ball.mood.pops_up && unhurried && near && shot.chance > WORTH_A_FLOURISH) {
            return;
        }
        let ahead = (shot.end - on_ball.spot()).normalize_or_zero();
        let to = cx.footing(on_ball.ball.position + (ahead * POP_UP).extend(0.0));
        if let Some(lift) = moves::lobbed_at(cx, on_ball, to, POP_UP_DESCENT) {
            let (play, end, value) = (lift.play, to.truncate(), shot.value + 4.0 * INCLINATION);
            self.choices.offer(Choice {
                play,
                purpose: Purpose::Carry,
                name: "pop up",
                end,
                value,
                ..*shot
            });
        }
    }

    fn clear(&mut self) {
        let Self { cx, on_ball, .. } = *self;
        let on_ball = &on_ball;
        let deep = style::is_deep(cx, on_ball);
        if !(deep && (on_ball.pressure < 1.0 || style::clears_early(cx)))
            && self.choices.best_value() > -cx.weights.clear_below
            && !cx.field.is_side_view()
        {
            return;
        }
        let length = (cx.field.length() * 0.45).min(28.0);
        for turn in TURNS[..if cx.field.is_side_view() { 1 } else { 3 }].iter().copied().flatten() {
            let to = cx
                .field
                .pitch
                .grown(-2.0)
                .clamp(on_ball.spot() + turn.rotate(cx.field.ahead()) * length);
            let low = moves::rolled(cx, on_ball, to, 3.0);
            let high = (turn.y == 0.0)
                .then(|| moves::lobbed(cx, on_ball, on_ball.spot().lerp(to, 0.7).extend(0.0)))
                .flatten();
            let hard = cx
                .field
                .is_side_view()
                .then(|| moves::struck(cx, on_ball, Aim::Drive { to: to.extend(3.0), least: 0.0 }));
            for delivery in [low, high, hard.flatten()].into_iter().flatten() {
                let mut choice = moves::clearance(cx, on_ball, delivery, "clear");
                choice.value += if deep { INCLINATION * 2.0 } else { 0.0 };
                self.offer(Some(choice));
            }
        }
    }
}

/// Whether scenery stands in the way of a run from `ball` along `ahead`.
fn is_walled_off(cx: &Context, ball: Vec3, ahead: Vec2) -> bool {
    let [from, to] = [0.0, WALL_RANGE].map(|along| cx.footing(ball + (ahead * along).extend(0.0)));
    !cx.briefing.clear_pitch
        && cx.field.pitch.contains(to.truncate())
        && cx.briefing.routes.distance(cx.me.kit, from, to).is_none_or(|way| way > WALL_RANGE + 0.3)
}
