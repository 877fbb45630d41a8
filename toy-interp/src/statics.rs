//! Which expressions are static. That follows from how they are written, and from the arguments of the call.

use toy_ast::Span;
use toy_ast::checked::{ExprId, ExprKind, Function, Linkage, Program, Slice, Type};
use toy_ast::misuse::Cause;
use toy_ast::operation::Operation;

use crate::rules;

/// Why a value is not static, and the place to show for it.
pub(crate) type Obstacle = (Cause, Span);

/// Which variables of one call are static.
pub(crate) struct Statics<'a> {
    program: &'a Program,
    function: &'a Function,
    obstacles: Vec<Option<Obstacle>>,
}

impl<'a> Statics<'a> {
    /// At the start of a call, given what keeps each argument from being static.
    pub(crate) fn new(
        program: &'a Program,
        function: &'a Function,
        arguments: impl IntoIterator<Item = Option<Obstacle>>,
    ) -> Self {
        let obstacles = function
            .slots
            .iter()
            .map(|slot| Some((Cause::FromC, slot.span)));
        let mut statics = Self {
            program,
            function,
            obstacles: obstacles.collect(),
        };
        if function.linkage == Linkage::Private {
            for (slot, obstacle) in arguments.into_iter().enumerate() {
                statics.set(slot, obstacle);
            }
        }
        statics
    }

    /// At the start of a call that this function makes.
    pub(crate) fn call(&self, callee: &'a Function, arguments: &[ExprId]) -> Self {
        let obstacles = arguments.iter().map(|&id| self.obstacle(id));
        Self::new(self.program, callee, obstacles)
    }

    pub(crate) fn declare(&mut self, slot: usize, value: ExprId) {
        let variable = &self.function.slots[slot];
        let obstacle = match variable.ty {
            Type::Any => self.obstacle(value),
            Type::Shape(_) | Type::Struct(_) => Some((Cause::NotScalar, variable.span)),
        };
        self.set(slot, obstacle);
    }

    pub(crate) fn declare_counter(&mut self, slot: usize) {
        self.obstacles[slot] = Some((Cause::Counter, self.function.slots[slot].span));
    }

    fn set(&mut self, slot: usize, obstacle: Option<Obstacle>) {
        self.obstacles[slot] = match self.function.slots[slot].assigned_at {
            Some(span) => Some((Cause::Assigned, span)),
            None => obstacle,
        };
    }

    pub(crate) fn is_static_variable(&self, slot: usize) -> bool {
        self.obstacles[slot].is_none()
    }

    pub(crate) fn is_static(&self, id: ExprId) -> bool {
        self.obstacle(id).is_none()
    }

    /// Whether a slice is clipped, as in NumPy. Any other has a run-time start.
    pub(crate) fn has_static_bounds(&self, slice: &Slice) -> bool {
        let mut bounds = slice.start.into_iter().chain(slice.stop);
        bounds.all(|id| self.is_static(id))
    }

    /// The first thing that keeps an expression from being static.
    pub(crate) fn obstacle(&self, id: ExprId) -> Option<Obstacle> {
        self.terms(id).find_map(|term| self.term_obstacle(term))
    }

    /// The variables that decide whether an expression is static, and if so, its value.
    pub(crate) fn deciding_variables(&self, id: ExprId) -> Vec<usize> {
        let terms = match self.terms(id).find(|&id| self.term_obstacle(id).is_some()) {
            Some(term) => vec![term],
            None => self.terms(id).collect(),
        };
        let mut slots = Vec::new();
        for term in terms {
            if let ExprKind::Variable(slot) = self.program[term].kind
                && self.function.slots[slot].assigned_at.is_none()
            {
                slots.push(slot);
            }
        }
        slots
    }

    /// What an expression combines by element-wise operations, from left to right.
    fn terms(&self, id: ExprId) -> impl Iterator<Item = ExprId> {
        let mut next = Some(id);
        let mut pending = Vec::new();
        std::iter::from_fn(move || {
            let mut id = next.take().or_else(|| pending.pop())?;
            while let ExprKind::Operation(operation, operands) = &self.program[id].kind
                && rules::is_elementwise(operation)
            {
                pending.extend(operands[1..].iter().rev());
                id = operands[0];
            }
            Some(id)
        })
    }

    fn term_obstacle(&self, term: ExprId) -> Option<Obstacle> {
        let expr = &self.program[term];
        let cause = match &expr.kind {
            ExprKind::Variable(slot) => return self.obstacles[*slot],
            ExprKind::Constant(tensor) if tensor.shape.is_empty() => return None,
            ExprKind::Operation(Operation::Size, _) => return None,
            ExprKind::Constant(_) | ExprKind::Struct(_) => Cause::NotScalar,
            ExprKind::Field(..) => Cause::Field,
            ExprKind::Call(..) | ExprKind::Grad(..) => Cause::Call,
            ExprKind::Index(..) | ExprKind::Operation(..) => Cause::Computed,
        };
        Some((cause, expr.span))
    }
}
