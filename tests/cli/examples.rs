//! Everything in `examples/` prints what it says it does.

use crate::{
    shell::every_way,
    support::{Sandbox, entries, repository},
};
use std::fs;

#[test]
fn each_program_prints_its_out_file() {
    let mut programs = entries(&repository("examples"));
    programs.retain(|path| path.extension().is_some_and(|extension| extension == "toy"));
    assert!(programs.len() >= 7);
    for program in programs {
        let s = Sandbox::with(fs::read(&program).unwrap());
        let expected = fs::read_to_string(program.with_extension("out")).unwrap();
        let name = program.file_name().unwrap().to_str().unwrap();
        for way in every_way() {
            assert_eq!(s.ok(way), expected, "{name}: {way}");
        }
        let Some(chapter) = name
            .strip_prefix("ch")
            .and_then(|rest| rest[..1].parse::<u8>().ok())
        else {
            continue;
        };
        let (flags, mark) = match chapter {
            1 => ("-emit=ast", "Proto 'main'"),
            2 => ("-emit=mlir", "toy.func @main"),
            3 | 4 => ("-emit=mlir -opt", "toy.func @main"),
            5 => ("-emit=mlir-affine -opt", "affine.for"),
            _ => ("-emit=jit", expected.as_str()),
        };
        let output = s.ok(&format!("toyc --chapter {chapter} p.toy {flags}"));
        assert!(output.contains(mark), "{name}: {output}");
    }
}

#[test]
fn each_interop_recipe_prints_its_expected_out() {
    let mut recipes = entries(&repository("examples/interop"));
    recipes.retain(|path| path.is_dir());
    assert!(recipes.len() >= 7);
    for recipe in recipes {
        let name = recipe.file_name().unwrap().to_str().unwrap();
        // An outer `make test` must not pass its flags down.
        let output = Sandbox::new().ok(&format!(
            r#"unset MAKEFLAGS MAKELEVEL
               make -s -C "$REPO/examples/interop/{name}" run TOYC="$(command -v toyc)" OUT="$PWD""#
        ));
        let expected = fs::read_to_string(recipe.join("expected.out")).unwrap();
        assert_eq!(output, expected, "{name}");
    }
}
