//! Where the show is staged tonight: the surface, the stands, the sky and what stands against it.

use crate::model::Sport;
use macroquad::color::Color;

#[derive(Clone, Copy, Debug)]
pub struct Venue {
    pub surface: Surface,
    /// The surface's dark and light tones.
    pub floor: [Color; 2],
    /// The ground outside the boards.
    pub ground: Color,
    pub stands: Color,
    /// `None` indoors, under the studio's lamps.
    pub outdoors: Option<Outdoors>,
    pub block: Color,
    pub ledge: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Grass,
    Planks,
    Slabs,
    Dirt,
    Mat,
}

#[derive(Clone, Copy, Debug)]
pub struct Outdoors {
    /// Overhead, and at the horizon.
    pub sky: [Color; 2],
    /// What the crowd and the scenery are tinted with.
    pub light: Color,
    pub skyline: Skyline,
}

#[derive(Clone, Copy, Debug)]
pub enum Skyline {
    Trees,
    Crags,
    /// Buildings, with the colours of their walls and windows.
    City(Color, Color),
}

const fn hex(rgb: u32) -> Color {
    Color::from_hex(rgb)
}

const fn under(sky: [u32; 2], light: u32, skyline: Skyline) -> Option<Outdoors> {
    Some(Outdoors { sky: [hex(sky[0]), hex(sky[1])], light: hex(light), skyline })
}

const NOON: [u32; 2] = [0x4aa8f0, 0xcdeeff];
const EVENING: [u32; 2] = [0x6f9be0, 0xffdca0];
const SUNSET: [u32; 2] = [0x4b3596, 0xff9d6b];
const MIDNIGHT: [u32; 2] = [0x121236, 0x3b4a94];

const STUDIO: Venue = Venue {
    surface: Surface::Grass,
    floor: [hex(0x3f9e4d), hex(0x4aab55)],
    ground: hex(0x352b5e),
    stands: hex(0x453a7c),
    outdoors: None,
    block: hex(0xe2607a),
    ledge: hex(0x8ee0e6),
};
const PARK: Venue = Venue {
    floor: [hex(0x4fae4a), hex(0x5cbb52)],
    ground: hex(0x3b8746),
    stands: hex(0x9a6b45),
    outdoors: under(NOON, 0xe6e6f0, Skyline::Trees),
    block: hex(0xa7a3b5),
    ledge: hex(0xe0a868),
    ..STUDIO
};
const DOWNTOWN: Venue = Venue {
    surface: Surface::Slabs,
    floor: [hex(0x777a94), hex(0x82859e)],
    ground: hex(0x45405f),
    stands: hex(0x7d4658),
    outdoors: under(SUNSET, 0xcfb0c4, Skyline::City(hex(0x452f6e), hex(0xffd98a))),
    block: hex(0xc0664e),
    ..STUDIO
};

/// Each venue with the word in a level's name that picks it.
const VENUES: [(&str, Venue); 8] = [
    ("park", PARK),
    (
        "yard",
        Venue {
            floor: [hex(0x63a244), hex(0x70ad4a)],
            ground: hex(0x55793a),
            outdoors: under(EVENING, 0xf0d9bd, Skyline::Trees),
            ..PARK
        },
    ),
    (
        "driveway",
        Venue { surface: Surface::Slabs, floor: DOWNTOWN.floor, stands: hex(0x9c5a4c), ..PARK },
    ),
    (
        "quarry",
        Venue {
            surface: Surface::Dirt,
            floor: [hex(0xb5714a), hex(0xbd7b51)],
            ground: hex(0x84513c),
            stands: hex(0x7c6a70),
            outdoors: under(EVENING, 0xf0d9c8, Skyline::Crags),
            ..PARK
        },
    ),
    ("court", Venue { floor: [hex(0x2f8f86), hex(0x36998e)], ..DOWNTOWN }),
    ("rooftop", DOWNTOWN),
    (
        "alley",
        Venue {
            floor: [hex(0x596080), hex(0x636a8a)],
            ground: hex(0x2a2a4c),
            stands: hex(0x573a58),
            outdoors: under(MIDNIGHT, 0x9a9ccf, Skyline::City(hex(0x1f1f4a), hex(0xffd98a))),
            ..DOWNTOWN
        },
    ),
    (
        "scaffold",
        Venue {
            surface: Surface::Planks,
            floor: WOOD,
            stands: hex(0x687399),
            outdoors: under(NOON, 0xd0d8ee, Skyline::City(hex(0x7fa3d4), hex(0xc4e2ff))),
            ledge: hex(0xff7a45),
            ..DOWNTOWN
        },
    ),
];
const WOOD: [Color; 2] = [hex(0xcf9458), hex(0xdea96c)];
const MAT: [Color; 2] = [hex(0x3f8f9c), hex(0x469aa6)];

impl Venue {
    /// The venue that a word of `level`'s name picks, or else the studio, laid for `sport`.
    pub fn of(level: &str, sport: Sport) -> Self {
        let level = level.to_lowercase();
        let named = |word: &str| level.split(|c: char| !c.is_alphabetic()).any(|w| w == word);
        match (VENUES.iter().find(|(word, _)| named(word)), sport) {
            (Some(&(_, venue)), _) => venue,
            (None, Sport::Football) => STUDIO,
            (None, Sport::Basketball) => Self { surface: Surface::Planks, floor: WOOD, ..STUDIO },
            (None, Sport::Brawl) => Self { surface: Surface::Mat, floor: MAT, ..STUDIO },
        }
    }
}
