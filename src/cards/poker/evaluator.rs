//! Looks hands up in the poker tables.

use core::cmp::Reverse;
use core::{array, fmt};

use super::distinct::are_distinct;
use super::index::{self, BUCKETS, FEWER_SLOTS, FLUSH_SLOTS, SEVEN_SLOTS};
use super::sum::Sum;
use super::{Category, Strength};
use crate::Tables;
use crate::cards::{Card, CardError, CardSet, Rank};
use crate::tables::{Section, manifest};

/// Ranks poker hands. The default one uses the embedded tables, and costs nothing to make.
///
/// ```
/// use qipai::cards::{parse, poker};
///
/// let evaluator = poker::Evaluator::new(qipai::Tables::embedded());
/// let strength = evaluator.strength(&parse("9c Th Jh Qh Kh 2h 3h")?)?;
/// assert_eq!(strength.category(), poker::Category::Flush);
/// # Ok::<(), qipai::cards::CardError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Evaluator {
    pub(super) seven: RankTable<SEVEN_SLOTS>,
    fewer: RankTable<FEWER_SLOTS>,
    flushes: &'static [u16; FLUSH_SLOTS],
}

/// The strengths of hands that are no flush, by the key of their ranks.
#[derive(Clone, Copy)]
pub(super) struct RankTable<const SLOTS: usize> {
    displacements: &'static [u16; BUCKETS],
    strengths: &'static [u16; SLOTS],
}

impl<const SLOTS: usize> RankTable<SLOTS> {
    #[inline(always)]
    fn new(tables: Tables, displacements: Section<u16>, strengths: Section<u16>) -> Self {
        Self { displacements: whole(tables, displacements), strengths: whole(tables, strengths) }
    }

    #[inline(always)]
    pub(super) fn get(self, key: u32) -> Strength {
        Strength(self.strengths[index::slot::<SLOTS>(key, self.displacements[index::bucket(key)])])
    }
}

#[inline(always)]
fn whole<const N: usize>(tables: Tables, section: Section<u16>) -> &'static [u16; N] {
    tables.section(section).try_into().expect("the generator uses the same lengths")
}

impl Evaluator {
    /// An evaluator that reads `tables`.
    #[inline(always)]
    pub fn new(tables: Tables) -> Self {
        Self {
            seven: RankTable::new(tables, manifest::POKER_SEVEN_BUCKETS, manifest::POKER_SEVEN),
            fewer: RankTable::new(tables, manifest::POKER_FEWER_BUCKETS, manifest::POKER_FEWER),
            flushes: whole(tables, manifest::POKER_FLUSH),
        }
    }

    /// The strength of the best five among five to seven distinct cards.
    #[inline(always)]
    pub fn strength(&self, cards: &[Card]) -> Result<Strength, CardError> {
        let Ok(seven) = <&[Card; 7]>::try_from(cards) else {
            CardError::check_count(cards.len(), 5, 7)?;
            return self.checked(self.fewer, cards).ok_or_else(|| fault(cards));
        };
        let sum = Sum::of(seven);
        if are_distinct(seven) && !sum.has_flush_or_joker() {
            return Ok(self.seven.get(sum.rank_key()));
        }
        self.flush_or_invalid(seven).ok_or_else(|| fault(cards))
    }

    /// The five cards that give `cards` their strength, in the order in which they count.
    ///
    /// ```
    /// use qipai::cards::{parse, parse_array, poker};
    ///
    /// let best = poker::Evaluator::default().best_five(&parse("2c 9d Kh 9s 4c 2d Ah")?)?;
    /// assert_eq!(best, parse_array("9s 9d 2d 2c Ah")?);
    /// # Ok::<(), qipai::cards::CardError>(())
    /// ```
    pub fn best_five(&self, cards: &[Card]) -> Result<[Card; 5], CardError> {
        let strength = self.strength(cards)?;
        let fives = cards.iter().copied().collect::<CardSet>().combinations(5);
        let (set, mut best) = fives
            .map(|set| (set, first_five(set)))
            .find(|(_, five)| self.look_up(self.fewer, Sum::of(five)) == strength)
            .expect("a hand is as strong as five of its cards");
        best.sort_unstable_by_key(|&card| {
            Reverse(((set & CardSet::of_rank(card.rank())).len(), card))
        });
        let straight = matches!(strength.category(), Category::Straight | Category::StraightFlush);
        if straight && best[0].rank() == Rank::Ace && best[1].rank() == Rank::Five {
            best.rotate_left(1);
        }
        Ok(best)
    }

    #[cold]
    #[inline]
    fn flush_or_invalid(&self, cards: &[Card; 7]) -> Option<Strength> {
        self.checked(self.seven, cards)
    }

    #[inline(always)]
    fn checked<const N: usize>(&self, ranks: RankTable<N>, cards: &[Card]) -> Option<Strength> {
        let sum = Sum::of(cards);
        ((sum.cards & CardSet::DECK).len() == cards.len()).then(|| self.look_up(ranks, sum))
    }

    #[inline(always)]
    pub(super) fn look_up<const SLOTS: usize>(
        &self,
        ranks: RankTable<SLOTS>,
        sum: Sum,
    ) -> Strength {
        match sum.flush() {
            Some(suited) => Strength(self.flushes[suited]),
            None => ranks.get(sum.rank_key()),
        }
    }
}

fn first_five(set: CardSet) -> [Card; 5] {
    let mut cards = set.iter();
    array::from_fn(|_| cards.next().expect("the set has five cards"))
}

#[cold]
fn fault(cards: &[Card]) -> CardError {
    CardSet::from_cards(cards).err().unwrap_or(CardError::Joker)
}

#[cfg(feature = "embedded")]
impl Default for Evaluator {
    #[inline(always)]
    fn default() -> Self {
        Self::new(Tables::embedded())
    }
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evaluator").finish_non_exhaustive()
    }
}
