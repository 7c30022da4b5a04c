//! The zones style: UvA Trilearn's ladder, and what its words mean in metres.

mod ladder;

pub use ladder::ladder_rungs;

use super::choice::{Choice, Choices, OnBall, Purpose};
use super::moves::{self, FAST_PASS, NORMAL_PASS};
use super::repertoire::{Carrier, objective, to_robocup};
use crate::ai::context::Context;
use crate::ai::perception::Player;
use crate::ai::skills::lanes::CONE;
use crate::ai::skills::weighting::{FAST_RUN, SLOW_RUN};
use crate::explain::{Note, Notes};
use crate::math::{Metres, Radians, Rect, Vec2, Vec3};
use crate::model::{MAX_TEAM, Sport};
use arrayvec::ArrayVec;
use ladder::{Aiming, Among, FIRST, Rung, Then, When, Zone};

const SURE_SHOT: f32 = 0.9;
/// These distances are RoboCup's, and are scaled to the pitch.
const NEAR: Metres = 7.0;
const VERY_NEAR: Metres = 3.0;
const OPEN_WAY: Metres = 10.0;
const MARKED_WITHIN: Metres = 5.0;
const WIDE_GAP: Radians = 25_f32.to_radians();
const ANY_WAY_ON: Radians = 70_f32.to_radians();
const FORWARDS: Radians = 45_f32.to_radians();
/// A skill refuses a pass, a run or a clearance that is less likely than this to come off.
const LEAST_PASS: f32 = 0.5;
const LEAST_RUN: f32 = 0.65;
const LEAST_CLEARANCE: f32 = 0.4;
/// Outplaying is always a gamble, and has its own rules for refusing.
const LEAST_OUTPLAY: f32 = 0.25;

/// What a condition found for its action to use.
#[derive(Clone, Copy)]
enum Opening<'a> {
    /// A unit direction.
    Along(Vec2),
    /// A team-mate, and the spot at which to find them.
    To(&'a Player, Vec2),
}

pub(super) fn propose(cx: &Context, on_ball: &OnBall, choices: &mut Choices, notes: &mut Notes) {
    let shot = moves::in_range(cx, on_ball.spot()).then(|| moves::shot(cx, on_ball, 0.0)).flatten();
    let zone = zone_of(cx, on_ball.spot());
    let climb = Climb { carrier: Carrier::new(cx, on_ball), zone, shot };
    let mut rungs = [FIRST].into_iter().chain(zone.rungs().iter().copied());
    if let Some((name, choice)) = rungs.find_map(|rung| Some((rung.0, climb.try_rung(rung)?))) {
        notes.note(cx.me.id, || Note::Rule(name.to_owned()));
        choices.offer(choice);
    } else {
        climb.carrier.make_do(choices);
    }
}

fn zone_of(cx: &Context, spot: Vec2) -> Zone {
    // A hoop is as open from the wing as from the front.
    if cx.field.sport == Sport::Basketball && moves::in_range(cx, spot) {
        return Zone::Goalmouth;
    }
    Zone::of(to_robocup(cx.field, spot))
}

struct Climb<'a, 'b> {
    carrier: Carrier<'a, 'b>,
    zone: Zone,
    shot: Option<Choice>,
}

impl<'b> Climb<'_, 'b> {
    fn try_rung(&self, Rung(_, when, then): Rung) -> Option<Choice> {
        let Carrier { cx, on_ball, .. } = self.carrier;
        let mut choices = self.openings(when).into_iter().filter_map(|at| self.play(then, at));
        let least_run = if matches!(then, Then::Outplay) { LEAST_OUTPLAY } else { LEAST_RUN };
        choices.find(|choice| {
            // Nobody gives up a better shot, either in front of goal or just to clear the ball.
            let wasteful = (self.zone == Zone::Goalmouth || choice.purpose == Purpose::Clear)
                && self.shot.is_some_and(|shot| choice.value < shot.value);
            let allowed = match choice.purpose {
                Purpose::Carry => {
                    !wasteful && choice.chance >= least_run && self.carrier.may_carry()
                }
                Purpose::Pass(_) => !wasteful && choice.chance >= LEAST_PASS,
                Purpose::Clear => !wasteful && choice.chance >= LEAST_CLEARANCE,
                Purpose::Shot => true,
            };
            allowed && moves::is_unobstructed(cx, on_ball, choice)
        })
    }

    /// The ways in which `when` holds, best first.
    fn openings(&self, when: When) -> ArrayVec<Opening<'b>, MAX_TEAM> {
        let carrier @ &Carrier { cx, on_ball, scale, .. } = &self.carrier;
        let goalwards = (objective(cx.field) - on_ball.spot()).normalize_or(cx.field.ahead());
        let rival_within = |distance: Metres| self.room(on_ball.ball.position) < distance * scale;
        let gap = |limit| {
            Some(carrier.gap(goalwards, limit))
                .filter(|gap| gap.clearance >= WIDE_GAP)
                .map(|gap| gap.heading)
        };
        let markers = |mate: &Player| {
            carrier.rivals_from(mate.feet()).filter(|&far| far < MARKED_WITHIN * scale).count()
        };
        let heading = match when {
            When::Otherwise => Some(goalwards),
            When::SureShot => self.shot.filter(|shot| shot.chance > SURE_SHOT).map(|_| goalwards),
            When::FacingHome => (cx.me.facing.dot(cx.field.ahead()) < 0.0 && !rival_within(NEAR))
                .then_some(goalwards),
            When::Pressed => rival_within(VERY_NEAR).then_some(goalwards),
            When::Open(aiming) => self.open_way(aiming),
            When::OpenFromOutside if self.their_area().contains(on_ball.spot()) => None,
            When::OpenFromOutside => self.open_way(Aiming::Area),
            When::Gap => gap(ANY_WAY_ON),
            When::GapForwards => gap(FORWARDS),
            When::Free(among) => {
                return self.freest(among, |mate| {
                    (carrier.blockers(mate.feet(), CONE) == 0 && markers(mate) == 0)
                        .then(|| mate.spot())
                });
            }
            When::LightlyMarked(among) => {
                return self.freest(among, |mate| {
                    (carrier.blockers(mate.feet(), CONE / 2.0) == 0 && markers(mate) <= 1)
                        .then(|| mate.spot())
                });
            }
            When::GapTo(among) => {
                return self.freest(among, |mate| {
                    let (spot, clearance) = carrier.through_gap(mate);
                    (clearance >= WIDE_GAP).then_some(spot)
                });
            }
        };
        heading.map(Opening::Along).into_iter().collect()
    }

    fn play(&self, then: Then, opening: Opening) -> Option<Choice> {
        let carrier @ &Carrier { cx, .. } = &self.carrier;
        match (then, opening) {
            (Then::Shoot, _) => self.shot,
            (Then::Outplay, _) => carrier.outplay(objective(cx.field)),
            (Then::Clear(kind), _) => carrier.clear(kind),
            (Then::ClearToUs(kind), _) => carrier.clear(kind).filter(|clearance| {
                let first = |players: &[Player]| {
                    let times = players.iter().map(|player| player.runner.time_to(clearance.end));
                    times.fold(f32::INFINITY, f32::min)
                };
                clearance.chance >= LEAST_PASS
                    && first(&cx.picture.mates) < first(&cx.picture.rivals)
            }),
            (Then::Turn, Opening::Along(heading)) => carrier.turn(heading),
            (Then::SlowDribble, Opening::Along(heading)) => carrier.run(heading, SLOW_RUN),
            (Then::FastDribble, Opening::Along(heading)) => carrier.run(heading, FAST_RUN),
            (Then::Pass, Opening::To(mate, _)) => carrier.pass(mate, NORMAL_PASS, "pass"),
            (Then::FastPass, Opening::To(mate, _)) => carrier.pass(mate, FAST_PASS, "fast pass"),
            (Then::ThroughPass, Opening::To(mate, spot)) => carrier.through_pass(mate, spot),
            _ => None,
        }
    }

    fn their_area(&self) -> Rect {
        let cx = self.carrier.cx;
        cx.briefing.fields[cx.field.team.other()].area
    }

    /// The distance from `feet` to the nearest rival.
    fn room(&self, feet: Vec3) -> Metres {
        self.carrier.rivals_from(feet).fold(f32::INFINITY, f32::min)
    }

    fn open_way(&self, aiming: Aiming) -> Option<Vec2> {
        let Carrier { cx, on_ball, scale, .. } = self.carrier;
        let target = match aiming {
            Aiming::Goal => objective(cx.field),
            Aiming::Area => self.their_area().centre(),
        };
        let (heading, to_go) = (target - on_ball.spot()).normalize_and_length();
        let end = on_ball.ball.position + (heading * (OPEN_WAY * scale).min(to_go)).extend(0.0);
        (self.carrier.blockers(end, CONE) == 0).then_some(heading)
    }

    /// The team-mates `among` whom `spot_for` finds a pass, the freest first.
    fn freest(
        &self,
        among: Among,
        spot_for: impl Fn(&Player) -> Option<Vec2>,
    ) -> ArrayVec<Opening<'b>, MAX_TEAM> {
        let Carrier { cx, on_ball, .. } = self.carrier;
        let qualifies = |mate: &&Player| {
            let ahead = cx.field.depth(mate.spot()) > cx.field.depth(on_ball.spot());
            let zone = zone_of(cx, mate.spot());
            match among {
                Among::Ahead => ahead,
                Among::OnTheWing if cx.field.is_side_view() => ahead,
                Among::OnTheWing => {
                    matches!(zone, Zone::MidfieldWing | Zone::AttackingWing | Zone::Corner)
                }
                Among::InAttack => {
                    matches!(zone, Zone::AttackingWing | Zone::Corner | Zone::Goalmouth)
                }
                Among::InGoalmouth => zone == Zone::Goalmouth,
            }
        };
        let receivers = self.carrier.receivers().filter(qualifies);
        let mut found: ArrayVec<_, MAX_TEAM> = receivers
            .filter_map(|mate| Some((mate, spot_for(mate)?, self.room(mate.feet()))))
            .collect();
        found.sort_by(|a, b| b.2.total_cmp(&a.2));
        found.into_iter().map(|(mate, spot, _)| Opening::To(mate, spot)).collect()
    }
}
