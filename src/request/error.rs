//! Why a request gets no answer.

use std::fmt::Display;

use serde::Serialize;

use super::write;
use crate::mahjong::{HandError, ParseError, RuleFileError, RulesError};

/// The kind of a [`RequestError`]. In JSON it is the name in camelCase, which never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The text is not JSON in UTF-8.
    InvalidJson,
    /// A key is missing, unknown or repeated, or has a value that it cannot have.
    InvalidRequest,
    /// The `op` is none of [`OPS`](super::OPS).
    UnknownOp,
    /// The `rules` are no preset, or are misspelt or contradictory.
    InvalidRules,
    /// The tiles or cards cannot be read, or the rules do not allow them.
    InvalidHand,
    /// The hand to score is no win.
    NotAWin,
    /// The win cannot have come about as the request says.
    ImpossibleSituation,
    /// The request is over a stated limit.
    TooLarge,
}

/// Why a request cannot be answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct RequestError {
    code: ErrorCode,
    message: String,
}

impl RequestError {
    pub(super) fn new(code: ErrorCode, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    /// Names the key whose value is at fault.
    pub(super) fn at(self, key: &str) -> Self {
        Self::new(self.code, format_args!("`{key}`: {}", self.message))
    }

    /// The kind of error, for programs. `Display` gives the message, for people.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        write::object(out, |response| response.value("error", self));
    }
}

/// Lets `?` turn the engine's errors into responses.
macro_rules! codes {
    ($($(#[$condition:meta])* $Error:ty => $code:ident,)*) => {
        $($(#[$condition])* impl From<$Error> for RequestError {
            fn from(error: $Error) -> Self {
                Self::new(ErrorCode::$code, error)
            }
        })*
    };
}

codes! {
    #[cfg(feature = "cards")]
    crate::cards::CardError => InvalidHand,
    #[cfg(feature = "cards")]
    crate::cards::poker::EquityError => InvalidHand,
    HandError => InvalidHand,
    ParseError => InvalidHand,
    RuleFileError => InvalidRules,
    RulesError => InvalidRules,
}
