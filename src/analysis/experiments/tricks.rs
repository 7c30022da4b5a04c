//! Scripted teams that repeat one idea, to show that no single trick beats the bots.

use crate::math::{Metres, Seconds, Vec2};
use crate::model::{Buttons, FighterId, FighterView, Input, Observation, Setup};
use crate::runner::{Beginner, Controller};

const STAND_OFF: Metres = 0.8;
const WITHIN_REACH: Metres = 1.5;
const BETWEEN_PRESSES: Seconds = 0.2;

/// A whole team's one idea. Each player has the assist that a person does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// Whoever is nearest gets behind the ball and hits it hard.
    Hoof,
    /// The same with the rising strike.
    Lob,
    /// Whoever is nearest runs the ball in.
    Dribble,
    /// One hoofs while the rest punch the nearest rival.
    Mug,
    /// One hoofs while the rest stand in front of their goal.
    Wall,
    /// Each is a [`Beginner`].
    Beginner,
}

impl Trick {
    /// Where a player who is not on the ball goes, and what they press on arriving.
    fn support(
        self,
        setup: &Setup,
        seen: &Observation,
        me: &FighterView,
        ball: Vec2,
    ) -> (Vec2, Buttons) {
        let own = setup.arena.defended_by(me.team).map_or(ball, |own| own.centre().truncate());
        let mates = || seen.fighters.iter().filter(|mate| mate.team == me.team);
        let rank = mates().take_while(|mate| mate.id != me.id).count() as f32;
        let abreast = Vec2::Y * (rank - (mates().count() as f32 - 1.0) / 2.0);
        let rivals = seen.fighters.iter().filter(|rival| rival.team != me.team);
        match self {
            Trick::Mug => {
                (nearest(rivals, me.spot()).map_or(ball, FighterView::spot), Buttons::LIGHT)
            }
            Trick::Wall => {
                (own + Vec2::X * setup.arena.forwards(me.team) + abreast, Buttons::empty())
            }
            _ => (own.lerp(ball, 0.3 + 0.5 * (rank % 2.0)) + 2.0 * abreast, Buttons::empty()),
        }
    }
}

fn nearest<'a>(among: impl Iterator<Item = &'a FighterView>, to: Vec2) -> Option<&'a FighterView> {
    among.min_by(|a, b| a.spot().distance_squared(to).total_cmp(&b.spot().distance_squared(to)))
}

impl Controller for Trick {
    fn input(&mut self, setup: &Setup, seen: &Observation, me: FighterId) -> Input {
        if *self == Trick::Beginner {
            return Beginner.input(setup, seen, me);
        }
        let mut pad = Input { held: Buttons::RUN, ..Input::default() };
        let (Some(me), Some(ball)) = (seen.fighter(me), seen.ball) else { return pad };
        let Some(target) = setup.arena.defended_by(me.team.other()) else { return pad };
        let ball = (ball.position + 0.2 * ball.velocity).truncate();
        let mates = seen.fighters.iter().filter(|mate| mate.team == me.team);
        let onwards = (target.centre().truncate() - ball).normalize_or_zero();
        let offset = ball - me.spot();
        let (goal, press) = if nearest(mates, ball).is_some_and(|mate| mate.id != me.id) {
            self.support(setup, seen, me, ball)
        } else if offset.length() < WITHIN_REACH && offset.normalize_or_zero().dot(onwards) > 0.7 {
            let press = match self {
                Trick::Lob => Buttons::LIFT,
                Trick::Dribble => Buttons::empty(),
                _ => Buttons::HEAVY,
            };
            (me.spot() + onwards, press)
        } else {
            // From the wrong side, swing wide so as not to push the ball homewards.
            let wide = onwards.perp() * onwards.perp_dot(-offset).signum();
            let round = if offset.dot(onwards) < 0.0 { wide } else { Vec2::ZERO };
            (ball - onwards * STAND_OFF + round, Buttons::empty())
        };
        pad.set_tilt((2.0 * (goal - me.spot())).clamp_length_max(1.0));
        let beat = seen.tick.is_multiple_of(setup.ticks(BETWEEN_PRESSES).max(2));
        pad.held.set(press, beat && goal.distance(me.spot()) < WITHIN_REACH);
        pad
    }

    fn assisted(&self) -> bool {
        true
    }
}
