//! Running a page's commands, in a temporary folder that has a copy of `examples/`.

use crate::support::Sandbox;
use std::fs;

/// Each way of running an example. All must print the same.
const RUNNERS: [&str; 3] = ["toyc", "toyc -opt", "toyc -emit=interp"];

pub(crate) struct Shell(Sandbox);

impl Shell {
    pub(crate) fn new() -> Self {
        let sandbox = Sandbox::new();
        let copied = sandbox.bash(r#"cp -R "$REPO/examples" ."#);
        assert!(copied.status.success(), "{copied:?}");
        Self(sandbox)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::write(self.0.folder().join(name), text).expect("the file can be written");
    }

    /// Runs the `$` lines of a listing, and returns the listing with what they print now.
    pub(crate) fn replay(&self, listing: &str) -> Result<String, String> {
        if !listing.starts_with("$ ") {
            return Err("a `console` listing starts with `$ `".into());
        }
        // Each command has a shell of its own, so a `cd` is repeated for those that follow it.
        let (mut current, mut moves) = (String::new(), String::new());
        for command in listing.lines().filter_map(|line| line.strip_prefix("$ ")) {
            let (output, succeeded) = self.run(&format!("{moves}{command}"));
            // A failure must be foreseen, so that refreshing cannot turn one into documentation.
            match (succeeded, command.ends_with("# fails")) {
                (false, false) => return Err(format!("`{command}` failed:\n{output}")),
                (true, true) => return Err(format!("`{command}` succeeded:\n{output}")),
                _ => current += &format!("$ {command}\n{output}"),
            }
            if command.starts_with("cd ") {
                moves += &format!("{command}\n");
            }
        }
        Ok(current)
    }

    /// What a Toy program prints.
    pub(crate) fn run_toy(&self, program: &str) -> Result<String, String> {
        self.write("example.toy", program);
        let runs = RUNNERS.map(|runner| self.run(&format!("{runner} example.toy")));
        match &runs[0] {
            (output, true) if runs.iter().all(|run| *run == runs[0]) => Ok(output.clone()),
            _ => Err(format!("{RUNNERS:?} fail or disagree: {runs:#?}")),
        }
    }

    /// Both of a command's outputs, as a terminal would show them, and whether it succeeded.
    pub(crate) fn run(&self, command: &str) -> (String, bool) {
        let output = self.0.bash(&format!("set +e; exec 2>&1\n{command}"));
        let mut text = String::from_utf8(output.stdout).expect("the output is text");
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        (text, output.status.success())
    }
}
