//! Following one strike with the next.

use super::strike::{self, Slip};
use super::turn::{Turn, line_to};
use crate::math::{Speed, Ticks};
use crate::model::{Action, AttackButton, Buttons, FighterId, FighterView, Input, MoveId, Stance};

/// A rival thrown up faster than this stays up long enough to be hit again.
const JUGGLE_SPEED: Speed = 7.0;

/// What the latest strike did to its victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Nothing,
    Stunned,
    Toppled,
    Launched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Undecided,
    Stop,
    /// This strike, once the current one is this old.
    Strike(MoveId, Ticks),
    /// Whichever follow-up first reaches the launched victim.
    Juggle,
}

/// The attacks that a bot is making on one rival without a pause.
#[derive(Clone, Copy, Debug)]
pub(super) struct StrikeString {
    pub victim: FighterId,
    pub outcome: Outcome,
    /// Whether the first press took effect.
    pub begun: bool,
    strikes: u8,
    next: Next,
    /// The latest press, whose aim is held until contact.
    input: Input,
}

impl StrikeString {
    pub fn new(victim: FighterId, input: Input) -> Self {
        Self {
            victim,
            outcome: Outcome::Nothing,
            begun: false,
            strikes: 1,
            next: Next::Undecided,
            input,
        }
    }

    /// Whether it ended with the bot meaning to hit its victim again in the air.
    pub fn wants_juggle(&self) -> bool {
        self.next == Next::Juggle
    }

    /// The current strike got through to `victim`.
    pub fn landed(&mut self, victim: &FighterView) {
        self.victim = victim.id;
        self.outcome = match victim.action {
            Action::Launched if victim.velocity.z > JUGGLE_SPEED => Outcome::Launched,
            Action::Launched | Action::Floored | Action::KnockedOut => Outcome::Toppled,
            _ => Outcome::Stunned,
        };
    }

    /// The input for a tick on which the bot is attacking.
    pub fn carry_on(&mut self, turn: &mut Turn) -> Input {
        self.begun = true;
        match self.follow_up(turn) {
            Some(input) => {
                *self = Self {
                    begun: true,
                    strikes: self.strikes.saturating_add(1),
                    ..Self::new(self.victim, input)
                };
                input
            }
            None => Input { held: Buttons::empty(), ..self.input },
        }
    }

    fn follow_up(&mut self, turn: &mut Turn) -> Option<Input> {
        let cx = turn.cx;
        let Action::Strike(current) = cx.me.action else { return None };
        let (spec, age) = (cx.strike(current), cx.me.action_age.saturating_add(1));
        let victim = cx.seen.fighter(self.victim).filter(|_| age >= spec.startup + spec.active)?;
        let allowed = |id: &MoveId| {
            cx.strikes.contains(*id) && (cx.strike(*id).stance == Stance::Air) != cx.me.grounded
        };
        let mut options = spec.cancels_into.iter().copied().filter(allowed);
        if self.next == Next::Undecided {
            self.next = self.decide(turn, options.clone(), age);
        }
        match self.next {
            Next::Juggle => options.find_map(|id| strike::attempt(cx, id, victim, Slip::default())),
            Next::Strike(id, at) if age >= at && !victim.protected => strike::safe_press(
                cx,
                cx.strike(id),
                cx.strike(id).button.flag(),
                line_to(cx, victim).0,
            ),
            _ => None,
        }
    }

    fn decide(
        &self,
        turn: &mut Turn,
        options: impl Iterator<Item = MoveId> + Clone,
        age: Ticks,
    ) -> Next {
        let cx = turn.cx;
        let goes_on = f32::from(self.strikes) < cx.profile.combos.combo_max_hits
            && match self.outcome {
                Outcome::Launched => {
                    return if roll!(turn, combos.juggle_chance) {
                        Next::Juggle
                    } else {
                        Next::Stop
                    };
                }
                Outcome::Toppled => false,
                _ if options.clone().next().is_none() => false,
                Outcome::Stunned => roll!(turn, combos.combo_continue_chance),
                Outcome::Nothing => {
                    roll!(turn, combos.combo_continue_chance)
                        && !roll!(turn, combos.combo_confirm_chance)
                }
            };
        if !goes_on {
            return Next::Stop;
        }
        let heavy = roll!(turn, combos.combo_ender_chance);
        let suited =
            options.clone().filter(|&id| (cx.strike(id).button != AttackButton::Light) == heavy);
        let choice =
            suited.clone().nth(turn.dice.below(suited.count())).or_else(|| options.clone().next());
        let late = cx.ticks(turn.dice.bell().abs() * cx.profile.skill.timing_error_s);
        choice.map_or(Next::Stop, |id| Next::Strike(id, age + late))
    }
}
