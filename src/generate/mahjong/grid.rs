//! Shrinks a class for every pattern to a grid, by merging the halves that behave alike.

use std::collections::HashMap;

use super::layout::{HIGH_RANKS, Halves, LOW_RANKS, field};
use super::shape::{BASE, Counts, LOW_HALVES, counts_of, pattern_of, size_of_pattern};

/// One set of halves, and a grid of classes for each of `tables`. All are over the same ranks.
pub(super) fn shrink(tables: &[Vec<u16>], honours: bool) -> (Box<Halves>, Vec<Vec<u16>>) {
    let lows: Vec<usize> = (0..LOW_HALVES).collect();
    let highs: Vec<usize> = (0..tables[0].len()).step_by(LOW_HALVES).collect();
    let rows = Groups::new(&lows, &highs, tables);
    let columns = Groups::new(&highs, &lows, tables);
    let row_start = |low: usize| rows.group_of[&low] * columns.members.len();

    let mut halves: Box<Halves> = bytemuck::zeroed_box();
    let after_drawing = |half: usize, rank: usize| {
        let next = half + BASE.pow(rank as u32);
        if counts_of(half)[rank] < 4 && next < tables[0].len() { next } else { half }
    };
    let entry = |half, cell: usize| tally(&counts_of(half), honours) | (cell as u64) << field::CELL;
    for &low in &lows {
        let slot = pattern_of(&counts_of(low)).slots().low();
        assert_eq!(halves.low[slot], 0, "the hash must be perfect");
        halves.low[slot] = entry(low, row_start(low));
        halves.next_rows[slot] =
            std::array::from_fn(|rank| row_start(after_drawing(low, rank)) as u32);
    }
    for &high in &highs {
        let slot = pattern_of(&counts_of(high)).slots().high();
        assert_eq!(halves.high[slot], 0, "the hash must be perfect");
        halves.high[slot] = entry(high, columns.group_of[&high]);
        halves.next_columns[slot] = std::array::from_fn::<_, HIGH_RANKS, _>(|rank| {
            columns.group_of[&after_drawing(high, LOW_RANKS + rank)] as u16
        });
    }

    let cells = || rows.members.iter().flat_map(|low| columns.members.iter().map(move |h| low + h));
    (halves, tables.iter().map(|table| cells().map(|number| table[number]).collect()).collect())
}

/// Halves grouped by the classes that they give with every other half.
struct Groups {
    /// One member of each group, smallest first.
    members: Vec<usize>,
    group_of: HashMap<usize, usize>,
}

impl Groups {
    fn new(halves: &[usize], others: &[usize], tables: &[Vec<u16>]) -> Self {
        let mut halves = halves.to_vec();
        halves.sort_by_cached_key(|&half| size_of_pattern(half));
        let mut groups = Self { members: Vec::new(), group_of: HashMap::new() };
        let mut seen = HashMap::new();
        for half in halves {
            let behaviour: Vec<u16> = tables
                .iter()
                .flat_map(|table| others.iter().map(move |o| table[half + o]))
                .collect();
            let group = *seen.entry(behaviour).or_insert_with(|| {
                groups.members.push(half);
                groups.members.len() - 1
            });
            groups.group_of.insert(half, group);
        }
        groups
    }
}

/// The counts that the forms without sets are measured by.
fn tally(counts: &Counts, honours: bool) -> u64 {
    let of_rank = |(rank, &count): (usize, &u8)| {
        let at_least = |copies| u64::from(count >= copies);
        let orphan = u64::from(honours || rank % 8 == 0);
        let two_five_eight = u64::from(!honours && rank % 3 == 1);
        at_least(1) << field::KINDS
            | at_least(2) << field::PAIRS
            | at_least(3) << field::TRIPLETS
            | at_least(4) << field::QUADS
            | (orphan * at_least(1)) << field::ORPHANS
            | (orphan * at_least(2)) << field::ORPHAN_PAIRS
            | (two_five_eight * u64::from(count)) << field::TWO_FIVE_EIGHT
            | u64::from(count) << field::SIZE
    };
    counts.iter().enumerate().map(of_rank).sum()
}
