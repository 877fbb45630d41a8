//! Scripts in MLIR's transform dialect, and applying one to a module, its payload.
//!
//! MLIR's interpreter reports many failures at the payload, and does not say which step of the script
//! was running. So a remark is put before each step. As it comes by, the payload is verified too.

use crate::{
    AttributeExt, Builder, LocationExt, Message, Module, Op, PassError, Position, context, pipeline,
};
use melior::{
    Context,
    diagnostic::DiagnosticSeverity,
    ir::{Attribute, Type, attribute::StringAttribute, operation::OperationBuilder},
};
use mlir_sys::*;
use std::{
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

const ENTRY_POINT: &str = "__transform_main";
/// How the remark before a step starts.
const STEP: &str = "toy.step";

/// A script with an entry point: `@__transform_main`, or else a `transform.sequence` at the top level.
pub struct Schedule<'c>(Module<'c>);

/// Why a script is no schedule, or has failed.
#[derive(Debug)]
pub struct ScheduleError {
    /// The step of the script that is at fault, if one is.
    pub step: Option<Position>,
    /// What is wrong. The positions may be in the script or in the payload.
    pub messages: Vec<Message>,
}

impl fmt::Display for ScheduleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.messages.first();
        f.write_str(first.map_or("the script failed", |message| &message.text))
    }
}

impl std::error::Error for ScheduleError {}

impl ScheduleError {
    fn new(step: Option<Position>, text: &str, notes: Vec<Message>) -> Self {
        let message = Message {
            text: text.to_owned(),
            position: None,
            notes,
        };
        Self {
            step,
            messages: vec![message],
        }
    }
}

impl<'c> Schedule<'c> {
    /// Checks the script's entry point. Its context must have [all dialects](crate::Dialects::All).
    pub fn new(mut script: Module<'c>) -> Result<Self, ScheduleError> {
        script.edit(|ir| {
            let Some(entry) = entry_point(ir.module()) else {
                let fault = format!(
                    "the script has neither a `@{ENTRY_POINT}` nor a `transform.sequence` at the top level"
                );
                return Err(ScheduleError::new(None, &fault, Vec::new()));
            };
            if !takes_one_operation(entry) {
                let fault = "the entry point needs a body, and one parameter: a handle to operations";
                let step = entry.location().position();
                return Err(ScheduleError::new(step, fault, Vec::new()));
            }
            for step in entry.body().ops() {
                announce(ir.before(step));
            }
            Ok(())
        })?;
        // A script may name any pass.
        let _lock = pipeline::registry();
        context::register_all_passes();
        Ok(Self(script))
    }

    pub(crate) fn to_raw(&self) -> MlirOperation {
        self.0.to_raw()
    }

    pub(crate) fn context(&self) -> &'c Context {
        self.0.context
    }
}

fn entry_point(script: Op<'_>) -> Option<Op<'_>> {
    let ops = script.descendants();
    let is_main = |op: &&Op<'_>| {
        op.name() == "transform.named_sequence"
            && op.attribute("sym_name").and_then(AttributeExt::as_str) == Some(ENTRY_POINT)
    };
    let is_top_level = |op: &&Op<'_>| {
        op.name() == "transform.sequence"
            && op.parent().map(Op::name) == Some("builtin.module")
            && op.operands().len() == 0
    };
    let main = ops.iter().find(is_main);
    main.or_else(|| ops.iter().find(is_top_level)).copied()
}

fn takes_one_operation(entry: Op<'_>) -> bool {
    let Some(body) = entry.blocks().next() else {
        return false;
    };
    let is_handle = |ty: Type<'_>| {
        use melior::ir::TypeLike;
        // SAFETY: any type may be asked.
        unsafe {
            mlirTypeIsATransformAnyOpType(ty.to_raw())
                || mlirTypeIsATransformOperationType(ty.to_raw())
        }
    };
    body.arguments().len() == 1 && is_handle(body.argument(0).ty())
}

/// Builds the remark. It needs no handle, so nothing that the script has consumed can matter.
fn announce(b: Builder<'_>) {
    let context = b.context();
    // SAFETY: the context is live, and has loaded the dialect, since the script is in it.
    let any = unsafe { Type::from_raw(mlirTransformAnyParamTypeGet(context.to_raw())) };
    let constant = OperationBuilder::new("transform.param.constant", b.location());
    let constant = b.insert(constant.add_results(&[any]).build().expect("it has a type"));
    constant.set_attribute("value", Attribute::unit(context));
    let remark = OperationBuilder::new("transform.debug.emit_param_as_remark", b.location());
    let remark = remark.add_operands(&[constant.result().into()]);
    let remark = b.insert(remark.build().expect("it has no result"));
    remark.set_attribute("message", StringAttribute::new(context, STEP));
}

/// How far a script has come.
struct Progress {
    payload: MlirOperation,
    step: Option<Position>,
    /// The step since which the payload has been invalid.
    spoiler: Option<Position>,
}

// SAFETY: the payload is used only by a diagnostic handler, on the thread that runs the script.
unsafe impl Send for Progress {}

/// What the verifier finds wrong.
///
/// # Safety
/// `payload` must be live.
unsafe fn verify(payload: MlirOperation) -> Result<(), Vec<Message>> {
    // SAFETY: the caller vouches for the operation.
    let (is_valid, messages) = unsafe {
        let op = Op::from_raw(payload);
        op.with_context(|context| Message::capture(context, || mlirOperationVerify(payload)))
    };
    if is_valid { Ok(()) } else { Err(messages) }
}

/// # Safety
/// `script` must be that of a live [`Schedule`] of the same context. `payload` must be a valid module,
/// and no handle into it may be used afterwards.
pub(crate) unsafe fn apply(
    context: &Context,
    payload: Op<'_>,
    script: MlirOperation,
) -> Result<(), PassError> {
    let progress = Arc::new(Mutex::new(Progress {
        payload: payload.0,
        step: None,
        spoiler: None,
    }));
    let shared = Arc::clone(&progress);
    // SAFETY: the caller vouches for both modules, which outlive the handler. The options are ours.
    let (succeeded, messages) = Message::capture(context, || unsafe {
        let handler = context.attach_diagnostic_handler(move |diagnostic| {
            // While a step is being looked into, these are the verifier's words on the payload.
            let Ok(mut progress) = shared.try_lock() else {
                return true;
            };
            let is_remark = matches!(diagnostic.severity(), DiagnosticSeverity::Remark);
            let mut text = String::new();
            _ = fmt::write(&mut text, format_args!("{diagnostic}"));
            if !is_remark || !text.starts_with(STEP) {
                return false;
            }
            let last = std::mem::replace(&mut progress.step, diagnostic.location().position());
            if last.is_none() || mlirOperationVerify(progress.payload) {
                progress.spoiler = None;
            } else if progress.spoiler.is_none() {
                progress.spoiler = last;
            }
            true
        });
        let entry = entry_point(Op::from_raw(script)).expect("a schedule has an entry point");
        let options = mlirTransformOptionsCreate();
        // These find the use of a handle that has been consumed.
        mlirTransformOptionsEnableExpensiveChecks(options, true);
        mlirTransformOptionsEnforceSingleTopLevelTransformOp(options, false);
        let outcome = mlirTransformApplyNamedSequence(payload.0, entry.0, script, options);
        mlirTransformOptionsDestroy(options);
        context.detach_diagnostic_handler(handler);
        outcome.value != 0
    });
    let mut progress = progress.lock().unwrap_or_else(PoisonError::into_inner);
    if progress.spoiler.is_some()
        // SAFETY: a script cannot erase its root.
        && let Err(faults) = unsafe { verify(payload.0) }
    {
        let fault = "this step leaves invalid IR";
        return Err(ScheduleError::new(progress.spoiler.take(), fault, faults).into());
    }
    if succeeded {
        return Ok(());
    }
    let step = progress.step.take();
    Err(ScheduleError { step, messages }.into())
}

/// Applies a script that is part of a pass. A failure is that of the payload.
///
/// # Safety
/// As for [`apply`].
pub(crate) unsafe fn apply_text(
    context: &Context,
    payload: Op<'_>,
    text: &str,
) -> Result<(), PassError> {
    let script = Module::parse(context, "", text).map_err(crate::Failure::Mlir)?;
    let schedule = Schedule::new(script)?;
    // SAFETY: the caller vouches for the payload.
    let Err(error) = (unsafe { apply(context, payload, schedule.to_raw()) }) else {
        return Ok(());
    };
    let mut messages = error.downcast::<ScheduleError>()?.messages;
    for message in &mut messages {
        message
            .position
            .take_if(|position| position.file.is_empty());
    }
    Err(crate::Failure::Mlir(messages).into())
}
