//! Small arenas and a way to play them tick by tick.

use critterball::cast;
use critterball::math::{Dice, Rect, Span, Vec2, Vec3, vec2, vec3};
use critterball::model::{
    Arena, BallSpec, BallState, Buttons, Event, FighterId, FighterView, Goal, Hoop, Input, KitId,
    Mouth, Setup, Target, Team, TouchKind, View,
};
use critterball::sim::{Entrant, Rules, Sim};
use std::sync::Arc;

/// A walled floor, 40 m by 24 m.
pub fn ring() -> Arena {
    Arena::bare(View::Arena, Rect { min: Vec2::ZERO, max: vec2(40.0, 24.0) })
}

pub fn football() -> Arena {
    let goal = |line, back| {
        Mouth::Goal(Goal { line, back, posts: Span::new(9.0, 15.0), heights: Span::new(0.0, 2.4) })
    };
    with_mouths(goal(0.0, -1.5), goal(40.0, 41.5))
}

pub fn basketball() -> Arena {
    let hoop = |x| Mouth::Hoop(Hoop { centre: vec3(x, 12.0, 3.05), radius: 0.7 });
    with_mouths(hoop(2.0), hoop(38.0))
}

fn with_mouths(home: Mouth, away: Mouth) -> Arena {
    let targets = vec![
        Target { defended_by: Team::Home, mouth: home },
        Target { defended_by: Team::Away, mouth: away },
    ];
    Arena { targets, ..ring() }
}

pub fn setup(arena: Arena) -> Arc<Setup> {
    let kits = cast::NAMES.map(|name| cast::character(name).unwrap().kit).into();
    Arc::new(Setup {
        tick_hz: 60,
        arena,
        ball: BallSpec::default(),
        kits,
        weapons: cast::weapons(),
    })
}

/// Home's players and then away's, dealt from the cast in turn.
pub fn teams(home: u8, away: u8) -> Vec<Entrant> {
    let side = |team, size| {
        (0..size).map(move |turn| Entrant { team, kit: KitId(turn % 6), ..Entrant::default() })
    };
    side(Team::Home, home).chain(side(Team::Away, away)).collect()
}

/// Holds `buttons` at full power, with the stick at rest.
pub fn press(buttons: Buttons) -> Input {
    Input { held: buttons, power: u8::MAX, ..Input::default() }
}

pub fn towards(direction: Vec2, buttons: Buttons) -> Input {
    let mut input = press(buttons);
    input.set_tilt(direction.normalize_or_zero());
    input.set_aim(direction);
    input
}

/// Anything that a pad can send, with each button down a quarter of the time.
pub fn mash(dice: &mut Dice) -> Input {
    let mut byte = || dice.below(256) as u8;
    let held = u16::from_le_bytes([byte() & byte(), byte() & byte()]);
    let (stick, aim) = ([byte() as i8, byte() as i8], [byte() as i8, byte() as i8]);
    Input { stick, aim, loft: byte(), power: byte(), held: Buttons::from_bits_truncate(held) }
}

pub struct Scene {
    pub sim: Sim,
    pub events: Vec<Event>,
}

impl Scene {
    /// Live play with no ball, and a player at each of `spots`.
    pub fn new(arena: Arena, entrants: &[Entrant], spots: &[(f32, f32)]) -> Self {
        Self::ruled(arena, entrants, spots, Rules::default())
    }

    pub fn ruled(arena: Arena, entrants: &[Entrant], spots: &[(f32, f32)], rules: Rules) -> Self {
        let mut sim = Sim::new(setup(arena), entrants, rules, 1);
        sim.go_live();
        sim.place_ball(None);
        for (id, &(x, y)) in (0..).map(FighterId).zip(spots) {
            sim.place_fighter(id, vec3(x, y, 0.0), Vec3::ZERO);
        }
        Self { sim, events: Vec::new() }
    }

    pub fn send_ball(&mut self, position: Vec3, velocity: Vec3) {
        self.sim.place_ball(Some(BallState { position, velocity }));
    }

    pub fn rest_ball(&mut self, x: f32, y: f32) {
        self.send_ball(vec3(x, y, BallSpec::default().radius), Vec3::ZERO);
    }

    pub fn play(&mut self, ticks: u32, inputs: &[Input]) {
        for _ in 0..ticks {
            self.sim.step(inputs);
            self.events.extend(self.sim.observation().events);
        }
    }

    /// Plays until `done`, and returns the ticks that took.
    pub fn until(&mut self, inputs: &[Input], done: impl Fn(&Self) -> bool) -> u32 {
        let finished = (1..=1200).find(|_| {
            self.play(1, inputs);
            done(self)
        });
        finished.expect("it should happen within 20 s")
    }

    pub fn fighter(&self, index: usize) -> FighterView {
        self.sim.observation().fighters[index]
    }

    pub fn ball(&self) -> BallState {
        self.sim.observation().ball.unwrap()
    }

    pub fn touches(&self) -> Vec<(u8, TouchKind)> {
        let touch = |event: &Event| match *event {
            Event::Touch { player, kind, .. } => Some((player.0, kind)),
            _ => None,
        };
        self.events.iter().filter_map(touch).collect()
    }

    /// Each hit's victim, and whether they blocked it.
    pub fn hits(&self) -> Vec<(u8, bool)> {
        let hit = |event: &Event| match *event {
            Event::Hit { victim, blocked, .. } => Some((victim.0, blocked)),
            _ => None,
        };
        self.events.iter().filter_map(hit).collect()
    }
}
