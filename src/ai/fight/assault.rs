//! One approach, from the decision to attack until the first strike.

use super::arms::{self, Means};
use super::footwork::{self, Step};
use super::opening::Gap;
use super::strike::{self, Slip};
use super::target::is_out_of_action;
use super::turn::{Turn, line_to};
use crate::ai::context::Context;
use crate::ai::nav::Navigator;
use crate::math::{Metres, Seconds, Tick, Vec2};
use crate::model::{Action, Buttons, FighterView, Input, MoveId, Stance};

const LONGEST: Seconds = 4.0;
const FLANK_TIME: Seconds = 1.1;
const FLANK_RADIUS: Metres = 2.0;
/// With no depth to circle in, a flanker rolls through its target from this near.
const ROLL_THROUGH: Metres = 1.4;
const FEINT_TIME: Seconds = 0.3;
/// Feints and flanking begin this far out.
const MANOEUVRE: Metres = 3.6;
/// Strikes are weighed from this far out, and a runner who will not strike slows to a walk.
const NEAR: Metres = 3.2;
/// A bot this near with no strike to throw gives up.
const TOE_TO_TOE: Metres = 1.3;
/// A dash is wasted from nearer than this, and a jump aims to come down this far short.
const SHORTEST_DASH: Metres = 1.7;
const LANDING_GAP: Metres = 0.9;

pub(super) enum Progress {
    Closing(Input),
    /// The press, and the strike that it starts unless it uses a weapon.
    Attacks(Input, Option<MoveId>),
    Over,
}

/// A manoeuvre that is made once on the way in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Manoeuvre {
    None,
    Planned,
    Until(Tick),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pick {
    Undecided,
    Declined,
    Strike(MoveId),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Assault {
    pub until: Tick,
    /// The bot does not strike before this.
    pub holds_until: Tick,
    begun: Tick,
    means: Means,
    slip: Slip,
    runs: bool,
    dashes: bool,
    jumps: bool,
    /// Whether it opens with the strike that is hardest on a guard.
    breaks_guard: bool,
    feint: Manoeuvre,
    flank: Manoeuvre,
    /// By [`Stance`]: each is rolled for once, when the bot first nears the target in it.
    picks: [Pick; 4],
}

impl Manoeuvre {
    fn planned_if(yes: bool) -> Self {
        if yes { Self::Planned } else { Self::None }
    }

    /// Starts it if it is planned, and says whether it is under way.
    fn runs(&mut self, turn: &Turn, length: Seconds) -> bool {
        if *self == Self::Planned {
            *self = Self::Until(turn.after(length));
        }
        matches!(*self, Self::Until(end) if !turn.is_past(end))
    }
}

impl Assault {
    /// Rolls the manner of an approach. A bot that could use a weapon may still prefer its paws.
    pub fn plan(turn: &mut Turn, means: Means) -> Self {
        let unarmed = means == Means::Paws
            || (means == Means::Weapon && !roll!(turn, weapons.weapon_use_chance));
        Self {
            until: turn.after(LONGEST),
            holds_until: 0,
            begun: turn.cx.seen.tick,
            means: if unarmed { Means::Paws } else { means },
            slip: Slip::draw(turn),
            runs: roll!(turn, movement.run_chance),
            dashes: unarmed && roll!(turn, movement.dash_chance),
            jumps: unarmed && roll!(turn, movement.jump_in_chance),
            breaks_guard: false,
            feint: Manoeuvre::planned_if(roll!(turn, movement.feint_turn_chance)),
            flank: Manoeuvre::planned_if(unarmed && roll!(turn, movement.flank_chance)),
            picks: [Pick::Undecided; 4],
        }
    }

    /// Makes it a straight rush with the strike that is hardest on a guard.
    pub fn aim_at_guard(&mut self, cx: &Context) {
        if self.means == Means::Paws {
            (self.breaks_guard, self.jumps, self.flank) = (true, false, Manoeuvre::None);
            self.dashes = strike::ever_dashes_in(cx);
        }
    }

    pub fn press_on(
        &mut self,
        turn: &mut Turn,
        navigator: &mut Navigator,
        target: &FighterView,
        last: Option<MoveId>,
    ) -> Progress {
        let cx = turn.cx;
        if cx.me.action == Action::Dodge {
            return Progress::Closing(Input::default());
        }
        let (towards, distance) = line_to(cx, target);
        if distance < NEAR && is_out_of_action(target) && target.action != Action::Dodge {
            return Progress::Over;
        }
        let runs =
            self.runs && (distance > NEAR || self.picks[Stance::Run as usize] != Pick::Declined);
        let Step { mut input, direct } =
            footwork::travel(cx, navigator, cx.footing(target.position), runs);
        if !direct && distance > TOE_TO_TOE {
            return Progress::Closing(input);
        }
        if direct
            && cx.me.grounded
            && distance < MANOEUVRE
            && let Some(input) = self.manoeuvre(turn, target)
        {
            return Progress::Closing(input);
        }
        if !turn.is_past(self.holds_until) {
            return Progress::Closing(if distance < TOE_TO_TOE { Input::default() } else { input });
        }
        if self.means != Means::Paws {
            let patience = cx.seen.tick.saturating_sub(self.begun) as f32 * cx.dt();
            return arms::use_on(cx, self.means, target, self.slip, patience, input);
        }
        let stance = cx.me.stance(&cx.kit.body, input.held.contains(Buttons::RUN));
        if direct
            && cx.me.action == Action::Free
            && cx.me.grounded
            && let Some(button) = self.spring(cx, distance)
        {
            input.held |= button;
            return Progress::Closing(input);
        }
        if direct && stance == Stance::Air {
            input = come_down_on(cx, towards, distance);
        }
        // A bot that means to run in does not settle for a standing strike while it gathers speed.
        let gathering = stance == Stance::Stand && runs && distance > TOE_TO_TOE;
        if gathering || (distance > NEAR && stance != Stance::Dash) {
            return Progress::Closing(input);
        }
        match self.pick(turn, stance, last) {
            Some(id) => strike::attempt(cx, id, target, self.slip)
                .map_or(Progress::Closing(input), |press| Progress::Attacks(press, Some(id))),
            None if stance == Stance::Stand && distance <= TOE_TO_TOE && direct => Progress::Over,
            None => Progress::Closing(input),
        }
    }

    fn manoeuvre(&mut self, turn: &Turn, target: &FighterView) -> Option<Input> {
        let cx = turn.cx;
        if self.feint.runs(turn, FEINT_TIME) {
            return Some(footwork::back_away(cx, target));
        }
        let (towards, distance) = line_to(cx, target);
        if target.facing.dot(towards) > 0.4 {
            self.flank = Manoeuvre::None;
        }
        if !self.flank.runs(turn, FLANK_TIME) {
            return None;
        }
        if cx.field.is_side_view() {
            let rolls = distance < ROLL_THROUGH;
            let button = if rolls { Buttons::DODGE } else { Buttons::RUN };
            if rolls || cx.me.dodge_ready_in > 0 {
                self.flank = Manoeuvre::None;
            }
            return (cx.me.dodge_ready_in == 0).then(|| footwork::stride(towards, button));
        }
        let round = towards.perp() * -towards.perp().dot(target.facing).signum();
        let inwards = (distance - FLANK_RADIUS).clamp(-1.0, 1.0);
        Some(footwork::stride((round + towards * inwards).normalize_or(round), Buttons::RUN))
    }

    /// The dash or jump, if one is planned and would end at the target.
    fn spring(&mut self, cx: &Context, distance: Metres) -> Option<Buttons> {
        let body = &cx.kit.body;
        let dash_length = body.dash_speed * body.dash as f32 * cx.dt();
        let jump_length = body.walk_speed * 2.0 * body.jump_speed / body.gravity;
        if self.jumps && distance < jump_length + LANDING_GAP {
            (self.jumps, self.dashes) = (false, false);
            Some(Buttons::JUMP)
        } else if self.dashes
            && !self.jumps
            && cx.me.dash_ready_in == 0
            && (SHORTEST_DASH..dash_length + SHORTEST_DASH).contains(&distance)
        {
            self.dashes = false;
            Some(Buttons::DASH)
        } else {
            None
        }
    }

    fn pick(&mut self, turn: &mut Turn, stance: Stance, last: Option<MoveId>) -> Option<MoveId> {
        let pick = &mut self.picks[stance as usize];
        if *pick == Pick::Undecided {
            let strikes = match stance {
                Stance::Stand => roll!(turn, strikes.stance_strike_chance),
                Stance::Run => roll!(turn, strikes.run_strike_chance),
                Stance::Dash => roll!(turn, strikes.dash_strike_chance),
                Stance::Air => roll!(turn, strikes.air_strike_chance),
            };
            let strike = match (strikes, self.breaks_guard) {
                (false, _) => None,
                (true, false) => strike::pick(turn, stance, last),
                (true, true) => Gap::Guard.best(turn.cx, strike::openers(turn.cx, stance)),
            };
            *pick = strike.map_or(Pick::Declined, Pick::Strike);
        }
        if let Pick::Strike(id) = *pick { Some(id) } else { None }
    }
}

/// Steers a jump so that it ends just short of the target.
fn come_down_on(cx: &Context, towards: Vec2, distance: Metres) -> Input {
    let (me, body) = (cx.me, &cx.kit.body);
    let height = (me.position.z - cx.footing(me.position).z).max(0.0);
    let fall = (me.velocity.z
        + (me.velocity.z * me.velocity.z + 2.0 * body.gravity * height).sqrt())
        / body.gravity;
    let speed = (distance - LANDING_GAP).max(0.0) / fall.max(0.1);
    footwork::stride(towards * (speed / body.run_speed).min(1.0), Buttons::RUN)
}
