/* Where all of the library's memory comes from. The lock guards it. */
#include <stdlib.h>

static void *allocate_by_default(void *user, size_t size) {
  (void)user;
  return malloc(size);
}

static void deallocate_by_default(void *user, void *memory, size_t size) {
  (void)user;
  (void)size;
  free(memory);
}

#define DEFAULT_ALLOCATOR \
  { allocate_by_default, deallocate_by_default, NULL }

static narc_allocator allocator = DEFAULT_ALLOCATOR;

/* The allocator cannot be changed until this is zero. */
static size_t bytes_taken;

/* Returns NULL if there is no memory. */
static void *take_memory(size_t size) {
  void *memory = allocator.allocate(allocator.user, size);
  bytes_taken += memory == NULL ? 0 : size;
  return memory;
}

static void return_memory(void *memory, size_t size) {
  bytes_taken -= size;
  allocator.deallocate(allocator.user, memory, size);
}
