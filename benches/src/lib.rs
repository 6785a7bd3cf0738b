//! What the benchmarks and the comparisons with peers share.

mod race;

pub use race::{Race, Target, each};
