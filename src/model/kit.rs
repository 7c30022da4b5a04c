use super::{Buttons, MoveId};
use crate::math::{Metres, Radians, Span, Speed, Ticks};
use serde::{Deserialize, Serialize};

/// Everything one character can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    /// The character's name.
    pub name: String,
    /// Its size and movement.
    pub body: Body,
    /// Its controlled touch. Without one it plays the ball with strikes alone.
    pub touch: Option<Touch>,
    /// What it can do as a keeper.
    pub hands: Option<Hands>,
    /// Its strikes.
    pub moves: Vec<MoveSpec>,
}

/// An upright cylinder that runs and jumps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// Half its width.
    pub radius: Metres,
    /// From feet to crown.
    pub height: Metres,
    /// Divides knock-back; 1 is average.
    pub weight: f32,
    /// The damage that knocks it out.
    pub health: f32,
    /// Top speed without the run button.
    pub walk_speed: Speed,
    /// Top speed with it.
    pub run_speed: Speed,
    /// How fast its velocity changes on the ground, in m/s².
    pub acceleration: f32,
    /// The same in the air.
    pub air_acceleration: f32,
    /// Upward speed at take-off. Every jump is full height.
    pub jump_speed: Speed,
    /// Its fall, in m/s².
    pub gravity: f32,
    /// Speed throughout a dash.
    pub dash_speed: Speed,
    /// How long a dash lasts; 0 if it has none.
    pub dash: Ticks,
    /// From the start of one dash to the next.
    pub dash_cooldown: Ticks,
}

/// A controlled contact that adds a chosen, limited vector to the ball's velocity.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Touch {
    /// From the body's axis to the ball's centre, in any direction.
    pub reach: Metres,
    /// The highest ball it meets, above the feet.
    pub height: Metres,
    /// The longest vector it adds.
    pub strength: Speed,
    /// From one touch to the next.
    pub cooldown: Ticks,
    /// The share of its top speed that the fighter keeps until then, so that a free runner can
    /// catch a dribbler.
    pub pace: f32,
}

/// A keeper's catching and diving.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hands {
    /// From the body's axis to the ball's centre.
    pub reach: Metres,
    /// The highest ball they meet, above the feet.
    pub height: Metres,
    /// The fastest ball they hold. A faster one is parried.
    pub catch_speed: Speed,
    /// Speed throughout a dive.
    pub dive_speed: Speed,
    /// How long a dive lasts.
    pub dive: Ticks,
    /// The longest a caught ball is held.
    pub hold: Ticks,
}

/// How a fighter is moving when a strike starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    /// On the ground and not running.
    Stand,
    /// Holding the run button, and faster than a walk.
    Run,
    /// In a dash.
    Dash,
    /// Off the ground.
    Air,
}

/// The button that starts a strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttackButton {
    /// [`Buttons::LIGHT`].
    Light,
    /// [`Buttons::HEAVY`].
    Heavy,
    /// [`Buttons::LIFT`].
    Lift,
    /// [`Buttons::WILD`].
    Wild,
}

/// One strike.
///
/// Pressed on tick `t`, it first hits on tick `t + startup`, after everything has moved. Until
/// its active ticks end, the fighter travels at [`MoveSpec::travel`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveSpec {
    /// Its name, by which a strike set can pick it.
    pub name: String,
    /// Words by which a strike set can pick it, such as `lob`, `finisher` or `wild`.
    pub tags: Vec<String>,
    /// The stance it starts from.
    pub stance: Stance,
    /// The button that starts it.
    pub button: AttackButton,
    /// Whether it only follows another strike that cancels into it.
    pub follow_up: bool,
    /// The wind-up.
    pub startup: Ticks,
    /// How long it can hit.
    pub active: Ticks,
    /// How long until the fighter is free again.
    pub recovery: Ticks,
    /// Where it hits.
    pub hitbox: Hitbox,
    /// The share of the fighter's velocity that it keeps.
    pub carry: f32,
    /// Speed that it adds along the fighter's facing.
    pub lunge: Speed,
    /// What it does to a rival.
    pub hit: Hit,
    /// What it does to the ball.
    pub launch: Launch,
    /// The strikes that may cut its recovery short.
    pub cancels_into: Vec<MoveId>,
}

/// A box that turns with the fighter, measured from the feet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hitbox {
    /// Along the facing; negative is behind.
    pub ahead: Span,
    /// To each side.
    pub half_width: Metres,
    /// Upwards.
    pub up: Span,
}

/// A strike's effect on a rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    /// Health taken.
    pub damage: f32,
    /// How long the rival loses control.
    pub stun: Ticks,
    /// The speed at which an average rival is pushed away.
    pub knockback: Speed,
    /// The speed at which an average rival is thrown up.
    pub lift: Speed,
    /// Whether the rival ends on the floor.
    pub knocks_down: bool,
    /// The share of a full guard that blocking it costs; 1 breaks any guard.
    pub guard_damage: f32,
}

/// A strike's effect on the ball. The player's aim, loft and power at contact choose within it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    /// Which way the ball goes unaimed.
    pub heading: Heading,
    /// How far the aim can bend it to either side.
    pub cone: Radians,
    /// From least loft to most.
    pub elevation: Span,
    /// From least power to most.
    pub speed: Span,
    /// The share of the ball's own velocity that is added.
    pub keeps_momentum: f32,
}

/// Which way a strike sends the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    /// Along the fighter's facing.
    Forward,
    /// Against it.
    Backward,
    /// At right angles to it, on the side where the ball lies.
    Wide,
    /// Straight away from the fighter.
    Outward,
}

impl Body {
    /// How high its feet rise in a jump.
    pub fn jump_height(&self) -> Metres {
        self.jump_speed * self.jump_speed / (2.0 * self.gravity)
    }
}

impl AttackButton {
    /// Every attack button.
    pub const ALL: [AttackButton; 4] = [Self::Light, Self::Heavy, Self::Lift, Self::Wild];

    /// The same button as a flag.
    #[inline]
    pub fn flag(self) -> Buttons {
        match self {
            Self::Light => Buttons::LIGHT,
            Self::Heavy => Buttons::HEAVY,
            Self::Lift => Buttons::LIFT,
            Self::Wild => Buttons::WILD,
        }
    }
}

impl Kit {
    /// The strike that `button` starts from `stance`. A runner or dasher with none of their own
    /// uses the standing one.
    pub fn opener(&self, stance: Stance, button: AttackButton) -> Option<MoveId> {
        let find = |stance| {
            self.moves.iter().position(|m| !m.follow_up && m.stance == stance && m.button == button)
        };
        let standing = || if stance == Stance::Air { None } else { find(Stance::Stand) };
        find(stance).or_else(standing).map(|index| MoveId(index as u8))
    }
}
