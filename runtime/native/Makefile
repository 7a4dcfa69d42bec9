# Maven runs this once TeaVM has written target/teavm.

dist := target/dist
source := $(dist)/source/narc.c
compile := $(CC) @src/main/c/flags -Wall -Wextra -Werror
sanitizers := -g1 -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
test_headers := $(wildcard src/test/c/*.h) $(dist)/narc.h
c_files := $(wildcard src/*/c/*.[ch] src/test/c/wasi/*.[ch] ../../tests/bench/src/main/c/*.[ch] ../../release/trial/*.c)

.PHONY: dist test-programs program lint format
.DELETE_ON_ERROR:

dist: $(addprefix $(dist)/,libnarc.so narc.h NOTICE.txt Apache-2.0.txt)

test-programs: $(addprefix target/,caller contract host memory pauses starve) \
  $(addprefix target/sanitized/,caller contract memory removals soak)

# Builds any Java program that TeaVM wrote to $(teavm), with this module on its class path.
program:
	$(CC) @src/main/c/flags -w -iquote "$(teavm)" -o "$(program)" src/test/c/program.c -lm

lint:
	clang-format --style=file:.clang-format --dry-run --Werror $(c_files)
	$(CC) -std=c99 -pedantic -Wall -Wextra -Werror -fsyntax-only -x c src/main/c/narc.h
	$(CXX) -std=c++20 -pedantic -Wall -Wextra -Werror -fsyntax-only -x c++ src/main/c/narc.h

format:
	clang-format --style=file:.clang-format -i $(c_files)

# TeaVM writes every file each time, so only a change of contents counts.
target/teavm.sum: target/teavm/all.txt
	find target/teavm -name '*.[ch]' | sort | xargs cat | cksum >$@.new
	cmp -s $@.new $@ || cp $@.new $@

$(source): target/teavm.sum gather $(wildcard src/main/c/*)
	rm -rf $(@D)
	./gather target/teavm $(@D)/teavm
	cp src/main/c/* $(@D)

$(dist)/libnarc.so: $(source)
	$(compile) -shared -fPIC -fvisibility=hidden -Wl,-soname,$(@F),-z,defs -o $@ $< -lm -pthread

vpath %.h src/main/c
vpath %.txt src/main/notices
$(addprefix $(dist)/,narc.h NOTICE.txt Apache-2.0.txt): $(dist)/%: %
	mkdir -p $(@D)
	cp $< $@

target/%: src/test/c/%.c $(test_headers) $(dist)/libnarc.so
	$(compile) -D_GNU_SOURCE -I$(dist) -o $@ $< -L$(dist) -lnarc -pthread -Wl,-rpath,'$$ORIGIN/dist'

# It collects far more often and frees each object alone, so that a missing root or barrier shows as
# a use of freed memory.
target/sanitized/narc.o: $(source)
	mkdir -p $(@D)
	$(compile) $(sanitizers) -O0 '-DALLOWANCE(live)=((1 << 14) + (live) / 8)' -DLARGEST_SHARED=0 -c -o $@ $<

target/sanitized/%: src/test/c/%.c $(test_headers) target/sanitized/narc.o
	$(compile) $(sanitizers) -D_GNU_SOURCE -I$(dist) -o $@ $< target/sanitized/narc.o -lm -pthread
