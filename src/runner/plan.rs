use crate::math::Seconds;
use crate::model::{
    Arena, FighterId, KitId, MAX_TEAM, Place, Role, Setup, SetupError, Team, line_up,
};
use crate::profile::Personality;
use crate::sim::Rules;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The most live play in one match.
pub const LONGEST_MATCH: Seconds = 6.0 * 3600.0;

/// Everything about a match but its seed. It refers to no file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The level's name, for people to read.
    pub level: String,
    /// The arena, ball, characters and weapons.
    pub setup: Arc<Setup>,
    /// The animal that is drawn for each of the setup's kits.
    pub looks: Vec<String>,
    /// How the match is won.
    pub rules: Rules,
    /// Home's players and then away's. A player's id is their position here.
    pub players: Vec<Player>,
}

/// One player of a [`Plan`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Their side.
    pub team: Team,
    /// Their character.
    pub kit: KitId,
    /// Who controls them.
    pub seat: Seat,
    /// How they play whenever a bot has the seat.
    pub personality: Arc<Personality>,
}

/// Who controls a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// One of our bots.
    #[default]
    Bot,
    /// A pad, with the assist trapping, dribbling and aiming.
    Person,
    /// A pad that is passed on untouched.
    Unassisted,
}

impl Plan {
    /// A three-minute match on `setup` between `players`, with each kit drawn as its name says.
    pub fn new(setup: Setup, players: Vec<Player>) -> Self {
        Self {
            level: String::new(),
            looks: setup.kits.iter().map(|kit| kit.name.clone()).collect(),
            rules: Rules { live_ticks: setup.ticks(180.0), ..Rules::default() },
            setup: Arc::new(setup),
            players,
        }
    }

    /// How many play for `team`.
    pub fn size(&self, team: Team) -> usize {
        self.side(team).count()
    }

    /// The players of `team`.
    pub fn side(&self, team: Team) -> impl Iterator<Item = (FighterId, &Player)> {
        side(&self.players, team)
    }

    /// Each player's role and zone at the start, by id.
    pub fn places(&self) -> Vec<Place> {
        places(&self.setup.arena, &self.players)
    }

    /// The same plan with each personality of `team` changed.
    #[must_use]
    pub fn retrained(&self, team: Team, change: impl Fn(&Personality) -> Personality) -> Self {
        let mut plan = self.clone();
        for player in plan.players.iter_mut().filter(|player| player.team == team) {
            player.personality = Arc::new(change(&player.personality));
        }
        plan
    }

    /// The same teams, each at the other's end with its scheme reflected.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut plan = self.clone();
        plan.players.rotate_left(self.size(Team::Home));
        plan.players.iter_mut().for_each(|player| player.team = player.team.other());
        let Arena { sport_points: points, pitch, .. } = &mut Arc::make_mut(&mut plan.setup).arena;
        std::mem::swap(&mut points.home, &mut points.away);
        for point in points.home.iter_mut().chain(&mut points.away) {
            point.zone = point.zone.mirrored(pitch.centre().x);
        }
        plan
    }

    /// Home against its own reflection.
    #[must_use]
    pub fn against_itself(&self) -> Self {
        let mut plan = self.mirrored();
        let home = self.side(Team::Home).map(|(_, player)| player.clone());
        plan.players.splice(..self.size(Team::Away), home);
        let points = &mut Arc::make_mut(&mut plan.setup).arena.sport_points.home;
        points.clone_from(&self.setup.arena.sport_points.home);
        plan
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        let (field, problem) = if Team::BOTH.iter().any(|&team| self.size(team) > MAX_TEAM) {
            ("players", format!("a team has at most {MAX_TEAM} players"))
        } else if !self.players.is_sorted_by_key(|player| player.team) {
            ("players", "home's players must come before away's".to_owned())
        } else if self.players.iter().any(|player| player.kit.index() >= self.setup.kits.len()) {
            ("players", "a player has a kit that the setup lacks".to_owned())
        } else if self.looks.len() != self.setup.kits.len() {
            ("looks", "there must be one for each kit".to_owned())
        } else if self.rules.live_ticks > self.setup.ticks(LONGEST_MATCH) {
            ("rules.live_ticks", format!("a match lasts at most {LONGEST_MATCH} s"))
        } else {
            return Ok(());
        };
        Err(SetupError { field: field.to_owned(), problem })
    }
}

pub(super) fn side(players: &[Player], team: Team) -> impl Iterator<Item = (FighterId, &Player)> {
    let with_ids = players.iter().enumerate().map(|(id, player)| (FighterId(id as u8), player));
    with_ids.filter(move |(_, player)| player.team == team)
}

/// A team's first bot says whether the team takes its sport points.
pub(super) fn places(arena: &Arena, players: &[Player]) -> Vec<Place> {
    let of_team = |team| {
        let members = || side(players, team).map(|(_, player)| player);
        let takes_points = members().find(|player| player.seat == Seat::Bot).is_some_and(|bot| {
            bot.personality.profile(arena.sport(), Role::Halfback).tactics.sport_points
        });
        let points = if takes_points { &arena.sport_points[team][..] } else { &[] };
        let people: Vec<bool> = members().map(|player| player.seat != Seat::Bot).collect();
        line_up(points, arena.radius_step, &people)
    };
    Team::BOTH.into_iter().flat_map(of_team).collect()
}
