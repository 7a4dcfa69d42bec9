/*
 * Brings in what TeaVM wrote, unchanged. Its runtime expects to own the process, so the parts that
 * print, keep time, wait for signals or map memory are left out, and the rest is disarmed here.
 */
#include <locale.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define setlocale(category, name) ((void)0)
#define srand(seed) ((void)0)
#define rand() 0
#define abort() halt(NARC_INTERNAL_ERROR)

#ifdef __APPLE__
/* There the plain ones save the signal mask, with a system call. */
#define setjmp _setjmp
#define longjmp _longjmp
#endif

#include "teavm/generated.h"
#include "plugin.h"

/* To a thrown exception, the gate looks like a Java method that catches everything. */
enum { GATE_SITE = INT32_MAX, THROWN = 1 };
static TeaVM_ExceptionHandler catch_all = {.id = THROWN};
static TeaVM_CallSite gate_site = {.firstHandler = &catch_all};

#undef TEAVM_FIND_CALLSITE
#define TEAVM_FIND_CALLSITE(id, frame) ((id) == GATE_SITE ? &gate_site : teavm_callSites + (id))

/* There is no heap to map, no thread, no clock and no console. */
#define teavm_initHeap(least, most) ((void)0)
#define teavm_initFiber() ((void)0)
#define teavm_initTime() ((void)0)
#define teavm_waitFor(millis) ((void)0)
#define teavm_currentTimeMillis() 0
#define teavm_printString(text) ((void)0)
#define teavm_printWString(text) ((void)0)
#define teavm_printInt(number) ((void)0)

#define teavm_outOfMemory() run_out_of_memory()

#include "teavm/generated.c"

/* The rest stands in for memory.c. Only `synchronized`, which narc lacks, would use the address. */
void *teavm_gc_heapAddress;

/* This list starts with its length. */
void ***teavm_gc_staticRoots;

void teavm_registerStaticGcRoots(void ***roots, int count) {
  intptr_t known = teavm_gc_staticRoots == NULL ? 0 : (intptr_t)teavm_gc_staticRoots[0];
  void ***all = realloc(teavm_gc_staticRoots, (size_t)(1 + known + count) * sizeof *all);
  if (all == NULL) {
    run_out_of_memory();
  }
  all[0] = (void **)(known + count);
  copy_bytes(all + 1 + known, roots, count * (int64_t)sizeof *all);
  teavm_gc_staticRoots = all;
}

void teavm_initStaticGcRoots(void) {}
