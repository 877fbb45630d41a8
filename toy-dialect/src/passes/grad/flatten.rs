//! Copies a function into the form that is differentiated, in which every value is a tensor.
//!
//! - A struct becomes its tensors, its *leaves*, since some may need a derivative and others not.
//! - A small callee is inlined.
//! - What is the same in each round of a loop moves out, so that it is neither saved nor differentiated there.

use super::regions::{self, Control};
use super::{errors, functions, functions::Functions};
use crate::{Function, OpView, build, shapes, types, verify::types_of, with_stack};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use toy_ast::Diagnostic;
use toy_mlir::{Attribute, AttributeExt, Block, Builder, Ir, Location, Op, Type, Value};

/// The most operations, with those of its own callees, in a function that is inlined. Only across the
/// boundary of a larger one is a value saved that could have been computed again.
const LARGEST_INLINED: usize = 500;

/// Takes a value apart.
pub(super) fn leaves<'c>(b: Builder<'c>, value: Value<'c>) -> Vec<Value<'c>> {
    if !types::is_struct(value.ty()) {
        return vec![value];
    }
    let fields = 0..types::fields(value.ty()).count();
    fields
        .flat_map(|index| leaves(b, build::struct_access(b, value, index)))
        .collect()
}

/// Puts a value of this type together.
pub(super) fn assemble<'c>(
    b: Builder<'c>,
    ty: Type<'c>,
    leaves: &mut impl Iterator<Item = Value<'c>>,
) -> Value<'c> {
    if !types::is_struct(ty) {
        return leaves.next().expect("there is a value for each leaf");
    }
    let fields: Vec<_> = types::fields(ty)
        .map(|field| assemble(b, field, leaves))
        .collect();
    build::struct_make(b, &fields, ty)
}

fn leaf_types<'c>(of: Vec<Type<'c>>) -> Vec<Type<'c>> {
    let leaves = |ty| {
        if types::is_struct(ty) {
            leaf_types(types::fields(ty).collect())
        } else {
            vec![ty]
        }
    };
    of.into_iter().flat_map(leaves).collect()
}

/// What a value has become.
#[derive(Clone)]
enum Tree<'c> {
    Leaf(Value<'c>),
    Struct(Rc<[Tree<'c>]>),
}

impl<'c> Tree<'c> {
    fn new(ty: Type<'c>, leaves: &mut impl Iterator<Item = Value<'c>>) -> Self {
        if types::is_struct(ty) {
            return Self::Struct(
                types::fields(ty)
                    .map(|field| Self::new(field, leaves))
                    .collect(),
            );
        }
        Self::Leaf(leaves.next().expect("there is a value for each leaf"))
    }

    fn constant(b: Builder<'c>, constant: Attribute<'c>) -> Self {
        match constant.as_elements() {
            Some(elements) => Self::Leaf(build::constant(b, elements)),
            None => {
                let fields = constant.as_array().unwrap_or_default();
                Self::Struct(
                    fields
                        .into_iter()
                        .map(|field| Self::constant(b, field))
                        .collect(),
                )
            }
        }
    }

    fn field(&self, index: usize) -> Self {
        match self {
            Self::Struct(fields) => fields[index].clone(),
            Self::Leaf(_) => unreachable!("only a struct has fields"),
        }
    }

    fn gather(&self, leaves: &mut Vec<Value<'c>>) {
        match self {
            Self::Leaf(value) => leaves.push(*value),
            Self::Struct(fields) => fields.iter().for_each(|field| field.gather(leaves)),
        }
    }
}

pub(super) fn function<'c>(
    functions: &mut Functions<'c>,
    function: Function<'c>,
) -> Result<Function<'c>, Diagnostic> {
    let flat = functions.declare(function, "flat", &leaf_types(function.signature().0));
    let body = flat.op().body();
    let b = functions.ir.before(regions::end(body));
    let mut flattener = Flattener {
        functions,
        trees: FxHashMap::default(),
        call: None,
    };
    let results = flattener.block(b, function.op().body(), body.arguments().collect())?;
    functions.set_results(flat, &results);
    Ok(flat)
}

struct Flattener<'a, 'c> {
    functions: &'a mut Functions<'c>,
    trees: FxHashMap<Value<'c>, Tree<'c>>,
    /// The call that is being inlined.
    call: Option<Location<'c>>,
}

impl<'c> Flattener<'_, 'c> {
    /// Copies all of a block but its terminator, and returns the leaves of that one's operands.
    fn block(
        &mut self,
        b: Builder<'c>,
        block: Block<'c>,
        arguments: Vec<Value<'c>>,
    ) -> Result<Vec<Value<'c>>, Diagnostic> {
        self.define(block.arguments(), arguments);
        for op in block.ops() {
            let location = self.call.map_or(op.location(), |call| {
                Location::call_site(op.location(), call)
            });
            with_stack(|| self.operation(b.at(location), op))?;
        }
        Ok(self.leaves(regions::end(block).operands()))
    }

    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "the others take and give only tensors"
    )]
    fn operation(&mut self, b: Builder<'c>, op: Op<'c>) -> Result<(), Diagnostic> {
        let view = errors::require_inferred(op)?;
        let tree = match view {
            OpView::StructConstant(fields) => Tree::constant(b, fields),
            OpView::StructMake => Tree::Struct(
                op.operands()
                    .map(|field| self.trees[&field].clone())
                    .collect(),
            ),
            OpView::StructAccess(input, index) => self.trees[&input].field(index),
            OpView::Cast(value) | OpView::Assign(_, value) => self.trees[&value].clone(),
            OpView::Yield | OpView::Return => return Ok(()),
            _ => {
                let operands = self.leaves(op.operands());
                let results = match (view, Control::of(op)) {
                    (_, Some(control)) => self.control(b, op, control, operands)?,
                    (OpView::Call(_), None) => self.call(b, op, operands)?,
                    (_, None) => copy(b, op, operands),
                };
                self.define(op.results(), results);
                return Ok(());
            }
        };
        self.trees.insert(op.result(), tree);
        Ok(())
    }

    fn call(
        &mut self,
        b: Builder<'c>,
        op: Op<'c>,
        arguments: Vec<Value<'c>>,
    ) -> Result<Vec<Value<'c>>, Diagnostic> {
        let callee = self.functions.callee(op)?;
        if let Some(body) = callee.body()
            && self.functions.size(callee) <= LARGEST_INLINED
        {
            let outer = self.call.replace(b.location());
            let results = self.block(b, body, arguments);
            self.call = outer;
            return results;
        }
        let flat = self.functions.flat(callee)?;
        Ok(functions::call(b, flat, &arguments).results().collect())
    }

    fn control(
        &mut self,
        b: Builder<'c>,
        op: Op<'c>,
        control: Control<'c>,
        operands: Vec<Value<'c>>,
    ) -> Result<Vec<Value<'c>>, Diagnostic> {
        let control = match control {
            Control::For(0) => return Ok(operands),
            Control::For(_) | Control::While => control,
            Control::Repeat(_) => Control::Repeat(operands[0]),
            Control::If(_) => Control::If(operands[0]),
        };
        let types = leaf_types(types_of(op.results()));
        let new = control.build(b, &operands[control.own_operands()..], &types);
        for (from, to) in op.blocks().zip(new.blocks()) {
            let yielded = self.block(b.end_of(to), from, to.arguments().collect())?;
            build::yield_values(b.end_of(to), &yielded);
        }
        let ir = self.functions.ir;
        let (pruned, results) = regions::prune(ir, new);
        if let Control::For(_) = control {
            hoist_invariants(ir, pruned);
        }
        Ok(results)
    }

    fn leaves(&self, values: impl Iterator<Item = Value<'c>>) -> Vec<Value<'c>> {
        let mut leaves = Vec::new();
        values.for_each(|value| self.trees[&value].gather(&mut leaves));
        leaves
    }

    fn define(&mut self, values: impl Iterator<Item = Value<'c>>, leaves: Vec<Value<'c>>) {
        let mut leaves = leaves.into_iter();
        for value in values {
            self.trees.insert(value, Tree::new(value.ty(), &mut leaves));
        }
    }
}

fn copy<'c>(b: Builder<'c>, op: Op<'c>, operands: Vec<Value<'c>>) -> Vec<Value<'c>> {
    let copy = b.copy(op);
    copy.set_location(b.location());
    for (index, operand) in operands.into_iter().enumerate() {
        copy.set_operand(index, operand);
    }
    copy.results().collect()
}

/// From a branch, only what rearranges elements is moved: the branch may be there to avoid a NaN.
fn hoist_invariants<'c>(ir: Ir<'c>, for_loop: Op<'c>) {
    use crate::extensions::Extension::{Index, Permute};
    use OpView::{Constant, Extension, Reshape, Transpose};
    for op in for_loop.descendants() {
        let may_move = if op.parent() == Some(for_loop) {
            // An operation whose shape follows from its operands has no effect.
            matches!(shapes::result_type(op), Ok(Some(_)))
        } else {
            matches!(
                OpView::of(op),
                Some(Constant(_) | Reshape(_) | Transpose(_) | Extension(Permute(_) | Index(_)))
            )
        };
        if may_move
            && op
                .operands()
                .all(|operand| !operand.block().owner().is_within(for_loop))
        {
            ir.before(for_loop).take(op);
        }
    }
}
