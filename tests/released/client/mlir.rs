//! `toy-mlir`

use melior::ir::{BlockRef, Operation, attribute::DenseElementsAttribute};
use std::{
    error::Error,
    ffi::c_void,
    fmt::{Debug, Display},
    hash::Hash,
    panic::RefUnwindSafe,
    str::FromStr,
};
use toy_mlir::{
    Action, Attribute, AttributeExt, Block, Builder, CompileUnit, Context, Dialects, Elements,
    Failure, Instruments, Ir, Location, LocationExt, Message, Module, Op, Pass, PassError,
    PassOptions, Pattern, Pipeline, Position, PrintOptions, Rules, Type, TypeExt, Value, types,
};

closed_struct!(Position {
    file: String,
    line: usize,
    column: usize
});
closed_struct!(Message { text: String, position: Option<Position>, notes: Vec<Message> });
closed_struct!(Pass {
    name: &'static str, summary: &'static str, options: &'static [(&'static str, &'static str)],
    dialects: &'static [&'static str], action: Action
});
closed_struct!(Pattern {
    root: &'static str, rewrite: for<'c> fn(Op<'c>, Builder<'c>) -> Option<Value<'c>>
});
closed_enum!(Failure { Syntax { 0: String }, Pass { 0: Box<dyn Error> }, Mlir { 0: Vec<Message> } });
open_enum!(Action {
    Edit { 0: fn(Ir<'_>, &PassOptions<'_>) -> Result<(), PassError> },
    Patterns { 0: &'static [Pattern] },
    Rules
});
open_enum!(Dialects { Loops, All });
open_struct!(PrintOptions { locations: bool, generic: bool, elide_above: Option<usize> });
open_struct!(Instruments {
    verify: bool,
    print_before: bool,
    print_after: bool,
    timing: bool,
    print: PrintOptions
});

items! {
    toy_mlir::new_context => fn(Dialects) -> Context;
    toy_mlir::projection => fn(&'c Context, usize, &[Option<usize>]) -> Attribute<'c>;
    toy_mlir::constant_map => fn(&'c Context, &[usize]) -> Attribute<'c>;
    Elements::new => fn(Type<'c>, &[f64]) -> Elements<'c>;
    Elements::ty => fn(Elements<'c>) -> Type<'c>;
    Elements::splat => fn(Elements<'c>) -> Option<f64>;
    |elements| elements.values().collect() => fn(Elements<'c>) -> Vec<f64>;
    Elements::reshape => fn(Elements<'c>, Type<'c>) -> Option<Elements<'c>>;

    Ir::context => fn(Ir<'c>) -> &'c Context;
    Ir::module => fn(Ir<'c>) -> Op<'c>;
    Ir::builder => fn(Ir<'c>) -> Builder<'c>;
    Ir::before => fn(Ir<'c>, Op<'c>) -> Builder<'c>;
    Ir::erase => fn(Ir<'c>, Op<'c>);
    Ir::replace => fn(Ir<'c>, Op<'c>, &[Value<'c>]);
    Builder::context => fn(Builder<'c>) -> &'c Context;
    Builder::location => fn(Builder<'c>) -> Location<'c>;
    Builder::at => fn(Builder<'c>, Location<'c>) -> Builder<'c>;
    [Builder::before, Builder::after] => [fn(Builder<'c>, Op<'c>) -> Builder<'c>; 2];
    [Builder::start_of, Builder::end_of] => [fn(Builder<'c>, Block<'c>) -> Builder<'c>; 2];
    Builder::insert => fn(Builder<'c>, Operation<'c>) -> Op<'c>;
    Builder::value => fn(Builder<'c>, Operation<'c>) -> Value<'c>;
    Builder::copy => fn(Builder<'c>, Op<'c>) -> Op<'c>;
    Builder::take => fn(Builder<'c>, Op<'c>);
    CompileUnit::new => fn(&'c Context, &str, &str, &str) -> CompileUnit<'c>;
    CompileUnit::function => fn(&CompileUnit<'c>, &str, usize, Location<'c>) -> Location<'c>;

    Op::from_raw => unsafe fn(mlir_sys::MlirOperation) -> Op<'c>;
    [Op::name, Op::dialect] => [fn(Op<'c>) -> &'c str; 2];
    Op::with_context => fn(Op<'c>, fn(&Context) -> u8) -> u8;
    Op::location => fn(Op<'c>) -> Location<'c>;
    Op::set_location => fn(Op<'c>, Location<'c>);
    |op| op.operands().len() + op.results().len() => fn(Op<'c>) -> usize;
    |op| op.operands().chain(op.results()).collect() => fn(Op<'c>) -> Vec<Value<'c>>;
    Op::operand => fn(Op<'c>, usize) -> Value<'c>;
    Op::set_operand => fn(Op<'c>, usize, Value<'c>);
    Op::result => fn(Op<'c>) -> Value<'c>;
    Op::attribute => fn(Op<'c>, &str) -> Option<Attribute<'c>>;
    Op::set_attribute => fn(Op<'c>, &str, Attribute<'c>);
    [Op::remove_attribute, Op::emit_error] => [fn(Op<'c>, &str); 2];
    [Op::block, Op::body] => [fn(Op<'c>) -> Block<'c>; 2];
    [Op::parent, Op::next] => [fn(Op<'c>) -> Option<Op<'c>>; 2];
    |op| op.blocks().collect() => fn(Op<'c>) -> Vec<Block<'c>>;
    Op::add_block => fn(Op<'c>, usize, &[Type<'c>]) -> Block<'c>;
    Op::descendants => fn(Op<'c>) -> Vec<Op<'c>>;
    Op::is_within => fn(Op<'c>, Op<'c>) -> bool;
    Op::rename_symbol => fn(Op<'c>, &str, &str, Op<'c>);
    Block::from_raw => unsafe fn(mlir_sys::MlirBlock) -> Block<'c>;
    |block| block.ops().collect() => fn(Block<'c>) -> Vec<Op<'c>>;
    Block::terminator => fn(Block<'c>) -> Option<Op<'c>>;
    |block| (block.arguments().len(), block.arguments().last()) => fn(Block<'c>) -> (usize, Option<Value<'c>>);
    Block::argument => fn(Block<'c>, usize) -> Value<'c>;
    Block::into_ref => fn(Block<'c>) -> BlockRef<'c, 'c>;
    Block::owner => fn(Block<'c>) -> Op<'c>;
    Value::from_raw => unsafe fn(mlir_sys::MlirValue) -> Value<'c>;
    Value::ty => fn(Value<'c>) -> Type<'c>;
    Value::set_type => fn(Value<'c>, Type<'c>);
    Value::definition => fn(Value<'c>) -> Option<Op<'c>>;
    Value::block => fn(Value<'c>) -> Block<'c>;
    Value::users => fn(Value<'c>) -> Vec<Op<'c>>;
    Value::replace_with => fn(Value<'c>, Value<'c>);
    Value::list => fn(&[Value<'c>]) -> Vec<melior::ir::Value<'c, 'c>>;

    Message::capture => fn(&Context, fn() -> u8) -> (u8, Vec<Message>);
    Module::new => fn(&'c Context) -> Module<'c>;
    Module::parse => fn(&'c Context, &str, &str) -> Result<Module<'c>, Vec<Message>>;
    Module::context => fn(&Module<'c>) -> &'c Context;
    Module::edit => fn(&mut Module<'c>, fn(Ir<'_>) -> u8) -> u8;
    Module::verify => fn(&Module<'c>) -> Result<(), Vec<Message>>;
    Module::print => fn(&Module<'c>, PrintOptions) -> String;
    Module::to_llvm_ir => unsafe fn(&Module<'c>, *mut c_void) -> Result<*mut c_void, Vec<Message>>;
    Pass::register => fn(&'static Pass);
    PassOptions::flag => fn(&PassOptions<'c>, &str) -> bool;
    PassOptions::choice => fn(&PassOptions<'c>, &str, &[usize]) -> Result<usize, PassError>;
    Rules::new => fn(&'c Context, Vec<Module<'c>>) -> Result<Rules<'c>, String>;
    Pipeline::add => fn(&mut Pipeline, String);
    |pipeline| pipeline.passes().collect() => fn(&Pipeline) -> Vec<&str>;
    Pipeline::run => fn(&Pipeline, &mut Module<'_>, Option<&Rules<'_>>, Instruments) -> Result<(), Failure>;

    types::f64 => fn(&'c Context) -> Type<'c>;
    types::int => fn(&'c Context, u32) -> Type<'c>;
    types::tensor => fn(&[usize], Type<'c>) -> Type<'c>;
    types::memref => fn(&[usize], Type<'c>) -> Type<'c>;
    types::unranked_tensor => fn(Type<'c>) -> Type<'c>;
    types::vector => fn(usize, Type<'c>) -> Type<'c>;
    types::function => fn(&'c Context, &[Type<'c>], &[Type<'c>]) -> Type<'c>;
}

/// A client may implement the traits, so they cannot gain a method that has no default.
#[derive(Clone, Copy)]
struct Own;

macro_rules! implement {
    ($name:ident { $($method:ident($($param:ty)?) -> $result:ty;)* }) => {
        impl<'c> $name<'c> for Own {
            $(fn $method(self $(, _: $param)?) -> $result {
                super::some()
            })*
        }
    };
}

implement!(AttributeExt {
    as_integer() -> Option<i64>;
    as_str() -> Option<&'c str>;
    as_type() -> Option<Type<'c>>;
    as_array() -> Option<Vec<Attribute<'c>>>;
    as_integers() -> Option<Vec<i64>>;
    as_elements() -> Option<Elements<'c>>;
    as_projection() -> Option<Vec<Option<usize>>>;
    as_constant_map() -> Option<i64>;
    key() -> usize;
});
implement!(LocationExt {
    annotate(Attribute<'c>) -> Self;
    annotation() -> Option<Attribute<'c>>;
    in_file() -> Option<Self>;
    position() -> Option<Position>;
});
implement!(TypeExt {
    shape() -> Option<Vec<usize>>;
    rank() -> Option<usize>;
    element() -> Type<'c>;
    is_plain_memref() -> bool;
    signature() -> Option<(Vec<Type<'c>>, Vec<Type<'c>>)>;
    key() -> usize;
});

implements! {
    Own: AttributeExt<'static>, LocationExt<'static>, TypeExt<'static>;
    Attribute<'static>: AttributeExt<'static>, From<Elements<'static>>;
    Location<'static>: LocationExt<'static>;
    Type<'static>: TypeExt<'static>;
    DenseElementsAttribute<'static>: From<Elements<'static>>;
    melior::ir::Value<'static, 'static>: From<Value<'static>>;
    (Op<'static>, Block<'static>, Value<'static>): Copy, Debug, Eq, Hash;
    (Ir<'static>, Builder<'static>, Elements<'static>): Copy;
    (Instruments, PrintOptions): Copy, Debug, Default;
    PassOptions<'static>: Send, Sync, RefUnwindSafe;
    Position: Clone, Debug, Eq, Display;
    Message: Clone, Debug;
    Failure: Error;
    Pipeline: Clone, Debug, Default, Eq, Display, FromStr, FromIterator<String>, Extend<String>;
}

#[test]
fn a_client_runs_a_pattern_of_its_own() {
    static DROP_NEGATIONS: Pass = Pass {
        name: "client-drop-negations",
        summary: "Takes -(-x) for x.",
        options: &[],
        dialects: &["arith"],
        action: Action::Patterns(&[Pattern {
            root: "arith.negf",
            rewrite: |op, _| {
                let inner = op.operand(0).definition()?;
                (inner.name() == op.name()).then(|| inner.operand(0))
            },
        }]),
    };
    DROP_NEGATIONS.register();
    let context = toy_mlir::new_context(Dialects::Loops);
    let text = "func.func @f(%x: f64) -> f64 {
        %a = arith.negf %x : f64
        %b = arith.negf %a : f64
        return %b : f64
    }";
    let mut module = Module::parse(&context, "a.mlir", text).unwrap();
    let pipeline: Pipeline = [DROP_NEGATIONS.name].into_iter().collect();
    pipeline
        .run(&mut module, None, Instruments::default())
        .unwrap();
    assert!(
        module
            .print(PrintOptions::default())
            .contains("return %arg0")
    );
}
