/* All that differs between compilers: each thing as MSVC has it, and as GCC and Clang do. */
#include <float.h>
#include <stdint.h>

#if defined(FLT_EVAL_METHOD) && (FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD < 0)
#error "The x87 rounds differently, which would change a save. Add -msse2 -mfpmath=sse."
#endif

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

#ifdef _MSC_VER

#include <intrin.h>

#define THREAD_LOCAL __declspec(thread)

/* Each takes bits that are not all zero. 32-bit processors lack the forms for 64. */
static inline int32_t lowest_set_bit(uint64_t bits) {
  unsigned long position;
  if (_BitScanForward(&position, (uint32_t)bits)) {
    return (int32_t)position;
  }
  _BitScanForward(&position, (uint32_t)(bits >> 32));
  return 32 + (int32_t)position;
}

static inline int32_t highest_set_bit(uint64_t bits) {
  unsigned long position;
  if (_BitScanReverse(&position, (uint32_t)(bits >> 32))) {
    return 32 + (int32_t)position;
  }
  _BitScanReverse(&position, (uint32_t)bits);
  return (int32_t)position;
}

#else

#define THREAD_LOCAL _Thread_local

/* Each takes bits that are not all zero. */
static inline int32_t lowest_set_bit(uint64_t bits) { return __builtin_ctzll(bits); }

static inline int32_t highest_set_bit(uint64_t bits) { return 63 - __builtin_clzll(bits); }

#endif
