//! What is printed can be read back.

use crate::support::{context, parse};
use toy_mlir::PrintOptions;

const BYTES: &str = "0x04000000070000002A000000";

#[test]
fn a_resource_is_printed_wherever_it_is_named() {
    let resource = "dense_resource<w> : tensor<2xi32>";
    for ir in [
        format!("%0 = arith.constant {resource}"),
        format!("module attributes {{a.b = [{{deep = {resource}}}]}} {{}}"),
        format!("func.func private @f(tensor<1xf64, {resource}>)"),
    ] {
        let context = context();
        let section = format!(r#"{{-# dialect_resources: {{ builtin: {{ w: "{BYTES}" }} }} #-}}"#);
        let text = parse(&context, &format!("{ir}\n{section}")).print(PrintOptions::default());
        assert!(text.contains(BYTES), "{text}");
        assert!(text.ends_with("#-}\n"), "{text}");
    }
}

#[test]
fn without_resources_there_are_no_aliases() {
    let context = context();
    let module = parse(
        &context,
        "module attributes {a.b = affine_map<(d0) -> (d0)>} {}",
    );
    let text = module.print(PrintOptions::default());
    assert_eq!(
        text,
        "module attributes {a.b = affine_map<(d0) -> (d0)>} {\n}\n"
    );
}
