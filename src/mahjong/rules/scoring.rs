//! The switches for what a win is worth.

use super::Preset;

/// What a win is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "camelCase", deny_unknown_fields))]
#[non_exhaustive]
pub struct Scoring {}

impl Scoring {
    pub(super) fn of(_preset: Preset) -> Self {
        Self {}
    }
}
