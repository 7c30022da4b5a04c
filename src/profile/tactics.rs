//! The switches that turn each layer of the AI on and off.

use super::Profile;

/// One key of [`Tactics`].
#[derive(Debug)]
pub struct Switch {
    /// `tactics.name`.
    pub key: &'static str,
    /// What it does, in one line.
    pub meaning: &'static str,
    /// Its values, the default first.
    pub words: &'static [&'static str],
    pub(super) read: fn(&Profile) -> usize,
    pub(super) write: fn(&mut Profile, usize),
}

impl Switch {
    /// Whether its values are `true` and `false`.
    pub fn is_flag(&self) -> bool {
        self.words == bool::WORDS
    }
}

/// A type with a few named values, the default first.
trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];
    const WORDS: &[&str];
}

impl Choice for bool {
    const ALL: &[Self] = &[true, false];
    const WORDS: &[&str] = &["true", "false"];
}

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $word:literal,)+ })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$about])* $variant,)+
        }

        impl Choice for $name {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const WORDS: &[&str] = &[$($word),+];
        }
    )+};
}

macro_rules! switches {
    ($(#[doc = $meaning:literal] $name:ident: $kind:ty,)+) => {
        /// Which layers of the AI a bot uses. Team-wide ones come from a team's first profile.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tactics {
            $(#[doc = $meaning] pub $name: $kind,)+
        }

        impl Default for Tactics {
            fn default() -> Self {
                Self { $($name: <$kind>::ALL[0],)+ }
            }
        }

        /// Every switch.
        pub static SWITCHES: &[Switch] = &[$(Switch {
            key: concat!("tactics.", stringify!($name)),
            meaning: $meaning.trim_ascii(),
            words: <$kind>::WORDS,
            read: |profile| <$kind>::ALL.iter().take_while(|&&v| v != profile.tactics.$name).count(),
            write: |profile, index| profile.tactics.$name = <$kind>::ALL[index],
        },)+];
    };
}

choices! {
    /// How the player at the ball decides.
    AttackStyle {
        /// Weighs chains of passes, dribbles and shots.
        Search = "search",
        /// Follows a ladder of rules for each zone of the pitch.
        Zones = "zones",
        /// Follows the Novauro team's rules.
        Novauro = "novauro",
        /// Strikes at the target when in range and towards it otherwise; never passes.
        Direct = "direct",
    }
    /// Whose method the keeper uses to choose where to stand.
    KeeperStyle {
        /// FC Portugal's.
        Portugal = "portugal",
        /// CMUnited's.
        Cmunited = "cmunited",
        /// UvA Trilearn's.
        Trilearn = "trilearn",
    }
    /// How team-mates settle who does what.
    Coordination {
        /// Tasks are chosen together over a coordination graph.
        Graph = "graph",
        /// Of those who may go for the ball, the quickest goes.
        Quickest = "quickest",
        /// All who may go for the ball do.
        None = "none",
    }
    /// How much a bot sees.
    Perception {
        /// The whole pitch.
        Full = "full",
        /// A view cone, with noise and memory.
        Limited = "limited",
    }
    /// When team-mates send each other messages.
    Talk {
        /// When the news is worth it.
        Selective = "selective",
        /// At every chance.
        Always = "always",
        /// Never.
        Off = "off",
    }
}

switches! {
    /// Apply the football and basketball overlays. When false, a sport is played as a fight.
    sport_settings: bool,
    /// Take the level's sport points. When false, everyone is a free halfback.
    sport_points: bool,
    /// Keep to the strike set. When false, any role may use any strike.
    role_strikes: bool,
    /// Use strikes that can send the ball higher than 2 m.
    lobs: bool,
    /// Look ahead and refuse a strike that would score an own goal.
    own_goal_check: bool,
    /// How the player at the ball decides.
    attack: AttackStyle,
    /// How the keeper chooses where to stand.
    keeper: KeeperStyle,
    /// How team-mates settle who goes for the ball.
    coordination: Coordination,
    /// Use rehearsed plays and team operators. Restarts are taken and defended either way.
    set_plays: bool,
    /// Whether a bot sees everything, or has a view cone, noise and memory.
    perception: Perception,
    /// When team-mates send each other messages.
    talk: Talk,
}

impl Tactics {
    /// These switches, with those that bind a whole team taken from its `leader`.
    pub fn led_by(self, leader: &Tactics) -> Self {
        let Tactics { sport_points, coordination, set_plays, perception, talk, .. } = *leader;
        Self { sport_points, coordination, set_plays, perception, talk, ..self }
    }
}
