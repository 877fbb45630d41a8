//! Compiles one Toy file to a static library and another to a shared one, and links both.

use std::env;
use std::process::Command;

fn main() {
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    compile("layer.toy", "-emit=static", &format!("{out}/liblayer.a"));
    compile(
        "softmax.toy",
        "-emit=shared",
        &format!("{out}/libsoftmax.so"),
    );

    println!("cargo::rustc-link-search=native={out}");
    println!("cargo::rustc-link-lib=static=layer");
    println!("cargo::rustc-link-lib=dylib=softmax");
    // Lets the program find the shared library when it starts.
    println!("cargo::rustc-link-arg=-Wl,-rpath,{out}");
}

fn compile(source: &str, emit: &str, library: &str) {
    println!("cargo::rerun-if-changed={source}");
    println!("cargo::rerun-if-env-changed=TOYC");
    let status = Command::new(env::var_os("TOYC").unwrap_or("toyc".into()))
        .args([source, "-opt", emit, "-o", library])
        .status()
        .expect("toyc should be on PATH, or named by TOYC");
    assert!(status.success(), "toyc could not compile {source}");
}
