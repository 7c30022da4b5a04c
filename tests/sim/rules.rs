use crate::scene::{Scene, football, press, setup, teams, towards};
use critterball::math::{Aabb, Vec2, Vec3, vec2, vec3};
use critterball::model::{
    Arena, Boundary, Buttons, Event, Input, Phase, Platform, Restart, RestartReason, Team,
};
use critterball::sim::{Rules, Sim};

fn lined() -> Arena {
    Arena { boundary: Boundary::Lines, offside: true, ..football() }
}

fn next_restart(scene: &mut Scene, inputs: &[Input]) -> Restart {
    scene.until(inputs, |scene| scene.sim.observation().phase.restart().is_some());
    scene.sim.observation().phase.restart().unwrap()
}

fn score_for_home(scene: &mut Scene) {
    scene.send_ball(vec3(39.0, 12.0, 0.5), Vec3::X * 10.0);
    scene.until(&[], |scene| scene.sim.observation().phase == Phase::Scored(Team::Home));
}

#[test]
fn nobody_moves_during_the_three_second_countdown() {
    let sim = Sim::new(setup(football()), &teams(1, 1), Rules::default(), 1);
    let mut scene = Scene { sim, events: Vec::new() };
    let start = scene.fighter(0).position;
    let waited = scene.until(&[towards(Vec2::Y, Buttons::JUMP)], |scene| {
        scene.sim.observation().phase == Phase::Live
    });
    assert_eq!((waited, scene.fighter(0).position), (180, start));
    assert!(matches!(
        scene.events[..],
        [Event::Restart(Restart { reason: RestartReason::Kickoff, .. })]
    ));
}

#[test]
fn the_team_that_conceded_kicks_off_within_three_seconds_with_the_clock_stopped() {
    let mut scene = Scene::new(football(), &teams(2, 2), &[]);
    score_for_home(&mut scene);
    let clock = scene.sim.observation().ticks_left;
    assert!(scene.until(&[], |scene| scene.sim.observation().phase == Phase::Live) <= 180);
    assert_eq!(scene.sim.observation().ticks_left, clock);
    assert!(matches!(scene.events.last(), Some(Event::Restart(Restart { team: Team::Away, .. }))));
    assert!(scene.fighter(2).spot().distance(vec2(22.0, 12.0)) < 0.3);
    assert!(scene.fighter(0).spot().distance(vec2(12.0, 12.0)) < 0.3);
}

#[test]
fn kick_offs_are_roomy_clear_of_blocks_and_the_same_for_both_teams() {
    let mut arena = football();
    for x in [10.0, 26.0] {
        let bounds = Aabb::between(vec3(x, 5.0, 0.0), vec3(x + 4.0, 8.0, 4.0));
        arena.platforms.push(Platform { bounds, one_way: false });
    }
    let (blocks, setup) = (arena.platforms.clone(), setup(arena));
    let opened_by = |team| {
        let mut sims =
            (0..).map(|seed| Sim::new(setup.clone(), &teams(11, 11), Rules::default(), seed));
        sims.find(|sim| sim.observation().phase.restart().unwrap().team == team).unwrap()
    };
    let [ours, theirs] = Team::BOTH.map(opened_by);
    let (fighters, mirrored) = (ours.observation().fighters, theirs.observation().fighters);
    for (index, fighter) in fighters.iter().enumerate() {
        let (spot, twin) = (fighter.spot(), mirrored[(index + 11) % 22].spot());
        assert!(spot.distance(vec2(40.0 - twin.x, twin.y)) < 1.2, "{spot} {twin}");
        assert_eq!(spot.x < 20.0, fighter.team == Team::Home);
        assert!(blocks.iter().all(|block| !block.bounds.footprint().contains(spot)));
        assert!(fighters[..index].iter().all(|other| other.spot().distance(spot) > 1.9));
    }
}

#[test]
fn players_start_at_their_points_or_as_near_as_offside_allows() {
    let mut entrants = teams(2, 0);
    entrants[1].start = Some(vec3(30.0, 5.0, 0.0));
    for (arena, x) in [(football(), 30.0), (lined(), 19.7)] {
        let sim = Sim::new(setup(arena), &entrants, Rules::default(), 1);
        assert!(sim.observation().fighters[1].spot().distance(vec2(x, 5.0)) < 0.3);
    }
}

#[test]
fn the_whistle_goes_at_full_time_at_the_limit_or_after_a_golden_goal() {
    let short = Rules { live_ticks: 30, ..Rules::default() };
    let over = |scene: &Scene| scene.sim.observation().phase == Phase::Over;
    assert_eq!(Scene::ruled(football(), &[], &[], short).until(&[], over), 30);
    for rules in
        [Rules { golden_goal: true, ..short }, Rules { score_limit: Some(1), ..Rules::default() }]
    {
        let mut scene = Scene::ruled(football(), &[], &[], rules);
        scene.play(100, &[]);
        score_for_home(&mut scene);
        assert!(scene.until(&[], over) < 100);
        assert_eq!(scene.events.last(), Some(&Event::FinalWhistle));
    }
}

#[test]
fn a_ball_put_over_a_line_goes_to_the_other_team() {
    for (spot, direction, reason) in [
        (vec2(15.0, 3.0), -Vec2::Y, RestartReason::ThrowIn),
        (vec2(3.0, 4.0), -Vec2::X, RestartReason::Corner),
        (vec2(37.0, 4.0), Vec2::X, RestartReason::GoalKick),
    ] {
        let mut scene = Scene::new(lined(), &teams(1, 1), &[(spot - direction * 0.9).into()]);
        scene.rest_ball(spot.x, spot.y);
        let restart = next_restart(&mut scene, &[towards(direction, Buttons::TOUCH)]);
        assert_eq!((restart.reason, restart.team), (reason, Team::Away));
        assert!(lined().pitch.contains(restart.spot.truncate()));
        while scene.sim.observation().phase != Phase::Live {
            let rush = towards(
                (restart.spot - scene.fighter(0).position).truncate(),
                Buttons::RUN | Buttons::TOUCH,
            );
            scene.play(1, &[rush]);
        }
        assert!(scene.fighter(0).position.distance(restart.spot) > 3.9);
        assert!(scene.fighter(1).position.distance(restart.spot) < 1.1);
        assert_eq!(scene.touches().len(), 1);
    }
}

#[test]
fn offside_is_called_when_the_player_beyond_the_line_plays_the_pass() {
    for (receiver, called) in [(31.0, true), (29.0, false)] {
        let spots = [(21.0, 12.0), (receiver, 12.0), (30.0, 5.0), (39.0, 5.0)];
        let mut scene = Scene::new(lined(), &teams(2, 2), &spots);
        scene.rest_ball(21.9, 12.0);
        scene.until(&[press(Buttons::TOUCH); 2], |scene| scene.touches().len() >= 2);
        let restart =
            scene.sim.observation().phase.restart().map(|restart| (restart.reason, restart.team));
        assert_eq!(restart, called.then_some((RestartReason::Offside, Team::Away)));
    }
}

#[test]
fn a_ball_that_goes_nowhere_for_eight_seconds_is_restarted() {
    let mut scene = Scene::new(football(), &teams(1, 1), &[]);
    scene.rest_ball(1.0, 1.0);
    assert_eq!(next_restart(&mut scene, &[]).reason, RestartReason::Stuck);
    assert_eq!(scene.sim.observation().tick, 480);
}
