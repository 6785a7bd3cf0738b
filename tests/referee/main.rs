//! The machinery that all referees share, and the mahjong referee.

mod botzone;
#[path = "../common/mod.rs"]
mod common;
mod footprint;
mod json;
mod machinery;
mod mcr;
mod random;
mod script;
mod shuffle;
mod sichuan;
