/*
 * The whole library, as one translation unit. Build it with the options in `flags`, or for MSVC
 * those in `flags-msvc`:
 *
 *   -fwrapv, /d2UndefIntOverflow-    Java's integers wrap.
 *   -ffp-contract=off, /fp:precise   A fused multiply-add rounds differently, and so would change
 *                                    a save. MSVC fuses none from Visual Studio 2022 on.
 *   -fno-strict-aliasing             TeaVM reads an object through the struct of each of its
 *                                    classes, as MSVC always allows.
 *   -fno-math-errno                  Only for speed, and MSVC needs no such option.
 */
#define _GNU_SOURCE

#include "compiler.h"

#ifndef NARC_API
#define NARC_API EXPORTED
#endif

#include "narc.h"

#include "lock.c"
#include "allocator.c"
#include "imports.h"
#include "teavm.c"

#include "heap.c"
#include "collector.c"
#include "crc32.c"
#include "results.c"
#include "shared.c"
#include "gate.c"
#include "calls.c"
#include "memory.c"
