//! The machinery that all referees share, and the mahjong referee.

#[path = "../common/mod.rs"]
mod common;
mod machinery;
mod shuffle;
