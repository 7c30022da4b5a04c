use super::{BallPath, Runner, active};
use crate::ai::Briefing;
use crate::ai::field::Field;
use crate::math::{Metres, Seconds, Speed, Tick, Vec2, Vec3};
use crate::model::{
    Action, BallState, Event, FighterId, FighterView, KitId, MAX_TEAM, Observation, Team,
    TouchKind, offside_line,
};
use arrayvec::ArrayVec;

/// A change in the ball's velocity above this takes a reaction to follow.
const STARTLING: Speed = 3.0;
/// A ball that leaves its player slower than this is still theirs.
const DRIBBLED: Speed = 8.0;
const COMPANY: Metres = 4.0;

/// The ball's future and every player's race to it, for one team.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub path: BallPath,
    /// The team's own players, the one who is thinking included.
    pub mates: ArrayVec<Player, MAX_TEAM>,
    pub rivals: ArrayVec<Player, MAX_TEAM>,
    /// The latest strike, touch or save.
    pub last_play: Option<LastPlay>,
    /// The latest tick on which the ball changed course sharply.
    pub deflected: Tick,
    /// The keeper who has the ball in their hands.
    pub holder: Option<FighterId>,
    /// How deep a team-mate may stand and be onside.
    pub offside_depth: Metres,
    /// How many team-mates are between the ball and their own end.
    pub behind_ball: f32,
    /// One bit for each team-mate, by id, who has a rival close by.
    in_company: u32,
    /// The tick that `mates` and `rivals` describe.
    surveyed: Option<Tick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastPlay {
    pub player: FighterId,
    pub team: Team,
    pub tick: Tick,
}

/// One player's part in the race for the ball.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Player {
    pub id: FighterId,
    pub kit: KitId,
    pub runner: Runner,
    /// The height of their feet.
    pub floor: Metres,
    /// The ball rebounds off them inside this distance.
    pub clearance: Metres,
    /// Whether they stand where they may use their hands.
    pub keeping: bool,
    pub calling: bool,
    /// `None` if the ball leaves play first, or is out of their reach.
    pub meeting: Option<Meeting>,
}

/// When and where a player can first play the ball.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meeting {
    pub time: Seconds,
    pub ball: BallState,
}

impl Player {
    #[inline]
    pub fn spot(&self) -> Vec2 {
        self.runner.spot
    }

    #[inline]
    pub fn feet(&self) -> Vec3 {
        self.runner.spot.extend(self.floor)
    }

    /// Infinite when there is no meeting.
    #[inline]
    pub fn time_to_ball(&self) -> Seconds {
        self.meeting.map_or(f32::INFINITY, |meeting| meeting.time)
    }

    /// `view` as a runner, with no meeting worked out.
    #[inline]
    pub fn new(briefing: &Briefing, view: &FighterView) -> Self {
        let (kit, athlete) = (briefing.kit(view.kit), briefing.athlete(view.kit));
        let busy =
            !matches!(view.action, Action::Free | Action::Dash | Action::Block | Action::Holding);
        let runner = Runner {
            spot: view.spot(),
            velocity: if busy { Vec2::ZERO } else { view.velocity.truncate() },
            speed: kit.body.run_speed,
            acceleration: kit.body.acceleration,
            reach: athlete.reach,
            delay: athlete.wind_up
                + if busy { view.busy_for as f32 * briefing.physics.dt } else { 0.0 },
        };
        Self {
            id: view.id,
            kit: view.kit,
            runner,
            floor: view.position.z,
            clearance: athlete.clearance,
            keeping: view.keeper && briefing.fields[view.team].area.contains(view.spot()),
            calling: view.calling,
            meeting: None,
        }
    }

    /// How long they need to get within reach of `point`, by the route that they would take.
    #[inline]
    pub fn time_to(&self, briefing: &Briefing, point: Vec3) -> Option<Seconds> {
        if briefing.clear_pitch {
            return Some(self.runner.time_to(point.truncate()));
        }
        let distance = briefing.routes.distance(self.kit, self.feet(), briefing.footing(point))?;
        Some(self.runner.time_along((point.truncate() - self.spot()).normalize_or_zero(), distance))
    }

    /// Their first meeting with `path`, standing at `offset` from the ball.
    #[inline]
    pub fn meet(&self, briefing: &Briefing, path: &BallPath, offset: Vec2) -> Option<Meeting> {
        let height = briefing.athlete(self.kit).reach_height;
        let time_to = |ball: &BallState| {
            let low = ball.position.z <= height
                || ball.position.z - briefing.footing(ball.position).z <= height;
            low.then(|| self.time_to(briefing, ball.position + offset.extend(0.0)))?
        };
        let (ahead, dt) = (path.ahead(), briefing.physics.dt);
        if let Some(index) = active(ahead, dt, self.runner.speed, time_to) {
            return Some(Meeting { time: index as f32 * dt, ball: ahead[index] });
        }
        if path.fate().is_some() {
            return None;
        }
        let ball = *ahead.last()?;
        let time = self.time_to(briefing, ball.position)?.max((ahead.len() - 1) as f32 * dt);
        Some(Meeting { time, ball })
    }
}

impl Picture {
    pub fn new(briefing: &Briefing) -> Self {
        Self {
            path: BallPath::new(briefing),
            mates: ArrayVec::new(),
            rivals: ArrayVec::new(),
            last_play: None,
            deflected: 0,
            holder: None,
            offside_depth: f32::INFINITY,
            behind_ball: 0.0,
            in_company: 0,
            surveyed: None,
        }
    }

    /// Keeps up with the ball. Call it on every tick.
    #[inline]
    pub fn follow(&mut self, briefing: &Briefing, seen: &Observation) {
        let Some(ball) = seen.ball else { return };
        let before = self.last_play.map(|play| play.player);
        for event in seen.events {
            match *event {
                Event::Touch { player, kind, .. } if kind != TouchKind::Body => {
                    self.last_play = seen.fighter(player).map(|who| LastPlay {
                        player,
                        team: who.team,
                        tick: seen.tick,
                    });
                }
                Event::Restart(_) => self.last_play = None,
                _ => {}
            }
        }
        let last = self.last_play.and_then(|play| seen.fighter(play.player));
        self.holder = last.filter(|who| who.action == Action::Holding).map(|who| who.id);
        if self.holder.is_some() || !seen.phase.is_live() {
            self.path.pin(seen.tick, BallState { velocity: Vec3::ZERO, ..ball });
        } else if let Some(surprise) = self.path.follow(briefing, seen.tick, ball) {
            // One more touch from a dribbler surprises nobody.
            let dribbled = last.is_some_and(|who| {
                before == Some(who.id)
                    && who.position.distance(ball.position) < briefing.athlete(who.kit).reach + 0.5
                    && who.velocity.distance(ball.velocity) < DRIBBLED
            });
            if surprise > STARTLING && !dribbled {
                self.deflected = seen.tick;
            }
        }
    }

    /// Brings the players and their meetings up to date, at most once a tick. Returns whether
    /// it had to.
    pub fn survey(&mut self, briefing: &Briefing, field: &Field, seen: &Observation) -> bool {
        if self.surveyed.replace(seen.tick) == Some(seen.tick) {
            return false;
        }
        self.mates.clear();
        self.rivals.clear();
        for view in seen.fighters.iter().filter(|view| view.action != Action::KnockedOut) {
            let mut player = Player::new(briefing, view);
            if seen.ball.is_some() && self.holder.is_none_or(|holder| holder == view.id) {
                player.meeting = player.meet(briefing, &self.path, Vec2::ZERO);
            }
            let side = if view.team == field.team { &mut self.mates } else { &mut self.rivals };
            // A twelfth player on one side is past the stated limit, and goes unseen.
            let _ = side.try_push(player);
        }
        let ball = field.depth(self.path.at(0).position.truncate());
        self.behind_ball =
            self.mates.iter().filter(|mate| field.depth(mate.spot()) < ball - 2.0).count() as f32;
        let close = |mate: &&Player| {
            self.rivals
                .iter()
                .any(|rival| rival.spot().distance_squared(mate.spot()) < COMPANY * COMPANY)
        };
        self.in_company = self.mates.iter().filter(close).map(|mate| 1 << mate.id.0).sum();
        if briefing.setup.arena.offside {
            let (halfway, defenders) =
                (field.pitch.centre().x, self.rivals.iter().map(|rival| rival.spot().x));
            self.offside_depth =
                offside_line(field.forwards, halfway, self.path.at(0).position.x, defenders)
                    - halfway * field.forwards;
        }
        true
    }

    /// Whether a rival was within [`COMPANY`] of team-mate `id` at the last survey. Most bots have
    /// none, and so need not look round on every tick.
    #[inline]
    pub fn has_company(&self, id: FighterId) -> bool {
        self.in_company & (1 << id.0) != 0
    }

    #[inline]
    pub fn mate(&self, id: FighterId) -> Option<&Player> {
        self.mates.iter().find(|mate| mate.id == id)
    }

    #[inline]
    pub fn rival(&self, id: FighterId) -> Option<&Player> {
        self.rivals.iter().find(|rival| rival.id == id)
    }

    /// The rival who gets to the ball first.
    #[inline]
    pub fn quickest_rival(&self) -> Option<&Player> {
        self.rivals
            .iter()
            .filter(|rival| rival.meeting.is_some())
            .min_by(|a, b| a.time_to_ball().total_cmp(&b.time_to_ball()))
    }

    /// How soon any rival gets to the ball; infinite if none does.
    #[inline]
    pub fn rival_time(&self) -> Seconds {
        self.rivals.iter().map(Player::time_to_ball).fold(f32::INFINITY, f32::min)
    }
}
