# Python calls Toy through ctypes.
include ../common.mk

# `make test` leaves a Python that has NumPy in target/venv.
PYTHON ?= $(or $(wildcard $(TARGET)/venv/bin/python),python3)

run:
	$(TOYC) standardise.toy -opt -mcpu=native -emit=shared -o $(OUT)/libstandardise.so
	$(PYTHON) call_toy.py $(OUT)/libstandardise.so
