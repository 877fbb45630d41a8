//! The wording of shape errors.
//!
//! The interpreter and the compiler each apply the rules of shapes on their own, so that one can
//! be tested against the other. They share only the words.

use crate::limits::{MAX_SPECIALIZATIONS, element_count};
use crate::misuse::{self, Misuse};
use crate::wording::{abridged, counted, ends, listed, shape_text};
use crate::{Binary, Code, Diagnostic, Span};

/// One of the calls that led to a shape error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallFrame {
    /// The function that is called.
    pub function: String,
    /// The call.
    pub span: Span,
    /// The shape of each argument: `<2, 3>`, or `{<2>, <3>}` for a struct.
    pub arguments: Vec<String>,
}

/// A rule of shapes that an operation breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// The two operands of an element-wise operation do not fit.
    Elementwise {
        /// The operation.
        operator: Binary,
        /// The left operand's shape.
        lhs: Vec<usize>,
        /// The right operand's shape.
        rhs: Vec<usize>,
    },
    /// The two operands would broadcast, but the chosen chapter has no broadcasting.
    NoBroadcasting {
        /// The operation.
        operator: Binary,
        /// The left operand's shape.
        lhs: Vec<usize>,
        /// The right operand's shape.
        rhs: Vec<usize>,
    },
    /// The one operand has another number of elements than the declared shape.
    Reshape {
        /// The operand's shape.
        from: Vec<usize>,
        /// The declared shape.
        to: Vec<usize>,
    },
    /// The two operands of `matmul` have the wrong ranks, or their inner sizes differ.
    Matmul {
        /// The left operand's shape.
        lhs: Vec<usize>,
        /// The right operand's shape.
        rhs: Vec<usize>,
    },
    /// The one operand of a reduction lacks the axis.
    Axis {
        /// The axis as written.
        axis: i64,
        /// The operand's shape.
        shape: Vec<usize>,
    },
    /// An assignment changes a shape. The operands are the variable and the new value.
    Assignment {
        /// The variable's shape, written as in [`CallFrame::arguments`].
        old: String,
        /// The new value's shape.
        new: String,
    },
    /// The one operand is not what a parameter of an `export` or `extern` function declares.
    Argument {
        /// The function.
        function: String,
        /// The parameter's shape.
        expected: Vec<usize>,
        /// The argument's shape.
        found: Vec<usize>,
    },
    /// A result has more than [`MAX_ELEMENTS`](crate::limits::MAX_ELEMENTS).
    TooLarge {
        /// The result's shape.
        shape: Vec<usize>,
    },
    /// A call is one more than [`MAX_SPECIALIZATIONS`] allows.
    TooManySpecializations {
        /// The function that is called.
        function: String,
    },
    /// Any other rule.
    #[doc(hidden)]
    Misuse(Box<Misuse>),
}

impl ShapeError {
    /// Words the error for the operation at `span`.
    ///
    /// `operand_spans` are the places of the operands that each variant names; where one is
    /// missing, its shape goes in a note. `calls` led to the operation, the outermost first.
    pub fn into_diagnostic(
        self,
        span: Span,
        operand_spans: &[Span],
        calls: &[CallFrame],
    ) -> Diagnostic {
        let (code, title, help) = self.wording();
        let mut error = Diagnostic::error(code, title)
            .with_help(help)
            .with_label(span, "");
        for (index, (operand, fact)) in self.operands().into_iter().enumerate() {
            error = match operand_spans.get(index) {
                Some(&span) => error.with_label(span, format!("this {fact}")),
                None => error.with_note(format!("{operand} {fact}")),
            };
        }

        let describe = |call: &CallFrame| {
            let arguments = abridged(&call.arguments, String::clone);
            format!("{}({})", call.function, arguments.join(", "))
        };
        for call in ends(calls).rev() {
            error = error.with_label(call.span, format!("in the call `{}`", describe(call)));
        }
        if calls.len() > 1 {
            let chain = abridged(calls, describe).join(" -> ");
            error = error.with_note(format!("the calls that lead here: {chain}"));
        }
        error
    }

    /// A name for each operand, and what there is to say about it.
    fn operands(&self) -> Vec<(&'static str, String)> {
        let has = |shape: &[usize]| format!("has shape {}", shape_text(shape));
        match self {
            Self::Elementwise { lhs, rhs, .. }
            | Self::NoBroadcasting { lhs, rhs, .. }
            | Self::Matmul { lhs, rhs } => {
                vec![
                    ("the left operand", has(lhs)),
                    ("the right operand", has(rhs)),
                ]
            }
            Self::Reshape { from: shape, .. }
            | Self::Axis { shape, .. }
            | Self::Argument { found: shape, .. } => vec![("the value", has(shape))],
            Self::Assignment { old, new } => vec![
                ("the variable", format!("has shape {old}")),
                ("the new value", format!("has shape {new}")),
            ],
            Self::Misuse(misuse) => misuse.operands.clone(),
            Self::TooLarge { .. } | Self::TooManySpecializations { .. } => Vec::new(),
        }
    }

    /// The code, the title and the help.
    fn wording(&self) -> (Code, String, String) {
        let both = |lhs, rhs| listed(&[shape_text(lhs), shape_text(rhs)], "and");
        match self {
            Self::Elementwise { operator, lhs, rhs } => {
                misuse::broadcast(operator.name(), &[lhs, rhs]).wording()
            }
            Self::NoBroadcasting { operator, lhs, rhs } => {
                misuse::no_broadcasting(operator.name(), lhs, rhs).wording()
            }
            Self::Reshape { from, to } => {
                let elements = |shape| match element_count(shape) {
                    Some(count) => counted(count, "element"),
                    None => "too many elements".into(),
                };
                (
                    Code::BadReshape,
                    format!(
                        "cannot reshape {} to {}, which has {}",
                        elements(from),
                        shape_text(to),
                        elements(to)
                    ),
                    format!(
                        "declare a shape with {}, or change the value",
                        elements(from)
                    ),
                )
            }
            Self::Matmul { lhs, rhs } => (
                Code::BadMatmul,
                format!("`matmul` cannot multiply shapes {}", both(lhs, rhs)),
                match (&lhs[..], &rhs[..]) {
                    ([.., columns], [rows] | [.., rows, _]) if columns != rows => format!(
                        "make the left operand's last size ({columns}) equal the right operand's {} ({rows})",
                        if rhs.len() > 2 {
                            "last but one"
                        } else {
                            "first"
                        }
                    ),
                    ([], _) | (_, []) => {
                        "`matmul` takes no scalars; to scale a tensor, write `*`".into()
                    }
                    _ => "the axes before the last two are a batch: make their sizes equal or 1"
                        .into(),
                },
            ),
            Self::Axis { axis, shape } => (
                Code::BadAxis,
                format!("a tensor of shape {} has no axis {axis}", shape_text(shape)),
                match shape.len() {
                    0 => "a scalar has no axes; to compare two values, write `maximum(a, b)` or `minimum(a, b)`".into(),
                    rank => format!("choose an axis from -{rank} to {}", rank - 1),
                },
            ),
            Self::Assignment { old, new } => (
                Code::AssignmentShape,
                format!("cannot assign a value of shape {new} to a variable of shape {old}"),
                if old == "<>" && new.starts_with('<') {
                    format!(
                        "a variable keeps its shape, so start it with this one, as in `var total{new} = 0;`"
                    )
                } else {
                    "a variable keeps its shape, so declare a new one for this value".into()
                },
            ),
            Self::Argument {
                function,
                expected,
                found,
            } => (
                Code::ArgumentShape,
                format!(
                    "`{function}` needs shape {} here, not {}",
                    shape_text(expected),
                    shape_text(found)
                ),
                "pass a value of exactly the shape that the parameter declares".into(),
            ),
            Self::Misuse(misuse) => (misuse.code, misuse.title.clone(), misuse.help.clone()),
            Self::TooLarge { shape } => (
                Code::TensorTooLarge,
                format!("a tensor of shape {} is too large", shape_text(shape)),
                "use smaller sizes: at 8 bytes an element, a tensor's size must fit 63 bits".into(),
            ),
            Self::TooManySpecializations { function } => (
                Code::TooManySpecializations,
                format!(
                    "`{function}` is called with more than the limit of {MAX_SPECIALIZATIONS} lists of shapes"
                ),
                "use fewer different shapes: a function is compiled once for each list of them"
                    .into(),
            ),
        }
    }
}
