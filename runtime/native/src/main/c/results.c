/*
 * The structs that the game is handed. A result is a chain of pieces, made from its leaves up, so
 * the last piece is both what the game sees and the head of the chain.
 */

typedef struct piece {
  _Alignas(8) struct piece *earlier;
  uint32_t size; /* with what follows it, which is no more than Java's largest array */

  /* The rest counts only in the head of a chain. */
  int32_t owners;
  narc_handle event; /* to release with it */
} piece;

/* The pieces that the call in progress has made. */
static piece *pieces;

static piece *piece_of(const void *result) { return (piece *)result - 1; }

static void free_pieces(piece *last) {
  while (last != NULL) {
    piece *earlier = last->earlier;
    return_memory(last, last->size);
    last = earlier;
  }
}

static void disown(piece *head) {
  if (--head->owners == 0) {
    free_pieces(head);
  }
}

static void *new_piece(int64_t size) {
  if (size == 0) {
    return NULL;
  }
  uint32_t whole = (uint32_t)(sizeof(piece) + (size_t)size);
  piece *made = take_memory(whole);
  if (made == NULL) {
    run_out_of_memory();
  }
  *made = (piece){.earlier = pieces, .size = whole, .owners = 1};
  pieces = made;
  return made + 1;
}

#define NEW(type, ...) memcpy(new_piece(sizeof(type)), &(type){__VA_ARGS__}, sizeof(type))

static void *new_mark(char *key, char *value) { return NEW(narc_mark, key, value); }

static void *new_part(char *id, int32_t *alternatives, int32_t count) {
  return NEW(narc_part, id, alternatives, count);
}

static void *new_span(char *name, void *arguments, int32_t count, int32_t start, int32_t end,
                      int32_t depth) {
  return NEW(narc_span, name, arguments, count, start, end, depth);
}

static void *new_line(char *text, int64_t millis, void *marks, int32_t mark_count, void *parts,
                      int32_t part_count, void *spans, int32_t span_count) {
  const char *id = (*(narc_part **)parts)->id;
  return NEW(narc_line, text, id, millis, marks, mark_count, parts, part_count, spans, span_count);
}

static void *new_peek(char *id, int32_t is_new, int32_t is_menu) {
  return NEW(narc_peek, id, is_new, is_menu);
}

static void *new_reply(char *id, narc_line *label, void *marks, int32_t mark_count,
                       int32_t is_available, int32_t was_chosen) {
  return NEW(narc_menu_reply, id, label->text, marks, mark_count, is_available, was_chosen, label);
}

static void *new_value(int32_t type, int32_t flag, double number, int64_t actor, char *text) {
  return NEW(narc_value, type, flag, number, actor, text);
}

static void *new_values(void *items, int32_t count) { return NEW(narc_values, items, count); }

static void *new_file_names(void *items, int32_t count) {
  return NEW(narc_file_names, items, count);
}

static void *new_offer(char *exchange, int64_t about) { return NEW(narc_offer, exchange, about); }

static void *new_offers(void *items, int32_t count) { return NEW(narc_offers, items, count); }

static void *new_fragments(void *lines, int32_t count) { return NEW(narc_fragments, lines, count); }

static void *draft_event(int32_t kind, int64_t time, char *message) {
  return NEW(narc_event, .kind = kind, .time = time, .message = message, .channel = "",
             .action = "", .point = "", .slot = "", .animation = "", .topic = "", .node = "");
}

static void set_task(narc_event *draft, int64_t actor, int64_t ticket, int32_t is_repeat) {
  draft->actor = actor;
  draft->ticket = ticket;
  draft->is_repeat = is_repeat;
}

static void set_line(narc_event *draft, narc_line *line, char *channel) {
  draft->line = line;
  draft->channel = channel;
}

static void set_action(narc_event *draft, char *action, int32_t waits) {
  draft->action = action;
  draft->waits = waits;
}

static void set_order(narc_event *draft, double x, double y, int32_t has_height, double height,
                      char *point, char *slot, char *animation) {
  draft->x = x;
  draft->y = y;
  draft->has_height = has_height;
  draft->height = height;
  draft->point = point;
  draft->slot = slot;
  draft->animation = animation;
}

static void set_prompt(narc_event *draft, char *topic, char *node, void *picks, int32_t count) {
  draft->topic = topic;
  draft->node = node;
  draft->picks = picks;
  draft->pick_count = count;
}

static void set_menu(narc_event *draft, void *replies, int32_t count, narc_line *last_line,
                     int64_t deadline) {
  draft->replies = replies;
  draft->reply_count = count;
  draft->last_line = last_line;
  draft->deadline = deadline;
}

/* Copies the draft, which is older than its leaves, to the head of the chain. */
static void *new_event(narc_event *draft, int64_t handle) {
  narc_event *event = memcpy(new_piece(sizeof *draft), draft, sizeof *draft);
  event->handle = piece_of(event)->event = handle;
  return event;
}
