//! Counts in the forms that the lookups read: by suit, as vectors, and as a tally.

use core::ops::{Add, BitAnd, Sub};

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

    /// From a byte for each rank, lowest first.
    #[inline(always)]
    pub(super) fn from_bytes(bytes: [u8; 16]) -> Self {
        let bytes = u128::from_le_bytes(bytes);
        Self { low: bytes as u32, high: (bytes >> 32) as u64 }
    }

    /// The inverse of [`from_bytes`](Self::from_bytes), with zeros past the ninth rank.
    #[inline(always)]
    pub(super) fn to_bytes(self) -> [u8; 16] {
        (u128::from(self.low) | u128::from(self.high & 0xff_ffff_ffff) << 32).to_le_bytes()
    }

    /// One copy of `tile`.
    #[inline(always)]
    pub(super) fn of_tile(tile: Tile) -> Self {
        const SINGLES: [Pattern; Tile::KINDS] = {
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

    #[inline(always)]
    pub(super) fn map(self, f: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |half, _| f(half))
    }

    /// Applies `f` to the matching halves of two patterns.
    #[inline(always)]
    fn zip(self, other: Self, f: impl Fn(u64, u64) -> u64) -> Self {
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

impl BitAnd for Pattern {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl Sub for Pattern {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_sub)
    }
}

/// An array with a value for each suit. The body is written out four times, so that the suit is a
/// constant in each whatever the compiler would choose to inline.
macro_rules! per_suit {
    (|$suit:ident| $body:expr) => {
        per_suit!($suit, $body, Characters Dots Bamboo Honours)
    };
    ($suit:ident, $body:expr, $($Suit:ident)*) => {
        [$({
            let $suit = $crate::mahjong::Suit::$Suit;
            $body
        }),*]
    };
}
pub(super) use per_suit;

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
    pub(super) fn one_fewer_of_each(self) -> Self {
        self.zip(self, |lane, _| lane.saturating_sub(u8x16::splat(1)))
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

    #[inline(always)]
    pub(super) fn are_below_128(self) -> bool {
        (self.0[0] | self.0[1] | self.0[2]).to_bitmask() == 0
    }

    /// The kinds with at least `copies`, for counts below 128.
    #[inline(always)]
    pub(super) fn at_least(self, copies: u8) -> TileSet {
        self.kinds_where(|lane| lane + u8x16::splat(128 - copies))
    }

    #[inline(always)]
    pub(super) fn exactly(self, copies: u8) -> TileSet {
        self.kinds_where(|lane| lane.simd_eq(u8x16::splat(copies)))
    }

    /// The kinds of which another copy would complete a pair.
    #[inline(always)]
    pub(super) fn half_pairs(self, pairing: Pairing) -> TileSet {
        let ignored = pairing.ignored_bit();
        self.kinds_where(|lane| (lane & !ignored).simd_eq(u8x16::splat(1)))
    }

    /// The kinds of which another copy would be in no pair.
    #[inline(always)]
    pub(super) fn paired_up(self, pairing: Pairing) -> TileSet {
        let ignored = pairing.ignored_bit();
        self.kinds_where(|lane| (lane & !ignored) + u8x16::splat(128 - 2))
    }

    /// The kinds whose lane has its top bit set by `test`.
    #[inline(always)]
    fn kinds_where(self, test: impl Fn(u8x16) -> u8x16) -> TileSet {
        let bits = |lane: u8x16| u64::from(test(lane).to_bitmask());
        TileSet::from_bits(bits(self.0[0]) | bits(self.0[1]) << 16 | bits(self.0[2]) << 32)
    }
}

/// Whether four alike are two pairs. The value masks the counts of third and fourth copies.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(super) enum Pairing {
    Distinct = 0,
    Repeated = 0xff,
}

impl Pairing {
    /// Without its bit for two, a count of two or three looks like zero or one.
    #[inline(always)]
    fn ignored_bit(self) -> u8x16 {
        const BITS: [u8x16; 2] = [u8x16::splat(0), u8x16::splat(2)];
        BITS[self as usize & 1]
    }
}

/// The counts that the forms without sets are measured by. Tallies of suits add up.
#[derive(Clone, Copy)]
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
            self.field(field::QUADS, field::TWO_FIVE_EIGHT),
        ]
    }

    /// How many pairs are begun, and how many of those are whole.
    #[inline(always)]
    pub(super) fn pairs(self, pairing: Pairing) -> (u32, u32) {
        let [begun, whole, ..] =
            (self + Self(self.0 >> field::TRIPLETS & pairing as u32)).at_least();
        (begun, whole)
    }

    /// The different terminals and honours held, and one more if any is paired.
    #[inline(always)]
    pub(super) fn orphans_and_pair(self) -> u32 {
        // Any pair carries into the count of kinds.
        self.0.wrapping_add(0xf << field::ORPHAN_PAIRS) >> field::ORPHANS
    }

    #[inline(always)]
    pub(super) fn has_orphan_pair(self) -> bool {
        self.field(field::ORPHAN_PAIRS, field::ORPHANS) != 0
    }

    #[inline(always)]
    pub(super) fn two_five_eight(self) -> u32 {
        self.field(field::TWO_FIVE_EIGHT, field::ORPHAN_PAIRS)
    }
}

impl Add for Tally {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Tally {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}
