# Each target first installs what it needs and lacks; see scripts/setup.

FILE = examples/ch7-structs.toy
PROMPT =
PREFIX ?= /usr/local

TARGET_DIR := $(or $(CARGO_TARGET_DIR),target)
TOYC := $(TARGET_DIR)/release/toyc
PYTHON := target/venv/bin/python
WHEEL := "$(TARGET_DIR)"/wheels/toyc-*.whl
INSTALL_WHEEL := $(PYTHON) -m pip install --quiet --disable-pip-version-check --force-reinstall --no-deps $(WHEEL)

.PHONY: build run wheel vsix fashion-mnist gpt2 test test-python test-editors exercise docs book bench bench-build lint install uninstall dist help
.NOTPARALLEL:

build: ## Build target/release/toyc
	@scripts/setup
	cargo build --release

run: build ## Run an example, or FILE=x.toy
	"$(TOYC)" "$(FILE)"

wheel: ## Build the Python package, with the compiler in it, in target/wheels
	@scripts/setup wheel
	@scripts/wheel "$(TARGET_DIR)/wheels"

vsix: ## Pack the VS Code extension as target/toy.vsix
	@scripts/setup vsix
	@mkdir -p "$(TARGET_DIR)"
	npm --prefix editors/vscode run --silent pack -- --out "$(abspath $(TARGET_DIR))/toy.vsix"

fashion-mnist: build ## Train a classifier on Fashion-MNIST
	@scripts/setup fashion-mnist
	@TOYC="$(TOYC)" $(PYTHON) examples/fashion-mnist/train.py

gpt2: build ## Fetch DistilGPT2 (350 MB) and continue a prompt, or PROMPT="Some words"
	@scripts/setup gpt2
	@TOYC="$(TOYC)" $(PYTHON) examples/gpt2/generate.py --check $${PROMPT:+-- "$$PROMPT"}

test: ## Run all the tests
	@scripts/setup test
	cargo test --release --workspace
	TOYC="$(TOYC)" $(PYTHON) -m unittest discover -s tests/numpy
	TOYC="$(TOYC)" $(PYTHON) -m unittest discover -s tests/explorer
	@$(MAKE) --no-print-directory -o build test-editors test-python

test-editors: build vsix ## Run the tests of the language server and the extension
	@scripts/setup test
	TOYC="$(abspath $(TOYC))" $(PYTHON) -m pytest tests/editors
	TOYC="$(abspath $(TOYC))" npm --prefix editors/vscode test

test-python: wheel ## Run the tests of the Python package and the notebook
	@scripts/setup test
	$(INSTALL_WHEEL)
	$(PYTHON) -m pytest tests/python

exercise: ## Check your solution to one of the book's exercises: NAME=3b
	@scripts/setup test
	cargo test --release --workspace --test exercises -- $(NAME)

docs: ## Refresh the outputs and excerpts in README.md and docs/
	@scripts/setup test
	UPDATE_DOCS=1 cargo test --release --workspace --test docs

book: ## Build the book in target/book
	@scripts/setup book
	PATH="$$PATH:target/tools/bin" mdbook build docs/tutorial

bench: build wheel ## Measure generated code beside NumPy, XLA and IREE, and compile time
	@scripts/setup bench
	@scripts/released >/dev/null
	@TOYC="$(TOYC)" $(PYTHON) bench/workloads.py
	@TOYC="$(TOYC)" $(PYTHON) bench/kernels.py
	@TOYC="$(TOYC)" $(PYTHON) bench/linalg.py
	@TOYC="$(TOYC)" $(PYTHON) bench/gpu.py
	@TOYC="$(TOYC)" $(PYTHON) bench/costs.py
	@TOYC="$(TOYC)" $(PYTHON) bench/compile_time.py
	@TOYC="$(TOYC)" $(PYTHON) bench/editing.py
	@$(INSTALL_WHEEL)
	@TOYC="$(TOYC)" $(PYTHON) bench/calling.py

bench-build: ## Measure a cold release build, in a folder of its own
	@scripts/setup bench
	@$(PYTHON) bench/cold_build.py

lint: ## Check format, lints and documentation
	@scripts/setup lint
	@scripts/lint

# Under sudo, take the binary that the user built: root may have no Rust.
install: $(if $(and $(SUDO_USER),$(wildcard $(TOYC))),,build) ## Install under PREFIX
	scripts/install "$(TOYC)" "$(DESTDIR)$(PREFIX:~/%=$(HOME)/%)"

uninstall: ## Remove what `make install` installed
	scripts/install --remove "$(DESTDIR)$(PREFIX:~/%=$(HOME)/%)"

dist: build ## Make a relocatable archive in target/dist
	@scripts/dist "$(TOYC)" "$(TARGET_DIR)/dist"

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile
