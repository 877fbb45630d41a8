//! Running a list of passes with MLIR's pass manager.

use crate::{Message, Module, Pass, PassError, PrintOptions, Rules, glue};
use melior::{pass::PassManager, utility};
use mlir_sys::*;
use std::{
    cell::Cell,
    fmt,
    str::FromStr,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// The Rust passes. The lock also guards MLIR's global table of passes.
static REGISTRY: Mutex<Vec<&Pass>> = Mutex::new(Vec::new());

pub(crate) fn registry() -> MutexGuard<'static, Vec<&'static Pass>> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

// A pass is made from its name alone, and can only say that it failed. Passes run on the caller's
// thread, so these carry the rest between `Pipeline::run` and the pass.
thread_local! {
    pub(crate) static RULES: Cell<Option<MlirOperation>> = const { Cell::new(None) };
    pub(crate) static ERROR: Cell<Option<PassError>> = const { Cell::new(None) };
}

/// Why a pipeline stopped.
#[derive(Debug)]
pub enum Failure {
    /// The pipeline's text is wrong.
    Syntax(String),
    /// A Rust pass returned this error. If the pass panicked, it is a [`Panic`](crate::Panic).
    Pass(PassError),
    /// One of MLIR's passes or verifiers reported these.
    Mlir(Vec<Message>),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax(text) => f.write_str(text),
            Self::Pass(error) => error.fmt(f),
            Self::Mlir(messages) => messages.iter().try_for_each(|m| writeln!(f, "{}", m.text)),
        }
    }
}

impl std::error::Error for Failure {}

/// What the pass manager does besides running passes. It prints to standard error.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Instruments {
    /// Verify the module after each pass.
    pub verify: bool,
    /// Print the module before each pass.
    pub print_before: bool,
    /// Print the module after each pass.
    pub print_after: bool,
    /// Print how long each pass took.
    pub timing: bool,
    /// How the module is printed.
    pub print: PrintOptions,
}

/// A list of passes, each as it is written in `builtin.module(cse,toy-to-affine{fuse})`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pipeline(Vec<String>);

impl Pipeline {
    /// Appends a pass.
    pub fn add(&mut self, pass: impl Into<String>) {
        self.0.push(pass.into());
    }

    /// The passes, in order.
    pub fn passes(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Runs the passes. `rules` are for those whose action is [`Rules`](crate::Action::Rules).
    ///
    /// The module must be valid. After a failure it may not be, and is good only for printing.
    /// The passes run on this thread, so the context's multi-threading is turned off.
    pub fn run(
        &self,
        module: &mut Module<'_>,
        rules: Option<&Rules<'_>>,
        instruments: Instruments,
    ) -> Result<(), Failure> {
        if rules.is_some_and(|rules| rules.0.context != module.context) {
            return Err(Failure::Pass("the rules are of another context".into()));
        }
        module.context.enable_multi_threading(false);
        let manager = self.manager(module.context)?;
        manager.enable_verifier(instruments.verify);
        let Instruments {
            print_before: before,
            print_after: after,
            ..
        } = instruments;
        // SAFETY: the manager and the flags are live; the flags are copied.
        unsafe {
            if before || after {
                let flags = instruments.print.flags(module);
                let (raw, path) = (manager.to_raw(), glue::string_ref(""));
                mlirPassManagerEnableIRPrinting(
                    raw,
                    before,
                    after,
                    false,
                    false,
                    false,
                    flags.to_raw(),
                    path,
                );
            }
            if instruments.timing {
                mlirPassManagerEnableTiming(manager.to_raw());
            }
        }

        // A pass may itself be running this pipeline, on another module.
        let outer_rules = RULES.replace(rules.map(|rules| rules.0.to_raw()));
        let (result, messages) =
            Message::capture(module.context, || manager.run(&mut module.inner));
        RULES.set(outer_rules);
        let error = ERROR.take();
        result.map_err(|_| match error.map(|error| error.downcast::<Failure>()) {
            Some(Ok(failure)) => *failure,
            Some(Err(error)) => Failure::Pass(error),
            None => Failure::Mlir(messages),
        })
    }

    fn manager<'c>(&self, context: &'c melior::Context) -> Result<PassManager<'c>, Failure> {
        let registry = registry();
        // Some of MLIR's passes look at which dialects are loaded before any pass has run.
        let is_named = |pass: &&&Pass| self.passes().any(|text| text.contains(pass.name));
        for dialect in registry
            .iter()
            .filter(is_named)
            .flat_map(|pass| pass.dialects)
        {
            context.get_or_load_dialect(dialect);
        }
        crate::context::register_usual_passes();
        self.parse(context).or_else(|_| {
            utility::register_all_passes();
            self.parse(context)
        })
    }

    fn parse<'c>(&self, context: &'c melior::Context) -> Result<PassManager<'c>, Failure> {
        let manager = PassManager::new(context);
        let (text, mut parsed) = (self.to_string(), false);
        // SAFETY: the manager and the text outlive the call.
        let complaint = glue::collect(|sink, complaint| unsafe {
            let passes = manager.as_operation_pass_manager().to_raw();
            parsed =
                mlirParsePassPipeline(passes, glue::string_ref(&text), sink, complaint).value != 0;
        });
        if parsed {
            return Ok(manager);
        }
        let first_line = complaint.lines().next().unwrap_or_default();
        Err(Failure::Syntax(
            first_line
                .rsplit("error: ")
                .next()
                .unwrap_or_default()
                .to_owned(),
        ))
    }
}

impl<S: Into<String>> FromIterator<S> for Pipeline {
    fn from_iter<I: IntoIterator<Item = S>>(passes: I) -> Self {
        Self(passes.into_iter().map(Into::into).collect())
    }
}

impl<S: Into<String>> Extend<S> for Pipeline {
    fn extend<I: IntoIterator<Item = S>>(&mut self, passes: I) {
        self.0.extend(passes.into_iter().map(Into::into));
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "builtin.module({})", self.0.join(","))
    }
}

impl FromStr for Pipeline {
    type Err = String;

    /// Splits the list at its outermost commas. MLIR parses the rest when the pipeline runs.
    fn from_str(text: &str) -> Result<Self, String> {
        const MOST_DEPTH: i32 = 256;
        let list = (text.trim().strip_prefix("builtin.module"))
            .and_then(|rest| rest.trim_start().strip_prefix('(')?.strip_suffix(')'))
            .ok_or("a pipeline has the form `builtin.module(pass,pass,...)`")?;
        let (mut depth, mut deepest) = (0, 0);
        let passes = list.split(|c| {
            depth += i32::from(matches!(c, '(' | '{')) - i32::from(matches!(c, ')' | '}'));
            deepest = deepest.max(depth);
            c == ',' && depth == 0
        });
        let pipeline = passes
            .map(str::trim)
            .filter(|pass| !pass.is_empty())
            .collect();
        if depth != 0 || deepest > MOST_DEPTH {
            return Err("the pipeline's brackets do not match, or nest too deep".into());
        }
        Ok(pipeline)
    }
}
