//! Shanten by splitting each suit, on its own, into sets, partial sets and loose tiles.

use qipai::mahjong::Counts;

use super::{HONOURS, kept_in_seven_pairs, kept_in_thirteen_orphans};

const SETS: usize = 4;

/// The most tiles that fit into each number of sets, without the pair and with it.
type Kept = [[u8; SETS + 1]; 2];

/// The shanten of 13 or 14 tiles.
pub fn shanten(hand: &Counts) -> i8 {
    let mut kept = search_suit(&hand[HONOURS..], false);
    for suit in hand[..HONOURS].chunks(9).filter(|suit| suit != &[0; 9]) {
        kept = share_out(&kept, &search_suit(suit, true));
    }
    13 - kept[1][SETS].max(kept_in_seven_pairs(hand)).max(kept_in_thirteen_orphans(hand)) as i8
}

/// The best way to share the sets and the pair between two parts of a hand.
fn share_out(one: &Kept, other: &Kept) -> Kept {
    let mut both = Kept::default();
    for (pair_here, pair_there) in [(0, 0), (0, 1), (1, 0)] {
        for (sets_here, kept_here) in one[pair_here].into_iter().enumerate() {
            let totals = &mut both[pair_here + pair_there][sets_here..];
            for (total, kept_there) in totals.iter_mut().zip(other[pair_there]) {
                *total = (kept_here + kept_there).max(*total);
            }
        }
    }
    both
}

fn search_suit(suit: &[u8], has_runs: bool) -> Kept {
    let mut held = [0; 11];
    held[..suit.len()].copy_from_slice(suit);
    let mut search = Search { held, left: held, has_runs, kept: Kept::default() };
    search.split(0, Blocks::default());
    search.kept
}

#[derive(Clone, Copy, Default)]
struct Blocks {
    sets: u8,
    partial_sets: u8,
    has_pair: bool,
    /// Bit `rank + 2` is set if a tile of that rank was left loose.
    loose_ranks: u16,
    /// The loose tiles that can start a set.
    loose: u8,
    /// Whether one of them can start the pair.
    has_loose_for_pair: bool,
}

struct Search {
    /// Two empty ranks follow the suit, so that a run can look past its end.
    held: [u8; 11],
    left: [u8; 11],
    has_runs: bool,
    kept: Kept,
}

impl Search {
    fn split(&mut self, from: usize, blocks: Blocks) {
        let Some(rank) = (from..9).find(|&rank| self.left[rank] > 0) else {
            return self.record(blocks);
        };
        let (copies, holds_all) = (self.left[rank], self.held[rank] == 4);
        let with_set = Blocks { sets: blocks.sets + 1, ..blocks };
        let with_partial_set = Blocks { partial_sets: blocks.partial_sets + 1, ..blocks };
        // Alike tiles are taken before any run of the rank, so that no split is reached twice.
        if copies >= 3 {
            self.take([rank; 3], with_set, Self::split_runs);
        }
        if copies >= 2 && !blocks.has_pair {
            self.take([rank; 2], Blocks { has_pair: true, ..blocks }, Self::split_runs);
        }
        if copies >= 2 && !holds_all {
            self.take([rank; 2], with_partial_set, Self::split_runs);
        }
        self.split_runs(rank, blocks);
    }

    fn split_runs(&mut self, rank: usize, mut blocks: Blocks) {
        let copies = self.left[rank];
        if copies == 0 {
            return self.split(rank + 1, blocks);
        }
        if self.has_runs {
            let with_set = Blocks { sets: blocks.sets + 1, ..blocks };
            let with_partial_set = Blocks { partial_sets: blocks.partial_sets + 1, ..blocks };
            match (self.left[rank + 1] > 0, self.left[rank + 2] > 0) {
                (true, true) => self.take([rank, rank + 1, rank + 2], with_set, Self::split_runs),
                (true, false) => self.take([rank, rank + 1], with_partial_set, Self::split_runs),
                (false, true) => self.take([rank, rank + 2], with_partial_set, Self::split_runs),
                (false, false) => {}
            }
        }
        // Loose tiles that would make a block together are never the best split.
        let near_loose = self.has_runs && blocks.loose_ranks >> rank & 0b11 != 0;
        if copies == 1 && !near_loose {
            let has_fifth_copy = self.held[rank] < 4;
            blocks.loose_ranks |= 4 << rank;
            blocks.loose += u8::from(self.has_runs || has_fifth_copy);
            blocks.has_loose_for_pair |= has_fifth_copy;
            self.split(rank + 1, blocks);
        }
    }

    #[inline(always)]
    fn take<const N: usize>(
        &mut self,
        ranks: [usize; N],
        blocks: Blocks,
        go_on: impl Fn(&mut Self, usize, Blocks),
    ) {
        ranks.iter().for_each(|&rank| self.left[rank] -= 1);
        go_on(self, ranks[0], blocks);
        ranks.iter().for_each(|&rank| self.left[rank] += 1);
    }

    fn record(&mut self, blocks: Blocks) {
        let larger = blocks.sets + blocks.partial_sets;
        for sets in 0..=SETS as u8 {
            // The largest blocks fill the sets first.
            let kept =
                |loose: u8| sets.min(blocks.sets) + sets.min(larger) + sets.min(larger + loose);
            let with_pair = if blocks.has_pair {
                kept(blocks.loose) + 2
            } else if sets < larger {
                kept(0) + 1
            } else if blocks.has_loose_for_pair {
                kept(blocks.loose - 1) + 1
            } else {
                kept(blocks.loose)
            };
            let [best, best_with_pair] =
                self.kept.each_mut().map(|row| &mut row[usize::from(sets)]);
            *best = kept(blocks.loose).max(*best);
            *best_with_pair = with_pair.max(*best_with_pair);
        }
    }
}
