/* A Java program's `main`, with the library's collector. The Makefile's `program` builds it. */
#define _GNU_SOURCE

#include "../../main/c/compiler.h"
#include "../../main/c/narc.h"

#include "runtime.h"

#include "../../main/c/plugin.h"

#include "all.c"

#include "../../main/c/allocator.c"
#include "../../main/c/heap.c"

#include "../../main/c/collector.c"
#include "../../main/c/crc32.c"

static void before_free(TeaVM_Object *object) { (void)object; }
