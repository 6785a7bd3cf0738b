//! Logs of real games, played again through the referees.

pub mod botzone;
