//! A walk through `analyze`, as an editor or a formatter would use it.

use toy_ast::tree::{ExprKind, StmtKind};
use toy_ast::{Analysis, Code, DefinitionKind, Source, Span, Target, analyze};

fn analyzed(text: &str) -> Analysis {
    analyze(&Source::decode("walk.toy", text.as_bytes()).unwrap())
}

/// Each use as `name>line`, with the line of its definition, `builtin` or `?`.
fn uses(text: &str) -> String {
    let analysis = analyzed(text);
    let describe = |name: &toy_ast::Use| {
        let target = if let Target::Definition(index) = name.target {
            let start = analysis.definitions[index].span.start as usize;
            (1 + text[..start].matches('\n').count()).to_string()
        } else if name.target == Target::Unknown {
            "?".into()
        } else {
            "builtin".into()
        };
        format!("{}>{target}", &text[name.span.range()])
    };
    analysis
        .uses
        .iter()
        .map(describe)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn walk_through() {
    let text = "# Lines.
const scale = 2;
struct Line { var slope; }
def apply(Line line, x) { return line.slope * x; } # No intercept.
def main() {
  Line line = {scale};
  print(apply(line, 3));
}";
    let at = |span: Span| &text[span.range()];
    let analysis = analyzed(text);

    // A right file has no diagnostics, and a program for the compiler or the interpreter.
    assert_eq!(analysis.diagnostics, []);
    assert_eq!(analysis.program.as_ref().unwrap().main(), Ok(1));

    // Every place is a span of the source. Comments stand beside the tree.
    let comments: Vec<_> = analysis.comments.iter().copied().map(at).collect();
    assert_eq!(comments, ["# Lines.", "# No intercept."]);

    // The tree owns definitions and statements, and is indexed for expressions.
    let tree = &analysis.tree;
    let apply = tree.functions().next().unwrap();
    let StmtKind::Return(Some(product)) = apply.body[0].kind else {
        panic!("`apply` returns a value");
    };
    let operands = tree[product].kind.operands();
    assert_eq!(at(tree[operands[0]].span), "line.slope");
    assert!(matches!(&tree[operands[1]].kind, ExprKind::Variable(name) if name == "x"));

    // The definitions make an outline.
    use DefinitionKind::*;
    let outline: Vec<_> = analysis
        .definitions
        .iter()
        .map(|d| (d.name.as_str(), d.kind))
        .collect();
    let expected = [
        ("scale", Const),
        ("Line", Struct),
        ("slope", Field),
        ("apply", Function),
        ("line", Parameter),
        ("x", Parameter),
        ("main", Function),
        ("line", Variable),
    ];
    assert_eq!(outline, expected);

    // "Go to definition": from an offset to what the name there means.
    let offset = |part: &str| text.rfind(part).unwrap() as u32;
    assert_eq!(
        analysis.target_at(offset("slope")),
        Some(Target::Definition(2))
    );
    assert_eq!(
        analysis.target_at(offset("print")),
        Some(Target::Builtin("print"))
    );
    assert_eq!(analysis.target_at(offset("3")), None);

    // "Find references": the parameter `line` is not the variable of that name.
    let parameter = analysis.target_at(offset("line, x")).unwrap();
    let references: Vec<_> = analysis.uses_of(parameter).map(|span| span.start).collect();
    assert_eq!(references, [offset("line.slope")]);
}

#[test]
fn a_file_that_is_being_typed_still_has_a_tree() {
    let text = "def half(x) { return x / 2; }
def main() {
  var a = half(1 + ;
  if a < { print(a); }
  print(half(a), b)
";
    let analysis = analyzed(text);
    assert!(analysis.has_syntax_errors && analysis.program.is_none());
    // Until the syntax is right, nothing is said of `b`.
    assert!(
        analysis
            .diagnostics
            .iter()
            .all(|error| error.code != Code::UnknownVariable)
    );
    assert_eq!(analysis.tree.functions().count(), 2);
    assert!(
        uses(text).ends_with("print>builtin half>1 a>3 b>?"),
        "{}",
        uses(text)
    );
}

#[test]
fn names_mean_the_nearest_definition() {
    for (text, expected) in [
        (
            "const n = m;\nconst m = 1;\ndef f(n) { n + m; }",
            "m>2 n>3 m>2",
        ),
        (
            "def f() { true;\nvar true = 0; true; }",
            "true>builtin true>2",
        ),
        (
            "def sum(x) { }\ndef f(sum) { sum(sum); mean(sum, axis=0); }",
            "sum>1 sum>2 mean>builtin sum>2",
        ),
        (
            "def f(x) { return x; }\ndef g(x) { grad(f, x); }",
            "x>1 grad>builtin f>1 x>2",
        ),
        (
            "struct S {\nvar a; }\ndef f(S s) { s.a[s.a:] += s.b; }",
            "S>1 s>3 a>2 s>3 a>2 s>3 b>?",
        ),
        (
            "const n = 2;\nexport def f(a<n>) -> { }\ndef g() { var b<n> = 1; }",
            "n>1",
        ),
        (
            "def f() { if 1 { var a = 1; a; } else {\nvar a = 2; a; } a; }",
            "a>1 a>2 a>?",
        ),
        ("def f(a) { return;\nvar b = a; b; }", "a>1 b>2"),
        (
            "def f(a) { g(a, c.d); T t = a; }",
            "g>? a>1 c>? d>? T>? a>1",
        ),
    ] {
        assert_eq!(uses(text), expected, "{text}");
    }
}

/// However a token is dropped or replaced, the definitions that do not hold it stay in the tree.
#[test]
fn damage_stays_where_it_is() {
    let middle = "def f ( S s , b ) { \n var c < n , 2 > = b [ 1 : , 0 ] ; \n if b < 1 { \n s . a += 1 ; \n } \
        else { \n while ! b { \n break ; \n } \n } \n return sum ( c , axis = 0 ) ; \n }";
    let tokens: Vec<&str> = middle.split(' ').collect();
    for index in 0..tokens.len() {
        for other in tokens
            .iter()
            .copied()
            .chain(["", "$", "\"", "const", "struct", "for"])
        {
            let mut damaged = tokens.clone();
            damaged[index] = other;
            let text = format!("def first() {{ }}\n{}\ndef last() {{ }}", damaged.join(" "));
            let analysis = analyzed(&text);
            let has = |name| {
                analysis
                    .tree
                    .functions()
                    .any(|function| function.name.text == name)
            };
            assert!(has("first") && has("last"), "{text}");
        }
    }
}
