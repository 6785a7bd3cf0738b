//! Runs a program of `peers/`, which answers each line of JSON with one line of JSON.

use std::env;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

pub(crate) fn interpreter() -> OsString {
    env::var_os("QIPAI_PYTHON").unwrap_or_else(|| "python3".into())
}

/// A running peer. Its errors appear on our standard error.
pub struct Peer {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Peer {
    /// Starts `peers/{script}` with the interpreter that `QIPAI_PYTHON` names, or `python3`.
    pub fn python(script: &str) -> Self {
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(script);
        // No bytecode files, and no buffering of the answers.
        Self::start(Command::new(interpreter()).arg("-Bu").arg(script))
    }

    /// Starts any program.
    pub fn start(command: &mut Command) -> Self {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = spawned.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let answers = BufReader::new(process.stdout.take().expect("it is piped"));
        Self { process, answers }
    }

    /// Sends one request, and waits for its answer.
    pub fn ask(&mut self, request: &Value) -> Value {
        const ENDED: &str = "the peer has ended; are its packages installed for QIPAI_PYTHON?";
        let requests = self.process.stdin.as_mut().expect("it is piped");
        requests.write_all(format!("{request}\n").as_bytes()).expect(ENDED);
        let mut answer = String::new();
        assert!(self.answers.read_line(&mut answer).is_ok_and(|len| len > 0), "{ENDED}");
        serde_json::from_str(&answer).expect("the peer answers in JSON")
    }

    /// Sends a request that the peer answers with the seconds it took, for
    /// [`Race::run_beside`](crate::Race::run_beside).
    pub fn time(&mut self, request: &Value) -> Duration {
        Duration::from_secs_f64(self.ask(request).as_f64().expect("a number of seconds"))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // Waiting closes the script's input, which ends it.
        let _ = self.process.wait();
    }
}
