//! Draws the world, back to front.

use super::animal::{Actor, draw_item};
use super::ball::Ball;
use super::paint::{Canvas, Part};
use super::palette::{self, INK};
use super::stage::Piece;
use super::{DrawOptions, MatchView};
use crate::math::{Metres, Vec3, vec2};
use crate::model::{Action, FighterId, ItemView, Phase, RestartReason};
use glam::{Affine2, Mat2};

enum Thing<'a> {
    Piece(&'a Piece),
    Actor(&'a Actor),
    Ball(&'a Ball),
    Item(&'a ItemView),
}

impl MatchView {
    pub(super) fn draw_scene(&self, canvas: &mut Canvas, options: &DrawOptions) {
        let (lens, stage) = (&self.camera.lens, &*self.stage);
        let people = if options.hud { options.people } else { &[] };
        stage.draw_set(canvas, lens, &self.stir, |canvas| {
            self.decor.iter().for_each(|decor| decor.draw(canvas, lens));
        });
        self.draw_restart_spot(canvas);

        let pieces = stage.pieces.iter().map(|piece| (stage.depth_of(piece), Thing::Piece(piece)));
        let actors = self.actors.iter().map(|actor| {
            // Whoever strikes is drawn over those at the same depth, and whoever lies, under them.
            let nearer = match actor.seen.action {
                Action::Strike(_) | Action::Weapon(_) => 0.004,
                Action::Floored | Action::KnockedOut => -0.004,
                _ => 0.0,
            };
            (stage.depth_at(actor.position) + nearer, Thing::Actor(actor))
        });
        let ball =
            self.ball.iter().map(|ball| (stage.depth_at(ball.position) + 0.008, Thing::Ball(ball)));
        let items =
            self.items.iter().map(|item| (stage.depth_at(item.position), Thing::Item(item)));
        let mut things: Vec<_> = pieces.chain(actors).chain(items).chain(ball).collect();
        things.sort_by(|a, b| a.0.total_cmp(&b.0));

        // Shadows on the floor go under everything; one on a platform must follow that platform.
        things.iter().for_each(|(_, thing)| self.draw_shadow(canvas, thing, people, false));
        for (_, thing) in &things {
            self.draw_shadow(canvas, thing, people, true);
            match *thing {
                Thing::Piece(piece) => stage.draw_piece(canvas, lens, piece, &self.stir),
                Thing::Actor(actor) => {
                    // A person may stand in for a missing keeper, but wears the team's shirt.
                    let person = options.people.contains(&Some(actor.seen.id));
                    actor.draw(canvas, lens, &self.setup, actor.seen.keeper && !person);
                }
                Thing::Ball(ball) => self.draw_ball(canvas, ball),
                Thing::Item(item) => self.draw_item(canvas, item, options.blend),
            }
        }
        self.effects.draw(canvas, lens);
    }

    fn draw_ball(&self, canvas: &mut Canvas, ball: &Ball) {
        let holder = self.actors.iter().find(|actor| actor.seen.action == Action::Holding);
        let position = holder.map_or(ball.position, Actor::hands);
        ball.draw(canvas, &self.camera.lens, position, &self.setup);
    }

    fn draw_item(&self, canvas: &mut Canvas, item: &ItemView, blend: f32) {
        let position = item.position - item.velocity * (1.0 - blend) * self.setup.tick_seconds();
        if let Some(spec) = self.setup.weapons.get(item.weapon.index()) {
            draw_item(
                canvas,
                &self.camera.lens,
                &ItemView { position, ..*item },
                spec,
                self.stir.clock,
            );
        }
    }

    fn draw_shadow(
        &self,
        canvas: &mut Canvas,
        thing: &Thing,
        people: &[Option<FighterId>],
        raised: bool,
    ) {
        let (position, radius, darkness) = match *thing {
            Thing::Piece(_) => return,
            Thing::Actor(actor) => {
                (actor.position, (actor.body.radius + 0.14) * actor.presence(), 0.3)
            }
            Thing::Ball(ball) => (ball.position, self.setup.ball.radius * 1.4, 0.5),
            Thing::Item(item) => (item.position, 0.3, 0.25),
        };
        let under = position.with_z(self.stage.scenery.floor_under(position));
        if (under.z > 0.0) != raised {
            return;
        }
        let lens = &self.camera.lens;
        let shrunk = radius * (0.7 + 0.3 / (1.0 + position.z - under.z));
        canvas.oval("disc", lens.at(under), lens.radii(under, shrunk), INK.with_alpha(darkness));
        match *thing {
            Thing::Actor(actor) => {
                let seat = people.iter().position(|&id| id == Some(actor.seen.id));
                self.draw_footing(canvas, actor, under, radius, seat);
            }
            Thing::Ball(_) if position.z - under.z > 1.2 => {
                canvas.oval(
                    "ring",
                    lens.at(under),
                    lens.radii(under, 0.45),
                    palette::PAPER.with_alpha(0.7),
                );
            }
            _ => {}
        }
    }

    /// A ring in the team's colour; for a person, in their seat's, with the way they face.
    fn draw_footing(
        &self,
        canvas: &mut Canvas,
        actor: &Actor,
        under: Vec3,
        radius: Metres,
        seat: Option<usize>,
    ) {
        let (lens, at) = (&self.camera.lens, self.camera.lens.at(under));
        let Some(seat) = seat else {
            canvas.oval(
                "ring",
                at,
                lens.radii(under, radius + 0.05),
                palette::team(actor.seen.team).with_alpha(0.8),
            );
            return;
        };
        canvas.oval("ring", at, lens.radii(under, radius + 0.3), INK);
        canvas.oval("ring", at, lens.radii(under, radius + 0.24), palette::seat(seat));
        let (squash, facing) = (lens.radii(under, 1.0), actor.seen.facing);
        let turn = Mat2::from_diagonal(squash / 75.0) * Mat2::from_cols(facing, facing.perp());
        let place = Affine2::from_mat2_translation(turn, at + facing * squash * (radius + 0.5));
        canvas.sprite(Part::prop("arrow"), place, palette::seat(seat));
    }

    fn draw_restart_spot(&self, canvas: &mut Canvas) {
        let (Phase::Stopped { restart, .. } | Phase::Taking(restart)) = self.status.phase else {
            return;
        };
        if restart.reason != RestartReason::Kickoff {
            let (lens, spot) = (&self.camera.lens, restart.spot.with_z(0.0));
            let radii = lens.radii(spot, 0.9) + vec2(2.0, 1.0) * (self.stir.clock * 8.0).sin();
            canvas.oval("ring", lens.at(spot), radii, palette::team(restart.team).with_alpha(0.7));
        }
    }
}
