//! From loose input to a hand.

use wide::u8x16;

use super::{Concealed, Hand, HandError, HandSetup, Melds};
use crate::mahjong::lookup::{SetCount, Summary};
use crate::mahjong::pattern::{Lanes, Pattern, per_suit};
use crate::mahjong::{Counts, Meld, Piece, RuleSpec, Rules, Tile, TileSet, Wildcard};

/// What the rules allow in a hand, in the forms that are quickest to check.
#[derive(Clone, Copy)]
pub(in crate::mahjong) struct Limits {
    pub(in crate::mahjong) tiles: TileSet,
    copies: Lanes,
    /// Bit *n* is set if *n* concealed pieces are a hand.
    sizes: u32,
    max_jokers: u8,
    pub(in crate::mahjong) max_wildcards: u8,
    /// All ones for the wild kind, and zero for the others.
    wild_mask: Counts,
}

impl Limits {
    pub(in crate::mahjong) fn new(spec: &RuleSpec) -> Self {
        let tiles = spec.tiles();
        let copies = Tile::ALL.map(|tile| Tile::COPIES * u8::from(tiles.contains(tile)));
        let mut wild_mask = [0; Tile::KINDS];
        if let Some(kind) = spec.wildcard.kind() {
            wild_mask[kind.index()] = u8::MAX;
        }
        Self {
            tiles,
            copies: Lanes::of(&copies),
            sizes: 0o666666 & ((2 << spec.hand_size) - 1),
            max_jokers: if spec.wildcard == Wildcard::None { 0 } else { spec.hand_size },
            max_wildcards: spec.max_wildcards.unwrap_or(u8::MAX),
            wild_mask,
        }
    }

    /// Whether the game has this many copies of each kind.
    #[inline(always)]
    pub(in crate::mahjong) fn has_copies(&self, counts: &Counts) -> bool {
        Lanes::of(counts).is_within(self.copies)
    }
}

impl Rules {
    /// A hand without melds, from the copies of each kind. Those of the wild kind are wildcards.
    ///
    /// ```
    /// use qipai::mahjong::{HandError, Rules};
    ///
    /// let rules = Rules::preset("standard")?;
    /// let mut counts = [0; 34];
    /// counts[..4].copy_from_slice(&[1, 1, 1, 2]);
    /// assert_eq!(rules.hand_from_counts(&counts)?.to_string(), "12344m");
    /// counts[3] = 3;
    /// assert_eq!(rules.hand_from_counts(&counts), Err(HandError::WrongSize(6)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn hand_from_counts(&self, counts: &Counts) -> Result<Hand, HandError> {
        self.hand_from_counts_with_wildcards(counts, 0)
    }

    /// As [`hand_from_counts`](Self::hand_from_counts), with this many jokers as well.
    #[inline(always)]
    pub fn hand_from_counts_with_wildcards(
        &self,
        counts: &Counts,
        jokers: u8,
    ) -> Result<Hand, HandError> {
        if self.limits.has_copies(counts) && jokers <= self.limits.max_jokers {
            let concealed = self.look_up(counts, jokers);
            if concealed.len <= 17 && self.limits.sizes >> concealed.len & 1 != 0 {
                return Ok(Hand { concealed, melds: Melds::NONE, void_suit: None });
            }
        }
        Err(self.diagnose(counts, jokers))
    }

    /// A hand without melds, from its tiles or [pieces](Piece) in any order.
    pub fn hand_from_tiles(
        &self,
        pieces: impl IntoIterator<Item = impl Into<Piece>>,
    ) -> Result<Hand, HandError> {
        let mut setup = HandSetup::default();
        pieces.into_iter().for_each(|piece| setup.add(piece.into(), 1));
        self.hand(&setup)
    }

    /// A hand from text such as `[123m]456p789s11z*` or `123万 东东东 中中`.
    pub fn parse_hand(&self, text: &str) -> Result<Hand, HandError> {
        self.hand(&text.parse()?)
    }

    /// Checks tiles and melds against the rules.
    pub fn hand(&self, setup: &HandSetup) -> Result<Hand, HandError> {
        let mut hand = self.hand_from_counts_with_wildcards(&setup.counts, setup.jokers)?;
        let (found, limit) = (hand.len() + 3 * setup.melds.len(), self.spec.hand_size);
        if found > limit.into() {
            return Err(HandError::TooManyTiles { found: found as u16, limit });
        }
        for &meld in &setup.melds {
            self.check_meld(&hand, meld)?;
            hand.melds.push(meld);
            hand.check_copies(meld)?;
        }
        Ok(hand)
    }

    /// Whether the hand names all its melds, as it must to be scored.
    #[inline]
    pub fn is_complete(&self, hand: &Hand) -> bool {
        hand.concealed.sets.get() + hand.melds().len() == self.spec.sets()
    }

    /// Sets the wildcards apart and looks up each suit. No count may be above four.
    #[inline(always)]
    pub(super) fn look_up(&self, counts: &Counts, jokers: u8) -> Concealed {
        let wild_kind = self.spec.wildcard.kind();
        let wild_jokers = jokers.min(self.limits.max_wildcards);
        let (mut natural, mut wild_tiles) = (*counts, 0);
        let mut slots = per_suit(|suit| Pattern::of(counts, suit).slots());
        if let Some(kind) = wild_kind {
            // Subtracts in registers: writing one count would stall the wider reads after it.
            let mask = &self.limits.wild_mask;
            wild_tiles = counts[kind.index()].min(self.limits.max_wildcards - wild_jokers);
            let each_byte = u64::from_le_bytes([wild_tiles; 8]);
            slots = per_suit(|suit| {
                let wild = Pattern::of(mask, suit);
                Pattern::of(counts, suit).zip(wild, |all, wild| all - (wild & each_byte)).slots()
            });
            let each_lane = u8x16::splat(wild_tiles);
            natural = Lanes::of(counts).zip(Lanes::of(mask), |a, w| a - (w & each_lane)).counts();
        }

        let suits = per_suit(|suit| self.lookup.read(suit, slots[suit.index()]));
        let len = Summary::size(per_suit(|suit| suits[suit.index()].1)) + wild_tiles + jokers;
        Concealed {
            natural,
            slots,
            classes: per_suit(|suit| suits[suit.index()].0),
            tallies: per_suit(|suit| suits[suit.index()].1.tally()),
            len,
            sets: SetCount::new((len / 3).into()),
            wildcards: wild_tiles + wild_jokers,
            wild_tiles,
            wild_kind,
            jokers,
        }
    }

    /// Names what is wrong with counts that failed the quick checks.
    #[cold]
    pub(in crate::mahjong) fn diagnose(&self, counts: &Counts, jokers: u8) -> HandError {
        let found = counts.iter().map(|&count| u16::from(count)).sum::<u16>() + u16::from(jokers);
        let limit = self.spec.hand_size;
        if let Some(tile) = (!self.tiles()).iter().find(|tile| counts[tile.index()] > 0) {
            HandError::NotInGame(tile)
        } else if let Some(tile) = Tile::ALL.into_iter().find(|t| counts[t.index()] > Tile::COPIES)
        {
            HandError::FifthCopy(tile)
        } else if jokers > 0 && self.spec.wildcard == Wildcard::None {
            HandError::NoWildcards
        } else if found > limit.into() {
            HandError::TooManyTiles { found, limit }
        } else if found == 0 {
            HandError::Empty
        } else {
            HandError::WrongSize(found as u8)
        }
    }

    /// Whether the rules let this hand have such a meld.
    pub(super) fn check_meld(&self, hand: &Hand, meld: Meld) -> Result<(), HandError> {
        let kinds = meld.kinds();
        if let Some(tile) = (kinds - self.tiles()).first() {
            return Err(HandError::NotInGame(tile));
        }
        match meld {
            Meld::Chow(run) if !self.spec.allows_run(run) => Err(HandError::ChowOfHonours(meld)),
            Meld::Chow(_) if !self.spec.allow_chow => Err(HandError::ChowNotAllowed(meld)),
            _ if self.spec.wildcard.kind().is_some_and(|wild| kinds.contains(wild)) => {
                Err(HandError::WildcardInMeld(meld))
            }
            _ if hand.void_suit.is_some_and(|suit| kinds.intersects(TileSet::of_suit(suit))) => {
                Err(HandError::MeldInVoidSuit(meld))
            }
            _ => Ok(()),
        }
    }
}

impl Hand {
    fn check_copies(&self, meld: Meld) -> Result<(), HandError> {
        let too_many = |&tile: &Tile| self.count(tile) + self.melded(tile) > Tile::COPIES;
        meld.kinds().iter().find(too_many).map_or(Ok(()), |tile| Err(HandError::FifthCopy(tile)))
    }
}

impl HandSetup {
    /// Adds concealed copies of a piece. Counts stop at 255, which no rules accept.
    #[inline]
    pub(in crate::mahjong) fn add(&mut self, piece: Piece, copies: u8) {
        let count = match piece {
            Piece::Tile(tile) => &mut self.counts[tile.index()],
            Piece::Joker => &mut self.jokers,
        };
        *count = count.saturating_add(copies);
    }
}
