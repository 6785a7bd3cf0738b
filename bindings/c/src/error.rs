//! Status codes and messages.

use std::ffi::c_char;
use std::fmt::Display;

use qipai::cards::CardError;
use qipai::mahjong::{EncodingError, HandError, ParseError, RuleFileError, RulesError, ScoreError};
use qipai::referee::JsonRefereeError;
use qipai::request::{ErrorCode, RequestError};

/// The size of an error's message, with its NUL.
pub const QIPAI_MESSAGE_SIZE: usize = 508;

/// How a call ended.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QipaiStatus {
    Ok = 0,
    /// A pointer that is needed is null.
    NullPointer = 1,
    /// An output has too little room.
    ShortBuffer = 2,
    /// A length, a number or some text cannot be what the call takes.
    InvalidArgument = 3,
    /// A fault of the library's own. Please report it.
    Internal = 4,
    /// The rules or the codes are unknown or contradictory, or the rules have no scoring.
    InvalidRules = 10,
    /// The tiles or cards are no hand under the rules.
    InvalidHand = 11,
    /// The hand does not win on the tile.
    NotAWin = 12,
    /// The hand cannot have won in the way that is stated.
    ImpossibleSituation = 13,
    /// No game has this name.
    UnknownGame = 20,
    /// No deal can start from this setup.
    BadSetup = 21,
    /// The saved deal is damaged.
    BadSave = 22,
    /// The command or action cannot be read.
    BadJson = 23,
    /// The table has no such seat.
    NoSuchSeat = 24,
    /// The deal has ended.
    DealOver = 25,
    /// The seat has already answered this decision.
    Repeated = 26,
    /// The command answers another moment of the deal.
    Stale = 27,
    /// The seat has nothing to decide.
    OutOfTurn = 28,
    /// The command came at or after the deadline.
    Late = 29,
    /// The rules do not allow the action.
    Illegal = 30,
}

/// Why a call failed. A call that succeeds leaves it alone.
#[repr(C)]
pub struct QipaiError {
    pub status: QipaiStatus,
    /// The cause, for people.
    pub message: [c_char; QIPAI_MESSAGE_SIZE],
}

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

/// Boxed, so that a result fits in registers.
pub(crate) struct Failure(Box<(QipaiStatus, String)>);

impl Failure {
    #[cold]
    pub(crate) fn new(status: QipaiStatus, message: impl Display) -> Self {
        Self(Box::new((status, message.to_string())))
    }

    pub(crate) fn argument(message: impl Display) -> Self {
        Self::new(QipaiStatus::InvalidArgument, message)
    }

    /// Names the input that is at fault.
    pub(crate) fn at(self, place: impl Display) -> Self {
        Self::new(self.status(), format_args!("{place}: {}", self.0.1))
    }

    pub(crate) fn status(&self) -> QipaiStatus {
        self.0.0
    }

    pub(crate) fn to_c(&self) -> QipaiError {
        let text = &self.0.1;
        let end = (0..QIPAI_MESSAGE_SIZE).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let mut message = [0; QIPAI_MESSAGE_SIZE];
        message[..end].iter_mut().zip(text.bytes()).for_each(|(to, byte)| *to = byte as c_char);
        QipaiError { status: self.status(), message }
    }
}

/// Lets `?` turn the engine's errors into failures, sorted as requests sort them.
macro_rules! as_in_requests {
    ($($Error:ty),*) => {$(
        impl From<$Error> for Failure {
            #[cold]
            fn from(error: $Error) -> Self {
                let error = RequestError::from(error);
                Self::new(status_of(error.code()), error)
            }
        }
    )*};
}

as_in_requests!(RulesError, RuleFileError, HandError, ParseError, ScoreError, CardError);

fn status_of(code: ErrorCode) -> QipaiStatus {
    match code {
        ErrorCode::InvalidRules => QipaiStatus::InvalidRules,
        ErrorCode::InvalidHand => QipaiStatus::InvalidHand,
        ErrorCode::NotAWin => QipaiStatus::NotAWin,
        ErrorCode::ImpossibleSituation => QipaiStatus::ImpossibleSituation,
        _ => QipaiStatus::InvalidArgument,
    }
}

impl From<EncodingError> for Failure {
    fn from(error: EncodingError) -> Self {
        Self::new(QipaiStatus::InvalidRules, error)
    }
}

impl From<JsonRefereeError> for Failure {
    fn from(error: JsonRefereeError) -> Self {
        let status = match error.code {
            "unknownGame" => QipaiStatus::UnknownGame,
            "badSetup" => QipaiStatus::BadSetup,
            "badSave" => QipaiStatus::BadSave,
            "badJson" => QipaiStatus::BadJson,
            "noSuchSeat" => QipaiStatus::NoSuchSeat,
            "dealOver" => QipaiStatus::DealOver,
            "repeated" => QipaiStatus::Repeated,
            "stale" => QipaiStatus::Stale,
            "outOfTurn" => QipaiStatus::OutOfTurn,
            "late" => QipaiStatus::Late,
            _ => QipaiStatus::Illegal,
        };
        Self::new(status, error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_is_cut_between_characters() {
        for start in ["", "x", "xx"] {
            let text = format!("{start}{}", "牌".repeat(QIPAI_MESSAGE_SIZE));
            let bytes = Failure::argument(&text).to_c().message.map(|byte| byte as u8);
            let cut = std::ffi::CStr::from_bytes_until_nul(&bytes).unwrap().to_str().unwrap();
            assert!(text.starts_with(cut) && cut.len() >= QIPAI_MESSAGE_SIZE - 3);
        }
    }
}
