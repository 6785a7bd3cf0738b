//! Discard advice.

use arrayvec::ArrayVec;

use super::Remaining;
use super::nearest::Outlook;
use crate::mahjong::pattern::{Pattern, Planes};
use crate::mahjong::{Hand, Piece, Rules, Suit, TileSet};

const MAX_DISCARDS: usize = 17;

/// One piece that a hand could give up, and where that leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Discard {
    /// What is discarded.
    pub piece: Piece,
    /// The shanten afterwards.
    pub shanten: i8,
    /// The useful tiles afterwards.
    pub useful: TileSet,
    /// The unseen copies of those tiles. The discard itself counts as seen.
    pub remaining: u8,
}

/// A hand's discards, best first. There are at most 17.
pub type Discards = ArrayVec<Discard, MAX_DISCARDS>;

impl Rules {
    /// One discard for each kind in a hand of 3n+2: by shanten, then most copies remaining, then
    /// tile order. A hand of 3n+1 has none.
    ///
    /// ```
    /// let rules = qipai::mahjong::Rules::preset("standard")?;
    /// let best = rules.discards(&rules.parse_hand("123m456p23789s115z")?)[0];
    /// assert_eq!((best.piece.name(), best.shanten, best.remaining), ("5z", 0, 8));
    /// assert_eq!(best.useful.to_string(), "14s");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn discards(&self, hand: &Hand) -> Discards {
        self.advise(hand, None)
    }

    /// As [`discards`](Self::discards), given what [remains](Self::remaining).
    #[inline]
    pub fn discards_given(&self, hand: &Hand, remaining: &Remaining) -> Discards {
        self.advise(hand, Some(remaining))
    }

    fn advise(&self, hand: &Hand, remaining: Option<&Remaining>) -> Discards {
        if !hand.is_drawn() {
            return Discards::new();
        }
        self.path.run(
            #[inline(always)]
            || {
                let remaining = match remaining {
                    Some(remaining) => *remaining,
                    None => Remaining::after(Planes::of(&hand.counts_with_melds()), self.tiles()),
                };
                let mut ranking = Ranking::new(remaining);
                self.try_each_discard(hand, &mut ranking);
                ranking.finish()
            },
        )
    }

    /// A natural discard changes one suit, so what is known of the other three is kept.
    #[inline(always)]
    fn try_each_discard(&self, hand: &Hand, ranking: &mut Ranking) {
        let outlook = Outlook::new(&self.lookup, &hand.concealed);
        let wild_kind = hand.concealed.wild_kind.filter(|&kind| hand.count(kind) > 0);
        let naturals = outlook.held.kinds() - wild_kind.map_or(TileSet::EMPTY, TileSet::of);
        let (mut after, mut after_outlook) = (*hand, outlook);
        for tile in naturals {
            let (suit, index): (Suit, usize) = (tile.suit(), tile.suit().index());
            let pattern = hand.concealed.pattern(suit) - Pattern::of_tile(tile);
            after.concealed.natural[tile.index()] -= 1;
            self.replace_suit(&mut after.concealed, suit, pattern);
            after_outlook.held = outlook.held.without(TileSet::of(tile));
            after_outlook.gains[index] = self.lookup.gains(suit, pattern.slots());

            ranking.add(tile.into(), self.assess(&after, &after_outlook));

            after.concealed.natural[tile.index()] += 1;
            after.concealed.slots[index] = hand.concealed.slots[index];
            after.concealed.classes[index] = hand.concealed.classes[index];
            after.concealed.tallies[index] = hand.concealed.tallies[index];
            after_outlook.gains[index] = outlook.gains[index];
        }
        let joker = (hand.jokers() > 0).then_some(Piece::Joker);
        for piece in [wild_kind.map(Piece::Tile), joker].into_iter().flatten() {
            let mut after = *hand;
            self.change(&mut after, piece, -1);
            ranking.add(piece, self.shanten_and_useful(&after));
        }
    }
}

/// Sorts discards without a branch: each one's place is the number of smaller keys.
struct Ranking {
    remaining: Remaining,
    discards: Discards,
    keys: [i32; 24],
}

impl Ranking {
    #[inline(always)]
    fn new(remaining: Remaining) -> Self {
        Self { remaining, discards: Discards::new(), keys: [i32::MAX; 24] }
    }

    #[inline(always)]
    fn add(&mut self, piece: Piece, (shanten, useful): (i8, TileSet)) {
        let remaining = self.remaining.total(useful);
        self.keys[self.discards.len()] =
            i32::from(shanten) << 16 | i32::from(!remaining) << 8 | piece.index() as i32;
        self.discards.push(Discard { piece, shanten, useful, remaining });
    }

    #[inline(always)]
    fn finish(&self) -> Discards {
        let mut ranked = self.discards.clone();
        for (&discard, key) in self.discards.iter().zip(self.keys) {
            let place: u32 = self.keys.iter().map(|&other| u32::from(other < key)).sum();
            ranked[place as usize] = discard;
        }
        ranked
    }
}
