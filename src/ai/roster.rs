//! Who is on a team, and what each member's job is.

use crate::math::{Metres, Seconds, Tick, Vec2};
use crate::model::{FighterId, MAX_TEAM, Observation, Place};
use arrayvec::ArrayVec;

/// A person who has not moved for this long leaves the ball to the bots.
const IDLE: Seconds = 0.8;
/// About how long it takes for a new place to become a person's own.
const SETTLING: Seconds = 8.0;

/// What team-mates know about each other before the match.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster(pub ArrayVec<Seat, MAX_TEAM>);

/// One member.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seat {
    pub id: FighterId,
    pub place: Place,
    /// How far outside their zone they will still go for the ball.
    pub leash: Metres,
    /// `None` for a bot.
    pub person: Option<Person>,
    /// What they last said of their own shot.
    pub shot: Option<ShotReport>,
}

/// A NOVAURO rating that a team-mate has called out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShotReport {
    pub rating: f32,
    /// When it is too old to act on.
    pub until: Tick,
}

/// What the bots have noticed about a person.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Person {
    last_active: Tick,
    pub idle: bool,
    /// Where they have mostly been of late.
    pub haunt: Option<Vec2>,
}

impl Seat {
    /// Whether their place lets them play a ball at `spot`.
    #[inline]
    pub fn may_play_at(&self, spot: Vec2) -> bool {
        self.place.zone.is_none_or(|zone| zone.grown(self.leash).contains(spot))
    }
}

impl Roster {
    #[inline]
    pub fn has_keeper(&self) -> bool {
        self.0.iter().any(|seat| seat.place.keeper)
    }

    #[inline]
    pub fn seat(&self, id: FighterId) -> Option<&Seat> {
        self.0.iter().find(|seat| seat.id == id)
    }

    /// Notes what member `id` has said of their shot.
    pub fn note_shot(&mut self, id: FighterId, report: ShotReport) {
        self.0.iter_mut().filter(|seat| seat.id == id).for_each(|seat| seat.shot = Some(report));
    }

    /// Notices where people play, and which have stopped.
    pub fn watch_people(&mut self, seen: &Observation, dt: Seconds) {
        for Seat { id, person, .. } in &mut self.0 {
            let Some((person, view)) = person.as_mut().zip(seen.fighter(*id)) else { continue };
            if !seen.phase.is_live() || view.calling || view.velocity.length_squared() > 1.0 {
                person.last_active = seen.tick;
            }
            person.idle = seen.tick.saturating_sub(person.last_active) as f32 * dt > IDLE;
            person.haunt = Some(match person.haunt.filter(|_| seen.phase.is_live()) {
                Some(haunt) => haunt.lerp(view.spot(), dt / SETTLING),
                None => view.spot(),
            });
        }
    }
}
