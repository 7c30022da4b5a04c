//! Arenas, bodies and a walker that obeys a navigator.

use critterball::ai::Briefing;
use critterball::ai::nav::{Navigator, skirt_rivals};
use critterball::math::{Aabb, Rect, Seconds, Span, Vec2, Vec3, vec2, vec3};
use critterball::model::*;
use critterball::motion::{BodyState, steer};
use critterball::profile::Routes as RouteParams;
use std::sync::Arc;

pub const NIMBLE: KitId = KitId(0);
pub const HEAVY: KitId = KitId(1);
pub const SLIPPERY: KitId = KitId(2);
pub const DT: Seconds = 1.0 / 60.0;

pub fn arena(view: View) -> Arena {
    let width = if view == View::Side { 0.0 } else { 20.0 };
    Arena::bare(view, Rect { min: Vec2::ZERO, max: vec2(32.0, width) })
}

pub fn block(min: [f32; 3], max: [f32; 3]) -> Platform {
    Platform { bounds: Aabb::between(min.into(), max.into()), one_way: false }
}

pub fn ledge(left: f32, right: f32, top: f32) -> Platform {
    Platform { one_way: true, ..block([left, -1.0, top - 0.2], [right, 1.0, top]) }
}

/// Jumps of 3.0, 2.2 and 2.5 m. The last has little grip and less control in the air.
fn bodies() -> [Body; 3] {
    let nimble = Body {
        radius: 0.3,
        height: 1.2,
        weight: 1.0,
        health: 100.0,
        walk_speed: 4.0,
        run_speed: 8.0,
        acceleration: 60.0,
        air_acceleration: 30.0,
        jump_speed: 12.25,
        gravity: 25.0,
        dash_speed: 0.0,
        dash: 0,
        dash_cooldown: 0,
    };
    [
        nimble,
        Body { radius: 0.55, height: 1.8, run_speed: 6.0, jump_speed: 10.5, ..nimble },
        Body { acceleration: 20.0, air_acceleration: 7.0, jump_speed: 11.2, ..nimble },
    ]
}

pub fn brief(arena: Arena) -> Arc<Briefing> {
    let uppercut = MoveSpec {
        name: "uppercut".into(),
        tags: Vec::new(),
        stance: Stance::Stand,
        button: AttackButton::Lift,
        follow_up: false,
        startup: 6,
        active: 3,
        recovery: 10,
        hitbox: Hitbox { ahead: Span::new(0.0, 1.0), half_width: 0.4, up: Span::new(0.0, 1.5) },
        carry: 0.0,
        lunge: 0.0,
        hit: Hit {
            damage: 5.0,
            stun: 10,
            knockback: 2.0,
            lift: 0.0,
            knocks_down: false,
            guard_damage: 0.2,
        },
        launch: Launch {
            heading: Heading::Forward,
            cone: 0.3,
            elevation: Span::new(0.5, 1.3),
            speed: Span::new(6.0, 13.0),
            keeps_momentum: 0.0,
        },
        cancels_into: Vec::new(),
    };
    let moves = vec![uppercut];
    let kit =
        |body| Kit { name: "kit".into(), body, touch: None, hands: None, moves: moves.clone() };
    let kits = bodies().map(kit).into();
    Briefing::new(Setup {
        tick_hz: 60,
        arena,
        ball: BallSpec::default(),
        kits,
        weapons: Vec::new(),
    })
    .unwrap()
}

pub struct Walker {
    pub briefing: Arc<Briefing>,
    pub kit: KitId,
    pub state: BodyState,
    pub params: RouteParams,
    /// Rivals who stand still and cannot be pushed.
    pub rivals: Vec<Vec3>,
    pub navigator: Navigator,
    pub trail: Vec<Vec3>,
    held: Buttons,
}

impl Walker {
    pub fn new(briefing: &Arc<Briefing>, kit: KitId, position: Vec3) -> Self {
        Self {
            briefing: briefing.clone(),
            kit,
            state: BodyState { position, velocity: Vec3::ZERO, grounded: true },
            params: RouteParams::default(),
            rivals: Vec::new(),
            navigator: Navigator::default(),
            trail: Vec::new(),
            held: Buttons::empty(),
        }
    }

    pub fn step(&mut self, destination: Vec3) {
        let briefing = &*self.briefing;
        let body = &briefing.setup().kits[self.kit.index()].body;
        let BodyState { position, velocity, grounded } = self.state;
        let me = FighterView { kit: self.kit, position, velocity, grounded, ..Default::default() };
        let rival = |&position| FighterView { team: Team::Away, position, ..Default::default() };
        let fighters: Vec<_> = self.rivals.iter().map(rival).collect();
        let tick = self.trail.len() as u32;
        let seen = Observation { tick, fighters: &fighters, ..Default::default() };
        let mut stride = self.navigator.steer(briefing, &me, destination, &self.params, &seen);
        if stride.direct {
            let offset = (destination - position).truncate();
            let speed =
                (0.6 * offset.length() * body.acceleration).sqrt().min(offset.length() * 12.0);
            let tilt = offset.normalize_or_zero() * (speed / body.run_speed).min(1.0);
            stride = skirt_rivals(briefing, &me, destination, tilt, &self.params, &seen);
            stride.held |= Buttons::RUN;
        }
        let input = Input::from(stride);
        let speed =
            if input.held.contains(Buttons::RUN) { body.run_speed } else { body.walk_speed };

        if grounded && (input.held - self.held).contains(Buttons::JUMP) {
            (self.state.velocity.z, self.state.grounded) = (body.jump_speed, false);
        }
        steer(body, &mut self.state, input.tilt() * speed, DT);
        self.held = input.held;
        briefing.physics().step_body(body, &mut self.state, input.held.contains(Buttons::DROP));
        let clash = |rival: &Vec3| {
            let offset = self.state.position - *rival;
            offset.truncate().length() < 2.0 * body.radius && offset.z.abs() < 1.0
        };
        if self.rivals.iter().any(clash) && position.z < 0.5 {
            self.state.position = vec3(position.x, position.y, self.state.position.z);
            self.state.velocity *= Vec3::Z;
        }
        self.trail.push(self.state.position);
    }

    pub fn is_at(&self, place: Vec3) -> bool {
        self.state.grounded && self.state.position.distance(place) < 0.3
    }

    /// The time that it takes to reach `destination`, if that is under 20 s.
    pub fn go(&mut self, destination: Vec3) -> Option<Seconds> {
        let arrives = |_: &u32| {
            self.step(destination);
            self.is_at(destination)
        };
        (1..1200).find(arrives).map(|ticks| ticks as f32 * DT)
    }

    pub fn highest(&self) -> f32 {
        self.trail.iter().map(|place| place.z).fold(0.0, f32::max)
    }
}
