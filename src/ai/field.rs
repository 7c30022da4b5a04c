//! The arena from one team's point of view.

use crate::math::{Metres, Rect, Vec2, vec2};
use crate::model::{Arena, Boundary, Sport, Target, Team, View};

const EDGE: Metres = 1.5;

/// Which way a team plays, and what it attacks and defends.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub team: Team,
    pub sport: Sport,
    pub view: View,
    pub pitch: Rect,
    /// Whether the ball can go out of play.
    pub lined: bool,
    /// The pitch without its edges, where a ball is hard to keep.
    pub infield: Rect,
    halfway: Metres,
    /// The sign of `x` along which the team attacks.
    pub forwards: f32,
    /// The spot under the team's own target; in a brawl, the middle of its end.
    pub own: Vec2,
    /// The same for the rivals.
    pub theirs: Vec2,
    pub own_target: Option<Target>,
    pub their_target: Option<Target>,
    /// Where the team's keeper may hold the ball.
    pub area: Rect,
}

impl Field {
    pub fn new(arena: &Arena, team: Team) -> Self {
        let end = |team: Team| match arena.defended_by(team) {
            Some(target) if arena.view == View::Side => vec2(target.centre().x, 0.0),
            Some(target) => target.centre().truncate(),
            None => {
                arena.pitch.centre() - vec2(arena.forwards(team) * arena.pitch.size().x / 2.0, 0.0)
            }
        };
        Self {
            team,
            sport: arena.sport(),
            view: arena.view,
            pitch: arena.pitch,
            infield: arena.pitch.grown(-EDGE),
            halfway: arena.pitch.centre().x,
            lined: arena.boundary == Boundary::Lines,
            forwards: arena.forwards(team),
            own: end(team),
            theirs: end(team.other()),
            own_target: arena.defended_by(team).copied(),
            their_target: arena.defended_by(team.other()).copied(),
            area: arena.area(team),
        }
    }

    #[inline]
    pub fn length(&self) -> Metres {
        self.pitch.size().x
    }

    #[inline]
    pub fn is_side_view(&self) -> bool {
        self.view == View::Side
    }

    /// The unit direction of attack.
    #[inline]
    pub fn ahead(&self) -> Vec2 {
        vec2(self.forwards, 0.0)
    }

    /// How far `spot` is into the rivals' half; negative in the team's own.
    #[inline]
    pub fn depth(&self, spot: Vec2) -> Metres {
        (spot.x - self.halfway) * self.forwards
    }

    /// `spot` seen from the centre of the pitch by a team that attacks towards +x.
    #[inline]
    pub fn to_local(&self, spot: Vec2) -> Vec2 {
        vec2(self.depth(spot), spot.y - self.pitch.centre().y)
    }

    /// The inverse of [`Field::to_local`].
    #[inline]
    pub fn to_world(&self, local: Vec2) -> Vec2 {
        self.pitch.centre() + vec2(local.x * self.forwards, local.y)
    }
}
