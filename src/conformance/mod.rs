//! A check, run inside a host game, that its [`Setup`] describes what really happens.
//!
//! Bots predict with the declared numbers, so a wrong one makes them miss. Show the check every
//! tick of a few minutes' play, then print its report.
//!
//! ```
//! use critterball::conformance::Conformance;
//! use critterball::math::vec3;
//! use critterball::model::{Arena, BallState, Body, Kit, Observation, Setup};
//!
//! let kit = Kit::new("mole", Body::default(), Vec::new());
//! let setup = Setup::new(60, Arena::floor(30.0, 20.0), vec![kit]);
//! let mut check = Conformance::new(&setup)?;
//!
//! // The setup declares a gravity of 12, but this game's ball falls at 9.8.
//! let mut ball = BallState { position: vec3(5.0, 5.0, 9.0), velocity: vec3(4.0, 0.0, 0.0) };
//! for tick in 0..60 {
//!     check.watch(&Observation { tick, ball: Some(ball), ..Observation::default() });
//!     ball.velocity.z -= 9.8 / 60.0;
//!     ball.position += ball.velocity / 60.0;
//! }
//! assert!(check.report().to_string().contains("ball.gravity: declared 12.00 m/s², measured 9.80"));
//! # Ok::<(), critterball::model::SetupError>(())
//! ```

mod ball;
mod bodies;
mod gauges;
mod quantity;
mod report;
mod strikes;

pub use report::{Reading, Report, Verdict};

use crate::ai::Screen;
use crate::math::Tick;
use crate::model::{
    BallState, Buttons, FighterId, FighterView, Input, MAX_FIGHTERS, Observation, Phase, Setup,
    SetupError,
};
use crate::motion::Physics;
use gauges::Gauges;

/// Compares a game's play with its declarations.
#[derive(Clone, Debug)]
pub struct Conformance {
    setup: Setup,
    physics: Physics,
    screen: Screen,
    /// The last tick watched, if play was live.
    tick: Option<Tick>,
    ball: Option<BallState>,
    flight: ball::Flight,
    players: [Player; MAX_FIGHTERS],
    gauges: Gauges,
}

/// What is remembered of one player between ticks.
#[derive(Clone, Debug, Default)]
struct Player {
    view: Option<FighterView>,
    input: Option<Input>,
    held_before: Buttons,
    jump: bodies::Jump,
    swing: Option<strikes::Swing>,
}

/// One tick of live play, from the observation before it to the one after.
struct Step<'a> {
    setup: &'a Setup,
    physics: &'a Physics,
    ball_before: Option<BallState>,
    seen: &'a Observation<'a>,
}

/// One player's part in a [`Step`].
struct Turn {
    before: FighterView,
    after: FighterView,
    /// `None` if the host did not say.
    input: Option<Input>,
    pressed: Buttons,
}

impl Conformance {
    /// A check against `setup`.
    ///
    /// # Errors
    /// If [`Setup::validate`] refuses it.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        setup.validate()?;
        Ok(Self {
            physics: Physics::new(setup),
            setup: setup.clone(),
            screen: Screen::default(),
            tick: None,
            ball: None,
            flight: ball::Flight::default(),
            players: Default::default(),
            gauges: Gauges::default(),
        })
    }

    /// Notes the input that `who`, bot or person, gives for the coming tick.
    pub fn press(&mut self, who: FighterId, input: Input) {
        if let Some(player) = self.players.get_mut(who.index()) {
            player.input = Some(input);
        }
    }

    /// Measures the tick that led to `seen`. Strikes and touches are measured from its
    /// [`Event::Touch`](crate::model::Event::Touch)es.
    pub fn watch(&mut self, seen: &Observation) {
        let Self { setup, physics, screen, gauges, .. } = self;
        let seen = &screen.pass(setup, seen);
        let live = seen.phase == Phase::Live;
        let follows = live && self.tick.is_some_and(|tick| tick.wrapping_add(1) == seen.tick);
        let step = Step { setup, physics, ball_before: self.ball, seen };
        if follows {
            self.flight.measure(&step, gauges);
        }
        for (id, player) in (0..).map(FighterId).zip(&mut self.players) {
            let (view, input) = (seen.fighter(id).copied(), player.input.take());
            let held = input.unwrap_or_default().held;
            match player.view.zip(view).filter(|(before, after)| follows && before.kit == after.kit)
            {
                Some((before, after)) => {
                    let turn = Turn { before, after, input, pressed: held - player.held_before };
                    bodies::measure(&step, &turn, &mut player.jump, gauges);
                    strikes::measure(&step, &turn, &mut player.swing, gauges);
                }
                None => *player = Player::default(),
            }
            (player.view, player.held_before) = (view, held);
        }
        (self.tick, self.ball) = (live.then_some(seen.tick), seen.ball);
    }

    /// What has been measured so far.
    pub fn report(&self) -> Report {
        let readings = quantity::all(&self.setup).map(|what| self.gauges.read(what, &self.setup));
        Report { readings: readings.collect() }
    }
}
