//! Assertions about shell commands.

use crate::support::Sandbox;
use std::fs;

/// The program in `p.toy`, unless a test gives another.
pub(crate) const PROGRAM: &str = "def main() {\n  var a = [1, 2]; # two\n  print(a * a);\n}\n";
/// What it prints.
pub(crate) const PRINTED: &str = "1.000000 4.000000 \n";

impl Sandbox {
    /// A folder with this source in `p.toy`.
    pub(crate) fn with(source: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        sandbox.write("p.toy", source);
        sandbox
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.folder().join(name), bytes).unwrap();
    }

    /// The standard output and error of a script that must end with this status.
    #[track_caller]
    pub(crate) fn ends_with(&self, status: i32, script: &str) -> (String, String) {
        let output = self.bash(script);
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let errors = text(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{script}\n{errors}");
        (text(&output.stdout), errors)
    }

    /// The output of a script that must succeed without a complaint.
    #[track_caller]
    pub(crate) fn ok(&self, script: &str) -> String {
        let (output, errors) = self.ends_with(0, script);
        assert_eq!(errors, "", "{script}");
        output
    }

    /// The script must print nothing, end with this status, and have these words in its errors.
    #[track_caller]
    pub(crate) fn fails(&self, status: i32, script: &str, words: &str) {
        let (output, errors) = self.ends_with(status, script);
        assert_eq!(output, "", "{script}");
        assert!(
            errors.contains(words),
            "{script}: no `{words}` in\n{errors}"
        );
    }
}

/// The ways to run `p.toy` as machine code.
pub(crate) const COMPILED: [&str; 4] = [
    "toyc p.toy",
    "toyc p.toy -opt",
    "toyc p.toy -emit=exe && ./p",
    "toyc p.toy -emit=exe -opt && ./p",
];

/// Those, and the interpreter.
pub(crate) fn every_way() -> impl Iterator<Item = &'static str> {
    COMPILED.into_iter().chain(["toyc p.toy -emit=interp"])
}
