//! Puts an animal together from its parts, in a pose.

use super::pose::{Eyes, Pose, STATURE};
use super::species::Species;
use super::strike::{Limb, Style, Swing};
use super::weapon;
use crate::game::view::paint::{Canvas, Part, placed};
use crate::game::view::palette::{self, INK, shaded};
use crate::math::{Radians, Seconds, Vec2, vec2};
use crate::model::{Team, WeaponKind, WeaponSpec};
use glam::{Affine2, Mat2};
use macroquad::color::{Color, WHITE};

const NECK: Vec2 = vec2(2.0, -47.0);
const ARM: f32 = 44.0;
const LEG: f32 = 38.0;
const EDGE: f32 = 3.6;
/// Limbs on the far side are darker by this much.
const FAR_SHADE: f32 = 0.18;

/// An animal and where it is on screen.
pub struct Figure<'a> {
    pub species: &'static Species,
    pub team: Team,
    pub keeper: bool,
    pub feet: Vec2,
    /// Pixels from feet to crown.
    pub height: f32,
    /// The way it faces on screen. The body only mirrors; limbs also reach up or down the pitch.
    pub ahead: Vec2,
    /// How far its ears and tail trail.
    pub trail: Radians,
    pub swing: Option<Swing>,
    pub weapon: Option<&'a WeaponSpec>,
    pub tint: Color,
    pub clock: Seconds,
}

/// A figure's frames for one pose, in sheet units with `y` down.
struct Rig<'a> {
    figure: &'a Figure<'a>,
    pose: &'a Pose,
    body: Affine2,
    trunk: Affine2,
    unit: f32,
}

fn down(point: Vec2) -> Vec2 {
    vec2(point.x, -point.y)
}

/// A head with its ears and face, on a neck at the origin of `place`.
pub fn draw_head(
    canvas: &mut Canvas,
    species: &Species,
    place: Affine2,
    face: (Eyes, bool),
    trail: Radians,
    tint: Color,
) {
    let (eyes, shouts) = face;
    let crest = placed(species.crest, 1.0, -trail * species.floppiness);
    canvas.sprite(Part(species.name, "crest"), place * crest, tint);
    canvas.sprite(Part(species.name, "head"), place, tint);
    if shouts {
        canvas.sprite(Part(species.name, "shout"), place, tint);
    }
    let id = match eyes {
        Eyes::Open => "eyes-open",
        Eyes::Fierce => "eyes-fierce",
        Eyes::Shut => "eyes-shut",
        Eyes::Happy => "eyes-happy",
        Eyes::Hurt => "eyes-hurt",
        Eyes::Out => "eyes-out",
        Eyes::Sad => "eyes-sad",
    };
    canvas.sprite(Part("outfit", id), place * placed(species.eyes, species.eye_size, 0.0), tint);
}

impl Figure<'_> {
    /// An empty-handed outfield player who faces right.
    pub fn new(
        species: &'static Species,
        team: Team,
        feet: Vec2,
        height: f32,
        clock: Seconds,
    ) -> Self {
        Self {
            species,
            team,
            keeper: false,
            feet,
            height,
            ahead: Vec2::X,
            trail: 0.1 * (clock * 6.5).sin(),
            swing: None,
            weapon: None,
            tint: WHITE,
            clock,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, pose: &Pose) {
        let unit = self.height / STATURE;
        let turned = pose.twirl.cos();
        let width =
            (turned.abs().max(0.55) * turned.signum() * self.ahead.x.signum()) / pose.stretch;
        let hips = down(pose.hips);
        let body =
            Affine2::from_scale_angle_translation(vec2(width, pose.stretch) * unit, 0.0, self.feet)
                * placed(hips, 1.0, pose.roll)
                * Affine2::from_translation(-hips);
        let rig =
            Rig { figure: self, pose, body, trunk: body * placed(hips, 1.0, pose.lean), unit };

        let kicks = rig.emphasis(Limb::Foot) > 0.0;
        rig.arm(canvas, 1);
        rig.tail(canvas);
        rig.leg(canvas, 1);
        if !kicks {
            rig.leg(canvas, 0);
        }
        rig.shirt(canvas);
        let head = rig.trunk
            * placed(NECK, 1.0 + 0.15 * rig.emphasis(Limb::Head), pose.nod - pose.lean / 2.0);
        draw_head(canvas, self.species, head, (pose.eyes, pose.shouts), self.trail, self.tint);
        if kicks {
            rig.leg(canvas, 0);
        }
        rig.arm(canvas, 0);
        if let Some(swing) = self.swing {
            rig.flourish(canvas, swing, head);
        }
    }
}

impl Rig<'_> {
    fn emphasis(&self, limb: Limb) -> f32 {
        let swing = self.figure.swing.filter(|swing| swing.style.limb() == limb);
        swing.map_or(0.0, |swing| swing.emphasis() * (0.5 + 0.5 * swing.weight))
    }

    fn paint(&self, colour: Color, side: usize) -> Color {
        shaded(
            Color::from_vec(colour.to_vec() * self.figure.tint.to_vec()),
            FAR_SHADE * side as f32,
        )
    }

    /// Where a hand or foot is on screen.
    fn tip(&self, point: Vec2) -> Vec2 {
        let reach = (point.x.abs() - 30.0).max(0.0) * point.x.signum() * self.unit;
        let ahead = self.figure.ahead;
        let turn = vec2(ahead.x - ahead.x.signum(), ahead.y) * vec2(0.6, 1.2);
        self.body.transform_point2(down(point)) + turn * reach * self.pose.twirl.cos()
    }

    /// The joint of a limb of `length` that bends towards `bend`, and stretches if it must.
    fn joint(&self, root: Vec2, tip: Vec2, length: f32, bend: f32) -> Vec2 {
        let slack = ((length * self.unit).powi(2) - root.distance_squared(tip)).max(0.0).sqrt();
        let side = bend * self.body.matrix2.determinant().signum();
        root.midpoint(tip) + (tip - root).normalize_or_zero().perp() * side * slack * 0.4
    }

    /// A frame at `at` whose `x` points along `along`, mirrored as the body is.
    fn frame(&self, at: Vec2, along: Vec2, size: f32) -> Affine2 {
        let along = along.normalize_or(Vec2::X) * self.unit * size;
        let across = along.perp() * self.body.matrix2.determinant().signum();
        Affine2::from_mat2_translation(Mat2::from_cols(along, across), at)
    }

    fn limb(&self, canvas: &mut Canvas, points: [Vec2; 3], width: f32, colour: Color) {
        canvas.tube(&points, width * self.unit, EDGE * self.unit, colour, INK);
    }

    fn leg(&self, canvas: &mut Canvas, side: usize) {
        let (species, foot) = (self.figure.species, self.pose.feet[side]);
        let hip = self.trunk.transform_point2(vec2([-11.0, 11.0][side] * species.girth, 4.0));
        let ankle = self.tip(foot);
        let knee = self.joint(hip, ankle, LEG, -1.0);
        self.limb(canvas, [hip, knee, ankle], species.leg_width, self.paint(species.legs, side));
        // A planted foot is level; a raised one is square to the shin.
        let raised = ((foot.y - 9.0).abs() / 22.0).min(1.0);
        let square =
            (knee - ankle).normalize_or_zero().perp() * self.body.matrix2.determinant().signum();
        let toes = self.body.matrix2.x_axis.normalize().lerp(square, raised * 0.8);
        let size = 1.0 + if side == 0 { 0.7 * self.emphasis(Limb::Foot) } else { 0.0 };
        canvas.sprite(
            Part(species.name, "foot"),
            self.frame(ankle, toes, size),
            self.paint(WHITE, side),
        );
    }

    fn arm(&self, canvas: &mut Canvas, side: usize) {
        let Figure { species, team, keeper, .. } = *self.figure;
        let shoulder =
            self.trunk.transform_point2(vec2([-17.0, 15.0][side] * species.girth, -38.0));
        let hand = self.tip(self.pose.hands[side]);
        let elbow = self.joint(shoulder, hand, ARM, 1.0);
        self.limb(
            canvas,
            [shoulder, elbow, hand],
            species.arm_width,
            self.paint(species.arms, side),
        );
        let mut size = 0.8 + species.arm_width / 50.0;
        if side == 0 {
            size += 0.8 * self.emphasis(Limb::Hand);
            self.weapon(canvas, hand, hand - elbow);
        }
        let (id, colour) = if keeper { ("mitt", WHITE) } else { ("glove", palette::team(team)) };
        canvas.sprite(
            Part("outfit", id),
            self.frame(hand, hand - elbow, size),
            self.paint(colour, side),
        );
    }

    fn weapon(&self, canvas: &mut Canvas, hand: Vec2, forearm: Vec2) {
        let Some(spec) = self.figure.weapon else { return };
        let along = match (spec.kind, self.figure.swing) {
            (WeaponKind::Swung, Some(_)) => forearm,
            (WeaponKind::Swung, None) => self.trunk.transform_vector2(vec2(-0.9, -0.6)),
            _ => self.body.matrix2.x_axis,
        };
        let lift = if spec.kind == WeaponKind::Thrown { vec2(12.0, -14.0) } else { Vec2::ZERO };
        canvas.sprite(
            weapon::picture(spec),
            self.frame(hand, along, 1.0) * placed(lift, 1.0, 0.0),
            WHITE,
        );
    }

    fn tail(&self, canvas: &mut Canvas) {
        let Figure { species, trail, clock, tint, .. } = *self.figure;
        let root =
            placed(vec2(-24.0 * species.girth, -4.0), 1.0, 0.1 * (clock * 5.0).sin() - trail * 0.7);
        canvas.sprite(Part(species.name, "tail"), self.trunk * root, tint);
    }

    fn shirt(&self, canvas: &mut Canvas) {
        let id = match (self.figure.team, self.figure.keeper) {
            (Team::Home, false) => "home",
            (Team::Away, false) => "away",
            (Team::Home, true) => "keeper-home",
            (Team::Away, true) => "keeper-away",
        };
        let girth = Affine2::from_scale(vec2(self.figure.species.girth, 1.0));
        canvas.sprite(Part("outfit", id), self.trunk * girth, self.figure.tint);
    }

    /// A glint on the limb during the wind-up, and an arc through the air as it hits.
    fn flourish(&self, canvas: &mut Canvas, swing: Swing, head: Affine2) {
        let tip = match swing.style.limb() {
            Limb::Hand => self.tip(self.pose.hands[0]),
            Limb::Foot => self.tip(self.pose.feet[0]),
            Limb::Head => head.transform_point2(vec2(30.0, -40.0)),
        };
        let fade = (2.4 - swing.stage).clamp(0.0, 1.0);
        if swing.stage < 0.9 {
            let size = self.unit * swing.stage * (0.25 + 0.45 * swing.weight);
            let glint = placed(tip - vec2(0.0, 16.0 * self.unit), size, swing.stage * 2.0);
            canvas.sprite(Part::prop("burst"), glint, WHITE.with_alpha(0.9));
        } else if swing.style == Style::Tongue {
            let tongue = [vec2(18.0, -12.0), vec2(18.0 + 75.0 * fade, -6.0)]
                .map(|p| head.transform_point2(p));
            canvas.tube(
                &tongue,
                11.0 * self.unit * fade,
                EDGE * self.unit * fade,
                palette::ACCENT,
                INK,
            );
        } else if matches!(swing.style, Style::Spin | Style::Sweep) {
            let centre = vec2(self.figure.feet.x, tip.y);
            canvas.oval(
                "ring",
                centre,
                vec2(112.0, 34.0) * self.unit,
                WHITE.with_alpha(0.55 * fade),
            );
        } else if !matches!(swing.style, Style::Shoot | Style::Throw) {
            let along = self.body.transform_vector2(down(swing.style.direction()));
            let arc = self.frame(tip, along, 0.7 + 0.45 * swing.weight);
            canvas.sprite(Part::prop("swoosh"), arc, WHITE.with_alpha(0.9 * fade));
        }
    }
}
