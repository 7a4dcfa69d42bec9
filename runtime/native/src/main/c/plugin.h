/* What code that dev.narc.bridge.teavm has changed needs, after TeaVM's headers. */

/* CallOrderPass.java puts this after each call. */
#define sequence_point() ((void)0)

/* NativeSubstitutes.java puts in these three. The first is in collector.c. */
static void *allocate_object(int32_t size);

static inline int32_t count_leading_zeros(int64_t bits) {
  return bits == 0 ? 64 : __builtin_clzll(bits);
}

static inline int32_t count_trailing_zeros(int64_t bits) {
  return bits == 0 ? 64 : __builtin_ctzll(bits);
}

/* The collector calls this before it sweeps, for a program that refers weakly to objects. */
static void forget_unmarked(void);

/* There are no generations, and so nothing to note when a field is written. */
#define teavm_gc_writeBarrier(object) ((void)0)
