//! Passes written in Rust, which MLIR's pass manager runs by name like any other.

mod options;

pub use options::PassOptions;

use crate::{Conversion, Ir, Op, Pattern, glue, greedy, pattern, pdl, pipeline, running, schedule};
use mlir_sys::{MlirOperation, MlirStringRef};
use std::{error::Error, ffi::c_void, ptr};

/// Why a pass failed. The caller of [`Pipeline::run`](crate::Pipeline::run) can downcast it.
pub type PassError = Box<dyn Error>;

/// A pass. It runs on a whole module or, if its [`Action`] can be nested, on each function as in
/// `func.func(my-pass)`.
pub struct Pass {
    /// Its name in a pipeline.
    pub name: &'static str,
    /// One sentence on what it does.
    pub summary: &'static str,
    /// The name and meaning of each option that it takes.
    pub options: &'static [(&'static str, &'static str)],
    /// The dialects whose operations it builds. They are loaded before the pipeline starts.
    pub dialects: &'static [&'static str],
    /// What it does.
    pub action: Action,
}

/// The work of a [`Pass`].
#[non_exhaustive]
pub enum Action {
    /// Call a function, on a module.
    Edit(fn(Ir<'_>, &PassOptions<'_>) -> Result<(), PassError>),
    /// Apply these patterns until none matches, and erase what becomes dead. It can be nested.
    Patterns(&'static [Pattern]),
    /// The same, with the [`Rules`](crate::Rules) that the pipeline was given.
    Rules,
    /// Call a function that works on any [root](Ir::root), so that the pass can be nested.
    EditAnywhere(fn(Ir<'_>, &PassOptions<'_>) -> Result<(), PassError>),
    /// Do what `canonicalize` does, but only to this dialect, and move no constant. It can be nested.
    Canonicalize(&'static str),
    /// Call a function, on a module, and then carry out the conversion that it describes.
    Convert(fn(Ir<'_>, &PassOptions<'_>) -> Result<Conversion, PassError>),
    /// Do the work of these passes in turn, on a module, each with the options of this one.
    Passes(&'static [&'static Pass]),
    /// The same, but only if some operation of the module is of this kind.
    #[doc(hidden)]
    PassesFor(fn(Op<'_>) -> bool, &'static [&'static Pass]),
    /// Apply the transform script that the module was given, if any.
    #[doc(hidden)]
    Schedule,
    /// Apply this transform script, on a module.
    #[doc(hidden)]
    Script(&'static str),
}

impl Action {
    fn can_nest(&self) -> bool {
        match self {
            Self::Patterns(_) | Self::Rules | Self::EditAnywhere(_) | Self::Canonicalize(_) => true,
            Self::Edit(_)
            | Self::Convert(_)
            | Self::Passes(_)
            | Self::Schedule
            | Self::PassesFor(..)
            | Self::Script(_) => false,
        }
    }

    /// # Safety
    /// `root` must be one that a pass manager has lent, and no handle into it may be used afterwards.
    unsafe fn run(&self, root: Op<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
        // SAFETY: the caller vouches for the root. Each driver has a session to itself, and the
        // running pipeline borrows the rules.
        root.with_context(|context| unsafe {
            let session = |edit: &dyn Fn(Ir<'_>) -> _| Ir::session(context, root.0, edit);
            match *self {
                Self::Edit(edit) | Self::EditAnywhere(edit) => session(&|ir| edit(ir, options)),
                Self::Patterns(patterns) => session(&|ir| pattern::apply(ir, patterns)),
                Self::Rules => match running::rules(root) {
                    Some(rules) => session(&|ir| pdl::apply(ir, rules)),
                    None => Ok(()),
                },
                Self::Canonicalize(dialect) => {
                    session(&|ir| greedy::canonicalize(ir.root(), dialect))
                }
                Self::Convert(describe) => {
                    let conversion = Ir::session(context, root.0, |ir| describe(ir, options))?;
                    session(&|ir| conversion.apply(ir))
                }
                Self::Schedule => match running::take_schedule(root) {
                    Some(script) => schedule::apply(context, root, script),
                    None => Ok(()),
                },
                Self::Script(text) => schedule::apply_text(context, root, text),
                Self::PassesFor(is_wanted, _)
                    if !Ir::session(context, root.0, |ir| {
                        ir.root().descendants().into_iter().any(is_wanted)
                    }) =>
                {
                    Ok(())
                }
                Self::Passes(passes) | Self::PassesFor(_, passes) => passes
                    .iter()
                    .take_while(|_| !running::has_failed(root))
                    .try_for_each(|pass| pass.action.run(root, options)),
            }
        })
    }
}

impl Pass {
    /// Makes the pass known by name, to the pipelines that run from now on.
    ///
    /// Panics if another Rust pass has the name. MLIR ends the process if one of its own has.
    pub fn register(&'static self) {
        let mut registry = pipeline::registry();
        if let Some(&known) = registry.iter().find(|known| known.name == self.name) {
            assert!(ptr::eq(known, self), "two passes are named {}", self.name);
            return;
        }
        registry.push(self);
        let hooks = glue::PassHooks {
            pass: ptr::from_ref(self).cast(),
            name: glue::string_ref(self.name),
            summary: glue::string_ref(self.summary),
            can_nest: self.action.can_nest(),
            run,
        };
        // SAFETY: the pass and its strings are static, and `run` expects this very pointer.
        unsafe { glue::toyRegisterPass(hooks) }
    }
}

unsafe extern "C" fn run(pass: *const c_void, root: MlirOperation, options: MlirStringRef) -> bool {
    // SAFETY: `register` passed a static `Pass`. The pass manager lends us the rest for this call.
    let (pass, root, options) = unsafe {
        (
            &*pass.cast::<Pass>(),
            Op::from_raw(root),
            glue::bytes(options),
        )
    };
    let outcome = running::attempt(root, format_args!("the pass `{}`", pass.name), || {
        let text = String::from_utf8_lossy(options);
        let options = PassOptions::parse(pass, &text)?;
        // A transform script can run a pass that its pipeline does not name.
        for dialect in pass.dialects {
            root.with_context(|context| _ = context.get_or_load_dialect(dialect));
        }
        // SAFETY: as above.
        let outcome = unsafe { pass.action.run(root, &options) };
        options.finish()?;
        outcome
    });
    outcome.is_some() && !running::has_failed(root)
}
