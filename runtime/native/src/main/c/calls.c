/* The functions of narc.h. Each passes through the gate to the Java method of the same name. */

/* The body of a function with one output, which is zero unless the call succeeds. */
#define GIVES(output, call) \
  if (output != NULL) {     \
    *output = 0;            \
  }                         \
  GUARDED(java_present((void *)output); *output = call)

/* The body of a call that gives a value, which Java fills in according to its type. */
#define FILLS(value, wanted, call)         \
  if (value != NULL) {                     \
    *value = (narc_value){.type = wanted}; \
  }                                        \
  GUARDED(java_present(value); call)

/* Java has no `const`, and writes only to outputs. */
#define GIVEN(pointer) ((void *)(pointer))

_Static_assert(sizeof(narc_value) == sizeof(cls_dnb_Value) &&
                   offsetof(narc_value, text) == offsetof(cls_dnb_Value, fld_text),
               "Value.java must match narc_value");

static void copy_bytes(void *to, const void *from, int64_t size) {
  if (size > 0) {
    memcpy(to, from, (size_t)size);
  }
}

static int64_t text_length(const char *text) { return text == NULL ? 0 : (int64_t)strlen(text); }

static void set_size(size_t *size, int32_t length) { *size = length; }

static void *parameter_at(narc_argument *arguments, int32_t position) {
  return GIVEN(arguments[position].parameter);
}

static void *value_at(narc_argument *arguments, int32_t position) {
  return &arguments[position].value;
}

static void *tag_style(narc_style_tags *tags, int32_t position) {
  return GIVEN(tags[position].style);
}

static void *tag_pattern(narc_style_tags *tags, int32_t position) {
  return GIVEN(tags[position].pattern);
}

static void *line_text(narc_line *line) { return GIVEN(line->text); }

static void *span_at(narc_line *line, int32_t position) {
  return (size_t)position < line->span_count ? GIVEN(line->spans[position]) : NULL;
}

static void *part_id(narc_line *line, int32_t part) {
  return (size_t)part < line->part_count ? GIVEN(line->parts[part]->id) : NULL;
}

static int32_t part_arm(narc_line *line, int32_t part, int32_t position) {
  const narc_part *taken = line->parts[part];
  return (size_t)position < taken->alternative_count ? taken->alternatives[position] : -1;
}

static void *span_name(narc_span *span) { return GIVEN(span->name); }

static void *span_argument(narc_span *span, int32_t position) {
  return (size_t)position < span->argument_count ? GIVEN(span->arguments[position]) : NULL;
}

static int32_t span_start(narc_span *span) { return (int32_t)span->start; }

static int32_t span_end(narc_span *span) { return (int32_t)span->end; }

static int32_t span_depth(narc_span *span) { return (int32_t)span->depth; }

static int32_t call_answerer(int64_t answerer, int64_t user, int64_t question) {
  narc_status status = ((narc_answerer)(intptr_t)answerer)((void *)(intptr_t)user, question);
  check_running();
  return status == NARC_OK;
}

static int32_t call_hearing_answerer(int64_t answerer, int64_t user, int64_t listener,
                                     int64_t speaker) {
  int hears =
      ((narc_hearing_answerer)(intptr_t)answerer)((void *)(intptr_t)user, listener, speaker);
  check_running();
  return hears != 0;
}

static int32_t call_reach_answerer(int64_t answerer, int64_t user, int64_t actor, char *name,
                                   double x, double y, int32_t has_height, double height) {
  narc_destination destination = {name, x, y, height, has_height};
  int reaches =
      ((narc_reach_answerer)(intptr_t)answerer)((void *)(intptr_t)user, actor, &destination);
  check_running();
  free_pieces(pieces);
  pieces = NULL;
  return reaches != 0;
}

int32_t narc_version(void) { return NARC_VERSION; }

const char *narc_message(void) { return message; }

static narc_status forget(narc_handle event) { GUARDED(java_forget(event)) }

static narc_status free_result(piece *head) {
  if (head->event != NARC_NONE && started) {
    forget(head->event);
  }
  disown(head);
  return NARC_OK;
}

static narc_status free_under_lock(piece *head) { LOCKED(free_result(head)) }

void narc_free(const void *result) {
  if (result != NULL) {
    free_under_lock(piece_of(result));
  }
}

static narc_status release(narc_handle handle) { GUARDED(java_release(handle)) }

/* A game's destructors may run after it has shut narc down, and must not start it again. */
static narc_status release_if_started(narc_handle handle) {
  if (started) {
    return release(handle);
  }
  return handle == NARC_NONE
             ? NARC_OK
             : refuse(NARC_BAD_HANDLE, "a handle was never given, or has been released");
}

narc_status narc_release(narc_handle handle) { LOCKED(release_if_started(handle)) }

narc_status narc_load_tables(const void *bytes, size_t size, narc_tables *tables) {
  GIVES(tables, java_load_tables(GIVEN(bytes), size))
}

narc_status narc_create_world(narc_tables tables, int64_t seed, narc_world *world) {
  GIVES(world, java_create_world(tables, seed))
}

narc_status narc_save(narc_world world, const uint8_t **bytes, size_t *size) {
  if (size != NULL) {
    *size = 0;
  }
  GIVES(bytes, java_save(world, size))
}

narc_status narc_start_recording(narc_world world) { GUARDED(java_start_recording(world)) }

narc_status narc_take_recording(narc_world world, const uint8_t **bytes, size_t *size) {
  if (size != NULL) {
    *size = 0;
  }
  GIVES(bytes, java_take_recording(world, size))
}

narc_status narc_source_of(narc_tables tables, const char *line_id, const char **source) {
  GIVES(source, java_source_of(tables, GIVEN(line_id)))
}

narc_status narc_set_explaining(narc_world world, int explaining) {
  GUARDED(java_set_explaining(world, explaining != 0))
}

narc_status narc_last_choice(narc_world world, const char **text) {
  GIVES(text, java_last_choice(world))
}

narc_status narc_restore(narc_tables tables, const void *bytes, size_t size, narc_world *world) {
  GIVES(world, java_restore(tables, GIVEN(bytes), size))
}

narc_status narc_reload(narc_world world, narc_tables tables) {
  GUARDED(java_reload(world, tables))
}

narc_status narc_load_pack(const void *bytes, size_t size, narc_pack *pack) {
  GIVES(pack, java_load_pack(GIVEN(bytes), size))
}

narc_status narc_pack_language(narc_pack pack, const char **code) {
  GIVES(code, java_pack_language(pack))
}

narc_status narc_add_language(narc_world world, narc_pack pack) {
  GUARDED(java_add_language(world, pack))
}

narc_status narc_set_language(narc_world world, const char *code, int *served) {
  GIVES(served, java_set_language(world, GIVEN(code)))
}

narc_status narc_find(narc_world world, narc_kind kind, const char *name, narc_handle *found) {
  GIVES(found, java_find(world, kind, GIVEN(name)))
}

narc_status narc_advance(narc_world world, int64_t millis) { GUARDED(java_advance(world, millis)) }

narc_status narc_skip(narc_world world, int64_t millis) { GUARDED(java_skip(world, millis)) }

narc_status narc_now(narc_world world, int64_t *millis) { GIVES(millis, java_now(world)) }

narc_status narc_player(narc_world world, narc_actor *player) { GIVES(player, java_player(world)) }

narc_status narc_create_actor(narc_world world, const char *name, narc_actor *actor) {
  GIVES(actor, java_create_actor(world, GIVEN(name)))
}

narc_status narc_create_place(narc_world world, const char *name, narc_place *place) {
  GIVES(place, java_create_place(world, GIVEN(name)))
}

narc_status narc_create_point(narc_world world, const char *name, const char *kind, double x,
                              double y, narc_point *point) {
  GIVES(point, java_create_point(world, GIVEN(name), GIVEN(kind), x, y))
}

narc_status narc_create_route(narc_world world, const char *name, const double *coordinates,
                              size_t coordinate_count, narc_route *route) {
  GIVES(route, java_create_route(world, GIVEN(name), GIVEN(coordinates), coordinate_count))
}

narc_status narc_remove(narc_handle thing) { GUARDED(java_remove(thing)) }

narc_status narc_put_in(narc_handle thing, narc_place place) { GUARDED(java_put_in(thing, place)) }

narc_status narc_assign(narc_point point, narc_actor actor, const char *slot) {
  GUARDED(java_assign(point, actor, GIVEN(slot)))
}

narc_status narc_name(narc_actor actor, const char **name) { GIVES(name, java_name(actor)) }

narc_status narc_display_name(narc_actor actor, const char **name) {
  GIVES(name, java_display_name(actor))
}

narc_status narc_set_display_name(narc_actor actor, const char *name) {
  GUARDED(java_set_display_name(actor, GIVEN(name)))
}

narc_status narc_move_to(narc_actor actor, double x, double y) {
  GUARDED(java_move_to(actor, x, y))
}

narc_status narc_set_busy(narc_actor actor, int busy) { GUARDED(java_set_busy(actor, busy != 0)) }

narc_status narc_set_muted(narc_actor actor, int muted) {
  GUARDED(java_set_muted(actor, muted != 0))
}

narc_status narc_add_tag(narc_holder holder, narc_tag tag) { GUARDED(java_add_tag(holder, tag)) }

narc_status narc_add_tag_for(narc_holder holder, narc_tag tag, int64_t millis) {
  GUARDED(java_add_tag_for(holder, tag, millis))
}

narc_status narc_remove_tag(narc_holder holder, narc_tag tag) {
  GUARDED(java_remove_tag(holder, tag))
}

narc_status narc_has_tag(narc_holder holder, narc_tag tag, int *has) {
  GIVES(has, java_has_tag(holder, tag))
}

narc_status narc_set(narc_holder holder, narc_variable variable, narc_value value) {
  GUARDED(java_set(holder, variable, &value))
}

narc_status narc_get(narc_holder holder, narc_variable variable, narc_type type,
                     narc_value *value) {
  FILLS(value, type, java_get(holder, variable, value))
}

narc_status narc_unset(narc_holder holder, narc_variable variable) {
  GUARDED(java_unset(holder, variable))
}

narc_status narc_is_set(narc_holder holder, narc_variable variable, int *written) {
  GIVES(written, java_is_set(holder, variable))
}

narc_status narc_set_feeling(narc_actor actor, narc_network network, narc_actor other,
                             double value) {
  GUARDED(java_set_feeling(actor, network, other, value))
}

narc_status narc_get_feeling(narc_actor actor, narc_network network, narc_actor other,
                             double *value) {
  GIVES(value, java_get_feeling(actor, network, other))
}

narc_status narc_set_related(narc_actor actor, narc_relation relation, narc_actor other,
                             int related) {
  GUARDED(java_set_related(actor, relation, other, related != 0))
}

narc_status narc_is_related(narc_actor actor, narc_relation relation, narc_actor other,
                            int *related) {
  GIVES(related, java_is_related(actor, relation, other))
}

narc_status narc_set_opinion(narc_actor actor, narc_tag tag, int32_t opinion) {
  GUARDED(java_set_opinion(actor, tag, opinion))
}

narc_status narc_say(narc_actor speaker, narc_concept asked, narc_actor listener,
                     const narc_line **line) {
  GIVES(line, java_say(speaker, asked, listener))
}

narc_status narc_render(const narc_line *line, narc_markup markup, const narc_style_tags *tags,
                        size_t tag_count, const char **text) {
  GIVES(text, java_render(GIVEN(line), markup, GIVEN(tags), tag_count))
}

narc_status narc_raise(narc_signal raised, narc_actor actor, narc_actor target,
                       const narc_argument *arguments, size_t argument_count) {
  GUARDED(java_raise(raised, actor, target, GIVEN(arguments), argument_count))
}

narc_status narc_poll(narc_world world, const narc_event **event) { GIVES(event, java_poll(world)) }

narc_status narc_retell(narc_handle event, const narc_event **copy) {
  GIVES(copy, java_retell(event))
}

narc_status narc_get_argument(narc_handle owner, int32_t position, narc_type type,
                              narc_value *value) {
  FILLS(value, type, java_get_argument(owner, position, value))
}

narc_status narc_get_arguments(narc_handle owner, const narc_values **values) {
  GIVES(values, java_get_arguments(owner))
}

narc_status narc_finish(narc_world world, int64_t ticket) { GUARDED(java_finish(world, ticket)) }

narc_status narc_set_engine_timing(narc_world world, int by_engine) {
  GUARDED(java_set_engine_timing(world, by_engine != 0))
}

narc_status narc_audio_files(narc_actor speaker, const narc_line *line,
                             const narc_file_names **names) {
  GIVES(names, java_audio_files(speaker, GIVEN(line)))
}

narc_status narc_upcoming_audio_files(narc_world world, int64_t ticket,
                                      const narc_file_names **names) {
  GIVES(names, java_upcoming_audio_files(world, ticket))
}

narc_status narc_choose(narc_world world, int64_t ticket, int32_t position, int *chosen) {
  GIVES(chosen, java_choose(world, ticket, position))
}

narc_status narc_dismiss(narc_world world, int64_t ticket) { GUARDED(java_dismiss(world, ticket)) }

narc_status narc_peek_concept(narc_actor speaker, narc_concept asked, narc_actor listener,
                              const narc_peek **peek) {
  GIVES(peek, java_peek_concept(speaker, asked, listener))
}

narc_status narc_peek_signal(narc_signal raised, narc_actor actor, narc_actor target,
                             const narc_argument *arguments, size_t argument_count,
                             const narc_peek **peek) {
  GIVES(peek, java_peek_signal(raised, actor, target, GIVEN(arguments), argument_count))
}

narc_status narc_answer(narc_world world, const char *query, narc_answerer answerer, void *user) {
  GUARDED(java_answer(world, GIVEN(query), (intptr_t)answerer, (intptr_t)user))
}

narc_status narc_reply(narc_question question, narc_value value) {
  GUARDED(java_reply(question, &value))
}

narc_status narc_move_to_with_height(narc_actor actor, double x, double y, double height) {
  GUARDED(java_move_to_with_height(actor, x, y, height))
}

narc_status narc_create_point_with_height(narc_world world, const char *name, const char *kind,
                                          double x, double y, double height, narc_point *point) {
  GIVES(point, java_create_point_with_height(world, GIVEN(name), GIVEN(kind), x, y, height))
}

narc_status narc_create_route_with_heights(narc_world world, const char *name,
                                           const double *coordinates, size_t coordinate_count,
                                           narc_route *route) {
  GIVES(route,
        java_create_route_with_heights(world, GIVEN(name), GIVEN(coordinates), coordinate_count))
}

narc_status narc_place_slot(narc_point point, const char *slot, int32_t seat, double x, double y) {
  GUARDED(java_place_slot(point, GIVEN(slot), seat, x, y))
}

narc_status narc_place_slot_with_height(narc_point point, const char *slot, int32_t seat, double x,
                                        double y, double height) {
  GUARDED(java_place_slot_with_height(point, GIVEN(slot), seat, x, y, height))
}

narc_status narc_set_listener(narc_actor actor, int listener) {
  GUARDED(java_set_listener(actor, listener != 0))
}

narc_status narc_set_can_hear(narc_world world, narc_hearing_answerer answerer, void *user) {
  GUARDED(java_set_can_hear(world, (intptr_t)answerer, (intptr_t)user))
}

narc_status narc_set_can_reach(narc_world world, narc_reach_answerer answerer, void *user) {
  GUARDED(java_set_can_reach(world, (intptr_t)answerer, (intptr_t)user))
}

narc_status narc_answers_changed(narc_world world) { GUARDED(java_answers_changed(world)) }

narc_status narc_exchanges_with(narc_world world, narc_actor target, const narc_offers **offers) {
  GIVES(offers, java_exchanges_with(world, target))
}

narc_status narc_start_exchange(const char *exchange, narc_actor initiator, narc_actor target,
                                narc_actor about, int *started) {
  GIVES(started, java_start_exchange(GIVEN(exchange), initiator, target, about))
}

narc_status narc_take_exchange(narc_world world, narc_outcome outcome) {
  GUARDED(java_take_exchange(world, outcome))
}

narc_status narc_start_talk(narc_world world, narc_actor actor, const char *talk, int *started) {
  GIVES(started, java_start_talk(world, actor, GIVEN(talk)))
}

narc_status narc_pick(narc_world world, const int32_t *fragments, size_t count) {
  GUARDED(java_pick(world, GIVEN(fragments), count))
}

narc_status narc_set_looking(narc_world world, int looking) {
  GUARDED(java_set_looking(world, looking != 0))
}

narc_status narc_end_talk(narc_world world) { GUARDED(java_end_talk(world)) }
