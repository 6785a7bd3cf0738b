//! The reads of the distance tables: from a suit's tiles to its class, and from classes to answers.
//!
//! Bounds checks here would keep the compiler from dropping the reads that a caller does not need.
//! What makes them needless is a property of the table file, which `Tables` pins by its digest and
//! `every_index_is_in_bounds` checks.

#![allow(unsafe_code, reason = "a measured gain")]

#[cfg(all(test, feature = "embedded", feature = "oracle"))]
mod entries;

use core::hint::{assert_unchecked, select_unpredictable};

use bytemuck::Pod;
use wide::{u8x16, u16x8, u16x16, u64x2};

use super::pattern::{Tally, per_suit};
use super::{RuleSpec, Suit, TileSet};
use crate::tables::suit_layout::{
    BARRED_CLASS, CLASS_LIMIT, Classes, FAMILIES, Family, GAIN_PADDING, GainTable, HIGH_RANKS,
    HIGH_SLOTS, HONOUR_GRIDS, HONOUR_PATTERNS, Halves, LOW_RANKS, LOW_SLOTS, MAX_SETS,
    STORED_FAMILY, Slots, TARGETS, field, honour_grid, target,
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

#[inline(always)]
fn indexes(slots: Slots) -> (usize, usize) {
    // SAFETY: each slot is the top bits of a product, as many as its table has.
    unsafe { assert_unchecked(slots.low() < LOW_SLOTS && slots.high() < HIGH_SLOTS) };
    (slots.low(), slots.high())
}

/// A number of sets. An enum tells the compiler the range.
#[derive(Clone, Copy)]
#[repr(u8)]
#[rustfmt::skip]
pub(super) enum SetCount { Zero, One, Two, Three, Four, Five }

impl SetCount {
    const ALL: [Self; MAX_SETS + 1] =
        [Self::Zero, Self::One, Self::Two, Self::Three, Self::Four, Self::Five];

    /// Counts above `MAX_SETS` are capped.
    #[inline(always)]
    pub(super) fn new(sets: usize) -> Self {
        Self::ALL[sets.min(MAX_SETS)]
    }

    /// The sets in a win from this many concealed tiles, if that is the size of a hand.
    #[inline(always)]
    pub(super) fn of_hand(len: u8, max: Self) -> Option<Self> {
        const BY_LEN: [u8; 256] = {
            let (mut by_len, mut sets) = ([u8::MAX; 256], 0);
            while sets <= MAX_SETS {
                (by_len[3 * sets + 1], by_len[3 * sets + 2]) = (sets as u8, sets as u8);
                sets += 1;
            }
            by_len
        };
        let sets = BY_LEN[usize::from(len)];
        // SAFETY: the variants are numbered from zero without a gap, and `max` is one of them.
        (sets <= max as u8).then(|| unsafe { core::mem::transmute::<u8, Self>(sets) })
    }

    #[inline(always)]
    pub(super) fn get(self) -> usize {
        self as usize
    }

    /// The tiles in these sets and a pair.
    #[inline(always)]
    pub(super) fn tiles(self) -> u32 {
        3 * self as u32 + 2
    }
}

/// The sum of a suit's two entries in [`Halves`].
#[derive(Clone, Copy)]
pub(super) struct Summary(u64);

impl Summary {
    pub(super) const NOTHING: Self = Self(0);

    #[inline(always)]
    pub(super) fn tally(self) -> Tally {
        Tally(self.0 as u32)
    }

    #[inline(always)]
    pub(super) fn size(self) -> u8 {
        (self.0 >> field::SIZE) as u8
    }

    #[inline(always)]
    pub(super) fn total([m, p, s, z]: [Self; 4]) -> Self {
        Self(m.0.wrapping_add(p.0).wrapping_add(s.0).wrapping_add(z.0))
    }
}

/// For each rank of a suit, the targets that drawing it brings closer.
#[derive(Clone, Copy)]
pub(super) struct Gains {
    /// The nine ranks start at lane `GAIN_PADDING`. The other lanes hold anything.
    lanes: [u16x8; 2],
    first_tile: u32,
}

impl Gains {
    #[inline(always)]
    fn new(suit: Suit, lanes: [u16x8; 2]) -> Self {
        Self { lanes, first_tile: 9 * suit.index() as u32 }
    }

    /// The tiles that bring one of `targets` closer.
    #[inline(always)]
    fn toward(&self, targets: u16) -> TileSet {
        // `u16x8::splat` can go through memory, lane by lane.
        let targets: u16x8 =
            bytemuck::cast(u64x2::splat(u64::from(targets) * 0x0001_0001_0001_0001));
        let is_idle = |lanes: u16x8| (lanes & targets).simd_eq(u16x8::ZERO);
        let idle = bytemuck::cast::<_, u16x16>([is_idle(self.lanes[0]), is_idle(self.lanes[1])])
            .to_bitmask();
        TileSet::from_trusted_bits(u64::from(!idle >> GAIN_PADDING & 0x1ff) << self.first_tile)
    }

    /// The tiles that bring this suit closer to holding so many sets, with or without a pair.
    #[inline(always)]
    pub(super) fn toward_sets(&self, sets: SetCount, pair: bool) -> TileSet {
        self.toward(1 << target(sets.get(), pair))
    }
}

/// The gains of every pattern, which only the commonest rules have stored.
#[derive(Clone, Copy)]
pub(super) struct StoredGains(&'static GainTable);

impl StoredGains {
    #[inline(always)]
    pub(super) fn get_all(self, slots: [Slots; 4]) -> [Gains; 4] {
        per_suit!(|suit| self.get(suit, slots[suit.index()]))
    }

    #[inline(always)]
    pub(super) fn get(self, suit: Suit, slots: Slots) -> Gains {
        let (table, (low, high)) = (self.0, indexes(slots));
        let cell = select_unpredictable(suit == Suit::Honours, 0, HONOUR_PATTERNS)
            + table.starts[high] as usize
            + usize::from(table.places[low]);
        // SAFETY: there are cells for the last start plus the last place.
        let [low, high] = unsafe { table.cells.get_unchecked(cell) };
        let read = |masks: &[u16], start: &u16| {
            bytemuck::pod_read_unaligned(bytemuck::cast_slice(&masks[usize::from(*start)..][..8]))
        };
        Gains::new(suit, [read(&table.low_masks, low), read(&table.high_masks, high)])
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
    characters: SuitTable,
    /// For dots and bamboo.
    numbered: SuitTable,
    honours: SuitTable,
    /// What the honours' grid counts its classes from.
    first_honour_class: u16,
    classes: &'static Classes,
    pub(super) stored_gains: Option<StoredGains>,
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
        let is_stored = grid == STORED_FAMILY * HONOUR_GRIDS && !spec.three_player_tiles;
        Some(Self {
            characters,
            numbered,
            honours,
            first_honour_class: tables.section(manifest::HONOUR_FIRST_CLASSES)[grid],
            classes: view(tables, manifest::CLASSES[family]),
            stored_gains: is_stored.then(|| StoredGains(view(tables, manifest::GAINS))),
        })
    }

    #[inline(always)]
    fn suit(&self, suit: Suit) -> &SuitTable {
        let other = select_unpredictable(suit == Suit::Honours, &self.honours, &self.numbered);
        select_unpredictable(suit == Suit::Characters, &self.characters, other)
    }

    #[inline(always)]
    pub(super) fn read(&self, suit: Suit, slots: Slots) -> (Class, Summary) {
        let (halves, (low, high)) = (self.suit(suit).halves, indexes(slots));
        let sum = halves.low[low].wrapping_add(halves.high[high]);
        // SAFETY: the sum is of a row and a column of this suit's halves.
        (unsafe { self.class_at(suit, (sum >> field::CELL) as usize) }, Summary(sum))
    }

    #[inline(always)]
    pub(super) fn gains(&self, suit: Suit, slots: Slots) -> Gains {
        match self.stored_gains {
            Some(stored) => stored.get(suit, slots),
            None => Gains::new(suit, bytemuck::cast(self.probe(suit, slots))),
        }
    }

    /// Works gains out from the class after drawing each rank.
    #[inline(never)]
    fn probe(&self, suit: Suit, slots: Slots) -> u16x16 {
        let (halves, (low, high)) = (self.suit(suit).halves, indexes(slots));
        let row = (halves.low[low] >> field::CELL) as usize;
        let column = (halves.high[high] >> field::CELL) as usize;
        let parity = |row: usize, column: usize| {
            // SAFETY: the calls below pass a row and a column of this suit's halves.
            self.classes.parities[unsafe { self.class_at(suit, row + column) }.index()]
        };
        let in_low = |rank: usize| parity(halves.next_rows[low][rank] as usize, column);
        let in_high = |rank: usize| parity(row, halves.next_columns[high][rank].into());

        let next = core::array::from_fn(|lane| match lane.wrapping_sub(GAIN_PADDING) {
            rank if rank < LOW_RANKS => in_low(rank),
            rank if rank < LOW_RANKS + HIGH_RANKS => in_high(rank - LOW_RANKS),
            _ => 0,
        });
        u16x16::new(next) ^ u16x16::splat(parity(row, column))
    }

    /// # Safety
    ///
    /// `cell` must be the sum of a row and a column of this suit's halves.
    #[inline(always)]
    unsafe fn class_at(&self, suit: Suit, cell: usize) -> Class {
        // SAFETY: the grid has a cell for each row and column.
        let class = unsafe { *self.suit(suit).grid.get_unchecked(cell) };
        Class(
            u16::from(class)
                + select_unpredictable(suit == Suit::Honours, self.first_honour_class, 0),
        )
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
    pub(super) fn distance(&self, class: Class, sets: SetCount, pair: bool) -> u32 {
        self.classes.distances[class.index()][target(sets.get(), pair)].into()
    }

    /// The tiles that bring four suits, in any order, closer to `sets` and a pair. They are
    /// `distance` from that. If `first_leads`, a branch checks whether the first suit must hold all.
    #[inline(always)]
    pub(super) fn useful(
        &self,
        [a, b, c, d]: [Class; 4],
        gains: &[Gains; 4],
        (sets, distance): (SetCount, u32),
        first_leads: bool,
    ) -> TileSet {
        // Lane by lane: one suit takes a target, and the other three take what is left.
        let best_targets = |own: Class, others: Class| {
            let own = u8x16::new(self.classes.distances[own.index()]);
            let left = &self.classes.reversed[others.index()][TARGETS - 2 - 2 * sets.get()..];
            let sums = own + bytemuck::pod_read_unaligned::<u8x16>(&left[..16]);
            sums.simd_eq(u8x16::splat(distance as u8)).to_bitmask() as u16
        };
        let (ab, cd) = (self.merge(a, b), self.merge(c, d));
        let first = best_targets(a, self.merge(cd, b));
        if first_leads && first == 1 << target(sets.get(), true) {
            return gains[0].toward(first);
        }
        gains[0].toward(first)
            | gains[1].toward(best_targets(b, self.merge(cd, a)))
            | gains[2].toward(best_targets(c, self.merge(ab, d)))
            | gains[3].toward(best_targets(d, self.merge(ab, c)))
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
            for SuitTable { halves, grid } in [lookup.characters, lookup.numbered, lookup.honours] {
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
            let last_honour = lookup.honours.grid.iter().max().unwrap();
            assert!(
                usize::from(lookup.first_honour_class) + usize::from(*last_honour) < CLASS_LIMIT
            );
            if let Some(StoredGains(GainTable { starts, places, cells, .. })) = lookup.stored_gains
            {
                let last_place = usize::from(*places.iter().max().unwrap());
                let last_start = *starts.iter().max().unwrap() as usize;
                assert!(HONOUR_PATTERNS + last_start + last_place < cells.len());
            }
        }
        assert_eq!(served, 32);
    }
}
