//! Statistics of the `routes` parameters.

use super::Counter;
use crate::analysis::sheet::Mean;
use crate::analysis::{Scene, Sheet};
use crate::math::{Metres, Seconds, Speed, Vec2};
use crate::model::{Action, FighterView, MAX_FIGHTERS, PerTeam, Team};

/// Frames between looks at who is near whom, which costs a lot to measure.
const NEIGHBOUR_FRAMES: u32 = 3;
const TRAVELLING: Speed = 2.0;
const BLOCKED: Speed = 0.5;
/// Shorter spells than this are only the moment of setting off or turning round.
const SHORTEST_BLOCK: Seconds = 0.25;
const OFF_THE_FLOOR: Metres = 0.3;
/// A rival is in the way when this near ahead, and this near to either side.
const AHEAD: Metres = 3.0;
const ASIDE: Metres = 1.2;
const ARRIVED: Metres = 3.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Routes {
    teams: PerTeam<Counts>,
    /// How long each player has been pushing the stick without moving.
    blocked_for: [Seconds; MAX_FIGHTERS],
}

#[derive(Clone, Debug, Default)]
struct Counts {
    on_platforms: Mean,
    at_rivals: Mean,
    blocked_spells: Mean,
}

/// Whether a traveller has a rival in the way. One who is at the ball is not travelling.
fn meets_rival(scene: &Scene, fighter: &FighterView) -> Option<bool> {
    let near = |spot: Vec2| spot.distance_squared(fighter.spot()) < ARRIVED * ARRIVED;
    let at_ball = scene.seen.ball.is_some_and(|ball| near(ball.position.truncate()));
    let heading = fighter.velocity.truncate().normalize_or_zero();
    let in_the_way = |rival: &FighterView| {
        let offset = rival.spot() - fighter.spot();
        ((heading.dot(offset) - AHEAD / 2.0).abs() < AHEAD / 2.0)
            & (heading.perp_dot(offset).abs() < ASIDE)
    };
    (!at_ball).then(|| scene.side(fighter.team.other()).any(in_the_way))
}

impl Counter for Routes {
    fn frame(&mut self, scene: &Scene) {
        let look_round = scene.every(NEIGHBOUR_FRAMES);
        for (fighter, input) in scene.seen.fighters.iter().zip(scene.inputs) {
            let (speed, counts) =
                (fighter.velocity.truncate().length_squared(), &mut self.teams[fighter.team]);
            // These change too often for branches to pay.
            let [x, y] = input.stick.map(|axis| axis.unsigned_abs() > 64);
            let pushing = (fighter.action == Action::Free) & (x | y);
            let blocked = pushing & (speed < BLOCKED * BLOCKED);
            let spell = &mut self.blocked_for[fighter.id.index()];
            if !blocked & (*spell >= SHORTEST_BLOCK) {
                counts.blocked_spells.add(*spell);
            }
            *spell = (*spell + scene.frame_seconds()) * f32::from(blocked);
            if look_round && pushing & fighter.grounded & (speed > TRAVELLING * TRAVELLING) {
                counts.on_platforms.add(fighter.position.z > OFF_THE_FLOOR);
                if let Some(meets) = meets_rival(scene, fighter) {
                    counts.at_rivals.add(meets);
                }
            }
        }
    }

    fn report(&self, team: Team, sheet: &mut Sheet) {
        let counts = &self.teams[team];
        sheet.mean("platform_travel_share", "Travel on top of platforms.", counts.on_platforms);
        sheet.mean(
            "travel_at_rivals_share",
            "Travel, away from the ball, with a rival in the way within 3 m.",
            counts.at_rivals,
        );
        sheet.mean(
            "blocked_spell_s",
            "Seconds that a blocked player pushes on without moving.",
            counts.blocked_spells,
        );
    }
}
