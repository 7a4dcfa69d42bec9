/* What code that dev.narc.bridge.teavm has changed needs, after TeaVM's headers. */

/* TeaVM writes the least integers with a minus, which some compilers would leave unsigned. */
#undef INT32_C
#undef INT64_C
#define INT32_C(number) ((int32_t)(number##LL))
#define INT64_C(number) ((int64_t)(number##ULL))

/* CallOrderPass.java puts this after each call. */
#define sequence_point() ((void)0)

/* NativeSubstitutes.java puts in these five. collector.c and crc32.c define the first three. */
static void *allocate_object(int32_t size);
static inline void *allocate_arrays(void *type, void *lengths, int32_t dimensions);
static int32_t crc32_of(int8_t *bytes, int32_t start, int32_t length);

static inline int32_t count_leading_zeros(int64_t bits) {
  return bits == 0 ? 64 : 63 - highest_set_bit((uint64_t)bits);
}

static inline int32_t count_trailing_zeros(int64_t bits) {
  return bits == 0 ? 64 : lowest_set_bit((uint64_t)bits);
}

static inline int32_t count_trailing_zeros_of_int(int32_t bits) {
  return bits == 0 ? 32 : lowest_set_bit((uint32_t)bits);
}

/* The collector calls this, for a program whose objects own memory outside the heap. */
static void before_free(TeaVM_Object *object);

/* WriteBarrierPass.java puts in this, in place of TeaVM's barrier. It is in collector.c. */
static void before_write(void *object);
#define teavm_gc_writeBarrier(object) ((void)0)
