//! Statistics of the `routes` parameters.

use super::Counter;
use crate::analysis::sheet::Mean;
use crate::analysis::{Scene, Sheet};
use crate::math::{Metres, Seconds, Speed, Vec2};
use crate::model::{Action, FighterView, MAX_FIGHTERS, PerTeam, Team};

/// Frames between looks at who is near whom, which costs a lot to measure.
const NEIGHBOUR_FRAMES: u32 = 5;
const TRAVELLING: Speed = 2.0;
const BLOCKED: Speed = 0.5;
/// Shorter spells than this are only the moment of setting off or turning round.
const SHORTEST_BLOCK: Seconds = 0.25;
const OFF_THE_FLOOR: Metres = 0.3;
const WITHIN_REACH: Metres = 1.8;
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
    beside_rivals: Mean,
    blocked_spells: Mean,
}

/// Whether a traveller is brushing past a rival. One who is at the ball is not travelling.
fn beside_rival(scene: &Scene, fighter: &FighterView) -> Option<bool> {
    let within = |spot: Vec2, reach: Metres| spot.distance_squared(fighter.spot()) < reach * reach;
    let at_ball = scene.seen.ball.is_some_and(|ball| within(ball.position.truncate(), ARRIVED));
    let mut rivals = scene.side(fighter.team.other());
    (!at_ball).then(|| rivals.any(|rival| within(rival.spot(), WITHIN_REACH)))
}

impl Counter for Routes {
    fn frame(&mut self, scene: &Scene) {
        let look_round = scene.every(NEIGHBOUR_FRAMES);
        for (fighter, input) in scene.seen.fighters.iter().zip(scene.inputs) {
            let (velocity, counts) = (fighter.velocity.truncate(), &mut self.teams[fighter.team]);
            let pushing = fighter.action == Action::Free
                && input.stick.iter().any(|axis| axis.unsigned_abs() > 64);
            let blocked_for = &mut self.blocked_for[fighter.id.index()];
            if pushing && velocity.length_squared() < BLOCKED * BLOCKED {
                *blocked_for += scene.frame_seconds();
            } else if let spell @ SHORTEST_BLOCK.. = std::mem::take(blocked_for) {
                counts.blocked_spells.add(spell);
            }
            if pushing && fighter.grounded && velocity.length_squared() > TRAVELLING * TRAVELLING {
                counts.on_platforms.add(fighter.position.z > OFF_THE_FLOOR);
                if look_round && let Some(beside) = beside_rival(scene, fighter) {
                    counts.beside_rivals.add(beside);
                }
            }
        }
    }

    fn report(&self, team: Team, sheet: &mut Sheet) {
        let counts = &self.teams[team];
        sheet.mean("platform_travel_share", "Travel on top of platforms.", counts.on_platforms);
        sheet.mean(
            "travel_beside_rivals_share",
            "Travel, away from the ball, within 1.8 m of a rival.",
            counts.beside_rivals,
        );
        sheet.mean(
            "blocked_spell_s",
            "Seconds that a blocked player pushes on without moving.",
            counts.blocked_spells,
        );
    }
}
