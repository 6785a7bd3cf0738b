//! What the benchmarks and the comparisons with peers share.

pub mod cards;
pub mod dfs;
pub mod hands;
mod peer;
mod race;
pub mod scoring;

pub use peer::Peer;
pub use race::{Race, Target, each, time};
