//! The referee: clock, score and restarts.

mod brawl;
mod kickoff;
mod restarts;

use super::fighter::{Fighter, FighterSet};
use super::ground::Ground;
use super::play::Play;
use crate::math::{Metres, Seconds, Ticks, Vec3};
use crate::model::{Event, PerTeam, Phase, RestartReason, Sport, Team, TouchKind};
use serde::{Deserialize, Serialize};

const COUNTDOWN: Seconds = 3.0;
const CELEBRATION: Seconds = 1.3;
const KICKOFF_WAIT: Seconds = 1.2;
/// The longest that rivals stand off for a taker.
const TAKING: Seconds = 2.5;
const STUCK_AFTER: Seconds = 8.0;
const STUCK_WITHIN: Metres = 1.0;

/// How a match is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The length of the match, stoppages aside.
    pub live_ticks: Ticks,
    /// The score at which a team wins early.
    pub score_limit: Option<u32>,
    /// Whether a tie plays on until someone leads.
    pub golden_goal: bool,
    /// Whether attacks hit team-mates.
    pub friendly_fire: bool,
}

impl Default for Rules {
    /// Three minutes at 60 ticks a second, after which a draw stands.
    fn default() -> Self {
        Self { live_ticks: 180 * 60, score_limit: None, golden_goal: false, friendly_fire: false }
    }
}

#[derive(Clone, Default)]
pub struct Referee {
    pub score: PerTeam<u32>,
    pub ticks_left: Ticks,
    /// What is left of a celebration, or of a taker's time.
    wait: Ticks,
    last_contact: Option<Team>,
    /// Who was offside when a team-mate last played the ball.
    offside: FighterSet,
    /// Where the ball has been lingering, and for how long.
    lingering: (Vec3, Ticks),
}

impl Referee {
    pub fn new(rules: &Rules) -> Self {
        Self { ticks_left: rules.live_ticks, ..Self::default() }
    }

    /// Lines everyone up for the opening countdown.
    pub fn open(&mut self, ground: &Ground, play: &mut Play, fighters: &mut [Fighter]) {
        let team = Team::BOTH[play.dice.below(2)];
        self.kick_off(ground, play, fighters, team, COUNTDOWN);
    }

    pub fn forget_plays(&mut self) {
        (self.last_contact, self.offside, self.lingering.1) = (None, FighterSet::default(), 0);
    }

    #[inline]
    pub fn judge(&mut self, ground: &Ground, play: &mut Play, fighters: &mut [Fighter]) {
        let flight = play.flight.take();
        match play.phase {
            Phase::Live => self.judge_play(ground, play, fighters, flight),
            Phase::Taking(restart) => {
                restarts::keep_rivals_off(ground, fighters, &restart);
                self.wait = self.wait.saturating_sub(1);
                if self.wait == 0 {
                    play.phase = Phase::Live;
                }
                self.judge_play(ground, play, fighters, flight);
            }
            Phase::Stopped { restart, ticks_left } => {
                let kickoff = restart.reason == RestartReason::Kickoff;
                if !kickoff {
                    restarts::keep_rivals_off(ground, fighters, &restart);
                }
                if ticks_left > 1 {
                    play.phase = Phase::Stopped { restart, ticks_left: ticks_left - 1 };
                } else {
                    play.phase = if kickoff { Phase::Live } else { Phase::Taking(restart) };
                    play.events.push(Event::Restart(restart));
                    self.wait = ground.ticks(TAKING);
                }
            }
            Phase::Scored(_) if self.wait > 1 => self.wait -= 1,
            Phase::Scored(_) if self.is_decided(&ground.rules) => blow_for_time(play),
            Phase::Scored(team) => {
                self.kick_off(ground, play, fighters, team.other(), KICKOFF_WAIT)
            }
            Phase::Over => {}
        }
    }

    #[inline]
    fn judge_play(
        &mut self,
        ground: &Ground,
        play: &mut Play,
        fighters: &mut [Fighter],
        flight: Option<(Vec3, Vec3)>,
    ) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if ground.sport == Sport::Brawl {
            brawl::score_knock_outs(play, fighters, &mut self.score);
            brawl::bring_back(ground, play, fighters);
        } else {
            self.judge_ball(ground, play, fighters, flight);
        }
        if !matches!(play.phase, Phase::Scored(_)) && self.is_decided(&ground.rules) {
            blow_for_time(play);
        }
    }

    #[inline]
    fn judge_ball(
        &mut self,
        ground: &Ground,
        play: &mut Play,
        fighters: &mut [Fighter],
        flight: Option<(Vec3, Vec3)>,
    ) {
        let Some(ball) = play.ball.map(|ball| ball.position) else { return };
        let mut targets = ground.setup.arena.targets.iter();
        let entered = flight.and_then(|(from, to)| targets.find(|target| target.entered(from, to)));
        let call = if let Some(offender) = self.follow_contacts(ground, play, fighters) {
            Some((RestartReason::Offside, offender.other(), ball))
        } else if let Some(target) = entered {
            let team = target.defended_by.other();
            self.score[team] += 1;
            play.events.push(Event::Score { team });
            (play.phase, self.wait) = (Phase::Scored(team), ground.ticks(CELEBRATION));
            None
        } else if self.is_stuck(ground, ball) {
            let team =
                self.last_contact.map_or_else(|| Team::BOTH[play.dice.below(2)], Team::other);
            Some((RestartReason::Stuck, team, kickoff::ball_spot(ground)))
        } else {
            restarts::out_of_play(ground, ball, self.last_contact)
        };
        if let Some((reason, team, spot)) = call {
            self.forget_plays();
            restarts::award(ground, play, fighters, reason, team, spot);
        }
    }

    /// Notes this tick's contacts with the ball, and returns the team of anyone caught offside.
    #[inline]
    fn follow_contacts(
        &mut self,
        ground: &Ground,
        play: &mut Play,
        fighters: &[Fighter],
    ) -> Option<Team> {
        for event in &play.events {
            let Event::Touch { player, kind, position, .. } = *event else { continue };
            let view = &fighters[player.index()].view;
            self.last_contact = Some(view.team);
            if !matches!(kind, TouchKind::Strike | TouchKind::Touch) {
                continue;
            }
            if self.offside.contains(player) {
                return Some(view.team);
            }
            let exempt = play.phase.restart().is_some_and(|restart| {
                use RestartReason::{Corner, GoalKick, ThrowIn};
                matches!(restart.reason, ThrowIn | Corner | GoalKick)
            });
            if ground.setup.arena.offside && !exempt {
                self.offside = restarts::offside_mates(ground, fighters, view, position);
            }
            play.phase = Phase::Live;
        }
        None
    }

    #[inline]
    fn is_stuck(&mut self, ground: &Ground, ball: Vec3) -> bool {
        let (anchor, ticks) = self.lingering;
        let stayed = ticks > 0 && anchor.distance_squared(ball) <= STUCK_WITHIN * STUCK_WITHIN;
        self.lingering = if stayed { (anchor, ticks + 1) } else { (ball, 1) };
        self.lingering.1 >= ground.ticks(STUCK_AFTER)
    }

    #[inline]
    fn is_decided(&self, rules: &Rules) -> bool {
        let PerTeam { home, away } = self.score;
        let ended =
            self.ticks_left == 0 || rules.score_limit.is_some_and(|limit| home.max(away) >= limit);
        ended && !(rules.golden_goal && home == away)
    }

    fn kick_off(
        &mut self,
        ground: &Ground,
        play: &mut Play,
        fighters: &mut [Fighter],
        team: Team,
        wait: Seconds,
    ) {
        self.forget_plays();
        let restart = kickoff::line_up(ground, play, fighters, team);
        play.phase = Phase::Stopped { restart, ticks_left: ground.ticks(wait) };
    }
}

fn blow_for_time(play: &mut Play) {
    play.phase = Phase::Over;
    play.events.push(Event::FinalWhistle);
}
