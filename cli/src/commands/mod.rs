//! The commands. Each is a module with `Args`, whose doc comment is its help, and `run`.

use std::process::ExitCode;

mod analyze;
mod batch;
mod rules;
mod tables;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Analyze(analyze::Args),
    Batch(batch::Args),
    Rules(rules::Args),
    Tables(tables::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Analyze(args) => analyze::run(args),
            Self::Batch(args) => batch::run(args),
            Self::Rules(args) => rules::run(args),
            Self::Tables(args) => tables::run(args),
        }
    }
}
