//! The model of statements. It takes every branch, and stops a loop after any of its rounds.

use super::operations::{binary, broadcast, trip_count};
use super::values::{Variable, find, find_mut, merge};
use super::{Grid, Model, Scope, Value, count};
use crate::syntax::{Declared, Expr, Statement, Subscript};

const MOST_ROUNDS: usize = 12;

/// How the statements of a function have left it or its loops so far.
#[derive(Default)]
pub(super) struct Exits {
    pub(super) returned: Option<Value>,
    /// The scope at each `break` and `continue` of this round.
    jumps: Vec<Scope>,
    /// Whether this is in a loop that `grad` cannot go through.
    is_in_barrier: bool,
}

impl Model<'_> {
    /// Runs statements, perhaps in a loop that `grad` cannot go through.
    pub(crate) fn run(
        &self,
        statements: &[Statement],
        scope: &mut Scope,
        is_in_barrier: bool,
    ) -> Option<()> {
        let mut exits = Exits {
            is_in_barrier,
            ..Exits::default()
        };
        self.block(statements, scope, &mut exits)
    }

    pub(super) fn block(
        &self,
        statements: &[Statement],
        scope: &mut Scope,
        exits: &mut Exits,
    ) -> Option<()> {
        let mut statements = statements.iter();
        statements.try_for_each(|statement| self.statement(statement, scope, exits))
    }

    fn statement(&self, statement: &Statement, scope: &mut Scope, exits: &mut Exits) -> Option<()> {
        match statement {
            // A declared shape is a check on `load`, not a reshape.
            Statement::Var(_, Declared::Shape(_), Expr::Input(_)) | Statement::Mistake(_) => {
                return None;
            }
            Statement::Var(name, declared, value) => {
                scope.push(self.variable(name, declared, value, scope)?);
            }
            Statement::Reload(name, shape, value) => {
                let variable = self.variable(name, &Declared::Any, value, scope)?;
                variable.value.map(&Grid::exact)?;
                (!shape.is_empty() && variable.value.shape()? == shape).then_some(())?;
                scope.push(variable);
            }
            Statement::Assign {
                path,
                subscripts,
                operator,
                value,
            } => {
                let old = find(scope, path)?;
                let new = self.assigned(old, subscripts, *operator, value, scope)?;
                let is_barred = exits.is_in_barrier && (old.is_active() || new.is_active());
                (new.is_shaped_like(old) && !is_barred).then_some(())?;
                *find_mut(scope, path)? = new;
            }
            Statement::If(branches, otherwise) => {
                let before = scope.clone();
                self.block(otherwise, scope, exits)?;
                scope.truncate(before.len());
                for (condition, body) in branches {
                    self.condition(condition, &before)?;
                    let mut inner = before.clone();
                    self.block(body, &mut inner, exits)?;
                    merge(scope, &inner)?;
                }
            }
            Statement::For(..) | Statement::While { .. } => self.repeat(statement, scope, exits)?,
            Statement::Break | Statement::Continue => exits.jumps.push(scope.clone()),
            Statement::Return(None) => {}
            Statement::Return(Some(value)) => self.give(value, scope, exits)?,
            Statement::Print(items) => items.iter().try_for_each(|item| self.show(item, scope))?,
            Statement::Save(_, value) => self.show(value, scope)?,
            Statement::Call(name, arguments) => drop(self.call(name, arguments, scope, false)?),
        }
        Some(())
    }

    /// What a variable or field holds after an assignment.
    fn assigned(
        &self,
        old: &Value,
        subscripts: &[Subscript],
        operator: Option<&str>,
        value: &Expr,
        scope: &Scope,
    ) -> Option<Value> {
        if subscripts.is_empty() && operator.is_none() {
            return self.value(value, scope);
        }
        let Value::Tensor(shape, old) = old.clone() else {
            return None;
        };
        let (given, new) = self.tensor(value, scope)?;
        if subscripts.is_empty() {
            let (shape, grid) = binary((shape, old), operator?, (given, new))?;
            return Some(Value::Tensor(shape, grid));
        }
        let selected = self.select(&shape, subscripts, scope)?;
        (broadcast(&selected.shape, &given)? == selected.shape).then_some(())?;
        let changed = match operator {
            None => new,
            Some(operator @ ("+" | "-")) => {
                let times = Grid::whole(1.0, selected.repeats as f64);
                old.binary(operator, new.binary("*", times)?)?
            }
            Some(operator) => old.binary(operator, new)?,
        };
        Some(Value::Tensor(shape, old.or(changed)?))
    }

    fn show(&self, item: &Expr, scope: &Scope) -> Option<()> {
        match item {
            Expr::Text(_) => Some(()),
            Expr::Named(_, digits) => (1..=17)
                .contains(&self.number(digits, scope)?)
                .then_some(()),
            _ => self.tensor(item, scope)?.1.exact().map(drop),
        }
    }

    fn condition(&self, condition: &Expr, scope: &Scope) -> Option<()> {
        let (shape, grid) = self.tensor(condition, scope)?;
        (count(&shape) == 1 && grid.is_exact()).then_some(())
    }

    pub(super) fn give(&self, result: &Expr, scope: &Scope, exits: &mut Exits) -> Option<()> {
        let value = self.value(result, scope)?;
        (!(exits.is_in_barrier && value.is_active())).then_some(())?;
        exits.returned = Some(value.or(exits.returned.as_ref().unwrap_or(&value))?);
        Some(())
    }

    /// A loop's counter, the most rounds that it makes, and whether that number is static.
    pub(crate) fn head(&self, head: &Statement, scope: &Scope) -> Option<(Variable, usize, bool)> {
        let (counter, range) = match head {
            Statement::For(counter, range, _) => (counter, range),
            Statement::While { counter, limit, .. } => {
                let counter = Variable::counter(counter, Grid::whole(0.0, *limit as f64));
                return Some((counter, *limit, false));
            }
            _ => return None,
        };
        let whole = |expr| {
            let grid = self.scalar(expr, scope)?;
            let is_good = grid.is_whole_within(-1e6, 1e6);
            is_good.then_some([grid.low as i64, grid.high as i64])
        };
        let (start, stop, step) = match range.iter().map(whole).collect::<Option<Vec<_>>>()?[..] {
            [stop] => ([0; 2], stop, [1; 2]),
            [start, stop] => (start, stop, [1; 2]),
            [start, stop, step] => (start, stop, step),
            _ => return None,
        };
        let (first, end, step) = match step {
            [least, _] if least > 0 => (start[0], stop[1], least),
            [_, greatest] if greatest < 0 => (start[1], stop[0], greatest),
            _ => return None,
        };
        let rounds = trip_count(first, end, step);
        let last = if rounds == 0 {
            first
        } else {
            end - step.signum()
        };
        let counter = Variable::counter(counter, Grid::whole(first as f64, last as f64));
        let is_static = range.iter().all(|x| self.number(x, scope).is_some());
        (rounds <= MOST_ROUNDS).then_some((counter, rounds, is_static))
    }

    fn repeat(&self, statement: &Statement, scope: &mut Scope, exits: &mut Exits) -> Option<()> {
        let (counter, rounds, is_static) = self.head(statement, scope)?;
        let (condition, body) = match statement {
            Statement::For(_, _, body) => (&None, body),
            Statement::While {
                condition, body, ..
            } => (condition, body),
            _ => return None,
        };
        let outer = (std::mem::take(&mut exits.jumps), exits.is_in_barrier);
        exits.is_in_barrier |= !is_static || exits_early(body, true);
        for round in 0..=rounds {
            let mut inner = scope.clone();
            inner.push(counter.clone());
            if let Some(condition) = condition {
                self.condition(condition, &inner)?;
            }
            // The body is checked even if it never runs.
            if round < rounds.max(1) {
                self.block(body, &mut inner, exits)?;
            }
            for end in exits.jumps.drain(..).chain([inner]) {
                merge(scope, &end)?;
            }
        }
        (exits.jumps, exits.is_in_barrier) = outer;
        Some(())
    }
}

/// Whether a block has a `return`, or if it is the loop's `own`, a `break`.
fn exits_early(block: &[Statement], own: bool) -> bool {
    block.iter().any(|statement| match statement {
        Statement::Return(_) => true,
        Statement::Break => own,
        Statement::If(branches, otherwise) => {
            exits_early(otherwise, own) || branches.iter().any(|(_, body)| exits_early(body, own))
        }
        Statement::For(_, _, body) | Statement::While { body, .. } => exits_early(body, false),
        _ => false,
    })
}
