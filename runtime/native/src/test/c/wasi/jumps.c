/*
 * What the code of Clang 18's -wasm-enable-sjlj calls. Each run of a function has a table of the
 * setjmp()s that it has passed, which ends with a zero, and catches the jumps to those.
 */
#include <setjmp.h>
#include <stdlib.h>

typedef struct landing {
  unsigned serial, label;
} landing;

/* A second result, which is the size of the table. */
static unsigned table_size;

unsigned getTempRet0(void) { return table_size; }

landing *saveSetjmp(jmp_buf buffer, unsigned label, landing *table, unsigned size) {
  static unsigned last_serial;
  unsigned count = 0;
  while (table[count].serial != 0) {
    count++;
  }
  if (count == size) {
    size *= 2;
    table = realloc(table, (size + 1) * sizeof *table);
  }
  buffer->serial = ++last_serial;
  table[count] = (landing){buffer->serial, label};
  table[count + 1].serial = 0;
  table_size = size;
  return table;
}

/* Returns the label to go on from, or 0 if the jump is to another function. */
unsigned testSetjmp(unsigned serial, landing *table, unsigned size) {
  for (unsigned i = 0; i < size && table[i].serial != 0; i++) {
    if (table[i].serial == serial) {
      return table[i].label;
    }
  }
  return 0;
}

void __wasm_longjmp(void *buffer, int value) {
  enum { LONGJMP_TAG = 1 };
  static struct {
    void *buffer;
    int value;
  } jump;
  jump.buffer = buffer;
  jump.value = value;
  __builtin_wasm_throw(LONGJMP_TAG, &jump);
}
