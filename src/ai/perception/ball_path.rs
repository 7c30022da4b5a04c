use crate::ai::Briefing;
use crate::math::{Seconds, Speed, Tick, Ticks};
use crate::model::{BallState, Boundary, Team};

const HORIZON: Seconds = 2.5;
/// A ball this close to its prediction has not been disturbed.
const TOLERANCE: f32 = 0.02;

/// Where the ball goes if nobody touches it. It is kept until the ball leaves it.
#[derive(Clone, Debug)]
pub(crate) struct BallPath {
    /// One state a tick; those before `now` are past.
    states: Vec<BallState>,
    now: usize,
    tick: Tick,
    horizon: usize,
    fate: Option<Fate>,
    /// The tick on which it was last predicted afresh.
    pub made: Tick,
}

/// How a path ends, if it leaves play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// In the goal or hoop that this team defends.
    Beats(Team),
    Out,
}

impl BallPath {
    pub fn new(briefing: &Briefing) -> Self {
        let horizon = briefing.setup.ticks(HORIZON) as usize;
        let mut states = Vec::with_capacity(2 * horizon + 2);
        states.push(BallState::default());
        Self { states, now: 0, tick: 0, horizon, fate: None, made: 0 }
    }

    /// Moves on to `tick`. If the ball has left the path, predicts again and returns how much
    /// its velocity differs from what was expected. `twin` is a path that has just followed the
    /// same ball, and saves working the steps out twice.
    #[inline]
    pub fn follow(
        &mut self,
        briefing: &Briefing,
        tick: Tick,
        ball: BallState,
        twin: Option<&Self>,
    ) -> Option<Speed> {
        let elapsed = tick.wrapping_sub(self.tick) as usize;
        self.tick = tick;
        self.now = self.now.saturating_add(elapsed).min(self.states.len() - 1);
        let expected = self.states[self.now];
        let surprise = expected.velocity.distance_squared(ball.velocity);
        let disturbed =
            surprise + expected.position.distance_squared(ball.position) > TOLERANCE * TOLERANCE;
        if disturbed {
            self.pin(tick, ball);
        } else if self.now >= self.horizon {
            self.states.drain(..self.now);
            self.now = 0;
        }
        if self.fate.is_none() && self.ahead().len() <= self.horizon - self.horizon / 8 {
            let known = self.ahead().len();
            match twin.filter(|twin| {
                twin.tick == tick && twin.ahead().get(known - 1) == self.states.last()
            }) {
                Some(twin) => {
                    self.states.extend_from_slice(&twin.ahead()[known..]);
                    self.fate = twin.fate;
                }
                None => self.extend(briefing),
            }
        }
        disturbed.then(|| surprise.sqrt())
    }

    /// Makes the path a ball that stays where it is, as one in a keeper's hands does.
    pub fn pin(&mut self, tick: Tick, ball: BallState) {
        self.states.clear();
        self.states.push(ball);
        (self.now, self.tick, self.fate, self.made) = (0, tick, None, tick);
    }

    fn extend(&mut self, briefing: &Briefing) {
        let mut ball = self.states[self.states.len() - 1];
        while self.ahead().len() <= self.horizon && self.fate.is_none() {
            let left = self.horizon + 1 - self.ahead().len();
            let rolled = briefing.physics.free_roll(ball, left);
            if rolled.len() > 0 {
                self.states.extend(rolled);
                ball = self.states[self.states.len() - 1];
            } else {
                self.fate = step(briefing, &mut ball);
                self.states.push(ball);
            }
        }
    }

    /// The ball now and on each tick to come, up to the horizon or its fate. Never empty.
    #[inline]
    pub fn ahead(&self) -> &[BallState] {
        &self.states[self.now..]
    }

    /// The ball in `ticks`, or at the end of the path.
    #[inline]
    pub fn at(&self, ticks: Ticks) -> &BallState {
        &self.states[(self.now + ticks as usize).min(self.states.len() - 1)]
    }

    #[inline]
    pub fn fate(&self) -> Option<Fate> {
        self.fate
    }

    /// Flies a ball that does not exist yet for up to `seconds`, and says how and where it ends.
    pub fn rehearse(
        briefing: &Briefing,
        mut ball: BallState,
        seconds: Seconds,
    ) -> (Option<Fate>, BallState) {
        let fate = (0..briefing.setup.ticks(seconds)).find_map(|_| step(briefing, &mut ball));
        (fate, ball)
    }
}

#[inline(always)]
fn step(briefing: &Briefing, ball: &mut BallState) -> Option<Fate> {
    let arena = &briefing.setup.arena;
    let from = ball.position;
    briefing.physics.step_ball(ball);
    if briefing.physics.scenery.open_air.contains(from) {
        return None;
    }
    if let Some(target) = arena.targets.iter().find(|target| target.entered(from, ball.position)) {
        return Some(Fate::Beats(target.defended_by));
    }
    let out = arena.boundary == Boundary::Lines
        && !arena.pitch.grown(briefing.setup.ball.radius).contains(ball.position.truncate());
    out.then_some(Fate::Out)
}
