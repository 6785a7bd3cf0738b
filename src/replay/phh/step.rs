//! One entry of a hand's `actions`.

use arrayvec::ArrayVec;

use crate::cards::{Card, Chips};
use crate::referee::Seat;

/// Cards as a log has them: `None` stands for `??`.
pub(super) type Logged = ArrayVec<Option<Card>, 3>;

pub(super) enum Step {
    Hole(Seat, Logged),
    Board(Logged),
    Fold(Seat),
    CheckOrCall(Seat),
    RaiseTo(Seat, Chips),
    /// The cards are left out if the log shows those that it dealt.
    Show(Seat, Logged),
    Muck(Seat),
    Comment,
}

impl Step {
    pub(super) fn parse(text: &str, seats: usize) -> Result<Self, String> {
        let seat = |name: &str| {
            let number = name.strip_prefix('p').and_then(|number| number.parse::<u8>().ok());
            let seated = number.filter(|&number| (1..=seats).contains(&number.into()));
            seated.map(|number| Seat(number - 1)).ok_or(format!("the players are p1 to p{seats}"))
        };
        let uncommented = text.split('#').next().unwrap_or_default();
        Ok(match uncommented.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Comment,
            ["d", "dh", name, ref words @ ..] => Self::Hole(seat(name)?, hole(words)?),
            ["d", "db", ref words @ ..] => Self::Board(cards(words)?),
            [name, "f"] => Self::Fold(seat(name)?),
            [name, "cc"] => Self::CheckOrCall(seat(name)?),
            [name, "cbr", to] => {
                let to = to.parse().map_err(|_| "the amount is not a number")?;
                Self::RaiseTo(seat(name)?, chips(to)?)
            }
            [name, "sm"] => Self::Muck(seat(name)?),
            [name, "sm", "-"] => Self::Show(seat(name)?, Logged::new()),
            [name, "sm", ref words @ ..] => Self::Show(seat(name)?, hole(words)?),
            _ => return Err("this is no action of Hold'em".into()),
        })
    }
}

/// Logs may write `100.0`. Every amount up to `MAX_CHIPS` is exact as a float.
pub(super) fn chips(amount: f64) -> Result<Chips, String> {
    let whole = amount >= 0.0 && amount.fract() == 0.0;
    whole.then_some(amount as Chips).ok_or_else(|| format!("{amount} is no whole number of chips"))
}

fn hole(words: &[&str]) -> Result<Logged, String> {
    Some(cards(words)?).filter(|cards| cards.len() == 2).ok_or("a player has two cards".into())
}

fn cards(words: &[&str]) -> Result<Logged, String> {
    let mut logged = Vec::new();
    for known in words.concat().split("??") {
        let known = crate::cards::parse(known).map_err(|error| error.to_string())?;
        logged.extend(known.into_iter().map(Some).chain([None]));
    }
    logged.pop();
    logged[..].try_into().map_err(|_| "there are too many cards".into())
}
