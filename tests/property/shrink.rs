//! Cuts a failing program down, a function or a statement at a time.

use crate::model::{Model, Scope};
use crate::syntax::{Program, Statement};
use crate::toyc::Failure;

/// How many smaller programs are run.
const MOST_TRIES: usize = 200;

/// The failure of the smallest program found that fails in the same way.
pub(crate) fn shrink(
    mut program: Program,
    mut failure: Failure,
    check: impl Fn(&Program) -> Result<(), Failure>,
) -> Failure {
    let (mut skipped, mut tries) = (0, 0);
    while let Some(smaller) = without_part(&program, skipped).filter(|_| tries < MOST_TRIES) {
        if Model::unlimited(&smaller)
            .call("main", &[], &Scope::new(), false)
            .is_some()
        {
            tries += 1;
            if let Some(same) = check(&smaller)
                .err()
                .filter(|other| other.kind == failure.kind)
            {
                (program, failure) = (smaller, same);
                continue;
            }
        }
        skipped += 1;
    }
    failure
}

/// Parts are counted from the uses to the definitions: `main`, later functions, earlier functions.
fn without_part(program: &Program, mut part: usize) -> Option<Program> {
    let mut program = program.clone();
    let mut order: Vec<_> = (0..program.functions.len()).collect();
    order.sort_by_key(|&index| {
        let number = program.functions[index]
            .name
            .trim_start_matches(char::is_alphabetic);
        std::cmp::Reverse(number.parse().unwrap_or(usize::MAX))
    });
    for index in order {
        if part == 0 {
            program.functions.remove(index);
            return Some(program);
        }
        part -= 1;
        if remove_statement(&mut program.functions[index].body, &mut part) {
            return Some(program);
        }
    }
    None
}

fn remove_statement(block: &mut Vec<Statement>, part: &mut usize) -> bool {
    for index in (0..block.len()).rev() {
        if *part == 0 {
            block.remove(index);
            return true;
        }
        *part -= 1;
        let mut blocks = block[index].blocks().into_iter();
        if blocks.any(|body| remove_statement(body, part)) {
            return true;
        }
    }
    false
}
