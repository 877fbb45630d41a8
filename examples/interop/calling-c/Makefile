# Toy calls C: in the JIT, from an object, and from a library.
include ../common.mk

run:
	$(CC) -shared -fPIC order.c -o $(OUT)/order.so
	$(TOYC) median.toy -load=$(OUT)/order.so

	$(CC) -c order.c -o $(OUT)/order.o
	$(TOYC) median.toy $(OUT)/order.o -emit=exe -o $(OUT)/with-object
	$(OUT)/with-object

	$(AR) rcs $(OUT)/liborder.a $(OUT)/order.o
	$(TOYC) median.toy -L $(OUT) -l order -emit=exe -o $(OUT)/with-library
	$(OUT)/with-library
