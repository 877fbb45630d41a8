//! The manual of `toy-mlir`, to be read from top to bottom.

use melior::dialect::arith;
use toy_mlir::{
    Action, AttributeExt, Builder, Dialects, Failure, Instruments, Ir, LocationExt, Module, Op,
    Pass, PassError, PassOptions, Pattern, Pipeline, PrintOptions, Rules, Value, new_context,
};

const SOURCE: &str = "\
func.func @f(%x: f64, %y: f64) -> f64 {
  %minus_y = arith.negf %y : f64
  %sum = arith.addf %x, %minus_y : f64
  return %sum : f64
}";

/// The lines between those that open and close the module and its function.
fn statements(module: &Module<'_>) -> Vec<String> {
    let text = module.print(PrintOptions::default());
    let lines = text.lines().filter_map(|line| line.strip_prefix("    "));
    lines.map(str::to_owned).collect()
}

#[test]
fn parsing() {
    // A context owns the types, attributes and locations of its modules, and must outlive them.
    let context = new_context(Dialects::Loops);
    let module = Module::parse(&context, "f.mlir", SOURCE).unwrap();
    assert_eq!(statements(&module)[0], "%0 = arith.negf %arg1 : f64");

    // MLIR's errors come back as data. Nothing is printed.
    let typo = SOURCE.replace("return %sum", "return %some");
    let errors = Module::parse(&context, "f.mlir", &typo).err().unwrap();
    assert_eq!(errors[0].text, "use of undeclared SSA value name");
    assert_eq!(errors[0].position.as_ref().unwrap().line, 4);
}

#[test]
fn reading() {
    let context = new_context(Dialects::Loops);
    let mut module = Module::parse(&context, "f.mlir", SOURCE).unwrap();

    // Handles exist only inside `edit`. They are `Copy`, and are equal if they are the same thing.
    module.edit(|ir| {
        // Operations hold blocks, which hold operations.
        let function = ir.module().body().ops().next().unwrap();
        let ops: Vec<Op<'_>> = function.body().ops().collect();
        let [negation, sum, end] = ops[..] else {
            panic!("there are three operations");
        };
        assert_eq!(sum.name(), "arith.addf");
        assert_eq!(sum.parent(), Some(function));
        assert_eq!(function.attribute("sym_name").unwrap().as_str(), Some("f"));
        assert_eq!(sum.location().position().unwrap().line, 3);

        // Values join them. Each is the argument of a block, or the result of an operation.
        assert_eq!(sum.operand(0), function.body().argument(0));
        assert_eq!(sum.operand(1).definition(), Some(negation));
        assert_eq!(sum.result().users(), [end]);
        assert_eq!(sum.result().ty(), toy_mlir::types::f64(ir.context()));
    });
}

#[test]
fn editing() {
    let context = new_context(Dialects::Loops);
    let mut module = Module::parse(&context, "f.mlir", SOURCE).unwrap();

    module.edit(|ir| {
        let [_, negation, sum, _] = ir.module().descendants()[..] else {
            panic!("there is a function of three operations");
        };
        let (x, y) = (sum.operand(0), negation.operand(0));

        // melior makes an operation, and a builder puts it in its place.
        let b = ir.before(sum);
        let difference = b.value(arith::subf(x.into(), y.into(), b.location()));

        // The order is free: what is erased need only be unused by the end of the session.
        ir.erase(negation);
        ir.replace(sum, &[difference]);
    });

    // An edit can leave invalid IR, which MLIR's passes must not be given.
    module.verify().unwrap();
    assert_eq!(statements(&module), SUBTRACTION);
}

const SUBTRACTION: [&str; 2] = ["%0 = arith.subf %arg0, %arg1 : f64", "return %0 : f64"];

/// A pass is an edit with a name.
static LIMIT: Pass = Pass {
    name: "limit",
    summary: "Fails if the module is too large.",
    options: &[("most", "how many operations there may be")],
    dialects: &[],
    action: Action::Edit(limit),
};

fn limit(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let count = ir.module().descendants().len();
    if count > options.choice("most", &[10, 1])? {
        return Err(format!("{count} operations are too many").into());
    }
    Ok(())
}

#[test]
fn running_passes() {
    let context = new_context(Dialects::Loops);
    let mut module = Module::parse(&context, "f.mlir", SOURCE).unwrap();
    let mut run = |text: &str| {
        let pipeline: Pipeline = text.parse().unwrap();
        pipeline.run(&mut module, None, Instruments::default())
    };

    // Once it is registered, it stands in a pipeline beside MLIR's own passes.
    LIMIT.register();
    run("builtin.module(cse, limit)").unwrap();

    // Its error comes back as it was returned.
    let Err(Failure::Pass(error)) = run("builtin.module(limit{most=1})") else {
        panic!("the pass fails");
    };
    assert_eq!(error.to_string(), "4 operations are too many");
}

/// `x + -y` is `x - y`. A pattern erases nothing: it offers another value for the result.
fn sum_of_negation<'c>(sum: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let negation = sum.operand(1).definition()?;
    if negation.name() != "arith.negf" {
        return None;
    }
    let (x, y) = (sum.operand(0), negation.operand(0));
    Some(b.value(arith::subf(x.into(), y.into(), b.location())))
}

static SUBTRACT: Pass = Pass {
    name: "subtract",
    summary: "Turns the sum of a negation into a difference.",
    options: &[],
    dialects: &["arith"],
    action: Action::Patterns(&[Pattern {
        root: "arith.addf",
        rewrite: sum_of_negation,
    }]),
};

#[test]
fn rewriting_with_patterns() {
    let context = new_context(Dialects::Loops);
    let mut module = Module::parse(&context, "f.mlir", SOURCE).unwrap();

    // MLIR's greedy driver applies the pattern, and erases the negation once it is unused.
    SUBTRACT.register();
    let pipeline = Pipeline::from_iter([SUBTRACT.name]);
    pipeline
        .run(&mut module, None, Instruments::default())
        .unwrap();
    assert_eq!(statements(&module), SUBTRACTION);
}

/// The same pattern in PDL, which can be loaded at run time.
const RULE: &str = r#"
pdl.pattern : benefit(1) {
  %x = operand
  %y = operand
  %type = type
  %negation = operation "arith.negf"(%y : !pdl.value) -> (%type : !pdl.type)
  %minus_y = result 0 of %negation
  %sum = operation "arith.addf"(%x, %minus_y : !pdl.value, !pdl.value) -> (%type : !pdl.type)
  rewrite %sum {
    %difference = operation "arith.subf"(%x, %y : !pdl.value, !pdl.value) -> (%type : !pdl.type)
    replace %sum with %difference
  }
}"#;

static APPLY_RULES: Pass = Pass {
    name: "apply-rules",
    summary: "Applies the rules that the pipeline is given.",
    options: &[],
    dialects: &[],
    action: Action::Rules,
};

#[test]
fn rewriting_with_rules() {
    // PDL is not among the dialects of loops.
    let context = new_context(Dialects::All);
    let mut module = Module::parse(&context, "f.mlir", SOURCE).unwrap();
    let rule = Module::parse(&context, "rule.mlir", RULE).unwrap();
    let rules = Rules::new(&context, vec![rule]).unwrap();

    APPLY_RULES.register();
    let pipeline = Pipeline::from_iter([APPLY_RULES.name]);
    pipeline
        .run(&mut module, Some(&rules), Instruments::default())
        .unwrap();
    assert_eq!(statements(&module), SUBTRACTION);
}
