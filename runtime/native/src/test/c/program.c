/*
 * Builds any Java program that has a `main`, with the library's collector. TeaVM must have had this
 * module on its class path. TEAVM is the folder that it wrote:
 *
 *   gcc @runtime/native/src/main/c/flags -w -iquote TEAVM runtime/native/src/test/c/program.c -lm
 */
#define _GNU_SOURCE

#include "runtime.h"

#include "../../main/c/plugin.h"

#include "all.c"

#include "../../main/c/collector.c"

static void forget_unmarked(void) {}
