# Shared by the recipes. In any of their folders, `make -s run` prints expected.out.

TARGET := $(abspath ../../../target)
TOYC ?= $(TARGET)/release/toyc
OUT ?= $(TARGET)/interop/$(notdir $(CURDIR))

.PHONY: run
run: | $(OUT)

$(OUT):
	mkdir -p $@
