//! `qipai replay`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use qipai::replay::{botzone, phh};
use serde::Serialize;

use crate::output::stdout;

const MAX_LOG_BYTES: u64 = 1 << 30;

/// Play logged games through the referee, to check their moves and compute their results
///
/// The exit status is 1 if a game is not legal, or states another result than the referee's.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Botzone match text, or PHH if the name ends in .phh or .phhs; - is standard input
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let name = || args.file.display().to_string();
    let text = read(&args.file).with_context(name)?;
    let extension = args.file.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "phh" || extension == "phhs" {
        return report(phh::replay(&text).with_context(name)?, args.json, |hand| {
            let result = format!("stacks {:?}", hand.stacks.as_deref().unwrap_or_default());
            Verdict { id: &hand.id, result, fault: hand.error.as_ref(), agrees: hand.agrees }
        });
    }
    report(botzone::replay(&text).with_context(name)?, args.json, |game| {
        let fan = game.total.map_or("drawn".into(), |total| format!("{total} fan"));
        let result = format!("{fan}, scores {:?}", game.scores.unwrap_or_default());
        Verdict { id: &game.id, result, fault: game.error.as_ref(), agrees: game.agrees }
    })
}

fn read(path: &Path) -> Result<String> {
    let check_size = |size: u64| {
        ensure!(size <= MAX_LOG_BYTES, "a log has at most 1 GiB; split it between games");
        Ok(())
    };
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        check_size(file.metadata()?.len())?;
        Box::new(file)
    };
    let mut bytes = Vec::new();
    check_size(source.take(MAX_LOG_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
    String::from_utf8(bytes).context("save the file as UTF-8")
}

/// What is said of one game, whatever the kind of log.
struct Verdict<'a, Fault> {
    id: &'a str,
    result: String,
    fault: Option<&'a Fault>,
    agrees: Option<bool>,
}

fn report<Game: Serialize, Fault: Display>(
    games: impl Iterator<Item = Game>,
    json: bool,
    verdict: impl Fn(&Game) -> Verdict<Fault>,
) -> Result<ExitCode> {
    let (mut out, mut status) = (stdout(), ExitCode::SUCCESS);
    for game in games {
        let Verdict { id, result, fault, agrees } = verdict(&game);
        if fault.is_some() || agrees == Some(false) {
            status = ExitCode::FAILURE;
        }
        let id = id.escape_debug();
        match (fault, agrees) {
            _ if json => writeln!(out, "{}", serde_json::to_string(&game)?),
            (Some(fault), _) => writeln!(out, "{id}: not legal: {fault}"),
            (None, Some(false)) => writeln!(out, "{id}: {result}, but the log states otherwise"),
            (None, _) => writeln!(out, "{id}: {result}"),
        }?;
    }
    Ok(status)
}
