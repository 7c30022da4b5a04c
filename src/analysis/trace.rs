//! A match as JSON Lines.

use super::FRAME_TICKS;
use crate::math::{Tick, Vec3};
use crate::model::{Attack, Event, FighterId, RestartReason, Role, Sport, Team, TouchKind};
use crate::runner::Match;
use serde::Serialize;

/// The trace of one match, gathered in memory.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    lines: Vec<u8>,
    was_live: bool,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Line<'a> {
    Match {
        version: u32,
        seed: u64,
        sport: Sport,
        pitch: Pitch,
        players: Vec<Player<'a>>,
    },
    Frame {
        tick: Tick,
        live: bool,
        ball: Option<Vec3>,
        players: Vec<Vec3>,
    },
    Touch {
        tick: Tick,
        player: FighterId,
        kind: TouchKind,
        r#move: Option<&'a str>,
        velocity: Vec3,
        live: bool,
    },
    Hit {
        tick: Tick,
        player: FighterId,
        victim: FighterId,
        r#move: &'a str,
        blocked: bool,
        live: bool,
    },
    Knockout {
        tick: Tick,
        player: FighterId,
        victim: FighterId,
    },
    Score {
        tick: Tick,
        team: Team,
    },
    Restart {
        tick: Tick,
        reason: RestartReason,
        team: Team,
    },
}

#[derive(Serialize)]
struct Pitch {
    x: f32,
    y: f32,
    length: f32,
    width: f32,
}

#[derive(Serialize)]
struct Player<'a> {
    id: usize,
    team: Team,
    character: &'a str,
    profile: &'a str,
    role: Role,
    keeper: bool,
    point: Option<Point>,
}

#[derive(Serialize)]
struct Point {
    x: f32,
    y: f32,
    radius: f32,
}

/// A place to the millimetre, which halves the file. Adding zero turns -0 into 0.
fn rounded(vector: Vec3) -> Vec3 {
    (vector * 1000.0).round() / 1000.0 + 0.0
}

impl Trace {
    /// Starts with the `match` line of `game`.
    pub fn begin(game: &Match) -> Self {
        let (arena, kits) = (&game.setup().arena, &game.setup().kits);
        let (corner, size) = (arena.pitch.min, arena.pitch.size());
        let players = game.players().iter().zip(game.places()).enumerate();
        let players = players.map(|(id, (player, place))| Player {
            id,
            team: player.team,
            character: &kits[player.kit.index()].name,
            profile: player.personality.name(),
            role: place.role,
            keeper: place.keeper,
            point: place.zone.map(|z| Point { x: z.centre.x, y: z.centre.y, radius: z.radius() }),
        });
        let mut trace = Self::default();
        trace.write(&Line::Match {
            version: 1,
            seed: game.seed(),
            sport: arena.sport(),
            pitch: Pitch { x: corner.x, y: corner.y, length: size.x, width: size.y },
            players: players.collect(),
        });
        trace
    }

    /// Adds the tick that `game` has just played.
    pub fn observe(&mut self, game: &Match) {
        let (seen, setup) = (game.observation(), game.setup());
        let tick = seen.tick;
        // The tick that stops play was itself played live.
        let live = std::mem::replace(&mut self.was_live, seen.phase.is_live()) | self.was_live;
        let name = |player: FighterId, attack| match attack {
            Attack::Move(id) => {
                &*setup.kits[game.players()[player.index()].kit.index()].moves[id.index()].name
            }
            Attack::Weapon(id) => &*setup.weapons[id.index()].name,
        };
        for &event in seen.events {
            self.write(&match event {
                Event::Touch { player, kind, attack, velocity, .. } => {
                    let r#move = attack.map(|attack| name(player, attack));
                    Line::Touch { tick, player, kind, r#move, velocity, live }
                }
                Event::Hit { player, victim, attack, blocked, .. } => {
                    Line::Hit { tick, player, victim, r#move: name(player, attack), blocked, live }
                }
                Event::KnockOut { player, victim } => Line::Knockout { tick, player, victim },
                Event::Score { team } => Line::Score { tick, team },
                Event::Restart(restart) => {
                    Line::Restart { tick, reason: restart.reason, team: restart.team }
                }
                _ => continue,
            });
        }
        if tick.is_multiple_of(FRAME_TICKS) {
            self.write(&Line::Frame {
                tick,
                live: seen.phase.is_live(),
                ball: seen.ball.map(|ball| rounded(ball.position)),
                players: seen.fighters.iter().map(|fighter| rounded(fighter.position)).collect(),
            });
        }
    }

    /// The lines so far.
    pub fn bytes(&self) -> &[u8] {
        &self.lines
    }

    fn write(&mut self, line: &Line) {
        serde_json::to_writer(&mut self.lines, line).expect("plain data can be written to memory");
        self.lines.push(b'\n');
    }
}
