//! Following a moving target a little late, so that its feints and turns work.

use crate::ai::context::Context;
use crate::math::{Tick, Vec2};
use crate::model::{Action, FighterId, FighterView};
use arrayvec::ArrayVec;

/// Glances are this share of the reaction time apart, and the bot acts on the oldest it holds.
const GLANCE_SHARE: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
struct Glance {
    tick: Tick,
    spot: Vec2,
    velocity: Vec2,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sight {
    following: FighterId,
    glances: ArrayVec<Glance, 3>,
}

impl Sight {
    /// `target` where the bot believes it to be: an old glance carried forward to now.
    pub fn follow(&mut self, cx: &Context, target: &FighterView) -> FighterView {
        let (now, interval) =
            (cx.seen.tick, cx.ticks(cx.profile.skill.reaction_s * GLANCE_SHARE).max(1));
        let since_last =
            self.glances.last().map_or(Tick::MAX, |glance| now.wrapping_sub(glance.tick));
        // Only a player who steers can surprise: a reeling or striking one goes where expected.
        let steers = matches!(target.action, Action::Free | Action::Dash | Action::Dodge);
        if self.following != target.id || since_last > 2 * interval || !steers {
            self.following = target.id;
            self.glances.clear();
        }
        if self.glances.is_empty() || since_last >= interval {
            if self.glances.is_full() {
                self.glances.remove(0);
            }
            self.glances.push(Glance {
                tick: now,
                spot: target.spot(),
                velocity: target.velocity.truncate(),
            });
        }
        let oldest = self.glances[0];
        let spot = oldest.spot + oldest.velocity * (now.wrapping_sub(oldest.tick) as f32 * cx.dt());
        FighterView {
            position: spot.extend(target.position.z),
            velocity: oldest.velocity.extend(target.velocity.z),
            ..*target
        }
    }
}
