//! The component that holds one player's state.

use super::Entrant;
use super::ground::Ground;
use crate::math::{Seconds, Span, Ticks, Vec2, Vec3};
use crate::model::{Action, Attack, Body, Buttons, FighterId, FighterView, Input, MoveSpec};

/// The height of someone lying down.
const PRONE_HEIGHT: f32 = 0.5;

/// A set of players.
#[derive(Clone, Copy, Debug, Default)]
pub struct FighterSet(u32);

impl FighterSet {
    #[inline]
    pub fn insert(&mut self, id: FighterId) {
        self.0 |= 1 << id.0;
    }

    #[inline]
    pub fn contains(self, id: FighterId) -> bool {
        self.0 & (1 << id.0) != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The members' positions in the list of fighters.
    #[inline]
    pub fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    /// The part that everyone can see.
    pub view: FighterView,
    pub body: Body,
    pub start: Option<Vec3>,
    pub input: Input,
    /// The velocity that a dash, dive, dodge or attack holds, and for how many of its ticks.
    pub travel: Vec2,
    pub travel_for: Ticks,
    /// What the current attack has already hit.
    pub struck: FighterSet,
    pub struck_ball: bool,
    /// Whether the current weapon action throws the weapon away.
    pub throwing: bool,
    pub protected_for: Ticks,
    /// While it runs, the ball passes through their body.
    pub clear_of_ball_for: Ticks,
    pub hands_ready_in: Ticks,
    pub calling_for: Ticks,
    pub heals_in: Ticks,
    /// Ticks since a hit took control away, until they have had a fair spell of it again.
    pub under_attack_for: Option<Ticks>,
    pub in_control_for: Ticks,
}

impl Fighter {
    pub fn new(id: FighterId, entrant: &Entrant, ground: &Ground) -> Self {
        let Entrant { team, kit, start, keeper } = *entrant;
        let facing = Vec2::X * ground.forwards[team];
        Self {
            view: FighterView { id, team, kit, keeper, facing, ..FighterView::default() },
            body: ground.kit(kit).body,
            start,
            input: Input::default(),
            travel: Vec2::ZERO,
            travel_for: 0,
            struck: FighterSet::default(),
            struck_ball: false,
            throwing: false,
            protected_for: 0,
            clear_of_ball_for: 0,
            hands_ready_in: 0,
            calling_for: 0,
            heals_in: 0,
            under_attack_for: None,
            in_control_for: 0,
        }
    }

    pub fn enter(&mut self, entrant: &Entrant, ground: &Ground) {
        if self.view.kit != entrant.kit && !self.view.action.is_helpless() {
            self.free();
        }
        (self.view.team, self.view.kit, self.view.keeper) =
            (entrant.team, entrant.kit, entrant.keeper);
        (self.body, self.start) = (ground.kit(entrant.kit).body, entrant.start);
    }

    /// Makes them fresh and free, and stands them as near `wanted` as they fit.
    pub fn line_up(&mut self, ground: &Ground, wanted: Vec3) {
        let FighterView { id, team, kit, keeper, knockouts, weapon, .. } = self.view;
        let fresh = Self::new(id, &Entrant { team, kit, start: self.start, keeper }, ground);
        *self = Self {
            input: self.input,
            view: FighterView { knockouts, weapon, ..fresh.view },
            ..fresh
        };
        self.put(ground, ground.footing(wanted, self.body.radius, self.body.height));
    }

    pub fn put(&mut self, ground: &Ground, feet: Vec3) {
        self.view.position = ground.flatten(feet.truncate()).extend(feet.z);
        self.view.velocity = Vec3::ZERO;
        self.view.grounded = feet.z <= ground.physics.scenery.floor_under(feet) + 1e-3;
    }

    /// Moves them along the floor, unless something solid is in the way.
    pub fn nudge(&mut self, ground: &Ground, by: Vec2) {
        let feet = self.view.position + by.extend(0.0);
        if ground.fits(feet, self.body.radius, self.body.height) {
            self.view.position = feet;
        }
    }

    /// Starts an action that ends by itself after `ticks`, or lasts until changed if that is 0.
    #[inline]
    pub fn begin(&mut self, action: Action, ticks: Ticks) {
        (self.view.action, self.view.action_age, self.view.busy_for) = (action, 0, ticks);
        self.travel_for = 0;
    }

    #[inline]
    pub fn free(&mut self) {
        self.begin(Action::Free, 0);
    }

    pub fn protect(&mut self, ground: &Ground, seconds: Seconds) {
        self.protected_for = self.protected_for.max(ground.ticks(seconds));
    }

    #[inline]
    pub fn holds(&self, button: Buttons) -> bool {
        self.input.held.intersects(button)
    }

    #[inline]
    pub fn is_down(&self) -> bool {
        matches!(self.view.action, Action::Floored | Action::KnockedOut)
    }

    /// The heights between which they can be hit.
    #[inline]
    pub fn heights(&self) -> Span {
        let height = if self.is_down() { PRONE_HEIGHT } else { self.body.height };
        Span::new(self.view.position.z, self.view.position.z + height)
    }

    /// The attack that they are making.
    #[inline]
    pub fn attack<'a>(&self, ground: &'a Ground) -> Option<(Attack, &'a MoveSpec)> {
        match self.view.action {
            Action::Strike(id) => {
                Some((Attack::Move(id), &ground.kit(self.view.kit).moves[id.index()]))
            }
            Action::Weapon(id) => {
                Some((Attack::Weapon(id), &ground.setup.weapons[id.index()].attack))
            }
            _ => None,
        }
    }
}
