//! The length of a slice whose start is known only at run time: `stop - start`, simplified.
//!
//! 1. Each bound is multiplied out to a polynomial. Its *atoms* are whatever is not a number, a sum,
//!    a product or a quotient; two that are written alike are the same, unless they call a function.
//! 2. The one is subtracted from the other. For `k * n : (k + 1) * n`, that leaves `n`.
//! 3. What is left becomes an expression again. Whether it is static is decided for each call.

use std::collections::{BTreeMap, HashMap};

use super::resolver::Resolver;
use crate::Span;
use crate::checked::{Expr, ExprId, ExprKind, Subscript};
use crate::limits::with_stack;
use crate::operation::{BinaryOp, Operation, UnaryOp};

/// A polynomial with more terms counts as one atom, since multiplying out can take exponential time.
const MAX_TERMS: usize = 64;
/// Likewise one with more factors in a term.
const MAX_FACTORS: usize = 16;

/// An index in [`Reader::atoms`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Atom(usize);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Factor {
    Times(Atom),
    Over(Atom),
}

/// The coefficient of each sorted list of factors.
type Polynomial = BTreeMap<Vec<Factor>, f64>;

/// How an expression is written. Those with equal keys have equal values.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Constant(Vec<usize>, Vec<u64>),
    Variable(usize),
    Field(Atom, usize),
    /// An index is a list of one part, and a slice a list of three.
    Index(Atom, Vec<Vec<Option<Atom>>>),
    Operation(Operation, Vec<Atom>),
    Unique(ExprId),
}

struct Reader<'a> {
    exprs: &'a [Expr],
    /// For each atom, an expression of it, and whether that has no effects and cannot fail.
    atoms: Vec<(ExprId, bool)>,
    by_key: HashMap<Key, Atom>,
    by_expr: HashMap<ExprId, Atom>,
}

impl Resolver<'_> {
    /// See [`Slice::extent`](crate::checked::Slice::extent).
    pub(super) fn extent(&mut self, start: ExprId, stop: ExprId, span: Span) -> Option<ExprId> {
        let mut reader = Reader {
            exprs: &self.exprs,
            atoms: Vec::new(),
            by_key: HashMap::new(),
            by_expr: HashMap::new(),
        };
        let stop = reader.polynomial(stop);
        let start = reader.polynomial(start);
        if !start
            .keys()
            .any(|factors| !factors.is_empty() && stop.contains_key(factors))
        {
            return None;
        }
        let atoms = reader.atoms;
        let mut terms = sum(stop, start, -1.0);
        terms.retain(|_, coefficient| *coefficient != 0.0);

        let mut total = None;
        for (factors, coefficient) in terms {
            let mut term = self.add_number(coefficient, span);
            for factor in factors {
                let (operator, Atom(index)) = match factor {
                    Factor::Times(atom) => (BinaryOp::Mul, atom),
                    Factor::Over(atom) => (BinaryOp::Div, atom),
                };
                let (atom, is_pure) = atoms[index];
                if !is_pure {
                    return None;
                }
                term = self.add_binary(operator, term, atom, span);
            }
            total = Some(total.map_or(term, |total| {
                self.add_binary(BinaryOp::Add, total, term, span)
            }));
        }
        Some(total.unwrap_or_else(|| self.add_number(0.0, span)))
    }

    fn add_binary(&mut self, operator: BinaryOp, lhs: ExprId, rhs: ExprId, span: Span) -> ExprId {
        self.add(
            ExprKind::Operation(Operation::Binary(operator), vec![lhs, rhs]),
            span,
            span.start,
        )
    }
}

impl Reader<'_> {
    fn polynomial(&mut self, id: ExprId) -> Polynomial {
        let is_small = |terms: &Polynomial| {
            terms.len() <= MAX_TERMS && terms.keys().all(|factors| factors.len() <= MAX_FACTORS)
        };
        match with_stack(|| self.multiply_out(id)) {
            Some(terms) if is_small(&terms) => terms,
            Some(_) | None => [(vec![Factor::Times(self.atom(id))], 1.0)].into(),
        }
    }

    fn multiply_out(&mut self, id: ExprId) -> Option<Polynomial> {
        let kind = &self.exprs[id.0 as usize].kind;
        if let ExprKind::Constant(tensor) = kind
            && tensor.shape.is_empty()
        {
            return Some([(Vec::new(), tensor.values[0])].into());
        }
        let ExprKind::Operation(operation, operands) = kind else {
            return None;
        };
        Some(match (operation, &operands[..]) {
            (Operation::Unary(UnaryOp::Neg), &[x]) => {
                sum(Polynomial::new(), self.polynomial(x), -1.0)
            }
            (Operation::Binary(BinaryOp::Add), &[a, b]) => {
                sum(self.polynomial(a), self.polynomial(b), 1.0)
            }
            (Operation::Binary(BinaryOp::Sub), &[a, b]) => {
                sum(self.polynomial(a), self.polynomial(b), -1.0)
            }
            (Operation::Binary(BinaryOp::Mul), &[a, b]) => {
                product(&self.polynomial(a), &self.polynomial(b))
            }
            // Even a number stays a divisor, since its reciprocal would be rounded.
            (Operation::Binary(BinaryOp::Div), &[a, b]) => product(
                &self.polynomial(a),
                &[(vec![Factor::Over(self.atom(b))], 1.0)].into(),
            ),
            _ => return None,
        })
    }

    fn atom(&mut self, id: ExprId) -> Atom {
        if let Some(&atom) = self.by_expr.get(&id) {
            return atom;
        }
        let key = with_stack(|| self.key(id));
        let is_pure = match &key {
            Key::Constant(..) | Key::Variable(_) => true,
            Key::Field(base, _) => self.atoms[base.0].1,
            Key::Operation(Operation::Random, _) | Key::Index(..) | Key::Unique(_) => false,
            Key::Operation(_, operands) => operands.iter().all(|operand| self.atoms[operand.0].1),
        };
        let atom = *self.by_key.entry(key).or_insert_with(|| {
            self.atoms.push((id, is_pure));
            Atom(self.atoms.len() - 1)
        });
        self.by_expr.insert(id, atom);
        atom
    }

    fn key(&mut self, id: ExprId) -> Key {
        match &self.exprs[id.0 as usize].kind {
            ExprKind::Constant(tensor) => Key::Constant(
                tensor.shape.clone(),
                tensor.values.iter().map(|x| x.to_bits()).collect(),
            ),
            ExprKind::Variable(slot) => Key::Variable(*slot),
            ExprKind::Field(base, index) => Key::Field(self.atom(*base), *index),
            ExprKind::Index(base, subscripts) => {
                let parts = subscripts.iter().map(|subscript| match subscript {
                    Subscript::At(index) => vec![Some(self.atom(*index))],
                    Subscript::Slice(slice) => [slice.start, slice.stop, slice.step]
                        .map(|part| part.map(|id| self.atom(id)))
                        .into(),
                });
                let parts = parts.collect();
                Key::Index(self.atom(*base), parts)
            }
            ExprKind::Struct(_)
            | ExprKind::Call(..)
            | ExprKind::Grad(..)
            | ExprKind::Operation(Operation::Load { .. }, _) => Key::Unique(id),
            ExprKind::Operation(operation, operands) => Key::Operation(
                operation.clone(),
                operands.iter().map(|&id| self.atom(id)).collect(),
            ),
        }
    }
}

/// `a + sign * b`
fn sum(mut a: Polynomial, b: Polynomial, sign: f64) -> Polynomial {
    for (factors, coefficient) in b {
        *a.entry(factors).or_default() += sign * coefficient;
    }
    a
}

fn product(a: &Polynomial, b: &Polynomial) -> Polynomial {
    let mut terms = Polynomial::new();
    for (left, x) in a {
        for (right, y) in b {
            let mut factors = [&left[..], right].concat();
            factors.sort_unstable();
            *terms.entry(factors).or_default() += x * y;
        }
    }
    terms
}
