//! What the check measures, and how near is near enough.

use crate::model::{KitId, MoveId, Setup, Sport, View};

/// One declared number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Quantity {
    TickRate,
    Ball(OfBall),
    Kit(KitId, OfKit),
    Strike(KitId, MoveId, OfStrike),
}

/// How a quantity is named and judged.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub field: &'static str,
    pub unit: &'static str,
    /// A difference under this never matters.
    pub slack: f32,
    /// What a difference does to play.
    pub effect: &'static str,
}

macro_rules! quantities {
    ($($group:ident { $($name:ident: $field:literal, $unit:literal, $slack:literal, $effect:literal;)* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum $group { $($name),* }

        impl $group {
            const ALL: &[Self] = &[$(Self::$name),*];

            fn terms(self) -> Terms {
                match self {
                    $(Self::$name => Terms { field: $field, unit: $unit, slack: $slack, effect: $effect }),*
                }
            }
        }
    )*};
}

quantities! {
    OfBall {
        Radius: "radius", "m", 0.02, "Bots misjudge where the ball lies";
        Gravity: "gravity", "m/s²", 0.0, "Bots misjudge every flight";
        AirDrag: "air_drag", "/s", 0.03, "Long shots and lobs land off target";
        RollDrag: "roll_drag", "/s", 0.05, "Bots meet a rolling ball in the wrong place";
        Bounce: "bounce", "", 0.05, "Bots misjudge the ball after it lands";
        Skid: "skid", "", 0.05, "Bots misjudge the ball after it lands";
        MaxSpeed: "max_speed", "m/s", 0.0, "Bots may expect a fast ball to pass through things";
    }
    OfKit {
        WalkSpeed: "body.walk_speed", "m/s", 0.0, "Bots mistime their last steps";
        RunSpeed: "body.run_speed", "m/s", 0.0, "Bots misjudge who gets to the ball first";
        Acceleration: "body.acceleration", "m/s²", 0.0, "Bots brake too soon or too late";
        AirAcceleration: "body.air_acceleration", "m/s²", 0.5, "Bots miss the platforms they jump for";
        Gravity: "body.gravity", "m/s²", 0.0, "Bots mistime their jumps";
        JumpSpeed: "body.jump_speed", "m/s", 0.0, "A jump must start on the tick of its press, at this speed";
        JumpHeight: "body.jump_height()", "m", 0.1, "A tap of the button must give a full jump";
        DashSpeed: "body.dash_speed", "m/s", 0.0, "Dashes end in the wrong place";
        TouchReach: "touch.reach", "m", 0.1, "Bots stand at the wrong distance to touch the ball";
        TouchStrength: "touch.strength", "m/s", 0.0, "Passes and traps are misweighted";
    }
    OfStrike {
        Startup: "startup", "ticks", 0.5, "Bots press at the wrong moment";
        Duration: "duration()", "ticks", 1.5, "Bots misjudge when the player is free again";
        Ahead: "hitbox.ahead.max", "m", 0.1, "Bots stand at the wrong distance to strike";
        Up: "hitbox.up.max", "m", 0.1, "Bots strike at balls of the wrong height";
        HalfWidth: "hitbox.half_width", "m", 0.1, "Bots line up wrongly beside the ball";
        Speed: "launch.speed", "m/s", 0.2, "Shots fall short or fly long";
        Elevation: "launch.elevation", "rad", 0.04, "Shots fly too high or too low";
        Bearing: "launch.heading", "rad off course", 0.06, "The ball does not go where heading, cone and aim say";
    }
}

impl Quantity {
    pub fn terms(self) -> Terms {
        match self {
            Self::TickRate => Terms {
                field: "tick_hz",
                unit: "ticks a second",
                slack: 0.0,
                effect: "Either the rate is wrong or velocities are not in metres a second",
            },
            Self::Ball(what) => what.terms(),
            Self::Kit(_, what) => what.terms(),
            Self::Strike(.., what) => what.terms(),
        }
    }

    /// Its path in `setup`, and the names of the character and strike that it belongs to.
    pub fn describe(self, setup: &Setup) -> (String, String) {
        let field = self.terms().field;
        match self {
            Self::TickRate => (field.into(), String::new()),
            Self::Ball(_) => (format!("ball.{field}"), String::new()),
            Self::Kit(kit, _) => {
                (format!("kits[{}].{field}", kit.0), setup.kits[kit.index()].name.clone())
            }
            Self::Strike(kit, strike, _) => {
                let owner = &setup.kits[kit.index()];
                let name = format!("{}'s {}", owner.name, owner.moves[strike.index()].name);
                (format!("kits[{}].moves[{}].{field}", kit.0, strike.0), name)
            }
        }
    }
}

/// Every quantity that `setup` has.
pub(super) fn all(setup: &Setup) -> impl Iterator<Item = Quantity> {
    let has_ball = setup.arena.sport() != Sport::Brawl;
    let kits = (0..=u8::MAX).map(KitId).zip(&setup.kits).flat_map(move |(id, kit)| {
        let own = OfKit::ALL.iter().filter(move |what| match what {
            OfKit::DashSpeed => kit.body.dash > 0,
            OfKit::TouchReach | OfKit::TouchStrength => has_ball && kit.touch.is_some(),
            _ => true,
        });
        let of_strikes = OfStrike::ALL.iter().filter(move |what| match what {
            OfStrike::Duration => true,
            OfStrike::HalfWidth => has_ball && setup.arena.view == View::Arena,
            _ => has_ball,
        });
        let strikes = (0..kit.moves.len() as u8).flat_map(move |strike| {
            of_strikes.clone().map(move |&what| Quantity::Strike(id, MoveId(strike), what))
        });
        own.map(move |&what| Quantity::Kit(id, what)).chain(strikes)
    });
    [Quantity::TickRate]
        .into_iter()
        .chain(OfBall::ALL.iter().copied().map(Quantity::Ball))
        .chain(kits)
}
