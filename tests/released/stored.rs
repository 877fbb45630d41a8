//! Today's compiler on the files that a released one wrote. `record` made them.

use crate::support::{Sandbox, entries, repository};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// A program of a release, and the folder of what that release made of it.
struct Program {
    source: PathBuf,
    stored: PathBuf,
    sandbox: Sandbox,
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions
        .iter()
        .any(|&wanted| path.extension() == Some(wanted.as_ref()))
}

fn programs() -> Vec<Program> {
    let releases = entries(&repository("tests/released"));
    let programs: Vec<_> = releases
        .iter()
        .filter(|path| path.is_dir())
        .flat_map(|release| entries(release))
        .filter(|path| has_extension(path, &["toy", "mlir"]))
        .map(|source| Program {
            stored: source.with_extension(""),
            source,
            sandbox: Sandbox::new(),
        })
        .collect();
    assert!(!programs.is_empty());
    programs
}

impl Program {
    fn files(&self, extensions: &[&str]) -> Vec<PathBuf> {
        let mut files = entries(&self.stored);
        files.retain(|path| has_extension(path, extensions));
        files
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.stored.join(name)).unwrap()
    }

    #[track_caller]
    fn prints(&self, script: &str, expected: &str) {
        let output = self
            .sandbox
            .bash(&format!("{}\n{script}", include_str!("outcome.sh")));
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{script}\n{errors}");
        assert_eq!(errors, "", "{script}");
        assert_eq!(
            String::from_utf8_lossy(&output.stdout),
            expected,
            "{script}"
        );
    }

    /// `file` must print, and save, what the program did when it was released.
    #[track_caller]
    fn runs(&self, file: &Path, flags: &str) {
        let release = self.stored.parent().unwrap();
        let name = self.stored.file_name().unwrap();
        let script = format!("outcome {release:?} {name:?} {file:?} {flags}");
        self.prints(&script, &self.read("output.txt"));
        for stored in self.files(&["npy"]) {
            let saved = self.sandbox.folder().join(stored.file_name().unwrap());
            assert_eq!(fs::read(&saved).unwrap(), fs::read(stored).unwrap());
            fs::remove_file(saved).unwrap();
        }
    }
}

#[test]
fn sources_run() {
    for program in programs() {
        for flags in ["", "-opt", "-g", "-opt -g"] {
            program.runs(&program.source, flags);
        }
    }
}

#[test]
fn syntax_trees_are_dumped_as_they_were() {
    for program in programs() {
        let source = &program.source;
        if has_extension(source, &["toy"]) {
            let name = source.file_name().unwrap();
            let script = format!("cp {source:?} .; toyc {name:?} -emit=ast");
            program.prints(&script, &program.read("ast.txt"));
        }
    }
}

#[test]
fn dumps_of_mlir_run() {
    for program in programs() {
        let dumps = program.files(&["mlir"]);
        assert!(dumps.len() >= 8, "four stages, with and without -opt");
        for dump in dumps {
            program.runs(&dump, "");
            program.runs(&dump, "-opt");
        }
    }
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "the files are for x86-64")]
fn llvm_ir_and_assembly_run() {
    for program in programs() {
        let dumps = program.files(&["ll", "bc", "s"]);
        assert_eq!(dumps.len(), 6);
        for dump in dumps {
            program.runs(&dump, "");
            if !has_extension(&dump, &["s"]) {
                program.runs(&dump, "-opt");
            }
        }
    }
}

#[test]
fn pipelines_run() {
    for program in programs() {
        let source = &program.source;
        for pipeline in program.read("pipelines.txt").lines() {
            let flag = format!("--pass-pipeline='{pipeline}'");
            program.prints(&format!("toyc {source:?} {flag} -emit=mlir -o x.mlir"), "");
            program.runs(Path::new("x.mlir"), "");
            if pipeline.contains("convert-to-llvm") {
                program.runs(source, &flag);
            }
        }
    }
}

#[test]
fn saved_arrays_load() {
    let mut count = 0;
    for program in programs() {
        for array in program.files(&["npy"]) {
            let printed = fs::read_to_string(array.with_extension("npy.txt")).unwrap();
            for flags in ["", "-opt", "-emit=interp"] {
                let script =
                    format!("echo 'def main() {{ print(load({array:?})); }}' | toyc {flags}");
                program.prints(&script, &printed);
            }
            count += 1;
        }
    }
    assert!(count > 0);
}
