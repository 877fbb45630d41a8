//! Any bytes through the front end: it must not panic, and must say why it refuses a program.

#![no_main]

use libfuzzer_sys::fuzz_target;
use toy_ast::{Diagnostic, Severity, Source, check, dump, features, parse};

fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::decode("fuzz.toy", bytes) else {
        return;
    };
    let module = match parse(&source) {
        Ok(module) => module,
        Err(diagnostics) => return examine(&source, &diagnostics, true),
    };
    dump(&module, &source, &mut Vec::new()).expect("memory can be written to");
    for feature in features(&module) {
        assert!(source.text().get(feature.span.range()).is_some());
    }
    let (program, diagnostics) = check(&module);
    examine(&source, &diagnostics, program.is_none());
});

/// There is an error just when the program is refused, and every label points into the text.
fn examine(source: &Source, diagnostics: &[Diagnostic], is_refused: bool) {
    let has_error = diagnostics.iter().any(|d| d.severity == Severity::Error);
    assert_eq!(has_error, is_refused, "{diagnostics:?}");
    for label in diagnostics.iter().flat_map(|d| &d.labels) {
        assert!(source.text().get(label.span.range()).is_some(), "{label:?}");
    }
}
