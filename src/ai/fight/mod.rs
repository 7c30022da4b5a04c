//! Fighting: targets, spacing, strikes and defence.

use crate::ai::context::Context;
use crate::ai::nav::Navigator;
use crate::ai::skills::own_goal::blow_risks_own_goal;
use crate::ai::skills::travel::{Pace, go};
use crate::explain::Notes;
use crate::math::{Dice, Tick};
use crate::model::{Action, FighterId, Input, Stance};

/// What a fight would take the bot away from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stakes {
    /// There is no ball.
    #[default]
    Brawl,
    /// It has the ball, or gets there first.
    OnBall,
    /// It was sent for a ball that a rival has, or gets to first.
    Pressing,
    /// It holds a place while others play the ball.
    OffBall,
    /// It keeps goal.
    Keeping,
}

/// One bot's fighting memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fighter {
    target: Option<FighterId>,
    rested_at: Tick,
}

impl Fighter {
    /// Called first on every live tick. An input returned here overrides all else: blocks,
    /// dodges, recoveries and strings.
    #[inline]
    pub fn react(
        &mut self,
        _cx: &Context,
        _stakes: Stakes,
        _dice: &mut Dice,
        _notes: &mut Notes,
    ) -> Option<Input> {
        None
    }

    /// Called on every think. Returns whether the bot fights until the next one.
    pub fn think(
        &mut self,
        cx: &Context,
        stakes: Stakes,
        _dice: &mut Dice,
        _notes: &mut Notes,
    ) -> bool {
        let range = match stakes {
            Stakes::Brawl => f32::INFINITY,
            Stakes::Pressing | Stakes::OffBall if cx.seen.tick >= self.rested_at => 1.5,
            _ => return false,
        };
        let distance = |spot: crate::math::Vec2| spot.distance(cx.me.spot());
        let nearest = cx
            .picture
            .rivals
            .iter()
            .min_by(|a, b| distance(a.spot()).total_cmp(&distance(b.spot())));
        self.target = nearest.filter(|rival| distance(rival.spot()) < range).map(|rival| rival.id);
        self.target.is_some()
    }

    /// This tick's input while fighting.
    pub fn act(
        &mut self,
        cx: &Context,
        navigator: &mut Navigator,
        dice: &mut Dice,
        _notes: &mut Notes,
    ) -> Input {
        let Some(target) = self.target.and_then(|id| cx.seen.fighter(id)) else {
            return Input::default();
        };
        let (towards, distance) = (target.spot() - cx.me.spot()).normalize_and_length();
        let id = cx.strikes.iter().nth(dice.below(cx.strikes.iter().count()));
        if let Some(spec) = id
            .map(|id| cx.strike(id))
            .filter(|spec| spec.stance == Stance::Stand && !spec.follow_up)
            && distance < spec.hitbox.ahead.max
            && cx.me.action == Action::Free
        {
            let mut input = Input { held: spec.button.flag(), ..Input::default() };
            input.set_tilt(towards);
            if !blow_risks_own_goal(cx, spec, &input) {
                self.rested_at = cx.seen.tick + cx.ticks(2.5);
                return input;
            }
        }
        go(cx, navigator, target.position, Pace::Hurry)
    }
}
