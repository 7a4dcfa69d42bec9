/* What code that dev.narc.bridge.teavm has changed needs, after TeaVM's headers. */

/* CallOrderPass.java puts this after each call. */
#define sequence_point() ((void)0)

/* NativeSubstitutes.java puts in these five. collector.c and crc32.c define the first three. */
static void *allocate_object(int32_t size);
static inline void *allocate_arrays(void *type, void *lengths, int32_t dimensions);
static int32_t crc32_of(int8_t *bytes, int32_t start, int32_t length);

static inline int32_t count_leading_zeros(int64_t bits) {
  return bits == 0 ? 64 : __builtin_clzll(bits);
}

static inline int32_t count_trailing_zeros(int64_t bits) {
  return bits == 0 ? 64 : __builtin_ctzll(bits);
}

static inline int32_t count_trailing_zeros_of_int(int32_t bits) {
  return bits == 0 ? 32 : __builtin_ctz(bits);
}

/* The collector calls this, for a program whose objects own memory outside the heap. */
static void before_free(TeaVM_Object *object);

/* WriteBarrierPass.java puts in this, in place of TeaVM's barrier. It is in collector.c. */
static void before_write(void *object);
#define teavm_gc_writeBarrier(object) ((void)0)
