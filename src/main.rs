//! The `critterball` program.

fn main() -> std::process::ExitCode {
    critterball::cli::main()
}
