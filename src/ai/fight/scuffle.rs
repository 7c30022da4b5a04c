//! When a fight pays in a sport: briefly, near the ball, and without leaving one's place.

use super::assault::Assault;
use super::target::is_out_of_action;
use super::turn::{Turn, has_clear_way, rivals};
use super::{FETCH_TIME, Fighter, Stage, Stakes, arms};
use crate::ai::context::Context;
use crate::math::{Metres, Seconds, Span, Tick, Vec2};
use crate::model::{FighterId, FighterView, Phase};

/// As `ball_focus` falls through this range, a bot goes from never forgetting the ball to always.
const FORGETFUL: Span = Span::new(0.1, 0.7);
const MOOD: Seconds = 4.0;
/// The chance of starting a scuffle is this many times the focus that is not on the ball.
const SPITE: f32 = 2.5;
/// A rival is picked on from this near; a grudge or the ball draws a bot from further.
const AT_HAND: Metres = 2.4;
const WORTH_A_STEP: Metres = 3.5;
/// A rival further than this from the ball is not worth hitting.
const IN_PLAY: Metres = 9.0;
/// This near the ball a rival is on it, and a third of the team there would be a crowd.
const ON_BALL: Metres = 2.0;
const CROWDED: Metres = 4.0;
const LONGEST: Seconds = 0.9;
const BETWEEN_CHANCES: Seconds = 1.5;
const FEUD: Seconds = 2.5;

/// A bot's appetite for fighting during a sport.
#[derive(Clone, Debug, Default)]
pub(super) struct Temper {
    forgets_ball: bool,
    mood_ends: Tick,
    next_chance: Tick,
    /// The rival with whom it last traded blows, and when it stops expecting more.
    foe: Option<(FighterId, Tick)>,
    /// The rival whom a set play tells it to hit.
    pub quarry: Option<FighterId>,
}

impl Temper {
    /// Whether the bot treats the match as a brawl for now.
    #[inline]
    pub fn forgets_ball(&mut self, turn: &mut Turn) -> bool {
        let chance = 1.0 - FORGETFUL.share_of(turn.cx.profile.targeting.ball_focus);
        if chance > 0.0 && turn.is_past(self.mood_ends) {
            (self.forgets_ball, self.mood_ends) = (turn.dice.chance(chance), turn.after(MOOD));
        }
        // A bot with nobody to hit might as well play.
        chance > 0.0 && self.forgets_ball && rivals(turn.cx).next().is_some()
    }

    pub fn cross_swords(&mut self, turn: &Turn, rival: FighterId) {
        self.foe = Some((rival, turn.after(FEUD)));
    }

    #[inline]
    pub fn foe(&self, turn: &Turn) -> Option<FighterId> {
        self.foe.filter(|&(_, until)| !turn.is_past(until)).map(|(rival, _)| rival)
    }
}

impl Fighter {
    /// Returns whether the bot leaves the ball and its errand for now.
    #[inline]
    pub(super) fn plan_scuffle(
        &mut self,
        turn: &mut Turn,
        stakes: Stakes,
        elapsed: Seconds,
    ) -> bool {
        let cx = turn.cx;
        let live = cx.seen.phase == Phase::Live;
        if cx.me.weapon.is_some() && live && stakes != Stakes::Keeping {
            self.queued = self.arms.use_on_ball(turn);
        }
        if !live || matches!(stakes, Stakes::OnBall | Stakes::Keeping) {
            self.stage = Stage::Space;
            return false;
        }
        match self.temper.foe(turn) {
            Some(foe) => self.defence.look_round(turn, |rival| rival == foe),
            None => self.defence.stand_down(),
        }
        self.stage = match self.stage {
            Stage::Assault(_)
                if self.targeting.view(cx).is_some_and(|target| {
                    self.temper.quarry == Some(target.id)
                        || pays(cx, stakes, target, WORTH_A_STEP + 1.0)
                }) =>
            {
                self.stage
            }
            Stage::Fetch { weapon, .. }
                if stakes == Stakes::OffBall && arms::still_lies(cx, weapon) =>
            {
                self.stage
            }
            _ => self.next_scuffle(turn, stakes, elapsed),
        };
        !matches!(self.stage, Stage::Space)
    }

    fn next_scuffle(&mut self, turn: &mut Turn, stakes: Stakes, elapsed: Seconds) -> Stage {
        let cx = turn.cx;
        if turn.is_past(self.rested_at)
            && self.string.is_none()
            && let Some(rival) = self.provoked_by(turn, stakes, elapsed)
        {
            self.targeting.settle_on(turn, rival);
            self.targeting.must_wait = false;
            self.temper.next_chance = turn.after(BETWEEN_CHANCES);
            let mut assault = Assault::plan(turn, self.arms.means(cx));
            assault.until = turn.after(LONGEST);
            return Stage::Assault(assault);
        }
        let weapon =
            self.arms.wanted(turn, |spot| stakes == Stakes::OffBall && is_in_zone(cx, spot));
        weapon.map_or(Stage::Space, |weapon| Stage::Fetch { until: turn.after(FETCH_TIME), weapon })
    }

    fn provoked_by(
        &mut self,
        turn: &mut Turn,
        stakes: Stakes,
        elapsed: Seconds,
    ) -> Option<FighterId> {
        let (cx, ball) = (turn.cx, turn.cx.ball().position.truncate());
        let quarry = self.temper.quarry.and_then(|id| cx.seen.fighter(id));
        if let Some(quarry) = quarry
            .filter(|rival| is_open_to_attack(cx, rival, WORTH_A_STEP) && has_clear_way(cx, rival))
        {
            return Some(quarry.id);
        }
        let reachable = |id: FighterId| {
            cx.seen
                .fighter(id)
                .filter(|rival| rival.team != cx.me.team && pays(cx, stakes, rival, WORTH_A_STEP))
        };
        if let Some(resented) = self.targeting.grudge(turn).and_then(reachable) {
            return Some(resented.id);
        }
        if cx.me.spot().distance_squared(ball) > (IN_PLAY + AT_HAND).powi(2) {
            return None;
        }
        let carrier = cx.picture.last_play.and_then(|play| reachable(play.player));
        if let Some(carrier) = carrier.filter(|rival| rival.spot().distance(ball) < ON_BALL)
            && roll!(turn, targeting.retarget_ball_holder_chance, for elapsed)
        {
            return Some(carrier.id);
        }
        if !turn.is_past(self.temper.next_chance) {
            return None;
        }
        let at_hand = rivals(cx).filter(|rival| {
            pays(cx, stakes, rival, AT_HAND) && rival.spot().distance(ball) < IN_PLAY
        });
        let rival =
            at_hand.min_by(|a, b| a.spot().distance(ball).total_cmp(&b.spot().distance(ball)))?;
        self.temper.next_chance = turn.after(BETWEEN_CHANCES);
        turn.roll("targeting.ball_focus", SPITE * (1.0 - cx.profile.targeting.ball_focus))
            .then_some(rival.id)
    }
}

fn is_in_zone(cx: &Context, spot: Vec2) -> bool {
    cx.place.zone.is_none_or(|zone| zone.contains(spot))
}

#[inline]
fn is_open_to_attack(cx: &Context, rival: &FighterView, range: Metres) -> bool {
    rival.spot().distance_squared(cx.me.spot()) <= range * range && !is_out_of_action(rival)
}

/// Whether `rival` can be hit from within `range` without costing the team its shape.
#[inline]
fn pays(cx: &Context, stakes: Stakes, rival: &FighterView, range: Metres) -> bool {
    if !is_open_to_attack(cx, rival, range) {
        return false;
    }
    let near_ball = |spot: Vec2| spot.distance(cx.ball().position.truncate()) < CROWDED;
    let keeps_shape = match stakes {
        Stakes::Pressing => near_ball(rival.spot()),
        _ => {
            let mates = cx
                .picture
                .mates
                .iter()
                .filter(|mate| mate.id != cx.me.id && near_ball(mate.spot()));
            is_in_zone(cx, rival.spot()) && (!near_ball(rival.spot()) || mates.count() < 2)
        }
    };
    keeps_shape && has_clear_way(cx, rival)
}
