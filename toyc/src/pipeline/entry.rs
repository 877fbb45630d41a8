//! Whether a program gets a `main` that calls its entry point, and prints the results.

use super::Planner;
use crate::Stage;
use toy_lower::MainResults;

impl Planner<'_> {
    /// The pass that adds it, if one is needed on the way to `stage`.
    ///
    /// Unless a flag asks, a `main` that returns numbers or buffers is wrapped only to be run: another
    /// tool may want it as it is. One that returns tensors would not outlast their lowering.
    pub(super) fn entry_pass(&self, stage: Stage) -> Option<String> {
        let (name, result) = (self.options.entry.as_deref(), self.options.entry_result);
        let is_asked_for = name.is_some() || result.is_some();
        let is_run = matches!(stage, Stage::Jit | Stage::Exe);
        let is_needed = match self.survey.main {
            MainResults::Status => false,
            MainResults::Values => is_run,
            MainResults::Tensors => is_run || self.custom().is_none() && stage != Stage::Header,
        };
        let is_lowered = !matches!(
            stage,
            Stage::Ast | Stage::Interp | Stage::Runtime | Stage::Mlir
        );
        (is_lowered && (is_asked_for || is_needed)).then(|| toy_lower::wrap_entry(name, result))
    }
}
