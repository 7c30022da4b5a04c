//! ADVCOM: a second world model, built from messages alone, stands for what team-mates know. What
//! is worth saying is where the bot's own model differs from it.

use super::{Message, REPORTS};
use crate::ai::Briefing;
use crate::ai::perception::{Lapse, Subject, Track, Tracks};
use crate::ai::ranking::keep_best;
use crate::math::{Metres, Speed, Vec3};
use crate::model::FighterId;
use arrayvec::ArrayVec;

const BALL_WEIGHT: f32 = 1.0;
const PLAYER_WEIGHT: f32 = 0.2;
/// A difference above this is worth a message.
const THRESHOLD: f32 = 1.2;
/// How far off team-mates are taken to be, at worst, and about something they have not heard of.
const IGNORANCE: Metres = 8.0;
/// A ball whose velocity is this far from what was last said has been kicked.
const KICKED: Speed = 8.0;
/// A message gives places and speeds to the nearest one of these.
const GRAIN: f32 = 0.25;

/// What one bot supposes that its team-mates know.
#[derive(Clone, Debug, Default)]
pub(crate) struct Advcom {
    common: Tracks,
}

/// The things most worth saying, largest first.
#[derive(Debug, Default)]
pub(crate) struct Draft(ArrayVec<(f32, Subject), REPORTS>);

impl Draft {
    /// How much saying them would put right.
    fn utility(&self) -> f32 {
        self.0.iter().map(|&(term, _)| term).sum()
    }

    pub fn is_worth_sending(&self) -> bool {
        self.utility() > THRESHOLD
    }

    /// `me` needs no report, since every message places its speaker.
    pub fn reports(&self, own: &Tracks, me: FighterId) -> ArrayVec<(Subject, Track), REPORTS> {
        let others = self.0.iter().filter(|&&(_, subject)| subject != Subject::Player(me));
        others.map(|&(_, subject)| (subject, Advcom::spoken(own[subject]))).collect()
    }
}

impl Advcom {
    /// `track` as coarsely as a message gives it.
    pub fn spoken(track: Track) -> Track {
        let coarse = |vector: Vec3| {
            let round = |value: f32| libm::roundf(value / GRAIN) * GRAIN;
            Vec3::new(round(vector.x), round(vector.y), vector.z)
        };
        Track { position: coarse(track.position), velocity: coarse(track.velocity), ..track }
    }

    pub fn age(&mut self, briefing: &Briefing, lapse: &Lapse) {
        if self.common.ball.is_known() {
            self.common.ball = lapse.age(briefing, Subject::Ball, self.common.ball);
        }
        for track in self.common.players.iter_mut().filter(|track| track.is_known()) {
            *track = lapse.player(*track);
        }
    }

    /// Notes something that the team has been told, already aged.
    #[inline]
    pub fn hear(&mut self, subject: Subject, heard: Track) {
        self.common[subject].adopt(heard);
    }

    /// Notes the bot's own message.
    pub fn say(&mut self, message: &Message) {
        message.placings().for_each(|(subject, track)| self.common[subject] = track);
    }

    /// Whether the ball is not going the way that the team last heard.
    pub fn is_surprised_by(&self, ball: &Track) -> bool {
        let told = &self.common.ball;
        ball.confidence > told.confidence && told.velocity.distance(ball.velocity) > KICKED
    }

    /// The largest differences between `own` and the common model, among the things that the bot
    /// is a good `witness` of, itself included.
    pub fn draft(&self, own: &Tracks, witness: impl Fn(&Track) -> bool) -> Draft {
        let players = (0..own.players.len() as u8).map(FighterId);
        let subjects = players.map(|id| (Subject::Player(id), PLAYER_WEIGHT));
        let mut draft = Draft::default();
        for (subject, weight) in [(Subject::Ball, BALL_WEIGHT)].into_iter().chain(subjects) {
            let (mine, told) = (&own[subject], &self.common[subject]);
            if !(witness(mine) & mine.is_known() & (mine.confidence > told.confidence)) {
                continue;
            }
            let off =
                if told.is_known() { mine.position.distance(told.position) } else { IGNORANCE };
            let term = weight * mine.confidence * off.min(IGNORANCE);
            keep_best(&mut draft.0, (term, subject), |&(term, _)| term);
        }
        draft
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_speaks_when_the_two_models_diverge_and_then_has_nothing_to_add() {
        let (me, rival) = (FighterId(0), Subject::Player(FighterId(12)));
        let at =
            |x: f32, confidence| Track { position: Vec3::X * x, confidence, ..Track::default() };
        let (mut own, mut advcom) = (Tracks::default(), Advcom::default());
        advcom.hear(Subject::Ball, at(0.0, 0.6));
        advcom.hear(rival, at(10.0, 0.6));
        (own.ball, own[rival]) = (at(3.0, 0.9), at(15.0, 0.8));

        let draft = advcom.draft(&own, |_| true);
        assert!((draft.utility() - 3.5).abs() < 0.001 && draft.is_worth_sending());
        let (source, reports) = (Track::default(), draft.reports(&own, me));
        advcom.say(&Message { speaker: me, sent: 0, source, reports, last_play: None, news: None });
        assert_eq!(advcom.draft(&own, |_| true).utility(), 0.0);
    }
}
