//! Discard advice.

use arrayvec::ArrayVec;
use wide::i32x4;

use super::Remaining;
use super::nearest::{Held, Outlook, Useful};
use super::survey::View;
use crate::mahjong::lookup::StoredGains;
use crate::mahjong::pattern::{Lanes, Pattern};
use crate::mahjong::{Hand, Piece, Rules, Tile, TileSet};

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

    /// Inlined so that the list is built where the caller wants it, not copied there.
    #[inline(always)]
    fn advise(&self, hand: &Hand, remaining: Option<&Remaining>) -> Discards {
        let mut discards = Discards::new();
        if hand.is_drawn() {
            self.rank_discards(hand, remaining, &mut discards);
        }
        discards
    }

    #[inline(never)]
    fn rank_discards(&self, hand: &Hand, remaining: Option<&Remaining>, discards: &mut Discards) {
        self.path.run(
            #[inline(always)]
            move || {
                let mut ranking = Ranking::new(match remaining {
                    Some(remaining) => *remaining,
                    None => Remaining::after(hand.seen(), self.tiles()),
                });
                self.try_each_piece(hand, &mut ranking);
                ranking.sort_into(discards);
            },
        );
    }

    #[inline(always)]
    fn try_each_piece(&self, hand: &Hand, ranking: &mut Ranking) {
        let mut kinds = hand.kinds();
        if let Some(stored) = self.quickest() {
            let naturals = kinds - hand.concealed.wild_kind.map_or(TileSet::EMPTY, TileSet::of);
            self.try_naturals(hand, naturals, stored, ranking);
            kinds -= naturals;
        }
        for tile in kinds {
            ranking.add(tile.into(), self.assess_after_discarding(hand, tile.into()));
        }
        if hand.jokers() > 0 {
            ranking.add(Piece::Joker, self.assess_after_discarding(hand, Piece::Joker));
        }
    }

    /// A natural discard leaves three suits as they are, so only its own is looked up, and put first.
    #[inline(always)]
    fn try_naturals(
        &self,
        hand: &Hand,
        mut kinds: TileSet,
        stored: StoredGains,
        ranking: &mut Ranking,
    ) {
        let (lookup, tiles, wild) = (&self.lookup, &hand.concealed, self.wild_effect(hand));
        let before = self.outlook(hand, stored.get_all(tiles.slots));
        let one_fewer = Held::new(Lanes::of(&tiles.natural).one_fewer_of_each(), self.plan.pairing);
        while let Some(suit) = kinds.first().map(Tile::suit) {
            let [a, b, c] = [suit.index() ^ 1, suit.index() ^ 2, suit.index() ^ 3];
            let pattern = tiles.pattern(suit);
            let others =
                lookup.merge(lookup.merge(tiles.classes[b], tiles.classes[c]), tiles.classes[a]);
            let other_tally = tiles.tally - lookup.read(suit, tiles.slots[suit.index()]).1.tally();
            for tile in kinds & TileSet::of_suit(suit) {
                let slots = (pattern - Pattern::of_tile(tile)).slots();
                let (class, summary) = lookup.read(suit, slots);
                let view = View {
                    classes: [class, tiles.classes[a], tiles.classes[b], tiles.classes[c]],
                    whole: lookup.merge(others, class),
                    tally: other_tally + summary.tally(),
                    sets: tiles.sets,
                    scope: TileSet::ALL,
                };
                let outlook = Outlook {
                    held: before.held.blend(one_fewer, TileSet::of(tile)),
                    gains: [
                        stored.get(suit, slots),
                        before.gains[a],
                        before.gains[b],
                        before.gains[c],
                    ],
                    first_leads: true,
                };
                let nearest = self.survey_common_forms(view, Useful::new(&outlook));
                ranking.add(tile.into(), wild.conclude(nearest.distance, nearest.tiles));
            }
            kinds -= TileSet::of_suit(suit);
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
    len: usize,
    /// From the top byte: nothing, the shanten, the copies that do not remain, the piece.
    keys: [i32; KEYS],
    useful: [TileSet; KEYS],
}

/// `MAX_DISCARDS`, rounded up to whole vectors.
const KEYS: usize = 20;

impl Ranking {
    #[inline(always)]
    fn new(remaining: Remaining) -> Self {
        Self { remaining, len: 0, keys: [0; KEYS], useful: [TileSet::EMPTY; KEYS] }
    }

    #[inline(always)]
    fn add(&mut self, piece: Piece, (shanten, useful): (i8, TileSet)) {
        let gone = u8::MAX - self.remaining.total(useful);
        self.keys[self.len] =
            i32::from(shanten) << 16 | i32::from(gone) << 8 | piece.index() as i32;
        self.useful[self.len] = useful;
        self.len += 1;
    }

    #[inline(always)]
    fn sort_into(&self, sorted: &mut Discards) {
        let keys: [i32x4; KEYS / 4] = bytemuck::cast(self.keys);
        let mut places = [i32x4::ZERO; KEYS / 4];
        for &other in &self.keys[..self.len] {
            for (places, keys) in places.iter_mut().zip(keys) {
                *places -= keys.simd_gt(i32x4::splat(other));
            }
        }
        let mut order = [0; KEYS];
        for (index, place) in
            bytemuck::cast::<_, [u32; KEYS]>(places)[..self.len].iter().enumerate()
        {
            order[*place as usize] = index as u8;
        }
        sorted.extend(order[..self.len].iter().map(|&index| {
            let [piece, gone, shanten, _] = self.keys[usize::from(index)].to_le_bytes();
            Discard {
                piece: Tile::from_index(piece.into()).map_or(Piece::Joker, Piece::Tile),
                shanten: shanten as i8,
                useful: self.useful[usize::from(index)],
                remaining: u8::MAX - gone,
            }
        }));
    }
}
