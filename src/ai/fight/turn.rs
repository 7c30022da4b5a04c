//! What every fighting decision has to hand.

use crate::ai::context::Context;
use crate::explain::{Note, Notes};
use crate::math::{Dice, Metres, Seconds, Tick, Vec2};
use crate::model::{Action, Body, FighterView};

/// Rolls one of the profile's chances, and tells the overlay. A chance per second is followed by
/// `, for` and the seconds that have passed.
macro_rules! roll {
    ($turn:ident, $group:ident.$name:ident) => {
        $turn.roll(
            concat!(stringify!($group), ".", stringify!($name)),
            $turn.cx.profile.$group.$name,
        )
    };
    ($turn:ident, $group:ident.$name:ident, for $seconds:expr) => {
        $turn.roll_over(
            concat!(stringify!($group), ".", stringify!($name)),
            $turn.cx.profile.$group.$name,
            $seconds,
        )
    };
}

/// Two players this close in height can trade blows.
const SAME_LEVEL: Metres = 0.8;

pub(super) struct Turn<'a, 'b> {
    pub cx: &'a Context<'b>,
    pub dice: &'a mut Dice,
    pub notes: &'a mut Notes,
}

impl Turn<'_, '_> {
    pub fn roll(&mut self, parameter: &'static str, chance: f32) -> bool {
        let yes = self.dice.chance(chance);
        self.notes.note(self.cx.me.id, || Note::Rolled { parameter, chance, yes });
        yes
    }

    /// A roll that comes up `rate` times a second, however often it is made. Only a yes is news.
    pub fn roll_over(&mut self, parameter: &'static str, rate: f32, seconds: Seconds) -> bool {
        let yes = self.dice.chance(rate * seconds);
        if yes {
            self.notes.note(self.cx.me.id, || Note::Rolled { parameter, chance: rate, yes });
        }
        yes
    }

    #[inline]
    pub fn after(&self, seconds: Seconds) -> Tick {
        self.cx.seen.tick.saturating_add(self.cx.ticks(seconds))
    }

    #[inline]
    pub fn is_past(&self, tick: Tick) -> bool {
        self.cx.seen.tick >= tick
    }

    #[inline]
    pub fn distance_to(&self, other: &FighterView) -> Metres {
        self.cx.me.spot().distance(other.spot())
    }
}

/// The unit direction from the bot to `other`, and how far that is.
#[inline]
pub(super) fn line_to(cx: &Context, other: &FighterView) -> (Vec2, Metres) {
    let offset = other.spot() - cx.me.spot();
    (offset.normalize_or(cx.me.facing), offset.length())
}

#[inline]
pub(super) fn body_of<'a>(cx: &Context<'a>, who: &FighterView) -> &'a Body {
    &cx.briefing.kit(who.kit).body
}

/// `count` widths of the bot's own body.
#[inline]
pub(super) fn body_widths(cx: &Context, count: f32) -> Metres {
    count * 2.0 * cx.kit.body.radius
}

/// The rivals who are in the match.
#[inline]
pub(super) fn rivals<'a>(cx: &Context<'a>) -> impl Iterator<Item = &'a FighterView> + use<'a> {
    let team = cx.me.team;
    cx.seen
        .fighters
        .iter()
        .filter(move |other| other.team != team && other.action != Action::KnockedOut)
}

/// Whether the bot and `other` stand, or will land, on the same level with nothing in between.
pub(super) fn has_clear_way(cx: &Context, other: &FighterView) -> bool {
    let routes = &cx.briefing.routes;
    routes.is_open() || {
        let (from, to) = (cx.footing(cx.me.position), cx.footing(other.position));
        let straight = from.truncate().distance(to.truncate());
        (from.z - to.z).abs() < SAME_LEVEL
            && routes.distance(cx.me.kit, from, to).is_some_and(|route| route < straight + 0.5)
    }
}
