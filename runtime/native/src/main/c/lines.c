/*
 * Remembers the result that was made of each Line, for as long as the Line lives. The runtime
 * hands over the same Line whenever it is plain text, so saying it again allocates nothing.
 */

enum { BUCKET_BITS = 16 };

static piece *buckets[1 << BUCKET_BITS];
static piece *remembered;

/* Objects never move, so an address will do for a key. */
static piece **bucket_of(const void *line) {
  return &buckets[(uintptr_t)line * UINT64_C(0x9E3779B97F4A7C15) >> (64 - BUCKET_BITS)];
}

static void *recall_line(void *line) {
  for (piece *each = *bucket_of(line); each != NULL; each = each->next_in_bucket) {
    if (each->line == line) {
      each->owners++;
      return each + 1;
    }
  }
  return NULL;
}

static void *remember_line(void *line, void *result) {
  piece *head = piece_of(result), **bucket = bucket_of(line);
  head->owners++;
  head->line = line;
  head->next_in_bucket = *bucket;
  head->next_remembered = remembered;
  remembered = *bucket = head;
  return result;
}

static void forget_line(piece *head) {
  piece **link = bucket_of(head->line);
  while (*link != head) {
    link = &(*link)->next_in_bucket;
  }
  *link = head->next_in_bucket;
  disown(head);
}

static void forget_unmarked(void) {
  for (piece **link = &remembered; *link != NULL;) {
    piece *head = *link;
    if (head->line->header & MARKED) {
      link = &head->next_remembered;
    } else {
      *link = head->next_remembered;
      forget_line(head);
    }
  }
}
