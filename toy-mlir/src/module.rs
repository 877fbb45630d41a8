//! Modules as a whole: making, parsing, verifying and printing them.

use crate::{Ir, Message, Op, Schedule, glue, parts};
use melior::{
    Context,
    ir::{
        Attribute, AttributeLike, Location,
        operation::{OperationLike, OperationPrintingFlags},
    },
};
use rustc_hash::FxHashSet;

/// How IR is printed.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Show each operation's location.
    pub locations: bool,
    /// Use the generic form, not each operation's own syntax.
    pub generic: bool,
    /// Leave out the contents of constants with more elements than this, and those of resources.
    /// Such text cannot be read back.
    pub elide_above: Option<usize>,
}

impl PrintOptions {
    pub(crate) fn flags(self, module: &Module<'_>) -> OperationPrintingFlags {
        // These start as MLIR's own flags say, if any were given.
        let mut flags = OperationPrintingFlags::new();
        if self.locations {
            flags = flags.enable_debug_info(true, false);
        }
        // Local scope prints locations and affine maps in place, not as aliases. But it also drops
        // the section after the module, which has the contents of its resources.
        if self.elide_above.is_some() || !module.has_resources() {
            flags = flags.use_local_scope();
        }
        if self.generic {
            flags = flags.print_generic_operation_form();
        }
        if let Some(limit) = self.elide_above {
            flags = flags.elide_large_elements_attributes(limit.min(isize::MAX as usize));
        }
        flags
    }
}

/// A module, which owns its operations.
pub struct Module<'c> {
    pub(crate) context: &'c Context,
    pub(crate) inner: melior::ir::Module<'c>,
    reproducer: String,
    pub(crate) schedule: Option<Box<Schedule<'c>>>,
}

impl<'c> Module<'c> {
    /// An empty module.
    pub fn new(context: &'c Context) -> Self {
        Self {
            context,
            inner: melior::ir::Module::new(Location::unknown(context)),
            reproducer: String::new(),
            schedule: None,
        }
    }

    /// Parses and verifies `text`. Locations get `name` as their file.
    pub fn parse(context: &'c Context, name: &str, text: &str) -> Result<Self, Vec<Message>> {
        Self::read(context, name, text.as_bytes())
    }

    /// The same for the contents of a file, which may be text or [bytecode](Self::to_bytecode).
    pub fn read(context: &'c Context, name: &str, file: &[u8]) -> Result<Self, Vec<Message>> {
        // MLIR's lexer stops at a zero just past the end.
        let terminated = [file, b"\0"].concat();
        let file = mlir_sys::MlirStringRef {
            data: terminated.as_ptr().cast(),
            length: file.len(),
        };
        let mut inner = None;
        // SAFETY: the strings outlive the call, which returns null or a module that is ours.
        let (reproducer, messages) = Message::capture(context, || unsafe {
            glue::collect(|sink, data| {
                let name = glue::string_ref(name);
                let raw = glue::toyParseModule(context.to_raw(), file, name, sink, data);
                inner = melior::ir::Module::from_option_raw(raw);
            })
        });
        Ok(Self {
            context,
            inner: inner.ok_or(messages)?,
            reproducer,
            schedule: None,
        })
    }

    /// Whether a file is in MLIR's binary form.
    pub fn is_bytecode(file: &[u8]) -> bool {
        file.starts_with(b"ML\xefR")
    }

    /// The pipeline that failed, if the module was read from a crash reproducer.
    pub fn reproducer(&self) -> Option<&str> {
        Some(self.reproducer.as_str()).filter(|pipeline| !pipeline.is_empty())
    }

    /// Sets the script for the passes whose action is [`Schedule`](crate::Action::Schedule). Panics if it
    /// is of another context.
    #[doc(hidden)]
    pub fn set_schedule(&mut self, schedule: Schedule<'c>) {
        assert!(
            schedule.context() == self.context,
            "the schedule is of another context"
        );
        self.schedule = Some(Box::new(schedule));
    }

    /// The context.
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Reads or changes the module. A panic, also that of a failed check, passes to the caller, and
    /// may leave the module invalid.
    pub fn edit<T>(&mut self, edit: impl FnOnce(Ir<'_>) -> T) -> T {
        // SAFETY: the module is borrowed exclusively.
        unsafe { Ir::session(self.context, self.to_raw(), edit) }
    }

    /// Runs every operation's verifier.
    pub fn verify(&self) -> Result<(), Vec<Message>> {
        let (valid, messages) =
            Message::capture(self.context, || self.inner.as_operation().verify());
        if valid { Ok(()) } else { Err(messages) }
    }

    /// The module as text, ending in a newline.
    pub fn print(&self, options: PrintOptions) -> String {
        let flags = options.flags(self);
        // SAFETY: the module and the flags outlive the call.
        let text = glue::collect(|sink, text| unsafe {
            mlir_sys::mlirOperationPrintWithFlags(self.to_raw(), flags.to_raw(), sink, text);
        });
        if text.ends_with('\n') {
            text
        } else {
            text + "\n"
        }
    }

    /// The module in MLIR's binary form.
    pub fn to_bytecode(&self) -> Vec<u8> {
        // SAFETY: the module outlives the call.
        glue::collect_bytes(|sink, data| unsafe {
            mlir_sys::mlirOperationWriteBytecode(self.to_raw(), sink, data);
        })
    }

    /// Translates a module of the LLVM dialect, and returns an `LLVMModuleRef` that the caller owns.
    ///
    /// # Safety
    /// `llvm` must be a live `LLVMContextRef`.
    pub unsafe fn to_llvm_ir(
        &self,
        llvm: *mut std::ffi::c_void,
    ) -> Result<*mut std::ffi::c_void, Vec<Message>> {
        // SAFETY: the module is live, and the caller vouches for the context.
        let (module, messages) = Message::capture(self.context, || unsafe {
            mlir_sys::mlirTranslateModuleToLLVMIR(self.to_raw(), llvm.cast())
        });
        if module.is_null() {
            Err(messages)
        } else {
            Ok(module.cast())
        }
    }

    /// Whether there is a `dense_resource<name>`: a constant whose contents are kept outside the IR.
    fn has_resources(&self) -> bool {
        // SAFETY: any attribute may be asked.
        let is_resource = |part: Attribute<'_>| unsafe {
            mlir_sys::mlirAttributeIsADenseResourceElements(part.to_raw())
        };
        // SAFETY: the module is borrowed, and is only read.
        let module = unsafe { Op::from_raw(self.to_raw()) };
        let mut ruled_out = FxHashSet::default();
        module
            .with_descendants()
            .any(|op| parts::any(parts::of_op(op), &mut ruled_out, is_resource))
    }

    pub(crate) fn to_raw(&self) -> mlir_sys::MlirOperation {
        self.inner.as_operation().to_raw()
    }
}
