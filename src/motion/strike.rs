//! What strikes and touches reach, and what they do to the ball.

use crate::math::{Metres, Span, Ticks, Vec2, Vec3, polar, turn_towards};
use crate::model::{BallState, Hands, Heading, Hitbox, Input, Launch, MoveSpec, Touch, View};

impl MoveSpec {
    /// The velocity along the floor that a fighter keeps through wind-up and active ticks,
    /// having started the strike at `velocity`.
    #[inline]
    pub fn travel(&self, velocity: Vec2, facing: Vec2) -> Vec2 {
        velocity * self.carry + facing * self.lunge
    }

    /// Whether the strike can hit `age` ticks after its press.
    #[inline]
    pub fn is_active(&self, age: Ticks) -> bool {
        (self.startup..self.startup + self.active).contains(&age)
    }

    /// From the press until the fighter is free.
    #[inline]
    pub fn duration(&self) -> Ticks {
        self.startup + self.active + self.recovery
    }
}

impl Hitbox {
    /// Whether the box, on a fighter at `feet`, meets an upright cylinder.
    #[inline]
    pub fn meets(
        &self,
        feet: Vec3,
        facing: Vec2,
        spot: Vec2,
        radius: Metres,
        heights: Span,
    ) -> bool {
        let offset = spot - feet.truncate();
        self.ahead.grown(radius).contains(facing.dot(offset))
            && facing.perp_dot(offset).abs() <= self.half_width + radius
            && heights.max >= feet.z + self.up.min
            && heights.min <= feet.z + self.up.max
    }

    /// Whether the box, on a fighter at `feet`, meets a ball.
    #[inline]
    pub fn meets_ball(&self, feet: Vec3, facing: Vec2, ball: Vec3, radius: Metres) -> bool {
        self.meets(feet, facing, ball.truncate(), radius, Span::new(ball.z, ball.z).grown(radius))
    }
}

impl Launch {
    /// The unit direction in which an unaimed strike sends a ball lying `offset` from the fighter.
    #[inline]
    pub fn natural_heading(&self, facing: Vec2, offset: Vec2, view: View) -> Vec2 {
        match (self.heading, view) {
            (Heading::Forward, _) => facing,
            (Heading::Backward, _) => -facing,
            (Heading::Wide, View::Arena) => facing.perp() * facing.perp_dot(offset).signum(),
            (Heading::Wide | Heading::Outward, _) => offset.normalize_or(facing),
        }
    }

    /// The ball's velocity after this strike by a fighter at `feet`, who holds `input`.
    pub fn velocity(
        &self,
        ball: &BallState,
        feet: Vec3,
        facing: Vec2,
        input: &Input,
        view: View,
    ) -> Vec3 {
        let natural = self.natural_heading(facing, (ball.position - feet).truncate(), view);
        let heading = match input.aim_direction() {
            Some(aim) if view == View::Arena => turn_towards(natural, aim, polar(1.0, self.cone)),
            _ => natural,
        };
        let rise = polar(self.speed.at(input.power_share()), self.elevation.at(input.loft_share()));
        (heading * rise.x).extend(rise.y) + ball.velocity * self.keeps_momentum
    }

    /// How far above the point of contact it can send a still ball.
    pub fn highest_rise(&self, gravity: f32) -> Metres {
        let climb = polar(self.speed.max, self.elevation.max).y.max(0.0);
        climb * climb / (2.0 * gravity)
    }
}

#[inline]
fn within(reach: Metres, height: Metres, feet: Vec3, ball: Vec3) -> bool {
    let offset = ball - feet;
    offset.truncate().length_squared() <= reach * reach && (0.0..=height).contains(&offset.z)
}

impl Touch {
    /// Whether a fighter at `feet` can touch a ball at `ball`.
    #[inline]
    pub fn reaches(&self, feet: Vec3, ball: Vec3) -> bool {
        within(self.reach, self.height, feet, ball)
    }

    /// The ball's velocity after a touch along `input`'s aim. Strength that the push leaves
    /// over deadens a bounce; a touch never lifts the ball.
    #[inline]
    pub fn velocity(&self, ball: Vec3, facing: Vec2, input: &Input, view: View) -> Vec3 {
        let mut push =
            input.aim_direction().unwrap_or(facing) * (self.strength * input.power_share());
        if view == View::Side {
            push.y = 0.0;
        }
        let spare = (self.strength * self.strength - push.length_squared()).max(0.0).sqrt();
        ball + push.extend(-ball.z.clamp(-spare, spare))
    }
}

impl Hands {
    /// Whether a keeper at `feet` can get their hands to a ball at `ball`.
    #[inline]
    pub fn reach_to(&self, feet: Vec3, ball: Vec3) -> bool {
        within(self.reach, self.height, feet, ball)
    }
}
