//! The dataflow of the toy dialect: a node for each operation, and an edge for each operand.

use super::origins::{Origin, Origins};
use serde::Serialize;
use std::collections::HashMap;
use toy_dialect::{Function, ToyOp};
use toy_mlir::{Block, Ir, Op, Type, TypeExt, Value};

/// An operation, or an argument of a block. It comes after all of its inputs.
#[derive(Serialize)]
pub(super) struct Node {
    function: String,
    label: String,
    kind: Kind,
    origin: Origin,
    /// The node that gives each operand, and the operand's shape.
    inputs: Vec<(usize, String)>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Input,
    Compute,
    Call,
    Output,
}

/// The nodes of every toy function, in the order of the IR.
pub(super) fn nodes(ir: Ir<'_>, origins: &mut Origins<'_>) -> Vec<Node> {
    let mut graph = Graph {
        origins,
        function: "",
        nodes: Vec::new(),
        sources: HashMap::new(),
    };
    for function in ir.module().body().ops().filter_map(Function::of) {
        let Some(body) = function.body() else {
            continue;
        };
        graph.function = function.name();
        for (index, argument) in body.arguments().enumerate() {
            let label = format!("%arg{index}");
            graph.add(function.op(), label, Kind::Input, [], [argument]);
        }
        graph.block(body);
    }
    graph.nodes
}

struct Graph<'a, 's, 'c> {
    origins: &'a mut Origins<'s>,
    function: &'c str,
    nodes: Vec<Node>,
    sources: HashMap<Value<'c>, usize>,
}

impl<'c> Graph<'_, '_, 'c> {
    fn block(&mut self, block: Block<'c>) {
        for op in block.ops() {
            let name = op.name().trim_start_matches("toy.");
            let (label, kind) = match ToyOp::of(op) {
                Some(ToyOp::For(count)) => {
                    self.for_loop(op, count);
                    continue;
                }
                Some(ToyOp::Yield) => continue,
                Some(ToyOp::Return) if op.operands().len() == 0 => continue,
                Some(ToyOp::Call(callee)) => (format!("call @{callee}"), Kind::Call),
                Some(ToyOp::Reduce(_, _, Some(axis))) => {
                    (format!("{name}, axis {axis}"), Kind::Compute)
                }
                Some(ToyOp::StructAccess(_, index)) => (format!("{name} {index}"), Kind::Compute),
                _ if op.results().len() == 0 => (name.to_owned(), Kind::Output),
                _ if op.operands().len() == 0 => (name.to_owned(), Kind::Input),
                _ => (name.to_owned(), Kind::Compute),
            };
            self.add(op, label, kind, op.operands(), op.results());
        }
    }

    /// One round is drawn: from the values that the loop carries to a node that stands for its end.
    fn for_loop(&mut self, op: Op<'c>, count: usize) {
        let body = op.body();
        let mut arguments = body.arguments();
        self.add(op, "for: index".into(), Kind::Input, [], arguments.next());
        for (first, argument) in op.operands().zip(arguments) {
            self.add(op, "for: carried".into(), Kind::Call, [first], [argument]);
        }
        self.block(body);
        let yielded = body.terminator().into_iter().flat_map(Op::operands);
        let label = format!("for: {count} rounds");
        self.add(op, label, Kind::Call, yielded, op.results());
    }

    fn add(
        &mut self,
        op: Op<'c>,
        label: String,
        kind: Kind,
        inputs: impl IntoIterator<Item = Value<'c>>,
        outputs: impl IntoIterator<Item = Value<'c>>,
    ) {
        let inputs = (inputs.into_iter())
            .filter_map(|value| Some((*self.sources.get(&value)?, shape(value.ty()))))
            .collect();
        let index = self.nodes.len();
        self.sources
            .extend(outputs.into_iter().map(|value| (value, index)));
        self.nodes.push(Node {
            function: self.function.to_owned(),
            label,
            kind,
            origin: self.origins.of_op(op),
            inputs,
        });
    }
}

fn shape(ty: Type<'_>) -> String {
    match ty.shape() {
        Some(sizes) if sizes.is_empty() => "scalar".into(),
        Some(sizes) => (sizes.iter().map(usize::to_string).collect::<Vec<_>>()).join("×"),
        None if ty.element() != ty => "?".into(),
        None if toy_dialect::types::is_struct(ty) => "struct".into(),
        None => ty.to_string(),
    }
}
