//! What an editor shows of each built-in. `docs/language.md` says more.

/// The name, the parameters and the meaning. A parameter that ends in `...` takes any number of arguments, and one
/// with `=` is given by name.
#[rustfmt::skip]
const FUNCTIONS: &[(&str, &[&str], &str)] = &[
    ("print", &["values...", "digits=N"], "Writes strings and tensors. With `digits`, each number has that many significant digits."),
    ("transpose", &["a", "axes..."], "`a` with its axes reversed, or else in the order given."),
    ("exp", &["a"], "e to the power of each element."),
    ("log", &["a"], "The natural logarithm of each element."),
    ("sqrt", &["a"], "The square root of each element."),
    ("tanh", &["a"], "The hyperbolic tangent of each element."),
    ("abs", &["a"], "The magnitude of each element."),
    ("floor", &["a"], "Each element rounded down."),
    ("sin", &["a"], "The sine of each element, in radians."),
    ("cos", &["a"], "The cosine of each element, in radians."),
    ("maximum", &["a", "b"], "The greater of each pair of elements. The shapes broadcast."),
    ("minimum", &["a", "b"], "The lesser of each pair of elements. The shapes broadcast."),
    ("pow", &["a", "b"], "`a ** b`, element by element. The shapes broadcast."),
    ("sum", REDUCING, "The sum of all elements, or along one axis. With `keepdims`, that axis stays, with size 1."),
    ("max", REDUCING, "The greatest of all elements, or along one axis. To compare two tensors, use `maximum`."),
    ("min", REDUCING, "The least of all elements, or along one axis. To compare two tensors, use `minimum`."),
    ("argmax", REDUCING, "The position of the greatest element, in row-major order or along one axis."),
    ("argmin", REDUCING, "The position of the least element, in row-major order or along one axis."),
    ("mean", REDUCING, "The mean of all elements, or along one axis. With `keepdims`, that axis stays, with size 1."),
    ("matmul", &["a", "b"], "The matrix product, `a @ b`, over the last two axes. Any axes before those are a batch."),
    ("where", &["c", "a", "b"], "`a` where `c` is true, and `b` elsewhere. All three broadcast."),
    ("range", &["start", "stop", "step"], "The whole numbers from 0 up to but not including `stop`. `range(start, stop)` starts elsewhere, and a third argument is the step."),
    ("size", &["a", "axis"], "The number of elements, or the size of one axis. It is a static value."),
    ("reshape", &["a", "sizes..."], "The elements of `a`, in row-major order, with these sizes. One may be -1, for what the others leave."),
    ("zeros", &["sizes..."], "A tensor of these sizes, full of 0."),
    ("ones", &["sizes..."], "A tensor of these sizes, full of 1."),
    ("concatenate", &["parts...", "axis=0"], "The parts end to end along an axis. Their other sizes are equal."),
    ("random", &["seed", "sizes..."], "A tensor of these sizes, uniform from 0 up to 1. One seed always gives the same numbers."),
    ("load", &["path"], "The tensor in a NumPy file. Unless the variable declares a shape, the file must exist when the program is compiled."),
    ("save", &["path", "a"], "Writes `a` to a NumPy file."),
    ("grad", &["f", "x", "rest..."], "The derivative of `f(x, rest...)` by `x`. `f` is a function of the program that returns a scalar."),
];

const REDUCING: &[&str] = &["a", "axis", "keepdims=false"];

/// The name and the meaning.
pub(crate) const VALUES: [(&str, &str); 2] =
    [("true", "The scalar 1."), ("false", "The scalar 0.")];

/// The parameters and the meaning of a built-in function.
pub(crate) fn function(name: &str) -> Option<(&'static [&'static str], &'static str)> {
    let &(_, parameters, meaning) = FUNCTIONS.iter().find(|row| row.0 == name)?;
    Some((parameters, meaning))
}

/// How a built-in function or value is written, and its meaning.
pub(crate) fn describe(name: &str) -> (String, &'static str) {
    if let Some((parameters, meaning)) = function(name) {
        return (format!("{name}({})", parameters.join(", ")), meaning);
    }
    let value = VALUES.iter().find(|row| row.0 == name);
    (name.to_owned(), value.map_or("", |row| row.1))
}

#[test]
fn every_builtin_is_described() {
    for (name, options) in toy_ast::builtin_functions() {
        let (parameters, _) = function(name).unwrap_or_else(|| panic!("`{name}` needs a row"));
        for option in options {
            assert!(parameters.iter().any(|it| it.starts_with(option)), "{name}");
        }
    }
}
