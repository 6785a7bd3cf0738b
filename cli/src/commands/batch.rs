//! `qipai batch`. Each thread reads a run of lines, answers it, and waits for its turn to write.
//! So memory is bounded, and a program that sends one line and waits gets its answer.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, mpsc};
use std::{mem, thread};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use qipai::request::{MAX_REQUEST_BYTES, Responder};

use crate::lines::request_lines;
use crate::options::{RulesOption, ThreadsOption};
use crate::output::stdout;

/// The most input that a thread takes at once. Its responses should stay in the cache.
const RUN_BYTES: usize = 16 << 10;
/// A thread with this much output writes it before it answers more.
const MAX_PENDING_BYTES: usize = 1 << 20;

/// Answer JSON requests, one a line, in order
///
/// A request looks like {"op": "analyze", "hand": "123m456p789s1122z", "rules": "riichi"}; --rules
/// applies to those that name none. A request that cannot be answered gets {"error": ...} in its
/// place, and the exit status is then 1.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The requests [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    threads: ThreadsOption,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let responder = args.rules.responder()?;
    let (source, size) = open(args.file.as_deref())?;
    let progress = progress_bar(size);
    let lines = BufReader::with_capacity(RUN_BYTES, progress.wrap_read(source));
    let pipeline = Arc::new(Pipeline {
        input: Mutex::new(Input { lines: Box::new(lines), runs: 0, has_ended: false }),
        turn: Mutex::new(0),
        turn_passed: Condvar::new(),
    });

    // The threads are detached, since after an error the others may be waiting for good.
    let (sender, outcomes) = mpsc::channel();
    for _ in 0..args.threads.count() {
        let (pipeline, responder, sender) = (pipeline.clone(), responder.clone(), sender.clone());
        thread::Builder::new().spawn(move || sender.send(pipeline.work(responder)))?;
    }
    drop(sender);
    let failures: io::Result<u64> = outcomes.iter().sum();
    progress.finish_and_clear();
    match failures? {
        0 => Ok(ExitCode::SUCCESS),
        1 => anyhow::bail!("1 request could not be answered"),
        failures => anyhow::bail!("{failures} requests could not be answered"),
    }
}

/// The input, and its size if it has one.
fn open(path: Option<&Path>) -> Result<(Box<dyn Read + Send>, Option<u64>)> {
    let Some(path) = path.filter(|&path| path != Path::new("-")) else {
        return Ok((Box::new(io::stdin()), None));
    };
    let file = File::open(path).with_context(|| path.display().to_string())?;
    let metadata = file.metadata()?;
    ensure!(!metadata.is_dir(), "{} is a directory", path.display());
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}

/// A bar on standard error, if that is a terminal which the requests and responses leave free.
fn progress_bar(size: Option<u64>) -> ProgressBar {
    if io::stdout().is_terminal() || size.is_none() && io::stdin().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match size {
        Some(size) => (ProgressBar::new(size), "{wide_bar} {bytes} of {total_bytes}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {bytes} read, {bytes_per_sec}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
}

struct Input {
    lines: Box<dyn BufRead + Send>,
    /// How many runs have been handed out.
    runs: u64,
    /// A terminal would wait for more after the end, once for each thread.
    has_ended: bool,
}

impl Input {
    /// Reads the whole lines that have arrived, or waits for one, and returns the run's number.
    fn read_run(&mut self, run: &mut Vec<u8>) -> io::Result<Option<u64>> {
        run.clear();
        let arrived = if self.has_ended { &[] } else { self.lines.fill_buf()? };
        if arrived.is_empty() {
            self.has_ended = true;
            return Ok(None);
        }
        if let Some(last_break) = memchr::memrchr(b'\n', arrived) {
            run.extend_from_slice(&arrived[..=last_break]);
            self.lines.consume(run.len());
        } else {
            // Of an overlong line, keep just enough for it to be refused.
            self.lines.by_ref().take(MAX_REQUEST_BYTES as u64 + 1).read_until(b'\n', run)?;
            if run.len() > MAX_REQUEST_BYTES && !run.ends_with(b"\n") {
                self.lines.skip_until(b'\n')?;
            }
        }
        let next = self.runs + 1;
        Ok(Some(mem::replace(&mut self.runs, next)))
    }
}

struct Pipeline {
    input: Mutex<Input>,
    /// The number of the run whose responses come next.
    turn: Mutex<u64>,
    turn_passed: Condvar,
}

impl Pipeline {
    /// Answers runs until the input ends, and counts the requests that failed.
    fn work(&self, mut responder: Responder) -> io::Result<u64> {
        let (mut run, mut responses, mut failures) = (Vec::new(), Vec::new(), 0);
        while let Some(number) = self.read_run(&mut run)? {
            for line in request_lines(&run) {
                failures += u64::from(responder.answer(line, &mut responses).is_err());
                responses.push(b'\n');
                if responses.len() > MAX_PENDING_BYTES {
                    drop(self.write_in_turn(number, &mut responses)?);
                }
            }
            *self.write_in_turn(number, &mut responses)? += 1;
            self.turn_passed.notify_all();
        }
        Ok(failures)
    }

    fn read_run(&self, run: &mut Vec<u8>) -> io::Result<Option<u64>> {
        self.input.lock().expect("readers do not panic").read_run(run)
    }

    fn write_in_turn(&self, run: u64, responses: &mut Vec<u8>) -> io::Result<MutexGuard<'_, u64>> {
        let turn =
            self.turn.lock().and_then(|turn| self.turn_passed.wait_while(turn, |t| *t != run));
        stdout().write_all(responses)?;
        responses.clear();
        Ok(turn.expect("writers do not panic"))
    }
}
