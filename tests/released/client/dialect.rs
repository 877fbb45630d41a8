//! `toy-dialect`

use toy_ast::{Code, Diagnostic, Program, Source, Span};
use toy_dialect::{
    Binary, CodegenOptions, Function, Reduction, ToyOp, Unary, build, passes, types,
};
use toy_mlir::{
    Attribute, Block, Builder, Context, Dialects, Elements, Message, Module, Op, Pass, Position,
    PrintOptions, Type, Value,
};

type AnyValue = Value<'static>;

open_struct!(CodegenOptions {
    private_functions: bool,
    precise_results: bool
});
open_enum!(ToyOp<'static> {
    Constant { 0: Elements<'static> },
    Unary { 0: Unary, 1: AnyValue },
    Binary { 0: Binary, 1: AnyValue, 2: AnyValue },
    Reduce { 0: Reduction, 1: AnyValue, 2: Option<i64> },
    Matmul { 0: AnyValue, 1: AnyValue },
    Transpose { 0: AnyValue },
    Reshape { 0: AnyValue },
    Range,
    Cast { 0: AnyValue },
    Assign { 0: AnyValue, 1: AnyValue },
    StructConstant { 0: Attribute<'static> },
    StructMake,
    StructAccess { 0: AnyValue, 1: usize },
    Print { 0: AnyValue },
    Load { 0: &'static str },
    LoadInto { 0: &'static str, 1: AnyValue },
    Save { 0: &'static str, 1: AnyValue },
    Call { 0: &'static str },
    For { 0: usize },
    Yield,
    Return,
    Func { 0: Function<'static> }
});

items! {
    toy_dialect::load => fn(&Context);
    toy_dialect::generate => fn(&'c Context, &Program, &Source, CodegenOptions) -> Module<'c>;
    toy_dialect::parse => fn(&'c Context, &Source) -> Result<Module<'c>, Vec<Diagnostic>>;
    toy_dialect::span_of => fn(Op<'c>) -> Option<Span>;
    toy_dialect::diagnostic_at => fn(Diagnostic, &Source, Option<&Position>, &str) -> Diagnostic;
    toy_dialect::from_message => fn(Code, &Message, &Source) -> Diagnostic;
    toy_dialect::resolve_axis => fn(i64, usize) -> Option<usize>;
    toy_dialect::has_inferred_shapes => fn(Op<'c>) -> bool;
    ToyOp::of => fn(Op<'c>) -> Option<ToyOp<'c>>;
    ToyOp::defining => fn(Value<'c>) -> Option<ToyOp<'c>>;
    Function::of => fn(Op<'c>) -> Option<Function<'c>>;
    Function::op => fn(Function<'c>) -> Op<'c>;
    Function::name => fn(Function<'c>) -> &'c str;
    Function::body => fn(Function<'c>) -> Option<Block<'c>>;
    Function::signature => fn(Function<'c>) -> (Vec<Type<'c>>, Vec<Type<'c>>);
    [Function::is_export, Function::is_entry] => [fn(Function<'c>) -> bool; 2];
    Function::parameter_names => fn(Function<'c>) -> Vec<&'c str>;

    build::constant => fn(Builder<'c>, Elements<'c>) -> Value<'c>;
    build::unary => fn(Builder<'c>, Unary, Value<'c>) -> Value<'c>;
    build::binary => fn(Builder<'c>, Binary, Value<'c>, Value<'c>) -> Value<'c>;
    build::reduce => fn(Builder<'c>, Reduction, Value<'c>, Option<i64>) -> Value<'c>;
    build::matmul => fn(Builder<'c>, Value<'c>, Value<'c>) -> Value<'c>;
    build::transpose => fn(Builder<'c>, Value<'c>) -> Value<'c>;
    build::reshape => fn(Builder<'c>, Value<'c>, Type<'c>) -> Value<'c>;
    build::cast => fn(Builder<'c>, Value<'c>, Type<'c>) -> Value<'c>;
    build::range => fn(Builder<'c>, usize) -> Value<'c>;
    build::assign => fn(Builder<'c>, Value<'c>, Value<'c>, Type<'c>) -> Value<'c>;
    build::struct_constant => fn(Builder<'c>, Attribute<'c>, Type<'c>) -> Value<'c>;
    build::struct_make => fn(Builder<'c>, &[Value<'c>], Type<'c>) -> Value<'c>;
    build::struct_access => fn(Builder<'c>, Value<'c>, usize) -> Value<'c>;
    build::print => fn(Builder<'c>, Value<'c>);
    build::load => fn(Builder<'c>, &str, Type<'c>) -> Value<'c>;
    build::load_into => fn(Builder<'c>, &str, Value<'c>);
    build::save => fn(Builder<'c>, &str, Value<'c>);
    build::call => fn(Builder<'c>, &str, &[Value<'c>], Option<Type<'c>>) -> Option<Value<'c>>;
    build::for_loop => fn(Builder<'c>, usize, &[Value<'c>], &[Type<'c>]) -> Op<'c>;
    build::yield_values => fn(Builder<'c>, &[Value<'c>]);
    build::return_value => fn(Builder<'c>, Option<Value<'c>>);
    build::func => fn(Builder<'c>, &str, &[Type<'c>], &[Type<'c>]) -> Function<'c>;

    types::tensor => fn(&'c Context, &[usize]) -> Type<'c>;
    types::unknown => fn(&'c Context) -> Type<'c>;
    types::structure => fn(&'c Context, &[Type<'c>]) -> Type<'c>;
    types::is_struct => fn(Type<'c>) -> bool;
    types::is_concrete => fn(Type<'c>) -> bool;
    |ty| types::fields(ty).collect() => fn(Type<'c>) -> Vec<Type<'c>>;

    passes::ALL => &[&Pass];
    [
        &passes::REMOVE_UNUSED, &passes::INFER_SHAPES, &passes::INLINE, &passes::APPLY_PATTERNS,
        &passes::SIMPLIFY,
    ] => [&Pass; 5];
}

implements! {
    (Function<'static>, ToyOp<'static>): Copy;
    CodegenOptions: Copy, Default;
}

#[test]
fn a_client_builds_and_matches_toy_operations() {
    let context = toy_mlir::new_context(Dialects::Loops);
    toy_dialect::load(&context);
    let mut module = Module::new(&context);
    module.edit(|ir| {
        let main = build::func(ir.builder(), "main", &[], &[]).op();
        let b = ir.builder().end_of(main.add_block(0, &[]));
        let root = build::unary(b, Unary::Sqrt, build::range(b, 3));
        build::print(b, root);
        build::return_value(b, None);
        assert!(matches!(
            ToyOp::defining(root),
            Some(ToyOp::Unary(Unary::Sqrt, _))
        ));
    });
    module.verify().unwrap();
    assert!(module.print(PrintOptions::default()).contains("toy.sqrt"));
}
