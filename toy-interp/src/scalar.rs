//! What each operation makes of single numbers.

use std::cmp::Ordering;

use toy_ast::operation::{BinaryOp, Predicate, ReduceOp, UnaryOp};

pub(crate) fn unary(operator: UnaryOp, x: f64) -> f64 {
    match operator {
        UnaryOp::Neg => -x,
        UnaryOp::Exp => x.exp(),
        UnaryOp::Log => x.ln(),
        UnaryOp::Sqrt => x.sqrt(),
        UnaryOp::Tanh => x.tanh(),
        UnaryOp::Abs => x.abs(),
        UnaryOp::Floor => x.floor(),
        UnaryOp::Sin => x.sin(),
        UnaryOp::Cos => x.cos(),
    }
}

pub(crate) fn binary(operator: BinaryOp, a: f64, b: f64) -> f64 {
    match operator {
        BinaryOp::Add => a + b,
        BinaryOp::Sub => a - b,
        BinaryOp::Mul => a * b,
        BinaryOp::Div => a / b,
        BinaryOp::Rem => remainder(a, b),
        BinaryOp::Pow if b == 2.0 => a * a,
        BinaryOp::Pow => a.powf(b),
        // As in IEEE 754-2019, NaN propagates, and -0 is less than +0.
        BinaryOp::Maximum | BinaryOp::Minimum if a.is_nan() || b.is_nan() => f64::NAN,
        BinaryOp::Maximum => std::cmp::max_by(a, b, f64::total_cmp),
        BinaryOp::Minimum => std::cmp::min_by(a, b, f64::total_cmp),
    }
}

/// NumPy's remainder, which has the sign of `b`. Rust's has that of `a`.
fn remainder(a: f64, b: f64) -> f64 {
    let rest = a % b;
    if rest != 0.0 && a.is_sign_negative() != b.is_sign_negative() {
        rest + b
    } else {
        rest.copysign(b)
    }
}

pub(crate) fn compare(predicate: Predicate, a: f64, b: f64) -> f64 {
    let holds = match predicate {
        Predicate::Less => a < b,
        Predicate::LessEqual => a <= b,
        Predicate::Greater => a > b,
        Predicate::GreaterEqual => a >= b,
        Predicate::Equal => a == b,
        Predicate::NotEqual => a != b,
        Predicate::And => is_true(a) && is_true(b),
        Predicate::Or => is_true(a) || is_true(b),
    };
    f64::from(holds)
}

pub(crate) fn is_true(x: f64) -> bool {
    x != 0.0
}

pub(crate) fn choose(condition: f64, a: f64, b: f64) -> f64 {
    if is_true(condition) { a } else { b }
}

pub(crate) fn reduce(reduction: ReduceOp, elements: impl Iterator<Item = f64>) -> f64 {
    let (operator, start) = match reduction {
        ReduceOp::Sum => (BinaryOp::Add, 0.0),
        ReduceOp::Max => (BinaryOp::Maximum, f64::NEG_INFINITY),
        ReduceOp::Min => (BinaryOp::Minimum, f64::INFINITY),
        ReduceOp::Argmax => return first_extreme(elements, Ordering::Greater),
        ReduceOp::Argmin => return first_extreme(elements, Ordering::Less),
    };
    elements.fold(start, |total, x| binary(operator, total, x))
}

/// The index of the first NaN, or else of the first element that no other is `beyond`.
fn first_extreme(elements: impl Iterator<Item = f64>, beyond: Ordering) -> f64 {
    let mut best = (0, f64::NAN);
    for (index, x) in elements.enumerate() {
        if x.is_nan() {
            return index as f64;
        }
        if index == 0 || x.partial_cmp(&best.1) == Some(beyond) {
            best = (index, x);
        }
    }
    best.0 as f64
}

/// The outputs of SplitMix64, each as a number from 0 up to 1.
pub(crate) fn random(seed: u64) -> impl Iterator<Item = f64> {
    let mut state = seed;
    std::iter::repeat_with(move || {
        state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^= bits >> 31;
        (bits >> 11) as f64 / (1u64 << 53) as f64
    })
}
