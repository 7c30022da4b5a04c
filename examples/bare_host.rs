//! The least that a game must do to use the bots: declare itself, show them each tick and obey
//! their pads. For brevity it moves things with `motion`; a real game uses its own physics.

use critterball::ai::{Briefing, Member, TeamAi};
use critterball::explain::Notes;
use critterball::math::{Span, Vec3, vec3};
use critterball::model::{
    Action, Arena, AttackButton, BallState, Body, Buttons, FighterId, FighterView, Kit, KitId,
    Launch, MoveSpec, Observation, PerTeam, Setup, SetupError, Team, View,
};
use critterball::motion::{BodyState, steer};

fn main() -> Result<(), SetupError> {
    println!("{:?}", play()?);
    Ok(())
}

/// A minute of one against one.
fn play() -> Result<PerTeam<u32>, SetupError> {
    // 1. Declare the game, once.
    let launch = Launch::forwards(Span::new(0.0, 0.3), Span::new(6.0, 20.0));
    let (body, kick) = (Body::default(), MoveSpec::new("kick", AttackButton::Light, launch));
    let kit = Kit::new("mole", body, vec![kick.clone()]);
    let arena = Arena::floor(30.0, 18.0).with_goals(6.0, 2.4);
    let briefing = Briefing::new(Setup::new(60, arena, vec![kit]))?;
    let (setup, physics) = (briefing.setup(), briefing.physics());

    // 2. Seat the bots.
    let (mut teams, mut players) = (Vec::new(), Vec::new());
    for (id, team, x) in [(FighterId(0), Team::Home, 11.0), (FighterId(1), Team::Away, 24.0)] {
        teams.push(TeamAi::new(briefing.clone(), team, &[Member::bot(id, KitId(0))], 1)?);
        players.push(FighterView::standing(id, team, KitId(0), vec3(x, 9.0, 0.0)));
    }
    let kick_off = BallState { position: vec3(15.0, 9.0, 1.0), velocity: Vec3::ZERO };
    let (mut ball, mut score) = (kick_off, PerTeam::default());

    for tick in 0..3600 {
        // 3. Show them the screen.
        let fighters = &players;
        let seen = Observation { tick, score, ball: Some(ball), fighters, ..Default::default() };
        let mut notes = Notes::default();
        let pads: Vec<_> = teams.iter_mut().flat_map(|ai| ai.tick(&seen, &mut notes)).collect();

        // 4. Treat their pads as you would a person's.
        let from = ball.position;
        physics.step_ball(&mut ball);
        for pad in pads {
            let (me, input) = (&mut players[pad.who.index()], pad.input);
            me.action_age += 1;
            me.busy_for = me.busy_for.saturating_sub(1);
            let mut state = BodyState::from(&*me);
            if me.action == Action::Free {
                me.facing = input.tilt().normalize_or(me.facing);
                let running = input.held.contains(Buttons::RUN);
                let speed = if running { body.run_speed } else { body.walk_speed };
                steer(&body, &mut state, input.tilt() * speed, physics.dt);
                if let Some(strike) = pad.starts {
                    (me.action, me.action_age) = (Action::Strike(strike), 0);
                    (me.busy_for, state.velocity) = (kick.duration() - 1, Vec3::ZERO);
                }
            } else if me.busy_for == 0 {
                me.action = Action::Free;
            } else if kick.is_active(me.action_age)
                && kick.hitbox.meets_ball(me.position, me.facing, ball.position, setup.ball.radius)
            {
                ball.velocity = launch.velocity(&ball, me.position, me.facing, &input, View::Arena);
            }
            physics.step_body(&body, &mut state, false);
            (me.position, me.velocity) = (state.position, state.velocity);
        }
        let goals = &setup.arena.targets;
        if let Some(goal) = goals.iter().find(|goal| goal.entered(from, ball.position)) {
            score[goal.defended_by.other()] += 1;
            ball = kick_off;
        }
    }
    Ok(score)
}

#[test]
fn the_bots_score() {
    let score = play().unwrap();
    assert!(score.home + score.away >= 2, "{score:?}");
}
