//! The switches for how a deal is played.

use super::Preset;

/// How a deal is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "camelCase", deny_unknown_fields))]
#[non_exhaustive]
pub struct Play {}

impl Play {
    pub(super) fn of(_preset: Preset) -> Self {
        Self {}
    }
}
