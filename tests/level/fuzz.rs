//! Seeded damage to real files. `FUZZ_CASES` runs more than the usual number.

use crate::maps::*;
use critterball::level::Level;
use critterball::math::Dice;
use std::fs;

const VALUES: [&str; 24] = [
    "",
    "0",
    "-1",
    "1",
    "0.001",
    "1.5",
    "nan",
    "1e39",
    "1e-30",
    "9999999",
    "-9999999",
    "2147483647",
    "4294967295",
    "268435457",
    "true",
    "null",
    "[]",
    "side",
    "both",
    "platform",
    "hoop",
    "point.tx",
    "..",
    "&#0;é",
];

fn mutate(bytes: &mut Vec<u8>, donor: &[u8], dice: &mut Dice) {
    let at = dice.below(bytes.len() + 1);
    let next = |from: usize, marks: &[u8]| {
        (from..bytes.len()).find(|&i| marks.contains(&bytes[i])).map_or(bytes.len(), |i| i + 1)
    };
    let line = next(at, b"\n")..next(next(at, b"\n"), b"\n");
    let (range, new) = match dice.below(10) {
        0 => (at..(at + dice.below(9)).min(bytes.len()), vec![dice.below(256) as u8]),
        1 => (line, Vec::new()),
        2 | 3 => {
            let lines: Vec<_> = donor.split_inclusive(|&byte| byte == b'\n').collect();
            (line.start..line.start, lines[dice.below(lines.len())].to_vec())
        }
        // Mostly a new value in a sound file, which gets furthest into the reader.
        _ => {
            let start = next(at, b"=:");
            let start = start + usize::from(bytes.get(start) == Some(&b'"'));
            let end = (next(start, b"\",\n").max(1) - 1).max(start);
            (start..end, VALUES[dice.below(VALUES.len())].into())
        }
    };
    bytes.splice(range, new);
}

/// Some file systems wait for the disk whenever a file is cut short and written again.
fn replace(path: &std::path::Path, bytes: &[u8]) {
    fs::remove_file(path).and_then(|()| fs::write(path, bytes)).unwrap();
}

#[test]
fn damaged_files_give_a_sound_arena_or_a_message() {
    let cases = std::env::var("FUZZ_CASES").map_or(6000, |cases| cases.parse().unwrap());
    let folder = Folder::new();
    let copy = |path: std::path::PathBuf| {
        let bytes = fs::read(&path).unwrap();
        (folder.write(path.strip_prefix(sample("")).unwrap().to_str().unwrap(), &bytes), bytes)
    };
    let mut files: Vec<_> = files_under(&sample("")).into_iter().map(copy).collect();
    files.retain(|(path, _)| !path.starts_with(folder.path("broken")));
    let mut accepted = 0;
    for seed in 0..cases {
        let mut dice = Dice::new(seed, 0);
        let (path, original) = &files[dice.below(files.len())];
        let mut bytes = original.clone();
        for _ in 0..=dice.below(3) {
            mutate(&mut bytes, &files[dice.below(files.len())].1, &mut dice);
        }
        replace(path, &bytes);
        let beside = files
            .iter()
            .map(|(map, _)| map)
            .find(|map| is_map(map) && map.parent() == path.parent());
        let map = if is_map(path) { path } else { beside.unwrap() };
        match std::panic::catch_unwind(|| Level::open(map))
            .unwrap_or_else(|_| panic!("seed {seed}"))
        {
            Ok(level) => {
                accepted += 1;
                level.advice();
                let arena = arena(&level);
                let shown = format!("{arena:?}");
                assert!(!shown.contains("NaN") && !shown.contains("inf"), "seed {seed}: {shown}");
                assert!(matches!(arena.targets.len(), 0 | 2), "seed {seed}");
            }
            Err(error) => assert!(!error.problems.is_empty(), "seed {seed}"),
        }
        replace(path, original);
    }
    assert!(
        accepted > cases / 10 && accepted < cases * 9 / 10,
        "{accepted} of {cases} were accepted"
    );
}
