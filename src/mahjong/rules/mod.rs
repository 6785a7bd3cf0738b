//! Rules: switches, checked once and bound to the tables that serve them.

mod check;
#[cfg(feature = "json")]
mod file;
mod play;
mod preset;
mod scoring;
mod spec;
mod table_fan;

use core::fmt;

pub use check::RulesError;
#[cfg(feature = "json")]
pub use file::RuleFileError;
pub use play::*;
pub use preset::Preset;
pub use scoring::*;
pub use spec::{RuleSpec, Wildcard};
pub use table_fan::{Points, TableFan};

use super::analysis::Plan;
use super::hand::Limits;
use super::lookup::Lookup;
use super::{Form, TileSet};
use crate::Tables;
use crate::cpu::Path;
use crate::tables::suit_layout::Family;

/// The rules of a game. They build hands and answer every question about them.
///
/// Rules are `Copy`, `Send` and `Sync`, and building them reads no table. A hand is meant for the
/// rules that built it: others will not panic on it, but their answers mean nothing.
///
/// ```
/// use qipai::mahjong::Rules;
///
/// let rules = Rules::preset("riichi")?;
/// let hand = rules.parse_hand("123m456p789s1122z")?;
/// assert_eq!(rules.shanten(&hand), 0);
/// assert_eq!(rules.waits(&hand).to_string(), "12z");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Rules {
    pub(super) spec: RuleSpec,
    pub(super) tables: Tables,
    pub(super) lookup: Lookup,
    /// As `lookup`, without any restriction on the pair.
    pub(super) any_pair: Lookup,
    pub(super) limits: Limits,
    pub(super) plan: Plan,
    pub(super) path: Path,
}

impl Rules {
    /// The [`Preset`] with this name, on the embedded tables.
    #[cfg(feature = "embedded")]
    pub fn preset(name: &str) -> Result<Self, RulesError> {
        Self::new(name.parse::<Preset>()?.spec())
    }

    /// Checks the switches and binds them to the embedded tables.
    #[cfg(feature = "embedded")]
    pub fn new(spec: RuleSpec) -> Result<Self, RulesError> {
        Self::with_tables(spec, Tables::embedded())
    }

    /// Checks the switches and binds them to `tables`.
    pub fn with_tables(spec: RuleSpec, tables: Tables) -> Result<Self, RulesError> {
        check::check(&spec)?;
        let lookup = |two_five_eight_pair| {
            let family =
                Family { sets: spec.sets(), fifth_copy: spec.fifth_copy(), two_five_eight_pair };
            Lookup::new(tables, &spec, family).expect("`check` refuses what has no tables")
        };
        Ok(Self {
            spec,
            tables,
            lookup: lookup(spec.require_two_five_eight_pair),
            any_pair: lookup(false),
            limits: Limits::new(&spec),
            plan: Plan::new(&spec),
            path: Path::fastest(),
        })
    }

    /// These rules with other wildcards, cheaply enough to do for each deal.
    ///
    /// ```
    /// use qipai::mahjong::{Rules, Wildcard};
    ///
    /// let rules = Rules::preset("guangdong")?.with_wildcard(Wildcard::Kind("5z".parse()?))?;
    /// assert!(rules.is_win(&rules.parse_hand("89m123456p789s115z")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_wildcard(&self, wildcard: Wildcard) -> Result<Self, RulesError> {
        let rules = Self::with_tables(RuleSpec { wildcard, ..self.spec }, self.tables)?;
        Ok(Self { path: self.path, ..rules })
    }

    /// These rules without the vector instructions that are otherwise chosen at run time. The
    /// answers are the same.
    pub fn portable(&self) -> Self {
        Self { path: Path::PORTABLE, ..*self }
    }

    /// The switches.
    #[inline]
    pub fn spec(&self) -> &RuleSpec {
        &self.spec
    }

    /// The kinds in the game.
    #[inline]
    pub fn tiles(&self) -> TileSet {
        self.limits.tiles
    }

    /// Whether a hand of this form can win.
    #[inline]
    pub fn allows(&self, form: Form) -> bool {
        self.plan.allows(form)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.spec).finish()
    }
}
