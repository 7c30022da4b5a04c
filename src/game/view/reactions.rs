//! What each event sets off: effects, jolts, hit-stop and the host's words.

use super::effects::Kind;
use super::palette::{self, ACCENT, GOLD, PAPER};
use super::{MatchView, Status};
use crate::math::{Seconds, Span, Vec3};
use crate::model::{Event, FighterId, Observation, Phase, RestartReason, Surface, Team, TouchKind};
use macroquad::color::{Color, WHITE};

/// From the weakest blow to one that gets the full treatment.
const DAMAGES: Span = Span::new(3.0, 18.0);
const BALL_SPEEDS: Span = Span::new(8.0, 26.0);
const HIT_STOPS: Span = Span::new(0.03, 0.08);
const KNOCK_OUT_STOP: Seconds = 0.14;
const GUARD: Color = Color::from_hex(0x9fefff);

impl MatchView {
    pub(super) fn react(&mut self, seen: &Observation, before: Status) {
        // A hold that the caller did not take belongs to a tick that has gone.
        self.hit_stop = 0.0;
        for event in seen.events {
            self.react_to(event, seen);
        }
        let was_stopped = matches!(before.phase, Phase::Stopped { .. });
        if let (Phase::Stopped { restart, .. }, false) = (seen.phase, was_stopped) {
            self.host.restart(restart);
        }
        let time_ran_out = seen.ticks_left == Some(0) && before.ticks_left == Some(1);
        if time_ran_out && seen.phase != Phase::Over && seen.score.home == seen.score.away {
            self.host.golden_goal();
        }
    }

    fn react_to(&mut self, event: &Event, seen: &Observation) {
        match *event {
            Event::Touch { player, kind, position, velocity, before, .. } => match kind {
                TouchKind::Strike => {
                    self.ball_struck(position, BALL_SPEEDS.share_of(velocity.length()))
                }
                TouchKind::Touch => {
                    self.actors.iter_mut().filter(|a| a.seen.id == player).for_each(|a| a.tap())
                }
                TouchKind::Save if before.length() > BALL_SPEEDS.min => {
                    self.effects.show(Kind::Ring, position, 1.4, GUARD);
                    self.shout(player, "SAVE!", GUARD);
                }
                TouchKind::Save | TouchKind::Body => {}
            },
            Event::Hit { player, victim, blocked, damage, .. } => {
                self.hit(player, victim, blocked, DAMAGES.share_of(damage));
            }
            Event::GuardBreak { victim, .. } => self.shout(victim, "CRACK!", GUARD),
            Event::KnockOut { victim, .. } => {
                self.shout(victim, "K.O.!", ACCENT);
                self.effects.spray(Kind::Star, self.chest(victim), 0.4, GOLD, (7, 7.0));
                self.feel(self.chest(victim), 0.9, KNOCK_OUT_STOP);
            }
            Event::PickUp { player, .. } => {
                self.effects.show(Kind::Ring, self.chest(player), 1.5, GOLD)
            }
            Event::Bounce { surface, position, speed } => self.bounce(surface, position, speed),
            Event::Score { team } => self.score(team, seen),
            Event::Restart(restart) if restart.reason == RestartReason::Kickoff => {
                self.host.go(self.setup.arena.sport());
            }
            Event::FinalWhistle => self.host.final_whistle(self.status.celebrating()),
            _ => {}
        }
    }

    fn chest(&self, id: FighterId) -> Vec3 {
        self.actor(id)
            .map_or(Vec3::ZERO, |actor| actor.seen.position + Vec3::Z * actor.body.height * 0.6)
    }

    fn shout(&mut self, over: FighterId, word: &'static str, colour: Color) {
        self.effects.show(Kind::Word(word), self.chest(over) + Vec3::Z * 1.3, 0.62, colour);
    }

    /// Jolts the camera and holds the ticks, if `place` is in sight. In a crowd, where blows land
    /// all the time, holds are shorter so that play does not stutter.
    fn feel(&mut self, place: Vec3, jolt: f32, hold: Seconds) {
        let lens = &self.camera.lens;
        if (lens.at(place) / lens.window - 0.5).abs().max_element() < 0.5 {
            self.camera.jolt(jolt);
            self.hit_stop = self.hit_stop.max(hold * (8.0 / self.actors.len() as f32).min(1.0));
        }
    }

    fn ball_struck(&mut self, position: Vec3, force: f32) {
        self.effects.show(Kind::Ring, position, 0.9 + 1.2 * force, PAPER);
        self.effects.impact(position, force * 0.5);
        if force > 0.5 {
            self.feel(position, 0.3 * force, HIT_STOPS.at(force - 0.5));
        }
    }

    fn hit(&mut self, player: FighterId, victim: FighterId, blocked: bool, force: f32) {
        let towards = (self.chest(player) - self.chest(victim)).clamp_length_max(0.35);
        let place = self.chest(victim) + towards;
        if blocked {
            self.effects.show(Kind::Ring, place, 1.0, GUARD);
            self.effects.spray(Kind::Spark, place, 0.07, GUARD, (5, 7.0));
            return;
        }
        self.effects.impact(place, force);
        self.feel(place, 0.5 * force, HIT_STOPS.at(force));
        self.actors
            .iter_mut()
            .filter(|actor| actor.seen.id == victim)
            .for_each(|actor| actor.flinch());
        if force > 0.55 {
            self.shout(victim, ["POW!", "BAM!", "WHACK!"][self.status.tick as usize % 3], GOLD);
        }
    }

    fn bounce(&mut self, surface: Surface, position: Vec3, speed: f32) {
        match surface {
            Surface::Goal | Surface::Rim => self.stir.strike_net(position, speed * 0.06),
            Surface::Floor if speed > 4.0 => self.effects.dust(position.with_z(0.0), 0.3, 2),
            _ if speed > BALL_SPEEDS.min => self.effects.show(Kind::Ring, position, 1.0, PAPER),
            _ => {}
        }
    }

    fn score(&mut self, team: Team, seen: &Observation) {
        let Some(ball) = seen.ball else { return };
        self.host.score(self.setup.arena.sport(), team, None, false);
        self.stir.strike_net(ball.position, 0.5);
        self.camera.jolt(0.8);
        for colour in [palette::team(team), palette::team(team), PAPER, ACCENT] {
            self.effects.spray(Kind::Confetti, ball.position, 0.26, colour, (24, 11.0));
        }
        self.effects.spray(Kind::Coin, ball.position, 0.42, WHITE, (14, 6.5));
    }
}
