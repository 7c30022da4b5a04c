//! What a set play asks of the player on the ball: it adds a little to the options that were
//! rehearsed, and the arbiter still takes whichever is best.

use super::commitment::Commitment;
use super::set_play::place;
use super::{Steam, alley_oop};
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::skills::aim::Aim;
use crate::ai::skills::ball_work::Play;
use crate::ai::tactics::choice::{Choice, Choices, OnBall, Purpose};
use crate::ai::tactics::moves::{self, FAST_PASS};
use crate::math::{Metres, Vec2, vec2};
use crate::model::FighterId;
use crate::profile::{AttackStyle, BallKind, SetPlay, Step, Until};

/// The cosine of the most that a dribble may differ from the rehearsed one.
const SAME_WAY: f32 = 0.85;
const SHORTEST_PASS: Metres = 3.0;
/// A ball that is less likely than this to arrive is not worth keeping to a plan for.
const SAFE: f32 = 0.6;
/// The ways to carry a ball that may not go forward, as turns from the direction of attack.
const SHUFFLES: [Vec2; 4] = [vec2(0.0, 1.0), vec2(0.0, -1.0), vec2(-0.6, 0.8), vec2(-0.6, -0.8)];

impl Steam {
    /// Adds the rehearsed balls to `choices`, and their favour to those that are already there.
    #[inline]
    pub fn favour(&self, cx: &Context, on_ball: &OnBall, choices: &mut Choices) {
        let Some((commitment, play)) = self.play() else { return };
        // A player who is about to receive is already choosing the next step's ball.
        let index = usize::from(commitment.progress.step);
        let is_next = commitment.principal != cx.me.id && play.steps[index].until != Until::Time;
        if let Some(step) = play.steps.get(index + usize::from(is_next))
            && play.trigger.our_ball
            && cx.profile.tactics.attack != AttackStyle::Direct
        {
            let rehearsal = Rehearsal { cx, on_ball, commitment, play, step };
            rehearsal.favour(choices);
            rehearsal.confine(choices);
        }
    }
}

struct Rehearsal<'a, 'b> {
    cx: &'a Context<'b>,
    on_ball: &'a OnBall<'b>,
    commitment: &'a Commitment,
    play: &'a SetPlay,
    step: &'a Step,
}

impl Rehearsal<'_, '_> {
    fn favour(&self, choices: &mut Choices) {
        for choice in choices.0.iter_mut().filter(|choice| self.asks_for(choice)) {
            *choice = self.favoured(*choice);
        }
        choices.rank_again();
        for mate in self.cx.picture.mates.iter().filter(|mate| mate.id != self.cx.me.id) {
            for choice in self.balls_to(mate).into_iter().flatten() {
                choices.offer(self.favoured(choice));
            }
        }
    }

    /// Drops the balls that would end outside the step's depths, unless that leaves no safe one.
    fn confine(&self, choices: &mut Choices) {
        let field = self.cx.field;
        let inside = |choice: &Choice| {
            self.step.ball_depth.contains(field.depth(choice.end) / (field.length() / 2.0))
        };
        if choices.0.iter().all(inside) {
            return;
        }
        let mut kept = Choices(choices.0.iter().copied().filter(inside).collect());
        let ways = if field.is_side_view() { &[Vec2::NEG_X][..] } else { &SHUFFLES };
        for way in ways.iter().filter(|_| !self.on_ball.must_release) {
            let carry = moves::dribble(self.cx, self.on_ball, way.rotate(field.ahead()), 1.0);
            carry.into_iter().filter(inside).for_each(|carry| kept.offer(carry));
        }
        if kept.0.iter().any(|choice| choice.chance > SAFE) {
            *choices = kept;
        }
    }

    /// Only a ball that is likely to arrive earns the whole favour.
    fn favoured(&self, choice: Choice) -> Choice {
        Choice { value: choice.value + self.step.favour * choice.chance * choice.chance, ..choice }
    }

    fn part_of(&self, mate: FighterId) -> Option<u8> {
        self.commitment.tasks[mate.index()].filter(|part| self.step.pass_to.contains(part))
    }

    fn asks_for(&self, choice: &Choice) -> bool {
        let lofted = matches!(choice.play, Play::Strike(Aim::Lob { .. }));
        match (choice.purpose, self.step.ball) {
            (Purpose::Pass(mate), _) if self.part_of(mate).is_none() => false,
            (Purpose::Pass(_), BallKind::Any) => true,
            (Purpose::Pass(_), BallKind::Floor) => !lofted,
            (Purpose::Pass(_), BallKind::Lob) => lofted,
            (Purpose::Carry, _) => self.step.dribble.is_some_and(|way| {
                let way = way * vec2(self.cx.field.forwards, self.commitment.progress.side);
                choice.play.heading(self.on_ball.spot()).dot(way) > SAME_WAY
            }),
            _ => false,
        }
    }

    /// The rehearsed balls to the end of `mate`'s run, or to their feet if they have none.
    fn balls_to(&self, mate: &Player) -> [Option<Choice>; 2] {
        let (cx, on_ball, kind) = (self.cx, self.on_ball, self.step.ball);
        let Some(part) = self.part_of(mate.id).filter(|_| !moves::is_offside(cx, mate)) else {
            return [None; 2];
        };
        let to = (self.step.run(part))
            .map_or(mate.spot(), |run| place(self.commitment, self.play, run, cx, || mate.spot()));
        if to.distance(on_ball.spot()) < SHORTEST_PASS {
            return [None; 2];
        }
        if kind == BallKind::AlleyOop {
            return [alley_oop::serve(cx, on_ball, mate, to), None];
        }
        let low = (kind != BallKind::Lob).then(|| moves::rolled(cx, on_ball, to, FAST_PASS));
        let high =
            (kind != BallKind::Floor).then(|| moves::lobbed(cx, on_ball, to.extend(mate.floor)));
        [low, high].map(|ball| moves::pass(cx, on_ball, mate, ball.flatten()?, "set play"))
    }
}
