//! Seeing attacks coming, guarding, dodging and getting up.
//!
//! Most wind-ups are over before anyone could react to them. So, like a person, a bot mostly
//! answers the approach of a rival whom it has had time to notice.

use super::footwork::stride;
use super::turn::{Turn, line_to, rivals};
use crate::ai::context::Context;
use crate::explain::Note;
use crate::math::{Metres, Seconds, Speed, Tick, Vec2};
use crate::model::{Action, Attack, Buttons, FighterId, FighterView, Input, WeaponKind};

/// Rivals within this distance are watched.
const WATCHED: Metres = 5.5;
/// A rival who comes on at this speed is about to strike from this distance.
const CHARGING: Speed = 2.5;
const STRIKING_DISTANCE: Metres = 1.7;
/// How far ahead of that moment a bot expects the strike.
const FORESIGHT: Seconds = 0.25;
/// Answering what was expected takes this share of the reaction time.
const EXPECTED: f32 = 0.3;
const BETWEEN_ANSWERS: Seconds = 0.7;
/// A dodge begun this long before a projectile arrives lets it through.
const DODGE_LEAD: Seconds = 0.18;
const MELEE: Metres = 3.2;

/// What a bot decides to do about a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Guard,
    Dodge,
    StrikeFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Danger {
    Charge,
    Strike,
    Projectile,
}

/// Something that the bot will answer, if it is still free to, when it has taken it in.
#[derive(Clone, Copy, Debug)]
struct Threat {
    rival: FighterId,
    danger: Danger,
    at: Tick,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Defence {
    /// The nearest dangerous rival, and the tick from which the bot is ready for them.
    watched: Option<(FighterId, Tick)>,
    threat: Option<Threat>,
    /// Whom it guards against, and until when.
    guard: Option<(FighterId, Tick)>,
    /// How it is helpless, and whether it has decided to cut that short.
    helpless: Option<(Action, bool)>,
}

impl Defence {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.watched.is_none()
            && self.threat.is_none()
            && self.guard.is_none()
            && self.helpless.is_none()
    }

    /// Picks out the nearest rival who `matters` and could attack.
    pub fn look_round(&mut self, turn: &Turn, matters: impl Fn(FighterId) -> bool) {
        let cx = turn.cx;
        let able = rivals(cx).filter(|rival| matters(rival.id) && !rival.action.is_helpless());
        let distances =
            able.map(|rival| (rival.position.distance_squared(cx.me.position), rival.id));
        let nearest = distances
            .filter(|&(squared, _)| squared < WATCHED * WATCHED)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        self.watched = nearest.map(|(_, rival)| match self.watched {
            Some(watched) if watched.0 == rival => watched,
            _ => (rival, turn.after(cx.profile.skill.reaction_s)),
        });
    }

    pub fn stand_down(&mut self) {
        (self.watched, self.threat, self.guard) = (None, None, None);
    }

    pub fn lower_guard(&mut self) {
        self.guard = None;
    }

    /// Expects `rival` to keep attacking.
    pub fn expect_more(&mut self, turn: &Turn, rival: FighterId) {
        self.threat = Some(Threat { rival, danger: Danger::Strike, at: turn.cx.seen.tick });
    }

    /// Sees `rival` begin an attack, and means to answer if it is aimed here and slow enough.
    pub fn notice(&mut self, turn: &Turn, rival: &FighterView, attack: Attack) {
        let cx = turn.cx;
        let (towards, distance) = line_to(cx, rival);
        let (spec, shot) = match attack {
            Attack::Move(id) => (&cx.briefing.kit(rival.kit).moves[id.index()], None),
            Attack::Weapon(id) => {
                let weapon = &cx.briefing.setup.weapons[id.index()];
                (&weapon.attack, (weapon.kind != WeaponKind::Swung).then_some(weapon.shot))
            }
        };
        let aimed = rival.facing.dot(towards) < 0.0
            && rival.facing.perp_dot(towards).abs() * distance < spec.hitbox.half_width + 1.0;
        let arrives =
            spec.startup as f32 * cx.dt() + shot.map_or(0.0, |shot| distance / shot.speed);
        let reaction = cx.profile.skill.reaction_s;
        if aimed && distance < shot.map_or(MELEE, |shot| shot.range()) && reaction <= arrives {
            let danger = if shot.is_some() { Danger::Projectile } else { Danger::Strike };
            self.threat = Some(Threat {
                rival: rival.id,
                danger,
                at: turn.after(reaction.max(arrives - DODGE_LEAD)),
            });
        }
    }

    /// The answer to a threat that has just fallen due. A guard is raised here.
    pub fn answer<'a>(&mut self, turn: &mut Turn<'_, 'a>) -> Option<(Answer, &'a FighterView)> {
        let cx = turn.cx;
        self.foresee_charge(turn);
        let threat = self.threat.take_if(|threat| turn.is_past(threat.at))?;
        let able = matches!(cx.me.action, Action::Free | Action::Block)
            && cx.me.grounded
            && !cx.me.protected;
        let rival = cx.seen.fighter(threat.rival).filter(|_| able && self.guard.is_none())?;
        let answer = choose(turn, threat.danger)?;
        if answer == Answer::Guard {
            self.guard = Some((rival.id, turn.after(cx.profile.defence.block_hold_s)));
        }
        Some((answer, rival))
    }

    fn foresee_charge(&mut self, turn: &Turn) {
        let cx = turn.cx;
        let Some((id, _)) =
            self.watched.filter(|&(_, ready)| turn.is_past(ready) && self.threat.is_none())
        else {
            return;
        };
        let Some(rival) = cx.seen.fighter(id) else { return };
        let (towards, distance) = line_to(cx, rival);
        let closing = (cx.me.velocity - rival.velocity).truncate().dot(towards);
        if -rival.velocity.truncate().dot(towards) > CHARGING
            && !rival.action.is_helpless()
            && distance - closing * FORESIGHT < STRIKING_DISTANCE
        {
            let at = turn.after(cx.profile.skill.reaction_s * EXPECTED);
            self.threat = Some(Threat { rival: id, danger: Danger::Charge, at });
            self.watched = Some((id, turn.after(BETWEEN_ANSWERS)));
        }
    }

    /// The input that holds the guard, while it is up.
    pub fn hold_guard(&mut self, turn: &Turn) -> Option<Input> {
        self.guard.take_if(|&mut (_, until)| turn.is_past(until));
        let (rival, _) = self.guard?;
        let mut input = Input { held: Buttons::BLOCK, ..Input::default() };
        input.set_aim(
            turn.cx.seen.fighter(rival).map_or(Vec2::ZERO, |rival| line_to(turn.cx, rival).0),
        );
        Some(input)
    }

    /// The input for a tick on which the bot is helpless.
    pub fn recover(&mut self, turn: &mut Turn) -> Input {
        let me = turn.cx.me;
        (self.guard, self.threat) = (None, None);
        let hurries = match (self.helpless, me.action) {
            (Some((action, hurries)), _) if action == me.action => hurries,
            (_, Action::Launched) => roll!(turn, defence.air_recover_chance),
            (_, Action::Floored) => roll!(turn, defence.quick_rise_chance),
            _ => false,
        };
        self.helpless = Some((me.action, hurries));
        let noticed = me.action_age >= turn.cx.ticks(turn.cx.profile.skill.reaction_s);
        Input {
            held: if hurries && noticed { Buttons::JUMP } else { Buttons::empty() },
            ..Input::default()
        }
    }

    /// The helpless state that the bot has just come out of.
    pub fn regained_control(&mut self) -> Option<Action> {
        self.helpless.take().map(|(action, _)| action)
    }
}

/// One roll between the answers that fit, so that none masks another.
fn choose(turn: &mut Turn, danger: Danger) -> Option<Answer> {
    let (profile, me) = (turn.cx.profile, turn.cx.me);
    let dodge = match danger {
        Danger::Projectile => {
            ("defence.projectile_dodge_chance", profile.defence.projectile_dodge_chance)
        }
        _ => ("defence.dodge_chance", profile.defence.dodge_chance),
    };
    let options = [
        (Answer::Guard, ("defence.block_chance", profile.defence.block_chance), true),
        (Answer::Dodge, dodge, me.dodge_ready_in == 0),
        (
            Answer::StrikeFirst,
            ("strikes.stop_hit_chance", profile.strikes.stop_hit_chance),
            danger == Danger::Charge,
        ),
    ];
    let fitting = options.into_iter().filter(|&(.., fits)| fits);
    let total: f32 = fitting.clone().map(|(_, (_, chance), _)| chance).sum();
    let (mut roll, mut chosen) = (turn.dice.unit() * total.max(1.0), None);
    for (answer, (parameter, chance), _) in fitting {
        let yes = (0.0..chance).contains(&roll);
        turn.notes.note(me.id, || Note::Rolled { parameter, chance, yes });
        (roll, chosen) = (roll - chance, chosen.or(yes.then_some(answer)));
    }
    chosen
}

/// Rolls out of `rival`'s line, or through them where there is no depth.
pub(super) fn dodge(cx: &Context, rival: &FighterView) -> Input {
    let (towards, _) = line_to(cx, rival);
    let roomier =
        towards.perp() * towards.perp().dot(cx.field.pitch.centre() - cx.me.spot()).signum();
    stride(if cx.field.is_side_view() { towards } else { roomier }, Buttons::DODGE)
}
