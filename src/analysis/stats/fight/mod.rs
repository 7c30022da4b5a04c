//! Statistics of the fighting parameters.

mod attacks;
mod defence;
mod movement;
mod targets;
mod weapons;

use super::Counter;
use crate::analysis::{FRAME_TICKS, Scene, Sheet};
use crate::math::{Metres, Speed, Tick, Vec2};
use crate::model::{Action, Attack, Event, FighterId, FighterView, MAX_FIGHTERS, MoveSpec, Team};

/// Someone thrown up faster than this has been launched rather than merely toppled.
const LAUNCH: Speed = 7.0;
/// A strike is not meant for anyone further off than this.
const STRIKE_RANGE: Metres = 4.0;
/// An approach is what happened in this many frames before an attack.
const APPROACH_FRAMES: usize = 10;

/// Where each player is.
type Spots = [Vec2; MAX_FIGHTERS];

#[derive(Clone, Debug, Default)]
pub(super) struct Fight {
    /// Each player's latest attack.
    swings: [Swing; MAX_FIGHTERS],
    /// What each was doing at the last frame or hit.
    doing: [Action; MAX_FIGHTERS],
    /// The latest frames, each overwriting the oldest.
    trail: [Spots; APPROACH_FRAMES],
    targets: targets::Targets,
    attacks: attacks::Attacks,
    weapons: weapons::Weapons,
    movement: movement::Movement,
    defence: defence::Defence,
}

#[derive(Clone, Copy, Debug, Default)]
struct Swing {
    /// When it can no longer hit, and when its maker is free again.
    spent: Tick,
    ends: Tick,
    /// Its place in its string, from 1.
    place: u32,
    met_someone: bool,
    got_through: bool,
}

/// An attack that has just begun.
struct Begun<'a> {
    player: &'a FighterView,
    attack: Attack,
    spec: &'a MoveSpec,
    /// The rival whom it points at.
    mark: Option<&'a FighterView>,
    /// Whether that rival is recovering from an attack of their own.
    punishes: bool,
    /// Where everyone was when the approach began.
    earlier: &'a Spots,
    /// The same player's attack before it.
    previous: Swing,
    /// Whether it cancels that one.
    follows: bool,
}

/// An attack that has just reached someone.
struct Landed<'a> {
    player: &'a FighterView,
    victim: &'a FighterView,
    attack: Attack,
    blocked: bool,
    /// What the victim was doing.
    was: Action,
}

impl Landed<'_> {
    fn knocks_down(&self) -> bool {
        self.victim.action == Action::Launched && self.was != Action::Launched
    }

    fn launches(&self) -> bool {
        self.knocks_down() && self.victim.velocity.z > LAUNCH
    }
}

fn standing_rivals<'a>(
    scene: &Scene<'a>,
    of: &FighterView,
) -> impl Iterator<Item = &'a FighterView> + use<'a> {
    scene.side(of.team.other()).filter(|rival| rival.action != Action::KnockedOut)
}

fn nearest_rival<'a>(scene: &Scene<'a>, of: &FighterView) -> Option<&'a FighterView> {
    let distance = |rival: &FighterView| rival.position.distance_squared(of.position);
    standing_rivals(scene, of).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The rival who is most nearly straight ahead of `player`, and within `range`.
fn pointed_at<'a>(
    scene: &Scene<'a>,
    player: &FighterView,
    range: Metres,
) -> Option<&'a FighterView> {
    let ahead = standing_rivals(scene, player).filter_map(|rival| {
        let offset = rival.spot() - player.spot();
        let (along, aside) = (player.facing.dot(offset), player.facing.perp_dot(offset).abs());
        (along < range && aside < along).then_some((along + 6.0 * aside, rival))
    });
    ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, rival)| rival)
}

fn trail_slot(tick: Tick) -> usize {
    (tick / FRAME_TICKS) as usize % APPROACH_FRAMES
}

impl Fight {
    fn begin(&mut self, scene: &Scene, id: FighterId, attack: Attack) {
        let (player, tick) = (scene.fighter(id), scene.seen.tick);
        let (spec, range) = match attack {
            Attack::Move(id) => {
                (scene.setup.kits[player.kit.index()].moves.get(id.index()), STRIKE_RANGE)
            }
            Attack::Weapon(id) => (Some(&scene.setup.weapons[id.index()].attack), f32::INFINITY),
        };
        let Some(spec) = spec else { return };
        let previous = self.swings[id.index()];
        let follows = tick < previous.ends;
        self.swings[id.index()] = Swing {
            spent: tick + spec.startup + spec.active,
            ends: tick + spec.duration(),
            place: if follows { previous.place + 1 } else { 1 },
            ..Swing::default()
        };
        let mark = pointed_at(scene, player, range);
        let punishes = mark.is_some_and(|mark| {
            let swing = self.swings[mark.id.index()];
            (swing.spent..swing.ends).contains(&tick)
        });
        let earlier = &self.trail[trail_slot(tick + FRAME_TICKS)];
        let begun = Begun { player, attack, spec, mark, punishes, earlier, previous, follows };
        self.targets.begun(scene, &begun);
        self.attacks.begun(scene, &begun);
        self.weapons.begun(scene, &begun);
        self.movement.begun(&begun);
        self.defence.begun(scene, &begun);
    }

    fn land(
        &mut self,
        scene: &Scene,
        player: FighterId,
        victim: FighterId,
        attack: Attack,
        blocked: bool,
    ) {
        let (player, victim) = (scene.fighter(player), scene.fighter(victim));
        let landed = Landed { player, victim, attack, blocked, was: self.doing[victim.id.index()] };
        self.targets.landed(scene, &landed);
        self.attacks.landed(&landed, !self.swings[player.id.index()].met_someone);
        self.movement.landed(&landed);
        self.defence.landed(scene, &landed);
        let swing = &mut self.swings[player.id.index()];
        (swing.met_someone, swing.got_through) = (true, swing.got_through || !blocked);
        if !blocked && victim.action != Action::Floored {
            self.doing[victim.id.index()] = victim.action;
            let ends = &mut self.swings[victim.id.index()].ends;
            *ends = scene.seen.tick.min(*ends);
        }
    }
}

impl Counter for Fight {
    fn event(&mut self, scene: &Scene, event: &Event) {
        match *event {
            Event::Attack { player, attack } => self.begin(scene, player, attack),
            Event::Hit { player, victim, attack, blocked, .. } => {
                self.land(scene, player, victim, attack, blocked)
            }
            Event::GuardBreak { player, .. } => {
                self.defence.guard_broken(scene.fighter(player).team)
            }
            Event::Touch { player, attack: Some(_), .. } => {
                self.targets.struck_ball(scene.fighter(player).team);
                self.weapons.event(scene, event);
            }
            Event::PickUp { .. } | Event::Throw { .. } => self.weapons.event(scene, event),
            _ => {}
        }
        if let Event::Touch { player, .. } = *event {
            self.targets.on_ball = Some(player);
        }
    }

    fn frame(&mut self, scene: &Scene) {
        for fighter in scene.seen.fighters {
            self.trail[trail_slot(scene.seen.tick)][fighter.id.index()] = fighter.spot();
            let was = std::mem::replace(&mut self.doing[fighter.id.index()], fighter.action);
            if fighter.action != Action::Free || was != Action::Free {
                self.defence.frame(scene, fighter, was);
            }
            if fighter.weapon.is_some() {
                self.weapons.armed(scene, fighter.team);
            }
            self.movement.frame(scene, fighter, was, &self.swings[fighter.id.index()]);
        }
    }

    fn report(&self, team: Team, sheet: &mut Sheet) {
        self.targets.report(team, sheet);
        self.attacks.report(team, sheet);
        self.weapons.report(team, sheet);
        self.movement.report(team, sheet);
        self.defence.report(team, sheet);
    }
}
