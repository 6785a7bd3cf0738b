//! The stacks, stakes and house rules of one deal.

use crate::Tables;
use crate::cards::poker::Evaluator;
use crate::cards::setup::check_table;
use crate::cards::{Chips, Deck, SetupError};
use crate::referee::{Seat, Seats};

/// All that decides a deal of Hold'em besides the players' actions.
///
/// `blinds` and `antes` go by position: the small blind first, which heads-up is the button.
/// In JSON, only `stacks` and `blinds` are required.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(deny_unknown_fields, rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Setup {
    /// Each seat's chips.
    pub stacks: Vec<Chips>,
    /// The seat that acts last after the flop.
    #[cfg_attr(feature = "json", serde(default))]
    pub button: Seat,
    /// The small blind, the big blind and any straddles. The seat after the largest acts first.
    pub blinds: Vec<Chips>,
    /// The antes, which are posted before the blinds.
    #[cfg_attr(feature = "json", serde(default))]
    pub antes: Vec<Chips>,
    /// Antes all go to the main pot, however short a stack is, as a big blind's ante does.
    #[cfg_attr(feature = "json", serde(default))]
    pub dead_antes: bool,
    /// The smallest bet, and the smallest first raise of a street, if not the big blind.
    pub min_bet: Option<Chips>,
    /// At the showdown each seat in turn shows or mucks. Otherwise all hands are shown at once.
    #[cfg_attr(feature = "json", serde(default))]
    pub mucking: bool,
    /// A street's first bet or raise reopens the betting even if it is all in for less than
    /// `min_bet`, as in `pokerkit`. Tournament rules, and the default, say that it does not.
    #[cfg_attr(feature = "json", serde(default))]
    pub short_opening_reopens: bool,
    /// The order of the cards.
    #[cfg_attr(feature = "json", serde(default))]
    pub deck: Deck,
    /// The tables to rank hands with, if not the embedded ones. A save does not hold them:
    /// put them back with `Referee::load_with`.
    #[cfg_attr(feature = "json", serde(skip))]
    pub tables: Option<Tables>,
}

impl Setup {
    /// A freshly shuffled deal with two blinds and no antes.
    pub fn new(stacks: Vec<Chips>, button: Seat, small_blind: Chips, big_blind: Chips) -> Self {
        Self {
            stacks,
            button,
            blinds: vec![small_blind, big_blind],
            antes: Vec::new(),
            dead_antes: false,
            min_bet: None,
            mucking: false,
            short_opening_reopens: false,
            deck: Deck::default(),
            tables: None,
        }
    }

    /// Every seat posts `ante`.
    #[must_use]
    pub fn with_ante(self, ante: Chips) -> Self {
        Self { antes: vec![ante; self.stacks.len()], dead_antes: false, ..self }
    }

    /// The big blind posts `ante` for the whole table.
    #[must_use]
    pub fn with_big_blind_ante(self, ante: Chips) -> Self {
        Self { antes: vec![0, ante], dead_antes: true, ..self }
    }

    /// The cards come from `deck`.
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Self {
        Self { deck, ..self }
    }

    pub(super) fn check(&self) -> Result<Seats, SetupError> {
        let stakes = self.blinds.iter().chain(&self.antes).chain(&self.min_bet);
        let seats = check_table(&self.stacks, self.button, 1, stakes.copied())?;
        if self.blinds.len().max(self.antes.len()) > seats.len() {
            Err(SetupError::Stakes("there are more blinds or antes than seats"))
        } else if self.min_bet() == 0 {
            Err(SetupError::Stakes("the smallest bet must be at least 1"))
        } else {
            Ok(seats)
        }
    }

    pub(super) fn min_bet(&self) -> Chips {
        self.min_bet.or_else(|| self.blinds.iter().copied().take(2).max()).unwrap_or(0)
    }

    pub(super) fn evaluator(&self) -> Result<Evaluator, SetupError> {
        let tables = self.tables;
        #[cfg(feature = "embedded")]
        let tables = tables.or(Some(Tables::embedded()));
        tables.map(Evaluator::new).ok_or(SetupError::NoTables)
    }

    /// The seats, from the small blind on.
    pub(super) fn positions(&self) -> impl Iterator<Item = Seat> {
        let (seats, heads_up) = (Seats::all(self.stacks.len()), self.stacks.len() == 2);
        seats.after(if heads_up { Seat(1 - self.button.0) } else { self.button })
    }
}
