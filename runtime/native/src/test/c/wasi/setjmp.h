/* zig's C library for WASI has no jumps. Clang makes them of WebAssembly's exceptions, with
 * jumps.c. */
#pragma once

typedef struct jump_buffer {
  unsigned serial;
} jmp_buf[1];

int setjmp(jmp_buf buffer);
_Noreturn void longjmp(jmp_buf buffer, int value);
