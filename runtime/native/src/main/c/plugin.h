/* What code that dev.narc.bridge.teavm has changed needs, after TeaVM's headers. */

/* Sequencing.java puts this after each call. */
#define sequence_point() ((void)0)

/* Allocation.java puts this in place of TeaVM's allocator. */
static void *allocate_object(int32_t size);

/* There are no generations, and so nothing to note when a field is written. */
#define teavm_gc_writeBarrier(object) ((void)0)
