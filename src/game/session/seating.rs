//! Keeps the match's seats in step with the party.

use super::Session;
use crate::game::catalogue::Catalogue;
use crate::game::controls::Device;
use crate::game::party::{MAX_PEOPLE, Party};
use crate::model::{FighterId, KitId, SetupError};
use crate::runner::{Change, Seat};

impl Session {
    /// The people that the match was prepared for: two on the keyboard, the rest awaiting pads.
    pub(in crate::game) fn party(&self, catalogue: &mut Catalogue) -> Party {
        let asked = self.files.iter().flat_map(|files| {
            files.request.teams.home.characters.iter().chain(&files.request.teams.away.characters)
        });
        for id in asked {
            // One that fails now has been reported by the match's own loading.
            catalogue.add_character(id.trim()).ok();
        }
        let mut party = Party::default();
        let mut keyboard = [Device::LeftKeys, Device::RightKeys].into_iter();
        for player in self.reserved.iter().filter_map(|who| self.game.players().get(who.index())) {
            let kit = &self.game.setup().kits[player.kit.index()];
            let entry = catalogue.characters.iter().find(|character| character.kit == *kit);
            party.join(
                keyboard.next(),
                player.team,
                entry.map_or(&kit.name, |c| &c.entry.id).clone(),
            );
        }
        party
    }

    /// Gives each person a player on their side, and bots the players that people have left.
    /// Nobody else's player changes.
    pub(in crate::game) fn seat(
        &mut self,
        party: &Party,
        catalogue: &Catalogue,
    ) -> Result<(), SetupError> {
        let playing = || party.people().iter().filter(|person| !person.stood_in_for);
        let team_of = |who: FighterId| self.game.players()[who.index()].team;
        let mut seats = [None; MAX_PEOPLE];
        for person in party.people() {
            seats[person.seat] = self.kept[person.seat].filter(|&who| team_of(who) == person.team);
        }
        let ours =
            |who: &FighterId| self.reserved.contains(who) || self.seats.contains(&Some(*who));
        let is_bot = |who: &FighterId| self.game.players()[who.index()].seat == Seat::Bot;
        for person in party.people() {
            let side = || self.game.plan().side(person.team).map(|(who, _)| who);
            let mut open = side().filter(ours).chain(side().filter(is_bot));
            seats[person.seat] =
                seats[person.seat].or(open.find(|&who| !seats.contains(&Some(who))));
        }

        let mut taken = [None; MAX_PEOPLE];
        let mut changes = Vec::new();
        for (person, who) in playing().filter_map(|person| Some((person, seats[person.seat]?))) {
            taken[person.seat] = Some(who);
            changes.extend(is_bot(&who).then_some(Change::Seat(who, Seat::Person)));
            let kits = &self.game.setup().kits;
            let chosen = catalogue.character(&person.character).map(|character| &character.kit);
            let present = &kits[self.game.players()[who.index()].kit.index()];
            let other = kits.iter().position(|kit| Some(kit) == chosen && kit != present);
            changes.extend(other.map(|kit| Change::Character(who, KitId(kit as u8))));
        }
        let left =
            self.game.people().iter().filter(|who| ours(who) && !taken.contains(&Some(**who)));
        changes.extend(left.map(|&who| Change::Seat(who, Seat::Bot)));
        (self.seats, self.kept) = (taken, seats);
        changes.into_iter().try_for_each(|change| self.game.apply(change))
    }
}
