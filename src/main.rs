//! The `rivercross` program.

fn main() -> std::process::ExitCode {
    rivercross::app::main()
}
