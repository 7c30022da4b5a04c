//! The rows of the menus: what each says, and what left and right do to it.

use super::{Menu, Page};
use crate::game::catalogue::Entry;
use crate::game::controls::{Control, Layout};
use crate::game::programme::{MINUTES, SCORE_LIMITS, SERIES, Series};
use crate::game::settings::FULL_VOLUME;
use crate::model::{MAX_TEAM, Sport, Team};

/// One row of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Play,
    Watch,
    Open(Page),
    Back,
    Quit,
    KickOff,
    Sport,
    Level,
    Size(Team),
    Difficulty(Team),
    Personality(Team),
    Scheme(Team),
    Minutes,
    ScoreLimit,
    FriendlyFire,
    Series,
    Volume,
    Shake,
    GoalReplays,
    FullScreen,
    Layout,
    Bind(Control),
    ResetBindings,
    Resume,
    Restart,
    Bench,
    SendInBots,
    Rematch,
    ChangeSetup,
    SaveReplay,
    Leave,
}

impl Menu {
    /// The rows of the open page, top to bottom.
    pub fn items(&self) -> Vec<Item> {
        use Item::{Back, Leave, Open};
        match self.page() {
            None | Some(Page::Lobby) => Vec::new(),
            Some(Page::Title) => {
                vec![Item::Play, Item::Watch, Open(Page::Controls), Open(Page::Options), Item::Quit]
            }
            Some(Page::Setup) => {
                let ours = self.party.ours();
                let sides = [ours, ours.other()].into_iter().flat_map(|team| {
                    [Item::Size, Item::Difficulty, Item::Personality, Item::Scheme].map(|i| i(team))
                });
                let rules = [Item::Minutes, Item::ScoreLimit, Item::FriendlyFire, Item::Series];
                [Item::KickOff, Item::Sport, Item::Level]
                    .into_iter()
                    .chain(sides)
                    .chain(rules)
                    .collect()
            }
            Some(Page::Options) => {
                vec![Item::Volume, Item::Shake, Item::GoalReplays, Item::FullScreen, Back]
            }
            Some(Page::Controls) => {
                let binds = Control::ALL.map(Item::Bind);
                [Item::Layout].into_iter().chain(binds).chain([Item::ResetBindings, Back]).collect()
            }
            Some(Page::Pause) => vec![
                Item::Resume,
                Open(Page::Lobby),
                Item::Restart,
                Open(Page::Controls),
                Open(Page::Options),
                Item::Bench,
                Leave,
                Item::Quit,
            ],
            Some(Page::Unplugged) => vec![Item::SendInBots, Leave],
            Some(Page::Results) => vec![Item::Rematch, Item::ChangeSetup, Item::SaveReplay, Leave],
        }
    }

    /// The words on the left of a row.
    pub fn label(&self, item: Item) -> String {
        match item {
            Item::Play => "Play",
            Item::Watch => "Watch the bots",
            Item::Open(Page::Lobby) => "Join or leave",
            Item::Open(Page::Controls) => "Controls",
            Item::Open(_) => "Options",
            Item::Back => "Back",
            Item::Quit => "Quit",
            Item::KickOff => "Kick off!",
            Item::Sport => "Sport",
            Item::Level => "Arena",
            Item::Size(_) => "Players",
            Item::Difficulty(_) => "Bot skill",
            Item::Personality(_) => "Personality",
            Item::Scheme(_) => "Scheme",
            Item::Minutes => "Length",
            Item::ScoreLimit => "Score limit",
            Item::FriendlyFire => "Friendly fire",
            Item::Series => "Series",
            Item::Volume => "Volume",
            Item::Shake => "Screen shake",
            Item::GoalReplays => "Goal replays",
            Item::FullScreen => "Full screen",
            Item::Layout => "Device",
            Item::Bind(control) => return control.label(),
            Item::ResetBindings => "Reset all controls",
            Item::Resume => "Resume",
            Item::Restart => "Restart match",
            Item::Bench => "Designer's bench",
            Item::SendInBots => "Let a bot play",
            Item::Rematch if self.series.champion().is_none() => "Next match",
            Item::Rematch => "Rematch",
            Item::ChangeSetup => "Change set-up",
            Item::SaveReplay => "Save replay",
            Item::Leave => "Main menu",
        }
        .to_owned()
    }

    /// The current choice of a row that offers one.
    pub fn value(&self, item: Item) -> Option<String> {
        let (settings, plan, level) = (&self.settings, &self.settings.programme, self.level());
        let side = |team| plan.side(team, self.party.ours());
        let on_off = |on| if on { "On" } else { "Off" }.to_owned();
        Some(match item {
            Item::Sport => Entry::title_of(level.sport.name()),
            Item::Level => level.entry.title.clone(),
            Item::Size(team) => self.size(team).to_string(),
            Item::Difficulty(team) => Entry::title_of(&side(team).difficulty),
            Item::Personality(team) => {
                side(team).personality.as_deref().map_or("Mixed".to_owned(), Entry::title_of)
            }
            Item::Scheme(team) => {
                let scheme = self.scheme(team).or(level.schemes[team].first());
                scheme.map_or("As drawn".to_owned(), String::clone)
            }
            Item::Minutes => format!("{} min", plan.minutes),
            Item::ScoreLimit if plan.score_limit == 0 => "None".to_owned(),
            Item::ScoreLimit => format!("First to {}", plan.score_limit),
            Item::FriendlyFire => on_off(plan.friendly_fire),
            Item::Series if plan.best_of == 1 => "One match".to_owned(),
            Item::Series => format!("Best of {}", plan.best_of),
            Item::Volume => {
                format!("{}%", 100 * u32::from(settings.volume) / u32::from(FULL_VOLUME))
            }
            Item::Shake => on_off(settings.shake),
            Item::GoalReplays => on_off(settings.goal_replays),
            Item::FullScreen => on_off(settings.full_screen),
            Item::Layout => self.layout.label().to_owned(),
            _ => return None,
        })
    }

    /// A line of help for the row under the cursor.
    pub fn hint(&self, item: Item) -> String {
        let plan = &self.settings.programme;
        match item {
            Item::KickOff | Item::Series => {
                let prize = Series::new(plan.best_of).prize();
                return format!("The winners take {prize}. A tie goes to a golden goal.");
            }
            Item::Level => return self.level().entry.about.clone(),
            Item::Personality(team) => {
                let chosen = &plan.side(team, self.party.ours()).personality;
                let mut all = self.catalogue.personalities.iter();
                all.find(|entry| Some(&entry.id) == chosen.as_ref())
                    .map_or("Each bot has a personality of its own.", |entry| &entry.about)
            }
            Item::Size(_) => "Bots fill the places that people leave free.",
            Item::Difficulty(_) => "Reflexes and aim only. Bots play by the same rules as you.",
            Item::Scheme(team) if self.level().schemes[team].len() < 2 => {
                "This arena has only one scheme."
            }
            Item::Scheme(_) => "Where the bots line up.",
            Item::FriendlyFire => "Whether strikes hurt team-mates too.",
            Item::Layout => "Two people can share the keyboard.",
            Item::Bind(Control::Up) => "Run at the ball to trap it and dribble.",
            Item::Bind(Control::Strike) => "Quick. Hits rivals and the ball alike.",
            Item::Bind(Control::Smash) => "Slow and hard. With Block, a wild spin or sweep.",
            Item::Bind(Control::Lob) => "Lifts the ball over a keeper or into a hoop.",
            Item::Bind(Control::Pass) => "Passes. Far from the ball, calls for it.",
            Item::Bind(Control::Jump) => "With Down, drops through a ledge.",
            Item::Bind(Control::Dash) => "With Block, dodges, or dives in goal.",
            Item::Bind(Control::Block) => "Guards, and catches the ball in goal.",
            Item::Bind(Control::Weapon) => "Picks one up, or uses it. With Block, throws it.",
            Item::Bench => "See what the bots think, and tune them as they play.",
            _ => "",
        }
        .to_owned()
    }

    /// Moves a row's choice on by `step`, which is 1 or -1.
    pub(super) fn adjust(&mut self, item: Item, step: isize) {
        let (ours, level) = (self.party.ours(), self.level().clone());
        let (levels, plan) = (&self.catalogue.levels, &mut self.settings.programme);
        match item {
            Item::Sport | Item::Level => {
                let offered =
                    Sport::ALL.into_iter().filter(|&s| levels.iter().any(|l| l.sport == s));
                let mut sport = level.sport;
                if item == Item::Sport {
                    cycle(&mut sport, offered, step);
                }
                let mut chosen = &level;
                cycle(&mut chosen, levels.iter().filter(|level| level.sport == sport), step);
                plan.level = chosen.entry.id.clone();
                // Team sizes follow the arena until someone chooses their own.
                let follow = [plan.allies.size, plan.rivals.size] == [level.size; 2];
                for side in [&mut plan.allies, &mut plan.rivals] {
                    side.scheme = None;
                    side.size = if follow { chosen.size } else { side.size };
                }
            }
            Item::Size(team) => {
                let fewest = self.party.count()[team].max(1);
                let size = &mut plan.side_mut(team, ours).size;
                *size = (*size).max(fewest);
                cycle(size, fewest..=MAX_TEAM, step);
            }
            Item::Difficulty(team) => {
                let all = self.catalogue.difficulties.iter().cloned();
                cycle(&mut plan.side_mut(team, ours).difficulty, all, step);
            }
            Item::Personality(team) => {
                let named = self.catalogue.personalities.iter().map(|entry| Some(entry.id.clone()));
                let all = [None].into_iter().chain(named);
                cycle(&mut plan.side_mut(team, ours).personality, all, step);
            }
            Item::Scheme(team) => {
                let others = level.schemes[team].iter().skip(1).cloned().map(Some);
                cycle(
                    &mut plan.side_mut(team, ours).scheme,
                    [None].into_iter().chain(others),
                    step,
                );
            }
            Item::Minutes => cycle(&mut plan.minutes, MINUTES, step),
            Item::ScoreLimit => cycle(&mut plan.score_limit, SCORE_LIMITS, step),
            Item::FriendlyFire => plan.friendly_fire ^= true,
            Item::Series => cycle(&mut plan.best_of, SERIES, step),
            Item::Volume => {
                let volume = self.settings.volume.saturating_add_signed(step as i8);
                self.settings.volume = volume.min(FULL_VOLUME);
            }
            Item::Shake => self.settings.shake ^= true,
            Item::GoalReplays => self.settings.goal_replays ^= true,
            Item::FullScreen => self.settings.full_screen ^= true,
            Item::Layout => cycle(&mut self.layout, Layout::ALL, step),
            _ => {}
        }
    }
}

/// Moves `value` round `choices` by `step`, or to the first if it is not among them.
pub(super) fn cycle<T: PartialEq>(
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    step: isize,
) {
    let mut choices: Vec<T> = choices.into_iter().collect();
    let next = |at: usize| (at as isize + step).rem_euclid(choices.len() as isize) as usize;
    let index = choices.iter().position(|choice| choice == value).map_or(0, next);
    if index < choices.len() {
        *value = choices.swap_remove(index);
    }
}
