use super::*;
use crate::game::party::MAX_PEOPLE;
use crate::model::Sport;

fn menu() -> Menu {
    Menu::new(Settings::default(), Catalogue::load(None).0)
}

/// Taps keys, or with a digit in front a pad's buttons, and gives the effects that are not sounds.
fn press(menu: &mut Menu, names: &str) -> Vec<Effect> {
    for name in names.split_whitespace() {
        let (source, name) = match name.split_once(':') {
            Some((pad, button)) => (Source::Pad(pad.parse().unwrap()), button),
            None => (Source::Keyboard, name),
        };
        menu.handle(&DeviceEvent::Down(source, name.to_owned()));
        menu.handle(&DeviceEvent::Up(source, name.to_owned()));
    }
    let effects = menu.take_effects().into_iter();
    effects.filter(|effect| !matches!(effect, Effect::Stepped(_))).collect()
}

fn go_to(menu: &mut Menu, item: Item) {
    assert!(menu.items().contains(&item), "{item:?} is not on {:?}", menu.page());
    while menu.selected() != Some(item) {
        press(menu, "Down");
    }
}

fn playing(presses: &str) -> Menu {
    let mut menu = menu();
    assert_eq!(press(&mut menu, presses), [Effect::KickOff]);
    menu.match_began(PerTeam::from_fn(|team| menu.size(team)));
    menu
}

fn devices(menu: &Menu) -> Vec<Option<Device>> {
    menu.party.people().iter().map(|person| person.device).collect()
}

#[test]
fn three_presses_of_one_button_lead_from_launch_to_kick_off() {
    for button in ["Enter", "Space", "F", "K", "0:South", "5:Start"] {
        let mut menu = menu();
        assert_eq!(press(&mut menu, &[button; 3].join(" ")), [Effect::KickOff], "{button}");
        assert_eq!(menu.request().fixture().unwrap().start(1).people().len(), 1);
    }
}

#[test]
fn eight_people_join_and_a_ninth_does_not() {
    let mut menu = menu();
    press(&mut menu, "Space Enter 0:South 1:South 2:South 3:South 4:South 5:South 6:South");
    assert_eq!(menu.party.people().len(), MAX_PEOPLE);
    press(&mut menu, "1:East 6:South");
    assert_eq!(menu.party.holder(Device::Pad(6)).unwrap().seat, 3, "the freed seat");
    assert_eq!(menu.size(Team::Home), MAX_PEOPLE, "the team grows to hold them");
}

#[test]
fn three_people_meet_seven_bots_on_the_terms_that_they_chose() {
    let mut menu = menu();
    press(&mut menu, "Space D S Enter 0:South Space Enter");
    assert_eq!(menu.page(), Some(Page::Lobby), "one of them is still choosing");
    press(&mut menu, "0:South");
    for (item, value) in [
        (Item::Sport, "Basketball"),
        (Item::Size(Team::Away), "3"),
        (Item::Size(Team::Home), "7"),
        (Item::Minutes, "5 min"),
        (Item::ScoreLimit, "First to 7"),
        (Item::FriendlyFire, "On"),
    ] {
        go_to(&mut menu, item);
        let reached = (0..12).any(|_| {
            press(&mut menu, "Right");
            menu.value(item).unwrap() == value
        });
        assert!(reached, "{item:?} never offers {value}");
    }
    let game = menu.request().fixture().unwrap().start(1);
    let (plan, rules) = (game.plan(), game.plan().rules);
    assert_eq!((plan.size(Team::Home), plan.size(Team::Away), game.people().len()), (7, 3, 3));
    assert_eq!(game.setup().arena.sport(), Sport::Basketball);
    assert_eq!((rules.live_ticks, rules.score_limit), (5 * 3600, Some(7)));
    assert!(rules.friendly_fire && rules.golden_goal);
    assert_eq!(game.setup().kits[game.players()[7].kit.index()].name, crate::cast::NAMES[1]);

    let mut next_evening = Menu::new(menu.settings.clone(), menu.catalogue.clone());
    press(&mut next_evening, "Space Enter 0:South");
    assert_eq!(next_evening.request(), menu.request());
}

#[test]
fn every_choice_on_the_set_up_page_makes_a_match() {
    let mut menu = menu();
    press(&mut menu, "Enter Enter");
    for item in menu.items().into_iter().skip(1) {
        go_to(&mut menu, item);
        let first = menu.value(item);
        for turn in 1.. {
            press(&mut menu, "Left");
            menu.request().load().unwrap();
            assert!(turn < 50, "{item:?} never comes round");
            if menu.value(item) == first {
                break;
            }
        }
    }
}

#[test]
fn an_unplugged_pad_pauses_offers_a_bot_and_comes_back() {
    let mut menu = playing("0:South 1:South 0:South 1:South 0:South");
    menu.handle(&DeviceEvent::Unplugged(1));
    assert_eq!((menu.page(), menu.selected()), (Some(Page::Unplugged), Some(Item::SendInBots)));
    assert_eq!(devices(&menu), [Some(Device::Pad(0)), None]);
    press(&mut menu, "0:South");
    assert_eq!(menu.page(), Some(Page::Unplugged), "a button that was being mashed is no answer");
    menu.wait(1.0);
    press(&mut menu, "0:South");
    assert!(menu.page().is_none() && menu.party.people()[1].stood_in_for);
    menu.handle(&DeviceEvent::Plugged(1));
    assert!(menu.page().is_none() && !menu.party.people()[1].stood_in_for);

    menu.handle(&DeviceEvent::Unplugged(0));
    menu.handle(&DeviceEvent::Unplugged(1));
    menu.handle(&DeviceEvent::Plugged(1));
    assert_eq!(devices(&menu), [None, Some(Device::Pad(1))], "a pad finds its own person");
    menu.handle(&DeviceEvent::Plugged(7));
    assert_eq!((devices(&menu)[0], menu.page()), (Some(Device::Pad(7)), Some(Page::Pause)));
}

#[test]
fn a_friend_joins_a_running_match_on_a_side_with_room() {
    let mut menu = playing("Enter Enter Enter");
    menu.match_began(PerTeam { home: 1, away: 1 });
    press(&mut menu, "2:South 2:DPadLeft 2:South");
    assert_eq!((menu.page(), menu.party.count()), (None, PerTeam { home: 1, away: 1 }));
    press(&mut menu, "3:South");
    assert_eq!((menu.page(), menu.party.people().len()), (None, 2));
}

#[test]
fn a_series_runs_to_its_prize_on_one_button() {
    let mut menu = playing("Enter Enter Up Right Down Enter");
    for (winner, offer) in
        [(Team::Home, "Next match"), (Team::Away, "Next match"), (Team::Away, "Rematch")]
    {
        menu.match_ended(Some(winner));
        assert_eq!(menu.label(menu.selected().unwrap()), offer);
        assert_eq!(press(&mut menu, "K"), [], "a late strike does not skip the results");
        menu.wait(1.0);
        assert_eq!(press(&mut menu, "K"), [Effect::Rematch]);
    }
    assert_eq!(menu.series, Series::new(3));
}

#[test]
fn a_rebound_key_works_at_once_and_does_not_also_work_the_menu() {
    let mut menu = menu();
    press(&mut menu, "S S Space");
    go_to(&mut menu, Item::Bind(Control::Jump));
    press(&mut menu, "Enter 0:South F1 W");
    assert_eq!((menu.rebinding, menu.selected()), (None, Some(Item::Bind(Control::Jump))));
    press(&mut menu, "Space");
    assert_eq!(menu.selected(), Some(Item::Bind(Control::Pass)), "Space took over W's job");
}
