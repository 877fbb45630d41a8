//! Toy's spelling of what people write out of habit from NumPy and Python.
//!
//! These are the names. `syntax::habits` has the habits that break the grammar.

use crate::builtin::Builtin;

pub(crate) const NO_MODULES: &str = "remove this line: Toy has no modules, and `exp`, `sum` and the other built-in functions are always there";

const ALL_FLOATS: &str = "leave it out: every element is a 64-bit float";

/// The names under which NumPy and its kin are imported, and their inner modules.
const MODULES: &[&str] = &[
    "np", "numpy", "jnp", "jax", "torch", "math", "linalg", "random", "nn",
];

/// NumPy's functions that no one expression replaces. Their names are no misspellings of Toy's.
const NEED_A_LOOP: &[&str] = &[
    "sort", "argsort", "cumsum", "cumprod", "prod", "median", "solve", "inv", "det",
];

/// For a function that Toy lacks, an expression that does its work.
fn equivalent(function: &str) -> Option<&'static str> {
    Some(match function {
        "dot" | "inner" | "vdot" | "mm" => "a @ b",
        "outer" => "reshape(a, -1, 1) * b",
        "len" => "size(a, 0)",
        "shape" => "size(a, 0)",
        "arange" => "range(n)",
        "linspace" => "a + (b - a) * range(n) / (n - 1)",
        "eye" | "identity" => "reshape(range(n), n, 1) == range(n)",
        "empty" => "zeros(2, 3)",
        "full" => "zeros(2, 3) + x",
        "zeros_like" => "where(false, a, 0)",
        "ones_like" => "where(false, a, 1)",
        "array" | "asarray" | "tensor" => "[1, 2, 3]",
        "stack" => "[a, b]",
        "vstack" | "concat" | "cat" | "append" => "concatenate(a, b)",
        "hstack" => "concatenate(a, b, axis=-1)",
        "flatten" | "ravel" => "reshape(a, -1)",
        "squeeze" | "expand_dims" | "unsqueeze" | "view" => "reshape(a, 1, -1)",
        "swapaxes" | "permute" | "moveaxis" => "transpose(a, 1, 0)",
        "flip" => "a[::-1]",
        "roll" => "concatenate(a[-1:], a[:-1])",
        "copy" | "astype" | "item" | "float" => "a",
        "power" => "a ** b",
        "square" => "a ** 2",
        "mod" | "remainder" => "a % b",
        "int" | "trunc" => "where(a < 0, -floor(-a), floor(a))",
        "ceil" => "-floor(-a)",
        "round" | "rint" => "where(a % 2 == 0.5, floor(a), floor(a + 0.5))",
        "sign" => "(a > 0) - (a < 0)",
        "tan" => "sin(a) / cos(a)",
        "sinh" => "(exp(a) - exp(-a)) / 2",
        "cosh" => "(exp(a) + exp(-a)) / 2",
        "exp2" => "2 ** a",
        "expm1" => "exp(a) - 1",
        "log2" => "log(a) / log(2)",
        "log10" => "log(a) / log(10)",
        "log1p" => "log(1 + a)",
        "clip" | "clamp" => "minimum(maximum(a, low), high)",
        "relu" => "maximum(a, 0)",
        "sigmoid" => "1 / (1 + exp(-a))",
        "norm" => "sqrt(sum(a ** 2))",
        "std" => "sqrt(mean((a - mean(a)) ** 2))",
        "any" => "max(a != 0)",
        "all" => "min(a != 0)",
        "isnan" => "a != a",
        "not" | "logical_not" => "!a",
        "logical_and" => "a && b",
        "logical_or" => "a || b",
        "rand" | "uniform" => "random(seed, 2, 3)",
        "randn" | "normal" => {
            "sqrt(-2 * log(1 - random(1, n))) * cos(6.283185307179586 * random(2, n))"
        }
        _ => return None,
    })
}

/// For `name(...)`, where there is no such function.
pub(crate) fn function(name: &str) -> Option<String> {
    if NEED_A_LOOP.contains(&name) {
        return Some(format!(
            "Toy has no `{name}`: define it with a loop, as in `def {name}(a) {{ ... }}`"
        ));
    }
    Some(format!("in Toy, write `{}`", equivalent(name)?))
}

/// For `owner.name(arguments)`. The arguments are `None` unless Toy could take them as they are.
pub(crate) fn method(owner: &str, name: &str, arguments: Option<&str>) -> String {
    let is_module = owner.split('.').all(|part| MODULES.contains(&part));
    let builtin = Builtin::named(name);
    let arguments = match (is_module, arguments) {
        (true, Some("") | None) => builtin.map_or("a", Builtin::example).into(),
        (true, Some(arguments)) => arguments.into(),
        (false, None) if builtin == Some(Builtin::Reshape) => format!("{owner}, 2, -1"),
        (false, Some("") | None) => owner.into(),
        (false, Some(arguments)) => format!("{owner}, {arguments}"),
    };
    let lacking = if is_module { "modules" } else { "methods" };
    match (equivalent(name), builtin) {
        (Some(equivalent), _) => format!("Toy has no {lacking}: write `{equivalent}`"),
        (None, Some(_)) => format!("Toy has no {lacking}: write `{name}({arguments})`"),
        (None, None) => format!(
            "Toy has no {lacking}: define a function `{name}`, and write `{name}({arguments})`"
        ),
    }
}

/// For `owner.name`, where the owner may be a tensor.
pub(crate) fn attribute(owner: &str, name: &str) -> Option<String> {
    Some(match name {
        "T" => format!("write `transpose({owner})`"),
        "shape" => format!("for the size of axis 0, write `size({owner}, 0)`"),
        "size" => format!("write `size({owner})`"),
        "ndim" => "write the number itself: no function gives a tensor's rank".into(),
        "dtype" => ALL_FLOATS.into(),
        _ => return None,
    })
}

/// For `owner.name`, where there is no such owner.
pub(crate) fn module_member(owner: &str, name: &str) -> Option<String> {
    MODULES.contains(&owner).then(|| match name {
        "e" => "write `exp(1)`".into(),
        "pi" | "inf" | "nan" => format!(
            "leave out `{owner}.`, and {}",
            variable(name).unwrap_or_default()
        ),
        _ => variable(name).unwrap_or_else(|| method(owner, name, None)),
    })
}

/// For `name=value` in a call, where the function has no such name.
pub(crate) fn argument(name: &str) -> Option<&'static str> {
    Some(match name {
        "dtype" => ALL_FLOATS,
        "end" | "sep" => "leave it out: the arguments of one `print` share a line, which it ends",
        "dim" => "write `axis=`",
        _ => return None,
    })
}

/// For a name that is no variable.
pub(crate) fn variable(name: &str) -> Option<String> {
    let advice = match name {
        "True" => "write `true`",
        "False" => "write `false`",
        "pi" | "PI" => {
            return Some(format!(
                "outside any function, write `const {name} = 3.141592653589793;`"
            ));
        }
        "e" => {
            "declare it before this use; for Euler's number, write `const e = exp(1);` outside any function"
        }
        "inf" => "outside any function, write `const inf = 1 / 0;`",
        "nan" => "outside any function, write `const nan = 0 / 0;`",
        "None" | "newaxis" => {
            "to add an axis, write `reshape(a, -1, 1)`; to leave an argument out, write nothing"
        }
        "float" | "float32" | "float64" | "int32" | "int64" => ALL_FLOATS,
        "pass" => "remove it: a block may be empty",
        "break" | "continue" => "this is a statement of its own, inside a loop",
        _ => return None,
    };
    Some(advice.into())
}
