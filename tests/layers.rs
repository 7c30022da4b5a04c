//! The boundaries between modules, which the compiler does not guard inside one crate.

use std::path::{Path, PathBuf};
use std::process::Command;

/// What a game gets with `default-features = false`.
const CORE: [&str; 8] =
    ["math", "model", "motion", "text", "profile", "explain", "ai", "conformance"];
const HEADLESS: [&str; 5] = ["sim", "cast", "level", "runner", "analysis"];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        Ok(folder) => folder.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => {
            vec![path.with_extension("rs")].into_iter().filter(|file| file.is_file()).collect()
        }
    }
}

/// Fails if code in `module` starts a path with any of `forbidden`.
fn keeps_clear(module: &str, forbidden: &[&str]) {
    let files = sources(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
    assert!(!files.is_empty(), "there is no module {module}");
    for file in files {
        let text = std::fs::read_to_string(&file).unwrap();
        let code: String = text.lines().map(|line| line.split("//").next().unwrap()).collect();
        let in_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
        assert!(!code.contains("crate::{"), "{} hides its imports in a group", file.display());
        for path in code.split(|c| !in_path(c)).filter(|word| word.contains("::")) {
            let root = path.strip_prefix("crate::").unwrap_or(path).split("::").next().unwrap();
            let outside = path.starts_with("crate::") || ["macroquad", "hecs"].contains(&root);
            assert!(!(outside && forbidden.contains(&root)), "{} uses {path}", file.display());
        }
    }
}

#[test]
fn the_bots_know_nothing_of_our_game() {
    for module in CORE {
        keeps_clear(module, &[&HEADLESS[..], &["cli", "game", "macroquad", "hecs"]].concat());
    }
}

#[test]
fn the_simulation_knows_nothing_of_the_bots() {
    keeps_clear("sim", &["ai", "profile", "explain", "runner"]);
}

#[test]
fn only_the_window_draws() {
    for module in HEADLESS {
        keeps_clear(module, &["game", "macroquad"]);
    }
}

#[test]
fn the_library_alone_has_no_engine_among_its_dependencies() {
    let tree = Command::new(env!("CARGO"))
        .args([
            "tree",
            "--offline",
            "--no-default-features",
            "--edges",
            "normal",
            "--prefix",
            "none",
        ])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let tree = String::from_utf8(tree.stdout).unwrap();
    let names: Vec<&str> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(names.contains(&"glam"), "{tree}");
    for heavy in ["macroquad", "miniquad", "hecs", "tiled", "clap", "rayon", "rapier2d"] {
        assert!(!names.contains(&heavy), "the library alone depends on {heavy}");
    }
}
