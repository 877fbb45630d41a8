//! Cuts a failing program down, by its lines.
//!
//! Each of these is tried, and kept if the program still fails in the same way:
//!
//! 1. Leave out some of the printing.
//! 2. Print an operand of what was printed.
//! 3. Put noise in the place of a tensor.
//!
//! After each, whatever is no longer used goes too.

use super::{Program, show};
use crate::toyc::Failure;
use std::collections::HashMap;
use std::ops::Range;

const MOST_TRIALS: usize = 120;

pub(crate) fn shrink(
    program: Program,
    failure: Failure,
    check: impl Fn(&Program) -> Result<(), Failure>,
) -> Failure {
    let mut shrinker = Shrinker {
        program,
        failure,
        check: &check,
        trials: 0,
    };
    shrinker.drop_printing();
    shrinker.print_operands();
    shrinker.replace_tensors();
    shrinker.failure
}

struct Shrinker<'a> {
    program: Program,
    failure: Failure,
    check: &'a dyn Fn(&Program) -> Result<(), Failure>,
    trials: usize,
}

impl Shrinker<'_> {
    fn lines(&self) -> Vec<String> {
        self.program.source.lines().map(str::to_owned).collect()
    }

    /// Keeps these lines if they fail as the program does.
    fn accepts(&mut self, mut lines: Vec<String>) -> bool {
        if self.trials == MOST_TRIALS || self.failure.is_hang() {
            return false;
        }
        self.trials += 1;
        while remove_unused(&mut lines) {}
        let mut program = Program {
            source: lines.join("\n") + "\n",
            ..self.program.clone()
        };
        show::add_helpers(&mut program);
        match (self.check)(&program) {
            Err(failure) if failure.kind == self.failure.kind => {
                (self.program, self.failure) = (program, failure);
                true
            }
            _ => false,
        }
    }

    fn printing(&self) -> Vec<String> {
        let mut lines = self.lines();
        lines.retain(|line| line.contains("call @show"));
        lines
    }

    fn drop_printing(&mut self) {
        let mut count = self.printing().len();
        while count > 0 {
            for group in self.printing().chunks(count) {
                let mut lines = self.lines();
                lines.retain(|line| !group.contains(line));
                self.accepts(lines);
            }
            count /= 2;
        }
    }

    fn print_operands(&mut self) {
        while let [call] = &self.printing()[..] {
            let lines = self.lines();
            let at = lines.iter().position(|line| line == call).unwrap();
            let shown = names(call).last().unwrap();
            let Some(definition) = lines.iter().find(|line| defined(line).contains(&shown)) else {
                return;
            };
            let operands = names(definition).filter(|name| !defined(definition).contains(name));
            let is_empty = |name| {
                lines
                    .iter()
                    .any(|it| it.contains(&format!("{name} = tensor.empty")))
            };
            let mut operands = operands.filter(|name| !is_empty(*name));
            let is_smaller = operands.any(|name| {
                let Some(tensor) = number(name).and_then(|it| self.program.tensors.get(&it)) else {
                    return false;
                };
                let new = show::lines(tensor, &format!("%n{}", tensor.number));
                let mut lines = lines.clone();
                lines.splice(at..=at, new.map(|line| " ".repeat(indent(call)) + &line));
                self.accepts(lines)
            });
            if !is_smaller {
                return;
            }
        }
    }

    fn replace_tensors(&mut self) {
        let mut tensors: Vec<_> = self.program.tensors.values().cloned().collect();
        tensors.sort_by_key(|tensor| std::cmp::Reverse(tensor.number));
        for tensor in tensors.iter().filter(|tensor| tensor.tolerance == 0.0) {
            let mut lines = self.lines();
            let name = tensor.to_string();
            let Some(at) = lines
                .iter()
                .position(|line| defined(line).first() == Some(&&*name))
            else {
                continue;
            };
            if lines[at].contains("tensor.empty") || lines[at].contains("call @noise") {
                continue;
            }
            let margin = " ".repeat(indent(&lines[at]));
            let mut calls = Vec::new();
            for name in defined(&lines[at]) {
                let ty = &self.program.tensors[&number(name).unwrap()].ty;
                calls.push(format!(
                    "{margin}{name} = func.call {}() : () -> {ty}",
                    show::noise(ty)
                ));
            }
            lines.splice(extent(&lines, at), calls);
            self.accepts(lines);
        }
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The lines of the operation that starts at one.
fn extent(lines: &[String], start: usize) -> Range<usize> {
    let is_inside = |line: &&String| {
        let continues = line.trim_start().starts_with(['}', '^']);
        indent(line) + usize::from(continues) > indent(&lines[start])
    };
    start..start + 1 + lines[start + 1..].iter().take_while(is_inside).count()
}

/// The values and symbols that a line mentions.
fn names(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| !c.is_ascii_alphanumeric() && !"%@_".contains(c));
    words.filter(|word| word.starts_with(['%', '@']))
}

/// The number of a tensor's name.
fn number(name: &str) -> Option<usize> {
    name.strip_prefix("%t")?.parse().ok()
}

/// The results, or the function or global, that a line defines.
fn defined(line: &str) -> Vec<&str> {
    if line.starts_with("func.func") || line.starts_with("memref.global") {
        return names(line).take(1).collect();
    }
    match line.trim_start().split_once(" = ") {
        Some((results, _)) if results.starts_with('%') => {
            // The counter of a `while` has no use.
            let is_counter = |name: &str| results.contains(',') && name.starts_with("%i");
            names(results).filter(|name| !is_counter(name)).collect()
        }
        _ => Vec::new(),
    }
}

/// Removes the definitions that nothing mentions, and says whether there were any.
fn remove_unused(lines: &mut Vec<String>) -> bool {
    let mut mentions = HashMap::<_, usize>::from([("@main".to_owned(), 1)]);
    for name in lines.iter().flat_map(|line| names(line)) {
        *mentions.entry(name.to_owned()).or_default() += 1;
    }
    let length = lines.len();
    for at in (0..length).rev() {
        let defined = defined(&lines[at]);
        let extent = extent(lines, at);
        let is_function = lines[at].starts_with("func.func");
        let prints = lines[extent.clone()].iter().any(|line| {
            line.contains("call @show") || line.contains("call @f") || line.contains("vector.print")
        });
        let is_unused = !defined.is_empty() && defined.iter().all(|&name| mentions[name] == 1);
        if is_unused && (is_function || !prints) {
            lines.drain(extent);
        }
    }
    lines.len() < length
}
