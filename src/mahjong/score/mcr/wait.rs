//! The fans that depend on the hand as it was before the winning tile.

use super::FanSet;
use super::McrFan::*;
use crate::mahjong::score::shape::Shape;
use crate::mahjong::{Decomposition, Form, Suit, Tile, TileSet};

/// The sets and the pair of one numbered suit, as four bits of count for each rank.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Ranks(u64);

impl Ranks {
    const NINE_GATES: Self = Self(0x3_1111_1113);

    /// The concealed sets and pair in the suit of `win`, without that tile.
    #[inline(always)]
    fn before(win: Tile, reading: &Decomposition) -> Self {
        let start = win.suit().index() * 9;
        let one = |tile: Tile| {
            let rank = tile.index().wrapping_sub(start);
            u64::from(rank < 9) << (4 * (rank % 16))
        };
        let sets = reading.sets().iter().map(|set| set.tiles().map(one).iter().sum::<u64>());
        let pairs = reading.pairs().iter().map(|&tile| 2 * one(tile));
        Self(sets.chain(pairs).sum::<u64>() - one(win))
    }

    #[inline(always)]
    fn count(self, rank: u32) -> u64 {
        self.0 >> (4 * rank) & 0xf
    }

    /// Whether the tiles are all sets. The lowest rank's copies that are not triplets start runs.
    #[inline]
    fn is_sets(mut self) -> bool {
        while self.0 != 0 {
            self.0 >>= self.0.trailing_zeros() & !3;
            let runs = self.count(0) % 3;
            if self.count(1).min(self.count(2)) < runs {
                return false;
            }
            self.0 = (self.0 >> 4) - runs * 0x11;
        }
        true
    }

    /// Whether the tiles are sets and a pair of one of three ranks: `lowest`, or 3 or 6 above it.
    #[inline]
    fn is_sets_and_pair(self, lowest: u32) -> bool {
        [lowest, lowest + 3, lowest + 6]
            .into_iter()
            .any(|rank| self.count(rank) >= 2 && Self(self.0 - (2 << (4 * rank))).is_sets())
    }

    #[inline(always)]
    fn with(self, rank: u32) -> Self {
        Self(self.0 + (1 << (4 * rank)))
    }

    /// Whether anything but `win` completes the hand, however many copies that takes. `pair` is
    /// the pair's rank if it is in this suit.
    ///
    /// A set's ranks add up to a multiple of three, which leaves few cases to try.
    #[inline]
    fn has_other_wait(self, win: u32, pair: Option<u32>) -> bool {
        match pair {
            Some(pair) => (0..9).any(|other| {
                other != win && self.with(other).is_sets_and_pair((pair + win + 2 * other) % 3)
            }),
            // With a pair of its own, this suit would leave the other pair waiting for a third.
            None => {
                self.is_sets_and_pair(win % 3)
                    || [3, 6].into_iter().any(|step| self.with((win + step) % 9).is_sets())
            }
        }
    }
}

/// Whether a concealed hand of one suit was 1112345678999 before `win`.
#[inline]
pub(super) fn is_nine_gates(win: Tile, reading: &Decomposition) -> bool {
    reading.form() == Form::Standard && Ranks::before(win, reading) == Ranks::NINE_GATES
}

/// The wait fan that `win` makes among the `concealed` groups, if it was the only wait.
#[inline(always)]
pub(super) fn wait_fan(win: Tile, concealed: &Shape) -> FanSet {
    const LOW: u64 = TileSet::of_ranks(&[1]).bits();
    const HIGH: u64 = TileSet::of_ranks(&[7]).bits();
    let chows = (concealed.runs - TileSet::HONOURS).bits();
    let edge = TileSet::from_bits((chows & LOW) << 2 | chows & HIGH).contains(win);
    let closed = TileSet::from_bits(chows << 1).contains(win);
    EdgeWait.when(edge)
        | ClosedWait.when(closed & !edge)
        | SingleWait.when(concealed.pairs.contains(win) & !closed & !edge)
}

/// Whether `win`, which has a [`wait_fan`], was the only tile to complete the hand's shape.
#[inline]
pub(super) fn is_only_wait(win: Tile, reading: &Decomposition) -> bool {
    if win.suit() == Suit::Honours {
        return true;
    }
    let rank = |tile: Tile| u32::from(tile.rank()) - 1;
    let pair = reading.pairs().iter().find(|pair| pair.suit() == win.suit());
    !Ranks::before(win, reading).has_other_wait(rank(win), pair.map(|&pair| rank(pair)))
}
