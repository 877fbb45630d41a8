//! The wording of mistakes with broadcasting, static values, subscripts and conditions.
//!
//! Internal. Each function says which operands' spans [`ShapeError::into_diagnostic`] takes, if any.

use crate::limits::{MAX_DIGITS, MAX_RANK};
use crate::requirement::Requirement;
use crate::wording::{counted, listed, shape_text};
use crate::{Code, ShapeError};

/// A mistake, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misuse {
    pub(crate) code: Code,
    pub(crate) title: String,
    pub(crate) help: String,
    /// A name for each operand, and what there is to say about it.
    pub(crate) operands: Vec<(&'static str, String)>,
}

fn error(code: Code, title: impl Into<String>, help: impl Into<String>) -> ShapeError {
    about(code, title, help, Vec::new())
}

fn about(
    code: Code,
    title: impl Into<String>,
    help: impl Into<String>,
    operands: Vec<(&'static str, String)>,
) -> ShapeError {
    ShapeError::Misuse(Box::new(Misuse {
        code,
        title: title.into(),
        help: help.into(),
        operands,
    }))
}

fn having(shapes: &[&[usize]]) -> Vec<(&'static str, String)> {
    let name = |index| match (shapes.len(), index) {
        (1, _) => "the value",
        (2, 0) => "the left operand",
        (2, _) => "the right operand",
        _ => "an operand",
    };
    let has = |(index, shape)| (name(index), format!("has shape {}", shape_text(shape)));
    shapes.iter().copied().enumerate().map(has).collect()
}

fn all_of(shapes: &[&[usize]]) -> String {
    let texts: Vec<_> = shapes.iter().map(|shape| shape_text(shape)).collect();
    listed(&texts, "and")
}

/// A number as a message shows it.
fn number(x: f64) -> String {
    if x.is_nan() {
        "nan".into()
    } else if x != 0.0 && !(1e-5..1e17).contains(&x.abs()) {
        format!("{x:e}")
    } else {
        x.to_string()
    }
}

/// The operands of an element-wise operation do not broadcast.
pub fn broadcast(operation: &str, shapes: &[&[usize]]) -> ShapeError {
    let lacks_last_axis = |long: &[usize], short| long.split_last().is_some_and(|l| l.1 == short);
    let help = match *shapes {
        [[columns] | [_, columns], [rows] | [rows, _]]
            if operation == "*" && columns == rows && shapes[0].len() >= shapes[1].len() =>
        {
            "`*` multiplies element by element; for a matrix product, write `matmul(a, b)`"
        }
        [lhs, rhs] if lacks_last_axis(lhs, rhs) || lacks_last_axis(rhs, lhs) => {
            "shapes line up at their last axis, so keep the axis that is missing: `max(c, 1, keepdims=true)`, or `reshape(v, -1, 1)`"
        }
        [lhs, rhs] if lhs.iter().eq(rhs.iter().rev()) => {
            "the shapes are each other's reverse, so `transpose` on one operand makes them fit"
        }
        _ => "make the shapes fit: counted from the last axis, sizes must be equal or 1",
    };
    cannot_combine(operation, shapes, help)
}

/// The two operands would broadcast, but the chosen chapter has no broadcasting.
pub fn no_broadcasting(operation: &str, lhs: &[usize], rhs: &[usize]) -> ShapeError {
    let help = "the tutorial's chapters have no broadcasting: make the shapes equal, or leave out `--chapter`";
    cannot_combine(operation, &[lhs, rhs], help)
}

fn cannot_combine(operation: &str, shapes: &[&[usize]], help: &str) -> ShapeError {
    let title = format!("`{operation}` cannot combine shapes {}", all_of(shapes));
    about(Code::ShapeMismatch, title, help, having(shapes))
}

/// The first operand of `concatenate`, and one that does not fit it.
pub fn concatenate(first: &[usize], other: &[usize], axis: usize) -> ShapeError {
    let help = if other.is_empty() {
        "to add one element, put it in brackets; an axis needs its name, as in `concatenate(a, b, axis=1)`".into()
    } else {
        format!("give the parts one rank, and equal sizes on every axis but axis {axis}")
    };
    cannot_combine("concatenate", &[first, other], &help)
}

/// The first element of `[a, b]`, and one of another shape.
pub fn stack(first: &[usize], other: &[usize]) -> ShapeError {
    let help = "`[a, b]` stacks values of one shape; `concatenate(a, b)` joins them end to end";
    cannot_combine("[...]", &[first, other], help)
}

/// What must be known at compile time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A size of a shape, or an argument of `range` outside a loop's heading.
    Size,
    /// An axis.
    Axis,
    /// `keepdims=`
    Keepdims,
    /// `digits=`
    Digits,
    /// The step of a slice.
    Step,
    /// The length of a slice.
    Length,
}

/// Why a value is not static.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It is a variable that is assigned somewhere.
    Assigned,
    /// It is a loop's counter.
    Counter,
    /// It is a parameter of an export.
    FromC,
    /// It is the result of a call.
    Call,
    /// It is a field of a struct.
    Field,
    /// It has axes.
    NotScalar,
    /// It is anything else that is computed when the program runs.
    Computed,
}

/// A value is not static. The one operand is where the cause lies.
pub fn not_static(role: Role, cause: Cause) -> ShapeError {
    let what = match role {
        Role::Size => "a size",
        Role::Axis => "an axis",
        Role::Keepdims => "`keepdims`",
        Role::Digits => "`digits`",
        Role::Step => "the step of a slice",
        Role::Length => "the length of a slice",
    };
    let fact = match cause {
        Cause::Assigned => "is assigned, so it is not static",
        Cause::Counter => "changes as the loop runs, so it is not static",
        Cause::FromC => "comes from outside the program, so it is not static",
        Cause::Call => "is the result of a call, so it is not static",
        Cause::Field => "is a field, so it is not static",
        Cause::NotScalar => "is not a scalar, so it is not static",
        Cause::Computed => "is computed when the program runs, so it is not static",
    };
    let help = if role == Role::Length {
        "between the brackets, write the end as the start plus a static distance, as in `a[i : i + 4]`; for a part whose length varies, keep the whole: `where(range(size(a, 0)) < i, a, 0)`"
    } else if role == Role::Axis && cause == Cause::NotScalar {
        "give one axis, such as `0`; to compare two tensors, write `maximum(a, b)` or `minimum(a, b)`"
    } else if role == Role::Axis {
        "give a static axis, such as `0`; to compare two values, write `maximum(a, b)` or `minimum(a, b)`"
    } else if cause == Cause::NotScalar {
        "give each number by itself, as in `zeros(2, 3)`"
    } else {
        "use literals, `const`s, `size(x, axis)`, arithmetic on those, or a variable that is never assigned"
    };
    let title = format!("{what} must be known at compile time");
    about(
        Code::NotStatic,
        title,
        help,
        vec![("a value that it depends on", fact.into())],
    )
}

/// A static value is not one that its role allows: not whole, or a size below 1.
pub fn bad_static(role: Role, value: f64) -> ShapeError {
    let (code, what, help) = match role {
        Role::Size if value >= i64::MAX as f64 => (
            Code::TensorTooLarge,
            "a size",
            "use smaller sizes: at 8 bytes an element, a tensor's size must fit 63 bits".into(),
        ),
        Role::Size => (
            Code::BadDimension,
            "a size",
            "use a whole number of at least 1; `floor` rounds down".into(),
        ),
        Role::Axis => (
            Code::BadAxis,
            "an axis",
            "use a whole number: 0 is the first axis, and -1 the last".into(),
        ),
        Role::Keepdims => (
            Code::BadValue,
            "`keepdims`",
            "write `true` or `false`".into(),
        ),
        Role::Digits => (
            Code::BadValue,
            "`digits`",
            format!("use a whole number from 1 to {MAX_DIGITS}"),
        ),
        Role::Step => (
            Code::BadSlice,
            "the step of a slice",
            "use a whole number other than 0".into(),
        ),
        Role::Length => (
            Code::BadSlice,
            "a bound of a slice",
            "use a whole number; `floor` rounds down".into(),
        ),
    };
    error(code, format!("{what} cannot be {}", number(value)), help)
}

/// A number, static or not, does not meet a requirement.
pub fn unmet(requirement: Requirement, value: f64) -> ShapeError {
    let (before, after) = requirement.title();
    let title = format!("{before}{}{after}", number(value));
    error(requirement.code(), title, requirement.help())
}

/// The sizes given to `reshape` do not hold the one operand's elements, or several are -1.
pub fn reshape(from: &[usize], sizes: &[i64]) -> ShapeError {
    let count: usize = from.iter().product();
    let texts: Vec<_> = sizes.iter().map(i64::to_string).collect();
    let title = format!(
        "cannot reshape {} to <{}>",
        counted(count, "element"),
        texts.join(", ")
    );
    let help = match sizes.iter().filter(|&&size| size == -1).count() {
        0 => format!("give sizes whose product is {count}; one of them may be -1"),
        1 => format!("give other sizes whose product divides {count}"),
        _ => "only one size may be -1".into(),
    };
    about(Code::BadReshape, title, help, having(&[from]))
}

/// The axes given to `transpose` are not those of the one operand, each once.
pub fn permutation(shape: &[usize]) -> ShapeError {
    let title = format!("`transpose` needs each axis of {} once", shape_text(shape));
    let help = format!(
        "list {} in their new order, or none to reverse them",
        counted(shape.len(), "number")
    );
    about(Code::BadAxis, title, help, having(&[shape]))
}

/// A result would have more axes than the limit.
pub fn rank(rank: usize) -> ShapeError {
    let title = format!("a tensor of rank {rank} is beyond the limit of {MAX_RANK}");
    error(Code::RankTooHigh, title, "use fewer axes")
}

/// The one operand has fewer axes than there are subscripts.
pub fn too_many_subscripts(shape: &[usize], count: usize) -> ShapeError {
    let title = format!(
        "a tensor of shape {} cannot take {}",
        shape_text(shape),
        counted(count, "subscript")
    );
    about(
        Code::BadSubscripts,
        title,
        "give at most one subscript for each axis",
        having(&[shape]),
    )
}

/// A tensor of indices comes after a slice.
pub fn indices_after_slice() -> ShapeError {
    let help = "move its axis to the front: for `a[:, ids]`, write `transpose(transpose(a)[ids])`";
    error(
        Code::BadSubscripts,
        "a tensor of indices cannot come after a slice",
        help,
    )
}

/// Two tensors of indices do not broadcast.
pub fn indices(lhs: &[usize], rhs: &[usize]) -> ShapeError {
    let title = format!(
        "indices of shapes {} do not fit together",
        all_of(&[lhs, rhs])
    );
    let help = "tensors of indices broadcast: counted from the last axis, sizes must be equal or 1";
    error(Code::BadSubscripts, title, help)
}

/// A slice has no elements, or with a run-time start, more than its axis can give.
pub fn slice(size: usize, is_empty: bool) -> ShapeError {
    if is_empty {
        let title = format!("this slice of an axis of size {size} is empty");
        error(
            Code::BadSlice,
            title,
            "a tensor has at least one element, so choose bounds that hold one",
        )
    } else {
        let title = format!("this slice is too long for an axis of size {size}");
        error(
            Code::BadSlice,
            title,
            "a slice with a run-time start is not clipped, so make it shorter",
        )
    }
}

/// The one operand, a value to write, does not broadcast to the elements that are selected.
pub fn update(selected: &[usize], value: &[usize]) -> ShapeError {
    let title = format!(
        "cannot write a value of shape {} to elements of shape {}",
        shape_text(value),
        shape_text(selected)
    );
    let help =
        "counted from the last axis, each of the value's sizes must be 1 or that of the elements";
    about(Code::AssignmentShape, title, help, having(&[value]))
}

/// The one operand, a condition, has several elements.
pub fn condition(shape: &[usize]) -> ShapeError {
    let help = "write `max(c)` for any element or `min(c)` for all; `where(c, a, b)` chooses element by element";
    about(
        Code::ScalarNeeded,
        "a condition must have one element",
        help,
        having(&[shape]),
    )
}

/// The one operand is not a scalar. `what` is "a seed", "a bound of `range`" or "the start of a slice".
pub fn scalar(what: &str, shape: &[usize]) -> ShapeError {
    let title = format!("{what} must be a scalar");
    about(
        Code::ScalarNeeded,
        title,
        "take one element, as in `a[0]`",
        having(&[shape]),
    )
}

/// Two `return`s, the operands, differ. Shapes are written as in [`CallFrame`](crate::CallFrame).
pub fn returns(first: &str, second: &str) -> ShapeError {
    let title = format!("a function cannot return both {first} and {second}");
    let facts = [first, second].map(|shape| ("a `return`", format!("gives {shape}")));
    about(
        Code::ReturnShape,
        title,
        "give every `return` of a function the same shape",
        facts.into(),
    )
}

/// The function given to `grad` returns something other than a scalar, written as in `returns`.
pub fn grad_result(function: &str, result: &str) -> ShapeError {
    let title = format!("`grad` needs a scalar from `{function}`, which returns {result}");
    error(
        Code::ScalarNeeded,
        title,
        "return one number, such as `sum(y)` or `mean(y)`",
    )
}

/// The result depends on the variable through a `while`, or a `for` with a run-time count or an early exit.
pub fn grad_of_loop() -> ShapeError {
    let help = "write a `for` with a static count and no `break` or `return`; an `if` inside it can skip rounds";
    error(
        Code::NotDifferentiable,
        "`grad` cannot go through this loop",
        help,
    )
}

/// The result depends on the variable through a C function.
pub fn grad_of_extern(function: &str) -> ShapeError {
    let title = format!("`grad` cannot go through the C function `{function}`");
    error(
        Code::NotDifferentiable,
        title,
        "write the function in Toy, or call it outside what `grad` differentiates",
    )
}
