//! The rivals laid out four abreast, so that one calculation judges four of them.

use super::Player;
use crate::math::{Metres, Vec2};
use crate::model::MAX_TEAM;
use arrayvec::ArrayVec;
use wide::f32x4;

/// What a keeper's hands and dive add to their reach.
const KEEPER_REACH: Metres = 0.8;
/// Where the empty places of a row stand, too far off to matter.
pub(crate) const NOWHERE: Metres = 1e5;

/// A side's players, in rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pack(ArrayVec<Row, { MAX_TEAM.div_ceil(4) }>);

/// Four [`Runner`](super::Runner)s.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub spots: Vectors,
    pub velocities: Vectors,
    pub speed: f32x4,
    /// The seconds that a metre takes.
    pub slowness: f32x4,
    /// The time lost in getting up to speed.
    pub run_up: f32x4,
    /// With a keeper's hands and dive.
    pub reach: f32x4,
    pub clearance: f32x4,
    pub delay: f32x4,
}

/// Four vectors along the floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Vectors {
    pub x: f32x4,
    pub y: f32x4,
}

impl Vectors {
    /// Their parts along the unit direction `heading` and across it.
    #[inline(always)]
    pub fn turned_to(self, heading: Vec2) -> (f32x4, f32x4) {
        (self.x * heading.x + self.y * heading.y, self.y * heading.x - self.x * heading.y)
    }

    #[inline(always)]
    pub fn seen_from(self, origin: Vec2) -> Self {
        Self { x: self.x - origin.x, y: self.y - origin.y }
    }
}

impl Pack {
    pub fn line_up(&mut self, players: &[Player]) {
        self.0.clear();
        for four in players.chunks(4) {
            let mut columns = [[1.0; 4]; 9];
            columns[0] = [NOWHERE; 4];
            for (lane, player) in four.iter().enumerate() {
                let runner = &player.runner;
                let values = [
                    runner.spot.x,
                    runner.spot.y,
                    runner.velocity.x,
                    runner.velocity.y,
                    runner.speed,
                    runner.acceleration,
                    runner.reach + if player.keeping { KEEPER_REACH } else { 0.0 },
                    player.clearance,
                    runner.delay,
                ];
                for (column, value) in columns.iter_mut().zip(values) {
                    column[lane] = value;
                }
            }
            let [x, y, vx, vy, speed, acceleration, reach, clearance, delay] =
                columns.map(f32x4::from_array);
            self.0.push(Row {
                spots: Vectors { x, y },
                velocities: Vectors { x: vx, y: vy },
                speed,
                slowness: 1.0 / speed,
                run_up: speed / (acceleration * 2.0),
                reach,
                clearance,
                delay,
            });
        }
    }

    /// The square of the distance from `spot` to the nearest of them.
    #[inline]
    pub fn nearest_squared(&self, spot: Vec2) -> f32 {
        least(self.0.iter().fold(f32x4::splat(f32::INFINITY), |nearest, row| {
            let Vectors { x, y } = row.spots.seen_from(spot);
            nearest.fast_min(x * x + y * y)
        }))
    }

    #[inline(always)]
    pub fn rows(&self) -> &[Row] {
        &self.0
    }
}

/// Rises smoothly from 0 where `share` is 0 or less to 1 where it is 1 or more.
#[inline(always)]
pub(crate) fn smooth_steps(share: f32x4) -> f32x4 {
    let share = share.fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
    share * share * (3.0 - share * 2.0)
}

// The library's own reductions work in an order that differs between processors.

#[inline(always)]
pub(crate) fn fold(values: f32x4, join: impl Fn(f32, f32) -> f32) -> f32 {
    let [a, b, c, d] = values.to_array();
    join(join(a, b), join(c, d))
}

#[inline(always)]
pub(crate) fn least(values: f32x4) -> f32 {
    fold(values, |a, b| if a < b { a } else { b })
}
