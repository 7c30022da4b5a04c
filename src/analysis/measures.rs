//! The measures by which play is judged, for each player and team.

use super::plays::Play;
use super::sheet::Mean;
use super::stall::{STALL, StallWatch};
use super::{Scene, Sheet};
use crate::math::{Metres, Seconds, Tick};
use crate::model::{
    Attack, Event, FighterId, MAX_FIGHTERS, PerTeam, RestartReason, Team, TouchKind,
};

const CROWD: u32 = 3;
const CROWD_RADIUS: Metres = 3.0;
const QUICK_SCORE: Seconds = 4.0;
/// A team that alone has made contact for this long has only itself to blame for a score.
const UNDISTURBED: Seconds = 3.0;

/// What a player, or a team, has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    /// Goals, baskets or, in a brawl, knock-outs.
    pub scores: u32,
    /// Scores given away.
    pub own_goals: u32,
    /// Strikes and touches, failed blocks aside.
    pub plays: u32,
    /// Plays that would come near the rivals' goal or hoop.
    pub shots: u32,
    /// Plays whose next play was a team-mate's.
    pub passes: u32,
    /// Plays whose next play was a rival's.
    pub balls_lost: u32,
    /// A keeper's contacts in their area.
    pub saves: u32,
    /// Unblocked hits by strikes that did not also touch the ball.
    pub blows: u32,
    /// Rivals knocked out.
    pub knockouts: u32,
}

/// One score, and who is responsible for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scored {
    /// When.
    pub tick: Tick,
    /// The team that gains it.
    pub team: Team,
    /// Who scored it or, for an own goal, gave it away.
    pub player: Option<FighterId>,
    /// Whether it is an own goal.
    pub own_goal: bool,
    /// Whether it came within 4 s of a kick-off.
    pub quick: bool,
}

/// A ball that went nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stall {
    /// About when it began.
    pub tick: Tick,
}

/// A player's latest attack, whose hits are blows unless it touches the ball.
#[derive(Clone, Copy, Debug, Default)]
struct Swing {
    attack: Option<Attack>,
    blows: u32,
    touched_ball: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Measures {
    pub players: [Deeds; MAX_FIGHTERS],
    pub scores: Vec<Scored>,
    pub stalls: Vec<Stall>,
    /// The last play since the restart.
    pub last_play: Option<Play>,
    /// The last player to make a play, and their team. A pass is judged even across a stoppage.
    passer: Option<(FighterId, Team)>,
    /// Each team's last contact since the restart, and their last that was not a save.
    contact: PerTeam<Option<Tick>>,
    field_contact: PerTeam<Option<(Tick, FighterId)>>,
    last_knockout: Option<FighterId>,
    kickoff: Option<Tick>,
    swings: [Swing; MAX_FIGHTERS],
    stall_watch: StallWatch,
    involvement: PerTeam<Mean>,
    crowding: PerTeam<Mean>,
    either_crowding: Mean,
    discipline: [Mean; MAX_FIGHTERS],
}

impl Measures {
    pub fn event(&mut self, scene: &Scene, event: &Event) {
        let tick = scene.seen.tick;
        match *event {
            Event::Touch { player, kind, attack, .. } => self.contact(scene, player, kind, attack),
            Event::Attack { player, attack } => {
                self.swings[player.index()] = Swing { attack: Some(attack), ..Swing::default() };
            }
            Event::Hit { player, attack, blocked: false, .. } => {
                let swing = &mut self.swings[player.index()];
                let current = swing.attack == Some(attack);
                if !(current && swing.touched_ball) {
                    swing.blows += u32::from(current);
                    self.players[player.index()].blows += 1;
                }
            }
            Event::KnockOut { player, .. } => {
                self.players[player.index()].knockouts += 1;
                self.last_knockout = Some(player);
            }
            Event::Score { team } => self.score(scene, team),
            Event::Restart(restart) => {
                if restart.reason == RestartReason::Kickoff {
                    self.kickoff = Some(tick);
                }
                if self.stall_watch.restart(restart.reason == RestartReason::Stuck) {
                    self.stall(scene);
                }
                (self.last_play, self.contact, self.field_contact) = Default::default();
            }
            _ => {}
        }
    }

    fn contact(&mut self, scene: &Scene, player: FighterId, kind: TouchKind, with: Option<Attack>) {
        let (team, deeds) = (scene.fighter(player).team, &mut self.players[player.index()]);
        self.contact[team] = Some(scene.seen.tick);
        match kind {
            TouchKind::Save => deeds.saves += 1,
            _ => self.field_contact[team] = Some((scene.seen.tick, player)),
        }
        let swing = &mut self.swings[player.index()];
        if with.is_some() && with == swing.attack {
            deeds.blows -= std::mem::take(&mut swing.blows);
            swing.touched_ball = true;
        }
    }

    pub fn play(&mut self, scene: &Scene, play: &Play) {
        let deeds = &mut self.players[play.player.index()];
        deeds.plays += 1;
        deeds.shots += u32::from(play.shot.is_some());
        let place = scene.places[play.player.index()];
        if !place.keeper {
            self.involvement[play.team].add(place.zone.is_some());
        }
        match self.passer.replace((play.player, play.team)) {
            Some((passer, _)) if passer == play.player => {}
            Some((passer, team)) if team == play.team => self.players[passer.index()].passes += 1,
            Some((passer, _)) => self.players[passer.index()].balls_lost += 1,
            None => {}
        }
        self.last_play = Some(*play);
    }

    fn score(&mut self, scene: &Scene, team: Team) {
        let recent = |tick| scene.seconds_since(tick) <= UNDISTURBED;
        let fumbled = self.field_contact[team.other()]
            .filter(|&(tick, _)| recent(tick) && !self.contact[team].is_some_and(recent));
        let (player, own_goal) = match (self.last_play, fumbled) {
            (Some(play), _) if play.team != team => (Some(play.player), true),
            (_, Some((_, player))) => (Some(player), true),
            (Some(play), _) => (Some(play.player), false),
            _ if scene.seen.ball.is_some() => (self.field_contact[team].map(|(_, by)| by), false),
            _ => (self.last_knockout.filter(|&by| scene.fighter(by).team == team), false),
        };
        if let Some(deeds) = player.map(|player| &mut self.players[player.index()]) {
            *(if own_goal { &mut deeds.own_goals } else { &mut deeds.scores }) += 1;
        }
        let quick = self.kickoff.is_some_and(|tick| scene.seconds_since(tick) <= QUICK_SCORE);
        self.scores.push(Scored { tick: scene.seen.tick, team, player, own_goal, quick });
    }

    fn stall(&mut self, scene: &Scene) {
        self.stalls.push(Stall { tick: scene.seen.tick.saturating_sub(scene.setup.ticks(STALL)) });
    }

    pub fn frame(&mut self, scene: &Scene) {
        let mut near_ball = PerTeam::<u32>::default();
        for (fighter, place) in scene.seen.fighters.iter().zip(scene.places) {
            if let Some(zone) = &place.zone {
                self.discipline[fighter.id.index()].add(zone.contains(fighter.spot()));
            }
            near_ball[fighter.team] += u32::from(scene.seen.ball.is_some_and(|ball| {
                ball.position.truncate().distance_squared(fighter.spot()) <= CROWD_RADIUS.powi(2)
            }));
        }
        let Some(ball) = scene.seen.ball else { return };
        for team in Team::BOTH {
            self.crowding[team].add(near_ball[team] >= CROWD);
        }
        self.either_crowding.add(near_ball.home.max(near_ball.away) >= CROWD);
        if self.stall_watch.frame(scene, ball.position) {
            self.stall(scene);
        }
    }

    /// What the players of `team`, or of both teams, have done between them.
    pub fn together(&self, scene: &Scene, team: Option<Team>) -> Deeds {
        let sum = |of: fn(&Deeds) -> u32| members(scene, team).map(|i| of(&self.players[i])).sum();
        Deeds {
            scores: self.scored_by(team).count() as u32,
            own_goals: sum(|deeds| deeds.own_goals),
            plays: sum(|deeds| deeds.plays),
            shots: sum(|deeds| deeds.shots),
            passes: sum(|deeds| deeds.passes),
            balls_lost: sum(|deeds| deeds.balls_lost),
            saves: sum(|deeds| deeds.saves),
            blows: sum(|deeds| deeds.blows),
            knockouts: sum(|deeds| deeds.knockouts),
        }
    }

    fn scored_by(&self, team: Option<Team>) -> impl Iterator<Item = &Scored> {
        self.scores.iter().filter(move |scored| team.is_none_or(|team| team == scored.team))
    }

    pub fn report_player(&self, player: FighterId, sheet: &mut Sheet) {
        report_deeds(&self.players[player.index()], self.discipline[player.index()], sheet);
    }

    /// The measures of `team`, or of both teams together.
    pub fn report(&self, scene: &Scene, team: Option<Team>, sheet: &mut Sheet) {
        let deeds = self.together(scene, team);
        let discipline = members(scene, team).map(|index| self.discipline[index]);
        report_deeds(&deeds, discipline.fold(Mean::default(), Mean::joined), sheet);
        let conceded = self.scored_by(team.map(Team::other)).count() as u32;
        let quick = self.scored_by(team).filter(|scored| scored.quick).count() as u32;
        let (involvement, crowding) = match team {
            Some(team) => (self.involvement[team], self.crowding[team]),
            None => (self.involvement.home.joined(self.involvement.away), self.either_crowding),
        };
        sheet.ratio(
            "own_goal_share",
            "Own goals among scores conceded.",
            deeds.own_goals,
            conceded,
        );
        sheet.count("quick_scores", "Scores within 4 s of a kick-off.", quick);
        sheet.ratio("quick_score_share", "Quick scores among scores.", quick, deeds.scores);
        sheet.count("scoreless", "1 for a match with no score.", deeds.scores == 0);
        sheet.mean("involvement", "Plays by holders of points, keepers aside.", involvement);
        sheet.mean("crowding", "Frames with three of a team within 3 m of the ball.", crowding);
        sheet.count(
            "stalls",
            "Stalls in the match, whoever caused them.",
            self.stalls.len() as u32,
        );
    }
}

fn members<'a>(scene: &Scene<'a>, team: Option<Team>) -> impl Iterator<Item = usize> + use<'a> {
    let on_team = scene.seen.fighters.iter().filter(move |f| team.is_none_or(|t| t == f.team));
    on_team.map(|fighter| fighter.id.index())
}

fn report_deeds(deeds: &Deeds, discipline: Mean, sheet: &mut Sheet) {
    sheet.count("scores", "Goals, baskets or, in a brawl, knock-outs.", deeds.scores);
    sheet.count("own_goals", "Own goals given away.", deeds.own_goals);
    sheet.count("shots", "Plays that would come near the rivals' goal or hoop.", deeds.shots);
    sheet.count("plays", "Strikes and touches of the ball, failed blocks aside.", deeds.plays);
    sheet.count("passes", "Plays whose next play is a team-mate's.", deeds.passes);
    sheet.ratio(
        "pass_completion",
        "Passes among plays whose next play is another player's.",
        deeds.passes,
        deeds.passes + deeds.balls_lost,
    );
    sheet.count("saves", "A keeper's contacts in their area.", deeds.saves);
    sheet.count("blows", "Unblocked hits by strikes that did not touch the ball.", deeds.blows);
    sheet.count("knockouts", "Rivals knocked out.", deeds.knockouts);
    sheet.mean("discipline", "Frames that holders of points spend inside them.", discipline);
}
