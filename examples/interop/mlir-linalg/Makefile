# C calls a matrix product that is written in linalg, on tensors.
include ../common.mk

run:
	$(TOYC) matmul.mlir -emit=header -o $(OUT)/matmul.h
	$(TOYC) matmul.mlir -opt -emit=static -o $(OUT)/libmatmul.a
	$(CC) main.c -I$(OUT) $(OUT)/libmatmul.a -lm -o $(OUT)/main
	$(OUT)/main
