//! Declarative rewrite rules, in MLIR's PDL dialect: gathering and checking them.

mod absent;
mod native;
mod run;

pub(crate) use run::apply;

use crate::{AttributeExt, Builder, Module, Op};
use melior::Context;

/// A checked module of `pdl.pattern` operations.
///
/// The rules can call two native functions, which are there for Toy's constants of `f64`:
///
/// ```text
/// Constraint CanReshape(elements: Attr, type: Type);
/// Rewrite Reshape(elements: Attr, type: Type) -> Attr;
/// ```
///
/// The pass fails if a rule builds an invalid operation, or erases one that is still needed.
pub struct Rules<'c>(pub(crate) Module<'c>);

impl<'c> Rules<'c> {
    /// Gathers the patterns of several modules, of which there may be none. Refuses those that name
    /// an unknown operation or native function.
    pub fn new(context: &'c Context, modules: Vec<Module<'c>>) -> Result<Self, String> {
        let mut all = Module::new(context);
        for mut module in modules {
            if module.context() != context {
                return Err("a module is of another context".to_owned());
            }
            module.edit(|source| all.edit(|ir| gather(source.module(), ir.builder())))?;
        }
        // PDL's verifier can say more, now that the operations which the rules build are loaded.
        all.verify().map_err(|messages| {
            let texts: Vec<_> = messages.into_iter().map(|message| message.text).collect();
            texts.join("; ")
        })?;
        Ok(Self(all))
    }

    /// The names of the operations that the rules may build.
    pub fn built_operations(&mut self) -> Vec<String> {
        self.0.edit(|ir| {
            let mut ops = ir.module().descendants();
            ops.retain(|op| {
                op.parent()
                    .is_some_and(|parent| parent.name() == "pdl.rewrite")
            });
            ops.into_iter()
                .filter_map(named_operation)
                .map(str::to_owned)
                .collect()
        })
    }
}

fn gather<'c>(source: Op<'c>, b: Builder<'c>) -> Result<(), String> {
    for pattern in source.body().ops() {
        if pattern.name() != "pdl.pattern" {
            return Err(format!("`{}` is not a `pdl.pattern`", pattern.name()));
        }
        for op in pattern.descendants() {
            load_named_operation(b.context(), op)?;
            native::check(op)?;
        }
        let copy = b.copy(pattern);
        // Names need not be unique across files.
        copy.remove_attribute("sym_name");
        absent::guard(b, copy);
    }
    Ok(())
}

/// The operation that `op` matches or builds, if it names one.
fn named_operation(op: Op<'_>) -> Option<&str> {
    op.attribute("opName")?.as_str()
}

/// Loads that operation's dialect.
fn load_named_operation(context: &Context, op: Op<'_>) -> Result<(), String> {
    if let Some(name) = named_operation(op) {
        context.get_or_load_dialect(name.split('.').next().unwrap_or_default());
        if !context.is_registered_operation(name) {
            return Err(format!("there is no operation `{name}`"));
        }
    }
    Ok(())
}
