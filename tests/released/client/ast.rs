//! `toy-ast`

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    io,
    ops::{Index, Range},
    str::FromStr,
};
use toy_ast::{
    Binary, Builtin, CallFrame, Code, Diagnostic, Feature, FeatureKind, Label, Program, Reduction,
    Severity, ShapeError, Source, Span, Unary, UnknownCode, ast, limits, program,
};

open_struct!(ast::Module { items: Vec<ast::Item> });
closed_enum!(ast::Item { Function { 0: ast::Function }, Struct { 0: ast::Struct } });
closed_struct!(ast::Name {
    text: String,
    span: Span
});
closed_struct!(ast::Struct { name: ast::Name, fields: Vec<ast::Binding>, span: Span });
closed_enum!(ast::Linkage {
    Private,
    Export,
    Extern
});
closed_struct!(ast::Function {
    linkage: ast::Linkage, name: ast::Name, params: Vec<ast::Binding>, result: Option<ast::Shape>,
    body: Vec<ast::Stmt>, span: Span
});
closed_struct!(ast::Binding {
    name: ast::Name,
    ty: ast::Type,
    span: Span
});
closed_enum!(ast::Type { Any, Shape { 0: ast::Shape }, Struct { 0: ast::Name } });
closed_struct!(ast::Shape { sizes: Vec<usize>, span: Span });
closed_struct!(ast::Stmt {
    kind: ast::StmtKind,
    span: Span
});
closed_enum!(ast::StmtKind {
    Declare { 0: ast::Binding, 1: ast::ExprId },
    Assign { 0: ast::Name, 1: ast::ExprId },
    Expr { 0: ast::ExprId },
    Return { 0: Option<ast::ExprId> },
    For { variable: ast::Name, count: ast::ExprId, body: Vec<ast::Stmt> }
});
closed_struct!(ast::Expr {
    kind: ast::ExprKind,
    span: Span,
    point: u32
});
closed_enum!(ast::ExprKind {
    Number { 0: f64 },
    Tensor { 0: ast::Tensor },
    String { 0: String },
    Struct { 0: Vec<ast::ExprId> },
    Variable { 0: String },
    Field { 0: ast::ExprId, 1: ast::Name },
    Negate { 0: ast::ExprId },
    Binary { 0: Binary, 1: ast::ExprId, 2: ast::ExprId },
    Call { 0: ast::Name, 1: Vec<ast::ExprId> }
});
closed_struct!(ast::Tensor { shape: Vec<usize>, values: Vec<f64> });

open_struct!(Program {
    structs: Vec<program::Struct>, functions: Vec<program::Function>, struct_order: Vec<usize>,
    call_order: Vec<usize>
});
closed_struct!(program::Struct { name: String, span: Span, fields: Vec<program::Variable> });
closed_struct!(program::Function {
    name: String, span: Span, point: u32, linkage: ast::Linkage, slots: Vec<program::Variable>,
    param_count: usize, body: Vec<program::Stmt>, returns_value: bool, result_shape: Option<Vec<usize>>
});
closed_struct!(program::Variable {
    name: String,
    span: Span,
    ty: program::Type
});
closed_enum!(program::Type { Any, Shape { 0: Vec<usize> }, Struct { 0: usize } });
closed_struct!(program::Stmt {
    kind: program::StmtKind,
    span: Span
});
closed_enum!(program::StmtKind {
    Declare { slot: usize, value: program::ExprId },
    Assign { slot: usize, value: program::ExprId },
    Expr { 0: program::ExprId },
    Return { 0: Option<program::ExprId> },
    For { slot: usize, count: usize, body: Vec<program::Stmt>, assigned: Vec<usize> }
});
closed_struct!(program::Expr {
    kind: program::ExprKind,
    span: Span,
    point: u32
});
closed_enum!(program::ExprKind {
    Constant { 0: ast::Tensor },
    Struct { 0: Vec<program::ExprId> },
    Variable { 0: usize },
    Field { 0: program::ExprId, 1: usize },
    Call { 0: usize, 1: Vec<program::ExprId> },
    Builtin { 0: Builtin, 1: Vec<program::ExprId> }
});

closed_enum!(Unary {
    Neg,
    Exp,
    Log,
    Sqrt,
    Tanh,
    Abs
});
closed_enum!(Binary {
    Add,
    Sub,
    Mul,
    Div,
    Maximum,
    Minimum
});
closed_enum!(Reduction { Sum, Max, Min });
closed_enum!(Builtin {
    Print,
    Transpose,
    Unary { 0: Unary },
    Binary { 0: Binary },
    Reduce { reduction: Reduction, axis: Option<i64> },
    Matmul,
    Range { 0: usize },
    Load { path: String, shape: Option<Vec<usize>> },
    Save { path: String }
});

closed_struct!(Span {
    start: u32,
    end: u32
});
closed_struct!(UnknownCode {});
closed_enum!(Severity { Error, Warning });
closed_struct!(Label {
    span: Span,
    message: String
});
open_struct!(Diagnostic {
    severity: Severity, code: Code, title: String, labels: Vec<Label>, notes: Vec<String>,
    help: Option<String>
});
closed_enum!(FeatureKind { Struct, Extension });
open_struct!(Feature {
    kind: FeatureKind,
    span: Span,
    description: String
});
closed_struct!(CallFrame { function: String, span: Span, arguments: Vec<String> });
open_enum!(ShapeError {
    Elementwise { operator: Binary, lhs: Vec<usize>, rhs: Vec<usize> },
    NoBroadcasting { operator: Binary, lhs: Vec<usize>, rhs: Vec<usize> },
    Reshape { from: Vec<usize>, to: Vec<usize> },
    Matmul { lhs: Vec<usize>, rhs: Vec<usize> },
    Axis { axis: i64, shape: Vec<usize> },
    Assignment { old: String, new: String },
    Argument { function: String, expected: Vec<usize>, found: Vec<usize> },
    TooLarge { shape: Vec<usize> },
    TooManySpecializations { function: String }
});

items! {
    toy_ast::parse => fn(&Source) -> Result<ast::Module, Vec<Diagnostic>>;
    toy_ast::check => fn(&ast::Module) -> (Option<Program>, Vec<Diagnostic>);
    toy_ast::dump => fn(&ast::Module, &Source, &mut Vec<u8>) -> io::Result<()>;
    toy_ast::features => fn(&ast::Module) -> Vec<Feature>;
    toy_ast::shape_text => fn(&[usize]) -> String;
    |module| module.functions().collect() => fn(&ast::Module) -> Vec<&ast::Function>;
    |module| module.structs().collect() => fn(&ast::Module) -> Vec<&ast::Struct>;
    Program::main => fn(&Program) -> Result<usize, Diagnostic>;
    program::Function::params => fn(&program::Function) -> &[program::Variable];
    Builtin::returns_value => fn(&Builtin) -> bool;
    Unary::name => fn(Unary) -> &'static str;
    Binary::name => fn(Binary) -> &'static str;
    Reduction::name => fn(Reduction) -> &'static str;
    Code::ALL => &[Code];
    Code::as_str => fn(Code) -> &'static str;
    Code::explanation => fn(Code) -> &'static str;
    Diagnostic::error => fn(Code, String) -> Diagnostic;
    Diagnostic::warning => fn(Code, String) -> Diagnostic;
    Diagnostic::with_label => fn(Diagnostic, Span, String) -> Diagnostic;
    Diagnostic::with_note => fn(Diagnostic, String) -> Diagnostic;
    Diagnostic::with_help => fn(Diagnostic, String) -> Diagnostic;
    Diagnostic::span => fn(&Diagnostic) -> Option<Span>;
    Diagnostic::is_error => fn(&Diagnostic) -> bool;
    ShapeError::into_diagnostic => fn(ShapeError, Span, &[Span], &[CallFrame]) -> Diagnostic;
    Span::new => fn(u32, u32) -> Span;
    Span::range => fn(Span) -> Range<usize>;
    Source::decode => fn(String, &[u8]) -> Result<Source, Diagnostic>;
    Source::name => fn(&Source) -> &str;
    Source::text => fn(&Source) -> &str;
    Source::line_column => fn(&Source, u32) -> (u32, u32);
    Source::line => fn(&Source, u32) -> Span;
    Source::offset => fn(&Source, u32, u32) -> u32;
    limits::element_count => fn(&[usize]) -> Option<usize>;
    [
        limits::MAX_SOURCE_BYTES, limits::MAX_NESTING, limits::MAX_RANK, limits::MAX_ELEMENTS,
        limits::MAX_TRIP_COUNT, limits::MAX_STRUCT_DEPTH, limits::MAX_STRUCT_TENSORS,
        limits::MAX_SPECIALIZATIONS, limits::MAX_DIAGNOSTICS,
    ] => [usize; 9];
}

implements! {
    ast::Module: Clone, Debug, Default, Send, Sync, Index<ast::ExprId, Output = ast::Expr>;
    Program: Clone, Debug, Send, Sync, Index<program::ExprId, Output = program::Expr>;
    (ast::ExprId, program::ExprId, Unary, Binary, Reduction): Copy, Debug, Eq, Hash;
    (ast::Linkage, Severity, FeatureKind, UnknownCode): Copy, Debug, Eq;
    (Builtin, program::Type, Label, Feature, CallFrame, ShapeError): Clone, Debug, Eq;
    Span: Copy, Debug, Default, Ord, Hash;
    Source: Clone, Debug, Send, Sync;
    Code: Copy, Debug, Ord, Hash, Display, FromStr<Err = UnknownCode>;
    Diagnostic: Clone, Eq, Error, Send, Sync;
}

#[test]
fn codes_keep_their_numbers() {
    use Code::*;
    let errors = [
        UnexpectedCharacter,
        BadNumber,
        BadString,
        Syntax,
        MissingSemicolon,
        UnbalancedBracket,
        RaggedLiteral,
        EmptyLiteral,
        BadDimension,
        UnknownVariable,
        UnknownFunction,
        UnknownStruct,
        UnknownField,
        DefinedTwice,
        RedefinedBuiltin,
        ArgumentCount,
        LiteralNeeded,
        Recursion,
        RecursiveStruct,
        EmptyStruct,
        ReturnInLoop,
        MisplacedShape,
        ShapeNeeded,
        NoMain,
        BadMain,
        TensorNeeded,
        StructNeeded,
        WrongStruct,
        FieldCount,
        UndeclaredStruct,
        NoValue,
        ShapeMismatch,
        BadReshape,
        BadMatmul,
        BadAxis,
        AssignmentShape,
        ArgumentShape,
        SourceTooLarge,
        NestingTooDeep,
        RankTooHigh,
        TensorTooLarge,
        StructTooLarge,
        LoopTooLong,
        TooManySpecializations,
        OutOfMemory,
        BadNpyFile,
        UnknownLoadShape,
        CannotRead,
        CannotWrite,
        NotInChapter,
        InvalidMlir,
        InvalidLlvmIr,
        LoweringFailed,
        MissingTool,
        LinkFailed,
        MissingSymbol,
        CannotLoadLibrary,
        ReservedName,
        InterpreterCannotCallC,
        NeedsRuntime,
        BadOption,
        AssertionFailed,
    ];
    for (number, code) in (1..).zip(errors) {
        assert_eq!(code.as_str(), format!("E{number:04}"));
    }
    assert_eq!(Unreachable.as_str(), "W0001");
}

#[test]
fn a_client_walks_both_trees() {
    let source = Source::decode("a.toy", b"def main() { print(2 * exp([1, 3])); }").unwrap();
    let module = toy_ast::parse(&source).unwrap();
    let ast::StmtKind::Expr(print) = module.functions().next().unwrap().body[0].kind else {
        panic!("the statement is an expression")
    };
    let ast::ExprKind::Call(name, arguments) = &module[print].kind else {
        panic!("it is a call")
    };
    assert_eq!(name.text, "print");
    let product = &module[arguments[0]];
    assert!(matches!(
        product.kind,
        ast::ExprKind::Binary(Binary::Mul, ..)
    ));
    assert_eq!(&source.text()[product.span.range()], "2 * exp([1, 3])");

    let program = toy_ast::check(&module).0.unwrap();
    let program::StmtKind::Expr(print) = program.functions[program.main().unwrap()].body[0].kind
    else {
        panic!("the statement is an expression")
    };
    assert!(matches!(
        program[print].kind,
        program::ExprKind::Builtin(Builtin::Print, _)
    ));
}
