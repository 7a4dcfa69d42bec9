/*
 * The one way into the Java half. It takes the lock, starts TeaVM if need be, and turns each
 * way of not returning into a status. An answer may call back in, so gates nest; and since each
 * catches everything, no jump ever crosses the game's own frames.
 */

#include <stdbool.h>

typedef struct gate {
  TeaVM_StackFrame frame;
  TeaVM_LongjmpDesc landing;
  struct gate *outer;
  piece *outer_pieces;
} gate;

/* The way to land without an exception. */
enum { ABANDONED = THROWN + 1 };

static THREAD_LOCAL gate *innermost;
static THREAD_LOCAL char message[512];

static bool started;

/* Why TeaVM can no longer be trusted, after which every call fails until it is stopped. */
static narc_status halted;

/* The serial number of the last handle before TeaVM was stopped, so that none is used twice. */
static int64_t last_serial;

static void set_message(const char *text) {
  size_t length = strlen(text);
  if (length >= sizeof message) {
    length = sizeof message - 1;
    while ((text[length] & 0xC0) == 0x80) {
      length--;
    }
  }
  memcpy(message, text, length);
  message[length] = '\0';
}

static narc_status refuse(narc_status status, const char *reason) {
  set_message(reason);
  return status;
}

static _Noreturn void halt(narc_status status) {
  halted = status;
  longjmp(innermost->landing.buffer, ABANDONED);
}

static _Noreturn void run_out_of_memory(void) { longjmp(innermost->landing.buffer, ABANDONED); }

static void enter(gate *entered) {
  entered->outer = innermost;
  if (entered->outer == NULL) {
    lock();
  }
  innermost = entered;
  entered->outer_pieces = pieces;
  pieces = NULL;
  entered->frame = (TeaVM_StackFrame){
      .next = teavm_stackTop, .jmpTarget = &entered->landing, .callSiteId = GATE_SITE};
  teavm_stackTop = &entered->frame;
}

static void check_running(void) {
  if (halted) {
    halt(halted);
  }
}

static void prepare(void) {
  check_running();
  if (!started) {
    is_starting = true;
    start_teavm();
    is_starting = false;
    sfld_dnb_Handles_serial = last_serial;
    started = true;
  }
  /* Calls that allocate nothing take part too, so that the garbage of a save does not linger. */
  do_share(STEPS_FOR_CALL);
}

/* Gives back the whole heap, and leaves TeaVM ready to start again. */
static void stop(void) {
  if (started) {
    last_serial = sfld_dnb_Handles_serial;
  }
  empty_heap();
  reset_teavm();
  started = false;
  halted = NARC_OK;
}

static narc_status leave(gate *entered, narc_status status) {
  if (status != NARC_OK) {
    free_pieces(pieces);
  }
  pieces = entered->outer_pieces;
  teavm_stackTop = entered->frame.next;
  innermost = entered->outer;
  if (entered->outer == NULL) {
    unlock();
  }
  return status;
}

/* This may itself run out of memory, and so land again. */
static narc_status recover(gate *entered, bool thrown) {
  teavm_stackTop = &entered->frame;
  if (halted) {
    return leave(entered, refuse(halted, "internal error: narc has stopped"));
  }
  if (!started) {
    stop();
  } else if (thrown) {
    return leave(entered, java_explain(teavm_catchException()));
  }
  return leave(entered, refuse(NARC_OUT_OF_MEMORY, "out of memory"));
}

/* The whole body of a function that needs the lock, but neither starts TeaVM nor allocates. */
#define LOCKED(status) \
  gate entered;        \
  enter(&entered);     \
  return leave(&entered, status);

/* The whole body of a function that calls Java. */
#define GUARDED(statements)                 \
  gate entered;                             \
  enter(&entered);                          \
  switch (setjmp(entered.landing.buffer)) { \
    case 0:                                 \
      prepare();                            \
      statements;                           \
      return leave(&entered, NARC_OK);      \
    case THROWN:                            \
      return recover(&entered, true);       \
    default:                                \
      return recover(&entered, false);      \
  }
