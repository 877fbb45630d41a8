//! What belongs to a context that ends sooner cannot be attached to a module.

use crate::support::{LOOP, context, find, panics, parse};
use melior::ir::{
    Identifier,
    attribute::{ArrayAttribute, StringAttribute},
    operation::OperationBuilder,
};
use toy_mlir::{
    Attribute, Context, Instruments, Ir, Location, LocationExt, Module, Pipeline, PrintOptions,
    Rules, types,
};

/// `attach` must panic, the second time too, and leave nothing of the brief context in the module.
#[track_caller]
fn refused(attach: for<'c> fn(Ir<'c>, &'c Context)) {
    let lasting = context();
    let mut module = parse(&lasting, LOOP);
    let mut options = PrintOptions::default();
    options.locations = true;
    let before = module.print(options);
    module.edit(|ir| {
        let brief = context();
        brief.get_or_load_dialect("arith");
        for _ in 0..2 {
            panics("of another context", || attach(ir, &brief));
        }
    });
    assert_eq!(module.print(options), before);
}

#[test]
fn an_attribute_a_type_or_a_location() {
    refused(|ir, brief| {
        ir.module()
            .set_attribute("a.b", StringAttribute::new(brief, "text"))
    });
    refused(|ir, brief| ir.module().set_location(Location::new(brief, "file", 1, 1)));
    refused(|ir, brief| find(ir, "arith.negf").result().set_type(types::f64(brief)));
    refused(|ir, brief| _ = find(ir, "scf.for").add_block(0, &[types::f64(brief)]));
}

#[test]
fn a_part_of_one() {
    refused(|ir, brief| {
        let array = ArrayAttribute::new(ir.context(), &[Attribute::unit(brief)]);
        ir.module().set_attribute("a.b", array);
    });
    refused(|ir, brief| {
        let ty = types::function(ir.context(), &[types::f64(brief)], &[]);
        find(ir, "arith.negf").result().set_type(ty);
    });
    refused(|ir, brief| {
        let location = Location::call_site(ir.module().location(), Location::unknown(brief));
        ir.module().set_location(location);
    });
    refused(|ir, brief| {
        let location = ir.module().location().annotate(Attribute::unit(brief));
        ir.module().set_location(location);
    });
}

#[test]
fn a_new_operation_or_what_it_holds() {
    fn constant(context: &Context) -> OperationBuilder<'_> {
        OperationBuilder::new("arith.constant", Location::unknown(context))
    }
    fn insert<'c>(ir: Ir<'c>, op: OperationBuilder<'c>) {
        ir.builder().insert(op.build().unwrap());
    }
    refused(|ir, brief| insert(ir, constant(brief)));
    refused(|ir, brief| insert(ir, constant(ir.context()).add_results(&[types::f64(brief)])));
    refused(|ir, brief| {
        let inherent = Identifier::new(ir.context(), "value");
        let value = Attribute::parse(brief, "1.0").unwrap();
        insert(
            ir,
            constant(ir.context()).add_attributes(&[(inherent, value)]),
        );
    });
    refused(|ir, brief| {
        let name = Identifier::new(brief, "a.b");
        let value = Attribute::unit(ir.context());
        insert(ir, constant(ir.context()).add_attributes(&[(name, value)]));
    });
}

#[test]
fn a_copy_of_an_operation() {
    refused(|ir, brief| {
        parse(brief, LOOP).edit(|source| _ = ir.builder().copy(find(source, "func.func")));
    });
}

#[test]
fn rules() {
    let (lasting, brief) = (context(), context());
    let refusal = Rules::new(&lasting, vec![Module::new(&brief)]).err();
    assert_eq!(refusal.unwrap(), "a module is of another context");

    let rules = Rules::new(&brief, Vec::new()).unwrap();
    let mut module = Module::new(&lasting);
    let failure = Pipeline::default().run(&mut module, Some(&rules), Instruments::default());
    assert_eq!(
        failure.unwrap_err().to_string(),
        "the rules are of another context"
    );
}
