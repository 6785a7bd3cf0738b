//! Many hands in one call.

use super::counted;
use super::nearest::Distance;
use crate::mahjong::lookup::{Class, Summary};
use crate::mahjong::pattern::{Pattern, per_suit};
use crate::mahjong::{Counts, Hand, HandError, Rules, TileSet};

const BLOCK: usize = 32;
const UNEQUAL_LENGTHS: &str = "each hand needs a place for its answer";

impl Rules {
    /// The [shanten](Self::shanten) of each hand. A bad hand gets its error in its place.
    ///
    /// # Panics
    ///
    /// If the slices differ in length, as for the other batch calls.
    ///
    /// ```
    /// use qipai::mahjong::{HandError, HandSetup, Rules};
    ///
    /// let hands = ["123m456p789s1122z".parse::<HandSetup>()?.counts, [0; 34]];
    /// let mut answers = [Ok(0); 2];
    /// Rules::preset("riichi")?.shanten_batch(&hands, &mut answers);
    /// assert_eq!(answers, [Ok(0), Err(HandError::Empty)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shanten_batch(&self, hands: &[Counts], answers: &mut [Result<i8, HandError>]) {
        self.fill_from_shanten(hands, answers, |shanten| shanten);
    }

    /// Whether each hand [wins](Self::is_win).
    pub fn is_win_batch(&self, hands: &[Counts], answers: &mut [Result<bool, HandError>]) {
        self.fill_from_shanten(hands, answers, |shanten| shanten < 0);
    }

    /// The [useful](Self::useful) tiles of each hand.
    pub fn useful_batch(&self, hands: &[Counts], answers: &mut [Result<TileSet, HandError>]) {
        self.fill(
            hands,
            answers,
            #[inline(always)]
            |hand| self.useful(hand),
        );
    }

    /// Builds each hand and passes it to `visit` with its index, for answers in a layout of the
    /// caller's own. Mark `visit` `#[inline(always)]` to put it on the vector path too.
    #[inline(always)]
    pub fn analyze_batch(
        &self,
        hands: &[Counts],
        mut visit: impl FnMut(usize, Result<&Hand, HandError>),
    ) {
        self.path.run(
            #[inline(always)]
            || {
                for (index, counts) in hands.iter().enumerate() {
                    match self.hand_from_counts(counts) {
                        Ok(hand) => visit(index, Ok(&hand)),
                        Err(error) => visit(index, Err(error)),
                    }
                }
            },
        );
    }

    fn fill_from_shanten<T>(
        &self,
        hands: &[Counts],
        answers: &mut [Result<T, HandError>],
        answer: impl Fn(i8) -> T,
    ) {
        assert_eq!(hands.len(), answers.len(), "{UNEQUAL_LENGTHS}");
        let one_by_one = |hands: &[Counts], answers: &mut [_]| {
            self.fill(
                hands,
                answers,
                #[inline(always)]
                |hand| answer(self.shanten(hand)),
            );
        };
        if !self.plan.is_plain_and_natural {
            return one_by_one(hands, answers);
        }
        let (blocks, rest) = hands.as_chunks::<BLOCK>();
        let (answer_blocks, answer_rest) = answers.as_chunks_mut::<BLOCK>();
        self.path.run(
            #[inline(always)]
            || {
                for (block, answers) in blocks.iter().zip(answer_blocks) {
                    match self.block_shanten(block) {
                        Some(shanten) => {
                            answers.iter_mut().zip(shanten).for_each(|(a, s)| *a = Ok(answer(s)));
                        }
                        None => one_by_one(block, answers),
                    }
                }
            },
        );
        one_by_one(rest, answer_rest);
    }

    /// Under plain rules without wildcards, the shanten of a block in which every hand is valid.
    /// Only the table reads are done hand by hand; the other loops compile to vector code.
    #[inline(always)]
    fn block_shanten(&self, hands: &[Counts; BLOCK]) -> Option<[i8; BLOCK]> {
        let (lookup, plan) = (&self.lookup, &self.plan);
        let mut totals = [Summary::NOTHING; BLOCK];
        let mut merged = [Class::BARRED; BLOCK];
        for (index, counts) in hands.iter().enumerate() {
            let suits = per_suit!(|suit| lookup.read(suit, Pattern::of(counts, suit).slots()));
            totals[index] = Summary::total(per_suit!(|suit| suits[suit.index()].1));
            merged[index] = lookup.merge_all(per_suit!(|suit| suits[suit.index()].0));
        }
        if !self.limits.all_have_copies(hands) {
            return None;
        }

        let mut standard = [0; BLOCK];
        for index in 0..BLOCK {
            let sets = self.limits.sets_in(totals[index].size())?;
            standard[index] = lookup.distance(merged[index], sets, true);
        }

        // Indexing by the number of sets would keep the loop scalar.
        let sizes = |sets: usize| (plan.seven_pairs_size[sets], plan.orphans_size[sets]);
        let (full, short) = (sizes(4), sizes(0));
        let mut shanten = [0; BLOCK];
        for index in 0..BLOCK {
            let tally = totals[index].tally();
            let (pairs, orphans) = if totals[index].size() >= 13 { full } else { short };
            let mut nearest = Distance::UNKNOWN;
            counted::seven_pairs(tally, pairs, plan.pairing, TileSet::ALL, &mut nearest);
            counted::thirteen_orphans(tally, orphans, &mut nearest);
            shanten[index] = nearest.get().min(standard[index]) as i8 - 1;
        }
        Some(shanten)
    }

    #[inline(always)]
    fn fill<T>(
        &self,
        hands: &[Counts],
        answers: &mut [Result<T, HandError>],
        answer: impl Fn(&Hand) -> T,
    ) {
        assert_eq!(hands.len(), answers.len(), "{UNEQUAL_LENGTHS}");
        self.analyze_batch(
            hands,
            #[inline(always)]
            move |index, hand| {
                answers[index] = match hand {
                    Ok(hand) => Ok(answer(hand)),
                    Err(error) => Err(error),
                }
            },
        );
    }
}
