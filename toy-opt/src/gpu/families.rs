//! Sorts the buffers of a whole module into families, such that two which may share memory are of the same one.
//!
//! Views, choices, loops, calls and globals join families. A family *escapes* if its memory may be reached in a way
//! that the IR does not show, as through a pointer. No copy on a device could then be kept up to date.
//!
//! A C function is taken to use a buffer that it is given only until it returns.

use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::{
    arith,
    func::{self, Func},
    gpu, memref, scf, symbol_name,
};
use toy_mlir::{Op, TypeExt, Value};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Member<'c> {
    Buffer(Value<'c>),
    Global(&'c str),
    /// All the buffers of one type that pass into, round or out of an operation's regions.
    Port(Op<'c>, usize),
    /// What the module does not see.
    Outside,
}

/// A name for one of the families.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Family<'c>(Member<'c>);

/// The families of a module.
#[derive(Default)]
pub struct Families<'c> {
    /// Leads from each member towards the one that names its family.
    parents: FxHashMap<Member<'c>, Member<'c>>,
    /// How long that way is at most.
    depths: FxHashMap<Member<'c>, usize>,
    /// A task may use a buffer at any time.
    has_tasks: bool,
}

fn is_buffer(value: &Value<'_>) -> bool {
    memref::is_buffer(value.ty())
}

impl<'c> Families<'c> {
    /// `ops` are all those of `module`.
    pub fn new(module: Op<'c>, ops: &[Op<'c>]) -> Self {
        let mut defined = Func::all(module);
        defined.retain(|function| function.body().is_some());
        let functions = defined
            .into_iter()
            .map(|function| (function.name(), function))
            .collect();
        let addressed = ops.iter().filter_map(|&op| func::as_address(op)).collect();
        let mut families = Self::default();
        for &op in ops {
            families.has_tasks |= op.dialect() == "async";
            families.add_blocks(op, &addressed);
            families.add(op, &functions, &addressed);
        }
        families
    }

    /// The family of a buffer.
    pub fn of(&self, buffer: Value<'c>) -> Family<'c> {
        Family(self.head(Member::Buffer(buffer)))
    }

    /// Whether that family escapes.
    pub fn escapes(&self, buffer: Value<'c>) -> bool {
        self.has_tasks || self.of(buffer).0 == self.head(Member::Outside)
    }

    fn head(&self, mut member: Member<'c>) -> Member<'c> {
        while let Some(&parent) = self.parents.get(&member) {
            member = parent;
        }
        member
    }

    fn join(&mut self, one: Member<'c>, other: Member<'c>) {
        let mut heads = [one, other].map(|member| self.head(member));
        let depth = |head: &Member<'c>| self.depths.get(head).copied().unwrap_or(0);
        heads.sort_by_key(depth);
        let [lower, higher] = heads;
        if lower != higher {
            let deepest = depth(&higher).max(depth(&lower) + 1);
            self.parents.insert(lower, higher);
            self.depths.insert(higher, deepest);
        }
    }

    fn join_all(
        &mut self,
        values: impl Iterator<Item = Value<'c>>,
        to: impl Fn(Value<'c>) -> Member<'c>,
    ) {
        for buffer in values.filter(is_buffer) {
            self.join(Member::Buffer(buffer), to(buffer));
        }
    }

    fn add_blocks(&mut self, op: Op<'c>, addressed: &FxHashSet<&str>) {
        let function = Func::of(op);
        for block in op.blocks() {
            match function {
                Some(function) if function.body() == Some(block) => {
                    if addressed.contains(function.name()) {
                        self.join_all(block.arguments(), |_| Member::Outside);
                    }
                }
                _ if function.is_some() || scf::only_passes_on(op) => {
                    self.join_all(block.arguments(), port(op))
                }
                _ => self.join_all(block.arguments(), |_| Member::Outside),
            }
        }
    }

    fn add(
        &mut self,
        op: Op<'c>,
        functions: &FxHashMap<&str, Func<'c>>,
        addressed: &FxHashSet<&str>,
    ) {
        let all = op.operands().chain(op.results());
        let parent = op.parent().expect("the operation is in a module");
        let is_in_entry_block =
            || Func::of(parent).is_some_and(|function| function.body() == Some(op.block()));
        if let Some(name) = memref::as_get_global(op) {
            self.join(Member::Buffer(op.result()), Member::Global(name));
        } else if memref::is_public_variable(op) {
            self.join(
                Member::Global(symbol_name(op).unwrap_or_default()),
                Member::Outside,
            );
        } else if let Some(source) = op
            .results()
            .next()
            .and_then(memref::viewed)
            .filter(|_| !memref::shifts_address(op))
        {
            self.join(Member::Buffer(op.result()), Member::Buffer(source));
        } else if arith::as_select(op).is_some() {
            self.join_all(op.operands(), |_| Member::Buffer(op.result()));
        } else if let Some(name) = func::as_call(op) {
            match functions.get(name) {
                Some(callee) => {
                    for (argument, parameter) in op.operands().zip(callee.0.body().arguments()) {
                        self.join_all([argument].into_iter(), |_| Member::Buffer(parameter));
                    }
                    self.join_all(op.results(), port(callee.0));
                }
                // What C returns may be one of the arguments.
                None if op.results().any(|result| is_buffer(&result)) => {
                    self.join_all(all, |_| Member::Outside)
                }
                None => {}
            }
        } else if func::is_return(op)
            && !addressed.contains(symbol_name(parent).unwrap_or_default())
        {
            self.join_all(all, port(parent));
        } else if scf::only_passes_on(op) {
            let is_terminator = op.blocks().next().is_none();
            self.join_all(all, port(if is_terminator { parent } else { op }));
        } else if !(memref::is_alloc(op)
            || memref::is_alloca(op) && is_in_entry_block()
            || memref::is_dealloc(op)
            || memref::is_query(op)
            || gpu::Call::of(op).is_some())
        {
            let is_kept = |&value: &Value<'c>| {
                is_buffer(&value)
                    && (value.definition() == Some(op) || !memref::only_accesses(op, value))
            };
            self.join_all(all.filter(is_kept), |_| Member::Outside);
        }
    }
}

fn port<'c>(op: Op<'c>) -> impl Fn(Value<'c>) -> Member<'c> {
    move |buffer| Member::Port(op, buffer.ty().key())
}
