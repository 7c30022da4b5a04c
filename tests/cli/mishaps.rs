//! A closed pipe, a full disk, a read-only place and Ctrl-C each give a message and lose nothing.

use crate::maps::*;
use crate::program::*;
use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};

const WRITERS: [&str; 4] = [
    "sim park --seconds 1 --trace",
    "sim park --seconds 1 --report",
    "compare park --seconds 1 --matches 2 --report",
    "preview park --size 1 --out",
];

#[track_caller]
fn assert_untouched(folder: &Folder) {
    assert_eq!(files_under(&folder.path("")), [folder.path("old.svg")]);
    assert_eq!(text_of(folder, "old.svg"), "old");
}

fn interrupt(child: &Child) {
    let sent = Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status();
    assert!(sent.unwrap().success());
}

#[test]
fn output_that_cannot_be_written_is_an_error() {
    for arguments in ["sim park --seconds 1", "sim park --seconds 1 --json", "check park", "params"]
    {
        let closed = std::io::pipe().unwrap().1.into();
        for sink in [closed, Stdio::from(File::create("/dev/full").unwrap())] {
            let output = command(&Folder::new(), arguments).stdout(sink).output().unwrap();
            let (status, _, errors) = outcome(output);
            assert_eq!(status, 1, "{arguments}: {errors}");
            assert_says(&errors, &["cannot write to standard output"]);
        }
    }
}

#[test]
fn a_full_disk_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("old.svg", "old");
    for arguments in WRITERS {
        // A limit on the size of files makes a write fail half-way, as a full disk does.
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {arguments} old.svg");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, PROGRAM]).current_dir(folder.path(""));
        let (status, _, errors) = outcome(shell.output().unwrap());
        assert_eq!(status, 1, "{arguments}: {errors}");
        assert_says(&errors, &["cannot write old.svg"]);
        assert_untouched(&folder);
    }
}

#[test]
fn a_read_only_place_is_named() {
    let folder = Folder::new();
    fs::set_permissions(folder.write("old.svg", "old"), Permissions::from_mode(0o444)).unwrap();
    for arguments in WRITERS.into_iter().chain(["tune profile park --out"]) {
        // Not even an administrator can add a file to the last of these folders.
        for place in ["old.svg", "gone/new.svg", "/proc/new.svg"] {
            let (status, _, errors) = run(&folder, &format!("{arguments} {place}"));
            assert_eq!(status, 1, "{arguments}: {errors}");
            assert_says(&errors, &[&format!("cannot write {place}")]);
        }
    }
    assert_untouched(&folder);
}

#[test]
fn ctrl_c_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("old.svg", "old");
    let mut endless = command(&folder, "sim park --matches 100000 --jobs 1 --trace old.svg");
    let mut child = endless.stderr(Stdio::piped()).spawn().unwrap();
    while files_under(&folder.path("")).len() == 1 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    interrupt(&child);
    let (status, _, errors) = outcome(child.wait_with_output().unwrap());
    assert_eq!((status, errors.as_str()), (130, "error: interrupted\n"));
    assert_untouched(&folder);
}

#[test]
fn ctrl_c_keeps_the_best_that_tune_has_found() {
    let folder = Folder::new();
    let arguments = format!("{} --matches 5000", crate::tuning::dawdler(&folder));
    let mut child = command(&folder, &arguments).stderr(Stdio::piped()).spawn().unwrap();
    let mut errors = BufReader::new(child.stderr.take().unwrap());
    assert!(errors.by_ref().lines().any(|line| line.unwrap().contains("saved to")));
    interrupt(&child);
    let rest = std::io::read_to_string(errors).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_says(&rest, &["best so far is in slow-tuned.json"]);
    printed(&folder, "check slow-tuned.json");
}
