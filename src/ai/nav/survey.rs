//! What a level designer should know about who can get where.

use super::links::Links;
use super::terrain::{Footing, Patch, Terrain, overlap, tiles};
use crate::ai::Briefing;
use crate::math::{Metres, Rect, Span, Vec2, Vec3, vec2};
use crate::model::{Goal, Kit, KitId, Mouth, Setup, Sport, Stance, Target, Team};
use crate::motion::Physics;

/// How finely the places where the ball can rest are sampled.
const SAMPLE: Metres = 0.5;

/// A place that is out of some characters' reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// What is there.
    pub trouble: Trouble,
    /// Where it is.
    pub position: Vec3,
    /// The characters that it affects.
    pub kits: Vec<KitId>,
}

/// What is out of reach. Numbers are positions in the [`Arena`](crate::model::Arena)'s lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A team's sport point cannot be reached.
    SportPoint(Team, usize),
    /// The ball cannot be sent into the goal or hoop that this team defends.
    Target(Team),
    /// A spawn cannot be reached.
    Spawn(usize),
    /// Whoever starts at this spawn cannot get out to the rest of the arena.
    SpawnShutIn(usize),
    /// A weapon spawn cannot be reached.
    WeaponSpawn(usize),
    /// The ball could come to rest here, where nobody can strike it.
    BallLodges,
}

/// Where one character can go from the largest part of the arena.
struct Range<'a> {
    kit: &'a Kit,
    terrain: Terrain,
    links: Links,
    home: usize,
}

/// Everything in an arena that some character cannot reach from its largest part, and every
/// surface on which the ball could rest out of everyone's reach.
pub fn survey(briefing: &Briefing) -> Vec<Finding> {
    let Briefing { setup, physics, .. } = briefing;
    let arena = &setup.arena;
    let ranges: Vec<Range> = setup.kits.iter().map(|kit| Range::new(kit, physics)).collect();
    let mut findings = Vec::new();
    let mut check = |trouble, position, fine: &dyn Fn(&Range) -> bool| {
        let affected = ranges.iter().enumerate().filter(|(_, range)| !fine(range));
        let kits: Vec<KitId> = affected.map(|(index, _)| KitId(index as u8)).collect();
        findings.extend((!kits.is_empty()).then_some(Finding { trouble, position, kits }));
    };
    for team in Team::BOTH {
        for (index, point) in arena.sport_points[team].iter().enumerate() {
            let place = point.zone.centre.extend(point.floor);
            check(Trouble::SportPoint(team, index), place, &|range| range.reaches(place));
        }
    }
    for target in &arena.targets {
        let fine = |range: &Range| range.scores_in(target, setup);
        check(Trouble::Target(target.defended_by), target.centre(), &fine);
    }
    for (index, place) in arena.spawns.iter().map(|spawn| spawn.position).enumerate() {
        check(Trouble::SpawnShutIn(index), place, &|range| range.leaves(place));
        check(Trouble::Spawn(index), place, &|range| range.reaches(place) || !range.leaves(place));
    }
    for (index, &place) in arena.weapon_spawns.iter().enumerate() {
        check(Trouble::WeaponSpawn(index), place, &|range| range.reaches(place));
    }
    if arena.sport() != Sport::Brawl {
        for place in lodgings(setup, physics, &ranges) {
            check(Trouble::BallLodges, place, &|_| false);
        }
    }
    findings
}

/// One resting place out of everyone's reach on each surface that has any.
fn lodgings(setup: &Setup, physics: &Physics, ranges: &[Range]) -> Vec<Vec3> {
    let radius = setup.ball.radius;
    let rests = Terrain::new(radius, 2.0 * radius, physics);
    let in_play = |place: Vec3| {
        let in_net = setup.arena.targets.iter().any(|target| match target.mouth {
            // The roof is part of it, and sheds the ball.
            Mouth::Goal(goal) => {
                net_floor(&goal).grown(2.0 * radius).contains(place.truncate())
                    && goal.heights.grown(4.0 * radius).contains(place.z)
            }
            Mouth::Hoop(_) => false,
        });
        let held_up = (physics.scenery.floor_under(place) + radius - place.z).abs() < radius / 2.0;
        !in_net && held_up && place.z + radius < setup.arena.ceiling
    };
    let pitch = setup.arena.pitch.grown(radius);
    let mut found: Vec<Option<Vec3>> = vec![None; rests.regions];
    for patch in &rests.patches {
        let samples = overlap(patch.area, pitch).into_iter().flat_map(|area| tiles(area, SAMPLE));
        let mut places = samples.map(|tile| tile.centre().extend(patch.height + radius));
        found[patch.region] = found[patch.region].or_else(|| {
            places.find(|&place| {
                in_play(place) && !ranges.iter().any(|range| range.strikes(place, radius))
            })
        });
    }
    found.into_iter().flatten().collect()
}

fn net_floor(goal: &Goal) -> Rect {
    let (a, b) = (vec2(goal.line, goal.posts.min), vec2(goal.back, goal.posts.max));
    Rect { min: a.min(b), max: a.max(b) }
}

impl<'a> Range<'a> {
    fn new(kit: &'a Kit, physics: &Physics) -> Self {
        let terrain = Terrain::new(kit.body.radius, kit.body.height, physics);
        let links = Links::find(&kit.body, &terrain, physics);
        let mut floors = vec![0.0; terrain.regions];
        for patch in &terrain.patches {
            floors[patch.region] += patch.area.size().element_product();
        }
        let round_trip = |a: usize| -> f32 {
            let joined = (0..terrain.regions).filter(|&b| links.lead(a, b) && links.lead(b, a));
            joined.map(|b| floors[b]).sum()
        };
        let sizes = (0..terrain.regions).map(|region| (round_trip(region), region));
        let home = sizes.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |largest| largest.1);
        Self { kit, terrain, links, home }
    }

    fn reaches(&self, place: Vec3) -> bool {
        self.terrain.locate(place).is_some_and(|to| self.links.lead(self.home, to.region))
    }

    fn leaves(&self, place: Vec3) -> bool {
        self.terrain.locate(place).is_some_and(|from| self.links.lead(from.region, self.home))
    }

    /// The reachable patches, each with its distance along the floor from `spot`.
    fn patches_round(&self, spot: Vec2) -> impl Iterator<Item = (&Patch, Metres)> {
        let patches = self.terrain.patches.iter();
        patches
            .filter(|patch| self.links.lead(self.home, patch.region))
            .map(move |patch| (patch, patch.area.clamp(spot).distance(spot)))
    }

    /// Whether a strike, standing or at the top of a jump, can meet a ball at `place`.
    fn strikes(&self, place: Vec3, radius: Metres) -> bool {
        let stands_by = |feet: Footing| {
            feet.position.distance(place) <= 2.0 * radius && self.links.lead(self.home, feet.region)
        };
        let jump = self.kit.body.jump_height();
        self.terrain.locate(place).is_some_and(stands_by)
            || self.patches_round(place.truncate()).any(|(patch, gap)| {
                self.kit.moves.iter().any(|strike| {
                    let lift = if strike.stance == Stance::Air { jump } else { 0.0 };
                    let heights = Span::new(strike.hitbox.up.min, strike.hitbox.up.max + lift);
                    gap <= strike.hitbox.ahead.max + radius
                        && heights.grown(radius).contains(place.z - patch.height)
                })
            })
    }

    /// Whether some strike from some reachable place sends the ball high and far enough.
    fn scores_in(&self, target: &Target, setup: &Setup) -> bool {
        let (gravity, radius) = (setup.ball.gravity, setup.ball.radius);
        let sill = match target.mouth {
            Mouth::Goal(goal) if goal.heights.min <= radius => {
                return self.reaches(target.centre().with_z(0.0) - Vec3::X * goal.inwards());
            }
            Mouth::Goal(goal) => goal.heights.min,
            Mouth::Hoop(hoop) => hoop.centre.z,
        };
        self.patches_round(target.centre().truncate()).any(|(patch, gap)| {
            self.kit.moves.iter().map(|strike| strike.launch).any(|launch| {
                let (rise, range) = (sill - patch.height, launch.speed.max.powi(2) / gravity);
                // The second test is the envelope of every arc at the strike's top speed.
                rise <= launch.highest_rise(gravity) && rise <= (range - gap * gap / range) / 2.0
            })
        })
    }
}
