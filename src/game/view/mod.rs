//! Shows a match. It reads observations and changes nothing: no rules, no decisions.

mod animal;
mod ball;
mod camera;
mod decor;
mod effects;
mod hud;
mod lens;
mod paint;
pub mod palette;
mod reactions;
mod scene;
mod stage;

pub use animal::{Mood, Portrait};
pub use camera::{Framing, Shot};
pub(super) use lens::{overlap, rect_round};
pub use paint::{Art, Text};

use crate::level::Level;
use crate::math::{Metres, Seconds, Tick, Ticks, Vec2, Vec3, vec2};
use crate::model::{Callout, FighterId, ItemView, Observation, PerTeam, Phase, Setup, Team};
use crate::runner::Plan;
use animal::{Actor, Species};
use ball::Ball;
use camera::Camera;
use decor::Decor;
use effects::Effects;
use hud::{Bubbles, Host};
use lens::{Perspective, box_round};
use macroquad::window::{screen_height, screen_width};
use paint::Canvas;
use stage::{Stage, Stir};
use std::cmp::Ordering;
use std::rc::Rc;

/// Anything that moves further in a tick was put there, and is not shown travelling.
const LONGEST_STEP: Metres = 1.5;
/// The camera looks this far ahead of the ball.
const LEAD: Seconds = 0.22;

/// How to draw one frame.
#[derive(Clone, Copy, Debug)]
pub struct DrawOptions<'a> {
    /// How far the frame lies from the tick before (0) to the last one observed (1).
    pub blend: f32,
    /// The time since the last frame: 0 while paused, and less in slow motion.
    pub seconds: Seconds,
    /// Each seat's player, who is marked and kept in sight.
    pub people: &'a [Option<FighterId>],
    /// Whether to show the score, banners, bubbles, markers and map.
    pub hud: bool,
    /// Whether hard blows shake the screen.
    pub shake: bool,
    /// What the camera shows.
    pub framing: Framing,
}

/// The picture of one match. It is cheap to clone, for a replay.
#[derive(Clone)]
pub struct MatchView {
    setup: Rc<Setup>,
    stage: Rc<Stage>,
    decor: Option<Rc<Decor>>,
    /// By kit.
    species: Vec<&'static Species>,
    status: Status,
    actors: Vec<Actor>,
    ball: Option<Ball>,
    items: Vec<ItemView>,
    camera: Camera,
    stir: Stir,
    effects: Effects,
    host: Host,
    bubbles: Bubbles,
    hit_stop: Seconds,
}

/// The scoreboard's part of the last observation.
#[derive(Clone, Copy, Debug, Default)]
struct Status {
    tick: Tick,
    phase: Phase,
    score: PerTeam<u32>,
    ticks_left: Option<Ticks>,
}

impl Status {
    /// The team with something to celebrate.
    fn celebrating(&self) -> Option<Team> {
        match (self.phase, self.score.home.cmp(&self.score.away)) {
            (Phase::Scored(team), _) => Some(team),
            (Phase::Over, Ordering::Greater) => Some(Team::Home),
            (Phase::Over, Ordering::Less) => Some(Team::Away),
            _ => None,
        }
    }
}

/// Where something is `blend` of the way through a tick.
fn between(before: Vec3, now: Vec3, blend: f32) -> Vec3 {
    if before.distance(now) > LONGEST_STEP { now } else { before.lerp(now, blend) }
}

impl MatchView {
    /// A view of a match of `plan`.
    pub fn new(plan: &Plan) -> Self {
        let (setup, looks) = (&*plan.setup, &plan.looks);
        let stage = Stage::new(setup, &plan.level);
        let kits = setup.kits.iter().enumerate();
        Self {
            species: kits
                .map(|(id, kit)| Species::of(looks.get(id).unwrap_or(&kit.name)))
                .collect(),
            camera: Camera::new(Perspective::new(&setup.arena), stage.grounds, stage.height()),
            setup: Rc::new(setup.clone()),
            stage: Rc::new(stage),
            decor: None,
            status: Status::default(),
            actors: Vec::new(),
            ball: None,
            items: Vec::new(),
            stir: Stir::default(),
            effects: Effects::new(),
            host: Host::default(),
            bubbles: Bubbles::default(),
            hit_stop: 0.0,
        }
    }

    /// Shows a level's tile and image layers. A picture that cannot be decoded is left out, with a
    /// warning on standard error.
    pub fn decorate(&mut self, level: &Level) {
        self.decor = Decor::new(&level.decoration, self.setup.arena.view).map(Rc::new);
        if let Some(floor) = self.decor.as_ref().and_then(|decor| decor.floor()) {
            let grounds = &mut Rc::make_mut(&mut self.stage).grounds;
            *grounds = box_round([grounds.min, grounds.max, floor.min, floor.max]);
        }
    }

    /// Takes in one tick and what the bots shouted in it. A jump in time clears the effects.
    pub fn observe(
        &mut self,
        seen: &Observation,
        callouts: impl IntoIterator<Item = (FighterId, Callout)>,
    ) {
        let Observation { tick, phase, score, ticks_left, .. } = *seen;
        let before = std::mem::replace(&mut self.status, Status { tick, phase, score, ticks_left });
        let repeated = tick == before.tick && !self.actors.is_empty();
        if !repeated && tick != before.tick + 1 {
            self.cut();
        }
        self.cast(seen);
        self.ball = seen.ball.map(|state| Ball::after(self.ball.take(), state));
        seen.items.clone_into(&mut self.items);
        if !repeated {
            self.react(seen, before);
            self.bubbles.hear(callouts, tick, &self.setup);
        }
    }

    /// Drops the effects and banners and points the camera afresh, as after many ticks not drawn.
    pub fn cut(&mut self) {
        self.camera.cut();
        (self.effects, self.host) = (Effects::new(), Host::default());
    }

    /// Keeps one actor for each player in sight.
    fn cast(&mut self, seen: &Observation) {
        self.actors
            .retain(|actor| seen.fighter(actor.seen.id).is_some_and(|f| f.kit == actor.seen.kit));
        for fighter in seen.fighters {
            let known = self.actors.iter_mut().find(|actor| actor.seen.id == fighter.id);
            match (known, self.setup.kits.get(fighter.kit.index())) {
                (Some(actor), _) => {
                    self.effects.footwork(&actor.seen, fighter, seen.tick);
                    actor.observe(fighter, seen.ball);
                }
                (None, Some(kit)) => {
                    self.actors.push(Actor::new(
                        fighter,
                        self.species[fighter.kit.index()],
                        kit.body,
                    ));
                }
                (None, None) => {}
            }
        }
    }

    /// Tells the host who is behind the score just observed.
    pub fn credit(&mut self, player: Option<FighterId>, own_goal: bool) {
        let Phase::Scored(team) = self.status.phase else { return };
        let kit = player.and_then(|id| self.actor(id)).map(|actor| actor.seen.kit);
        let name = kit.map(|kit| self.setup.kits[kit.index()].name.as_str());
        self.host.score(self.setup.arena.sport(), team, name, own_goal);
    }

    /// Takes the time for which the ticks should be held, so that a blow is felt.
    pub fn hit_stop(&mut self) -> Seconds {
        std::mem::take(&mut self.hit_stop)
    }

    /// Fills the window with the match.
    pub fn draw(&mut self, art: &Art, options: &DrawOptions) {
        self.animate(options, vec2(screen_width(), screen_height()));
        let mut canvas = Canvas::new(art);
        self.draw_scene(&mut canvas, options);
        if options.hud {
            canvas.screen = self.camera.frame();
            self.draw_hud(&mut canvas, options.people);
        }
    }

    /// The pixel at which `point` was last drawn.
    pub fn to_screen(&self, point: Vec3) -> Vec2 {
        self.camera.lens.at(point)
    }

    /// The point of the floor at a pixel. In the side view it is a point of the players' plane.
    pub fn to_floor(&self, pixel: Vec2) -> Vec3 {
        self.camera.lens.pick(pixel)
    }

    fn actor(&self, id: FighterId) -> Option<&Actor> {
        self.actors.iter().find(|actor| actor.seen.id == id)
    }

    /// Each seat that is playing, with its actor.
    fn seated<'a>(
        &'a self,
        people: &'a [Option<FighterId>],
    ) -> impl Iterator<Item = (usize, &'a Actor)> {
        people.iter().enumerate().filter_map(|(seat, &id)| Some((seat, self.actor(id?)?)))
    }

    fn animate(&mut self, options: &DrawOptions, window: Vec2) {
        let (blend, seconds) = (options.blend.clamp(0.0, 1.0), options.seconds.clamp(0.0, 0.25));
        let cheering = self.status.celebrating();
        self.stir.advance(seconds, cheering);
        for actor in &mut self.actors {
            let mood = match cheering {
                Some(team) if team == actor.seen.team => Mood::Cheer,
                Some(_) => Mood::Sulk,
                None => Mood::Idle,
            };
            actor.animate(&self.setup, mood, blend, seconds);
        }
        if let Some(ball) = &mut self.ball {
            ball.animate(blend, seconds);
        }
        self.effects.advance(seconds);
        self.host.advance(seconds);
        let framed = if options.framing.shot == Shot::CloseUp { &[] } else { options.people };
        self.camera.follow(&self.subjects(framed), window, options.framing, seconds);
        if options.shake {
            self.camera.shake(self.stir.clock);
        }
    }

    /// What the camera frames, most important first. With no ball it frames the whole brawl.
    fn subjects(&self, people: &[Option<FighterId>]) -> Vec<Vec3> {
        let chest = |actor: &Actor| actor.position + Vec3::Z;
        let people = self.seated(people).map(|(_, actor)| chest(actor));
        match &self.ball {
            Some(ball) => {
                let ahead = ball.position + (ball.state.velocity * LEAD).with_z(0.0);
                [ahead, ball.position.with_z(1.0)].into_iter().chain(people).collect()
            }
            None => people.chain(self.actors.iter().map(chest)).collect(),
        }
    }
}
