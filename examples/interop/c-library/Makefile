# C calls Toy: through an object, a static library and dlopen.
include ../common.mk

run:
	$(TOYC) stats.toy -emit=header -o $(OUT)/stats.h

	$(TOYC) stats.toy -opt -emit=obj -o $(OUT)/stats.o
	$(CC) main.c -I$(OUT) $(OUT)/stats.o -lm -o $(OUT)/with-object
	$(OUT)/with-object

	$(TOYC) stats.toy -opt -emit=static -o $(OUT)/libstats.a
	$(CC) main.c -I$(OUT) $(OUT)/libstats.a -lm -o $(OUT)/with-archive
	$(OUT)/with-archive

	$(TOYC) stats.toy -opt -emit=shared -o $(OUT)/libstats.so
	$(CC) plugin.c -ldl -o $(OUT)/plugin
	$(OUT)/plugin $(OUT)/libstats.so
