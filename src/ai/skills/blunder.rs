//! The mistakes of an unskilled player: bad touches, and moments spent only watching.

use super::touch;
use crate::ai::context::Context;
use crate::explain::{Note, Notes};
use crate::math::{Dice, Radians, Seconds, Span, Speed, Tick, turned};
use crate::model::{Action, Buttons, Input, Phase};

const LAPSE: Span = Span::new(0.5, 1.3);
/// A longer gap between two rolls was spent on something that a lapse cannot interrupt.
const LONGEST_STEP: Seconds = 0.2;
/// How far off its line a fumbled ball goes, and how fast.
const SLICE: (Radians, Radians) = (0.5, 1.4);
const LOOSE_BALL: Speed = 6.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Blunders {
    watches_until: Tick,
    rolled_at: Tick,
}

impl Blunders {
    /// Whether the bot only stands and watches on this tick.
    #[inline]
    pub fn is_watching(&mut self, cx: &Context, dice: &mut Dice, notes: &mut Notes) -> bool {
        let chance = cx.profile.skill.lapse_chance;
        let left = self.watches_until.saturating_sub(cx.seen.tick);
        // A clock that went backwards must not leave the bot standing.
        if left > 0 && left <= cx.ticks(LAPSE.max) {
            return true;
        }
        let ticks = cx.seen.tick.wrapping_sub(std::mem::replace(&mut self.rolled_at, cx.seen.tick));
        let lapses = chance > 0.0
            && cx.seen.phase == Phase::Live
            && cx.me.grounded
            && dice.chance(chance * (ticks as f32 * cx.dt()).min(LONGEST_STEP));
        if lapses {
            self.watch_for(cx, dice.between(LAPSE.min, LAPSE.max));
            let parameter = "skill.lapse_chance";
            notes.note(cx.me.id, || Note::Rolled { parameter, chance, yes: true });
        }
        lapses
    }

    /// Spoils the touch that `input` makes, if it makes one and the dice say so.
    #[inline]
    pub fn fumble(&mut self, cx: &Context, input: &mut Input, dice: &mut Dice, notes: &mut Notes) {
        let chance = cx.profile.skill.fumble_chance;
        if chance > 0.0
            && input.held.contains(Buttons::TOUCH)
            && cx.me.action != Action::Holding
            && let Some(touch) = touch::ready(cx)
            && dice.chance(chance)
        {
            let outwards = (cx.ball().position - cx.me.position).truncate();
            let mut heading = outwards.normalize_or(cx.me.facing);
            if !cx.field.is_side_view() {
                let side = if dice.chance(0.5) { 1.0 } else { -1.0 };
                heading = turned(heading, side * dice.between(SLICE.0, SLICE.1));
            }
            touch::send(cx, touch, heading * LOOSE_BALL, input);
            self.watch_for(cx, cx.profile.skill.reaction_s);
            let parameter = "skill.fumble_chance";
            notes.note(cx.me.id, || Note::Rolled { parameter, chance, yes: true });
        }
    }

    fn watch_for(&mut self, cx: &Context, seconds: Seconds) {
        self.watches_until = cx.seen.tick.saturating_add(cx.ticks(seconds));
    }
}
