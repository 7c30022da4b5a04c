//! Hosts that roll back, and hosts whose observations are nonsense.

use critterball::ai::{Assist, Member, Pilot, TeamAi};
use critterball::conformance::Conformance;
use critterball::explain::Notes;
use critterball::math::{Dice, Vec2, Vec3, vec3};
use critterball::model::*;
use critterball::profile::Personality;
use critterball::runner::{Match, MatchRequest, Player};
use std::sync::Arc;

const LEVELS: [&str; 6] = ["park", "court", "quarry", "rooftop", "scaffold", "stadium"];

/// Home's bots for `game`, with either kind of perception.
fn onlookers(game: &Match, perception: &str) -> TeamAi {
    let setting = format!("tactics.perception={perception}").parse().unwrap();
    let personality = Arc::new(Personality::default().with(&[setting]));
    let member = |(id, player): (FighterId, &Player)| Member {
        id,
        kit: player.kit,
        pilot: if id.0 == 3 { Pilot::Person } else { Pilot::Bot(personality.clone()) },
    };
    let members: Vec<Member> = game.plan().side(Team::Home).map(member).collect();
    TeamAi::new(game.briefing().clone(), Team::Home, &members, 7).unwrap()
}

fn each_match(mut play: impl FnMut(Match, TeamAi)) {
    for level in LEVELS {
        let fixture = MatchRequest::new(level, 5).fixture().unwrap();
        for (seed, perception) in [(1, "full"), (2, "limited")] {
            let game = fixture.start(seed);
            let ai = onlookers(&game, perception);
            play(game, ai);
        }
    }
}

#[test]
fn a_clone_restores_the_bots_after_a_wrong_prediction() {
    each_match(|mut game, mut steady| {
        let (mut rolled_back, notes) = (steady.clone(), &mut Notes::default());
        for tick in 0..1500 {
            if tick % 25 == 0 {
                let (saved, mut guess) = (rolled_back.clone(), game.clone());
                for _ in 0..8 {
                    guess.step(&[], notes);
                    let ball = Some(BallState { position: vec3(9.0, 0.0, 2.0), velocity: Vec3::X });
                    rolled_back.tick(&Observation { ball, ..guess.observation() }, notes);
                }
                rolled_back = saved;
            }
            let seen = game.observation();
            assert_eq!(rolled_back.tick(&seen, notes), steady.tick(&seen, notes), "tick {tick}");
            game.step(&[], notes);
        }
    });
}

/// An observation that can be tampered with.
struct Frame {
    seen: Observation<'static>,
    fighters: Vec<FighterView>,
    items: Vec<ItemView>,
    events: Vec<Event>,
}

fn pick<T: Copy>(dice: &mut Dice, options: &[T]) -> T {
    options[dice.below(options.len())]
}

fn spoil(frame: &mut Frame, dice: &mut Dice) {
    let numbers = [f32::NAN, f32::INFINITY, -1e30, 9e5, -4e3, 300.0, -1.0, 0.0, 1e-30];
    let number = pick(dice, &numbers);
    let mut vector = vec3(dice.between(-5.0, 40.0), dice.between(-5.0, 30.0), dice.unit());
    vector[dice.below(3)] = number;
    let byte = pick(dice, &[0, 1, 2, 6, 9, 21, 22, 63, 64, 255]);
    let count = pick(dice, &[0, 1, 70_000, u32::MAX / 2, u32::MAX - 1, u32::MAX]);
    let (id, other) = (FighterId(byte), FighterId(dice.below(12) as u8));
    let (weapon, team) = (WeaponId(byte), pick(dice, &Team::BOTH));
    let attack = pick(dice, &[Attack::Move(MoveId(byte)), Attack::Weapon(weapon)]);
    let reasons = [RestartReason::Kickoff, RestartReason::ThrowIn, RestartReason::Corner];
    let restart = Restart { reason: pick(dice, &reasons), team, spot: vector, taker: Some(id) };
    let Frame { seen, fighters, items, events } = frame;
    let mut spare = FighterView::default();
    let index = dice.below(fighters.len());
    let victim = fighters.get_mut(index).unwrap_or(&mut spare);
    match dice.below(26) {
        0 => victim.id = id,
        1 => victim.kit = KitId(byte),
        2 => victim.team = team,
        3 => victim.position = vector,
        4 => victim.velocity = vector,
        5 => victim.facing = Vec2::splat(number),
        6 => {
            victim.action =
                pick(dice, &[Action::Strike(MoveId(byte)), Action::Weapon(weapon), Action::Holding])
        }
        7 => (victim.action_age, victim.busy_for) = (count, count),
        8 => {
            (victim.touch_ready_in, victim.dash_ready_in, victim.dodge_ready_in) =
                (count, count, count)
        }
        9 => (victim.hurt, victim.guard_wear) = (pick(dice, &numbers), number),
        10 => victim.weapon = Some(HeldWeapon { weapon, uses_left: byte }),
        11 => (victim.keeper, victim.calling, victim.knockouts) = (true, true, u16::MAX),
        12 => fighters.truncate(index),
        13 => fighters.extend_from_within(..index),
        14 => fighters.reverse(),
        15 => seen.ball = None,
        16 => seen.ball = Some(BallState { position: vector, velocity: Vec3::ZERO }),
        17 => seen.ball = seen.ball.map(|ball| BallState { velocity: vector, ..ball }),
        18 => seen.tick = pick(dice, &[count, seen.tick / 2, seen.tick.saturating_sub(1)]),
        19 => (seen.ticks_left, seen.score[team]) = (Some(count), count),
        20 => {
            seen.phase =
                pick(dice, &[Phase::Taking(restart), Phase::Stopped { restart, ticks_left: count }])
        }
        21 => {
            let states =
                [ItemState::Lying { uses_left: byte }, ItemState::Thrown(id), ItemState::Fired(id)];
            items.push(ItemView {
                weapon,
                position: vector,
                velocity: Vec3::X,
                state: pick(dice, &states),
            });
        }
        22 => {
            let (kind, attack) = (TouchKind::Strike, Some(attack));
            let (position, before, velocity) = (vector, vector, vector);
            events.push(Event::Touch { player: id, kind, attack, position, before, velocity });
        }
        23 => events.push(Event::Hit {
            player: other,
            victim: id,
            attack,
            blocked: false,
            damage: number,
        }),
        24 => events.extend([Event::Attack { player: id, attack }, Event::Restart(restart)]),
        _ => events.extend([
            Event::KnockOut { player: other, victim: id },
            Event::GuardBreak { player: id, victim: other },
            Event::PickUp { player: id, weapon, swapped: true },
            Event::Throw { player: id, weapon },
        ]),
    }
}

#[test]
fn nonsense_never_panics_and_every_bot_still_answers() {
    let mut round = 0;
    each_match(|mut game, mut ai| {
        let mut assist = Assist::new(game.briefing().clone(), FighterId(3));
        let mut check = Conformance::new(game.setup()).unwrap();
        for tick in 0..6000 {
            game.step(&[], &mut Notes::default());
            let real = game.observation();
            let mut frame = Frame {
                seen: Observation { fighters: &[], items: &[], events: &[], ..real },
                fighters: real.fighters.to_vec(),
                items: real.items.to_vec(),
                events: real.events.to_vec(),
            };
            // The same faults last long enough for every bot to think about them.
            let dice = &mut Dice::new(round, tick / 12);
            for _ in 0..dice.below(5) {
                spoil(&mut frame, dice);
            }
            let Frame { seen, fighters, items, events } = &frame;
            let seen = Observation { fighters, items, events, ..*seen };
            let outputs = ai.tick(&seen, &mut Notes::listening());
            assert_eq!(outputs.iter().map(|output| output.who.0).collect::<Vec<_>>(), [0, 1, 2, 4]);
            assist.complete(&seen, outputs[0].input);
            check.press(outputs[0].who, outputs[0].input);
            check.watch(&seen);
        }
        assert!(!check.report().readings.is_empty());
        round += 1;
    });
}
