//! Things that players complain of in other games' bots.

use crate::{play_out, request};
use critterball::explain::{Note, Notes};
use critterball::math::{Dice, Vec3, vec3};
use critterball::model::{Action, Attack, Event, FighterId, Team};
use critterball::profile::{Param, Setting, params};
use critterball::runner::{Change, Match, MatchRequest};

fn setting(param: &Param, share: f32) -> Setting {
    format!("{}={}", param.key, param.at_share(share)).parse().unwrap()
}

#[test]
fn extreme_settings_never_break_a_match() {
    let mut dice = Dice::new(1, 0);
    let one_at_an_end = params().flat_map(|param| [0.0, 1.0].map(|end| vec![setting(param, end)]));
    let all_at_an_end = [0.0, 1.0].map(|end| params().map(|param| setting(param, end)).collect());
    let random = (0..20).map(|_| params().map(|param| setting(param, dice.unit())).collect());
    let profiles: Vec<Vec<Setting>> = one_at_an_end.chain(all_at_an_end).chain(random).collect();
    for level in ["ring", "scaffold", "quarry", "court"] {
        let mut request = MatchRequest::new(level, 3);
        request.rules.live_ticks = 12 * 60;
        let fixture = request.fixture().unwrap();
        for (seed, settings) in (0..).zip(&profiles) {
            let plan =
                fixture.plan().retrained(Team::Home, |personality| personality.with(settings));
            play_out(fixture.replanned(plan).unwrap().start(seed), |game| {
                let seen = game.observation();
                assert!(seen.tick < 3600, "the match should have ended: {level} {settings:?}");
                let positions = seen.fighters.iter().map(|fighter| fighter.position + fighter.hurt);
                assert!(
                    positions.chain(seen.ball.map(|ball| ball.position)).all(Vec3::is_finite),
                    "{level} {settings:?}"
                );
            });
        }
    }
}

/// The intents that player 0 settles on during the next half second.
fn next_intents(game: &mut Match) -> Vec<(&'static str, Option<Vec3>)> {
    let mut notes = Notes::listening();
    (0..30).for_each(|_| game.step(&[], &mut notes));
    let chosen = notes.drain().filter_map(|(who, note)| match note {
        Note::Chose { intent, target } if who == FighterId(0) => Some((intent, target)),
        _ => None,
    });
    chosen.collect()
}

/// A match at the moment when player 0 begins a strike.
fn mid_strike(level: &str, seed: u64) -> Match {
    let mut request = MatchRequest::new(level, 1);
    request.teams.away.size = 2;
    request.teams.home.settings =
        ["weapons.weapon_seek_range=0", "defence.retreat_health=0", "movement.loiter_chance=0"]
            .map(|text| text.parse().unwrap())
            .into();
    let mut game = request.fixture().unwrap().start(seed);
    while !matches!(game.observation().fighters[0].action, Action::Strike(_)) {
        assert!(!game.is_over());
        game.step(&[], &mut Notes::default());
    }
    game
}

#[test]
fn a_bot_whose_target_goes_mid_strike_finds_something_else_within_half_a_second() {
    for seed in 1..=10 {
        let mut game = mid_strike("ring", seed);
        let me = game.observation().fighters[0].position;
        let distance =
            |id: &u8| game.observation().fighters[usize::from(*id)].position.distance(me).to_bits();
        let near = [1, 2].into_iter().min_by_key(distance).unwrap();
        let mut alone = game.clone();

        game.apply(Change::KnockOut(FighterId(near))).unwrap();
        let target = next_intents(&mut game).last().unwrap().1.unwrap();
        assert!(target.distance(game.observation().fighters[usize::from(3 - near)].position) < 2.0);

        [1, 2].into_iter().for_each(|id| alone.apply(Change::KnockOut(FighterId(id))).unwrap());
        assert_eq!(next_intents(&mut alone).last().unwrap().0, "take the centre");

        let mut game = mid_strike("park", seed);
        game.apply(Change::RemoveBall).unwrap();
        let (intent, target) = *next_intents(&mut game).last().unwrap();
        assert!(
            target.is_some() && ["attack", "keep distance", "step back"].contains(&intent),
            "{intent}"
        );
    }
}

#[test]
fn a_cornered_person_is_never_stun_locked_by_eleven_bots() {
    let mut request = request("ring", 11, "balanced", "hothead+champion");
    (request.teams.home.size, request.teams.home.people, request.rules.live_ticks) =
        (1, 1, 60 * 60);
    let aggression = [
        "targeting.gang_up_limit=4",
        "strikes.strike_rest_s=0",
        "strikes.ground_strike_chance=1",
        "combos.combo_max_hits=6",
        "combos.juggle_chance=1",
    ];
    request.teams.away.settings = aggression.map(|text| text.parse().unwrap()).into();
    let mut game = request.fixture().unwrap().start(1);
    let corner = game.setup().arena.pitch.min;
    // A spell runs from the first hit until half a second of unbroken control.
    let (mut spell, mut in_control, mut longest) = (0, 30, 0);
    while !game.is_over() {
        game.step(&[], &mut Notes::default());
        if game.observation().fighters[0].action.is_helpless() {
            spell = if in_control >= 30 { 1 } else { spell + in_control + 1 };
            (in_control, longest) = (0, longest.max(spell));
        } else {
            in_control += 1;
            let position = vec3(corner.x + 0.5, corner.y + 0.5, 0.0);
            game.apply(Change::PlaceFighter { who: FighterId(0), position, velocity: Vec3::ZERO })
                .unwrap();
        }
    }
    assert!((60..=120).contains(&longest), "{longest}");
}

#[test]
fn every_strike_that_a_role_may_use_appears_and_no_other() {
    for level in ["ring", "park", "court"] {
        let fixture = MatchRequest::new(level, 6).fixture().unwrap();
        let first = fixture.start(1);
        let (setup, sport) = (first.setup(), first.setup().arena.sport());
        let user = |id: usize| (first.players()[id].kit, first.places()[id].role);
        let permitted = |id: usize| {
            let (kit, role) = user(id);
            let set = &first.players()[id].personality.profile(sport, role).strike_set;
            setup.kits[kit.index()]
                .moves
                .iter()
                .filter(|spec| set.permits(spec))
                .map(move |spec| (kit, role, spec.name.as_str()))
        };
        let allowed: Vec<_> = (0..12).flat_map(permitted).collect();
        let mut unseen: Vec<_> =
            (0..12).filter(|&id| !first.places()[id].keeper).flat_map(permitted).collect();
        for seed in 1..=50 {
            play_out(fixture.start(seed), |game| {
                for event in game.observation().events {
                    let Event::Attack { player, attack: Attack::Move(id) } = *event else {
                        continue;
                    };
                    let (kit, role) = user(player.index());
                    let used = (kit, role, setup.kits[kit.index()].moves[id.index()].name.as_str());
                    assert!(allowed.contains(&used), "{level}: {used:?} is forbidden");
                    unseen.retain(|&strike| strike != used);
                }
            });
            if unseen.is_empty() {
                break;
            }
        }
        assert_eq!(unseen, [], "{level}");
    }
}
