//! The brawler simulation. The same setup, seed and inputs give the same match on any machine.

mod fighter;
mod ground;
mod hash;
mod item;
mod play;
mod rules;
mod systems;

pub use rules::Rules;

use crate::math::{Tick, Ticks, Vec3};
use crate::model::{
    BallState, FighterId, FighterView, Input, ItemView, KitId, MAX_FIGHTERS, Observation, PerTeam,
    Phase, RestartReason, Setup, Team,
};
use fighter::Fighter;
use ground::Ground;
use hecs::{ArchetypeColumnMut, World};
use item::Item;
use play::Play;
use rules::Referee;
use std::sync::Arc;
use systems::crowd::Crowd;
use systems::{actions, ball, movement, recovery, strikes, touches, weapons};

const HASH_EVERY: Ticks = 12;

/// One player of a match. Their [`FighterId`] is their position in the list of entrants.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entrant {
    /// Their side.
    pub team: Team,
    /// Their character.
    pub kit: KitId,
    /// Their sport point, where they stand at a kick-off.
    pub start: Option<Vec3>,
    /// Whether they may hold the ball in their own area.
    pub keeper: bool,
}

/// A match in progress. Clone it to save its whole state.
#[derive(Clone)]
pub struct Sim {
    ground: Arc<Ground>,
    entities: Entities,
    play: Play,
    referee: Referee,
    armoury: weapons::Armoury,
    crowd: Crowd,
    tick: Tick,
    hash: u64,
    fighter_views: Vec<FighterView>,
    item_views: Vec<ItemView>,
}

/// Fighters and items. Fighters are never despawned, so their column stays in id order.
struct Entities(World);

impl Entities {
    fn fighters(&self) -> Option<ArchetypeColumnMut<'_, Fighter>> {
        self.0.archetypes().find_map(|archetype| archetype.get::<&mut Fighter>())
    }
}

impl Clone for Entities {
    /// Nothing depends on entity handles, so a copy in the same order plays the same match.
    fn clone(&self) -> Self {
        let mut copy = World::new();
        for fighter in self.0.query::<&Fighter>().iter() {
            copy.spawn((*fighter,));
        }
        for item in self.0.query::<&Item>().iter() {
            copy.spawn((*item,));
        }
        Self(copy)
    }
}

impl Sim {
    /// A match at the start of its opening countdown.
    ///
    /// # Panics
    /// If there are more than [`MAX_FIGHTERS`] entrants, or one has a kit that `setup` lacks.
    pub fn new(setup: Arc<Setup>, entrants: &[Entrant], rules: Rules, seed: u64) -> Self {
        assert!(entrants.len() <= MAX_FIGHTERS, "a match has at most {MAX_FIGHTERS} players");
        let ground = Arc::new(Ground::new(setup, rules));
        let mut world = World::new();
        for (id, entrant) in (0..).map(FighterId).zip(entrants) {
            world.spawn((Fighter::new(id, entrant, &ground),));
        }
        let mut sim = Self {
            entities: Entities(world),
            play: Play::new(seed),
            referee: Referee::new(&rules),
            armoury: weapons::Armoury::new(&ground),
            crowd: Crowd::new(entrants.len()),
            tick: 0,
            hash: 0,
            fighter_views: Vec::new(),
            item_views: Vec::new(),
            ground,
        };
        sim.edit(Referee::open);
        sim
    }

    /// Plays one tick. `inputs` is in id order; players beyond its end are idle.
    pub fn step(&mut self, inputs: &[Input]) {
        let Self { ground, entities, play, referee, armoury, crowd, .. } = self;
        let ground = &**ground;
        play.events.clear();
        let mut column = entities.fighters();
        let fighters = column.as_deref_mut().unwrap_or_default();
        let items = (!self.item_views.is_empty()).then_some(&entities.0);

        let frozen = matches!(play.phase, Phase::Stopped { restart, .. } if restart.reason == RestartReason::Kickoff);
        let busy = actions::start(ground, play, fighters, inputs, frozen);
        if frozen {
            crowd.look_again();
        } else {
            weapons::grab(ground, play, fighters, busy.grabbing, items);
            touches::judge(ground, play, fighters, busy.reaching);
            movement::travel(ground, fighters);
            crowd.separate(ground, play, fighters);
            ball::roll(ground, play, fighters);
            strikes::land(ground, play, fighters, busy.attacking, items);
            ball::stand_clear(ground, play, fighters);
            armoury.restock(ground, play, fighters, &self.item_views);
        }
        referee.judge(ground, play, fighters);
        recovery::count_down(ground, play, fighters);

        show(fighters, &mut self.fighter_views);
        drop(column);
        item::settle(&mut entities.0, &mut play.new_items, &mut self.item_views);
        self.tick += 1;
        // Between events a match only moves on, so a difference is still there a few ticks later.
        if self.tick.is_multiple_of(HASH_EVERY) || !self.play.events.is_empty() {
            self.hash = hash::fold(self.hash, &self.observation());
        }
    }

    /// What the screen shows now. Fighters are in id order.
    #[inline]
    pub fn observation(&self) -> Observation<'_> {
        Observation {
            tick: self.tick,
            phase: self.play.phase,
            score: self.referee.score,
            ticks_left: Some(self.referee.ticks_left),
            ball: self.play.ball,
            fighters: &self.fighter_views,
            items: &self.item_views,
            events: &self.play.events,
        }
    }

    /// A running hash of the states that the match has been through: five a second, and at every event.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// What the match is played on.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.ground.setup
    }

    /// Changes a player's team, character, sport point or keeper's rights where they stand.
    pub fn set_entrant(&mut self, id: FighterId, entrant: Entrant) {
        self.edit_fighter(id, |ground, play, fighter| {
            if (fighter.view.kit, fighter.view.team, fighter.view.keeper)
                != (entrant.kit, entrant.team, entrant.keeper)
            {
                play.let_go(ground, fighter);
            }
            fighter.enter(&entrant, ground);
        });
    }

    /// Skips the countdown or stoppage, leaving everyone where they are.
    pub fn go_live(&mut self) {
        self.play.phase = Phase::Live;
    }

    /// Sets the score and the clock, to carry them over from another match.
    pub fn set_scoreboard(&mut self, score: PerTeam<u32>, ticks_left: Ticks) {
        (self.referee.score, self.referee.ticks_left) = (score, ticks_left);
    }

    /// Puts the ball somewhere, or takes it away.
    pub fn place_ball(&mut self, ball: Option<BallState>) {
        if let Some(holder) = self.play.holder {
            self.edit_fighter(holder, |ground, play, fighter| play.let_go(ground, fighter));
        }
        self.play.ball = ball;
        self.referee.forget_plays();
    }

    /// Puts a player's feet at `position`.
    pub fn place_fighter(&mut self, id: FighterId, position: Vec3, velocity: Vec3) {
        self.edit_fighter(id, |ground, _, fighter| {
            fighter.put(ground, position);
            fighter.view.velocity = velocity;
            fighter.view.grounded &= velocity.z <= 0.0;
            fighter.view.facing = velocity.truncate().normalize_or(fighter.view.facing);
        });
    }

    /// Knocks a player out, with no point for anyone.
    pub fn knock_out(&mut self, id: FighterId) {
        self.edit_fighter(id, |ground, play, fighter| {
            systems::blows::knock_out(ground, play, fighter);
        });
    }

    fn edit_fighter(
        &mut self,
        id: FighterId,
        change: impl FnOnce(&Ground, &mut Play, &mut Fighter),
    ) {
        self.edit(|_, ground, play, fighters| {
            if let Some(fighter) = fighters.get_mut(id.index()) {
                change(ground, play, fighter);
            }
        });
    }

    fn edit(&mut self, change: impl FnOnce(&mut Referee, &Ground, &mut Play, &mut [Fighter])) {
        let mut column = self.entities.fighters();
        let fighters = column.as_deref_mut().unwrap_or_default();
        self.crowd.look_again();
        change(&mut self.referee, &self.ground, &mut self.play, fighters);
        show(fighters, &mut self.fighter_views);
    }
}

#[inline]
fn show(fighters: &[Fighter], views: &mut Vec<FighterView>) {
    views.clear();
    views.extend(fighters.iter().map(|fighter| fighter.view));
}
