/*
 * The one way into the Java half. It takes the lock, starts TeaVM the first time, and turns each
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

static _Thread_local gate *innermost;
static _Thread_local char message[512];

static bool started;

/* Why TeaVM can no longer be trusted, after which every call fails. */
static narc_status halted;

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
    /* A start that is cut short cannot be tried again. */
    halted = NARC_OUT_OF_MEMORY;
    java_start(0, NULL);
    halted = NARC_OK;
    started = true;
  }
  /* Calls that allocate nothing take part too, so that the garbage of a save does not linger. */
  do_share(STEPS_FOR_CALL);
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
    set_message(halted == NARC_OUT_OF_MEMORY ? "out of memory: narc could not start"
                                             : "internal error: narc has stopped");
    return leave(entered, halted);
  }
  if (thrown) {
    return leave(entered, java_explain(teavm_catchException()));
  }
  set_message("out of memory");
  return leave(entered, NARC_OUT_OF_MEMORY);
}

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
