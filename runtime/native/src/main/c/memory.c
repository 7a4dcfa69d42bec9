/* The functions of narc.h by which a game controls memory, which need no Java method. */

static narc_status set_allocator(const narc_allocator *given) {
  if (given != NULL && (given->allocate == NULL || given->deallocate == NULL)) {
    return refuse(NARC_BAD_ARGUMENT, "a pointer must not be null");
  }
  if (bytes_taken > 0) {
    return refuse(NARC_BAD_STATE, "narc holds memory: shut it down, and free every result");
  }
  allocator = given == NULL ? (narc_allocator)DEFAULT_ALLOCATOR : *given;
  return NARC_OK;
}

narc_status narc_set_allocator(const narc_allocator *given) { LOCKED(set_allocator(given)) }

static narc_status set_automatic_collection(bool automatic) {
  is_automatic = automatic;
  return NARC_OK;
}

narc_status narc_set_automatic_collection(int automatic) {
  LOCKED(set_automatic_collection(automatic != 0))
}

static narc_status collect_some(int32_t steps, int *done) {
  if (steps < 0 || done == NULL) {
    return refuse(NARC_BAD_ARGUMENT,
                  steps < 0 ? "steps must not be negative" : "a pointer must not be null");
  }
  if (started && !halted) {
    collect_if_due(steps);
  }
  *done = halted || phase == RESTING;
  return NARC_OK;
}

narc_status narc_collect_some(int32_t steps, int *done) {
  if (done != NULL) {
    *done = 0;
  }
  LOCKED(collect_some(steps, done))
}

static narc_status collect(void) {
  if (started && !halted) {
    collect_all();
  }
  return NARC_OK;
}

narc_status narc_collect(void) { LOCKED(collect()) }

static narc_status shut_down(void) {
  if (innermost->outer != NULL) {
    return refuse(NARC_BAD_STATE, "an answer must not shut narc down");
  }
  stop();
  return NARC_OK;
}

narc_status narc_shut_down(void) { LOCKED(shut_down()) }
