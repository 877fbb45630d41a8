//! The dataflow of a program on tensors: a node for each operation, and an edge for each operand.
//!
//! In the toy dialect that is every operation. Beyond it, scalars, payloads and `tensor.empty`
//! would bury the tensors, and are left out.

use super::origins::{Origin, Origins};
use melior::ir::TypeLike;
use serde::Serialize;
use std::collections::HashMap;
use toy_dialect::{Function, OpView, extensions::Extension};
use toy_mlir::{AttributeExt, Block, Ir, Op, Type, TypeExt, Value};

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

/// The nodes of every toy function, and of every other that has tensors, in the order of the IR.
pub(super) fn nodes(ir: Ir<'_>, origins: &mut Origins<'_>) -> Vec<Node> {
    let mut graph = Graph {
        origins,
        function: "",
        nodes: Vec::new(),
        sources: HashMap::new(),
    };
    for op in ir.module().body().ops() {
        let name = op.attribute("sym_name").and_then(AttributeExt::as_str);
        let Some((name, body)) = name.zip(op.blocks().next()) else {
            continue;
        };
        let is_toy = Function::of(op).is_some();
        if !is_toy && !has_tensors(op) {
            continue;
        }
        graph.function = name;
        for (index, argument) in body.arguments().enumerate() {
            if is_toy || is_tensor(argument) {
                graph.add(op, format!("%arg{index}"), Kind::Input, [], [argument]);
            }
        }
        if is_toy {
            graph.block(body);
        } else {
            op.blocks().for_each(|block| graph.tensors(block));
        }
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
            let (label, kind) = match OpView::of(op) {
                Some(OpView::For(count)) => {
                    self.regions(op, "for", format!("for: {count} rounds"));
                    continue;
                }
                Some(OpView::Extension(_)) if op.blocks().next().is_some() => {
                    self.regions(op, name, format!("{name}: end"));
                    continue;
                }
                Some(OpView::Extension(Extension::Grad(callee))) => {
                    (format!("grad @{callee}"), Kind::Call)
                }
                Some(OpView::Extension(Extension::Compare(test, ..))) => {
                    (format!("{name} {}", test.name()), Kind::Compute)
                }
                Some(OpView::Extension(Extension::Builtin)) => {
                    let callee = op.attribute("callee").and_then(AttributeExt::as_str);
                    (
                        format!("{name} {}", callee.unwrap_or_default()),
                        Kind::Compute,
                    )
                }
                Some(OpView::Yield) => continue,
                Some(OpView::Return) if op.operands().len() == 0 => continue,
                Some(OpView::Call(callee)) => (format!("call @{callee}"), Kind::Call),
                Some(OpView::Reduce(_, _, Some(axis))) => {
                    (format!("{name}, axis {axis}"), Kind::Compute)
                }
                Some(OpView::StructAccess(_, index)) => (format!("{name} {index}"), Kind::Compute),
                _ if op.results().len() == 0 => (name.to_owned(), Kind::Output),
                _ if op.operands().len() == 0 => (name.to_owned(), Kind::Input),
                _ => (name.to_owned(), Kind::Compute),
            };
            self.add(op, label, kind, op.operands(), op.results());
        }
    }

    /// Each region of a loop or a branch is drawn once: from the values that it carries to a node that stands
    /// for its end. A condition or a count leads to that node too.
    fn regions(&mut self, op: Op<'c>, name: &str, end: String) {
        let carried = if name == "if" { 0 } else { op.results().len() };
        let operands = Vec::from_iter(op.operands());
        let (deciding, inputs) = operands.split_at(operands.len() - carried);
        let mut ending = deciding.to_vec();
        for block in op.blocks() {
            let mut arguments = block.arguments();
            if arguments.len() > carried {
                self.add(
                    op,
                    format!("{name}: index"),
                    Kind::Input,
                    [],
                    arguments.next(),
                );
            }
            for (&first, argument) in inputs.iter().zip(arguments) {
                self.add(
                    op,
                    format!("{name}: carried"),
                    Kind::Call,
                    [first],
                    [argument],
                );
            }
            self.block(block);
            ending.extend(block.terminator().into_iter().flat_map(Op::operands));
        }
        self.add(op, end, Kind::Call, ending, op.results());
    }

    /// A block of upstream's dialects.
    fn tensors(&mut self, block: Block<'c>) {
        for op in block.ops() {
            let gives_tensors = op.results().any(is_tensor);
            if op.dialect() == "scf" && op.blocks().next().is_some() {
                self.control_flow(op);
            } else if op.dialect() == "scf" || op.name() == "tensor.empty" {
                continue;
            } else if gives_tensors || op.operands().any(is_tensor) {
                let kind = match op.name() {
                    "func.call" => Kind::Call,
                    _ if !gives_tensors => Kind::Output,
                    _ if self.has_no_source(op) => Kind::Input,
                    _ => Kind::Compute,
                };
                let results = op.results().filter(|&value| is_tensor(value));
                self.add(op, label(op), kind, op.operands(), results);
            }
        }
    }

    fn has_no_source(&self, op: Op<'c>) -> bool {
        op.operands()
            .all(|value| !self.sources.contains_key(&value))
    }

    /// Each region is drawn once, from the tensors that it is given to a node for what it yields.
    fn control_flow(&mut self, op: Op<'c>) {
        let name = op.name().trim_start_matches("scf.");
        let tensors = |values: &mut dyn Iterator<Item = Value<'c>>| -> Vec<_> {
            values.filter(|&value| is_tensor(value)).collect()
        };
        let mut given = tensors(&mut op.operands());
        let mut yielded = Vec::new();
        for block in op.blocks() {
            for (index, argument) in tensors(&mut block.arguments()).into_iter().enumerate() {
                let label = format!("{name}: carried");
                self.add(op, label, Kind::Call, given.get(index).copied(), [argument]);
            }
            self.tensors(block);
            // The second region of a `while` takes what the first hands on.
            given = tensors(&mut block.terminator().into_iter().flat_map(Op::operands));
            yielded.extend(&given);
        }
        let results = tensors(&mut op.results());
        if !results.is_empty() {
            self.add(op, format!("{name}: end"), Kind::Call, yielded, results);
        }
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

fn is_tensor(value: Value<'_>) -> bool {
    value.ty().is_tensor()
}

/// Whether a `func.func` computes on tensors.
fn has_tensors(op: Op<'_>) -> bool {
    let makes_tensor = |op: &Op<'_>| op.results().any(is_tensor);
    op.name() == "func.func" && op.descendants().iter().any(makes_tensor)
}

/// An operation's name without its dialect. A `linalg.generic` is known by its payload.
fn label(op: Op<'_>) -> String {
    const MOST_OF_PAYLOAD: usize = 2;
    fn short(op: Op<'_>) -> &str {
        op.name()
            .split_once('.')
            .map_or(op.name(), |(_, name)| name)
    }
    match op.name() {
        "func.call" => {
            let callee = op.attribute("callee").map(|callee| callee.to_string());
            format!("call {}", callee.unwrap_or_default())
        }
        "linalg.generic" | "linalg.map" | "linalg.reduce" => {
            let payload = op.blocks().flat_map(Block::ops).map(short);
            let mut payload: Vec<_> = payload
                .filter(|&name| name != "yield" && name != "constant")
                .collect();
            if payload.is_empty() {
                return short(op).to_owned();
            }
            if payload.len() > MOST_OF_PAYLOAD {
                payload.truncate(MOST_OF_PAYLOAD);
                payload.push("…");
            }
            format!("{}: {}", short(op), payload.join(", "))
        }
        _ => short(op).to_owned(),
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
