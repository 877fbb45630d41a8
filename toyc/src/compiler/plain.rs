//! Errors that only input in MLIR's own dialects can have.

use crate::{Compiler, Error, Stage};
use toy_mlir::{Failure, Module};

impl Compiler<'_> {
    /// One of the default passes may stumble on a dialect that none of them lowers. Its own message would
    /// then be about a symptom.
    pub(super) fn passes_failed(
        &self,
        failure: Failure,
        stage: Stage,
        module: &mut Module<'_>,
    ) -> Error {
        let is_default = self.options.pipeline.is_none()
            && self.options.run_after.is_empty()
            && self.options.passes.passes().next().is_none()
            && !self.options.run_reproducer;
        // Kernels are in dialects of their own on the way.
        let has_kernels =
            self.options.device.gpu_at(stage).is_some() && module.edit(toy_lower::has_kernels);
        if is_default
            && !has_kernels
            && matches!(failure, Failure::Mlir(_))
            && let Err(error) = module.edit(toy_lower::check_dialects)
        {
            return Error::from_back_end(error, self.source());
        }
        Error::from_passes(failure, self.source())
    }
}
