/*
 * Marks and sweeps, in place of TeaVM's collector, which reserves its whole heap at the start and
 * aborts when that is full. Here the heap grows by pages and no object moves, so running out can
 * be survived.
 *
 * A collection is spread over the allocations and the calls that follow its start, each of which
 * does a few steps of it. So a call pays by what it allocates, however large the heap is. A game
 * may turn that off, and take the steps when it likes.
 *
 * A collection keeps what could be reached when it started, and all that is made while it runs.
 * For that it must see each reference that an object had at the start, so an object is scanned
 * before its first write, by the barrier that WriteBarrierPass.java puts there.
 */
#include <stdbool.h>

/* The bytes to allocate between collections. A test lowers it, to find roots that are missing. */
#ifndef ALLOWANCE
#define ALLOWANCE(live) ((1 << 20) + (live) / 2)
#endif

/* A step looks at one object or reference. These are the steps for an allocation, and for a call.
 */
#define STEPS_FOR(size) (4 + (size) / 128)
enum { STEPS_FOR_CALL = 32 };

/* The bit of an object's header that is set in a string literal, which is in no cell. */
#define LITERAL INT32_MIN

/* An object is black once it has been scanned, grey while it waits for that, and otherwise white.
 */
enum { GREY = VACANT + 1 };

/* Each collection swaps these two, which turns every object white at once. */
static int32_t black = GREY + 1, white = GREY + 2;

static enum { RESTING, MARKING, SWEEPING } phase;

static bool is_automatic = true;

/* The code that starts TeaVM keeps no roots, so nothing may be collected while it runs. */
static bool is_starting;

static cell *grey_cells;

/* The array that is being scanned a few items at a time, if any, and how far that has come. */
static cell *sliced;
static int32_t slice_start;

/* The steps that allocations have paid for, and that have not been taken. It may be negative. */
static int64_t owed;

/* The bytes that this collection has found alive, and those to allocate before the next starts. */
static int64_t live, allowance = ALLOWANCE(0);

static int is_in_heap(TeaVM_Object *object) {
  return object != NULL && !(object->header & LITERAL);
}

static void mark(TeaVM_Object *object) {
  if (is_in_heap(object) && cell_of(object)->colour == white) {
    cell *holder = cell_of(object);
    holder->colour = GREY;
    holder->next = grey_cells;
    grey_cells = holder;
  }
}

/* Returns how many items of an object are references, which is none unless it is an array. */
static int32_t count_items(TeaVM_Object *object) {
  TeaVM_Class *items = TEAVM_CLASS_OF(object)->itemType;
  return items != NULL && teavm_primitiveKind(items) == TEAVM_PRIMITIVE_NONE
             ? TEAVM_ARRAY_LENGTH(object)
             : 0;
}

static void mark_items(TeaVM_Object *array, int32_t start, int32_t end) {
  for (int32_t i = start; i < end; i++) {
    mark(TEAVM_ARRAY_AT(array, TeaVM_Object *, i));
  }
}

static void blacken(cell *holder) {
  holder->colour = black;
  live += holder->size;
}

/* Marks all that an object refers to, unless that has been done. Returns the steps that it took. */
static int64_t scan(cell *holder) {
  if (holder->colour == black) {
    return 1;
  }
  blacken(holder);
  TeaVM_Object *object = object_in(holder);
  int32_t references = count_items(object);
  mark_items(object, 0, references);
  for (TeaVM_Class *type = TEAVM_CLASS_OF(object); type != NULL; type = type->superclass) {
    /* A count, and then the offset of each reference. */
    const int16_t *layout = type->layout;
    for (int i = 1; layout != NULL && i <= layout[0]; i++, references++) {
      mark(*(TeaVM_Object **)((char *)object + layout[i]));
    }
  }
  return 1 + references;
}

static void before_write(void *object) {
  if (phase == MARKING && is_in_heap(object)) {
    scan(cell_of(object));
  }
}

/* Scans so many more items of the sliced array, or fewer. Returns the steps that it took. */
static int64_t scan_slice(int64_t most) {
  int32_t left = sliced->colour == black ? 0 : count_items(object_in(sliced)) - slice_start;
  int32_t count = left < most ? left : (int32_t)most;
  mark_items(object_in(sliced), slice_start, slice_start + count);
  slice_start += count;
  if (count == left) {
    if (sliced->colour != black) {
      blacken(sliced);
    }
    sliced = NULL;
  }
  return 1 + count;
}

static void start_collection(void) {
  phase = MARKING;
  int32_t was_black = black;
  black = white;
  white = was_black;
  live = 0;
  /* A count, and then the address of each static field. */
  for (intptr_t i = 1; i <= (intptr_t)teavm_gc_staticRoots[0]; i++) {
    mark(*teavm_gc_staticRoots[i]);
  }
  for (TeaVM_Class *type = teavm_firstClass; type != NULL; type = type->next) {
    mark(type->classObject);
  }
  /* A constructor writes to its object with no barrier, so these are scanned at once. */
  for (TeaVM_StackFrame *frame = teavm_stackTop; frame != NULL; frame = frame->next) {
    for (int32_t i = 0; i < frame->size; i++) {
      TeaVM_Object *root = ((TeaVM_Object **)(frame + 1))[i];
      if (is_in_heap(root)) {
        scan(cell_of(root));
      }
    }
  }
}

/* Takes a step or more of marking, and no more than about so many. Returns how many it took. */
static int64_t mark_some(int64_t most) {
  if (sliced != NULL) {
    return scan_slice(most);
  }
  cell *next = grey_cells;
  if (next == NULL) {
    phase = SWEEPING;
    start_sweeping();
    return 1;
  }
  grey_cells = next->next;
  if (count_items(object_in(next)) <= most) {
    return scan(next);
  }
  sliced = next;
  slice_start = 0;
  return 1;
}

/* Cells lie side by side, so looking at several of them counts as one step. */
static int64_t sweep_some(void) {
  if (unswept_pages != NULL) {
    return 1 + sweep_page(black) / 4;
  }
  phase = RESTING;
  allowance = ALLOWANCE(live);
  return 1;
}

/* Takes so many more steps. Steps that went past the last such call are taken off this one. */
static void continue_collection(int64_t steps) {
  for (owed += steps; owed > 0 && phase != RESTING;) {
    owed -= phase == MARKING ? mark_some(owed) : sweep_some();
  }
  owed = phase == RESTING ? 0 : owed;
}

/* A collection that is under way keeps what has died since it started, so another follows it. */
static void collect_all(void) {
  continue_collection(INT64_MAX);
  start_collection();
  continue_collection(INT64_MAX);
}

static inline void collect_all_if_automatic(void) {
  if (is_automatic) {
    collect_all();
  }
}

static void collect_if_due(int64_t steps) {
  if (phase == RESTING && allowance <= 0) {
    start_collection();
  }
  if (phase != RESTING) {
    continue_collection(steps);
  }
}

static void do_share(int64_t steps) {
  if (is_automatic && !is_starting) {
    collect_if_due(steps);
  }
}

/* Frees every object, alive or not, and drops any collection that is under way. */
static inline void empty_heap(void) {
  free_all_pages();
  phase = RESTING;
  grey_cells = sliced = NULL;
  owed = 0;
  allowance = ALLOWANCE(0);
}

/* The caller clears the object and gives it its header, before anything else is allocated. */
static void *allocate_object(int32_t size) {
  do_share(STEPS_FOR(size));
  cell *taken = take_cell(size);
  if (taken == NULL && !is_starting) {
    collect_all();
    taken = take_cell(size);
  }
  if (taken == NULL) {
    teavm_outOfMemory();
  }
  allowance -= taken->size;
  taken->colour = black;
  return object_in(taken);
}

/* Makes an array of arrays. TeaVM's own keeps no root to it while it allocates the inner ones. */
static inline void *allocate_arrays(void *type, void *lengths, int32_t dimensions) {
  const int32_t *length = lengths;
  void *outer = meth_otr_Allocator_allocateArray(type, *length);
  TEAVM_ALLOC_STACK(1);
  TEAVM_GC_ROOT(0, outer);
  for (int32_t i = 0; dimensions > 1 && i < *length; i++) {
    void *inner =
        allocate_arrays(((TeaVM_Class *)type)->itemType, (int32_t *)lengths + 1, dimensions - 1);
    TEAVM_ARRAY_AT(outer, void *, i) = inner;
  }
  TEAVM_RELEASE_STACK;
  return outer;
}
