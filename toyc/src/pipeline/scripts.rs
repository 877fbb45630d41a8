//! Where transform scripts are applied: that of `--schedule`, and any that stands in the input.
//!
//! A script in the input is no code to lower. It is dropped at the linalg stop, so that is the last
//! place at which MLIR's `transform-interpreter` can apply it.

use super::{Planner, additions::has};
use crate::{Options, Stage};
use toy_lower::{APPLY_SCHEDULE, DROP_SCRIPTS, TO_LINALG};

const INTERPRETER: &str = "transform-interpreter";

/// Whether an element of a pipeline applies a script, or loads one for that.
pub(super) fn interprets(element: &str) -> bool {
    has(element, INTERPRETER) || has(element, "transform-preload-library")
}

/// Whether a script is applied among the default passes. It may leave any of MLIR's operations.
pub(crate) fn is_scripted(options: &Options) -> bool {
    let added = options.run_after.iter().map(|(_, passes)| passes);
    let mut added = added.chain([&options.passes]);
    options.schedule.is_some() || added.any(|passes| passes.passes().any(interprets))
}

/// Moves the interpreter up to where the script is still there.
pub(super) fn interpret_in_time(mut passes: Vec<String>) -> Vec<String> {
    if let Some(drop) = passes.iter().position(|pass| pass == DROP_SCRIPTS.name) {
        passes[drop..].sort_by_key(|pass| !interprets(pass));
    }
    passes
}

impl Planner<'_> {
    /// The last passes before the linalg stop.
    pub(super) fn scripts(&self) -> Vec<String> {
        let mut passes = Vec::new();
        if self.options.schedule.is_some() {
            passes.push(APPLY_SCHEDULE.name.to_owned());
        }
        if self.survey.contents.has("transform") || is_scripted(self.options) {
            passes.push(DROP_SCRIPTS.name.to_owned());
        }
        passes
    }

    /// Gives those passes a place in a pipeline of the user's own, unless it names them.
    pub(super) fn add_scripts(&self, passes: &mut Vec<String>, stage: Stage) {
        let after = |passes: &[String], wanted: &dyn Fn(&str) -> bool| {
            let last = passes.iter().rposition(|pass| wanted(pass));
            last.map_or(0, |last| last + 1)
        };
        let lacks = |passes: &[String], name| !passes.iter().any(|pass| has(pass, name));
        if self.options.schedule.is_some() && lacks(passes, APPLY_SCHEDULE.name) {
            let place = after(passes, &|pass| has(pass, TO_LINALG.name));
            passes.insert(place, APPLY_SCHEDULE.name.to_owned());
        }
        let has_script = self.survey.contents.has("transform");
        if has_script && stage != Stage::Mlir && lacks(passes, DROP_SCRIPTS.name) {
            let place = after(passes, &interprets);
            passes.insert(place, DROP_SCRIPTS.name.to_owned());
        }
    }
}
