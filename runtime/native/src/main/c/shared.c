/*
 * Remembers the result that was made of each Line and each Peek, for as long as that lives. The
 * runtime hands over the same Line whenever it is plain text, and the same Peek for one branch, so
 * giving either again allocates nothing. ResultField.java adds the field that holds the result.
 */

static void *recall(int64_t field) {
  void *result = (void *)(intptr_t)field;
  if (result != NULL) {
    piece_of(result)->owners++;
  }
  return result;
}

static void *remember(int64_t *field, void *result) {
  *field = (intptr_t)result;
  return recall(*field);
}

static void forget_result(int64_t field) {
  if (field != 0) {
    disown(piece_of((void *)(intptr_t)field));
  }
}

static void *recall_line(void *line) { return recall(((cls_dnr_Line *)line)->fld_result); }

static void *remember_line(void *line, void *result) {
  return remember(&((cls_dnr_Line *)line)->fld_result, result);
}

static void *recall_peek(void *peek) { return recall(((cls_dnr_Peek *)peek)->fld_result); }

static void *remember_peek(void *peek, void *result) {
  return remember(&((cls_dnr_Peek *)peek)->fld_result, result);
}

static void before_free(TeaVM_Object *object) {
  void *type = TEAVM_CLASS_OF(object);
  if (type == &dnr_Line_Cls) {
    forget_result(((cls_dnr_Line *)object)->fld_result);
  } else if (type == &dnr_Peek_Cls) {
    forget_result(((cls_dnr_Peek *)object)->fld_result);
  }
}
