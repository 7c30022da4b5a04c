use super::{Mouth, PerTeam, Role, Target, Team, Zone};
use crate::math::{Aabb, Metres, Rect, Vec3, vec2};
use serde::{Deserialize, Serialize};

/// A keeper's area as shares of the pitch's length and width.
const AREA_DEPTH: f32 = 0.16;
const AREA_WIDTH: f32 = 0.6;

/// The place where a match is played. The floor is at `z = 0`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    /// Whether the pitch has depth.
    pub view: View,
    /// What happens at the pitch's edge.
    pub boundary: Boundary,
    /// Whether the offside rule applies.
    pub offside: bool,
    /// The floor in play. In the side view both corners have `y = 0`.
    pub pitch: Rect,
    /// The height at which the ball rebounds.
    pub ceiling: Metres,
    /// One goal or hoop for each team, or none in a brawl.
    pub targets: Vec<Target>,
    /// Blocks and ledges.
    pub platforms: Vec<Platform>,
    /// Each team's scheme. Points of equal priority are taken in this order.
    pub sport_points: PerTeam<Vec<SportPoint>>,
    /// Added to a point's radius for each further player who takes it.
    pub radius_step: Metres,
    /// Where players without a point start and come back.
    pub spawns: Vec<Spawn>,
    /// Where the ball starts, if not at the pitch's centre.
    pub ball_spawn: Option<Vec3>,
    /// Where weapons appear.
    pub weapon_spawns: Vec<Vec3>,
}

/// How the pitch is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    /// A floor with length and depth.
    #[default]
    Arena,
    /// A platformer screen: `y` is always 0.
    Side,
}

/// What the pitch's edge does to the ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boundary {
    /// The ball rebounds.
    #[default]
    Walls,
    /// The ball goes out, for a throw-in, corner or goal kick.
    Lines,
}

/// The game that an arena's targets make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sport {
    /// Goals.
    Football,
    /// Hoops.
    Basketball,
    /// No ball: knock-outs score.
    Brawl,
}

/// A solid block, or a ledge that is passed from below.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Platform {
    /// The space it fills. In the side view, give it any `y` range round 0.
    pub bounds: Aabb,
    /// Whether only its top is solid.
    pub one_way: bool,
}

/// A place in a team's scheme.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SportPoint {
    /// Where its first holder plays.
    pub zone: Zone,
    /// The height of the surface it stands on.
    pub floor: Metres,
    /// Its holders' role.
    pub role: Role,
    /// Higher priorities are taken first.
    pub priority: i32,
    /// Whether its first holder keeps goal.
    pub keeper: bool,
}

/// A starting place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    /// Where the feet go.
    pub position: Vec3,
    /// The team that uses it, or `None` for either.
    pub team: Option<Team>,
}

impl Sport {
    /// Every sport.
    pub const ALL: [Sport; 3] = [Sport::Football, Sport::Basketball, Sport::Brawl];

    /// The sport's word in files and output.
    pub fn name(self) -> &'static str {
        match self {
            Sport::Football => "football",
            Sport::Basketball => "basketball",
            Sport::Brawl => "brawl",
        }
    }
}

impl Arena {
    /// A bare walled floor, to which targets and the rest can be added.
    pub fn bare(view: View, pitch: Rect) -> Self {
        Self {
            view,
            boundary: Boundary::Walls,
            offside: false,
            pitch,
            ceiling: 20.0,
            targets: Vec::new(),
            platforms: Vec::new(),
            sport_points: PerTeam::default(),
            radius_step: 1.0,
            spawns: Vec::new(),
            ball_spawn: None,
            weapon_spawns: Vec::new(),
        }
    }

    /// The sport that the targets make.
    pub fn sport(&self) -> Sport {
        match self.targets.first().map(|target| target.mouth) {
            Some(Mouth::Goal(_)) => Sport::Football,
            Some(Mouth::Hoop(_)) => Sport::Basketball,
            None => Sport::Brawl,
        }
    }

    /// The goal or hoop that `team` defends.
    pub fn defended_by(&self, team: Team) -> Option<&Target> {
        self.targets.iter().find(|target| target.defended_by == team)
    }

    /// The sign of `x` along which `team` attacks. In a brawl home starts on the left.
    pub fn forwards(&self, team: Team) -> f32 {
        match (self.defended_by(team), self.defended_by(team.other())) {
            (Some(own), Some(theirs)) => (theirs.centre().x - own.centre().x).signum(),
            _ if team == Team::Home => 1.0,
            _ => -1.0,
        }
    }

    /// Where `team`'s keeper may hold the ball.
    pub fn area(&self, team: Team) -> Rect {
        let (centre, size) = (self.pitch.centre(), self.pitch.size());
        let forwards = self.forwards(team);
        let end = vec2(centre.x - forwards * size.x / 2.0, centre.y - AREA_WIDTH * size.y / 2.0);
        let far = end + size * vec2(forwards * AREA_DEPTH, AREA_WIDTH);
        Rect { min: end.min(far), max: end.max(far) }
    }
}
