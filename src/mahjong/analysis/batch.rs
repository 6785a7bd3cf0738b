//! Many hands in one call.

use super::nearest::Outlook;
use crate::mahjong::{Counts, Hand, HandError, Rules, TileSet};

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
        self.fill(
            hands,
            answers,
            #[inline(always)]
            |hand| self.shanten(hand),
        );
    }

    /// Whether each hand [wins](Self::is_win).
    pub fn is_win_batch(&self, hands: &[Counts], answers: &mut [Result<bool, HandError>]) {
        self.fill(
            hands,
            answers,
            #[inline(always)]
            |hand| self.is_win(hand),
        );
    }

    /// The [useful](Self::useful) tiles of each hand.
    pub fn useful_batch(&self, hands: &[Counts], answers: &mut [Result<TileSet, HandError>]) {
        self.fill(
            hands,
            answers,
            #[inline(always)]
            |hand| self.assess(hand, &Outlook::new(&self.lookup, &hand.concealed)).1,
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

    #[inline(always)]
    fn fill<T>(
        &self,
        hands: &[Counts],
        answers: &mut [Result<T, HandError>],
        answer: impl Fn(&Hand) -> T,
    ) {
        assert_eq!(hands.len(), answers.len(), "each hand needs a place for its answer");
        self.analyze_batch(
            hands,
            #[inline(always)]
            move |index, hand| answers[index] = hand.map(&answer),
        );
    }
}
