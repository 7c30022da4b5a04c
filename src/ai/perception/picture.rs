use super::pack::Pack;
use super::player::race;
use super::{BallPath, Meeting, Player};
use crate::ai::Briefing;
use crate::ai::field::Field;
use crate::ai::weights::Weights;
use crate::math::{Metres, Seconds, Speed, Tick, Vec2, Vec3};
use crate::model::{
    Action, BallState, Event, FighterId, MAX_TEAM, Observation, RestartReason, Team, TouchKind,
    offside_line,
};
use arrayvec::ArrayVec;

/// A change in the ball's velocity above this takes a reaction to follow.
const STARTLING: Speed = 3.0;
/// A ball that leaves its player slower than this is still theirs.
const DRIBBLED: Speed = 8.0;
const COMPANY: Metres = 4.0;
/// A team-mate this far behind the quickest is out of the race, and gets only an estimate.
const OUT_OF_THE_RACE: Seconds = 0.25;

/// The ball's future and every player's race to it, for one team.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub path: BallPath,
    /// The team's own players, the one who is thinking included.
    pub mates: ArrayVec<Player, MAX_TEAM>,
    pub rivals: ArrayVec<Player, MAX_TEAM>,
    /// The rivals again, for judging plays against them all at once.
    pub pack: Pack,
    /// The positions in `mates` and `rivals` of the ones who get to the ball first.
    quickest: [Option<usize>; 2],
    /// The latest strike, touch or save.
    pub last_play: Option<LastPlay>,
    /// The latest tick on which the ball changed course sharply.
    pub deflected: Tick,
    /// The tick of the latest restart, if that was a kick-off.
    pub kicked_off: Option<Tick>,
    /// The keeper who has the ball in their hands.
    pub holder: Option<FighterId>,
    /// How deep a team-mate may stand and be onside.
    pub offside_depth: Metres,
    /// How much the rivals' worth counts if they win the ball, given the team-mates behind it.
    pub turnover: f32,
    /// How to judge play in this kind of match.
    pub weights: &'static Weights,
    /// The tick that `mates` and `rivals` describe.
    surveyed: Option<Tick>,
}

/// Two teams that both see everything see the same, so one does the work for both.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "sim"), expect(dead_code, reason = "only our match loop shares"))]
pub(crate) enum Sharing<'a> {
    Alone,
    /// The rivals are going to copy from this picture.
    Leading,
    /// The rivals' picture, which has just been brought up to date.
    Following(&'a Picture),
}

impl<'a> Sharing<'a> {
    #[inline]
    fn twin(self) -> Option<&'a Picture> {
        match self {
            Self::Following(twin) => Some(twin),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastPlay {
    pub player: FighterId,
    pub team: Team,
    pub tick: Tick,
    pub struck: bool,
}

impl Picture {
    pub fn new(briefing: &Briefing) -> Self {
        Self {
            path: BallPath::new(briefing),
            mates: ArrayVec::new(),
            rivals: ArrayVec::new(),
            pack: Pack::default(),
            quickest: [None; 2],
            last_play: None,
            deflected: 0,
            kicked_off: None,
            holder: None,
            offside_depth: f32::INFINITY,
            turnover: 0.0,
            weights: Weights::unseen(),
            surveyed: None,
        }
    }

    /// Keeps up with the ball. Call it on every tick.
    #[inline]
    pub fn follow(&mut self, briefing: &Briefing, seen: &Observation, sharing: Sharing) {
        let Some(ball) = seen.ball else { return };
        let before = self.last_play.map(|play| play.player);
        for event in seen.events {
            match *event {
                Event::Touch { player, kind, .. } if kind != TouchKind::Body => {
                    self.last_play = seen.fighter(player).map(|who| LastPlay {
                        player,
                        team: who.team,
                        tick: seen.tick,
                        struck: kind == TouchKind::Strike,
                    });
                }
                Event::Restart(restart) => {
                    self.last_play = None;
                    self.kicked_off =
                        (restart.reason == RestartReason::Kickoff).then_some(seen.tick);
                }
                _ => {}
            }
        }
        let last = self.last_play.and_then(|play| seen.fighter(play.player));
        self.holder = last.filter(|who| who.action == Action::Holding).map(|who| who.id);
        if self.holder.is_some() || !seen.phase.is_live() {
            self.path.pin(seen.tick, BallState { velocity: Vec3::ZERO, ..ball });
        } else if let Some(surprise) =
            self.path.follow(briefing, seen.tick, ball, sharing.twin().map(|twin| &twin.path))
        {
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
    #[inline(always)]
    pub fn survey(
        &mut self,
        briefing: &Briefing,
        field: &Field,
        seen: &Observation,
        sharing: Sharing,
    ) -> bool {
        let stale = self.surveyed.replace(seen.tick) != Some(seen.tick);
        if stale {
            self.refresh(briefing, field, seen, sharing);
        }
        stale
    }

    fn refresh(
        &mut self,
        briefing: &Briefing,
        field: &Field,
        seen: &Observation,
        sharing: Sharing,
    ) {
        match sharing.twin().filter(|twin| twin.surveyed == self.surveyed) {
            Some(twin) => {
                for (side, known) in
                    [(&mut self.mates, &twin.rivals), (&mut self.rivals, &twin.mates)]
                {
                    side.clear();
                    let _ = side.try_extend_from_slice(known);
                }
                self.quickest = [twin.quickest[1], twin.quickest[0]];
            }
            None => self.run_races(briefing, field.team, seen, sharing),
        }
        let (mut rivals, mut keeper) = (0, false);
        for view in seen.fighters {
            rivals += usize::from(view.team != field.team);
            keeper |= view.keeper & (view.team != field.team);
        }
        self.weights = Weights::of(field, rivals, keeper);
        self.pack.line_up(&self.rivals);
        let ball = field.depth(self.path.at(0).position.truncate());
        let cover = self.mates.iter().filter(|mate| field.depth(mate.spot()) < ball - 2.0).count();
        self.turnover = self.weights.turnover / (1.0 + self.weights.cover * cover as u8 as f32);
        if briefing.setup.arena.offside {
            let (halfway, defenders) =
                (field.pitch.centre().x, self.rivals.iter().map(|rival| rival.spot().x));
            self.offside_depth =
                offside_line(field.forwards, halfway, self.path.at(0).position.x, defenders)
                    - halfway * field.forwards;
        }
    }

    fn run_races(&mut self, briefing: &Briefing, team: Team, seen: &Observation, sharing: Sharing) {
        self.mates.clear();
        self.rivals.clear();
        let ball = *self.path.at(0);
        for view in seen.fighters.iter().filter(|view| view.action != Action::KnockedOut) {
            let side = if view.team == team { &mut self.mates } else { &mut self.rivals };
            // A twelfth player on one side is past the stated limit, and goes unseen.
            let _ = side.try_push(Player::new(briefing, view).swinging_at(
                briefing,
                view,
                ball.position,
            ));
        }
        // A team needs only its quickest rival, but the rivals need their runners-up too.
        let theirs = if matches!(sharing, Sharing::Leading) { OUT_OF_THE_RACE } else { 0.0 };
        self.quickest = [(&mut self.mates, OUT_OF_THE_RACE), (&mut self.rivals, theirs)].map(
            |(side, margin)| {
                let Some(holder) = self.holder else {
                    return seen.ball.and_then(|_| race(briefing, &self.path, side, margin));
                };
                let index = side.iter().position(|player| player.id == holder)?;
                side[index].meeting = Some(Meeting { time: 0.0, ball });
                Some(index)
            },
        );
    }

    /// Whether a rival was within [`COMPANY`] of `spot` at the last survey.
    #[inline]
    pub fn has_company(&self, spot: Vec2) -> bool {
        self.pack.nearest_squared(spot) < COMPANY * COMPANY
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
        self.rivals.get(self.quickest[1]?)
    }

    /// How soon any rival gets to the ball; infinite if none does.
    #[inline]
    pub fn rival_time(&self) -> Seconds {
        self.quickest_rival().map_or(f32::INFINITY, Player::time_to_ball)
    }
}
