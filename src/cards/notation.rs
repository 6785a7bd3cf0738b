//! Reads cards as people type them.

use core::iter;

use arrayvec::ArrayVec;

use super::{Card, CardError, CardSet, Rank, Suit};

/// Distinct cards in a given order. It dereferences to a slice.
pub type CardList = ArrayVec<Card, 54>;

/// Reads distinct cards, keeping their order.
///
/// A card is a rank and a suit, either way round and in either case: `As`, `10c`, `K♥`, `黑桃A`.
/// Spaces and commas between cards are optional.
///
/// ```
/// use qipai::cards::{CardError, parse};
///
/// assert_eq!(parse("AsKd")?, parse("a♠, 方块K")?);
/// assert_eq!(parse("As As"), Err(CardError::Repeated("As".parse()?)));
/// # Ok::<(), CardError>(())
/// ```
pub fn parse(text: &str) -> Result<CardList, CardError> {
    let (mut cards, mut seen) = (CardList::new(), CardSet::EMPTY);
    let mut symbols = symbols(text);
    while let Some(first) = symbols.next().transpose()? {
        let card = match first {
            Symbol::Rank(rank) if rank.is_joker() => Card::new(rank, Suit::Clubs),
            Symbol::Rank(rank) => match symbols.next().transpose()? {
                Some(Symbol::Suit(suit)) => Card::new(rank, suit),
                _ => return Err(CardError::MissingSuit(rank)),
            },
            Symbol::Suit(suit) => match symbols.next().transpose()? {
                Some(Symbol::Rank(rank)) if !rank.is_joker() => Card::new(rank, suit),
                _ => return Err(CardError::MissingRank(suit)),
            },
        };
        seen = seen.with_new(card)?;
        cards.push(card);
    }
    Ok(cards)
}

/// As [`parse`], for exactly `N` cards.
///
/// ```
/// let [first, second] = qipai::cards::parse_array("Ah Kh")?;
/// assert!(first > second);
/// # Ok::<(), qipai::cards::CardError>(())
/// ```
pub fn parse_array<const N: usize>(text: &str) -> Result<[Card; N], CardError> {
    let (cards, wanted) = (parse(text)?, u8::try_from(N).unwrap_or(u8::MAX));
    let wrong_count = CardError::Count { found: cards.len(), min: wanted, max: wanted };
    cards[..].try_into().map_err(|_| wrong_count)
}

#[derive(Clone, Copy)]
pub(super) enum Symbol {
    Rank(Rank),
    Suit(Suit),
}

/// The spellings other than our own, as they are after [`normalise`].
const SPELLINGS: [(Symbol, &[&str]); 7] = [
    (Symbol::Rank(Rank::Ten), &["10"]),
    (Symbol::Rank(Rank::BlackJoker), &["小王", "小鬼"]),
    (Symbol::Rank(Rank::RedJoker), &["大王", "大鬼"]),
    (Symbol::Suit(Suit::Clubs), &["♣", "♧", "梅花", "草花"]),
    (Symbol::Suit(Suit::Diamonds), &["♦", "♢", "方块", "方塊", "方片"]),
    (Symbol::Suit(Suit::Hearts), &["♥", "♡", "红桃", "紅桃", "红心", "紅心"]),
    (Symbol::Suit(Suit::Spades), &["♠", "♤", "黑桃"]),
];

/// The ranks and suits in `text`, without the separators.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = Result<Symbol, CardError>> {
    let mut rest = text;
    iter::from_fn(move || {
        // Our own spelling needs no decoding.
        rest = rest.strip_prefix(' ').unwrap_or(rest);
        if let Some(symbol) = own_symbol((*rest.as_bytes().first()?).into()) {
            rest = &rest[1..];
            return Some(Ok(symbol));
        }
        rest = rest.trim_start_matches(is_separator);
        let first = rest.chars().next()?;
        let (symbol, chars) = leading_symbol(rest).map_or((None, 1), |(s, n)| (Some(s), n));
        rest = rest.char_indices().nth(chars).map_or("", |(end, _)| &rest[end..]);
        Some(symbol.ok_or(CardError::Unknown(first)))
    })
}

/// What a letter or digit that we write means, in either case.
#[inline]
fn own_symbol(c: char) -> Option<Symbol> {
    static SYMBOLS: [Option<Symbol>; 128] = {
        let (mut symbols, mut index) = ([None; 128], 0);
        while index < Rank::ALL.len() {
            let (rank, suit) = (Rank::ALL[index], Suit::ALL[index % 4]);
            symbols[rank.symbol() as usize] = Some(Symbol::Rank(rank));
            symbols[rank.symbol().to_ascii_lowercase() as usize] = Some(Symbol::Rank(rank));
            symbols[suit.symbol() as usize] = Some(Symbol::Suit(suit));
            symbols[suit.symbol().to_ascii_uppercase() as usize] = Some(Symbol::Suit(suit));
            index += 1;
        }
        symbols
    };
    *SYMBOLS.get(c as usize)?
}

/// The symbol that `text` starts with, and its length in characters.
fn leading_symbol(text: &str) -> Option<(Symbol, usize)> {
    let chars = || text.chars().map(normalise);
    let first = chars().next()?;
    if let Some(symbol) = own_symbol(first) {
        return Some((symbol, 1));
    }
    SPELLINGS.iter().find_map(|&(symbol, words)| {
        words.iter().find_map(|word| {
            let len = word.chars().count();
            chars().take(len).eq(word.chars()).then_some((symbol, len))
        })
    })
}

/// Turns full-width forms into ASCII, and letters into capitals.
fn normalise(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8).to_ascii_uppercase(),
        _ => c.to_ascii_uppercase(),
    }
}

/// Byte-order marks, zero-width spaces and the selectors that follow an emoji suit count too.
fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(normalise(c), ',' | '、' | '\u{FEFF}' | '\u{200B}' | '\u{FE0E}' | '\u{FE0F}')
}
