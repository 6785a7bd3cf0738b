//! What happens in a deal, and who may see it.

use arrayvec::ArrayVec;

use super::wall::DEALT;
use super::{Direction, SEATS, WallTile};
use crate::mahjong::{Award, Meld, Suit, Tile};
use crate::referee::Seat;

/// Something that happened. A field that is `None` because it is hidden says so.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "json", derive(serde::Serialize))]
#[cfg_attr(feature = "json", serde(tag = "type", rename_all = "camelCase"))]
#[cfg_attr(feature = "json", serde(rename_all_fields = "camelCase"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Event {
    /// `seat` got its first `tiles`, which are hidden from the others.
    Dealt { seat: Seat, tiles: Option<[WallTile; DEALT]> },
    /// `seat` drew a `tile`, hidden from the others; a `replacement` follows a kong or a flower.
    Drew { seat: Seat, tile: Option<WallTile>, replacement: bool },
    /// `seat` set a flower aside.
    Flower { seat: Seat, tile: WallTile },
    /// `seat` `gave` three tiles in `direction` and `got` three, all hidden from the others.
    Exchanged { seat: Seat, direction: Direction, gave: Option<[Tile; 3]>, got: Option<[Tile; 3]> },
    /// Each seat named its void suit.
    VoidsNamed { suits: [Suit; SEATS] },
    /// `seat` discarded.
    Discarded { seat: Seat, tile: Tile },
    /// `seat` took the `tile` that `from` discarded, for a `meld`.
    Claimed { seat: Seat, from: Seat, tile: Tile, meld: Meld },
    /// `seat` made a concealed kong. The rules say whether its `tile` is hidden from the others.
    ConcealedKong {
        seat: Seat,
        tile: Option<Tile>,
        #[cfg_attr(feature = "json", serde(skip))]
        shown: bool,
    },
    /// `seat` wants to add `tile` to its pung, and the others may rob it.
    KongOffered { seat: Seat, tile: Tile },
    /// Nobody robbed the kong.
    KongAdded { seat: Seat, tile: Tile },
    /// `seat` won on a `tile` that came `from` another seat, or was self-drawn if that is `None`.
    Won { seat: Seat, from: Option<Seat>, tile: Tile, total: u32, fans: Box<[Award]> },
    /// Each seat's score changed by its amount.
    Paid { reason: Payment, amounts: [i64; SEATS] },
    /// At the end, a hand that won or was judged at the empty wall, without its winning tiles.
    Revealed { seat: Seat, tiles: ArrayVec<Tile, DEALT>, melds: ArrayVec<Meld, 4> },
    /// The deal is over.
    Ended { scores: [i64; SEATS], next_dealer: Seat },
}

/// What a payment is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "json", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Payment {
    /// A win.
    Win,
    /// 刮风下雨: a kong.
    Kong,
    /// 呼叫转移: a kong's income goes to those who won on the discard after it.
    KongTransfer,
    /// 退税: kong income goes back to those who paid it.
    KongRefund,
    /// 查花猪: the void suit was held at the empty wall.
    Pig,
    /// 查大叫: a hand was ready at the empty wall.
    Ready,
}

impl Event {
    pub(super) fn redacted(&self, viewer: Option<Seat>) -> Self {
        let mut event = self.clone();
        match &mut event {
            Self::Dealt { seat, tiles } if viewer != Some(*seat) => *tiles = None,
            Self::Drew { seat, tile, .. } if viewer != Some(*seat) => *tile = None,
            Self::Exchanged { seat, gave, got, .. } if viewer != Some(*seat) => {
                (*gave, *got) = (None, None);
            }
            Self::ConcealedKong { seat, tile, shown: false } if viewer != Some(*seat) => {
                *tile = None;
            }
            _ => {}
        }
        event
    }
}
