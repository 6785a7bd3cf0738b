//! What the three referees start from: a deck, seats and chips.

use super::{Card, CardError, CardList, CardSet, MAX_SEATS};
use crate::referee::{Seat, Seats, Seed};

/// An amount of chips.
pub type Chips = u64;

/// The most chips at one table. No sum overflows, and every amount is exact in JavaScript.
pub const MAX_CHIPS: Chips = (1 << 53) - 1;

/// The order of the cards. The default is a shuffle from a fresh, secret seed.
///
/// Seat 0 takes its whole hand from the top, then seat 1, and so on. The board, or the landlord's
/// three cards, come next. No card is burnt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "json", serde(rename_all = "camelCase"))]
pub enum Deck {
    /// Shuffled. A seed gives the same deal in every release.
    Seed(Seed),
    /// These cards from the top, for tests and replays. Those that no one is dealt may be left out.
    Order(Vec<Card>),
}

impl Default for Deck {
    fn default() -> Self {
        Self::Seed(Seed::random())
    }
}

impl Deck {
    /// At least `needed` distinct cards of `pack`.
    pub(super) fn cards(&self, pack: CardSet, needed: usize) -> Result<CardList, SetupError> {
        match self {
            Self::Seed(seed) => {
                let mut cards: CardList = pack.iter().collect();
                seed.shuffler().shuffle(&mut cards);
                Ok(cards)
            }
            Self::Order(cards) => {
                if !pack.contains(CardSet::from_cards(cards)?) {
                    return Err(CardError::Joker.into());
                }
                CardError::check_count(cards.len(), needed as u8, pack.len() as u8)?;
                Ok(cards.iter().copied().collect())
            }
        }
    }
}

/// Why a deal cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are too few or too many stacks.
    #[error("a table has 2 to {MAX_SEATS} seats, not {0}")]
    Seats(usize),
    /// The button or the first player is not at the table.
    #[error("there is no {0} at this table")]
    NoSuchSeat(Seat),
    /// A stack is too small to be dealt in.
    #[error("{0} has too few chips to be dealt in")]
    ShortStack(Seat),
    /// The stacks together, or one of the stakes, are above [`MAX_CHIPS`].
    #[error("a table has at most {MAX_CHIPS} chips, and no stake may be higher")]
    TooManyChips,
    /// The stakes or limits make no game. The text says which.
    #[error("{0}")]
    Stakes(&'static str),
    /// The deck has a repeated card or a joker, or is too short.
    #[error("the deck is invalid: {0}")]
    Deck(#[from] CardError),
    /// The setup names no tables, and the build has none embedded.
    #[error("this build has no embedded tables, so the setup must name some")]
    NoTables,
}

/// Checks that `stacks` make a table with `seat` at it, that each has `least` chips, and that
/// neither they nor the `stakes` can overflow.
pub(super) fn check_table(
    stacks: &[Chips],
    seat: Seat,
    least: Chips,
    stakes: impl IntoIterator<Item = Chips>,
) -> Result<Seats, SetupError> {
    let seats = Seats::all(stacks.len());
    let total = stacks.iter().copied().fold(0, Chips::saturating_add);
    if !(2..=MAX_SEATS).contains(&stacks.len()) {
        Err(SetupError::Seats(stacks.len()))
    } else if !seats.contains(seat) {
        Err(SetupError::NoSuchSeat(seat))
    } else if stakes.into_iter().chain([total]).any(|chips| chips > MAX_CHIPS) {
        Err(SetupError::TooManyChips)
    } else if let Some(short) = seats.into_iter().find(|seat| stacks[seat.index()] < least) {
        Err(SetupError::ShortStack(short))
    } else {
        Ok(seats)
    }
}
