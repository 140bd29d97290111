# make LIFEGRAPH_INCLUDE=FOLDER, where FOLDER holds lifegraph/plugin.h. Nothing is linked: the
# program that loads the plug-in supplies the library.
LIFEGRAPH_INCLUDE ?= ../../core/include
CFLAGS ?= -O2 -Wall -Wextra

one_at_a_time.so: one_at_a_time.c
	$(CC) -std=c17 $(CFLAGS) -I"$(LIFEGRAPH_INCLUDE)" -shared -fPIC -o $@ $<
