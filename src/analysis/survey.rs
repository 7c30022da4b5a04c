//! Where things happened: the data behind heat maps, shot maps and pass networks.

use super::Scene;
use super::plays::Play;
use crate::math::{Rect, Vec2, Vec3, vec2};
use crate::model::{Arena, Event, FighterId, MAX_TEAM, PerTeam, Place, Role, Team, View};

pub(super) const COLUMNS: usize = 36;
pub(super) const ROWS: usize = 22;
/// More marks than this only blot a shot map.
const MAX_SHOTS: usize = 600;
/// The jobs that get a heat map each.
pub(super) const JOBS: [&str; 4] = ["forward", "halfback", "defender", "keeper"];

/// Where things happened in one match or many. Places are shares of the map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    pub(super) teams: PerTeam<TeamSurvey>,
    pub(super) ball: Heat,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct TeamSurvey {
    /// In the order of [`JOBS`].
    pub heat: [Heat; 4],
    pub shots: Vec<ShotMark>,
    /// By the passer's and then the receiver's position in the team.
    pub passes: [[u32; MAX_TEAM]; MAX_TEAM],
    /// The sum of each player's places, and in `z` their number.
    pub whereabouts: [Vec3; MAX_TEAM],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ShotMark {
    pub at: Vec2,
    pub on_target: bool,
    pub scored: bool,
}

/// Frames spent in each cell, row by row.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Heat(pub Vec<[u64; COLUMNS]>);

impl Default for Heat {
    fn default() -> Self {
        Self(vec![[0; COLUMNS]; ROWS])
    }
}

/// What a map shows of `arena`: its floor, or in the side view its wall.
pub(super) fn picture(arena: &Arena) -> Rect {
    let Rect { min, max } = arena.pitch;
    match arena.view {
        View::Arena => arena.pitch,
        View::Side => Rect { min: vec2(min.x, -arena.ceiling), max: vec2(max.x, 0.0) },
    }
}

/// Where `point` lies in the plane of the [`picture`], with `y` down.
pub(super) fn flatten(arena: &Arena, point: Vec3) -> Vec2 {
    vec2(point.x, if arena.view == View::Side { -point.z } else { point.y })
}

fn share(scene: &Scene, point: Vec3) -> Vec2 {
    let (arena, picture) = (&scene.setup.arena, picture(&scene.setup.arena));
    (picture.clamp(flatten(arena, point)) - picture.min) / picture.size()
}

/// A player's position in their team; home's ids come first.
fn shirt(scene: &Scene, player: FighterId) -> usize {
    let team = scene.fighter(player).team;
    scene.side(team).take_while(|fighter| fighter.id != player).count()
}

pub(super) fn job(place: &Place) -> usize {
    match place.role {
        _ if place.keeper => 3,
        Role::Forward => 0,
        Role::Halfback => 1,
        Role::Defender => 2,
    }
}

impl Heat {
    pub fn is_used(&self) -> bool {
        self.0.as_flattened().iter().any(|&frames| frames > 0)
    }

    fn visit(&mut self, at: Vec2) {
        let cell = |share: f32, cells: usize| ((share * cells as f32) as usize).min(cells - 1);
        self.0[cell(at.y, ROWS)][cell(at.x, COLUMNS)] += 1;
    }

    fn absorb(&mut self, other: &Heat, mirrored: bool) {
        for (row, &(mut more)) in self.0.iter_mut().zip(&other.0) {
            if mirrored {
                more.reverse();
            }
            row.iter_mut().zip(more).for_each(|(cell, more)| *cell += more);
        }
    }
}

impl Survey {
    pub(super) fn frame(&mut self, scene: &Scene) {
        let mut shirts = PerTeam::<usize>::default();
        for (fighter, place) in scene.seen.fighters.iter().zip(scene.places) {
            let (team, at) = (&mut self.teams[fighter.team], share(scene, fighter.position));
            team.heat[job(place)].visit(at);
            team.whereabouts[shirts[fighter.team]] += at.extend(1.0);
            shirts[fighter.team] += 1;
        }
        if let Some(ball) = scene.seen.ball {
            self.ball.visit(share(scene, ball.position));
        }
    }

    pub(super) fn play(&mut self, scene: &Scene, play: &Play, last: Option<&Play>) {
        let team = &mut self.teams[play.team];
        if let Some(shot) = play.shot {
            let at = share(scene, play.position);
            team.shots.push(ShotMark { at, on_target: shot.on_target, scored: false });
        }
        if let Some(pass) = last.filter(|last| last.team == play.team && last.player != play.player)
        {
            team.passes[shirt(scene, pass.player)][shirt(scene, play.player)] += 1;
        }
    }

    pub(super) fn event(&mut self, event: &Event, last: Option<&Play>) {
        if let &Event::Score { team } = event
            && last.is_some_and(|play| play.team == team && play.shot.is_some())
            && let Some(shot) = self.teams[team].shots.last_mut()
        {
            shot.scored = true;
        }
    }

    /// Adds another match. One played with the ends `swapped` is turned round to fit.
    pub fn absorb(&mut self, other: &Survey, swapped: bool) {
        self.ball.absorb(&other.ball, swapped);
        for team in Team::BOTH {
            let more = &other.teams[if swapped { team.other() } else { team }];
            let own = &mut self.teams[team];
            own.heat.iter_mut().zip(&more.heat).for_each(|(own, more)| own.absorb(more, swapped));
            let room = MAX_SHOTS.saturating_sub(own.shots.len());
            own.shots.extend(more.shots.iter().take(room).map(|&shot| match swapped {
                true => ShotMark { at: vec2(1.0 - shot.at.x, shot.at.y), ..shot },
                false => shot,
            }));
            for (own, more) in own.passes.as_flattened_mut().iter_mut().zip(more.passes.concat()) {
                *own += more;
            }
            for (own, more) in own.whereabouts.iter_mut().zip(more.whereabouts) {
                *own += if swapped { more.with_x(more.z - more.x) } else { more };
            }
        }
    }
}
