//! The passes that the user adds to a pipeline.

use super::Planner;
use crate::{Error, Options, Pipeline, Stage};

/// The passes in one element of a pipeline: `a` and `b` for `func.func(a,b{size=2})`.
fn names(element: &str) -> Vec<&str> {
    let (mut names, mut start, mut braces) = (Vec::new(), 0, 0_usize);
    for (at, sign) in element.match_indices(['(', ')', ',', '{', '}']) {
        // A word before a parenthesis is an operation, and one inside braces is an option.
        if braces == 0 && sign != "(" {
            names.push(&element[start..at]);
        }
        match sign {
            "{" => braces += 1,
            "}" => braces = braces.saturating_sub(1),
            _ => {}
        }
        start = at + 1;
    }
    names.push(&element[start..]);
    names
        .into_iter()
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .collect()
}

/// Whether an element of a pipeline runs this pass.
pub(super) fn has(element: &str, pass: &str) -> bool {
    names(element).contains(&pass)
}

impl Planner<'_> {
    /// Nests each of the user's passes where it can run, and shields toyc's loops from those that need it.
    pub(super) fn prepare(&self, passes: &Pipeline) -> Vec<String> {
        toy_lower::with_shields(passes.nested(self.context).passes(), self.survey.is_toy)
    }

    /// `base`, with the passes of `--run-after`.
    pub(super) fn with_additions(&self, base: &Pipeline) -> Pipeline {
        let mut pipeline = Pipeline::default();
        for element in base.passes() {
            pipeline.add(element);
            for (_, passes) in self
                .options
                .run_after
                .iter()
                .filter(|(place, _)| has(element, place))
            {
                pipeline.extend(self.prepare(passes));
            }
        }
        pipeline
    }
}

/// Refuses passes that would never run.
pub(super) fn check_places(options: &Options, base: &Pipeline, stage: Stage) -> Result<(), Error> {
    let known: Vec<_> = base.passes().flat_map(names).collect();
    let Some((place, _)) = options
        .run_after
        .iter()
        .find(|(place, _)| !known.contains(&place.as_str()))
    else {
        return Ok(());
    };
    let help = if known.is_empty() {
        "no pass runs on the way there; name yours as flags, such as `-cse`, or add `-opt`"
            .to_owned()
    } else {
        format!("`--run-after` can follow {}", known.join(", "))
    };
    Err(Error::usage(
        format!("`{place}` is not among the passes that lead to `-emit={stage}`"),
        help,
    ))
}

#[test]
fn names_leave_out_operations_and_options() {
    assert_eq!(names("cse"), ["cse"]);
    assert_eq!(names("inline{op-pipelines=f(x,y) a={b}}"), ["inline"]);
    assert_eq!(names("func.func(a, b{size=2},any(c))"), ["a", "b", "c"]);
}
