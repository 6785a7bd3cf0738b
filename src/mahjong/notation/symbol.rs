//! What each character means.

use super::ParseError;
use crate::mahjong::{Piece, Suit, Tile};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bracket {
    Square,
    Round,
}

pub(super) enum Symbol {
    /// 0 is a red five.
    Digit(u8),
    Suit(Suit),
    Piece(Piece),
    Open(Bracket),
    Close(Bracket),
    Space,
}

#[inline]
pub(super) fn symbol(c: char) -> Result<Symbol, ParseError> {
    Ok(match c {
        '0'..='9' => Symbol::Digit(c as u8 - b'0'),
        'm' | 'M' => Symbol::Suit(Suit::Characters),
        'p' | 'P' => Symbol::Suit(Suit::Dots),
        's' | 'S' => Symbol::Suit(Suit::Bamboo),
        'z' | 'Z' => Symbol::Suit(Suit::Honours),
        '*' => Symbol::Piece(Piece::Joker),
        '[' => Symbol::Open(Bracket::Square),
        ']' => Symbol::Close(Bracket::Square),
        '(' => Symbol::Open(Bracket::Round),
        ')' => Symbol::Close(Bracket::Round),
        ' ' | ',' => Symbol::Space,
        _ => return rarer_symbol(c),
    })
}

fn rarer_symbol(c: char) -> Result<Symbol, ParseError> {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    /// One to nine: plain, and as on cheques in simplified and in traditional characters.
    const NUMERALS: [&str; 3] = ["一二三四五六七八九", "壹贰叁肆伍陆柒捌玖", "壹貳參肆伍陸柒捌玖"];
    let tile = |tile: Tile| Symbol::Piece(tile.into());
    let counted_from =
        |first: char, suit: Suit| tile(Tile::ALL[suit.index() * 9 + c as usize - first as usize]);
    let numeral = |digits: &str| digits.chars().position(|digit| digit == c);
    Ok(match c {
        '万' | '萬' => Symbol::Suit(Suit::Characters),
        '筒' | '饼' | '餅' => Symbol::Suit(Suit::Dots),
        '条' | '條' | '索' => Symbol::Suit(Suit::Bamboo),
        '东' | '東' => tile(Tile::EAST),
        '南' => tile(Tile::SOUTH),
        '西' => tile(Tile::WEST),
        '北' => tile(Tile::NORTH),
        '白' | '🀆' => tile(Tile::WHITE),
        '发' | '發' | '発' | '🀅' => tile(Tile::GREEN),
        '中' | '🀄' => tile(Tile::RED),
        '🀀'..='🀃' => counted_from('🀀', Suit::Honours),
        '🀇'..='🀏' => counted_from('🀇', Suit::Characters),
        '🀐'..='🀘' => counted_from('🀐', Suit::Bamboo),
        '🀙'..='🀡' => counted_from('🀙', Suit::Dots),
        '🀪' => Symbol::Piece(Piece::Joker),
        '🀢'..='🀩' | '春' | '夏' | '秋' | '冬' | '梅' | '兰' | '蘭' | '竹' | '菊' => {
            return Err(ParseError::Flower(c));
        }
        '幺' | '么' => Symbol::Digit(1),
        '【' => Symbol::Open(Bracket::Square),
        '】' => Symbol::Close(Bracket::Square),
        // Also what pasting leaves behind: a byte-order mark, zero-width spaces, emoji selectors.
        '、' | '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => Symbol::Space,
        '！'..='～' => symbol(char::from((c as u32 - FULL_WIDTH_SHIFT) as u8))?,
        _ if c.is_whitespace() => Symbol::Space,
        _ => match NUMERALS.into_iter().find_map(numeral) {
            Some(index) => Symbol::Digit(index as u8 + 1),
            None => return Err(ParseError::UnknownCharacter(c)),
        },
    })
}

/// The tile that `text` starts with, if its name has two characters.
pub(super) fn two_character_name(text: &str) -> Option<Tile> {
    let mut chars = text.chars();
    Some(match (chars.next()?, chars.next()?) {
        ('东' | '東', '风' | '風') => Tile::EAST,
        ('南', '风' | '風') => Tile::SOUTH,
        ('西', '风' | '風') => Tile::WEST,
        ('北', '风' | '風') => Tile::NORTH,
        ('白', '板') => Tile::WHITE,
        ('发' | '發', '财' | '財') => Tile::GREEN,
        ('红' | '紅', '中') => Tile::RED,
        ('幺' | '么', '鸡' | '雞') => Tile::new(Suit::Bamboo, 1)?,
        _ => return None,
    })
}
