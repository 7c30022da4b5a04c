//! Frames the ball and the people, and keeps the animals large enough to read.

use super::lens::{Lens, Perspective, box_round, rect_corners};
use crate::math::{Metres, Rect, Seconds, Span, Vec2, Vec3, vec2};

/// Pixels to a metre in a 720-line window when an arena is too large to show, from the
/// shortest of `LENGTHS` to the longest.
const FOLLOWING: [f32; 2] = [43.0, 32.0];
const LENGTHS: Span = Span::new(40.0, 100.0);
/// The limits for people far apart and for a small arena.
const ZOOMS: Span = Span::new(26.0, 66.0);
/// An arena that fits at this zoom is shown whole.
const WHOLE: f32 = 31.0;
/// Room kept round those who are framed, in metres of the picture.
const ROOM: Vec2 = vec2(3.5, 2.6);
/// What is shown beyond the floor: left and above, then right and below.
const SURROUND: [Vec2; 2] = [vec2(0.9, 5.0), vec2(0.9, 1.3)];
const PAN_RATE: f32 = 4.0;
const ZOOM_RATE: f32 = 1.8;
const SHAKE_PIXELS: f32 = 9.0;

/// What the camera is asked to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// How close it goes.
    pub shot: Shot,
    /// The part of the window's width, from 0 to 1, that no panel covers.
    pub clear: Span,
}

/// How close the camera goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    /// The ball and the people.
    Play,
    /// The whole arena, however large.
    Overview,
    /// The ball alone.
    CloseUp,
}

impl Default for Framing {
    fn default() -> Self {
        Self { shot: Shot::Play, clear: Span::new(0.0, 1.0) }
    }
}

#[derive(Clone, Debug)]
pub struct Camera {
    pub lens: Lens,
    framing: Framing,
    /// The view of every shot but the overview.
    usual: Perspective,
    floor: Rect,
    /// How high the scenery rises.
    height: Metres,
    /// Focus and zoom before the shake; `None` cuts straight to the subject.
    settled: Option<(Vec2, f32)>,
    shake: f32,
}

/// The share of a gap that closes in `seconds` when easing at `rate`.
pub fn easing(rate: f32, seconds: Seconds) -> f32 {
    1.0 - (-rate * seconds).exp()
}

impl Camera {
    /// A camera for `floor`, whose scenery rises to `height`.
    pub fn new(perspective: Perspective, floor: Rect, height: Metres) -> Self {
        let lens =
            Lens { perspective, focus: Vec2::ZERO, zoom: WHOLE, window: vec2(1280.0, 720.0) };
        let (framing, settled, shake) = Default::default();
        Self { lens, framing, usual: perspective, floor, height, settled, shake }
    }

    /// The part of the picture worth showing.
    fn bounds(&self) -> Rect {
        let corners = rect_corners(self.floor).map(|c| [c.extend(0.0), c.extend(self.height)]);
        let seen =
            box_round(corners.as_flattened().iter().map(|&c| self.lens.perspective.flatten(c)));
        Rect { min: seen.min - SURROUND[0], max: seen.max + SURROUND[1] }
    }

    pub fn cut(&mut self) {
        (self.settled, self.shake) = (None, 0.0);
    }

    /// Adds a jolt, where 1 is the hardest.
    pub fn jolt(&mut self, strength: f32) {
        self.shake = self.shake.max(strength.min(1.0));
    }

    /// The part of the window that no panel covers.
    pub fn frame(&self) -> Rect {
        let (clear, window) = (self.framing.clear, self.lens.window);
        Rect { min: window * vec2(clear.min, 0.0), max: window * vec2(clear.max, 1.0) }
    }

    /// The zoom at which all of the arena is in sight.
    fn whole(&self) -> f32 {
        (self.frame().size() / self.lens.ui() / self.bounds().size()).min_element()
    }

    /// Whether some of the arena is out of sight.
    pub fn needs_map(&self) -> bool {
        self.framing.shot == Shot::Play && self.whole() < WHOLE
    }

    /// Moves towards showing all the `subjects`. If they cannot all fit, the first one does.
    pub fn follow(&mut self, subjects: &[Vec3], window: Vec2, framing: Framing, seconds: Seconds) {
        self.lens.window = window.max(Vec2::ONE);
        if std::mem::replace(&mut self.framing, framing) != framing {
            self.cut();
        }
        let overview = framing.shot == Shot::Overview;
        self.lens.perspective = if overview { self.usual.raised() } else { self.usual };
        let (ui, perspective, bounds) = (self.lens.ui(), self.lens.perspective, self.bounds());
        let window = self.frame().size() / ui;
        let first = subjects.first().map_or(bounds.centre(), |&p| perspective.flatten(p));
        let all = box_round(subjects.iter().map(|&p| perspective.flatten(p)).chain([first]));

        let (whole, [near, far]) = (self.whole(), FOLLOWING);
        let following = near + (far - near) * LENGTHS.share_of(bounds.size().x);
        let fitting = (window / (all.size() + 2.0 * ROOM)).min_element();
        let wanted = match framing.shot {
            Shot::Overview => whole,
            Shot::CloseUp => ZOOMS.clamp(fitting.max(whole)),
            Shot::Play if whole >= WHOLE => ZOOMS.clamp(whole),
            Shot::Play => ZOOMS.clamp(following.min(fitting).max(whole)),
        };
        let zoom =
            self.settled.map_or(wanted, |(_, z)| z + (wanted - z) * easing(ZOOM_RATE, seconds));

        let half = window / zoom / 2.0;
        let near_first = |focus: Vec2, room: Vec2| {
            let slack = (half - room).max(Vec2::ZERO);
            focus.clamp(first - slack, first + slack)
        };
        // Spare height goes above the arena, where the crowd is.
        let lowest = bounds.max - half;
        let spare = (bounds.min + half - lowest).max(Vec2::ZERO) * vec2(0.5, 0.25);
        let aim = near_first(all.centre(), ROOM).max(bounds.min + half).min(lowest + spare);
        let aim = near_first(aim, Vec2::ONE);
        let rate = if framing.shot == Shot::CloseUp { 2.0 * PAN_RATE } else { PAN_RATE };
        let focus = self.settled.map_or(aim, |(f, _)| f.lerp(aim, easing(rate, seconds)));

        self.settled = Some((focus, zoom));
        let aside = (self.lens.window / 2.0 - self.frame().centre()) / (zoom * ui);
        (self.lens.focus, self.lens.zoom) = (focus + aside, zoom * ui);
        self.shake = (self.shake - 3.0 * seconds).max(0.0);
    }

    /// Displaces this frame's lens by what is left of the last jolt.
    pub fn shake(&mut self, clock: Seconds) {
        let wobble = vec2((clock * 71.0).sin(), (clock * 89.0).cos());
        self.lens.focus += wobble * self.shake * SHAKE_PIXELS * self.lens.ui() / self.lens.zoom;
    }
}
