//! The set: floor, markings, stands, boards, goals, hoops and platforms.

mod boards;
mod goal;
mod hoop;
mod markings;
mod platform;
mod skyline;
mod stands;
mod surface;
mod venue;

use super::lens::{Lens, box_round};
use super::paint::Canvas;
use crate::math::{Aabb, Metres, Rect, Seconds, Span, Vec3, vec2};
use crate::model::{Arena, Boundary, Goal, Hoop, Mouth, Setup, Surface, Team, View};
use crate::motion::{Physics, Scenery};
use macroquad::window::clear_background;
use venue::Venue;

/// In the side view, how far the floor is drawn to each side of the players' plane.
const SIDE_FLOOR: Metres = 2.0;
/// The same for goals, and for platforms.
const SIDE_GOAL: Metres = 1.3;
const SIDE_PLATFORM: Metres = 0.8;

/// What is fixed about a match's looks.
#[derive(Clone, Debug)]
pub struct Stage {
    pub arena: Arena,
    pub scenery: Scenery,
    pub venue: Venue,
    /// The pitch as drawn, which has depth even in the side view.
    pitch: Rect,
    /// The floor inside the boards.
    floor: Rect,
    /// The floor, the goals and the level's own pictures. The stands begin outside it.
    pub grounds: Rect,
    pub pieces: Vec<Piece>,
}

/// Scenery that can hide a player, or be hidden by one.
#[derive(Clone, Copy, Debug)]
pub enum Piece {
    GoalBack(Goal, Team),
    GoalFront(Goal, Team),
    HoopBack(Hoop, Aabb, Team),
    HoopFront(Hoop),
    Platform { bounds: Aabb, one_way: bool },
    NearBoards,
}

/// What moves the set.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stir {
    pub clock: Seconds,
    /// The team whose fans are on their feet.
    cheering: Option<Team>,
    /// Where the ball last met a net, and what is left of the blow, in metres.
    net: (Vec3, Metres),
}

impl Stir {
    pub fn advance(&mut self, seconds: Seconds, cheering: Option<Team>) {
        self.clock += seconds;
        self.cheering = cheering;
        self.net.1 *= (-2.2 * seconds).exp();
    }

    /// Sets the net near `point` moving by `depth`.
    pub fn strike_net(&mut self, point: Vec3, depth: Metres) {
        self.net = (point, depth.clamp(self.net.1.min(0.9), 0.9));
    }

    /// How far the net at `point` is pushed.
    fn ripple(&self, point: Vec3) -> Metres {
        let (at, strength) = self.net;
        let distance = point.distance(at);
        let wave = 0.45 + 0.55 * (self.clock * 17.0 - 2.5 * distance).cos();
        strength * wave / (1.0 + distance * distance * 0.5)
            + 0.02 * (self.clock * 2.0 + point.y).sin()
    }
}

impl Stage {
    /// The set for `setup`, dressed as the name of its `level` suggests.
    pub fn new(setup: &Setup, level: &str) -> Self {
        let (arena, scenery) = (setup.arena.clone(), Physics::new(setup).scenery);
        let side = arena.view == View::Side;
        let deepen = |rect: Rect, half: Metres| match side {
            true => Rect { min: vec2(rect.min.x, -half), max: vec2(rect.max.x, half) },
            false => rect,
        };
        let limits = deepen(scenery.limits.footprint(), SIDE_FLOOR);
        let pitch = deepen(arena.pitch, SIDE_FLOOR);
        let floor = if arena.boundary == Boundary::Walls { pitch } else { limits };

        let mut pieces = if side { Vec::new() } else { vec![Piece::NearBoards] };
        let mut boards = scenery.solids.iter().filter(|solid| solid.surface == Surface::Backboard);
        for target in &arena.targets {
            let team = target.defended_by;
            match target.mouth {
                Mouth::Goal(goal) => {
                    let posts = if side { Span::new(-SIDE_GOAL, SIDE_GOAL) } else { goal.posts };
                    let goal = Goal { posts, ..goal };
                    pieces.extend([Piece::GoalBack(goal, team), Piece::GoalFront(goal, team)]);
                }
                Mouth::Hoop(hoop) => {
                    pieces.extend(
                        boards.next().map(|board| Piece::HoopBack(hoop, board.bounds, team)),
                    );
                    pieces.push(Piece::HoopFront(hoop));
                }
            }
        }
        let mut platforms = arena.platforms.clone();
        // Of platforms at one depth, the lower and the outer are hidden by the others.
        let outwards = |bounds: Aabb| (bounds.footprint().centre().x - pitch.centre().x).abs();
        platforms.sort_by(|a, b| {
            let lower = a.bounds.min.z.total_cmp(&b.bounds.min.z);
            lower.then(outwards(b.bounds).total_cmp(&outwards(a.bounds)))
        });
        pieces.extend(platforms.iter().map(|platform| {
            let (Aabb { min, max }, base) =
                (platform.bounds, deepen(platform.bounds.footprint(), SIDE_PLATFORM));
            let bounds = Aabb { min: base.min.extend(min.z), max: base.max.extend(max.z) };
            Piece::Platform { bounds, one_way: platform.one_way }
        }));
        let grounds = box_round([floor.min, floor.max, limits.min, limits.max]);
        Self {
            venue: Venue::of(level, arena.sport()),
            arena,
            scenery,
            pitch,
            floor,
            grounds,
            pieces,
        }
    }

    fn is_side(&self) -> bool {
        self.arena.view == View::Side
    }

    /// The height of the scenery that the camera should be able to show.
    pub fn height(&self) -> Metres {
        let platforms = self.arena.platforms.iter().map(|platform| platform.bounds.max.z);
        let highest = platforms.chain(self.arena.targets.iter().map(|target| target.centre().z));
        if self.is_side() { highest.fold(3.0, f32::max) } else { 0.0 }
    }

    /// Everything behind the players. `decorate` draws the level's own pictures, which lie under
    /// the markings of an arena and stand in front of the whole set in the side view.
    pub fn draw_set(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        stir: &Stir,
        decorate: impl Fn(&mut Canvas),
    ) {
        clear_background(self.venue.outdoors.map_or(stands::NIGHT, |_| self.venue.ground));
        if let Some(outdoors) = &self.venue.outdoors {
            outdoors.draw(canvas, lens, self.horizon(), stir.clock);
        }
        self.draw_floor(canvas, lens);
        if !self.is_side() {
            decorate(canvas);
        }
        self.draw_markings(canvas, lens);
        self.draw_stands(canvas, lens, stir);
        self.draw_far_boards(canvas, lens, stir);
        if self.is_side() {
            self.draw_near_boards(canvas, lens);
            decorate(canvas);
        }
        for piece in &self.pieces {
            if let Piece::Platform { bounds, one_way: true } = *piece {
                platform::draw_legs(canvas, lens, bounds, &self.venue, !self.is_side());
            }
        }
    }

    /// A piece's place in the drawing order: greater is nearer.
    pub fn depth_of(&self, piece: &Piece) -> Metres {
        match *piece {
            Piece::GoalBack(goal, _) => goal.posts.min,
            Piece::GoalFront(goal, _) => goal.posts.max,
            Piece::HoopBack(_, board, _) => board.min.y,
            Piece::HoopFront(hoop) => hoop.centre.y + hoop.radius,
            Piece::Platform { bounds, .. } => bounds.min.y,
            Piece::NearBoards => self.floor.max.y,
        }
    }

    /// The place in the drawing order of something at `point`. It goes behind a platform that
    /// it is under, or whose far side it stands by.
    pub fn depth_at(&self, point: Vec3) -> Metres {
        let middle = self.pitch.centre().x;
        let hides = |bounds: &Aabb| {
            let (left, right) = (bounds.min.x - point.x, point.x - bounds.max.x);
            let beyond = if point.x < middle { left } else { right };
            (bounds.min.y..bounds.max.y).contains(&point.y)
                && point.z < bounds.max.z - 0.1
                && (left.max(right) < 0.0 || (0.0..2.0).contains(&beyond))
        };
        let platforms = self.arena.platforms.iter().map(|platform| platform.bounds);
        platforms
            .filter(|bounds| !self.is_side() && hides(bounds))
            .fold(point.y, |y, bounds| y.min(bounds.min.y - 0.01))
    }

    pub fn draw_piece(&self, canvas: &mut Canvas, lens: &Lens, piece: &Piece, stir: &Stir) {
        match *piece {
            Piece::GoalBack(goal, team) => goal::draw_back(canvas, lens, &goal, team, stir),
            Piece::GoalFront(goal, team) => goal::draw_front(canvas, lens, &goal, team, stir),
            Piece::HoopBack(hoop, board, team) => {
                hoop::draw_board(canvas, lens, &hoop, board, team, self.floor);
                hoop::draw_half(canvas, lens, &hoop, -1.0, stir);
            }
            Piece::HoopFront(hoop) => hoop::draw_half(canvas, lens, &hoop, 1.0, stir),
            Piece::Platform { bounds, one_way } => {
                platform::draw(canvas, lens, bounds, one_way, &self.venue);
            }
            Piece::NearBoards => self.draw_near_boards(canvas, lens),
        }
    }
}
