use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::{assert_fails, command, run_with_input};

const REQUEST: &str = r#"{"op":"analyze","hand":"11113355m224488p"}"#;

fn responses(stdout: &str) -> Vec<Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn spawn() -> Child {
    let mut batch = command(&["batch", "-j", "3"]);
    batch.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn responses_keep_their_order_on_many_threads() {
    let hands = ["1m", "123m", "147m258p369s12345z"];
    let request = |id: usize| format!(r#"{{"id":{id},"op":"analyze","hand":"{}"}}"#, hands[id % 3]);
    let input: Vec<_> = (0..6000).map(request).collect();
    let run = run_with_input(&["batch", "--threads", "5"], input.join("\n"));
    assert_eq!(run.status, 1);
    assert_eq!(run.stderr, "error: 2000 requests could not be answered\n");
    let responses = responses(&run.stdout);
    assert_eq!(responses.len(), input.len());
    for (id, response) in responses.iter().enumerate() {
        assert_eq!(response["id"], id);
        assert_eq!(response.get("error").is_some(), id % 3 == 1);
    }
}

#[test]
fn line_endings_and_blank_lines_do_not_matter() {
    let clean = run_with_input(&["batch"], format!("{REQUEST}\n{REQUEST}\n"));
    let saved =
        run_with_input(&["batch", "-"], format!("\u{feff}\r\n {REQUEST} \r\n\t\r\n{REQUEST}"));
    assert_eq!((saved.status, responses(&saved.stdout).len()), (0, 2));
    assert_eq!(saved.stdout, clean.stdout);

    let only_returns = run_with_input(&["batch"], format!("{REQUEST}\r").repeat(4000));
    assert_eq!(only_returns.stdout, clean.stdout.repeat(2000));
}

#[test]
fn bad_lines_spoil_only_themselves() {
    let overlong = " ".repeat(300_000) + REQUEST;
    let input = [overlong.as_bytes(), b"\xff\xfe", REQUEST.as_bytes()].join(&b'\n');
    let responses = responses(&run_with_input(&["batch"], input).stdout);
    let codes: Vec<_> =
        responses.iter().map(|response| response["error"]["code"].as_str()).collect();
    assert_eq!(codes, [Some("tooLarge"), Some("invalidJson"), None]);
}

#[test]
fn the_rules_option_is_only_a_default() {
    let input = format!("{REQUEST}\n{}", REQUEST.replace('}', r#","rules":"standard"}"#));
    let responses = responses(&run_with_input(&["batch", "--rules", "riichi"], input).stdout);
    assert_eq!([&responses[0]["win"], &responses[1]["win"]], [false, true]);
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut batch = spawn();
    let mut lines = BufReader::new(batch.stdout.take().unwrap()).lines();
    for _ in 0..5 {
        writeln!(batch.stdin.as_ref().unwrap(), "{REQUEST}").unwrap();
        assert!(lines.next().unwrap().unwrap().contains(r#""win":true"#));
    }
    assert!(batch.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly_while_input_is_still_open() {
    let mut batch = spawn();
    drop(batch.stdout.take());
    let mut stdin = batch.stdin.take().unwrap();
    // A process that another test is starting may hold the pipe's far end for a moment.
    while stdin.write_all(format!("{REQUEST}\n").as_bytes()).is_ok() {}
    let output = batch.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_missing_file_is_named() {
    assert_fails(&["batch", "no-such.jsonl"], "no-such.jsonl");
}
