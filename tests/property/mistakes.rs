//! Plants a shape error in a valid program.

use crate::model::{Model, Scope, paths};
use crate::syntax::{Program, Statement};
use fastrand::Rng;

/// Mistakes that involve a 2x3 matrix `m`, with their codes. Most would vanish if the compiler
/// folded transposes and reshapes, or dropped unused values, before it checked shapes.
const MISTAKES: [(&str, &str); 28] = [
    ("var bad = m + transpose(m);", "E0032"),
    ("var bad = transpose(transpose(m)) * transpose(m);", "E0032"),
    ("var bad = maximum(m, [1, 2]);", "E0032"),
    ("var bad = (m - range(4)) * 0;", "E0032"),
    ("var flat<6> = m; var bad = flat / m;", "E0032"),
    ("var bad<4> = m;", "E0033"),
    ("var bad<7> = m; var back<2, 3> = bad;", "E0033"),
    (
        "var flat<6> = m; var bad<2, 2> = transpose(transpose(flat));",
        "E0033",
    ),
    ("var bad<2, 2> = [5, 5];", "E0033"),
    ("var bad = matmul(m, m);", "E0034"),
    ("var bad = matmul(sum(m), m);", "E0034"),
    (
        "var bad = [m, m] @ [transpose(m), transpose(m), transpose(m)];",
        "E0034",
    ),
    ("var bad = sum(m, 2);", "E0035"),
    ("var bad = max(min(m, 0), -2);", "E0035"),
    ("var bad = m; bad = transpose(bad);", "E0036"),
    (
        "var bad = m; for once in range(1) { bad = sum(bad, 0); }",
        "E0036",
    ),
    ("var bad = where(false, transpose(m), m);", "E0032"),
    ("var bad = reshape(m, 4, -1);", "E0033"),
    ("var bad = transpose(m, 1, 1);", "E0035"),
    ("var bad = m; bad[0] = m;", "E0036"),
    ("var bad = m; if false { bad = m[0]; }", "E0036"),
    ("var bad = zeros(m[0, 0]);", "E0066"),
    ("var bad = m[size(m, 0)];", "E0067"),
    ("var bad = m; while false { bad[0, -4] = 1; }", "E0067"),
    ("var bad = m[0, 0, 0];", "E0068"),
    ("var bad = m[:, 3:];", "E0069"),
    ("var bad = m; if m > 0 { }", "E0070"),
    ("var bad = random(-1, 2);", "E0072"),
];

/// The program's text with one mistake somewhere that `main` reaches, and the code of the error.
pub(crate) fn plant(random: &mut Rng, program: &Program) -> (String, &'static str) {
    let mut planted = program.clone();
    let main = planted
        .functions
        .iter_mut()
        .find(|function| function.name == "main")
        .unwrap();
    let (place, mut scope) = (random.usize(..=main.body.len()), Scope::new());
    Model::unlimited(program)
        .run(&main.body[..place], &mut scope, false)
        .expect("the program is valid");

    let mut tensors = paths(&scope);
    tensors.retain(|(_, value)| value.shape().is_some());
    let matrix = match random.choice(tensors).filter(|_| random.bool()) {
        Some((path, _)) => format!("var m<2, 3> = max({path});"),
        None => "var m = [[1, 2, 3], [4, 5, 6]];".into(),
    };
    let (mistake, code) = random.choice(MISTAKES).unwrap();
    let mistake = format!(
        "{mistake}{}",
        if random.u32(0..3) == 0 {
            " print(bad);"
        } else {
            ""
        }
    );
    let (statements, functions) = match random.u32(0..4) {
        0 => (mistake, String::new()),
        1 => (
            format!("for twice in range(2) {{ {mistake} }}"),
            String::new(),
        ),
        2 => (
            "wrong(m);".into(),
            format!("def wrong(m) {{ {mistake} }}\n"),
        ),
        _ => (
            "var unused = outer(transpose(m));".into(),
            format!(
                "def outer(m) {{ return wrong(transpose(m)); }}\ndef wrong(m) {{ {mistake} return m; }}\n"
            ),
        ),
    };
    main.body.insert(
        place,
        Statement::Mistake(format!("print(1); {matrix} {statements}")),
    );
    (format!("{planted}{functions}"), code)
}
