// Works out which units can come next at each point of choice, so that the matcher tries few ways that cannot match.
//
// A guard may hold too much, but never too little. All start full, and each is narrowed from those after it.
#include <string.h>

#include "regexp/instructions.h"

static void fill(Guard *guard) { memset(guard, 0xFF, sizeof *guard); }

static void add_guard(Guard *guard, const Guard *other) {
  for (size_t i = 0; i < COUNT_OF(guard->words); i++) guard->words[i] |= other->words[i];
}

static void add_unit(Guard *guard, uint32_t unit) { guard_add(guard, unit < GUARD_OTHER ? unit : GUARD_OTHER); }

static void add_set(Guard *guard, const CodeSet *set) {
  add_guard(guard, &set->latin1);
  if (set->bound_count) guard_add(guard, GUARD_OTHER);
}

// The units with which the code from `pc` on can succeed.
static Guard first_units(const RegExpCode *code, const int32_t *pc) {
  enum { FURTHEST_LOOK = 32 };
  Guard guard = {0};
  for (int looked = 0; looked < FURTHEST_LOOK; looked++) {
    const Step *step = (const Step *)pc;
    const Run *run = (const Run *)pc;
    switch (step->operation) {
      case DO_UNIT:
        add_unit(&guard, step->a);
        add_unit(&guard, step->b);
        return guard;
      case DO_SET: add_set(&guard, &((const OneOf *)pc)->set); return guard;
      case DO_RUN:
      case DO_WHOLE_RUN:
      case DO_LAZY_RUN:
        add_set(&guard, &run->set);
        if (run->min == 0) add_guard(&guard, &run->follower);
        return guard;
      case DO_FORK:
        add_guard(&guard, &((const Fork *)pc)->guards[0]);
        add_guard(&guard, &((const Fork *)pc)->guards[1]);
        return guard;
      case DO_END:
        guard_add(&guard, GUARD_OTHER);
        if (step->a) guard_add(&guard, '\n'), guard_add(&guard, '\r');
        return guard;
      case DO_JUMP: pc = code->words + step->a; break;
      case DO_LOOK: pc = code->words + ((const Look *)pc)->after; break;
      // Wherever these jump to can be reached by going on, too.
      case DO_JUMP_IF_BELOW:
      case DO_JUMP_IF_REACHED: pc += WORDS_OF(Count); break;
      case DO_SET_BACK:
      case DO_BACK_REFERENCE:
      case DO_LOOK_END:
      case DO_SUCCEED: looked = FURTHEST_LOOK; break;
      default: pc += WORDS_OF(Step);
    }
  }
  fill(&guard);
  return guard;
}

static bool needs_nothing_back(const Run *run) {
  Guard members = {0};
  add_set(&members, &run->set);
  uint32_t shared = 0;
  for (size_t i = 0; i < COUNT_OF(members.words); i++) shared |= members.words[i] & run->follower.words[i];
  return !shared;
}

static int32_t only_unit(const Guard *guard) {
  int32_t only = -1;
  for (int32_t unit = 0; unit < GUARD_BITS; unit++) {
    if (!guard_has(guard, unit)) continue;
    if (only >= 0 || unit == GUARD_OTHER) return -1;
    only = unit;
  }
  return only;
}

void narrow_guards(RegExpCode *code, const int32_t *guarded, uint32_t count) {
  // The second narrowing is for the end of a loop's body, which is followed by the loop's head.
  enum { FILLING, LAST_NARROWING = 2 };
  for (int pass = FILLING; pass <= LAST_NARROWING; pass++) {
    for (uint32_t i = count; i-- > 0;) {
      Fork *fork = (Fork *)(code->words + guarded[i]);
      Run *run = (Run *)fork;
      if (fork->operation != DO_FORK && pass == FILLING) {
        fill(&run->follower);
      } else if (fork->operation != DO_FORK) {
        run->follower = first_units(code, after_set(&run->set));
        if (run->operation == DO_RUN && needs_nothing_back(run)) run->operation = DO_WHOLE_RUN;
      } else {
        for (int way = 0; way < 2; way++) {
          if (pass == FILLING) fill(&fork->guards[way]);
          if (pass != FILLING) fork->guards[way] = first_units(code, code->words + fork->targets[way]);
        }
      }
    }
  }
  code->start = first_units(code, code->words);
  code->first_unit = only_unit(&code->start);
}
