//! Counts in the forms that the lookups read: by suit, as vectors, and as bit planes.

use core::ops::{Add, Sub};

use wide::u8x16;

use super::{Counts, Suit, Tile, TileSet};
pub(super) use crate::tables::suit_layout::Pattern;
use crate::tables::suit_layout::{LOW_RANKS, field};

impl Pattern {
    #[inline(always)]
    pub(super) fn of(counts: &Counts, suit: Suit) -> Self {
        let start = suit.index() * 9;
        // The dragons end the array, so their word is read from further back.
        let high_start = (start + LOW_RANKS).min(Tile::KINDS - 8);
        let high: u64 = bytemuck::pod_read_unaligned(&counts[high_start..][..8]);
        Self {
            low: bytemuck::pod_read_unaligned(&counts[start..][..4]),
            high: high >> (8 * (start + LOW_RANKS - high_start)),
        }
    }

    /// One copy of `tile`.
    #[inline(always)]
    pub(super) fn of_tile(tile: Tile) -> Self {
        static SINGLES: [Pattern; Tile::KINDS] = {
            let mut singles = [Pattern { low: 0, high: 0 }; Tile::KINDS];
            let mut index = 0;
            while index < Tile::KINDS {
                let bytes = 1u128 << (8 * (index % 9));
                singles[index] = Pattern { low: bytes as u32, high: (bytes >> 32) as u64 };
                index += 1;
            }
            singles
        };
        SINGLES[tile.index()]
    }

    /// Applies `f` to the matching halves of two patterns.
    #[inline(always)]
    pub(super) fn zip(self, other: Self, f: impl Fn(u64, u64) -> u64) -> Self {
        Self { low: f(self.low.into(), other.low.into()) as u32, high: f(self.high, other.high) }
    }
}

impl Add for Pattern {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_add)
    }
}

impl Sub for Pattern {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_sub)
    }
}

/// A value for each suit. Unlike `array::map`, this always inlines.
#[inline(always)]
pub(super) fn per_suit<T>(mut f: impl FnMut(Suit) -> T) -> [T; 4] {
    [f(Suit::Characters), f(Suit::Dots), f(Suit::Bamboo), f(Suit::Honours)]
}

/// Counts as vectors. They are cut where a copy of the array is, so that reading a fresh copy does
/// not stall.
#[derive(Clone, Copy)]
pub(super) struct Lanes([u8x16; 3]);

impl Lanes {
    #[inline(always)]
    pub(super) fn of(counts: &Counts) -> Self {
        let lane = |start: usize| bytemuck::pod_read_unaligned(&counts[start..][..16]);
        let rest = u32::from(u16::from_le_bytes([counts[32], counts[33]]));
        Self([lane(0), lane(16), bytemuck::cast([rest, 0, 0, 0])])
    }

    #[inline(always)]
    pub(super) fn counts(self) -> Counts {
        let mut counts = [0; Tile::KINDS];
        counts[..16].copy_from_slice(self.0[0].as_array());
        counts[16..32].copy_from_slice(self.0[1].as_array());
        counts[32..].copy_from_slice(&self.0[2].as_array()[..2]);
        counts
    }

    #[inline(always)]
    pub(super) fn zip(self, other: Self, f: impl Fn(u8x16, u8x16) -> u8x16) -> Self {
        let (a, b) = (self.0, other.0);
        Self([f(a[0], b[0]), f(a[1], b[1]), f(a[2], b[2])])
    }

    /// Whether no count is above its limit.
    #[inline(always)]
    pub(super) fn is_within(self, limits: Self) -> bool {
        let [a, b, c] = self.zip(limits, u8x16::saturating_sub).0;
        (a | b | c).simd_eq(u8x16::ZERO).all()
    }

    /// The kinds with at least `copies`, for counts below 128.
    #[inline(always)]
    pub(super) fn at_least(self, copies: u8) -> TileSet {
        let bits = |lane: u8x16| u64::from((lane + u8x16::splat(128 - copies)).to_bitmask());
        TileSet::from_bits(bits(self.0[0]) | bits(self.0[1]) << 16 | bits(self.0[2]) << 32)
    }
}

/// The kinds held at least once, twice, three times and four times.
#[derive(Clone, Copy)]
pub(super) struct Planes(pub(super) [TileSet; 4]);

impl Planes {
    #[inline(always)]
    pub(super) fn of(counts: &Counts) -> Self {
        let lanes = Lanes::of(counts);
        Self([lanes.at_least(1), lanes.at_least(2), lanes.at_least(3), lanes.at_least(4)])
    }

    #[inline(always)]
    pub(super) fn kinds(self) -> TileSet {
        self.0[0]
    }

    /// The kinds held exactly this many times.
    #[inline(always)]
    pub(super) fn exactly(self, copies: usize) -> TileSet {
        let at_least = if copies == 0 { TileSet::ALL } else { self.0[copies - 1] };
        at_least - self.0.get(copies).copied().unwrap_or_default()
    }

    /// These planes with one copy fewer of each of `tiles` that is held.
    #[inline(always)]
    pub(super) fn without(self, tiles: TileSet) -> Self {
        let [one, two, three, four] = self.0;
        Self([(one - tiles) | two, (two - tiles) | three, (three - tiles) | four, four - tiles])
    }
}

/// The counts that the forms without sets are measured by. Tallies of suits add up.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(pub(super) u32);

impl Tally {
    #[inline(always)]
    fn field(self, start: u32, end: u32) -> u32 {
        self.0 >> start & ((1 << (end - start)) - 1)
    }

    /// The numbers of kinds held at least once, twice, three times and four times.
    #[inline(always)]
    pub(super) fn at_least(self) -> [u32; 4] {
        [
            self.field(field::KINDS, field::PAIRS),
            self.field(field::PAIRS, field::TRIPLETS),
            self.field(field::TRIPLETS, field::QUADS),
            self.field(field::QUADS, field::ORPHANS),
        ]
    }

    /// How many pairs are begun, and how many of those are whole. With `reuse_kinds`, a third and
    /// fourth copy make another pair.
    #[inline(always)]
    pub(super) fn pairs(self, reuse_kinds: bool) -> (u32, u32) {
        let again = (self.0 >> field::TRIPLETS & 0xff) * u32::from(reuse_kinds);
        let [begun, whole, ..] = Self(self.0.wrapping_add(again)).at_least();
        (begun, whole)
    }

    /// How many terminals and honours are held, and whether one is paired.
    #[inline(always)]
    pub(super) fn orphans(self) -> (u32, bool) {
        let kinds = self.field(field::ORPHANS, field::ORPHAN_PAIRS);
        (kinds, self.field(field::ORPHAN_PAIRS, field::TWO_FIVE_EIGHT) != 0)
    }

    #[inline(always)]
    pub(super) fn two_five_eight(self) -> u32 {
        self.0 >> field::TWO_FIVE_EIGHT
    }
}

impl Add for Tally {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}
