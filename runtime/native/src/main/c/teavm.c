/*
 * Brings in what TeaVM wrote. Its runtime expects to own the process, so the parts that print, keep
 * time, wait for signals or take memory are left out, and the rest is disarmed here.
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

/* An object's header holds its class's address in eighths. `gather` sees to this. */
_Static_assert(_Alignof(TeaVM_Class) == 8, "classes in an array must be aligned");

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

/* In place of stringhash.c. Literals are all different, and narc interns no other string. */
TeaVM_String *teavm_registerString(TeaVM_String *literal) {
  literal->characters->parent.header = TEAVM_PACK_CLASS(&Arr_C_Cls) | INT32_MIN;
  return literal;
}

/* In place of memory.c. Only `synchronized`, which narc lacks, would use the address. */
void *teavm_gc_heapAddress;

/* This list starts with its length. */
void ***teavm_gc_staticRoots;

static void free_static_roots(void) {
  if (teavm_gc_staticRoots != NULL) {
    return_memory(teavm_gc_staticRoots, (1 + (size_t)teavm_gc_staticRoots[0]) * sizeof(void **));
    teavm_gc_staticRoots = NULL;
  }
}

void teavm_registerStaticGcRoots(void ***roots, int count) {
  intptr_t known = teavm_gc_staticRoots == NULL ? 0 : (intptr_t)teavm_gc_staticRoots[0];
  void ***all = take_memory((size_t)(1 + known + count) * sizeof *all);
  if (all == NULL) {
    run_out_of_memory();
  }
  if (known > 0) {
    memcpy(all + 1, teavm_gc_staticRoots + 1, (size_t)known * sizeof *all);
  }
  all[0] = (void **)(known + count);
  memcpy(all + 1 + known, roots, (size_t)count * sizeof *all);
  free_static_roots();
  teavm_gc_staticRoots = all;
}

void teavm_initStaticGcRoots(void) {}

/*
 * TeaVM would initialize each class at its first use. If memory ran out then, the class would be
 * left half made for every world.
 */
static void start_teavm(void) {
  java_start(0, NULL);
#include "teavm/initializers.h"
}

/* Undoes what running did to the classes. java_start() itself resets their static fields. */
static void reset_teavm(void) {
  enum { INITIALIZED = 1 };
  for (TeaVM_Class *type = teavm_firstClass; type != NULL; type = type->next) {
    type->flags &= ~INITIALIZED;
    type->classObject = NULL;
  }
  teavm_firstClass = NULL;
  while (teavm_dynamicClassPoolSize > 0) {
    TeaVM_Class *array = teavm_arrayClass(--teavm_dynamicClassPoolSize);
    array->itemType->arrayType = NULL;
  }
  free_static_roots();
}
