//! All that the game needs to use the bots: a declaration, and a translation each way.

use crate::game::{self, Game, MOVES, Mode, Pad, Player};
use critterball::math::{Aabb, Span, Vec3, vec2, vec3};
use critterball::model::{
    Action, Arena, Attack, AttackButton, BallSpec, BallState, Body, Buttons, Event, FighterId,
    FighterView, Hit, Hitbox, Kit, KitId, Launch, MoveId, MoveSpec, Output, Platform, Setup,
    Stance, Team, TouchKind,
};
use rapier2d::math::Vector;

pub const KIT: KitId = KitId(0);

/// The game's `y` is the bots' `z`.
fn to_world(point: Vector) -> Vec3 {
    vec3(point.x, 0.0, point.y)
}

pub fn declare(mode: Mode) -> Setup {
    let screen = Arena::screen(game::LENGTH, game::HEIGHT);
    let mut arena = match mode {
        Mode::Goals => screen.with_goals(2.0, game::GOAL_HEIGHT),
        Mode::Baskets => screen.with_hoops(game::HOOP.0, game::HOOP.1, game::HOOP.2),
    };
    arena.platforms.extend(game::SLABS.map(|(left, right, top)| Platform {
        bounds: Aabb::between(vec3(left, -1.0, top - game::SLAB_THICKNESS), vec3(right, 1.0, top)),
        one_way: false,
    }));
    let ball = BallSpec {
        radius: game::BALL_RADIUS,
        gravity: game::GRAVITY,
        roll_drag: game::BALL_DAMPING,
        air_drag: game::BALL_DAMPING,
        bounce: game::BALL_BOUNCE,
        skid: 1.0,
        body_bounce: game::BALL_BOUNCE / 2.0,
        max_speed: game::BALL_TOP_SPEED,
    };
    let body = Body {
        radius: game::HALF_WIDTH,
        height: game::TALLNESS,
        walk_speed: game::WALK,
        run_speed: game::RUN,
        acceleration: game::GRIP,
        air_acceleration: game::AIR_GRIP,
        jump_speed: game::JUMP,
        gravity: game::GRAVITY * game::HEAVINESS,
        ..Body::default()
    };
    let buttons =
        [AttackButton::Light, AttackButton::Heavy, AttackButton::Lift, AttackButton::Light];
    let moves = MOVES.iter().zip(buttons).map(|(attack, button)| declare_move(attack, button));
    Setup { ball, ..Setup::new(game::RATE, arena, vec![Kit::new("blob", body, moves.collect())]) }
}

fn declare_move(attack: &game::Move, button: AttackButton) -> MoveSpec {
    let span = |[least, most]: [f32; 2]| Span::new(least, most);
    let launch = Launch::forwards(span(attack.degrees.map(f32::to_radians)), span(attack.speed));
    let [startup, active, recovery] = attack.frames;
    let (ahead, up) = (Span::new(0.0, attack.reach), Span::new(0.0, game::TALLNESS));
    MoveSpec {
        stance: if attack.aerial { Stance::Air } else { Stance::Stand },
        startup,
        active,
        recovery,
        hitbox: Hitbox { ahead, half_width: 0.5, up },
        carry: if attack.aerial { 1.0 } else { 0.0 },
        hit: Hit { stun: game::STUN, knockback: game::KNOCKBACK, ..Hit::default() },
        ..MoveSpec::new(attack.name, button, launch)
    }
}

pub fn ball(game: &Game) -> BallState {
    let (position, velocity) = game.ball();
    BallState { position: to_world(position), velocity: to_world(velocity) }
}

pub fn fighter(game: &Game, id: FighterId, player: &Player) -> FighterView {
    let (feet, velocity) = game.motion(player);
    let (action, action_age) = match player.attack {
        Some((attack, frame)) => (Action::Strike(MoveId(attack as u8)), frame),
        None if player.stunned_for > 0 => (Action::Stunned, game::STUN - player.stunned_for),
        None => (Action::Free, 0),
    };
    FighterView {
        velocity: to_world(velocity),
        facing: vec2(player.facing, 0.0),
        grounded: player.grounded,
        action,
        action_age,
        busy_for: player.busy_for(),
        ..FighterView::standing(id, Team::BOTH[player.team], KIT, to_world(feet))
    }
}

pub fn event(game: &Game) -> Option<Event> {
    game.kick.as_ref().map(|kick| Event::Touch {
        player: FighterId(kick.player as u8),
        kind: TouchKind::Strike,
        attack: Some(Attack::Move(MoveId(kick.attack as u8))),
        position: to_world(kick.at),
        before: to_world(kick.before),
        velocity: to_world(kick.after),
    })
}

pub fn pad(output: &Output) -> Pad {
    let input = output.input;
    Pad {
        stick: input.tilt().x,
        run: input.held.contains(Buttons::RUN),
        jump: input.held.contains(Buttons::JUMP),
        attack: output.starts.map(MoveId::index),
        loft: input.loft_share(),
        power: input.power_share(),
    }
}
