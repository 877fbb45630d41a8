//! Tests of the embedded object, linked into small C programs as toyc links it into Toy's.

mod machine;
mod npy;
mod pool;
mod print;
mod runner;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

/// A folder that holds the object, and a program built from it and one of the C files here.
struct Program(TempDir);

impl Program {
    fn build(source: &str) -> Self {
        let program = Self(TempDir::new().unwrap());
        fs::write(program.path("runtime.o"), toy_runtime::OBJECT).unwrap();
        let source = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/object")
            .join(source);
        let flags = [
            "runtime.o",
            "-O1",
            "-o",
            "program",
            "-lm",
            "-ldl",
            "-pthread",
        ];
        succeed(program.tool("cc").arg(source).args(flags));
        program
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.current_dir(&self.0).env_remove("TOY_NUM_THREADS");
        command.env("LC_ALL", "C");
        command
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.tool(self.path("program").to_str().unwrap());
        command.args(arguments);
        command
    }

    fn run(&self, arguments: &[&str]) -> String {
        succeed(&mut self.command(arguments))
    }
}

/// Runs a command that must succeed, and returns what it printed.
#[track_caller]
fn succeed(command: &mut Command) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&stderr);
    assert!(status.success(), "{command:?}: {status}\n{stderr}");
    String::from_utf8_lossy(&stdout).into_owned()
}

#[test]
fn the_object_shows_only_the_entry_points_and_needs_only_the_imports() {
    let program = Program::build("print.c");
    let names = |flags: &[&str]| -> Vec<String> {
        let listing = succeed(program.tool("nm").args(["-P", "runtime.o"]).args(flags));
        let name = |line: &str| line.split(' ').next().unwrap().to_owned();
        listing.lines().map(name).collect()
    };
    let mut entry_points = toy_runtime::symbols().map(|(name, _)| name);
    entry_points.sort_unstable();
    assert_eq!(names(&["-g", "--defined-only"]), entry_points);
    let mut imports = toy_runtime::IMPORTS.to_vec();
    imports.sort_unstable();
    assert_eq!(names(&["-u"]), imports);
    assert!(toy_runtime::OBJECT.len() < 128 * 1024);
}
