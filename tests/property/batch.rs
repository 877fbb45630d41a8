//! Several programs in one file, so that a long run spends less of its time starting processes.

use crate::syntax::{Program, Tensor};
use std::fmt::Write;

/// A source whose `main` runs each program in turn, and the inputs of all.
pub(crate) fn join(programs: &[Program]) -> (String, Vec<Tensor>) {
    let (mut source, mut main, mut inputs) = (String::new(), String::new(), Vec::new());
    for (number, program) in programs.iter().enumerate() {
        let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        for piece in program.to_string().split_inclusive(|c| !is_word(c)) {
            let word = piece.trim_end_matches(|c| !is_word(c));
            let numbered = |stem| word.strip_prefix(stem)?.parse::<usize>().ok();
            let is_global = ["C", "S", "out"].map(numbered).iter().any(Option::is_some)
                || program
                    .functions
                    .iter()
                    .any(|function| function.name == word);
            match numbered("input") {
                Some(input) => write!(source, "input{}", inputs.len() + input).unwrap(),
                None if is_global => write!(source, "{word}_{number}").unwrap(),
                None => source += word,
            }
            source += &piece[word.len()..];
        }
        writeln!(main, "  main_{number}();").unwrap();
        inputs.extend(program.inputs.iter().cloned());
    }
    (format!("{source}def main() {{\n{main}}}\n"), inputs)
}
