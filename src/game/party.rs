//! The people on the couch: who has joined, with what, and on which side.

use super::controls::{Device, Hands, Layout, PadId, Signal};
use crate::model::{PerTeam, Team};

/// The most people in a match.
pub const MAX_PEOPLE: usize = 8;

/// Someone who has joined.
#[derive(Clone, Debug)]
pub struct Person {
    /// From 0. It picks their marker, and never changes while they stay.
    pub seat: usize,
    /// What they play with; nothing while their pad is unplugged.
    pub device: Option<Device>,
    /// Their side.
    pub team: Team,
    /// Their character, by name or path.
    pub character: String,
    /// Whether they have finished choosing.
    pub ready: bool,
    /// Whether a bot plays for them until their pad is back.
    pub stood_in_for: bool,
    /// What they are pressing.
    pub hands: Hands,
    lost_pad: Option<PadId>,
}

/// Everyone who has joined, in seat order.
#[derive(Clone, Debug, Default)]
pub struct Party {
    people: Vec<Person>,
}

impl Party {
    /// Everyone.
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    /// Everyone, to change.
    pub fn people_mut(&mut self) -> &mut [Person] {
        &mut self.people
    }

    /// The person who holds `device`.
    pub fn holder(&mut self, device: Device) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.device == Some(device))
    }

    /// The seats of those who play with `layout`.
    pub fn seats_with(&self, layout: Layout) -> impl DoubleEndedIterator<Item = usize> {
        let uses = move |person: &&Person| person.device.is_some_and(|d| d.layout() == layout);
        self.people.iter().filter(uses).map(|person| person.seat)
    }

    /// How many people each side has.
    pub fn count(&self) -> PerTeam<usize> {
        PerTeam::from_fn(|team| self.people.iter().filter(|person| person.team == team).count())
    }

    /// The side of the first person, whose bots are the allies.
    pub fn ours(&self) -> Team {
        self.people.first().map_or(Team::Home, |person| person.team)
    }

    /// The seat that the next person would get.
    pub fn free_seat(&self) -> Option<usize> {
        (0..MAX_PEOPLE).find(|&seat| self.people.iter().all(|person| person.seat != seat))
    }

    /// Seats someone. Without a device they get the next pad that is plugged in.
    pub fn join(&mut self, device: Option<Device>, team: Team, character: String) {
        let Some(seat) = self.free_seat() else { return };
        let (ready, stood_in_for, hands, lost_pad) = Default::default();
        let person = Person { seat, device, team, character, ready, stood_in_for, hands, lost_pad };
        self.people.insert(seat, person);
    }

    /// Frees the seat of whoever holds `device`.
    pub fn leave(&mut self, device: Device) {
        self.people.retain(|person| person.device != Some(device));
    }

    /// Frees the seats of those whose pads are gone.
    pub fn drop_the_unplugged(&mut self) {
        self.people.retain(|person| person.device.is_some());
    }

    /// Those who have neither a pad nor a bot to play for them.
    pub fn stranded(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| person.device.is_none() && !person.stood_in_for)
    }

    /// Lets bots play for everyone whose pad is gone.
    pub fn send_in_bots(&mut self) {
        for person in &mut self.people {
            person.stood_in_for = person.device.is_none();
        }
    }

    /// Passes on what a device did to the person whom it concerns.
    pub fn feel(&mut self, signal: Signal) {
        match signal {
            Signal::Control(device, control, down) => {
                self.move_hands(device, |hands| hands.set(control, down));
            }
            Signal::Stick(device, tilt) => self.move_hands(device, |hands| hands.set_stick(tilt)),
            Signal::Released(device) => self.move_hands(device, |hands| *hands = Hands::default()),
            Signal::Plugged(pad, true) => self.plug(pad),
            Signal::Plugged(pad, false) => {
                if let Some(person) = self.holder(Device::Pad(pad)) {
                    (person.device, person.lost_pad) = (None, Some(pad));
                }
            }
            Signal::Menu(..) => {}
        }
    }

    /// Someone alone at the keyboard may use both halves of it.
    fn move_hands(&mut self, device: Device, change: impl FnOnce(&mut Hands)) {
        let taken = self.holder(device).is_some();
        let device = if taken { Some(device) } else { device.other_half() };
        if let Some(person) = device.and_then(|device| self.holder(device)) {
            change(&mut person.hands);
        }
    }

    /// A pad goes back to the person who lost it, or else to anyone who has none.
    pub fn plug(&mut self, pad: PadId) {
        if self.holder(Device::Pad(pad)).is_some() {
            return;
        }
        let waiting = self.people.iter_mut().filter(|person| person.device.is_none());
        if let Some(person) = waiting.min_by_key(|person| person.lost_pad != Some(pad)) {
            (person.device, person.stood_in_for) = (Some(Device::Pad(pad)), false);
        }
    }
}
