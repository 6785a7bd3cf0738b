//! What the benchmarks and the comparisons with peers share.

mod python;
mod race;

pub use python::Python;
pub use race::{Race, Target, each};
