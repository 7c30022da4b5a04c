use crate::math::{Aabb, Metres, Rect, Span, Vec2, Vec3, vec3};
use crate::model::{Arena, Boundary, Goal, Hoop, Mouth, Setup, Surface, View};

/// Floor beyond the lines of an arena without walls.
const RUN_OFF: Metres = 3.0;
/// Depth given to a side-view arena, so that nothing ever meets its sides.
const SIDE_DEPTH: Metres = 8.0;
const PANEL: Metres = 0.1;
const BOARD_GAP: Metres = 0.1;
/// A backboard's extent below and above the rim, and beyond it on each side.
const BOARD_HEIGHTS: Span = Span::new(-0.15, 1.3);
const BOARD_OVERHANG: Metres = 0.4;
/// How far a net may stand proud of an end without being in anyone's way.
const FLUSH: Metres = 0.05;
const CELL: Metres = 2.0;
/// More than a usual body's radius plus one tick's travel, even when it is knocked back.
const BODY_MARGIN: Metres = 1.5;

/// A box to bump into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    /// The space it fills.
    pub bounds: Aabb,
    /// What it is part of.
    pub surface: Surface,
    /// Whether only its top is solid.
    pub one_way: bool,
    /// The sign of `x` towards which its top sheds the ball, or 0 for a level top.
    pub sheds: f32,
}

/// An arena's solid parts, indexed by place.
#[derive(Clone, Debug)]
pub struct Scenery {
    /// Nothing ever leaves this box.
    pub limits: Aabb,
    /// Platforms, goal nets, backboards and the walls beside goals.
    pub solids: Vec<Solid>,
    /// The rims.
    pub hoops: Vec<Hoop>,
    /// A ball in this box meets nothing but the floor within a tick, and stays in play.
    pub open_air: Aabb,
    /// A body on this floor meets nothing within a tick.
    pub open_floor: Rect,
    columns: usize,
    rows: usize,
    /// For each cell of the floor, the solids that something in it could reach in a tick.
    cells: Vec<Box<[Solid]>>,
}

impl Solid {
    fn new(a: Vec3, b: Vec3, surface: Surface) -> Self {
        Self { bounds: Aabb::between(a, b), surface, one_way: false, sheds: 0.0 }
    }

    /// Whether players bump into it, as well as the ball.
    #[inline]
    pub fn stops_bodies(&self) -> bool {
        self.surface != Surface::Backboard
    }
}

impl Scenery {
    pub(super) fn new(setup: &Setup) -> Self {
        let arena = &setup.arena;
        let floor = walled_floor(arena);
        let mut limits = Aabb { min: floor.min.extend(0.0), max: floor.max.extend(arena.ceiling) };
        let mut solids: Vec<Solid> = arena
            .platforms
            .iter()
            .map(|platform| {
                let Aabb { min, max } = platform.bounds;
                Solid { one_way: platform.one_way, ..Solid::new(min, max, Surface::Platform) }
            })
            .collect();
        let mut hoops = Vec::new();
        for target in &arena.targets {
            match target.mouth {
                Mouth::Goal(goal) => {
                    let goal = match arena.view {
                        View::Side => Goal { posts: Span::new(-SIDE_DEPTH, SIDE_DEPTH), ..goal },
                        View::Arena => goal,
                    };
                    solids.extend(net(&goal));
                    solids.extend(wall_round(&goal, floor, arena.ceiling));
                    limits.min.x = limits.min.x.min(goal.back);
                    limits.max.x = limits.max.x.max(goal.back);
                }
                Mouth::Hoop(hoop) => {
                    solids.push(backboard(&hoop, floor, setup.ball.radius));
                    hoops.push(hoop);
                }
            }
        }
        let cells = (limits.footprint().size() / CELL).to_array().map(|count| count as usize + 1);
        let ball_margin = setup.ball.radius + setup.ball.max_speed * setup.tick_seconds();
        let body_margins = setup.kits.iter().map(|kit| {
            kit.body.radius + kit.body.run_speed.max(kit.body.dash_speed) * setup.tick_seconds()
        });
        let margin = body_margins.fold(BODY_MARGIN.max(ball_margin), f32::max);
        let mut scenery = Self {
            limits,
            solids,
            hoops,
            open_air: Aabb::default(),
            open_floor: Rect::default(),
            columns: cells[0],
            rows: cells[1],
            cells: Vec::new(),
        };
        let in_play = if arena.view == View::Side { floor } else { arena.pitch };
        scenery.open_air = scenery.open_space(in_play, ball_margin, |_| true);
        let blocks = |solid: &Solid| solid.stops_bodies() && !solid.one_way;
        let open = scenery.open_space(floor, margin, blocks);
        scenery.open_floor = if open.max.z > scenery.limits.max.z - 2.0 * margin {
            open.footprint()
        } else {
            Rect { min: floor.max, max: floor.min }
        };
        scenery.index(margin);
        scenery
    }

    /// A large box over `floor` that keeps `margin` from its edges and from each solid that `counts`.
    fn open_space(&self, floor: Rect, margin: Metres, counts: impl Fn(&Solid) -> bool) -> Aabb {
        let (min, max) = (floor.min + margin, floor.max - margin);
        let whole = Aabb { min: min.extend(0.0), max: max.extend(self.limits.max.z - margin) };
        // The ball is mostly low, so height beyond a few metres is worth nothing more.
        let worth = |space: &Aabb| {
            (space.max - space.min).max(Vec3::ZERO).min(vec3(1e6, 1e6, 4.0)).element_product()
        };
        self.solids.iter().filter(|solid| counts(solid)).fold(whole, |Aabb { min, max }, solid| {
            let reach = margin + self.rim_of(solid);
            let (low, high) = (solid.bounds.min - reach, solid.bounds.max + reach);
            let cuts = [
                Aabb { min, max: max.with_z(max.z.min(low.z)) },
                Aabb { min, max: max.with_x(max.x.min(low.x)) },
                Aabb { min: min.with_x(min.x.max(high.x)), max },
            ];
            cuts.into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(whole)
        })
    }

    /// A rim counts as part of its backboard, so that one look-up finds both.
    fn rim_of(&self, solid: &Solid) -> Metres {
        let rims = self.hoops.iter().filter(|_| solid.surface == Surface::Backboard);
        rims.map(|hoop| 2.0 * hoop.radius + BOARD_GAP).fold(0.0, f32::max)
    }

    fn index(&mut self, margin: Metres) {
        let mut cells = vec![Vec::new(); self.columns * self.rows];
        for solid in &self.solids {
            let reach = solid.bounds.footprint().grown(margin + self.rim_of(solid));
            let ((left, top), (right, bottom)) = (self.cell(reach.min), self.cell(reach.max));
            for row in top..=bottom {
                for column in left..=right {
                    cells[row * self.columns + column].push(*solid);
                }
            }
        }
        self.cells = cells.into_iter().map(Vec::into_boxed_slice).collect();
    }

    #[inline]
    fn cell(&self, spot: Vec2) -> (usize, usize) {
        let cell = (spot - self.limits.min.truncate()) * (1.0 / CELL);
        (
            (cell.x as u32 as usize).min(self.columns - 1),
            (cell.y as u32 as usize).min(self.rows - 1),
        )
    }

    /// The solids that something at `spot` could meet within a tick.
    #[inline]
    pub fn near(&self, spot: Vec2) -> &[Solid] {
        let (column, row) = self.cell(spot);
        &self.cells[row * self.columns + column]
    }

    /// Whether anything that stops a body stands between the ends of `floor`.
    pub fn obstructs(&self, floor: Rect) -> bool {
        let between = |solid: &Solid| {
            solid.bounds.max.x > floor.min.x + FLUSH && solid.bounds.min.x < floor.max.x - FLUSH
        };
        self.solids.iter().any(|solid| solid.stops_bodies() && between(solid))
    }

    /// The height of the highest surface at or under `point`.
    pub fn floor_under(&self, point: Vec3) -> Metres {
        self.near(point.truncate())
            .iter()
            .filter(|solid| {
                solid.stops_bodies() && solid.bounds.footprint().contains(point.truncate())
            })
            .map(|solid| solid.bounds.max.z)
            .filter(|&top| top <= point.z + 0.01)
            .fold(0.0, f32::max)
    }
}

fn walled_floor(arena: &Arena) -> Rect {
    let mut floor = match arena.boundary {
        Boundary::Walls => arena.pitch,
        Boundary::Lines => arena.pitch.grown(RUN_OFF),
    };
    if arena.view == View::Side {
        (floor.min.y, floor.max.y) = (-SIDE_DEPTH, SIDE_DEPTH);
    }
    floor
}

/// A goal's sides, back, roof and, when it is raised, its floor.
fn net(goal: &Goal) -> impl Iterator<Item = Solid> {
    let Goal { line, back, posts, heights } = *goal;
    let (behind, outer) = (back + goal.inwards() * PANEL, posts.grown(PANEL));
    let panel = |x, y: (f32, f32), z: (f32, f32)| {
        Solid::new(vec3(x, y.0, z.0), vec3(behind, y.1, z.1), Surface::Goal)
    };
    let (across, up) = ((outer.min, outer.max), (heights.min, heights.max));
    [
        Some(panel(line, (outer.min, posts.min), up)),
        Some(panel(line, (posts.max, outer.max), up)),
        Some(panel(back, across, up)),
        Some(Solid {
            sheds: -goal.inwards(),
            ..panel(line, across, (heights.max, heights.max + PANEL))
        }),
        (heights.min > PANEL).then(|| panel(line, across, (heights.min - PANEL, heights.min))),
    ]
    .into_iter()
    .flatten()
}

/// The end wall on each side of a goal that is let into it.
fn wall_round(goal: &Goal, floor: Rect, ceiling: Metres) -> impl Iterator<Item = Solid> {
    let end = if goal.inwards() > 0.0 { floor.max.x } else { floor.min.x };
    let let_in = (goal.back - end) * goal.inwards() > 0.0;
    let far = goal.back + goal.inwards() * CELL;
    let (posts, heights) = (goal.posts, goal.heights);
    let (left, right, top) = (floor.min.y - CELL, floor.max.y + CELL, ceiling + CELL);
    [
        (left, posts.min, -CELL, top),
        (posts.max, right, -CELL, top),
        (left, right, heights.max, top),
        (left, right, -CELL, heights.min),
    ]
    .into_iter()
    .filter(move |&(.., high)| let_in && high > 0.0)
    .map(move |(y0, y1, z0, z1)| Solid::new(vec3(end, y0, z0), vec3(far, y1, z1), Surface::Wall))
}

fn backboard(hoop: &Hoop, floor: Rect, ball_radius: Metres) -> Solid {
    let outwards = (hoop.centre.x - floor.centre().x).signum();
    let end = if outwards > 0.0 { floor.max.x } else { floor.min.x };
    let face = hoop.centre.x + outwards * (hoop.radius + BOARD_GAP);
    // A gap that the ball barely fits would wedge it, so such a board reaches the wall.
    let wedges = (end - face) * outwards < PANEL + 2.2 * ball_radius;
    let back = if wedges { end + outwards * PANEL } else { face + outwards * PANEL };
    let half_width = hoop.radius + BOARD_OVERHANG;
    let corner = |x, side: f32, up| vec3(x, hoop.centre.y + side * half_width, hoop.centre.z + up);
    let (low, high) = (corner(face, -1.0, BOARD_HEIGHTS.min), corner(back, 1.0, BOARD_HEIGHTS.max));
    Solid {
        sheds: if wedges { -outwards } else { outwards },
        ..Solid::new(low, high, Surface::Backboard)
    }
}
