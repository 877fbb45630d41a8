//! What the checked program holds: how operators group, what sugar becomes, and what is computed early.

use toy_ast::checked::{ExprId, ExprKind, Program, StmtKind, Subscript, Type};
use toy_ast::operation::Operation;
use toy_ast::{Source, analyze};

/// The last statement of `f(a, b, c, k, n)`, and the program.
fn last_statement(body: &str) -> (StmtKind, Program) {
    let text = format!(
        "def f(a, b, c, k, n) {{ {body}; }} const six = two * 3; const two = 2; def g(x) {{ return x; }}"
    );
    let analysis = analyze(&Source::decode("t", text.as_bytes()).unwrap());
    assert_eq!(analysis.diagnostics, [], "{body}");
    let program = analysis.program.unwrap();
    (
        program.functions[0].body.last().unwrap().kind.clone(),
        program,
    )
}

/// An expression, with every operation in prefix form.
fn show(program: &Program, id: ExprId) -> String {
    let kind = &program[id].kind;
    if let ExprKind::Constant(tensor) = kind {
        return tensor
            .values
            .iter()
            .map(f64::to_string)
            .collect::<Vec<_>>()
            .join(",");
    } else if let ExprKind::Variable(slot) = *kind {
        return program.functions[0].slots[slot].name.clone();
    }
    let ExprKind::Operation(operation, operands) = kind else {
        return "_".into();
    };
    let name = if let Operation::Binary(operator) = operation {
        operator.name().into()
    } else if let Operation::Compare(predicate) = operation {
        predicate.name().into()
    } else {
        format!("{operation:?}")
            .split(['(', ' '])
            .next()
            .unwrap()
            .to_owned()
    };
    let operands: Vec<_> = operands.iter().map(|&id| show(program, id)).collect();
    format!("({name} {})", operands.join(" "))
}

#[test]
fn expressions() {
    for (text, expected) in [
        ("a || b && c < k + 1", "(|| a (&& b (< c (+ k 1))))"),
        ("a + b @ c % k * n", "(+ a (* (% (Matmul b c) k) n))"),
        ("-a ** -b ** 2", "(Unary (** a (Unary (** b 2))))"),
        ("!a == b", "(== (== a 0) b)"),
        ("a<-1", "(< a (Unary 1))"),
        ("[1, -2,] + [a, -1]", "(+ 1,-2 (Stack a -1))"),
        ("[[1, 2], [a, 3]]", "(Stack 1,2 (Stack a 3))"),
        ("six + true + false", "(+ (+ 6 1) 0)"),
        ("sum(a, keepdims=true, axis=-1)", "(Reduce a -1 1)"),
        ("ones(2, n)", "(Fill 1 2 n)"),
        ("concatenate(a, b)", "(Concatenate a b 0)"),
        ("print(\"x\", a, digits=3)", "(Print a 3)"),
        ("a -= b + c", "(- a (+ b c))"),
        ("var d<n, 2> = a", "(Fill a n 2)"),
        ("var d<n, 2> = load(\"d.npy\")", "(Load n 2)"),
        ("var d<six> = load(\"d.npy\")", "(Load 6)"),
    ] {
        let (statement, program) = last_statement(text);
        let (StmtKind::Expr(value)
        | StmtKind::Assign { value, .. }
        | StmtKind::Declare { value, .. }) = statement
        else {
            panic!("{text} is {statement:?}");
        };
        assert_eq!(show(&program, value), expected, "{text}");
    }
}

#[test]
fn the_extent_of_a_slice() {
    for (slice, expected) in [
        ("k : k + 4", Some("4")),
        ("k * 32 : (k + 1) * 32", Some("32")),
        ("k * n : (k + 1) * n", Some("(* 1 n)")),
        ("n * (k - 1) + c : c + k * n + 2", Some("(+ 2 (* 1 n))")),
        ("k * n / 3 : (k + 1) * n / 3", Some("(/ (* 1 n) 3)")),
        ("k + 2 : -(-k) : -1", Some("-2")),
        ("b[k] % 4 : b[k] % 4 + size(c, 0)", Some("(* 1 (Size c 0))")),
        ("k : k", Some("0")),
        ("k : n", None),
        ("1 : 3", None),
        ("k :", None),
        ("b[k] : b[n] + 1", None),
        ("g(k) : g(k) + 1", None),
        ("k : k + size(g(b))", None),
    ] {
        let (StmtKind::Expr(id), program) = last_statement(&format!("a[{slice}]")) else {
            panic!("{slice} is not in an expression");
        };
        let ExprKind::Index(_, subscripts) = &program[id].kind else {
            panic!("{slice} is not a subscript");
        };
        let Subscript::Slice(found) = &subscripts[0] else {
            panic!("{slice} is not a slice");
        };
        assert_eq!(
            found.extent.map(|id| show(&program, id)).as_deref(),
            expected,
            "{slice}"
        );
    }
}

#[test]
fn variables() {
    let (_, program) = last_statement("var d<two + 1, 4>= 0; a[0] = 1; print(a)");
    let slots = &program.functions[0].slots;
    assert_eq!(slots[5].ty, Type::Shape(vec![3, 4]));
    let assigned: Vec<_> = slots
        .iter()
        .map(|slot| slot.assigned_at.is_some())
        .collect();
    assert_eq!(assigned, [true, false, false, false, false, false]);
}

#[test]
fn a_variable_called_break_hides_the_statement() {
    for (body, is_jump) in [
        ("break", true),
        ("var break = 1; break", false),
        ("if b { var break = 1; } break", true),
    ] {
        let (StmtKind::While(branch), _) = last_statement(&format!("while a {{ {body}; }}")) else {
            panic!("{body} is not in a loop");
        };
        assert_eq!(
            matches!(branch.body.last().unwrap().kind, StmtKind::Break),
            is_jump,
            "{body}"
        );
    }
}
