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
    /// For each kind, what takes a count past 127 if the game has fewer copies.
    headroom: Lanes,
    max_sets: SetCount,
    /// Zero in a game without wildcards.
    max_jokers: u8,
    wild_kind: Option<Tile>,
    pub(in crate::mahjong) max_wildcards: u8,
    /// The number of wildcards that wins outright.
    outright: u8,
    /// Zero for the wild kind, and all ones for the others.
    natural_mask: Counts,
}

impl Limits {
    pub(in crate::mahjong) fn new(spec: &RuleSpec) -> Self {
        let tiles = spec.tiles();
        let headroom = Tile::ALL.map(|tile| 127 - Tile::COPIES * u8::from(tiles.contains(tile)));
        Self {
            tiles,
            headroom: Lanes::of(&headroom),
            max_sets: SetCount::new(spec.sets()),
            max_jokers: if spec.wildcard == Wildcard::None { 0 } else { spec.hand_size },
            wild_kind: spec.wildcard.kind(),
            max_wildcards: spec.max_wildcards.unwrap_or(u8::MAX),
            outright: if spec.four_wildcards_win { 4 } else { u8::MAX },
            natural_mask: Tile::ALL
                .map(|t| if spec.wildcard.kind() == Some(t) { 0 } else { u8::MAX }),
        }
    }

    /// Whether the game has this many copies of each kind.
    #[inline(always)]
    pub(in crate::mahjong) fn has_copies(&self, counts: &Counts) -> bool {
        Lanes::of(counts).zip(self.headroom, u8x16::saturating_add).are_below_128()
    }

    #[inline(always)]
    pub(in crate::mahjong) fn all_have_copies(&self, hands: &[Counts]) -> bool {
        let most = |most: Lanes, counts| most.zip(Lanes::of(counts), u8x16::max);
        self.has_copies(&hands.iter().fold(Lanes::of(&[0; Tile::KINDS]), most).counts())
    }

    /// The sets in a win from this many concealed pieces, if the game has such a hand.
    #[inline(always)]
    pub(in crate::mahjong) fn sets_in(&self, len: u8) -> Option<SetCount> {
        SetCount::of_hand(len, self.max_sets)
    }

    /// The natural tiles of a hand with more of the wild kind than can be wild.
    #[cold]
    fn beyond_limit(counts: &Counts, kind: Tile, wild_tiles: u8) -> Counts {
        let mut natural = *counts;
        natural[kind.index()] -= wild_tiles;
        natural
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
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn hand_from_counts(&self, counts: &Counts) -> Result<Hand, HandError> {
        self.hand_from_counts_with_wildcards(counts, 0)
    }

    /// As [`hand_from_counts`](Self::hand_from_counts), with this many jokers as well.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn hand_from_counts_with_wildcards(
        &self,
        counts: &Counts,
        jokers: u8,
    ) -> Result<Hand, HandError> {
        match self.look_up(counts, jokers, self.limits.max_sets) {
            Some(concealed)
                if self.limits.has_copies(counts) && jokers <= self.limits.max_jokers =>
            {
                Ok(Hand { concealed, melds: Melds::NONE, void_suit: None })
            }
            _ => Err(self.diagnose(counts, jokers)),
        }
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

    /// Sets the wildcards apart and looks up each suit, unless the size is no hand's. Counts above
    /// four give a result that means nothing.
    #[inline(always)]
    pub(super) fn look_up(
        &self,
        counts: &Counts,
        jokers: u8,
        max_sets: SetCount,
    ) -> Option<Concealed> {
        let mut patterns = per_suit!(|suit| Pattern::of(counts, suit));
        let mut natural = Lanes::of(counts);
        let (mut wild_tiles, mut wildcards, mut credit) = (0, 0, 0);
        let limits = &self.limits;
        if limits.max_jokers > 0 {
            wildcards = jokers.min(limits.max_wildcards);
            if let Some(kind) = limits.wild_kind {
                wild_tiles = counts[kind.index()];
                if wild_tiles <= limits.max_wildcards - wildcards {
                    // Masks in registers: writing one count would stall the wider reads after it.
                    let mask = &limits.natural_mask;
                    patterns = per_suit!(|suit| patterns[suit.index()] & Pattern::of(mask, suit));
                    natural = natural.zip(Lanes::of(mask), |counts, mask| counts & mask);
                } else {
                    wild_tiles = limits.max_wildcards - wildcards;
                    let counts = Limits::beyond_limit(counts, kind, wild_tiles);
                    patterns = per_suit!(|suit| Pattern::of(&counts, suit));
                    natural = Lanes::of(&counts);
                }
                wildcards += wild_tiles;
            }
            credit = if wildcards >= limits.outright { Concealed::OUTRIGHT } else { wildcards };
        }

        let suits = per_suit!(|suit| self.lookup.read(suit, patterns[suit.index()].slots()));
        let total = Summary::total(per_suit!(|suit| suits[suit.index()].1));
        let len = total.size().wrapping_add(wild_tiles).wrapping_add(jokers);
        Some(Concealed {
            natural: natural.counts(),
            slots: per_suit!(|suit| patterns[suit.index()].slots()),
            classes: per_suit!(|suit| suits[suit.index()].0),
            tally: total.tally(),
            len,
            sets: SetCount::of_hand(len, max_sets)?,
            wildcards,
            credit,
            wild_tiles,
            wild_kind: limits.wild_kind,
            jokers,
        })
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
            _ if hand.void_suit.is_some_and(|suit| kinds.has_suit(suit)) => {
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
