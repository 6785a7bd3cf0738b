//! Discard advice.

use arrayvec::ArrayVec;

use super::Remaining;
use super::nearest::{Outlook, Useful};
use super::survey::View;
use crate::mahjong::pattern::Pattern;
use crate::mahjong::{Hand, Piece, Rules, Suit, Tile, TileSet};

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
        let mut discards = Discards::new();
        if hand.is_drawn() {
            self.path.run(
                #[inline(always)]
                || self.rank_discards(hand, remaining, &mut discards),
            );
        }
        discards
    }

    #[inline(always)]
    fn rank_discards(&self, hand: &Hand, remaining: Option<&Remaining>, ranked: &mut Discards) {
        let remaining = match remaining {
            Some(remaining) => *remaining,
            None => Remaining::after(hand.seen(), self.tiles()),
        };
        let mut ranking = Ranking::new(remaining);
        let mut kinds = hand.kinds();
        if self.is_quickest() {
            let naturals = kinds - hand.concealed.wild_kind.map_or(TileSet::EMPTY, TileSet::of);
            let outlook = Outlook::new(&self.lookup, &hand.concealed);
            let mut rest = naturals;
            while let Some(suit) = rest.first().map(Tile::suit) {
                let in_suit = rest & TileSet::of_suit(suit);
                self.try_suit(hand, &outlook, suit, in_suit, &mut ranking);
                rest -= in_suit;
            }
            kinds -= naturals;
        }
        for piece in
            kinds.iter().map(Piece::Tile).chain((hand.jokers() > 0).then_some(Piece::Joker))
        {
            ranking.add(piece, self.assess_after_discarding(hand, piece));
        }
        ranking.sort_into(ranked);
    }

    /// Natural discards from one suit leave the other three as they are, so that suit goes first.
    #[inline(always)]
    fn try_suit(
        &self,
        hand: &Hand,
        before: &Outlook,
        suit: Suit,
        kinds: TileSet,
        ranking: &mut Ranking,
    ) {
        let (lookup, tiles) = (&self.lookup, &hand.concealed);
        let [a, b, c] = [suit.index() ^ 1, suit.index() ^ 2, suit.index() ^ 3];
        let pattern = tiles.pattern(suit);
        let other_tally = tiles.tally - lookup.read(suit, tiles.slots[suit.index()]).1.tally();
        for tile in kinds {
            let slots = (pattern - Pattern::of_tile(tile)).slots();
            let (class, summary) = lookup.read(suit, slots);
            let view = View {
                classes: [class, tiles.classes[a], tiles.classes[b], tiles.classes[c]],
                tally: other_tally + summary.tally(),
                sets: tiles.sets,
                scope: TileSet::ALL,
            };
            let gains =
                [lookup.gains(suit, slots), before.gains[a], before.gains[b], before.gains[c]];
            let outlook = Outlook { held: before.held.without(tile), gains, first_leads: true };
            let nearest = self.survey_common_forms(view, Useful::new(&outlook));
            ranking.add(tile.into(), self.conclude(hand, nearest.distance, nearest.tiles));
        }
    }

    #[inline(never)]
    fn assess_after_discarding(&self, hand: &Hand, piece: Piece) -> (i8, TileSet) {
        let mut after = *hand;
        self.change(&mut after, piece, -1);
        self.shanten_and_useful(&after)
    }
}

/// Sorts discards without a branch: each one's place is the number of smaller keys.
struct Ranking {
    remaining: Remaining,
    discards: Discards,
    keys: [i32; KEYS],
}

/// `MAX_DISCARDS`, rounded up to whole vectors.
const KEYS: usize = 24;

impl Ranking {
    #[inline(always)]
    fn new(remaining: Remaining) -> Self {
        Self { remaining, discards: Discards::new(), keys: [0; KEYS] }
    }

    #[inline(always)]
    fn add(&mut self, piece: Piece, (shanten, useful): (i8, TileSet)) {
        let remaining = self.remaining.total(useful);
        self.keys[self.discards.len()] =
            i32::from(shanten) << 16 | i32::from(!remaining) << 8 | piece.index() as i32;
        self.discards.push(Discard { piece, shanten, useful, remaining });
    }

    #[inline(always)]
    fn sort_into(&self, ranked: &mut Discards) {
        let mut places = [0; KEYS];
        for smaller in &self.keys[..self.discards.len()] {
            for (place, key) in places.iter_mut().zip(&self.keys) {
                *place += u32::from(smaller < key);
            }
        }
        *ranked = self.discards.clone();
        for (discard, &place) in self.discards.iter().zip(&places) {
            ranked[place as usize] = *discard;
        }
    }
}
