//! Logs of real games, played again through the referees.

pub mod botzone;
#[cfg(feature = "phh")]
pub mod phh;
