//! Sizes, axes and the bounds of loops. A literal is judged here, by its digits, so that it is never
//! rounded. Any other value is judged with the shapes.

use super::calls::wrong_count;
use super::resolver::{Resolver, all};
use crate::builtin::Builtin;
use crate::checked::ExprId;
use crate::limits::{MAX_ELEMENTS, MAX_TRIP_COUNT, element_count};
use crate::misuse::{self, Role};
use crate::tree::{self, Shape};
use crate::{Code, Diagnostic, ShapeError, Span};

/// The sizes of a declared shape.
pub(super) enum Sizes {
    /// They are made of literals and `const`s.
    Known(Vec<usize>),
    /// They may differ from one call to another.
    Computed(Vec<ExprId>),
}

impl Resolver<'_> {
    pub(super) fn shape(&mut self, shape: &Shape) -> Option<Sizes> {
        // The parser has checked these.
        let literals = shape.sizes.iter().map(|&size| self.tree.literal_size(size));
        if let Some(sizes) = literals.collect() {
            return Some(Sizes::Known(sizes));
        }
        let ids = self.sizes(&shape.sizes)?;
        let Ok(values) = ids
            .iter()
            .map(|&id| self.evaluate(id))
            .collect::<Result<Vec<_>, _>>()
        else {
            return Some(Sizes::Computed(ids));
        };
        let sizes = all(values.into_iter().zip(ids).map(|(value, id)| {
            if value >= 1.0 && value.fract() == 0.0 {
                return Some(value as usize);
            }
            let span = self.resolved(id).span;
            self.fail(misuse::bad_static(Role::Size, value).into_diagnostic(span, &[], &[]))
        }))?;
        if element_count(&sizes).is_none() {
            return self.fail(ShapeError::TooLarge { shape: sizes }.into_diagnostic(
                shape.span,
                &[],
                &[],
            ));
        }
        Some(Sizes::Known(sizes))
    }

    /// The shape of a parameter or a result.
    pub(super) fn fixed_shape(&mut self, shape: &Shape) -> Option<Vec<usize>> {
        match self.shape(shape)? {
            Sizes::Known(sizes) => Some(sizes),
            Sizes::Computed(ids) => {
                let obstacle = ids.iter().find_map(|&id| self.evaluate(id).err())?;
                self.fail(
                    Diagnostic::error(
                        Code::NotStatic,
                        "a shape that C sees must be the same in every call",
                    )
                    .with_label(obstacle, "")
                    .with_help("use literals, `const`s and arithmetic on those"),
                )
            }
        }
    }

    pub(super) fn sizes(&mut self, ids: &[tree::ExprId]) -> Option<Vec<ExprId>> {
        all(ids.iter().map(|&id| self.size(id)))
    }

    fn size(&mut self, id: tree::ExprId) -> Option<ExprId> {
        let (title, help) = match self.tree.literal_size(id) {
            Some(size) if size > MAX_ELEMENTS => (
                "this size is too large",
                "use a smaller one: at 8 bytes an element, a tensor's size must fit 63 bits",
            ),
            Some(size) if size as f64 as usize != size => (
                "this size is too large to be exact",
                "use a smaller one: a float has every whole number only up to 2^53",
            ),
            Some(_) | None => {
                return self.whole(id, Code::BadDimension, "a size", "leave out the fraction");
            }
        };
        self.fail(
            Diagnostic::error(Code::TensorTooLarge, title)
                .with_label(self.tree[id].span, "")
                .with_help(help),
        )
    }

    /// The one argument of `range`, outside a loop's heading.
    pub(super) fn range_count(&mut self, id: tree::ExprId) -> Option<ExprId> {
        let count = self.size(id)?;
        match self.evaluate(count) {
            Ok(value @ ..=0.0) if self.tree.literal(id).is_some() => self.fail(
                Diagnostic::error(
                    Code::BadDimension,
                    format!("an axis cannot have size {value}"),
                )
                .with_label(self.tree[id].span, "")
                .with_help("give `range` a count of 1 or more"),
            ),
            Ok(_) | Err(_) => Some(count),
        }
    }

    pub(super) fn axis(&mut self, id: tree::ExprId) -> Option<ExprId> {
        self.whole(
            id,
            Code::BadAxis,
            "an axis",
            "0 is the first axis, and -1 the last",
        )
    }

    /// One to three of them.
    pub(super) fn loop_bounds(&mut self, ids: &[tree::ExprId], span: Span) -> Option<Vec<ExprId>> {
        if !Builtin::Range.arity().contains(&ids.len()) {
            self.exprs(ids);
            return self.fail(wrong_count(
                "range",
                Builtin::Range.arity(),
                "10",
                ids.len(),
                span,
            ));
        }
        if let [count] = *ids
            && let Some((number, is_negated)) = self.tree.literal(count)
            && number.whole.is_some_and(|whole| whole > MAX_TRIP_COUNT)
        {
            let span = self.tree[count].span;
            // As in Python, a negative count means no rounds.
            if is_negated {
                return Some(vec![self.add_number(0.0, span)]);
            }
            return self.fail(
                Diagnostic::error(
                    Code::LoopTooLong,
                    "this loop makes more rounds than the limit of 2^53",
                )
                .with_label(span, "")
                .with_help(
                    "use a smaller count: the counter is a float, and is exact only up to there",
                ),
            );
        }
        self.bounds(ids)
    }

    /// The start, the stop and the step of a `range`.
    pub(super) fn bounds(&mut self, ids: &[tree::ExprId]) -> Option<Vec<ExprId>> {
        all(ids.iter().map(|&id| {
            if self
                .tree
                .literal(id)
                .is_some_and(|(number, _)| number.whole > Some(MAX_TRIP_COUNT))
            {
                return self.fail(
                    Diagnostic::error(
                        Code::BadValue,
                        "this argument of `range` is too large to be exact",
                    )
                    .with_label(self.tree[id].span, "")
                    .with_help("use a whole number from -2^53 to 2^53"),
                );
            }
            self.whole(
                id,
                Code::BadValue,
                "an argument of `range`",
                "count in whole numbers and scale them, as in `0.1 * range(10)`",
            )
        }))
    }

    /// Refuses a literal with a fraction. Any other literal becomes one constant, with its sign.
    pub(super) fn whole(
        &mut self,
        id: tree::ExprId,
        code: Code,
        what: &str,
        help: &str,
    ) -> Option<ExprId> {
        let Some((number, is_negated)) = self.tree.literal(id) else {
            return self.expr(id);
        };
        let span = self.tree[id].span;
        if let Some(whole) = number.whole
            && whole as f64 as usize != whole
        {
            let sign = if is_negated { "-" } else { "" };
            let title = format!("{what} cannot be {sign}{whole}");
            return self.fail(
                Diagnostic::error(code, title)
                    .with_label(span, "no float is exactly this")
                    .with_help("use a number that is nearer to 0"),
            );
        }
        if number.whole.is_none() {
            let title = format!("{what} must be a whole number");
            return self.fail(
                Diagnostic::error(code, title)
                    .with_label(span, "")
                    .with_help(help),
            );
        }
        Some(self.add_number(
            if is_negated {
                0.0 - number.value
            } else {
                number.value
            },
            span,
        ))
    }
}
