//! The reads of the distance tables: from a suit's tiles to its class, and from classes to answers.
//!
//! Bounds checks here would keep the compiler from dropping the reads that a caller does not need.
//! What makes them needless is a property of the table file, which `Tables` pins by its digest and
//! `every_index_is_in_bounds` checks.

#![allow(unsafe_code, reason = "a measured gain")]

#[cfg(all(test, feature = "embedded", feature = "oracle"))]
mod entries;

use core::hint::assert_unchecked;

use bytemuck::Pod;
use wide::{u8x16, u16x8};

use super::pattern::{Tally, per_suit};
use super::{RuleSpec, Suit, TileSet};
use crate::tables::suit_layout::{
    BARRED_CLASS, CLASS_LIMIT, Classes, FAMILIES, Family, HONOUR_GRIDS, Halves, MAX_SETS, Slots,
    TARGETS, field, honour_grid, target,
};
use crate::tables::{Section, Tables, manifest};

/// One vector of distances, of one suit or of several together.
#[derive(Clone, Copy)]
pub(super) struct Class(u16);

impl Class {
    pub(super) const BARRED: Self = Self(BARRED_CLASS);

    #[inline(always)]
    fn index(self) -> usize {
        let index = usize::from(self.0);
        // SAFETY: classes come only from grids and `merged`, and every family has the same limit.
        unsafe { assert_unchecked(index < CLASS_LIMIT) };
        index
    }
}

/// A number of sets, at most `MAX_SETS`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SetCount(u8);

impl SetCount {
    #[inline(always)]
    pub(super) fn new(sets: usize) -> Self {
        Self(sets.min(MAX_SETS) as u8)
    }

    #[inline(always)]
    pub(super) fn get(self) -> usize {
        let sets = usize::from(self.0);
        // SAFETY: `new` caps it.
        unsafe { assert_unchecked(sets <= MAX_SETS) };
        sets
    }
}

/// The sum of a suit's two entries in [`Halves`].
#[derive(Clone, Copy)]
pub(super) struct Summary(u64);

impl Summary {
    #[inline(always)]
    pub(super) fn tally(self) -> Tally {
        Tally(self.0 as u32)
    }

    /// The number of tiles in four suits.
    #[inline(always)]
    pub(super) fn size(suits: [Self; 4]) -> u8 {
        (suits.iter().fold(0u64, |sum, suit| sum.wrapping_add(suit.0)) >> field::SIZE) as u8
    }
}

/// For each rank of a suit, the targets that drawing it brings closer.
#[derive(Clone, Copy)]
pub(super) struct Gains {
    first_eight: u16x8,
    ninth: u16,
}

impl Gains {
    /// The tiles that bring one of `targets` closer.
    #[inline(always)]
    fn toward(&self, targets: u16, suit: Suit) -> TileSet {
        let idle = (self.first_eight & u16x8::splat(targets)).simd_eq(u16x8::ZERO).to_bitmask();
        let ninth = suit != Suit::Honours && self.ninth & targets != 0;
        TileSet::from_ranks(suit, (idle ^ 0xff) | u32::from(ninth) << 8)
    }
}

#[derive(Clone, Copy)]
struct SuitTable {
    halves: &'static Halves,
    /// Made for `halves`: it has a cell for each of their rows and columns.
    grid: &'static [u8],
}

/// The tables that serve one set of rules.
#[derive(Clone, Copy)]
pub(super) struct Lookup {
    suits: [SuitTable; 4],
    /// What the honours' grid counts its classes from.
    first_honour_class: u16,
    classes: &'static Classes,
}

impl Lookup {
    /// The tables for `spec` with `family`'s pair and copies, if they exist.
    pub(super) fn new(tables: Tables, spec: &RuleSpec, wanted: Family) -> Option<Self> {
        fn view<T: Pod>(tables: Tables, section: Section<u64>) -> &'static T {
            bytemuck::from_bytes(bytemuck::cast_slice(tables.section(section)))
        }
        let suit_table =
            |halves, grid| SuitTable { halves: view(tables, halves), grid: tables.section(grid) };

        let family = FAMILIES.iter().position(|family| {
            family.sets >= wanted.sets
                && family.fifth_copy == wanted.fifth_copy
                && family.two_five_eight_pair == wanted.two_five_eight_pair
        })?;
        let numbered = suit_table(manifest::SUIT_HALVES[family], manifest::SUIT_GRIDS[family]);
        let characters = if spec.three_player_tiles {
            suit_table(manifest::TERMINAL_HALVES, *manifest::TERMINAL_GRIDS.get(family)?)
        } else {
            numbered
        };
        let grid =
            family * HONOUR_GRIDS + honour_grid(spec.allow_wind_runs, spec.allow_dragon_runs);
        let honours = suit_table(manifest::HONOUR_HALVES, manifest::HONOUR_GRIDS[grid]);
        Some(Self {
            suits: [characters, numbered, numbered, honours],
            first_honour_class: tables.section(manifest::HONOUR_FIRST_CLASSES)[grid],
            classes: view(tables, manifest::CLASSES[family]),
        })
    }

    #[inline(always)]
    pub(super) fn read(&self, suit: Suit, slots: Slots) -> (Class, Summary) {
        let halves = self.suits[suit.index()].halves;
        let sum = halves.low[slots.low()].wrapping_add(halves.high[slots.high()]);
        // SAFETY: the sum is of a row and a column of this suit's halves.
        (unsafe { self.class_at(suit, (sum >> field::CELL) as usize) }, Summary(sum))
    }

    #[inline(always)]
    pub(super) fn gains(&self, suit: Suit, slots: Slots) -> Gains {
        let halves = self.suits[suit.index()].halves;
        let row = (halves.low[slots.low()] >> field::CELL) as usize;
        let column = (halves.high[slots.high()] >> field::CELL) as usize;
        let parity = |row: usize, column: usize| {
            // SAFETY: the calls below pass a row and a column of this suit's halves.
            self.classes.parities[unsafe { self.class_at(suit, row + column) }.index()]
        };
        let low = |rank: usize| parity(halves.next_rows[slots.low()][rank] as usize, column);
        let high = |rank: usize| parity(row, halves.next_columns[slots.high()][rank].into());

        let now = parity(row, column);
        let (eighth, ninth) = if suit == Suit::Honours { (now, now) } else { (high(3), high(4)) };
        let next = u16x8::new([low(0), low(1), low(2), low(3), high(0), high(1), high(2), eighth]);
        Gains { first_eight: next ^ u16x8::splat(now), ninth: ninth ^ now }
    }

    /// # Safety
    ///
    /// `cell` must be the sum of a row and a column of this suit's halves.
    #[inline(always)]
    unsafe fn class_at(&self, suit: Suit, cell: usize) -> Class {
        // SAFETY: the grid has a cell for each row and column.
        let class = unsafe { *self.suits[suit.index()].grid.get_unchecked(cell) };
        Class(u16::from(class) + if suit == Suit::Honours { self.first_honour_class } else { 0 })
    }

    #[inline(always)]
    pub(super) fn merge(&self, a: Class, b: Class) -> Class {
        Class(self.classes.merged[a.index()][b.index()])
    }

    #[inline(always)]
    pub(super) fn merge_all(&self, [m, p, s, z]: [Class; 4]) -> Class {
        self.merge(self.merge(m, p), self.merge(s, z))
    }

    /// How many tiles `class` lacks for this many sets, with or without a pair.
    #[inline(always)]
    pub(super) fn distance(&self, class: Class, sets: SetCount, pair: bool) -> u8 {
        self.classes.distances[class.index()][target(sets.get(), pair)]
    }

    /// The tiles that bring four suits closer to `sets` and a pair, which they are `distance` from.
    #[inline(always)]
    pub(super) fn useful(
        &self,
        classes: [Class; 4],
        gains: &[Gains; 4],
        sets: SetCount,
        distance: u8,
    ) -> TileSet {
        let [m, p, s, z] = classes;
        let (mp, sz) = (self.merge(m, p), self.merge(s, z));
        let others = [self.merge(p, sz), self.merge(m, sz), self.merge(mp, z), self.merge(mp, s)];
        let [m, p, s, z] = per_suit(
            #[inline(always)]
            |suit| {
                // Lane by lane: this suit takes a target, and the other three take what is left.
                let own = &self.classes.distances[classes[suit.index()].index()];
                let rest = &self.classes.reversed[others[suit.index()].index()];
                let rest: u8x16 = bytemuck::pod_read_unaligned(
                    &rest[TARGETS - 1 - target(sets.get(), true)..][..16],
                );
                let best = (u8x16::new(*own) + rest).simd_eq(u8x16::splat(distance)).to_bitmask();
                gains[suit.index()].toward(best as u16, suit)
            },
        );
        m | p | s | z
    }
}

#[cfg(all(test, feature = "embedded"))]
mod tests {
    use super::*;
    use crate::mahjong::Preset;

    #[test]
    fn every_index_is_in_bounds() {
        let mut served = 0;
        for (family, variant) in FAMILIES.into_iter().flat_map(|f| (0..8).map(move |v| (f, v))) {
            let mut spec = Preset::Standard.spec();
            [spec.allow_wind_runs, spec.allow_dragon_runs, spec.three_player_tiles] =
                [1, 2, 4].map(|bit| variant & bit != 0);
            let Some(lookup) = Lookup::new(Tables::embedded(), &spec, family) else { continue };
            served += 1;
            let merged = lookup.classes.merged.as_flattened();
            assert!(merged.iter().all(|&class| usize::from(class) < CLASS_LIMIT));
            for SuitTable { halves, grid } in lookup.suits {
                let cell = |entry: &u64| entry >> field::CELL;
                let next_rows = halves.next_rows.as_flattened().iter().map(|&row| row.into());
                let next_columns = halves.next_columns.as_flattened().iter().map(|&c| c.into());
                let last_row = halves.low.iter().map(cell).chain(next_rows).max().unwrap();
                let last_column = halves.high.iter().map(cell).chain(next_columns).max().unwrap();
                assert!(last_row + last_column < grid.len() as u64);

                let below_cell = |entries: &[u64]| {
                    entries.iter().map(|entry| entry % (1 << field::CELL)).max().unwrap()
                };
                assert!(below_cell(&halves.low) + below_cell(&halves.high) < 1 << field::CELL);
            }
            let last_honour = lookup.suits[Suit::Honours.index()].grid.iter().max().unwrap();
            assert!(
                usize::from(lookup.first_honour_class) + usize::from(*last_honour) < CLASS_LIMIT
            );
        }
        assert_eq!(served, 32);
    }
}
