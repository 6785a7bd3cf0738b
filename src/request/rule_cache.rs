//! Rules by the JSON that they were built from, since a stream of requests repeats a few.

use std::collections::HashMap;

use super::RequestError;
use crate::Tables;
use crate::mahjong::{RuleSpec, Rules};

/// The cache starts afresh at this size, which holds about a thousand rule objects.
const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct RuleCache {
    by_json: HashMap<Box<str>, Rules>,
    bytes: usize,
}

impl RuleCache {
    pub(super) fn get(&mut self, json: &str, tables: Tables) -> Result<Rules, RequestError> {
        if let Some(&rules) = self.by_json.get(json) {
            return Ok(rules);
        }
        let rules = Rules::with_tables(RuleSpec::from_json(json)?, tables)?;
        if self.bytes > MAX_BYTES {
            *self = Self::default();
        }
        self.bytes += json.len() + size_of::<Rules>();
        self.by_json.insert(json.into(), rules);
        Ok(rules)
    }
}
