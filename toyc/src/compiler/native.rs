//! The compiler's last part: from the LLVM dialect, or from LLVM IR, to a file.

use crate::{Compiler, Error, Language, Stage, error};
use toy_lower::{Export, LlvmContext, LlvmModule, Target};
use toy_mlir::Module;

impl Compiler<'_> {
    pub(crate) fn llvm<'l>(
        &self,
        llvm: &'l LlvmContext,
        stage: Stage,
    ) -> Result<LlvmModule<'l>, Error> {
        let (name, target, optimize) = (
            self.source().name(),
            self.target(stage)?,
            self.options.optimize,
        );
        if self.input.language == Language::Llvm {
            if self.options.entry.is_some() || self.options.entry_result.is_some() {
                return Err(Error::usage(
                    "`-e` and `-entry-point-result` are for MLIR, and this is LLVM IR",
                    "leave them out: it starts at `main`, which returns the exit code",
                ));
            }
            return self.back_end(LlvmModule::parse(
                llvm,
                name,
                self.input.bytes(),
                &target,
                optimize,
            ));
        }
        let context = self.context(stage);
        let mut module = self.mlir(&context, stage, &target)?;
        let translated = self.translate(llvm, &mut module, &target, stage);
        if stage.is_for_c()
            && translated
                .as_ref()
                .is_ok_and(|module| module.check_exports().is_ok())
        {
            self.warn_of_names(&mut module);
        }
        self.dispose(module);
        self.dispose(context);
        translated
    }

    pub(crate) fn translate<'l>(
        &self,
        llvm: &'l LlvmContext,
        module: &mut Module<'_>,
        target: &Target,
        stage: Stage,
    ) -> Result<LlvmModule<'l>, Error> {
        let translate = if !self.is_self_made() {
            LlvmModule::translate
        } else if stage == Stage::Jit {
            LlvmModule::translate_for_jit
        } else {
            LlvmModule::translate_own
        };
        self.back_end(translate(
            llvm,
            module,
            self.source().name(),
            target,
            self.options.optimize,
        ))
    }

    pub(super) fn warn_of_names(&self, module: &mut Module<'_>) {
        for export in module.edit(Export::all) {
            if export.shadows_c_library() {
                (self.warn)(&error::shadows_c_library(&export, self.source()));
            }
        }
    }

    /// Makes a file whose exports other code may call.
    pub(super) fn for_others(
        &self,
        stage: Stage,
        make: impl FnOnce(LlvmModule<'_>) -> Result<Vec<u8>, toy_lower::Error>,
    ) -> Result<Vec<u8>, Error> {
        let context = LlvmContext::create();
        let module = self.llvm(&context, stage)?;
        self.back_end(module.check_exports().and_then(|()| make(module)))
    }
}
