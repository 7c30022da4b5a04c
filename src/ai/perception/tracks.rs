//! Beliefs about where things are, with confidence that decays, after CMUnited.

use crate::ai::Briefing;
use crate::math::{Seconds, Vec3};
use crate::model::{BallState, FighterId, MAX_FIGHTERS};

/// The time over which confidence falls by one step of these decays.
const CYCLE: Seconds = 0.1;
const BALL_DECAY: f32 = 0.95;
const PLAYER_DECAY: f32 = 0.99;
/// Below this confidence a thing's place is unknown.
const KNOWN: f32 = 0.5;
/// How long an unseen player is expected to keep going the same way.
const MOMENTUM: Seconds = 1.0;

/// Something that can be seen or spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Ball,
    Player(FighterId),
}

/// One belief. The default is total ignorance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Track {
    pub position: Vec3,
    pub velocity: Vec3,
    pub confidence: f32,
}

/// A belief about the ball and about each player.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tracks {
    pub ball: Track,
    /// By id.
    pub players: [Track; MAX_FIGHTERS],
}

/// What some time out of sight does to a belief.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lapse {
    seconds: Seconds,
    ball: f32,
    player: f32,
    /// The share of their speed that a player keeps.
    pace: f32,
}

impl Track {
    #[inline]
    pub fn sighted(position: Vec3, velocity: Vec3) -> Self {
        Self { position, velocity, confidence: 1.0 }
    }

    #[inline]
    pub fn is_known(&self) -> bool {
        self.confidence >= KNOWN
    }

    #[inline]
    pub fn as_ball(&self) -> BallState {
        BallState { position: self.position, velocity: self.velocity }
    }

    /// Takes `heard`, already aged, in place of this belief if it is the surer. Returns whether.
    #[inline]
    pub fn adopt(&mut self, heard: Track) -> bool {
        let surer = heard.confidence > self.confidence;
        if surer {
            *self = heard;
        }
        surer
    }
}

impl Lapse {
    pub fn new(seconds: Seconds) -> Self {
        let decayed = |decay: f32| libm::expf(libm::logf(decay) * seconds / CYCLE);
        let pace = MOMENTUM / (MOMENTUM + seconds);
        Self { seconds, ball: decayed(BALL_DECAY), player: decayed(PLAYER_DECAY), pace }
    }

    /// A belief about the ball, whose flight the caller has followed to `now`.
    #[inline]
    pub fn ball(&self, track: Track, now: BallState) -> Track {
        let confidence = track.confidence * self.ball;
        Track { position: now.position, velocity: now.velocity, confidence }
    }

    #[inline]
    pub fn player(&self, track: Track) -> Track {
        let velocity = track.velocity.with_z(0.0) * self.pace;
        let position = track.position + velocity * self.seconds;
        Track { position, velocity, confidence: track.confidence * self.player }
    }

    /// A belief about `subject`, moved on by the physics.
    #[inline]
    pub fn age(&self, briefing: &Briefing, subject: Subject, track: Track) -> Track {
        if subject != Subject::Ball {
            return self.player(track);
        }
        let (_, now) = super::BallPath::rehearse(briefing, track.as_ball(), self.seconds.min(1.0));
        self.ball(track, now)
    }
}

impl std::ops::Index<Subject> for Tracks {
    type Output = Track;

    #[inline]
    fn index(&self, subject: Subject) -> &Track {
        match subject {
            Subject::Ball => &self.ball,
            Subject::Player(id) => &self.players[id.index()],
        }
    }
}

impl std::ops::IndexMut<Subject> for Tracks {
    #[inline]
    fn index_mut(&mut self, subject: Subject) -> &mut Track {
        match subject {
            Subject::Ball => &mut self.ball,
            Subject::Player(id) => &mut self.players[id.index()],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SEEN: Track = Track { position: Vec3::ZERO, velocity: Vec3::ZERO, confidence: 1.0 };

    #[test]
    fn the_ball_is_unknown_after_14_cycles_and_a_player_after_69() {
        let cycle = Lapse::new(CYCLE);
        let lasts = |age: &dyn Fn(Track) -> Track| {
            std::iter::successors(Some(SEEN), |&track| Some(age(track))).position(|t| !t.is_known())
        };
        assert_eq!(lasts(&|track| cycle.ball(track, track.as_ball())), Some(14));
        assert_eq!(lasts(&|track| cycle.player(track)), Some(69));
    }

    #[test]
    fn an_old_sighting_yields_to_a_fresher_report() {
        let aged = |track: Track, cycles| Lapse::new(cycles * CYCLE).ball(track, track.as_ball());
        let report = Track { position: Vec3::X, confidence: 0.9, ..SEEN };
        let (mut own, heard) = (aged(SEEN, 5.0), aged(report, 2.0));
        assert!((own.confidence - 0.774).abs() < 0.001 && (heard.confidence - 0.812).abs() < 0.001);
        assert!(!aged(SEEN, 4.0).adopt(heard));
        assert!(own.adopt(heard) && own.position == Vec3::X);
    }
}
