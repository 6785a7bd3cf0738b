//! Up to seven cards, added up so that two words tell their ranks and their flush.

use super::index::RANK_KEYS;
use crate::cards::{Card, CardSet};

const SUIT_COUNTS: u32 = 32;
const FULL_SUITS: u64 = 0x8888 << SUIT_COUNTS;
const JOKER_COUNT: u32 = 48;

/// Each card's part of `Sum::fields`, by its code. 256 entries spare a bounds check.
const FIELDS: [u64; 256] = {
    let (mut fields, mut code) = ([1 << JOKER_COUNT; 256], 0);
    while code < 64 {
        let (suit, rank) = (code as u32 / 16, code % 16);
        if rank < RANK_KEYS.len() {
            fields[code] = 1 << (SUIT_COUNTS + 4 * suit) | RANK_KEYS[rank] as u64;
        }
        code += 1;
    }
    fields
};

#[derive(Clone, Copy)]
pub(super) struct Sum {
    /// From the bottom: the key of the ranks, four bits to count each suit, and the jokers.
    fields: u64,
    pub(super) cards: CardSet,
}

impl Sum {
    /// The suit counts start at three, so that a fifth card sets their top bit.
    const EMPTY: Self = Self { fields: 0x3333 << SUIT_COUNTS, cards: CardSet::EMPTY };

    #[inline(always)]
    pub(super) fn of(cards: &[Card]) -> Self {
        cards.iter().fold(Self::EMPTY, |sum, &card| sum.with(card))
    }

    #[inline(always)]
    pub(super) fn with(self, card: Card) -> Self {
        Self { fields: self.fields + FIELDS[card.code()], cards: self.cards | card }
    }

    #[inline(always)]
    pub(super) fn rank_key(self) -> u32 {
        self.fields as u32
    }

    #[inline(always)]
    pub(super) fn has_flush_or_joker(self) -> bool {
        self.fields & (FULL_SUITS | u64::MAX << JOKER_COUNT) != 0
    }

    /// The ranks of the suit that has five cards or more, as a mask.
    #[inline(always)]
    pub(super) fn flush(self) -> Option<usize> {
        let full = self.fields & FULL_SUITS;
        (full != 0).then(|| {
            let suit = (full.trailing_zeros() - SUIT_COUNTS) / 4;
            (self.cards.bits() >> (16 * suit)) as usize & 0x1FFF
        })
    }
}
