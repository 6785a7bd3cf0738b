//! The fans that depend on the hand as it was before the winning tile.

use super::FanSet;
use super::McrFan::*;
use crate::mahjong::lookup::{Lookup, SetCount};
use crate::mahjong::pattern::Pattern;
use crate::mahjong::score::Win;
use crate::mahjong::score::shape::Shape;
use crate::mahjong::{Decomposition, Form, Suit, Tile, TileSet};

/// The wait fan that `tile` makes among the `concealed` groups, if it was the only wait.
#[inline(always)]
pub(super) fn wait_fan(tile: Tile, concealed: &Shape) -> FanSet {
    const LOW: u64 = TileSet::of_ranks(&[1]).bits();
    const HIGH: u64 = TileSet::of_ranks(&[7]).bits();
    let chows = (concealed.runs - TileSet::HONOURS).bits();
    let edge = TileSet::from_bits((chows & LOW) << 2 | chows & HIGH).contains(tile);
    let closed = TileSet::from_bits(chows << 1).contains(tile);
    EdgeWait.when(edge)
        | ClosedWait.when(closed & !edge)
        | SingleWait.when(concealed.pairs.contains(tile) & !closed & !edge)
}

/// Whether `tile`, which has a [`wait_fan`], was the only one to complete the hand's shape.
#[inline(always)]
pub(super) fn is_only_wait(
    win: &Win,
    tile: Tile,
    reading: &Decomposition,
    concealed: &Shape,
) -> bool {
    let unpaired = concealed.odd_kinds() ^ TileSet::of(tile);
    let waits_for_a_seventh_pair = win.hand.melds().is_empty()
        & win.rules.allows(Form::SevenPairs)
        & (unpaired.len() == 1)
        & !unpaired.contains(tile);
    // Only tiles of the winning tile's own suit can be rearranged, and honours cannot.
    !waits_for_a_seventh_pair
        && (tile.is_honour()
            || !Ranks::before(win, tile, reading).has_other_wait(tile, &win.rules.any_pair))
}

/// Whether a hand of one suit was 1112345678999 before `tile`.
#[inline]
pub(super) fn is_nine_gates(win: &Win, tile: Tile, reading: &Decomposition) -> bool {
    reading.form() == Form::Standard && Ranks::before(win, tile, reading).0 == Ranks::NINE_GATES
}

/// The counts of one numbered suit, a byte for each rank. Wildcards can take them past four.
#[derive(Clone, Copy)]
struct Ranks(u128);

impl Ranks {
    const NINE_GATES: u128 = 0x03_01_01_01_01_01_01_01_03;
    const EACH: u128 = 0x01_01_01_01_01_01_01_01_01;
    /// The tables are the same for the numbered suits, except for characters with three players.
    const SUIT: Suit = Suit::Dots;

    /// The concealed sets and pair in the suit of the numbered `tile`, without that tile.
    #[inline(always)]
    fn before(win: &Win, tile: Tile, reading: &Decomposition) -> Self {
        let suit = tile.suit();
        let one = |tile: &Tile| u128::from(tile.suit() == suit) << (8 * (tile.rank() - 1));
        let natural = u128::from_le_bytes(win.hand.concealed.pattern(suit).to_bytes());
        let wild: u128 = reading.stand_ins().iter().map(one).sum();
        let knitted: u128 = reading.singles().iter().map(one).sum();
        Self(natural + wild - knitted - one(&tile))
    }

    #[inline(always)]
    fn has_other_wait(self, tile: Tile, lookup: &Lookup) -> bool {
        let own = TileSet::from_ranks(Self::SUIT, 1 << (tile.rank() - 1));
        self.outlook(lookup).is_none_or(|waits| !waits.is_subset(own))
    }

    /// The tiles that make these sets, with or without a pair, however many copies that takes.
    /// `None` if they are sets and a pair as they are, so that the hand's other pair waits too.
    #[inline(always)]
    fn outlook(self, lookup: &Lookup) -> Option<TileSet> {
        let mut waits = TileSet::EMPTY;
        if self.with_at_least(5) == 0 {
            let slots = Pattern::from_bytes(self.0.to_le_bytes()).slots();
            let (class, summary) = lookup.read(Self::SUIT, slots);
            let size = usize::from(summary.size());
            let (sets, pair) = (SetCount::new((size + 1) / 3), size % 3 == 1);
            if !pair & (lookup.distance(class, SetCount::new(size / 3), true) == 0) {
                return None;
            }
            let is_ready = lookup.distance(class, sets, pair) == 1;
            waits = lookup.gains(Self::SUIT, slots).toward_sets(sets, pair).only_if(is_ready);
        }
        if self.with_at_least(4) != 0 {
            waits |= self.outlook_beside_a_triplet(lookup)?;
        }
        Some(waits)
    }

    /// The tables stop at four copies, but five always include a triplet that can be set aside.
    #[cold]
    fn outlook_beside_a_triplet(self, lookup: &Lookup) -> Option<TileSet> {
        let ranks = (0..9).map(|rank| self.with_at_least(4) & 1 << (8 * rank));
        ranks.filter(|&one| one != 0).try_fold(TileSet::EMPTY, |waits, one| {
            Some(waits | Self(self.0 - 3 * one).outlook(lookup)?)
        })
    }

    /// A count of 1 for each rank that has so many copies.
    #[inline(always)]
    fn with_at_least(self, copies: u128) -> u128 {
        (self.0 + (128 - copies) * Self::EACH) >> 7 & Self::EACH
    }
}
