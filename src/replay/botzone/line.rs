//! The lines of Botzone match text.

use crate::mahjong::deal::Action;
use crate::mahjong::{Run, Suit, Tile, Wind};
use crate::referee::Seat;

/// The longest real lines, which list fans, have a few hundred bytes.
const MAX_BYTES: usize = 4096;

pub(super) enum Line {
    Wind(Wind),
    Deal(Seat, [Tile; 13]),
    /// A move, and the claims that lost to it.
    Moves(Move, Vec<Move>),
    /// `None` for a drawn game.
    Total(Option<u32>),
    Scores([i64; 4]),
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) seat: Seat,
    pub(super) verb: Verb,
    pub(super) tile: Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Draw,
    Play,
    Chi,
    Peng,
    Gang,
    AnGang,
    BuGang,
    Hu,
}

impl Move {
    /// `None` for a draw, which is no decision, and for a chow around an end tile or an honour.
    pub(super) fn action(self) -> Option<Action> {
        let tile = self.tile;
        Some(match self.verb {
            Verb::Draw => return None,
            Verb::Play => Action::Discard { tile },
            Verb::Chi => {
                Action::Chow { run: Run::starting_at(Tile::new(tile.suit(), tile.rank() - 1)?)? }
            }
            Verb::Peng => Action::Pung,
            Verb::Gang | Verb::AnGang | Verb::BuGang => Action::Kong { tile },
            Verb::Hu => Action::Win,
        })
    }
}

/// The rest of a line that starts a match.
pub(super) fn match_id(line: &str) -> Option<&str> {
    let (first, id) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    first.eq_ignore_ascii_case("match").then(|| id.trim())
}

pub(super) fn parse(line: &str) -> Result<Line, String> {
    if line.len() > MAX_BYTES {
        return Err(format!("a line has at most {MAX_BYTES} bytes"));
    }
    let line = line.to_ascii_lowercase();
    let words: Vec<_> = line.split_whitespace().collect();
    Ok(match words[..] {
        ["wind", wind] => Line::Wind(Wind::ALL[parse_seat(wind)?.index()]),
        ["player", seat, "deal", ref tiles @ ..] => {
            let wrong_size = |_| format!("a deal is 13 tiles, not {}", tiles.len());
            let parsed: Result<Vec<_>, _> = tiles.iter().map(|tile| parse_tile(tile)).collect();
            Line::Deal(parse_seat(seat)?, parsed?.try_into().map_err(wrong_size)?)
        }
        ["player", ..] => {
            let moves = words.split(|&word| word == "ignore").map(parse_move);
            let mut moves = moves.collect::<Result<Vec<_>, _>>()?;
            Line::Moves(moves.remove(0), moves)
        }
        ["fan", total, ..] => Line::Total(Some(parse_number(total)?)),
        ["huang"] => Line::Total(None),
        ["score", a, b, c, d] => {
            Line::Scores([parse_number(a)?, parse_number(b)?, parse_number(c)?, parse_number(d)?])
        }
        _ => {
            return Err("expected `Wind n`, `Player n ...`, `Fan n`, `Huang` or four scores".into());
        }
    })
}

fn parse_move(words: &[&str]) -> Result<Move, String> {
    let ["player", seat, verb, tile] = *words else {
        return Err("a move is written as in `Player 0 Play W1`".into());
    };
    let verb = match verb {
        "draw" => Verb::Draw,
        "play" => Verb::Play,
        "chi" => Verb::Chi,
        "peng" => Verb::Peng,
        "gang" => Verb::Gang,
        "angang" => Verb::AnGang,
        "bugang" => Verb::BuGang,
        "hu" => Verb::Hu,
        _ => return Err(format!("{verb:?} is not a move")),
    };
    Ok(Move { seat: parse_seat(seat)?, verb, tile: parse_tile(tile)? })
}

fn parse_seat(word: &str) -> Result<Seat, String> {
    let number = word.parse().ok().filter(|&number| number < 4);
    number.map(Seat).ok_or_else(|| format!("{word:?} is not one of 0 to 3"))
}

fn parse_number<T: core::str::FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("{word:?} is not a whole number in range"))
}

fn parse_tile(word: &str) -> Result<Tile, String> {
    let tile = match *word.as_bytes() {
        [b'w', rank @ b'1'..=b'9'] => Tile::new(Suit::Characters, rank - b'0'),
        [b'b', rank @ b'1'..=b'9'] => Tile::new(Suit::Dots, rank - b'0'),
        [b't', rank @ b'1'..=b'9'] => Tile::new(Suit::Bamboo, rank - b'0'),
        [b'f', rank @ b'1'..=b'4'] => Tile::new(Suit::Honours, rank - b'0'),
        [b'j', b'1'] => Some(Tile::RED),
        [b'j', b'2'] => Some(Tile::GREEN),
        [b'j', b'3'] => Some(Tile::WHITE),
        _ => None,
    };
    tile.ok_or_else(|| format!("{word:?} is not a tile"))
}
