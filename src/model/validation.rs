//! The limits within which a [`Setup`] can be played.

use super::{
    Arena, BallSpec, Body, Hit, Kit, Launch, Mouth, MoveSpec, Setup, SetupError, SportPoint,
    Target, Team, View, WeaponSpec,
};
use crate::math::{Metres, Span, Ticks, Vec3};
use std::f32::consts::{FRAC_PI_2, PI};
use std::fmt::Display;
use std::ops::RangeInclusive;

const MOST_MOVES: usize = 64;
/// Ids are one byte.
const MOST_KINDS: usize = 256;
const MOST_OBJECTS: usize = 2000;
const LONGEST_SIDE: Metres = 500.0;
/// Beyond this, `f32` cannot tell millimetres apart.
const COORDINATE: RangeInclusive<Metres> = -5000.0..=5000.0;
/// The platforms' total footprint, in m². The scenery's index grows with it.
const MOST_PLATFORM_AREA: f32 = 1e6;
const SPEED: RangeInclusive<f32> = 0.0..=200.0;
const SHARE: RangeInclusive<f32> = 0.0..=1.0;
const GRAVITY: RangeInclusive<f32> = 0.5..=500.0;
const REACH: RangeInclusive<Metres> = 0.01..=20.0;
/// Leaves room for a right angle that came from degrees.
const ROUNDING: f32 = 1e-4;
const LONGEST_TICKS: Ticks = 100_000;

type Checked = Result<(), SetupError>;

impl Setup {
    /// Checks every number, index and list against the limits that the bots work within.
    /// [`Briefing::new`](crate::ai::Briefing::new) calls it.
    ///
    /// # Errors
    /// Names the first field at fault.
    pub fn validate(&self) -> Result<(), SetupError> {
        number("tick_hz", self.tick_hz, 10..=1000)?;
        within("arena", arena(&self.arena))?;
        within("ball", ball(&self.ball))?;
        require("kits", !self.kits.is_empty(), "must list at least one character")?;
        each("kits", &self.kits, MOST_KINDS, kit)?;
        each("weapons", &self.weapons, MOST_KINDS, weapon)
    }
}

fn arena(arena: &Arena) -> Checked {
    let (pitch, side_view) = (arena.pitch, arena.view == View::Side);
    point("pitch.min", pitch.min.extend(0.0))?;
    point("pitch.max", pitch.max.extend(0.0))?;
    let sides = 2.0..=LONGEST_SIDE;
    number("pitch (its length)", pitch.size().x, sides.clone())?;
    if side_view {
        require(
            "pitch",
            pitch.min.y == 0.0 && pitch.max.y == 0.0,
            "must have y = 0 in the side view",
        )?;
    } else {
        number("pitch (its width)", pitch.size().y, sides)?;
    }
    number("ceiling", arena.ceiling, 1.0..=*COORDINATE.end())?;
    number("radius_step", arena.radius_step, 0.0..=LONGEST_SIDE)?;
    each("targets", &arena.targets, 2, |one| target(one, arena))?;
    if let [first, rest @ ..] = &arena.targets[..] {
        let second = rest.first().filter(|second| second.defended_by != first.defended_by);
        let Some(second) = second else {
            return fault("targets", "must hold one for each team, or none for a brawl");
        };
        let is_goal = |target: &Target| matches!(target.mouth, Mouth::Goal(_));
        require("targets", is_goal(first) == is_goal(second), "must be two goals or two hoops")?;
        require("targets", first.centre().x != second.centre().x, "must stand at different ends")?;
    }
    each("platforms", &arena.platforms, MOST_OBJECTS, |platform| {
        let bounds = platform.bounds;
        point("bounds.min", bounds.min)?;
        point("bounds.max", bounds.max)?;
        require("bounds", bounds.min.cmple(bounds.max).all(), "must have min no greater than max")?;
        on_the_screen("bounds", arena, Span::new(bounds.min.y, bounds.max.y))
    })?;
    let cover = arena.platforms.iter().map(|platform| {
        let (area, floor) = (platform.bounds.footprint(), pitch.grown(10.0));
        (floor.clamp(area.max) - floor.clamp(area.min)).element_product()
    });
    number("platforms (their total area in m²)", cover.sum(), 0.0..=MOST_PLATFORM_AREA)?;
    for team in Team::BOTH {
        let field = format!("sport_points.{}", team.name());
        each(&field, &arena.sport_points[team], MOST_OBJECTS, sport_point)?;
    }
    each("spawns", &arena.spawns, MOST_OBJECTS, |spawn| point("position", spawn.position))?;
    each("weapon_spawns", &arena.weapon_spawns, MOST_OBJECTS, |&place| point("", place))?;
    arena.ball_spawn.map_or(Ok(()), |place| point("ball_spawn", place))
}

fn target(target: &Target, arena: &Arena) -> Checked {
    let near = arena.pitch.grown(LONGEST_SIDE);
    let along = near.min.x..=near.max.x;
    match target.mouth {
        Mouth::Goal(goal) => {
            number("mouth.line", goal.line, along.clone())?;
            number("mouth.back", goal.back, along)?;
            require("mouth.back", goal.back != goal.line, "must lie behind the line")?;
            span("mouth.posts", goal.posts, COORDINATE)?;
            span("mouth.heights", goal.heights, COORDINATE)?;
            let open = goal.posts.size() > 0.0 && goal.heights.size() > 0.0;
            require("mouth", open, "must have some width between its posts, and some height")?;
            on_the_screen("mouth.posts", arena, goal.posts)
        }
        Mouth::Hoop(hoop) => {
            point("mouth.centre", hoop.centre)?;
            number("mouth.centre.x", hoop.centre.x, along)?;
            number("mouth.radius", hoop.radius, 0.01..=50.0)?;
            on_the_screen("mouth.centre", arena, Span::new(hoop.centre.y, hoop.centre.y))
        }
    }
}

/// Catches a side-view game that put its heights in `y`.
fn on_the_screen(field: &str, arena: &Arena, depth: Span) -> Checked {
    let fine = arena.view == View::Arena || depth.contains(0.0);
    require(field, fine, "must take in y = 0 in the side view, where heights go in z")
}

fn sport_point(place: &SportPoint) -> Checked {
    point("zone.centre", place.zone.centre.extend(0.0))?;
    number("zone.radii.x", place.zone.radii.x, 0.01..=LONGEST_SIDE)?;
    number("zone.radii.y", place.zone.radii.y, 0.01..=LONGEST_SIDE)?;
    number("zone.axis (its length)", place.zone.axis.length(), 0.99..=1.01)?;
    number("floor", place.floor, COORDINATE)
}

fn ball(ball: &BallSpec) -> Checked {
    number("radius", ball.radius, 0.02..=2.0)?;
    number("gravity", ball.gravity, GRAVITY)?;
    number("roll_drag", ball.roll_drag, 0.0..=20.0)?;
    number("air_drag", ball.air_drag, 0.0..=20.0)?;
    number("bounce", ball.bounce, SHARE)?;
    number("skid", ball.skid, SHARE)?;
    number("body_bounce", ball.body_bounce, SHARE)?;
    number("max_speed", ball.max_speed, 1.0..=*SPEED.end())
}

fn kit(kit: &Kit) -> Checked {
    within("body", body(&kit.body))?;
    if let Some(touch) = kit.touch {
        number("touch.reach", touch.reach, REACH)?;
        number("touch.height", touch.height, REACH)?;
        number("touch.strength", touch.strength, 0.1..=*SPEED.end())?;
        number("touch.pace", touch.pace, 0.05..=1.0)?;
        ticks("touch.cooldown", touch.cooldown)?;
    }
    if let Some(hands) = kit.hands {
        number("hands.reach", hands.reach, REACH)?;
        number("hands.height", hands.height, REACH)?;
        number("hands.catch_speed", hands.catch_speed, SPEED)?;
        number("hands.dive_speed", hands.dive_speed, SPEED)?;
        ticks("hands.dive", hands.dive)?;
        ticks("hands.hold", hands.hold)?;
    }
    each("moves", &kit.moves, MOST_MOVES, |spec| {
        strike(spec)?;
        each("cancels_into", &spec.cancels_into, MOST_MOVES, |next| {
            let problem = format_args!("the kit has no move {}", next.0);
            require("", next.index() < kit.moves.len(), problem)
        })
    })
}

fn body(body: &Body) -> Checked {
    number("radius", body.radius, 0.05..=3.0)?;
    number("height", body.height, 0.1..=10.0)?;
    number("weight", body.weight, 0.01..=100.0)?;
    number("health", body.health, 0.01..=1e6)?;
    number("walk_speed", body.walk_speed, 0.1..=60.0)?;
    number("run_speed", body.run_speed, body.walk_speed..=60.0)?;
    number("acceleration", body.acceleration, 0.5..=1e5)?;
    number("air_acceleration", body.air_acceleration, 0.0..=1e5)?;
    number("jump_speed", body.jump_speed, 0.0..=60.0)?;
    number("gravity", body.gravity, GRAVITY)?;
    number("dash_speed", body.dash_speed, SPEED)?;
    ticks("dash", body.dash)?;
    ticks("dash_cooldown", body.dash_cooldown)
}

fn strike(spec: &MoveSpec) -> Checked {
    let either_way = -*REACH.end()..=*REACH.end();
    ticks("startup", spec.startup)?;
    number("active", spec.active, 1..=LONGEST_TICKS)?;
    ticks("recovery", spec.recovery)?;
    span("hitbox.ahead", spec.hitbox.ahead, either_way.clone())?;
    number("hitbox.half_width", spec.hitbox.half_width, 0.0..=*REACH.end())?;
    span("hitbox.up", spec.hitbox.up, either_way)?;
    number("carry", spec.carry, SHARE)?;
    number("lunge", spec.lunge, -*SPEED.end()..=*SPEED.end())?;
    within("hit", hit(&spec.hit))?;
    within("launch", launch(&spec.launch))
}

fn hit(hit: &Hit) -> Checked {
    number("damage", hit.damage, 0.0..=1e6)?;
    ticks("stun", hit.stun)?;
    number("knockback", hit.knockback, SPEED)?;
    number("lift", hit.lift, SPEED)?;
    number("guard_damage", hit.guard_damage, SHARE)
}

fn launch(launch: &Launch) -> Checked {
    number("cone (in radians)", launch.cone, 0.0..=PI + ROUNDING)?;
    let upright = FRAC_PI_2 + ROUNDING;
    span("elevation (in radians)", launch.elevation, -upright..=upright)?;
    span("speed", launch.speed, SPEED)?;
    number("keeps_momentum", launch.keeps_momentum, SHARE)
}

fn weapon(weapon: &WeaponSpec) -> Checked {
    number("uses", weapon.uses, 1..=u8::MAX)?;
    within("attack", strike(&weapon.attack))?;
    require("attack.cancels_into", weapon.attack.cancels_into.is_empty(), "must be empty")?;
    number("shot.speed", weapon.shot.speed, SPEED)?;
    number("shot.gravity", weapon.shot.gravity, 0.0..=*GRAVITY.end())?;
    number("shot.radius", weapon.shot.radius, 0.0..=*REACH.end())?;
    within("shot.hit", hit(&weapon.shot.hit))?;
    within("shot.launch", launch(&weapon.shot.launch))
}

fn fault(field: &str, problem: impl Display) -> Checked {
    // A remark in brackets says what about the field is at fault, so it joins the problem.
    let (field, remark) = field.split_at(field.find(" (").unwrap_or(field.len()));
    Err(SetupError { field: field.into(), problem: format!("{problem}{remark}") })
}

fn require(field: &str, holds: bool, problem: impl Display) -> Checked {
    if holds { Ok(()) } else { fault(field, problem) }
}

/// NaN is in no range.
fn number<T: PartialOrd + Display>(field: &str, value: T, range: RangeInclusive<T>) -> Checked {
    let (least, most) = (range.start(), range.end());
    require(
        field,
        range.contains(&value),
        format_args!("must be from {least} to {most}, not {value}"),
    )
}

fn ticks(field: &str, value: Ticks) -> Checked {
    number(field, value, 0..=LONGEST_TICKS)
}

fn span(field: &str, span: Span, range: RangeInclusive<f32>) -> Checked {
    number(field, span.min, range.clone())?;
    number(field, span.max, range)?;
    let problem =
        format_args!("must have min no greater than max, not {} and {}", span.min, span.max);
    require(field, span.min <= span.max, problem)
}

fn point(field: &str, point: Vec3) -> Checked {
    point.to_array().into_iter().try_for_each(|axis| number(field, axis, COORDINATE))
}

fn each<T>(field: &str, list: &[T], most: usize, check: impl Fn(&T) -> Checked) -> Checked {
    require(
        field,
        list.len() <= most,
        format_args!("may list at most {most}, not {}", list.len()),
    )?;
    list.iter()
        .enumerate()
        .try_for_each(|(at, one)| within(format_args!("{field}[{at}]"), check(one)))
}

/// Puts `parent` at the front of a fault's path.
fn within(parent: impl Display, checked: Checked) -> Checked {
    checked.map_err(|SetupError { field, problem }| {
        let dot = if field.is_empty() { "" } else { "." };
        SetupError { field: format!("{parent}{dot}{field}"), problem }
    })
}
