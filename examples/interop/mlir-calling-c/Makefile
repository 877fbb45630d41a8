# Plain MLIR calls C, in the JIT.
include ../common.mk

run:
	$(CC) -shared -fPIC divisor.c -o $(OUT)/libdivisor.so
	$(TOYC) main.mlir -load=$(OUT)/libdivisor.so; echo "exit status $$?"
