//! The page where people join, and pick a side and a character.

use super::item::cycle;
use super::{Menu, Page};
use crate::game::controls::{Command, Device};
use crate::game::settings::Favourite;
use crate::model::{MAX_TEAM, PerTeam, Team};

impl Menu {
    /// Whether another person fits, on either side.
    pub fn has_room(&self) -> bool {
        self.party.free_seat().is_some() && Team::BOTH.into_iter().any(|team| self.fits(team))
    }

    fn fits(&self, team: Team) -> bool {
        let places = self.places.unwrap_or(PerTeam { home: MAX_TEAM, away: MAX_TEAM });
        self.party.count()[team] < places[team]
    }

    /// Seats the holder of `device` as that seat played last time, if there is room.
    pub(super) fn join(&mut self, device: Device) {
        let Some(seat) = self.party.free_seat().filter(|_| self.has_room()) else { return };
        let characters = &self.catalogue.characters;
        let favourite = self.settings.favourites.get(&seat);
        let wanted = favourite.map_or(self.party.ours(), |favourite| favourite.team);
        let team = if self.fits(wanted) { wanted } else { wanted.other() };
        let liked =
            favourite.and_then(|f| characters.iter().find(|one| one.entry.id == f.character));
        let character = liked.unwrap_or(&characters[seat % characters.len()]).entry.id.clone();
        self.party.join(Some(device), team, character);
    }

    pub(super) fn command_lobby(&mut self, device: Device, command: Command) {
        let fits = PerTeam::from_fn(|team| self.fits(team));
        // A lone keyboard player steers with either half; only a button seats a second one.
        let steers = !matches!(command, Command::Confirm | Command::Back);
        let borrowed =
            device.other_half().filter(|_| steers && self.party.holder(device).is_none());
        let Some(person) = self.party.holder(borrowed.unwrap_or(device)) else {
            match command {
                Command::Confirm | Command::Start => self.join(device),
                Command::Back if self.party.people().is_empty() => self.back(),
                _ => {}
            }
            return;
        };
        match command {
            Command::Confirm | Command::Start => person.ready = true,
            Command::Back if person.ready => person.ready = false,
            Command::Back => self.party.leave(device),
            _ if person.ready => {}
            Command::Left | Command::Right if fits[person.team.other()] => {
                person.team = person.team.other();
            }
            Command::Up | Command::Down => {
                let all = self.catalogue.characters.iter().map(|one| one.entry.id.clone());
                cycle(&mut person.character, all, if command == Command::Up { -1 } else { 1 });
            }
            _ => {}
        }
        let people = self.party.people();
        let all_ready = people.iter().all(|person| person.ready || person.device.is_none());
        if all_ready && matches!(command, Command::Confirm | Command::Start) {
            self.close_lobby();
        }
    }

    fn close_lobby(&mut self) {
        if self.places.is_some() {
            return self.resume();
        }
        for person in self.party.people() {
            let favourite = Favourite { team: person.team, character: person.character.clone() };
            self.settings.favourites.insert(person.seat, favourite);
        }
        self.open(Page::Setup);
    }
}
