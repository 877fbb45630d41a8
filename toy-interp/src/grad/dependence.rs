//! Finds where the result of a `grad`'s function depends on its variable through a barrier: a C function,
//! a `while`, or a `for` with a run-time count or an early exit.
//!
//! It follows the flow of data along every path. Conditions, indices and whatever has the derivative 0
//! pass nothing on. A value goes through a loop if the loop assigns or returns it.

use std::collections::HashMap;

use toy_ast::checked::{Branch, ExprId, ExprKind, Function, Linkage, Place, Program};
use toy_ast::checked::{Stmt, StmtKind, Subscript};
use toy_ast::operation::{Operation, ReduceOp, UnaryOp};
use toy_ast::{Diagnostic, Span, misuse};

use super::flow::{Barrier, Dependence, Flow};
use crate::statics::Statics;
use crate::with_stack;

type Checked<T = Flow> = Result<T, Diagnostic>;

/// Checks every `grad` that these functions reach.
pub(crate) fn check(program: &Program, entries: &[usize]) -> Checked<()> {
    let mut analysis = Analysis {
        program,
        results: HashMap::new(),
    };
    for &entry in entries {
        let function = &program.functions[entry];
        analysis.body(function, &[], Statics::new(program, function, []))?;
    }
    Ok(())
}

struct Analysis<'a> {
    program: &'a Program,
    /// The result of each function, for each way that its arguments flow and are static.
    results: HashMap<(usize, Vec<Flow>, Vec<bool>), Flow>,
}

/// The variables that are assigned somewhere, as fields by slot. It is `None` where no path leads.
type State = Option<Flow>;

fn merge(state: &mut State, other: State) {
    *state = match (state.take(), other) {
        (Some(a), Some(b)) => Some(a.join(&b)),
        (a, b) => a.or(b),
    };
}

/// One call.
struct Frame<'a> {
    function: &'a Function,
    statics: Statics<'a>,
    /// The variables that are never assigned, by slot.
    fixed: Vec<Flow>,
    state: State,
    /// The outermost barrier that the statement is in.
    barrier: Option<Barrier>,
    /// The states at the `break`s and the `continue`s of the innermost loop.
    breaks: State,
    continues: State,
    /// What the innermost barrier may overwrite: whether that survives is the loop's doing.
    overwritten: Flow,
    /// The state at the top of each loop so far. An inner loop goes on from there when it is met again.
    tops: HashMap<*const Stmt, Flow>,
    result: Flow,
}

impl Frame<'_> {
    fn variable(&self, slot: usize) -> Flow {
        match (self.function.slots[slot].assigned_at, &self.state) {
            (Some(_), Some(state)) => state.field(slot),
            (None, _) | (_, None) => self.fixed[slot].clone(),
        }
    }

    fn declare(&mut self, slot: usize, flow: Flow) {
        match (self.function.slots[slot].assigned_at, &mut self.state) {
            (Some(_), Some(state)) => state.set(&[slot], flow),
            (None, _) | (_, None) => self.fixed[slot] = flow,
        }
    }

    fn assign(&mut self, place: &Place, flow: Flow) {
        let mut variable = self.variable(place.slot);
        if let Some(barrier) = self.barrier {
            let path = [&[place.slot], &place.fields[..]].concat();
            let old = place
                .fields
                .iter()
                .fold(variable.clone(), |flow, &at| flow.field(at));
            let known = path
                .iter()
                .fold(self.overwritten.clone(), |flow, &at| flow.field(at));
            self.overwritten
                .set(&path, known.join(&old.through(barrier)));
        }
        variable.set(&place.fields, self.leaving_loops(flow));
        self.declare(place.slot, variable);
    }

    fn leaving_loops(&self, flow: Flow) -> Flow {
        match self.barrier {
            Some(barrier) => flow.through(barrier),
            None => flow,
        }
    }
}

impl<'a> Analysis<'a> {
    fn body(
        &mut self,
        function: &'a Function,
        arguments: &[Flow],
        statics: Statics<'a>,
    ) -> Checked {
        let mut frame = Frame {
            function,
            statics,
            fixed: vec![Flow::CONSTANT; function.slots.len()],
            state: Some(Flow::CONSTANT),
            barrier: None,
            breaks: None,
            continues: None,
            overwritten: Flow::CONSTANT,
            tops: HashMap::new(),
            result: Flow::CONSTANT,
        };
        for (slot, argument) in arguments.iter().enumerate() {
            frame.declare(slot, argument.clone());
        }
        self.block(&function.body, &mut frame)?;
        Ok(frame.result)
    }

    fn block(&mut self, body: &[Stmt], frame: &mut Frame<'a>) -> Checked<()> {
        with_stack(|| body.iter().try_for_each(|stmt| self.statement(stmt, frame)))
    }

    fn statement(&mut self, stmt: &Stmt, frame: &mut Frame<'a>) -> Checked<()> {
        match &stmt.kind {
            &StmtKind::Declare { slot, value } => {
                let flow = self.expr(value, frame)?;
                frame.declare(slot, flow);
                frame.statics.declare(slot, value);
            }
            StmtKind::Assign { place, value } => {
                let flow = self.expr(*value, frame)?;
                frame.assign(place, flow);
            }
            StmtKind::Update {
                place,
                subscripts,
                value,
                ..
            } => {
                self.subscripts(subscripts, frame)?;
                let variable = frame.variable(place.slot);
                let old = place
                    .fields
                    .iter()
                    .fold(variable, |flow, &at| flow.field(at));
                let flow = self.expr(*value, frame)?.join(&old);
                frame.assign(place, flow);
            }
            StmtKind::Expr(id) => drop(self.expr(*id, frame)?),
            StmtKind::Return(value) => {
                if let Some(value) = *value {
                    let flow = self.expr(value, frame)?;
                    frame.result = frame.result.join(&frame.leaving_loops(flow));
                }
                frame.state = None;
            }
            StmtKind::If {
                branches,
                otherwise,
            } => {
                let before = frame.state.clone();
                let mut after = None;
                for Branch { condition, body } in branches {
                    self.expr(*condition, frame)?;
                    self.block(body, frame)?;
                    merge(
                        &mut after,
                        std::mem::replace(&mut frame.state, before.clone()),
                    );
                }
                self.block(otherwise, frame)?;
                merge(&mut frame.state, after);
            }
            StmtKind::While(Branch { condition, body }) => {
                self.expr(*condition, frame)?;
                self.repeat(stmt, body, false, frame)?;
            }
            StmtKind::For {
                slot,
                start,
                stop,
                step,
                body,
            } => {
                let mut is_differentiable = !exits_early(body, true);
                for id in [*start, Some(*stop), *step].into_iter().flatten() {
                    self.expr(id, frame)?;
                    is_differentiable &= frame.statics.is_static(id);
                }
                frame.statics.declare_counter(*slot);
                self.repeat(stmt, body, is_differentiable, frame)?;
            }
            StmtKind::Break => merge(&mut frame.breaks, frame.state.take()),
            StmtKind::Continue => merge(&mut frame.continues, frame.state.take()),
        }
        Ok(())
    }

    /// Goes through a loop's body until that changes nothing at its top.
    fn repeat(
        &mut self,
        stmt: &Stmt,
        body: &[Stmt],
        is_differentiable: bool,
        frame: &mut Frame<'a>,
    ) -> Checked<()> {
        let outer = (frame.barrier, frame.breaks.take(), frame.continues.take());
        let mut outer_overwritten = None;
        if !is_differentiable {
            frame.barrier.get_or_insert(Barrier::Loop(stmt.span));
            outer_overwritten = Some(std::mem::replace(&mut frame.overwritten, Flow::CONSTANT));
        }
        merge(&mut frame.state, frame.tops.remove(&(stmt as _)));
        loop {
            let top = frame.state.clone();
            if let StmtKind::For { slot, .. } = stmt.kind {
                frame.declare(slot, Flow::CONSTANT);
            }
            self.block(body, frame)?;
            merge(&mut frame.state, frame.continues.take());
            merge(&mut frame.state, top.clone());
            if frame.state == top {
                break;
            }
        }
        if let Some(top) = &frame.state {
            frame.tops.insert(stmt, top.clone());
        }
        merge(&mut frame.state, frame.breaks.take());
        if let Some(earlier) = outer_overwritten {
            frame.state = frame
                .state
                .take()
                .map(|state| state.join(&frame.overwritten));
            frame.overwritten = frame.overwritten.join(&earlier);
        }
        (frame.barrier, frame.breaks, frame.continues) = outer;
        Ok(())
    }

    fn expr(&mut self, id: ExprId, frame: &Frame<'a>) -> Checked {
        let expr = &self.program[id];
        with_stack(|| match &expr.kind {
            ExprKind::Constant(_) => Ok(Flow::CONSTANT),
            ExprKind::Struct(ids) => {
                let fields = self.exprs(ids, frame)?.into_iter().enumerate();
                Ok(Flow::of_fields(fields, Dependence::Constant))
            }
            ExprKind::Variable(slot) => Ok(frame.variable(*slot)),
            ExprKind::Field(base, index) => Ok(self.expr(*base, frame)?.field(*index)),
            ExprKind::Call(function, ids) => {
                let arguments = self.exprs(ids, frame)?;
                self.call(*function, ids, arguments, expr.span, frame)
            }
            ExprKind::Grad(function, ids) => self.grad(*function, ids, expr.span, frame),
            ExprKind::Index(base, subscripts) => {
                self.subscripts(subscripts, frame)?;
                self.expr(*base, frame)
            }
            ExprKind::Operation(operation, ids) => {
                let operands = self.exprs(ids, frame)?;
                Ok(join(differentiable(operation, &operands)))
            }
        })
    }

    fn exprs(&mut self, ids: &[ExprId], frame: &Frame<'a>) -> Checked<Vec<Flow>> {
        ids.iter().map(|&id| self.expr(id, frame)).collect()
    }

    /// Subscripts pass nothing on, but there may be a `grad` in them.
    fn subscripts(&mut self, subscripts: &[Subscript], frame: &Frame<'a>) -> Checked<()> {
        for subscript in subscripts {
            let parts = match subscript {
                Subscript::At(id) => [Some(*id), None, None],
                Subscript::Slice(slice) => [slice.start, slice.stop, slice.step],
            };
            for id in parts.into_iter().flatten() {
                self.expr(id, frame)?;
            }
        }
        Ok(())
    }

    fn call(
        &mut self,
        function: usize,
        ids: &[ExprId],
        arguments: Vec<Flow>,
        span: Span,
        frame: &Frame<'a>,
    ) -> Checked {
        let callee = &self.program.functions[function];
        if callee.linkage == Linkage::Extern {
            return Ok(join(&arguments).through(Barrier::Extern(span, function)));
        }
        let statics = frame.statics.call(callee, ids);
        let are_static = (0..ids.len()).map(|slot| statics.is_static_variable(slot));
        let key = (function, arguments, are_static.collect());
        if let Some(result) = self.results.get(&key) {
            return Ok(result.clone());
        }
        let result = self.body(callee, &key.1, statics)?;
        self.results.insert(key, result.clone());
        Ok(result)
    }

    /// Checks a `grad`. To an outer one, its value depends on whatever its function's result does.
    fn grad(&mut self, function: usize, ids: &[ExprId], span: Span, frame: &Frame<'a>) -> Checked {
        let arguments = self.exprs(ids, frame)?;
        let mut own = vec![Flow::CONSTANT; ids.len()];
        own[0] = Flow::Whole(Dependence::Differentiable);
        let (error, place) = match self.call(function, ids, own, span, frame)? {
            Flow::Whole(Dependence::Through(Barrier::Loop(place))) => {
                (misuse::grad_of_loop(), place)
            }
            Flow::Whole(Dependence::Through(Barrier::Extern(place, callee))) => (
                misuse::grad_of_extern(&self.program.functions[callee].name),
                place,
            ),
            Flow::Whole(Dependence::Constant) => return Ok(Flow::CONSTANT),
            Flow::Whole(Dependence::Differentiable) | Flow::Fields(..) => {
                return self.call(function, ids, arguments, span, frame);
            }
        };
        let error = error.into_diagnostic(place, &[], &[]);
        Err(error.with_label(span, "for this gradient"))
    }
}

fn join(flows: &[Flow]) -> Flow {
    flows
        .iter()
        .fold(Flow::CONSTANT, |all, flow| all.join(flow))
}

/// The operands by which an operation's derivative need not be 0.
fn differentiable<'a>(operation: &Operation, operands: &'a [Flow]) -> &'a [Flow] {
    match operation {
        Operation::Unary(UnaryOp::Floor)
        | Operation::Compare(_)
        | Operation::Reduce(ReduceOp::Argmax | ReduceOp::Argmin, _)
        | Operation::Range
        | Operation::Size
        | Operation::Random
        | Operation::Print { .. }
        | Operation::Load { .. }
        | Operation::Save { .. } => &[],
        Operation::Where => &operands[1..],
        Operation::Transpose
        | Operation::Reduce(..)
        | Operation::Mean(_)
        | Operation::Reshape
        | Operation::Fill => &operands[..1],
        Operation::Concatenate => &operands[..operands.len() - 1],
        Operation::Unary(_) | Operation::Binary(_) | Operation::Matmul | Operation::Stack => {
            operands
        }
    }
}

/// Whether a block has a `return`, or if it is the loop's `own`, a `break`.
fn exits_early(body: &[Stmt], own: bool) -> bool {
    body.iter().any(|stmt| match &stmt.kind {
        StmtKind::Return(_) => true,
        StmtKind::Break => own,
        StmtKind::If {
            branches,
            otherwise,
        } => exits_early(otherwise, own) || branches.iter().any(|b| exits_early(&b.body, own)),
        StmtKind::While(Branch { body, .. }) | StmtKind::For { body, .. } => {
            exits_early(body, false)
        }
        StmtKind::Declare { .. }
        | StmtKind::Assign { .. }
        | StmtKind::Update { .. }
        | StmtKind::Expr(_)
        | StmtKind::Continue => false,
    })
}
