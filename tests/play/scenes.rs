//! Awkward places for the ball.

use critterball::analysis::{Scene, Tally};
use critterball::explain::Notes;
use critterball::math::{Dice, Seconds, Vec2, Vec3, vec2, vec3};
use critterball::model::{Arena, Event, FighterId, Mouth, Team, View};
use critterball::runner::{Change, Fixture, Match, MatchRequest};

fn fixture(level: &str, home: usize, away: usize) -> Fixture {
    let mut request = MatchRequest::new(level, home);
    request.teams.away.size = away;
    request.teams.home.settings.push("tactics.set_plays=false".parse().unwrap());
    request.fixture().unwrap()
}

/// A live match with the ball at rest at `ball`, and each player on the floor at `spot`.
fn scene(fixture: &Fixture, seed: u64, ball: Vec3, mut spot: impl FnMut() -> Vec2) -> Match {
    let mut game = fixture.start(seed);
    let velocity = Vec3::ZERO;
    game.apply(Change::GoLive).unwrap();
    game.apply(Change::PlaceBall { position: ball, velocity }).unwrap();
    for who in (0..game.players().len() as u8).map(FighterId) {
        let spot = spot();
        let floor = game.briefing().physics().scenery.floor_under(spot.extend(2.6));
        game.apply(Change::PlaceFighter { who, position: spot.extend(floor), velocity }).unwrap();
    }
    game
}

/// Plays on until `done`, for at most `seconds`.
fn reaches(game: &mut Match, seconds: Seconds, done: impl Fn(&Match) -> bool) -> bool {
    (0..game.setup().ticks(seconds)).any(|_| {
        game.step(&[], &mut Notes::default());
        done(game)
    })
}

/// Each corner, each face of each block, and the rims, backboards and goal roofs.
fn pinned_places(arena: &Arena, radius: f32) -> Vec<Vec3> {
    let depth = if arena.view == View::Side { 0.0 } else { 1.0 };
    let (min, max) = (arena.pitch.min + radius, arena.pitch.max - radius);
    let corners = [min, max, vec2(min.x, max.y), vec2(max.x, min.y)];
    let mut places: Vec<_> = corners.map(|corner| corner.extend(radius)).into();
    for block in arena.platforms.iter().filter(|one| !one.one_way && one.bounds.min.z < radius) {
        let (min, max) = (block.bounds.min, block.bounds.max);
        places.extend(
            [min.x - radius, max.x + radius].map(|x| vec3(x, (min.y + max.y) / 2.0, radius)),
        );
    }
    for target in &arena.targets {
        let outwards = -arena.forwards(target.defended_by);
        match target.mouth {
            Mouth::Goal(goal) if arena.pitch.contains(vec2(goal.back, arena.pitch.centre().y)) => {
                let x = (goal.line + goal.back) / 2.0;
                places.push(vec3(x, goal.posts.middle(), goal.heights.max + 0.1 + radius));
            }
            Mouth::Goal(_) => {}
            Mouth::Hoop(hoop) => {
                let along = |metres: f32| hoop.centre + Vec3::X * (outwards * metres);
                places.push(along(-hoop.radius) + Vec3::Z * (radius + 0.03));
                places.push(along(hoop.radius + 0.25 + radius).with_z(radius));
            }
        }
    }
    places.into_iter().map(|place| place * vec3(1.0, depth, 1.0)).collect()
}

#[test]
fn a_pinned_ball_is_soon_worked_free() {
    let (mut starts, mut stuck) = (0, Vec::new());
    for level in ["park", "quarry", "court", "alley", "rooftop"] {
        for (home, away) in [(1, 0), (3, 3)] {
            let fixture = fixture(level, home, away);
            let setup = &fixture.plan().setup;
            let (arena, mut dice) = (&setup.arena, Dice::new(7, 0));
            let depth = if arena.view == View::Side { 0.0 } else { 1.0 };
            for (seed, place) in (0..).zip(pinned_places(arena, setup.ball.radius)) {
                let near = || {
                    let spot = place.truncate() + vec2(dice.bell(), dice.bell()) * 2.0;
                    arena.pitch.grown(-1.0).clamp(spot) * vec2(1.0, depth)
                };
                let mut game = scene(&fixture, seed, place, near);
                let clear =
                    |game: &Match| game.observation().ball.unwrap().position.distance(place) > 2.0;
                starts += 1;
                if !reaches(&mut game, 6.0, clear) {
                    stuck.push((level, home, place));
                }
            }
        }
    }
    assert!(starts > 60 && stuck.is_empty(), "{stuck:?}");
}

#[test]
fn a_player_on_the_wrong_side_of_the_ball_does_not_put_it_in() {
    for (level, rivals) in [("park", 0), ("park", 1), ("alley", 1)] {
        let fixture = fixture(level, 1, rivals);
        let arena = &fixture.plan().setup.arena;
        let depth = if arena.view == View::Side { 0.0 } else { 1.0 };
        let goal = arena.defended_by(Team::Home).unwrap().centre().truncate() * vec2(1.0, depth);
        let upfield = vec2(arena.forwards(Team::Home), depth);
        let own_goal = |&seed: &u64| {
            let mut dice = Dice::new(seed, 0);
            let ball = goal + vec2(dice.between(1.5, 8.0), dice.between(-3.0, 3.0)) * upfield;
            let beyond = || ball + vec2(dice.between(0.9, 4.0), dice.between(-0.6, 0.6)) * upfield;
            let mut game = scene(&fixture, seed, ball.extend(0.22), beyond);
            let mut tally = Tally::default();
            for _ in 0..240 {
                game.step(&[], &mut Notes::default());
                tally.observe(&Scene::of(&game));
                if game
                    .observation()
                    .events
                    .iter()
                    .any(|event| matches!(event, Event::Score { .. }))
                {
                    break;
                }
            }
            let scores = tally.figures(&Scene::of(&game)).scores;
            scores.iter().any(|scored| scored.own_goal && scored.team == Team::Away)
        };
        let own_goals: Vec<_> = (0..200).filter(own_goal).collect();
        assert!(own_goals.len() <= 1, "{level} with {rivals} rivals: seeds {own_goals:?}");
    }
}
