//! A brief chance to land one chosen strike: a counter, a punishment, a juggle and the like.

use super::footwork::stride;
use super::strike::{self, Slip};
use super::turn::{Turn, has_clear_way, line_to};
use crate::ai::context::Context;
use crate::math::{Metres, Seconds, Tick};
use crate::model::{Action, Buttons, FighterId, FighterView, Input, MoveId, MoveSpec, Stance};

/// Nothing further off than this is an opening.
const RANGE: Metres = 5.0;
/// The bot stops chasing this near, to give the strike room.
const ARMS_LENGTH: Metres = 1.0;

/// What the rival has left open, which decides the strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    /// They are briefly unable to answer: the quickest strike.
    Recovery,
    /// They are coming in: the bot waits for them with a strike that stops them.
    Charge,
    /// They guard: whatever wears a guard down most.
    Guard,
    /// They are down: the hardest strike.
    Floor,
    /// They are in the air: the strike that reaches highest, soonest.
    Air,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    pub rival: FighterId,
    pub strike: MoveId,
    gap: Gap,
    until: Tick,
    slip: Slip,
}

/// What to do about an opening on this tick.
pub(super) enum Taking {
    Closing(Input),
    Strikes(Input),
}

impl Gap {
    /// Which of `strikes` makes most of it.
    pub fn best(self, cx: &Context, strikes: impl Iterator<Item = MoveId>) -> Option<MoveId> {
        let merit = |id: &MoveId| self.merit(cx, cx.strike(*id));
        strikes.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    fn merit(self, cx: &Context, spec: &MoveSpec) -> f32 {
        let wind_up = spec.startup as f32 * cx.dt();
        match self {
            Gap::Recovery => -wind_up,
            Gap::Charge => spec.hit.damage / wind_up.max(0.01).powi(2),
            Gap::Guard => spec.hit.guard_damage - wind_up,
            Gap::Floor => spec.hit.damage,
            Gap::Air => spec.hitbox.up.max - 8.0 * wind_up,
        }
    }
}

impl Opening {
    /// An opening that lasts `seconds`, if the bot is placed to take it.
    pub fn new(turn: &mut Turn, rival: &FighterView, gap: Gap, seconds: Seconds) -> Option<Self> {
        let cx = turn.cx;
        if turn.distance_to(rival) > RANGE || !has_clear_way(cx, rival) {
            return None;
        }
        let may_dash = gap == Gap::Guard && cx.me.dash_ready_in == 0 && strike::ever_dashes_in(cx);
        let strikes = strike::openers(cx, Stance::Stand)
            .chain(strike::openers(cx, Stance::Dash).filter(|_| may_dash));
        let strike = gap.best(cx, strikes)?;
        Some(Self {
            rival: rival.id,
            strike,
            gap,
            until: turn.after(seconds),
            slip: Slip::draw(turn),
        })
    }

    /// `None` once the chance has gone.
    pub fn take(&self, turn: &Turn, rival: &FighterView) -> Option<Taking> {
        let cx = turn.cx;
        let gone = match self.gap {
            Gap::Floor => {
                !matches!(rival.action, Action::Floored | Action::Launched) || rival.protected
            }
            Gap::Air => rival.action != Action::Launched,
            _ => rival.protected || rival.action == Action::Launched,
        };
        if gone || turn.is_past(self.until) {
            return None;
        }
        let (towards, distance) = line_to(cx, rival);
        let stance = cx.me.stance(&cx.kit.body, false);
        let wanted = cx.strike(self.strike).stance;
        let ripe = self.gap != Gap::Floor || rival.action == Action::Floored;
        if stance == wanted
            && ripe
            && let Some(press) = strike::attempt(cx, self.strike, rival, self.slip)
        {
            return Some(Taking::Strikes(press));
        }
        Some(Taking::Closing(match self.gap {
            Gap::Charge => Input::default(),
            _ if wanted == Stance::Dash => stride(towards, Buttons::DASH),
            _ if distance < ARMS_LENGTH => Input::default(),
            _ => stride(towards, Buttons::RUN),
        }))
    }
}
