//! The state of play that belongs to no one fighter or item.

use super::fighter::Fighter;
use super::ground::Ground;
use super::item::Item;
use super::systems::blows::Blow;
use crate::math::{Dice, Seconds, Vec3};
use crate::model::{Action, Attack, BallState, Event, FighterId, Phase, Team, TouchKind};

/// Keeps the simulation's dice apart from the bots'.
const DICE_STREAM: u64 = 0x51_4D00;
/// How long before a keeper may catch a ball that they let go.
const HANDS_OFF: Seconds = 1.0;

#[derive(Clone)]
pub struct Play {
    pub phase: Phase,
    pub ball: Option<BallState>,
    /// The keeper who has the ball in their hands.
    pub holder: Option<FighterId>,
    /// Where the ball was before this tick's flight, and after it.
    pub flight: Option<(Vec3, Vec3)>,
    pub dice: Dice,
    pub events: Vec<Event>,
    /// This tick's hits, gathered before any is applied.
    pub blows: Vec<Blow>,
    /// Items that join the world at the end of the tick.
    pub new_items: Vec<Item>,
}

impl Play {
    pub fn new(seed: u64) -> Self {
        Self {
            phase: Phase::Live,
            ball: None,
            holder: None,
            flight: None,
            dice: Dice::new(seed, DICE_STREAM),
            events: Vec::with_capacity(64),
            blows: Vec::with_capacity(32),
            new_items: Vec::new(),
        }
    }

    /// Whether `team` may play the ball and hit rivals.
    #[inline]
    pub fn is_open_to(&self, team: Team) -> bool {
        match self.phase {
            Phase::Live => true,
            Phase::Taking(restart) => restart.team == team,
            _ => false,
        }
    }

    /// Sets the ball's velocity by a player's contact.
    pub fn send_ball(
        &mut self,
        ground: &Ground,
        player: FighterId,
        kind: TouchKind,
        attack: Option<Attack>,
        velocity: Vec3,
    ) {
        let Some(ball) = &mut self.ball else { return };
        let velocity = ground.flatten(velocity.truncate()).extend(velocity.z);
        let velocity = velocity.clamp_length_max(ground.physics.ball.max_speed);
        let BallState { position, velocity: before } = *ball;
        ball.velocity = velocity;
        self.events.push(Event::Touch { player, kind, attack, position, before, velocity });
    }

    /// Takes the ball out of `fighter`'s hands, if it is there.
    pub fn let_go(&mut self, ground: &Ground, fighter: &mut Fighter) {
        if self.holder.take_if(|holder| *holder == fighter.view.id).is_some() {
            fighter.hands_ready_in = ground.ticks(HANDS_OFF);
            if fighter.view.action == Action::Holding {
                fighter.free();
            }
        }
    }
}

/// Picks one of several claims made in the same tick, each with the same chance.
pub struct Lottery<T> {
    claims: usize,
    pub winner: Option<T>,
}

impl<T> Lottery<T> {
    pub fn new() -> Self {
        Self { claims: 0, winner: None }
    }

    pub fn enter(&mut self, dice: &mut Dice, claim: T) {
        self.claims += 1;
        if self.claims == 1 || dice.below(self.claims) == 0 {
            self.winner = Some(claim);
        }
    }
}
