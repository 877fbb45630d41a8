//! Passes that run on each function, and their options.

use crate::support::{context, parse, pass};
use melior::ir::attribute::StringAttribute;
use toy_mlir::{Action, Failure, Instruments, Pass, Pipeline, PrintOptions};

/// Writes on its root what that is, and whether it was asked to be loud.
static SIGN: Pass = Pass {
    name: "sign",
    summary: "A test.",
    options: &[("loud", "a flag")],
    dialects: &["math"],
    action: Action::EditAnywhere(|ir, options| {
        let words = format!(
            "{} in {} {}",
            ir.root().name(),
            ir.module().name(),
            options.flag("loud")
        );
        ir.root()
            .set_attribute("test.sign", StringAttribute::new(ir.context(), &words));
        assert!(ir.context().is_registered_operation("math.exp"));
        Ok(())
    }),
};

fn outcome(pass: &'static Pass, pipeline: &str) -> Result<String, Failure> {
    pass.register();
    let context = context();
    let mut module = parse(
        &context,
        "func.func private @declared() func.func @defined() { return }",
    );
    Pipeline::from_iter([pipeline]).run(&mut module, None, Instruments::default())?;
    Ok(module.print(PrintOptions::default()))
}

#[test]
fn a_nested_pass_runs_on_each_function_with_its_options_and_dialects() {
    let text = outcome(&SIGN, "func.func(sign{loud})").unwrap();
    assert_eq!(text.matches("func.func in builtin.module true").count(), 2);
    let text = outcome(&SIGN, "sign{loud=1 loud=false}").unwrap();
    assert_eq!(
        text.matches("builtin.module in builtin.module false")
            .count(),
        1
    );
}

#[test]
fn a_bad_option_is_refused() {
    for (pipeline, words) in [
        ("sign{loud=very}", "true or false"),
        ("func.func(sign{quiet})", "no option `quiet`"),
    ] {
        assert!(
            matches!(outcome(&SIGN, pipeline), Err(Failure::Syntax(text)) if text.contains(words))
        );
    }
}

#[test]
fn a_pass_for_modules_cannot_be_nested() {
    static WHOLE: Pass = pass("whole", Action::Edit(|_, _| Ok(())));
    assert!(matches!(
        outcome(&WHOLE, "func.func(whole)"),
        Err(Failure::Syntax(_))
    ));
}

#[test]
fn a_nested_pass_cannot_erase_outside_its_function() {
    static MEDDLE: Pass = pass(
        "meddle",
        Action::EditAnywhere(|ir, _| {
            ir.root()
                .next()
                .into_iter()
                .for_each(|other| ir.erase(other));
            Ok(())
        }),
    );
    let failure = outcome(&MEDDLE, "func.func(meddle)").unwrap_err();
    assert!(
        failure
            .to_string()
            .contains("not inside the module that is being edited")
    );
}

#[test]
fn only_a_pass_that_needs_it_is_nested_for_you() {
    let pipeline =
        Pipeline::from_iter(["cse", "affine-scalrep", "func.func(cse)"]).nested(&context());
    assert_eq!(
        pipeline.to_string(),
        "builtin.module(cse,any(affine-scalrep),func.func(cse))"
    );
}
