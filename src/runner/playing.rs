use super::plan::{places, side};
use super::replay::Journal;
use super::{Change, Controller, Fixture, Plan, Player, Replay, Seat};
use crate::ai::{Assist, Briefing, Member, Pilot, TeamAi};
use crate::explain::Notes;
use crate::math::Vec3;
use crate::model::{
    BallState, Callout, FighterId, Input, Observation, PerTeam, Phase, Place, Setup, SetupError,
    Team,
};
use crate::sim::{Entrant, Sim};
use std::sync::Arc;

/// A match in progress: the simulation and whoever controls its players. Clone it to save it.
#[derive(Clone)]
pub struct Match {
    plan: Arc<Plan>,
    briefing: Arc<Briefing>,
    seed: u64,
    sim: Sim,
    bots: PerTeam<TeamAi>,
    players: Vec<Player>,
    places: Vec<Place>,
    people: Vec<FighterId>,
    /// By id.
    assists: Vec<Option<Assist>>,
    controllers: Vec<(FighterId, Box<dyn Controller>)>,
    inputs: Vec<Input>,
    callouts: Vec<(FighterId, Callout)>,
    journal: Option<Journal>,
}

impl Match {
    pub(super) fn new(fixture: &Fixture, seed: u64) -> Self {
        let Fixture { plan, briefing, mut controllers } = fixture.clone();
        controllers.iter_mut().for_each(|(_, controller)| controller.begin(seed));
        let places = plan.places();
        let entrants = entrants(&plan.setup, &plan.players, &places);
        let mut game = Self {
            seed,
            sim: Sim::new(plan.setup.clone(), &entrants, plan.rules, seed),
            bots: fixture.bots(seed).expect("the fixture has checked its teams"),
            players: plan.players.clone(),
            places,
            people: Vec::new(),
            assists: vec![None; entrants.len()],
            controllers,
            inputs: vec![Input::default(); entrants.len()],
            callouts: Vec::new(),
            journal: None,
            plan,
            briefing,
        };
        game.seat_people();
        game
    }

    /// Plays one tick. A person with no entry in `pads` is idle.
    pub fn step(&mut self, pads: &[(FighterId, Input)], notes: &mut Notes) {
        let seen = self.sim.observation();
        self.callouts.clear();
        for outputs in TeamAi::tick_both(&mut self.bots, &seen, notes) {
            for output in outputs {
                self.inputs[output.who.index()] = output.input;
                if let Some(callout) = output.says {
                    self.callouts.push((output.who, callout));
                }
            }
        }
        for &who in &self.people {
            let pad = match self.controllers.iter_mut().find(|(seated, _)| *seated == who) {
                Some((_, controller)) => controller.input(&self.plan.setup, &seen, who),
                None => pads.iter().find(|pad| pad.0 == who).map(|pad| pad.1).unwrap_or_default(),
            };
            if let Some(journal) = &mut self.journal {
                journal.pad(seen.tick, who, pad);
            }
            let assist = self.assists[who.index()].as_mut();
            self.inputs[who.index()] = assist.map_or(pad, |assist| assist.complete(&seen, pad));
        }
        self.sim.step(&self.inputs);
        if let Some(journal) = &mut self.journal {
            journal.stepped(self.sim.hash());
        }
    }

    /// Makes `change` before the next tick. A change that is refused leaves the match as it was.
    pub fn apply(&mut self, change: Change) -> Result<(), SetupError> {
        match change {
            Change::Seat(who, seat) => {
                self.edit_player(who, |player| player.seat = seat)?;
                self.controllers.retain(|(seated, _)| *seated != who);
            }
            Change::Personality(who, ref personality) => {
                self.edit_player(who, |player| player.personality = personality.clone())?;
            }
            Change::Character(who, kit) => {
                require(kit.index() < self.setup().kits.len(), "the setup has no such kit")?;
                self.edit_player(who, |player| player.kit = kit)?;
            }
            Change::Order(who, order) => {
                let team = self.players[self.known(who)?.index()].team;
                self.bots[team].order(who, order);
            }
            Change::PlaceBall { position, velocity } => {
                let position = self.within_limits(position, velocity)?;
                self.sim.place_ball(Some(BallState { position, velocity }));
            }
            Change::RemoveBall => self.sim.place_ball(None),
            Change::PlaceFighter { who, position, velocity } => {
                let position = self.within_limits(position, velocity)?;
                self.sim.place_fighter(self.known(who)?, position, velocity);
            }
            Change::KnockOut(who) => self.sim.knock_out(self.known(who)?),
            Change::Scoreboard { score, ticks_left } => {
                require(score.home.max(score.away) < 1_000_000, "a score must be under a million")?;
                self.sim.set_scoreboard(score, ticks_left.min(self.plan.rules.live_ticks));
            }
            Change::GoLive => self.sim.go_live(),
        }
        if let Some(journal) = &mut self.journal {
            journal.change(self.sim.observation().tick, change);
        }
        Ok(())
    }

    fn known(&self, who: FighterId) -> Result<FighterId, SetupError> {
        require(who.index() < self.players.len(), "the match has no such player").map(|()| who)
    }

    fn within_limits(&self, position: Vec3, velocity: Vec3) -> Result<Vec3, SetupError> {
        let sane = position.is_finite() && velocity.length() < 1000.0;
        require(sane, "a place must be finite, and a speed under 1000 m/s")?;
        Ok(self.briefing.physics().scenery.limits.clamp(position))
    }

    fn edit_player(
        &mut self,
        who: FighterId,
        edit: impl FnOnce(&mut Player),
    ) -> Result<(), SetupError> {
        let mut players = self.players.clone();
        edit(&mut players[self.known(who)?.index()]);
        let team = players[who.index()].team;
        self.bots[team].set_members(&members(&players, team))?;
        self.places = places(&self.plan.setup.arena, &players);
        for (id, entrant) in (0..).zip(entrants(&self.plan.setup, &players, &self.places)) {
            self.sim.set_entrant(FighterId(id), entrant);
        }
        self.players = players;
        self.assists[who.index()] = None;
        self.seat_people();
        Ok(())
    }

    fn seat_people(&mut self) {
        self.people.clear();
        for (who, player) in (0..).map(FighterId).zip(&self.players) {
            if player.seat != Seat::Bot {
                self.people.push(who);
            }
            if player.seat == Seat::Person {
                let fresh = || Assist::new(self.briefing.clone(), who);
                self.assists[who.index()].get_or_insert_with(fresh);
            }
        }
    }

    /// Starts keeping a [`Replay`]. Call it before the first tick or change.
    pub fn record(&mut self) {
        self.journal.get_or_insert_default();
    }

    /// The match so far, if it is being recorded.
    pub fn replay(&self) -> Option<Replay> {
        let journal = self.journal.clone()?;
        Some(Replay::new((*self.plan).clone(), self.seed, journal, self.hash()))
    }

    /// What the screen shows now. Fighters are in id order.
    #[inline]
    pub fn observation(&self) -> Observation<'_> {
        self.sim.observation()
    }

    /// Whether the final whistle has gone.
    #[inline]
    pub fn is_over(&self) -> bool {
        matches!(self.observation().phase, Phase::Over)
    }

    /// A digest of the states that the match has been through.
    pub fn hash(&self) -> u64 {
        self.sim.hash()
    }

    /// The seed that it started from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The plan that it started from.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// What it is played on.
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.plan.setup
    }

    /// The setup as baked for the bots.
    #[inline]
    pub fn briefing(&self) -> &Arc<Briefing> {
        &self.briefing
    }

    /// A team's bots.
    #[inline]
    pub fn bots(&self, team: Team) -> &TeamAi {
        &self.bots[team]
    }

    /// The players as they are now, by id.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Each player's role and zone, by id.
    #[inline]
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The players who are not our bots.
    #[inline]
    pub fn people(&self) -> &[FighterId] {
        &self.people
    }

    /// What each player pressed on the last tick, by id.
    #[inline]
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// What the bots shouted on the last tick.
    #[inline]
    pub fn callouts(&self) -> &[(FighterId, Callout)] {
        &self.callouts
    }
}

fn require(holds: bool, problem: &str) -> Result<(), SetupError> {
    holds
        .then_some(())
        .ok_or_else(|| SetupError { field: "change".into(), problem: problem.into() })
}

pub(super) fn members(players: &[Player], team: Team) -> Vec<Member> {
    let member = |(id, player): (FighterId, &Player)| {
        let pilot = match player.seat {
            Seat::Bot => Pilot::Bot(player.personality.clone()),
            Seat::Person | Seat::Unassisted => Pilot::Person,
        };
        Member { id, kit: player.kit, pilot }
    };
    side(players, team).map(member).collect()
}

fn entrants(setup: &Setup, players: &[Player], places: &[Place]) -> Vec<Entrant> {
    let has_keeper = |team| side(players, team).any(|(id, _)| places[id.index()].keeper);
    let entrant = |(player, place): (&Player, &Place)| Entrant {
        team: player.team,
        kit: player.kit,
        start: place.point.map(|index| {
            let point = &setup.arena.sport_points[player.team][index];
            point.zone.centre.extend(point.floor)
        }),
        keeper: place.keeper || (player.seat != Seat::Bot && !has_keeper(player.team)),
    };
    players.iter().zip(places).map(entrant).collect()
}
