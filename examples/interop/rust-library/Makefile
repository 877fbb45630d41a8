# Rust calls Toy: build.rs runs toyc, and links a static and a shared library.
include ../common.mk

run:
	TOYC=$(TOYC) cargo run --quiet --locked --target-dir $(OUT)
