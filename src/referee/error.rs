//! Why a command is refused.

use super::Seat;

/// A refused command, which has changed nothing. `E` is the game's own error.
///
/// It tells the seat nothing that the seat cannot see, so it can be sent back as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CommandError<E> {
    /// The table has no such seat.
    #[error("there is no {0} at this table")]
    NoSuchSeat(Seat),
    /// The deal has ended.
    #[error("the deal is over")]
    Over,
    /// The seat has already answered this decision.
    #[error("{0} has already answered this decision")]
    Repeated(Seat),
    /// The command answers another moment of the deal than the present one.
    #[error("the command answers event {seen}, but the latest event is {latest}")]
    Stale {
        /// The last event that the seat had seen.
        seen: usize,
        /// The last event of the deal.
        latest: usize,
    },
    /// The seat has nothing to decide.
    #[error("{0} has nothing to decide now")]
    OutOfTurn(Seat),
    /// The command came at or after the deadline.
    #[error("the time for this decision ran out at {deadline} ms")]
    Late {
        /// When the time ran out.
        deadline: u64,
    },
    /// The rules do not allow the action.
    #[error(transparent)]
    Illegal(E),
}

impl<E> CommandError<E> {
    /// A name for the kind of error, for programs.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoSuchSeat(_) => "noSuchSeat",
            Self::Over => "dealOver",
            Self::Repeated(_) => "repeated",
            Self::Stale { .. } => "stale",
            Self::OutOfTurn(_) => "outOfTurn",
            Self::Late { .. } => "late",
            Self::Illegal(_) => "illegal",
        }
    }
}
