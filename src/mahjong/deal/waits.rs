//! What a hand waits for, kept between turns so that most tiles cost one bit test.

use crate::mahjong::{Hand, Rules, TileSet};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Waits {
    /// The tiles that complete the hand.
    pub(super) tiles: TileSet,
    /// The hand's shanten is at least this.
    least_shanten: i8,
}

impl Waits {
    pub(super) fn of(rules: &Rules, hand: &Hand) -> Self {
        let (spec, shanten) = (rules.spec(), rules.shanten(hand));
        let tiles = match shanten {
            // Only four wildcards win before the last tile.
            -1 => TileSet::ALL,
            0 => rules.useful(hand),
            _ => TileSet::EMPTY,
        };
        // The fourth wildcard plays no part in shanten until it is held.
        if spec.four_wildcards_win && hand.wildcards() == 3 {
            return Self { tiles: tiles | spec.wildcard.kinds(), least_shanten: 0 };
        }
        Self { tiles, least_shanten: shanten }
    }

    /// `hand` has swapped one tile, which brings it at most one step nearer to a win.
    #[inline]
    pub(super) fn after_swap(self, rules: &Rules, hand: &Hand) -> Self {
        if self.least_shanten > 1 && hand.wildcards() < 3 {
            Self { least_shanten: self.least_shanten - 1, ..self }
        } else {
            Self::of(rules, hand)
        }
    }
}
