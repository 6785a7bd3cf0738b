//! Times two jobs side by side. They take turns, so that a change in the machine's speed hits both.

use std::env;
use std::hint::black_box;
use std::time::{Duration, Instant};

const MIN_ROUNDS: usize = 5;
const TIME_PER_TURN: Duration = Duration::from_millis(15);
const TIME_PER_ROW: Duration = Duration::from_millis(300);

/// What a row must show to meet its target.
#[derive(Clone, Copy)]
pub enum Target {
    /// We are at least this many times as fast.
    Faster(f64),
    /// We take at most this many times as long.
    Within(f64),
    /// The row only informs.
    None,
}

/// One row of a benchmark table.
#[derive(Clone, Copy)]
pub struct Race<'a> {
    /// What is timed.
    pub job: &'a str,
    /// What it is timed on.
    pub input: &'a str,
    /// What it is timed beside.
    pub beside: &'a str,
    /// The ratio to reach.
    pub target: Target,
    /// How many calls one pass makes.
    pub calls: usize,
}

impl Race<'_> {
    /// Starts a Markdown table.
    pub fn heading(title: &str) {
        println!("\n## {title}\n");
        println!("| Job | Input | qipai, ns | Beside | ns | Ratio | Target |");
        println!("|---|---|--:|---|--:|--:|---|");
    }

    /// Whether the words on the command line, if any, all occur in this row.
    pub fn is_selected(&self) -> bool {
        let row = format!("{} {} {}", self.job, self.input, self.beside);
        env::args().skip(1).filter(|word| !word.starts_with('-')).all(|word| row.contains(&word))
    }

    /// Times passes of both jobs in turn, and prints the median time of a call.
    pub fn run(&self, mut ours: impl FnMut(), mut theirs: impl FnMut()) {
        self.run_beside(&mut ours, || time(&mut theirs));
    }

    /// As [`run`](Self::run), for a peer in another process that times its own pass.
    pub fn run_beside(&self, mut ours: impl FnMut(), theirs: impl FnMut() -> Duration) {
        self.run_timed(|| time(&mut ours), theirs);
    }

    /// As [`run`](Self::run), where both jobs time their own passes.
    pub fn run_timed(
        &self,
        mut ours: impl FnMut() -> Duration,
        mut theirs: impl FnMut() -> Duration,
    ) {
        if !self.is_selected() {
            return;
        }
        let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
        let (start, mut rounds) = (Instant::now(), 0);
        while rounds < MIN_ROUNDS || start.elapsed() < TIME_PER_ROW {
            take_turn(&mut ours, &mut our_times);
            take_turn(&mut theirs, &mut their_times);
            rounds += 1;
        }
        self.print(self.nanoseconds(our_times), self.nanoseconds(their_times));
    }

    fn nanoseconds(&self, mut passes: Vec<Duration>) -> f64 {
        passes.sort();
        passes[passes.len() / 2].as_secs_f64() * 1e9 / self.calls as f64
    }

    fn print(&self, ours: f64, theirs: f64) {
        let verdict = |met: bool| if met { "met" } else { "**missed**" };
        let (faster, slower) = (theirs / ours, ours / theirs);
        let (ratio, target) = match self.target {
            Target::Faster(goal) => {
                (format!("{faster:.1}× as fast"), format!("{goal}×, {}", verdict(faster >= goal)))
            }
            Target::Within(goal) => (
                format!("{slower:.2}× the time"),
                format!("within {goal}×, {}", verdict(slower <= goal)),
            ),
            Target::None if faster >= 1.0 => (format!("{faster:.1}× as fast"), String::new()),
            Target::None => (format!("{slower:.1}× the time"), String::new()),
        };
        let Self { job, input, beside, .. } = self;
        println!("| {job} | {input} | {ours:.1} | {beside} | {theirs:.1} | {ratio} | {target} |");
    }
}

/// A pass that calls `job` on every input, hiding input and result from the optimiser.
pub fn each<'a, T, R>(inputs: &'a [T], mut job: impl FnMut(&'a T) -> R) -> impl FnMut() {
    move || {
        for input in inputs {
            black_box(job(black_box(input)));
        }
    }
}

/// A short pass is repeated, or it would mostly time the refilling of caches after the other job.
fn take_turn(pass: &mut impl FnMut() -> Duration, times: &mut Vec<Duration>) {
    let start = Instant::now();
    times.push(pass());
    while start.elapsed() < TIME_PER_TURN {
        times.push(pass());
    }
}

/// How long one pass takes.
#[inline(never)]
pub fn time(pass: &mut impl FnMut()) -> Duration {
    let start = Instant::now();
    pass();
    start.elapsed()
}
