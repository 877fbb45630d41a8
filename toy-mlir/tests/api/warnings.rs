//! Warnings and remarks reach whoever listens for them, and errors stay apart.

use crate::support::{context, panics, parse};
use toy_mlir::{Dialects, Instruments, Message, Module, Pipeline, Warning, new_context};

const IGNORED_SECTION: &str = "{-# external_resources: { unknown: { key: true } } #-}";

#[test]
fn a_warning_of_the_parser() {
    let context = context();
    let text = format!("{IGNORED_SECTION}\nnonsense");
    let (module, warnings) = Warning::capture(&context, || Module::parse(&context, "f", &text));
    assert_eq!(module.err().unwrap().len(), 1);
    let [warning] = &warnings[..] else {
        panic!("{warnings:?}");
    };
    assert!(!warning.is_remark);
    assert!(
        warning
            .message
            .text
            .starts_with("ignoring unknown external resources")
    );
}

#[test]
fn a_remark_of_a_pass() {
    let context = new_context(Dialects::All);
    let mut module = parse(
        &context,
        r#"module attributes {transform.with_named_sequence} {
          transform.named_sequence @__transform_main(%root: !transform.any_op) {
            transform.debug.emit_remark_at %root, "hello" : !transform.any_op
            transform.yield
          }
        }"#,
    );
    let pipeline = Pipeline::from_iter(["transform-interpreter"]);
    let (outcome, warnings) = Warning::capture(&context, || {
        pipeline.run(&mut module, None, Instruments::default())
    });
    outcome.unwrap();
    let [remark] = &warnings[..] else {
        panic!("{warnings:?}");
    };
    assert!(remark.is_remark);
    assert_eq!(remark.message.text, "hello");
    assert_eq!(remark.message.position.as_ref().unwrap().line, 1);
}

#[test]
fn a_capture_ends_with_a_panic_in_it() {
    let context = context();
    let ((), errors) = Message::capture(&context, || {
        panics("oops", || Message::capture(&context, || panic!("oops")));
        Module::new(&context).edit(|ir| ir.module().emit_error("heard"));
    });
    assert_eq!(errors[0].text, "heard");
}
