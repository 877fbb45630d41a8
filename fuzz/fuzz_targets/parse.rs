//! Any bytes through the front end: it must not panic, must say why it refuses a program, and must
//! give places that an editor can use.

#![no_main]

use libfuzzer_sys::fuzz_target;
use toy_ast::{Diagnostic, Source, Span, Target, analyze};

fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::decode("fuzz.toy", bytes) else {
        return;
    };
    let text = |span: Span| &source.text()[span.range()];
    let analysis = analyze(&source);

    let has_error = analysis.diagnostics.iter().any(Diagnostic::is_error);
    assert_eq!(has_error, analysis.program.is_none());
    for label in analysis.diagnostics.iter().flat_map(|d| &d.labels) {
        text(label.span);
    }
    for span in analysis
        .dump(&source, &mut Vec::new())
        .expect("memory can be written to")
    {
        text(span);
    }
    for feature in analysis.features() {
        text(feature.span);
    }
    for &comment in &analysis.comments {
        assert!(text(comment).starts_with('#'));
    }
    for definition in &analysis.definitions {
        assert_eq!(text(definition.span), definition.name);
    }
    for name in &analysis.uses {
        assert_eq!(analysis.target_at(name.span.start), Some(name.target));
        match name.target {
            Target::Definition(index) => {
                assert_eq!(text(name.span), analysis.definitions[index].name)
            }
            Target::Builtin(spelling) => assert_eq!(text(name.span), spelling),
            _ => assert!(has_error),
        }
    }

    // The released view accepts nothing that `analyze` refuses.
    #[allow(deprecated)]
    if let Ok(module) = toy_ast::parse(&source) {
        assert!(toy_ast::check(&module).0.is_none() || !has_error);
    }
});
