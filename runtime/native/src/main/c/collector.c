/*
 * Marks and sweeps, in place of TeaVM's collector, which reserves its whole heap at the start and
 * aborts when that is full. Here each object is a block from malloc() and never moves, so running
 * out can be survived, and a sanitizer sees every object's bounds.
 */

/* The bytes to allocate between collections. A test lowers it, to find roots that are missing. */
#ifndef ALLOWANCE
#define ALLOWANCE(live) ((1 << 20) + (live) / 2)
#endif

/* A bit of an object's header. It is always set in a string literal, which is static. */
#define MARKED INT32_MIN

typedef struct block {
  TeaVM_Object *object;
  size_t size;
} block;

static block *blocks;
static size_t block_count, block_capacity;

/* Marked objects whose fields are not yet. It has room for all, so that marking cannot fail. */
static TeaVM_Object **grey;
static size_t grey_count;

/* The bytes that may be allocated before the next collection. */
static int64_t allowance = ALLOWANCE(0);

static void mark(TeaVM_Object *object) {
  if (object != NULL && !(object->header & MARKED)) {
    object->header |= MARKED;
    grey[grey_count++] = object;
  }
}

static void mark_roots(void) {
  /* A count, and then the address of each static field. */
  for (intptr_t i = 1; i <= (intptr_t)teavm_gc_staticRoots[0]; i++) {
    mark(*teavm_gc_staticRoots[i]);
  }
  for (TeaVM_Class *type = teavm_firstClass; type != NULL; type = type->next) {
    mark(type->classObject);
  }
  for (TeaVM_StackFrame *frame = teavm_stackTop; frame != NULL; frame = frame->next) {
    for (int32_t i = 0; i < frame->size; i++) {
      mark(((TeaVM_Object **)(frame + 1))[i]);
    }
  }
}

static void mark_fields(TeaVM_Object *object) {
  TeaVM_Class *type = TEAVM_UNPACK_CLASS(object->header & ~MARKED);
  if (type->itemType == NULL) {
    for (; type != NULL; type = type->superclass) {
      /* A count, and then the offset of each reference. */
      const int16_t *layout = type->layout;
      for (int i = 1; layout != NULL && i <= layout[0]; i++) {
        mark(*(TeaVM_Object **)((char *)object + layout[i]));
      }
    }
  } else if (teavm_primitiveKind(type->itemType) == TEAVM_PRIMITIVE_NONE) {
    for (int32_t i = 0; i < TEAVM_ARRAY_LENGTH(object); i++) {
      mark(TEAVM_ARRAY_AT(object, TeaVM_Object *, i));
    }
  }
}

/* Frees what is not marked, and returns the size of the rest. */
static int64_t sweep(void) {
  size_t kept = 0;
  int64_t live = 0;
  for (size_t i = 0; i < block_count; i++) {
    if (blocks[i].object->header & MARKED) {
      blocks[i].object->header &= ~MARKED;
      live += blocks[i].size;
      blocks[kept++] = blocks[i];
    } else {
      free(blocks[i].object);
    }
  }
  block_count = kept;
  return live;
}

static void collect(void) {
  mark_roots();
  while (grey_count > 0) {
    mark_fields(grey[--grey_count]);
  }
  forget_unmarked();
  int64_t live = sweep();
  allowance = ALLOWANCE(live);
}

static int grow_lists(void) {
  size_t capacity = 2 * block_capacity + 1024;
  block *more_blocks = realloc(blocks, capacity * sizeof *blocks);
  if (more_blocks == NULL) {
    return 0;
  }
  blocks = more_blocks;
  TeaVM_Object **more_grey = realloc(grey, capacity * sizeof *grey);
  if (more_grey == NULL) {
    return 0;
  }
  grey = more_grey;
  block_capacity = capacity;
  return 1;
}

static TeaVM_Object *try_to_allocate(int32_t size) {
  return block_count < block_capacity || grow_lists() ? malloc(size) : NULL;
}

/* The caller clears the object and gives it its header, before anything else is allocated. */
static void *allocate_object(int32_t size) {
  TeaVM_Object *object = allowance > 0 ? try_to_allocate(size) : NULL;
  if (object == NULL) {
    collect();
    object = try_to_allocate(size);
  }
  if (object == NULL) {
    teavm_outOfMemory();
  }
  allowance -= size;
  blocks[block_count++] = (block){object, size};
  return object;
}
