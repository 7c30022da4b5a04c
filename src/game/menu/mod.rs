//! The menus as a state machine: device events in, effects out. Nothing here needs a window.

mod item;
mod lobby;
mod request;
#[cfg(test)]
mod tests;

pub use item::Item;

use super::catalogue::{Catalogue, LevelEntry};
use super::controls::{
    Bindings, Command, Control, Device, DeviceEvent, Layout, Router, Signal, Source,
};
use super::party::Party;
use super::programme::Series;
use super::settings::Settings;
use crate::math::Seconds;
use crate::model::{MAX_TEAM, PerTeam, Team};

/// Pages that open by themselves are deaf for this long, as people are still mashing buttons.
const GRACE: Seconds = 0.8;

/// One screen of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Lobby,
    Setup,
    Options,
    Controls,
    Pause,
    Unplugged,
    Results,
}

/// What the menus ask of the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Play the planned match.
    KickOff,
    /// Play the same match again from the start.
    Restart,
    /// Play the same teams again, on a new seed.
    Rematch,
    /// Drop the match and let bots play behind the menus.
    Leave,
    /// Cut a goal replay short.
    Skip,
    OpenBench,
    SaveReplay,
    Quit,
    /// A menu took this step, which has a sound.
    Stepped(Command),
}

/// The open pages, and everything that they change.
#[derive(Debug)]
pub struct Menu {
    pub settings: Settings,
    pub catalogue: Catalogue,
    pub party: Party,
    pub series: Series,
    /// The layout that the controls page shows.
    pub layout: Layout,
    /// The control that the next key or button goes to.
    pub rebinding: Option<Control>,
    /// The layout last used in a menu, whose keys the prompts show.
    pub prompts: Layout,
    /// How long the page has been open.
    pub age: Seconds,
    /// Pages with their cursors, the open one last. There are none during play.
    stack: Vec<(Page, usize)>,
    /// The size of each team, while a match is on.
    places: Option<PerTeam<usize>>,
    router: Router,
    effects: Vec<Effect>,
}

impl Menu {
    /// The title page.
    pub fn new(mut settings: Settings, catalogue: Catalogue) -> Self {
        catalogue.mend(&mut settings.programme);
        Self {
            settings,
            catalogue,
            party: Party::default(),
            series: Series::new(1),
            layout: Layout::LeftKeys,
            rebinding: None,
            prompts: Layout::RightKeys,
            age: 0.0,
            stack: vec![(Page::Title, 0)],
            places: None,
            router: Router::default(),
            effects: Vec::new(),
        }
    }

    /// The open page, or `None` during play.
    pub fn page(&self) -> Option<Page> {
        self.stack.last().map(|&(page, _)| page)
    }

    /// The row under the cursor.
    pub fn selected(&self) -> Option<Item> {
        self.stack.last().and_then(|&(_, cursor)| self.items().get(cursor).copied())
    }

    /// Whether the page has only just opened by itself, and ignores presses.
    pub fn is_deaf(&self) -> bool {
        matches!(self.page(), Some(Page::Results | Page::Unplugged)) && self.age < GRACE
    }

    /// Whether a match is on, paused or not.
    pub fn in_match(&self) -> bool {
        self.places.is_some()
    }

    /// The planned level.
    pub fn level(&self) -> &LevelEntry {
        self.catalogue.level(&self.settings.programme.level)
    }

    /// The planned size of `team`, which always has room for its people.
    pub fn size(&self, team: Team) -> usize {
        let planned = self.settings.programme.side(team, self.party.ours()).size;
        planned.max(self.party.count()[team]).clamp(1, MAX_TEAM)
    }

    /// Hands over what the menus have asked for since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// A match has begun with teams of these sizes.
    pub fn match_began(&mut self, places: PerTeam<usize>) {
        self.places = Some(places);
        self.resume();
    }

    /// The match is over.
    pub fn match_ended(&mut self, winner: Option<Team>) {
        if let Some(team) = winner {
            self.series.wins[team] += 1;
        }
        self.stack.clear();
        self.open(Page::Results);
    }

    /// Lets `elapsed` seconds pass.
    pub fn wait(&mut self, elapsed: Seconds) {
        self.age += elapsed;
        if let Some(Signal::Menu(device, command)) = self.router.repeat(elapsed)
            && self.page().is_some_and(|page| page != Page::Lobby)
        {
            self.command(device, command);
        }
    }

    /// Acts on one event from a device.
    pub fn handle(&mut self, event: &DeviceEvent) {
        if let (Some(control), DeviceEvent::Down(source, name)) = (self.rebinding, event) {
            return self.rebind(control, *source, name);
        }
        for signal in self.router.route(event, &self.settings.bindings) {
            self.party.feel(signal);
            match signal {
                Signal::Menu(device, command) => self.command(device, command),
                Signal::Plugged(..) if !self.in_match() => self.party.drop_the_unplugged(),
                // The pause page lets a person get ready before play goes on.
                Signal::Plugged(..)
                    if self.page() == Some(Page::Unplugged)
                        && self.party.stranded().next().is_none() =>
                {
                    self.stack = vec![(Page::Pause, 0)];
                }
                _ => {}
            }
        }
        self.stop_for_the_stranded();
        let playing = self.page().is_none() && !self.party.people().is_empty();
        if *event == DeviceEvent::FocusLost && playing {
            self.open(Page::Pause);
        }
    }

    /// Puts the cursor on `item`, as the mouse does, and then takes `command` if there is one.
    pub fn point_at(&mut self, item: Item, command: Option<Command>) {
        let row = self.items().iter().position(|&other| other == item);
        if let (Some(row), Some((_, cursor)), None) = (row, self.stack.last_mut(), self.rebinding) {
            *cursor = row;
            command.into_iter().for_each(|command| self.command(Device::RightKeys, command));
        }
    }

    fn rebind(&mut self, control: Control, source: Source, name: &str) {
        let right_device = (source == Source::Keyboard) == (self.layout != Layout::Pad);
        let cancelled = ["Escape", "Start"].contains(&name);
        if cancelled || (right_device && self.settings.bindings.rebind(self.layout, control, name))
        {
            self.rebinding = None;
        }
    }

    fn command(&mut self, device: Device, command: Command) {
        let Some(page) = self.page() else { return self.command_in_play(device, command) };
        if self.rebinding.is_some() || self.is_deaf() {
            return;
        }
        self.prompts = device.layout();
        self.effects.push(Effect::Stepped(command));
        let rows = self.items().len();
        let Some(item) = self.selected().filter(|_| command != Command::Escape) else {
            return match command {
                Command::Escape => self.back(),
                _ => self.command_lobby(device, command),
            };
        };
        match (command, page) {
            (Command::Up, _) | (Command::Left, Page::Results) => self.move_cursor(rows - 1, rows),
            (Command::Down, _) | (Command::Right, Page::Results) => self.move_cursor(1, rows),
            (Command::Left, _) => self.adjust(item, -1),
            (Command::Right, _) => self.adjust(item, 1),
            (Command::Start, Page::Pause) => self.resume(),
            (Command::Start, Page::Setup) => self.choose(Item::KickOff, device),
            (Command::Confirm | Command::Start, _) => self.choose(item, device),
            // On the keyboard this is a strike key, and results should outlast a late strike.
            (Command::Back, Page::Results) => {}
            (Command::Back | Command::Escape, _) => self.back(),
        }
    }

    fn command_in_play(&mut self, device: Device, command: Command) {
        let newcomer = matches!(device, Device::Pad(_)) && self.party.holder(device).is_none();
        match command {
            Command::Confirm | Command::Start if newcomer && self.has_room() => {
                self.open(Page::Pause);
                self.open(Page::Lobby);
                self.party.people_mut().iter_mut().for_each(|person| person.ready = true);
                self.join(device);
            }
            Command::Escape | Command::Start => self.open(Page::Pause),
            Command::Confirm => self.effects.push(Effect::Skip),
            _ => {}
        }
    }

    fn move_cursor(&mut self, by: usize, rows: usize) {
        if let Some((_, cursor)) = self.stack.last_mut() {
            *cursor = (*cursor + by) % rows;
        }
    }

    fn choose(&mut self, item: Item, device: Device) {
        match item {
            Item::Play => {
                self.open(Page::Lobby);
                self.join(device);
            }
            Item::Watch => self.open(Page::Setup),
            Item::Open(page) => {
                self.layout = device.layout();
                self.open(page);
            }
            Item::Back => self.back(),
            Item::Quit => self.effects.push(Effect::Quit),
            Item::KickOff => {
                self.series = Series::new(self.settings.programme.best_of);
                self.effects.push(Effect::KickOff);
            }
            Item::Bind(control) => self.rebinding = Some(control),
            Item::ResetBindings => self.settings.bindings = Bindings::default(),
            Item::Resume => self.resume(),
            Item::Restart => self.effects.push(Effect::Restart),
            Item::Bench => {
                self.effects.push(Effect::OpenBench);
                self.resume();
            }
            Item::SendInBots => {
                self.party.send_in_bots();
                self.resume();
            }
            Item::Rematch => {
                if self.series.champion().is_some() {
                    self.series = Series::new(self.series.best_of);
                }
                self.effects.push(Effect::Rematch);
            }
            Item::ChangeSetup => {
                self.leave_match();
                if !self.party.people().is_empty() {
                    self.open(Page::Lobby);
                }
                self.open(Page::Setup);
            }
            Item::SaveReplay => self.effects.push(Effect::SaveReplay),
            Item::Leave => {
                self.leave_match();
                self.party = Party::default();
            }
            choice => self.adjust(choice, 1),
        }
    }

    fn open(&mut self, page: Page) {
        self.stack.push((page, 0));
        self.turned_page();
    }

    fn back(&mut self) {
        match self.page() {
            None | Some(Page::Title | Page::Unplugged) => {}
            Some(Page::Pause) => self.resume(),
            Some(Page::Results) => self.choose(Item::ChangeSetup, Device::RightKeys),
            Some(_) => {
                self.stack.pop();
                self.turned_page();
            }
        }
    }

    fn turned_page(&mut self) {
        self.age = 0.0;
        match self.page() {
            Some(Page::Title) => self.party = Party::default(),
            Some(Page::Lobby) => self.party.people_mut().iter_mut().for_each(|p| p.ready = false),
            _ => {}
        }
    }

    fn resume(&mut self) {
        self.stack.clear();
        self.party.people_mut().iter_mut().for_each(|person| person.hands.forget_taps());
        self.stop_for_the_stranded();
    }

    fn stop_for_the_stranded(&mut self) {
        if self.page().is_none() && self.party.stranded().next().is_some() {
            self.open(Page::Unplugged);
        }
    }

    fn leave_match(&mut self) {
        self.places = None;
        self.party.drop_the_unplugged();
        self.stack = vec![(Page::Title, 0)];
        self.age = 0.0;
        self.effects.push(Effect::Leave);
    }
}
