use super::*;
use crate::game::bench::Tuning;
use crate::game::catalogue::Catalogue;
use crate::game::controls::{Control, Device, Signal};
use crate::model::{Role, Sport, Team};
use crate::runner::{Change, Playback, Seat};
use std::fs;
use std::path::Path;

fn session(request: MatchRequest) -> Session {
    let loaded = request.load().unwrap();
    Session::requested(request, loaded, 4).unwrap()
}

fn play(session: &mut Session, party: &mut Party, ticks: u32) {
    (0..ticks).for_each(|_| session.step(party, &mut Notes::listening()));
}

/// Saves a file and gives the session one second to notice.
fn save(session: &mut Session, path: &Path, text: &str) -> Result<Vec<String>, LoadError> {
    fs::write(path, text).unwrap();
    (0..60).find_map(|_| session.follow_files(1.0 / 60.0)).expect("the save went unnoticed")
}

fn block_chance(session: &Session, who: usize) -> f32 {
    let personality = &session.game.players()[who].personality;
    personality.profile(Sport::Football, Role::Halfback).defence.block_chance
}

#[test]
fn a_watched_match_with_the_overlay_on_is_the_headless_match() {
    let request = MatchRequest::new("park", 3);
    let mut headless = request.fixture().unwrap().start(4);
    let (mut session, mut party) = (session(request), Party::default());
    session.seat(&party, &Catalogue::default()).unwrap();
    play(&mut session, &mut party, 1200);
    (0..1200).for_each(|_| headless.step(&[], &mut Notes::default()));
    assert_eq!(session.game.hash(), headless.hash());
}

#[test]
fn people_and_bots_swap_seats_mid_match_and_the_recording_still_reproduces() {
    let mut request = MatchRequest::new("park", 3);
    request.teams.home.people = 1;
    let (mut session, mut catalogue) = (session(request), Catalogue::load(None).0);
    let mut party = session.party(&mut catalogue);
    let mut seats_after = |party: &mut Party| {
        session.seat(party, &catalogue).unwrap();
        play(&mut session, party, 150);
        let people = session.game.players().iter().filter(|player| player.seat == Seat::Person);
        assert_eq!(people.count(), session.seats().iter().flatten().count());
        [0, 1, 2].map(|seat| session.seats()[seat].map(|who| who.0))
    };
    party.feel(Signal::Control(Device::RightKeys, Control::Right, true));
    assert_eq!(seats_after(&mut party), [Some(0), None, None]);
    party.join(Some(Device::Pad(0)), Team::Home, "frog".into());
    party.join(Some(Device::Pad(1)), Team::Home, "bear".into());
    assert_eq!(seats_after(&mut party), [Some(0), Some(1), Some(2)]);
    party.feel(Signal::Plugged(1, false));
    party.send_in_bots();
    party.leave(Device::Pad(0));
    assert_eq!(seats_after(&mut party), [Some(0), None, None]);
    party.feel(Signal::Plugged(1, true));
    assert_eq!(seats_after(&mut party), [Some(0), None, Some(2)], "back in the same player");
    party.people_mut()[0].team = Team::Away;
    assert_eq!(seats_after(&mut party), [Some(3), None, Some(2)]);

    let look = |who: usize| &session.game.plan().looks[session.game.players()[who].kit.index()];
    assert_eq!([look(3), look(2)], ["hare", "bear"]);
    let mut playback = Playback::verify(session.game.replay().unwrap()).unwrap();
    playback.seek(u32::MAX);
    assert_eq!(playback.game().hash(), session.game.hash());
}

#[test]
fn a_saved_profile_takes_effect_and_a_broken_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (path, parent) = (folder.path().join("wall.json"), folder.path().join("parent.json"));
    fs::write(&path, r#"{"defence": {"block_chance": 0.1}}"#).unwrap();
    let mut request = MatchRequest::new("park", 2);
    request.teams.home.profiles = vec![path.display().to_string()];
    let mut session = session(request);
    play(&mut session, &mut Party::default(), 400);

    save(&mut session, &path, r#"{"defence": {"block_chance": 0.95}}"#).unwrap();
    assert_eq!((block_chance(&session, 1), session.game.observation().tick), (0.95, 400));
    fs::write(&parent, r#"{"defence": {"blok_chance": 0.3}}"#).unwrap();
    let error = save(&mut session, &path, r#"{"extends": "parent.json"}"#).unwrap_err();
    assert!(error.to_string().contains("blok_chance"), "{error}");
    assert_eq!(block_chance(&session, 1), 0.95);
    save(&mut session, &parent, r#"{"defence": {"block_chance": 0.3}}"#).unwrap();
    assert_eq!(block_chance(&session, 1), 0.3);
}

#[test]
fn a_saved_level_or_character_changes_the_match_where_it_stands() {
    let folder = tempfile::tempdir().unwrap();
    let (map, animal) = (folder.path().join("pitch.tmx"), folder.path().join("animal.json"));
    let level = |point_x| {
        format!(
            r#"<map version="1.10" orientation="orthogonal" width="40" height="24" tilewidth="10" tileheight="10">
            <objectgroup id="1" name="sport">
            <object id="1" type="pitch" x="20" y="20" width="360" height="200"/>
            <object id="2" type="goal" x="5" y="95" width="15" height="50"/>
            <object id="3" type="goal" x="380" y="95" width="15" height="50">
            <properties><property name="team" value="away"/></properties></object>
            <object id="4" type="sport_point" x="{point_x}" y="120"><point/></object>
            </objectgroup></map>"#
        )
    };
    fs::write(&map, level(90)).unwrap();
    fs::write(&animal, crate::cast::source("hare").unwrap()).unwrap();
    let mut request = MatchRequest::new(&map.display().to_string(), 2);
    request.teams.home.characters = vec![animal.display().to_string()];
    let (mut session, mut party) = (session(request), Party::default());
    let score = PerTeam { home: 2, away: 1 };
    session.game.apply(Change::Scoreboard { score, ticks_left: 4000 }).unwrap();
    while session.game.observation().phase != crate::model::Phase::Live {
        play(&mut session, &mut party, 1);
    }
    let state = |session: &Session| {
        let seen = session.game.observation();
        (seen.ball, seen.phase, seen.score, seen.ticks_left)
    };
    let before = state(&session);

    assert!(save(&mut session, &map, "<map").is_err());
    save(&mut session, &map, &level(300)).unwrap();
    assert_eq!(session.game.places()[1].zone.unwrap().centre.x, 30.0);
    save(&mut session, &animal, crate::cast::source("bear").unwrap()).unwrap();
    assert_eq!(session.game.plan().looks[session.game.players()[0].kit.index()], "bear");
    assert_eq!(state(&session), before);
    play(&mut session, &mut party, 300);
    Playback::verify(session.game.replay().unwrap()).unwrap();
}

#[test]
fn a_slider_changes_one_team_survives_a_restart_and_can_be_undone() {
    let (mut session, mut tuning) = (session(MatchRequest::new("park", 2)), Tuning::default());
    let (player, usual) = (session.as_loaded()[0].clone(), block_chance(&session, 0));
    tuning.set(&player, "defence.block_chance=0.99".parse().unwrap());
    tuning.apply(&mut session, 1.0).unwrap();
    session.restart(true);
    tuning.reapply();
    tuning.apply(&mut session, 1.0).unwrap();
    assert_eq!([0, 1, 2].map(|who| block_chance(&session, who)), [0.99, 0.99, usual]);
    tuning.undo(&player, None);
    tuning.apply(&mut session, 1.0).unwrap();
    assert_eq!(block_chance(&session, 1), usual);
}

#[test]
fn a_saved_set_play_reaches_the_bots() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plays.json");
    let standard = include_str!("../../../assets/set_plays/standard.json");
    fs::write(&path, standard).unwrap();
    let mut request = MatchRequest::new("park", 2);
    request.teams.home.playbook = Some(path.display().to_string());
    let mut session = session(request);
    let plays =
        |session: &Session| session.game.players()[0].personality.playbook().names().count();

    assert!(save(&mut session, &path, "{").is_err() && plays(&session) > 0);
    save(&mut session, &path, r#"{"version": 1, "plays": []}"#).unwrap();
    assert_eq!(plays(&session), 0);
}

/// Moves a slider of the first bot, saves, and lets the match reload.
fn tune_and_save(session: &mut Session, setting: &str, folder: &Path) -> String {
    let (player, mut tuning) = (session.as_loaded()[0].clone(), Tuning::default());
    tuning.set(&player, setting.parse().unwrap());
    let news = tuning.save(session, &player, folder).unwrap();
    (0..60).find_map(|_| session.follow_files(1.0 / 60.0)).unwrap().unwrap();
    assert_eq!(tuning.changes(&player).count(), 0);
    news
}

#[test]
fn the_panel_saves_only_what_changed_and_says_what_still_beats_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wall.json");
    let typed =
        "{\r\n\t\"description\":  \"Стена\",\r\n\t\"defence\": {\"block_chance\":0.10}\r\n}";
    fs::write(&path, typed).unwrap();
    let mut request = MatchRequest::new("park", 2);
    request.teams.home.profiles = vec![format!("{}+casual", path.display())];
    request.teams.home.settings = vec!["tactics.lobs=true".parse().unwrap()];
    let mut session = session(request);

    tune_and_save(&mut session, "defence.block_chance=0.85", folder.path());
    assert_eq!(fs::read_to_string(&path).unwrap(), typed.replace("0.10", "0.85"));
    assert_eq!(block_chance(&session, 0), 0.85);
    let news = tune_and_save(&mut session, "tactics.lobs=false", folder.path());
    assert!(news.contains("override still sets tactics.lobs"), "{news}");
}

#[test]
fn a_tuned_built_in_profile_becomes_one_new_file_that_only_its_team_plays() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = session(MatchRequest::new("park", 2));
    let usual = block_chance(&session, 0);
    tune_and_save(&mut session, "defence.block_chance=0.97", folder.path());
    tune_and_save(&mut session, "defence.block_chance=0.98", folder.path());
    assert_eq!([1, 2].map(|who| block_chance(&session, who)), [0.98, usual]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
