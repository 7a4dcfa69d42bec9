/* A Node add-on whose export is a function that returns the nanoseconds of this thread's CPU time.
 */
#include <node_api.h>
#include <time.h>

static napi_value now(napi_env env, napi_callback_info call) {
  struct timespec time;
  napi_value nanos = NULL;
  (void)call;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  napi_create_double(env, time.tv_sec * 1e9 + time.tv_nsec, &nanos);
  return nanos;
}

NAPI_MODULE_INIT() {
  napi_create_function(env, "now", NAPI_AUTO_LENGTH, now, NULL, &exports);
  return exports;
}
