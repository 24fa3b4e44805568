// A backtracking matcher. Its choices lie on a stack of its own, with the old value of each register that it changes.
#include <string.h>

#include "regexp/instructions.h"
#include "regexp/sets.h"
#include "regexp/unicode.h"

enum {
  FIRST_CHOICE_ROOM = 256,
  LARGEST_KEPT_ROOM = 1 << 14,
  LONGEST_BURST = 4096,
  UNITS_PER_STEP = 4,  // When they are scanned in a row.
  NOWHERE = -1,
};

typedef struct Choice {
  int32_t origin;    // Where the Fork's other way, the Run or the Look is; or the complement of a register's number.
  int32_t position;  // Or the register's old value.
  int32_t limit;     // For a Run, the least position; for a lazy one, how many more it may take. Else NO_LIMIT.
} Choice;

enum { NO_LIMIT = -1, OF_A_LOOK = -2 };

// The subject, as the loop holds it. `is_wide` is a constant in each of its two copies.
typedef struct {
  const void *units;
  int32_t length;
  bool is_wide;
  bool has_pairs;  // A surrogate pair is one character.
} Input;

ALWAYS_INLINE uint32_t unit_at(Input input, int32_t at) {
  return input.is_wide ? ((const uint16_t *)input.units)[at] : ((const uint8_t *)input.units)[at];
}

ALWAYS_INLINE uint32_t guard_bit_at(Input input, int32_t at) {
  if (at >= input.length) return GUARD_OTHER;
  uint32_t unit = unit_at(input, at);
  return input.is_wide && unit > GUARD_OTHER ? GUARD_OTHER : unit;
}

ALWAYS_INLINE bool splits_pair(Input input, int32_t at) {
  return input.has_pairs && at > 0 && at < input.length && is_trail_surrogate(unit_at(input, at)) &&
         is_lead_surrogate(unit_at(input, at - 1));
}

ALWAYS_INLINE uint32_t character_at(Input input, int32_t at) {
  uint32_t unit = unit_at(input, at);
  return splits_pair(input, at + 1) ? join_surrogates(unit, unit_at(input, at + 1)) : unit;
}

static NEVER_INLINE int32_t step_over_wide(const CodeSet *set, Input input, int32_t at) {
  uint32_t character = character_at(input, at);
  return bounds_up_to(set_bounds(set), set->bound_count, character) & 1 ? at + 1 + (character >= UNIT_END) : NOWHERE;
}

// The position after the next character if that is in the set, or NOWHERE.
ALWAYS_INLINE int32_t step_over(const CodeSet *set, Input input, int32_t at) {
  if (at >= input.length) return NOWHERE;
  uint32_t unit = unit_at(input, at);
  if (input.is_wide && unit >= GUARD_BITS) return step_over_wide(set, input, at);
  return guard_has(&set->latin1, unit) ? at + 1 : NOWHERE;
}

ALWAYS_INLINE int32_t position_before(Input input, int32_t at) { return at - 1 - splits_pair(input, at - 1); }

// Takes as many as the run may. It gives the position after them, and in `least` that after the first `min`.
ALWAYS_INLINE int32_t take_run(const Run *run, Input input, int32_t at, int32_t *least) {
  if (!input.is_wide) {
    int32_t start = at;
    int32_t end = run->max < input.length - at ? at + run->max : input.length;
    while (at < end && guard_has(&run->set.latin1, unit_at(input, at))) at++;
    *least = at - start >= run->min ? start + run->min : NOWHERE;
    return at;
  }
  *least = run->min ? NOWHERE : at;
  for (int32_t count = 0, next; count < run->max && (next = step_over(&run->set, input, at)) != NOWHERE;) {
    at = next;
    if (++count == run->min) *least = at;
  }
  return at;
}

static bool is_line_end(uint32_t unit) { return unit == '\n' || unit == '\r' || (unit | 1) == 0x2029; }

ALWAYS_INLINE bool is_word_at(const RegExpCode *code, Input input, int32_t at) {
  static const Guard word = {{0, 0x03FF0000, 0x87FFFFFE, 0x07FFFFFE}};  // 0-9, A-Z and _, a-z
  if (at < 0 || at >= input.length) return false;
  uint32_t unit = unit_at(input, at);
  if (unit < GUARD_BITS) return guard_has(&word, unit);
  // The long s and the Kelvin sign fold into ASCII.
  return input.has_pairs && code->flags & REGEXP_IGNORE_CASE && canonical_case(unit, true) < 0x80;
}

// Gives the position on the far side of a copy of the group, or NOWHERE. It counts its steps in `steps`.
static NEVER_INLINE int32_t step_over_copy(const Matcher *matcher, Input input, const Step *step, int32_t at,
                                           int32_t *steps) {
  const int32_t *group = matcher->registers + step->a;
  if (group[0] == UNMATCHED || group[1] == UNMATCHED) return at;
  uint32_t flags = matcher->code->flags;
  bool is_unicode = flags & REGEXP_EITHER_UNICODE;
  int32_t length = group[1] - group[0];
  int32_t start = step->b ? at - length : at;
  if (start < 0 || start + length > input.length) return NOWHERE;
  for (int32_t i = 0; i < length; i++, ++*steps) {
    uint32_t wanted = character_at(input, group[0] + i);
    uint32_t found = character_at(input, start + i);
    if (wanted != found &&
        !(flags & REGEXP_IGNORE_CASE && canonical_case(wanted, is_unicode) == canonical_case(found, is_unicode))) {
      return NOWHERE;
    }
    i += wanted >= UNIT_END;
  }
  at = step->b ? start : start + length;
  return splits_pair(input, at) ? NOWHERE : at;
}

// The first position from `at` on where a match may start, or NOWHERE.
ALWAYS_INLINE int32_t next_start(const RegExpCode *code, Input input, int32_t at) {
  if (at > input.length) return NOWHERE;
  if (!input.is_wide && code->first_unit >= 0) {
    const uint8_t *found = memchr((const uint8_t *)input.units + at, code->first_unit, input.length - at);
    return found ? (int32_t)(found - (const uint8_t *)input.units) : NOWHERE;
  }
  while (at < input.length && (!guard_has(&code->start, guard_bit_at(input, at)) || splits_pair(input, at))) at++;
  return at;
}

// Ends a look-around's body, which is never entered again: of its choices, only the old values of registers stay.
static Choice *drop_choices(Choice *look, const Choice *top) {
  Choice *kept = look;
  for (const Choice *choice = look + 1; choice < top; choice++) {
    if (choice->origin < 0) *kept++ = *choice;
  }
  return kept;
}

// No step makes more than one choice, so the caller leaves room for `*budget` of them. That counts down.
// It is one function so that its state stays in registers.
ALWAYS_INLINE MatchStatus take_steps(Matcher *matcher, int32_t *budget, bool is_wide) {
  const RegExpCode *code = matcher->code;
  const Input input = {matcher->subject.units, matcher->subject.length, is_wide,
                       is_wide && code->flags & REGEXP_EITHER_UNICODE};
  const int32_t *words = code->words;
  const int32_t *pc = words + matcher->instruction;
  int32_t *registers = matcher->registers;
  Choice *top = matcher->choices + matcher->choice_count;
  int32_t at = matcher->position;
  int32_t steps = *budget;
  int32_t next;
  int32_t limit;
  MatchStatus status = MATCH_PAUSED;

  while (--steps >= 0) {
    const Step *step = (const Step *)pc;
    const Run *run = (const Run *)pc;
    switch ((Operation)step->operation) {
      case DO_UNIT:
        if (at >= input.length) goto fail;
        next = (int32_t)unit_at(input, at++);
        if (next != step->a && next != step->b) goto fail;
        break;
      case DO_SET:
        if ((at = step_over(&((const OneOf *)pc)->set, input, at)) == NOWHERE) goto fail;
        pc = after_set(&((const OneOf *)pc)->set);
        continue;
      case DO_SET_BACK:
        if (at == 0 || step_over(&((const OneOf *)pc)->set, input, at = position_before(input, at)) == NOWHERE)
          goto fail;
        pc = after_set(&((const OneOf *)pc)->set);
        continue;
      case DO_RUN:
      case DO_WHOLE_RUN:
        next = take_run(run, input, at, &limit);
        steps -= (uint32_t)(next - at) / UNITS_PER_STEP;
        if (limit == NOWHERE) goto fail;
        at = next;
        if (run->operation == DO_WHOLE_RUN) limit = at;
      give_back:
        for (next = at; at > limit && !guard_has(&run->follower, guard_bit_at(input, at));)
          at = position_before(input, at);
        steps -= (uint32_t)(next - at) / UNITS_PER_STEP;
        if (at > limit) *top++ = (Choice){(int32_t)((const int32_t *)run - words), at, limit};
        pc = after_set(&run->set);
        continue;
      case DO_LAZY_RUN:
        limit = run->max;
      take_more:
        for (; limit > 0 && !guard_has(&run->follower, guard_bit_at(input, at)); limit--, steps--) {
          if ((at = step_over(&run->set, input, at)) == NOWHERE) goto fail;
        }
        if (limit > 0) *top++ = (Choice){(int32_t)((const int32_t *)run - words), at, limit};
        pc = after_set(&run->set);
        continue;
      case DO_FORK: {
        const Fork *fork = (const Fork *)pc;
        uint32_t bit = guard_bit_at(input, at);
        bool has_first = guard_has(&fork->guards[0], bit);
        bool has_second = guard_has(&fork->guards[1], bit);
        if (!has_first && !has_second) goto fail;
        if (has_first && has_second) *top++ = (Choice){fork->targets[1], at, NO_LIMIT};
        pc = words + fork->targets[!has_first];
        continue;
      }
      case DO_JUMP: pc = words + step->a; continue;
      case DO_SAVE: next = at; goto assign;
      case DO_INCREMENT: next = registers[step->a] + (registers[step->a] < INT32_MAX); goto assign;
      case DO_ASSIGN:
        next = step->b;
      assign:
        *top++ = (Choice){~step->a, registers[step->a], NO_LIMIT};
        registers[step->a] = next;
        break;
      case DO_REQUIRE_PROGRESS:
        if (registers[step->a] == at) goto fail;
        break;
      case DO_JUMP_IF_BELOW:
      case DO_JUMP_IF_REACHED: {
        const Count *count = (const Count *)pc;
        bool is_below = registers[count->counter] < count->limit;
        pc = is_below == (count->operation == DO_JUMP_IF_BELOW) ? words + count->target : pc + WORDS_OF(Count);
        continue;
      }
      case DO_START:
        if (at > 0 && !(step->a && is_line_end(unit_at(input, at - 1)))) goto fail;
        break;
      case DO_END:
        if (at < input.length && !(step->a && is_line_end(unit_at(input, at)))) goto fail;
        break;
      case DO_WORD_BOUNDARY:
        if ((is_word_at(code, input, at - 1) != is_word_at(code, input, at)) == step->a) goto fail;
        break;
      case DO_BACK_REFERENCE: {
        int32_t compared = 0;
        at = step_over_copy(matcher, input, step, at, &compared);
        steps -= compared;
        if (at == NOWHERE) goto fail;
        break;
      }
      case DO_LOOK:
        registers[((const Look *)pc)->mark] = (int32_t)(top - matcher->choices);
        *top++ = (Choice){(int32_t)(pc - words), at, OF_A_LOOK};
        pc += WORDS_OF(Look);
        continue;
      case DO_LOOK_END: {
        const Look *look = (const Look *)(words + step->a);
        Choice *first = matcher->choices + registers[look->mark];
        at = first->position;
        steps -= (int32_t)(top - first) / UNITS_PER_STEP;
        top = drop_choices(first, top);
        if (look->is_negated) goto fail;
        break;
      }
      case DO_SUCCEED: status = MATCH_FOUND; goto stop;
      default: __builtin_unreachable();
    }
    pc += WORDS_OF(Step);
    continue;

  fail:
    while (top > matcher->choices) {
      const Choice *choice = --top;
      if (choice->origin < 0) {
        registers[~choice->origin] = choice->position;
        continue;
      }
      pc = words + choice->origin;
      at = choice->position;
      limit = choice->limit;
      if (limit == NO_LIMIT) goto resume;
      if (limit == OF_A_LOOK) {
        if (!((const Look *)pc)->is_negated) continue;
        pc = words + ((const Look *)pc)->after;
        goto resume;
      }
      run = (const Run *)pc;
      if (run->operation == DO_RUN) {
        at = position_before(input, at);
        goto give_back;
      }
      limit--;
      if ((at = step_over(&run->set, input, at)) != NOWHERE) goto take_more;
    }
    // Every way has failed from this start.
    if (code->is_anchored || code->flags & REGEXP_STICKY) {
      status = MATCH_FAILED;
      break;
    }
    at = next_start(code, input, matcher->start + 1);
    steps -= (uint32_t)((at == NOWHERE ? input.length : at) - matcher->start) / (UNITS_PER_STEP * UNITS_PER_STEP);
    if (at == NOWHERE) {
      status = MATCH_FAILED;
      break;
    }
    matcher->start = at;
    pc = words;
  resume:;
  }
stop:
  matcher->instruction = (int32_t)(pc - words);
  matcher->position = at;
  matcher->choice_count = (uint32_t)(top - matcher->choices);
  *budget = steps;
  return status;
}

static NEVER_INLINE MatchStatus take_narrow_steps(Matcher *matcher, int32_t *budget) {
  return take_steps(matcher, budget, false);
}
static NEVER_INLINE MatchStatus take_wide_steps(Matcher *matcher, int32_t *budget) {
  return take_steps(matcher, budget, true);
}

static NEVER_INLINE void set_choice_room(Matcher *matcher, uint32_t room) {
  matcher->choices = memory_resize(matcher->memory, matcher->choices, room * sizeof(Choice));
  matcher->choice_room = room;
}

void match_begin(Matcher *matcher, const RegExpCode *code, MatchSubject subject, int32_t start) {
  if (code->register_count > matcher->register_room) {
    matcher->register_room = code->register_count;
    matcher->registers = memory_resize(matcher->memory, matcher->registers, code->register_count * sizeof(int32_t));
    matcher->found = memory_resize(matcher->memory, matcher->found, code->register_count * sizeof(int32_t));
  }
  if (!matcher->choices) set_choice_room(matcher, FIRST_CHOICE_ROOM);
  for (uint32_t i = 2; i < 2 * code->group_count; i++) matcher->registers[i] = UNMATCHED;
  // V8 starts a match from within a pair at the pair's start.
  Input input = {subject.units, subject.length, subject.is_wide,
                 subject.is_wide && code->flags & REGEXP_EITHER_UNICODE};
  matcher->start = matcher->position = start - splits_pair(input, start);
  matcher->code = code;
  matcher->subject = subject;
  matcher->instruction = 0;
  matcher->choice_count = 0;
}

MatchStatus match_advance(Matcher *matcher, uint32_t *steps) {
  uint32_t room = matcher->choice_room;
  if (matcher->choice_count > room - room / 4 && room < MAX_CHOICES) set_choice_room(matcher, room *= 2);
  int32_t allowed =
      room - matcher->choice_count < LONGEST_BURST ? (int32_t)(room - matcher->choice_count) : LONGEST_BURST;
  int32_t left = allowed;
  MatchStatus status = !allowed                   ? MATCH_TOO_DEEP
                       : matcher->subject.is_wide ? take_wide_steps(matcher, &left)
                                                  : take_narrow_steps(matcher, &left);
  *steps = allowed - left;
  if (status == MATCH_FOUND) {
    int32_t *found = matcher->registers;
    matcher->registers = matcher->found;
    matcher->found = found;
    matcher->found_groups = matcher->code->group_count;
    found[0] = matcher->start;
    found[1] = matcher->position;
  }
  if (status != MATCH_PAUSED && room > LARGEST_KEPT_ROOM) set_choice_room(matcher, FIRST_CHOICE_ROOM);
  return status;
}
