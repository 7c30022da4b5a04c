//! Somebody else's game: a side-view brawler on rapier. It knows nothing of Critterball.
//!
//! `x` runs right and `y` up. Team 0 defends the left end.

use rapier2d::prelude::*;

pub const RATE: u16 = 50;
pub const LENGTH: f32 = 26.0;
pub const HEIGHT: f32 = 12.0;
pub const GRAVITY: f32 = 15.0;
pub const GOAL_HEIGHT: f32 = 2.8;
/// The left hoop's centre, and its radius.
pub const HOOP: (f32, f32, f32) = (1.6, 3.4, 0.8);
/// Floating slabs: left edge, right edge and top.
pub const SLABS: [(f32, f32, f32); 2] = [(7.0, 9.0, 2.3), (17.0, 19.0, 2.3)];
pub const SLAB_THICKNESS: f32 = 0.25;

pub const BALL_RADIUS: f32 = 0.28;
pub const BALL_BOUNCE: f32 = 0.6;
pub const BALL_DAMPING: f32 = 0.35;
pub const BALL_TOP_SPEED: f32 = 26.0;

pub const HALF_WIDTH: f32 = 0.35;
pub const TALLNESS: f32 = 1.5;
pub const WALK: f32 = 3.5;
pub const RUN: f32 = 7.5;
pub const GRIP: f32 = 45.0;
pub const AIR_GRIP: f32 = 25.0;
pub const JUMP: f32 = 13.0;
/// Players fall faster than the ball.
pub const HEAVINESS: f32 = 2.0;
pub const STUN: u32 = 15;
pub const KNOCKBACK: f32 = 6.0;

const DT: f32 = 1.0 / RATE as f32;
/// Against the ball's 1. An immovable player would squeeze it through the walls.
const PLAYER_DENSITY: f32 = 4.0;
/// A ball that nobody has hit for this many frames is dropped in the middle again.
const PATIENCE: u32 = 10 * RATE as u32;
const SCENERY: Group = Group::GROUP_1;
const BALL: Group = Group::GROUP_2;
const PLAYER: Group = Group::GROUP_3;

/// An attack. Frames are wind-up, active and recovery; ranges go from least to most.
pub struct Move {
    pub name: &'static str,
    pub aerial: bool,
    pub frames: [u32; 3],
    pub reach: f32,
    pub degrees: [f32; 2],
    pub speed: [f32; 2],
}

#[rustfmt::skip]
pub const MOVES: [Move; 4] = [
    Move { name: "poke", aerial: false, frames: [4, 3, 8], reach: 1.1, degrees: [0.0, 15.0], speed: [5.0, 14.0] },
    Move { name: "boot", aerial: false, frames: [8, 3, 12], reach: 1.3, degrees: [5.0, 35.0], speed: [12.0, 24.0] },
    Move { name: "scoop", aerial: false, frames: [6, 4, 10], reach: 1.2, degrees: [40.0, 82.0], speed: [7.0, 17.0] },
    Move { name: "volley", aerial: true, frames: [4, 5, 8], reach: 1.2, degrees: [-30.0, 45.0], speed: [8.0, 20.0] },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Goals,
    Baskets,
}

/// One player's controls. `loft` and `power` go from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Pad {
    pub stick: f32,
    pub run: bool,
    pub jump: bool,
    pub attack: Option<usize>,
    pub loft: f32,
    pub power: f32,
}

pub struct Player {
    pub team: usize,
    pub facing: f32,
    pub grounded: bool,
    /// The move in progress, and its frame.
    pub attack: Option<(usize, u32)>,
    pub stunned_for: u32,
    body: RigidBodyHandle,
    connected: bool,
    jump_was_down: bool,
}

/// A player's hit on the ball.
pub struct Kick {
    pub player: usize,
    pub attack: usize,
    pub at: Vector,
    pub before: Vector,
    pub after: Vector,
}

pub struct Game {
    pub frame: u32,
    pub score: [u32; 2],
    /// How often the ball was dropped again because nobody hit it.
    pub stalls: u32,
    pub players: Vec<Player>,
    /// What happened in the last frame.
    pub kick: Option<Kick>,
    mode: Mode,
    world: PhysicsWorld,
    ball: RigidBodyHandle,
    /// Whether the ball last went up through a hoop, so that falling back does not score.
    from_below: bool,
    /// Frames since the last hit or kick-off.
    idle: u32,
}

fn groups(own: Group, meets: Group) -> InteractionGroups {
    InteractionGroups::new(own, meets, InteractionTestMode::And)
}

impl Game {
    /// `teams` gives each player's team.
    pub fn new(mode: Mode, teams: &[usize]) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::new(0.0, -GRAVITY);
        world.integration_parameters.dt = DT;
        build_scenery(&mut world, mode);
        let ball = ColliderBuilder::ball(BALL_RADIUS)
            .friction(0.0)
            .friction_combine_rule(CoefficientCombineRule::Min)
            .restitution(BALL_BOUNCE)
            .restitution_combine_rule(CoefficientCombineRule::Multiply)
            .collision_groups(groups(BALL, Group::ALL));
        let loose = RigidBodyBuilder::dynamic().linear_damping(BALL_DAMPING).ccd_enabled(true);
        let (ball, _) = world.insert(loose, ball);
        let players = teams.iter().map(|&team| Player::new(&mut world, team)).collect();
        let mut game = Self {
            frame: 0,
            score: [0; 2],
            stalls: 0,
            players,
            kick: None,
            mode,
            world,
            ball,
            from_below: false,
            idle: 0,
        };
        game.kick_off();
        game
    }

    /// The ball's centre and velocity.
    pub fn ball(&self) -> (Vector, Vector) {
        let ball = &self.world.bodies[self.ball];
        (ball.translation(), ball.linvel())
    }

    /// A player's feet and velocity.
    pub fn motion(&self, player: &Player) -> (Vector, Vector) {
        let body = &self.world.bodies[player.body];
        (body.translation(), body.linvel())
    }

    pub fn step(&mut self, pads: &[Pad]) {
        for (player, pad) in self.players.iter_mut().zip(pads) {
            player.obey(pad, &mut self.world.bodies[player.body]);
        }
        let (from, before) = self.ball();
        self.world.step();
        self.frame += 1;
        self.kick = None;
        let ball = &mut self.world.bodies[self.ball];
        // Bodies only nudge the ball, even one that they land on.
        let fastest = RUN.max(before.length() + GRAVITY * DT).min(BALL_TOP_SPEED);
        ball.set_linvel(ball.linvel().clamp_length_max(fastest), true);
        for (index, pad) in pads.iter().enumerate() {
            self.players[index].grounded = self.has_footing(&self.players[index]);
            self.swing(index, pad);
        }
        self.idle = if self.kick.is_some() { 0 } else { self.idle + 1 };
        if let Some(team) = self.scorer(from, self.ball().0) {
            self.score[team] += 1;
            self.kick_off();
        } else if self.idle > PATIENCE {
            self.stalls += 1;
            self.kick_off();
        }
    }

    fn has_footing(&self, player: &Player) -> bool {
        let (feet, velocity) = self.motion(player);
        velocity.y < 1.0
            && [-0.98, 0.98].into_iter().any(|side| {
                let ray = Ray::new(feet + Vector::new(side * HALF_WIDTH, 0.1), -Vector::Y);
                self.world.cast_ray(&ray, 0.13, true, QueryFilter::only_fixed()).is_some()
            })
    }

    /// Lets a player's attack hit the ball or, failing that, a rival.
    fn swing(&mut self, index: usize, pad: &Pad) {
        let player = &self.players[index];
        let Some((attack, frame)) = player.attack.filter(|_| !player.connected) else { return };
        let Move { frames: [wind_up, active, _], reach, degrees, speed, .. } = MOVES[attack];
        let (feet, facing, team) = (self.motion(player).0, player.facing, player.team);
        let hits = |centre: Vector, radius: f32| {
            (wind_up..wind_up + active).contains(&frame)
                && (-radius..=reach + radius).contains(&((centre.x - feet.x) * facing))
                && (-radius..=TALLNESS + radius).contains(&(centre.y - feet.y))
        };
        let chest = |rival: &Player| self.motion(rival).0 + Vector::Y * (TALLNESS / 2.0);
        let victim = self.players.iter().position(|p| p.team != team && hits(chest(p), HALF_WIDTH));
        let (at, before) = self.ball();
        if hits(at, BALL_RADIUS) && self.kick.is_none() {
            let blend = |[least, most]: [f32; 2], share: f32| least + (most - least) * share;
            let course = Vector::from_angle(blend(degrees, pad.loft).to_radians());
            let after = course * Vector::new(facing, 1.0) * blend(speed, pad.power);
            self.world.bodies[self.ball].set_linvel(after, true);
            self.kick = Some(Kick { player: index, attack, at, before, after });
            self.players[index].connected = true;
        } else if let Some(victim) = victim {
            let victim = &mut self.players[victim];
            (victim.stunned_for, victim.attack) = (STUN, None);
            self.world.bodies[victim.body].set_linvel(Vector::X * facing * KNOCKBACK, true);
            self.players[index].connected = true;
        }
    }

    fn scorer(&mut self, from: Vector, to: Vector) -> Option<usize> {
        let (team, from_end) = if to.x < LENGTH / 2.0 { (1, to.x) } else { (0, LENGTH - to.x) };
        let (x, y, radius) = HOOP;
        let through = (from_end - x).abs() < radius && (from.y > y) != (to.y > y);
        let scores = match self.mode {
            Mode::Goals => from_end < 0.0,
            Mode::Baskets => through && to.y < from.y && !self.from_below,
        };
        self.from_below = to.y > y && (through || self.from_below);
        scores.then_some(team)
    }

    /// The ball drops in a different place each time, so that no two rallies are alike.
    fn kick_off(&mut self) {
        self.idle = 0;
        let mut put = |body, x, y| {
            let body: &mut RigidBody = &mut self.world.bodies[body];
            body.set_translation(Vector::new(LENGTH / 2.0 + x, y), true);
            body.set_linvel(Vector::ZERO, true);
        };
        put(self.ball, (self.frame % 21) as f32 / 10.0 - 1.0, 3.0);
        let mut placed = [0.0; 2];
        for player in &mut self.players {
            placed[player.team] += 1.0;
            player.facing = if player.team == 0 { 1.0 } else { -1.0 };
            (player.attack, player.stunned_for) = (None, 0);
            put(player.body, -player.facing * 3.0 * placed[player.team], 0.0);
        }
    }
}

impl Player {
    /// Players stand on a box but meet the ball with a capsule, so that it rolls off their heads.
    fn new(world: &mut PhysicsWorld, team: usize) -> Self {
        let upright = RigidBodyBuilder::dynamic().lock_rotations().gravity_scale(HEAVINESS);
        let body = world.insert_body(upright);
        let shapes = [
            (ColliderBuilder::cuboid(HALF_WIDTH, TALLNESS / 2.0), SCENERY),
            (ColliderBuilder::capsule_y(TALLNESS / 2.0 - HALF_WIDTH, HALF_WIDTH), BALL),
        ];
        for (shape, meets) in shapes {
            let shape = shape
                .translation(Vector::Y * (TALLNESS / 2.0))
                .density(PLAYER_DENSITY)
                .friction(0.0)
                .restitution(if meets == BALL { 0.5 } else { 0.0 })
                .restitution_combine_rule(CoefficientCombineRule::Min)
                .collision_groups(groups(PLAYER, meets));
            world.insert_collider(shape, Some(body));
        }
        let (connected, jump_was_down) = (false, false);
        Self {
            team,
            facing: 1.0,
            grounded: true,
            attack: None,
            stunned_for: 0,
            body,
            connected,
            jump_was_down,
        }
    }

    /// Frames until the player can act.
    pub fn busy_for(&self) -> u32 {
        let left =
            |(attack, frame): (usize, u32)| MOVES[attack].frames.iter().sum::<u32>() - 1 - frame;
        self.attack.map_or(self.stunned_for, left)
    }

    fn obey(&mut self, pad: &Pad, body: &mut RigidBody) {
        let mut velocity = body.linvel();
        let mut wanted = 0.0;
        if let Some((_, frame)) = &mut self.attack {
            *frame += 1;
            self.attack = self.attack.filter(|_| self.busy_for() > 0);
        } else if self.stunned_for > 0 {
            self.stunned_for -= 1;
        } else {
            if pad.stick != 0.0 {
                self.facing = pad.stick.signum();
            }
            wanted = pad.stick * if pad.run { RUN } else { WALK };
            if pad.jump && !self.jump_was_down && self.grounded {
                (velocity.y, self.grounded) = (JUMP, false);
            }
            if let Some(attack) = pad.attack.filter(|&attack| MOVES[attack].aerial != self.grounded)
            {
                (self.attack, self.connected) = (Some((attack, 0)), false);
            }
        }
        self.jump_was_down = pad.jump;
        // Attacks plant the feet, or keep a jump's drift.
        let most = DT * if self.grounded { GRIP } else { AIR_GRIP };
        velocity.x = match self.attack {
            Some((attack, _)) if MOVES[attack].aerial => velocity.x,
            Some(_) => 0.0,
            None => velocity.x + (wanted - velocity.x).clamp(-most, most),
        };
        body.set_linvel(velocity, true);
    }
}

fn build_scenery(world: &mut PhysicsWorld, mode: Mode) {
    let slab = |left: f32, bottom: f32, right: f32, top: f32| {
        let half = Vector::new(right - left, top - bottom) / 2.0;
        (ColliderBuilder::cuboid(half.x, half.y), Vector::new(left, bottom) + half)
    };
    let (x, y, radius) = HOOP;
    let left_end = match mode {
        Mode::Goals => vec![slab(-5.0, GOAL_HEIGHT, 0.0, HEIGHT), slab(-5.0, 0.0, -1.5, HEIGHT)],
        Mode::Baskets => vec![
            slab(-5.0, 0.0, 0.0, HEIGHT),
            slab(0.0, y - 0.15, x - radius - 0.1, HEIGHT),
            (ColliderBuilder::ball(0.03), Vector::new(x - radius, y)),
            (ColliderBuilder::ball(0.03), Vector::new(x + radius, y)),
        ],
    };
    let right_end =
        left_end.iter().map(|(shape, at)| (shape.clone(), Vector::new(LENGTH - at.x, at.y)));
    let floor_and_roof =
        [-5.0, HEIGHT].map(|bottom| slab(-5.0, bottom, LENGTH + 5.0, bottom + 5.0));
    let slabs = SLABS.map(|(left, right, top)| slab(left, top - SLAB_THICKNESS, right, top));
    for (shape, at) in right_end.chain(left_end.clone()).chain(floor_and_roof).chain(slabs) {
        let shape = shape.translation(at).friction(0.0).restitution(1.0);
        world.insert_collider(shape.collision_groups(groups(SCENERY, Group::ALL)), None);
    }
}
