/*
 * Remembers the result that was made of each Line and each Peek, for as long as that lives. The
 * runtime hands over the same Line whenever it is plain text, and the same Peek for one branch, so
 * giving either again allocates nothing. ResultField.java adds the field that holds the result.
 */

static piece *remembered;

static void *recall(int64_t field) {
  void *result = (void *)(intptr_t)field;
  if (result != NULL) {
    piece_of(result)->owners++;
  }
  return result;
}

static void *remember(TeaVM_Object *source, int64_t *field, void *result) {
  *field = (intptr_t)result;
  piece *head = piece_of(result);
  head->owners++;
  head->source = source;
  head->next_remembered = remembered;
  remembered = head;
  return result;
}

static void *recall_line(void *line) { return recall(((cls_dnr_Line *)line)->fld_result); }

static void *remember_line(void *line, void *result) {
  return remember(line, &((cls_dnr_Line *)line)->fld_result, result);
}

static void *recall_peek(void *peek) { return recall(((cls_dnr_Peek *)peek)->fld_result); }

static void *remember_peek(void *peek, void *result) {
  return remember(peek, &((cls_dnr_Peek *)peek)->fld_result, result);
}

static void forget_unmarked(void) {
  for (piece **link = &remembered; *link != NULL;) {
    piece *head = *link;
    if (head->source->header & MARKED) {
      link = &head->next_remembered;
    } else {
      *link = head->next_remembered;
      disown(head);
    }
  }
}
