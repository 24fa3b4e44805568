// From the tree to instructions. A counted loop keeps a counter, so the code never grows with a quantifier's numbers.
#include <string.h>

#include "regexp/instructions.h"
#include "regexp/tree.h"

enum { NO_TARGET = -1 };

typedef struct {
  Memory *memory;
  uint32_t flags;
  int32_t register_count;
  LIST(int32_t) words;
  LIST(int32_t) guarded;
} PatternEmitter;

static int32_t here(const PatternEmitter *emitter) { return (int32_t)emitter->words.count; }
static bool is_full(const PatternEmitter *emitter) { return emitter->words.count > MAX_CODE_WORDS; }
static void *instruction_at(const PatternEmitter *emitter, int32_t at) { return emitter->words.items + at; }

// Gives where it went.
static int32_t emit_words(PatternEmitter *emitter, const void *words, int32_t count) {
  int32_t start = here(emitter);
  for (int32_t i = 0; i < count; i++) (void)LIST_ADD(emitter->memory, emitter->words);
  memcpy(instruction_at(emitter, start), words, count * sizeof(int32_t));
  return start;
}

#define EMIT(emitter, Type, ...) emit_words(emitter, &(Type){__VA_ARGS__}, WORDS_OF(Type))

static int32_t emit_step(PatternEmitter *emitter, Operation operation, int32_t a, int32_t b) {
  return EMIT(emitter, Step, operation, a, b);
}

// Both its ways lead to what follows it, until one is aimed elsewhere.
static int32_t emit_fork(PatternEmitter *emitter) {
  int32_t next = here(emitter) + WORDS_OF(Fork);
  *LIST_ADD(emitter->memory, emitter->guarded) = here(emitter);
  return EMIT(emitter, Fork, .operation = DO_FORK, .targets = {next, next});
}

static void aim_fork(PatternEmitter *emitter, int32_t fork, bool is_preferred, int32_t target) {
  ((Fork *)instruction_at(emitter, fork))->targets[!is_preferred] = target;
}

// Fills in the CodeSet that ends the last instruction.
static void emit_members(PatternEmitter *emitter, const CharSet *members) {
  CodeSet *set = instruction_at(emitter, here(emitter) - WORDS_OF(CodeSet));
  for (uint32_t i = 0; i < members->count && members->items[i] < GUARD_BITS; i += 2) {
    for (uint32_t unit = members->items[i]; unit < members->items[i + 1] && unit < GUARD_BITS; unit++) {
      guard_add(&set->latin1, unit);
    }
  }
  uint32_t skipped = bounds_up_to(members->items, members->count, GUARD_BITS) & ~1U;
  set->bound_count = members->count - skipped;
  if (set->bound_count) emit_words(emitter, members->items + skipped, (int32_t)set->bound_count);
}

// One or two units, as a letter in its cases is. Half of a pair is no character under the u flag.
static bool is_unit_or_two(const CharSet *set) {
  uint32_t size = 0;
  for (uint32_t i = 0; i < set->count && size <= 2; i += 2) size += set->items[i + 1] - set->items[i];
  return size && size <= 2 && set->items[set->count - 1] <= 0xD800;
}

static void emit_set(PatternEmitter *emitter, const Term *term) {
  const CharSet *set = &term->set;
  if (!term->is_backward && is_unit_or_two(set)) {
    emit_step(emitter, DO_UNIT, (int32_t)set->items[0], (int32_t)set->items[set->count - 1] - 1);
  } else {
    EMIT(emitter, OneOf, .operation = term->is_backward ? DO_SET_BACK : DO_SET);
    emit_members(emitter, set);
  }
}

static void emit_run(PatternEmitter *emitter, Operation operation, int32_t min, int32_t max, const CharSet *set) {
  if (max == 0) return;
  *LIST_ADD(emitter->memory, emitter->guarded) = here(emitter);
  EMIT(emitter, Run, .operation = operation, .min = min, .max = max);
  emit_members(emitter, set);
}

static void emit_term(PatternEmitter *emitter, const Term *term);

static void emit_choice(PatternEmitter *emitter, const Term *way) {
  int32_t exit = NO_TARGET;  // Until the end is known, each jump to it names the one before.
  for (; way->next && !is_full(emitter); way = way->next) {
    int32_t fork = emit_fork(emitter);
    emit_term(emitter, way);
    exit = emit_step(emitter, DO_JUMP, exit, 0);
    aim_fork(emitter, fork, false, here(emitter));
  }
  emit_term(emitter, way);
  while (exit != NO_TARGET) {
    Step *jump = instruction_at(emitter, exit);
    exit = jump->a;
    jump->a = here(emitter);
  }
}

// Each turn of a loop starts with the groups in it unmatched. One that is the whole body will be set anyway.
static void emit_turn(PatternEmitter *emitter, const Term *repeat) {
  const Term *body = repeat->children;
  int32_t first = repeat->group + (body->kind == TERM_GROUP && !body->is_referred_to);
  for (int32_t group = first; repeat->max > 1 && group < repeat->group_end && !is_full(emitter); group++) {
    emit_step(emitter, DO_ASSIGN, 2 * group, UNMATCHED);
    emit_step(emitter, DO_ASSIGN, 2 * group + 1, UNMATCHED);
  }
  emit_term(emitter, body);
}

static void aim_count(PatternEmitter *emitter, int32_t count) {
  if (count != NO_TARGET) ((Count *)instruction_at(emitter, count))->target = here(emitter);
}

// https://tc39.es/ecma262/#sec-runtime-semantics-repeatmatcher-abstract-operation
static void emit_loop(PatternEmitter *emitter, const Term *repeat) {
  bool can_stall = repeat->children->can_be_empty;
  bool has_min = repeat->min > 0;
  bool has_max = repeat->max != UNBOUNDED && (repeat->max > 1 || has_min);
  int32_t counter = has_min || has_max ? emitter->register_count++ : 0;
  int32_t mark = can_stall ? emitter->register_count++ : 0;
  if (counter) emit_step(emitter, DO_ASSIGN, counter, 0);

  int32_t head = here(emitter);
  int32_t too_few = has_min ? EMIT(emitter, Count, DO_JUMP_IF_BELOW, counter, repeat->min, 0) : NO_TARGET;
  int32_t enough = has_max ? EMIT(emitter, Count, DO_JUMP_IF_REACHED, counter, repeat->max, 0) : NO_TARGET;
  int32_t fork = emit_fork(emitter);
  aim_count(emitter, too_few);
  if (can_stall) emit_step(emitter, DO_SAVE, mark, 0);
  emit_turn(emitter, repeat);
  if (can_stall) {
    int32_t excused = has_min ? EMIT(emitter, Count, DO_JUMP_IF_BELOW, counter, repeat->min, 0) : NO_TARGET;
    emit_step(emitter, DO_REQUIRE_PROGRESS, mark, 0);
    aim_count(emitter, excused);
  }
  if (counter) emit_step(emitter, DO_INCREMENT, counter, 0);
  if (counter || repeat->max > 1) emit_step(emitter, DO_JUMP, head, 0);
  aim_count(emitter, enough);
  aim_fork(emitter, fork, repeat->is_lazy, here(emitter));
}

static void emit_repeat(PatternEmitter *emitter, const Term *repeat) {
  const Term *body = repeat->children;
  int32_t min = repeat->min;
  int32_t max = repeat->max;
  if (body->kind == TERM_SET && !body->is_backward) {
    emit_run(emitter, DO_RUN, min, repeat->is_lazy ? min : max, &body->set);
    if (repeat->is_lazy) emit_run(emitter, DO_LAZY_RUN, 0, max - min, &body->set);
  } else if (min == 1 && max == UNBOUNDED && !body->can_be_empty) {
    int32_t head = here(emitter);
    emit_turn(emitter, repeat);
    aim_fork(emitter, emit_fork(emitter), !repeat->is_lazy, head);
  } else if (max > 0) {
    emit_loop(emitter, repeat);
  }
}

static void emit_look(PatternEmitter *emitter, const Term *term) {
  int32_t look = EMIT(emitter, Look, DO_LOOK, emitter->register_count++, term->is_negated, 0);
  emit_term(emitter, term->children);
  emit_step(emitter, DO_LOOK_END, look, 0);
  ((Look *)instruction_at(emitter, look))->after = here(emitter);
}

static void emit_term(PatternEmitter *emitter, const Term *term) {
  bool is_multiline = emitter->flags & REGEXP_MULTILINE;
  if (is_full(emitter)) return;
  switch (term->kind) {
    case TERM_SET: emit_set(emitter, term); break;
    case TERM_SEQUENCE:
      for (const Term *child = term->children; child; child = child->next) emit_term(emitter, child);
      break;
    case TERM_CHOICE: emit_choice(emitter, term->children); break;
    case TERM_GROUP:
      emit_step(emitter, DO_SAVE, 2 * term->group + term->is_backward, 0);
      emit_term(emitter, term->children);
      emit_step(emitter, DO_SAVE, 2 * term->group + !term->is_backward, 0);
      break;
    case TERM_REPEAT: emit_repeat(emitter, term); break;
    case TERM_LOOK: emit_look(emitter, term); break;
    case TERM_BACK_REFERENCE: emit_step(emitter, DO_BACK_REFERENCE, 2 * term->group, term->is_backward); break;
    case TERM_START: emit_step(emitter, DO_START, is_multiline, 0); break;
    case TERM_END: emit_step(emitter, DO_END, is_multiline, 0); break;
    default: emit_step(emitter, DO_WORD_BOUNDARY, term->is_negated, 0);
  }
}

static bool starts_with_anchor(const Term *term) {
  if (term->kind == TERM_SEQUENCE || term->kind == TERM_GROUP)
    return term->children && starts_with_anchor(term->children);
  if (term->kind != TERM_CHOICE) return term->kind == TERM_START;
  const Term *way = term->children;
  while (way && starts_with_anchor(way)) way = way->next;
  return !way;
}

RegExpCode *emit_pattern(Memory *memory, const Term *root, uint32_t flags, uint32_t group_count) {
  PatternEmitter emitter = {.memory = memory, .flags = flags, .register_count = 2 * (int32_t)group_count};
  emit_term(&emitter, root);
  emit_step(&emitter, DO_SUCCEED, 0, 0);
  RegExpCode *code = NULL;
  if (!is_full(&emitter)) {
    uint32_t size = sizeof *code + emitter.words.count * sizeof(int32_t);
    code = memory_allocate(memory, size);
    code->size = size;
    code->flags = flags;
    code->group_count = group_count;
    code->register_count = emitter.register_count;
    code->is_anchored = !(flags & REGEXP_MULTILINE) && starts_with_anchor(root);
    memcpy(code->words, emitter.words.items, size - sizeof *code);
    narrow_guards(code, emitter.guarded.items, emitter.guarded.count);
  }
  memory_free(memory, emitter.words.items);
  memory_free(memory, emitter.guarded.items);
  return code;
}
