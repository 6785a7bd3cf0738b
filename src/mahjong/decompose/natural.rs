//! Sets and a pair without wildcards, read from the table of splits.

use core::slice;

use super::{Flow, GO_ON, Reader, SETS};
use crate::mahjong::pattern::per_suit;
use crate::mahjong::{Set, Suit, Tile};
use crate::tables::manifest;
use crate::tables::suit_layout::{SEVERAL_SPLITS, SPLIT_FIELD_BITS};

const FIELD: u32 = (1 << SPLIT_FIELD_BITS) - 1;

impl Reader<'_> {
    /// Visits each choice of one split for each suit.
    pub(super) fn read_natural_sets(&mut self) -> Flow {
        let [characters, dots, bamboo, honours] = per_suit!(|suit| self.splits(suit));
        for &m in characters {
            for &p in dots {
                for &s in bamboo {
                    for &z in honours {
                        if self.unpack([m, p, s, z]).is_some() {
                            self.emit()?;
                        }
                    }
                }
            }
        }
        GO_ON
    }

    /// The table has no keys, so the answer means something only for a suit that is complete.
    #[inline(always)]
    fn splits(&self, suit: Suit) -> &'static [u32] {
        let tables = self.rules.tables;
        let table = match suit {
            Suit::Honours => tables.section(manifest::HONOUR_SPLITS),
            _ => tables.section(manifest::SUIT_SPLITS),
        };
        let slots = self.hand.concealed.slots[suit.index()];
        let cell = &table[table[slots.high()] as usize + slots.low()];
        if cell & SEVERAL_SPLITS == 0 {
            return slice::from_ref(cell);
        }
        let start = (cell & !SEVERAL_SPLITS) >> SPLIT_FIELD_BITS;
        &table[start as usize..][..(cell & FIELD) as usize]
    }

    /// Fills in the reading, unless it has a run of honours that the rules do not allow.
    fn unpack(&mut self, splits: [u32; 4]) -> Option<()> {
        self.reading.sets.clear();
        self.reading.pairs.clear();
        for (suit, split) in Suit::ALL.into_iter().zip(splits) {
            self.reading.pairs.extend(Tile::new(suit, (split & FIELD) as u8));
            let mut sets = split >> SPLIT_FIELD_BITS;
            while sets != 0 {
                let set = SETS[suit.index()][(sets & FIELD) as usize - 1];
                if matches!(set, Set::Run(run) if !self.rules.spec.allows_run(run)) {
                    return None;
                }
                self.reading.sets.try_push(set).ok()?;
                sets >>= SPLIT_FIELD_BITS;
            }
        }
        Some(())
    }
}
