//! Ready-made values, so that a game declares only what is its own.

use super::{
    Arena, AttackButton, BallSpec, Body, FighterId, FighterView, Goal, Heading, Hit, Hitbox, Hoop,
    Kit, KitId, Launch, Mouth, MoveSpec, Setup, Stance, Target, Team, View,
};
use crate::math::{Metres, Rect, Span, Vec2, Vec3, vec2, vec3};

/// How far a stock net reaches behind its line.
const NET_DEPTH: Metres = 1.5;

impl Setup {
    /// A setup with the default ball and no weapons.
    pub fn new(tick_hz: u16, arena: Arena, kits: Vec<Kit>) -> Self {
        Self { tick_hz, arena, ball: BallSpec::default(), kits, weapons: Vec::new() }
    }
}

impl Arena {
    /// A bare walled floor with a corner at the origin, seen from above.
    pub fn floor(length: Metres, width: Metres) -> Self {
        Self::bare(View::Arena, Rect { min: Vec2::ZERO, max: vec2(length, width) })
    }

    /// A bare platformer screen with its bottom left corner at the origin.
    pub fn screen(length: Metres, height: Metres) -> Self {
        let pitch = Rect { min: Vec2::ZERO, max: vec2(length, 0.0) };
        Self { ceiling: height, ..Self::bare(View::Side, pitch) }
    }

    /// With a goal behind the middle of each end. Home defends the left one.
    pub fn with_goals(self, width: Metres, height: Metres) -> Self {
        let middle = self.pitch.centre().y;
        let posts = Span::new(middle, middle).grown(width / 2.0);
        self.with_targets(|line, outwards| {
            let (back, heights) = (line + outwards * NET_DEPTH, Span::new(0.0, height));
            Mouth::Goal(Goal { line, back, posts, heights })
        })
    }

    /// With a hoop whose centre is `inset` from the middle of each end. Home defends the left one.
    pub fn with_hoops(self, inset: Metres, height: Metres, radius: Metres) -> Self {
        let middle = self.pitch.centre().y;
        self.with_targets(|end, outwards| {
            Mouth::Hoop(Hoop { centre: vec3(end - outwards * inset, middle, height), radius })
        })
    }

    fn with_targets(self, mouth: impl Fn(Metres, f32) -> Mouth) -> Self {
        let targets = vec![
            Target { defended_by: Team::Home, mouth: mouth(self.pitch.min.x, -1.0) },
            Target { defended_by: Team::Away, mouth: mouth(self.pitch.max.x, 1.0) },
        ];
        Self { targets, ..self }
    }
}

impl Kit {
    /// A character who plays the ball with strikes alone.
    pub fn new(name: &str, body: Body, moves: Vec<MoveSpec>) -> Self {
        Self { name: name.into(), body, touch: None, hands: None, moves }
    }
}

/// A middleweight who jumps 2.4 m and has no dash.
impl Default for Body {
    fn default() -> Self {
        Self {
            radius: 0.4,
            height: 1.6,
            weight: 1.0,
            health: 100.0,
            walk_speed: 4.0,
            run_speed: 6.5,
            acceleration: 35.0,
            air_acceleration: 15.0,
            jump_speed: 12.0,
            gravity: 30.0,
            dash_speed: 0.0,
            dash: 0,
            dash_cooldown: 0,
        }
    }
}

impl MoveSpec {
    /// A harmless standing strike that reaches 1.2 m ahead. Its wind-up, active and recovery
    /// ticks are 6, 4 and 12.
    pub fn new(name: &str, button: AttackButton, launch: Launch) -> Self {
        Self {
            name: name.into(),
            tags: Vec::new(),
            stance: Stance::Stand,
            button,
            follow_up: false,
            startup: 6,
            active: 4,
            recovery: 12,
            hitbox: Hitbox { ahead: Span::new(0.1, 1.2), half_width: 0.5, up: Span::new(0.0, 1.6) },
            carry: 0.0,
            lunge: 0.0,
            hit: Hit::default(),
            launch,
            cancels_into: Vec::new(),
        }
    }
}

impl Launch {
    /// Forwards, within these ranges of elevation and speed. The aim bends it up to half a radian.
    pub fn forwards(elevation: Span, speed: Span) -> Self {
        Self { heading: Heading::Forward, cone: 0.5, elevation, speed, keeps_momentum: 0.0 }
    }
}

impl FighterView {
    /// An unhurt player who stands still at `position`, facing +x.
    pub fn standing(id: FighterId, team: Team, kit: KitId, position: Vec3) -> Self {
        Self { id, team, kit, position, facing: Vec2::X, grounded: true, ..Self::default() }
    }
}
