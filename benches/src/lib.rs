//! What the benchmarks and the comparisons with peers share.

pub mod cards;
pub mod dfs;
pub mod hands;
mod python;
mod race;
pub mod scoring;

pub use python::Python;
pub use race::{Race, Target, each};
