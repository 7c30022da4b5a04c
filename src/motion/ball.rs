use super::{Physics, Solid};
use crate::math::{Metres, Rect, Speed, Vec2, Vec3, nearest_on_segment, vec3};
use crate::model::{BallState, Body, Hoop, Surface, View};

/// A ball that meets a surface slower than this stays on it.
const SETTLE: Speed = 1.0;
/// The pull along a top that sheds the ball, in m/s².
const SHEDDING: f32 = 4.0;
const RIM_THICKNESS: Metres = 0.03;
/// Nets and rims give, so they return less than a wall does.
const SOFT_BOUNCE: f32 = 0.6;

/// The ball's rebound off the scenery.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce {
    /// What it hit.
    pub surface: Surface,
    /// Its speed into the surface.
    pub speed: Speed,
}

/// What the ball met during one step.
#[derive(Default)]
struct Contacts {
    bounce: Option<Bounce>,
    rolling: bool,
}

impl Physics {
    /// Moves a free ball on by one tick.
    #[inline(always)]
    pub fn step_ball(&self, ball: &mut BallState) -> Option<Bounce> {
        if self.scenery.open_air.contains(ball.position) {
            self.step_in_the_open(ball)
        } else {
            self.step_near_scenery(ball)
        }
    }

    /// The next steps, `most` at most, of a ball that is sure to roll through them in the open.
    #[inline]
    pub(crate) fn free_roll(
        &self,
        mut ball: BallState,
        most: usize,
    ) -> impl ExactSizeIterator<Item = BallState> {
        let open = self.scenery.open_air;
        let mut steps = 0;
        if self.is_rolling(&ball) && open.contains(ball.position) {
            let (spot, velocity) = (ball.position.truncate(), ball.velocity.truncate());
            let Rect { min, max } = open.footprint();
            let room = Vec2::select(velocity.cmpgt(Vec2::ZERO), max - spot, spot - min);
            // In steps at its present speed, which only falls.
            let room = (room / (velocity.abs() * self.dt + 1e-9)).min_element();
            let stops_short = room * (1.0 - self.roll_decay) > 1.0;
            steps = if stops_short { most } else { most.min(room as usize) };
        }
        (0..steps).map(move |_| {
            self.roll(&mut ball);
            ball
        })
    }

    #[inline(always)]
    fn is_rolling(&self, ball: &BallState) -> bool {
        ball.position.z == self.ball.radius && ball.velocity.z == 0.0
    }

    #[inline(always)]
    fn roll(&self, ball: &mut BallState) {
        let velocity = ball.velocity.truncate();
        ball.position = (ball.position.truncate() + velocity * self.dt).extend(ball.position.z);
        ball.velocity = (velocity * self.roll_decay).extend(0.0);
    }

    #[inline(always)]
    fn step_in_the_open(&self, ball: &mut BallState) -> Option<Bounce> {
        if self.is_rolling(ball) {
            self.roll(ball);
            return None;
        }
        let mut contacts = Contacts::default();
        self.fly(ball, self.dt);
        if ball.position.z < self.ball.radius {
            ball.position.z = self.ball.radius;
            self.rebound(ball, Vec3::Z, Surface::Floor, &mut contacts);
        }
        self.slow(ball, contacts)
    }

    #[inline(always)]
    fn slow(&self, ball: &mut BallState, contacts: Contacts) -> Option<Bounce> {
        ball.velocity *= if contacts.rolling { self.roll_decay } else { self.air_decay };
        contacts.bounce
    }

    fn step_near_scenery(&self, ball: &mut BallState) -> Option<Bounce> {
        let solids = self.scenery.near(ball.position.truncate());
        let mut contacts = Contacts::default();
        if solids.is_empty() {
            self.fly(ball, self.dt);
            self.keep_within_limits(ball, &mut contacts);
        } else {
            self.step_among(solids, ball, &mut contacts);
        }
        self.slow(ball, contacts)
    }

    /// Steps shorter than the ball's radius cannot carry it through the thinnest panel.
    fn step_among(&self, solids: &[Solid], ball: &mut BallState, contacts: &mut Contacts) {
        let steps =
            ((ball.velocity.length() * self.dt / (0.8 * self.ball.radius)) as u32).min(63) + 1;
        let dt = self.dt / steps as f32;
        for _ in 0..steps {
            let from = ball.position;
            self.fly(ball, dt);
            for solid in solids {
                self.meet_solid(solid, from, ball, dt, contacts);
            }
            for hoop in &self.scenery.hoops {
                self.meet_rim(hoop, from, ball, dt, contacts);
            }
            self.keep_within_limits(ball, contacts);
        }
    }

    #[inline]
    fn fly(&self, ball: &mut BallState, dt: f32) {
        let fall = self.ball.gravity * dt;
        ball.position += (ball.velocity - Vec3::Z * (fall / 2.0)) * dt;
        ball.velocity.z -= fall;
    }

    #[inline]
    fn keep_within_limits(&self, ball: &mut BallState, contacts: &mut Contacts) {
        let limits = self.scenery.limits;
        let inside =
            ball.position.max(limits.min + self.ball.radius).min(limits.max - self.ball.radius);
        let push = inside - ball.position;
        ball.position = inside;
        if push.z != 0.0 {
            let surface = if push.z > 0.0 { Surface::Floor } else { Surface::Wall };
            self.rebound(ball, Vec3::Z * push.z.signum(), surface, contacts);
        }
        if push.x != 0.0 {
            self.rebound(ball, Vec3::X * push.x.signum(), Surface::Wall, contacts);
        }
        if push.y != 0.0 {
            self.rebound(ball, Vec3::Y * push.y.signum(), Surface::Wall, contacts);
        }
    }

    fn meet_solid(
        &self,
        solid: &Solid,
        from: Vec3,
        ball: &mut BallState,
        dt: f32,
        contacts: &mut Contacts,
    ) {
        let radius = self.ball.radius;
        let mut nearest = solid.bounds.clamp(ball.position);
        let mut away = ball.position - nearest;
        if away.length_squared() >= radius * radius {
            return;
        }
        let top = solid.bounds.max.z;
        if solid.one_way {
            let landing = from.z >= top + radius - 0.02 && ball.velocity.z <= 0.0;
            if !landing || away.truncate() != Vec2::ZERO {
                return;
            }
            (nearest.z, away) = (top, Vec3::Z);
        } else if away == Vec3::ZERO {
            (nearest, away) = self.way_out(solid, ball.position);
        }
        let normal = away.normalize_or(Vec3::Z);
        ball.position = nearest + normal * radius;
        self.rebound(ball, normal, solid.surface, contacts);
        if normal.z > 0.9 {
            ball.velocity.x += solid.sheds * SHEDDING * dt;
        }
    }

    /// The nearest face of `solid` that leads into the arena, and its normal, for a ball that
    /// was placed inside it.
    fn way_out(&self, solid: &Solid, inside: Vec3) -> (Vec3, Vec3) {
        let limits = self.scenery.limits;
        [Vec3::Z, Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::NEG_Z]
            .into_iter()
            .filter(|normal| self.view == View::Arena || normal.y == 0.0)
            .map(|normal| (solid.bounds.clamp(inside + normal * 1e4), normal))
            .filter(|&(face, normal)| {
                let clear = face + normal * self.ball.radius;
                limits.clamp(clear) == clear
            })
            .min_by(|a, b| a.0.distance_squared(inside).total_cmp(&b.0.distance_squared(inside)))
            .unwrap_or((inside, Vec3::Z))
    }

    fn meet_rim(
        &self,
        hoop: &Hoop,
        from: Vec3,
        ball: &mut BallState,
        dt: f32,
        contacts: &mut Contacts,
    ) {
        let clearance = self.ball.radius + RIM_THICKNESS;
        let offset = ball.position - hoop.centre;
        if offset.z.abs() > clearance {
            return;
        }
        // The net closes the ring from below.
        if hoop.dropped_through(ball.position, from) {
            ball.position.z = hoop.centre.z;
            self.rebound(ball, Vec3::NEG_Z, Surface::Rim, contacts);
        }
        let outwards = offset.with_z(0.0).normalize_or(Vec3::X);
        let nearest = hoop.centre + outwards * hoop.radius;
        let away = ball.position - nearest;
        if away.length_squared() < clearance * clearance {
            let normal = away.normalize_or(Vec3::Z);
            ball.position = nearest + normal * clearance;
            self.rebound(ball, normal, Surface::Rim, contacts);
            // No real ball balances on a wire.
            if normal.z > 0.98 {
                ball.velocity += outwards * (SHEDDING * dt);
            }
        }
    }

    #[inline(always)]
    fn rebound(
        &self,
        ball: &mut BallState,
        normal: Vec3,
        surface: Surface,
        contacts: &mut Contacts,
    ) {
        let speed = -ball.velocity.dot(normal);
        if speed <= 0.0 {
            return;
        }
        let along = ball.velocity + normal * speed;
        if speed < SETTLE {
            ball.velocity = along;
            contacts.rolling |= normal.z > 0.7;
        } else {
            let give =
                if matches!(surface, Surface::Goal | Surface::Rim) { SOFT_BOUNCE } else { 1.0 };
            ball.velocity = along * self.ball.skid + normal * (speed * self.ball.bounce * give);
            contacts.bounce = Some(Bounce { surface, speed });
        }
    }

    /// The ball's velocity after meeting a body on its way from `from`, if it does.
    ///
    /// Only the velocity changes, so a body can never squeeze the ball through a wall.
    #[inline]
    pub fn body_rebound(
        &self,
        from: Vec3,
        ball: &BallState,
        body: &Body,
        feet: Vec3,
        velocity: Vec3,
    ) -> Option<Vec3> {
        let clearance = body.radius + self.ball.radius;
        let passing =
            nearest_on_segment(feet.truncate(), from.truncate(), ball.position.truncate());
        if passing.distance_squared(feet.truncate()) >= clearance * clearance {
            return None;
        }
        // Rounded on top, so that the ball rolls off a head.
        let shoulder = (body.height - body.radius).max(self.ball.radius);
        let axis =
            |z: f32| vec3(feet.x, feet.y, z.clamp(feet.z + self.ball.radius, feet.z + shoulder));
        if passing.extend(ball.position.z).distance_squared(axis(ball.position.z))
            >= clearance * clearance
        {
            return None;
        }
        let mut normal = (from - axis(from.z)).normalize_or(Vec3::X);
        if normal.z > 0.95 {
            normal = vec3(0.3_f32.copysign(normal.x), normal.y, normal.z).normalize();
        }
        let closing = (velocity - ball.velocity).dot(normal);
        // Feet pass over a ball rather than stamp it into the floor.
        (closing > 0.0 && (normal.z > -0.5 || ball.velocity.z > 0.0))
            .then(|| ball.velocity + normal * (closing * (1.0 + self.ball.body_bounce)))
    }
}
