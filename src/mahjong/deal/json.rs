//! The JSON forms that cannot be derived.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Ask, Deal, Direction, Legal, Setup, Wall, WallTile};
use crate::Tables;
use crate::mahjong::{Preset, Remaining, RuleSpec, Rules, RulesError, Run, Tile, Wind};
use crate::referee::{LoadError, Referee, Seat};

/// A [`Setup`] whose rules are not yet bound to tables.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
struct WrittenSetup {
    rules: RuleSpec,
    wall: Wall,
    dealer: Seat,
    round: Wind,
    exchange: Option<Direction>,
    ask: Ask,
}

impl Default for WrittenSetup {
    fn default() -> Self {
        let (dealer, round, exchange, ask, wall) = Default::default();
        Self { rules: Preset::Standard.spec(), wall, dealer, round, exchange, ask }
    }
}

impl WrittenSetup {
    fn bind(self, tables: Tables) -> Result<Setup, RulesError> {
        let Self { rules, wall, dealer, round, exchange, ask } = self;
        let rules = Rules::with_tables(rules, tables)?.into();
        Ok(Setup { rules, wall, dealer, round, exchange, ask })
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { rules, wall, dealer, round, exchange, ask } = self.clone();
        WrittenSetup { rules: *rules.spec(), wall, dealer, round, exchange, ask }
            .serialize(serializer)
    }
}

#[cfg(feature = "embedded")]
impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        WrittenSetup::deserialize(deserializer)?.bind(Tables::embedded()).map_err(Error::custom)
    }
}

impl Referee<Deal> {
    /// As [`load`](Self::load), on `tables` instead of the embedded ones.
    pub fn load_with_tables(text: &str, tables: Tables) -> Result<Self, LoadError> {
        Self::load_as(text, |setup: WrittenSetup| setup.bind(tables))
    }
}

impl Serialize for Legal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl Serialize for Remaining {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Tile::ALL.map(|tile| (tile, self.get(tile))))
    }
}

impl Serialize for WallTile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for WallTile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

impl Serialize for Run {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tiles().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Run {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tiles @ [a, b, c] = <[Tile; 3]>::deserialize(deserializer)?;
        Self::from_tiles(tiles).ok_or_else(|| Error::custom(format!("{a} {b} {c} is not a run")))
    }
}
