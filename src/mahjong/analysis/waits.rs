//! What a ready hand wins on.

use super::nearest::Distance;
use crate::mahjong::lookup::Class;
use crate::mahjong::pattern::per_suit;
use crate::mahjong::{Hand, Rules, TileSet};

impl Rules {
    /// The tiles that a ready hand of 3n+1 wins on. Other hands have none.
    ///
    /// ```
    /// let rules = qipai::mahjong::Rules::preset("standard")?;
    /// assert_eq!(rules.waits(&rules.parse_hand("1112m456p789s111z")?).to_string(), "23m");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn waits(&self, hand: &Hand) -> TileSet {
        if let Some(stored) = self.lookup.stored_waits
            && self.plan.is_plain_and_natural
            && self.survey_without_sets(self.view(hand, TileSet::ALL), Distance::UNKNOWN).get() > 1
        {
            return stored.get(hand.concealed.slots).only_if(!hand.is_drawn());
        }
        // Passing the classes on would make every hand built from counts look them up, even on the
        // stored path above. So the copy has none, and the survey looks them up itself.
        let mut unread = *hand;
        unread.concealed.classes = [Class::BARRED; 4];
        self.waits_by_survey(&mut unread)
    }

    #[inline(never)]
    fn waits_by_survey(&self, hand: &mut Hand) -> TileSet {
        let slots = hand.concealed.slots;
        hand.concealed.classes = per_suit!(|suit| self.lookup.read(suit, slots[suit.index()]).0);
        if hand.is_drawn() || self.shanten(hand) != 0 { TileSet::EMPTY } else { self.useful(hand) }
    }
}
