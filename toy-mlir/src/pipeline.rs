//! Running a list of passes with MLIR's pass manager.

use crate::{Message, Module, Pass, PassError, PrintOptions, Rules, glue, running, tool};
use melior::pass::PassManager;
use mlir_sys::*;
use std::{
    fmt,
    io::{self, Write},
    str::FromStr,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// The Rust passes. The lock also guards MLIR's global table of passes.
static REGISTRY: Mutex<Vec<&Pass>> = Mutex::new(Vec::new());

pub(crate) fn registry() -> MutexGuard<'static, Vec<&'static Pass>> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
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
    /// Print how many operations each pass found and left.
    pub statistics: bool,
    /// Have the passes [say](crate::Ir::remark) what they decide.
    pub remarks: bool,
    /// How the module is printed.
    pub print: PrintOptions,
    /// Also do what the flags that were given to [`tool::parse_flags`] ask.
    pub flags: bool,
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
    /// The passes run one at a time, so the context's multi-threading is turned off.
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
        let statistics = tool::Statistics::default();
        // SAFETY: the manager and the flags are live; the flags are copied. The manager runs only here.
        unsafe {
            if instruments.statistics {
                statistics.observe(&manager);
            }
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

        if instruments.flags && !tool::apply_flags(&manager) {
            return Err(Failure::Syntax(
                "MLIR's flags do not go together".to_owned(),
            ));
        }

        let (context, rules) = (module.context, rules.map(|rules| rules.0.to_raw()));
        let schedule = module.schedule.as_ref().map(|schedule| schedule.to_raw());
        let ((result, error), messages) = Message::capture(context, || {
            running::during(context, rules, schedule, instruments.remarks, || {
                manager.run(&mut module.inner)
            })
        });
        _ = io::stderr().write_all(statistics.to_string().as_bytes());
        match error.map(|error| error.downcast::<Failure>()) {
            Some(Ok(failure)) => Err(*failure),
            Some(Err(error)) => Err(Failure::Pass(error)),
            None => result.map_err(|_| Failure::Mlir(messages)),
        }
    }

    /// The same passes, with each one that cannot run on a module nested in `any(...)`. There it runs on
    /// every operation that it can, such as each `func.func`.
    #[must_use]
    pub fn nested(&self, context: &melior::Context) -> Self {
        let fits_a_module = |pass: &str| {
            // With no inner module, MLIR checks the pipeline and runs nothing.
            let name = pass.split('{').next().unwrap_or_default();
            let trial = Self::from_iter([format!("builtin.module({name})")]);
            trial
                .run(&mut Module::new(context), None, Instruments::default())
                .is_ok()
        };
        let nest = |pass: &str| {
            if pass.contains('(') || fits_a_module(pass) {
                pass.to_owned()
            } else {
                format!("any({pass})")
            }
        };
        self.passes().map(nest).collect()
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
        match self.parse(context) {
            Err(_) if crate::context::register_all_passes() => self.parse(context),
            outcome => outcome,
        }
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
        Err(Failure::Syntax(match first_line.rsplit("error: ").next() {
            // LLVM prints its own words on a value that is not of an option's type.
            None | Some("") => "a pass's option has a value that it does not take".to_owned(),
            Some(words) => words.to_owned(),
        }))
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
