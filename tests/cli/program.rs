//! Runs the program in a scratch folder.

use crate::maps::Folder;
use serde_json::Value;
use std::fs;
use std::process::{Command, Output};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_critterball");

/// `arguments` are quoted as for a shell.
pub fn command(folder: &Folder, arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(shlex::split(arguments).unwrap()).current_dir(folder.path(""));
    command
}

/// The exit status, standard output and standard error.
pub fn outcome(output: Output) -> (i32, String, String) {
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub fn run(folder: &Folder, arguments: &str) -> (i32, String, String) {
    outcome(command(folder, arguments).output().unwrap())
}

/// The standard output of a run that must succeed.
#[track_caller]
pub fn printed(folder: &Folder, arguments: &str) -> String {
    let (status, out, errors) = run(folder, arguments);
    assert_eq!(status, 0, "{arguments}: {errors}");
    out
}

#[track_caller]
pub fn json(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_str(&printed(folder, &format!("{arguments} --json"))).unwrap()
}

pub fn text_of(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.path(name)).unwrap()
}

/// The lines of the trace that `arguments` write, with the JSON that they print.
pub fn traced(folder: &Folder, arguments: &str) -> (Vec<Value>, Value) {
    let results = json(folder, &format!("{arguments} --trace trace.jsonl"));
    let lines = text_of(folder, "trace.jsonl");
    (lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), results)
}

/// The arguments of the first `subcommand` that `text` offers to run.
pub fn offered<'a>(text: &'a str, subcommand: &str) -> &'a str {
    let start = text.find(&format!("critterball {subcommand} ")).expect(text);
    text[start..].strip_prefix("critterball ").unwrap().lines().next().unwrap()
}
