/* One lock, which is all that the library asks of the operating system. */
#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static SRWLOCK mutex = SRWLOCK_INIT;

static void lock(void) { AcquireSRWLockExclusive(&mutex); }

static void unlock(void) { ReleaseSRWLockExclusive(&mutex); }

#elif defined(__wasm__) && !defined(_REENTRANT)

/* This WebAssembly has no threads. */
static void lock(void) {}

static void unlock(void) {}

#else

#include <pthread.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static void lock(void) { pthread_mutex_lock(&mutex); }

static void unlock(void) { pthread_mutex_unlock(&mutex); }

#endif
