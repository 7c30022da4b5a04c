//! One bot's own picture of the match, for `tactics.perception = limited`.
//!
//! This is the only code that reads the true observation on such a bot's behalf. Its own body and
//! what is at arm's length are felt on every tick; all else is folded in once for each think.

use super::eyes::{Attention, ERROR_HELD, Eyes, NEAR};
use super::{Lapse, Subject, Track, Tracks};
use crate::ai::Briefing;
use crate::math::{Dice, Metres, Speed, Tick, Vec2, Vec3};
use crate::model::{
    Action, BallState, Event, FighterId, FighterView, ItemView, MAX_FIGHTERS, Observation, Phase,
    View,
};
use arrayvec::ArrayVec;

/// A player believed to be this near may be felt before the next think.
const APPROACHING: Metres = NEAR + 2.5;
/// A thing is given up for lost only when its expected place is this far inside the cone.
const DOUBT: Metres = 1.0;
/// A kick that changes the ball's velocity by more than this is worth an early look.
const SHARP: Speed = 8.0;
/// Nearer the ball than this, a player does not take their eyes off it.
const WATCHFUL: Metres = 10.0;
/// A bot looks at a ball that it is less sure of than this before it looks elsewhere.
const STALE: f32 = 0.85;

/// What one bot believes.
#[derive(Clone, Debug)]
pub(crate) struct WorldModel {
    me: FighterId,
    eyes: Eyes,
    pub tracks: Tracks,
    /// The tick that `tracks` describe.
    folded: Tick,
    /// How each player looked when last seen, and when that was, by id.
    looks: [(FighterView, Tick); MAX_FIGHTERS],
    /// What the bot's skills and tactics are shown.
    ball: BallState,
    fighters: ArrayVec<FighterView, MAX_FIGHTERS>,
    items: Vec<ItemView>,
    events: Vec<Event>,
    /// Positions in `fighters` of the bot and of those about it.
    at_hand: ArrayVec<u8, MAX_FIGHTERS>,
}

#[inline]
fn is_near(position: Vec3, me: &FighterView) -> bool {
    position.truncate().distance_squared(me.spot()) < NEAR * NEAR
}

/// A rival keeper whose place is unknown is taken to be in goal.
fn in_goal(
    briefing: &Briefing,
    &FighterView { id, team, kit, keeper, .. }: &FighterView,
) -> FighterView {
    let field = &briefing.fields[team];
    let (position, facing) =
        (briefing.footing((field.own + field.ahead()).extend(0.0)), field.ahead());
    FighterView {
        id,
        team,
        kit,
        keeper,
        position,
        facing,
        grounded: true,
        ..FighterView::default()
    }
}

impl WorldModel {
    pub fn new(briefing: &Briefing, me: FighterId, dice: Dice) -> Self {
        Self {
            me,
            eyes: Eyes::new(briefing.setup.arena.pitch.size().x, dice),
            tracks: Tracks::default(),
            folded: 0,
            looks: [(FighterView::default(), 0); MAX_FIGHTERS],
            ball: BallState::default(),
            fighters: ArrayVec::new(),
            items: Vec::with_capacity(8),
            events: Vec::with_capacity(16),
            at_hand: ArrayVec::new(),
        }
    }

    /// The match as the bot believes it to be. The clock, score and referee are plain to all.
    #[inline]
    pub fn observation(&self, truth: &Observation) -> Observation<'_> {
        Observation {
            tick: truth.tick,
            phase: truth.phase,
            score: truth.score,
            ticks_left: truth.ticks_left,
            ball: truth.ball.map(|_| self.ball),
            fighters: &self.fighters,
            items: &self.items,
            events: &self.events,
        }
    }

    /// Whether it has yet to look at the world.
    #[inline]
    pub fn is_blank(&self) -> bool {
        self.fighters.is_empty()
    }

    /// Whether the ball is near enough to be sensed without looking.
    #[inline]
    pub fn feels_ball(truth: &Observation, me: &FighterView) -> bool {
        truth.ball.is_some_and(|ball| is_near(ball.position, me))
    }

    /// Body sense, for every tick. `expected` is where the bot's own prediction puts the ball.
    /// Returns whether it has just seen the ball kicked.
    #[inline]
    pub fn feel(&mut self, truth: &Observation, me: &FighterView, expected: BallState) -> bool {
        let near = |position| is_near(position, me);
        for &slot in &self.at_hand {
            let believed = &mut self.fighters[usize::from(slot)];
            if let Some(view) = truth.fighter(believed.id).filter(|view| near(view.position)) {
                *believed = *view;
            }
        }
        self.ball = match truth.ball.filter(|ball| near(ball.position)) {
            Some(ball) => {
                self.tracks.ball.confidence = 1.0;
                ball
            }
            None => expected,
        };
        self.items.clear();
        for item in truth.items {
            if self.eyes.shows_player(item.position.truncate() - me.spot(), 0.0) {
                self.items.push(*item);
            }
        }
        self.events.clear();
        !truth.events.is_empty() && self.witness(truth, me)
    }

    fn witness(&mut self, truth: &Observation, me: &FighterView) -> bool {
        let Self { eyes, fighters, events, ball, .. } = self;
        let known = |id| fighters.iter().any(|view| view.id == id);
        let shows = |id| {
            truth.fighter(id).is_some_and(|view| eyes.shows_player(view.spot() - me.spot(), 0.0))
        };
        let mut kicked = false;
        for &event in truth.events {
            let noticed = match event {
                Event::Touch { player, kind, attack, position, before, velocity } => {
                    if eyes.shows_ball(position.truncate() - me.spot(), 0.0) && known(player) {
                        kicked |= before.distance(velocity) > SHARP;
                        // Where it is going takes a look to tell.
                        let BallState { position, velocity } = *ball;
                        let before = velocity;
                        events.push(Event::Touch {
                            player,
                            kind,
                            attack,
                            position,
                            before,
                            velocity,
                        });
                    }
                    false
                }
                Event::Attack { player, .. }
                | Event::PickUp { player, .. }
                | Event::Throw { player, .. } => shows(player) && known(player),
                Event::Hit { player, victim, .. }
                | Event::GuardBreak { player, victim }
                | Event::KnockOut { player, victim } => {
                    shows(victim) && known(victim) && known(player)
                }
                Event::Bounce { .. } => false,
                Event::Score { .. } | Event::Restart(_) | Event::FinalWhistle => true,
            };
            events.extend(noticed.then_some(event));
        }
        kicked
    }

    /// Moves every belief on to `tick`, and returns the lapse. Reports are adopted after this.
    pub fn predict(&mut self, briefing: &Briefing, tick: Tick) -> Lapse {
        let lapse = Lapse::new(tick.abs_diff(self.folded) as f32 * briefing.physics.dt);
        self.folded = tick;
        self.tracks.ball = lapse.ball(self.tracks.ball, self.ball);
        for track in self.tracks.players.iter_mut().filter(|track| track.confidence > 0.0) {
            *track = lapse.player(*track);
        }
        lapse
    }

    /// Forgets where everyone is, as when they are lined up again.
    pub fn forget(&mut self) {
        self.tracks = Tracks::default();
    }

    /// Takes a look, and makes from all its beliefs what the bot's skills and tactics are shown.
    pub fn look(&mut self, briefing: &Briefing, truth: &Observation, me: &FighterView, busy: bool) {
        let flat = briefing.setup.arena.view == View::Side;
        let running = me.velocity.truncate().length() > briefing.kit(me.kit).body.walk_speed * 1.1;
        self.eyes.turn(self.attention(briefing, truth, me, busy), me, running, flat);
        self.eyes.blink(truth.tick, briefing.setup.ticks(ERROR_HELD), flat);
        self.look_for_ball(truth, me.spot());
        let limits = briefing.physics.scenery.limits;
        self.ball = self.tracks.ball.as_ball();
        self.fighters.clear();
        self.at_hand.clear();
        for view in truth.fighters {
            let assumed = || (view.keeper && view.team != me.team).then(|| in_goal(briefing, view));
            let Some(mut believed) = self.look_for(view, me.spot(), truth.tick).or_else(assumed)
            else {
                continue;
            };
            if view.id == self.me || believed.spot().distance(me.spot()) < APPROACHING {
                self.at_hand.push(self.fighters.len() as u8);
            } else {
                believed.position = limits.clamp(believed.position);
            }
            self.fighters.push(believed);
        }
        // An event may name only players who are still believed in.
        let fighters = &self.fighters;
        let known = |id| fighters.iter().any(|view| view.id == id);
        self.events.retain(|event| match *event {
            Event::Hit { player, victim, .. }
            | Event::GuardBreak { player, victim }
            | Event::KnockOut { player, victim } => known(player) && known(victim),
            Event::Touch { player, .. }
            | Event::Attack { player, .. }
            | Event::PickUp { player, .. }
            | Event::Throw { player, .. } => known(player),
            _ => true,
        });
    }

    fn attention(
        &self,
        briefing: &Briefing,
        truth: &Observation,
        me: &FighterView,
        busy: bool,
    ) -> Attention {
        let ball = &self.tracks.ball;
        let (way, distance) = (ball.position.truncate() - me.spot()).normalize_and_length();
        let upfield = (briefing.fields[me.team].theirs - me.spot()).normalize_or(me.facing);
        match truth.phase {
            _ if truth.ball.is_none() => Attention::Scan(me.facing),
            Phase::Stopped { .. } => Attention::Search,
            _ if !ball.is_known() => Attention::Search,
            // The ball is felt, which frees the eyes.
            _ if distance < NEAR => Attention::Scan(upfield),
            _ if busy || distance < WATCHFUL || ball.confidence < STALE => Attention::Watch(way),
            _ => Attention::Scan(way),
        }
    }

    fn look_for_ball(&mut self, truth: &Observation, eye: Vec2) {
        let (track, Some(ball)) = (&mut self.tracks.ball, truth.ball) else { return };
        let offset = ball.position.truncate() - eye;
        if let Phase::Stopped { restart, .. } = truth.phase {
            *track = Track::sighted(restart.spot, Vec3::ZERO);
        } else if self.eyes.shows_ball(offset, 0.0) {
            let (error, blur) = (self.eyes.error(Eyes::BALL, offset), Eyes::blur(offset));
            let drift = error * (ball.velocity.length() / 20.0);
            let sighted = Track::sighted(ball.position + error, ball.velocity + drift);
            // A sighting within its own error of the prediction only confirms it.
            let surprise = track.position.distance(sighted.position)
                + track.velocity.distance(sighted.velocity) * 0.5;
            *track =
                if surprise < blur * 2.0 { Track { confidence: 1.0, ..*track } } else { sighted };
        } else if self.eyes.shows_ball(track.position.truncate() - eye, DOUBT) {
            track.confidence = 0.0;
        }
    }

    /// The player as they are believed to be, unless their place is unknown.
    #[inline]
    fn look_for(&mut self, view: &FighterView, eye: Vec2, tick: Tick) -> Option<FighterView> {
        let track = &mut self.tracks[Subject::Player(view.id)];
        let (look, when) = &mut self.looks[view.id.index()];
        let offset = view.spot() - eye;
        // A call for the ball is heard from any side.
        if view.calling || self.eyes.shows_player(offset, 0.0) {
            let position = view.position + self.eyes.error(view.id.index(), offset);
            *track = Track::sighted(position, view.velocity);
            (*look, *when) = (*view, tick);
            return Some(FighterView { position, ..*view });
        }
        if !track.is_known() {
            return None;
        }
        if self.eyes.shows_player(track.position.truncate() - eye, DOUBT) {
            track.confidence = 0.0;
            return None;
        }
        // Who plays for whom, and as what, is on the team sheets.
        let FighterView { id, team, kit, keeper, .. } = *view;
        let (Track { position, velocity, .. }, unseen) = (*track, tick.wrapping_sub(*when));
        let facing = velocity.truncate().normalize_or(Vec2::X);
        let plain = FighterView { id, team, kit, keeper, position, velocity, facing, ..*look };
        Some(if look.kit == kit && unseen < look.busy_for {
            let action_age = look.action_age.saturating_add(unseen);
            FighterView { busy_for: look.busy_for - unseen, action_age, calling: false, ..plain }
        } else {
            FighterView {
                action: Action::Free,
                busy_for: 0,
                grounded: true,
                calling: false,
                ..plain
            }
        })
    }
}
