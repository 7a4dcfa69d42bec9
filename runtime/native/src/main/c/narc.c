/*
 * The whole library, as one translation unit. Build it with the options in `flags`:
 *
 *   -fwrapv                Java's integers wrap.
 *   -ffp-contract=off      A fused multiply-add rounds differently, and so would change a save.
 *   -fno-strict-aliasing   TeaVM reads an object through the struct of each of its classes.
 */
#define _GNU_SOURCE

#ifdef _WIN32
#define NARC_API __declspec(dllexport)
#else
#define NARC_API __attribute__((visibility("default")))
#endif

#include "narc.h"

#include "lock.c"
#include "imports.h"
#include "teavm.c"

#include "heap.c"
#include "collector.c"
#include "crc32.c"
#include "results.c"
#include "shared.c"
#include "gate.c"
#include "calls.c"
