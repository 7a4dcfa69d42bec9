/*
 * Remembers the result that was made of each Line, for as long as the Line lives. The runtime
 * hands over the same Line whenever it is plain text, so saying it again allocates nothing.
 */

static piece *remembered;

/* ResultField.java adds the field. */
static void *recall_line(void *line) {
  void *result = (void *)(intptr_t)((cls_dnr_Line *)line)->fld_result;
  if (result != NULL) {
    piece_of(result)->owners++;
  }
  return result;
}

static void *remember_line(void *line, void *result) {
  ((cls_dnr_Line *)line)->fld_result = (intptr_t)result;
  piece *head = piece_of(result);
  head->owners++;
  head->line = line;
  head->next_remembered = remembered;
  remembered = head;
  return result;
}

static void forget_unmarked(void) {
  for (piece **link = &remembered; *link != NULL;) {
    piece *head = *link;
    if (head->line->header & MARKED) {
      link = &head->next_remembered;
    } else {
      *link = head->next_remembered;
      disown(head);
    }
  }
}
