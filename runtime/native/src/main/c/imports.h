/* What the generated code calls: each @Import of dev.narc.bridge, and what teavm.c puts in. */
#include <stdint.h>

/* gate.c */
static _Noreturn void halt(narc_status status);
static _Noreturn void run_out_of_memory(void);
static void set_message(const char *text);

/* collector.c */
static void collect_all_if_automatic(void);

/* calls.c */
static void copy_bytes(void *to, const void *from, int64_t size);
static int64_t text_length(const char *text);
static void set_size(size_t *size, int32_t length);
static int32_t call_answerer(int64_t answerer, int64_t user, int64_t question);
static int32_t call_hearing_answerer(int64_t answerer, int64_t user, int64_t listener,
                                     int64_t speaker);
static int32_t call_reach_answerer(int64_t answerer, int64_t user, int64_t actor, char *name,
                                   double x, double y, int32_t has_height, double height);
static void *parameter_at(narc_argument *arguments, int32_t position);
static void *value_at(narc_argument *arguments, int32_t position);
static void *tag_style(narc_style_tags *tags, int32_t position);
static void *tag_pattern(narc_style_tags *tags, int32_t position);
static void *line_text(narc_line *line);
static void *span_at(narc_line *line, int32_t position);
static void *part_id(narc_line *line, int32_t part);
static int32_t part_arm(narc_line *line, int32_t part, int32_t position);
static void *span_name(narc_span *span);
static void *span_argument(narc_span *span, int32_t position);
static int32_t span_start(narc_span *span);
static int32_t span_end(narc_span *span);
static int32_t span_depth(narc_span *span);

/* shared.c */
static void *recall_line(void *line);
static void *remember_line(void *line, void *result);
static void *recall_peek(void *peek);
static void *remember_peek(void *peek, void *result);

/* results.c */
static void *new_piece(int64_t size);
static void *new_mark(char *key, char *value);
static void *new_part(char *id, int32_t *alternatives, int32_t count);
static void *new_span(char *name, void *arguments, int32_t count, int32_t start, int32_t end,
                      int32_t depth);
static void *new_line(char *text, int64_t millis, void *marks, int32_t mark_count, void *parts,
                      int32_t part_count, void *spans, int32_t span_count);
static void *new_peek(char *id, int32_t is_new, int32_t is_menu);
static void *new_reply(char *id, narc_line *label, void *marks, int32_t mark_count,
                       int32_t is_available, int32_t was_chosen);
static void *new_value(int32_t type, int32_t flag, double number, int64_t actor, char *text);
static void *new_values(void *items, int32_t count);
static void *new_file_names(void *items, int32_t count);
static void *new_offer(char *exchange, int64_t about);
static void *new_offers(void *items, int32_t count);
static void *new_fragments(void *lines, int32_t count);
static void *draft_event(int32_t kind, int64_t time, char *message);
static void set_task(narc_event *draft, int64_t actor, int64_t ticket, int32_t is_repeat);
static void set_line(narc_event *draft, narc_line *line, char *channel);
static void set_action(narc_event *draft, char *action, int32_t waits);
static void set_order(narc_event *draft, double x, double y, int32_t has_height, double height,
                      char *point, char *slot, char *animation);
static void set_prompt(narc_event *draft, char *topic, char *node, void *picks, int32_t count);
static void set_menu(narc_event *draft, void *replies, int32_t count, narc_line *last_line,
                     int64_t deadline);
static void *new_event(narc_event *draft, int64_t handle);
