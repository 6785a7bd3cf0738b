//! What some rows need from outside Rust. Without it they are skipped, so that `cargo bench` runs
//! on any machine.

use std::env;
use std::process::Command;

use crate::peer::interpreter;

/// Something that `benches/report` provides.
#[derive(Clone, Copy, Debug)]
pub enum Need {
    /// A module that `QIPAI_PYTHON` can import.
    Python(&'static str),
    /// A program on the path.
    Program(&'static str),
    /// The folder that `QIPAI_TEST_DATA` names.
    OutsideData,
}

impl Need {
    /// Whether it is there. If not, this says that rows are skipped.
    pub fn is_met(self) -> bool {
        let is_met = match self {
            Self::Python(module) => Command::new(interpreter())
                .args(["-c", &format!("import {module}")])
                .output()
                .is_ok_and(|output| output.status.success()),
            Self::Program(name) => Command::new(name).arg("--version").output().is_ok(),
            Self::OutsideData => env::var_os("QIPAI_TEST_DATA").is_some(),
        };
        if !is_met {
            println!("Skipping the rows that need {self:?}; benches/report runs them.");
        }
        is_met
    }
}
