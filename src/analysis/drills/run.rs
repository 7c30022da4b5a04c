//! Setting a scene, and playing it until there is a verdict.

use super::card::{Mark, Reading, Target};
use super::gym::{Ground, Gym, Post, Pupil};
use crate::ai::Order;
use crate::explain::Notes;
use crate::math::{Dice, Metres, Seconds, Vec2, polar};
use crate::model::{BallState, Event, FighterId, FighterView, Input, Team, TouchKind};
use crate::profile::Personality;
use crate::runner::{Change, Match, Plan, Player, Replay, Seat};
use std::f32::consts::PI;
use std::sync::Arc;

/// The first player of every scene, who starts at the ball.
pub(super) const HERO: FighterId = FighterId(0);
/// Keeps a scene's dice apart from the match's.
const DICE_STREAM: u64 = 0xD8_1100;
/// How long a film goes on after the verdict.
const AFTERMATH: Seconds = 1.5;

/// One player of a scene.
#[derive(Clone)]
pub(super) struct Actor {
    pub player: Player,
    pub spot: Vec2,
    pub velocity: Vec2,
    pub order: Option<Order>,
}

impl Actor {
    pub fn told(self, order: Order) -> Self {
        Self { order: Some(order), ..self }
    }

    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// The same player with the personality `base`, and `setting` on top.
    pub fn trained(mut self, base: &Personality, setting: &str) -> Self {
        let setting = setting.parse().expect("drills set only real keys");
        self.player.personality = Arc::new(base.with(&[setting]));
        self
    }
}

/// Where everything starts. Home's actors come first.
#[derive(Clone)]
pub(super) struct Layout {
    pub ground: Ground,
    pub post: Post,
    pub ball: Vec2,
    pub rolling: Vec2,
    pub actors: Vec<Actor>,
}

impl Layout {
    pub fn new(ground: Ground, ball: Vec2, actors: Vec<Actor>) -> Self {
        Self { ground, post: Post::Empty, ball, rolling: Vec2::ZERO, actors }
    }
}

/// A scene in progress.
pub(super) struct Take {
    game: Match,
    /// What [`HERO`] presses next, if they are a person.
    pub pad: Input,
    pub notes: Notes,
}

impl Take {
    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn time(&self) -> Seconds {
        self.game.observation().tick as f32 * self.game.setup().tick_seconds()
    }

    pub fn ball(&self) -> BallState {
        self.game.observation().ball.unwrap_or_default()
    }

    pub fn fighter(&self, who: FighterId) -> FighterView {
        self.game.observation().fighters[who.index()]
    }

    /// From `who` to the ball, along the floor.
    pub fn to_ball(&self, who: FighterId) -> Vec2 {
        self.ball().position.truncate() - self.fighter(who).spot()
    }

    /// Who struck, touched or saved the ball on the last tick.
    pub fn played(&self) -> Option<FighterId> {
        self.game.observation().events.iter().find_map(|event| match *event {
            Event::Touch { player, kind, .. } if kind != TouchKind::Body => Some(player),
            _ => None,
        })
    }

    pub fn scored(&self, team: Team) -> bool {
        self.game.observation().score[team] > 0
    }

    pub fn order(&mut self, who: FighterId, order: Option<Order>) {
        self.change(Change::Order(who, order));
    }

    fn change(&mut self, change: Change) {
        self.game.apply(change).expect("drills make only possible changes");
    }

    fn step(&mut self) {
        self.game.step(&[(HERO, self.pad)], &mut self.notes);
    }
}

/// One seed of one drill.
pub(super) struct Run<'a> {
    pub gym: &'a Gym,
    pub dice: Dice,
    pub marks: Vec<Mark>,
    pub film: Option<Replay>,
    seed: u64,
    filming: bool,
}

impl<'a> Run<'a> {
    pub fn new(gym: &'a Gym, seed: u64, filming: bool) -> Self {
        let dice = Dice::new(seed, DICE_STREAM);
        Self { gym, dice, marks: Vec::new(), film: None, seed, filming }
    }

    /// A home player with the personality that is being measured.
    pub fn pupil(&mut self, pupil: Pupil, spot: Vec2) -> Actor {
        let player = Player {
            team: Team::Home,
            kit: self.gym.kit(self.dice.below(self.gym.characters), pupil),
            seat: if pupil == Pupil::Person { Seat::Person } else { Seat::Bot },
            personality: self.gym.pupil.clone(),
        };
        Actor { player, spot, velocity: Vec2::ZERO, order: None }
    }

    /// A sparring partner.
    pub fn partner(&mut self, team: Team, spot: Vec2) -> Actor {
        let mut actor = self.pupil(Pupil::Bot, spot);
        (actor.player.team, actor.player.personality) = (team, self.gym.partner.clone());
        actor
    }

    /// A vector with a length in `lengths`, within `degrees` of +x.
    pub fn vector(&mut self, (least, most): (Metres, Metres), degrees: f32) -> Vec2 {
        polar(self.dice.between(least, most), self.dice.between(-1.0, 1.0) * degrees * PI / 180.0)
    }

    /// Plays `layout`, showing `judge` every tick until it gives a verdict or `limit` is up.
    pub fn play<T>(
        &mut self,
        layout: &Layout,
        limit: Seconds,
        mut judge: impl FnMut(&mut Take) -> Option<T>,
    ) -> Option<T> {
        let mut take = self.set(layout);
        let mut verdict = None;
        while verdict.is_none() && take.time() < limit {
            take.step();
            verdict = judge(&mut take);
        }
        if std::mem::take(&mut self.filming) {
            (0..take.game.setup().ticks(AFTERMATH)).for_each(|_| take.step());
            self.film = take.game.replay();
        }
        verdict
    }

    fn set(&self, layout: &Layout) -> Take {
        let fixture = self.gym.fixture(layout.ground, layout.post);
        let players = layout.actors.iter().map(|actor| actor.player.clone()).collect();
        let fixture = fixture.replanned(Plan { players, ..fixture.plan().clone() });
        let game = fixture.expect("drills field only possible teams").start(self.seed);
        let mut take = Take { game, pad: Input::default(), notes: Notes::default() };
        if self.filming {
            take.game.record();
        }
        let setup = take.game.setup();
        let (inside, radius) = (setup.arena.pitch.grown(-0.6), setup.ball.radius);
        let across = Vec2::new(1.0, f32::from(setup.arena.pitch.size().y > 0.0));
        let place = |spot: Vec2| inside.clamp(spot) * across;
        for (who, actor) in (0..).map(FighterId).zip(&layout.actors) {
            let (position, velocity) = (place(actor.spot), actor.velocity * across);
            let (position, velocity) = (position.extend(0.0), velocity.extend(0.0));
            take.change(Change::PlaceFighter { who, position, velocity });
            take.order(who, actor.order);
        }
        let velocity = (layout.rolling * across).extend(0.0);
        take.change(Change::PlaceBall { position: place(layout.ball).extend(radius), velocity });
        take.change(Change::GoLive);
        take
    }

    pub fn mark(&mut self, label: impl Into<String>, target: Target, reading: Reading) {
        self.marks.push(Mark { label: label.into(), target, reading });
    }
}
