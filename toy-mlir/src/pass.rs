//! Passes written in Rust, which MLIR's pass manager runs by name like any other.

use crate::{Failure, Ir, Panic, Pattern, glue, pattern, pdl, pipeline};
use melior::ContextRef;
use mlir_sys::{MlirOperation, MlirStringRef, mlirOperationGetContext};
use std::{error::Error, ffi::c_void, ptr};

/// Why a pass failed. The caller of [`Pipeline::run`](crate::Pipeline::run) can downcast it.
pub type PassError = Box<dyn Error>;

/// A pass over a whole module.
pub struct Pass {
    /// Its name in a pipeline.
    pub name: &'static str,
    /// One sentence on what it does.
    pub summary: &'static str,
    /// The name and meaning of each option that it takes.
    pub options: &'static [(&'static str, &'static str)],
    /// The dialects whose operations it builds.
    pub dialects: &'static [&'static str],
    /// What it does.
    pub action: Action,
}

/// The work of a [`Pass`].
#[non_exhaustive]
pub enum Action {
    /// Call a function.
    Edit(fn(Ir<'_>, &PassOptions<'_>) -> Result<(), PassError>),
    /// Apply these patterns until none matches, and erase what becomes dead.
    Patterns(&'static [Pattern]),
    /// The same, with the [`Rules`](crate::Rules) that the pipeline was given.
    Rules,
}

/// The options of one pass in a pipeline, as in `name{flag size=4}`.
pub struct PassOptions<'a>(Vec<(&'a str, &'a str)>);

impl PassOptions<'_> {
    fn value(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(key, _)| *key == name)
            .map(|&(_, value)| value)
    }

    /// Whether a flag is on.
    pub fn flag(&self, name: &str) -> bool {
        self.value(name)
            .is_some_and(|value| !matches!(value, "false" | "0"))
    }

    /// The value of an option that must be one of `choices`; the first if it is not given.
    pub fn choice(&self, name: &str, choices: &[usize]) -> Result<usize, PassError> {
        let Some(value) = self.value(name) else {
            return Ok(choices[0]);
        };
        let chosen = value.parse().ok().filter(|number| choices.contains(number));
        chosen.ok_or_else(|| Failure::Syntax(format!("`{name}` must be one of {choices:?}")).into())
    }
}

impl Pass {
    /// Makes the pass known by name, to the pipelines that run from now on.
    ///
    /// Panics if another Rust pass has the name. MLIR ends the process if one of its own has.
    pub fn register(&'static self) {
        let (name, summary) = (glue::string_ref(self.name), glue::string_ref(self.summary));
        let mut registry = pipeline::registry();
        if let Some(&known) = registry.iter().find(|known| known.name == self.name) {
            assert!(ptr::eq(known, self), "two passes are named {}", self.name);
            return;
        }
        registry.push(self);
        // SAFETY: the pass and its strings are static, and `run` expects this very pointer.
        unsafe { glue::toyRegisterPass(name, summary, ptr::from_ref(self).cast(), run) }
    }

    fn parse_options<'a>(&self, text: &'a str) -> Result<PassOptions<'a>, PassError> {
        let pairs = text
            .split_whitespace()
            .map(|word| word.split_once('=').unwrap_or((word, "")));
        let options = PassOptions(pairs.collect());
        match options
            .0
            .iter()
            .find(|(key, _)| self.options.iter().all(|known| known.0 != *key))
        {
            Some((key, _)) => {
                Err(Failure::Syntax(format!("{} has no option `{key}`", self.name)).into())
            }
            None => Ok(options),
        }
    }

    /// # Safety
    /// `module` must be a live module that nothing else touches meanwhile.
    unsafe fn run(&self, module: MlirOperation, options: &str) -> Result<(), PassError> {
        let options = self.parse_options(options)?;
        // SAFETY: the caller vouches for the module, whose context outlives it. The running
        // pipeline borrows the rules.
        unsafe {
            let context = ContextRef::from_raw(mlirOperationGetContext(module));
            Ir::session(context.to_ref(), module, |ir| match self.action {
                Action::Edit(edit) => edit(ir, &options),
                Action::Patterns(patterns) => pattern::apply(ir, patterns),
                Action::Rules => pipeline::RULES
                    .get()
                    .map_or(Ok(()), |rules| pdl::apply(ir, rules)),
            })
        }
    }
}

unsafe extern "C" fn run(
    pass: *const c_void,
    module: MlirOperation,
    options: MlirStringRef,
) -> bool {
    // SAFETY: `register` passed a static `Pass`, and the options last for this call.
    let (pass, options) = unsafe { (&*pass.cast::<Pass>(), glue::bytes(options)) };
    // SAFETY: the pass manager lends us the module.
    let run = || unsafe { pass.run(module, &String::from_utf8_lossy(options)) };
    Panic::catch(format_args!("the pass `{}`", pass.name), run)
        .unwrap_or_else(|panic| Err(panic.into()))
        .map_err(|error| pipeline::ERROR.set(Some(error)))
        .is_ok()
}
