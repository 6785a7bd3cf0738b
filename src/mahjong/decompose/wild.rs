//! Sets and a pair with wildcards. No table could list these, but the distances say at each step
//! whether the wildcards left can finish the hand, so the walk wastes almost none.

use super::{Flow, GO_ON, Reader, SETS};
use crate::mahjong::lookup::{Class, SetCount};
use crate::mahjong::pattern::{Lanes, Pattern, per_suit};
use crate::mahjong::{Set, Tile, TileSet};

/// The natural tiles that are in no group yet, and the groups still to make.
#[derive(Clone, Copy)]
struct Rest {
    /// The kinds held at least once, twice, three times and four times.
    held: [TileSet; 4],
    patterns: [Pattern; 4],
    classes: [Class; 4],
    sets: usize,
    needs_pair: bool,
}

impl Reader<'_> {
    /// Visits each way to make this many sets and a pair of what is not placed yet.
    pub(super) fn read_wild_sets(&mut self, sets: usize) -> Flow {
        let counts = Tile::ALL.map(|t| self.natural(t).saturating_sub(self.placed[t.index()]));
        let patterns = per_suit!(|suit| Pattern::of(&counts, suit));
        let lookup = &self.rules.any_pair;
        let classes = per_suit!(|suit| lookup.read(suit, patterns[suit.index()].slots()).0);
        let held = [1, 2, 3, 4].map(|copies| Lanes::of(&counts).at_least(copies));
        let rest = Rest { held, patterns, classes, sets, needs_pair: true };
        self.add_groups(&rest, self.usable, None)
    }

    /// Adds groups in tile order, a pair before the sets that start with its kind, so that each
    /// decomposition comes up once. The next group starts with one of `firsts`.
    fn add_groups(&mut self, rest: &Rest, firsts: TileSet, last_set: Option<Set>) -> Flow {
        let lookup = &self.rules.any_pair;
        let class = lookup.merge_all(rest.classes);
        let spare = self.spare_wildcards();
        if lookup.distance(class, SetCount::new(rest.sets), rest.needs_pair) as usize > spare {
            return GO_ON;
        }
        if rest.sets == 0 && !rest.needs_pair {
            return self.emit();
        }

        // No later group could take the lowest natural tile. A group well below it is all wild.
        let lowest = rest.held[0].bits() & rest.held[0].bits().wrapping_neg();
        let mut candidates = firsts & TileSet::from_bits((lowest << 1).wrapping_sub(1));
        if spare < 2 {
            candidates &= TileSet::from_bits(lowest | lowest >> 1 | lowest >> 2);
        }
        for first in candidates {
            let firsts = firsts - TileSet::from_bits(TileSet::of(first).bits() - 1);
            let follows_own_set = last_set.is_some_and(|set| set.tiles()[0] == first);
            if rest.needs_pair && !follows_own_set {
                self.reading.pairs.push(first);
                let after = Rest { needs_pair: false, ..*rest };
                self.add_group(after, &[first; 2], firsts, last_set)?;
                self.reading.pairs.pop();
            }
            if rest.sets == 0 {
                continue;
            }
            for &set in sets_from(first) {
                if self.is_usable(set) && last_set.is_none_or(|last| last.tiles() <= set.tiles()) {
                    self.reading.sets.push(set);
                    let after = Rest { sets: rest.sets - 1, ..*rest };
                    self.add_group(after, &set.tiles(), firsts, Some(set))?;
                    self.reading.sets.pop();
                }
            }
        }
        GO_ON
    }

    #[inline(always)]
    fn add_group(
        &mut self,
        mut rest: Rest,
        tiles: &[Tile],
        firsts: TileSet,
        last: Option<Set>,
    ) -> Flow {
        self.with_tiles(tiles, |reader| {
            let suit = tiles[0].suit();
            let pattern = &mut rest.patterns[suit.index()];
            for &tile in tiles {
                if rest.held[0].contains(tile) {
                    *pattern = *pattern - Pattern::of_tile(tile);
                    let ([one, two, three, four], taken) = (rest.held, TileSet::of(tile));
                    rest.held = [
                        (one - taken) | two,
                        (two - taken) | three,
                        (three - taken) | four,
                        four - taken,
                    ];
                }
            }
            rest.classes[suit.index()] = reader.rules.any_pair.read(suit, pattern.slots()).0;
            reader.add_groups(&rest, firsts, last)
        })
    }

    fn is_usable(&self, set: Set) -> bool {
        match set {
            Set::Triplet(_) => true,
            Set::Run(run) => {
                self.rules.spec.allows_run(run)
                    && TileSet::from_iter(run.tiles()).is_subset(self.usable)
            }
        }
    }
}

/// The sets whose lowest tile is `first`, in order.
fn sets_from(first: Tile) -> &'static [Set] {
    const NUMBERED: [usize; 10] = [0, 2, 4, 6, 8, 10, 12, 14, 15, 16];
    const HONOURS: [usize; 10] = [0, 4, 6, 7, 8, 10, 11, 12, 12, 12];
    let starts = if first.is_honour() { &HONOURS } else { &NUMBERED };
    let rank = usize::from(first.rank());
    &SETS[first.suit().index()][starts[rank - 1]..starts[rank]]
}
