//! Side pots, and splitting a pot.

use arrayvec::ArrayVec;

use super::Pot;
use super::betting::Betting;
use crate::cards::{Chips, MAX_SEATS};
use crate::referee::{Seat, Seats};

pub(super) type Pots = ArrayVec<Pot, MAX_SEATS>;

impl Betting {
    /// The chips of the finished streets, main pot first.
    pub(super) fn pots(&self) -> Pots {
        // A seat that is all in can win from each other seat only what it put in itself.
        let cap = |seat: Seat| match self.stacks[seat.index()] + self.bets[seat.index()] {
            0 => self.collected[seat.index()],
            _ => Chips::MAX,
        };
        let up_to = |cap| self.dead + self.collected.iter().map(|&c| c.min(cap)).sum::<Chips>();

        let (mut pots, mut contenders, mut below) = (Pots::new(), self.live, 0);
        while let Some(lowest) = contenders.into_iter().map(cap).min() {
            let deeper: Seats = contenders.into_iter().filter(|&seat| cap(seat) > lowest).collect();
            let total = up_to(if deeper.is_empty() { Chips::MAX } else { lowest });
            if total > below {
                pots.push(Pot { chips: total - below, contenders });
            }
            (contenders, below) = (deeper, total);
        }
        pots
    }
}

/// Each winner's part of a pot. Odd chips go one each, from the button's left.
pub(super) fn split(
    chips: Chips,
    winners: Seats,
    button: Seat,
) -> impl Iterator<Item = (Seat, Chips)> {
    let ways = winners.len() as Chips;
    let part = move |(seat, place)| (seat, chips / ways + Chips::from(place < chips % ways));
    winners.after(button).zip(0..).map(part)
}
