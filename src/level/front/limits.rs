//! How much one level may hold, counting every file that it refers to.

use std::collections::BTreeMap;

/// The most of one thing.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    most: u64,
    what: &'static str,
}

pub(super) const TEXT: Limit = Limit { most: 64 << 20, what: "bytes of text" };
pub(super) const PARTS: Limit = Limit { most: 2_000_000, what: "elements, attributes and values" };
pub(super) const JSON_CONTAINERS: Limit = Limit { most: 250_000, what: "JSON objects and arrays" };
pub(super) const NESTING: Limit = Limit { most: 64, what: "levels of nesting" };
pub(super) const ATTRIBUTES: Limit = Limit { most: 64, what: "attributes on one element" };
pub(super) const MAP_AREA: Limit = Limit { most: 4096 * 4096, what: "tiles of map area" };
pub(super) const CELLS: Limit = Limit { most: 2048 * 2048, what: "cells in its tile layers" };
pub(super) const LAYERS: Limit = Limit { most: 1000, what: "layers" };
pub(super) const OBJECTS: Limit = Limit { most: 50_000, what: "objects" };
pub(super) const PROPERTIES: Limit = Limit { most: 200_000, what: "custom properties" };
pub(super) const TILESETS: Limit = Limit { most: 256, what: "tilesets" };
pub(super) const IMAGES: Limit = Limit { most: 20_000, what: "images" };

impl Limit {
    pub fn check(self, amount: u64) -> Result<(), String> {
        if amount <= self.most {
            return Ok(());
        }
        Err(format!("the level is over the limit of {} {}", self.most, self.what))
    }
}

/// Running totals against the limits.
#[derive(Default)]
pub(super) struct Budget {
    spent: BTreeMap<&'static str, u64>,
}

impl Budget {
    pub fn spend(&mut self, limit: Limit, amount: u64) -> Result<(), String> {
        let spent = self.spent.entry(limit.what).or_default();
        *spent = spent.saturating_add(amount);
        limit.check(*spent)
    }
}
