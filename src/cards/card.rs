//! One card, its rank and its suit.

use core::cmp::Ordering;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::{CardError, parse_array, written_as_text};

/// A card's rank, in poker order. It is written as one of `23456789TJQKABR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
    /// The small joker, 小王.
    BlackJoker,
    /// The big joker, 大王.
    RedJoker,
}

impl Rank {
    /// Every rank, from the two up.
    pub const ALL: [Self; 15] = {
        use Rank::*;
        [
            Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace,
            BlackJoker, RedJoker,
        ]
    };

    /// Whether this is either joker.
    #[inline]
    pub const fn is_joker(self) -> bool {
        matches!(self, Self::BlackJoker | Self::RedJoker)
    }

    pub(super) const fn symbol(self) -> char {
        b"23456789TJQKABR"[self as usize] as char
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}

/// A card's suit, written as one of `cdhs`. No game here ranks suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Every suit.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub(super) const fn symbol(self) -> char {
        b"cdhs"[self as usize] as char
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}

/// One of the 54 cards, in one byte. Cards sort by rank, then by suit.
///
/// ```
/// use qipai::cards::{Card, Rank, Suit};
///
/// let card: Card = "10♥".parse()?;
/// assert_eq!(card, Card::new(Rank::Ten, Suit::Hearts));
/// assert_eq!(card.to_string(), "Th");
/// # Ok::<(), qipai::cards::CardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct Card(u8);

impl Card {
    /// The small joker, written `B`.
    pub const BLACK_JOKER: Self = Self(Rank::BlackJoker as u8);
    /// The big joker, written `R`.
    pub const RED_JOKER: Self = Self(Rank::RedJoker as u8);

    /// Every card, in order: `2c`, `2d`, `2h`, `2s`, `3c` and so on to `As`, then the jokers.
    pub const ALL: [Self; 54] = {
        let (mut cards, mut index) = ([Self::RED_JOKER; 54], 0);
        while let Some(card) = Self::from_index(index) {
            cards[index as usize] = card;
            index += 1;
        }
        cards
    };

    /// The card of this rank and suit. A joker has no suit, and ignores it.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(if rank.is_joker() { rank as u8 } else { (suit as u8) << 4 | rank as u8 })
    }

    /// The card at this place in [`Card::ALL`].
    ///
    /// ```
    /// use qipai::cards::Card;
    ///
    /// assert_eq!(Card::from_index(6), Some("3h".parse()?));
    /// assert_eq!([53, 54].map(Card::from_index), [Some(Card::RED_JOKER), None]);
    /// # Ok::<(), qipai::cards::CardError>(())
    /// ```
    #[inline]
    pub const fn from_index(index: u8) -> Option<Self> {
        // Arithmetic, not a table, so that a loop over many compiles to vector code.
        match index {
            ..53 => Some(Self((index % 4) << 4 | index >> 2)),
            53 => Some(Self::RED_JOKER),
            _ => None,
        }
    }

    /// The rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.code() & 15]
    }

    /// The suit, unless this is a joker.
    #[inline]
    pub const fn suit(self) -> Option<Suit> {
        if self.rank().is_joker() { None } else { Some(Suit::ALL[self.code() >> 4]) }
    }

    /// `16 * suit + rank`, which is also the card's bit in a set. Jokers lie above the clubs.
    #[inline]
    pub(super) const fn code(self) -> usize {
        self.0 as usize
    }

    /// The card of the lowest bit of a set.
    #[inline]
    pub(super) const fn lowest_of(bits: u64) -> Self {
        Self(bits.trailing_zeros() as u8)
    }
}

impl Ord for Card {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.rotate_left(4).cmp(&other.0.rotate_left(4))
    }
}

impl PartialOrd for Card {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        parse_array(text).map(|[card]| card)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rank().fmt(f)?;
        self.suit().map_or(Ok(()), |suit| suit.fmt(f))
    }
}

written_as_text!(Card);
