# C calls plain MLIR: through an object, a static library and a shared library.
include ../common.mk

run:
	$(TOYC) calculator.mlir -emit=header -o $(OUT)/calculator.h

	$(TOYC) calculator.mlir -emit=obj -o $(OUT)/calculator.o
	$(CC) main.c -I$(OUT) $(OUT)/calculator.o -o $(OUT)/with-object
	$(OUT)/with-object

	$(TOYC) calculator.mlir -emit=static -o $(OUT)/libcalculator.a
	$(CC) main.c -I$(OUT) $(OUT)/libcalculator.a -o $(OUT)/with-archive
	$(OUT)/with-archive

	$(TOYC) calculator.mlir -emit=shared -o $(OUT)/libcalculator.so
	$(CC) main.c -I$(OUT) -L$(OUT) -lcalculator -Wl,-rpath,$(abspath $(OUT)) -o $(OUT)/with-shared
	$(OUT)/with-shared
