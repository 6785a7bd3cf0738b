//! Why a setup or an action is refused.

use super::{Action, WallTile};
use crate::mahjong::{Suit, Tile};
use crate::referee::Seat;

/// Why a setup or an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The rules can be analysed, but not played.
    #[error("the referee cannot play these rules: {0}")]
    NoReferee(&'static str),
    /// The dealer is not one of the four seats.
    #[error("the dealer is one of the seats 0 to 3, not {0}")]
    NoSuchDealer(Seat),
    /// A given wall has a tile that is not in the game, or a copy too many.
    #[error("the wall has more of {0} than the game does")]
    ExtraTile(WallTile),
    /// A given wall cannot supply the hands and a first draw.
    #[error("a wall needs {needed} tiles besides flowers, but has {found}")]
    ShortWall {
        /// The tiles in the wall.
        found: usize,
        /// The least that it may have.
        needed: usize,
    },

    /// The seat does not hold the tile.
    #[error("the hand has no {0}")]
    NotHeld(Tile),
    /// The seat still holds its void suit.
    #[error("tiles of the void suit ({0}) must be discarded first")]
    VoidFirst(Suit),
    /// The seat has won, and the action would change its hand.
    #[error("the hand is locked after a win")]
    Locked,
    /// The tiles are no win.
    #[error("the hand is not complete")]
    NotAWin,
    /// The win is worth too little.
    #[error("a win needs {0} fan without flowers")]
    BelowMinimum(u16),
    /// 过手胡.
    #[error("since its last draw, the seat has passed a win worth at least as much")]
    PassedWin,
    /// The tiles cannot be exchanged.
    #[error("the exchange takes three tiles of one suit from the hand")]
    BadExchange,
    /// Any other action that is not among the legal ones.
    #[error("it is not possible to {0} now")]
    NotOpen(Action),
}
